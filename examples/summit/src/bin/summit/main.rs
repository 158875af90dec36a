//! The game's window, and the commands that need none. `docs/summit.md` is the manual.

/// `eprintln!` that does not mind a closed stream.
macro_rules! note {
    ($($message:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

mod args;
mod film;
mod tuning_option;
mod window;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use pixelstep::trace::Inputs;
use summit::{CourseError, Game, Kind, Report, Solver, Tracer};

use args::{Command, Replay, Source};

/// More than the longest input file needs.
const MOST_INPUT_BYTES: u64 = 64 << 20;

fn main() -> ExitCode {
    run().unwrap_or_else(|message| {
        note!("summit: {message}");
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode, String> {
    let arguments = match args::parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            return Err(error.to_string().trim_start_matches("error: ").trim_end().into());
        }
        Err(help) => return print(&help.to_string()).map(|()| ExitCode::SUCCESS),
    };
    let source = arguments.source;
    match arguments.command {
        None => window::open(start(&source)?, source),
        Some(Command::Replay { inputs }) => replay(start(&source)?, &inputs, &arguments.replay)?,
        Some(Command::Solve) => return solve(&source, &arguments.solve.solver()),
    }
    Ok(ExitCode::SUCCESS)
}

fn start(source: &Source) -> Result<Game, String> {
    let game = Game::new(source.load().map_err(|error| source.explain(&error))?);
    if game.is_stuck() {
        note!("summit: warning: the player, who is 8 by 11 pixels, starts inside a wall");
    }
    Ok(game)
}

fn replay(mut game: Game, inputs: &Path, options: &Replay) -> Result<(), String> {
    let inputs = read_inputs(inputs).map_err(|error| format!("{}: {error}", inputs.display()))?;
    if let Some(path) = &options.gif {
        let frames = options.frames.clone().unwrap_or(0..=inputs.len());
        if *frames.start() > inputs.len() {
            return Err(format!(
                "--frames starts at {}, but the inputs end at {}",
                frames.start(),
                inputs.len()
            ));
        }
        film::write(path, game.clone(), &inputs, frames)
            .map_err(|error| format!("{}: {error}", path.display()))?;
    }
    let mut tracer = Tracer::new(&mut game);
    inputs.iter().for_each(|buttons| tracer.step(&mut game, buttons));
    print(&if options.csv { tracer.to_csv() } else { tracer.to_string() })?;
    match game.finish() {
        Some(frame) => note!("reached the goal on frame {frame} of {}", inputs.len()),
        None if game.course().count(Kind::Goal) > 0 => note!("did not reach the goal"),
        None => {}
    }
    Ok(())
}

fn read_inputs(path: &Path) -> Result<Inputs, Box<dyn std::error::Error>> {
    let reader: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if reader.take(MOST_INPUT_BYTES).read_to_end(&mut bytes)? as u64 == MOST_INPUT_BYTES {
        return Err(format!("an input file must be under {} MiB", MOST_INPUT_BYTES >> 20).into());
    }
    Ok(Inputs::from_bytes(&bytes)?)
}

fn solve(source: &Source, solver: &Solver) -> Result<ExitCode, String> {
    let game = start(source)?;
    if game.course().count(Kind::Goal) == 0 {
        return Err(source.explain(&CourseError::NoGoal));
    }
    let mut last_note = Instant::now();
    let route = solver.solve(&game, |report| {
        if !matches!(report, Report::Searching(..)) || last_note.elapsed() >= Duration::from_secs(1)
        {
            note!("{report}");
            last_note = Instant::now();
        }
    });
    match route {
        Ok(inputs) => print(&inputs.to_string()).map(|()| ExitCode::SUCCESS),
        Err(failure) => {
            note!("summit: {failure}");
            Ok(ExitCode::FAILURE)
        }
    }
}

/// A reader that has seen enough, such as `head`, is no failure.
fn print(text: &str) -> Result<(), String> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write: {error}"))
        }
        _ => Ok(()),
    }
}

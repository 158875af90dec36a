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
mod replay;
mod solve;
mod tuning_option;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use summit::Game;

use args::{Command, Source};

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
        Some(Command::Replay { inputs }) => {
            replay::run(&source, &inputs, &arguments.replay).map_err(|error| error.to_string())?
        }
        Some(Command::Solve) => return solve::run(&source, &arguments.solve.solver()),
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

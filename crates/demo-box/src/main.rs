//! A box with gravity, and a scripted player who pushes it off a ledge. The box's own code is in
//! `falling_box.rs`, and the scene is built in `game.rs`.

mod coin;
mod falling_box;
mod game;
mod options;
mod player;
mod terminal;

use std::error::Error;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use pixelstep::trace::OutputFile;

use options::{HELP, Options};

fn main() -> ExitCode {
    let outcome = match Options::from_env() {
        Ok(Some(options)) => run(&options),
        Ok(None) => print(|out| out.write_all(HELP.as_bytes())),
        Err(error) => {
            eprintln!("demo-box: {error}\nTry 'demo-box --help'.");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("demo-box: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let output = |path: &Path| OutputFile::new(path, [""; 0]);
    let [svg, gif] =
        [&options.svg, &options.gif].map(|path| path.as_deref().map(output).transpose());
    let (svg, gif) = (svg?, gif?);

    let trace = game::play(options.config, options.frames)?;
    let picture = trace.picture().scale(4);
    if let Some(file) = svg {
        file.write(picture.to_svg())?;
    }
    if let Some(file) = gif {
        file.write_with(|out| picture.write_gif(out))?;
    }
    if terminal::can_animate() {
        print(|mut out| terminal::animate(&trace, &mut out))
    } else {
        print(|out| write!(out, "{}", trace.by_frame()))
    }
}

/// A reader that leaves early, as `head` does, is no error.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

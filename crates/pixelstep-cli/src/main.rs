//! The `pixelstep` command. Each subcommand is a module with its `Args` and a `run` function.

mod diff;
mod level;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// The exit status for a bad file. A bad command line gets the same status from clap.
const FAILED: u8 = 2;

/// What a subcommand returns: its exit status, or an error to print.
type Outcome = Result<ExitCode, Box<dyn Error>>;

/// Tools for games that are built on pixelstep.
#[derive(Parser)]
#[command(name = "pixelstep", version)]
enum Command {
    /// Summarise what changed between two movement traces
    Diff(diff::Args),
    Level(level::Args),
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Diff(args) => args.run(),
            Self::Level(args) => args.run(),
        }
    }
}

fn main() -> ExitCode {
    let command = Command::try_parse().map_err(|error| error.exit());
    command.and_then(Command::run).unwrap_or_else(|error| {
        // If standard error is closed, the status still tells.
        let _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::from(FAILED)
    })
}

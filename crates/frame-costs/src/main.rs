//! Counts the instructions in the frames that real games pay for, by running itself under
//! Valgrind's Callgrind. Unlike a time, a count does not depend on what else the machine is doing.
//!
//! `docs/performance.md` has the method and the figures.

mod games;

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use games::GAMES;

type Result<T = (), E = Box<dyn Error>> = std::result::Result<T, E>;

const USAGE: &str = "usage: frame-costs [controller] [summit] [rollback]

Prints the instructions in an average frame of each named game, or of all three. It needs
`valgrind`, and leaves each profile beside this program for `callgrind_annotate`.";

fn main() -> ExitCode {
    let arguments =
        Vec::from_iter(env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned()));
    let outcome = match Vec::from_iter(arguments.iter().map(String::as_str)).as_slice() {
        ["--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["--play", name] => game(name).and_then(|play| play()).map(|frames| println!("{frames}")),
        [] => GAMES.iter().try_for_each(|(name, _)| count(name)),
        names => names.iter().try_for_each(|name| game(name).and_then(|_| count(name))),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn game(name: &str) -> Result<games::Play> {
    let known = GAMES.iter().find(|(known, _)| *known == name);
    Ok(known.ok_or_else(|| format!("{name:?} is no game\n{USAGE}"))?.1)
}

fn count(name: &str) -> Result {
    if cfg!(debug_assertions) {
        return Err("build this with --release, or the counts mean little".into());
    }
    let program = env::current_exe()?;
    let profile = program.with_file_name(format!("{name}.callgrind"));
    let run = Command::new("valgrind")
        .args(["--quiet", "--tool=callgrind", "--toggle-collect=frame_costs::games::counted"])
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(program)
        .args(["--play", name])
        .output()
        .map_err(|error| format!("cannot run valgrind: {error}"))?;
    if !run.status.success() {
        return Err(format!("{name} failed: {}", String::from_utf8_lossy(&run.stderr)).into());
    }
    let frames: u64 = str::from_utf8(&run.stdout)?.trim().parse()?;
    println!(
        "{name:10} {:6} instructions a frame, over {frames} frames",
        total(&profile)? / frames
    );
    Ok(())
}

fn total(profile: &Path) -> Result<u64> {
    let text = fs::read_to_string(profile)?;
    let total = text.lines().find_map(|line| line.strip_prefix("totals: ")?.parse().ok());
    Ok(total.filter(|&total| total > 0).ok_or("Callgrind counted nothing")?)
}

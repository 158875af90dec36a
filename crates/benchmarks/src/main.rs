//! Times pixelstep against its peers, and against the loop that a user would write by hand.
//!
//! `docs/performance.md` has the method and the figures.

mod cliffs;
mod contestants;
mod layout;
mod map;
mod measure;
mod options;
mod report;
mod workloads;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use options::Options;
use workloads::WORKLOADS;

type Result<T = (), E = Box<dyn Error>> = std::result::Result<T, E>;

fn main() -> ExitCode {
    match run(&mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(out: &mut impl Write) -> Result {
    let Some(options) = Options::parse(lexopt::Parser::from_env())? else {
        return Ok(out.write_all(options::help().as_bytes())?);
    };
    if cfg!(debug_assertions) {
        eprintln!("warning: built without --release, so the times mean little");
    }
    let chosen: Vec<_> = WORKLOADS.iter().filter(|workload| options.runs(workload)).collect();
    let mut timings = Vec::new();
    for family in chosen.chunk_by(|a, b| a.family() == b.family()) {
        if !options.tsv {
            eprintln!("timing {}", family[0].family());
        }
        timings.extend(measure::interleaved(family, &options)?);
    }
    if timings.is_empty() {
        return Err("none of those contestants runs any of those workloads".into());
    }
    let report = if options.tsv { report::tsv(&timings) } else { report::tables(&timings) };
    Ok(out.write_all(report.as_bytes())?)
}

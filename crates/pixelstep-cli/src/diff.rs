//! `pixelstep diff`

use std::error::Error;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use pixelstep::trace::{OutputFile, Trace};

use crate::Outcome;

/// An hour of one body with a few columns takes about 25 MB.
const MOST_BYTES: u64 = 512 << 20;

#[derive(clap::Args)]
#[command(
    after_help = "The exit status is 0 if the runs are the same, 1 if they differ, and 2 for a bad file."
)]
pub(crate) struct Args {
    /// The old run: a file with the text of a trace, or an insta snapshot of one
    old: PathBuf,
    /// The new run, such as a .snap.new file
    new: PathBuf,
    /// Also write a web page that plays both runs
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let page =
            self.html.map(|path| OutputFile::new(path, [&self.old, &self.new])).transpose()?;
        let named =
            |path: &Path| read(path).map_err(|error| format!("{}: {error}", path.display()));
        let (old, new) = (named(&self.old)?, named(&self.new)?);
        let comparison = old.compare(&new);
        if let Some(page) = page {
            page.write(comparison.to_html())?;
        }
        match io::stdout().write_all(comparison.to_string().as_bytes()) {
            // A reader that has seen enough, such as `head`, is no failure.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
            _ if comparison.is_same() => Ok(ExitCode::SUCCESS),
            _ => Ok(ExitCode::FAILURE),
        }
    }
}

fn read(path: &Path) -> Result<Trace, Box<dyn Error>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe has no length to look at beforehand.
    if file.metadata()?.len() >= MOST_BYTES
        || file.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES
    {
        return Err(format!("a trace must be under {} MiB", MOST_BYTES >> 20).into());
    }
    let trace = Trace::from_bytes(&bytes)?;
    // Two runs that failed before they printed anything must not pass for the same.
    if trace.tracks().is_empty() {
        return Err("line 1: the file has no body in it".into());
    }
    Ok(trace)
}

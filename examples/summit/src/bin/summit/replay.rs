//! `summit replay`

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pixelstep::trace::{Inputs, OutputFile};
use summit::{Game, Kind, Tracer};

use crate::args::{Replay, Source};
use crate::{film, print, start};

/// More than the longest input file needs.
const MOST_INPUT_BYTES: u64 = 64 << 20;
const MOST_SKIPPED_LINES: usize = 8;

pub(crate) fn run(source: &Source, path: &Path, options: &Replay) -> Result<(), Box<dyn Error>> {
    let mut game = start(source)?;
    let inputs = read_inputs(path).map_err(|error| format!("{}: {error}", path.display()))?;
    for line in inputs.skipped().iter().take(MOST_SKIPPED_LINES) {
        note!("summit: skipped {line}");
    }
    if let more @ 1.. = inputs.skipped().len().saturating_sub(MOST_SKIPPED_LINES) {
        note!("summit: skipped {more} more lines that carry no input");
    }
    write_pictures(&game, &inputs, &files_read(source, path, &game), options)?;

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

fn read_inputs(path: &Path) -> Result<Inputs, Box<dyn Error>> {
    let reader: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if reader.take(MOST_INPUT_BYTES).read_to_end(&mut bytes)? as u64 == MOST_INPUT_BYTES {
        return Err(format!("an input file must be under {} MiB", MOST_INPUT_BYTES >> 20).into());
    }
    Ok(Inputs::from_bytes(&bytes)?)
}

/// The files that no picture may replace.
fn files_read(source: &Source, inputs: &Path, game: &Game) -> Vec<PathBuf> {
    // On Unix, this is the file that standard input was redirected from.
    let inputs = if inputs == "-" { Path::new("/dev/stdin") } else { inputs };
    let tuning = source.tuning.iter().map(|option| option.name.clone());
    game.course()
        .files()
        .iter()
        .cloned()
        .chain(source.rules.clone())
        .chain(tuning)
        .chain([inputs.to_owned()])
        .collect()
}

fn write_pictures(
    game: &Game,
    inputs: &Inputs,
    files_read: &[PathBuf],
    options: &Replay,
) -> Result<(), Box<dyn Error>> {
    let frames = options.frames.clone().unwrap_or(0..=inputs.len());
    if *frames.start() > inputs.len() {
        let (first, end) = (frames.start(), inputs.len());
        return Err(format!("--frames starts at {first}, but the inputs end at {end}").into());
    }
    // Both paths are checked before either is written.
    let [gif, html] = [&options.gif, &options.html]
        .map(|path| path.as_ref().map(|path| OutputFile::new(path, files_read)).transpose());
    let (gif, html) = (gif?, html?);
    if let Some(file) = gif {
        file.write_with(|out| film::write(out, game.clone(), inputs, frames.clone()))?;
    }
    if let Some(file) = html {
        let mut game = game.clone();
        let mut tracer = Tracer::with_names(&mut game);
        inputs.iter().for_each(|buttons| tracer.step(&mut game, buttons));
        file.write(tracer.trace().picture().frames(frames).to_html())?;
    }
    Ok(())
}

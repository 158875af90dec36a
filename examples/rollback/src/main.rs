//! Checks a two-player game for desyncs under GGRS.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::FromStr;

use lexopt::prelude::*;
use rollback::{Failure, Quality, new_game, play_uneven_peers, sabotage, sync_test};

const USAGE: &str = "usage: rollback sync-test [--frames N] [--seed N] [--sabotage]
       rollback peers [--frames N] [--seed N] [--sabotage] [--delay N] [--loss N] [--slow N]

  sync-test   GGRS's sync test: every frame is rolled back and played again
  peers       two peer-to-peer sessions, on a bad line in memory

  --frames N  how many frames to play (default 1000)
  --seed N    chooses both players' inputs (default 1)
  --sabotage  adds a behaviour that is not deterministic, to be caught
  --delay N   each packet takes N to 2N frames (default 3, at most 60)
  --loss N    N percent of packets are lost (default 10, at most 50)
  --slow N    the second peer misses N percent of its frames (default 0, at most 50)

The exit status is 0 if all checksums agree, 1 on a desync, and 2 on any other error.";

/// GGRS counts frames in an `i32`.
const MAX_FRAMES: u32 = 2_000_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    SyncTest,
    Peers,
}

struct Options {
    command: Command,
    frames: u32,
    seed: u64,
    is_sabotaged: bool,
    quality: Quality,
    missed_percent: u8,
}

fn main() -> ExitCode {
    let outcome = match parse_options() {
        Ok(Some(options)) => run(&options),
        Ok(None) => Ok(USAGE.to_owned()),
        Err(error) => Err(Failure::Other(format!("{error}\n\n{USAGE}").into())),
    };
    match outcome {
        Ok(report) => {
            // The exit status is the verdict, whether or not anyone still reads the report.
            let _ = writeln!(io::stdout(), "{report}");
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("{failure}");
            ExitCode::from(if matches!(failure, Failure::Desync(_)) { 1 } else { 2 })
        }
    }
}

fn run(
    &Options { command, frames, seed, is_sabotaged, quality, missed_percent }: &Options,
) -> Result<String, Failure> {
    let mut scene = new_game()?;
    if is_sabotaged {
        sabotage(&mut scene)?;
    }
    if command == Command::SyncTest {
        return Ok(format!("in sync: {}", sync_test(scene, frames, seed)?));
    }
    let peers = play_uneven_peers(&scene, frames, seed, quality, missed_percent)?;
    let lines = (1..).zip(peers).map(|(number, peer)| {
        let (rollbacks, lost) = (peer.rollbacks, peer.lost_packets);
        let waited = match peer.waited_frames {
            0 => String::new(),
            frames => format!(", waited {frames} frames"),
        };
        let standing = peer.standing;
        format!("peer {number}: {standing} ({rollbacks} rollbacks, {lost} packets lost){waited}")
    });
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

/// `None` if the user asks for help.
fn parse_options() -> Result<Option<Options>, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let command = match parser.next()? {
        Some(Value(name)) if name == "sync-test" => Command::SyncTest,
        Some(Value(name)) if name == "peers" => Command::Peers,
        Some(Short('h') | Long("help")) => return Ok(None),
        Some(other) => return Err(other.unexpected()),
        None => return Err("a command is missing".into()),
    };
    let quality = Quality { delay: 3, loss: 10 };
    let mut options =
        Options { command, frames: 1000, seed: 1, is_sabotaged: false, quality, missed_percent: 0 };
    let has_line = command == Command::Peers;
    while let Some(argument) = parser.next()? {
        match argument {
            Long("frames") => options.frames = number(&mut parser, "frames", 0..=MAX_FRAMES)?,
            Long("seed") => options.seed = number(&mut parser, "seed", 0..=u64::MAX)?,
            Long("sabotage") => options.is_sabotaged = true,
            Long("delay") if has_line => {
                options.quality.delay = number(&mut parser, "delay", 0..=60)?
            }
            Long("loss") if has_line => options.quality.loss = number(&mut parser, "loss", 0..=50)?,
            Long("slow") if has_line => {
                options.missed_percent = number(&mut parser, "slow", 0..=50)?
            }
            Short('h') | Long("help") => return Ok(None),
            other => return Err(other.unexpected()),
        }
    }
    Ok(Some(options))
}

fn number<T>(
    parser: &mut lexopt::Parser,
    option: &str,
    range: RangeInclusive<T>,
) -> Result<T, lexopt::Error>
where
    T: FromStr + PartialOrd + Display,
{
    let (text, low, high) = (parser.value()?.string()?, range.start(), range.end());
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("--{option} takes a whole number from {low} to {high}, not {text:?}").into()
    })
}

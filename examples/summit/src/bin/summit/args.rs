//! The command line.
//!
//! An option may stand before or after the name of its command, so all options are global, and
//! [`parse`] refuses those that are under the heading of another command.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use pixelstep::Frames;
use pixelstep::level::{Level, Rules};
use summit::{Course, CourseError, Solver};

use crate::tuning_option::TuningOption;

const MOST_WARNINGS: usize = 8;

/// A small climbing game. With no command, it plays in a window.
#[derive(Parser)]
#[command(name = "summit", version, propagate_version = true, args_override_self = true)]
#[command(mut_args = |option| {
    let takes_value = option.get_action().takes_values();
    option.global(true).allow_hyphen_values(takes_value)
})]
#[command(
    after_help = "The exit status is 1 if solve finds no route, and 2 for a bad file or argument."
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) source: Source,
    #[command(flatten, next_help_heading = "replay")]
    pub(crate) replay: Replay,
    #[command(flatten, next_help_heading = "solve")]
    pub(crate) solve: Solve,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the trace of an input file
    #[command(display_name = "summit")]
    Replay {
        /// The input file, or - for standard input
        inputs: PathBuf,
    },
    /// Print an input file that reaches the goal
    #[command(display_name = "summit")]
    Solve,
}

/// Which level to play, and where in it to start.
#[derive(Args, Clone, Default)]
pub(crate) struct Source {
    /// An LDtk, Tiled, Ogmo or ASCII level, instead of the game's own
    #[arg(long, value_name = "FILE")]
    pub(crate) level: Option<PathBuf>,
    /// A TOML file that says what the walls of that level are
    #[arg(long, value_name = "FILE")]
    pub(crate) rules: Option<PathBuf>,
    /// One of the game's own chapters: 1 or 2
    #[arg(long, value_name = "N")]
    pub(crate) chapter: Option<u8>,
    /// Start in this room
    #[arg(long, value_name = "NAME")]
    pub(crate) room: Option<String>,
    /// How the player moves: default, celeste-2018, floaty, heavy, or a TOML file
    #[arg(long, value_name = "NAME|FILE")]
    #[arg(value_parser = PathBufValueParser::new().try_map(TuningOption::read))]
    pub(crate) tuning: Option<TuningOption>,
}

#[derive(Args)]
pub(crate) struct Replay {
    /// Print a table with a row for each frame
    #[arg(long)]
    pub(crate) csv: bool,
    /// Also write an animation
    #[arg(long, value_name = "FILE")]
    pub(crate) gif: Option<PathBuf>,
    /// Also write a web page that plays the trace
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    /// Show only these frames in the animation and on the page
    #[arg(long, value_name = "A..B", value_parser = range)]
    pub(crate) frames: Option<RangeInclusive<Frames>>,
}

#[derive(Args)]
pub(crate) struct Solve {
    /// Also collect the berries of each room on the way
    #[arg(long)]
    berries: bool,
    /// Change buttons only on every Nth frame
    #[arg(long, value_name = "N", value_parser = value_parser!(Frames).range(1..=60))]
    hold: Option<Frames>,
    /// Play at most N frames for each room, however long that takes
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    budget: Option<u64>,
    /// Keep the search's copies of the game within this many megabytes [default: 350]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// Try other random choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Solve {
    pub(crate) fn solver(&self) -> Solver {
        let usual = Solver::default();
        Solver {
            berries: self.berries,
            hold: self.hold.unwrap_or(usual.hold),
            budget: self.budget.unwrap_or(usual.budget),
            patience: usual.patience.filter(|_| self.budget.is_none()),
            memory: self.memory.map_or(usual.memory, |megabytes| u64::from(megabytes) * 1_000_000),
            seed: self.seed.unwrap_or(usual.seed),
        }
    }
}

impl Source {
    /// Reads the level, and prints its warnings.
    pub(crate) fn load(&self) -> Result<Course, CourseError> {
        let course = match &self.level {
            Some(path) => self.load_file(path)?,
            None => Course::chapter(self.chapter.unwrap_or(1), self.room.as_deref())?,
        };
        for warning in course.warnings().iter().take(MOST_WARNINGS) {
            note!("summit: warning: {warning}");
        }
        if let more @ 1.. = course.warnings().len().saturating_sub(MOST_WARNINGS) {
            note!("summit: and {more} more warnings");
        }
        Ok(course.with_tuning(self.tuning.as_ref().map(|option| option.tuning).unwrap_or_default()))
    }

    fn load_file(&self, path: &Path) -> Result<Course, CourseError> {
        let rules = self.rules.as_ref().map_or(Ok(Rules::new()), Rules::load);
        let rules = rules.map_err(CourseError::Load)?;
        let level = Level::load(path).map_err(CourseError::Load)?;
        // Opening a pipe or a device could block for ever.
        let read = |image: &Path| image.is_file().then(|| std::fs::read(image).ok())?;
        Ok(Course::with_rules(&level, self.room.as_deref(), &rules)?.with_art(&level, read))
    }

    /// The message for an error, with the name of the file.
    pub(crate) fn explain(&self, error: &CourseError) -> String {
        match &self.level {
            Some(path) if !matches!(error, CourseError::Load(_)) => {
                format!("{}: {error}", path.display())
            }
            _ => error.to_string(),
        }
    }
}

/// Reads the program's arguments. Asking for help or the version also gives an error.
pub(crate) fn parse() -> Result<Arguments, clap::Error> {
    let mut parser = Arguments::command();
    let matches = parser.try_get_matches_from_mut(std::env::args_os()).map_err(suggest_level)?;
    let misplaced = parser.get_arguments().find_map(|option| {
        let needed = parser.find_subcommand(option.get_help_heading()?)?.get_name();
        let is_given = matches.value_source(option.get_id().as_str())? == ValueSource::CommandLine;
        (is_given && matches.subcommand_name() != Some(needed))
            .then_some(format!("--{} goes only with {needed}", option.get_long()?))
    });
    if let Some(message) = misplaced {
        return Err(parser.error(ErrorKind::ArgumentConflict, message));
    }
    let arguments = Arguments::from_arg_matches(&matches)?;
    // clap's own `requires` and `conflicts_with` do not see across the name of the command.
    let Replay { frames, gif, html, .. } = &arguments.replay;
    if frames.is_some() && gif.is_none() && html.is_none() {
        return Err(
            parser.error(ErrorKind::MissingRequiredArgument, "--frames needs --gif or --html")
        );
    }
    if arguments.source.rules.is_some() && arguments.source.level.is_none() {
        return Err(parser.error(ErrorKind::MissingRequiredArgument, "--rules needs --level"));
    }
    if arguments.source.chapter.is_some() && arguments.source.level.is_some() {
        return Err(parser.error(ErrorKind::ArgumentConflict, "--chapter cannot go with --level"));
    }
    Ok(arguments)
}

/// A stray word is most often the name of a level.
fn suggest_level(mut error: clap::Error) -> clap::Error {
    let stray = error.get(ContextKind::InvalidSubcommand).or(error.get(ContextKind::InvalidArg));
    if matches!(error.kind(), ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument)
        && stray.is_some_and(|word| !word.to_string().starts_with('-'))
    {
        let tip = ContextValue::StyledStrs(vec!["a level goes after --level".into()]);
        error.insert(ContextKind::Suggested, tip);
    }
    error
}

fn range(text: &str) -> Result<RangeInclusive<Frames>, &'static str> {
    let end = |part: &str, default| if part.is_empty() { Some(default) } else { part.parse().ok() };
    let range = text
        .split_once("..")
        .and_then(|(first, last)| Some(end(first, 0)?..=end(last, Frames::MAX)?));
    range.filter(|range| !range.is_empty()).ok_or("it takes a range such as 60..300")
}

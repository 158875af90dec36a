//! `pixelstep level`: what a level file holds, and what its walls would be.

mod picture;
mod sprites;
mod table;
mod walls;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use pixelstep::level::{Level, Loader, Room, Rules, Warning, WarningKind};

use crate::Outcome;
use walls::Walls;

/// Show which parts of an LDtk, Tiled, Ogmo or ASCII level become walls, and why.
///
/// Warnings go to standard error, the gravest first. The exit status is 2 on an error.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The level file, a Tiled world, or an LDtk or Ogmo project
    file: PathBuf,
    /// Show only the room with this name
    #[arg(long, value_name = "NAME")]
    room: Option<String>,
    /// Read rules from a TOML file, such as: rules = [{ layer = "Cliffs", is = "solid" }]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Use this Tiled or Ogmo project file instead of looking for one
    #[arg(long, value_name = "FILE")]
    project: Option<PathBuf>,
    /// Print only the walls, with a character for each cell and a blank line between rooms
    #[arg(long, conflicts_with = "sprites")]
    ascii: bool,
    /// Print every sprite as tab-separated values, including the hidden ones
    #[arg(long)]
    sprites: bool,
    /// Also write a PNG picture of one room's art, with the walls laid over it
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

/// A room, under a name that `--room` accepts. A lone map has the name `-`.
struct Named<'a> {
    name: String,
    room: &'a Room,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let rules = self.rules.as_ref().map_or(Ok(Rules::new()), Rules::load)?;
        let mut loader = self.project.iter().fold(Loader::new(), Loader::project);
        let level = loader.load(&self.file)?;
        let rooms = self.choose(&level)?;

        let mut warnings = rules.warnings_for(&level);
        let mut walls = Vec::new();
        for Named { name, room } in &rooms {
            let (found, said) = Walls::of(room, &rules).map_err(|e| format!("room {name}: {e}"))?;
            // `warnings_for` has seen the whole level. A rule for a layer of another room is no mistake.
            let is_news = |warning: &Warning| warning.kind() != WarningKind::UnusedRule;
            warnings.extend(said.into_iter().filter(is_news));
            // Only these two need the walls again, so a large world need not be held at once.
            walls.extend((self.ascii || self.png.is_some() && walls.is_empty()).then_some(found));
        }
        Warning::grouped(&warnings).iter().for_each(warn);

        if let Some(path) = &self.png {
            if rooms.len() > 1 {
                warn(format_args!(
                    "the picture shows {}; choose another room with --room",
                    rooms[0].name
                ));
            }
            let inputs = level.files().iter().chain(&self.rules).cloned();
            picture::write(path, inputs, &level, rooms[0].room, &walls[0])?;
        }
        let drawings = walls.iter().filter(|_| self.ascii).map(Walls::to_ascii);
        let drawings: Vec<_> = drawings.collect::<Result<_, _>>()?;
        let mut out = BufWriter::new(io::stdout().lock());
        let printed = match (self.ascii, self.sprites) {
            (true, _) => out.write_all(drawings.join("\n").as_bytes()),
            (_, true) => sprites::print(&mut out, &rooms),
            _ => table::print(&mut out, &rooms, &rules),
        };
        match printed.and_then(|()| out.flush()) {
            // A reader that has seen enough, such as `head`, is no failure.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::SUCCESS),
        }
    }

    fn choose<'a>(&self, level: &'a Level) -> Result<Vec<Named<'a>>, String> {
        let mut rooms = named(level);
        let Some(wanted) = &self.room else {
            return Ok(rooms);
        };
        let by_library = || {
            rooms.iter().position(|each| {
                level.room(wanted).is_some_and(|room| std::ptr::eq(room, each.room))
            })
        };
        match rooms.iter().position(|each| each.name == *wanted).or_else(by_library) {
            Some(index) => Ok(vec![rooms.swap_remove(index)]),
            None if rooms[0].room.name().is_empty() => {
                Err(format!("there is no room {wanted:?}: the level's one room has no name"))
            }
            None => {
                let names: Vec<_> = rooms.into_iter().map(|each| each.name).collect();
                Err(format!("there is no room {wanted:?}, only {}", names.join(", ")))
            }
        }
    }
}

fn named(level: &Level) -> Vec<Named<'_>> {
    let mut uses = BTreeMap::<_, usize>::new();
    for room in level.rooms() {
        *uses.entry(room.name()).or_default() += 1;
    }
    let name = |room: &Room| match (room.world(), room.name(), room.file()) {
        (_, name, Some(file)) if uses[name] > 1 => escape(file),
        (Some(world), name, None) => escape(&format!("{world}/{name}")),
        (_, "", _) => "-".into(),
        (_, name, _) => escape(name),
    };
    level.rooms().iter().map(|room| Named { name: name(room), room }).collect()
}

/// Text from a file, with its tabs, line breaks and other control characters as escapes.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter.is_control() {
            true => escaped.extend(letter.escape_debug()),
            false => escaped.push(letter),
        }
    }
    escaped
}

fn warn(warning: impl std::fmt::Display) {
    // A closed standard error does not stop the command.
    let _ = writeln!(io::stderr(), "warning: {}", escape(&warning.to_string()));
}

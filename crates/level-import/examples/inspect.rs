//! Prints `level<TAB>layer<TAB>count` for each layer of a level file, in the file's order.
//! The count is of non-empty cells, or of entities. Warnings go to standard error.
//!
//! ```text
//! cargo run -p level-import --example inspect -- FILE
//! ```

use std::io::{self, Write};
use std::process::ExitCode;

use level_import::{Format, Layer, Level, Room};

const USAGE: &str = "usage: inspect FILE    (an LDtk, Tiled, Ogmo or ASCII level)";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let result = match &arguments[..] {
        [flag] if flag == "-h" || flag == "--help" => {
            println!("{USAGE}");
            Ok(())
        }
        [path] => inspect(path.as_ref()),
        _ => Err(USAGE.into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn inspect(path: &std::path::Path) -> Result<(), Box<dyn std::error::Error>> {
    let level = Level::load(path)?;
    match print(&level) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn print(level: &Level) -> io::Result<()> {
    for warning in level.warnings() {
        writeln!(io::stderr(), "warning: {warning}")?;
    }
    let mut out = io::stdout().lock();
    for room in level.rooms() {
        let mut layers: Vec<&Layer> = room.layers().iter().collect();
        if matches!(level.format(), Format::Ldtk | Format::Ogmo) {
            layers.reverse();
        }
        for layer in layers {
            let count = layer.cell_count() + layer.entities().len();
            let (room, layer) = (one_field(&title(room)), one_field(layer.name()));
            writeln!(out, "{room}\t{layer}\t{count}")?;
        }
    }
    Ok(())
}

fn title(room: &Room) -> String {
    match (room.world(), room.name()) {
        (Some(world), name) => format!("{world}/{name}"),
        (None, "") => "-".into(),
        (None, name) => name.into(),
    }
}

fn one_field(name: &str) -> String {
    name.replace(char::is_control, " ")
}

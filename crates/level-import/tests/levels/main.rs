//! Loads the fixtures, and small files written in place, as a game would.

mod ascii;
mod damage;
mod doubts;
mod errors;
mod explain;
mod ldtk;
mod misreads;
mod ogmo;
mod rules;
mod rules_file;
mod shapes;
mod slopes;
mod spawn;
mod sprites;
mod tiled;

use std::path::{Path, PathBuf};

use actor_core::Point;
use collision_system::Tile;
use level_import::{Level, LoadError, Room, Rules, WarningKind};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn load(name: &str) -> Level {
    Level::load(fixture(name)).unwrap()
}

/// A 2x1 map of 8-pixel cells around `body`.
fn try_tmx(body: &str) -> Result<Level, LoadError> {
    Level::from_tiled(&format!(
        r#"<map width="2" height="1" tilewidth="8" tileheight="8">{body}</map>"#
    ))
}

fn tmx(body: &str) -> Level {
    try_tmx(body).unwrap()
}

fn first(level: &Level) -> &Room {
    &level.rooms()[0]
}

fn warning_kinds(level: &Level) -> Vec<WarningKind> {
    level.warnings().iter().map(|warning| warning.kind()).collect()
}

/// The wall in the middle of each 8-pixel cell of a room, with the rows joined by `|`.
fn walls(room: &Room, rules: &Rules) -> String {
    let (world, bounds) = (spawn::world_of(room, rules), room.bounds());
    let symbol = |pixel: Point| {
        let tiles = world.grids().filter_map(|grid| Some(grid.tile(grid.cell_at(pixel)?)));
        let solids = world.solids().filter(|solid| solid.rect().contains(pixel));
        let solids = solids.map(|solid| solid.one_way_face().map_or(Tile::Solid, Tile::OneWay));
        tiles.chain(solids).find(|tile| *tile != Tile::Empty).unwrap_or_default().symbol()
    };
    let middles = |start: i32, length: i32| (start + 4..start + length).step_by(8);
    let row = |y| middles(bounds.x, bounds.w).map(|x| symbol(Point::new(x, y))).collect::<String>();
    middles(bounds.y, bounds.h).map(row).collect::<Vec<_>>().join("|")
}

//! What the entities and the spike tiles of a room mean to the game.

use std::collections::BTreeSet;

use mechanics::Booster;
use pixelstep::level::{Entity, Fields, LayerKind, Room, Spawned, Value};
use pixelstep::prelude::*;

use crate::{CourseError, Ferry};

/// The fastest belt or wind, in pixels a second.
const TOP_SPEED: i64 = 6000;

/// Something in a room that is not a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// Its box in the editor.
    pub rect: Rect,
    /// The index of the block that spikes or a spring are fixed to.
    pub base: Option<usize>,
}

/// What a [`Thing`] is. Most are the [`mechanics`] of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Where the player starts and comes back: at the bottom centre of the box.
    Player,
    /// Ends the climb.
    Goal,
    /// Is kept once the player has touched it and landed.
    Berry,
    /// Gives the dash back.
    Refill,
    /// Launches the player this way.
    Spring(Dir),
    /// They point this way.
    Spikes(Dir),
    /// Its top left corner goes to this point.
    ZipMover(Point),
    /// Falls when ridden.
    FallingBlock,
    /// Gives way when ridden.
    CrumbleBlock,
    /// Charges when dashed into.
    ChargingBlock,
    /// Lets a dash through.
    DreamBlock,
    /// Can be pushed and stood on.
    Crate,
    /// Can be carried and thrown.
    Crystal,
    /// It runs at this many pixels a frame.
    Conveyor(Fx),
    /// It blows at this many pixels a frame.
    Wind(Vec2),
    /// Makes the player fall this way.
    GravityField(Dir),
    /// A ship, whose top left corner goes to this point.
    Ferry(Point),
    /// Can be swum in.
    Water,
    /// Launches a dash.
    Booster(Booster),
    /// Lets the player fly.
    Feather,
    /// Can be climbed.
    Ladder,
}

impl Kind {
    fn named(label: &str, entity: &Entity) -> Option<Self> {
        let fields = entity.fields();
        let speed = |name| {
            whole(fields, name)
                .map(|speed| Fx::ratio(speed.clamp(-TOP_SPEED, TOP_SPEED) as i32, 60))
        };
        // A lone letter is from an ASCII level, where case matters.
        let word = if label.len() == 1 { label.to_owned() } else { plain(label) };
        Some(match word.as_str() {
            "P" | "player" | "playerstart" | "playerspawn" | "start" | "spawn" | "hero" => {
                Self::Player
            }
            "G" | "goal" | "exit" | "finish" => Self::Goal,
            "B" | "berry" => Self::Berry,
            "D" | "refill" => Self::Refill,
            "S" | "spring" => Self::Spring(Dir::Up),
            "X" | "spikes" | "spike" => Self::Spikes(Dir::Up),
            "C" | "crate" => Self::Crate,
            "zipmover" => Self::ZipMover(target(entity)),
            "ferry" => Self::Ferry(target(entity)),
            "gravityfield" => {
                let name = field(fields, "Direction").and_then(Value::as_text).map(plain);
                let dir = Dir::ALL.into_iter().find(|dir| Some(dir.to_string()) == name);
                Self::GravityField(dir.unwrap_or(Dir::Up))
            }
            // Many levels have a `Water` or a `Ladder`, and their replays count on it doing nothing.
            "deepwater" => Self::Water,
            "greenbooster" => Self::Booster(Booster::Green),
            "redbooster" => Self::Booster(Booster::Red),
            "flightfeather" => Self::Feather,
            "ropeladder" => Self::Ladder,
            "fallingblock" => Self::FallingBlock,
            "crumbleblock" => Self::CrumbleBlock,
            "chargingblock" => Self::ChargingBlock,
            "dreamblock" => Self::DreamBlock,
            "crystal" => Self::Crystal,
            "conveyor" => Self::Conveyor(speed("Speed").unwrap_or(Fx::ratio(45, 60))),
            "wind" => Self::Wind(Vec2::new(
                speed("SpeedX").unwrap_or(Fx::ZERO),
                speed("SpeedY").unwrap_or(Fx::ZERO),
            )),
            _ => return None,
        })
    }

    pub(crate) fn of(entity: &Entity) -> Option<Self> {
        Self::named(entity.class(), entity).or_else(|| Self::named(entity.name(), entity))
    }

    fn is_block(self) -> bool {
        use Kind::*;
        matches!(
            self,
            ZipMover(_) | FallingBlock | CrumbleBlock | ChargingBlock | DreamBlock | Conveyor(_)
        )
    }
}

/// Where the top left corner of something that moves goes to.
fn target(entity: &Entity) -> Point {
    let fields = entity.fields();
    let shift = |name| whole(fields, name).map_or(0, |pixels| pixels.clamp(-4096, 4096) as Pixels);
    let shifted = entity.rect().position() + Point::new(shift("ShiftX"), shift("ShiftY"));
    field(fields, "Target").and_then(Value::as_point).unwrap_or(shifted)
}

/// A name in lower case, with only its letters.
fn plain(name: &str) -> String {
    name.chars()
        .filter(char::is_ascii_alphabetic)
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}

/// A field, whatever the case and the separators of its name.
pub(crate) fn field<'a>(fields: &'a Fields, name: &str) -> Option<&'a Value> {
    fields.iter().find(|(own, _)| plain(own) == plain(name)).map(|(_, value)| value)
}

pub(crate) fn whole(fields: &Fields, name: &str) -> Option<i64> {
    field(fields, name)?.as_int()
}

pub(crate) fn is_player(entity: &Entity) -> bool {
    Kind::of(entity) == Some(Kind::Player)
}

/// The names and classes by which this room's entities mean something.
pub(crate) fn labels(room: &Room) -> impl Iterator<Item = &str> {
    let known = |entity| {
        [Entity::class(entity), entity.name()]
            .into_iter()
            .filter(move |label| Kind::named(label, entity).is_some())
    };
    room.entities().flat_map(known).collect::<BTreeSet<_>>().into_iter()
}

/// The names of the entities that are neither things nor walls.
pub(crate) fn strangers<'a>(room: &'a Room, walls: &Spawned) -> impl Iterator<Item = &'a str> {
    let layers = room.layers().iter().filter(|layer| layer.kind() == LayerKind::Entities);
    let unknown = layers
        .flat_map(|layer| layer.entities())
        .filter(|entity| Kind::of(entity).is_none() && walls.solids_of(entity).is_empty());
    unknown.filter_map(|entity| {
        [entity.class(), entity.name()].into_iter().find(|label| !label.is_empty())
    })
}

pub(crate) fn read(room: &Room, walls: &CollisionSystem) -> Result<Vec<Thing>, CourseError> {
    let entities = room.entities().filter_map(|entity| Some((Kind::of(entity)?, entity.rect())));
    let tiles = room.layers().iter().flat_map(|layer| {
        let is_spiky = |name: &str| plain(name).contains("spike");
        let whole_layer = is_spiky(layer.name());
        layer.cells().filter(move |cell| whole_layer || is_spiky(cell.tile().name()))
    });
    let (mut things, mut fixtures) = (Vec::new(), Vec::new());
    // The walls and the blocks, each of which is tagged with its index and one.
    let mut ground = walls.clone();
    for (kind, mut rect) in entities.chain(tiles.map(|cell| (Kind::Spikes(Dir::Up), cell.rect()))) {
        if rect.is_empty() {
            rect = Rect::anchored(Anchor::Bottom, rect.point(Anchor::Bottom), Size::new(8, 8));
        }
        if let Kind::Ferry(_) = kind {
            rect = Ferry::fitted(rect);
        }
        rect.inflated(32).validate().map_err(|_| CourseError::OutOfWorld(rect))?;
        // No body may be longer than the wrap, and that of a pickup is longer than its thing.
        let margin = if matches!(kind, Kind::Berry | Kind::Refill | Kind::Feather) { 8 } else { 0 };
        let is_too_long = |axis| {
            walls.wrap(axis).is_some_and(|wrap| rect.size().along(axis) + margin > wrap.period)
        };
        if Axis::ALL.into_iter().any(is_too_long) {
            return Err(CourseError::LargerThanWrap(rect));
        }
        if kind.is_block() {
            let block = Solid::new(rect).with_tag(Tag(things.len() as u64 + 1));
            ground.add_solid(block).map_err(|_| CourseError::OutOfWorld(rect))?;
        }
        let list = if matches!(kind, Kind::Spikes(_) | Kind::Spring(_)) {
            &mut fixtures
        } else {
            &mut things
        };
        list.push(Thing { kind, rect, base: None });
    }
    fixtures.iter_mut().for_each(|fixture| fix(fixture, &ground));
    things.extend(joined(fixtures));
    Ok(things)
}

/// Turns spikes or a spring away from the floor, ceiling or wall that they touch, in that order.
fn fix(fixture: &mut Thing, ground: &CollisionSystem) {
    for side in [Dir::Down, Dir::Up, Dir::Left, Dir::Right] {
        let behind = strip(fixture.rect, side, 1).translated(side.offset(1));
        let filter = if side == Dir::Down { Filter::SOLIDS.and_one_ways() } else { Filter::SOLIDS };
        let Some(Ok(base)) = ground.overlapping(behind, filter).last().map(|id| ground.body(id))
        else {
            continue;
        };
        fixture.kind = match fixture.kind {
            Kind::Spring(_) if side == Dir::Up => continue,
            Kind::Spring(_) => Kind::Spring(side.opposite()),
            _ => Kind::Spikes(side.opposite()),
        };
        fixture.base = (base.tag().0 as usize).checked_sub(1);
        return;
    }
}

/// Makes one thing of each straight row of spikes.
fn joined(mut fixtures: Vec<Thing>) -> Vec<Thing> {
    fixtures.sort_by_key(|&Thing { kind, rect, .. }| match kind {
        Kind::Spikes(Dir::Left | Dir::Right) => (1, rect.x, rect.y),
        _ => (0, rect.y, rect.x),
    });
    fixtures.dedup_by(|next, row| {
        let Kind::Spikes(dir) = row.kind else { return false };
        let (along, across) = (dir.axis().cross(), dir.axis());
        let both = row.rect.union(next.rect);
        let goes_on = (next.kind, next.base) == (row.kind, row.base)
            && next.rect.edge(along.negative()) == row.rect.edge(along.positive())
            && [row.rect, next.rect]
                .iter()
                .all(|part| part.size().along(across) == both.size().along(across));
        if goes_on {
            row.rect = both;
        }
        goes_on
    });
    fixtures
}

/// The part of `rect` that is within `depth` pixels of one side.
pub(crate) fn strip(rect: Rect, side: Dir, depth: Pixels) -> Rect {
    match side {
        Dir::Left => Rect { w: depth, ..rect },
        Dir::Right => Rect { x: rect.right() - depth, w: depth, ..rect },
        Dir::Up => Rect { h: depth, ..rect },
        Dir::Down => Rect { y: rect.bottom() - depth, h: depth, ..rect },
    }
}

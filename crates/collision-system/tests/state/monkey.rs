//! Random play in a small, crowded room.

use actor_core::{
    Actor, Axis, Cell, Dir, Fx, Layers, Point, Rect, Riding, Rounding, Size, Solid, Tag, Trigger,
    Vec2,
};
use collision_system::{BodyId, CollisionSystem, Contact, Error, PixelMask, Tile, TileGrid};
use fastrand::Rng;

pub(crate) fn new_world(rng: &mut Rng) -> CollisionSystem {
    let rounding = if rng.bool() { Rounding::HalfEven } else { Rounding::HalfUp };
    let mut world = CollisionSystem::new().with_rounding(rounding).with_lift_frames(rng.u32(0..5));
    for axis in Axis::ALL {
        if rng.u8(..4) == 0 {
            world.set_wrap(axis, -20, rng.i32(30..50)).unwrap();
        }
    }
    world
}

/// Does one thing, chosen by the seed and the world's bodies, and describes what came of it.
pub(crate) fn act(world: &mut CollisionSystem, seed: u64) -> String {
    let rng = &mut Rng::with_seed(seed);
    let ids: Vec<BodyId> = world.bodies().map(|body| body.id()).collect();
    let (Some(&id), Some(&other)) = (rng.choice(&ids), rng.choice(&ids)) else {
        return format!("{:?}", add(world, rng));
    };
    match rng.u8(0..100) {
        0..8 => format!("{:?}", world.end_frame()),
        8..18 if rng.usize(..24) < ids.len() => format!("{:?}", world.remove(id)),
        8..18 => format!("{:?}", add(world, rng)),
        18..22 => format!("{:?}", other.as_solid().map(|parent| world.attach(id, parent))),
        22 => format!("{:?}", world.detach(id)),
        23..32 => format!("{:?}", change(world, id, rng)),
        _ => format!("{:?}", travel(world, id, rng)),
    }
}

/// All that the public API shows of the state, but for the tiles.
#[derive(Debug, PartialEq)]
pub(crate) struct Sight {
    bodies: Vec<(BodyId, actor_core::Body, Point, Option<BodyId>)>,
    actors: Vec<(Vec2, Rect)>,
    solids: Vec<Vec2>,
    contacts: Vec<Contact>,
    checksum: u64,
}

pub(crate) fn look(world: &CollisionSystem) -> Sight {
    Sight {
        bodies: world
            .bodies()
            .map(|it| (it.id(), *it, it.travel(), it.parent().map(Into::into)))
            .collect(),
        actors: world.actors().map(|actor| (actor.lift_speed(), actor.hurtbox())).collect(),
        solids: world.solids().map(|solid| solid.lift_speed()).collect(),
        contacts: world.contacts().to_vec(),
        checksum: world.checksum(),
    }
}

/// Corners on a coarse grid make bodies stand on one another.
fn rect(rng: &mut Rng) -> Rect {
    Rect::new(4 * rng.i32(-4..4), 4 * rng.i32(-4..4), 4 * rng.i32(1..5), 4 * rng.i32(1..3))
}

fn dir(rng: &mut Rng) -> Dir {
    Dir::ALL[rng.usize(..4)]
}

fn add(world: &mut CollisionSystem, rng: &mut Rng) -> Result<BodyId, Error> {
    let rect = rect(rng);
    Ok(match rng.u8(0..16) {
        0 => world.add_actor(Actor::new(rect))?.into(),
        1 => world.add_actor(Actor::new(rect).bullet().with_hurtbox(Rect::new(1, 1, 2, 2)))?.into(),
        2 => world.add_actor(Actor::new(rect).pusher())?.into(),
        3 | 4 => world.add_actor(Actor::new(rect).pushable())?.into(),
        5..8 => world.add_solid(Solid::new(rect))?.into(),
        8 => world.add_solid(Solid::new(rect).one_way(dir(rng)))?.into(),
        9 => world.add_trigger(Trigger::new(rect))?.into(),
        10 => world.add_trigger(Trigger::new(rect).bullet().sensing_hurtboxes())?.into(),
        11 | 12 => world.add_actor(Actor::new(rect).pusher().with_climb(1).with_stick(2))?.into(),
        13 => {
            let slope = PixelMask::slope(rect.size(), dir(rng), 0, rect.h)?;
            world.add_shaped_solid(Solid::new(rect), slope)?.into()
        }
        14 => {
            let ship = TileGrid::from_rows(rect.position(), Size::new(4, 4), ["#..", "#^/"])?;
            world.add_moving_grid(ship)?.into()
        }
        _ => world
            .add_grid(TileGrid::from_rows(rect.position(), Size::new(4, 2), ["..^.>", "#...."])?)?
            .into(),
    })
}

fn change(world: &mut CollisionSystem, id: BodyId, rng: &mut Rng) -> Result<(), Error> {
    let mut body = world.body_mut(id)?;
    match (rng.u8(0..13), id.as_actor(), id.as_grid()) {
        (0 | 1, ..) => body.set_enabled(rng.u8(0..3) > 0),
        (2, ..) => body.set_tag(Tag(rng.u64(..))),
        (3, ..) => body.set_layer(Layers(rng.u32(1..4))),
        (4, ..) => body.set_mask(Layers(rng.u32(1..4))),
        (5, Some(id), _) => world.actor_mut(id)?.set_dropping(rng.bool()),
        (6, Some(id), _) => world.actor_mut(id)?.set_riding(Riding::Side(dir(rng))),
        (7, Some(id), _) => world.actor_mut(id)?.set_rect(rect(rng))?,
        (5..8, _, Some(id)) => {
            let tile =
                [Tile::Empty, Tile::Solid, Tile::OneWay(dir(rng)), Tile::SLOPE_UP][rng.usize(..4)];
            world.grid_mut(id)?.set_tile(Cell::new(rng.u32(..5), rng.u32(..2)), tile)?;
        }
        (9, Some(id), _) => world.actor_mut(id)?.set_gravity(dir(rng)),
        (10, ..) => body.teleport_by(rect(rng).position())?,
        (11, None, None) => {
            if let Some(id) = id.as_solid().filter(|_| body.rect().w.max(body.rect().h) < 100) {
                world.solid_mut(id)?.fill_pixels(rect(rng), rng.bool())?;
            }
        }
        (8, ..) => body.place_exact(Vec2::from(rect(rng).position()) / 3)?,
        _ => body.place(rect(rng).position())?,
    }
    Ok(())
}

fn travel(world: &mut CollisionSystem, id: BodyId, rng: &mut Rng) -> Result<String, Error> {
    let axis = Axis::ALL[rng.usize(..2)];
    let amount = match rng.u8(0..200) {
        // Round and round a world that wraps, such a move would only take time.
        0 if world.wrap(axis).is_none() => [Fx::MIN, Fx::MAX][rng.usize(..2)],
        0..80 => Fx::from(4 * rng.i32(-2..=2)),
        _ => Fx::ratio(rng.i32(-6..=6), 4),
    };
    Ok(match (id.as_actor(), id.as_solid(), id.as_trigger()) {
        (Some(id), ..) if rng.bool() => format!("{:?}", world.actor_mut(id)?.snap(Dir::Down, 12)),
        (Some(id), ..) => format!("{:?}", world.actor_mut(id)?.move_along(axis, amount)),
        (_, Some(id), _) if rng.u8(0..5) == 0 => {
            world.solid_mut(id)?.convey(axis, amount);
            String::new()
        }
        (_, Some(id), _) => format!("{:?}", world.solid_mut(id)?.move_along(axis, amount)),
        (.., Some(id)) => format!("{:?}", world.trigger_mut(id)?.move_along(axis, amount)),
        _ => String::new(),
    })
}

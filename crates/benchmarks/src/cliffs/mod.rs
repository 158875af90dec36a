//! Scenes that make a careless index or solver quadratic. Each is timed at two sizes.

pub(crate) mod answers;
pub(crate) mod scenes;

use pixelstep::prelude::*;

use crate::Result;
use crate::contestants::{ByHandle, Game};
use crate::layout::{Layout, Plan, TILE};

impl<F: FnMut() -> Result> Game for F {
    fn play_frame(&mut self) -> Result {
        self()
    }
}

/// One pixel a frame, to and fro.
fn sway(world: &CollisionSystem) -> Fx {
    if world.frame() % 16 < 8 { Fx::ONE } else { -Fx::ONE }
}

/// Actors, solids and triggers that all move about on one spot, and whose masks ignore each other.
pub(crate) fn heap(bodies: usize) -> Result<Box<dyn Game>> {
    let mut world = CollisionSystem::new();
    let (spot, unused) = (Rect::new(0, 0, 8, 8), Layers(1 << 31));
    let mut trios = Vec::new();
    for _ in 0..bodies / 3 {
        trios.push((
            world.add_actor(Actor::new(spot).with_mask(unused))?,
            world.add_solid(Solid::new(spot).with_mask(unused))?,
            world.add_trigger(Trigger::new(spot).with_mask(unused))?,
        ));
    }
    Ok(Box::new(move || {
        let step = sway(&world);
        for &(actor, solid, trigger) in &trios {
            world.actor_mut(actor)?.move_x(step);
            world.solid_mut(solid)?.move_x(step);
            world.trigger_mut(trigger)?.move_x(step);
        }
        expect(world.end_frame().is_empty(), "bodies in the heap touch")
    }))
}

/// A pusher drives a row of crates along a floor. Every crate also tries to fall.
pub(crate) fn row(crates: usize) -> Result<Box<dyn Game>> {
    let mut world = CollisionSystem::new();
    world.add_solid(Solid::new(Rect::new(-8, 8, 1 << 28, 8)))?;
    let pusher = world.add_actor(Actor::new(Rect::new(-8, 0, 8, 8)).blocking().pusher())?;
    let crates = add_crates(&mut world, crates, Dir::Right)?;
    Ok(Box::new(move || {
        world.actor_mut(pusher)?.move_x(Fx::ONE);
        settle(&mut world, &crates)
    }))
}

/// A platform carries a stack of crates sideways, up and down. Every crate also tries to fall.
pub(crate) fn stack(crates: usize) -> Result<Box<dyn Game>> {
    let mut world = CollisionSystem::new();
    let platform = world.add_solid(Solid::new(Rect::new(-8, 8, 24, 8)))?;
    let crates = add_crates(&mut world, crates, Dir::Up)?;
    Ok(Box::new(move || {
        let step = sway(&world);
        world.solid_mut(platform)?.move_by(Vec2::new(step, step));
        settle(&mut world, &crates)
    }))
}

/// A stack in which every crate moves itself sideways, and so carries all the crates above it.
pub(crate) fn tower(crates: usize) -> Result<Box<dyn Game>> {
    let mut world = CollisionSystem::new();
    world.add_solid(Solid::new(Rect::new(-8, 8, 24, 8)))?;
    let crates = add_crates(&mut world, crates, Dir::Up)?;
    Ok(Box::new(move || {
        let step = if world.frame().is_multiple_of(2) { Fx::ONE } else { -Fx::ONE };
        for &id in &crates {
            world.actor_mut(id)?.move_x(step);
        }
        settle(&mut world, &crates)
    }))
}

/// A queue against a wall, in which every crate tries to push all the crates ahead of it.
pub(crate) fn queue(crates: usize) -> Result<Box<dyn Game>> {
    let mut world = CollisionSystem::new();
    world.add_solid(Solid::new(Rect::new(8 * crates as Pixels, 0, 8, 8)))?;
    let crates = add_crates(&mut world, crates, Dir::Right)?;
    for &id in &crates {
        world.actor_mut(id)?.set_pusher(true);
    }
    Ok(Box::new(move || {
        for &id in &crates {
            expect(world.actor_mut(id)?.move_x(Fx::ONE).is_some(), "the queue moved")?;
        }
        world.end_frame();
        Ok(())
    }))
}

/// Shots on one spot that see only walls, on 16 layers and in 4 sizes: 64 classes for the index.
pub(crate) fn classes(shots: usize) -> Result<Box<dyn Game>> {
    let mut world = CollisionSystem::new();
    let shots = (0..shots).map(|n| {
        let side = [4, 100, 400, 1600][n * 4 / shots];
        let shot = Trigger::new(Rect::new(0, 0, side, side)).with_layer(Layers(2 << (n % 16)));
        world.add_trigger(shot.with_mask(Layers::DEFAULT))
    });
    let shots = shots.collect::<Result<Vec<_>, _>>()?;
    Ok(Box::new(move || {
        let step = sway(&world);
        for &shot in &shots {
            world.trigger_mut(shot)?.move_x(step);
        }
        expect(world.end_frame().is_empty(), "shots touch")
    }))
}

fn add_crates(world: &mut CollisionSystem, count: usize, towards: Dir) -> Result<Vec<ActorId>> {
    let rects = (0..count as i32).map(|n| Rect::new(0, 0, 8, 8).translated(towards.offset(8 * n)));
    let crates = rects.map(|rect| world.add_actor(Actor::new(rect).blocking().pushable()));
    Ok(crates.collect::<Result<_, _>>()?)
}

/// Ends a frame in which every crate must have been moved, and must have stayed supported.
fn settle(world: &mut CollisionSystem, crates: &[ActorId]) -> Result {
    for &id in crates {
        let mut body = world.actor_mut(id)?;
        expect(body.move_y(Fx::ONE).is_some() && body.travel().x != 0, "a crate was left behind")?;
    }
    world.end_frame();
    Ok(())
}

/// A moving solid that fills half of the world, under small moving ones. Actors ride both kinds.
pub(crate) fn giant(bodies: usize) -> Result<Box<dyn Game>> {
    let mut world = CollisionSystem::new();
    let Rect { x, w, h, .. } = Rect::WORLD;
    let mut solids = vec![world.add_solid(Solid::new(Rect::new(x + 64, 0, w - 128, h / 2)))?];
    let mut actors = Vec::new();
    for x in (0..bodies as i32 / 3).map(|n| 48 * n) {
        solids.push(world.add_solid(Solid::new(Rect::new(x, -32, 32, 8)))?);
        for y in [-8, -40] {
            actors.push(world.add_actor(Actor::new(Rect::new(x, y, 8, 8)))?);
        }
    }
    Ok(Box::new(move || {
        let step = sway(&world);
        for &solid in &solids {
            world.solid_mut(solid)?.move_x(step);
        }
        settle(&mut world, &actors)
    }))
}

/// Rooms side by side, each a grid of its own with one walker in it.
pub(crate) fn grids(rooms: usize) -> Result<Box<dyn Game>> {
    let plan = Plan { walkers: 1, ..Plan::map(40, 23) };
    let mut game = ByHandle::default();
    for n in 0..rooms as i32 {
        let origin = Point::new(n % 100 * plan.columns * TILE, n / 100 * plan.rows * TILE);
        game.add(&Layout::new(plan, n as u64), origin)?;
    }
    Ok(Box::new(game))
}

/// A world of actors, solids and triggers, a third of them on one spot, and their handles.
pub(crate) fn mixed_bodies(count: usize) -> Result<(CollisionSystem, Vec<BodyId>)> {
    let mut world = CollisionSystem::new();
    let ids = (0..count as i32).map(|n| {
        let rect = Rect::new(n % 512 * 16, n / 512 * 16, 8, 8);
        Ok(match n % 3 {
            0 => world.add_actor(Actor::new(Rect::new(0, 0, 8, 8)))?.into(),
            1 => world.add_solid(Solid::new(rect))?.into(),
            _ => world.add_trigger(Trigger::new(rect))?.into(),
        })
    });
    let ids = ids.collect::<Result<_>>()?;
    Ok((world, ids))
}

fn expect(holds: bool, otherwise: &str) -> Result {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

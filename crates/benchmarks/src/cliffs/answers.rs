//! Queries whose answer is the whole world.

use pixelstep::prelude::*;

use super::expect;
use crate::Result;
use crate::contestants::Game;

/// A query for an area that holds every body.
pub(crate) fn overlapping(results: usize) -> Result<Box<dyn Game>> {
    let world = with_actors(results, |n| Rect::new(n % 512 * 16, n / 512 * 16, 8, 8))?;
    answering(results, move || Ok(world.overlapping(Rect::WORLD, Filter::ALL).count()))
}

/// A query for a pixel that every body covers.
pub(crate) fn at_point(results: usize) -> Result<Box<dyn Game>> {
    let world = with_actors(results, |_| Rect::new(0, 0, 8, 8))?;
    answering(results, move || Ok(world.at_point(Point::ZERO, Filter::ALL).count()))
}

/// A query for the riders of a floor on which every actor stands.
pub(crate) fn riders(results: usize) -> Result<Box<dyn Game>> {
    let mut world = with_actors(results, |n| Rect::new(8 * n, 0, 8, 8))?;
    let floor = world.add_solid(Solid::new(Rect::new(0, 8, 8 * results as Pixels, 8)))?;
    answering(results, move || Ok(world.solid(floor)?.riders().count()))
}

fn with_actors(count: usize, place: impl Fn(i32) -> Rect) -> Result<CollisionSystem> {
    let mut world = CollisionSystem::new();
    for n in 0..count as i32 {
        world.add_actor(Actor::new(place(n)))?;
    }
    Ok(world)
}

fn answering(results: usize, query: impl Fn() -> Result<usize> + 'static) -> Result<Box<dyn Game>> {
    Ok(Box::new(move || expect(query()? == results, "the query missed a body")))
}

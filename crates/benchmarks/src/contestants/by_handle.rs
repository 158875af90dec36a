use pixelstep::Cell;
use pixelstep::prelude::*;

use super::{Game, Outcome, there_and_back};
use crate::Result;
use crate::layout::{self, Beat, GRAVITY, Layout, TILE, TOP_SPEED, Variant};
use crate::map::Map;

const WALKERS: Layers = Layers(1 << 1);
const TRIGGERS: Layers = Layers(1 << 2);

#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    velocity: Vec2,
    beat: Beat,
}

impl Walker {
    pub(super) fn new(walker: &layout::Walker, variant: Variant) -> (Actor, Self) {
        let actor = Actor::new(walker.rect).with_layer(WALKERS);
        let actor = match variant {
            Variant::Summit => actor.pusher().with_hurtbox(Rect::new(0, 0, 8, 9)),
            Variant::Hills => actor.with_climb(1).with_stick(1),
            Variant::Plain | Variant::FlaggedBullets => actor,
        };
        (actor, Self { velocity: Vec2::new(walker.speed, Fx::ZERO), beat: walker.beat })
    }

    pub(super) fn step(&mut self, mut body: ActorMut<'_>) {
        let Self { velocity, beat } = self;
        let jumps = beat.jumps(body.world().frame(), body.on_ground());
        velocity.y = if jumps { -TOP_SPEED } else { (velocity.y + GRAVITY).min(TOP_SPEED) };
        if body.move_x(velocity.x).is_some() {
            velocity.x = -velocity.x;
        }
        if body.move_y(velocity.y).is_some() {
            velocity.y = Fx::ZERO;
        }
    }
}

pub(super) fn fly(bullet: &mut layout::Bullet, mut body: ActorMut<'_>) {
    let velocity = &mut bullet.velocity;
    if body.move_x(velocity.x).is_some() {
        velocity.x = -velocity.x;
    }
    if body.move_y(velocity.y).is_some() {
        velocity.y = -velocity.y;
    }
}

pub(super) fn patrol(mover: &mut layout::Mover, mut body: SolidMut<'_>) {
    if mover.beat.falls_on(body.world().frame()) {
        mover.speed = -mover.speed;
    }
    body.move_along(mover.axis, mover.speed);
}

pub(super) fn bullet(rect: Rect, variant: Variant) -> Actor {
    let mut actor = Actor::new(rect);
    actor.set_bullet(variant == Variant::FlaggedBullets);
    actor
}

pub(super) fn trigger(rect: Rect, variant: Variant) -> Trigger {
    let mut trigger = Trigger::new(rect).with_layer(TRIGGERS).with_mask(WALKERS);
    trigger.set_senses_hurtboxes(variant == Variant::Summit);
    trigger
}

/// Adds the layout's map at `origin`; with Summit's set-up, in the middle of a row of twelve.
pub(super) fn add_grids(world: &mut CollisionSystem, layout: &Layout, origin: Point) -> Result {
    for place in if layout.variant == Variant::Summit { -6..6 } else { 0..1 } {
        let offset = Point::new(place * layout.map.columns * TILE, 0);
        world.add_grid(grid(&layout.map, origin + offset)?)?;
    }
    Ok(())
}

fn grid(map: &Map, origin: Point) -> Result<TileGrid> {
    let columns = map.columns as u32;
    let mut grid = TileGrid::new(origin, Size::new(TILE, TILE), columns, map.rows as u32)?;
    for (at, (&solid, uphill)) in (0..).zip(map.solid.iter().zip(&map.slopes)) {
        let tile = match uphill {
            None if solid => Tile::Solid,
            None => continue,
            Some(Dir::Right) => Tile::SLOPE_UP,
            Some(_) => Tile::SLOPE_DOWN,
        };
        grid.set_tile(Cell::new(at % columns, at / columns), tile)?;
    }
    Ok(grid)
}

pub(super) fn outcome(world: &CollisionSystem, crossings: u64) -> Outcome {
    let actors = world.actors().map(|actor| actor.position());
    let positions = actors.chain(world.solids().map(|solid| solid.position())).collect();
    Outcome { positions, crossings }
}

/// Pixelstep in a hand-written loop.
#[derive(Debug, Default)]
pub(crate) struct ByHandle {
    world: CollisionSystem,
    saved: CollisionSystem,
    walkers: Vec<(ActorId, Walker)>,
    bullets: Vec<(ActorId, layout::Bullet)>,
    movers: Vec<(SolidId, layout::Mover)>,
    crossings: u64,
}

impl ByHandle {
    pub(super) fn new(layout: &Layout) -> Result<Self> {
        let mut game = Self::default();
        game.add(layout, Point::ZERO)?;
        Ok(game)
    }

    /// Adds a layout, with its top left at `origin`.
    pub(crate) fn add(&mut self, layout: &Layout, origin: Point) -> Result {
        let (world, variant) = (&mut self.world, layout.variant);
        add_grids(world, layout, origin)?;
        for walker in &layout.walkers {
            let (actor, walker) = Walker::new(
                &layout::Walker { rect: walker.rect.translated(origin), ..*walker },
                variant,
            );
            self.walkers.push((world.add_actor(actor)?, walker));
        }
        for &bullet in &layout.bullets {
            let id = world.add_actor(self::bullet(bullet.rect.translated(origin), variant))?;
            self.bullets.push((id, bullet));
        }
        for &mover in &layout.movers {
            let id = world.add_solid(Solid::new(mover.rect.translated(origin)))?;
            self.movers.push((id, mover));
        }
        for rect in &layout.triggers {
            world.add_trigger(trigger(rect.translated(origin), variant))?;
        }
        Ok(())
    }
}

impl Game for ByHandle {
    fn play_frame(&mut self) -> Result {
        for (id, walker) in &mut self.walkers {
            walker.step(self.world.actor_mut(*id)?);
        }
        for (id, bullet) in &mut self.bullets {
            fly(bullet, self.world.actor_mut(*id)?);
        }
        for (id, mover) in &mut self.movers {
            patrol(mover, self.world.solid_mut(*id)?);
        }
        for contact in self.world.end_frame() {
            self.crossings += u64::from(contact.phase != Phase::Stay);
        }
        Ok(())
    }

    fn save_and_restore(&mut self) -> Result {
        there_and_back(&mut self.world, &mut self.saved);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(outcome(&self.world, self.crossings))
    }
}

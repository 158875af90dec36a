//! What people write from "Celeste and TowerFall Physics": float remainders, a one-pixel loop over
//! a tile array, a flat list of solids and all-pairs triggers.
//!
//! It has pixelstep's mended rules for carrying and pushing, so that both end on the same pixels.
//! It has no handles, layers, one-ways, lift speeds or hit reports, and it never allocates.

use pixelstep::{Axis, Point, Rect};

use super::{Game, Outcome, there_and_back};
use crate::Result;
use crate::layout::{Beat, GRAVITY, Layout, TOP_SPEED, Variant};
use crate::map::Map;

#[inline]
fn overlaps(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h
}

#[inline]
fn shifted(rect: Rect, axis: Axis, by: i32) -> Rect {
    match axis {
        Axis::X => Rect { x: rect.x + by, ..rect },
        Axis::Y => Rect { y: rect.y + by, ..rect },
    }
}

#[inline]
fn take_pixels(remainder: &mut f32, amount: f32) -> i32 {
    *remainder += amount;
    let pixels = remainder.round_ties_even();
    *remainder -= pixels;
    pixels as i32
}

#[derive(Clone, Copy, Debug)]
struct Solid {
    rect: Rect,
    collidable: bool,
}

#[derive(Debug)]
struct Level {
    map: Map,
    solids: Vec<Solid>,
}

impl Level {
    #[inline]
    fn collides(&self, rect: Rect) -> bool {
        self.map.collides(rect)
            || self.solids.iter().any(|solid| solid.collidable && overlaps(solid.rect, rect))
    }
}

#[derive(Clone, Copy, Debug)]
struct Actor {
    rect: Rect,
    remainder: [f32; 2],
    velocity: [f32; 2],
    /// The frame in which a solid last carried it sideways.
    carried_in: Option<u64>,
}

impl Actor {
    fn new(rect: Rect, velocity: [f32; 2]) -> Self {
        Self { rect, remainder: [0.0; 2], velocity, carried_in: None }
    }

    /// Moves by its velocity, and tells whether it was blocked.
    #[inline]
    fn advance(&mut self, axis: Axis, level: &Level) -> bool {
        let pixels = take_pixels(&mut self.remainder[axis as usize], self.velocity[axis as usize]);
        self.move_exact(axis, pixels, level)
    }

    #[inline]
    fn move_exact(&mut self, axis: Axis, pixels: i32, level: &Level) -> bool {
        for _ in 0..pixels.abs() {
            let next = shifted(self.rect, axis, pixels.signum());
            if level.collides(next) {
                self.remainder[axis as usize] = 0.0;
                return true;
            }
            self.rect = next;
        }
        false
    }

    /// [`advance`](Self::advance) among hills: a sideways step goes a pixel up or down if it must.
    #[inline]
    fn advance_on_hills(&mut self, axis: Axis, map: &Map) -> bool {
        let pixels = take_pixels(&mut self.remainder[axis as usize], self.velocity[axis as usize]);
        let is_free = |rect, lower_by| !map.collides_with_hills(shifted(rect, Axis::Y, lower_by));
        for _ in 0..pixels.abs() {
            let next = shifted(self.rect, axis, pixels.signum());
            let is_walking = axis == Axis::X && !is_free(self.rect, 1);
            let lower_by = if is_free(next, 0) {
                i32::from(is_walking && is_free(next, 1) && !is_free(next, 2))
            } else if is_walking && is_free(self.rect, -1) && is_free(next, -1) {
                -1
            } else {
                self.remainder[axis as usize] = 0.0;
                return true;
            };
            self.rect = shifted(next, Axis::Y, lower_by);
        }
        false
    }
}

#[derive(Clone, Copy, Debug)]
struct Patrol {
    axis: Axis,
    speed: f32,
    remainder: f32,
    beat: Beat,
}

#[derive(Debug)]
pub(super) struct Textbook {
    variant: Variant,
    level: Level,
    /// The walkers, then the bullets.
    actors: Vec<Actor>,
    /// One for each walker.
    beats: Vec<Beat>,
    /// One for each solid.
    patrols: Vec<Patrol>,
    triggers: Vec<Rect>,
    /// For each trigger, the walkers in it.
    inside: Vec<Vec<usize>>,
    spare: Vec<usize>,
    saved: (Vec<Actor>, Vec<Solid>, Vec<Vec<usize>>),
    frame: u64,
    crossings: u64,
}

impl Textbook {
    pub(super) fn new(layout: &Layout) -> Self {
        let Layout { variant, map, walkers, bullets, movers, triggers } = layout;
        let walking = walkers.iter().map(|it| Actor::new(it.rect, [it.speed.to_f32(), 0.0]));
        let flying = bullets
            .iter()
            .map(|it| Actor::new(it.rect, [it.velocity.x.to_f32(), it.velocity.y.to_f32()]));
        let solids = movers.iter().map(|it| Solid { rect: it.rect, collidable: true });
        let patrols = movers.iter().map(|it| Patrol {
            axis: it.axis,
            speed: it.speed.to_f32(),
            remainder: 0.0,
            beat: it.beat,
        });
        Self {
            variant: *variant,
            level: Level { map: map.clone(), solids: solids.collect() },
            actors: walking.chain(flying).collect(),
            beats: walkers.iter().map(|walker| walker.beat).collect(),
            patrols: patrols.collect(),
            triggers: triggers.clone(),
            inside: vec![Vec::new(); triggers.len()],
            spare: Vec::new(),
            saved: Default::default(),
            frame: 0,
            crossings: 0,
        }
    }

    /// A game with no hills is compiled without them, as its author would have written it.
    fn move_actors<const HILLS: bool>(&mut self) {
        let (gravity, top_speed, level) = (GRAVITY.to_f32(), TOP_SPEED.to_f32(), &self.level);
        let (walkers, bullets) = self.actors.split_at_mut(self.beats.len());
        let collides =
            |rect| if HILLS { level.map.collides_with_hills(rect) } else { level.collides(rect) };
        let advance = |walker: &mut Actor, axis| {
            if HILLS {
                walker.advance_on_hills(axis, &level.map)
            } else {
                walker.advance(axis, level)
            }
        };
        for (walker, beat) in walkers.iter_mut().zip(&self.beats) {
            let jumps = beat.jumps(self.frame, collides(shifted(walker.rect, Axis::Y, 1)));
            walker.velocity[1] =
                if jumps { -top_speed } else { (walker.velocity[1] + gravity).min(top_speed) };
            if advance(walker, Axis::X) {
                walker.velocity[0] *= -1.0;
            }
            if advance(walker, Axis::Y) {
                walker.velocity[1] = 0.0;
            }
        }
        for bullet in bullets {
            if bullet.advance(Axis::X, level) {
                bullet.velocity[0] *= -1.0;
            }
            if bullet.advance(Axis::Y, level) {
                bullet.velocity[1] *= -1.0;
            }
        }
    }

    fn move_solid(&mut self, index: usize) {
        let patrol = &mut self.patrols[index];
        if patrol.beat.falls_on(self.frame) {
            patrol.speed = -patrol.speed;
        }
        let (axis, pixels) = (patrol.axis, take_pixels(&mut patrol.remainder, patrol.speed));
        let from = self.level.solids[index].rect;
        let to = shifted(from, axis, pixels);
        self.level.solids[index] = Solid { rect: to, collidable: false };
        for actor in &mut self.actors {
            let own = actor.rect;
            if overlaps(to, own) && !overlaps(from, own) {
                let dir = if pixels > 0 { axis.positive() } else { axis.negative() };
                actor.move_exact(axis, to.edge(dir) - own.edge(dir.opposite()), &self.level);
            } else if own.y + own.h == from.y
                && overlaps(from, shifted(own, Axis::Y, 1))
                && (axis == Axis::Y || actor.carried_in.replace(self.frame) != Some(self.frame))
            {
                actor.move_exact(axis, pixels, &self.level);
            }
        }
        self.level.solids[index].collidable = true;
    }

    fn check_triggers(&mut self) {
        let (walkers, now) = (&self.actors[..self.beats.len()], &mut self.spare);
        for (&trigger, before) in self.triggers.iter().zip(&mut self.inside) {
            now.clear();
            now.extend((0..walkers.len()).filter(|&at| overlaps(trigger, walkers[at].rect)));
            let stayed = now.iter().filter(|walker| before.contains(walker)).count();
            self.crossings += (now.len() + before.len() - 2 * stayed) as u64;
            std::mem::swap(now, before);
        }
    }
}

impl Game for Textbook {
    fn play_frame(&mut self) -> Result {
        match self.variant {
            Variant::Hills => self.move_actors::<true>(),
            _ => self.move_actors::<false>(),
        }
        (0..self.patrols.len()).for_each(|index| self.move_solid(index));
        self.check_triggers();
        self.frame += 1;
        Ok(())
    }

    fn save_and_restore(&mut self) -> Result {
        let (actors, solids, inside) = &mut self.saved;
        there_and_back(&mut self.actors, actors);
        there_and_back(&mut self.level.solids, solids);
        there_and_back(&mut self.inside, inside);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let actors = self.actors.iter().map(|actor| actor.rect);
        let rects = actors.chain(self.level.solids.iter().map(|solid| solid.rect));
        let positions: Vec<Point> = rects.map(Rect::position).collect();
        // With Summit's set-up, pixelstep's walkers block each other, and these do not.
        (self.variant != Variant::Summit)
            .then_some(Outcome { positions, crossings: self.crossings })
    }
}

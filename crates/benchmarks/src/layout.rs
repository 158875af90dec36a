//! The seeded scenes that every contestant builds, and the rules that their bodies follow.
//!
//! Every speed is a whole number of 256ths of a pixel, which `f32` and `Fx` both hold exactly.

use fastrand::Rng;
use pixelstep::{Axis, Fx, Pixels, Rect, Size, Vec2, fx};

use crate::map::Map;

pub(crate) const TILE: Pixels = 8;
pub(crate) const GRAVITY: Fx = fx!(0.25);
/// The speed of a jump, and the fastest fall.
pub(crate) const TOP_SPEED: Fx = fx!(4);
const BULLET_SPEED: f64 = 64.0;
/// The frames between a walker's jumps, and between a mover's turns.
const PERIOD: u64 = 64;

/// How much there is of everything.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) columns: i32,
    pub(crate) rows: i32,
    pub(crate) walkers: usize,
    pub(crate) bullets: usize,
    pub(crate) movers: usize,
    pub(crate) triggers: usize,
    pub(crate) variant: Variant,
}

/// How a game differs from the plainest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// As Summit sets a world up: walkers are pushers with hurtboxes, which triggers sense, and the
    /// room is one of twelve grids side by side. Only pixelstep has these; the textbook plays the
    /// plain room.
    Summit,
    /// Bullets are marked `bullet()`, so pixelstep records their paths.
    FlaggedBullets,
    /// The ground is hills, and walkers follow it.
    Hills,
}

impl Plan {
    pub(crate) const fn map(columns: i32, rows: i32) -> Self {
        Self {
            columns,
            rows,
            walkers: 0,
            bullets: 0,
            movers: 0,
            triggers: 0,
            variant: Variant::Plain,
        }
    }
}

/// Comes round once in [`PERIOD`] frames. Each body has its own, so all frames cost alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beat(u8);

impl Beat {
    fn random(rng: &mut Rng) -> Self {
        Self(rng.u8(..PERIOD as u8))
    }

    #[inline]
    pub(crate) fn falls_on(self, frame: u64) -> bool {
        frame % PERIOD == u64::from(self.0)
    }

    /// Whether a walker jumps. The compiler may not leave out the probe on the other frames.
    #[inline]
    pub(crate) fn jumps(self, frame: u64, on_ground: bool) -> bool {
        let on_ground = std::hint::black_box(on_ground);
        self.falls_on(frame) && on_ground
    }
}

/// Walks, turns at walls, falls, and jumps on its beat if it is on the ground.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walker {
    pub(crate) rect: Rect,
    pub(crate) speed: Fx,
    pub(crate) beat: Beat,
}

/// Flies straight and bounces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bullet {
    pub(crate) rect: Rect,
    pub(crate) velocity: Vec2,
}

/// A solid that goes to and fro, turning on its beat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub(crate) rect: Rect,
    pub(crate) axis: Axis,
    pub(crate) speed: Fx,
    pub(crate) beat: Beat,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) variant: Variant,
    pub(crate) map: Map,
    pub(crate) walkers: Vec<Walker>,
    pub(crate) bullets: Vec<Bullet>,
    pub(crate) movers: Vec<Mover>,
    pub(crate) triggers: Vec<Rect>,
}

impl Layout {
    pub(crate) fn new(plan: Plan, seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let make_map =
            if plan.variant == Variant::Hills { Map::of_hills } else { Map::of_platforms };
        let map = make_map(plan.columns, plan.rows, rng);
        Self {
            variant: plan.variant,
            walkers: (0..plan.walkers).map(|_| walker(&map, rng)).collect(),
            bullets: (0..plan.bullets).map(|_| bullet(&map, rng)).collect(),
            movers: (0..plan.movers).map(|n| mover(&map, Axis::ALL[n % 2], rng)).collect(),
            triggers: (0..plan.triggers).map(|_| trigger(&map, rng)).collect(),
            map,
        }
    }
}

fn walker(map: &Map, rng: &mut Rng) -> Walker {
    let rect = map.somewhere_free(Size::new(8, 11), rng);
    Walker { rect, speed: either_way(128..=1024, rng), beat: Beat::random(rng) }
}

fn bullet(map: &Map, rng: &mut Rng) -> Bullet {
    let (sin, cos) = (rng.f64() * std::f64::consts::TAU).sin_cos();
    let part = |share: f64| Fx::ratio((share * BULLET_SPEED * 256.0) as i32, 256);
    let velocity = Vec2::new(part(cos), part(sin));
    Bullet { rect: map.somewhere_free(Size::new(2, 2), rng), velocity }
}

fn mover(map: &Map, axis: Axis, rng: &mut Rng) -> Mover {
    let rect = map.anywhere(Size::new(rng.i32(24..=48), 8), rng);
    Mover { rect, axis, speed: either_way(128..=384, rng), beat: Beat::random(rng) }
}

fn trigger(map: &Map, rng: &mut Rng) -> Rect {
    map.anywhere(Size::new(rng.i32(8..=32), rng.i32(8..=32)), rng)
}

fn either_way(in_256ths: std::ops::RangeInclusive<i32>, rng: &mut Rng) -> Fx {
    let speed = Fx::ratio(rng.i32(in_256ths), 256);
    if rng.bool() { speed } else { -speed }
}

//! Seeded random scripts, in which bodies touch, stack and squeeze each other often.

use std::panic::{self, AssertUnwindSafe};

use actor_core::{Axis, Cell, Dir, Fx, Layers, Point, Rect, Riding, Rounding};
use collision_system::BodyKind::{self, Actor, Grid, Solid, Trigger};
use fastrand::Rng;

use super::{Amount, Name, Op, Options};
use crate::real::Real;

/// Which features a script uses, beyond boxes, one-ways, tiles, layers and bullets.
#[derive(Clone, Copy)]
pub(crate) struct Mix {
    pub(crate) crates: bool,
    pub(crate) attachments: bool,
    /// Options on moves, conveyors, custom riding, hurtboxes and snapping.
    pub(crate) options: bool,
    /// Calls whose ties prefer one side: nudges, and rounding half up.
    pub(crate) lopsided: bool,
    /// Pixel masks, slopes, and actors that follow the ground.
    pub(crate) slopes: bool,
    pub(crate) moving_grids: bool,
    pub(crate) gravity: bool,
    /// Wrap, and teleports.
    pub(crate) wrap: bool,
}

impl Mix {
    pub(crate) const PLAIN: Self = Self {
        crates: false,
        attachments: false,
        options: false,
        lopsided: false,
        slopes: false,
        moving_grids: false,
        gravity: false,
        wrap: false,
    };
    pub(crate) const BOXES: Self =
        Self { crates: true, attachments: true, options: true, lopsided: true, ..Self::PLAIN };
    pub(crate) const TERRAIN: Self =
        Self { slopes: true, moving_grids: true, gravity: true, wrap: true, ..Self::PLAIN };
    pub(crate) const ALL: Self =
        Self { slopes: true, moving_grids: true, gravity: true, wrap: true, ..Self::BOXES };
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Mostly on a lattice, so that bodies often touch.
pub(crate) fn random_point(rng: &mut Rng) -> Point {
    let mut coordinate = || rng.i32(-14..14) * 4 + pick(rng, &[0, 0, 0, 1]);
    Point::new(coordinate(), coordinate())
}

pub(crate) fn random_amount(rng: &mut Rng) -> Fx {
    let eighths = pick(rng, &[4, 4, 24, 24, 24, 100, 100, 800]);
    Fx::ratio(rng.i32(-eighths..=eighths), 8)
}

pub(crate) fn random_script(seed: u64, mix: Mix) -> Vec<Op> {
    let mut writer = Writer {
        rng: Rng::with_seed(seed),
        mix,
        real: Real::default(),
        script: Vec::new(),
        added: 0,
    };
    // If the world panics, the script ends with that call, and the property reports it.
    let _ = panic::catch_unwind(AssertUnwindSafe(|| writer.write()));
    writer.script
}

/// Plays the script as it writes it, to put bodies against one another.
pub(super) struct Writer {
    pub(super) rng: Rng,
    pub(super) mix: Mix,
    pub(super) real: Real,
    script: Vec<Op>,
    added: Name,
}

impl Writer {
    fn write(&mut self) {
        if self.mix.lopsided && self.one_in(8) {
            self.push(Op::Rounding(Rounding::HalfUp));
        }
        if self.mix.wrap {
            for &axis in self.pick(&[&[Axis::X][..], &[Axis::Y], &Axis::ALL]) {
                let (start, period) = (self.rng.i32(-90..9), self.pick(&[24, 40, 64, 101, 128]));
                self.push(Op::Wrap(axis, start, period));
            }
        }
        for _ in 0..self.pick(if self.mix.wrap { &[4, 8, 12, 20] } else { &[6, 12, 20, 45] }) {
            self.add();
        }
        for _ in 0..250 {
            match self.body() {
                Some((name, kind, rect)) if !self.one_in(50) => {
                    let op = self.op_on(name, kind, rect);
                    self.push(op);
                }
                _ => self.add(),
            }
        }
    }

    fn add(&mut self) {
        let spec = self.spec();
        self.added += 1;
        self.push(Op::Add(self.added, spec));
    }

    fn push(&mut self, op: Op) {
        self.script.push(op.clone());
        self.real.play(&op);
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        pick(&mut self.rng, choices)
    }

    pub(super) fn one_in(&mut self, times: u8) -> bool {
        self.rng.u8(..times) == 0
    }

    /// Any live body.
    pub(super) fn body(&mut self) -> Option<(Name, BodyKind, Rect)> {
        let body = self.rng.choice(Vec::from_iter(self.real.world.bodies()))?;
        Some((self.real.name(body.id()), body.id().kind(), body.rect()))
    }

    fn op_on(&mut self, name: Name, kind: BodyKind, rect: Rect) -> Op {
        let (mix, dir) = (self.mix, self.pick(&Dir::ALL));
        let cell = self.real.grid(name).map(|grid| grid.cell_size());
        let down = self.real.body(name).map_or(Dir::Down, |body| body.gravity());
        match (self.rng.u8(..100), kind) {
            (0, _) => Op::Remove(name),
            (1..8, _) => Op::Place(name, self.spot(rect.size())),
            (8..10, _) => Op::Enable(name, !self.one_in(4)),
            (10..12, _) => {
                let (layer, mask) = self.layers();
                Op::Filter(name, layer, mask)
            }
            (12..24, _) => Op::EndFrame,
            (24..26, Actor) => Op::Drop(name, self.one_in(3)),
            (26..29, Actor) => {
                Op::Detect(name, Point::new(self.rng.i32(-9..=9), self.rng.i32(-9..=9)))
            }
            (29..31, Actor) => Op::Probe(name, dir, self.rng.i32(0..40)),
            (31, Actor) => Op::Ground(name),
            (32..34, Actor) if mix.options => Op::Snap(name, dir, self.rng.i32(0..9)),
            (34..37, Actor) if mix.options => {
                let (side, solid_side) = (Riding::Side(dir), Riding::SolidSide(dir));
                Op::Ride(name, self.pick(&[Riding::FLOOR, side, side, solid_side, Riding::Nothing]))
            }
            (37..40, Actor) if mix.lopsided => Op::Nudge(name, self.rng.i32(0..6)),
            (40..52, Actor) => {
                let fall = Amount::Exact(12 * down.sign());
                Op::Move(name, down.axis(), fall, Options::default())
            }
            (52..54, Actor) if mix.gravity => Op::Gravity(name, dir),
            (54, Actor) if mix.slopes => Op::Follow(name, self.limit(), self.limit()),
            (55..59, Actor) if mix.slopes => {
                Op::Surface(name, self.pick(&[down, down, dir]), self.rng.u8(..6))
            }
            (59, _) if mix.wrap => Op::Teleport(name, random_point(&mut self.rng)),
            (35..38, Solid) if mix.slopes && cell.is_none() => {
                let (x, y) = (rect.x + self.rng.i32(-4..rect.w), rect.y + self.rng.i32(-4..rect.h));
                Op::Fill(
                    name,
                    Rect::new(x, y, self.rng.i32(1..9), self.rng.i32(1..9)),
                    self.one_in(4),
                )
            }
            (24..26, Solid) if cell.is_none() => Op::Face(name, self.face()),
            (26..34, Solid | Trigger) if mix.attachments => {
                Op::Attach(name, self.body().map_or(name, |(parent, ..)| parent))
            }
            (34, Solid | Trigger) if mix.attachments => Op::Detach(name),
            (35..42, Solid) | (_, Grid) if cell.is_some() => {
                let fill = self.fill(cell.unwrap()).filter(|_| self.one_in(2));
                Op::SetTile(name, Cell::new(self.rng.u32(..6), self.rng.u32(..4)), fill)
            }
            _ => self.random_move(name, kind),
        }
    }

    fn random_move(&mut self, name: Name, kind: BodyKind) -> Op {
        let (axis, amount) =
            (self.pick(&[Axis::X, Axis::X, Axis::Y]), random_amount(&mut self.rng));
        let amount = match self.rng.u8(..8) {
            0 if self.mix.options && kind == Solid => Amount::Convey(amount),
            1 | 2 => Amount::Exact(amount.round()),
            _ => Amount::Fraction(amount),
        };
        let mut options = Options::default();
        if self.mix.options && kind != Trigger {
            options.mask = self.one_in(12).then(|| Layers(self.rng.u32(..4)));
            options.ignoring = self.body().filter(|_| self.one_in(4)).map(|(other, ..)| other);
            options.stopping = kind == Solid && self.one_in(5);
            options.everyone_rides = (kind == Solid && self.one_in(6)).then(|| !self.one_in(4));
        }
        Op::Move(name, axis, amount, options)
    }
}

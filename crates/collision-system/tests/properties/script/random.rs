//! Seeded random scripts, in which bodies touch, stack and squeeze each other often.

use std::panic::{self, AssertUnwindSafe};

use actor_core::{Axis, Cell, Dir, Fx, Layers, Point, Rect, Riding, Rounding, Size, Tag};
use collision_system::BodyKind::{self, Actor, Grid, Solid, Trigger};
use fastrand::Rng;

use super::{Amount, Fill, Name, Op, Options, Spec, Tiles};
use crate::real::Real;

/// Which features a script uses, beyond boxes, one-ways, tiles, layers and bullets.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mix {
    pub(crate) crates: bool,
    pub(crate) attachments: bool,
    /// Options on moves, conveyors, custom riding, hurtboxes and snapping.
    pub(crate) options: bool,
    /// Calls whose ties prefer one side: nudges, and rounding half up.
    pub(crate) lopsided: bool,
}

impl Mix {
    pub(crate) const BOXES: Self =
        Self { crates: true, attachments: true, options: true, lopsided: true };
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
struct Writer {
    rng: Rng,
    mix: Mix,
    real: Real,
    script: Vec<Op>,
    added: Name,
}

impl Writer {
    fn write(&mut self) {
        if self.mix.lopsided && self.one_in(8) {
            self.push(Op::Rounding(Rounding::HalfUp));
        }
        for _ in 0..self.pick(&[6, 12, 20, 45]) {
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

    fn push(&mut self, op: Op) {
        self.script.push(op.clone());
        self.real.play(&op);
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        pick(&mut self.rng, choices)
    }

    fn one_in(&mut self, times: u8) -> bool {
        self.rng.u8(..times) == 0
    }

    /// Any live body.
    fn body(&mut self) -> Option<(Name, BodyKind, Rect)> {
        let body = self.rng.choice(Vec::from_iter(self.real.world.bodies()))?;
        Some((self.real.name(body.id()), body.id().kind(), body.rect()))
    }

    /// A place for a body of that size, most often on or beside another.
    fn spot(&mut self, size: Size) -> Point {
        let Some((_, _, other)) = self.body().filter(|_| !self.one_in(4)) else {
            return random_point(&mut self.rng);
        };
        let x = self.rng.i32(other.x - size.w + 1..other.right());
        let y = self.rng.i32(other.y - size.h + 1..other.bottom());
        let (y, gap) = (self.pick(&[y, other.bottom() - size.h]), self.pick(&[0, 0, 0, 1, 3]));
        match self.rng.u8(..8) {
            0..3 => Point::new(x, other.y - size.h),
            3 => Point::new(x, other.bottom() + gap),
            4 | 5 => Point::new(other.x - size.w - gap, y),
            _ => Point::new(other.right() + gap, y),
        }
    }

    fn add(&mut self) {
        let kind = self
            .pick(&[Actor, Actor, Actor, Actor, Actor, Actor, Solid, Solid, Solid, Trigger, Grid]);
        let tiles = (kind == Grid).then(|| self.tiles());
        let size = match (&tiles, kind) {
            (Some(tiles), _) => tiles.size(),
            (_, Actor) => Size::new(self.pick(&[1, 4, 8, 8, 12]), self.pick(&[1, 4, 8, 8, 12])),
            _ => Size::new(self.pick(&[1, 8, 24, 40, 90]), self.pick(&[1, 4, 8, 20])),
        };
        let at = self.spot(size);
        let mut spec = Spec { tiles, ..Spec::new(kind, Rect::new(at.x, at.y, size.w, size.h)) };
        self.set_switches(&mut spec);
        self.added += 1;
        self.push(Op::Add(self.added, spec));
    }

    fn set_switches(&mut self, spec: &mut Spec) {
        let (kind, body) = (spec.kind, &mut spec.body);
        (body.collider_mut().layer, body.collider_mut().mask) = self.layers();
        body.collider_mut().tag = Tag(self.rng.u64(..100));
        body.set_bullet(matches!(kind, Actor | Trigger) && self.one_in(3));
        body.set_one_way_face((kind == Solid).then(|| self.face()).flatten());
        body.set_senses_hurtboxes(self.mix.options && kind == Trigger && self.one_in(2));
        if self.mix.crates && kind == Actor {
            body.set_blocking(!self.one_in(6));
            body.set_pusher(!self.one_in(3));
            body.set_pushable(!self.one_in(4));
        }
        if self.mix.options && kind == Actor && self.one_in(3) {
            let (x, y) = (self.rng.i32(-8..8), self.rng.i32(-8..8));
            spec.hurtbox = Some(Rect::new(x, y, self.rng.i32(1..12), self.rng.i32(1..12)));
        }
    }

    fn layers(&mut self) -> (Layers, Layers) {
        if self.one_in(8) {
            (Layers(self.rng.u32(..16)), Layers(self.rng.u32(..16)))
        } else {
            (Layers::DEFAULT, Layers::ALL)
        }
    }

    fn face(&mut self) -> Option<Dir> {
        let face = self.pick(&[Dir::Up, Dir::Up, Dir::Down, Dir::Left, Dir::Right]);
        self.one_in(3).then_some(face)
    }

    fn tiles(&mut self) -> Tiles {
        let cell = Size::new(self.pick(&[1, 5, 8]), self.pick(&[1, 7, 8]));
        let (columns, rows) = (self.pick(&[1, 6, 6, 70]), self.pick(&[1, 4, 9]));
        let rows = (0..rows).map(|_| (0..columns).map(|_| self.fill()).collect()).collect();
        Tiles { cell, rows }
    }

    fn fill(&mut self) -> Option<Fill> {
        self.one_in(5).then(|| Fill { picture: None, face: self.face() })
    }

    fn op_on(&mut self, name: Name, kind: BodyKind, rect: Rect) -> Op {
        let (mix, dir) = (self.mix, self.pick(&Dir::ALL));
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
            (40..48, Actor) => Op::Move(name, Axis::Y, Amount::Exact(12), Options::default()),
            (24..26, Solid) => Op::Face(name, self.face()),
            (26..34, Solid | Trigger) if mix.attachments => {
                Op::Attach(name, self.body().map_or(name, |(parent, ..)| parent))
            }
            (34, Solid | Trigger) if mix.attachments => Op::Detach(name),
            (_, Grid) => {
                Op::SetTile(name, Cell::new(self.rng.u32(..6), self.rng.u32(..4)), self.fill())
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

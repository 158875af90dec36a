//! The movement rules, read literally: one pixel at a time, over a flat list of bodies.
//!
//! The model shares no movement code with the world, and makes no attempt to be quick. The world
//! must agree with it after every call. `docs/movement.md` and `docs/terrain.md` state the rules.

mod actor;
mod blocking;
mod contacts;
mod family;
mod follow;
mod form;
mod lift;
mod motion;
mod queries;
mod riding;
mod solid;
mod surface;

use std::collections::BTreeMap;
use std::ops::Range;

use actor_core::{Axis, Body, Dir, Pixels, Point, Rect, Rounding};
use collision_system::BodyKind;

use crate::script::{Amount, Answer, Name, Op, Options, Spec, State};

#[derive(Clone, Default)]
pub(crate) struct Model {
    things: BTreeMap<Name, Thing>,
    rounding: Rounding,
    /// By axis, where positions lie if the world wraps.
    wrap: [Option<Range<Pixels>>; 2],
    /// Each trigger with each body that it touched when the last frame ended.
    overlaps: Vec<(Name, Name)>,
}

#[derive(Clone)]
struct Thing {
    spec: Spec,
    parent: Option<Name>,
    /// Its own switch, which a disabled parent overrides.
    is_switched_on: bool,
    travel: Point,
    /// Every place that a bullet has stepped to in this frame.
    path: Vec<Rect>,
    /// By axis, the one body that may carry it along a face in this frame.
    carriers: [Option<Name>; 2],
    lift: lift::Lift,
}

impl Model {
    pub(crate) fn play(&mut self, op: &Op) -> Answer {
        let mut answer = Answer::default();
        match op.subject() {
            Some(name) if !self.things.contains_key(&name) => {}
            Some(name) => self.play_on(name, op, &mut answer),
            None => self.play_on_world(op, &mut answer),
        }
        self.bring_into_period();
        answer
    }

    fn play_on_world(&mut self, op: &Op, answer: &mut Answer) {
        match *op {
            Op::Rounding(rounding) => self.rounding = rounding,
            Op::Wrap(axis, start, period) => self.wrap[axis as usize] = Some(start..start + period),
            Op::Add(name, ref spec) => self.add(name, spec.clone()),
            Op::EndFrame => {
                answer.reports = self.report_contacts();
                self.age_lifts();
                for thing in self.things.values_mut() {
                    (thing.travel, thing.carriers) = (Point::ZERO, [None; 2]);
                    thing.path.clear();
                }
            }
            _ => unreachable!("{op:?} has a subject"),
        }
    }

    fn play_on(&mut self, name: Name, op: &Op, answer: &mut Answer) {
        use BodyKind::{Actor, Solid, Trigger};
        match (self.kind(name), op) {
            (Solid, &Op::Move(_, axis, amount, options)) => {
                (answer.hit, answer.squishes) = self.move_solid(name, axis, amount, options);
            }
            (_, Op::Move(_, _, Amount::Convey(_), _)) => {}
            (Actor, &Op::Move(_, axis, amount, options)) => {
                answer.hit = self.move_actor(name, axis, amount, options);
            }
            (Trigger, &Op::Move(_, axis, amount, _)) => {
                if let Some((dir, distance)) = self.take_steps(name, axis, amount) {
                    (0..distance).for_each(|_| self.advance(name, dir));
                }
            }
            (Actor, &Op::Snap(_, dir, limit)) => answer.hit = self.snap(name, dir, limit),
            (Actor, &Op::Nudge(_, limit)) => answer.offset = self.nudge(name, limit),
            (Actor, &Op::Drop(_, dropping)) => self.body_mut(name).set_dropping(dropping),
            (Actor, &Op::Ride(_, riding)) => self.body_mut(name).set_riding(riding),
            (Actor, &Op::Detect(_, offset)) => answer.touch = self.detect(name, offset),
            (Actor, &Op::Probe(_, dir, distance)) => {
                answer.hit = self.probe(name, dir, distance, Options::default());
            }
            (Actor, Op::Ground(_)) => {
                let down = self.body(name).gravity();
                answer.on_ground = self.probe(name, down, 1, Options::default()).is_some();
            }
            (Actor, &Op::Surface(_, side, reach)) => {
                answer.offset = self.surface(name, side, reach)
            }
            (Actor, &Op::Gravity(_, down)) => self.body_mut(name).set_gravity(down),
            (Actor, &Op::Follow(_, climb, stick)) => self.set_limits(name, climb, stick),
            (Solid, Op::Face(..) | Op::Fill(..)) if self.spec(name).tiles.is_some() => {}
            (Solid, &Op::Face(_, face)) => self.body_mut(name).set_one_way_face(face),
            (Solid, &Op::Fill(_, area, is_filled)) => self.fill(name, area, is_filled),
            (_, &Op::Teleport(_, offset)) => self.teleport(name, offset),
            (Solid | Trigger, &Op::Attach(_, parent)) => self.attach(name, parent),
            (_, Op::Detach(_)) => self.detach(name),
            (_, &Op::Place(_, position)) => self.place(name, position),
            (_, Op::Remove(_)) => self.remove(name),
            (_, &Op::Enable(_, is_on)) => self.switch(name, is_on),
            (_, &Op::Filter(_, layer, mask)) => {
                let collider = self.body_mut(name).collider_mut();
                (collider.layer, collider.mask) = (layer, mask);
            }
            (_, Op::SetTile(_, cell, fill)) => {
                if let Some(tiles) = &mut self.thing_mut(name).spec.tiles
                    && let Some(row) = tiles.rows.get_mut(cell.row as usize)
                    && let Some(tile) = row.get_mut(cell.column as usize)
                {
                    tile.clone_from(fill);
                }
            }
            _ => {}
        }
    }

    /// Every body, oldest first.
    pub(crate) fn states(&self) -> Vec<State> {
        let state = |(&name, thing): (&Name, &Thing)| State {
            name,
            body: thing.spec.body,
            parent: thing.parent,
            travel: thing.travel,
            lift_speed: self.lift_speed(name),
        };
        self.things.iter().map(state).collect()
    }

    fn add(&mut self, name: Name, spec: Spec) {
        let thing = Thing {
            is_switched_on: spec.body.is_enabled(),
            spec,
            parent: None,
            travel: Point::ZERO,
            path: Vec::new(),
            carriers: [None; 2],
            lift: lift::Lift::default(),
        };
        self.things.insert(name, thing);
    }

    /// Takes the whole pixels out of a move. A move of less than a pixel still has a direction.
    fn take_steps(&mut self, name: Name, axis: Axis, amount: Amount) -> Option<(Dir, Pixels)> {
        let rounding = self.rounding;
        let (pixels, sign) = match amount {
            Amount::Exact(pixels) => (pixels, 0),
            Amount::Fraction(amount) => {
                (self.body_mut(name).take_pixels(axis, amount, rounding), amount.signum())
            }
            Amount::Convey(amount) => {
                let belt = &mut self.thing_mut(name).lift.belt[axis];
                let (pixels, rest) = rounding.split(*belt + amount);
                *belt = rest;
                (pixels, amount.signum())
            }
        };
        Some((axis.dir(pixels).or(axis.dir(sign))?, pixels.abs()))
    }

    /// Takes a body one pixel on, whatever is there.
    fn advance(&mut self, name: Name, dir: Dir) {
        let thing = self.thing_mut(name);
        let rect = thing.spec.body.rect().translated(dir.offset(1));
        thing.spec.body.collider_mut().rect = rect;
        thing.travel += dir.offset(1);
        if thing.spec.body.is_bullet() {
            thing.path.push(rect);
        }
    }

    /// Undoes the body's last `advance`.
    fn retreat(&mut self, name: Name, dir: Dir) {
        let thing = self.thing_mut(name);
        thing.spec.body.collider_mut().rect = thing.spec.body.rect().translated(dir.offset(-1));
        thing.travel += dir.offset(-1);
        thing.path.pop();
    }

    /// Positions may leave the period during a call, but not between calls.
    fn bring_into_period(&mut self) {
        for name in Vec::from_iter(self.things.keys().copied()) {
            self.body_mut(name).collider_mut().rect =
                self.rect(name).translated(self.way_into_period(name));
        }
    }

    fn way_into_period(&self, name: Name) -> Point {
        let way = |axis: Axis| {
            let Some(period) = &self.wrap[axis as usize] else { return 0 };
            let at = self.body(name).position().along(axis);
            period.start + (at - period.start).rem_euclid(period.len() as Pixels) - at
        };
        Point::new(way(Axis::X), way(Axis::Y))
    }

    /// The bodies of one kind, oldest first.
    fn all(&self, kind: BodyKind) -> Vec<Name> {
        let things = self.things.iter().filter(|(_, thing)| thing.spec.kind == kind);
        things.map(|(&name, _)| name).collect()
    }

    fn thing_mut(&mut self, name: Name) -> &mut Thing {
        self.things.get_mut(&name).unwrap()
    }

    fn spec(&self, name: Name) -> &Spec {
        &self.things[&name].spec
    }

    fn kind(&self, name: Name) -> BodyKind {
        self.spec(name).kind
    }

    fn body(&self, name: Name) -> &Body {
        &self.spec(name).body
    }

    fn body_mut(&mut self, name: Name) -> &mut Body {
        &mut self.thing_mut(name).spec.body
    }

    fn rect(&self, name: Name) -> Rect {
        self.body(name).rect()
    }
}

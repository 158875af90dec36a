//! One move, a pixel at a time: actors step, push what they may, and carry what stands on them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use actor_core::{Dir, Fx, Obstacle, Pixels, Point, Rect};
use collision_system::BodyKind;

use super::Model;
use super::riding::Ride;
use crate::script::{Name, Options};

/// Which blocking actors give way to a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pushes {
    Nothing,
    Pushable,
    Everything,
}

/// Something that has happened in this pixel, and that a failed try must take back.
#[derive(Clone, Copy)]
pub(super) enum Done {
    /// An actor went one pixel.
    Went(Name, Dir),
    /// An actor has taken its step of this pixel.
    Stepped { actor: Name, rise: Pixels, was_on_ground: bool },
}

/// A move that is under way.
pub(super) struct Motion<'a> {
    pub(super) model: &'a mut Model,
    pub(super) dir: Dir,
    /// The body that was asked to move. Its options apply to it alone.
    driver: (Name, Options),
    /// The solids that step at the same instant as the actors, and so do not block their steps.
    pub(super) moving_solids: Vec<Name>,
    /// Whether it must move nothing but the driver.
    pub(super) is_alone: bool,
    /// Who stood on which blocking actor when the move began.
    pub(super) stacks: Vec<Ride>,
    /// Every actor that a push has tried to move.
    pub(super) met: BTreeSet<Name>,
    /// An entry for each step that an actor has taken.
    steps: Vec<Name>,
    pub(super) done: Vec<Done>,
    /// The actors that are waiting for those ahead of them to give way.
    waiting: Vec<Name>,
    /// The actors whose step of this pixel was blocked.
    blocked: Vec<Name>,
}

impl<'a> Motion<'a> {
    pub(super) fn new(model: &'a mut Model, driver: Name, options: Options, dir: Dir) -> Self {
        let mut stacks = Vec::new();
        let moves_others = model.kind(driver) == BodyKind::Solid || model.is_blocking_actor(driver);
        for support in model.all(BodyKind::Actor) {
            if moves_others && model.is_blocking_actor(support) {
                let options = if support == driver { options } else { Options::default() };
                stacks.extend(model.rides_on_actor(support, dir.axis(), options));
            }
        }
        stacks.retain(|ride| ride.rider != driver);
        Self {
            model,
            dir,
            driver: (driver, options),
            moving_solids: Vec::new(),
            is_alone: false,
            stacks,
            met: BTreeSet::new(),
            steps: Vec::new(),
            done: Vec::new(),
            waiting: Vec::new(),
            blocked: Vec::new(),
        }
    }

    pub(super) fn options(&self, actor: Name) -> Options {
        if actor == self.driver.0 { self.driver.1 } else { Options::default() }
    }

    /// Takes an actor's one step of this pixel, or moves nothing and gives what is in the way.
    pub(super) fn step(&mut self, actor: Name, pushes: Pushes) -> Result<(), Obstacle<Name>> {
        let was_on_ground = self.follows(actor) && self.height_above_ground(actor, 0).is_some();
        let mut level_obstacle = None;
        for rise in self.rises(actor) {
            let before = self.done.len();
            if self.rise(actor, rise) {
                let Err(obstacle) = self.go_level(actor, pushes) else {
                    self.done.push(Done::Stepped { actor, rise, was_on_ground });
                    return Ok(());
                };
                level_obstacle = if rise == 0 { Some(obstacle) } else { level_obstacle };
            }
            self.undo(before);
        }
        self.blocked.push(actor);
        Err(level_obstacle.unwrap())
    }

    /// Pushes what gives way, lowest first, and then goes one pixel if nothing is left in the way.
    fn go_level(&mut self, actor: Name, pushes: Pushes) -> Result<(), Obstacle<Name>> {
        let mut ahead = self.obstacles(actor, self.dir);
        ahead.retain(|other| self.gives_way(other.id, pushes));
        let down = self.model.body(actor).gravity();
        ahead.sort_by_key(|other| Reverse(edge_towards(self.model.rect(other.id), down)));
        self.waiting.push(actor);
        for other in ahead {
            if !self.waiting.contains(&other.id)
                && !self.has_stepped(other.id)
                && self.obstacles(actor, self.dir).contains(&other)
            {
                self.met.insert(other.id);
                let _ = self.step(other.id, pushes);
            }
        }
        self.waiting.pop();
        let mut obstacles = self.obstacles(actor, self.dir).into_iter();
        if let Some(oldest) = obstacles.find(|other| !self.moving_solids.contains(&other.id)) {
            return Err(oldest);
        }
        self.go(actor, self.dir);
        Ok(())
    }

    fn gives_way(&self, other: Name, pushes: Pushes) -> bool {
        self.model.kind(other) == BodyKind::Actor
            && match pushes {
                Pushes::Nothing => false,
                Pushes::Pushable => self.model.body(other).is_pushable(),
                Pushes::Everything => true,
            }
    }

    /// What is in an actor's way. Two actors that overlapped when this pixel began do not stop
    /// each other, whichever of them goes first.
    pub(super) fn obstacles(&self, actor: Name, dir: Dir) -> Vec<Obstacle<Name>> {
        let rect = self.model.rect(actor);
        let mut obstacles = self.model.obstacles(actor, rect, dir, self.options(actor));
        obstacles.retain(|&Obstacle { id: other, .. }| {
            let overlapped = self.model.copies(self.rect_before(other), self.rect_before(actor));
            let entered = self.model.copies(self.model.rect(other), rect.translated(dir.offset(1)));
            self.model.kind(other) != BodyKind::Actor
                || entered.iter().any(|copy| !overlapped.contains(copy))
        });
        obstacles
    }

    /// Where a body was when this pixel began.
    fn rect_before(&self, name: Name) -> Rect {
        let way_back = self.done.iter().map(|&done| match done {
            Done::Went(actor, dir) if actor == name => dir.offset(-1),
            _ => Point::ZERO,
        });
        way_back.fold(self.model.rect(name), Rect::translated)
    }

    pub(super) fn go(&mut self, actor: Name, dir: Dir) {
        self.model.advance(actor, dir);
        self.done.push(Done::Went(actor, dir));
    }

    /// Takes back all but the first `kept` things that were done in this pixel.
    pub(super) fn undo(&mut self, kept: usize) {
        for done in self.done.drain(kept..).rev() {
            if let Done::Went(actor, dir) = done {
                self.model.retreat(actor, dir);
            }
        }
    }

    /// The rise with which an actor has taken its step of this pixel.
    pub(super) fn rise_of(&self, name: Name) -> Option<Pixels> {
        self.done.iter().find_map(|&done| match done {
            Done::Stepped { actor, rise, .. } if actor == name => Some(rise),
            _ => None,
        })
    }

    pub(super) fn has_stepped(&self, actor: Name) -> bool {
        self.rise_of(actor).is_some()
    }

    /// Carries `riders`, and all that stand on an actor that has stepped, front first. One that is
    /// blocked tries again when another has gone.
    pub(super) fn carry(&mut self, riders: &[Name]) {
        loop {
            let stacks = self.stacks.iter().filter(|&&ride| self.is_carrying(ride));
            let stacks = stacks.filter(|ride| self.has_stepped(ride.support));
            let mut due = Vec::from_iter(stacks.map(|ride| ride.rider).chain(riders.to_vec()));
            due.retain(|&rider| !self.has_stepped(rider));
            due.sort_by_key(|&rider| edge_towards(self.model.rect(rider), self.dir.opposite()));
            if !due.into_iter().any(|rider| self.step(rider, Pushes::Nothing).is_ok()) {
                return;
            }
        }
    }

    /// A blocking actor carries its riders sideways and down.
    fn is_carrying(&self, ride: Ride) -> bool {
        self.dir != self.model.body(ride.support).gravity().opposite()
    }

    /// Ends a pixel: followers sink, and each actor that was blocked loses its remainder.
    pub(super) fn end_pixel(&mut self) {
        self.sink_all();
        for actor in std::mem::take(&mut self.blocked) {
            if !self.has_stepped(actor) {
                self.model.body_mut(actor).set_remainder(self.dir.axis(), Fx::ZERO);
            }
        }
        for done in self.done.drain(..) {
            if let Done::Stepped { actor, .. } = done {
                self.steps.push(actor);
            }
        }
    }

    /// Ends the move, and gives each actor that rode a stack. The stacks are those that stand on
    /// `riders` or on an actor that has stepped.
    ///
    /// An actor that stood on several others takes as its carrier the one that went furthest, and
    /// of those the one in front.
    pub(super) fn finish(&mut self, riders: &[Name], distance: Pixels) -> Vec<Name> {
        let mut moving = BTreeSet::from_iter(riders.iter().chain(&self.steps).copied());
        let mut rides: Vec<Ride> = Vec::new();
        while let Some(&ride) = self.stacks.iter().find(|&&ride| {
            moving.contains(&ride.support)
                && !rides.contains(&ride)
                && (self.is_carrying(ride) || distance == 0)
        }) {
            moving.insert(ride.rider);
            rides.push(ride);
        }
        rides.sort_by_key(|&Ride { support, .. }| {
            let steps = self.steps.iter().filter(|&&actor| actor == support).count();
            let rear = -edge_towards(self.model.rect(support), self.dir.opposite());
            Reverse((steps, rear, support))
        });
        rides.iter().for_each(|&ride| self.model.become_carrier(ride, self.dir.axis()));
        rides.iter().map(|ride| ride.rider).collect()
    }
}

/// How far towards `side` a rectangle reaches: more is further.
pub(super) fn edge_towards(rect: Rect, side: Dir) -> Pixels {
    rect.edge(side) * side.sign()
}

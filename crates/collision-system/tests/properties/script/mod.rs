//! Scripts: lists of calls that both the real world and the literal model can play.

mod answer;
mod print;
mod random;
mod random_bodies;
mod shrink;
mod spec;

use actor_core::{Axis, Cell, Dir, Fx, Layers, Pixels, Point, Rect, Riding, Rounding};

pub(crate) use answer::{Answer, Report, Squished, State, Touch};
pub(crate) use random::{Mix, pick, random_amount, random_point, random_script};
pub(crate) use shrink::{check_scripts, same};
pub(crate) use spec::{Fill, Picture, Spec, Tiles, picture, slope};

/// Names a body. An older body has a smaller name.
pub(crate) type Name = usize;

/// One call. A call that does not suit its body, or whose body is gone, does nothing.
#[derive(Clone, Debug)]
pub(crate) enum Op {
    Rounding(Rounding),
    /// The axis, the start and the period.
    Wrap(Axis, Pixels, Pixels),
    Add(Name, Spec),
    Move(Name, Axis, Amount, Options),
    Snap(Name, Dir, Pixels),
    Nudge(Name, Pixels),
    Place(Name, Point),
    Teleport(Name, Point),
    Remove(Name),
    Enable(Name, bool),
    Filter(Name, Layers, Layers),
    Drop(Name, bool),
    Ride(Name, Riding),
    Gravity(Name, Dir),
    /// The climb and the stick.
    Follow(Name, u8, u8),
    Fill(Name, Rect, bool),
    Face(Name, Option<Dir>),
    SetTile(Name, Cell, Option<Fill>),
    Attach(Name, Name),
    Detach(Name),
    Detect(Name, Point),
    Probe(Name, Dir, Pixels),
    Ground(Name),
    Surface(Name, Dir, u8),
    EndFrame,
}

/// How far a move goes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Amount {
    Fraction(Fx),
    Exact(Pixels),
    /// A solid carries its riders this far, and stays put.
    Convey(Fx),
}

/// What a view can change about one move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub(crate) mask: Option<Layers>,
    pub(crate) ignoring: Option<Name>,
    /// For a solid: it stops at other solids and tiles.
    pub(crate) stopping: bool,
    /// For a solid: a ride rule that gives this answer for every actor.
    pub(crate) everyone_rides: Option<bool>,
}

impl Op {
    /// The body that the call is made on, if that must exist already.
    pub(crate) fn subject(&self) -> Option<Name> {
        match *self {
            Self::Rounding(_) | Self::Wrap(..) | Self::Add(..) | Self::EndFrame => None,
            Self::Move(name, ..)
            | Self::Snap(name, ..)
            | Self::Nudge(name, _)
            | Self::Place(name, _)
            | Self::Remove(name)
            | Self::Enable(name, _)
            | Self::Filter(name, ..)
            | Self::Drop(name, _)
            | Self::Ride(name, _)
            | Self::Face(name, _)
            | Self::SetTile(name, ..)
            | Self::Attach(name, _)
            | Self::Detach(name)
            | Self::Detect(name, _)
            | Self::Probe(name, ..)
            | Self::Teleport(name, _)
            | Self::Gravity(name, _)
            | Self::Follow(name, ..)
            | Self::Fill(name, ..)
            | Self::Surface(name, ..)
            | Self::Ground(name) => Some(name),
        }
    }
}

//! The commands that move a body, and print where it ends.

use std::fmt::Write;

use pixelstep::prelude::*;
use pixelstep::{BodyKind, Squishes};

use crate::Failure;
use crate::state::State;
use crate::words::{Words, choose, parse};

/// How far a move goes.
#[derive(Clone, Copy)]
enum Amount {
    Fraction(Fx),
    Exact(Pixels),
    Convey(Fx),
}

/// What one move does differently from the body's own settings.
#[derive(Default)]
struct Options {
    mask: Option<Layers>,
    ignoring: Option<BodyId>,
    stopping: bool,
    everyone_rides: Option<bool>,
}

/// Gives an actor's or a solid's view the options that both take.
macro_rules! with_options {
    ($view:expr, $options:expr) => {{
        let view = $options.mask.into_iter().fold($view, |view, mask| view.with_mask(mask));
        $options.ignoring.into_iter().fold(view, |view, other| view.ignoring(other))
    }};
}

/// Moves a view of any kind. `$convey` is what to do for `convey`.
macro_rules! go {
    ($view:expr, $axis:expr, $amount:expr, $speed:pat => $convey:expr) => {
        match $amount {
            Amount::Fraction(amount) => $view.move_along($axis, amount),
            Amount::Exact(pixels) => $view.move_exact($axis, pixels),
            Amount::Convey($speed) => $convey,
        }
    };
}

impl State {
    pub(crate) fn move_body(
        &mut self,
        command: &str,
        words: &mut Words,
        out: &mut String,
    ) -> Result<(), Failure> {
        let (id, axis) = (self.body(words.word("name")?)?, words.axis()?);
        let amount = match command {
            "step" => Amount::Exact(words.value("whole number of pixels")?),
            "convey" => Amount::Convey(words.value("amount")?),
            _ => Amount::Fraction(words.value("amount")?),
        };
        let options = self.move_options(id.kind(), words)?;
        let (hit, squishes) = self.go(id, axis, amount, &options)?;
        self.print_outcome(id, hit.is_some(), out)?;
        for squish in squishes.iter() {
            let (actor, pusher) = (self.name(squish.actor), self.name(squish.pusher));
            writeln!(out, "squish {actor} {pusher} {}", self.blocker_name(squish.blocker))?;
        }
        Ok(())
    }

    fn move_options(&self, kind: BodyKind, words: &mut Words) -> Result<Options, Failure> {
        use BodyKind::{Actor, Solid};
        let mut options = Options::default();
        for option in &mut words.0 {
            match (kind, option.split_once('=').unwrap_or((option, ""))) {
                (Actor | Solid, ("mask", bits)) => {
                    options.mask = Some(Layers(parse(bits, "mask")?))
                }
                (Actor | Solid, ("ignoring", name)) => options.ignoring = Some(self.body(name)?),
                (Solid, ("stopping", "")) => options.stopping = true,
                (Solid, ("riders", who)) => {
                    options.everyone_rides = Some(choose(who, &[("all", true), ("none", false)])?);
                }
                _ => return Err(format!("this {kind}'s move has no option {option:?}").into()),
            }
        }
        Ok(options)
    }

    fn go(
        &mut self,
        id: BodyId,
        axis: Axis,
        amount: Amount,
        options: &Options,
    ) -> Result<(Option<Hit>, Squishes), Failure> {
        if let Some(id) = id.as_solid() {
            let rule = |_: ActorRef<'_>, _: SolidRef<'_>| options.everyone_rides == Some(true);
            let mut solid = with_options!(self.world.solid_mut(id)?, options);
            if options.stopping {
                solid = solid.stopping();
            }
            if options.everyone_rides.is_some() {
                solid = solid.riding_by(&rule);
            }
            let outcome = go!(solid, axis, amount, speed => {
                solid.convey(axis, speed);
                Default::default()
            });
            return Ok((outcome.hit, outcome.squishes));
        }
        let no_conveyor = Err("only a solid can convey".into());
        let hit = if let Some(id) = id.as_trigger() {
            go!(self.world.trigger_mut(id)?, axis, amount, _ => return no_conveyor)
        } else {
            let id = id.as_actor().ok_or("a grid cannot move without the option `moving`")?;
            let mut actor = with_options!(self.world.actor_mut(id)?, options);
            go!(actor, axis, amount, _ => return no_conveyor)
        };
        Ok((hit, Squishes::default()))
    }

    pub(crate) fn snap(&mut self, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        let id = self.actor(words.word("name")?)?;
        let hit = self.world.actor_mut(id)?.snap(words.side()?, words.value("limit")?);
        self.print_outcome(id.into(), hit.is_some(), out)
    }

    pub(crate) fn nudge(&mut self, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        let id = self.actor(words.word("name")?)?;
        let is_stuck = self.world.actor_mut(id)?.nudge(words.value("limit")?).is_err();
        self.print_outcome(id.into(), is_stuck, out)
    }

    fn print_outcome(&self, id: BodyId, is_hit: bool, out: &mut String) -> Result<(), Failure> {
        Ok(writeln!(out, "{} {}", self.whereabouts(id)?, if is_hit { "hit" } else { "free" })?)
    }
}

use std::fmt;

use mechanics::{BOOST, DREAM_DASH, FLY, ON_LADDER, SQUASH, SWIM, Spikes};
use pixelstep::controller::State;
use pixelstep::prelude::*;
use pixelstep::trace::{Buttons, Trace};

use crate::{Berry, Crate, Game, Goal, Pause, Refill, Spring};

const NAME: &str = "player";

/// Plays a game and records what the player does. Its `Display` is the trace.
///
/// Positions are of the player's bottom centre, and speeds are in pixels a second.
#[derive(Debug)]
pub struct Tracer {
    trace: Trace,
    has_names: bool,
}

impl Tracer {
    /// Starts from how the game is now. Events call other bodies by their kind, such as `trigger`.
    pub fn new(game: &mut Game) -> Self {
        Self::start(game, false)
    }

    /// Starts a trace whose events say `spikes` or `berry`, and which has a column for the room.
    pub fn with_names(game: &mut Game) -> Self {
        Self::start(game, true)
    }

    fn start(game: &mut Game, has_names: bool) -> Self {
        let (mut trace, player) = (Trace::anchored(Anchor::Bottom), game.player_id());
        trace.follow(game.scene_mut(), NAME, player).expect("the player is never despawned");
        let mut tracer = Self { trace, has_names };
        tracer.describe(game);
        tracer
    }

    /// Plays and records one frame.
    pub fn step(&mut self, game: &mut Game, buttons: Buttons) {
        game.step(buttons);
        self.trace.record(game.scene());
        self.describe(game);
    }

    /// What has been recorded so far.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// A header, and a row for each frame.
    pub fn to_csv(&self) -> String {
        self.trace.track(NAME).map(|track| track.to_csv()).unwrap_or_default()
    }

    fn describe(&mut self, game: &Game) {
        let controller = &game.player().controller;
        let state = match (game.pause(), controller.state()) {
            (Some((Pause::Death, _)), _) => "dead",
            (Some((Pause::Doorway, _)), _) => "doorway",
            (None, State::Climb) => "climb",
            (None, State::Dash) => "dash",
            (None, DREAM_DASH) => "dream",
            (None, SWIM) => "swim",
            (None, BOOST) => "boost",
            (None, SQUASH) => "squash",
            (None, FLY) => "fly",
            (None, ON_LADDER) => "ladder",
            (None, _) => "normal",
        };
        let columns: [(&str, &dyn fmt::Display); 6] = [
            ("speed_x", &Rounded(controller.speed().x)),
            ("speed_y", &Rounded(controller.speed().y)),
            ("state", &state),
            ("dashes", &controller.dashes()),
            ("stamina", &Rounded(controller.stamina())),
            ("goal", &u8::from(game.finish().is_some())),
        ];
        let room: (_, &dyn fmt::Display) = ("room", &game.room().name);
        for (column, value) in columns.into_iter().chain(self.has_names.then_some(room)) {
            self.trace
                .set(NAME, column, value)
                .expect("the player is followed, and the column is free");
        }
        self.trace.look_at(game.room().bounds);
        if self.has_names {
            self.name::<Berry>(game, "berry");
            self.name::<Crate>(game, "crate");
            self.name::<Goal>(game, "goal");
            self.name::<Refill>(game, "refill");
            self.name::<Spikes>(game, "spikes");
            self.name::<Spring>(game, "spring");
        }
    }

    fn name<Behavior: 'static>(&mut self, game: &Game, name: &str) {
        game.scene().behaviors::<Behavior>().for_each(|(id, _)| self.trace.name(name, id));
    }
}

impl fmt::Display for Tracer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.trace.fmt(f)
    }
}

/// A number to at most three decimal places.
struct Rounded(Fx);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.0 * 1000).round();
        let (sign, size) = (if thousandths < 0 { "-" } else { "" }, thousandths.unsigned_abs());
        let text = format!("{sign}{}.{:03}", size / 1000, size % 1000);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

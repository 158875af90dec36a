//! Finds a way to the goal, one room at a time.

use std::fmt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use mechanics::{Boost, FallingBlock, Flight};
use pixelstep::prelude::*;
use pixelstep::trace::{Buttons, Inputs, NoRoute, Progress, Search, StopReason};

use crate::{Crate, Ferry, Game, Kind, Room};

/// More than a copy of a game takes, apart from what copies share.
const GAME_BYTES: u64 = 4_000;
const BODY_BYTES: u64 = 350;

/// The settings of a search for a route on which the player never dies.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The route must pick the berries of each room that it enters.
    pub berries: bool,
    /// Buttons change only on multiples of this many frames.
    pub hold: Frames,
    /// The most frames to play for each room.
    pub budget: u64,
    /// Gives up on a room after this long, even with budget left. It never changes a route.
    pub patience: Option<Duration>,
    /// The most bytes that the search may take for its copies of the game.
    pub memory: u64,
    /// Picks the random choices.
    pub seed: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            berries: false,
            hold: 1,
            budget: 12_000_000,
            patience: Some(Duration::from_secs(25)),
            memory: 350_000_000,
            seed: 0,
        }
    }
}

/// How a search is getting on. The text is the room's name.
#[derive(Clone, Copy, Debug)]
pub enum Report<'a> {
    /// It is looking for a way on.
    Searching(&'a str, Progress),
    /// It found one that takes this many frames.
    Solved(&'a str, usize, Progress),
    /// It found none, and will try another way out of the room before.
    TurningBack(&'a str),
}

/// The search found no route. That is no proof that there is none.
#[derive(Clone, Debug)]
pub struct Unsolved {
    /// The first room from which it found no way on.
    pub room: String,
    /// How the search there ended.
    pub cause: NoRoute,
}

impl Solver {
    /// Inputs that take `start` to a goal.
    ///
    /// Each leg ends at a goal, or on the ground in a room that no leg has reached before. When a
    /// leg fails, the one before it is searched again, for some other room.
    ///
    /// # Errors
    ///
    /// If it finds none.
    pub fn solve(
        &self,
        start: &Game,
        mut listener: impl FnMut(Report),
    ) -> Result<Inputs, Unsolved> {
        let mut seen = vec![false; start.course().rooms().len()];
        let (mut game, mut inputs) = (start.clone(), Inputs::new());
        // The frame on which each leg starts. Turning back replays the game, so no copy is kept.
        let mut legs = Vec::new();
        let mut first_failure = None;
        while game.finish().is_none() {
            seen[game.room_index()] = true;
            match self.leg(&game, &seen, &mut listener) {
                Ok(route) => {
                    legs.push(inputs.len());
                    for buttons in route {
                        game.step(buttons);
                        inputs.push(buttons).expect("no route takes hours");
                    }
                }
                Err(cause) => {
                    let room = &game.room().name;
                    let failure =
                        first_failure.get_or_insert(Unsolved { room: room.clone(), cause });
                    inputs.truncate(legs.pop().ok_or_else(|| failure.clone())?);
                    listener(Report::TurningBack(room));
                    game.clone_from(start);
                    inputs.iter().for_each(|buttons| game.step(buttons));
                }
            }
        }
        Ok(inputs)
    }

    /// A way from `start` to a goal, or to the ground of a room that is not `seen`.
    ///
    /// # Errors
    ///
    /// If it finds none.
    pub fn leg(
        &self,
        start: &Game,
        seen: &[bool],
        mut listener: impl FnMut(Report),
    ) -> Result<Vec<Buttons>, NoRoute> {
        let (room, began) = (start.room(), Instant::now());
        let targets = targets(start, seen);
        let berries: Vec<_> = room.places(Kind::Berry).filter(|_| self.berries).collect();
        let missing = |game: &Game| {
            let ledger = &game.scene().game;
            berries
                .iter()
                .filter(|berry| !ledger.has_berry(berry.position()))
                .copied()
                .collect::<Vec<_>>()
        };
        let is_through =
            |game: &Game| game.finish().is_some() || seen.get(game.room_index()) != Some(&true);
        let route = Search::new(choices(), Game::step, |game| game.hitbox().point(Anchor::Bottom))
            .lost_when(|game| {
                game.player().is_dead || (is_through(game) && !missing(game).is_empty())
            })
            .situation(|game| situation(game) * 31 + missing(game).len() as u64)
            .distance(|game| match missing(game).as_slice() {
                [] => distance(game, &targets),
                berries => distance(game, berries).saturating_add(1000 * berries.len() as u32),
            })
            .budget(self.budget)
            .memory(self.memory, |game| GAME_BYTES + BODY_BYTES * game.scene().world().len() as u64)
            .min_hold(self.hold)
            .seed(self.seed)
            .on_progress(|progress| {
                listener(Report::Searching(&room.name, progress));
                match self.patience.is_some_and(|patience| began.elapsed() > patience) {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            })
            .find(start, |game| {
                game.finish().is_some() || (is_through(game) && has_settled(game))
            })?;
        listener(Report::Solved(&room.name, route.inputs.len(), route.progress));
        Ok(route.inputs)
    }
}

fn has_settled(game: &Game) -> bool {
    let controller = &game.player().controller;
    game.pause().is_none()
        && controller.is_grounded()
        && controller.speed()[controller.gravity().axis()] == Fx::ZERO
}

/// The buttons to try. Those that are listed more often are tried more often.
fn choices() -> Vec<Buttons> {
    let [none, up, down, jump, dash, grab] =
        [Buttons::NONE, Buttons::UP, Buttons::DOWN, Buttons::JUMP, Buttons::DASH, Buttons::GRAB];
    let deeds = [
        none,
        none,
        jump,
        jump,
        Buttons::JUMP_2,
        dash,
        dash | up,
        dash | down,
        grab | up,
        grab | up | jump,
    ];
    let sides = [none, Buttons::LEFT, Buttons::RIGHT];
    sides.into_iter().flat_map(|side| deeds.map(|deed| side | deed)).chain([down, grab]).collect()
}

/// What, besides its place, decides a player's prospects.
fn situation(game: &Game) -> u64 {
    let (controller, scene) = (&game.player().controller, game.scene());
    let own = [i32::from(controller.dashes()), controller.stamina().floor() / 56];
    let crates = scene
        .behaviors::<Crate>()
        .filter_map(|(id, _)| Some(scene.world().body(id).ok()?.position().x >> 5));
    let blocks = scene
        .behaviors::<FallingBlock>()
        .map(|(_, block)| i32::from(*block == FallingBlock::Hanging));
    let ferries = scene.behaviors::<Ferry>().map(|(_, ferry)| ferry.progress());
    // These count only when they are unusual, so that the routes of plain rooms stay the same.
    let rules = &game.player().rules;
    let unusual = [
        (controller.gravity() != Dir::Down).then_some(1 + controller.gravity() as i32),
        (controller.air_jumps() > 0).then_some(5),
        (rules.boost != Boost::Free).then_some(6),
        (rules.flight != Flight::Free).then_some(7),
    ];
    own.into_iter()
        .chain(crates)
        .chain(blocks)
        .chain(ferries)
        .chain(unusual.into_iter().flatten())
        .fold(0u32, |sum, part| sum.wrapping_mul(61).wrapping_add(part as u32))
        .into()
}

/// Where to head for: a goal nearby, or else the next new room, or else any goal.
fn targets(game: &Game, seen: &[bool]) -> Vec<Rect> {
    let (here, rooms) = (game.room(), game.course().rooms());
    let touches = |room: &Room| {
        let shared = room.bounds.overlap(here.bounds.inflated(1));
        shared.is_some_and(|shared| shared.w.max(shared.h) > 1)
    };
    let next = rooms.iter().zip(seen).find(|&(room, &is_seen)| !is_seen && touches(room));
    match next.filter(|_| here.places(Kind::Goal).next().is_none()) {
        Some((room, _)) => vec![room.places(Kind::Player).next().unwrap_or(room.bounds)],
        None => rooms.iter().flat_map(|room| room.places(Kind::Goal)).collect(),
    }
}

fn distance(game: &Game, targets: &[Rect]) -> u32 {
    let own = game.hitbox();
    let gap = |target: &Rect| {
        let (x, y) = (
            (target.x - own.right()).max(own.x - target.right()),
            (target.y - own.bottom()).max(own.y - target.bottom()),
        );
        x.max(0).unsigned_abs() + y.max(0).unsigned_abs()
    };
    targets.iter().map(gap).min().unwrap_or(0)
}

/// A room's name as the start of a line.
fn label(room: &str) -> String {
    if room.is_empty() { String::new() } else { format!("{room}: ") }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Searching(room, progress) => write!(f, "{}{progress}", label(room)),
            Self::Solved(room, frames, progress) => {
                write!(
                    f,
                    "{}found a route of {frames} frames, after playing {}",
                    label(room),
                    progress.played
                )
            }
            Self::TurningBack(room) => write!(f, "{}found no way on; turning back", label(room)),
        }
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let NoRoute { reason, progress, .. } = self.cause;
        f.write_str(&label(&self.room))?;
        match reason {
            StopReason::Cancelled => {
                write!(f, "no route found in the time allowed ({progress}); one may still exist")
            }
            _ => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for Unsolved {}

//! The rules above the scene: rooms, death, berries and the clock.

use std::sync::Arc;

use mechanics::Player;
use pixelstep::controller::{Bounce, Controller, Tuning};
use pixelstep::prelude::*;

use crate::{Course, Kind, Room, props};

/// How far below its room a player has fallen for good.
const ABYSS: Pixels = 24;
const CHECKED: &str = "a course's things fit the world, and their hooks do not run away";
const LIVE: &str = "the player is never despawned";

/// A game in play. It is a plain value: a clone is a snapshot.
#[derive(Debug)]
pub struct Game {
    course: Arc<Course>,
    scene: Scene<Ledger>,
    /// Older than all things of the room, and younger than all walls.
    player: ActorId,
    room: usize,
    /// The room and the feet of the next respawn.
    checkpoint: (usize, Point),
    /// Why the game waits, and for how long it has.
    pause: Option<(Pause, Frames)>,
    frame: Frames,
    arrival: Frames,
    finish: Option<Frames>,
    deaths: u32,
}

/// By hand, so that the search, which copies a game every few frames, reuses the scene's memory.
impl Clone for Game {
    fn clone(&self) -> Self {
        Self { course: self.course.clone(), scene: self.scene.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut scene = std::mem::take(&mut self.scene);
        scene.clone_from(&source.scene);
        *self = Self { course: source.course.clone(), scene, ..*source };
    }
}

/// What the behaviours tell the game.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    /// Where each picked berry grew. Those after the first `kept` are lost with a death.
    pub(crate) berries: Vec<Point>,
    kept: usize,
    pub(crate) is_at_goal: bool,
    pub(crate) cues: Vec<Cue>,
}

impl Ledger {
    /// Whether the berry with this top left corner has been picked.
    pub fn has_berry(&self, home: Point) -> bool {
        self.berries.contains(&home)
    }

    /// How many berries the player has landed with.
    pub fn kept(&self) -> usize {
        self.kept
    }

    /// How many more it holds.
    pub fn in_hand(&self) -> usize {
        self.berries.len() - self.kept
    }

    /// What happened in the latest frame.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }
}

/// Something that happened, for effects. A point is where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The player touched a berry.
    Picked(Point),
    /// The player landed with a berry.
    Kept,
    /// A refill was used.
    Refilled(Point),
    /// A spring went off.
    Sprang(Point),
    /// The player died.
    Died,
    /// The player came back.
    Respawned,
    /// The player reached the goal.
    Finished,
}

/// Why the whole scene waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The player has died.
    Death,
    /// The player has come into another room.
    Doorway,
}

impl Pause {
    /// How long it lasts.
    pub const fn frames(self) -> Frames {
        match self {
            Self::Death => 30,
            Self::Doorway => 20,
        }
    }
}

impl Game {
    /// Puts the player at the start. The first [`step`](Self::step) already moves it.
    pub fn new(course: Course) -> Self {
        let room = course.start();
        let start = course.rooms()[room].places(Kind::Player).next().expect(CHECKED);
        let feet = start.point(Anchor::Bottom);
        let mut scene = Scene::with_world(Ledger::default(), course.walls().clone());
        let mut game = Self {
            player: Player::spawn_with(&mut scene, feet, Controller::new(course.tuning_in(room)))
                .expect(CHECKED),
            course: Arc::new(course),
            scene,
            room,
            checkpoint: (room, feet),
            pause: None,
            frame: 0,
            arrival: 0,
            finish: None,
            deaths: 0,
        };
        game.furnish(room);
        game
    }

    /// Plays one frame. Play goes on after the goal; only the clock stops.
    pub fn step(&mut self, buttons: Buttons) {
        self.frame = self.frame.saturating_add(1);
        self.scene.game.cues.clear();
        Player::play_frame(&mut self.scene, self.player, buttons).expect(CHECKED);
        match self.pause {
            Some((pause, waited)) if waited + 1 < pause.frames() => {
                self.pause = Some((pause, waited + 1))
            }
            Some((Pause::Death, _)) => self.respawn(),
            Some((Pause::Doorway, _)) => self.pause = None,
            None => self.judge(),
        }
    }

    fn judge(&mut self) {
        let (hitbox, bounds) = (self.hitbox(), self.room().bounds);
        let centre = hitbox.center();
        if self.player().is_dead {
            return self.die();
        }
        let is_safe = self.player().controller.is_grounded();
        let ledger = &mut self.scene.game;
        if ledger.in_hand() > 0 && (is_safe || ledger.is_at_goal) {
            ledger.kept = ledger.berries.len();
            ledger.cues.push(Cue::Kept);
        }
        if std::mem::take(&mut ledger.is_at_goal) && self.finish.is_none() {
            self.finish = Some(self.frame);
            ledger.cues.push(Cue::Finished);
        }
        if !bounds.contains(centre) {
            match self.course.rooms().iter().position(|room| room.bounds.contains(centre)) {
                Some(room) => self.enter(room),
                None if self.has_fallen_out() => self.die(),
                None => {}
            }
        }
    }

    fn has_fallen_out(&self) -> bool {
        let down = self.player().controller.gravity();
        let beyond = self.hitbox().edge(down.opposite()) - self.room().bounds.edge(down);
        beyond * down.sign() > ABYSS
    }

    fn enter(&mut self, room: usize) {
        let hitbox = self.hitbox();
        let is_upright = self.player().controller.gravity() == Dir::Down;
        if is_upright && self.course.rooms()[room].bounds.bottom() <= self.room().bounds.y {
            // A hop, so that a player who has only just come up reaches the floor.
            let underfoot = Bounce::Small(Rect { y: hitbox.bottom(), ..hitbox });
            let hop = |player: &mut Player, cx: &mut ActorCx<_>| {
                player.controller.bounce(underfoot, cx.body());
            };
            self.scene.edit(|cx| cx.with_actor(self.player, hop)).expect(CHECKED);
        }
        self.furnish(room);
        let spawns = self.room().places(Kind::Player).map(|rect| rect.point(Anchor::Bottom));
        if let Some(feet) = spawns.min_by_key(|&feet| Vec2::from(feet - hitbox.position()).length())
        {
            self.checkpoint = (room, feet);
        }
        self.arrival = self.frame;
        self.wait(Pause::Doorway);
    }

    fn die(&mut self) {
        self.player_mut().is_dead = true;
        self.deaths = self.deaths.saturating_add(1);
        let ledger = &mut self.scene.game;
        ledger.berries.truncate(ledger.kept);
        ledger.is_at_goal = false;
        ledger.cues.push(Cue::Died);
        self.wait(Pause::Death);
    }

    fn respawn(&mut self) {
        let (room, feet) = self.checkpoint;
        let mut controller = self.player().controller.clone();
        let mut body = self.scene.world_mut().actor_mut(self.player).expect(LIVE);
        body.set_gravity(Dir::Down);
        body.set_dropping(false);
        controller.respawn(feet, body).expect(CHECKED);
        *self.player_mut() = Player { controller, ..Player::default() };
        self.furnish(room);
        self.pause = None;
        self.scene.game.cues.push(Cue::Respawned);
    }

    /// A frozen controller still reads the buttons, so one that stays held is no new press.
    fn wait(&mut self, pause: Pause) {
        self.player_mut().controller.freeze(pause.frames());
        self.pause = Some((pause, 0));
    }

    /// Clears away all things, and sets out those of a room.
    fn furnish(&mut self, index: usize) {
        let (room, player) = (&self.course.rooms()[index], BodyId::from(self.player));
        let old: Vec<_> =
            self.scene.world().bodies().map(|body| body.id()).filter(|&id| id > player).collect();
        let furnished = self.scene.edit(|cx| {
            old.into_iter().try_for_each(|id| cx.despawn_body(id))?;
            props::furnish(cx, room)
        });
        furnished.expect(CHECKED).expect(CHECKED);
        self.room = index;
        self.player_mut().is_carrying = false;
        self.apply_tuning();
    }

    /// Changes how the player moves, from now on and in every room. It stays where it is.
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.course = Arc::new(Course::clone(&self.course).with_tuning(tuning));
        self.apply_tuning();
    }

    fn apply_tuning(&mut self) {
        let tuning = self.course.tuning_in(self.room);
        let controller = &mut self.player_mut().controller;
        // Copies of a game share their tuning until it is changed.
        if *controller.tuning() != tuning {
            *controller.tuning_mut() = tuning;
        }
        controller.set_dashes(tuning.dash.charges);
        controller.refill();
    }

    fn player_mut(&mut self) -> &mut Player {
        self.scene.behavior_mut(self.player).expect(LIVE)
    }

    pub(crate) fn scene_mut(&mut self) -> &mut Scene<Ledger> {
        &mut self.scene
    }

    /// A new game in the next chapter, once this one is finished. It has the same tuning.
    ///
    /// This is no part of [`step`](Self::step), because a replay plays on after the goal.
    pub fn next_chapter(&self) -> Option<Self> {
        let number = self.finish.and(self.course.next_chapter())?;
        Some(Self::new(Course::chapter(number, None).ok()?.with_tuning(*self.course.tuning())))
    }

    /// The level.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The bodies and their behaviours, to draw. Its `game` is the [`Ledger`].
    pub fn scene(&self) -> &Scene<Ledger> {
        &self.scene
    }

    /// The player's handle, which stays the same through deaths and rooms.
    pub fn player_id(&self) -> ActorId {
        self.player
    }

    /// The player's behaviour.
    pub fn player(&self) -> &Player {
        self.scene.behavior(self.player).expect(LIVE)
    }

    /// The player's hitbox.
    pub fn hitbox(&self) -> Rect {
        self.scene.world().actor(self.player).expect(LIVE).rect()
    }

    /// The middle of the side of the hitbox that the player stands on.
    pub fn feet(&self) -> Point {
        self.hitbox().point(match self.player().controller.gravity() {
            Dir::Down => Anchor::Bottom,
            Dir::Up => Anchor::Top,
            Dir::Left => Anchor::Left,
            Dir::Right => Anchor::Right,
        })
    }

    /// Whether the player overlaps a wall.
    pub fn is_stuck(&self) -> bool {
        self.scene.world().overlaps_any(self.hitbox(), Filter::SOLIDS)
    }

    /// The room that the player is in, or was in last.
    pub fn room(&self) -> &Room {
        &self.course.rooms()[self.room]
    }

    /// That room's index in the course.
    pub fn room_index(&self) -> usize {
        self.room
    }

    /// Why the game waits, and for how many frames it has.
    pub fn pause(&self) -> Option<(Pause, Frames)> {
        self.pause
    }

    /// How many frames have been played, frozen ones too.
    pub fn frame(&self) -> Frames {
        self.frame
    }

    /// The frame on which the player came into this room.
    pub fn arrival(&self) -> Frames {
        self.arrival
    }

    /// The frame on which the player first reached a goal.
    pub fn finish(&self) -> Option<Frames> {
        self.finish
    }

    /// How often the player has died.
    pub fn deaths(&self) -> u32 {
        self.deaths
    }
}

#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) use alloc::boxed::Box as Shared;
#[cfg(target_has_atomic = "ptr")]
pub(crate) use alloc::sync::Arc as Shared;

use actor_core::{Actor, Buttons, Dir, Frames, Fx, Point, Riding, Vec2};
use collision_system::{ActorMut, Error};

use crate::arithmetic::Arithmetic;
use crate::gravity::Gravity;
use crate::jump::Hold;
use crate::lift::KeptLift;
use crate::own_body::OwnBody;
use crate::presses::Presses;
use crate::states::{Climb, Dash, Normal};
use crate::timer::count_down;
use crate::{Extension, PlayerCx, Report, Side, State, Tuning};

/// Moves a player's actor according to the buttons that are held. It holds all of the player's
/// state except the body, which is in the world.
///
/// It is a plain value. A clone shares the [`Tuning`] and allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(
    alias = "CharacterController",
    alias = "CharacterBody2D",
    alias = "KinematicCharacterController"
)]
pub struct Controller {
    pub(crate) tuning: Shared<Tuning>,
    pub(crate) presses: Presses,
    pub(crate) freeze: Frames,
    pub(crate) state: State,
    /// The speed and all sides and directions below are relative to this.
    pub(crate) gravity: Gravity,
    pub(crate) speed: Vec2,
    pub(crate) facing: Side,
    /// Left or right as the rules see it: the stick, unless `forced` overrides it.
    pub(crate) steering: Option<Side>,
    pub(crate) forced: Option<Side>,
    pub(crate) forced_frames: Frames,
    pub(crate) grounded: bool,
    /// It has been in the air since the last landing was reported.
    pub(crate) owes_landing: bool,
    pub(crate) ducking: bool,
    pub(crate) coyote: Frames,
    pub(crate) hold: Hold,
    pub(crate) normal: Normal,
    pub(crate) climb: Climb,
    pub(crate) dash: Dash,
    pub(crate) air_jumps_used: u8,
    pub(crate) kept_lift: KeptLift,
}

impl Default for Controller {
    fn default() -> Self {
        Self::new(Tuning::default())
    }
}

impl Controller {
    /// Returns a controller for a player that stands at rest, faces right, and has all its dashes
    /// and stamina.
    pub fn new(tuning: Tuning) -> Self {
        Self::at_rest(Shared::new(tuning))
    }

    fn at_rest(tuning: Shared<Tuning>) -> Self {
        Self {
            presses: Presses::default(),
            freeze: 0,
            state: State::Normal,
            gravity: Gravity::default(),
            speed: Vec2::ZERO,
            facing: Side::Right,
            steering: None,
            forced: None,
            forced_frames: 0,
            grounded: false,
            owes_landing: false,
            ducking: false,
            coyote: 0,
            hold: Hold::default(),
            normal: Normal::new(&tuning),
            climb: Climb::new(&tuning),
            dash: Dash::new(&tuning),
            air_jumps_used: 0,
            kept_lift: KeptLift::default(),
            tuning,
        }
    }

    /// Returns the actor to add to the world for this player. It has a hurtbox, and its bottom
    /// centre is at `feet`.
    ///
    /// Call [`pusher`](Actor::pusher) on the actor if the player should push crates and stand on
    /// them.
    pub fn actor(&self, feet: Point) -> Actor {
        let (body, steepness) = (self.tuning.body, self.tuning.steepness());
        Actor::new(body.hitbox(feet, self.ducking))
            .with_hurtbox(body.hurtbox(self.ducking))
            .with_climb(steepness)
            .with_stick(steepness)
    }

    /// Plays one frame: reads the held buttons and moves the body.
    ///
    /// A dash begins with a few *frozen* frames, in which this only reads the buttons. To freeze
    /// the rest of the world too, see [`play_frozen_frame`](Self::play_frozen_frame).
    pub fn update(&mut self, input: Buttons, body: ActorMut<'_>) -> Report {
        self.update_with(input, body, &mut ())
    }

    /// Plays one frame as [`update`](Self::update) does, with the game's own states and rules.
    pub fn update_with(
        &mut self,
        input: Buttons,
        mut body: ActorMut<'_>,
        extension: &mut dyn Extension,
    ) -> Report {
        if self.play_frozen_frame(input) {
            return Report { frozen: true, ..Report::default() };
        }
        self.read(input);
        PlayerCx::lend(self, body.reborrow(), |player| player.tick(extension))
    }

    /// Plays the next frame only if it is frozen, and returns whether it was.
    ///
    /// In a frozen frame the controller reads the buttons and lets waiting presses grow older, and
    /// the game should update nothing else. If the frame is not frozen, this does nothing.
    ///
    /// ```
    /// use pixelstep::controller::Controller;
    /// use pixelstep::prelude::*;
    ///
    /// # let (mut world, mut controller) = (CollisionSystem::new(), Controller::default());
    /// # let player = world.add_actor(controller.actor(Point::ZERO))?;
    /// for input in [Buttons::DASH; 5] {
    ///     if !controller.play_frozen_frame(input) {
    ///         controller.update(input, world.actor_mut(player)?);
    ///         // Move the platforms here.
    ///         world.end_frame();
    ///     }
    /// }
    /// assert_eq!(world.frame(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use = "the world must wait in a frozen frame, and be updated in any other"]
    pub fn play_frozen_frame(&mut self, input: Buttons) -> bool {
        let is_frozen = count_down(&mut self.freeze);
        if is_frozen {
            self.read(input);
        }
        is_frozen
    }

    fn read(&mut self, input: Buttons) {
        let Tuning { abilities, jump, .. } = &*self.tuning;
        self.presses
            .read(input, if abilities.input_buffer { jump.buffer_frames.max(1) } else { 1 });
    }

    /// Freezes the player for at least the next `frames` frames, as the start of a dash does.
    #[doc(alias = "hitstop")]
    pub fn freeze(&mut self, frames: Frames) {
        self.freeze = self.freeze.max(frames);
    }

    /// Resets the player, and stands it with its feet at `feet`. The body keeps its gravity. A
    /// button that stays held does not count as a new press.
    ///
    /// # Errors
    ///
    /// Fails if the body would be outside the world, and then changes nothing.
    pub fn respawn(&mut self, feet: Point, mut body: ActorMut<'_>) -> Result<(), Error> {
        let mut body = OwnBody::new(body.reborrow());
        let (boxes, gravity) = (self.tuning.body, body.gravity);
        body.set_boxes(boxes.hitbox(gravity.to_own(feet), false), boxes.hurtbox(false))?;
        body.ride(Riding::Side, Dir::Down);
        let position = body.actor.position();
        body.actor.place(position)?;
        body.actor.clear_lift_speed();
        let presses = Presses { held: self.presses.held, ..Presses::default() };
        *self = Self { presses, gravity, ..Self::at_rest(self.tuning.clone()) };
        Ok(())
    }

    /// Returns the player's tuning.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// Returns the tuning, which may be changed at any time. New box sizes apply from the next duck
    /// or respawn, and a new number of dashes from the next refill.
    pub fn tuning_mut(&mut self) -> &mut Tuning {
        #[cfg(target_has_atomic = "ptr")]
        return Shared::make_mut(&mut self.tuning);
        #[cfg(not(target_has_atomic = "ptr"))]
        return &mut self.tuning;
    }

    /// Returns what the player is doing.
    pub fn state(&self) -> State {
        self.state
    }

    /// Returns the direction in which the player fell in the latest frame.
    ///
    /// To change the direction, set the gravity of the player's actor. In its next frame the
    /// controller turns the hitbox and the hurtbox to match, and keeps its speed.
    ///
    /// Buttons, speeds and dash directions always refer to the world. With gravity to the left, the
    /// up and down buttons run, and the left button ducks. Only a [`Side`] is relative to the
    /// player, and turns with it.
    pub fn gravity(&self) -> Dir {
        self.gravity.0
    }

    /// Returns the player's speed in pixels a second. It does not include the speed of a solid that
    /// carries the player.
    #[doc(alias = "velocity")]
    pub fn speed(&self) -> Vec2 {
        self.gravity.to_world(self.speed)
    }

    /// Sets the player's speed, in pixels a second.
    #[doc(alias = "set_velocity")]
    pub fn set_speed(&mut self, speed: Vec2) {
        self.speed = self.gravity.to_own(speed);
    }

    /// Returns the side that the player faces.
    pub fn facing(&self) -> Side {
        self.facing
    }

    /// Returns the direction in the world that the player faces. It differs from
    /// [`facing`](Self::facing) when gravity is not down: upside down, [`Side::Right`] is
    /// [`Dir::Left`].
    pub fn facing_dir(&self) -> Dir {
        self.gravity.to_world(self.facing.dir())
    }

    /// Turns the player to face one side.
    pub fn set_facing(&mut self, facing: Side) {
        self.facing = facing;
    }

    /// Returns the buttons that were held in the latest frame.
    pub fn input(&self) -> Buttons {
        self.presses.held
    }

    /// Returns the side that the player steers to, if any. That is the direction that is held,
    /// unless a recent wall jump, ledge hop or spring overrides it.
    pub fn steering(&self) -> Option<Side> {
        self.steering
    }

    /// Returns whether the player stood on something, and was not rising, when the latest frame
    /// began.
    #[doc(alias = "is_on_floor", alias = "OnGround")]
    pub fn is_grounded(&self) -> bool {
        self.grounded
    }

    /// Returns whether the player has the ducked hitbox.
    pub fn is_ducking(&self) -> bool {
        self.ducking
    }

    /// Returns whether the player was sliding down the wall that it faces in the latest frame.
    pub fn is_wall_sliding(&self) -> bool {
        self.normal.is_sliding
    }

    /// Returns whether the next frame is frozen.
    pub fn is_frozen(&self) -> bool {
        self.freeze > 0
    }

    /// Returns whether a dash began recently, and no hit or jump has ended it since. This stays
    /// true for a few frames after [`State::Dash`], so use it to decide whether the player breaks a
    /// block.
    #[doc(alias = "DashAttacking")]
    pub fn is_dash_attacking(&self) -> bool {
        self.dash.attack > 0
    }

    /// Returns the direction of the latest dash, with an x and a y of -1, 0 or 1. It is zero from
    /// the press until the dash starts to move, and it keeps its value after the dash.
    pub fn dash_direction(&self) -> Point {
        self.gravity.to_world(self.dash.direction)
    }

    /// Returns how many dashes the player has left.
    pub fn dashes(&self) -> u8 {
        self.dash.charges
    }

    /// Sets how many dashes the player has left, which may be more than a refill gives.
    pub fn set_dashes(&mut self, dashes: u8) {
        self.dash.charges = dashes;
    }

    /// Returns how many air jumps the player has left.
    pub fn air_jumps(&self) -> u8 {
        self.tuning.air_jump.count.saturating_sub(self.air_jumps_used)
    }

    /// Returns the stamina that is left. A last climb jump can take this below zero.
    pub fn stamina(&self) -> Fx {
        self.climb.stamina
    }

    /// Sets the stamina that is left.
    pub fn set_stamina(&mut self, stamina: Fx) {
        self.climb.stamina = stamina;
    }

    /// Returns whether the player has too little stamina to grab a wall. Stamina that a [wall
    /// boost](crate::Abilities::wall_boost) may still give back is counted in.
    pub fn is_tired(&self) -> bool {
        let climb = &self.tuning.climb;
        let refund = if self.normal.boost_frames > 0 { climb.jump_cost } else { Fx::ZERO };
        self.arithmetic().round(self.climb.stamina + refund) < climb.tired_below
    }

    /// Returns whether the player is tired, or has fewer dashes or air jumps than a
    /// [`refill`](Self::refill) gives. Use it to decide whether a refill crystal is used up.
    pub fn needs_refill(&self) -> bool {
        self.dash.charges < self.tuning.dash.charges
            || self.air_jumps_used > 0
            || self.climb.stamina < self.tuning.climb.tired_below
    }

    /// Gives the player back its dashes, air jumps and stamina.
    pub fn refill(&mut self) {
        self.air_jumps_used = 0;
        self.dash.charges = self.dash.charges.max(self.tuning.dash.charges);
        self.climb.stamina = self.tuning.climb.stamina;
    }

    /// The held directions, as the player sees them.
    #[inline]
    pub(crate) fn stick(&self) -> Point {
        self.gravity.to_own(Point::new(self.presses.held.x(), self.presses.held.y()))
    }

    pub(crate) fn arithmetic(&self) -> Arithmetic {
        self.tuning.arithmetic()
    }

    /// Overrides left and right for the next `frames` frames.
    pub(crate) fn force_steering(&mut self, side: Option<Side>, frames: Frames) {
        (self.forced, self.forced_frames) = (side, frames);
    }

    /// Both sides, in the order in which to try them. `fixed` is first if ties are not mirrored.
    pub(crate) fn sides(&self, fixed: Side) -> [Side; 2] {
        let first = if self.tuning.abilities.mirrored_ties { self.facing } else { fixed };
        [first, first.opposite()]
    }
}

//! [`CollisionSystem`]: it owns the parts, registers bodies, and ends the frame.

mod forgive;
#[cfg(feature = "std")]
mod global;
mod log;
mod moves;
mod origin;
mod queries;
#[cfg(feature = "serde")]
mod save;

use alloc::string::String;
use alloc::vec::Vec;

use actor_core::{Actor, Axis, Frames, Pixels, Rounding, Solid, Trigger};

use crate::bodies::{Bodies, Shape};
use crate::contacts::{Contact, Contacts, Touch, reports_on_path};
use crate::error::Error;
use crate::form::{PixelMask, TileGrid};
use crate::geometry::Wrap;
use crate::id::{ActorId, BodyId, BodyKind, GridId, Handle, SolidId, TriggerId};
use crate::memory::{Spare, clone_by_field};
use crate::state::State;
#[cfg(feature = "std")]
pub use global::with_global;
use log::Log;
pub(crate) use moves::Rides;
use moves::Scratch;
use origin::Origin;

/// A world: the one registry of its actors, solids, tile grids and triggers.
///
/// It is a plain value. `clone` takes a snapshot, which shares unchanged tiles, and `clone_from`
/// takes or restores one into memory that is already there.
#[derive(Debug)]
pub struct CollisionSystem {
    state: State,
    // The rest has no bearing on the simulation.
    log: Log,
    origin: Origin,
    scratch: Spare<Scratch>,
}

clone_by_field!(CollisionSystem { state, log, origin, scratch });

impl Default for CollisionSystem {
    fn default() -> Self {
        Self::new()
    }
}

impl AsRef<Self> for CollisionSystem {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl AsMut<Self> for CollisionSystem {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl CollisionSystem {
    /// Makes an empty world.
    pub fn new() -> Self {
        Self { origin: Origin::new(), ..Self::from_state(State::new()) }
    }

    fn from_state(state: State) -> Self {
        Self { state, log: Log::default(), origin: Origin::default(), scratch: Spare::default() }
    }

    /// A number that only this world and its copies have, or 0 if that is not known, as after a
    /// load. Only for `movement-trace`, which must notice when its handles mean other bodies.
    #[doc(hidden)]
    pub fn origin(&self) -> usize {
        self.origin.0
    }

    /// The bodies, for the views. They keep their own invariants.
    #[inline(always)]
    pub(crate) fn registry(&self) -> &Bodies {
        &self.state.bodies
    }

    #[inline(always)]
    pub(crate) fn registry_mut(&mut self) -> &mut Bodies {
        &mut self.state.bodies
    }

    /// Chooses how moves round.
    #[must_use]
    pub fn with_rounding(mut self, rounding: Rounding) -> Self {
        self.state.rounding = rounding;
        self
    }

    /// Chooses for how many further frames an actor keeps its last lift speed; 10 by default.
    #[must_use]
    pub fn with_lift_frames(mut self, lift_frames: Frames) -> Self {
        self.state.lifts.frames = lift_frames;
        self
    }

    /// Makes the world repeat along one axis, so that what leaves one side of the screen comes back
    /// on the other.
    ///
    /// Each body then also lies at every whole number of periods from where it is. Its position
    /// stays in `start..start + period`, and the rest of it may reach over the seam. One move, probe
    /// or cast goes at most 65,536 pixels along that axis.
    ///
    /// ```
    /// # use {actor_core::{Actor, Axis, Rect, fx}, collision_system::CollisionSystem};
    /// let mut world = CollisionSystem::new();
    /// world.set_wrap(Axis::X, 0, 320)?;
    /// let archer = world.add_actor(Actor::new(Rect::new(310, 0, 8, 8)))?;
    /// world.actor_mut(archer)?.move_x(fx!(15));
    /// assert_eq!(world.actor(archer)?.position().x, 5);
    /// # Ok::<(), collision_system::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the world has bodies, if the period is not 1 to 2²⁷ pixels, or if two periods from `start`
    /// would leave the world.
    #[doc(alias = "screen wrap")]
    pub fn set_wrap(&mut self, axis: Axis, start: Pixels, period: Pixels) -> Result<(), Error> {
        self.state.bodies.set_wrap(axis, start, period)
    }

    /// Returns how the world repeats along one axis, if it does.
    pub fn wrap(&self, axis: Axis) -> Option<Wrap> {
        self.state.bodies.extent().wrap(axis)
    }

    /// Returns how moves round.
    #[inline]
    pub fn rounding(&self) -> Rounding {
        self.state.rounding
    }

    /// Returns how many frames have ended.
    #[inline]
    pub fn frame(&self) -> u64 {
        self.state.bodies.frame()
    }

    /// Registers an actor. It may overlap anything.
    ///
    /// # Errors
    ///
    /// If its hitbox or hurtbox is empty, outside the world, or longer than a period of wrap.
    pub fn add_actor(&mut self, actor: Actor) -> Result<ActorId, Error> {
        let bodies = &mut self.state.bodies;
        actor.local_hurtbox().map_or(Ok(()), |hurtbox| bodies.extent().check(hurtbox).map(drop))?;
        let id = ActorId(bodies.add(BodyKind::Actor, *actor, None)?);
        bodies.set_hurtbox(id, actor.local_hurtbox())?;
        bodies.set_sensed_layers(id, actor.sensed_layers());
        Ok(id)
    }

    /// Registers a solid.
    ///
    /// # Errors
    ///
    /// If it is empty, outside the world, or longer than a period of wrap.
    pub fn add_solid(&mut self, solid: Solid) -> Result<SolidId, Error> {
        self.state.bodies.add(BodyKind::Solid, *solid, None).map(SolidId)
    }

    /// Registers a solid that is made of only the filled pixels of `pixels`, such as a ramp.
    ///
    /// # Errors
    ///
    /// As for [`add_solid`](Self::add_solid), and if the pixel mask is not the size of the solid.
    pub fn add_shaped_solid(&mut self, solid: Solid, pixels: PixelMask) -> Result<SolidId, Error> {
        self.state.bodies.add(BodyKind::Solid, *solid, Some(Shape::Pixels(pixels))).map(SolidId)
    }

    /// Registers a solid that is made of tiles, such as a ship. It carries, pushes and squishes
    /// actors inside it as well as outside, and hits name its tiles.
    ///
    /// # Errors
    ///
    /// If it is longer than a period of wrap.
    pub fn add_moving_grid(&mut self, grid: TileGrid) -> Result<SolidId, Error> {
        self.state
            .bodies
            .add(BodyKind::Solid, grid.body, Some(Shape::Tiles(grid.tiles)))
            .map(SolidId)
    }

    /// Registers a trigger.
    ///
    /// # Errors
    ///
    /// If it is empty, outside the world, or longer than a period of wrap.
    pub fn add_trigger(&mut self, trigger: Trigger) -> Result<TriggerId, Error> {
        self.state.bodies.add(BodyKind::Trigger, *trigger, None).map(TriggerId)
    }

    /// Registers a tile grid.
    ///
    /// # Errors
    ///
    /// If it is longer than a period of wrap, or the world is [full](Error::Full).
    pub fn add_grid(&mut self, grid: TileGrid) -> Result<GridId, Error> {
        self.state.bodies.add(BodyKind::Grid, grid.body, Some(Shape::Tiles(grid.tiles))).map(GridId)
    }

    /// Unregisters a body and all that is attached to it. Their contacts end with this frame.
    ///
    /// # Errors
    ///
    /// If the handle is stale.
    pub fn remove(&mut self, id: impl Handle) -> Result<(), Error> {
        let id = self.state.bodies.check(id)?.into();
        self.state.bodies.remove(id, |member| self.log.forget(member));
        Ok(())
    }

    /// Attaches a solid or a trigger to a solid, instead of any earlier parent.
    ///
    /// The child moves by the same pixels as the parent, in the same call, and is disabled and
    /// removed with it. Solids that move together carry and push as one shape.
    ///
    /// # Errors
    ///
    /// If a handle is stale, if the child is an actor or a grid, or if this would make a cycle.
    pub fn attach(&mut self, child: impl Handle, parent: SolidId) -> Result<(), Error> {
        let bodies = &mut self.state.bodies;
        bodies.attach_to_solid(bodies.check(child)?.into(), bodies.check(parent)?)
    }

    /// Hangs a trigger from an actor, instead of any earlier parent: a sword, or a field of view.
    ///
    /// The trigger takes every step that the actor takes or is made to take, and is placed, disabled
    /// and removed with it. It reports its holder like any other body, unless their masks keep them
    /// apart.
    ///
    /// # Errors
    ///
    /// If a handle is stale.
    pub fn attach_to_actor(&mut self, trigger: TriggerId, actor: ActorId) -> Result<(), Error> {
        let bodies = &mut self.state.bodies;
        bodies.set_parent(bodies.check(trigger)?.0, Some(bodies.check(actor)?.0));
        Ok(())
    }

    /// Frees a body from the solid or the actor that it is attached to, if there is one.
    ///
    /// # Errors
    ///
    /// If the handle is stale.
    pub fn detach(&mut self, child: impl Handle) -> Result<(), Error> {
        let bodies = &mut self.state.bodies;
        bodies.set_parent(bodies.check(child)?.into(), None);
        Ok(())
    }

    /// Returns whether the handle names a body of this world.
    #[inline]
    pub fn contains(&self, id: impl Handle) -> bool {
        self.state.bodies.contains(id)
    }

    /// Returns the number of bodies, of all kinds.
    pub fn len(&self) -> usize {
        self.state.bodies.len()
    }

    /// Returns whether there is no body.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Ends the frame: finds what triggers and sensing actors overlap, and ages lift speeds.
    ///
    /// Contacts come ordered by trigger, then by the other body, oldest first. They do not borrow
    /// the world, so a loop over them may change it. [`touches`](Self::touches) has the actors' reports.
    pub fn end_frame(&mut self) -> Contacts {
        let State { bodies, lifts, reports, rounding: _ } = &mut self.state;
        reports.end_frame(bodies);
        lifts.end_frame(bodies);
        bodies.end_frame();
        self.log.end_frame();
        reports.shared_contacts()
    }

    /// Returns what the last [`end_frame`](Self::end_frame) reported about triggers.
    #[inline]
    pub fn contacts(&self) -> &[Contact] {
        self.state.reports.contacts()
    }

    /// Returns what the last [`end_frame`](Self::end_frame) reported about
    /// [sensing](Actor::sensing) actors, by that actor and then by the other, oldest first.
    #[inline]
    pub fn touches(&self) -> &[Touch] {
        self.state.reports.touches()
    }

    /// What a bullet's path in this frame meets so far, in order and each as a `Begin`. Only for
    /// `actor-scene`, which is about to despawn the bullet.
    #[doc(hidden)]
    pub fn contacts_on_path(&self, bullet: BodyId) -> Vec<Contact> {
        reports_on_path(&self.state.bodies, bullet).0
    }

    /// The same for sensing actors, whether the bullet senses or is sensed.
    #[doc(hidden)]
    pub fn touches_on_path(&self, bullet: BodyId) -> Vec<Touch> {
        reports_on_path(&self.state.bodies, bullet).1
    }

    /// Returns a hash of all that can affect the world's future, to compare between machines or runs.
    ///
    /// The same state gives the same number on every machine and in every release. It can be taken
    /// in the middle of a frame. It allocates nothing, and its cost grows with the bodies and
    /// contacts but not with the tiles. It finds accidents, not cheats: it is not cryptographic.
    ///
    /// ```
    /// # use {actor_core::{Actor, Rect, fx}, collision_system::CollisionSystem};
    /// let mut world = CollisionSystem::new();
    /// let cargo = world.add_actor(Actor::new(Rect::new(0, 0, 8, 8)))?;
    /// let snapshot = world.clone();
    ///
    /// world.actor_mut(cargo)?.move_x(fx!(0.001));
    /// assert_ne!(world.checksum(), snapshot.checksum());
    ///
    /// world.clone_from(&snapshot);
    /// assert_eq!(world.checksum(), snapshot.checksum());
    /// # Ok::<(), collision_system::Error>(())
    /// ```
    #[must_use]
    pub fn checksum(&self) -> u64 {
        self.state.checksum()
    }

    /// Checks the world's own invariants, and says which one is broken. Only for tests.
    #[doc(hidden)]
    pub fn validate(&self) -> Result<(), String> {
        self.state.bodies.validate()
    }
}

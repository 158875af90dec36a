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

/// A world, which holds actors, solids, tile grids and triggers, and moves them against each other.
///
/// A world is a plain value. `clone` takes a snapshot, which shares unchanged tiles with the
/// original. `clone_from` takes or restores a snapshot into memory that is already allocated. To
/// compare two worlds, compare their [`checksum`](Self::checksum)s.
#[derive(Debug)]
#[doc(alias = "World", alias = "newWorld")]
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
    /// Creates an empty world.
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

    /// Chooses how moves round to whole pixels. The default is [`Rounding::HalfEven`].
    #[must_use]
    pub fn with_rounding(mut self, rounding: Rounding) -> Self {
        self.state.rounding = rounding;
        self
    }

    /// Chooses for how many further frames an actor keeps its last lift speed. The default is 10.
    #[must_use]
    pub fn with_lift_frames(mut self, lift_frames: Frames) -> Self {
        self.state.lifts.frames = lift_frames;
        self
    }

    /// Makes the world repeat along one axis, so that what leaves one side of the screen comes back
    /// on the other.
    ///
    /// Each body then has a copy at every multiple of `period` pixels from it. Its position stays
    /// in `start..start + period`, and the rest of it may reach over the seam. One move, probe or
    /// cast goes at most 65,536 pixels along that axis.
    ///
    /// ```
    /// use pixelstep::{Actor, Axis, CollisionSystem, Rect, fx};
    ///
    /// let mut world = CollisionSystem::new();
    /// world.set_wrap(Axis::X, 0, 320)?;
    /// let archer = world.add_actor(Actor::new(Rect::new(310, 0, 8, 8)))?;
    /// world.actor_mut(archer)?.move_x(fx!(15));
    /// assert_eq!(world.actor(archer)?.position().x, 5);
    /// # Ok::<(), pixelstep::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the world has bodies, if the period is not 1 to 2²⁷ pixels, or if two periods from
    /// `start` would leave the world.
    #[doc(alias = "screen wrap")]
    pub fn set_wrap(&mut self, axis: Axis, start: Pixels, period: Pixels) -> Result<(), Error> {
        self.state.bodies.set_wrap(axis, start, period)
    }

    /// Returns how the world repeats along one axis, if it does.
    pub fn wrap(&self, axis: Axis) -> Option<Wrap> {
        self.state.bodies.extent().wrap(axis)
    }

    /// Returns how moves round to whole pixels.
    #[inline]
    pub fn rounding(&self) -> Rounding {
        self.state.rounding
    }

    /// Returns how many frames have ended.
    #[inline]
    pub fn frame(&self) -> u64 {
        self.state.bodies.frame()
    }

    /// Adds an actor, and returns its handle. The actor may overlap other bodies.
    ///
    /// # Errors
    ///
    /// Fails if its hitbox or hurtbox is empty, outside the world, or longer than a period of wrap.
    pub fn add_actor(&mut self, actor: Actor) -> Result<ActorId, Error> {
        let bodies = &mut self.state.bodies;
        actor.local_hurtbox().map_or(Ok(()), |hurtbox| bodies.extent().check(hurtbox).map(drop))?;
        let id = ActorId(bodies.add(BodyKind::Actor, *actor, None)?);
        bodies.set_hurtbox(id, actor.local_hurtbox())?;
        bodies.set_sensed_layers(id, actor.sensed_layers());
        Ok(id)
    }

    /// Adds a solid, and returns its handle.
    ///
    /// # Errors
    ///
    /// Fails if its rectangle is empty, outside the world, or longer than a period of wrap.
    pub fn add_solid(&mut self, solid: Solid) -> Result<SolidId, Error> {
        self.state.bodies.add(BodyKind::Solid, *solid, None).map(SolidId)
    }

    /// Adds a solid that consists of the filled pixels of `pixels`, such as a ramp, and returns its
    /// handle.
    ///
    /// # Errors
    ///
    /// Fails for the same reasons as [`add_solid`](Self::add_solid), and if the pixel mask is not
    /// the size of the solid.
    pub fn add_shaped_solid(&mut self, solid: Solid, pixels: PixelMask) -> Result<SolidId, Error> {
        self.state.bodies.add(BodyKind::Solid, *solid, Some(Shape::Pixels(pixels))).map(SolidId)
    }

    /// Adds a solid that is made of tiles, such as a ship, and returns its handle.
    ///
    /// The solid carries, pushes and squishes actors inside it as well as outside, and a hit
    /// against it names the tile.
    ///
    /// # Errors
    ///
    /// Fails if the grid is longer than a period of wrap.
    pub fn add_moving_grid(&mut self, grid: TileGrid) -> Result<SolidId, Error> {
        self.state
            .bodies
            .add(BodyKind::Solid, grid.body, Some(Shape::Tiles(grid.tiles)))
            .map(SolidId)
    }

    /// Adds a trigger, and returns its handle.
    ///
    /// # Errors
    ///
    /// Fails if its rectangle is empty, outside the world, or longer than a period of wrap.
    pub fn add_trigger(&mut self, trigger: Trigger) -> Result<TriggerId, Error> {
        self.state.bodies.add(BodyKind::Trigger, *trigger, None).map(TriggerId)
    }

    /// Adds a tile grid, and returns its handle.
    ///
    /// The grid can be [placed](crate::View::place) elsewhere later, but it never carries or pushes
    /// an actor. For tiles that do, use [`add_moving_grid`](Self::add_moving_grid).
    ///
    /// # Errors
    ///
    /// Fails if the grid is longer than a period of wrap, or the world is [full](Error::Full).
    pub fn add_grid(&mut self, grid: TileGrid) -> Result<GridId, Error> {
        self.state.bodies.add(BodyKind::Grid, grid.body, Some(Shape::Tiles(grid.tiles))).map(GridId)
    }

    /// Removes a body and everything that is attached to it. Their contacts end when this frame
    /// ends.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn remove(&mut self, id: impl Handle) -> Result<(), Error> {
        let id = self.state.bodies.check(id)?.into();
        self.state.bodies.remove(id, |member| self.log.forget(member));
        Ok(())
    }

    /// Attaches a solid or a trigger to a solid, replacing any earlier parent.
    ///
    /// The child moves by the same pixels as the parent, in the same call, and is disabled and
    /// removed with it. Solids that move together carry and push as one shape.
    ///
    /// # Errors
    ///
    /// Fails if a handle is stale, if the child is an actor or a grid, or if this would make a
    /// cycle.
    #[doc(alias = "StaticMover")]
    pub fn attach(&mut self, child: impl Handle, parent: SolidId) -> Result<(), Error> {
        let bodies = &mut self.state.bodies;
        bodies.attach_to_solid(bodies.check(child)?.into(), bodies.check(parent)?)
    }

    /// Attaches a trigger, such as a sword or a field of view, to an actor, replacing any earlier
    /// parent.
    ///
    /// The trigger takes every step that the actor takes or is made to take, and is placed,
    /// disabled and removed with it. It reports contacts with that actor as with any other body,
    /// unless their layer masks keep them apart.
    ///
    /// # Errors
    ///
    /// Fails if a handle is stale.
    pub fn attach_to_actor(&mut self, trigger: TriggerId, actor: ActorId) -> Result<(), Error> {
        let bodies = &mut self.state.bodies;
        bodies.set_parent(bodies.check(trigger)?.0, Some(bodies.check(actor)?.0));
        Ok(())
    }

    /// Detaches a body from the solid or the actor that it is attached to, if there is one.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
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

    /// Returns whether the world has no bodies.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Ends the frame, and returns the contacts of all triggers.
    ///
    /// Call this once in each frame, after the moves. It finds what the triggers and the sensing
    /// actors overlap, and counts down how long lift speeds last.
    ///
    /// The contacts are ordered by trigger and then by the other body, oldest first. They do not
    /// borrow the world, so a loop over them may change it. For the reports of sensing actors, call
    /// [`touches`](Self::touches).
    pub fn end_frame(&mut self) -> Contacts {
        let State { bodies, lifts, reports, rounding: _ } = &mut self.state;
        reports.end_frame(bodies);
        lifts.end_frame(bodies);
        bodies.end_frame();
        self.log.end_frame();
        reports.shared_contacts()
    }

    /// Returns the contacts of triggers that the last [`end_frame`](Self::end_frame) found.
    #[inline]
    pub fn contacts(&self) -> &[Contact] {
        self.state.reports.contacts()
    }

    /// Returns the touches of [sensing](Actor::sensing) actors that the last
    /// [`end_frame`](Self::end_frame) found. They are ordered by the sensing actor and then by the
    /// other, oldest first.
    #[inline]
    pub fn touches(&self) -> &[Touch] {
        self.state.reports.touches()
    }

    /// What a bullet's path in this frame meets so far, in order and each as a `Begin`. Only for
    /// `actor-scene`, which is about to despawn the bullet.
    #[doc(hidden)]
    pub fn reports_on_path(&self, bullet: BodyId) -> (Vec<Contact>, Vec<Touch>) {
        reports_on_path(&self.state.bodies, bullet)
    }

    /// Returns a hash of everything that can affect the world's future, for comparing two machines
    /// or two runs.
    ///
    /// The same state gives the same number on every machine and in every release. A checksum can
    /// be taken in the middle of a frame. Taking one allocates nothing, and its cost grows with the
    /// number of bodies and contacts, but not of tiles. It is not cryptographic, so it detects
    /// accidents but not cheating.
    ///
    /// ```
    /// use pixelstep::{Actor, CollisionSystem, Rect, fx};
    ///
    /// let mut world = CollisionSystem::new();
    /// let cargo = world.add_actor(Actor::new(Rect::new(0, 0, 8, 8)))?;
    /// let snapshot = world.clone();
    ///
    /// world.actor_mut(cargo)?.move_x(fx!(0.001));
    /// assert_ne!(world.checksum(), snapshot.checksum());
    ///
    /// world.clone_from(&snapshot);
    /// assert_eq!(world.checksum(), snapshot.checksum());
    /// # Ok::<(), pixelstep::Error>(())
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

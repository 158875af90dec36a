//! A hook's own body. Every method here only hands on to the world's view of it.

use core::ops::Deref;

use actor_core::{
    Anchor, Axis, Body, Cell, Dir, Fx, Layers, Pixels, Point, Rect, Riding, Size, Tag, Vec2,
};
use collision_system::{
    ActorId, ActorMut, ActorRef, BodyId, Correction, Error, Handle, Hit, Hits, NoRoom, Overlap,
    Part, PixelMask, PixelMaskId, SolidId, SolidMove, SolidMut, SolidRef, Tile, TileGrid,
    TriggerMut, TriggerRef,
};

use crate::riding::Riders;
use crate::runtime::Runtime;
use crate::{ActorCx, Cx, SolidCx, TriggerCx};

/// The scene checks before each hook, and a hook can only queue a removal.
const LIVE: &str = "a hook's own body is live";

/// Gives a context methods of the view that `body` or `body_ref` opens.
macro_rules! hand_on {
    ($open:ident, $view:ident: $(fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        hand_on!(@$open
            concat!("Calls [`", stringify!($view), "::", stringify!($name), "`](collision_system::View::",
                stringify!($name), ") on the hook's own body."),
            $name($($arg: $type),*) $(-> $result)?);
    )*};
    (@body $doc:expr, $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?) => {
        #[doc = $doc]
        #[inline]
        #[allow(clippy::missing_errors_doc, reason = "the view's method has them")]
        pub fn $name(&mut self, $($arg: $type),*) $(-> $result)? {
            self.body().$name($($arg),*)
        }
    };
    (@body_ref $doc:expr, $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?) => {
        #[doc = $doc]
        #[inline]
        #[must_use = "this only asks, and changes nothing"]
        #[allow(clippy::missing_errors_doc, reason = "the view's method has them")]
        pub fn $name(&self, $($arg: $type),*) $(-> $result)? {
            self.body_ref().$name($($arg),*)
        }
    };
}

/// The methods that the views of actors, solids and triggers share. `$one` and `$both` are what a move
/// on one axis, and on both, returns.
macro_rules! hand_on_shared {
    ($shared:ident, $unique:ident, $one:ty, $both:ty) => {
        hand_on! { body, $unique:
            fn move_x(amount: Fx) -> $one;
            fn move_y(amount: Fx) -> $one;
            fn move_along(axis: Axis, amount: Fx) -> $one;
            fn move_exact(axis: Axis, pixels: Pixels) -> $one;
            fn move_by(amount: Vec2) -> $both;
            fn move_to(target: Vec2) -> $both;
            fn move_towards(target: Vec2, step: Fx) -> $both;
            fn place_exact(position: Vec2) -> Result<(), Error>;
            fn teleport_by(offset: Point) -> Result<(), Error>;
            fn set_rect(rect: Rect) -> Result<(), Error>;
            fn with_mask(mask: Layers) -> $unique<'_>;
            fn ignoring(other: impl Handle) -> $unique<'_>;
        }

        /// Calls [`View::ignoring_all`](collision_system::View::ignoring_all) on the hook's own body.
        #[must_use]
        pub fn ignoring_all<'b>(&'b mut self, others: &'b [BodyId]) -> $unique<'b> {
            self.body().ignoring_all(others)
        }

        hand_on! { body_ref, $shared:
            fn parent() -> Option<SolidId>;
            fn copies_in(area: Rect) -> impl Iterator<Item = Point> + '_;
            fn parts() -> impl Iterator<Item = Part> + '_;
            fn parts_in(area: Rect) -> impl Iterator<Item = Part> + '_;
            fn holder() -> Option<ActorId>;
            fn children() -> impl Iterator<Item = BodyId> + '_;
            fn family() -> impl Iterator<Item = BodyId> + '_;
            fn travel() -> Point;
            fn collision_detect(offset: Point) -> Option<Overlap>;
            fn collision_at(rect: Rect) -> Option<Overlap>;
            fn fits(rect: Rect) -> bool;
        }
    };
}

impl<G, I: Handle> Cx<'_, G, I> {
    /// Returns the handle of the hook's own body.
    #[inline]
    pub fn id(&self) -> I {
        self.id
    }

    /// Despawns the hook's own body. See [`despawn_body`](Self::despawn_body).
    #[doc(alias = "RemoveSelf", alias = "queue_free", alias = "Destroy")]
    pub fn despawn(&mut self) {
        self.runtime.despawn(self.id.into()).expect(LIVE);
    }

    /// Sets the tag of the hook's own body.
    pub fn set_tag(&mut self, tag: Tag) {
        self.runtime.world.body_mut(self.id).expect(LIVE).set_tag(tag);
    }

    /// Sets the layers that the hook's own body is on.
    pub fn set_layer(&mut self, layer: Layers) {
        self.runtime.world.body_mut(self.id).expect(LIVE).set_layer(layer);
    }

    /// Sets the layer mask of the hook's own body: the layers that it can interact with.
    pub fn set_mask(&mut self, mask: Layers) {
        self.runtime.world.body_mut(self.id).expect(LIVE).set_mask(mask);
    }

    /// Enables or disables the hook's own body, and everything that is attached to it. The
    /// behaviour of a disabled body still updates.
    pub fn set_enabled(&mut self, enabled: bool) {
        self.runtime.world.body_mut(self.id).expect(LIVE).set_enabled(enabled);
    }

    /// Puts the top left corner of the hook's own body at `position`, even if something is in the
    /// way. See [`View::place`](collision_system::View::place).
    ///
    /// # Errors
    ///
    /// Fails if the body, or one that is attached to it, would be outside the world.
    pub fn place(&mut self, position: Point) -> Result<(), Error> {
        self.runtime.world.body_mut(self.id)?.place(position)
    }
}

impl<G, I: Handle> Deref for Cx<'_, G, I> {
    type Target = Body;

    #[inline]
    fn deref(&self) -> &Body {
        self.runtime.world.body(self.id).expect(LIVE).into_body()
    }
}

impl<G> ActorCx<'_, G> {
    /// Returns a view that can move and change the hook's own actor, for code that takes a view.
    #[inline]
    pub fn body(&mut self) -> ActorMut<'_> {
        self.open_actor(self.id).expect(LIVE)
    }

    /// Returns a read-only view of the hook's own actor.
    #[inline]
    pub fn body_ref(&self) -> ActorRef<'_> {
        self.runtime.world.actor(self.id).expect(LIVE).riding_by(self)
    }

    /// Returns the game's state and a view of the hook's own actor together, as a controller's
    /// extension needs them. `cx.game` and [`body`](Self::body) cannot be borrowed at the same
    /// time.
    ///
    /// While the state is borrowed for changing, the crates that lie on this actor cannot read it.
    /// This view's moves therefore do not ask their
    /// [`decide_riding`](crate::ActorBehavior::decide_riding).
    #[doc(alias = "split")]
    #[inline]
    pub fn game_and_body(&mut self) -> (&mut G, ActorMut<'_>) {
        (self.game, self.runtime.world.actor_mut(self.id).expect(LIVE))
    }

    hand_on_shared!(ActorRef, ActorMut, Option<Hit>, Hits);

    hand_on! { body, ActorMut:
        fn move_ignoring_collisions(amount: Vec2);
        fn move_correcting(axis: Axis, amount: Fx, correction: Correction) -> Option<Hit>;
        fn move_correcting_if(axis: Axis, amount: Fx, correction: Correction, allow: impl FnMut(ActorRef<'_>, Rect) -> bool) -> Option<Hit>;
        fn keeping_remainder() -> ActorMut<'_>;
        fn snap(dir: Dir, limit: Pixels) -> Option<Hit>;
        fn nudge(limit: Pixels) -> Result<Point, NoRoom>;
        fn nudge_preferring(limit: Pixels, side: Dir) -> Result<Point, NoRoom>;
        fn resize(size: Size, anchor: Anchor) -> Result<(), NoRoom>;
        fn set_remainder(axis: Axis, remainder: Fx);
        fn clear_remainder(axis: Axis);
        fn clear_lift_speed();
        fn set_hurtbox(hurtbox: Option<Rect>) -> Result<(), Error>;
        fn set_dropping(dropping: bool);
        fn set_riding(riding: Riding);
        fn set_blocking(blocking: bool);
        fn set_pusher(pusher: bool);
        fn set_pushable(pushable: bool);
        fn make_pusher();
        fn make_pushable();
        fn set_sensing(layers: Layers);
        fn set_gravity(gravity: Dir);
        fn set_climb(pixels: u8);
        fn set_stick(pixels: u8);
        fn set_bullet(bullet: bool);
    }

    hand_on! { body_ref, ActorRef:
        fn on_ground() -> bool;
        fn is_blocked(side: Dir) -> bool;
        fn probe(dir: Dir, distance: Pixels) -> Option<Hit>;
        fn probe_from(rect: Rect, dir: Dir, distance: Pixels) -> Result<Option<Hit>, Error>;
        fn dry_run(axis: Axis, amount: Fx) -> Option<Hit>;
        fn rides(solid: SolidId) -> bool;
        fn lift_speed() -> Vec2;
        fn hurtbox() -> Rect;
        fn rides_actor(carrier: ActorId) -> bool;
        fn surface(side: Dir, reach: u8) -> Option<Point>;
        fn sensed_layers() -> Layers;
        fn touching() -> impl Iterator<Item = ActorId> + '_;
    }
}

impl<G> SolidCx<'_, G> {
    /// Returns a view that can move and change the hook's own solid, for code that takes a view.
    /// Its moves ask each actor's [`is_riding`](crate::ActorBehavior::is_riding).
    #[inline]
    pub fn body(&mut self) -> SolidMut<'_> {
        self.open_solid(self.id).expect(LIVE)
    }

    /// Returns a read-only view of the hook's own solid.
    #[inline]
    pub fn body_ref(&self) -> SolidRef<'_> {
        self.runtime.world.solid(self.id).expect(LIVE).riding_by(self)
    }

    /// Returns the game's state and a view of the hook's own solid together. `cx.game` and
    /// [`body`](Self::body) cannot be borrowed at the same time.
    ///
    /// The state is read-only, because the solid's riders read it too.
    pub fn game_and_body(&mut self) -> (&G, SolidMut<'_>) {
        let (game, Runtime { world, behaviors, rule_space, .. }) =
            (&*self.game, &mut *self.runtime);
        let rule = rule_space.hold(Riders { behaviors, game: Some(game) });
        (game, world.solid_mut(self.id).expect(LIVE).riding_by(rule))
    }

    /// Returns a copy of the pixel mask of the hook's own solid, if it has one. The copy is cheap,
    /// since the two share their pixels.
    pub fn pixel_mask(&self) -> Option<PixelMask> {
        self.body_ref().pixel_mask().cloned()
    }

    hand_on_shared!(SolidRef, SolidMut, SolidMove, SolidMove);

    hand_on! { body, SolidMut:
        fn stopping() -> SolidMut<'_>;
        fn convey(axis: Axis, amount: Fx);
        fn set_one_way_face(face: Option<Dir>);
        fn set_pixel_mask(pixels: Option<PixelMask>) -> Result<(), Error>;
        fn fill_pixels(area: Rect, filled: bool) -> Result<(), Error>;
        fn add_pixel_mask(pixels: PixelMask) -> Result<PixelMaskId, Error>;
        fn set_tile(cell: Cell, tile: Tile) -> Result<(), Error>;
    }

    hand_on! { body_ref, SolidRef:
        fn probe(dir: Dir, distance: Pixels) -> Option<Hit>;
        fn has_rider() -> bool;
        fn to_grid() -> Option<TileGrid>;
        fn lift_speed() -> Vec2;
        fn riders() -> impl Iterator<Item = ActorId> + '_;
    }
}

impl<G> TriggerCx<'_, G> {
    /// Returns a view that can move and change the hook's own trigger, for code that takes a view.
    #[inline]
    pub fn body(&mut self) -> TriggerMut<'_> {
        self.runtime.world.trigger_mut(self.id).expect(LIVE)
    }

    /// Returns a read-only view of the hook's own trigger.
    #[inline]
    pub fn body_ref(&self) -> TriggerRef<'_> {
        self.runtime.world.trigger(self.id).expect(LIVE)
    }

    /// Returns the game's state and a view of the hook's own trigger together. `cx.game` and
    /// [`body`](Self::body) cannot be borrowed at the same time.
    pub fn game_and_body(&mut self) -> (&mut G, TriggerMut<'_>) {
        (self.game, self.runtime.world.trigger_mut(self.id).expect(LIVE))
    }

    hand_on_shared!(TriggerRef, TriggerMut, Option<Hit>, Hits);

    hand_on! { body, TriggerMut:
        fn set_bullet(bullet: bool);
    }

    hand_on! { body_ref, TriggerRef:
        fn inside() -> impl Iterator<Item = BodyId> + '_;
    }
}

use crate::{Body, Dir, Rect};

/// What `Actor`, `Solid` and `Trigger` share: builders for the collider, and access to the body.
macro_rules! body_kind {
    ($kind:ident) => {
        impl $kind {
            /// Puts the body on these layers.
            #[must_use]
            pub const fn with_layer(mut self, layer: $crate::Layers) -> Self {
                self.body.collider_mut().layer = layer;
                self
            }

            /// Sets the body's layer mask, so that it interacts only with bodies on these layers.
            #[must_use]
            pub const fn with_mask(mut self, mask: $crate::Layers) -> Self {
                self.body.collider_mut().mask = mask;
                self
            }

            /// Sets the body's tag, a number that the game chooses.
            #[must_use]
            pub const fn with_tag(mut self, tag: $crate::Tag) -> Self {
                self.body.collider_mut().tag = tag;
                self
            }

            /// Makes the body start disabled, so that it interacts with nothing.
            #[must_use]
            pub const fn disabled(mut self) -> Self {
                self.body.set_enabled(false);
                self
            }
        }

        impl core::ops::Deref for $kind {
            type Target = Body;

            fn deref(&self) -> &Body {
                &self.body
            }
        }

        impl core::ops::DerefMut for $kind {
            fn deref_mut(&mut self) -> &mut Body {
                &mut self.body
            }
        }
    };
}
pub(crate) use body_kind;

/// A body that blocks, carries and pushes actors, such as a wall, a floor or a moving platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "StaticBody2D", alias = "AnimatableBody2D", alias = "platform")]
pub struct Solid {
    body: Body,
}

body_kind!(Solid);

impl Solid {
    /// Creates a solid that covers `rect`.
    pub const fn new(rect: Rect) -> Self {
        Self { body: Body::new(rect) }
    }

    /// Makes the solid a one-way, which blocks an actor only when it steps in through the side
    /// `face`. A jump-through platform faces [`Dir::Up`].
    #[must_use]
    #[doc(alias = "JumpThru", alias = "one_way_collision")]
    #[doc(alias = "PlatformEffector2D")]
    pub const fn one_way(mut self, face: Dir) -> Self {
        self.body.set_one_way_face(Some(face));
        self
    }

    /// Returns whether this solid stops `mover` from stepping one pixel in `dir`.
    pub fn blocks(&self, mover: &Body, dir: Dir) -> bool {
        let crosses =
            |face: Dir| face == dir.opposite() && mover.rect().edge(dir) == self.rect().edge(face);
        mover.intersects(self, dir.offset(1))
            && self.one_way_face().is_none_or(|face| crosses(face) && !mover.is_dropping())
    }
}

/// A body that blocks nothing and reports what overlaps it, such as a coin, spikes or a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "Area2D", alias = "sensor", alias = "isTrigger")]
pub struct Trigger {
    body: Body,
}

body_kind!(Trigger);

impl Trigger {
    /// Creates a trigger that covers `rect`.
    pub const fn new(rect: Rect) -> Self {
        Self { body: Body::new(rect) }
    }

    /// Makes the trigger a bullet: it makes contacts at every pixel that it steps to in a frame,
    /// and not only at the last.
    #[must_use]
    pub const fn bullet(mut self) -> Self {
        self.body.set_bullet(true);
        self
    }

    /// Makes the trigger test actors' hurtboxes instead of their hitboxes. For an actor that has no
    /// hurtbox, it still tests the hitbox.
    #[must_use]
    pub const fn sensing_hurtboxes(mut self) -> Self {
        self.body.set_senses_hurtboxes(true);
        self
    }
}

use std::sync::atomic::{AtomicU64, Ordering};

#[cfg(feature = "reflect")]
use bevy_ecs::reflect::ReflectComponent;
use bevy_ecs::{component::Component, lifecycle::HookContext, world::DeferredWorld};
use bevy_transform::components::Transform;
use pixelstep::controller::Controller;
use pixelstep::{
    Actor, Anchor, BodyId, CollisionSystem, Dir, Error, Layers, PixelMask, Pixels, Point, Rect,
    Solid, Tag, TileGrid, Trigger,
};

use crate::BodyError;

/// Gives an entity a body in the [`PixelWorld`](crate::PixelWorld).
///
/// The component describes the body as it starts. After that, read and change the body through
/// [`Bodies`](crate::Bodies). Despawning the entity or removing the component removes the body,
/// and inserting another replaces it. A clone describes a new body.
///
/// The entity's `Transform` is read at most once, and from then on only written. To teleport a
/// body, [`place`](pixelstep::View::place) it.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_pixelstep::prelude::*;
///
/// fn spawn(mut commands: Commands) {
///     // A size, with the centre at the entity's Transform.
///     commands.spawn((PixelBody::solid(32, 8), Transform::from_xyz(16.0, -44.0, 0.0)));
///     // Any body of pixelstep, at its own place in the simulation.
///     commands.spawn(PixelBody::from(px::Actor::new(px::Rect::new(8, 32, 8, 8)).pushable()));
/// }
/// ```
#[derive(Component, Debug)]
#[component(on_insert = take_ticket)]
#[require(Transform)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Component, Debug))]
#[doc(alias = "Collider", alias = "RigidBody")]
pub struct PixelBody {
    shape: Shape,
    layer: Option<Layers>,
    mask: Option<Layers>,
    tag: Option<Tag>,
    pub(crate) anchor: Anchor,
    pub(crate) is_at_transform: bool,
    pub(crate) state: State,
}

#[derive(Clone, Debug)]
enum Shape {
    Actor(Actor),
    Player,
    Solid(Solid),
    Trigger(Trigger),
    Grid(TileGrid),
    ShapedSolid(Solid, PixelMask),
    MovingGrid(TileGrid),
}

/// How far a component has got. A rollback restores this with it, so no body is added twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// It has not been inserted.
    New,
    /// It has been inserted, after those with lower tickets.
    Waiting {
        ticket: u64,
    },
    Added(Added),
    Failed(BodyError),
}

/// A body in the world, and what the plugin last saw of its entity. The plugin acts only on
/// changes, so that a game can also attach and disable bodies by handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Added {
    pub(crate) id: BodyId,
    pub(crate) parent: Option<BodyId>,
    pub(crate) is_disabled: bool,
}

/// Notes the order of insertion, which neither entity ids nor queries keep.
fn take_ticket(mut world: DeferredWorld, context: HookContext) {
    // Only the order of tickets matters, so the counter is no part of the simulation.
    static TICKETS: AtomicU64 = AtomicU64::new(0);
    if let Some(mut body) = world.get_mut::<PixelBody>(context.entity)
        && body.state == State::New
    {
        body.state = State::Waiting { ticket: TICKETS.fetch_add(1, Ordering::Relaxed) };
    }
}

impl PixelBody {
    fn new(shape: Shape) -> Self {
        Self {
            shape,
            layer: None,
            mask: None,
            tag: None,
            anchor: Anchor::Center,
            is_at_transform: false,
            state: State::New,
        }
    }

    /// Describes an actor of this size, at the entity's `Transform`.
    pub fn actor(width: Pixels, height: Pixels) -> Self {
        Self::from(Actor::new(Rect::new(0, 0, width, height))).at_transform()
    }

    /// Describes the actor that the entity's [`Platformer`](crate::Platformer) is tuned for, with
    /// its hurtbox, at the entity's `Transform`.
    pub fn player() -> Self {
        Self::new(Shape::Player).at_transform()
    }

    /// Describes a solid of this size, at the entity's `Transform`.
    pub fn solid(width: Pixels, height: Pixels) -> Self {
        Self::from(Solid::new(Rect::new(0, 0, width, height))).at_transform()
    }

    /// Describes a solid of this size that blocks only from above, at the entity's `Transform`.
    pub fn one_way(width: Pixels, height: Pixels) -> Self {
        Self::from(Solid::new(Rect::new(0, 0, width, height)).one_way(Dir::Up)).at_transform()
    }

    /// Describes a trigger of this size, at the entity's `Transform`.
    pub fn trigger(width: Pixels, height: Pixels) -> Self {
        Self::from(Trigger::new(Rect::new(0, 0, width, height))).at_transform()
    }

    /// Describes a solid that is made of the filled pixels of a pixel mask, such as a ramp. It
    /// starts at the solid's own rectangle, which must have the same size as the pixel mask.
    pub fn shaped_solid(solid: Solid, pixels: PixelMask) -> Self {
        Self::new(Shape::ShapedSolid(solid, pixels))
    }

    /// Describes a solid that is made of tiles, such as a ship, at the grid's own rectangle.
    pub fn moving_grid(grid: TileGrid) -> Self {
        Self::new(Shape::MovingGrid(grid))
    }

    /// Starts the body at the entity's `Transform`, instead of at its own rectangle.
    #[must_use]
    pub fn at_transform(self) -> Self {
        Self { is_at_transform: true, ..self }
    }

    /// Chooses the point of the hitbox that the `Transform` marks, which is the centre by default.
    /// [`Anchor::Bottom`] keeps a sprite's feet on the ground when the player ducks.
    #[must_use]
    pub fn with_anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Puts the body on these layers.
    #[must_use]
    pub fn with_layer(self, layer: Layers) -> Self {
        Self { layer: Some(layer), ..self }
    }

    /// Makes the body interact with these layers only.
    #[must_use]
    pub fn with_mask(self, mask: Layers) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Gives the body a tag, which is a number of the game's own. Do not put an entity's bits in
    /// it, since they can change in a rollback.
    #[must_use]
    pub fn with_tag(self, tag: Tag) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// Returns the body's handle, or `None` if the body has not joined the world.
    pub fn id(&self) -> Option<BodyId> {
        match self.state {
            State::Added(added) => Some(added.id),
            State::New | State::Waiting { .. } | State::Failed(_) => None,
        }
    }

    /// Adds the body to a world, at its own rectangle.
    pub(crate) fn add_to(
        &self,
        world: &mut CollisionSystem,
        controller: Option<&Controller>,
    ) -> Result<BodyId, Error> {
        let id: BodyId = match &self.shape {
            Shape::Actor(actor) => world.add_actor(*actor)?.into(),
            Shape::Player => {
                world.add_actor(controller.cloned().unwrap_or_default().actor(Point::ZERO))?.into()
            }
            Shape::Solid(solid) => world.add_solid(*solid)?.into(),
            Shape::Trigger(trigger) => world.add_trigger(*trigger)?.into(),
            Shape::Grid(grid) => world.add_grid(grid.clone())?.into(),
            Shape::ShapedSolid(solid, pixels) => {
                world.add_shaped_solid(*solid, pixels.clone())?.into()
            }
            Shape::MovingGrid(grid) => world.add_moving_grid(grid.clone())?.into(),
        };
        let mut body = world.body_mut(id)?;
        body.set_layer(self.layer.unwrap_or(body.layer()));
        body.set_mask(self.mask.unwrap_or(body.mask()));
        body.set_tag(self.tag.unwrap_or(body.tag()));
        Ok(id)
    }

    /// The same description in another state.
    pub(crate) fn with_state(&self, state: State) -> Self {
        Self { shape: self.shape.clone(), state, ..*self }
    }
}

impl Clone for PixelBody {
    fn clone(&self) -> Self {
        self.with_state(State::New)
    }
}

impl From<Actor> for PixelBody {
    fn from(actor: Actor) -> Self {
        Self::new(Shape::Actor(actor))
    }
}

impl From<Solid> for PixelBody {
    fn from(solid: Solid) -> Self {
        Self::new(Shape::Solid(solid))
    }
}

impl From<Trigger> for PixelBody {
    fn from(trigger: Trigger) -> Self {
        Self::new(Shape::Trigger(trigger))
    }
}

impl From<TileGrid> for PixelBody {
    fn from(grid: TileGrid) -> Self {
        Self::new(Shape::Grid(grid))
    }
}

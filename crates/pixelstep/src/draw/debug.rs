use alloc::vec::Vec;

use crate::{
    ActorRef, BodyId, BodyRef, CollisionSystem, Contact, Dir, GridRef, Phase, Rect, SolidRef, Tile,
};

/// A rectangle whose outline shows something that the simulation sees.
///
/// An edge or a face is a rectangle that is one pixel thick, so a renderer needs no other shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DebugShape {
    /// The body that it belongs to. For a contact, this is the trigger.
    pub body: BodyId,
    /// What it shows.
    pub kind: DebugKind,
    /// The pixels of the world that it covers. Draw the outline just inside them.
    pub rect: Rect,
}

/// What a [`DebugShape`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DebugKind {
    /// A side of a solid tile that no other solid tile of its grid covers.
    TileEdge,
    /// The hitbox of a solid.
    Solid,
    /// The blocking face of a one-way solid or tile, which looks in this direction.
    OneWay(Dir),
    /// The hitbox of a trigger.
    Trigger,
    /// The hitbox of an actor.
    Actor,
    /// The hurtbox of an actor, where that differs from its hitbox.
    Hurtbox,
    /// The pixels just outside this side of an actor, when it is blocked on that side.
    Blocked(Dir),
    /// The pixels that a trigger shares with a body that it is in contact with.
    Contact,
    /// The hitbox of a disabled body of any kind.
    Disabled,
}

impl DebugKind {
    /// Returns a colour for this kind as red, green and blue, chosen for a dark background.
    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::TileEdge => [70, 130, 230],
            Self::Solid => [130, 200, 255],
            Self::OneWay(_) => [60, 230, 220],
            Self::Trigger => [200, 130, 255],
            Self::Actor => [110, 240, 110],
            Self::Hurtbox => [255, 80, 90],
            Self::Blocked(_) => [255, 150, 50],
            Self::Contact => [255, 235, 90],
            Self::Disabled => [120, 125, 140],
        }
    }
}

/// Returns the shapes of a world that share a pixel with `area`, which is usually the screen.
///
/// They come in the order to draw them in: grids, solids, triggers, contacts and then actors. The
/// cost grows with the number of bodies in the world and the number of tiles in the area.
///
/// ```
/// use pixelstep::draw::debug_shapes;
/// use pixelstep::prelude::*;
///
/// # fn outline(_: Rect, _: [u8; 3]) {}
/// let mut world = CollisionSystem::new();
/// world.add_actor(Actor::new(Rect::new(8, 8, 8, 11)))?;
/// for shape in debug_shapes(&world, Rect::new(0, 0, 320, 180)) {
///     outline(shape.rect, shape.kind.rgb());
/// }
/// # Ok::<(), pixelstep::Error>(())
/// ```
#[doc(alias = "gizmos", alias = "hitboxes")]
pub fn debug_shapes(
    world: &CollisionSystem,
    area: Rect,
) -> impl Iterator<Item = DebugShape> + use<> {
    let mut shapes = Shapes { area, found: Vec::new() };
    for body in world.bodies().filter(|body| !body.is_enabled()) {
        shapes.add(body.id(), DebugKind::Disabled, body.rect());
    }
    world.grids().filter(|grid| grid.is_enabled()).for_each(|grid| shapes.add_grid(grid));
    world.solids().filter(|solid| solid.is_enabled()).for_each(|solid| shapes.add_solid(solid));
    for trigger in world.triggers().filter(|trigger| trigger.is_enabled()) {
        shapes.add(trigger.id(), DebugKind::Trigger, trigger.rect());
    }
    for contact in world.contacts().iter().filter(|contact| contact.phase != Phase::End) {
        shapes.add_contact(world, contact);
    }
    world.actors().filter(|actor| actor.is_enabled()).for_each(|actor| shapes.add_actor(actor));
    shapes.found.into_iter()
}

struct Shapes {
    area: Rect,
    found: Vec<DebugShape>,
}

impl Shapes {
    fn add(&mut self, body: impl Into<BodyId>, kind: DebugKind, rect: Rect) {
        if rect.intersects(self.area) {
            self.found.push(DebugShape { body: body.into(), kind, rect });
        }
    }

    fn add_grid(&mut self, grid: GridRef<'_>) {
        for (_, rect, tile) in grid.tiles_in(self.area) {
            if let Tile::OneWay(face) = tile {
                self.add(grid.id(), DebugKind::OneWay(face), edge(rect, face));
                continue;
            }
            for side in Dir::ALL {
                let neighbour = grid.cell_at(edge(rect, side).position() + side.offset(1));
                if neighbour.is_none_or(|cell| grid.tile(cell) != Tile::Solid) {
                    self.add(grid.id(), DebugKind::TileEdge, edge(rect, side));
                }
            }
        }
    }

    fn add_solid(&mut self, solid: SolidRef<'_>) {
        self.add(solid.id(), DebugKind::Solid, solid.rect());
        if let Some(face) = solid.one_way_face() {
            self.add(solid.id(), DebugKind::OneWay(face), edge(solid.rect(), face));
        }
    }

    fn add_actor(&mut self, actor: ActorRef<'_>) {
        if actor.hurtbox() != actor.rect() {
            self.add(actor.id(), DebugKind::Hurtbox, actor.hurtbox());
        }
        self.add(actor.id(), DebugKind::Actor, actor.rect());
        for side in Dir::ALL {
            let outside = edge(actor.rect(), side).translated(side.offset(1));
            if outside.intersects(self.area) && actor.is_blocked(side) {
                self.add(actor.id(), DebugKind::Blocked(side), outside);
            }
        }
    }

    fn add_contact(&mut self, world: &CollisionSystem, contact: &Contact) {
        // A hook may have removed either body since the frame ended.
        let (Ok(trigger), Ok(other)) = (world.body(contact.trigger), world.body(contact.other))
        else {
            return;
        };
        for part in sensed_parts(trigger, other) {
            if let Some(shared) = part.overlap(trigger.rect()) {
                self.add(trigger.id(), DebugKind::Contact, shared);
            }
        }
    }
}

/// The rectangles of `other` that `trigger` may touch.
fn sensed_parts(trigger: BodyRef<'_>, other: BodyRef<'_>) -> Vec<Rect> {
    let (world, id) = (other.world(), other.id());
    if let Some(grid) = id.as_grid().and_then(|id| world.grid(id).ok()) {
        return grid.tiles_in(trigger.rect()).map(|(_, rect, _)| rect).collect();
    }
    let actor = id.as_actor().and_then(|id| world.actor(id).ok());
    let hurtbox = actor.filter(|_| trigger.senses_hurtboxes()).map(|actor| actor.hurtbox());
    Vec::from([hurtbox.unwrap_or(other.rect())])
}

/// The outermost row or column of pixels on one side of `rect`.
fn edge(rect: Rect, side: Dir) -> Rect {
    match side {
        Dir::Left => Rect { w: 1, ..rect },
        Dir::Right => Rect { x: rect.right() - 1, w: 1, ..rect },
        Dir::Up => Rect { h: 1, ..rect },
        Dir::Down => Rect { y: rect.bottom() - 1, h: 1, ..rect },
    }
}

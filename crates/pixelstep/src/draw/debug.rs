use alloc::vec::Vec;

use super::outline::{Cover, edge};
use crate::{
    ActorRef, Axis, BodyId, BodyKind, BodyRef, CollisionSystem, Dir, Part, Phase, Pixels, Point,
    Rect, Tile,
};

/// How many periods of a world that wraps are shown on each side of the area's centre.
const MOST_PERIODS: Pixels = 16;

/// A rectangle whose outline shows something that the simulation sees.
///
/// An edge or a face is a rectangle that is one pixel thick, so a renderer needs no other shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DebugShape {
    /// The body that the shape belongs to. For a contact, this is the trigger or the sensing actor.
    pub body: BodyId,
    /// What the shape shows.
    pub kind: DebugKind,
    /// The pixels of the world that the shape covers. Draw the outline just inside them.
    pub rect: Rect,
}

/// The kind of thing that a [`DebugShape`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DebugKind {
    /// A side of a plain tile that no other wall of its grid covers. The grid may be a moving one.
    TileEdge,
    /// A piece of the outline of a slope or of any other pixel mask, on a tile or on a solid.
    Slope,
    /// The hitbox of a solid that is a plain box.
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
    /// The pixels that a trigger or a sensing actor shares with a body that it is in contact with.
    Contact,
    /// The hitbox of a disabled body of any kind.
    Disabled,
}

impl DebugKind {
    /// Returns a colour for this kind as red, green and blue, chosen for a dark background.
    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::TileEdge => [70, 130, 230],
            Self::Slope => [255, 130, 200],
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

/// Returns rectangles that outline the world's hitboxes, tiles and contacts, for a debug overlay.
/// Only those that share a pixel with `area`, which is usually the screen, are included.
///
/// They come in the order to draw them in: grids, solids, triggers, contacts and then actors. The
/// cost grows with the number of bodies in the world, and with the tiles and pixel masks in the area.
///
/// In a world that wraps, a body has shapes for each of its copies in the area. Only the middle 32
/// periods of a longer area count.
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
    let mut shapes = Shapes { area: limited(world, area), found: Vec::new() };
    for body in world.bodies().filter(|body| !body.is_enabled()) {
        shapes.add_box(body, DebugKind::Disabled);
    }
    let enabled =
        |kind| world.bodies().filter(move |body| body.is_enabled() && body.id().kind() == kind);
    enabled(BodyKind::Grid).chain(enabled(BodyKind::Solid)).for_each(|body| shapes.add_wall(body));
    enabled(BodyKind::Trigger).for_each(|body| shapes.add_box(body, DebugKind::Trigger));
    for contact in world.contacts().iter().filter(|contact| contact.phase != Phase::End) {
        shapes.add_contact(world, contact.trigger.into(), contact.other);
    }
    for touch in world.touches().iter().filter(|touch| touch.phase != Phase::End) {
        shapes.add_contact(world, touch.actor.into(), touch.other.into());
    }
    world.actors().filter(|actor| actor.is_enabled()).for_each(|actor| shapes.add_actor(actor));
    shapes.found.into_iter()
}

/// Cuts an area down to the world, and to a bounded number of its copies.
fn limited(world: &CollisionSystem, area: Rect) -> Rect {
    let area = area.overlap(Rect::WORLD.inflated(1)).unwrap_or_default();
    let [(x, w), (y, h)] = Axis::ALL.map(|axis| {
        let (start, length) = (area.position().along(axis), area.size().along(axis));
        let most =
            world.wrap(axis).map_or(length, |wrap| wrap.period.saturating_mul(2 * MOST_PERIODS));
        (start + (length - length.min(most)) / 2, length.min(most))
    });
    Rect::new(x, y, w, h)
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

    fn add_box(&mut self, body: BodyRef<'_>, kind: DebugKind) {
        for copy in body.copies_in(self.area) {
            self.add(body.id(), kind, body.rect().translated(copy));
        }
    }

    /// Outlines a grid or a solid, whatever it is made of.
    fn add_wall(&mut self, body: BodyRef<'_>) {
        // What lies just outside the area still hides the edges next to it.
        let parts = parts_of_copies(body, self.area.inflated(1));
        let kind_of = kind_of_parts(body);
        let (boxes, pieces): (Vec<Part>, Vec<Part>) =
            parts.into_iter().partition(|part| kind_of(part) == DebugKind::Solid);
        for part in boxes {
            self.add(body.id(), DebugKind::Solid, part.rect);
            if let Some(face) = part.one_way {
                self.add(body.id(), DebugKind::OneWay(face), edge(part.rect, face));
            }
        }
        let walls = || pieces.iter().filter(|part| part.one_way.is_none());
        for side in Dir::ALL {
            let cover = Cover::new(walls().map(|part| part.rect), side);
            for part in walls() {
                cover.visit_open_edges(part.rect, |edge| self.add(body.id(), kind_of(part), edge));
            }
        }
        self.add_faces(body.id(), pieces);
    }

    /// Each one-way tile blocks by itself, so only its own pixels hide a part of its face.
    fn add_faces(&mut self, body: BodyId, mut parts: Vec<Part>) {
        parts.retain(|part| part.one_way.is_some());
        parts.sort_by_key(|part| part.tile.map(|cell| (cell.row, cell.column)));
        for tile in parts.chunk_by(|one, other| one.tile == other.tile) {
            let Some(face) = tile[0].one_way else { continue };
            let cover = Cover::new(tile.iter().map(|part| part.rect), face);
            for part in tile {
                cover.visit_open_edges(part.rect, |edge| {
                    self.add(body, DebugKind::OneWay(face), edge)
                });
            }
        }
    }

    fn add_actor(&mut self, actor: ActorRef<'_>) {
        let (hitbox, hurtbox) = (actor.rect(), actor.hurtbox());
        // A hurtbox or a blocked side can be in the area while the hitbox is not.
        let overhang = Dir::ALL.map(|side| (hurtbox.edge(side) - hitbox.edge(side)) * side.sign());
        let near = self.area.inflated(overhang.into_iter().fold(1, Ord::max));
        for copy in actor.copies_in(limited(actor.world(), near)) {
            if hurtbox != hitbox {
                self.add(actor.id(), DebugKind::Hurtbox, hurtbox.translated(copy));
            }
            self.add(actor.id(), DebugKind::Actor, hitbox.translated(copy));
            for side in Dir::ALL.into_iter().filter(|&side| actor.is_blocked(side)) {
                let outside = edge(hitbox, side).translated(copy + side.offset(1));
                self.add(actor.id(), DebugKind::Blocked(side), outside);
            }
        }
    }

    fn add_contact(&mut self, world: &CollisionSystem, sensor: BodyId, other: BodyId) {
        // A hook may have removed either body since the frame ended.
        let (Ok(sensor), Ok(other)) = (world.body(sensor), world.body(other)) else { return };
        let actor = other.id().as_actor().and_then(|id| world.actor(id).ok());
        let hurtbox = actor.filter(|_| sensor.senses_hurtboxes()).map(|actor| actor.hurtbox());
        for copy in sensor.copies_in(self.area) {
            let own = sensor.rect().translated(copy);
            let sensed: Vec<Rect> = match hurtbox {
                Some(hurtbox) => {
                    let to_centre = world.shortest_offset(own.center(), hurtbox.center());
                    Vec::from([hurtbox.translated(own.center() + to_centre - hurtbox.center())])
                }
                None => parts_of_copies(other, own).iter().map(|part| part.rect).collect(),
            };
            for shared in sensed.into_iter().filter_map(|rect| rect.overlap(own)) {
                self.add(sensor.id(), DebugKind::Contact, shared);
            }
        }
    }
}

/// The parts that overlap `area`, of every copy of a body.
fn parts_of_copies(body: BodyRef<'_>, area: Rect) -> Vec<Part> {
    let of_copy = |copy: Point| {
        body.parts_in(area.translated(-copy)).map(move |mut part| {
            part.rect = part.rect.translated(copy);
            part
        })
    };
    body.copies_in(area).flat_map(of_copy).collect()
}

/// Returns a function that tells whether a part of a grid or a solid is a plain box, a plain tile
/// or a run of a pixel mask.
fn kind_of_parts(body: BodyRef<'_>) -> impl Fn(&Part) -> DebugKind + use<> {
    let (world, id) = (body.world(), body.id());
    let solid = id.as_solid().and_then(|id| world.solid(id).ok());
    let has_pixel_mask = solid.is_some_and(|solid| solid.pixel_mask().is_some());
    let grid = match solid {
        Some(solid) => solid.to_grid(),
        None => id.as_grid().and_then(|id| Some(world.grid(id).ok()?.to_grid())),
    };
    move |part| match grid.as_ref().zip(part.tile).map(|(grid, cell)| grid.tile(cell)) {
        Some(Tile::Shaped(_) | Tile::ShapedOneWay(..)) => DebugKind::Slope,
        Some(_) => DebugKind::TileEdge,
        None if has_pixel_mask => DebugKind::Slope,
        None => DebugKind::Solid,
    }
}

//! The room around the followed bodies, on every frame. Only pictures show it.

mod history;
mod outline;
mod wrapping;

use std::mem;

use actor_core::{Dir, Frames, Rect, Tag};
use collision_system::{BodyId, BodyKind, BodyRef, CollisionSystem};

pub(crate) use history::{Change, Chunk, History, Slot};
use outline::Source;
pub(crate) use outline::{OutlineId, Outlines, Piece};
pub(crate) use wrapping::Wrapping;

use crate::record::Timeline;

/// What a rectangle of scenery is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Tile,
    OneWay(Dir),
    Solid,
    Trigger,
    Actor,
}

/// How a body looks on one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prop {
    pub id: BodyId,
    pub bounds: Rect,
    pub tag: Tag,
    pub shape: Shape,
    /// The index of its track, for a followed solid that has a pixel mask or tiles.
    pub track: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// It fills its bounds.
    Whole(Role),
    Pieces(OutlineId),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scenery {
    pub history: History,
    pub outlines: Outlines,
    pub wrapping: Timeline<Wrapping>,
    /// The bodies that the last capture saw, oldest first.
    seen: Vec<Seen>,
}

#[derive(Clone, Debug)]
struct Seen {
    id: BodyId,
    slot: Slot,
    /// Its outline, with a copy of what that was made from, which tells when it is out of date.
    outline: Option<(OutlineId, Source)>,
}

impl Scenery {
    /// Notes how the room looks from `frame` on. No later frame may have been captured.
    pub(crate) fn capture(
        &mut self,
        frame: Frames,
        world: &CollisionSystem,
        track_of: impl Fn(BodyId) -> Option<u32>,
    ) {
        // A track has only a box, so whatever has another shape is kept here, followed or not.
        let is_shown = |body: &BodyRef<'_>| {
            body.is_enabled() && (track_of(body.id()).is_none() || Source::of(*body).is_some())
        };
        self.wrapping.set(frame, Wrapping::of(world));
        self.history.start_frame(frame);
        // Both lists are oldest first, so one walk along the two pairs them up.
        let room = Vec::with_capacity(self.seen.len());
        let mut before = mem::replace(&mut self.seen, room).into_iter().peekable();
        for body in world.bodies().filter(is_shown) {
            let id = body.id();
            while let Some(gone) = before.next_if(|seen| seen.id < id) {
                self.history.remove(gone.slot);
            }
            let mut seen = before.next_if(|seen| seen.id == id).unwrap_or_else(|| Seen {
                id,
                slot: self.history.new_slot(),
                outline: None,
            });
            seen.outline = self.outlines.update(seen.outline, body);
            let shape = seen
                .outline
                .as_ref()
                .map_or(Shape::Whole(role(body)), |(id, _)| Shape::Pieces(*id));
            let track = id.as_solid().and_then(|_| track_of(id));
            self.history.set(
                seen.slot,
                Some(Prop { id, bounds: body.rect(), tag: body.tag(), shape, track }),
            );
            self.seen.push(seen);
        }
        before.for_each(|gone| self.history.remove(gone.slot));
    }

    /// Takes a body that has just been followed out of the last capture.
    pub(crate) fn hide(&mut self, id: BodyId) {
        if let Ok(index) = self.seen.binary_search_by_key(&id, |seen| seen.id)
            && self.seen[index].outline.is_none()
        {
            self.history.set(self.seen[index].slot, None);
        }
    }

    /// The rectangles of a prop, in the world.
    pub(crate) fn pieces(&self, prop: &Prop) -> Vec<Piece> {
        match prop.shape {
            Shape::Whole(role) => vec![Piece { rect: prop.bounds, role, is_pixels: false }],
            Shape::Pieces(id) => {
                let mut pieces = self.outlines.pieces(id);
                let place =
                    |piece: &mut Piece| piece.rect = piece.rect.translated(prop.bounds.position());
                pieces.iter_mut().for_each(place);
                pieces
            }
        }
    }
}

impl Role {
    /// The page's script knows each role by its place in this list.
    pub(crate) const ALL: [Self; 8] = [
        Self::Trigger,
        Self::Tile,
        Self::Solid,
        Self::Actor,
        Self::OneWay(Dir::Left),
        Self::OneWay(Dir::Right),
        Self::OneWay(Dir::Up),
        Self::OneWay(Dir::Down),
    ];

    /// Its place in [`ALL`](Self::ALL).
    pub(crate) fn code(self) -> u8 {
        Self::ALL.iter().take_while(|&&other| other != self).count() as u8
    }
}

fn role(body: BodyRef<'_>) -> Role {
    match body.id().kind() {
        BodyKind::Actor => Role::Actor,
        BodyKind::Trigger => Role::Trigger,
        _ => body.one_way_face().map_or(Role::Solid, Role::OneWay),
    }
}

//! Version 1 of a world's save. Self-describing formats depend on the names here, and compact ones
//! on the order, so a change to either needs a new version.

use alloc::string::String;
use alloc::vec::Vec;

use actor_core::{Dir, Frames, Layers, Pixels, Rect, Rounding, Size, Tag};
use serde::{Deserialize, Serialize};

use super::rows;
use crate::contacts::{Contact, Phase};
use crate::form::Tiles;
use crate::id::{BodyId, BodyKind, TriggerId};
use crate::state::State;
use crate::state::detail::Detail;

#[derive(Serialize, Deserialize)]
#[serde(rename = "World", deny_unknown_fields)]
pub(crate) struct SavedWorld {
    pub(super) frame: u64,
    pub(super) rounding: Rounding,
    pub(super) lift_frames: Frames,
    /// How many bodies it has ever had.
    pub(super) registrations: u64,
    /// Oldest first.
    pub(super) bodies: Vec<SavedBody>,
    /// For actors, solids, grids and triggers. The last of each list is the first to be reused.
    pub(super) free_slots: [Vec<u32>; 4],
    /// The last frame's reports.
    pub(super) contacts: Vec<SavedContact>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Body", deny_unknown_fields)]
pub(super) struct SavedBody {
    pub(super) id: BodyId,
    pub(super) rect: Rect,
    pub(super) layer: Layers,
    pub(super) mask: Layers,
    pub(super) tag: Tag,
    pub(super) details: Vec<Detail>,
    pub(super) tiles: Option<SavedTiles>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tiles", deny_unknown_fields)]
pub(super) struct SavedTiles {
    pub(super) cell_size: Size,
    /// See [`rows`].
    pub(super) rows: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Contact", deny_unknown_fields)]
pub(super) struct SavedContact {
    trigger: TriggerId,
    other: BodyId,
    phase: Phase,
    trigger_tag: Tag,
    other_tag: Tag,
    side: Option<Dir>,
    distance: Option<Pixels>,
}

impl SavedWorld {
    /// All of the state that this version can hold.
    pub(super) fn of(state: &State) -> Self {
        let State { bodies, lifts, reports, rounding } = state;
        Self {
            frame: bodies.frame(),
            rounding: *rounding,
            lift_frames: lifts.frames,
            registrations: bodies.registrations(),
            bodies: bodies.ids().map(|id| SavedBody::of(state, id)).collect(),
            free_slots: BodyKind::ALL.map(|kind| bodies.free_slots(kind).to_vec()),
            contacts: reports.contacts().iter().map(|&contact| contact.into()).collect(),
        }
    }
}

impl SavedBody {
    fn of(state: &State, id: BodyId) -> Self {
        let (body, mut details) = (state.bodies.body(id), Vec::new());
        state.visit_details(id, |detail| details.push(detail));
        let save = |tiles: &Tiles| SavedTiles {
            cell_size: tiles.cell_size(),
            rows: rows::write_tiles(tiles),
        };
        let tiles = state.bodies.tiles(id).map(save);
        Self {
            id,
            rect: body.rect(),
            layer: body.layer(),
            mask: body.mask(),
            tag: body.tag(),
            details,
            tiles,
        }
    }
}

impl From<Contact> for SavedContact {
    fn from(contact: Contact) -> Self {
        let Contact { trigger, other, phase, trigger_tag, other_tag, side, distance } = contact;
        Self { trigger, other, phase, trigger_tag, other_tag, side, distance }
    }
}

impl From<SavedContact> for Contact {
    fn from(saved: SavedContact) -> Self {
        let SavedContact { trigger, other, phase, trigger_tag, other_tag, side, distance } = saved;
        Self { trigger, other, phase, trigger_tag, other_tag, side, distance }
    }
}

//! Version 2 of a world's save: version 1, and beside it terrain, gravity, wrap and sensing. Its
//! names and their order can never change.

use alloc::string::String;
use alloc::vec::Vec;

use actor_core::{Axis, Cell, Dir, Pixels, Tag};
use serde::{Deserialize, Serialize};

use super::rows;
use super::v1::SavedWorld;
use crate::contacts::{Phase, Touch};
use crate::form::{Block, Form};
use crate::geometry::Wrap;
use crate::id::{ActorId, BodyId, BodyKind, PixelMaskId};
use crate::state::State;
use crate::state::detail::Addition;

#[derive(Serialize, Deserialize)]
#[serde(rename = "World2", deny_unknown_fields)]
pub(crate) struct SavedWorld2 {
    pub(super) world: SavedWorld,
    /// For x and y.
    pub(super) wrap: [Option<SavedWrap>; 2],
    /// Only the bodies that have something to add, oldest first.
    pub(super) bodies: Vec<SavedBody2>,
    /// The last frame's reports.
    pub(super) touches: Vec<SavedTouch>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Wrap", deny_unknown_fields)]
pub(super) struct SavedWrap {
    pub(super) start: Pixels,
    pub(super) period: Pixels,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Body2", deny_unknown_fields)]
pub(super) struct SavedBody2 {
    pub(super) id: BodyId,
    pub(super) additions: Vec<Addition>,
    pub(super) shape: Option<SavedShape>,
}

/// A pixel mask is a list of [`rows`].
#[derive(Serialize, Deserialize)]
#[serde(rename = "Shape", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum SavedShape {
    /// A solid's pixel mask.
    Pixels(Vec<String>),
    /// For a grid with pixel masks or shaped tiles, and for every moving grid. The plain tiles are
    /// with the body in version 1.
    Tiles { pixel_masks: Vec<Vec<String>>, shaped: Vec<SavedTile> },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Tile", deny_unknown_fields)]
pub(super) struct SavedTile {
    pub(super) cell: Cell,
    pub(super) pixel_mask: PixelMaskId,
    pub(super) one_way: Option<Dir>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Touch", deny_unknown_fields)]
pub(super) struct SavedTouch {
    actor: ActorId,
    other: ActorId,
    phase: Phase,
    actor_tag: Tag,
    other_tag: Tag,
    side: Option<Dir>,
    distance: Option<Pixels>,
}

impl SavedWorld2 {
    pub(super) fn of(state: &State) -> Self {
        let wrap = |axis| {
            state
                .bodies
                .extent()
                .wrap(axis)
                .map(|Wrap { start, period }| SavedWrap { start, period })
        };
        Self {
            world: SavedWorld::of(state),
            wrap: Axis::ALL.map(wrap),
            bodies: state.bodies.ids().filter_map(|id| SavedBody2::of(state, id)).collect(),
            touches: state.reports.touches().iter().map(|&touch| touch.into()).collect(),
        }
    }

    pub(super) fn from_v1(world: SavedWorld) -> Self {
        Self { world, wrap: [None; 2], bodies: Vec::new(), touches: Vec::new() }
    }

    /// Whether version 1 holds all of it.
    pub(super) fn adds_nothing(&self) -> bool {
        let Self { world: _, wrap, bodies, touches } = self;
        wrap.iter().all(Option::is_none) && bodies.is_empty() && touches.is_empty()
    }
}

impl SavedBody2 {
    fn of(state: &State, id: BodyId) -> Option<Self> {
        let mut additions = Vec::new();
        state.visit_additions(id, |addition| additions.push(addition));
        let shape = match state.bodies.form(id) {
            Form::Block(Block { pixels, .. }) => {
                pixels.map(|pixels| SavedShape::Pixels(rows::write_pixels(pixels)))
            }
            Form::Tiles(_, tiles) => {
                let pixel_masks: Vec<_> =
                    tiles.added_pixel_masks().iter().map(rows::write_pixels).collect();
                let shaped = tiles.shaped_tiles().filter_map(|(cell, tile)| {
                    Some(SavedTile {
                        cell,
                        pixel_mask: tile.pixel_mask()?,
                        one_way: tile.one_way_face(),
                    })
                });
                let is_new = id.kind() != BodyKind::Grid
                    || tiles.has_shaped_tiles()
                    || !pixel_masks.is_empty();
                is_new.then(|| SavedShape::Tiles { pixel_masks, shaped: shaped.collect() })
            }
        };
        (shape.is_some() || !additions.is_empty()).then_some(Self { id, additions, shape })
    }
}

impl From<Touch> for SavedTouch {
    fn from(touch: Touch) -> Self {
        let Touch { actor, other, phase, actor_tag, other_tag, side, distance } = touch;
        Self { actor, other, phase, actor_tag, other_tag, side, distance }
    }
}

impl From<SavedTouch> for Touch {
    fn from(saved: SavedTouch) -> Self {
        let SavedTouch { actor, other, phase, actor_tag, other_tag, side, distance } = saved;
        Self { actor, other, phase, actor_tag, other_tag, side, distance }
    }
}

//! The shapes of bodies that are not plain boxes. An edit is stored as the pieces that it changed.

use std::collections::BTreeMap;

use actor_core::{Dir, Pixels, Point, Rect};
use collision_system::{BodyKind, BodyRef, PixelMask, Tile, TileGrid};

use super::Role;

/// A rectangle of scenery. In an outline, it is measured from the body's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub rect: Rect,
    pub role: Role,
    /// Whether it is a row of a pixel mask, and so only a sliver of what a person sees as one shape.
    pub is_pixels: bool,
}

/// An index into [`Outlines`].
pub(crate) type OutlineId = u32;

/// Every shape that a body of the trace has had.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outlines(Vec<Outline>);

/// The pieces of `base`, or none, without `removed` and with `added`.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub base: Option<OutlineId>,
    pub removed: Box<[Piece]>,
    pub added: Box<[Piece]>,
    /// How many changed pieces lie between this outline and the whole one that it builds on.
    changes: usize,
}

/// A cheap copy of what an outline was made from.
#[derive(Clone, Debug)]
pub(super) enum Source {
    Tiles(TileGrid),
    /// With the face of a one-way.
    Pixels(PixelMask, Option<Dir>),
}

impl Source {
    /// `None` for a plain box.
    pub(super) fn of(body: BodyRef<'_>) -> Option<Self> {
        if let Some(id) = body.id().as_grid() {
            return Some(Self::Tiles(body.world().grid(id).ok()?.to_grid()));
        }
        let solid = body.world().solid(body.id().as_solid()?).ok()?;
        let pixels =
            solid.pixel_mask().map(|mask| Self::Pixels(mask.clone(), solid.one_way_face()));
        pixels.or_else(|| solid.to_grid().map(Self::Tiles))
    }

    fn has_shape_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tiles(one), Self::Tiles(other)) => one.has_tiles_of(other),
            (Self::Pixels(one, face), Self::Pixels(other, other_face)) => {
                (one, face) == (other, other_face)
            }
            _ => false,
        }
    }
}

impl Outlines {
    pub(crate) fn get(&self, id: OutlineId) -> &Outline {
        &self.0[id as usize]
    }

    /// The outline that `body` has now, given the one that it had; `None` for a plain box.
    pub(super) fn update(
        &mut self,
        before: Option<(OutlineId, Source)>,
        body: BodyRef<'_>,
    ) -> Option<(OutlineId, Source)> {
        let source = Source::of(body)?;
        let id = match before {
            Some((id, old)) if old.has_shape_of(&source) => id,
            _ => self.add(before.map(|(id, _)| id), pieces_of(body, &source)),
        };
        Some((id, source))
    }

    /// The pieces of an outline, in reading order.
    pub(super) fn pieces(&self, id: OutlineId) -> Vec<Piece> {
        // Walking back in time, the first mention of a piece is the one that holds.
        let (mut outline, mut changed) = (self.get(id), BTreeMap::new());
        while let Some(base) = outline.base {
            for piece in &outline.added {
                changed.entry(piece.key()).or_insert(Some(*piece));
            }
            for piece in &outline.removed {
                changed.entry(piece.key()).or_insert(None);
            }
            outline = self.get(base);
        }
        let kept = outline.added.iter().filter(|piece| !changed.contains_key(&piece.key()));
        let mut pieces: Vec<_> = kept.chain(changed.values().flatten()).copied().collect();
        pieces.sort_by_key(Piece::key);
        pieces
    }

    fn add(&mut self, base: Option<OutlineId>, mut pieces: Vec<Piece>) -> OutlineId {
        pieces.sort_by_key(Piece::key);
        let edit = base.map(|base| {
            let old = self.pieces(base);
            let (removed, added) = (missing_from(&pieces, &old), missing_from(&old, &pieces));
            let changes = self.get(base).changes + removed.len() + added.len();
            Outline { base: Some(base), removed, added, changes }
        });
        if let Some(Outline { base: Some(base), removed, added, .. }) = &edit
            && removed.is_empty()
            && added.is_empty()
        {
            return *base;
        }
        // Starting afresh once the edits outnumber the pieces at most doubles the memory, and
        // keeps the walk back short.
        let edit = edit.filter(|edit| edit.changes < pieces.len());
        let whole = || Outline { base: None, removed: [].into(), added: pieces.into(), changes: 0 };
        self.0.push(edit.unwrap_or_else(whole));
        (self.0.len() - 1) as OutlineId
    }
}

impl Piece {
    fn key(&self) -> ([Pixels; 4], u8) {
        let Rect { x, y, w, h } = self.rect;
        ([y, x, w, h], self.code())
    }

    /// The code of its role, plus 8 if it is pixels.
    pub(crate) fn code(&self) -> u8 {
        self.role.code() + 8 * u8::from(self.is_pixels)
    }
}

/// Those of `pieces` that the sorted list `sorted` does not have.
fn missing_from(sorted: &[Piece], pieces: &[Piece]) -> Box<[Piece]> {
    let is_missing =
        |piece: &&Piece| sorted.binary_search_by_key(&piece.key(), Piece::key).is_err();
    pieces.iter().filter(is_missing).copied().collect()
}

/// The parts of a body, with like tiles that are neighbours in a row joined.
fn pieces_of(body: BodyRef<'_>, source: &Source) -> Vec<Piece> {
    let firm = if body.id().kind() == BodyKind::Grid { Role::Tile } else { Role::Solid };
    let mut pieces: Vec<Piece> = Vec::new();
    for part in body.parts() {
        let (rect, role) =
            (part.rect.translated(-body.position()), part.one_way.map_or(firm, Role::OneWay));
        let is_pixels = match (source, part.tile) {
            (Source::Tiles(grid), Some(cell)) => {
                matches!(grid.tile(cell), Tile::Shaped(..) | Tile::ShapedOneWay(..))
            }
            _ => true,
        };
        // Each one-way that faces sideways has a face of its own to draw.
        let joins = !is_pixels && !matches!(role, Role::OneWay(Dir::Left | Dir::Right));
        let follows = |run: Rect| Point::new(run.right(), run.y) == rect.position();
        match pieces.last_mut() {
            Some(run) if joins && !run.is_pixels && run.role == role && follows(run.rect) => {
                run.rect.w += rect.w
            }
            _ => pieces.push(Piece { rect, role, is_pixels }),
        }
    }
    pieces
}

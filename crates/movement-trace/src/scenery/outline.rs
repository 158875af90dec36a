//! The shapes of bodies that are not plain boxes. An edit is stored as the pieces that it changed.

use std::collections::BTreeMap;

use actor_core::{Dir, Pixels, Point, Rect};
use collision_system::{BodyRef, GridRef, Tile, TileGrid};

use super::Role;

/// A rectangle of scenery. In an outline, it is measured from the body's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub rect: Rect,
    pub role: Role,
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
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Source(TileGrid);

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
        let grid = body.world().grid(body.id().as_grid()?).ok()?;
        let source = Source(grid.to_grid());
        match before {
            Some((id, old)) if old == source => Some((id, source)),
            _ => Some((self.add(before.map(|(id, _)| id), runs(grid)), source)),
        }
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
        ([y, x, w, h], self.role.code())
    }
}

/// Those of `pieces` that the sorted list `sorted` does not have.
fn missing_from(sorted: &[Piece], pieces: &[Piece]) -> Box<[Piece]> {
    let is_missing =
        |piece: &&Piece| sorted.binary_search_by_key(&piece.key(), Piece::key).is_err();
    pieces.iter().filter(is_missing).copied().collect()
}

/// The tiles of a grid, with like neighbours in a row joined.
fn runs(grid: GridRef<'_>) -> Vec<Piece> {
    let mut runs: Vec<Piece> = Vec::new();
    for (_, rect, tile) in grid.tiles() {
        let rect = rect.translated(-grid.position());
        let role = if let Tile::OneWay(face) = tile { Role::OneWay(face) } else { Role::Tile };
        // Each one-way that faces sideways has a face of its own to draw.
        let joins = !matches!(role, Role::OneWay(Dir::Left | Dir::Right));
        let follows = |run: Rect| Point::new(run.right(), run.y) == rect.position();
        match runs.last_mut() {
            Some(run) if joins && run.role == role && follows(run.rect) => run.rect.w += rect.w,
            _ => runs.push(Piece { rect, role }),
        }
    }
    runs
}

//! What a body is made of. This layer knows no world, and alone says how far a box is free to go,
//! where it overlaps a body, and whether it touches one.
//!
//! A [`Block`] is a box or a pixel mask, and may be a one-way. A [`Form`] is one block, or a grid of
//! tiles that are each a block. Unless a method says otherwise, the area that it is asked about, or
//! that a mover sweeps, must overlap the form's bounds. The index has checked that already.

mod bits;
mod block;
mod grid;
mod palette;
mod patch;
mod pixel_mask;
mod plane;
mod ruler;
mod strip;
mod text;
mod tile;
mod tile_search;
mod tiles;

use actor_core::{Body, Cell, Dir, Pixels, Point, Rect};

use crate::geometry::Bounds;
pub(crate) use block::Block;
pub use grid::TileGrid;
pub(crate) use patch::Patch;
pub use pixel_mask::PixelMask;
pub use tile::Tile;
pub(crate) use tiles::Tiles;

/// Which blocks count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counted {
    pub(crate) solid: bool,
    pub(crate) one_ways: bool,
}

impl Counted {
    pub(crate) const ALL: Self = Self { solid: true, one_ways: true };
    pub(crate) const SOLID: Self = Self { solid: true, one_ways: false };
    pub(crate) const ONE_WAYS: Self = Self { solid: false, one_ways: true };

    /// The blocks that can stop `body`.
    #[inline(always)]
    pub(crate) fn by(body: &Body) -> Self {
        Self { solid: true, one_ways: !body.is_dropping() }
    }
}

/// One filled rectangle of a body: its box, a plain tile, or a run of pixels in a pixel mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Part {
    /// The pixels of the world that the part covers.
    pub rect: Rect,
    /// The side on which the part blocks, if it belongs to a one-way.
    pub one_way: Option<Dir>,
    /// The cell of the part's tile, if the body is made of tiles.
    pub tile: Option<Cell>,
}

/// The block of a form that a search found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub(crate) tile: Option<Cell>,
    /// The whole block, which puts the copies of a wrapped body in reading order.
    pub(crate) block: Bounds,
    /// The whole of a box. For a pixel mask, the smallest box around its pixels in the area.
    pub(crate) filled: Bounds,
}

/// What a body, or one copy of it, is made of and where it is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form<'a> {
    Block(Block<'a>),
    Tiles(Bounds, &'a Tiles),
}

impl<'a> Form<'a> {
    #[inline(always)]
    pub(crate) fn plain(bounds: Bounds) -> Self {
        Self::Block(Block { bounds, pixels: None, one_way: None })
    }

    #[inline(always)]
    pub(crate) fn bounds(&self) -> Bounds {
        match *self {
            Self::Block(Block { bounds, .. }) | Self::Tiles(bounds, _) => bounds,
        }
    }

    /// The cell that covers a pixel, if it is made of tiles.
    pub(crate) fn tile_at(&self, pixel: Point) -> Option<Cell> {
        match *self {
            Self::Block(_) => None,
            Self::Tiles(at, tiles) => tiles.cell_at(at.position(), pixel),
        }
    }

    /// Whether it fills its bounds.
    #[inline]
    pub(crate) fn is_box(&self) -> bool {
        matches!(self, Self::Block(Block { pixels: None, .. }))
    }

    /// How far `mover` is free to go in `dir`, if that is less than `distance`.
    #[inline(always)]
    pub(crate) fn sweep(
        &self,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
        counted: Counted,
    ) -> Option<Pixels> {
        match *self {
            Self::Block(block) => block.sweep(mover, dir, distance, counted),
            Self::Tiles(at, tiles) => {
                tiles.sweep(mover.relative_to(at.position()), dir, distance, counted)
            }
        }
    }

    /// The same for a mover that may be anywhere, and a distance that may be zero.
    #[inline]
    pub(crate) fn gap(
        &self,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
        counted: Counted,
    ) -> Option<Pixels> {
        let is_near = distance > 0 && mover.swept(dir, distance).overlaps(self.bounds());
        if is_near { self.sweep(mover, dir, distance, counted) } else { None }
    }

    /// How far is free before a crate. Crates that overlap already do not stop each other.
    #[inline]
    pub(crate) fn sweep_as_crate(&self, mover: Bounds, dir: Dir) -> Option<Pixels> {
        Some(mover.gap_to(self.bounds(), dir)).filter(|&gap| gap >= 0)
    }

    /// Whether it stops `mover`, which may be anywhere, from stepping one pixel in `dir`.
    #[inline]
    pub(crate) fn stops(&self, mover: Bounds, dir: Dir, counted: Counted) -> bool {
        self.gap(mover, dir, 1, counted).is_some()
    }

    /// Whether it lies against that side of `mover`: it stops a step that way, and they do not overlap.
    #[inline]
    pub(crate) fn touches(&self, mover: Bounds, side: Dir, counted: Counted) -> bool {
        self.stops(mover, side, counted) && !self.overlaps(mover, Counted::SOLID)
    }

    /// The first block in reading order that stops `mover` from stepping one pixel in `dir`.
    #[inline(always)]
    pub(crate) fn blocker(&self, mover: Bounds, dir: Dir, counted: Counted) -> Option<Found> {
        match *self {
            Self::Block(block) => block.blocker(mover, dir, counted),
            Self::Tiles(at, tiles) => {
                let origin = at.position();
                Some(tiles.blocker(mover.relative_to(origin), dir, counted)?.translated(origin))
            }
        }
    }

    /// Whether it has a pixel in `area`, which may be anywhere.
    #[inline]
    pub(crate) fn overlaps(&self, area: Bounds, counted: Counted) -> bool {
        area.overlaps(self.bounds())
            && match *self {
                Self::Block(block) => block.overlaps(area, counted),
                Self::Tiles(at, tiles) => tiles.overlaps(area.relative_to(at.position()), counted),
            }
    }

    /// The first block in reading order that has a pixel in `area`.
    #[inline(always)]
    pub(crate) fn first_in(&self, area: Bounds, counted: Counted) -> Option<Found> {
        match *self {
            Self::Block(block) => block.first_in(area, counted),
            Self::Tiles(at, tiles) => {
                let origin = at.position();
                Some(tiles.first_in(area.relative_to(origin), counted)?.translated(origin))
            }
        }
    }

    /// Which of the steps `1..=distance` is the first to put `mover` on one of its pixels.
    #[inline]
    pub(crate) fn steps_to_touch(
        &self,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
    ) -> Option<Pixels> {
        let touches_within = |steps| self.overlaps(mover.swept(dir, steps), Counted::ALL);
        let (mut low, mut high) = (mover.gap_to(self.bounds(), dir).max(0) + 1, distance);
        if self.is_box() {
            return Some(low);
        }
        if !touches_within(high) {
            return None;
        }
        while low < high {
            let middle = low.midpoint(high);
            if touches_within(middle) { high = middle } else { low = middle + 1 }
        }
        Some(low)
    }

    /// Whether `test` holds for any one-way with that face whose bounds overlap `area`.
    #[inline]
    pub(crate) fn any_one_way(
        &self,
        area: Bounds,
        face: Dir,
        mut test: impl FnMut(Block<'_>) -> bool,
    ) -> bool {
        match *self {
            Self::Block(block) => block.one_way == Some(face) && test(block),
            Self::Tiles(at, tiles) => {
                let origin = at.position();
                tiles.any_one_way(area.relative_to(origin), face, |block| {
                    test(block.translated(origin))
                })
            }
        }
    }

    /// Whether a one-way with a pixel mask and that face has a pixel in `area`.
    pub(crate) fn has_one_way_mask(&self, area: Bounds, face: Dir) -> bool {
        let may_have = !matches!(self, Self::Tiles(_, tiles) if !tiles.has_shaped_tiles());
        may_have
            && self.any_one_way(area, face, |block| {
                block.pixels.is_some() && block.overlaps(area, Counted::ALL)
            })
    }

    /// How far `strip`, which is one pixel thick and may be anywhere, can slide in `dir` and still
    /// cover the same pixels of the same blocks. The answer is at most `limit`, and may be too small.
    pub(crate) fn steady_run(&self, strip: Bounds, dir: Dir, limit: Pixels) -> Pixels {
        block::steady_run_in(self.bounds(), strip, dir, limit, |strip, limit| match *self {
            Self::Block(block) => block.steady_run_inside(strip, dir, limit),
            Self::Tiles(_, tiles) => tiles.steady_run(strip, dir, limit),
        })
    }

    /// Its filled rectangles that overlap `area`, which may be anywhere.
    pub(crate) fn parts(self, area: Bounds) -> impl Iterator<Item = Part> + use<'a> {
        let (block, tiles) = match Some(self).filter(|form| form.bounds().overlaps(area)) {
            Some(Self::Block(block)) => (Some((None, block)), None),
            Some(Self::Tiles(at, tiles)) => (None, Some((at.position(), tiles))),
            None => (None, None),
        };
        let tiles = tiles.into_iter().flat_map(move |(origin, tiles)| {
            let placed =
                move |(cell, tile)| Some((Some(cell), tiles.block(cell, tile)?.translated(origin)));
            tiles.non_empty(area.relative_to(origin)).filter_map(placed)
        });
        block.into_iter().chain(tiles).flat_map(move |(tile, block)| {
            block.filled(area).map(move |filled| Part {
                rect: filled.rect(),
                one_way: block.one_way,
                tile,
            })
        })
    }
}

impl Found {
    #[inline(always)]
    fn translated(self, offset: Point) -> Self {
        Self {
            block: self.block.translated(offset),
            filled: self.filled.translated(offset),
            ..self
        }
    }

    /// Sorts in reading order.
    #[inline]
    pub(crate) fn reading_order(&self) -> (Pixels, Pixels) {
        (self.block.y.lo, self.block.x.lo)
    }
}

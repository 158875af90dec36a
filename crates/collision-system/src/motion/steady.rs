//! Skipping the pixels of a move in which nothing can change.
//!
//! Crates and followers are defined pixel by pixel. But what one pixel does depends only on how the
//! edges of a box lie among the edges of what is around it. So after a pixel in which nothing rose or
//! sank, the next ones do the same, until an edge of the box comes near an edge of something that
//! it is passing. Flat ground and empty space have none.

use actor_core::{Dir, Pixels};

use super::Mover;
use crate::bodies::IndexKind;
use crate::form::Form;
use crate::geometry::{Bounds, Extent};

/// A pixel's tests reach one pixel to each side of an edge, and the pixel that set the pattern is
/// already behind.
const MARGIN: Pixels = 3;
/// Shorter runs are quicker to step than to look for.
const SHORTEST: Pixels = 4;

/// How far to look for a run. It follows the last run, so that a long move through a busy world
/// does not search all of its way at each obstacle.
pub(super) struct Lookahead(Pixels);

impl Lookahead {
    const FIRST: Pixels = 32;

    pub(super) fn new() -> Self {
        Self(Self::FIRST)
    }

    /// How many of the `left` pixels can be skipped. `find` is given a limit, and gives the run.
    #[inline]
    pub(super) fn skip(
        &mut self,
        extent: &Extent,
        dir: Dir,
        left: Pixels,
        find: impl FnOnce(Pixels) -> Pixels,
    ) -> Pixels {
        if left < SHORTEST {
            return 0;
        }
        let run = find(extent.one_lap(dir.axis(), left.min(self.0)));
        self.0 = run.saturating_mul(2).clamp(Self::FIRST, 1 << 26);
        run
    }
}

/// A box that has just gone one pixel in `dir` past other things, widened by as far as it looks
/// above and below itself.
#[derive(Clone, Copy)]
pub(super) struct Passing {
    pub(super) band: Bounds,
    pub(super) dir: Dir,
}

impl Passing {
    /// Where the things are that can end a run of up to `limit` pixels.
    pub(super) fn area(self, limit: Pixels) -> Bounds {
        self.band.shifted(self.dir, -MARGIN).extended(self.dir, limit + MARGIN + 1)
    }

    /// How many more pixels, up to `limit`, pass `form` as the last one did.
    pub(super) fn run_past(self, form: &Form<'_>, limit: Pixels) -> Pixels {
        let Self { band, dir } = self;
        let length = band.along(dir.axis()).len();
        let rear = band.extended(dir, 1 - length).shifted(dir, -MARGIN);
        let edges = [rear, rear.shifted(dir, length)];
        (edges.into_iter().fold(limit + MARGIN, |run, edge| form.steady_run(edge, dir, run))
            - MARGIN)
            .max(0)
    }
}

impl Mover<'_> {
    /// How many more pixels, up to `limit`, pass the grids and solids as the last one did.
    pub(super) fn run_past_terrain(&self, passing: Passing, limit: Pixels) -> Pixels {
        let mut run = limit.min(self.bodies.extent().room(passing.band, passing.dir));
        for kind in IndexKind::TERRAIN {
            self.visit(kind, passing.area(run), |other| run = passing.run_past(&other.form, run));
        }
        run
    }
}

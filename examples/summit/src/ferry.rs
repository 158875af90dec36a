use pixelstep::prelude::*;

/// Pixels a frame.
const SPEED: Fx = fx!(0.75);
/// How long it waits for a passenger to get settled, or to be really gone.
const PATIENCE: Frames = 30;
/// The side of a tile of the hull.
const TILE: Pixels = 8;

/// A ship that sails to its target once it is boarded, and comes home when it is left there.
///
/// Its body is a moving grid, so the player can walk, climb and jump inside it.
#[derive(Clone, Copy, Debug)]
pub struct Ferry {
    home: Point,
    target: Point,
    is_outbound: bool,
    waited: Frames,
}

impl Ferry {
    /// One whose top left corner goes from `home` to `target`.
    pub(crate) fn new(home: Point, target: Point) -> Self {
        Self { home, target, is_outbound: false, waited: 0 }
    }

    /// The size in tiles of the hull that fits `rect`.
    fn cells(rect: Rect) -> (usize, usize) {
        ((rect.w / TILE).clamp(5, 40) as usize, (rect.h / TILE).clamp(3, 22) as usize)
    }

    /// The box that its hull really takes, when it is drawn as `rect`.
    pub(crate) fn fitted(rect: Rect) -> Rect {
        let (columns, rows) = Self::cells(rect);
        Rect { w: columns as Pixels * TILE, h: rows as Pixels * TILE, ..rect }
    }

    /// A hollow hull with a low stern on the left, and a high bow with a platform on the right.
    pub(crate) fn hull(rect: Rect) -> Result<TileGrid, pixelstep::Error> {
        let (columns, rows) = Self::cells(rect);
        let lines = (0..rows).map(|row| match rows - row {
            1 => "#".repeat(columns),
            2 => format!("#\\{}#", ".".repeat(columns - 3)),
            _ if row == 0 => format!("{}^^#", ".".repeat(columns - 3)),
            _ => format!("{}#", ".".repeat(columns - 1)),
        });
        TileGrid::from_rows(rect.position(), Size::new(TILE, TILE), lines)
    }

    /// A number that changes as it gets ready and sets out, so that the search will wait for it.
    pub(crate) fn progress(&self) -> i32 {
        if self.is_outbound { -1 } else { (self.waited / 8).cast_signed() }
    }

    fn destination(&self) -> Point {
        if self.is_outbound { self.target } else { self.home }
    }
}

impl<G> SolidBehavior<G> for Ferry {
    fn update(&mut self, cx: &mut SolidCx<G>) {
        let way = cx.world().shortest_offset(cx.position(), self.destination());
        if way != Point::ZERO {
            let destination = cx.position() + way;
            cx.body().move_towards(destination.into(), SPEED);
            return;
        }
        // At the target a jump is no farewell, so it takes longer to turn back than to set out.
        let (wants_to_leave, wait) = match self.is_outbound {
            false => (self.waited > 0 || cx.has_rider(), PATIENCE),
            true => (!cx.has_rider(), 6 * PATIENCE),
        };
        self.waited = if wants_to_leave { self.waited + 1 } else { 0 };
        if self.waited == wait {
            (self.is_outbound, self.waited) = (!self.is_outbound, 0);
        }
    }
}

//! Sprites that repeat their source, cut into plain pieces. Such sprites are never turned or flipped.

use actor_core::{Axis, Pixels, Rect};

/// How the source of a [`Sprite`](crate::Sprite) fills the sprite's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fill {
    /// The source is drawn once, scaled to the box.
    Stretch,
    /// The source is repeated at its own size from the top left corner, and cut off at the edges of
    /// the box.
    Repeat,
    /// The source's corners are drawn once, and its edges and middle are repeated between them.
    NineSlice {
        /// The height of the top edge.
        top: Pixels,
        /// The width of the right edge.
        right: Pixels,
        /// The height of the bottom edge.
        bottom: Pixels,
        /// The width of the left edge.
        left: Pixels,
    },
    /// The source is drawn in the box, and repeated without end along the chosen axes.
    Endless {
        /// Whether the source repeats to the left and right.
        x: bool,
        /// Whether the source repeats upwards and downwards.
        y: bool,
    },
}

pub(super) struct Piece {
    pub source: Rect,
    pub position: [f64; 2],
    pub size: [f64; 2],
}

/// Along one axis: `length` pixels of the image from `source` on, repeated over `from..to`.
#[derive(Clone, Copy, Default)]
struct Band {
    from: f64,
    to: f64,
    source: Pixels,
    length: Pixels,
}

impl Band {
    /// The copies that reach into `low..high`.
    fn copies(self, low: f64, high: f64) -> impl Iterator<Item = Self> + Clone {
        let step = f64::from(self.length);
        let first = ((low - self.from) / step).floor().max(0.0) as i64;
        let end = ((high.min(self.to) - self.from) / step).ceil() as i64;
        let is_seen = self.length > 0 && self.to > low;
        (first..if is_seen { end } else { first }).map(move |copy| {
            let from = self.from + copy as f64 * step;
            let to = self.to.min(from + step);
            Self { from, to, length: (to - from).ceil().min(step) as Pixels, ..self }
        })
    }
}

impl Fill {
    pub(super) fn pieces(
        self,
        source: Rect,
        position: [f64; 2],
        size: [f64; 2],
        view: Rect,
    ) -> impl Iterator<Item = Piece> {
        let [columns, rows] = [(0, Axis::X), (1, Axis::Y)].map(|(i, axis)| {
            let whole = Band {
                from: position[i],
                to: position[i] + size[i],
                source: source.position().along(axis),
                length: source.size().along(axis),
            };
            let low = f64::from(view.position().along(axis));
            let high = low + f64::from(view.size().along(axis));
            self.bands(whole, axis, low).into_iter().flat_map(move |band| band.copies(low, high))
        });
        // With no column in view, walking the rows would be wasted.
        let rows = columns.clone().next().map(|_| rows).into_iter().flatten();
        rows.flat_map(move |row| {
            columns.clone().map(move |column| Piece {
                source: Rect::new(column.source, row.source, column.length, row.length),
                position: [column.from, row.from],
                size: [column.to - column.from, row.to - row.from],
            })
        })
    }

    /// `low` is where the view starts.
    fn bands(self, whole: Band, axis: Axis, low: f64) -> [Band; 3] {
        let alone = |band| [band, Band::default(), Band::default()];
        let (near, far) = match (self, axis) {
            (Self::NineSlice { left, right, .. }, Axis::X) => (left, right),
            (Self::NineSlice { top, bottom, .. }, Axis::Y) => (top, bottom),
            (Self::Endless { x: true, .. }, Axis::X) | (Self::Endless { y: true, .. }, Axis::Y) => {
                let from = low - (low - whole.from).rem_euclid(whole.length.into());
                return alone(Band { from, to: f64::INFINITY, ..whole });
            }
            _ => return alone(whole),
        };
        let near = near.min(whole.length).max(0);
        let far = far.min(whole.length - near).max(0);
        // In a box that is smaller than the two edges, the near one has its way.
        let start = (whole.from + f64::from(near)).min(whole.to);
        let end = (whole.to - f64::from(far)).max(start);
        let middle = whole.length - near - far;
        [
            Band { to: start, length: near, ..whole },
            Band { from: start, to: end, source: whole.source + near, length: middle },
            Band { from: end, source: whole.source + near + middle, length: far, ..whole },
        ]
    }
}

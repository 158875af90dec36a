//! The outline of a form that is made of many rectangles.

use alloc::vec::Vec;

use crate::{Axis, Dir, Pixels, Rect};

/// The sides that a set of rectangles turns against one direction, and with which they hide what
/// looks in that direction. The rectangles must not overlap.
pub(super) struct Cover {
    side: Dir,
    /// Sorted, so that those on one line are together and in order.
    spans: Vec<Span>,
}

/// The pixels `start..end` along a line between two rows or two columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Span {
    line: Pixels,
    start: Pixels,
    end: Pixels,
}

impl Span {
    fn of(rect: Rect, side: Dir) -> Self {
        let along = side.axis().cross();
        let (start, end) = (rect.edge(along.negative()), rect.edge(along.positive()));
        Self { line: rect.edge(side), start, end }
    }
}

impl Cover {
    pub(super) fn new(rects: impl Iterator<Item = Rect>, side: Dir) -> Self {
        let mut spans: Vec<_> = rects.map(|rect| Span::of(rect, side.opposite())).collect();
        spans.sort_unstable();
        Self { side, spans }
    }

    /// Gives `visit` each piece of the edge of `rect` that no rectangle lies against.
    pub(super) fn visit_open_edges(&self, rect: Rect, mut visit: impl FnMut(Rect)) {
        let Span { line, mut start, end } = Span::of(rect, self.side);
        let first = self.spans.partition_point(|span| (span.line, span.end) <= (line, start));
        let hiding =
            self.spans[first..].iter().take_while(|span| span.line == line && span.start < end);
        for (from, to) in hiding.map(|span| (span.start, span.end)).chain([(end, end)]) {
            if start < from {
                visit(match self.side.axis() {
                    Axis::X => Rect { y: start, h: from - start, ..edge(rect, self.side) },
                    Axis::Y => Rect { x: start, w: from - start, ..edge(rect, self.side) },
                });
            }
            start = to;
        }
    }
}

/// The outermost row or column of pixels on one side of `rect`.
pub(super) fn edge(rect: Rect, side: Dir) -> Rect {
    match side {
        Dir::Left => Rect { w: 1, ..rect },
        Dir::Right => Rect { x: rect.right() - 1, w: 1, ..rect },
        Dir::Up => Rect { h: 1, ..rect },
        Dir::Down => Rect { y: rect.bottom() - 1, h: 1, ..rect },
    }
}

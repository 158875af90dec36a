//! The room on one frame, as rectangles.

use actor_core::{Dir, Frames, Pixels, Rect, Tag};

use super::Picture;
use super::palette::{self, Rgb};
use crate::scenery::{Piece, Role};

/// The thickness of a one-way's face.
const FACE: Pixels = 2;

pub(super) struct Figure {
    pub rect: Rect,
    pub role: Role,
    tag: Tag,
}

impl Picture<'_> {
    /// The scenery that shows in `view`, back to front.
    pub(super) fn figures(&self, frame: Frames, view: Rect) -> Vec<Figure> {
        let scenery = &self.trace.scenery;
        let props =
            scenery.history.at(frame).into_iter().filter(|prop| prop.bounds.intersects(view));
        let mut figures: Vec<_> = props
            .flat_map(|prop| {
                scenery.pieces(&prop).into_iter().map(move |Piece { rect, role }| Figure {
                    rect,
                    role,
                    tag: prop.tag,
                })
            })
            .filter(|figure| figure.rect.intersects(view))
            .collect();
        // Triggers go behind, as one may well cover the whole room.
        figures.sort_by_key(|figure| match figure.role {
            Role::Trigger => 0,
            Role::Tile => 1,
            Role::OneWay(_) | Role::Solid => 2,
            Role::Actor => 3,
        });
        figures
    }

    /// The same as plain patches of colour, cut to `view`.
    pub(super) fn patches(&self, frame: Frames, view: Rect) -> impl Iterator<Item = (Rect, Rgb)> {
        let patches =
            self.figures(frame, view).into_iter().flat_map(|Figure { rect, role, tag }| {
                let chosen = self.colors.iter().find(|(other, _)| *other == tag);
                let color = chosen.map_or(palette::of_role(role), |&(_, color)| color);
                match role {
                    Role::Tile => [Some((rect, color)), None],
                    Role::OneWay(side) => {
                        [Some((rect, palette::faded(color, 1))), Some((face(rect, side), color))]
                    }
                    Role::Trigger => {
                        [Some((rect, color)), Some((rect.inflated(-1), palette::faded(color, 1)))]
                    }
                    Role::Solid | Role::Actor => {
                        [Some((rect, color)), Some((rect.inflated(-1), palette::faded(color, 3)))]
                    }
                }
            });
        patches.flatten().filter_map(move |(rect, color)| Some((rect.overlap(view)?, color)))
    }
}

fn face(rect: Rect, side: Dir) -> Rect {
    let (w, h) = (rect.w.min(FACE), rect.h.min(FACE));
    match side {
        Dir::Up => Rect { h, ..rect },
        Dir::Down => Rect { y: rect.bottom() - h, h, ..rect },
        Dir::Left => Rect { w, ..rect },
        Dir::Right => Rect { x: rect.right() - w, w, ..rect },
    }
}

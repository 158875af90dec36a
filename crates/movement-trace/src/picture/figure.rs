//! The room on one frame, as rectangles.

use actor_core::{Dir, Frames, Pixels, Rect};

use super::Picture;
use super::palette::{self, Rgb};
use crate::scenery::{Piece, Prop, Role, Shape, Wrapping};

/// The thickness of a one-way's face.
const FACE: Pixels = 2;

pub(super) struct Figure {
    pub piece: Piece,
    /// The body that it is a part of.
    pub prop: Prop,
}

impl Picture<'_> {
    pub(super) fn wrapping(&self, frame: Frames) -> Wrapping {
        *self.trace.scenery.wrapping.at(frame)
    }

    /// The scenery that shows in `view`, back to front.
    pub(super) fn figures(&self, frame: Frames, view: Rect) -> Vec<Figure> {
        let (scenery, mut figures) = (&self.trace.scenery, Vec::new());
        for prop in scenery.history.at(frame) {
            for offset in self.wrapping(frame).copies(prop.bounds, view) {
                let prop = Prop { bounds: prop.bounds.translated(offset), ..prop };
                let pieces =
                    scenery.pieces(&prop).into_iter().filter(|piece| piece.rect.intersects(view));
                figures.extend(pieces.map(|piece| Figure { piece, prop }));
            }
        }
        // Triggers go behind, as one may well cover the whole room.
        figures.sort_by_key(|figure| match figure.piece.role {
            Role::Trigger => 0,
            Role::Tile => 1,
            Role::OneWay(_) | Role::Solid => 2,
            Role::Actor => 3,
        });
        figures
    }

    /// The boxes to fill for each followed body. Without wrap, that is one. A solid that has
    /// another shape gets none, as it is among the figures.
    pub(super) fn boxes(&self, frame: Frames, view: Rect) -> Vec<Vec<Rect>> {
        let wrapping = self.wrapping(frame);
        let copies =
            |rect: Rect| wrapping.copies(rect, view).map(move |offset| rect.translated(offset));
        let boxes = self
            .trace
            .tracks()
            .iter()
            .map(|track| track.rect(frame).into_iter().flat_map(copies).collect());
        let mut boxes: Vec<Vec<_>> = boxes.collect();
        for track in self.trace.scenery.history.at(frame).iter().filter_map(|prop| prop.track) {
            boxes[track as usize].clear();
        }
        boxes
    }

    /// The figures as plain patches of colour, cut to `view`.
    pub(super) fn patches(&self, frame: Frames, view: Rect) -> impl Iterator<Item = (Rect, Rgb)> {
        let patches = self.figures(frame, view).into_iter().flat_map(|Figure { piece, prop }| {
            let Piece { rect, role, is_pixels } = piece;
            let chosen =
                self.colors.iter().find(|(tag, _)| *tag == prop.tag).map(|&(_, color)| color);
            let followed = prop.track.map(|track| palette::followed(track as usize));
            let color = followed.or(chosen).unwrap_or(palette::of_role(role));
            match role {
                Role::OneWay(side) if !is_pixels => {
                    [Some((rect, palette::faded(color, 1))), Some((face(rect, side), color))]
                }
                // A border round each piece would cut the shape into stripes.
                _ if matches!(prop.shape, Shape::Pieces(_)) => [Some((rect, color)), None],
                Role::Trigger => {
                    [Some((rect, color)), Some((rect.inflated(-1), palette::faded(color, 1)))]
                }
                _ => [Some((rect, color)), Some((rect.inflated(-1), palette::faded(color, 3)))],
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

//! Which pixels a body fills: its box, its pixel mask or its tiles, and their copies under wrap.

use actor_core::{Axis, Cell, Dir, Pixels, Point, Rect};

use super::Model;
use crate::script::{Name, Picture, picture};

/// A piece of a body that is judged alone: one tile, or the whole of a body that has no tiles.
pub(super) struct Part {
    rect: Rect,
    picture: Option<Picture>,
    pub(super) face: Option<Dir>,
    pub(super) tile: Option<Cell>,
}

impl Part {
    /// The smallest rectangle around the pixels that it shares with `area`.
    pub(super) fn shared(&self, area: Rect) -> Option<Rect> {
        let both = self.rect.overlap(area)?;
        let Some(picture) = &self.picture else { return Some(both) };
        let is_filled =
            |at: &Point| picture[(at.y - self.rect.y) as usize][(at.x - self.rect.x) as usize];
        pixels_of(both).filter(is_filled).map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union)
    }

    pub(super) fn touches(&self, area: Rect) -> bool {
        self.shared(area).is_some()
    }

    /// Whether it stops a box at `from` from stepping in `dir`.
    pub(super) fn blocks(&self, from: Rect, dir: Dir, is_dropping: bool) -> bool {
        let is_crossed = |face: Dir| face == dir.opposite() && !self.touches(from) && !is_dropping;
        self.touches(from.translated(dir.offset(1))) && self.face.is_none_or(is_crossed)
    }
}

fn pixels_of(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

impl Model {
    /// The offsets from `rect` to each of its copies that overlaps `area`.
    pub(super) fn copies(&self, rect: Rect, area: Rect) -> Vec<Point> {
        if let [None, None] = self.wrap {
            return if rect.intersects(area) { vec![Point::ZERO] } else { Vec::new() };
        }
        let shifts = |axis: Axis| -> Vec<Pixels> {
            let Some(period) = &self.wrap[axis as usize] else { return vec![0] };
            let period = period.len() as Pixels;
            let first = area.edge(axis.negative()) - rect.edge(axis.positive());
            let last = area.edge(axis.positive()) - rect.edge(axis.negative());
            (first.div_euclid(period) + 1..=last.div_euclid(period)).map(|n| n * period).collect()
        };
        let (xs, ys) = (shifts(Axis::X), shifts(Axis::Y));
        let offsets = ys.iter().flat_map(|&y| xs.iter().map(move |&x| Point::new(x, y)));
        offsets.filter(|&offset| rect.translated(offset).intersects(area)).collect()
    }

    /// Whether any copy of `rect` overlaps `area`.
    pub(super) fn meet(&self, rect: Rect, area: Rect) -> bool {
        match self.wrap {
            [None, None] => rect.intersects(area),
            _ => !self.copies(rect, area).is_empty(),
        }
    }

    /// The parts of a body that share a pixel with `area`, in reading order.
    pub(super) fn parts_in(&self, name: Name, area: Rect) -> Vec<Part> {
        let (spec, mut parts) = (self.spec(name), Vec::new());
        for offset in self.copies(spec.body.rect(), area) {
            let (rect, face) = (spec.body.rect().translated(offset), spec.body.one_way_face());
            let Some(tiles) = &spec.tiles else {
                parts.push(Part { rect, picture: spec.picture.clone(), face, tile: None });
                continue;
            };
            let (cell, inside) = (tiles.cell, rect.overlap(area).unwrap());
            for row in (inside.y - rect.y) / cell.h..=(inside.bottom() - 1 - rect.y) / cell.h {
                for column in (inside.x - rect.x) / cell.w..=(inside.right() - 1 - rect.x) / cell.w
                {
                    parts.extend(tiles.rows[row as usize][column as usize].as_ref().map(|fill| {
                        Part {
                            rect: Rect::new(
                                rect.x + column * cell.w,
                                rect.y + row * cell.h,
                                cell.w,
                                cell.h,
                            ),
                            picture: fill.picture.clone(),
                            face: fill.face,
                            tile: Some(Cell::new(column as u32, row as u32)),
                        }
                    }));
                }
            }
        }
        parts.retain(|part| part.touches(area));
        parts.sort_by_key(|part| (part.rect.y, part.rect.x));
        parts
    }

    /// Rectangles that together cover just the pixels of a body.
    pub(super) fn filled_rects(&self, name: Name) -> Vec<Rect> {
        let rects = |part: Part| match part.picture {
            Some(_) => {
                let pixels = pixels_of(part.rect).map(|at| Rect::new(at.x, at.y, 1, 1));
                pixels.filter(|&pixel| part.touches(pixel)).collect()
            }
            None => vec![part.rect],
        };
        self.parts_in(name, self.rect(name)).into_iter().flat_map(rects).collect()
    }

    /// Fills or clears a solid's pixels in an area of the world. A box becomes a full mask first.
    pub(super) fn fill(&mut self, name: Name, area: Rect, is_filled: bool) {
        let (rect, old) = (self.rect(name), self.spec(name).picture.clone());
        let new = picture(rect.size(), |at| {
            if self.meet(area, Rect::new(rect.x + at.x, rect.y + at.y, 1, 1)) {
                is_filled
            } else {
                old.as_ref().is_none_or(|old| old[at.y as usize][at.x as usize])
            }
        });
        self.thing_mut(name).spec.picture = Some(new);
    }

    /// The first part of a solid or grid that stops a box at `from` from stepping in `dir`.
    pub(super) fn blocking_part(
        &self,
        name: Name,
        from: Rect,
        dir: Dir,
        is_dropping: bool,
    ) -> Option<Part> {
        let parts = self.parts_in(name, from.translated(dir.offset(1)));
        parts.into_iter().find(|part| part.blocks(from, dir, is_dropping))
    }

    /// The first part of a body that shares a pixel with `area` and is no one-way.
    pub(super) fn firm_part_in(&self, name: Name, area: Rect) -> Option<Part> {
        self.parts_in(name, area).into_iter().find(|part| part.face.is_none())
    }
}

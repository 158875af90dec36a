//! Questions about an area of the world.

use actor_core::{Axis, Dir, Pixels, Point, Rect};
use collision_system::BodyKind;

use super::Model;
use crate::script::Name;

impl Model {
    /// The bodies that a query sees, oldest first.
    fn visible(&self) -> impl Iterator<Item = Name> {
        let is_visible =
            |&name: &Name| self.body(name).is_enabled() && self.body(name).layer().0 != 0;
        self.things.keys().copied().filter(is_visible)
    }

    pub(crate) fn overlapping(&self, area: Rect) -> Vec<Name> {
        self.visible().filter(|&name| !self.parts_in(name, area).is_empty()).collect()
    }

    /// The solid or grid that stops a box on the straight line to `offset`, where it stops the box,
    /// and the face that it meets.
    pub(crate) fn cast(&self, start: Rect, offset: Point) -> Option<(Name, Point, Dir)> {
        let (run, all, mut rect) = (offset.x.abs(), offset.x.abs() + offset.y.abs(), start);
        for step in 1..=all {
            let is_sideways = (step * run + all / 2) / all > (rect.x - start.x).abs();
            let axis = if is_sideways { Axis::X } else { Axis::Y };
            let dir = axis.dir(offset.along(axis)).unwrap();
            let blocks = |&name: &Name| {
                matches!(self.kind(name), BodyKind::Solid | BodyKind::Grid)
                    && self.blocking_part(name, rect, dir, false).is_some()
            };
            if let Some(name) = self.visible().find(blocks) {
                return Some((name, rect.position(), dir.opposite()));
            }
            rect = rect.translated(dir.offset(1));
        }
        None
    }

    /// How many pixels of `area` a body fills.
    pub(crate) fn pixels_in(&self, name: Name, area: Rect) -> Pixels {
        let pixels = (area.y..area.bottom())
            .flat_map(|y| (area.x..area.right()).map(move |x| Rect::new(x, y, 1, 1)));
        let parts = self.parts_in(name, area);
        pixels.filter(|&pixel| parts.iter().any(|part| part.touches(pixel))).count() as Pixels
    }

    pub(crate) fn copies_in(&self, name: Name, area: Rect) -> Vec<Point> {
        self.copies(self.rect(name), area)
    }
}

//! The bodies of a random script.

use actor_core::{Axis, Dir, Layers, Pixels, Point, Rect, Size, Tag};
use collision_system::BodyKind::{Actor, Grid, Solid, Trigger};

use super::random::Writer;
use super::{Fill, Picture, Spec, Tiles, picture, random_point, slope};

impl Writer {
    pub(super) fn spec(&mut self) -> Spec {
        let kinds = [Actor, Actor, Actor, Actor, Actor, Actor, Solid, Solid, Solid, Trigger, Grid];
        let kind = self.pick(&kinds);
        let has_tiles = kind == Grid || (kind == Solid && self.mix.moving_grids && self.one_in(3));
        let tiles = has_tiles.then(|| self.tiles());
        let size = match (&tiles, kind) {
            (Some(tiles), _) => tiles.size(),
            (_, Actor) => Size::new(self.pick(&[1, 4, 8, 8, 12]), self.pick(&[1, 4, 8, 8, 12])),
            _ => {
                let (w, h) = (self.pick(&[1, 8, 24, 40, 90]), self.pick(&[1, 4, 8, 20]));
                Size::new(w.min(self.period(Axis::X)), h.min(self.period(Axis::Y)))
            }
        };
        let has_picture = kind == Solid && !has_tiles && self.mix.slopes && self.one_in(2);
        let (picture, at) = (has_picture.then(|| self.picture(size)), self.spot(size));
        let mut spec =
            Spec { tiles, picture, ..Spec::new(kind, Rect::new(at.x, at.y, size.w, size.h)) };
        self.set_switches(&mut spec);
        if kind == Actor {
            self.set_actors_switches(&mut spec);
        }
        spec
    }

    /// The largest that a body can be.
    fn period(&self, axis: Axis) -> Pixels {
        self.real.world.wrap(axis).map_or(Pixels::MAX, |wrap| wrap.period)
    }

    /// A place for a body of that size, most often on, beside or among another.
    pub(super) fn spot(&mut self, size: Size) -> Point {
        let Some((_, _, other)) = self.body().filter(|_| !self.one_in(4)) else {
            return random_point(&mut self.rng);
        };
        let x = self.rng.i32(other.x - size.w + 1..other.right());
        let y = self.rng.i32(other.y - size.h + 1..other.bottom());
        let (y, gap) = (self.pick(&[y, other.bottom() - size.h]), self.pick(&[0, 0, 0, 1, 3]));
        match self.rng.u8(..9) {
            0..3 => Point::new(x, other.y - size.h),
            3 => Point::new(x, other.bottom() + gap),
            4 | 5 => Point::new(other.x - size.w - gap, y),
            6 | 7 => Point::new(other.right() + gap, y),
            _ => Point::new(x, y),
        }
    }

    fn set_switches(&mut self, spec: &mut Spec) {
        let (kind, body) = (spec.kind, &mut spec.body);
        (body.collider_mut().layer, body.collider_mut().mask) = self.layers();
        body.collider_mut().tag = Tag(self.rng.u64(..100));
        body.set_bullet(matches!(kind, Actor | Trigger) && self.one_in(3));
        body.set_one_way_face(self.face().filter(|_| kind == Solid && spec.tiles.is_none()));
        body.set_senses_hurtboxes(self.mix.options && kind == Trigger && self.one_in(2));
    }

    fn set_actors_switches(&mut self, spec: &mut Spec) {
        let body = &mut spec.body;
        if self.mix.crates {
            body.set_blocking(!self.one_in(6));
            body.set_pusher(!self.one_in(3));
            body.set_pushable(!self.one_in(4));
        }
        if self.mix.slopes {
            body.set_climb(self.limit());
            body.set_stick(self.limit());
        }
        if self.mix.gravity && self.one_in(2) {
            body.set_gravity(self.pick(&Dir::ALL));
        }
        if self.mix.options && self.one_in(3) {
            let (x, y) = (self.rng.i32(-8..8), self.rng.i32(-8..8));
            spec.hurtbox = Some(Rect::new(x, y, self.rng.i32(1..12), self.rng.i32(1..12)));
        }
    }

    /// A climb or a stick.
    pub(super) fn limit(&mut self) -> u8 {
        self.pick(&[0, 1, 1, 1, 2, 4])
    }

    pub(super) fn layers(&mut self) -> (Layers, Layers) {
        if self.one_in(8) {
            (Layers(self.rng.u32(..16)), Layers(self.rng.u32(..16)))
        } else {
            (Layers::DEFAULT, Layers::ALL)
        }
    }

    pub(super) fn face(&mut self) -> Option<Dir> {
        let face = self.pick(&[Dir::Up, Dir::Up, Dir::Down, Dir::Left, Dir::Right]);
        self.one_in(3).then_some(face)
    }

    /// A slope, or scattered pixels.
    fn picture(&mut self, size: Size) -> Picture {
        if self.one_in(4) {
            let sparseness = self.pick(&[2, 8, 40]);
            return picture(size, |_| self.one_in(sparseness));
        }
        let any_side = self.pick(&Dir::ALL);
        let facing = self.pick(&[Dir::Up, any_side]);
        let full = size.along(facing.axis());
        let ends = [0, 0, full, full, full / 2, -full, 2 * full];
        slope(size, facing, self.pick(&ends), self.pick(&ends))
    }

    fn tiles(&mut self) -> Tiles {
        let cell = Size::new(self.pick(&[1, 5, 8, 8]), self.pick(&[1, 7, 8, 8]));
        let columns = self.pick(&[1, 6, 6, 70]).min(self.period(Axis::X) / cell.w);
        let rows = self.pick(&[1, 4, 9]).min(self.period(Axis::Y) / cell.h);
        let fills = Vec::from_iter((0..8).map(|_| self.fill(cell)));
        let has_floor = self.one_in(2);
        let mut tile = |row| {
            let is_filled = (has_floor && row == rows - 1) || self.one_in(5);
            fills[self.rng.usize(..fills.len())].clone().filter(|_| is_filled)
        };
        let rows = (0..rows).map(|row| (0..columns).map(|_| tile(row)).collect()).collect();
        Tiles { cell, rows }
    }

    /// A tile that is not empty.
    pub(super) fn fill(&mut self, cell: Size) -> Option<Fill> {
        let picture = (self.mix.slopes && self.one_in(2)).then(|| self.picture(cell));
        Some(Fill { picture, face: self.face() })
    }
}

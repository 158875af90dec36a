//! A mirrored or turned world gives mirrored or turned movement.

use std::rc::Rc;

use actor_core::{Axis, Cell, Dir, Fx, Point, Rect, Riding, Size, Vec2};

use crate::real::Real;
use crate::script::{Amount, Fill, Mix, Op, Spec, check_scripts, same};

/// A way to lay the world down differently, given by where right and down then point.
#[derive(Clone, Copy)]
struct Symmetry {
    right: Dir,
    down: Dir,
}

impl Symmetry {
    fn dir(self, dir: Dir) -> Dir {
        let positive = if dir.axis() == Axis::X { self.right } else { self.down };
        if dir.is_positive() { positive } else { positive.opposite() }
    }

    fn offset(self, offset: Point) -> Point {
        self.right.offset(offset.x) + self.down.offset(offset.y)
    }

    fn vec(self, vec: Vec2) -> Vec2 {
        let mut turned = Vec2::ZERO;
        turned[self.right.axis()] = vec.x * Fx::from(self.right.sign());
        turned[self.down.axis()] = vec.y * Fx::from(self.down.sign());
        turned
    }

    fn rect(self, rect: Rect) -> Rect {
        let (a, b) =
            (self.offset(rect.position()), self.offset(Point::new(rect.right(), rect.bottom())));
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    /// A rectangle that is measured from the top left of something of that size.
    fn local_rect(self, rect: Rect, size: Size) -> Rect {
        let corner = self.rect(Rect::new(0, 0, size.w, size.h)).position();
        self.rect(rect).translated(Point::ZERO - corner)
    }

    fn rows<T: Clone>(self, rows: &[Vec<T>]) -> Vec<Vec<T>> {
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        let Rect { w, h, .. } = self.rect(Rect::new(0, 0, size.w, size.h));
        let mut turned = vec![vec![rows[0][0].clone(); w as usize]; h as usize];
        for (y, row) in (0..).zip(rows) {
            for (x, item) in (0..).zip(row) {
                let to = self.local_rect(Rect::new(x, y, 1, 1), size);
                turned[to.y as usize][to.x as usize] = item.clone();
            }
        }
        turned
    }

    fn fill(self, fill: &Option<Fill>) -> Option<Fill> {
        fill.as_ref().map(|fill| Fill {
            picture: fill.picture.as_ref().map(|picture| Rc::new(self.rows(picture))),
            face: fill.face.map(|face| self.dir(face)),
        })
    }

    fn spec(self, mut spec: Spec) -> Spec {
        let body = spec.body;
        spec.body.collider_mut().rect = self.rect(body.rect());
        spec.body.set_one_way_face(body.one_way_face().map(|face| self.dir(face)));
        if spec.kind == collision_system::BodyKind::Actor {
            spec.body.set_gravity(self.dir(body.gravity()));
        }
        spec.hurtbox = spec.hurtbox.map(|hurtbox| self.local_rect(hurtbox, body.rect().size()));
        spec.picture = spec.picture.map(|picture| Rc::new(self.rows(&picture)));
        if let Some(tiles) = &mut spec.tiles {
            tiles.cell = self.rect(Rect::new(0, 0, tiles.cell.w, tiles.cell.h)).size();
            tiles.rows = self.rows(&tiles.rows);
            tiles.rows.iter_mut().flatten().for_each(|fill| *fill = self.fill(fill));
        }
        spec
    }

    /// `None` for a call that does nothing in the `original` world.
    fn op(self, op: &Op, original: &Real) -> Option<Op> {
        Some(match op.clone() {
            Op::Wrap(axis, start, period) => {
                Op::Wrap(self.dir(axis.positive()).axis(), start, period)
            }
            Op::Add(name, spec) => Op::Add(name, self.spec(spec)),
            Op::Move(name, axis, amount, options) => {
                let dir = self.dir(axis.positive());
                let amount = match amount {
                    Amount::Fraction(amount) => Amount::Fraction(amount * Fx::from(dir.sign())),
                    Amount::Exact(pixels) => Amount::Exact(pixels * dir.sign()),
                    Amount::Convey(amount) => Amount::Convey(amount * Fx::from(dir.sign())),
                };
                Op::Move(name, dir.axis(), amount, options)
            }
            Op::Place(name, Point { x, y }) => {
                Op::Place(name, self.rect(Rect { x, y, ..original.body(name)?.rect() }).position())
            }
            Op::SetTile(name, Cell { column, row }, fill) => {
                let grid = original.grid(name)?;
                let size = Size::new(grid.columns() as i32, grid.rows() as i32);
                let cell = self.local_rect(Rect::new(column as i32, row as i32, 1, 1), size);
                let cell = Cell::new(cell.x.try_into().ok()?, cell.y.try_into().ok()?);
                Op::SetTile(name, cell, self.fill(&fill))
            }
            Op::Fill(name, area, is_filled) => Op::Fill(name, self.rect(area), is_filled),
            Op::Teleport(name, offset) => Op::Teleport(name, self.offset(offset)),
            Op::Detect(name, offset) => Op::Detect(name, self.offset(offset)),
            Op::Snap(name, dir, limit) => Op::Snap(name, self.dir(dir), limit),
            Op::Probe(name, dir, distance) => Op::Probe(name, self.dir(dir), distance),
            Op::Surface(name, side, reach) => Op::Surface(name, self.dir(side), reach),
            Op::Gravity(name, down) => Op::Gravity(name, self.dir(down)),
            Op::Face(name, face) => Op::Face(name, face.map(|face| self.dir(face))),
            Op::Ride(name, Riding::Side(side)) => Op::Ride(name, Riding::Side(self.dir(side))),
            Op::Ride(name, Riding::SolidSide(side)) => {
                Op::Ride(name, Riding::SolidSide(self.dir(side)))
            }
            other => other,
        })
    }

    /// `surface` gives the offset from the left or upper end, which may become the other end.
    fn lean(self, lean: Point, op: &Op) -> Point {
        match *op {
            Op::Surface(_, side, _) if !self.dir(side.axis().cross().positive()).is_positive() => {
                Point::ZERO - self.offset(lean)
            }
            _ => self.offset(lean),
        }
    }

    fn check(self, mix: Mix, seeds: u64) {
        check_scripts(Mix { lopsided: false, ..mix }, seeds, |script| {
            let (mut original, mut image) = (Real::default(), Real::default());
            for op in script {
                let found = self.op(op, &original).map(|op| image.play(&op)).unwrap_or_default();
                let answer = original.play(op);
                same("the surface", found.offset, answer.offset.map(|lean| self.lean(lean, op)))?;
                same("the answer in the image", found.placeless(), answer.placeless())?;
                for (a, b) in original.states().into_iter().zip(image.states()) {
                    let due = self.rect(a.body.rect()).position();
                    let misplaced = image.world.shortest_offset(due, b.body.position());
                    let found = (b.name, misplaced, b.body.remainder(), b.lift_speed);
                    let expected =
                        (a.name, Point::ZERO, self.vec(a.body.remainder()), self.vec(a.lift_speed));
                    same("a body's error, remainder and lift speed in the image", found, expected)?;
                }
            }
            Ok(())
        });
    }
}

const MIRROR: Symmetry = Symmetry { right: Dir::Left, down: Dir::Down };
const QUARTER_TURN: Symmetry = Symmetry { right: Dir::Down, down: Dir::Left };

#[test]
fn left_mirrors_right_among_boxes() {
    MIRROR.check(Mix::BOXES, 100);
}

#[test]
fn left_mirrors_right_on_terrain() {
    MIRROR.check(Mix::ALL, 100);
}

#[test]
fn a_quarter_turn_of_the_world_and_its_gravity_turns_every_move() {
    QUARTER_TURN.check(Mix::ALL, 100);
    QUARTER_TURN.check(Mix { wrap: false, gravity: false, ..Mix::ALL }, 50);
}

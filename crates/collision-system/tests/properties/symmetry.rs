//! A mirrored world gives mirrored movement.

use actor_core::{Axis, Cell, Dir, Point, Rect, Riding, Vec2};

use crate::real::Real;
use crate::script::{Amount, Answer, Fill, Mix, Op, Spec, State, check_scripts, same};

fn mirror_dir(dir: Dir) -> Dir {
    if dir.axis() == Axis::X { dir.opposite() } else { dir }
}

fn mirror_fill(fill: &Option<Fill>) -> Option<Fill> {
    fill.clone().map(|fill| Fill { face: fill.face.map(mirror_dir), ..fill })
}

fn mirror_rect(rect: Rect) -> Rect {
    Rect { x: -rect.right(), ..rect }
}

fn mirror_spec(mut spec: Spec) -> Spec {
    let rect = spec.body.rect();
    spec.body.collider_mut().rect = mirror_rect(rect);
    spec.body.set_one_way_face(spec.body.one_way_face().map(mirror_dir));
    spec.hurtbox = spec.hurtbox.map(|hurtbox| Rect { x: rect.w - hurtbox.right(), ..hurtbox });
    for row in spec.tiles.iter_mut().flat_map(|tiles| &mut tiles.rows) {
        *row = row.iter().rev().map(mirror_fill).collect();
    }
    spec
}

fn mirror(op: &Op, original: &Real) -> Option<Op> {
    Some(match op.clone() {
        Op::Add(name, spec) => Op::Add(name, mirror_spec(spec)),
        Op::Move(name, Axis::X, amount, options) => {
            let amount = match amount {
                Amount::Fraction(amount) => Amount::Fraction(-amount),
                Amount::Exact(pixels) => Amount::Exact(-pixels),
                Amount::Convey(amount) => Amount::Convey(-amount),
            };
            Op::Move(name, Axis::X, amount, options)
        }
        Op::Place(name, at) => {
            let width = original.world.body(original.id(name)?).unwrap().rect().w;
            Op::Place(name, Point::new(-at.x - width, at.y))
        }
        Op::SetTile(name, cell, fill) => {
            let columns = original.world.grid(original.id(name)?.as_grid()?).unwrap().columns();
            let cell = Cell::new(columns.checked_sub(cell.column + 1)?, cell.row);
            Op::SetTile(name, cell, mirror_fill(&fill))
        }
        Op::Snap(name, dir, limit) => Op::Snap(name, mirror_dir(dir), limit),
        Op::Probe(name, dir, distance) => Op::Probe(name, mirror_dir(dir), distance),
        Op::Detect(name, offset) => Op::Detect(name, Point::new(-offset.x, offset.y)),
        Op::Face(name, face) => Op::Face(name, face.map(mirror_dir)),
        Op::Ride(name, Riding::Side(side)) => Op::Ride(name, Riding::Side(mirror_dir(side))),
        Op::Ride(name, Riding::SolidSide(side)) => {
            Op::Ride(name, Riding::SolidSide(mirror_dir(side)))
        }
        other => other,
    })
}

/// The part of an answer that has no direction and does not depend on reading order.
fn undirected(answer: Answer) -> impl PartialEq + std::fmt::Debug {
    let hit = answer.hit.map(|hit| (hit.other, hit.moved, hit.left));
    let squishes =
        Vec::from_iter(answer.squishes.iter().map(|it| (it.actor, it.pusher, it.blocker)));
    (hit, squishes, answer.touch.map(|touch| touch.other), answer.on_ground, answer.reports)
}

#[test]
fn left_mirrors_right() {
    check_scripts(Mix { lopsided: false, ..Mix::BOXES }, 200, |script| {
        let (mut left, mut right) = (Real::default(), Real::default());
        for op in script {
            let mirrored = mirror(op, &left).map(|op| right.play(&op)).unwrap_or_default();
            same("the mirrored answer", undirected(mirrored), undirected(left.play(op)))?;
            for (a, b) in left.states().into_iter().zip(right.states()) {
                let flip = |vec: Vec2| Vec2::new(-vec.x, vec.y);
                let State { name, body, lift_speed, .. } = a;
                let expected =
                    (name, mirror_rect(body.rect()), flip(body.remainder()), flip(lift_speed));
                let found = (b.name, b.body.rect(), b.body.remainder(), b.lift_speed);
                same("a mirrored body", found, expected)?;
            }
        }
        Ok(())
    });
}

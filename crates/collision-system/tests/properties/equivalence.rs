//! Two ways to say the same thing give the same movement.

use actor_core::{Point, Riding, Size};
use collision_system::BodyKind;

use crate::real::Real;
use crate::script::{Amount, Fill, Mix, Op, check_scripts, picture, same};

/// Gives each plain solid and plain tile a pixel mask with every pixel filled.
fn with_full_masks(op: &Op, world: &Real) -> Op {
    let full = |size: Size| picture(size, |_| true);
    let mask_tile = |fill: &mut Option<Fill>, cell| {
        fill.iter_mut().for_each(|fill| _ = fill.picture.get_or_insert_with(|| full(cell)));
    };
    let mut op = op.clone();
    match &mut op {
        Op::Add(_, spec) => match &mut spec.tiles {
            Some(tiles) => {
                tiles.rows.iter_mut().flatten().for_each(|fill| mask_tile(fill, tiles.cell))
            }
            None if spec.kind == BodyKind::Solid => {
                spec.picture.get_or_insert(full(spec.body.rect().size()));
            }
            None => {}
        },
        Op::SetTile(name, _, fill) => {
            world.grid(*name).into_iter().for_each(|grid| mask_tile(fill, grid.cell_size()));
        }
        _ => {}
    }
    op
}

#[test]
fn a_full_pixel_mask_equals_a_box() {
    for mix in [Mix::BOXES, Mix::ALL] {
        check_scripts(mix, 60, |script| {
            let (mut boxes, mut masks) = (Real::default(), Real::default());
            for op in script {
                same(
                    "the answer with masks",
                    masks.play(&with_full_masks(op, &boxes)),
                    boxes.play(op),
                )?;
                for (found, expected) in masks.states().into_iter().zip(boxes.states()) {
                    same("a body with masks", found, expected)?;
                }
            }
            Ok(())
        });
    }
}

#[test]
fn the_place_of_the_seam_changes_nothing() {
    check_scripts(Mix::ALL, 100, |script| {
        let (mut here, mut there) = (Real::default(), Real::default());
        for op in script {
            let found = there.play(&match *op {
                Op::Wrap(axis, start, period) => Op::Wrap(axis, start + 1013, period),
                _ => op.clone(),
            });
            let expected = here.play(op);
            same("the hit or offset", (found.hit, found.offset), (expected.hit, expected.offset))?;
            same("the answer", found.placeless(), expected.placeless())?;
            for (mut found, expected) in there.states().into_iter().zip(here.states()) {
                let error =
                    here.world.shortest_offset(expected.body.position(), found.body.position());
                same("the error in a position", (found.name, error), (found.name, Point::ZERO))?;
                found.body.collider_mut().rect = expected.body.rect();
                same("a body", found, expected)?;
            }
        }
        Ok(())
    });
}

/// Who rides whom is found once for a move, but again for each single step. So that this does not
/// show, the crates here ride nothing.
#[test]
fn an_actors_long_move_ends_where_its_single_steps_do() {
    check_scripts(Mix { crates: true, ..Mix::TERRAIN }, 100, |script| {
        let mut long = Real::default();
        for op in script {
            let (&Op::Move(name, axis, amount, options), Some(BodyKind::Actor)) =
                (op, op.subject().and_then(|name| long.id(name)).map(|id| id.kind()))
            else {
                long.play(op);
                if let Op::Add(name, _) = *op {
                    long.play(&Op::Ride(name, Riding::Nothing));
                }
                continue;
            };
            let pixels = match amount {
                Amount::Exact(pixels) => pixels,
                Amount::Fraction(amount) | Amount::Convey(amount) => amount.round(),
            };
            let go = |world: &mut Real, pixels| {
                world.play(&Op::Move(name, axis, Amount::Exact(pixels), options)).hit
            };
            let mut stepped = long.clone();
            let expected = (0..pixels.abs()).find_map(|moved| {
                go(&mut stepped, pixels.signum()).map(|hit| (hit.other, hit.tile, moved))
            });
            let found = go(&mut long, pixels).map(|hit| (hit.other, hit.tile, hit.moved));
            same(&format!("the hit of the last move, as {pixels} whole pixels"), found, expected)?;
            for (found, expected) in long.states().into_iter().zip(stepped.states()) {
                same("a body", found, expected)?;
            }
        }
        Ok(())
    });
}

#[cfg(feature = "serde")]
#[test]
fn a_world_that_is_saved_and_loaded_plays_on_alike() {
    check_scripts(Mix::ALL, 40, |script| {
        let (mut kept, mut loaded) = (Real::default(), Real::default());
        for op in script {
            if matches!(op, Op::Detect(..) | Op::Place(..) | Op::EndFrame) {
                let save = postcard::to_allocvec(&loaded.world).unwrap();
                loaded.world = postcard::from_bytes(&save).map_err(|error| error.to_string())?;
                same("the checksum after loading", loaded.world.checksum(), kept.world.checksum())?;
            }
            same("the answer after loading", loaded.play(op), kept.play(op))?;
        }
        same("the bodies after loading", loaded.states(), kept.states())
    });
}

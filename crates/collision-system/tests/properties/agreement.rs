//! The world agrees with the literal model after every call.

use actor_core::{Dir, Size};
use collision_system::PixelMask;
use fastrand::Rng;

use crate::model::Model;
use crate::real::{Real, pixel_mask};
use crate::script::{Mix, check_scripts, pick, same, slope};

fn check_agreement(mix: Mix, seeds: u64) {
    let (mut hits, mut squishes, mut contacts) = (0, 0, 0);
    check_scripts(mix, seeds, |script| {
        let (mut real, mut model) = (Real::default(), Model::default());
        for op in script {
            let answer = real.play(op);
            same("the answer to the last call", &answer, &model.play(op))?;
            let (found, expected) = (real.states(), model.states());
            same("the number of bodies", found.len(), expected.len())?;
            found.iter().zip(&expected).try_for_each(|(a, b)| same("a body", a, b))?;
            hits += u64::from(answer.hit.is_some());
            squishes += answer.squishes.len() as u64;
            contacts += answer.reports.len() as u64;
        }
        Ok(())
    });
    let is_busy = hits > 10 * seeds && squishes > seeds / 4 && contacts > 10 * seeds;
    assert!(is_busy, "only {hits} hits, {squishes} squishes and {contacts} contacts");
}

#[test]
fn boxes_and_tiles_follow_the_model() {
    check_agreement(Mix::PLAIN, 30);
}

#[test]
fn attachments_and_options_follow_the_model() {
    check_agreement(Mix { crates: false, ..Mix::BOXES }, 50);
}

#[test]
fn crates_with_attachments_and_options_follow_the_model() {
    check_agreement(Mix::BOXES, 50);
}

#[test]
fn crates_follow_the_model() {
    check_agreement(Mix { crates: true, ..Mix::PLAIN }, 50);
}

#[test]
fn slopes_and_followers_follow_the_model() {
    check_agreement(Mix { slopes: true, ..Mix::PLAIN }, 50);
}

#[test]
fn crates_on_slopes_follow_the_model() {
    check_agreement(Mix { slopes: true, crates: true, ..Mix::PLAIN }, 50);
}

#[test]
fn moving_grids_follow_the_model() {
    check_agreement(Mix { moving_grids: true, slopes: true, options: true, ..Mix::PLAIN }, 40);
}

#[test]
fn gravity_follows_the_model() {
    check_agreement(Mix { gravity: true, crates: true, ..Mix::PLAIN }, 40);
}

#[test]
fn wrap_follows_the_model() {
    check_agreement(Mix { wrap: true, ..Mix::BOXES }, 40);
}

#[test]
fn everything_at_once_follows_the_model() {
    check_agreement(Mix::ALL, 60);
}

#[test]
fn a_slope_fills_the_pixels_whose_centres_are_on_or_behind_its_line() {
    let rng = &mut Rng::with_seed(0);
    for _ in 0..500 {
        let (size, facing) = (Size::new(rng.i32(1..70), rng.i32(1..20)), pick(rng, &Dir::ALL));
        let (start, end) = (rng.i32(-20..40), rng.i32(-20..40));
        let expected = pixel_mask(&slope(size, facing, start, end));
        assert_eq!(
            PixelMask::slope(size, facing, start, end),
            Ok(expected),
            "{facing:?} {start} {end}"
        );
    }
}

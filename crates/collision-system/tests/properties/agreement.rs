//! The world agrees with the literal model after every call.

use crate::model::Model;
use crate::real::Real;
use crate::script::{Mix, check_scripts, same};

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
    check_agreement(Mix::default(), 30);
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
    check_agreement(Mix { crates: true, ..Mix::default() }, 50);
}

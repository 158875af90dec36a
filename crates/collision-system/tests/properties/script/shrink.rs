//! Runs a property on seeded scripts, and cuts a failing script down to a small scene.

use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};

use super::{Mix, Op, print, random_script};

/// Why a script breaks a property.
type Failure = String;

/// Fails unless the two are equal.
pub(crate) fn same<T: PartialEq + Debug>(what: &str, found: T, expected: T) -> Result<(), Failure> {
    if found == expected {
        return Ok(());
    }
    Err(format!("{what}\n   found: {found:?}\nexpected: {expected:?}"))
}

/// Panics with a small scene if the property fails on the script of any of so many seeds.
///
/// For a longer search, `PIXELSTEP_SEEDS=1000..9000` names the seeds instead.
pub(crate) fn check_scripts(
    mix: Mix,
    seeds: u64,
    mut property: impl FnMut(&[Op]) -> Result<(), Failure>,
) {
    let mut failure = |script: &[Op]| {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| property(script)));
        outcome.unwrap_or_else(|_| Err("the world panicked".into())).err()
    };
    let seeds = std::env::var("PIXELSTEP_SEEDS").map_or(0..seeds, |range| {
        let (first, end) = range.split_once("..").expect("PIXELSTEP_SEEDS is a range: 0..100");
        first.parse().unwrap()..end.parse().unwrap()
    });
    for seed in seeds {
        let script = random_script(seed, mix);
        if failure(&script).is_some() {
            let small = shrink(script, |script| failure(script).is_some());
            let (scene, cause) = (print::scene(&small), failure(&small).unwrap());
            panic!("seed {seed} fails. For scene-script:\n\n{scene}\n{cause}");
        }
    }
}

/// Leaves out ever shorter runs of calls, until no single call can go.
fn shrink(mut script: Vec<Op>, mut fails: impl FnMut(&[Op]) -> bool) -> Vec<Op> {
    let mut run = script.len().div_ceil(2);
    loop {
        let length = script.len();
        for start in (0..length).step_by(run).rev() {
            let shorter = [&script[..start], &script[(start + run).min(script.len())..]].concat();
            if fails(&shorter) {
                script = shorter;
            }
        }
        if run == 1 && script.len() == length {
            return script;
        }
        run = run.div_ceil(2);
    }
}

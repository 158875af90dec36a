//! `assert_trace!`, seen from outside: a test that must fail is run as a program of its own.

use std::process::Command;
use std::{env, fs};

use actor_core::fx;
use movement_trace::assert_trace;

use crate::comparing::leap;

#[test]
fn a_trace_that_matches_its_snapshot_passes() {
    let trace = leap(fx!(0.27));
    assert_eq!(trace.track("hero").unwrap().value(60, "state"), Some("rest"));
    assert_trace!("leap", trace.text().short().decimals(2));
}

#[test]
#[ignore = "it fails on purpose, for the test below"]
fn with_less_gravity() {
    assert_trace!("leap", leap(fx!(0.25)).text().short().decimals(2));
}

#[test]
#[ignore = "it fails on purpose, for the test below"]
fn with_no_snapshot() {
    assert_trace!(leap(fx!(0.25)));
}

/// What the failing test prints, and the page that it names.
fn failure_of(test: &str) -> (String, String) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--ignored", "--exact", &format!("asserting::{test}")]);
    command.env("INSTA_UPDATE", "no").env("INSTA_FORCE_PASS", "0").env("RUST_TEST_NOCAPTURE", "0");
    let output = command.output().unwrap();
    assert!(!output.status.success());
    let printed = String::from_utf8(output.stdout).unwrap();
    let path = printed.lines().find_map(|line| line.strip_prefix("Watch it in a browser: "));
    let page = fs::read_to_string(path.unwrap_or_else(|| panic!("{printed}"))).unwrap();
    (printed, page)
}

#[test]
fn a_mismatch_ends_with_the_summary_and_the_path_of_a_page() {
    let (printed, page) = failure_of("with_less_gravity");
    let (_, after_insta) = printed.split_once("snapshot assertion for 'leap' failed").unwrap();
    assert!(after_insta.contains("new: `state=dead` at"), "{printed}");
    assert!(page.contains("`state=dead`") && !page.contains(r#""view":null"#));
}

#[test]
fn a_new_snapshot_gets_a_page_of_its_own() {
    let (printed, page) = failure_of("with_no_snapshot");
    assert!(printed.contains("There is no snapshot to compare with."));
    assert!(printed.contains("trace__asserting__with_no_snapshot.html"), "{printed}");
    assert!(page.contains(r#""summary":null"#));
}

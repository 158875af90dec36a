//! Runs the demo as a user does, with its output piped.

use std::fs;
use std::process::{Command, Output};

fn demo(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_demo-box")).args(args).output().unwrap()
}

fn trace(args: &[&str]) -> String {
    let output = demo(args);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn assert_whole_story(trace: &str) {
    let beats = ["hit down box", "act=step-off", "act=push", "box x=96", "begin coin"];
    let places = beats.map(|beat| trace.find(beat).unwrap_or_else(|| panic!("no {beat}")));
    assert!(places.is_sorted());
    assert_eq!(trace.matches("begin coin").count(), 1);
    let end = trace.lines().last().unwrap();
    assert!(end.contains("box x=96 y=56") && end.contains("velocity=0 on_ground=true"), "{end}");
    assert!(end.ends_with("act=rest coins=1"), "{end}");
}

#[test]
fn the_player_pushes_the_box_off_the_ledge_and_takes_the_coin() {
    let trace = trace(&[]);
    assert!(
        include_str!(
            "../src/snapshots/demo_box__game__tests__the_box_ends_on_the_lower_floor.snap"
        )
        .ends_with(&trace)
    );
    assert_whole_story(&trace);
    assert_eq!(trace.lines().count(), 270);
    let mut grounded = trace.lines().filter(|line| line.contains("on_ground=true"));
    assert!(grounded.all(|line| line.contains("velocity=0 ")));
}

#[test]
fn the_story_holds_at_any_gravity_that_brings_the_box_down() {
    for gravity in ["9.8", "100", "450", "5000", "2000000000"] {
        assert_whole_story(&trace(&["--gravity", gravity, "--frames", "600"]));
    }
}

#[test]
fn gravity_is_in_pixels_per_second_squared() {
    let last = |gravity| trace(&[gravity, "--frames=30"]).lines().last().unwrap().to_owned();
    assert!(last("--gravity=60").contains(" velocity=30 on_ground=false"));
    assert!(last("--gravity=0").contains("box x=56 y=10 velocity=0 on_ground=false"));
    assert!(last("--gravity=-900").contains("box x=56 y=8"));
}

#[test]
fn pictures_are_saved_beside_the_trace() {
    let [svg, gif] =
        ["svg", "gif"].map(|kind| format!("{}/box.{kind}", env!("CARGO_TARGET_TMPDIR")));
    assert_eq!(trace(&["--svg", &svg, "--gif", &gif]), trace(&[]));
    assert!(fs::read_to_string(svg).unwrap().contains(">player</text>"));
    assert!(fs::read(gif).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn help_lists_every_option() {
    let help = trace(&["--help"]);
    assert!(["--gravity", "--frames", "--svg", "--gif"].iter().all(|option| help.contains(option)));
}

#[test]
fn mistakes_are_named() {
    for (args, status, message) in [
        (&["--gravity", "NaN"][..], 2, "--gravity \"NaN\" is not a decimal number"),
        (&["--gravity", "1e12"], 2, "--gravity \"1e12\" is outside"),
        (&["--frames", "-1"], 2, "--frames \"-1\" is not a whole number from 0 to 1000000"),
        (&["--frames", "1000001"], 2, "from 0 to 1000000"),
        (&["--frames"], 2, "missing argument for option '--frames'"),
        (&["--speed"], 2, "invalid option '--speed'"),
        (&["--svg", "no/such/folder.svg"], 1, "cannot write no/such/folder.svg"),
        (&["--gif", "no/such/folder.gif"], 1, "cannot write no/such/folder.gif"),
    ] {
        let output = demo(args);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{args:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
}

//! The files that `summit replay` reads and writes.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

const ROOM: &str = "............\n.P.....X...G\n############\n";

/// Runs `summit` in a folder of its own that has a room, and `inputs` as `in.txt`.
fn summit(name: &str, inputs: &str, arguments: &str) -> (PathBuf, Output) {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("summit-outputs").join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("room.txt"), ROOM).unwrap();
    fs::write(folder.join("in.txt"), inputs).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_summit"));
    command.current_dir(&folder).args(["replay", "in.txt", "--level", "room.txt"]);
    let output = command.args(arguments.split_whitespace()).output().unwrap();
    (folder, output)
}

#[test]
fn a_picture_never_replaces_an_input() {
    for option in ["--gif in.txt", "--gif ./room.txt", "--html in.txt"] {
        let (folder, output) = summit("inputs", "5,R", option);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{option}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("it is also an input"));
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        assert_eq!([read("in.txt"), read("room.txt")], ["5,R", ROOM]);
    }
}

#[test]
fn the_page_names_what_the_player_touches() {
    let (folder, output) = summit("page", "60,R", "--html run.html");
    assert!(String::from_utf8_lossy(&output.stdout).contains("begin trigger"));
    assert!(fs::read_to_string(folder.join("run.html")).unwrap().contains("touches `spikes`"));
}

#[test]
fn a_speedrunners_file_plays_and_its_skipped_lines_are_listed() {
    let inputs = "console load 1\nRepeat 2\n2r\nEndRepeat\n***\n8,R,Z\nChapterTime: 0:00.200(12)";
    let (_, output) = summit("speedrun", inputs, "--csv");
    let [csv, notes] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert_eq!(csv.lines().count(), 1 + 12);
    assert!(csv.lines().last().unwrap().contains(",dash,") && csv.contains(",8,6,true"), "{csv}");
    assert!(
        notes.starts_with("summit: skipped line 1: console load 1\nsummit: skipped line 5: ***\n")
    );
}

//! Runs `pixelstep diff` as a user does.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const OLD: &str =
    "ball\n        0  x=8 y=0 size=8x8\n      1-9  x=8 y=4; hit down floor after 4 of 5\n";
const NEW: &str = "ball\n        0  x=8 y=0 size=8x8\n        1  x=8 y=3\n      2-9  x=8 y=4; hit down floor after 1 of 3\n";

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("diff").join(name);
    fs::create_dir_all(&folder).unwrap();
    let snapshot = format!("---\r\nsource: run.rs\r\n---\r\n{}", OLD.replace('\n', "\r\n"));
    let broken = NEW.replace("y=3", "y=three");
    for (name, text) in
        [("old", OLD), ("new", NEW), ("old.snap", &snapshot), ("broken", &broken), ("empty", "")]
    {
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

/// The exit status, standard output and standard error.
fn diff(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pixelstep"));
    let output =
        command.current_dir(folder).arg("diff").args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_same_run_exits_with_0_however_it_is_stored() {
    assert_eq!(
        diff(&folder("same"), "old.snap old"),
        (0, "The runs are the same.\n".into(), String::new())
    );
}

#[test]
fn different_runs_exit_with_1_and_get_a_summary_and_a_page() {
    let folder = folder("different");
    let (status, summary, _) = diff(&folder, "old.snap new --html page.html");
    assert!(status == 1 && summary.contains("lands on `floor` at 2, was 1"), "{summary}");
    assert!(
        fs::read_to_string(folder.join("page.html"))
            .unwrap()
            .contains("lands on `floor` at 2, was 1")
    );
}

#[test]
fn a_bad_file_exits_with_2_and_changes_nothing() {
    let folder = folder("bad");
    fs::write(folder.join("page.html"), "kept").unwrap();
    for (arguments, cause) in [
        ("old broken --html page.html", "broken: line 3: expected a position"),
        ("empty empty", "empty: line 1: the file has no body in it"),
        ("missing new", "missing: "),
        (". new", ".: "),
        ("old new --html ./new", "cannot write ./new: it is also an input"),
        ("old new --html missing/page.html", "its folder does not exist"),
        ("old", "<NEW>"),
    ] {
        let (status, output, message) = diff(&folder, arguments);
        assert_eq!((status, output.as_str()), (2, ""), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(
        ["page.html", "new"].map(|name| fs::read_to_string(folder.join(name)).unwrap()),
        ["kept", NEW]
    );
}

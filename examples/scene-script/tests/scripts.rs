//! Runs the binary on every script in `cases`, and on broken ones.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

fn run(script: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scene-script"));
    command.arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(script).unwrap();
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn every_case_prints_what_is_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let scenes: Vec<_> = files.filter(|path| path.extension().unwrap() == "scene").collect();
    assert!(!scenes.is_empty());
    for scene in scenes {
        let expected = fs::read_to_string(scene.with_extension("expected")).unwrap();
        assert_eq!(text(&run(&fs::read(&scene).unwrap()).stdout), expected, "{}", scene.display());
    }
}

#[test]
fn a_byte_order_mark_and_any_line_ending_change_nothing() {
    let output =
        run("\u{feff}# hello\r\n\r\n# again\r  actor é 0 0 8 8  \r\nmove é x 1.5\r\n".as_bytes());
    assert_eq!(text(&output.stdout), "é 2 0 free\n");
}

#[test]
fn a_script_in_utf_16_reads_as_one_in_utf_8() {
    let script = "\u{feff}actor é 0 0 8 8\r\nshow é\r\n".encode_utf16();
    assert_eq!(text(&run(&Vec::from_iter(script.flat_map(u16::to_le_bytes))).stdout), "é 0 0\n");
}

#[test]
fn a_bad_line_ends_the_run_with_its_number_and_cause() {
    for (line, cause) in [
        (&b"actor b 0 0 0 8"[..], "size 0x8 is empty"),
        (b"actor b 536870912 0 1 1", "outside the world"),
        (b"actor a 0 0 8 8", "already a body named \"a\""),
        (b"actor b 0 0 8 8 oneway=up", "no option \"oneway=up\""),
        (b"solid s 0 0 8 8 parent=a", "\"a\" is no solid"),
        (b"grid g 0 0 8 8 ##/#", "row 1 has 1 tiles"),
        (b"grid g 0 0 0 8 #", "cell size 0x8"),
        (b"move a z 1", "\"z\" is not one of x, y"),
        (b"move a x 1e99", "\"1e99\" is no amount"),
        (b"move a x", "amount is missing"),
        (b"step a x 1.5", "\"1.5\" is no whole number"),
        (b"show b", "no body is named \"b\""),
        (b"frame 2", "\"2\" is one word too many"),
        (b"restore", "nothing has been saved"),
        (b"rounding half-up", "before any body"),
        (b"jump a", "\"jump\" is no command"),
        (b"show \xff", "not UTF-8"),
        (b"wrap x 0 64", "before"),
        (b"shape v #", "\"v\" is no name for a shape"),
        (b"shape s ##/#", "row 1"),
        (b"shape s #x", "'x'"),
        (b"slope s 0 8 up 0 8", "0x8"),
        (b"slope s 8 8 north 0 8", "\"north\" is not one of up, down, left, right"),
        (b"solid s 0 0 8 8 shape=q", "no shape is named \"q\""),
        (b"grid g 0 0 8 8 .q", "or name it as a shape"),
        (b"follow a 256 0", "\"256\" is no climb of 0 to 255"),
        (b"actor b 0 0 8 8 hurtbox=1,2,3", "height is missing"),
        (b"convey a x 1", "only a solid can convey"),
        (b"move a x 1 stopping", "no option \"stopping\""),
    ] {
        let output = run(&[b"actor a 0 0 8 8\nshow a\n", line, b"\nshow a\n"].concat());
        let message = text(&output.stderr);
        assert!(message.starts_with("-:3: ") && message.contains(cause), "{message}");
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), "a 0 0\n"));
    }
}

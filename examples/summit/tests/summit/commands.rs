use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const GAP: &str = "............\n.P........G.\n####....####\n";

/// A folder of its own for one test, with a few files in it.
fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("summit").join(name);
    fs::create_dir_all(&folder).unwrap();
    let files = [
        ("gap.txt", GAP),
        ("dash.txt", "1,R,X\n15,R\n"),
        ("no-player.txt", "..G\n###\n"),
        ("no-goal.txt", "..P\n###\n"),
        ("shut.txt", "....###\n.P..#G#\n#######\n"),
        ("quick.toml", "\u{feff}[dash]\r\nspeed = 300\r\n"),
        ("typo.txt", "3,R\n2,Q\n"),
        ("broken.ldtk", "{\"levels\": ["),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    folder
}

/// The exit status, standard output and standard error.
fn summit(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_summit"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_csv_has_a_row_after_every_frame_and_frozen_ones_too() {
    let (status, csv, _) = summit(&folder("csv"), "replay dash.txt --level gap.txt --csv");
    let rows: Vec<_> =
        csv.lines().map(|row| row.split(',').take(5).collect::<Vec<_>>().join(",")).collect();
    assert_eq!((status, rows.len()), (0, 1 + 16));
    let start = [
        "frame,x,y,speed_x,speed_y",
        "1,12,16,0,0",
        "2,12,16,0,0",
        "3,12,16,0,0",
        "4,12,16,0,0",
        "5,16,16,240,0",
    ];
    assert_eq!(rows[..6], start);
    assert_eq!(rows[14..16], ["14,52,16,240,0", "15,55,16,160,0"]);
}

#[test]
fn options_go_on_either_side_of_the_command_and_the_last_one_counts() {
    let folder = folder("order");
    let expected = summit(&folder, "replay dash.txt --level gap.txt --csv");
    for arguments in [
        "--csv --level=gap.txt replay dash.txt",
        "--level shut.txt replay --level gap.txt --csv --csv -- dash.txt",
        "replay --level shut.txt dash.txt --level gap.txt --csv",
    ] {
        assert_eq!(summit(&folder, arguments), expected, "{arguments}");
    }
}

#[test]
fn the_tuning_is_a_preset_or_a_file() {
    let folder = folder("tuning");
    for (tuning, expected) in [("quick.toml", "\n5,17,16,300,0,dash"), ("heavy", ",25,0,normal")] {
        let arguments = format!("replay dash.txt --level gap.txt --csv --tuning {tuning}");
        let (status, csv, _) = summit(&folder, &arguments);
        assert!(status == 0 && csv.contains(expected), "{csv}");
    }
}

#[test]
fn help_and_the_version_go_to_standard_output() {
    let folder = folder("help");
    let version = env!("CARGO_PKG_VERSION");
    for (arguments, expected) in
        [("help", "--budget"), ("replay -h", "--gif"), ("-V", version), ("solve -V", version)]
    {
        let (status, output, _) = summit(&folder, arguments);
        assert!(status == 0 && output.contains(expected), "{arguments}: {output}");
    }
}

#[test]
fn what_solve_prints_replays_to_the_goal() {
    let folder = folder("solve");
    let (status, route, progress) = summit(&folder, "solve --level gap.txt");
    assert!(status == 0 && progress.contains("found a route"), "{progress}");
    fs::write(folder.join("route.txt"), route).unwrap();
    let (status, _, verdict) = summit(&folder, "replay route.txt --level gap.txt");
    assert!(status == 0 && verdict.starts_with("reached the goal"), "{verdict}");
}

#[test]
fn solve_exits_with_1_when_it_finds_no_route() {
    let (status, route, message) = summit(&folder("shut"), "solve --level shut.txt --budget 5000");
    assert_eq!((status, route.as_str()), (1, ""));
    assert!(message.contains("one may still exist"), "{message}");
}

#[test]
fn a_gif_lasts_as_long_as_its_frames() {
    let folder = folder("gif");
    assert_eq!(summit(&folder, "replay dash.txt --level gap.txt --gif out.gif --frames 4..").0, 0);
    let mut gif = gif::Decoder::new(fs::File::open(folder.join("out.gif")).unwrap()).unwrap();
    let mut delays = Vec::new();
    while let Some(image) = gif.read_next_frame().unwrap() {
        assert!(image.buffer.iter().any(|&ink| ink != 0));
        delays.push(image.delay);
    }
    assert_eq!((gif.width(), gif.height()), (640, 384));
    assert_eq!(delays, [4, 3, 3, 4, 3, 3, 100]);
}

#[test]
fn a_bad_file_or_argument_is_named_and_exits_with_2() {
    let folder = folder("errors");
    for (arguments, expected) in [
        ("climb", "'climb'"),
        ("--fast", "'--fast'"),
        ("--level", "'--level <FILE>'"),
        ("replay", "<INPUTS>"),
        ("replay dash.txt gap.txt", "a level goes after --level"),
        ("replay missing.txt", "missing.txt: "),
        ("replay typo.txt", "typo.txt: line 2"),
        ("replay dash.txt --level missing.tmx", "missing.tmx"),
        ("replay dash.txt --level broken.ldtk", "broken.ldtk"),
        ("replay dash.txt --level no-player.txt", "no-player.txt: there is no player"),
        ("replay dash.txt --room Attic", "no room \"Attic\", only Trailhead, "),
        ("replay dash.txt --gif missing/out.gif", "out.gif: "),
        ("replay dash.txt --gif out.gif --frames 9..3", "such as 60..300"),
        ("replay dash.txt --frames 3..9", "--frames needs --gif"),
        ("--berries", "--berries goes only with solve"),
        ("replay dash.txt --gif out.gif --frames 99..", "the inputs end at 16"),
        ("replay dash.txt --seed 1", "--seed goes only with solve"),
        ("replay dash.txt --tuning celeste", "the presets are default, celeste-2018"),
        ("solve --tuning typo.txt", "line 1: "),
        ("solve --chapter 3", "there is no chapter 3, only 1 and 2"),
        ("solve --chapter 2 --room Peak", "only Foothills, "),
        ("--chapter 2 solve --level gap.txt", "--chapter cannot go with --level"),
        ("solve --csv", "--csv goes only with replay"),
        ("solve --hold 0", "0 is not in 1..=60"),
        ("solve --level no-goal.txt", "no-goal.txt: there is no goal"),
    ] {
        let (status, output, message) = summit(&folder, arguments);
        assert_eq!((status, output.as_str()), (2, ""), "{arguments}");
        assert!(message.contains(expected), "{arguments}: {message}");
    }
}

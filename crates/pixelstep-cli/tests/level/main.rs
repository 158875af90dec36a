//! Runs `pixelstep level` as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

struct Run {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn maps() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/level/maps")
}

fn level(arguments: &[&str]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pixelstep"));
    let output = command.current_dir(maps()).arg("level").args(arguments).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code(), out, errors }
}

fn scratch(name: &str) -> String {
    format!("{}/level-{name}", env!("CARGO_TARGET_TMPDIR"))
}

fn write(name: &str, text: &str) -> String {
    let path = scratch(name);
    fs::write(&path, text).unwrap();
    path
}

fn map(body: &str) -> String {
    format!(
        r#"<map width="4" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1"/>{body}</map>"#
    )
}

const PLATFORMS: &str = r#"<layer name="Terrain"><data encoding="csv">0,0,0,0,1,1,1,1</data></layer>
    <layer name="Platforms"><data encoding="csv">0,1,1,0,0,0,0,0</data></layer>"#;

#[test]
fn the_table_goes_to_standard_output_and_doubts_to_standard_error() {
    let run = level(&[&write("table.tmx", &map(PLATFORMS))]);
    assert_eq!(
        run.out,
        r#"room: 32x16 pixels at 0,0
layer and contents  count  becomes  why
Terrain                 4  solid    the word "terrain" in "Terrain"
  unnamed tile          4  solid    as its layer
Platforms               2  solid    the word "platforms" in "Platforms"
  unnamed tile          2  solid    as its layer
"#
    );
    assert_eq!((run.status, run.errors.lines().count()), (Some(0), 1));
    assert!(run.errors.starts_with(r#"warning: layer "Platforms": "#), "{}", run.errors);
}

#[test]
fn a_rules_file_changes_the_walls_and_silences_the_doubt() {
    let rules = write("rules.toml", r#"rules = [{ layer = "Platforms", is = "one-way" }]"#);
    let run = level(&[&write("ruled.tmx", &map(PLATFORMS)), "--ascii", "--rules", &rules]);
    assert_eq!((&*run.out, &*run.errors), (".^^.\n####\n", ""));
    let run = level(&["flips.tmx", "--rules", &rules]);
    assert!(run.errors.contains("matches nothing in the level"), "{}", run.errors);
}

#[test]
fn ascii_shows_an_ascii_level_as_it_was_drawn() {
    assert_eq!(level(&[&write("room.txt", "#P.v/\n<^>#\\\n"), "--ascii"]).out, "#..v/\n<^>#\\\n");
}

#[test]
fn ascii_shows_which_way_a_pixel_mask_leans() {
    let hill = r#"<objectgroup name="Collisions">
        <object y="16"><polygon points="0,0 16,-16 32,0"/></object></objectgroup>"#;
    let rules = write("masks.toml", "pixel_masks = true");
    let run = level(&[&write("hill.tmx", &map(hill)), "--ascii", "--rules", &rules]);
    assert_eq!(run.out, "./\\.\n/##\\\n");
}

#[test]
fn ascii_shows_thin_walls_but_not_a_pixel_of_overhang() {
    let objects = r#"<objectgroup name="Collisions"><object x="-9" y="7" width="18" height="20"/>
        <object type="OneWay" x="16" y="0" width="16" height="2"/></objectgroup>"#;
    assert_eq!(level(&[&write("thin.tmx", &map(objects)), "--ascii"]).out, "..^^\n#...\n");
}

#[test]
fn a_room_of_a_world_can_be_chosen() {
    write(
        "east.tmx",
        &map(r#"<layer name="Walls"><data encoding="csv">1,0,0,0,0,0,0,0</data></layer>"#),
    );
    write(
        "west.tmx",
        &map(r#"<layer name="Walls"><data encoding="csv">0,0,0,0,0,0,0,1</data></layer>"#),
    );
    let world = write(
        "a.world",
        r#"{"maps":[{"fileName":"level-west.tmx"},{"fileName":"level-east.tmx","x":32}]}"#,
    );
    assert_eq!(level(&[&world, "--ascii"]).out, "....\n...#\n\n#...\n....\n");
    assert_eq!(level(&[&world, "--ascii", "--room", "level-east"]).out, "#...\n....\n");
    let run = level(&[&world, "--room", "north"]);
    assert_eq!(run.errors, "error: there is no room \"north\", only level-west, level-east\n");
    assert_eq!((run.status, &*run.out), (Some(2), ""));
}

#[test]
fn sprites_include_hidden_layers_and_the_placed_tile_of_an_animation() {
    let out = level(&["flips.tmx", "--sprites"]).out.replace('\t', " ");
    let lines: Vec<_> = out.lines().collect();
    assert!(lines[0].starts_with("room layer image source_x source_y source_w source_h x y w h "));
    assert_eq!(lines[4], "- art sheet.png 29 2 8 8 24 0 8 8 0 0 0 0 1 1 1 1 2");
    assert_eq!(lines[27], "- hidden sheet.png 2 2 8 8 8 16 8 8 0 0 0 0 1 0 1 1 0");
    assert_eq!(lines.len(), 28);
}

#[test]
fn names_from_a_file_cannot_break_a_row_or_steer_the_terminal() {
    let json = r#"{"width":1,"height":1,"tilewidth":8,"tileheight":8,
        "layers":[{"type":"tilelayer","name":"a\tb\n\u001b[2J","data":[1]}]}"#;
    let file = write("escape.tmj", json);
    for run in [level(&[&file]), level(&[&file, "--sprites"])] {
        assert!(
            run.out.contains(r"a\tb\n\u{1b}[2J") && !(run.out + &run.errors).contains('\u{1b}')
        );
    }
}

/// Each `.tiled.png` was drawn by Tiled's `tmxrasterizer`, with `just tiled-pictures`.
#[test]
fn a_picture_is_tileds_own_but_for_the_walls() {
    for (name, wall_pixels) in
        [("flips", 64), ("opacity", 0), ("tint", 0), ("order", 0), ("objects", 0)]
    {
        let path = scratch(&format!("{name}.png"));
        assert_eq!(level(&[&format!("{name}.tmx"), "--png", &path]).status, Some(0));
        let ours = image::open(path).unwrap().into_rgba8();
        let tileds = image::open(maps().join(format!("{name}.tiled.png"))).unwrap().into_rgba8();
        assert_eq!(ours.dimensions(), tileds.dimensions());
        let pixels =
            ours.enumerate_pixels().filter(|&(x, y, pixel)| pixel != tileds.get_pixel(x, y));
        let different: Vec<_> = pixels.map(|(x, y, _)| (x / 8, y / 8)).collect();
        assert_eq!(different, vec![(7, 2); wall_pixels], "{name}");
    }
}

#[test]
fn a_missing_image_is_a_warning_and_an_input_is_never_overwritten() {
    let text = fs::read_to_string(maps().join("flips.tmx")).unwrap();
    let file = write("lost.tmx", &text);
    let run = level(&[&file, "--png", &scratch("lost.png")]);
    assert_eq!((run.status, run.errors.matches("its sprites are not drawn").count()), (Some(0), 2));
    let run = level(&[&file, "--png", &file]);
    assert_eq!((run.status, fs::read_to_string(&file).unwrap()), (Some(2), text));
}

#[test]
fn an_error_has_status_2_and_names_the_file() {
    let rules = write("bad.toml", "rules = [{ layer = 3 }]");
    for (arguments, start) in [
        (&["nowhere.tmx"][..], "error: nowhere.tmx: cannot read".to_owned()),
        (&["flips.tmx", "--rules", &rules], format!("error: {rules}:1:20: ")),
    ] {
        let run = level(arguments);
        assert!(
            run.status == Some(2) && run.out.is_empty() && run.errors.starts_with(&start),
            "{}",
            run.errors
        );
    }
}

//! Rules, warnings and art for a level of a user's own.

use std::fs;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

use pixelstep::level::Level;
use pixelstep::prelude::*;
use summit::art::{Overlay, Painter, SCREEN};
use summit::{Course, Game};

use crate::play;

const PINK: [u8; 4] = [250, 3, 199, 255];
const LIME: [u8; 4] = [7, 251, 9, 255];

/// A room as large as the view, whose floor is a layer with this name. The floor's tile blinks.
fn map(floor: &str, more: &str) -> String {
    let cells = [vec!["0"; 40 * 21], vec!["1"; 40]].concat().join(",");
    format!(
        r#"<map width="40" height="22" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8" columns="2"><image source="tiles.png"/>
          <tile id="0"><animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
        </tileset>
        <layer name="{floor}"><data encoding="csv">{cells}</data></layer>
        <objectgroup><object type="Player" gid="2" x="80" y="168"/>{more}</objectgroup></map>"#
    )
}

fn tiles_png() -> Vec<u8> {
    let image =
        image::RgbaImage::from_fn(16, 8, |x, _| image::Rgba(if x < 8 { PINK } else { LIME }));
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageOutputFormat::Png).unwrap();
    bytes.into_inner()
}

fn game(text: &str, png: Option<Vec<u8>>) -> Game {
    let level = Level::from_tiled(text).unwrap();
    Game::new(Course::new(&level, None).unwrap().with_art(&level, |_| png.clone()))
}

fn screen(painter: &mut Painter, game: &Game) -> Vec<[u8; 4]> {
    painter.draw(game, &Overlay::default()).to_rgba().as_chunks().0.to_vec()
}

#[test]
fn a_levels_own_tiles_are_drawn_and_animated_but_not_its_picture_of_the_player() {
    let mut game = game(&map("Ground", ""), Some(tiles_png()));
    let mut painter = Painter::new(&game);
    let floor = (172 * SCREEN.w + 4) as usize;
    let before = screen(&mut painter, &game);
    assert!(before[floor] == PINK && !before.contains(&LIME));
    play(&mut game, "30");
    assert_eq!(screen(&mut painter, &game)[floor], LIME);
}

#[test]
fn without_its_images_a_level_is_drawn_as_rock() {
    let text = map("Ground", "");
    let plain = Game::new(Course::new(&Level::from_tiled(&text).unwrap(), None).unwrap());
    for (png, warnings) in [(None, 0), (Some(b"not a picture".to_vec()), 1)] {
        let game = game(&text, png);
        assert!(
            screen(&mut Painter::new(&game), &game) == screen(&mut Painter::new(&plain), &plain)
        );
        assert_eq!(game.course().warnings().len(), warnings);
    }
}

#[test]
fn walls_that_no_picture_covers_keep_their_rock() {
    let wall = r#"<object type="Wall" x="160" y="80" width="64" height="64"/>"#;
    let [with_art, without] = [Some(tiles_png()), None].map(|png| {
        let game = game(&map("Decor", wall), png);
        screen(&mut Painter::new(&game), &game)
    });
    let inside = (112 * SCREEN.w + 192) as usize;
    assert!(with_art[inside] == without[inside] && with_art.contains(&PINK));
}

#[test]
fn nothing_solid_is_said_first_and_a_rules_file_mends_it() {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("summit/rules");
    fs::create_dir_all(&folder).unwrap();
    let berries = r#"<object type="Berry" x="0.5" width="4" height="4"/>"#.repeat(12);
    for (name, text) in [
        ("room.tmx", &*map("Rock", &berries)),
        ("wait.txt", "20\n"),
        ("rules.toml", r#"rules = [{ layer = "Rock", is = "solid" }]"#),
        ("bad.toml", "rules = 3"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let run = |more: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_summit"));
        command.current_dir(&folder).args(["replay", "wait.txt", "--level", "room.tmx", "--csv"]);
        let output = command.args(more).output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let y = out.lines().last().and_then(|row| row.split(',').nth(2)?.parse::<Pixels>().ok());
        (output.status.code(), y, errors.lines().map(String::from).collect::<Vec<_>>())
    };
    let (_, y, said) = run(&[]);
    assert!(y > Some(168) && said.len() == 2 && said[0].contains("nothing solid"), "{said:?}");
    assert!(said[1].ends_with("(and 11 more like it)"), "{said:?}");
    let (_, y, said) = run(&["--rules", "rules.toml"]);
    assert_eq!((y, said.len()), (Some(168), 1));
    let (status, _, said) = run(&["--rules", "bad.toml"]);
    assert!(status == Some(2) && said[0].starts_with("summit: bad.toml:1:9: "), "{said:?}");
}

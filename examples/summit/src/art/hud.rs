//! The bar below the view, and the notices over it.

use pixelstep::prelude::*;

use super::canvas::Canvas;
use super::font::width;
use super::palette::{BLACK, FROST, GOLD, Ink, RED, ROCK, STEEL, WHITE};
use super::{Overlay, SCREEN, VIEW, sprites};
use crate::{Game, Kind, Pause};

const KEYS: [(&str, &str); 6] = [
    ("arrows", "move"),
    ("C", "jump"),
    ("X", "dash"),
    ("Z", "grab"),
    ("R", "retry"),
    ("tab", "developer keys"),
];
const DEVELOPER_KEYS: [(&str, &str); 6] = [
    ("H", "hitboxes"),
    ("P", "pause"),
    ("N", "next frame"),
    ("B", "rewind"),
    ("I", "save inputs"),
    ("esc", "quit"),
];
/// How long the flag has the screen to itself.
const ENDING_DELAY: Frames = 40;

/// Which keys the bar lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Legend {
    /// The player's, and the key that lists the developer's.
    #[default]
    Player,
    /// The developer's.
    Developer,
    /// The player's alone. A web page lists the rest, and leaves Tab to the browser.
    Page,
}

pub(super) fn draw(screen: &mut Canvas, game: &Game, overlay: &Overlay) {
    bar(screen, game, overlay);
    if game.finish().is_some_and(|frame| game.frame() - frame >= ENDING_DELAY) {
        ending(screen, game);
    }
    if overlay.is_rewinding || overlay.is_paused {
        let word = if overlay.is_rewinding { "<< rewind" } else { "paused" };
        notice(screen, &[word.into()], Anchor::TopRight, GOLD[1]);
    }
    if !overlay.message.is_empty() {
        notice(screen, &wrapped(&overlay.message), Anchor::Top, WHITE);
    }
}

fn bar(screen: &mut Canvas, game: &Game, overlay: &Overlay) {
    screen.fill(Rect::new(0, VIEW.h, SCREEN.w, SCREEN.h - VIEW.h), BLACK);
    let (upper, lower, room) = (VIEW.h + 2, VIEW.h + 9, game.room());
    if !matches!(game.pause(), Some((Pause::Doorway, ..10))) {
        let end = screen.text(&room.name.replace('_', " "), Point::new(3, upper), GOLD[1]);
        screen.text(&room.hint, Point::new(end + 5, upper), FROST);
    }
    let mut x = 3;
    let keys = match overlay.legend {
        Legend::Player => &KEYS[..],
        Legend::Developer => &DEVELOPER_KEYS,
        Legend::Page => &KEYS[..KEYS.len() - 1],
    };
    for (key, meaning) in keys {
        x = screen.text(key, Point::new(x, lower), STEEL) + 2;
        x = screen.text(meaning, Point::new(x, lower), ROCK[4]) + 5;
    }
    screen.fill(Rect::new(SCREEN.w - 44, VIEW.h, 44, SCREEN.h - VIEW.h), BLACK);
    let time = time(game);
    screen.text(&time, Point::new(SCREEN.w - 2 - width(&time), upper), WHITE);
    if game.course().count(Kind::Berry) > 0 {
        let left = SCREEN.w - 2 - width(&berries(game));
        screen.text(&berries(game), Point::new(left, lower), RED[2]);
        screen.sprite(sprites::BERRY, Point::new(left - 6, SCREEN.h - 1));
    }
}

fn time(game: &Game) -> String {
    let frames = game.finish().unwrap_or(game.frame());
    format!("{}:{:02}.{:02}", frames / 3600, frames / 60 % 60, frames % 60 * 100 / 60)
}

fn berries(game: &Game) -> String {
    format!("{}/{}", game.scene().game.kept(), game.course().count(Kind::Berry))
}

fn ending(screen: &mut Canvas, game: &Game) {
    let panel = Rect::new(VIEW.w / 2 - 56, 14, 112, 66);
    screen.fill(panel.inflated(1), BLACK);
    screen.outline(panel, GOLD[0]);
    let centred = |text, scale: Pixels, y| {
        Point::new(VIEW.w / 2 - (width(text) - 1) * scale / 2, panel.y + y)
    };
    screen.large_text("You made it!", centred("You made it!", 2, 7), 2, GOLD[1]);
    let rows =
        [("time", time(game)), ("berries", berries(game)), ("falls", game.deaths().to_string())];
    for ((name, value), y) in rows.into_iter().zip((panel.y + 24..).step_by(8)) {
        screen.text(name, Point::new(panel.x + 18, y), STEEL);
        screen.text(&value, Point::new(panel.right() - 17 - width(&value), y), WHITE);
    }
    let has_more = game.course().next_chapter().is_some();
    let advice = if has_more { "enter to go on, R to retry" } else { "R to climb again" };
    screen.text(advice, centred(advice, 1, 54), FROST);
}

fn notice(screen: &mut Canvas, lines: &[String], corner: Anchor, ink: Ink) {
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let size = Size::new(widest + 5, lines.len() as Pixels * 7 + 4);
    let panel = Rect::anchored(corner, Rect::new(0, 0, VIEW.w, VIEW.h).point(corner), size);
    screen.fill(panel, BLACK);
    for (line, y) in lines.iter().zip((panel.y + 3..).step_by(7)) {
        screen.text(line, Point::new(panel.x + 3, y), ink);
    }
}

/// The first few lines of a message, each short enough for the screen.
fn wrapped(message: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in message.split_inclusive([' ', '/']).take(200) {
        match lines.last_mut() {
            Some(line) if width(line) + width(word) < VIEW.w - 5 => line.push_str(word),
            _ => lines.push(word.into()),
        }
    }
    lines.truncate(6);
    lines
}

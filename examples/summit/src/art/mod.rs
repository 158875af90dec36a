//! The drawing. It is done in memory, so the window and a GIF show the same pixels.

mod backdrop;
mod canvas;
mod climber;
mod far_side;
mod font;
mod hitboxes;
mod hud;
mod level_art;
pub mod palette;
mod particles;
mod sprites;
mod terrain;
mod things;

use std::fmt;

use crate::{Cue, Game, Pause};
use pixelstep::BodyRef;
use pixelstep::draw::Interpolation;
use pixelstep::prelude::*;

pub use canvas::Canvas;
use climber::Climber;
pub use hud::Legend;
pub(crate) use level_art::LevelArt;
use particles::Particles;

/// The part of the screen that shows the level.
const VIEW: Size = Size::new(320, 176);
/// The size of the picture: the level, and the bar below it.
pub const SCREEN: Size = Size::new(VIEW.w, VIEW.h + 16);
/// How far the player may stray from the middle of the view before the camera follows.
const LEEWAY: Size = Size::new(24, 24);
/// How long the curtain takes to close before a respawn, and to open after it.
const CURTAIN: i32 = 10;

/// What the window shows on top of the game.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// Whether to draw what the simulation sees.
    pub hitboxes: bool,
    /// Which keys the bar lists.
    pub legend: Legend,
    /// Whether the game is paused.
    pub is_paused: bool,
    /// Whether the game is being wound back.
    pub is_rewinding: bool,
    /// A notice, or nothing.
    pub message: String,
}

/// Draws a game. It keeps what is only for the eye, and never changes the game.
pub struct Painter {
    /// The top left corner of the view.
    camera: Point,
    /// How far it glided in the latest frame.
    camera_travel: Point,
    first_camera: Point,
    interpolation: Interpolation,
    /// The game and the camera before the latest doorway, to draw the room that is being left.
    before: (Game, Point),
    /// The backdrop and the walls, for as long as the camera rests.
    still: Option<(Canvas, Canvas)>,
    /// How far the curtain is closed, up to `CURTAIN`.
    curtain: i32,
    climber: Climber,
    particles: Particles,
}

impl fmt::Debug for Painter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").field("camera", &self.camera).finish_non_exhaustive()
    }
}

impl Painter {
    /// Starts with the camera on the player.
    pub fn new(game: &Game) -> Self {
        let camera = aim(game, None);
        let first_room = game.course().rooms()[0].bounds;
        Self {
            camera,
            camera_travel: Point::ZERO,
            interpolation: Interpolation::new(game.scene().world()),
            first_camera: Point::new(first_room.x, first_room.bottom() - VIEW.h),
            before: (game.clone(), camera),
            still: None,
            curtain: 0,
            climber: Climber::new(game),
            particles: Particles::default(),
        }
    }

    /// Takes in the frame that the game has just played.
    pub fn advance(&mut self, game: &Game) {
        let has_respawned = game.scene().game.cues().contains(&Cue::Respawned);
        let last_camera = self.camera;
        self.camera = match game.pause() {
            Some((Pause::Doorway, waited)) => {
                let part = Fx::ratio(waited as i32 + 1, Pause::Doorway.frames() as i32);
                let (from, to) = (self.before.1, aim(game, None));
                from + (Vec2::from(to - from) * (part * part * (fx!(3) - part * 2))).round()
            }
            _ => {
                self.before = (game.clone(), aim(game, (!has_respawned).then_some(self.camera)));
                self.before.1
            }
        };
        self.camera_travel = if has_respawned { Point::ZERO } else { self.camera - last_camera };
        self.interpolation.after_step(game.scene().world());
        self.curtain = match game.pause() {
            Some((Pause::Death, waited)) => {
                (CURTAIN + 1 - (Pause::Death.frames() - waited) as i32).max(0)
            }
            _ => (self.curtain - 1).max(0),
        };
        self.climber.advance(game);
        self.particles.advance(game);
    }

    /// Forgets all effects, for a game that has been wound back.
    pub fn jump_to(&mut self, game: &Game) {
        *self = Self { still: self.still.take(), ..Self::new(game) };
    }

    /// Returns a picture of the size [`SCREEN`].
    pub fn draw(&mut self, game: &Game, overlay: &Overlay) -> Canvas {
        self.draw_between(game, overlay, Fx::ONE)
    }

    /// Returns a picture of the game on its way from the frame before (0) to the latest (1).
    pub fn draw_between(&mut self, game: &Game, overlay: &Overlay, progress: Fx) -> Canvas {
        // The camera is rounded as the bodies are, so what it follows stays still on the screen.
        let camera = self.camera + (Vec2::from(self.camera_travel) * (progress - Fx::ONE)).round();
        let interpolation = self.interpolation;
        let shift = |body: &BodyRef<'_>| interpolation.offset(body, progress).round();
        let view = Rect::anchored(Anchor::TopLeft, camera, VIEW);
        let own_art = game.course().art();
        let is_animated = own_art.is_some_and(|art| art.is_animated);
        self.still.take_if(|(backdrop, _)| is_animated || backdrop.area() != view);
        let (backdrop, walls) = self.still.get_or_insert_with(|| {
            let mut backdrop = backdrop::draw(camera - self.first_camera);
            backdrop.move_to(camera);
            if let Some(art) = own_art {
                art.draw(&mut backdrop, game.frame());
            }
            let walls = match own_art.is_some_and(|art| art.shows_walls) {
                true => Canvas::new(view),
                false => terrain::draw(&mut backdrop, game.course()),
            };
            (backdrop, walls)
        });
        let clock = (game.frame() % (1 << 24)) as i32;
        let mut canvas = backdrop.clone();
        if own_art.is_none() {
            backdrop::snowfall(&mut canvas, clock);
        }
        if let Some((Pause::Doorway, _)) = game.pause() {
            things::draw(&mut canvas, self.before.0.scene(), clock, &|_| Point::ZERO);
        }
        things::draw(&mut canvas, game.scene(), clock, &shift);
        canvas.overlay(walls);
        let player = game.scene().world().body(game.player_id());
        self.climber.draw(
            &mut canvas,
            game,
            clock,
            player.map_or(Point::ZERO, |body| shift(&body)),
        );
        self.particles.draw(&mut canvas);
        canvas.paint(view, |x, y| {
            let diamond = (x % 16 - 8).abs() + (y % 16 - 8).abs();
            if diamond * CURTAIN < self.curtain * 17 { palette::BLACK } else { palette::CLEAR }
        });
        if overlay.hitboxes {
            hitboxes::draw(&mut canvas, game);
        }
        canvas.move_to(Point::ZERO);
        let mut screen = Canvas::new(Rect::anchored(Anchor::TopLeft, Point::ZERO, SCREEN));
        screen.overlay(&canvas);
        hud::draw(&mut screen, game, overlay);
        screen
    }
}

/// Where the camera belongs: near the player and within the room, or around a small room.
fn aim(game: &Game, last: Option<Point>) -> Point {
    let (room, feet) = (game.room().bounds, game.hitbox().point(Anchor::Bottom));
    let [x, y] = Axis::ALL.map(|axis| {
        let (start, view) = (room.position().along(axis), VIEW.along(axis));
        let spare = room.size().along(axis) - view;
        let (centred, leeway) = (feet.along(axis) - view / 2, LEEWAY.along(axis));
        let wanted =
            last.map_or(centred, |last| last.along(axis).clamp(centred - leeway, centred + leeway));
        if spare < 0 { start + spare / 2 } else { wanted.clamp(start, start + spare) }
    });
    Point::new(x, y)
}

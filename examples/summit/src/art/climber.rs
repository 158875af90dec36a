//! The player: pose, squash and stretch, scarf, dash trail, and the berries in hand.

use mechanics::{Boost, Booster, DREAM_DASH, FLY, ON_LADDER, Water};
use pixelstep::controller::State;
use pixelstep::prelude::*;

use super::canvas::{Canvas, Sprite, size_of_sprite, wave};
use super::palette::{BLACK, BLUE, GOLD, Ink, RED, VIOLET, WHITE};
use super::{far_side, sprites};
use crate::{Cue, Game};

/// How many frames an image of the dash trail stays.
const TRAIL_LIFE: i32 = 18;

pub(super) struct Climber {
    /// How much wider and shorter than usual it is, in quarters of a pixel.
    squash: i32,
    /// From the neck to the loose end.
    scarf: [Vec2; 7],
    trail: Vec<(Pose, i32)>,
    /// Where a berry in hand floats.
    berry: Vec2,
}

#[derive(Clone, Copy)]
struct Pose {
    sprite: Sprite,
    size: Size,
    feet: Point,
    /// Left or right, before it is turned to stand against `gravity`.
    facing: Dir,
    gravity: Dir,
}

impl Pose {
    /// `nudge` moves it as it sees the world.
    fn draw(self, canvas: &mut Canvas, nudge: Point, tint: impl Fn(Ink) -> Ink) {
        let upright = Rect::anchored(Anchor::Bottom, nudge, self.size);
        let mut figure = Canvas::new(upright);
        figure.stretch(self.sprite, upright, self.facing, tint);
        for y in upright.y..upright.bottom() {
            for x in upright.x..upright.right() {
                // It is the middle of a pixel that turns about the feet.
                let middle =
                    turned(Vec2::new(Fx::HALF + Fx::from(x), Fx::HALF + Fx::from(y)), self.gravity);
                let at = self.feet + Point::new(middle.x.floor(), middle.y.floor());
                canvas.dot(at.x, at.y, figure.get(x, y));
            }
        }
    }
}

/// An offset from an upright climber, for one that has this gravity.
fn turned(offset: Vec2, gravity: Dir) -> Vec2 {
    let down = Vec2::from(gravity);
    Vec2::new(down.y, -down.x) * offset.x + down * offset.y
}

impl Climber {
    pub(super) fn new(game: &Game) -> Self {
        Self { squash: 0, scarf: [neck(game); 7], trail: Vec::new(), berry: neck(game) }
    }

    pub(super) fn advance(&mut self, game: &Game) {
        let (controller, report) = (&game.player().controller, game.player().report);
        self.trail.retain_mut(|(_, age)| {
            *age += 1;
            *age < TRAIL_LIFE
        });
        if !report.frozen {
            self.squash -= self.squash.signum();
            if let Some(speed) = report.landed {
                self.squash = speed.floor().clamp(0, 200) / 16;
            }
            if report.jumped.is_some() {
                self.squash = -12;
            }
            if matches!(controller.state(), State::Dash | DREAM_DASH | FLY)
                && game.frame().is_multiple_of(3)
            {
                self.trail.push((self.pose(game), 0));
            }
        }
        for cue in game.scene().game.cues() {
            match *cue {
                Cue::Sprang(_) => self.squash = -16,
                Cue::Picked(at) => self.berry = at.into(),
                Cue::Respawned => *self = Self { squash: 14, ..Self::new(game) },
                _ => {}
            }
        }
        // What trails behind it comes along through the seam of a level that wraps.
        let (from, to) = (self.scarf[0].round(), neck(game).round());
        let leap = Vec2::from(to - from - game.scene().world().shortest_offset(from, to));
        self.scarf.iter_mut().chain([&mut self.berry]).for_each(|point| *point += leap);
        let (behind, gravity) = (-controller.facing().sign(), controller.gravity());
        self.berry +=
            (neck(game) + turned(Point::new(10 * behind, -8).into(), gravity) - self.berry) / 8;
        self.scarf[0] = neck(game);
        for link in 1..self.scarf.len() {
            let flutter = Fx::ratio(wave((game.frame() % 40) as i32 - 6 * link as i32, 40, 4), 8);
            let rest = self.scarf[link - 1]
                + turned(Vec2::new(Fx::from(behind), fx!(0.3) + flutter), gravity);
            self.scarf[link] = rest.approach(self.scarf[link].approach(rest, fx!(0.6)), fx!(0.8));
        }
    }

    /// `shift` is how far from its hitbox the climber is drawn.
    pub(super) fn draw(&self, canvas: &mut Canvas, game: &Game, clock: i32, shift: Point) {
        let is_flying = game.player().controller.state() == FLY;
        for &(pose, age) in self.trail.iter().filter(|_| !is_flying) {
            pose.draw(canvas, Point::ZERO, |_| BLUE[(2 - age * 3 / TRAIL_LIFE) as usize]);
        }
        let (scene, world) = (game.scene(), game.scene().world());
        let Ok(body) = world.actor(game.player_id()) else { return };
        if game.player().is_dead {
            return;
        }
        let copies = body.copies_in(game.room().bounds).filter(|&copy| copy != Point::ZERO);
        for copy in copies.chain([Point::ZERO]) {
            canvas.shifted(shift + copy, |canvas| self.draw_figure(canvas, game, clock));
        }
        for water in scene.behaviors::<Water>().filter_map(|(id, _)| world.body(id).ok()) {
            far_side::ripples(canvas, water.rect(), body.rect().translated(shift).inflated(2));
        }
    }

    fn draw_figure(&self, canvas: &mut Canvas, game: &Game, clock: i32) {
        for berry in 0..game.scene().game.in_hand().min(4) as Pixels {
            canvas.sprite(sprites::BERRY, self.berry.round() + Point::new(0, 4 - 6 * berry));
        }
        let controller = &game.player().controller;
        if controller.state() == FLY {
            return self.draw_comet(canvas, game.hitbox().center());
        }
        if let Boost::RedDash(_) = game.player().rules.boost {
            far_side::bubble(canvas, game.hitbox().center(), Booster::Red, clock);
        }
        // The scarf tells whether there is a dash to spend.
        let scarf = if controller.dashes() > 0 || game.room().dashes == 0 { RED } else { BLUE };
        for (link, at) in self.scarf.iter().map(|at| at.round()).enumerate().rev() {
            canvas.fill(Rect::new(at.x - 1, at.y, 2, 2), scarf[usize::from(link != 5)]);
        }
        let pose = self.pose(game);
        let is_dreaming = controller.state() == DREAM_DASH;
        for side in [Dir::Left, Dir::Right, Dir::Up] {
            pose.draw(canvas, side.offset(1), |_| if is_dreaming { VIOLET[2] } else { BLACK });
        }
        let is_flashing = controller.is_tired() && clock % 8 < 4;
        pose.draw(canvas, Point::ZERO, |ink| match ink {
            _ if is_dreaming => WHITE,
            _ if ink == RED[1] => scarf[1],
            _ if is_flashing && GOLD.contains(&ink) => RED[1],
            _ => ink,
        });
    }

    fn draw_comet(&self, canvas: &mut Canvas, centre: Point) {
        for &(pose, age) in &self.trail {
            canvas.disc(pose.feet - pose.gravity.offset(4), 3 - age * 3 / TRAIL_LIFE, GOLD[0]);
        }
        [(5, GOLD[1]), (4, GOLD[2]), (2, WHITE)]
            .into_iter()
            .for_each(|(radius, ink)| canvas.disc(centre, radius, ink));
    }

    fn pose(&self, game: &Game) -> Pose {
        let (controller, feet) = (&game.player().controller, game.feet());
        let (gravity, sideways) = (controller.gravity(), controller.facing_dir().axis());
        let sprite = match controller.state() {
            _ if controller.is_ducking() => sprites::DUCKING,
            State::Climb | ON_LADDER => sprites::CLINGING,
            _ if controller.is_wall_sliding() => sprites::CLINGING,
            _ if !controller.is_grounded() => sprites::LEAPING,
            _ if controller.speed()[sideways].abs() > fx!(10) => {
                sprites::RUNNING[(game.hitbox().position().along(sideways) >> 3 & 1) as usize]
            }
            _ => sprites::STANDING,
        };
        let (size, squash) = (size_of_sprite(sprite), self.squash / 4);
        let size = Size::new(size.w + squash / 2 * 2, size.h - squash);
        Pose { sprite, size, feet, facing: controller.facing().dir(), gravity }
    }
}

fn neck(game: &Game) -> Vec2 {
    let controller = &game.player().controller;
    let offset =
        Point::new(-2 * controller.facing().sign(), if controller.is_ducking() { -4 } else { -6 });
    Vec2::from(game.feet()) + turned(offset.into(), controller.gravity())
}

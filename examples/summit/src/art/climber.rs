//! The player: pose, squash and stretch, scarf, dash trail, and the berries in hand.

use mechanics::DREAM_DASH;
use pixelstep::controller::State;
use pixelstep::prelude::*;

use super::canvas::{Canvas, Sprite, size_of_sprite, wave};
use super::palette::{BLACK, BLUE, GOLD, RED, VIOLET, WHITE};
use super::sprites;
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
    rect: Rect,
    facing: Dir,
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
            if matches!(controller.state(), State::Dash | DREAM_DASH)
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
        let behind = -controller.facing().sign();
        self.berry += (neck(game) + Point::new(10 * behind, -8).into() - self.berry) / 8;
        self.scarf[0] = neck(game);
        for link in 1..self.scarf.len() {
            let flutter = Fx::ratio(wave((game.frame() % 40) as i32 - 6 * link as i32, 40, 4), 8);
            let rest = self.scarf[link - 1] + Vec2::new(Fx::from(behind), fx!(0.3) + flutter);
            self.scarf[link] = rest.approach(self.scarf[link].approach(rest, fx!(0.6)), fx!(0.8));
        }
    }

    /// `shift` is how far from its hitbox the climber is drawn.
    pub(super) fn draw(&self, canvas: &mut Canvas, game: &Game, clock: i32, shift: Point) {
        for &(Pose { sprite, rect, facing }, age) in &self.trail {
            canvas.stretch(sprite, rect, facing, |_| BLUE[(2 - age * 3 / TRAIL_LIFE) as usize]);
        }
        if !game.player().is_dead {
            canvas.shifted(shift, |canvas| self.draw_figure(canvas, game, clock));
        }
    }

    fn draw_figure(&self, canvas: &mut Canvas, game: &Game, clock: i32) {
        for berry in 0..game.scene().game.in_hand().min(4) as Pixels {
            canvas.sprite(sprites::BERRY, self.berry.round() + Point::new(0, 4 - 6 * berry));
        }
        let controller = &game.player().controller;
        // The scarf tells whether there is a dash to spend.
        let scarf = if controller.dashes() > 0 || game.room().dashes == 0 { RED } else { BLUE };
        for (link, at) in self.scarf.iter().map(|at| at.round()).enumerate().rev() {
            canvas.fill(Rect::new(at.x - 1, at.y, 2, 2), scarf[usize::from(link != 5)]);
        }
        let Pose { sprite, rect, facing } = self.pose(game);
        let is_dreaming = controller.state() == DREAM_DASH;
        for side in [Dir::Left, Dir::Right, Dir::Up] {
            canvas.stretch(sprite, rect.translated(side.offset(1)), facing, |_| {
                if is_dreaming { VIOLET[2] } else { BLACK }
            });
        }
        let is_flashing = controller.is_tired() && clock % 8 < 4;
        canvas.stretch(sprite, rect, facing, |ink| match ink {
            _ if is_dreaming => WHITE,
            _ if ink == RED[1] => scarf[1],
            _ if is_flashing && GOLD.contains(&ink) => RED[1],
            _ => ink,
        });
    }

    fn pose(&self, game: &Game) -> Pose {
        let (controller, hitbox) = (&game.player().controller, game.hitbox());
        let sprite = match controller.state() {
            _ if controller.is_ducking() => sprites::DUCKING,
            State::Climb => sprites::CLINGING,
            _ if controller.is_wall_sliding() => sprites::CLINGING,
            _ if !controller.is_grounded() => sprites::LEAPING,
            _ if controller.speed().x.abs() > fx!(10) => {
                sprites::RUNNING[(hitbox.x >> 3 & 1) as usize]
            }
            _ => sprites::STANDING,
        };
        let (size, squash) = (size_of_sprite(sprite), self.squash / 4);
        let size = Size::new(size.w + squash / 2 * 2, size.h - squash);
        let rect = Rect::anchored(Anchor::Bottom, hitbox.point(Anchor::Bottom), size);
        Pose { sprite, rect, facing: controller.facing().dir() }
    }
}

fn neck(game: &Game) -> Vec2 {
    let controller = &game.player().controller;
    let offset =
        Point::new(-2 * controller.facing().sign(), if controller.is_ducking() { -4 } else { -6 });
    (game.hitbox().point(Anchor::Bottom) + offset).into()
}

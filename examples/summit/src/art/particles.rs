//! Dust, sparks and confetti.

use mechanics::{CrumbleBlock, DREAM_DASH, FallingBlock};
use pixelstep::controller::State;
use pixelstep::prelude::*;

use super::canvas::{Canvas, noise};
use super::palette::{BLUE, FROST, GOLD, GREEN, Ink, RED, VIOLET, WHITE, WOOD};
use crate::{Cue, Game};

/// A kind of particle. Speeds are in pixels a frame.
struct Style {
    inks: &'static [Ink],
    speed: Fx,
    gravity: Fx,
    life: i32,
    size: Pixels,
}

const DUST: Style =
    Style { inks: &[WHITE, FROST], speed: fx!(0.8), gravity: fx!(-0.03), life: 18, size: 2 };
const SPARK: Style =
    Style { inks: &[BLUE[2], WHITE], speed: fx!(0.5), gravity: Fx::ZERO, life: 24, size: 1 };
const STARDUST: Style = Style { inks: &[VIOLET[2], GOLD[2], WHITE], speed: fx!(1), ..SPARK };
const JUICE: Style = Style { inks: &[RED[1], RED[2], WHITE], speed: fx!(1.8), size: 2, ..SPARK };
const SHARD: Style = Style { inks: &[GREEN[2], GREEN[3]], speed: fx!(2), ..JUICE };
const RUBBLE: Style =
    Style { inks: &[WOOD[2], WOOD[3]], speed: fx!(0.6), gravity: fx!(0.12), life: 30, size: 2 };
const DEATH: Style =
    Style { inks: &[GOLD[1], WHITE, RED[1]], speed: fx!(3), life: 28, size: 4, ..SPARK };
const CONFETTI: Style = Style {
    inks: &[RED[1], GOLD[1], GREEN[2], BLUE[1], WHITE],
    speed: fx!(5),
    gravity: fx!(0.04),
    life: 110,
    size: 2,
};

struct Particle {
    style: &'static Style,
    ink: Ink,
    position: Vec2,
    speed: Vec2,
    life: i32,
}

#[derive(Default)]
pub(super) struct Particles {
    live: Vec<Particle>,
    /// Counts the random numbers drawn.
    rolls: i32,
}

impl Particles {
    pub(super) fn advance(&mut self, game: &Game) {
        self.live.retain_mut(|particle| {
            particle.speed =
                particle.speed * fx!(0.92) + Vec2::new(Fx::ZERO, particle.style.gravity);
            particle.position += particle.speed;
            particle.life -= 1;
            particle.life > 0
        });
        let centre = game.hitbox().center();
        for cue in game.scene().game.cues() {
            match *cue {
                Cue::Picked(at) => self.burst(&JUICE, at, 8),
                Cue::Kept => self.burst(&JUICE, centre + Point::new(0, -10), 14),
                Cue::Refilled(at) => self.burst(&SHARD, at, 14),
                Cue::Sprang(at) => self.burst(&DUST, at, 8),
                Cue::Died => self.burst(&DEATH, centre, 22),
                Cue::Respawned => self.burst(&DUST, centre, 10),
                Cue::Finished => self.burst(&CONFETTI, centre, 120),
            }
        }
        if !game.player().report.frozen {
            self.stir_around_player(game);
            self.stir_around_blocks(game);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        for particle in &self.live {
            let size = 1 + particle.style.size * (particle.life - 1) / particle.style.life;
            canvas.fill(
                Rect::anchored(Anchor::Center, particle.position.round(), Size::new(size, size)),
                particle.ink,
            );
        }
    }

    fn stir_around_player(&mut self, game: &Game) {
        let (controller, report, hitbox) =
            (&game.player().controller, game.player().report, game.hitbox());
        let centre = hitbox.center();
        if report.jumped.is_some() || report.landed.is_some_and(|speed| speed > fx!(60)) {
            self.burst(&DUST, game.feet(), 6);
        }
        match controller.state() {
            State::Dash => self.burst(&SPARK, centre, 1),
            DREAM_DASH => self.burst(&STARDUST, centre, 2),
            _ if controller.is_wall_sliding() && game.frame().is_multiple_of(4) => {
                self.burst(&DUST, centre + controller.facing_dir().offset(3), 1);
            }
            _ => {}
        }
    }

    fn stir_around_blocks(&mut self, game: &Game) {
        let scene = game.scene();
        for solid in scene.world().solids() {
            let count = match (scene.behavior(solid.id()), scene.behavior(solid.id())) {
                (Some(CrumbleBlock::Cracking(0)), _) => 18,
                (Some(CrumbleBlock::Cracking(left)), _)
                | (_, Some(FallingBlock::Shaking(left))) => u32::from(left % 4 == 0),
                _ => 0,
            };
            for _ in 0..count {
                let rect = solid.rect();
                let at = Point::new(rect.x + self.roll(rect.w), rect.bottom() - self.roll(6));
                self.burst(&RUBBLE, at, 1);
            }
        }
    }

    fn burst(&mut self, style: &'static Style, at: Point, count: usize) {
        for index in 0..count {
            let heading = Vec2::from(Point::new(self.roll(64) * 2 - 63, self.roll(64) * 2 - 63));
            let speed = heading.with_length(style.speed * Fx::ratio(4 + self.roll(7), 10));
            let life = style.life - self.roll(style.life / 3);
            let ink = style.inks[(index + life as usize) % style.inks.len()];
            self.live.push(Particle { style, ink, position: at.into(), speed, life });
        }
    }

    fn roll(&mut self, below: i32) -> i32 {
        self.rolls = self.rolls.wrapping_add(1);
        noise(self.rolls, 0, below)
    }
}

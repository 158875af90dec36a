//! What the simulation sees, drawn over the game.

use pixelstep::draw::{DebugKind, debug_shapes};
use pixelstep::prelude::*;

use super::canvas::Canvas;
use super::palette::{BLACK, BLUE, GOLD, GREEN, Ink, RED, STEEL, VIOLET, WHITE};
use crate::Game;

pub(super) fn draw(canvas: &mut Canvas, game: &Game) {
    let (world, view) = (game.scene().world(), canvas.area());
    world.actors().for_each(|actor| canvas.fill(actor.rect(), BLACK));
    for shape in debug_shapes(world, view) {
        canvas.outline(shape.rect, ink(shape.kind));
    }
    // A remainder is drawn 16 times its size, from the middle of its body.
    for body in world.bodies().filter(|body| body.remainder() != Vec2::ZERO) {
        let centre = body.rect().center();
        canvas.line(centre, centre + (body.remainder() * 16).round(), WHITE);
    }
    for (row, line) in (0..).zip(readout(game)) {
        let corner = view.position() + Point::new(2, 2 + 7 * row);
        canvas.fill(Rect::new(corner.x - 2, corner.y - 2, 104, 9), BLACK);
        canvas.text(&line, corner, WHITE);
    }
}

fn ink(kind: DebugKind) -> Ink {
    match kind {
        DebugKind::Solid => BLUE[2],
        DebugKind::OneWay(_) => WHITE,
        DebugKind::Trigger => VIOLET[2],
        DebugKind::Actor => GREEN[2],
        DebugKind::Hurtbox => RED[1],
        DebugKind::Blocked(_) => GOLD[0],
        DebugKind::Contact => GOLD[1],
        DebugKind::Disabled => STEEL,
        _ => BLUE[1],
    }
}

fn readout(game: &Game) -> Vec<String> {
    let (world, controller) = (game.scene().world(), &game.player().controller);
    let remainder = world.actor(game.player_id()).map_or(Vec2::ZERO, |body| body.remainder());
    let (feet, speed) = (game.hitbox().point(Anchor::Bottom), controller.speed());
    let figures = [
        format!("frame {} {:?}", game.frame(), controller.state()),
        format!("feet {}, {}", feet.x, feet.y),
        format!("remainder {:.2}, {:.2}", remainder.x, remainder.y),
        format!("speed {:.1}, {:.1}", speed.x, speed.y),
        format!("dashes {} stamina {:.0}", controller.dashes(), controller.stamina()),
    ];
    let contacts = world
        .contacts()
        .iter()
        .take(4)
        .map(|contact| format!("{} {}", contact.phase, contact.trigger));
    figures.into_iter().chain(contacts).collect()
}

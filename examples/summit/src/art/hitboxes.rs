//! What the simulation sees, drawn over the game.

use pixelstep::prelude::*;

use super::canvas::Canvas;
use super::palette::{BLACK, BLUE, GOLD, GREEN, RED, STEEL, VIOLET, WHITE};
use crate::Game;

pub(super) fn draw(canvas: &mut Canvas, game: &Game) {
    let (world, view) = (game.scene().world(), canvas.area());
    for (_, rect, tile) in world.grids().flat_map(|grid| grid.tiles_in(view)) {
        for side in Dir::ALL {
            let is_face = match tile {
                Tile::OneWay(face) => side == face,
                _ => {
                    !world.overlaps_any(edge(rect, side).translated(side.offset(1)), Filter::SOLIDS)
                }
            };
            if is_face {
                canvas.fill(edge(rect, side), BLUE[1]);
            }
        }
    }
    for solid in world.solids() {
        canvas.outline(solid.rect(), if solid.is_enabled() { BLUE[2] } else { STEEL });
    }
    for trigger in world.triggers() {
        canvas.outline(trigger.rect(), if trigger.is_enabled() { VIOLET[2] } else { STEEL });
    }
    world.actors().for_each(|actor| canvas.fill(actor.rect(), BLACK));
    for contact in world.contacts() {
        if let (Ok(trigger), Ok(other)) = (world.body(contact.trigger), world.body(contact.other)) {
            canvas.outline(trigger.rect(), GOLD[1]);
            trigger
                .rect()
                .overlap(other.rect())
                .into_iter()
                .for_each(|shared| canvas.fill(shared, GOLD[1]));
        }
    }
    for actor in world.actors() {
        canvas.outline(actor.hurtbox(), RED[1]);
        canvas.outline(actor.rect(), GREEN[2]);
        for side in Dir::ALL.into_iter().filter(|&side| actor.is_blocked(side)) {
            canvas.fill(edge(actor.rect(), side).translated(side.offset(1)), GOLD[0]);
        }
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

fn edge(rect: Rect, side: Dir) -> Rect {
    let inward = side.opposite().offset(rect.size().along(side.axis()) - 1);
    rect.overlap(rect.translated(-inward)).unwrap_or(rect)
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

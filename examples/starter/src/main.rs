//! The window: keys in, pictures out. Arrows move, C jumps, X dashes and Z climbs.

mod game;

use std::time::Duration;

use macroquad::prelude::{KeyCode::*, *};
use pixelstep::draw::{Clock, Interpolation, Latch};
use pixelstep::{Buttons as B, Tag, level::Level};

const KEYS: [KeyCode; 7] = [Left, Right, Up, Down, C, X, Z];
const BUTTONS: [B; 7] = [B::LEFT, B::RIGHT, B::UP, B::DOWN, B::JUMP, B::DASH, B::GRAB];

#[macroquad::main("Starter")]
async fn main() -> game::Result<()> {
    let level = Level::from_ldtk(game::LEVEL)?;
    let room = &level.rooms()[0];
    let (mut scene, player) = game::start(room)?;
    let tiles = Texture2D::from_file_with_format(include_bytes!("../assets/tiles.png"), None);
    tiles.set_filter(FilterMode::Nearest);
    let (mut clock, mut latch, mut smooth) = (Clock::new(), Latch::new(), Interpolation::default());
    while !is_key_pressed(Escape) {
        for (key, buttons) in KEYS.into_iter().zip(BUTTONS) {
            if is_key_pressed(key) {
                latch.press(key, buttons);
            }
            if !is_key_down(key) {
                latch.release(key);
            }
        }
        for _ in 0..clock.advance(Duration::from_secs_f32(get_frame_time())) {
            scene.game.buttons = latch.next_step();
            scene.update()?;
            smooth.after_step(scene.world());
        }

        let place = |body| Vec2::from(smooth.position(&body, clock.progress()).to_f32());
        // The camera follows the player at a whole scale, and stays inside the room.
        let (screen, bounds) = (vec2(screen_width(), screen_height()), floats(room.bounds()));
        let scale = (screen / vec2(256.0, 180.0)).min_element().floor().max(1.0);
        let centred = place(scene.world().body(player)?) - screen / scale / 2.0;
        let last = bounds.point() + bounds.size() - screen / scale;
        let camera = centred.max(bounds.point()).min(last);
        let draw = |source: Rect, at: Vec2, flip_x, flip_y| {
            let at = ((at - camera) * scale).round();
            let (dest_size, source) = (Some(source.size() * scale), Some(source));
            let params =
                DrawTextureParams { source, dest_size, flip_x, flip_y, ..Default::default() };
            draw_texture_ex(&tiles, at.x, at.y, WHITE, params);
        };
        clear_background(SKYBLUE);
        for sprite in room.sprites().filter(|sprite| sprite.entity().is_none()) {
            let (source, flip) = (floats(sprite.source().ok_or("not a tile")?), sprite.flip());
            draw(source, floats(sprite.rect()).point(), flip.horizontal, flip.vertical);
        }
        let looks_left =
            scene.behavior(player).is_some_and(|game::Player(it)| it.facing().sign() < 0);
        for body in scene.world().bodies().filter(|body| body.tag() != Tag(0)) {
            let source = Rect { x: 0.0, y: body.tag().0 as f32, ..floats(body.rect()) };
            draw(source, place(body), looks_left && body.id() == player, false);
        }
        draw_text(format!("coins: {}", scene.game.coins), 40.0, 40.0, 32.0, DARKBLUE);
        next_frame().await;
    }
    Ok(())
}

fn floats(rect: pixelstep::Rect) -> Rect {
    Rect::new(rect.x as f32, rect.y as f32, rect.w as f32, rect.h as f32)
}

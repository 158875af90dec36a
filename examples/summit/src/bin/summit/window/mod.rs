//! The window: keys in, pictures out. Only this module knows macroquad.

mod files;
#[cfg(feature = "gamepad")]
mod gamepad;
mod watch;

use std::time::Instant;
use std::{panic, process};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods};
use macroquad::prelude::*;
use summit::{Binding, Game, Session};

use crate::args::Source;
use files::Files;
use summit::art::{Canvas, SCREEN, palette};

const FIRST_SCALE: i32 = 3;

/// Something that a player holds down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Switch {
    Key(KeyCode),
    #[cfg(feature = "gamepad")]
    Button(gilrs::Button),
    #[cfg(feature = "gamepad")]
    Stick(pixelstep::Buttons),
}

/// Plays until the window is closed.
pub(crate) fn open(game: Game, source: Source) {
    // macroquad panics when there is no display or no OpenGL. `play` puts the usual hook back.
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or("no reason given");
        note!("summit: cannot open a window: {cause}\nThe commands replay and solve need none.");
        process::exit(2);
    }));
    let conf = Conf {
        window_title: "Summit".into(),
        window_width: SCREEN.w * FIRST_SCALE,
        window_height: SCREEN.h * FIRST_SCALE,
        high_dpi: true,
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, play(Files::new(source, &game), Session::new(game)));
}

async fn play(mut files: Files, mut session: Session<Switch>) {
    drop(panic::take_hook());
    let subscriber = register_input_subscriber();
    #[cfg(feature = "gamepad")]
    let mut gamepads = gamepad::Gamepads::new();
    let mut image = Image::gen_image_color(SCREEN.w as u16, SCREEN.h as u16, BLACK);
    let texture = Texture2D::from_image(&image);
    texture.set_filter(FilterMode::Nearest);
    let mut before = Instant::now();
    while !is_key_pressed(KeyCode::Escape) {
        repeat_all_miniquad_input(&mut Keyboard(&mut session), subscriber);
        #[cfg(feature = "gamepad")]
        gamepads.poll(&mut session);
        files.reload_if_changed(&mut session);
        if is_key_pressed(KeyCode::I) {
            files.save_inputs(&mut session);
        }
        let now = Instant::now();
        session.advance(now - std::mem::replace(&mut before, now));
        show(&session.draw(), &mut image, &texture);
        next_frame().await;
    }
}

/// Centres the picture at the largest whole scale, in the display's own pixels.
fn show(picture: &Canvas, image: &mut Image, texture: &Texture2D) {
    image.bytes = picture.to_rgba();
    texture.update(image);
    let density = screen_dpi_scale();
    let window = (vec2(screen_width(), screen_height()) * density).round();
    let size = texture.size() * (window / texture.size()).min_element().floor().max(1.0);
    let corner = ((window - size) / 2.0).floor() / density;
    clear_background(Color::from_hex(palette::RGB[usize::from(palette::BLACK)]));
    let params = DrawTextureParams { dest_size: Some(size / density), ..Default::default() };
    draw_texture_ex(texture, corner.x, corner.y, WHITE, params);
}

/// Hears every key event, in order.
struct Keyboard<'a>(&'a mut Session<Switch>);

impl EventHandler for Keyboard<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, is_repeat: bool) {
        if let Some(binding) = binding(key).filter(|binding| !is_repeat || binding.repeats()) {
            self.0.press(Switch::Key(key), binding);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        if let Some(binding) = binding(key) {
            self.0.release(Switch::Key(key), binding);
        }
    }
}

fn binding(key: KeyCode) -> Option<Binding> {
    Binding::of_key(&format!("{key:?}"))
}

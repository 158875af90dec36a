//! The window: keys in, pictures out. Only this module knows macroquad.

mod clock;
#[cfg(feature = "gamepad")]
mod gamepad;
mod pad;
mod session;
mod watch;

use std::time::Instant;
use std::{panic, process};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods};
use macroquad::prelude::*;
use pixelstep::trace::Buttons;
use summit::Game;

use crate::args::Source;
use clock::Clock;
use session::{Order, Session};
use summit::art::{Canvas, SCREEN, palette};

const FIRST_SCALE: i32 = 3;

/// Something that a player holds down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Switch {
    Key(KeyCode),
    #[cfg(feature = "gamepad")]
    Button(gilrs::Button),
    #[cfg(feature = "gamepad")]
    Stick(Buttons),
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
    macroquad::Window::from_config(conf, play(Session::new(game, source)));
}

async fn play(mut session: Session) {
    drop(panic::take_hook());
    let subscriber = register_input_subscriber();
    #[cfg(feature = "gamepad")]
    let mut gamepads = gamepad::Gamepads::new();
    let mut image = Image::gen_image_color(SCREEN.w as u16, SCREEN.h as u16, BLACK);
    let texture = Texture2D::from_image(&image);
    texture.set_filter(FilterMode::Nearest);
    let (mut clock, mut before) = (Clock::default(), Instant::now());
    while !is_key_pressed(KeyCode::Escape) {
        repeat_all_miniquad_input(&mut Keyboard(&mut session), subscriber);
        #[cfg(feature = "gamepad")]
        gamepads.poll(&mut session.pad);
        session.reload_if_changed();
        let now = Instant::now();
        for _ in 0..clock.steps_after(now - std::mem::replace(&mut before, now)) {
            session.tick();
        }
        show(&session.draw(), &mut image, &texture);
        next_frame().await;
    }
}

/// Centres the picture at the largest whole scale, in the display's own pixels.
fn show(picture: &Canvas, image: &mut Image, texture: &Texture2D) {
    let opaque = |ink| {
        let [r, g, b] = palette::rgb(ink);
        [r, g, b, u8::MAX]
    };
    for (pixel, &ink) in image.get_image_data_mut().iter_mut().zip(picture.pixels()) {
        *pixel = opaque(ink);
    }
    texture.update(image);
    let density = screen_dpi_scale();
    let window = (vec2(screen_width(), screen_height()) * density).round();
    let size = texture.size() * (window / texture.size()).min_element().floor().max(1.0);
    let corner = ((window - size) / 2.0).floor() / density;
    clear_background(opaque(palette::BLACK).into());
    let params = DrawTextureParams { dest_size: Some(size / density), ..Default::default() };
    draw_texture_ex(texture, corner.x, corner.y, WHITE, params);
}

/// Hears every key event, in order.
struct Keyboard<'a>(&'a mut Session);

impl EventHandler for Keyboard<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, is_repeat: bool) {
        let order = match key {
            KeyCode::N => Order::Step,
            _ if is_repeat => return,
            KeyCode::B | KeyCode::Backspace => Order::StartRewinding,
            KeyCode::H => Order::ToggleHitboxes,
            KeyCode::I => Order::SaveInputs,
            KeyCode::P => Order::TogglePause,
            KeyCode::R => Order::Retry,
            KeyCode::Tab => Order::ToggleHelp,
            _ => return self.0.pad.set(Switch::Key(key), button(key), true),
        };
        self.0.obey(order);
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        match key {
            KeyCode::B | KeyCode::Backspace => self.0.obey(Order::StopRewinding),
            _ => self.0.pad.set(Switch::Key(key), button(key), false),
        }
    }
}

fn button(key: KeyCode) -> Buttons {
    match key {
        KeyCode::Left | KeyCode::A => Buttons::LEFT,
        KeyCode::Right | KeyCode::D => Buttons::RIGHT,
        KeyCode::Up | KeyCode::W => Buttons::UP,
        KeyCode::Down | KeyCode::S => Buttons::DOWN,
        KeyCode::C => Buttons::JUMP,
        KeyCode::Space => Buttons::JUMP_2,
        KeyCode::X => Buttons::DASH,
        KeyCode::K => Buttons::DASH_2,
        KeyCode::Z | KeyCode::LeftShift => Buttons::GRAB,
        _ => Buttons::NONE,
    }
}

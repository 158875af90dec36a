use std::io::ErrorKind;

use actor_core::{Rect, Size, Solid, Tag};
use collision_system::CollisionSystem;
use movement_trace::{GifWriter, Picture, Trace};

use crate::workshop;

const FIRST_BODY: [u8; 3] = [0xff, 0x7a, 0x59];

/// What a viewer shows.
struct Film {
    size: (usize, usize),
    screens: Vec<Vec<[u8; 3]>>,
    hundredths: u32,
}

fn watch(picture: &Picture<'_>) -> Film {
    let mut bytes = Vec::new();
    picture.write_gif(&mut bytes).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let size = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut film = Film { size, screens: Vec::new(), hundredths: 0 };
    let mut screen = vec![[0; 3]; size.0 * size.1];
    while let Some(image) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [image.left, image.top, image.width].map(usize::from);
        for (i, rgba) in image.buffer.chunks(4).enumerate().filter(|(_, rgba)| rgba[3] > 0) {
            screen[(top + i / width) * size.0 + left + i % width] = [rgba[0], rgba[1], rgba[2]];
        }
        film.screens.push(screen.clone());
        film.hundredths += u32::from(image.delay);
    }
    film
}

fn body_pixels(screen: &[[u8; 3]]) -> usize {
    screen.iter().filter(|&&color| color == FIRST_BODY).count()
}

#[test]
fn it_plays_in_real_time_and_leaves_nothing_behind() {
    let trace = workshop::trace();
    let film = watch(&trace.picture().frames(..=24).scale(2));
    assert_eq!((film.size, film.screens.len(), film.hundredths), ((192, 112), 13, 40 + 100));
    assert!(film.screens.iter().all(|screen| body_pixels(screen) == 16 * 16));
    assert_eq!(film.screens[12][80 * 192 + 160], FIRST_BODY);
}

#[test]
fn frames_that_look_alike_share_an_image() {
    let film = watch(&workshop::tour("hero", [(0, 0); 600]).picture());
    assert_eq!((film.screens.len(), film.hundredths), (1, 1000 + 100));
}

#[test]
fn a_long_way_is_shown_through_a_window() {
    let film = watch(&workshop::tour("hero", (0..300).map(|i| (i * 9, 0))).picture().scale(1));
    assert_eq!(film.size, (640, 8));
    assert!(film.screens.iter().all(|screen| body_pixels(screen) == 64));
}

#[test]
fn it_keeps_up_with_the_camera() {
    let mut trace = workshop::tour("hero", []);
    trace.look_at(Rect::new(0, 0, 40, 16));
    (0..2).for_each(|_| trace.record(&CollisionSystem::new()));
    trace.look_at(Rect::new(900, 0, 20, 30));
    let film = watch(&trace.picture().scale(1));
    assert_eq!(film.size, (40, 30));
    assert_eq!(film.screens[0][7 * 40], FIRST_BODY);
}

#[test]
fn more_colours_than_a_palette_holds_are_approximated() {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    for x in 0..300 {
        world.add_solid(Solid::new(Rect::new(x, 0, 1, 1)).with_tag(Tag(x as u64))).unwrap();
    }
    trace.record(&world);
    let plain = trace.picture().frames(1..).scale(1);
    let shade = |x: u64| [x as u8, (x >> 8) as u8, 0];
    let film = watch(&(0..300).fold(plain, |picture, x| picture.color(Tag(x), shade(x))));
    assert_eq!((film.screens[0][200], film.screens[0][299]), ([200, 0, 0], [43, 0, 0]));
}

#[test]
fn a_failed_write_is_reported() {
    let error = workshop::trace().picture().write_gif(&mut [0; 64][..]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WriteZero);
}

#[test]
fn a_writer_refuses_what_a_gif_cannot_hold() {
    let new = |w, h, scale| GifWriter::new(std::io::sink(), Size::new(w, h), scale);
    assert!(new(0, 1, 1).is_err() && new(1, 1, 0).is_err() && new(40_000, 1, 2).is_err());
    let mut gif = new(2, 1, 1).unwrap();
    assert_eq!(gif.add(0, &[[0; 3]]).unwrap_err().to_string(), "1 pixels are no image of 2x1");
    gif.add(4, &[[0; 3]; 2]).unwrap();
    assert_eq!(gif.add(3, &[[0; 3]; 2]).unwrap_err().to_string(), "frame 3 is before frame 4");
}

#[test]
fn a_body_keeps_all_its_pixels_as_it_crosses_the_seam() {
    let film = watch(&crate::terrain::over_the_seam(42, 10).picture().scale(1));
    assert_eq!(film.size, (64, 16));
    assert!(film.screens.iter().all(|screen| body_pixels(screen) == 64));
    // No tail crosses the middle of the room.
    assert!(film.screens.iter().all(|screen| screen[4 * 64 + 32] == screen[32]));
}

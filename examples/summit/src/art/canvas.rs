//! A picture in memory, and the few ways to draw on it.

use pixelstep::level::Bitmap;
use pixelstep::prelude::*;

use super::palette::{self, CLEAR, Ink, OWN_COLOR};

/// Rows of characters that [`palette::of_symbol`] colours.
pub(crate) type Sprite = &'static [&'static str];

/// Pixels that cover some area of the world. Whatever is drawn outside it is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    area: Rect,
    pixels: Vec<Ink>,
    /// The colour of each pixel whose ink is [`OWN_COLOR`]. Empty until one is.
    colors: Vec<[u8; 4]>,
}

impl Canvas {
    pub(crate) fn new(area: Rect) -> Self {
        Self { area, pixels: vec![CLEAR; (area.w * area.h) as usize], colors: Vec::new() }
    }

    pub(crate) fn area(&self) -> Rect {
        self.area
    }

    /// Returns its pixels, row by row.
    pub fn pixels(&self) -> &[Ink] {
        &self.pixels
    }

    /// Returns the red, green, blue and alpha of each pixel, row by row. All are opaque.
    pub fn to_rgba(&self) -> Vec<u8> {
        (0..self.pixels.len()).map(|index| self.rgba(index)).collect::<Vec<_>>().into_flattened()
    }

    fn rgba(&self, index: usize) -> [u8; 4] {
        match self.pixels[index] {
            OWN_COLOR => self.colors[index],
            ink => {
                let [r, g, b] = palette::rgb(ink);
                [r, g, b, u8::MAX]
            }
        }
    }

    /// Lets `paint` work on the pixels of `rect` in any colours, for a level's own art.
    pub(crate) fn paint_in_color(&mut self, rect: Rect, paint: impl FnOnce(&mut Bitmap)) {
        let indices = self.indices(rect);
        let bytes = indices.iter().flat_map(|&index| self.rgba(index)).collect();
        let Some(mut picture) = Bitmap::from_rgba(rect.size(), bytes) else { return };
        paint(&mut picture);
        self.colors.resize(self.pixels.len(), [0; 4]);
        for (index, &color) in indices.into_iter().zip(picture.as_rgba().as_chunks().0) {
            (self.pixels[index], self.colors[index]) = (OWN_COLOR, color);
        }
    }

    fn indices(&self, rect: Rect) -> Vec<usize> {
        let row = |y| (rect.x..rect.right()).filter_map(move |x| self.index(x, y));
        (rect.y..rect.bottom()).flat_map(row).collect()
    }

    /// Keeps the pixels, and has them stand for another place.
    pub(crate) fn move_to(&mut self, corner: Point) {
        (self.area.x, self.area.y) = (corner.x, corner.y);
    }

    /// Lets `draw` draw, with everything moved by `offset`.
    pub(crate) fn shifted(&mut self, offset: Point, draw: impl FnOnce(&mut Self)) {
        self.area = self.area.translated(-offset);
        draw(self);
        self.area = self.area.translated(offset);
    }

    fn index(&self, x: Pixels, y: Pixels) -> Option<usize> {
        let (x, y) = (x - self.area.x, y - self.area.y);
        let is_inside = x >= 0 && x < self.area.w && y >= 0 && y < self.area.h;
        is_inside.then(|| (y * self.area.w + x) as usize)
    }

    pub(crate) fn get(&self, x: Pixels, y: Pixels) -> Ink {
        self.index(x, y).map_or(CLEAR, |index| self.pixels[index])
    }

    pub(crate) fn dot(&mut self, x: Pixels, y: Pixels, ink: Ink) {
        if let Some(index) = self.index(x, y).filter(|_| ink != CLEAR) {
            self.pixels[index] = ink;
        }
    }

    /// Asks `shade` for the ink of each pixel of `rect`, counted from the top left of `rect`.
    pub(crate) fn paint(&mut self, rect: Rect, mut shade: impl FnMut(Pixels, Pixels) -> Ink) {
        let Some(part) = rect.overlap(self.area) else { return };
        for y in part.y..part.bottom() {
            let start = ((y - self.area.y) * self.area.w + part.x - self.area.x) as usize;
            for (pixel, x) in self.pixels[start..].iter_mut().zip(part.x..part.right()) {
                match shade(x - rect.x, y - rect.y) {
                    CLEAR => {}
                    ink => *pixel = ink,
                }
            }
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, ink: Ink) {
        self.paint(rect, |_, _| ink);
    }

    pub(crate) fn outline(&mut self, rect: Rect, ink: Ink) {
        self.paint(rect, |x, y| if inset(rect.size(), x, y) == 0 { ink } else { CLEAR });
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: Pixels, ink: Ink) {
        self.paint(Rect::new(centre.x, centre.y, 1, 1).inflated(radius), |x, y| {
            let is_inside =
                (x - radius).pow(2) + (y - radius).pow(2) <= radius * radius + radius / 2;
            if is_inside { ink } else { CLEAR }
        });
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, ink: Ink) {
        let span = to - from;
        let steps = span.x.abs().max(span.y.abs()).clamp(1, 4096);
        for step in 0..=steps {
            let at = from + (Vec2::from(span) * Fx::ratio(step, steps)).round();
            self.dot(at.x, at.y, ink);
        }
    }

    /// Draws another canvas where it lies.
    pub(crate) fn overlay(&mut self, other: &Self) {
        self.paint(other.area, |x, y| other.pixels[(y * other.area.w + x) as usize]);
        if let Some(shared) = other.area.overlap(self.area).filter(|_| !other.colors.is_empty()) {
            self.colors.resize(self.pixels.len(), [0; 4]);
            for (to, from) in self.indices(shared).into_iter().zip(other.indices(shared)) {
                if other.pixels[from] == OWN_COLOR {
                    self.colors[to] = other.colors[from];
                }
            }
        }
    }

    /// Stands a sprite on `feet`.
    pub(crate) fn sprite(&mut self, sprite: Sprite, feet: Point) {
        let rect = Rect::anchored(Anchor::Bottom, feet, size_of_sprite(sprite));
        self.stretch(sprite, rect, Dir::Right, |ink| ink);
    }

    /// Fits a sprite that looks right into `rect`, with each of its inks put through `tint`.
    pub(crate) fn stretch(
        &mut self,
        sprite: Sprite,
        rect: Rect,
        facing: Dir,
        tint: impl Fn(Ink) -> Ink,
    ) {
        let size = size_of_sprite(sprite);
        self.paint(rect, |x, y| {
            let x = if facing == Dir::Left { rect.w - 1 - x } else { x };
            let (column, row) =
                ((2 * x + 1) * size.w / (2 * rect.w), (2 * y + 1) * size.h / (2 * rect.h));
            match palette::of_symbol(sprite[row as usize].as_bytes()[column as usize]) {
                CLEAR => CLEAR,
                ink => tint(ink),
            }
        });
    }
}

pub(crate) fn size_of_sprite(sprite: Sprite) -> Size {
    Size::new(sprite[0].len() as Pixels, sprite.len() as Pixels)
}

/// How many pixels lie between a pixel of a box and the nearest side.
pub(crate) fn inset(size: Size, x: Pixels, y: Pixels) -> Pixels {
    x.min(y).min(size.w - 1 - x).min(size.h - 1 - y)
}

/// A number in `0..below` that looks random, and is always the same for the same `a` and `b`.
pub(crate) fn noise(a: i32, b: i32, below: i32) -> i32 {
    let mut bits = (a as u32).wrapping_mul(0x9e37_79b1)
        ^ (b as u32).wrapping_add(77).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    ((bits >> 8) % below as u32) as i32
}

/// An ordered dither: a threshold in `0..16` for each pixel.
pub(crate) fn dither(x: Pixels, y: Pixels) -> i32 {
    [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]][(y & 3) as usize]
        [(x & 3) as usize]
}

/// A smooth swing between `-reach` and `reach` that takes `period` steps.
pub(crate) fn wave(step: i32, period: i32, reach: Pixels) -> Pixels {
    // Two arcs of a parabola. This runs for most pixels, and `Fx` divides slowly in a browser.
    let turn = i64::from(step.rem_euclid(period) * 2 - period);
    let period = i64::from(period);
    let height = turn * (turn.abs() - period) * 4 * i64::from(reach);
    ((2 * height + height.signum() * period * period) / (2 * period * period)) as Pixels
}

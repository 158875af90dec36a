use actor_core::{Rect, Size};

use super::palette::{BACKGROUND, Rgb};

/// An image with one pixel for each game pixel.
pub(super) struct Raster {
    size: Size,
    pixels: Vec<Rgb>,
}

impl Raster {
    pub(super) fn new(size: Size) -> Self {
        Self { size, pixels: vec![BACKGROUND; (size.w * size.h) as usize] }
    }

    pub(super) fn fill(&mut self, rect: Rect, color: Rgb) {
        let Some(rect) = rect.overlap(Rect::new(0, 0, self.size.w, self.size.h)) else { return };
        for y in rect.y..rect.bottom() {
            let start = (y * self.size.w + rect.x) as usize;
            self.pixels[start..][..rect.w as usize].fill(color);
        }
    }

    /// The pixels in reading order.
    pub(super) fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }
}

//! Sprites painted in memory, for tools and tests that have no engine.

use actor_core::{Point, Rect, Size};

use crate::limits::BITMAP_PIXELS;
use crate::{Color, Sprite};

/// A picture in memory, with four bytes for each pixel: red, green, blue and opacity.
///
/// It paints sprites as their editor does, without smoothing. The library opens no image file, so
/// decode each image with a crate of your choice and pass it to [`from_rgba`](Self::from_rgba).
#[derive(Clone, PartialEq, Eq)]
pub struct Bitmap {
    size: Size,
    bytes: Vec<u8>,
}

impl Bitmap {
    /// Returns a transparent bitmap, or `None` if the size is empty or past [the
    /// limit](crate::limits::BITMAP_PIXELS).
    pub fn new(size: Size) -> Option<Self> {
        Some(Self { size, bytes: vec![0; byte_count(size)?] })
    }

    /// Returns a bitmap of these pixels, which are given row by row with four bytes each. Returns
    /// `None` if their number does not match the size, or if [`new`](Self::new) would refuse the
    /// size.
    pub fn from_rgba(size: Size, bytes: Vec<u8>) -> Option<Self> {
        (byte_count(size)? == bytes.len()).then_some(Self { size, bytes })
    }

    /// Returns the bitmap's width and height in pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the bitmap's pixels, row by row with four bytes each.
    pub fn as_rgba(&self) -> &[u8] {
        &self.bytes
    }

    /// Blends a colour over an area of the bitmap, according to the colour's opacity.
    pub fn fill(&mut self, area: Rect, color: Color) {
        for at in self.pixels_in(area) {
            self.blend(at, color, u8::MAX);
        }
    }

    /// Paints a sprite, taking its pixels from `image`. `camera` is the world pixel that the top
    /// left of this bitmap shows.
    pub fn draw(&mut self, sprite: Sprite, image: &Self, camera: Point) {
        let view = Rect::new(camera.x, camera.y, self.size.w, self.size.h);
        // Tiled keeps an opacity in 256ths, and scales that to a byte.
        let opacity = (((sprite.opacity() * 256.0) as u32 * 255) >> 8) as u8;
        let (tint, unseen) = (sprite.tint(), sprite.transparent_color());
        for part in sprite.parts(image.size, view) {
            let Some(mapping) = Mapping::new(part, camera) else { continue };
            for at in self.pixels_in(mapping.bounds) {
                let color = mapping.source_pixel(at).and_then(|from| image.pixel(from));
                if let Some(color) = color.filter(|color| Some(*color) != unseen) {
                    self.blend(at, tint.map_or(color, |tint| color.times(tint)), opacity);
                }
            }
        }
    }

    /// The colour of a pixel, or `None` outside the bitmap.
    fn pixel(&self, at: Point) -> Option<Color> {
        let [r, g, b, a] = self.bytes.as_chunks().0[self.index(at)?];
        Some(Color { r, g, b, a })
    }

    fn index(&self, Point { x, y }: Point) -> Option<usize> {
        let is_inside = (0..self.size.w).contains(&x) && (0..self.size.h).contains(&y);
        is_inside.then(|| y as usize * self.size.w as usize + x as usize)
    }

    fn pixels_in(&self, area: Rect) -> impl Iterator<Item = Point> + use<> {
        let whole = Rect::new(0, 0, self.size.w, self.size.h);
        let seen = whole.overlap(area).unwrap_or(Rect::new(0, 0, 0, 0));
        (seen.y..seen.bottom())
            .flat_map(move |y| (seen.x..seen.right()).map(move |x| Point::new(x, y)))
    }

    fn blend(&mut self, at: Point, Color { r, g, b, a }: Color, opacity: u8) {
        let Some(index) = self.index(at).filter(|_| a > 0 && opacity > 0) else { return };
        let below = &mut self.bytes.as_chunks_mut().0[index];
        if a == u8::MAX && opacity == u8::MAX {
            *below = [r, g, b, a];
            return;
        }
        // These are the steps and the roundings of Qt, which draws for Tiled: a colour is multiplied
        // by its own opacity in 8 bits, and mixed in 16.
        let wide = |byte: u8| u64::from(byte) * 257;
        let times = |a: u64, b: u64| (a * b + 0x7FFF) / 0xFFFF;
        let own = Color { r, g, b, a }.times(Color { r: a, g: a, b: a, a: u8::MAX });
        let over = [own.r, own.g, own.b, a].map(|byte| times(wide(byte), wide(opacity)));
        let under = [below[0], below[1], below[2]].map(|byte| {
            let product = (wide(byte) * wide(below[3])) >> 16;
            product + (product >> 15)
        });
        let under = [under[0], under[1], under[2], wide(below[3])];
        let mixed = [0, 1, 2, 3].map(|i| over[i] + times(under[i], 0xFFFF - over[3]));
        let to_byte =
            |part: u64, whole: u64| ((part * 255) as f64 / whole as f64).round_ties_even() as u8;
        *below = [0, 1, 2, 3].map(|i| to_byte(mixed[i], if i == 3 { 0xFFFF } else { mixed[3] }));
    }
}

fn byte_count(size: Size) -> Option<usize> {
    let pixels = u64::try_from(size.w).ok()? * u64::try_from(size.h).ok()?;
    (1..=BITMAP_PIXELS).contains(&pixels).then(|| pixels as usize * 4)
}

/// Takes a pixel of the bitmap back to the pixel of a sprite's source that covers its centre.
struct Mapping {
    bounds: Rect,
    source: Rect,
    origin: [f64; 2],
    /// How far along the source's x and y a step along the bitmap's x and y goes.
    steps: [[f64; 2]; 2],
}

impl Mapping {
    /// A centre that lies on an edge goes to the pixel before it, so that halves round right and down.
    const CENTRE: f64 = 0.5 - 1e-6;

    fn new(sprite: Sprite, camera: Point) -> Option<Self> {
        let source = sprite.source()?;
        let [origin, right, _, down] = sprite.corners();
        let [across, along] = [right, down].map(|to| [to[0] - origin[0], to[1] - origin[1]]);
        let area = across[0] * along[1] - across[1] * along[0];
        let [w, h] = [source.w, source.h].map(|side| f64::from(side) / area);
        Some(Self {
            bounds: sprite.rect().inflated(1).translated(-camera),
            source,
            origin: [origin[0] - f64::from(camera.x), origin[1] - f64::from(camera.y)],
            steps: [[along[1] * w, -along[0] * w], [-across[1] * h, across[0] * h]],
        })
    }

    fn source_pixel(&self, at: Point) -> Option<Point> {
        let x = f64::from(at.x) + Self::CENTRE - self.origin[0];
        let y = f64::from(at.y) + Self::CENTRE - self.origin[1];
        let [u, v] = self.steps.map(|[by_x, by_y]| x * by_x + y * by_y);
        let is_within = |at: f64, length: i32| at >= 0.0 && at < f64::from(length);
        (is_within(u, self.source.w) && is_within(v, self.source.h))
            .then(|| Point::new(self.source.x + u as i32, self.source.y + v as i32))
    }
}

impl std::fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Bitmap").field("size", &self.size).finish_non_exhaustive()
    }
}

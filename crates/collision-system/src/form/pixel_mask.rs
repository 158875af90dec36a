use core::{fmt, iter};

use actor_core::{Axis, Cell, Dir, Pixels, Point, Rect, Size};

use super::bits::{Bits, Layout};
use super::plane::Plane;
use super::text::{Drawing, Ragged};
use crate::digest::scramble;
use crate::error::Error;
use crate::geometry::{Bounds, Span};
use crate::limits::MAX_CELLS;
use crate::memory::Shared;

/// A rectangle of filled and clear pixels, which gives its shape to a slope, a sprite or ground
/// that can be dug.
///
/// Give it to a solid with [`add_shaped_solid`](crate::CollisionSystem::add_shaped_solid), or to
/// tiles with [`TileGrid::add_pixel_mask`](crate::TileGrid::add_pixel_mask). Its pixels are counted
/// from its top left. Clones share their memory until one of them is edited.
///
/// ```
/// use pixelstep::{Dir, PixelMask, Point, Size};
///
/// let ramp = PixelMask::slope(Size::new(4, 2), Dir::Up, 0, 2)?;
/// assert_eq!(ramp, PixelMask::from_rows(["...#", ".###"])?);
/// assert!(ramp.is_filled(Point::new(3, 0)));
/// # Ok::<(), pixelstep::Error>(())
/// ```
#[derive(Clone)]
pub struct PixelMask(Shared<Pixmap>);

#[derive(Clone)]
struct Pixmap {
    size: Size,
    layout: Layout,
    bits: Bits,
    /// The exclusive or of a hash of each filled pixel, so that an edit can keep it up to date.
    checksum: u64,
}

impl PixelMask {
    /// The most pixels that one pixel mask can have. A pixel takes two bits.
    pub const MAX_PIXELS: u32 = MAX_CELLS;

    /// Creates a pixel mask with no pixel filled.
    ///
    /// # Errors
    ///
    /// Fails if the size is empty, or has more than [`MAX_PIXELS`](Self::MAX_PIXELS).
    pub fn new(size: Size) -> Result<Self, Error> {
        let area = i64::from(size.w) * i64::from(size.h);
        if size.w < 1 || !(1..=Self::MAX_PIXELS.into()).contains(&area) {
            return Err(Error::PixelMaskSize(size));
        }
        let layout = Layout::new(size.w.unsigned_abs(), size.h.unsigned_abs(), Size::new(1, 1));
        Ok(Self(Shared::new(Pixmap { size, layout, bits: Bits::new(&layout), checksum: 0 })))
    }

    /// Creates a pixel mask by calling `is_filled` for each pixel, for example to test a sprite's
    /// alpha.
    ///
    /// # Errors
    ///
    /// Fails for the same reasons as [`new`](Self::new).
    pub fn from_fn(size: Size, mut is_filled: impl FnMut(Point) -> bool) -> Result<Self, Error> {
        let mut mask = Self::new(size)?;
        let (all, pixmap) = (mask.bounds(), mask.0.make_mut());
        pixels_of(all).filter(|&pixel| is_filled(pixel)).for_each(|pixel| pixmap.set(pixel, true));
        Ok(mask)
    }

    /// Creates a pixel mask from rows of text, in which `#` is filled and `.` is clear.
    ///
    /// # Errors
    ///
    /// Fails for the same reasons as [`new`](Self::new), and if the rows differ in length or hold
    /// any other character.
    pub fn from_rows<S: AsRef<str>>(rows: impl IntoIterator<Item = S>) -> Result<Self, Error> {
        let drawing = Drawing::new(rows).map_err(|Ragged { row, found, expected }| {
            Error::RaggedPixelMask { row, found, expected }
        })?;
        let pixels = |count: u32| Pixels::try_from(count).unwrap_or(Pixels::MAX);
        let mut mask = Self::new(Size::new(pixels(drawing.columns), pixels(drawing.rows)))?;
        let pixmap = mask.0.make_mut();
        for (cell, symbol) in drawing.symbols() {
            let pixel = Point::new(pixels(cell.column), pixels(cell.row));
            match symbol {
                '#' => pixmap.set(pixel, true),
                '.' => {}
                _ => return Err(Error::UnknownPixel { symbol, pixel }),
            }
        }
        Ok(mask)
    }

    /// Creates a straight slope whose surface faces in the direction `facing`. A floor faces up.
    ///
    /// It is `start` pixels thick at its left or upper end, and `end` pixels thick at the other.
    /// Either may be below zero or beyond the rectangle. A pixel is filled when its centre is on or
    /// behind the line between the two. In an 8x8 tile, `0, 8` rises at 45 degrees, and `0, 4` and
    /// `4, 8` are the two halves of a 1:2 ramp.
    ///
    /// # Errors
    ///
    /// Fails for the same reasons as [`new`](Self::new).
    #[doc(alias = "ramp")]
    pub fn slope(size: Size, facing: Dir, start: Pixels, end: Pixels) -> Result<Self, Error> {
        let (inwards, along) = (facing.axis(), facing.axis().cross());
        let (length, start, end) = (i64::from(size.along(along)), i64::from(start), i64::from(end));
        Self::from_fn(size, |pixel| {
            let at = pixel.along(inwards);
            let from_back = if facing.is_positive() { at } else { size.along(inwards) - 1 - at };
            // Both sides are multiplied by twice the length, which makes the pixel's centre whole.
            let thickness =
                2 * start * length + (end - start) * (2 * i64::from(pixel.along(along)) + 1);
            (2 * i64::from(from_back) + 1) * length <= thickness
        })
    }

    /// Returns the mask's width and height, in pixels.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// Returns whether a pixel is filled. Pixels outside the mask's rectangle are not.
    pub fn is_filled(&self, pixel: Point) -> bool {
        self.bounds().rect().contains(pixel) && self.0.bits.get(cell_of(pixel))
    }

    /// Fills or clears the pixels of `area`. The part of it that is outside the mask is ignored.
    pub fn fill(&mut self, area: Rect, filled: bool) {
        let Some(area) = area.overlap(self.bounds().rect()).map(Bounds::of) else { return };
        // An edit that changes nothing must not copy pixels that a snapshot shares.
        if pixels_of(area).any(|pixel| self.0.bits.get(cell_of(pixel)) != filled) {
            let pixmap = self.0.make_mut();
            pixels_of(area).for_each(|pixel| pixmap.set(pixel, filled));
        }
    }

    /// Lists the filled pixels as rectangles one pixel high, in reading order, for drawing.
    pub fn runs(&self) -> impl Iterator<Item = Rect> + '_ {
        self.runs_in(self.bounds()).map(Bounds::rect)
    }
}

/// As for any form, an area or a sweep must overlap the mask.
impl PixelMask {
    fn bounds(&self) -> Bounds {
        Bounds::of(Rect::new(0, 0, self.0.size.w, self.0.size.h))
    }

    pub(crate) fn checksum(&self) -> u64 {
        self.0.checksum
    }

    #[inline]
    fn first(&self, area: Bounds, dir: Dir) -> Option<Pixels> {
        self.0.bits.first(&self.0.layout, area, dir).map(u32::cast_signed)
    }

    /// Its pixels, in lanes along `axis`.
    #[inline]
    pub(super) fn plane(&self, axis: Axis) -> &Plane {
        self.0.bits.along(axis)
    }

    pub(super) fn any(&self, area: Bounds) -> bool {
        self.first(area, Dir::Right).is_some()
    }

    #[inline]
    pub(super) fn sweep(&self, mover: Bounds, dir: Dir, distance: Pixels) -> Option<Pixels> {
        self.0.bits.sweep(&self.0.layout, mover, dir, distance)
    }

    /// The same, but only a step from a place that shares no pixel with the mask is stopped.
    pub(super) fn sweep_from_outside(
        &self,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
    ) -> Option<Pixels> {
        let mut gone = 0;
        while gone < distance {
            let here = mover.shifted(dir, gone);
            let shared = if here.overlaps(self.bounds()) { self.filled_in(here) } else { None };
            match shared {
                // It is not clear until it has passed the furthest pixel that it is on.
                Some(shared) => gone += shared.front(dir) - here.rear(dir),
                None if !here.swept(dir, distance - gone).overlaps(self.bounds()) => break,
                None => return Some(gone + self.sweep(here, dir, distance - gone)?),
            }
        }
        None
    }

    /// The smallest box around the filled pixels of `area`.
    pub(super) fn filled_in(&self, area: Bounds) -> Option<Bounds> {
        let span = |axis: Axis| {
            Some(Span {
                lo: self.first(area, axis.positive())?,
                hi: self.first(area, axis.negative())? + 1,
            })
        };
        Some(Bounds { x: span(Axis::X)?, y: span(Axis::Y)? })
    }

    pub(super) fn steady_run(&self, strip: Bounds, dir: Dir, limit: Pixels) -> Pixels {
        self.0.bits.steady_run(&self.0.layout, strip, dir, limit)
    }

    /// The runs of filled pixels in `area`, cut off at its sides.
    pub(super) fn runs_in(&self, area: Bounds) -> impl Iterator<Item = Bounds> + '_ {
        let (rows, columns) = self.0.layout.touched(area, Axis::X);
        let (plane, start, end) = (self.0.bits.along(Axis::X), columns.start, columns.end);
        rows.flat_map(move |row| {
            let run_from = move |from: u32| {
                let lo = plane.first(row..row + 1, from..end, Dir::Right)?;
                Some((lo, plane.first_unlike(row..row + 1, lo, lo..end, Dir::Right).unwrap_or(end)))
            };
            let span = |lo: u32, hi: u32| Span { lo: lo.cast_signed(), hi: hi.cast_signed() };
            iter::successors(run_from(start), move |&(_, hi)| run_from(hi))
                .map(move |(lo, hi)| Bounds { x: span(lo, hi), y: span(row, row + 1) })
        })
    }
}

impl Pixmap {
    fn set(&mut self, pixel: Point, filled: bool) {
        let cell = cell_of(pixel);
        if self.bits.get(cell) != filled {
            self.bits.set(cell, filled);
            self.checksum ^= scramble(1 << 63 | u64::from(cell.row) << 28 | u64::from(cell.column));
        }
    }
}

fn cell_of(pixel: Point) -> Cell {
    Cell::new(pixel.x.cast_unsigned(), pixel.y.cast_unsigned())
}

fn pixels_of(Bounds { x, y }: Bounds) -> impl Iterator<Item = Point> {
    (y.lo..y.hi).flat_map(move |row| (x.lo..x.hi).map(move |column| Point::new(column, row)))
}

/// Immediate for clones that still share their pixels, and for nearly all masks that differ.
impl PartialEq for PixelMask {
    fn eq(&self, other: &Self) -> bool {
        (self.size(), self.checksum()) == (other.size(), other.checksum())
            && (core::ptr::eq(&*self.0, &*other.0) || self.runs().eq(other.runs()))
    }
}

impl Eq for PixelMask {}

impl fmt::Debug for PixelMask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let filled: Pixels = self.runs().map(|run| run.w).sum();
        write!(f, "PixelMask({}, {filled} filled)", self.size())
    }
}

//! The seeded tile maps that every contestant builds.

use fastrand::Rng;
use pixelstep::{Dir, Pixels, Rect, Size};

use crate::layout::TILE;

/// Which tiles are solid, in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub(crate) columns: i32,
    pub(crate) rows: i32,
    pub(crate) solid: Vec<bool>,
    /// For each tile that is a floor slope of 45 degrees, the way uphill.
    pub(crate) slopes: Vec<Option<Dir>>,
}

impl Map {
    fn bordered(columns: i32, rows: i32) -> Self {
        let is_border = |at| {
            [0, columns - 1].contains(&(at % columns)) || [0, rows - 1].contains(&(at / columns))
        };
        let solid: Vec<bool> = (0..columns * rows).map(is_border).collect();
        Self { columns, rows, slopes: vec![None; solid.len()], solid }
    }

    /// A border, and platforms over up to 15% of what is inside it.
    pub(crate) fn of_platforms(columns: i32, rows: i32, rng: &mut Rng) -> Self {
        let mut map = Self::bordered(columns, rows);
        let mut allowance = ((columns - 2) * (rows - 2)) as usize * 15 / 100;
        loop {
            let length = rng.i32(3..=12);
            let start = rng.i32(1..rows - 1) * columns + rng.i32(1..columns - length);
            let platform = &mut map.solid[start as usize..][..length as usize];
            match allowance.checked_sub(platform.iter().filter(|&&solid| !solid).count()) {
                Some(left) => allowance = left,
                None => return map,
            }
            platform.fill(true);
        }
    }

    /// A border, and a floor every 8 rows with hills on it of up to 3 tiles. Half of the ground slopes.
    pub(crate) fn of_hills(columns: i32, rows: i32, rng: &mut Rng) -> Self {
        let mut map = Self::bordered(columns, rows);
        for floor in (7..rows).step_by(8) {
            let mut height = 0;
            for column in 1..columns - 1 {
                let change = [-1, 0, 0, 1][rng.usize(..4)];
                let next =
                    height + if (0..=3).contains(&(height + change)) { change } else { -change };
                let (at, low) = (|row| (row * columns + column) as usize, height.min(next));
                (floor - low..=floor).for_each(|row| map.solid[at(row)] = true);
                map.slopes[at(floor - low - 1)] = pixelstep::Axis::X.dir(next - height);
                height = next;
            }
        }
        map
    }

    /// Whether `rect`, which must be inside the map, covers a solid tile.
    #[inline]
    pub(crate) fn collides(&self, rect: Rect) -> bool {
        for row in tile(rect.y)..tile(rect.y + rect.h - 1) + 1 {
            for column in tile(rect.x)..tile(rect.x + rect.w - 1) + 1 {
                if self.solid[row * self.columns as usize + column] {
                    return true;
                }
            }
        }
        false
    }

    /// Whether `rect`, which must be inside the map, covers a solid tile or a pixel of a slope.
    #[inline]
    pub(crate) fn collides_with_hills(&self, rect: Rect) -> bool {
        for row in tile(rect.y)..tile(rect.y + rect.h - 1) + 1 {
            for column in tile(rect.x)..tile(rect.x + rect.w - 1) + 1 {
                let (at, left) = (row * self.columns as usize + column, column as Pixels * TILE);
                // A box meets a slope with its uphill corner.
                let height = match self.slopes[at] {
                    None if self.solid[at] => return true,
                    None => continue,
                    Some(Dir::Right) => rect.x + rect.w - left,
                    Some(_) => left + TILE - rect.x,
                };
                if rect.y + rect.h > (row as Pixels + 1) * TILE - height {
                    return true;
                }
            }
        }
        false
    }

    pub(crate) fn anywhere(&self, Size { w, h }: Size, rng: &mut Rng) -> Rect {
        let x = rng.i32(TILE..=(self.columns - 1) * TILE - w);
        Rect::new(x, rng.i32(TILE..=(self.rows - 1) * TILE - h), w, h)
    }

    pub(crate) fn somewhere_free(&self, size: Size, rng: &mut Rng) -> Rect {
        loop {
            let rect = self.anywhere(size, rng);
            if !self.collides_with_hills(rect) {
                return rect;
            }
        }
    }
}

#[inline]
fn tile(pixel: Pixels) -> usize {
    pixel as usize / TILE as usize
}

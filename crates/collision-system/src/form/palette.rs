use alloc::vec::Vec;

use actor_core::{Dir, Size};

use super::PixelMask;
use crate::error::Error;
use crate::id::PixelMaskId;
use crate::limits::{MAX_PIXEL_MASKS, MAX_SHAPED_CELL};

/// The pixel masks that the shaped tiles of one grid name.
#[derive(Clone, Debug, Default)]
pub(super) struct Palette {
    /// The two slopes that every grid has. They are drawn when a tile first needs one, so whether
    /// they are here must show in no save, checksum or comparison.
    slopes: Option<[PixelMask; 2]>,
    added: Vec<PixelMask>,
}

impl Palette {
    #[inline]
    pub(super) fn get(&self, id: PixelMaskId) -> Option<&PixelMask> {
        match id.added_index() {
            Some(index) => self.added.get(index),
            None => Some(&self.slopes.as_ref()?[usize::from(id == PixelMaskId::SLOPE_DOWN)]),
        }
    }

    pub(super) fn added(&self) -> &[PixelMask] {
        &self.added
    }

    pub(super) fn id_of(&self, mask: &PixelMask) -> Option<PixelMaskId> {
        (0..)
            .zip(&self.added)
            .find(|&(_, known)| known == mask)
            .map(|(index, _)| PixelMaskId::added(index))
    }

    pub(super) fn add(&mut self, mask: PixelMask, cell: Size) -> Result<PixelMaskId, Error> {
        check_cell(cell)?;
        if mask.size() != cell {
            return Err(Error::PixelMaskMismatch { found: mask.size(), expected: cell });
        }
        let index = u16::try_from(self.added.len()).ok().filter(|&count| count < MAX_PIXEL_MASKS);
        let index = index.ok_or(Error::TooManyPixelMasks)?;
        self.added.push(mask);
        Ok(PixelMaskId::added(index))
    }

    /// Makes [`get`](Self::get) give a mask for `id`, which it does not yet.
    pub(super) fn provide(&mut self, id: PixelMaskId, cell: Size) -> Result<(), Error> {
        if id.added_index().is_some() {
            return Err(Error::NoSuchPixelMask(id));
        }
        check_cell(cell)?;
        let slope = |start, end| PixelMask::slope(cell, Dir::Up, start, end);
        self.slopes = Some([slope(0, cell.h)?, slope(cell.h, 0)?]);
        Ok(())
    }
}

fn check_cell(cell: Size) -> Result<(), Error> {
    let is_small = i64::from(cell.w) * i64::from(cell.h) <= i64::from(MAX_SHAPED_CELL);
    if is_small { Ok(()) } else { Err(Error::CellTooLargeToShape(cell)) }
}

//! The broadphase. It keeps a few bodies in a [`flat`] list, and more in [`sections`]. The order of
//! visits depends on history, and must never show.

mod flat;
mod group;
mod layer_test;
mod sections;

use core::num::NonZeroU32;

use actor_core::{Axis, Layers, Pixels};

use crate::geometry::Bounds;
use crate::id::BodyId;
use crate::memory::clone_by_field;
use flat::Flat;
pub(crate) use layer_test::LayerTest;
use sections::Sections;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: BodyId,
    pub(crate) bounds: Bounds,
}

/// Where a body's entry is: its section and its row there. The flat list counts as section 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place(NonZeroU32);

impl Place {
    const ROW_BITS: u32 = 24;

    fn new(section: usize, row: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add((section as u32) << Self::ROW_BITS | row as u32))
    }

    #[inline]
    fn section(self) -> usize {
        ((self.0.get() - 1) >> Self::ROW_BITS) as usize
    }

    #[inline]
    fn row(self) -> usize {
        ((self.0.get() - 1) % (1 << Self::ROW_BITS)) as usize
    }
}

#[derive(Debug)]
pub(crate) struct Index {
    flat: Flat,
    sections: Sections,
    /// Which of the two holds the entries. It is the list until that overflows, and again once the
    /// index has been empty.
    is_flat: bool,
    len: usize,
    /// The union of the layers, and of the masks, that it has held since it was last empty.
    layer: Layers,
    mask: Layers,
}

clone_by_field!(Index { flat, sections, is_flat, len, layer, mask });

impl Default for Index {
    fn default() -> Self {
        let (flat, sections, none) = (Flat::default(), Sections::default(), Layers::NONE);
        Self { flat, sections, is_flat: true, len: 0, layer: none, mask: none }
    }
}

impl Index {
    /// Makes room for one more entry. If the flat list is full, this takes its bodies out and gives
    /// them, to be inserted again.
    pub(crate) fn make_room(&mut self) -> Option<[BodyId; Flat::CAPACITY]> {
        let ids = self.flat.take_if_full()?;
        (self.is_flat, self.len) = (false, 0);
        Some(ids)
    }

    /// Call [`make_room`](Self::make_room) first.
    pub(crate) fn insert(&mut self, entry: Entry, layer: Layers, mask: Layers) -> Place {
        (self.len, self.layer, self.mask) = (self.len + 1, self.layer | layer, self.mask | mask);
        if self.is_flat {
            Place::new(0, self.flat.insert(entry))
        } else {
            self.sections.insert(entry, layer, mask)
        }
    }

    /// Gives the body, if any, that now has this place instead.
    pub(crate) fn remove(&mut self, place: Place) -> Option<BodyId> {
        let successor =
            if self.is_flat { self.flat.remove(place.row()) } else { self.sections.remove(place) };
        self.len -= 1;
        if self.len == 0 {
            (self.is_flat, self.layer, self.mask) = (true, Layers::NONE, Layers::NONE);
        }
        successor
    }

    /// The entry at a place that is in use.
    pub(crate) fn entry(&self, place: Place) -> Option<Entry> {
        if self.is_flat { self.flat.entries().nth(place.row()) } else { self.sections.entry(place) }
    }

    /// Visits every entry.
    pub(crate) fn for_each(&self, visitor: &mut dyn FnMut(Entry)) {
        self.flat.entries().for_each(&mut *visitor);
        self.sections.entries().for_each(visitor);
    }

    #[inline(always)]
    pub(crate) fn shift(&mut self, place: Place, axis: Axis, by: Pixels) {
        if self.is_flat {
            self.flat.shift(place.row(), axis, by);
        } else {
            self.sections.shift(place, axis, by);
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Whether it may hold a body that passes `test`.
    #[inline(always)]
    pub(crate) fn may_have(&self, test: LayerTest) -> bool {
        self.len > 0 && test.accepts(self.layer, self.mask)
    }

    /// Whether it may hold a body that interacts with one in `other`.
    #[inline(always)]
    pub(crate) fn may_meet(&self, other: &Self) -> bool {
        LayerTest::mutual(other.layer, other.mask).accepts(self.layer, self.mask)
    }

    /// Whether `area` may overlap a body that passes `test`.
    #[inline(always)]
    pub(crate) fn may_have_in(&self, area: Bounds, test: LayerTest) -> bool {
        self.len > 0
            && if self.is_flat {
                test.accepts(self.layer, self.mask) && self.flat.any(area)
            } else {
                self.sections.any(area, test)
            }
    }

    /// The same for any body but `own`.
    #[inline(always)]
    pub(crate) fn may_have_other_in(&self, area: Bounds, test: LayerTest, own: BodyId) -> bool {
        if self.is_flat {
            self.flat.any_other(area, own)
        } else {
            self.sections.any_other(area, test, own)
        }
    }

    /// Visits each entry that overlaps `area` and passes `test`, once, and perhaps some that fail it.
    #[inline(always)]
    pub(crate) fn visit(&self, area: Bounds, test: LayerTest, visitor: impl FnMut(Entry)) {
        if self.is_flat {
            self.flat.visit(area, visitor);
        } else {
            self.sections.visit(area, test, visitor);
        }
    }

    /// Visits each overlapping pair of an entry here and one in `others` that interact, and perhaps
    /// some that do not. The cost follows the smaller side.
    #[inline]
    pub(crate) fn visit_pairs(&self, others: &Self, mut visitor: impl FnMut(Entry, Entry)) {
        if !self.is_flat && !others.is_flat {
            return self.sections.visit_pairs(&others.sections, visitor);
        }
        let are_fewer = !others.is_flat || (self.is_flat && self.len <= others.len);
        let (few, many) = if are_fewer { (self, others) } else { (others, self) };
        for one in few.flat.entries() {
            many.visit(one.bounds, LayerTest::mutual(few.layer, few.mask), |other| {
                let (own, other) = if are_fewer { (one, other) } else { (other, one) };
                visitor(own, other);
            });
        }
    }
}

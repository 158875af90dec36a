//! The broadphase: a loose grid for each size class and filter. The order of visits depends on
//! history, and must never show.

mod group;

use alloc::vec::Vec;
use core::num::NonZeroU32;

use actor_core::{Axis, Layers, Pixels};

use crate::geometry::Bounds;
use crate::id::BodyId;
use crate::memory::clone_by_field;
pub(crate) use group::Entry;
use group::{Group, cell_shift};

/// Every query looks at each group, so their number is limited. Up to this many, each layer and
/// mask gets a group of its own.
const EXACT_GROUPS: usize = 32;
/// Up to this many, similar filters share a group. After that, only the size tells groups apart.
const SIMILAR_GROUPS: usize = 200;
const ROW_BITS: u32 = 24;

/// Where a body's entry is: its group and its row in that group.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place(NonZeroU32);

impl Place {
    fn new(group: usize, row: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add((group as u32) << ROW_BITS | row as u32))
    }

    #[inline]
    fn group(self) -> usize {
        ((self.0.get() - 1) >> ROW_BITS) as usize
    }

    #[inline]
    fn row(self) -> usize {
        ((self.0.get() - 1) % (1 << ROW_BITS)) as usize
    }
}

/// Which filters belong in a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Filters {
    Exactly(Layers, Layers),
    /// Bodies that pass through their own kind, such as shots, are the crowds that masks prune. So
    /// they are kept apart from those that do not.
    Similar {
        lowest_layer: u32,
        meets_own_kind: bool,
    },
    Any,
}

/// What the bodies of a group have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Class {
    /// None is longer than `1 << size` pixels.
    size: u32,
    filters: Filters,
}

#[derive(Debug)]
struct Section {
    class: Class,
    /// The union of the layers, and of the masks, that the group has held since it was last empty.
    layer: Layers,
    mask: Layers,
    group: Group,
}

clone_by_field!(Section { class, layer, mask, group });

impl Section {
    fn new(class: Class) -> Self {
        Self { class, layer: Layers::NONE, mask: Layers::NONE, group: Group::default() }
    }

    #[inline]
    fn may_meet(&self, other: &Self) -> bool {
        other.mask.intersects(self.layer) && self.mask.intersects(other.layer)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Index {
    sections: Vec<Section>,
    len: usize,
}

clone_by_field!(Index { sections, len });

impl Index {
    pub(crate) fn insert(
        &mut self,
        id: BodyId,
        bounds: Bounds,
        layer: Layers,
        mask: Layers,
    ) -> Place {
        let size = cell_shift(bounds.x.len().max(bounds.y.len())).next_multiple_of(2);
        let at = self.section_for(size, layer, mask);
        self.len += 1;
        let section = &mut self.sections[at];
        if section.group.entries().is_empty() {
            (section.layer, section.mask) = (Layers::NONE, Layers::NONE);
        }
        (section.layer, section.mask) = (section.layer | layer, section.mask | mask);
        Place::new(at, section.group.insert(id, bounds))
    }

    fn section_for(&mut self, size: u32, layer: Layers, mask: Layers) -> usize {
        let similar = Filters::Similar {
            lowest_layer: layer.0.trailing_zeros(),
            meets_own_kind: mask.intersects(layer),
        };
        let choices = [(Filters::Exactly(layer, mask), EXACT_GROUPS), (similar, SIMILAR_GROUPS)];
        choices
            .into_iter()
            .find_map(|(filters, limit)| self.find_or_add(Class { size, filters }, limit))
            .or_else(|| self.find_or_add(Class { size, filters: Filters::Any }, usize::MAX))
            .unwrap_or_default()
    }

    /// The section of that class. A new one must be among the first `limit`.
    fn find_or_add(&mut self, class: Class, limit: usize) -> Option<usize> {
        if let Some(same) = self.sections.iter().position(|section| section.class == class) {
            return Some(same);
        }
        let mut reusable = self.sections.iter().take(limit);
        if let Some(empty) = reusable.position(|section| section.group.entries().is_empty()) {
            self.sections[empty].class = class;
            return Some(empty);
        }
        let next = Some(self.sections.len()).filter(|&next| next < limit)?;
        self.sections.push(Section::new(class));
        Some(next)
    }

    /// The entry at a place that is in use.
    pub(crate) fn entry(&self, place: Place) -> Option<&Entry> {
        self.sections.get(place.group())?.group.entries().get(place.row())
    }

    /// Every entry.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flat_map(|section| section.group.entries())
    }

    /// Gives the body, if any, that now has this place instead.
    pub(crate) fn remove(&mut self, place: Place) -> Option<BodyId> {
        self.len -= 1;
        self.sections[place.group()].group.remove(place.row())
    }

    #[inline(always)]
    pub(crate) fn shift(&mut self, place: Place, axis: Axis, by: Pixels) {
        self.sections[place.group()].group.shift(place.row(), axis, by);
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Whether `area` overlaps an entry of a group that `may_pass`.
    #[inline(always)]
    pub(crate) fn may_have_any(
        &self,
        area: Bounds,
        may_pass: impl Fn(Layers, Layers) -> bool,
    ) -> bool {
        for section in &self.sections {
            if may_pass(section.layer, section.mask) && section.group.any(area) {
                return true;
            }
        }
        false
    }

    /// Visits each entry that overlaps `area`, once.
    ///
    /// `may_pass` is asked about the layers and the masks of each group, to skip it whole. The
    /// visitor must still check each body's own.
    #[inline(always)]
    pub(crate) fn visit(
        &self,
        area: Bounds,
        may_pass: impl Fn(Layers, Layers) -> bool,
        mut visitor: impl FnMut(&Entry),
    ) {
        for section in &self.sections {
            if may_pass(section.layer, section.mask) {
                section.group.visit(area, &mut visitor);
            }
        }
    }

    /// Visits each overlapping pair of an entry here and one in `others` whose filters may pass.
    /// The cost follows the smaller side.
    #[inline]
    pub(crate) fn visit_pairs(&self, others: &Self, mut visitor: impl FnMut(&Entry, &Entry)) {
        for own in &self.sections {
            for other in others.sections.iter().filter(|other| other.may_meet(own)) {
                let (ours, theirs) = (&own.group, &other.group);
                if ours.entries().len() <= theirs.entries().len() {
                    theirs.visit_pairs(ours.entries(), |other, own| visitor(own, other));
                } else {
                    ours.visit_pairs(theirs.entries(), &mut visitor);
                }
            }
        }
    }
}

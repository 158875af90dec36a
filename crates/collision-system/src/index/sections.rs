//! Many bodies, in a loose grid for each class of size, layer and mask.

use alloc::vec::Vec;

use actor_core::{Axis, Layers, Pixels};

use super::group::{Group, cell_shift};
use super::{Entry, LayerTest, Place};
use crate::geometry::Bounds;
use crate::id::BodyId;
use crate::memory::clone_by_field;

/// Every query looks at each group, so their number is limited. Up to this many, each layer and
/// mask gets a group of its own.
const EXACT_GROUPS: usize = 32;
/// Up to this many, similar filters share a group. After that, only the size tells groups apart.
const SIMILAR_GROUPS: usize = 200;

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

    #[inline(always)]
    fn may_have(&self, test: LayerTest) -> bool {
        test.accepts(self.layer, self.mask)
    }
}

#[derive(Debug, Default)]
pub(super) struct Sections {
    sections: Vec<Section>,
}

clone_by_field!(Sections { sections });

impl Sections {
    pub(super) fn insert(&mut self, entry: Entry, layer: Layers, mask: Layers) -> Place {
        let size = cell_shift(entry.bounds.x.len().max(entry.bounds.y.len())).next_multiple_of(2);
        let at = self.section_for(size, layer, mask);
        let section = &mut self.sections[at];
        if section.group.len() == 0 {
            (section.layer, section.mask) = (Layers::NONE, Layers::NONE);
        }
        (section.layer, section.mask) = (section.layer | layer, section.mask | mask);
        Place::new(at, section.group.insert(entry))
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
        if let Some(empty) = reusable.position(|section| section.group.len() == 0) {
            self.sections[empty].class = class;
            return Some(empty);
        }
        let next = Some(self.sections.len()).filter(|&next| next < limit)?;
        self.sections.push(Section::new(class));
        Some(next)
    }

    pub(super) fn entry(&self, place: Place) -> Option<Entry> {
        self.sections.get(place.section())?.group.entries().nth(place.row())
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.sections.iter().flat_map(|section| section.group.entries())
    }

    pub(super) fn remove(&mut self, place: Place) -> Option<BodyId> {
        self.sections[place.section()].group.remove(place.row())
    }

    #[inline(always)]
    pub(super) fn shift(&mut self, place: Place, axis: Axis, by: Pixels) {
        self.sections[place.section()].group.shift(place.row(), axis, by);
    }

    #[inline(always)]
    pub(super) fn any(&self, area: Bounds, test: LayerTest) -> bool {
        self.sections
            .iter()
            .any(|section| section.may_have(test) && section.group.any(area.x, area.y))
    }

    #[inline(never)]
    pub(super) fn any_other(&self, area: Bounds, test: LayerTest, own: BodyId) -> bool {
        let mut any = false;
        self.visit(area, test, |entry| any |= entry.id != own);
        any
    }

    #[inline(always)]
    pub(super) fn visit(&self, area: Bounds, test: LayerTest, mut visitor: impl FnMut(Entry)) {
        for section in &self.sections {
            if section.may_have(test) {
                section.group.visit(area, &mut visitor);
            }
        }
    }

    #[inline]
    pub(super) fn visit_pairs(&self, others: &Self, mut visitor: impl FnMut(Entry, Entry)) {
        for own in &self.sections {
            let test = LayerTest::mutual(own.layer, own.mask);
            for other in others.sections.iter().filter(|other| other.may_have(test)) {
                let (ours, theirs) = (&own.group, &other.group);
                if ours.len() <= theirs.len() {
                    for own in ours.entries() {
                        theirs.visit(own.bounds, &mut |other| visitor(own, other));
                    }
                } else {
                    for other in theirs.entries() {
                        ours.visit(other.bounds, &mut |own| visitor(own, other));
                    }
                }
            }
        }
    }
}

//! Finding the bodies near an area. In a world that wraps, this is where their copies come from.

use actor_core::{Axis, Body, Point};

use super::Bodies;
use crate::form::{Counted, Form, Found};
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind, Handle};
use crate::index::{Entry, LayerTest};

/// The index that a body is in. Blocking actors have their own, so a crowd costs them nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IndexKind {
    Actors,
    Crates,
    Solids,
    Grids,
    Triggers,
}

impl IndexKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Actors, Self::Crates, Self::Solids, Self::Grids, Self::Triggers];
    pub(crate) const ACTORS: [Self; 2] = [Self::Actors, Self::Crates];
    pub(crate) const TERRAIN: [Self; 2] = [Self::Grids, Self::Solids];

    #[inline(always)]
    pub(super) fn of(kind: BodyKind, body: &Body) -> Self {
        match kind {
            BodyKind::Actor if body.is_blocking() => Self::Crates,
            BodyKind::Actor => Self::Actors,
            BodyKind::Solid => Self::Solids,
            BodyKind::Grid => Self::Grids,
            BodyKind::Trigger => Self::Triggers,
        }
    }

    #[inline(always)]
    fn body_kind(self) -> BodyKind {
        match self {
            Self::Actors | Self::Crates => BodyKind::Actor,
            Self::Solids => BodyKind::Solid,
            Self::Grids => BodyKind::Grid,
            Self::Triggers => BodyKind::Trigger,
        }
    }
}

/// One copy of an enabled body whose bounds overlap the area that was searched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    pub(crate) id: BodyId,
    /// Its position is that of the body itself, which may be another copy.
    pub(crate) body: &'a Body,
    pub(crate) form: Form<'a>,
}

impl Bodies {
    #[inline(always)]
    fn candidate(&self, kind: IndexKind, entry: Entry, shift: Point) -> Candidate<'_> {
        let (kind, slot) = (kind.body_kind(), entry.id.slot());
        let body = &self.lists[kind as usize].records[slot].body;
        Candidate {
            id: entry.id,
            body,
            form: self.form_at(kind, slot, body, entry.bounds.translated(shift)),
        }
    }

    /// Whether an index may hold a body that passes `test`.
    #[inline(always)]
    pub(crate) fn may_have(&self, kind: IndexKind, test: LayerTest) -> bool {
        self.indexes[kind as usize].may_have(test)
    }

    /// Whether the body is a blocking actor, and there may be another that is enabled.
    #[inline(always)]
    pub(crate) fn has_other_crates(&self, id: impl Handle) -> bool {
        id.kind() == BodyKind::Actor
            && self.body(id).is_blocking()
            && self.indexes[IndexKind::Crates as usize].len() > 1
    }

    /// Whether [`near`](Self::near) may find anything, in a world that does not wrap. It is quicker.
    #[inline(always)]
    pub(crate) fn may_have_near(&self, kind: IndexKind, area: Bounds, test: LayerTest) -> bool {
        self.indexes[kind as usize].may_have_in(area, test)
    }

    /// Whether [`near`](Self::near) may find any body but `own`, in any world.
    #[inline(always)]
    pub(crate) fn may_have_other_near(
        &self,
        kind: IndexKind,
        area: Bounds,
        own: BodyId,
        test: LayerTest,
    ) -> bool {
        if self.extent.is_wrapped() {
            let mut any = false;
            self.near(kind, self.extent.one_period(area), test, |other| any |= other.id != own);
            any
        } else {
            self.indexes[kind as usize].may_have_other_in(area, test, own)
        }
    }

    /// Visits, in no set order, each copy in `area` of each body that passes `test`.
    #[inline(always)]
    pub(crate) fn near<'a>(
        &'a self,
        kind: IndexKind,
        area: Bounds,
        test: LayerTest,
        mut visitor: impl FnMut(Candidate<'a>),
    ) {
        if kind == IndexKind::Grids
            && let Some(home) = self.home_around(area)
        {
            let grid = self.candidate(kind, home, Point::ZERO);
            if test.accepts(grid.body.layer(), grid.body.mask()) {
                visitor(grid);
            }
        } else if self.may_have(kind, test) {
            self.search(kind, area, test, &mut visitor);
        }
    }

    /// The visitor is `dyn`, so that the index's code is compiled once and not for each caller.
    #[inline(never)]
    fn search<'a>(
        &'a self,
        kind: IndexKind,
        area: Bounds,
        test: LayerTest,
        visitor: &mut dyn FnMut(Candidate<'a>),
    ) {
        let index = &self.indexes[kind as usize];
        if self.extent.is_wrapped() {
            return self.search_copies(kind, area, test, visitor);
        }
        index.visit(
            area,
            test,
            #[inline(always)]
            |entry| self.offer(kind, entry, Point::ZERO, test, visitor),
        );
    }

    #[inline(never)]
    fn search_copies<'a>(
        &'a self,
        kind: IndexKind,
        area: Bounds,
        test: LayerTest,
        visitor: &mut dyn FnMut(Candidate<'a>),
    ) {
        for shift in self.extent.distinct_copies(self.extent.occupied(), area) {
            let offer = |entry| self.offer(kind, entry, shift, test, visitor);
            self.indexes[kind as usize].visit(area.relative_to(shift), test, offer);
        }
    }

    #[inline(always)]
    fn offer<'a>(
        &'a self,
        kind: IndexKind,
        entry: Entry,
        shift: Point,
        test: LayerTest,
        visitor: &mut dyn FnMut(Candidate<'a>),
    ) {
        let candidate = self.candidate(kind, entry, shift);
        if test.accepts(candidate.body.layer(), candidate.body.mask()) {
            visitor(candidate);
        }
    }

    /// [`near`](Self::near) for actors, by their hurtboxes; by its hitbox for one that has none. A
    /// copy may come more than once.
    pub(crate) fn near_hurtboxes<'a>(
        &'a self,
        area: Bounds,
        test: LayerTest,
        visitor: &mut dyn FnMut(Candidate<'a>),
    ) {
        let around = area.grown(Axis::X, self.hurtbox_reach).grown(Axis::Y, self.hurtbox_reach);
        for kind in IndexKind::ACTORS {
            self.near(kind, self.extent.one_period(around), test, |actor| {
                let hurtbox = self.hurtbox_bounds(actor.id);
                self.extent.visit_copies(hurtbox, area, |copy| {
                    visitor(Candidate { form: Form::plain(copy), ..actor })
                });
            });
        }
    }

    /// The pixels that an actor's hurtbox covers; its hitbox if it has none.
    #[inline]
    pub(crate) fn hurtbox_bounds(&self, id: BodyId) -> Bounds {
        let own = self.bounds(id);
        self.hurtbox(id).map_or(own, |local| Bounds::of(local).translated(own.position()))
    }

    /// Visits each pair of a trigger and a body that interact and whose bounds overlap. A pair comes
    /// once for each copy that does.
    #[inline(always)]
    pub(crate) fn near_triggers<'a>(
        &'a self,
        mut visitor: impl FnMut(Candidate<'a>, Candidate<'a>),
    ) {
        let triggers = &self.indexes[IndexKind::Triggers as usize];
        let mut visit = |trigger: Entry, other: Candidate<'a>| {
            let trigger = self.candidate(IndexKind::Triggers, trigger, Point::ZERO);
            if trigger.id != other.id && trigger.body.collider().interacts(other.body.collider()) {
                visitor(trigger, other);
            }
        };
        for (&kind, index) in IndexKind::ALL.iter().zip(&self.indexes) {
            if !index.may_meet(triggers) {
                continue;
            }
            if self.extent.is_wrapped() {
                triggers.for_each(&mut |trigger| {
                    let test = LayerTest::of(self.body(trigger.id));
                    self.near(kind, trigger.bounds, test, |other| visit(trigger, other));
                });
            } else {
                triggers.visit_pairs(index, |trigger, other| {
                    visit(trigger, self.candidate(kind, other, Point::ZERO));
                });
            }
        }
    }

    /// Visits the form of each copy of one body whose bounds overlap `area`.
    #[inline(always)]
    pub(crate) fn visit_copies<'a>(
        &'a self,
        id: impl Handle,
        area: Bounds,
        mut visitor: impl FnMut(Form<'a>),
    ) {
        let record = self.record(id);
        self.extent.visit_copies(record.bounds(), area, |copy| {
            visitor(self.form_at(id.kind(), id.into().slot(), &record.body, copy));
        });
    }

    /// The first in reading order of what `find` finds in the copies of a body in `area`.
    #[inline(always)]
    pub(crate) fn first_in_copies(
        &self,
        id: impl Handle,
        area: Bounds,
        find: impl Fn(Form<'_>) -> Option<Found>,
    ) -> Option<Found> {
        let mut first: Option<Found> = None;
        self.visit_copies(id, area, |form| {
            let is_earlier = |found: &Found| {
                first.is_none_or(|first| found.reading_order() < first.reading_order())
            };
            first = find(form).filter(is_earlier).or(first);
        });
        first
    }

    /// Whether any copy of a body has a solid pixel in `area`.
    #[inline]
    pub(crate) fn is_solid_in(&self, id: impl Handle, area: Bounds) -> bool {
        let mut any = false;
        self.visit_copies(id, area, |form| any |= form.overlaps(area, Counted::SOLID));
        any
    }
}

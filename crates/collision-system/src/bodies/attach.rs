//! Attachments: trees of bodies that move, switch off and go as one. A solid can have solids and
//! triggers as children, and an actor can have triggers.

use alloc::vec::Vec;
use core::{iter, mem};

use tinyvec::TinyVec;

use super::Bodies;
use crate::error::Error;
use crate::id::{BodyId, BodyKind, SolidId};

/// A body's place in a tree. Only bodies that are or were in one have it.
#[derive(Clone, Debug)]
pub(super) struct Link {
    parent: Option<BodyId>,
    /// Oldest first; never `None`, which only fills the unused inline room.
    children: TinyVec<[Option<BodyId>; 4]>,
    /// The body's own switch, which a disabled parent overrides.
    enabled: bool,
}

impl Bodies {
    /// Attaches a solid or a trigger to a solid, instead of any earlier parent.
    pub(crate) fn attach_to_solid(&mut self, child: BodyId, parent: SolidId) -> Result<(), Error> {
        if !matches!(child.kind(), BodyKind::Solid | BodyKind::Trigger) {
            return Err(Error::NotAttachable(child));
        }
        // Walking up is skipped for a leaf, so that a long chain is built in linear time.
        let has_children = self.nth_child(child, 0).is_some();
        if child == parent || (has_children && self.lineage(parent.0).any(|elder| elder == child)) {
            return Err(Error::AttachmentCycle { child, parent });
        }
        self.set_parent(child, Some(parent.0));
        Ok(())
    }

    /// The caller has checked that the kinds fit and that there is no cycle.
    pub(crate) fn set_parent(&mut self, child: BodyId, parent: Option<BodyId>) {
        self.unlink_from_parent(child);
        if let Some(parent) = parent {
            self.link_mut(child).parent = Some(parent);
            self.held += u32::from(parent.kind() == BodyKind::Actor);
            let siblings = &mut self.link_mut(parent).children;
            siblings
                .insert(siblings.partition_point(|&sibling| sibling < Some(child)), Some(child));
        }
        self.refresh_enabled(child);
    }

    #[inline]
    pub(crate) fn parent(&self, id: BodyId) -> Option<BodyId> {
        self.links.get(&id)?.parent
    }

    /// Oldest first.
    pub(crate) fn children(&self, id: BodyId) -> impl Iterator<Item = BodyId> + '_ {
        self.links.get(&id).into_iter().flat_map(|link| link.children.iter().flatten().copied())
    }

    #[inline]
    pub(crate) fn nth_child(&self, id: BodyId, index: usize) -> Option<BodyId> {
        *self.links.get(&id)?.children.get(index)?
    }

    /// The body, its parent, and so on up to the root.
    pub(crate) fn lineage(&self, id: BodyId) -> impl Iterator<Item = BodyId> + '_ {
        iter::successors(Some(id), |&id| self.parent(id))
    }

    /// The body and all that hangs from it, each parent before its children.
    pub(crate) fn family(&self, id: BodyId) -> impl Iterator<Item = BodyId> + '_ {
        iter::successors(Some(id), move |&last| {
            let mut later =
                self.lineage(last).take_while(|&member| member != id).filter_map(|member| {
                    let siblings = &self.links.get(&self.parent(member)?)?.children;
                    *siblings.get(siblings.partition_point(|&sibling| sibling <= Some(member)))?
                });
            self.nth_child(last, 0).or_else(|| later.next())
        })
    }

    /// Lends `action` a list of the body's [`family`](Self::family).
    pub(super) fn with_family<R>(
        &mut self,
        id: BodyId,
        action: impl FnOnce(&mut Self, &[BodyId]) -> R,
    ) -> R {
        if self.nth_child(id, 0).is_none() {
            return action(self, &[id]);
        }
        let mut family: Vec<BodyId> = mem::take(&mut self.family);
        family.clear();
        family.extend(self.family(id));
        let result = action(self, &family);
        *self.family = family;
        result
    }

    /// Whether it would be enabled if it had no parent.
    #[inline]
    pub(crate) fn own_switch(&self, id: BodyId) -> bool {
        self.links.get(&id).map_or(self.body(id).is_enabled(), |link| link.enabled)
    }

    pub(crate) fn set_enabled(&mut self, id: BodyId, enabled: bool) {
        if let Some(link) = self.links.get_mut(&id) {
            link.enabled = enabled;
            self.refresh_enabled(id);
        } else if enabled != self.body(id).is_enabled() {
            self.edit(id, |body| body.set_enabled(enabled));
        }
    }

    pub(super) fn unlink_from_parent(&mut self, child: BodyId) {
        if let Some(parent) = self.links.get_mut(&child).and_then(|link| link.parent.take()) {
            self.held -= u32::from(parent.kind() == BodyKind::Actor);
            let siblings = &mut self.link_mut(parent).children;
            if let Ok(at) = siblings.binary_search(&Some(child)) {
                siblings.remove(at);
            }
        }
    }

    /// For a body that is removed together with its parent.
    pub(super) fn forget_link(&mut self, id: BodyId) {
        let parent = self.links.remove(&id).and_then(|link| link.parent);
        self.held -= u32::from(parent.is_some_and(|parent| parent.kind() == BodyKind::Actor));
    }

    fn link_mut(&mut self, id: BodyId) -> &mut Link {
        let enabled = self.body(id).is_enabled();
        self.links.entry(id).or_insert_with(|| Link {
            parent: None,
            children: TinyVec::new(),
            enabled,
        })
    }

    fn refresh_enabled(&mut self, id: BodyId) {
        let is_outdated = |bodies: &Self, id: BodyId| {
            let is_on = |id: BodyId| bodies.body(id).is_enabled();
            bodies
                .links
                .get(&id)
                .is_some_and(|link| (link.enabled && link.parent.is_none_or(is_on)) != is_on(id))
        };
        if is_outdated(self, id) {
            // Parents come first, so each member sees its parent's new state.
            self.with_family(id, |bodies, family| {
                for &member in family {
                    if is_outdated(bodies, member) {
                        bodies.edit(member, |body| body.set_enabled(!body.is_enabled()));
                    }
                }
            });
        }
    }
}

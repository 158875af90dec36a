//! Despawning: a body is disabled at once, and removed after its last hooks.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::iter;

use collision_system::{BodyId, BodyRef, Error};

use crate::contacts::Report;
use crate::erased::Hook;
use crate::queue::Task;
use crate::runtime::Runtime;

/// What a bullet had touched on its path when it was despawned.
pub(crate) struct LastContact {
    bullet: BodyId,
    report: Report,
}

impl<G> Runtime<G> {
    pub(crate) fn despawn(&mut self, id: BodyId) -> Result<(), Error> {
        self.notice_new_world();
        // A disabled body touches nothing, so the paths are read first.
        let mut flight = Vec::new();
        for bullet in self.family_of(id) {
            let reports = Report::on_path(&self.world, bullet);
            flight.extend(reports.map(|report| LastContact { bullet, report }));
        }
        self.world.body_mut(id)?.set_enabled(false);
        self.despawned.insert(id);
        self.enqueue(Task::Despawn(id, flight));
        Ok(())
    }

    pub(crate) fn despawn_all_except(&mut self, mut keep: impl FnMut(BodyRef<'_>) -> bool) {
        self.notice_new_world();
        let (mut kept, mut ids) = (BTreeSet::new(), Vec::new());
        for body in self.world.bodies().filter(|body| !self.is_despawned(body.id())) {
            ids.push(body.id());
            if keep(body) && !kept.contains(&body.id()) {
                kept.extend(self.family_of(body.id()));
            }
        }
        for &id in &kept {
            if self.parent_of(id).is_some_and(|parent| !kept.contains(&parent)) {
                self.world.detach(id).expect("a kept body is live");
            }
        }
        // All that hangs from a kept body is kept, so the rest are whole families.
        for id in ids {
            if !kept.contains(&id) && self.parent_of(id).is_none() {
                self.despawn(id).expect("a despawn only queues the removal");
            }
        }
    }

    /// Whether the body only waits for its last hooks.
    #[inline]
    pub(crate) fn is_despawned(&self, id: BodyId) -> bool {
        !self.despawned.is_empty() && self.lineage(id).any(|id| self.despawned.contains(&id))
    }

    /// Refuses a despawned body as if it were gone. To attach or detach one could rob it, or another
    /// body, of its last hooks.
    pub(crate) fn check_not_despawned(&mut self, id: BodyId) -> Result<(), Error> {
        self.notice_new_world();
        if self.is_despawned(id) { Err(Error::Stale(id)) } else { Ok(()) }
    }

    /// Delivers the last contacts of the bullets in a despawned family. The despawn goes on after
    /// all that those hooks cause, so that they still find the bullet.
    pub(crate) fn end_flight(&mut self, game: &mut G, id: BodyId, flight: Vec<LastContact>) {
        let mut spent = None;
        for LastContact { bullet, report } in flight {
            let (receiver, other) = report.pair();
            let target = if receiver == bullet { other } else { receiver };
            let are_live = self.world.contains(bullet) && self.world.contains(target);
            if !are_live || self.is_despawned(target) || spent == Some(bullet) {
                continue;
            }
            let queued = self.queue.len();
            self.deliver_last(game, report);
            // A hook that despawns the bullet saves the later targets, as it does in any frame.
            let spends = |task: &Task<G>| matches!(*task, Task::Despawn(it, _) if it == bullet);
            if self.queue.range(queued..).any(spends) {
                spent = Some(bullet);
            }
        }
        self.enqueue(Task::Despawn(id, Vec::new()));
    }

    /// Puts at the front of the queue: the end of each contact that the body or anything attached to
    /// it is in, `on_despawn` for each of them, and their removal. Gives the number of those ends.
    pub(crate) fn queue_last_hooks(&mut self, id: BodyId) -> usize {
        let family = self.family_of(id);
        self.queue.push_front(Task::Remove(id));
        for &member in family.iter().rev().filter(|&&it| self.behaviors.get(it).is_some()) {
            self.queue.push_front(Task::Hook(member, Hook::Despawn));
        }
        let ends = self.pairs.close(&self.world, &family);
        for &end in ends.iter().rev() {
            self.queue.push_front(Task::Hook(end.pair().0, Hook::Report(end)));
        }
        ends.len()
    }

    pub(crate) fn remove(&mut self, id: BodyId) {
        let family = self.family_of(id);
        self.despawned.remove(&id);
        if self.world.remove(id).is_ok() {
            family.into_iter().for_each(|member| self.behaviors.remove(member));
        }
    }

    /// The body, its parent, and so on up.
    pub(crate) fn lineage(&self, id: BodyId) -> impl Iterator<Item = BodyId> {
        iter::successors(Some(id), |&id| self.parent_of(id))
    }

    fn parent_of(&self, id: BodyId) -> Option<BodyId> {
        let body = self.world.body(id).ok()?;
        body.parent().map(BodyId::from).or_else(|| body.holder().map(BodyId::from))
    }

    /// The body, if it is live, and all that hangs from it, oldest first.
    fn family_of(&self, id: BodyId) -> Vec<BodyId> {
        let mut family = Vec::from_iter(self.world.body(id).iter().flat_map(|body| body.family()));
        family.sort_unstable();
        family
    }
}

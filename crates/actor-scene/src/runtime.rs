use alloc::boxed::Box;
use alloc::collections::{BTreeSet, VecDeque};
use alloc::vec::Vec;
use core::any::{Any, TypeId};

use actor_core::Layers;
use collision_system::{BodyId, CollisionSystem};

use crate::SceneError;
use crate::contacts::Pairs;
use crate::erased::{Erased, Hook};
use crate::events::OwedHook;
use crate::ownership::Ownership;
use crate::queue::Task;
use crate::riding::RuleSpace;
use crate::table::{Behaviors, Entry, Place};

/// All of a scene but the game's own state, which a hook borrows beside it.
pub(crate) struct Runtime<G> {
    pub(crate) world: CollisionSystem,
    pub(crate) ownership: Ownership,
    pub(crate) behaviors: Behaviors<G>,
    /// Despawned, and not yet removed. What hangs from these bodies is despawned with them.
    pub(crate) despawned: BTreeSet<BodyId>,
    pub(crate) pairs: Pairs,
    /// The hooks that a loaded save owes.
    pub(crate) loaded_hooks: Vec<OwedHook>,
    /// Empty between calls to the scene.
    pub(crate) queue: VecDeque<Task<G>>,
    pub(crate) rule_space: RuleSpace,
}

impl<G> Runtime<G> {
    pub(crate) fn new(mut world: CollisionSystem) -> Self {
        Self {
            ownership: Ownership::take(&mut world),
            world,
            behaviors: Behaviors::new(),
            despawned: BTreeSet::new(),
            pairs: Pairs::default(),
            loaded_hooks: Vec::new(),
            queue: VecDeque::new(),
            rule_space: RuleSpace::new(),
        }
    }

    /// Gives a new body its behaviour, and queues its `on_spawn`. `()` is none, and costs nothing.
    pub(crate) fn spawn(&mut self, id: BodyId, behavior: impl Erased<G> + 'static) {
        if !behavior.behavior().is::<()>() {
            self.insert(id, Box::new(behavior));
            self.enqueue(Task::Hook(id, Hook::Spawn));
        }
    }

    /// Gives a behaviour to a live body that is newer than all that have one.
    pub(crate) fn insert(&mut self, id: BodyId, behavior: Box<dyn Erased<G>>) {
        self.notice_new_world();
        self.ownership.extend_to(id, &mut self.world);
        if let Some(solid) = id.as_solid() {
            self.world.listen(solid);
        }
        self.behaviors.insert(id, behavior);
    }

    /// The body's entry, unless the body was removed or replaced through `world_mut`.
    #[inline]
    pub(crate) fn entry(&self, id: BodyId) -> Option<&Entry<G>> {
        self.behaviors.get(id).filter(|_| self.still_has(id))
    }

    #[inline]
    pub(crate) fn entry_mut(&mut self, id: BodyId) -> Option<&mut Entry<G>> {
        if self.still_has(id) { self.behaviors.get_mut(id) } else { None }
    }

    pub(crate) fn behavior<B: Any>(&self, id: BodyId) -> Option<&B> {
        self.entry(id)?.behavior.as_ref()?.behavior().downcast_ref()
    }

    pub(crate) fn behavior_mut<B: Any>(&mut self, id: BodyId) -> Option<&mut B> {
        self.entry_mut(id)?.behavior.as_mut()?.behavior_mut().downcast_mut()
    }

    pub(crate) fn behaviors<B: Any>(&self) -> impl Iterator<Item = (BodyId, &B)> {
        self.behaviors.of_type(TypeId::of::<B>()).filter_map(|entry| {
            let id = entry.id.filter(|&id| self.still_has(id))?;
            Some((id, entry.behavior.as_ref()?.behavior().downcast_ref()?))
        })
    }

    /// Gives a turn to each body that there is now, or to those on `layers`.
    pub(crate) fn update(
        &mut self,
        game: &mut G,
        layers: Option<Layers>,
    ) -> Result<(), SceneError> {
        for (kind, length) in self.behaviors.lengths().into_iter().enumerate() {
            let mut next = 0;
            while let Some(index) = self.behaviors.next_with_turn(kind, next..length) {
                let place = Place { kind, index };
                next = index + 1;
                if let Some(id) = self.take_turn(place, layers) {
                    self.lend_at(place, |behavior, runtime| behavior.update(game, runtime, id));
                    self.drain(game)?;
                }
            }
        }
        Ok(())
    }

    /// Counts the turn against the entry's pause, and gives its body if `update` is to be called.
    #[inline]
    fn take_turn(&mut self, place: Place, layers: Option<Layers>) -> Option<BodyId> {
        let id = self.behaviors.at(place).id?;
        if !self.world.contains(id) {
            self.behaviors.remove(id);
            return None;
        }
        if !self.is_on(id, layers) {
            return None;
        }
        let pause = &mut self.behaviors.at(place).pause;
        if *pause > 0 {
            *pause -= 1;
            return None;
        }
        (!self.is_despawned(id)).then_some(id)
    }

    /// Whether the body takes part in a frame that is for `layers`, or for all bodies.
    #[inline]
    pub(crate) fn is_on(&self, id: BodyId, layers: Option<Layers>) -> bool {
        layers.is_none_or(|on| self.world.body(id).is_ok_and(|body| body.layer().intersects(on)))
    }

    /// Runs one hook now, if the body has a behaviour.
    pub(crate) fn run_hook(&mut self, game: &mut G, id: BodyId, hook: Hook) {
        if !(matches!(hook, Hook::Squish(_) | Hook::Hit(_)) && self.is_despawned(id)) {
            self.lend(id, |behavior, runtime| behavior.run(game, runtime, id, hook));
        }
    }

    /// Lends `action` a live body's behaviour, unless that is lent already.
    pub(crate) fn lend<R>(
        &mut self,
        id: BodyId,
        action: impl FnOnce(&mut dyn Erased<G>, &mut Self) -> R,
    ) -> Option<R> {
        self.lend_at(self.behaviors.find(id).filter(|_| self.still_has(id))?, action)
    }

    /// The behaviour leaves its entry meanwhile, so that `action` can borrow all the rest.
    #[inline]
    fn lend_at<R>(
        &mut self,
        place: Place,
        action: impl FnOnce(&mut dyn Erased<G>, &mut Self) -> R,
    ) -> Option<R> {
        let mut behavior = self.behaviors.at(place).behavior.take()?;
        let result = action(&mut *behavior, self);
        self.behaviors.at(place).behavior = Some(behavior);
        Some(result)
    }
}

impl<G> Clone for Runtime<G> {
    fn clone(&self) -> Self {
        Self {
            world: self.world.clone(),
            ownership: self.ownership,
            behaviors: self.behaviors.clone(),
            despawned: self.despawned.clone(),
            pairs: self.pairs.clone(),
            loaded_hooks: self.loaded_hooks.clone(),
            queue: VecDeque::new(),
            rule_space: RuleSpace::new(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { world, ownership, behaviors, despawned, pairs, loaded_hooks, .. } = source;
        self.world.clone_from(world);
        self.ownership = *ownership;
        self.behaviors.clone_from(behaviors);
        self.despawned.clone_from(despawned);
        self.pairs.clone_from(pairs);
        self.loaded_hooks.clone_from(loaded_hooks);
        self.queue.clear();
    }
}

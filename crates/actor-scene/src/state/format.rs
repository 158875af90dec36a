//! The versions of a scene's save. Self-describing formats depend on the names here, compact ones on
//! the order, and checksums on both, so none of these types can change. New state needs a new version.
//!
//! The parts of a scene are borrowed to save it, and owned to load it.

use alloc::vec::Vec;

use actor_core::Frames;
use collision_system::{ActorId, BodyId, TriggerId};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};

use crate::events::OwedHook;
use crate::runtime::Runtime;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Scene", deny_unknown_fields)]
pub(super) struct SceneV1<Game, World, Behavior, Contacts = Vec<(TriggerId, BodyId)>> {
    pub(super) world: World,
    pub(super) game: Game,
    /// In the order of updates.
    pub(super) behaviors: Vec<SavedBehavior<Behavior>>,
    /// Sorted. Contacts whose `on_exit` has run, though the world has yet to report their end.
    pub(super) closed_contacts: Contacts,
    pub(super) owed_hooks: Vec<OwedHook>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Behavior", deny_unknown_fields)]
pub(super) struct SavedBehavior<Behavior> {
    pub(super) body: BodyId,
    /// It has had its `on_despawn`, but its body has stayed. Only the first release could get there.
    pub(super) retired: bool,
    pub(super) state: Behavior,
}

/// A scene that has none of the additions is saved as version 1.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Scene2", deny_unknown_fields)]
pub(super) struct SceneV2<V1, Additions = AdditionsV2> {
    pub(super) scene: V1,
    pub(super) additions: Additions,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Additions", deny_unknown_fields)]
pub(super) struct AdditionsV2<Pauses = Vec<(BodyId, Frames)>, Touches = Vec<(ActorId, ActorId)>> {
    /// In the order of updates: each paused body, with the updates that it has yet to skip.
    pub(super) pauses: Pauses,
    /// Sorted. Touches whose `on_touch_end` has run, though the world has yet to report their end.
    pub(super) closed_touches: Touches,
}

/// Is written as the `Vec` of what its function yields, so that a checksum need not allocate one.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.0().count()))?;
        self.0().try_for_each(|item| list.serialize_element(&item))?;
        list.end()
    }
}

impl<G> Runtime<G> {
    pub(super) fn closed_contacts(&self) -> impl Serialize {
        List(|| self.closed().filter_map(|(receiver, other)| Some((receiver.as_trigger()?, other))))
    }

    pub(super) fn additions(&self) -> Option<impl Serialize> {
        let pauses = || {
            let all = self.behaviors.iter().map(|(body, entry)| (body, entry.pause));
            all.filter(|&(body, frames)| frames > 0 && self.still_has(body))
        };
        let touches = || self.closed().filter_map(|(a, b)| a.as_actor().zip(b.as_actor()));
        let is_used = pauses().next().is_some() || touches().next().is_some();
        is_used.then_some(AdditionsV2 { pauses: List(pauses), closed_touches: List(touches) })
    }

    fn closed(&self) -> impl Iterator<Item = (BodyId, BodyId)> {
        let closed = self.pairs.closed.iter().copied();
        closed.filter(|&(receiver, other)| !self.is_outdated(receiver) && !self.is_outdated(other))
    }
}

use std::collections::{BTreeMap, BTreeSet};

use actor_core::Tag;
use collision_system::{BodyId, CollisionSystem};

/// What a trace calls bodies. No handle shows, as adding one body changes all later handles.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    names: BTreeMap<BodyId, String>,
    /// Those that were named since the last frame was recorded.
    recent: BTreeSet<BodyId>,
}

impl Names {
    pub(super) fn give(&mut self, id: BodyId, name: &str) {
        self.names.insert(id, name.to_owned());
        self.recent.insert(id);
    }

    /// Notes that a frame has been recorded with the names so far.
    pub(super) fn settle(&mut self) {
        self.recent.clear();
    }

    /// For a new world. The recent names are kept, since naming a body does not say which world it
    /// is in, and a game names the next room's bodies as it builds that room.
    pub(super) fn forget_settled(&mut self) {
        self.names.retain(|id, _| self.recent.contains(id));
    }

    /// `None` is the edge of the world.
    pub(super) fn of(&self, id: Option<BodyId>, tag: Tag) -> String {
        let Some(id) = id else { return "edge".to_owned() };
        match (self.names.get(&id), tag) {
            (Some(name), _) => name.clone(),
            (None, Tag(0)) => id.kind().to_string(),
            (None, Tag(tag)) => format!("{}({tag})", id.kind()),
        }
    }

    /// For a report that has no tag of its own.
    pub(super) fn in_world(&self, id: Option<BodyId>, world: &CollisionSystem) -> String {
        let body = id.and_then(|id| world.body(id).ok());
        self.of(id, body.map_or(Tag(0), |body| body.tag()))
    }
}

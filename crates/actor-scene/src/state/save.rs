//! Saving a scene, and checking a save as it is loaded.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use actor_core::Frames;
use collision_system::{BodyId, CollisionSystem, LoadError, Versioned};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::entry::Loaded;
use super::format::{AdditionsV2, SavedBehavior, SceneV1, SceneV2};
use super::roster::check_names;
use crate::events::OwedHook;
use crate::runtime::Runtime;
use crate::{SavedGame, Scene, StateError};

/// Keeps a typed error, which would be lost on its way through the format's own.
struct LoadedWorld(Result<CollisionSystem, LoadError>);

impl<'de> Deserialize<'de> for LoadedWorld {
    fn deserialize<D: Deserializer<'de>>(save: D) -> Result<Self, D::Error> {
        match CollisionSystem::load(save) {
            Err(LoadError::Unreadable(reason)) => Err(de::Error::custom(reason)),
            outcome => Ok(Self(outcome)),
        }
    }
}

type LoadedScene<G> = SceneV1<G, LoadedWorld, Loaded<G>>;
type Save<V1> = Versioned<V1, SceneV2<V1>>;

impl<G: SavedGame> Scene<G> {
    /// Checks that [`SavedGame::behaviors`] lists every behaviour in this scene. Saving makes the
    /// same check, but some formats, such as postcard, throw away the reason why it failed.
    ///
    /// # Errors
    ///
    /// Fails if a behaviour's type is not listed, or two listings share a name.
    pub fn check_roster(&self) -> Result<(), StateError> {
        check_names::<G>()?;
        self.runtime.live_behaviors().try_for_each(|live| live.check_listed())
    }

    /// Loads a saved scene, as `Deserialize` does, but returns a typed error. No hook runs, and the
    /// behaviours go on from where they were.
    ///
    /// # Errors
    ///
    /// Fails if the save is cut short, malformed, inconsistent or from a later release, or has a
    /// behaviour whose name is not listed.
    pub fn load<'de, D: Deserializer<'de>>(save: D) -> Result<Self, LoadError> {
        let unreadable = |error: D::Error| LoadError::Unreadable(error.to_string());
        Self::from_saved(Versioned::deserialize(save).map_err(unreadable)?)
    }

    fn from_saved(saved: Save<LoadedScene<G>>) -> Result<Self, LoadError> {
        let (scene, additions) = match saved {
            Versioned::V1(scene) => (scene, <AdditionsV2>::default()),
            Versioned::V2(SceneV2 { scene, additions }) => (scene, additions),
            Versioned::Later(version) => return Err(LoadError::Version(version)),
        };
        let SceneV1 { world, game, behaviors, closed_contacts, owed_hooks } = scene;
        let AdditionsV2 { pauses, closed_touches } = additions;
        check_names::<G>().map_err(|error| LoadError::Unreadable(error.to_string()))?;
        let mut runtime = Runtime::new(world.0?);
        runtime.restore_behaviors(behaviors)?;
        runtime.restore_closed(closed_contacts, "contacts")?;
        runtime.restore_closed(closed_touches, "touches")?;
        owed_hooks.into_iter().try_for_each(|hook| runtime.restore_hook(hook))?;
        pauses.into_iter().try_for_each(|(body, frames)| runtime.restore_pause(body, frames))?;
        Ok(Self { game, runtime })
    }
}

impl<G> Runtime<G> {
    fn restore_behaviors(
        &mut self,
        mut all: Vec<SavedBehavior<Loaded<G>>>,
    ) -> Result<(), LoadError> {
        all.sort_by_key(|saved| saved.body);
        for SavedBehavior { body, retired, state: Loaded { name, kind, behavior } } in all {
            let refuse = |reason: &str| {
                Err(LoadError::Inconsistent(format!(
                    "{body} has the behaviour {name:?}, but {reason}"
                )))
            };
            if !self.world.contains(body) {
                return refuse("is not in the world");
            } else if body.kind() != kind {
                return refuse(&format!("that is listed for {kind}s"));
            } else if self.entry(body).is_some() {
                return refuse("already has another");
            }
            self.insert(body, behavior);
            self.despawned.extend(retired.then_some(body));
        }
        Ok(())
    }

    fn restore_closed<A, B>(&mut self, pairs: Vec<(A, B)>, noun: &str) -> Result<(), LoadError>
    where
        A: Into<BodyId> + Ord,
        B: Into<BodyId> + Ord,
    {
        if !pairs.is_sorted_by(|earlier, later| earlier < later) {
            return Err(LoadError::Inconsistent(format!("the closed {noun} are out of order")));
        }
        self.pairs.closed.extend(pairs.into_iter().map(|(a, b)| (a.into(), b.into())));
        Ok(())
    }

    fn restore_hook(&mut self, hook: OwedHook) -> Result<(), LoadError> {
        if self.entry(hook.receiver()).is_none() {
            let reason = format!("a hook is owed to {}, which has no behaviour", hook.receiver());
            return Err(LoadError::Inconsistent(reason));
        }
        self.loaded_hooks.push(hook);
        Ok(())
    }

    fn restore_pause(&mut self, body: BodyId, frames: Frames) -> Result<(), LoadError> {
        let refuse = |reason| Err(LoadError::Inconsistent(format!("{body} is paused {reason}")));
        match self.entry_mut(body) {
            None => refuse("but has no behaviour"),
            Some(_) if frames == 0 => refuse("for no frames"),
            Some(entry) if entry.pause > 0 => refuse("twice"),
            Some(entry) => {
                entry.pause = frames;
                Ok(())
            }
        }
    }
}

/// Saves all that the [`checksum`](Scene::checksum) covers, under a format version. It fails as
/// [`Scene::check_roster`] does.
impl<G: SavedGame> Serialize for Scene<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.check_roster().map_err(ser::Error::custom)?;
        let runtime = &self.runtime;
        let behaviors = runtime.live_behaviors().map(|live| SavedBehavior {
            body: live.body,
            retired: live.is_despawned,
            state: live,
        });
        let scene = SceneV1 {
            world: &runtime.world,
            game: &self.game,
            behaviors: behaviors.collect(),
            closed_contacts: runtime.closed_contacts(),
            owed_hooks: runtime.owed_hooks().collect(),
        };
        let saved = match runtime.additions() {
            None => Versioned::V1(scene),
            Some(additions) => Versioned::V2(SceneV2 { scene, additions }),
        };
        saved.serialize(serializer)
    }
}

/// Checks the whole save. See [`Scene::load`].
impl<'de, G: SavedGame> Deserialize<'de> for Scene<G> {
    fn deserialize<D: Deserializer<'de>>(save: D) -> Result<Self, D::Error> {
        Self::from_saved(Versioned::deserialize(save)?).map_err(de::Error::custom)
    }
}

//! A scene's checksum, and the rewind check that is built on it.

use alloc::vec::Vec;

use actor_core::Frames;
use collision_system::checksum_of;

use super::rewind::{Culprit, Fingerprint, rewind};
use crate::{SavedGame, Scene, StateError};

impl<G: SavedGame> Scene<G> {
    /// Returns a hash of the world, the game's state and every behaviour, for comparing two
    /// machines or two runs.
    ///
    /// It is the world's [`checksum`](collision_system::CollisionSystem::checksum) together with
    /// the [`checksum_of`] each value, and is the same on every machine and in every release. A
    /// field that serde skips does not count.
    ///
    /// # Errors
    ///
    /// Fails if a behaviour's type is not listed, or a value's `Serialize` fails.
    pub fn checksum(&self) -> Result<u64, StateError> {
        self.checksum_by_part(|_, _| {})
    }

    /// Shows `visit` the checksum of the game's state and of each behaviour on the way.
    fn checksum_by_part(&self, mut visit: impl FnMut(Culprit, u64)) -> Result<u64, StateError> {
        let runtime = &self.runtime;
        let mut total = checksum_of(&(runtime.world.checksum(), runtime.closed_contacts()))?;
        for live in runtime.live_behaviors() {
            let own = checksum_of(&(live.body, live.is_despawned, &live))
                .map_err(|error| live.check_listed().err().unwrap_or(error.into()))?;
            visit(Culprit::Behavior(live.body, live.behavior.type_name()), own);
            total = checksum_of(&(total, own))?;
        }
        for hook in runtime.owed_hooks() {
            total = checksum_of(&(total, hook))?;
        }
        // What the first release did not have counts only if it is used.
        if let Some(additions) = runtime.additions() {
            total = checksum_of(&(total, additions))?;
        }
        let game = checksum_of(&self.game)?;
        visit(Culprit::Game, game);
        Ok(checksum_of(&(total, game))?)
    }

    /// Checks that the scene is fit for replays and rollback, by playing each of the next `frames`
    /// frames several times on copies of it. See [`check_rewinds`](crate::check_rewinds) for how.
    ///
    /// Before each [`update`](Self::update), `give_input` gets the scene and the world's frame
    /// number. It must give the same input whenever it gets the same number.
    ///
    /// # Errors
    ///
    /// Fails with [`StateError::Diverged`], which names the first frame that came out differently
    /// and what differed. It also fails if an update or a checksum does.
    pub fn check_rewinds(
        &self,
        frames: Frames,
        mut give_input: impl FnMut(&mut Self, u64),
    ) -> Result<(), StateError>
    where
        G: Clone,
    {
        rewind(self, self.world().frame(), frames, |scene, frame| {
            give_input(scene, frame);
            scene.update()?;
            scene.fingerprint()
        })
    }

    fn fingerprint(&self) -> Result<Fingerprint, StateError> {
        let mut parts = Vec::new();
        let total = self.checksum_by_part(|part, checksum| parts.push((part, checksum)))?;
        for body in self.world().bodies() {
            let seen = (body.collider(), body.remainder(), body.is_enabled());
            parts.push((Culprit::Body(body.id()), checksum_of(&seen)?));
        }
        Ok(Fingerprint { total, parts })
    }
}

use std::any::Any;
use std::fmt;

use bevy_ecs::prelude::*;
use pixelstep::controller::{Controller, Extension, Report, Tuning};
use pixelstep::{ActorMut, Buttons};

use crate::plugin::Step;
use crate::{Bodies, BodyQuery};

/// Makes an entity's actor a Celeste-style player, which the plugin updates in each step.
///
/// Give the entity a [`PixelBody::player`](crate::PixelBody::player), and either a
/// [`LatchedInput`](crate::LatchedInput) or a system that sets [`input`](Self::input).
#[derive(Component, Clone, Debug, Default)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Component, Debug))]
#[doc(alias = "CharacterController")]
pub struct Platformer {
    /// The player's speed, state and tuning.
    pub controller: Controller,
    /// The buttons that are held in this step.
    pub input: Buttons,
    extension: Option<Box<dyn StoredExtension>>,
    is_manual: bool,
    /// The report of this step, until observers have had it.
    report: Option<Report>,
}

/// Tells observers that a player jumped, landed, dashed or did anything else that a [`Report`]
/// records.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerReport {
    /// The entity of the player.
    pub entity: Entity,
    /// What the player did in this step.
    pub report: Report,
}

impl Platformer {
    /// Returns a player at rest with this tuning.
    pub fn new(tuning: Tuning) -> Self {
        Self { controller: Controller::new(tuning), ..Self::default() }
    }

    /// Adds the game's own states and rules, in place of any earlier extension. The extension is
    /// cloned and rolled back with the component.
    #[must_use]
    pub fn with_extension(self, extension: impl Extension + Clone + Send + Sync + 'static) -> Self {
        Self { extension: Some(Box::new(extension)), ..self }
    }

    /// Stops the plugin from updating this player, so that the game can do it with an extension
    /// that borrows from the ECS. Call [`update_with`](Self::update_with) in
    /// [`PixelSystems::Players`](crate::PixelSystems::Players).
    #[must_use]
    pub fn manual(self) -> Self {
        Self { is_manual: true, ..self }
    }

    /// Returns the player's extension, if it is an `E`.
    pub fn extension<E: Extension + 'static>(&self) -> Option<&E> {
        (self.extension.as_deref()? as &dyn Any).downcast_ref()
    }

    /// Returns the player's extension for changing, if it is an `E`.
    pub fn extension_mut<E: Extension + 'static>(&mut self) -> Option<&mut E> {
        (self.extension.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    /// Plays one step of a [manual](Self::manual) player with this extension, and returns the
    /// report. Observers also get it, as a [`PlayerReport`].
    pub fn update_with(&mut self, body: ActorMut<'_>, extension: &mut dyn Extension) -> Report {
        *self.report.insert(self.controller.update_with(self.input, body, extension))
    }

    fn update(&mut self, body: ActorMut<'_>) {
        self.report = Some(match self.extension.as_deref_mut() {
            Some(extension) => self.controller.update_with(self.input, body, extension),
            None => self.controller.update(self.input, body),
        });
    }
}

trait StoredExtension: Extension + Any + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn StoredExtension>;
}

impl<E: Extension + Clone + Send + Sync + 'static> StoredExtension for E {
    fn boxed_clone(&self) -> Box<dyn StoredExtension> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn StoredExtension> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}

impl fmt::Debug for dyn StoredExtension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Extension")
    }
}

/// Freezes the step if any player is frozen. The other players freeze too, and so keep their presses.
pub(crate) fn freeze_world(mut step: ResMut<Step>, mut players: BodyQuery<&mut Platformer>) {
    step.is_frozen = players.iter().any(|player| player.controller.is_frozen());
    if step.is_frozen {
        players.iter_mut().for_each(|mut player| player.controller.freeze(1));
    }
}

pub(crate) fn update_players(
    mut commands: Commands,
    mut bodies: Bodies,
    mut players: BodyQuery<(Entity, &mut Platformer)>,
) {
    for (entity, mut player) in players.iter_mut().filter(|(_, player)| !player.is_manual) {
        match bodies.actor_mut(entity) {
            Ok(body) => player.update(body),
            Err(error) => crate::error::report(&mut commands, error),
        }
    }
}

pub(crate) fn deliver_reports(
    mut commands: Commands,
    mut players: BodyQuery<(Entity, &mut Platformer)>,
) {
    for (entity, mut player) in players.iter_mut() {
        let is_news = |report: &Report| !report.frozen && *report != Report::default();
        if let Some(report) = player.report.take().filter(is_news) {
            commands.trigger(PlayerReport { entity, report });
        }
    }
}

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleConfigs, ScheduleLabel};
use bevy_ecs::system::ScheduleSystem;
use bevy_time::{Fixed, Time};

use crate::transform::Smoothing;
use crate::{PixelWorld, events, input, player, sync, transform};

/// Runs a pixelstep world in an app.
///
/// The default plugin steps in `FixedUpdate`, and sets that schedule to the 60 Hz that the
/// controller is made for. Bevy's own 64 Hz would run the game 6.7% fast.
#[derive(Clone, Debug)]
pub struct PixelstepPlugin {
    schedule: InternedScheduleLabel,
    sets_rate: bool,
    interpolates: bool,
    freezes_world: bool,
}

impl Default for PixelstepPlugin {
    fn default() -> Self {
        Self { sets_rate: true, ..Self::new(FixedUpdate) }
    }
}

impl PixelstepPlugin {
    /// Returns a plugin that takes one step each time that `schedule` runs. It changes the rate of
    /// no clock.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        let schedule = schedule.intern();
        Self { schedule, sets_rate: false, interpolates: true, freezes_world: true }
    }

    /// Turns off interpolation, so that each body is drawn at the whole pixel where the latest step
    /// left it.
    #[must_use]
    pub fn without_interpolation(self) -> Self {
        Self { interpolates: false, ..self }
    }

    /// Makes a dash freeze only the player who dashes, which suits a game of several players.
    #[must_use]
    pub fn without_world_freeze(self) -> Self {
        Self { freezes_world: false, ..self }
    }
}

/// The system sets in which a game puts its systems. A step runs the sets from `Sync` to `Contacts`
/// in this order.
///
/// Systems that take [`Bodies`](crate::Bodies) and share a set run in no fixed order, so `chain`
/// them. A dash's freeze skips `Actors`, `Solids` and `Contacts`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PixelSystems {
    /// The whole step. A run condition on this set pauses the game.
    Step,
    /// The plugin adds the bodies of new entities, removes those of despawned ones, and follows the
    /// hierarchy. It syncs again before it looks for contacts, and at the end of the step.
    Sync,
    /// The game sets [`Platformer::input`](crate::Platformer::input) for each player that has no
    /// [`LatchedInput`](crate::LatchedInput).
    Input,
    /// The game updates its [manual](crate::Platformer::manual) players. The plugin has just moved
    /// the other players.
    Players,
    /// The game moves its actors.
    Actors,
    /// The game moves its solids and triggers.
    Solids,
    /// The game reacts to the step. The observers of squishes, contacts and touches have just run.
    Contacts,
    /// In `PreUpdate`, the plugin passes key presses to each [`LatchedInput`](crate::LatchedInput).
    Latch,
    /// After the fixed steps and before `Update`, the plugin writes each body's `Transform`.
    Draw,
}

/// The plugin's own work, between the public sets, so that no system of a game is ambiguous with it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Internal {
    BeforeInput,
    BeforePlayers,
    AfterPlayers,
    BeforeContacts,
    LastSync,
    Record,
}

/// The state of the step that is running. Each step sets it afresh, so no rollback needs it.
#[derive(Resource, Debug, Default)]
pub(crate) struct Step {
    pub(crate) is_frozen: bool,
    /// A run condition has skipped the latest step.
    is_paused: bool,
}

impl Plugin for PixelstepPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<PixelWorld>()
            .init_resource::<Step>()
            .insert_resource(Smoothing::new(self.interpolates));
        if self.sets_rate {
            app.insert_resource(Time::<Fixed>::from_hz(60.0));
        }
        self.order_sets(app);
        self.add_step(app);
        self.add_drawing(app);
        input::build(app);
        #[cfg(feature = "keyboard")]
        crate::keyboard::build(app);
        #[cfg(feature = "reflect")]
        crate::inspect::build(app);
        #[cfg(feature = "trace")]
        crate::trace::build(app, self.schedule);
    }
}

impl PixelstepPlugin {
    fn order_sets(&self, app: &mut App) {
        use PixelSystems::{Actors, Contacts, Input, Players, Solids, Sync};
        let thawed = (Actors, Solids, Internal::BeforeContacts, Contacts)
            .chain()
            .run_if(|step: Res<Step>| !step.is_frozen);
        let players = (Internal::BeforePlayers, Players, Internal::AfterPlayers).chain();
        let last = (Internal::LastSync, Internal::Record).chain();
        let sets = (Sync, Internal::BeforeInput, Input, players, thawed, last);
        app.configure_sets(self.schedule, sets.chain().in_set(PixelSystems::Step));
    }

    fn add_step(&self, app: &mut App) {
        let freezes_world = self.freezes_world;
        let freeze = player::freeze_world.run_if(move || freezes_world);
        let contacts = (events::deliver_squishes, sync_bodies(), events::end_frame);
        let after_step =
            (input::settle_players.run_if(|step: Res<Step>| step.is_paused), transform::note_step);
        app.add_systems(
            self.schedule,
            (
                (|mut step: ResMut<Step>| step.is_paused = true).before(PixelSystems::Step),
                (|mut step: ResMut<Step>| step.is_paused = false).in_set(PixelSystems::Sync),
                sync_bodies().in_set(PixelSystems::Sync),
                input::feed_players.in_set(Internal::BeforeInput),
                (freeze, player::update_players).chain().in_set(Internal::BeforePlayers),
                player::deliver_reports.in_set(Internal::AfterPlayers),
                contacts.chain().in_set(Internal::BeforeContacts),
                sync_bodies().in_set(Internal::LastSync),
                after_step.after(PixelSystems::Step),
            ),
        );
    }

    fn add_drawing(&self, app: &mut App) {
        let draw = PixelSystems::Draw;
        app.configure_sets(
            RunFixedMainLoop,
            draw.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        )
        .add_systems(RunFixedMainLoop, transform::write_transforms.in_set(draw));
        let fixed = [
            FixedFirst.intern(),
            FixedPreUpdate.intern(),
            FixedUpdate.intern(),
            FixedPostUpdate.intern(),
            FixedLast.intern(),
        ];
        if fixed.contains(&self.schedule) {
            let follow = transform::follow_fixed_clock.before(transform::write_transforms);
            app.add_systems(RunFixedMainLoop, follow.in_set(draw));
        }
    }
}

pub(crate) fn sync_bodies() -> ScheduleConfigs<ScheduleSystem> {
    (sync::remove_bodies, sync::add_bodies, sync::update_bodies).chain()
}

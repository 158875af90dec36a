use std::fmt;
use std::marker::PhantomData;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

/// A message with a copy of an event, sent once no rollback can undo the event's step.
///
/// A rollback plays a step again, and runs its observers again. That is right for the score, but a
/// sound would start several times. Start sounds and effects from this message instead. In a game
/// without rollback the message is sent at once. Each type of event needs a [`ConfirmedPlugin`].
///
/// ```
/// use bevy::prelude::*;
/// use bevy_pixelstep::prelude::*;
/// use bevy_pixelstep::{Confirmed, ConfirmedPlugin};
///
/// fn jump_sounds(mut reports: MessageReader<Confirmed<PlayerReport>>) {
///     for Confirmed(event) in reports.read() {
///         if event.report.jumped.is_some() {
///             info!("boing");
///         }
///     }
/// }
///
/// App::new()
///     .add_plugins(ConfirmedPlugin::<PlayerReport>::default())
///     .add_systems(Update, jump_sounds);
/// ```
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confirmed<E: Event>(pub E);

/// Sends a [`Confirmed`] message for each event of type `E`, which may be one of the game's own.
pub struct ConfirmedPlugin<E>(PhantomData<fn(E)>);

impl<E> Default for ConfirmedPlugin<E> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<E> fmt::Debug for ConfirmedPlugin<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ConfirmedPlugin")
    }
}

impl<E: Event + Clone> Plugin for ConfirmedPlugin<E> {
    fn build(&self, app: &mut App) {
        app.add_message::<Confirmed<E>>().add_observer(note::<E>);
        #[cfg(feature = "ggrs")]
        crate::rollback::Unconfirmed::<E>::build(app);
    }
}

fn note<E: Event + Clone>(
    event: On<E>,
    mut messages: MessageWriter<Confirmed<E>>,
    #[cfg(feature = "ggrs")] mut unconfirmed: ResMut<crate::rollback::Unconfirmed<E>>,
    #[cfg(feature = "ggrs")] frame: Option<Res<crate::rollback::RunningFrame>>,
) {
    #[cfg(feature = "ggrs")]
    if let Some(frame) = frame.and_then(|frame| frame.0) {
        return unconfirmed.hold(frame, event.event().clone());
    }
    messages.write(Confirmed(event.event().clone()));
}

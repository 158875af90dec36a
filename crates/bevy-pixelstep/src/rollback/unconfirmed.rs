//! Holds events back until GGRS has confirmed their frames.

use std::collections::VecDeque;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ggrs::ggrs::Frame;
use bevy_ggrs::{
    AdvanceWorld, AdvanceWorldSystems, ConfirmedFrameCount, LoadWorld, LoadWorldSystems,
    RollbackFrameCount,
};

use crate::{Confirmed, PixelSystems};

/// The frame that GGRS is playing now. An event from outside a frame is never played again.
#[derive(Resource, Debug, Default)]
pub(crate) struct RunningFrame(pub(crate) Option<Frame>);

impl RunningFrame {
    pub(super) fn build(app: &mut App) {
        let enter = |mut running: ResMut<Self>, frame: Res<RollbackFrameCount>| {
            running.0 = Some(frame.0);
        };
        let leave = |mut running: ResMut<Self>| running.0 = None;
        app.init_resource::<Self>().add_systems(
            AdvanceWorld,
            (enter.in_set(AdvanceWorldSystems::First), leave.in_set(AdvanceWorldSystems::Last)),
        );
    }
}

#[derive(Resource)]
pub(crate) struct Unconfirmed<E: Event> {
    /// Oldest first.
    events: VecDeque<(Frame, E)>,
    /// The events of this frame and all before it have been sent.
    sent: Frame,
}

impl<E: Event> Unconfirmed<E> {
    pub(crate) fn build(app: &mut App) {
        let send = Self::send.run_if(resource_exists::<RunningFrame>);
        app.insert_resource(Self { events: VecDeque::new(), sent: 0 })
            .add_systems(LoadWorld, Self::forget_undone.in_set(LoadWorldSystems::Data))
            .add_systems(RunFixedMainLoop, send.in_set(PixelSystems::Draw));
    }

    pub(crate) fn hold(&mut self, frame: Frame, event: E) {
        // With sparse saving, GGRS also plays confirmed frames again.
        if frame > self.sent {
            self.events.push_back((frame, event));
        }
    }

    fn forget_undone(mut held: ResMut<Self>, loaded: Res<RollbackFrameCount>) {
        held.events.retain(|&(frame, _)| frame <= loaded.0);
    }

    fn send(
        mut held: ResMut<Self>,
        latest: Res<RollbackFrameCount>,
        confirmed: Res<ConfirmedFrameCount>,
        mut messages: MessageWriter<Confirmed<E>>,
    ) {
        // The count of frames starts again when a session ends.
        if latest.0 == 0 {
            held.events.clear();
        }
        // Inputs can be confirmed ahead of the frames that have been played.
        let sent = confirmed.0.max(held.sent).min(latest.0);
        held.sent = sent;
        while let Some((_, event)) = held.events.pop_front_if(|(frame, _)| *frame <= sent) {
            messages.write(Confirmed(event));
        }
    }
}

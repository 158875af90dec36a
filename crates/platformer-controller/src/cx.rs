use core::ops::{Deref, DerefMut};

use collision_system::{ActorMut, ActorRef};

use crate::own_body::OwnBody;
use crate::{Bounce, Controller, Report};

/// Gives an [`Extension`](crate::Extension) the controller and its body in the middle of a frame.
/// It dereferences to the [`Controller`].
#[derive(Debug)]
pub struct PlayerCx<'a> {
    controller: &'a mut Controller,
    pub(crate) body: OwnBody<'a>,
    pub(crate) report: Report,
    /// A state was entered in this frame, and first runs in the next.
    pub(crate) has_entered: bool,
}

impl<'a> PlayerCx<'a> {
    /// Lends `action` the player. Returning one instead would copy it in every frame.
    #[inline(always)]
    pub(crate) fn lend<R>(
        controller: &'a mut Controller,
        body: ActorMut<'a>,
        action: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let body = OwnBody::new(body);
        let mut player = Self { controller, body, report: Report::default(), has_entered: false };
        if player.gravity != player.body.gravity {
            player.follow_gravity();
        }
        action(&mut player)
    }

    /// Returns a view of the player's actor, to move it or change it.
    pub fn body(&mut self) -> ActorMut<'_> {
        self.body.actor.reborrow()
    }

    /// Returns a read-only view of the player's actor, for queries about the actor and its world.
    pub fn body_ref(&self) -> ActorRef<'_> {
        self.body.actor.as_ref()
    }

    /// Throws the player, as [`Controller::bounce`] does.
    pub fn bounce(&mut self, bounce: Bounce) {
        self.throw(bounce);
    }
}

impl Deref for PlayerCx<'_> {
    type Target = Controller;

    fn deref(&self) -> &Controller {
        self.controller
    }
}

impl DerefMut for PlayerCx<'_> {
    fn deref_mut(&mut self) -> &mut Controller {
        self.controller
    }
}

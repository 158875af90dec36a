use pixelstep::controller::{PlayerCx, Response, Side, State};
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{PLAYER, Player};

/// The player's state inside a booster.
pub const BOOST: State = State::Custom(1);
/// The player's state just after a red dash has hit something.
pub const SQUASH: State = State::Custom(2);

/// On which frame after the touch a booster launches by itself.
const WAIT: Frames = 17;
/// Pixels a frame.
const PULL: Fx = Fx::ratio(80, 60);
/// How far the stick leans the player out of the centre.
const LEAN: Pixels = 3;
const SQUASH_FRAMES: Frames = 7;
/// What the speed loses in each of them.
const SQUASH_FRICTION: Fx = Fx::ratio(800, 60);

/// A bubble that holds the player for a moment, and then launches a free dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Booster {
    /// Its dash is an ordinary one.
    Green,
    /// Its dash goes on until it hits something, or the player jumps or dashes out of it.
    Red,
}

impl Booster {
    /// Its body, which is 16 pixels square.
    pub fn trigger(centre: Point) -> Trigger {
        let rect = Rect::anchored(Anchor::Center, centre, Size::new(16, 16));
        Trigger::new(rect).with_mask(PLAYER).sensing_hurtboxes()
    }
}

impl<G> TriggerBehavior<G> for Booster {
    fn on_enter(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {
        let centre = cx.rect().center();
        if let Some(player) = cx.behavior_mut::<Player>(contact.other) {
            player.controller.refill();
            player.controller.set_speed(Vec2::ZERO);
            player.rules.boost = Boost::Held { booster: *self, centre, waited: 0 };
        }
    }
}

/// How far the player has got with a booster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boost {
    /// It has nothing to do with one.
    #[default]
    Free,
    /// It is inside one.
    Held {
        /// Which kind.
        booster: Booster,
        /// The booster's centre.
        centre: Point,
        /// The frames since the touch.
        waited: Frames,
    },
    /// It is in a red dash, and cannot turn from this side.
    RedDash(Side),
    /// Its red dash has hit something.
    Squashed {
        /// The side that it cannot turn from.
        facing: Side,
        /// The frames since the hit.
        waited: Frames,
    },
}

impl Boost {
    pub(crate) fn update(&mut self, player: &mut PlayerCx<'_>) {
        *self = match (*self, player.state()) {
            (Self::Held { booster, centre, waited: waited @ 0 }, _)
            | (Self::Held { booster, centre, waited }, BOOST) => {
                hold(player, booster, centre, waited + 1)
            }
            (Self::RedDash(facing), State::Dash) => fly(player, facing),
            (Self::Squashed { facing, waited }, SQUASH) => recover(player, facing, waited + 1),
            // Something else, such as a spring, has changed the state.
            _ => Self::Free,
        };
    }

    pub(crate) fn is_red_dash(self) -> bool {
        matches!(self, Self::RedDash(_))
    }

    /// Setting off does not turn a red dash, and a squashed player rides what it faces.
    pub(crate) fn after_move(self, player: &mut PlayerCx<'_>) {
        match self {
            Self::RedDash(facing) => player.set_facing(facing),
            Self::Squashed { facing, .. } => {
                player.body().set_riding(Riding::SolidSide(facing.dir()))
            }
            Self::Free | Self::Held { .. } => {}
        }
    }

    pub(crate) fn on_hit(&mut self, player: &mut PlayerCx<'_>, hit: Hit) -> Response {
        if let (Self::RedDash(facing), State::Dash) = (*self, player.state()) {
            *self = Self::Squashed { facing, waited: 0 };
            player.enter(if hit.other.is_some() { SQUASH } else { State::Normal });
        }
        Response::Stop
    }
}

fn hold(player: &mut PlayerCx<'_>, booster: Booster, centre: Point, waited: Frames) -> Boost {
    player.enter(BOOST);
    let (size, input) = (player.body_ref().rect().size(), player.input());
    let centred = Vec2::from(centre) - Vec2::from(Point::new(size.w, size.h)) / 2;
    player.body().move_towards(centred + Vec2::from(Point::new(input.x(), input.y())) * LEAN, PULL);
    let is_pressed = player.take_dash_press();
    if !is_pressed && waited < WAIT {
        return Boost::Held { booster, centre, waited };
    }
    player.body().move_to(Point::new(centred.x.floor(), centred.y.floor()).into());
    player.enter(State::Dash);
    if !is_pressed {
        let freeze = player.tuning().dash.freeze_frames;
        player.freeze(freeze.saturating_add(1));
    }
    match booster {
        Booster::Green => Boost::Free,
        Booster::Red => Boost::RedDash(player.facing()),
    }
}

/// A red dash is the controller's own dash, which is never allowed to end.
fn fly(player: &mut PlayerCx<'_>, facing: Side) -> Boost {
    player.set_facing(facing);
    if player.try_dash() {
        return Boost::Free;
    }
    player.prolong_dash();
    Boost::RedDash(facing)
}

fn recover(player: &mut PlayerCx<'_>, facing: Side, waited: Frames) -> Boost {
    player.set_facing(facing);
    let Vec2 { x, y } = player.speed();
    let [x, y] = [x, y].map(|speed| speed.approach(Fx::ZERO, SQUASH_FRICTION));
    player.set_speed(Vec2::new(x, y));
    if player.take_jump_press() {
        if player.is_grounded() {
            player.jump();
        } else if !player.try_wall_jump(Side::Right) {
            player.try_wall_jump(Side::Left);
        }
        player.enter(State::Normal);
    } else if player.try_dash() {
        // That has changed the state.
    } else if player.input().grab() && player.has_wall(facing, player.tuning().climb.reach) {
        player.enter(State::Climb);
    } else if waited < SQUASH_FRAMES {
        return Boost::Squashed { facing, waited };
    } else {
        player.enter(State::Normal);
    }
    Boost::Free
}

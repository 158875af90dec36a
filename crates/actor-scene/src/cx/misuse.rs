//! Plain compile errors for the setters of a `Body` that a context does not have.
//!
//! A context dereferences to its body, to read. Without these stand-ins, the compiler would find the
//! setter there and say only "cannot borrow as mutable". Each has a bound that no type meets.
//!
//! ```compile_fail,E0277
//! fn hook(cx: &mut pixelstep::SolidCx) {
//!     cx.set_blocking(true);
//! }
//! ```

use actor_core::{Axis, Dir, Fx, Pixels, Riding, Rounding};
use collision_system::{Handle, Hit};

use crate::{ActorCx, Cx, SolidCx, TriggerCx};

mod reason {
    #[diagnostic::on_unimplemented(
        message = "this kind of body has no such setting",
        label = "`cx` is the context of another kind of body",
        note = "to change a body of that kind, open it with `cx.other_actor(id)`, `cx.other_solid(id)` or `cx.other_trigger(id)`"
    )]
    pub trait OtherKind {}

    #[diagnostic::on_unimplemented(
        message = "a body that is in a world cannot be changed in this way",
        label = "this is only for a `Body` that is in no world",
        note = "use the moves and setters of `cx`, such as `move_x`, `set_rect` and `set_layer`"
    )]
    pub trait NoWorld {}
}

macro_rules! refuse {
    ($reason:ident: $($name:ident($($type:ty),*))*) => {$(
        #[doc(hidden)]
        pub fn $name(&self, $(_: $type),*)
        where
            G: reason::$reason,
        {
        }
    )*};
}

impl<G, I: Handle> Cx<'_, G, I> {
    refuse! { NoWorld:
        collider_mut() take_pixels(Axis, Fx, Rounding) advance(Dir, Pixels, Option<&Hit>)
        set_senses_hurtboxes(bool)
    }
}

impl<G> ActorCx<'_, G> {
    refuse! { OtherKind: set_one_way_face(Option<Dir>) }
}

impl<G> SolidCx<'_, G> {
    refuse! { OtherKind:
        set_bullet(bool) set_blocking(bool) set_pusher(bool) set_pushable(bool) set_dropping(bool)
        set_riding(Riding) set_remainder(Axis, Fx)
        set_gravity(Dir) set_climb(u8) set_stick(u8)
    }
}

impl<G> TriggerCx<'_, G> {
    refuse! { OtherKind:
        set_one_way_face(Option<Dir>) set_blocking(bool) set_pusher(bool) set_pushable(bool)
        set_dropping(bool) set_riding(Riding) set_remainder(Axis, Fx)
        set_gravity(Dir) set_climb(u8) set_stick(u8)
    }
}

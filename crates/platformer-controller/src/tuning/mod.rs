//! Every number and switch of the controller.

/// A struct of public fields, each with its default beside it.
macro_rules! settings {
    ($(
        $(#[$doc:meta])*
        $name:ident in $group:ident {
            $($(#[$field_doc:meta])* $field:ident: $type:ty = $default:expr,)*
        }
    )*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct $name {$(
            $(#[$field_doc])*
            #[doc = concat!("\n\nDefault: `", stringify!($default), "`.")]
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $name {
            pub(super) fn visit(&mut self, visit: &mut super::Visit<'_>) {
                $(visit(concat!(stringify!($group), ".", stringify!($field)), &mut self.$field);)*
            }
        }
    )*};
}

mod abilities;
mod arc;
mod numbers;
mod presets;
mod quirks;
mod setting;

pub use abilities::Abilities;
pub use numbers::{
    AirJumpTuning, BodyTuning, BounceTuning, ClimbTuning, CorrectionTuning, DashTuning, FallTuning,
    JumpTuning, RunTuning, SlopeTuning, WallTuning,
};
pub use quirks::Quirks;
pub use setting::{Setting, TuningError};

/// Is shown each field, with its name.
type Visit<'a> = dyn FnMut(&'static str, &mut dyn setting::Field) + 'a;

/// The settings of a [`Controller`](crate::Controller): every number, and a switch for each
/// ability.
///
/// The default has Celeste's numbers. [`celeste_2018`](Self::celeste_2018),
/// [`floaty`](Self::floaty) and [`heavy`](Self::heavy) are other places to start.
///
/// Speeds are in pixels a second (px/s). Give them as positive numbers, since the controller adds
/// the direction. Accelerations are in px/s², and a frame is 1/60 s. No value makes the controller
/// panic.
///
/// ```
/// use pixelstep::controller::{Controller, Tuning};
/// use pixelstep::prelude::*;
///
/// let mut tuning = Tuning::default();
/// tuning.run.speed = fx!(120);
/// tuning.dash.charges = 2;
/// tuning.abilities.climb = false;
/// assert_eq!(Controller::new(tuning).dashes(), 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tuning {
    /// What the player can do.
    pub abilities: Abilities,
    /// Hitboxes and hurtboxes.
    pub body: BodyTuning,
    /// Running, and steering in the air.
    pub run: RunTuning,
    /// Gravity.
    pub fall: FallTuning,
    /// Jumping, coyote time, the press buffer and lift boost.
    pub jump: JumpTuning,
    /// Wall slides, wall jumps and speed retention.
    pub wall: WallTuning,
    /// Climbing and stamina.
    pub climb: ClimbTuning,
    /// The dash, and jumps out of it.
    pub dash: DashTuning,
    /// How far the player is moved to forgive a near miss.
    pub correction: CorrectionTuning,
    /// Springs and other bounces.
    pub bounce: BounceTuning,
    /// Jumps in mid-air.
    pub air_jump: AirJumpTuning,
    /// Slopes.
    pub slopes: SlopeTuning,
    /// Oddities of Celeste's published code.
    pub quirks: Quirks,
}

impl Tuning {
    fn visit(&mut self, visit: &mut Visit<'_>) {
        macro_rules! groups {
            ($($group:ident)*) => {
                let Self { $($group),* } = self;
                $($group.visit(visit);)*
            };
        }
        groups!(abilities body run slopes fall jump air_jump wall climb dash correction bounce quirks);
    }
}

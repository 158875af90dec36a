//! The usual mechanics of a Celeste-like game, each a short behaviour on pixelstep's public API.
//! Copy the ones that you need; `docs/recipes.md` explains them.
//!
//! They work with any game state. Those that need to know the player know [`Player`].
//!
//! ```
//! use mechanics::{Conveyor, Player};
//! use pixelstep::prelude::*;
//!
//! let mut scene = Scene::new(());
//! scene.spawn_solid(Solid::new(Rect::new(0, 40, 64, 8)), Conveyor { speed: fx!(0.5) })?;
//! let player = Player::spawn(&mut scene, Point::new(8, 40))?;
//! for _ in 0..20 {
//!     Player::play_frame(&mut scene, player, Buttons::NONE)?;
//! }
//! assert_eq!(scene.world().actor(player)?.rect().point(Anchor::Bottom), Point::new(18, 40));
//! # Ok::<(), SceneError>(())
//! ```

mod beetle;
mod booster;
mod charging_block;
mod conveyor;
mod crumble_block;
mod crystal;
mod door;
mod dream_block;
mod falling_block;
mod feather;
mod grapple;
mod house_rules;
mod ladder;
mod player;
mod spikes;
mod sword;
mod water;
mod wind;
mod zip_mover;

use pixelstep::prelude::*;

pub use beetle::Beetle;
pub use booster::{BOOST, Boost, Booster, SQUASH};
pub use charging_block::ChargingBlock;
pub use conveyor::Conveyor;
pub use crumble_block::CrumbleBlock;
pub use crystal::Crystal;
pub use door::{Door, Rooms};
pub use dream_block::{DREAM_DASH, DreamBlock};
pub use falling_block::FallingBlock;
pub use feather::{FLY, Feather, Flight};
pub use grapple::Grapple;
pub use house_rules::HouseRules;
pub use ladder::{Ladder, ON_LADDER};
pub use player::Player;
pub use spikes::Spikes;
pub use sword::Sword;
pub use water::{SWIM, Water};
pub use wind::Wind;
pub use zip_mover::ZipMover;

/// The player's layer. Walls are on [`Layers::DEFAULT`].
pub const PLAYER: Layers = Layers(1 << 1);
/// The layer of dream blocks.
pub const DREAM: Layers = Layers(1 << 2);
/// The layer of spikes.
pub const HAZARD: Layers = Layers(1 << 3);
/// The layer of water.
pub const WATER: Layers = Layers(1 << 4);
/// The layer of ladders.
pub const LADDER: Layers = Layers(1 << 5);
/// The layer of enemies.
pub const ENEMY: Layers = Layers(1 << 6);
/// The layer of the crates that a grappling hook can catch.
pub const CARGO: Layers = Layers(1 << 7);

/// The player's tag during a dash.
pub const DASHING: Tag = Tag(1);

/// Lists the recipes so that a scene with them can be saved. Call it from [`SavedGame::behaviors`].
/// A game that has [`Rooms`] lists [`Door`] itself.
pub fn list_behaviors<G>(roster: &mut impl Roster<G>) {
    roster.actor::<Beetle>("beetle");
    roster.actor::<Crystal>("crystal");
    roster.actor::<Grapple>("grapple");
    roster.actor::<Player>("player");
    roster.solid::<ChargingBlock>("charging block");
    roster.solid::<Conveyor>("conveyor");
    roster.solid::<CrumbleBlock>("crumble block");
    roster.solid::<DreamBlock>("dream block");
    roster.solid::<FallingBlock>("falling block");
    roster.solid::<ZipMover>("zip mover");
    roster.trigger::<Booster>("booster");
    roster.trigger::<Feather>("feather");
    roster.trigger::<Ladder>("ladder");
    roster.trigger::<Spikes>("spikes");
    roster.trigger::<Sword>("sword");
    roster.trigger::<Water>("water");
    roster.trigger::<Wind>("wind");
}

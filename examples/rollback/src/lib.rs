//! A two-player game on GGRS rollback networking: two robots race for a gem, past crates and a lift.
//!
//! `game.rs` knows nothing of networks, and `netcode.rs` is all that ties it to GGRS. The rest
//! drives the two through GGRS's sync test, and between two peers on a bad line.

mod bot;
mod game;
mod line;
mod netcode;
mod peers;
mod sabotage;
mod sync_test;

pub use bot::play_offline;
pub use game::{Game, Input, new_game};
pub use line::Quality;
pub use netcode::{Failure, Standing};
pub use peers::{PeerReport, play_peers, play_uneven_peers};
pub use sabotage::sabotage;
pub use sync_test::sync_test;

//! Two real peer-to-peer sessions in one process.

use std::cell::RefCell;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use ggrs::{
    DesyncDetection, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use pixelstep::Scene;

use crate::line::{Line, Socket};
use crate::netcode::{Netcode, fulfil};
use crate::{Failure, Game, Quality, Standing, bot};

/// How a run went for one peer.
#[derive(Clone, Copy, Debug)]
pub struct PeerReport {
    /// The game after the frames that were asked for, once every input up to then was known.
    pub standing: Standing,
    /// How often it had guessed the other's input wrong, and rolled back.
    pub rollbacks: u32,
    /// How many of its packets the line lost.
    pub lost_packets: u32,
    /// How many frames it sat out on GGRS's advice, so that the other peer could catch up.
    pub waited_frames: u32,
}

/// Plays seeded inputs between two peers, each of which knows only its own player's.
///
/// # Errors
///
/// [`Failure::Desync`] if their checksums differ, on the way or at the end.
pub fn play_peers(
    scene: &Scene<Game>,
    frames: u32,
    seed: u64,
    quality: Quality,
) -> Result<[PeerReport; 2], Failure> {
    play_uneven_peers(scene, frames, seed, quality, 0)
}

/// [`play_peers`], with a second peer whose machine misses `missed_percent` of its frames, up to 99.
///
/// # Errors
///
/// [`Failure::Desync`] if their checksums differ, on the way or at the end.
pub fn play_uneven_peers(
    scene: &Scene<Game>,
    frames: u32,
    seed: u64,
    quality: Quality,
    missed_percent: u8,
) -> Result<[PeerReport; 2], Failure> {
    let line = Rc::new(RefCell::new(Line::new(quality, seed)));
    let join = |player| Peer::new(scene.clone(), Socket { line: line.clone(), player }, frames);
    let mut peers = [join(0)?, join(1)?];
    let mut slow_clock = 0;
    while !peers.iter().all(Peer::is_done) {
        line.borrow_mut().tick();
        peers[0].tick(seed)?;
        slow_clock += 100 - missed_percent.min(99);
        if slow_clock >= 100 {
            slow_clock -= 100;
            peers[1].tick(seed)?;
        }
        if line.borrow().is_silent() {
            // Both wait for something that was lost, and GGRS resends by the clock.
            thread::sleep(Duration::from_millis(1));
        }
    }
    let [first, second] = peers.map(|peer| PeerReport {
        standing: peer.standing,
        rollbacks: peer.rollbacks,
        lost_packets: line.borrow().lost[peer.player],
        waited_frames: peer.waited_frames,
    });
    if first.standing == second.standing {
        Ok([first, second])
    } else {
        Err(Failure::Desync(frames.cast_signed()))
    }
}

struct Peer {
    player: usize,
    session: P2PSession<Netcode>,
    scene: Scene<Game>,
    last_frame: u32,
    /// At `last_frame`, as it was last played.
    standing: Standing,
    rollbacks: u32,
    /// What is left of GGRS's latest advice to wait.
    frames_to_wait: u32,
    waited_frames: u32,
}

impl Peer {
    fn new(scene: Scene<Game>, socket: Socket, last_frame: u32) -> Result<Self, Failure> {
        let (player, other) = (socket.player, 1 - socket.player);
        let session = SessionBuilder::<Netcode>::new()
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .with_disconnect_timeout(Duration::from_secs(30))
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(other), other)?
            .start_p2p_session(socket)?;
        let standing = Standing::of(&scene)?;
        Ok(Self {
            player,
            session,
            scene,
            last_frame,
            standing,
            rollbacks: 0,
            frames_to_wait: 0,
            waited_frames: 0,
        })
    }

    /// One turn of a game's main loop.
    fn tick(&mut self, seed: u64) -> Result<(), Failure> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            match event {
                GgrsEvent::DesyncDetected { frame, .. } => return Err(Failure::Desync(frame)),
                GgrsEvent::Disconnected { .. } => {
                    return Err(Failure::Other("the peers lost each other".into()));
                }
                GgrsEvent::WaitRecommendation { skip_frames } => self.frames_to_wait = skip_frames,
                _ => {}
            }
        }
        if self.session.current_state() != SessionState::Running {
            return Ok(());
        }
        // A peer that stays ahead has to guess more of the other's input, and rolls back further.
        if self.frames_to_wait > 0 {
            self.frames_to_wait -= 1;
            self.waited_frames += 1;
            return Ok(());
        }
        let input = bot::input(seed, self.player, self.scene.world().frame());
        self.session.add_local_input(self.player, input)?;
        for request in self.session.advance_frame()? {
            self.rollbacks += u32::from(matches!(request, GgrsRequest::LoadGameState { .. }));
            fulfil(&mut self.scene, request)?;
            if self.scene.world().frame() == u64::from(self.last_frame) {
                self.standing = Standing::of(&self.scene)?;
            }
        }
        Ok(())
    }

    /// Whether it is so far past the last frame that no rollback can reach it.
    fn is_done(&self) -> bool {
        self.scene.world().frame()
            > u64::from(self.last_frame) + self.session.max_prediction() as u64
    }
}

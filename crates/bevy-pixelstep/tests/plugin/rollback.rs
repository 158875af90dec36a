use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_ggrs::ggrs::{DesyncDetection, Message as Packet, NonBlockingSocket};
use bevy_ggrs::prelude::*;
use bevy_ggrs::{LocalInputs, LocalPlayers, RollbackFrameCount};
use bevy_pixelstep::prelude::*;
use bevy_pixelstep::{Confirmed, ConfirmedPlugin, PixelRollbackPlugin};

use crate::game::{self, Coin, Despawner, Lift, Score};
use crate::parity::plain_loop;
use crate::{Testing, app_with, errors};

type Config = GgrsConfig<Buttons, usize>;

const SEED: u64 = 1;

/// What a run showed. No rollback restores it.
#[derive(Resource, Default)]
struct Log {
    /// The checksum and the score after each frame, as that frame was last played.
    frames: Vec<(u64, u32)>,
    plays: usize,
    confirmed: Vec<px::TriggerId>,
}

/// The game under GGRS. Player 0 steers.
fn rollback_app(session: Session<Config>) -> App {
    let mut app = app_with(PixelstepPlugin::new(GgrsSchedule));
    app.add_plugins((GgrsPlugin::<Config>::default(), PixelRollbackPlugin))
        .add_plugins(ConfirmedPlugin::<ContactBegan>::default())
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
        .rollback_component_with_copy::<Coin>()
        .rollback_component_with_copy::<Lift>()
        .rollback_resource_with_copy::<Score>()
        .checksum_resource_with_hash::<Score>()
        .init_resource::<Log>()
        .insert_resource(session)
        .add_systems(ReadInputs, read_inputs)
        .add_systems(GgrsSchedule, steer.in_set(PixelSystems::Input))
        .add_systems(GgrsSchedule, log_frame.after(PixelSystems::Step))
        .add_systems(Update, log_confirmed);
    app.watch::<SyncTestMismatch>();
    game::build(&mut app, GgrsSchedule);
    app
}

fn read_inputs(mut commands: Commands, players: Res<LocalPlayers>, frame: Res<RollbackFrameCount>) {
    let input = |&player| (player, game::buttons(SEED, frame.0 as u64).when(player == 0));
    commands.insert_resource(LocalInputs::<Config>(players.0.iter().map(input).collect()));
}

fn steer(inputs: Res<PlayerInputs<Config>>, mut player: Single<&mut Platformer>) {
    player.input = inputs[0].0;
}

fn log_frame(
    mut log: ResMut<Log>,
    frame: Res<RollbackFrameCount>,
    world: Res<PixelWorld>,
    score: Res<Score>,
) {
    log.frames.truncate(frame.0 as usize - 1);
    log.frames.push((world.checksum(), score.0));
    log.plays += 1;
}

fn log_confirmed(mut log: ResMut<Log>, mut messages: MessageReader<Confirmed<ContactBegan>>) {
    log.confirmed.extend(messages.read().map(|message| message.0.contact.trigger));
}

fn sync_test(check_distance: usize) -> App {
    let builder = SessionBuilder::<Config>::new().with_check_distance(check_distance);
    rollback_app(Session::SyncTest(builder.start_synctest_session().unwrap()))
}

/// Checks the first `frames` frames against a plain loop, and that each coin was confirmed once.
fn assert_like_plain_loop(app: &App, frames: usize) {
    let log = app.world().resource::<Log>();
    let plain = plain_loop(SEED, log.frames.len() as u64).unwrap();
    let expected = Vec::from_iter(plain.checksums.into_iter().zip(plain.scores));
    assert_eq!(log.frames[..frames], expected[..frames]);
    let scores = expected[frames - 1].1 as usize..=expected.last().unwrap().1 as usize;
    assert!(*scores.start() > 10 && scores.contains(&log.confirmed.len()), "{:?}", log.confirmed);
    assert_eq!(std::collections::BTreeSet::from_iter(&log.confirmed).len(), log.confirmed.len());
    assert_eq!(errors(), [""; 0]);
}

#[test]
fn the_sync_test_passes_with_hundreds_of_spawns_and_despawns_and_the_score_of_a_plain_loop() {
    let despawners = [Despawner(|coin| coin.despawn()), Despawner(|coin| coin.despawn_rollback())];
    for despawner in despawners {
        let mut app = sync_test(3);
        app.insert_resource(despawner).steps(610);
        assert!(app.seen::<SyncTestMismatch>().is_empty());
        assert_like_plain_loop(&app, 600);
        assert!(app.world().resource::<Log>().plays > 2000);
        assert!(app.pixels().frame() > 450, "a coin is spawned in every other frame");
    }
}

#[test]
fn the_sync_test_catches_a_move_that_is_not_deterministic() {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    fn drift(mut bodies: Bodies, player: Single<Entity, With<Platformer>>) -> Result {
        let calls = CALLS.fetch_add(1, Ordering::Relaxed);
        bodies.actor_mut(*player)?.move_x(Fx::ratio(calls as i32, 1000));
        Ok(())
    }
    let mut app = sync_test(2);
    app.add_systems(GgrsSchedule, drift.in_set(PixelSystems::Actors)).steps(10);
    assert!(!app.seen::<SyncTestMismatch>().is_empty());
}

/// One end of a line in memory, on which a packet takes a few polls to arrive.
struct Socket {
    player: usize,
    inboxes: Arc<Mutex<[Vec<Packet>; 2]>>,
    delayed: VecDeque<Vec<Packet>>,
}

impl NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, packet: &Packet, &to: &usize) {
        self.inboxes.lock().unwrap()[to].push(packet.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Packet)> {
        self.delayed.push_back(std::mem::take(&mut self.inboxes.lock().unwrap()[self.player]));
        let arrived = self.delayed.pop_front().into_iter().flatten();
        arrived.map(|packet| (1 - self.player, packet)).collect()
    }
}

fn peer(socket: Socket, saves_sparsely: bool) -> Result<App> {
    let (player, other) = (socket.player, 1 - socket.player);
    let detection =
        if saves_sparsely { DesyncDetection::Off } else { DesyncDetection::On { interval: 10 } };
    let session = SessionBuilder::<Config>::new()
        .with_desync_detection_mode(detection)
        .with_sparse_saving_mode(saves_sparsely)
        .with_disconnect_timeout(Duration::from_secs(600))
        .add_player(PlayerType::Local, player)?
        .add_player(PlayerType::Remote(other), other)?
        .start_p2p_session(socket)?;
    Ok(rollback_app(Session::P2P(session)))
}

#[test]
fn two_peers_agree_and_confirm_no_event_of_a_wrong_guess() {
    for saves_sparsely in [false, true] {
        let inboxes = Arc::default();
        let mut peers = [0, 1].map(|player| {
            let (inboxes, delayed) = (Arc::clone(&inboxes), VecDeque::from(vec![Vec::new(); 8]));
            peer(Socket { player, inboxes, delayed }, saves_sparsely).unwrap()
        });
        for _ in 0..600 {
            // From here on, the peers' entity ids differ.
            peers[1].spawn(());
            for app in &mut peers {
                app.update();
                let mut session = app.world_mut().resource_mut::<Session<Config>>();
                let Session::P2P(session) = &mut *session else { unreachable!() };
                assert!(
                    !session
                        .events()
                        .any(|event| matches!(event, GgrsEvent::DesyncDetected { .. }))
                );
            }
        }
        let logs = peers.each_ref().map(|app| app.world().resource::<Log>());
        assert!(logs[1].plays > logs[1].frames.len() + 100, "the second peer must guess wrong");
        assert!(
            logs[0].confirmed.iter().zip(&logs[1].confirmed).all(|(first, second)| first == second)
        );
        peers.iter().for_each(|app| assert_like_plain_loop(app, 400));
    }
}

#[test]
fn bodies_are_drawn_smoothly_between_rollback_frames() {
    let mut app = sync_test(2);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 144));
    let block = app.spawn(crate::solid(0, -100, 8, 8));
    let drive = move |mut bodies: Bodies| -> Result {
        bodies.solid_mut(block)?.move_x(fx!(3));
        Ok(())
    };
    app.add_systems(GgrsSchedule, drive.in_set(PixelSystems::Actors)).steps(8);
    for _ in 0..15 {
        let before = app.translation(block).x;
        app.update();
        let advance = app.translation(block).x - before;
        assert!((advance - 180.0 / 144.0).abs() < 0.01, "{advance}");
    }
}

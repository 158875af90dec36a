//! The game under GGRS, and the command that runs it.

use std::process::Command;

use pixelstep::StateError;
use rollback::{
    Failure, Quality, new_game, play_offline, play_peers, play_uneven_peers, sabotage, sync_test,
};

const BAD_LINE: Quality = Quality { delay: 3, loss: 15 };

fn run(arguments: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollback"));
    let output = command.args(arguments.split_whitespace()).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn two_peers_on_a_bad_line_end_where_an_offline_game_does() {
    let game = new_game().unwrap();
    let offline = play_offline(game.clone(), 2000, 1).unwrap();
    assert!(offline.gems.iter().sum::<u32>() > 0, "{offline}");
    for peer in play_peers(&game, 2000, 1, BAD_LINE).unwrap() {
        assert_eq!(peer.standing, offline);
        assert!(peer.rollbacks > 50 && peer.lost_packets > 50, "{peer:?}");
    }
}

#[test]
fn a_peer_that_runs_ahead_waits_for_the_slow_one() {
    let game = new_game().unwrap();
    let offline = play_offline(game.clone(), 1000, 1).unwrap();
    let good_line = Quality { delay: 0, loss: 0 };
    let [fast, slow] = play_uneven_peers(&game, 1000, 1, good_line, 25).unwrap();
    assert_eq!([fast.standing, slow.standing], [offline; 2]);
    assert!(fast.waited_frames > 0 && slow.waited_frames == 0, "{fast:?} {slow:?}");
}

#[test]
fn sabotaged_peers_notice_that_they_have_parted() {
    let mut game = new_game().unwrap();
    sabotage(&mut game).unwrap();
    assert!(matches!(play_peers(&game, 500, 1, BAD_LINE), Err(Failure::Desync(..500))));
}

#[test]
fn the_sync_test_ends_where_an_offline_game_does() {
    let game = new_game().unwrap();
    let standings = [1, 2, 3].map(|seed| {
        let standing = sync_test(game.clone(), 1000, seed).unwrap();
        assert_eq!(standing, play_offline(game.clone(), 1000, seed).unwrap());
        standing
    });
    assert_ne!(standings[0], standings[1]);
}

#[test]
fn the_rewind_check_finds_the_saboteur_without_ggrs() {
    let mut game = new_game().unwrap();
    assert_eq!(game.check_rewinds(100, |_, _| {}), Ok(()));
    sabotage(&mut game).unwrap();
    let Err(StateError::Diverged(divergence)) = game.check_rewinds(100, |_, _| {}) else {
        panic!("the sabotage went unnoticed");
    };
    assert_eq!(divergence.body(), game.world().actors().last().map(|actor| actor.id().into()));
}

#[test]
fn the_exit_status_gives_the_verdict() {
    let (status, report) = run("sync-test --frames 300");
    assert_eq!(status, Some(0));
    assert!(report.starts_with("in sync: frame 300,"), "{report}");
    for frames in [0, 1, 300] {
        let (status, report) = run(&format!("sync-test --frames {frames} --sabotage"));
        assert_eq!(status, Some(1));
        assert!(report.starts_with("desync: "), "{report}");
    }
    assert_eq!(run("peers --frames 100 --loss 0").0, Some(0));
    assert_eq!(run("--help").0, Some(0));
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, named) in [
        ("", "a command is missing"),
        ("dance", "\"dance\""),
        ("sync-test --frames", "--frames"),
        ("sync-test --frames -1", "\"-1\""),
        ("sync-test --frames 3000000000", "\"3000000000\""),
        ("sync-test --loss 5", "--loss"),
        ("peers --loss 100", "0 to 50"),
        ("peers --slow 100", "--slow"),
    ] {
        let (status, report) = run(arguments);
        assert_eq!(status, Some(2), "{arguments}");
        assert!(report.lines().next().unwrap().contains(named), "{report}");
    }
}

//! The committed replay of the whole game.

use pixelstep::trace::{Inputs, assert_trace};
use summit::{Kind, Recording, Tracer};

use crate::mountain;

fn inputs() -> Inputs {
    include_str!("../../assets/climb.txt").parse().unwrap()
}

#[test]
fn the_replay_climbs_through_every_room_to_the_ending() {
    let mut game = mountain(None);
    let mut tracer = Tracer::with_names(&mut game);
    let mut rooms = vec![game.room_index()];
    for buttons in inputs().iter() {
        tracer.step(&mut game, buttons);
        rooms.push(game.room_index());
    }
    // The snapshot comes first, since its failure says what went wrong.
    assert_trace!("climb", tracer.trace().text().short().decimals(3));
    rooms.dedup();
    assert_eq!(rooms, Vec::from_iter(0..game.course().rooms().len()));
    assert_eq!((game.finish().is_some(), game.deaths()), (true, 0));
    assert_eq!(game.scene().game.kept(), game.course().count(Kind::Berry));
}

#[test]
fn the_mountain_loads_with_no_warning() {
    assert_eq!(mountain(None).course().warnings(), [""; 0]);
}

#[test]
fn a_rewind_gives_the_game_as_it_was() {
    let mut recording = Recording::new(mountain(None));
    let state = |recording: &Recording| {
        let game = recording.game();
        (
            game.frame(),
            game.scene().world().checksum(),
            game.player().controller.clone(),
            game.pause(),
        )
    };
    let mut states = vec![state(&recording)];
    for buttons in inputs().iter() {
        recording.step(buttons);
        states.push(state(&recording));
    }
    for frame in [4000, 2401, 2400, 2399, 190, 1, 0] {
        recording.rewind_to(frame);
        assert_eq!(
            (state(&recording), recording.inputs().len()),
            (states[frame as usize].clone(), frame)
        );
    }
    inputs().iter().for_each(|buttons| recording.step(buttons));
    recording.rewind_to(3000);
    assert_eq!(state(&recording), states[3000]);
}

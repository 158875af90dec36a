use std::fs;
use std::path::Path;

use pixelstep::controller::Tuning;
use pixelstep::level::Level;
use pixelstep::prelude::*;
use pixelstep::trace::Inputs;
use summit::{Course, Game, Tracer, tuning};

use crate::{drawn, mountain, play};

/// The first row in which a run differs from its recording.
fn first_difference(run: &Path, tuning: Tuning) -> Option<String> {
    let read = |extension| fs::read_to_string(run.with_extension(extension)).unwrap();
    let course = Course::new(&Level::from_ascii(&read("room")).unwrap(), None).unwrap();
    let mut game = Game::new(course.with_tuning(tuning));
    let mut tracer = Tracer::new(&mut game);
    read("tas").parse::<Inputs>().unwrap().iter().for_each(|input| tracer.step(&mut game, input));
    let (recorded, played) = (read("csv"), tracer.to_csv());
    assert_eq!(recorded.lines().count(), played.lines().count());
    let is_same = |(recorded, played): (&str, &str)| match [recorded, played].map(str::parse::<f64>)
    {
        [Ok(recorded), Ok(played)] => (recorded - played).abs() < 0.002,
        _ => recorded == played,
    };
    let mut rows = recorded.lines().zip(played.lines());
    rows.find(|(recorded, played)| !recorded.split(',').zip(played.split(',')).all(is_same))
        .map(|(recorded, played)| format!("{}: {recorded} became {played}", run.display()))
}

#[test]
fn celeste_2018_matches_the_recorded_runs_and_the_default_does_not() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/summit/celeste");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let runs: Vec<_> = files.filter(|path| path.extension().unwrap() == "tas").collect();
    for run in &runs {
        assert_eq!(first_difference(run, Tuning::celeste_2018()), None);
    }
    assert!(runs.iter().any(|run| first_difference(run, Tuning::default()).is_some()));
}

#[test]
fn every_preset_comes_back_from_its_file() {
    for (name, make) in tuning::PRESETS {
        assert_eq!(tuning::parse(&tuning::write(&make())), Ok(make()), "{name}");
        assert_eq!(tuning::parse(&format!("preset = {name:?}")), Ok(make()));
    }
}

#[test]
fn a_file_is_in_plain_units() {
    let parsed =
        tuning::parse("jump.boost = +1_000\r\n[run] # On foot.\r\nair_factor = 0.7").unwrap();
    assert_eq!((parsed.jump.boost, parsed.run.air_factor), (fx!(1000), fx!(0.7)));
}

#[test]
fn a_mistake_in_a_file_is_named_with_its_line() {
    for (text, expected) in [
        ("[run]\n\nsped = 3", "line 3: there is no setting \"run.sped\""),
        ("[dash]\ncharges = 1.5", "line 2: dash.charges takes a whole number from 0 to 255"),
        ("[run]\nspeed = inf", "line 2: run.speed takes a decimal number"),
        ("[abilities]\ndash = 0", "line 2: abilities.dash takes true or false"),
        ("speed = 3", "line 1: \"speed\" must be under a heading"),
        ("preset = 'light'", "line 1: the preset must be one of default, celeste-2018"),
        ("[run]\nspeed = 3\nspeed = 4", "line 3: duplicate key"),
    ] {
        let message = tuning::parse(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_tuning_that_is_set_in_play_outlasts_a_death() {
    let (mut game, mut tuning) = (drawn(".P.\n##."), Tuning::heavy());
    tuning.dash.charges = 3;
    game.set_tuning(tuning);
    play(&mut game, "40,R 60");
    let controller = &game.player().controller;
    assert_eq!((game.deaths(), controller.tuning(), controller.dashes()), (1, &tuning, 3));

    let mut first_room = mountain(None);
    first_room.set_tuning(tuning);
    assert_eq!(first_room.player().controller.dashes(), 0);
}

//! Saves and checksums. The files in `saves/` were written by release 0.1.0, and never change.

use std::fmt::Debug;

use actor_core::{Buttons, Point};
use actor_scene::{ActorBehavior, ActorCx, Roster, SavedGame, Scene};
use collision_system::checksum_of;
use fastrand::Rng;
use platformer_controller::{Controller, Report, State, Tuning};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::{Game, inputs};
use crate::random::{random_inputs, random_room};

/// What each file holds after its value. A loader that reads too much or too little spoils it.
const AFTER: (u8, u32) = (2, 0xfeed_f00d);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Input(Buttons);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Hero(Controller);

impl ActorBehavior<Input> for Hero {
    fn update(&mut self, cx: &mut ActorCx<Input>) {
        self.0.update(cx.game.0, cx.body());
    }
}

impl SavedGame for Input {
    fn behaviors(roster: &mut impl Roster<Self>) {
        roster.actor::<Hero>("hero");
    }
}

fn play(scene: &mut Scene<Input>, script: &str) {
    for input in inputs(script) {
        scene.game.0 = input;
        scene.update().unwrap();
    }
}

/// Loads a value from both of its files, and checks that saving it gives those files again.
fn load_both<T: Serialize + DeserializeOwned + Debug>(postcard: &[u8], json: &str) -> [T; 2] {
    let loaded: [(T, _); 2] =
        [postcard::from_bytes(postcard).unwrap(), serde_json::from_str(json).unwrap()];
    loaded.map(|stored| {
        assert_eq!(postcard::to_allocvec(&stored).unwrap(), postcard);
        assert_eq!(serde_json::to_string(&stored).unwrap(), json.trim_end());
        let (value, after): (T, (u8, u32)) = stored;
        assert_eq!(after, AFTER);
        value
    })
}

macro_rules! fixture {
    ($name:literal) => {
        load_both(
            include_bytes!(concat!("saves/", $name, ".save")),
            include_str!(concat!("saves/", $name, ".json")),
        )
    };
}

#[test]
fn a_scene_in_mid_dash_loads_and_plays_on() {
    let scenes: [Scene<Input>; 2] = fixture!("dashing-v1");
    for mut scene in scenes {
        let (_, hero) = scene.behaviors::<Hero>().next().unwrap();
        assert_eq!((hero.0.state(), hero.0.dash_direction()), (State::Dash, Point::new(1, -1)));
        assert_eq!(scene.checksum().unwrap(), 0x35f4_6103_67a4_9824);
        play(&mut scene, "60 R");
        assert_eq!(scene.checksum().unwrap(), 0xd624_2979_4eb9_0c9a);
    }
}

/// No two of its numbers are alike, so fields that changed places would show.
#[test]
fn a_tuning_loads_alone() {
    let tunings: [Tuning; 2] = fixture!("tuning-v1");
    assert_eq!(tunings[0], tunings[1]);
    assert_eq!(checksum_of(&tunings[0]).unwrap(), 0xcb00_f577_060a_2832);
}

#[test]
fn reports_load() {
    let reports: [Vec<Report>; 2] = fixture!("reports-v1");
    assert_eq!(reports[0], reports[1]);
    assert_eq!(checksum_of(&reports[0]).unwrap(), 0x43fa_8b79_bbcb_5cf7);
}

/// The checksum covers the controller, its report and its world, after every frame in many rooms.
#[test]
fn the_default_tuning_plays_as_in_the_first_release_to_the_bit() {
    let mut total = 0;
    for seed in 0..100 {
        let mut tuning = Tuning::default();
        tuning.abilities.mirrored_ties = seed % 4 != 0;
        let mut game = random_room(seed, tuning, false);
        for input in random_inputs(&mut Rng::with_seed(seed), 300) {
            let report = game.step(input, &mut ()).report;
            total = checksum_of(&(total, &game.controller, report, game.world.checksum())).unwrap();
        }
    }
    assert_eq!(total, 0xcdc6_3b07_ce95_49a9);
}

#[test]
fn a_save_from_any_frame_loads_as_the_same_controller() {
    for seed in 0..5 {
        let mut game = random_room(seed, Tuning::default(), false);
        for input in random_inputs(&mut Rng::with_seed(seed), 200) {
            game.step(input, &mut ());
            let save = serde_json::to_string(&game.controller).unwrap();
            assert_eq!(serde_json::from_str::<Controller>(&save).unwrap(), game.controller);
        }
    }
}

#[test]
fn a_save_of_a_later_format_is_refused() {
    let save = serde_json::to_string(&Controller::default()).unwrap();
    let error = serde_json::from_str::<Controller>(&save.replace("V1", "V9")).unwrap_err();
    assert!(error.to_string().contains("V9"));
    let error = serde_json::from_str::<Tuning>(r#"{"versioned":{"v9":[]}}"#).unwrap_err();
    assert!(error.to_string().contains("from a later release: it has format version 9"));
}

#[test]
fn what_a_stored_tuning_leaves_out_is_the_default() {
    let mut expected = Tuning::default();
    expected.dash.charges = 2;
    assert_eq!(serde_json::from_str::<Tuning>(r#"{"dash":{"charges":2}}"#).unwrap(), expected);
    expected.air_jump.count = 1;
    let both = r#"{"air_jump":{"count":1},"dash":{"charges":2}}"#;
    assert_eq!(serde_json::from_str::<Tuning>(both).unwrap(), expected);
    assert_eq!(serde_json::from_str::<Tuning>("{}").unwrap(), Tuning::default());
}

/// Checks that a value comes back from each format. The two kinds of `MessagePack` store types,
/// as postcard does not, and one of them names its fields.
fn through_each_format<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let stored = (value, AFTER);
    let loaded: [(T, (u8, u32)); 5] = [
        postcard::from_bytes(&postcard::to_allocvec(&stored).unwrap()).unwrap(),
        serde_json::from_str(&serde_json::to_string(&stored).unwrap()).unwrap(),
        serde_json::from_value(serde_json::to_value(&stored).unwrap()).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec(&stored).unwrap()).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec_named(&stored).unwrap()).unwrap(),
    ];
    loaded.iter().for_each(|loaded| assert_eq!(loaded, &stored));
}

#[test]
fn both_versions_come_back_from_every_kind_of_format() {
    for tuning in [Tuning::default(), Tuning::celeste_2018(), Tuning::floaty()] {
        let mut game = Game::tuned(tuning, &[]);
        through_each_format(tuning);
        through_each_format(game.controller.clone());
        through_each_format(game.after("1 J").report);
        through_each_format(game.controller);
    }
}

#[test]
fn only_what_is_new_makes_a_version_2() {
    let is_v2 = |json: String| json.starts_with(r#"{"versioned":{"v2":"#);
    assert!(!is_v2(serde_json::to_string(&Tuning::heavy()).unwrap()));
    assert!(is_v2(serde_json::to_string(&Tuning::floaty()).unwrap()));
    let mut game = Game::tuned(Tuning::floaty(), &[]);
    assert!(!is_v2(serde_json::to_string(&game.controller).unwrap()));
    game.play("1 J");
    assert!(is_v2(serde_json::to_string(&game.controller).unwrap()));
}

#[test]
fn a_save_that_is_cut_short_is_refused() {
    let mut game = Game::tuned(Tuning::floaty(), &[]);
    game.play("1 J");
    for controller in [Controller::default(), game.controller] {
        let save = postcard::to_allocvec(&controller).unwrap();
        assert!(
            (0..save.len()).all(|end| postcard::from_bytes::<Controller>(&save[..end]).is_err())
        );
    }
}

/// Every new field has a value of its own, so a change to the layout of version 2 would show.
#[test]
fn version_2_stays_as_it_is() {
    let mut tuning = Tuning::celeste_2018();
    (tuning.air_jump.count, tuning.slopes.follow, tuning.slopes.steepness) = (3, true, 2);
    tuning.quirks.thin_jump_throughs = false;
    let mut game = Game::tuned(tuning, &[]);
    game.body().set_gravity(actor_core::Dir::Up);
    game.play("1 J");
    let json = serde_json::to_string(&game.controller).unwrap();
    let added = r#""added":{"gravity":"Up","air_jumps_used":1,"kept_lift":{"speed":{"x":0,"y":0},"#;
    assert!(json.contains(added), "{json}");
    assert_eq!(checksum_of(&game.controller).unwrap(), 0xe93e_cda6_2fed_be13);
}

//! Air jumps, presets, jumps by height and time, settings by name, and Celeste's quirks.

use actor_core::{Dir, Fx, Rect, Solid, fx};
use platformer_controller::{Bounce, Jump, Setting, State, Tuning, TuningError};

use crate::game::{FLOOR, Game, speed, wall};

fn with_air_jumps(count: u8) -> Tuning {
    let mut tuning = Tuning::default();
    tuning.air_jump.count = count;
    tuning
}

const THREE_PRESSES: &str = "20 J, 20 K, 20 J";

#[test]
fn there_are_as_many_air_jumps_as_are_tuned_and_the_ground_gives_them_back() {
    assert_eq!(Game::new(&[FLOOR]).play("20 J, 10 K").jumps(), [Jump::Ground]);
    let mut game = Game::tuned(with_air_jumps(1), &[FLOOR]);
    let run = game.play(THREE_PRESSES);
    assert_eq!((run.jumps(), run.height()), (vec![Jump::Ground, Jump::Air], 54));
    assert!(game.controller.air_jumps() == 0 && game.controller.needs_refill());
    game.play("30 -");
    assert_eq!(game.controller.air_jumps(), 1);
    let jumps = Game::tuned(with_air_jumps(2), &[FLOOR]).play(THREE_PRESSES).jumps();
    assert_eq!(jumps, [Jump::Ground, Jump::Air, Jump::Air]);
}

#[test]
fn coyote_time_and_walls_come_before_an_air_jump() {
    let mut game = Game::tuned(with_air_jumps(1), &[Rect::new(-20, 0, 20, 8)]);
    assert_eq!(game.play("8 R, 1 RJ").jumps(), [Jump::Ground]);
    let mut game = Game::tuned(with_air_jumps(1), &[wall(0)]);
    assert_eq!((game.play("1 J").jumps(), game.controller.air_jumps()), (vec![Jump::Wall], 1));
}

#[test]
fn a_spring_gives_air_jumps_back_and_one_never_slows_its_rise() {
    let mut game = Game::tuned(with_air_jumps(1), &[]);
    game.play("1 J, 1 -");
    game.bounce(Bounce::Big(Rect::new(0, 0, 8, 8)));
    let frame = game.after("1 J");
    assert_eq!((frame.report.jumped, frame.speed.y), (Some(Jump::Air), fx!(-185)));
}

#[test]
fn walls_give_air_jumps_back_only_if_tuned_to() {
    for walls_refill in [false, true] {
        let mut tuning = with_air_jumps(1);
        tuning.air_jump.walls_refill = walls_refill;
        let mut game = Game::tuned(tuning, &[wall(10)]);
        assert_eq!(game.play("20 RJ, 1 K").jumps(), [Jump::Air, Jump::Wall]);
        assert_eq!(game.controller.air_jumps(), u8::from(walls_refill));
    }
}

#[test]
fn a_jump_reaches_the_height_that_it_was_tuned_to_on_the_frame() {
    let presets = [Tuning::default(), Tuning::celeste_2018(), Tuning::floaty(), Tuning::heavy()];
    let wishes = [(1, 2), (8, 3), (27, 21), (48, 24), (16, 60), (200, 7), (10_000, 600)];
    for (mut tuning, (height, frames)) in presets.into_iter().flat_map(|a| wishes.map(|b| (a, b))) {
        tuning.set_jump(height, frames).unwrap();
        let run = Game::tuned(tuning, &[FLOOR]).play(&format!("{} J", frames + 5));
        let rising = run.frames_where(|frame| frame.speed.y < Fx::ZERO).len();
        assert_eq!((run.height(), rising), (height, frames as usize));
    }
}

#[test]
fn every_usual_time_has_a_jump() {
    for frames in 2..=90 {
        for mut tuning in [Tuning::default(), Tuning::floaty()] {
            assert_eq!(tuning.set_jump(40, frames), Ok(()));
        }
    }
}

#[test]
fn an_impossible_jump_is_refused_and_changes_nothing() {
    let mut weightless = Tuning::default();
    weightless.fall.apex_factor = Fx::ZERO;
    weightless.fall.apex_speed = fx!(500);
    let usual = Tuning::default();
    for (before, height, frames) in
        [(usual, 0, 20), (usual, 20, 1), (usual, i32::MAX, u32::MAX), (weightless, 30, 20)]
    {
        let mut tuning = before;
        assert_eq!(
            tuning.set_jump(height, frames),
            Err(TuningError::NoSuchJump { height, frames })
        );
        assert_eq!(tuning, before);
    }
}

/// The manual's table of presets.
#[test]
fn the_presets_feel_different() {
    let figures = [Tuning::default(), Tuning::floaty(), Tuning::heavy()].map(|tuning| {
        let game = Game::tuned(tuning, &[FLOOR]);
        let to_top_speed =
            game.clone().play("60 R").first(|frame| frame.speed.x == tuning.run.speed);
        let jump = game.clone().play("90 J");
        let dashes = game.clone().after("1 X").state == State::Dash;
        (to_top_speed, jump.height(), jump.first(|frame| frame.report.landed.is_some()), dashes)
    });
    assert_eq!(figures, [(6, 27, 39, true), (8, 35, 71, false), (30, 33, 27, false)]);
}

#[test]
fn every_setting_can_be_read_and_set_by_name() {
    for preset in [Tuning::celeste_2018(), Tuning::floaty(), Tuning::heavy()] {
        let mut tuning = Tuning::default();
        preset.settings().for_each(|(name, value)| tuning.set(name, &value.to_string()).unwrap());
        assert_eq!(tuning, preset);
    }
    let mut tuning = Tuning::default();
    assert!(tuning.settings().any(|setting| setting == ("run.speed", Setting::Number(fx!(90)))));
    assert_eq!(tuning.set("run", "1"), Err(TuningError::NoSuchSetting("run".into())));
    let error = tuning.set("dash.charges", "256").unwrap_err().to_string();
    assert_eq!(error, "dash.charges takes a whole number from 0 to 255, not \"256\"");
    assert_eq!(tuning, Tuning::default());
}

fn as_celeste(solids: &[Rect]) -> Game {
    Game::tuned(Tuning::celeste_2018(), solids)
}

#[test]
fn celeste_hangs_for_a_frame_longer() {
    let hang = |mut game: Game| game.play("700 G").frames_where(|f| f.state == State::Climb).len();
    assert_eq!([Game::new(&[wall(0)]), as_celeste(&[wall(0)])].map(hang), [665, 666]);
}

#[test]
fn celeste_is_helped_only_by_the_top_of_a_jump_through() {
    let platform = Rect::new(-20, -16, 40, 8);
    let rise = |game: Game| game.with_one_way(platform, Dir::Up).moving(0, -15).after("1 -").feet.y;
    assert_eq!([Game::new(&[]), as_celeste(&[])].map(rise), [-1, 0]);
}

#[test]
fn celeste_takes_the_lift_of_the_right_wall_only_and_keeps_it() {
    let left_wall = Rect { x: -37, ..wall(0) };
    let jump_off = |game: Game, wall| {
        let mut game = game.with_mover(Solid::new(wall), speed(0, -60));
        game.play("1 -");
        (game.after("1 J").speed.y, game)
    };
    assert_eq!(jump_off(Game::new(&[]), left_wall).0, fx!(-165));
    assert_eq!(jump_off(as_celeste(&[]), left_wall).0, fx!(-105));

    let mut tuning = Tuning::celeste_2018();
    for (right_wall_lift, wait, expected) in [(true, 9, -165), (true, 10, -105), (false, 9, -105)] {
        tuning.quirks.right_wall_lift = right_wall_lift;
        let (first, mut game) = jump_off(Game::tuned(tuning, &[]), wall(1));
        game.play(&format!("{wait} -"));
        game.controller.start_coyote_time();
        assert_eq!((first, game.after("1 J").speed.y), (fx!(-165), expected.into()));
    }
}

#[test]
fn celeste_lines_up_the_standing_box_in_a_bounce() {
    let feet = [Game::new, as_celeste].map(|new| {
        let mut game = new(&[FLOOR, Rect::new(-20, -21, 40, 8)]);
        game.play("2 D");
        game.bounce(Bounce::Big(Rect::new(-8, -6, 16, 6)));
        game.rect().bottom()
    });
    assert_eq!(feet, [-6, -2]);
}

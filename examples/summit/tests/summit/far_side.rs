//! The second chapter, and slopes in any level.

use std::collections::BTreeSet;

use mechanics::{BOOST, FLY, SWIM};
use pixelstep::controller::Tuning;
use pixelstep::prelude::*;
use pixelstep::trace::Inputs;
use summit::{Binding, Course, CourseError, Game, Kind, Session, Solver};

use crate::{drawn, feet, mountain, play};

fn far_side(room: Option<&str>) -> Game {
    Game::new(Course::chapter(2, room).unwrap())
}

#[test]
fn the_replay_crosses_every_room_by_what_that_room_teaches() {
    let mut game = far_side(None);
    assert_eq!(game.course().warnings(), [""; 0]);
    let inputs: Inputs = include_str!("../../assets/far-side.txt").parse().unwrap();
    let (mut seen, mut arrivals) = (BTreeSet::new(), Vec::new());
    for buttons in inputs.iter() {
        let (room, before) = (game.room_index(), game.hitbox());
        game.step(buttons);
        let (controller, world) = (&game.player().controller, game.scene().world());
        let body = world.actor(game.player_id()).unwrap();
        let deeds = [
            ("slope", controller.is_grounded() && body.on_ground() && before.bottom() % 8 != 0),
            ("upside down", controller.is_grounded() && controller.gravity() == Dir::Up),
            ("wrap", (game.hitbox().y - before.y).abs() > 100),
            ("sail", body.lift_speed() != Vec2::ZERO),
            ("swim", controller.state() == SWIM),
            ("boost", controller.state() == BOOST),
            ("fly", controller.state() == FLY),
        ];
        seen.extend(deeds.into_iter().filter(|deed| deed.1).map(|deed| (room, deed.0)));
        if game.room_index() != room || game.finish() == Some(game.frame()) {
            arrivals.push(format!("{} {} {:?}", game.frame(), game.room().name, feet(&game)));
        }
    }
    assert_eq!((game.finish().is_some(), game.deaths()), (true, 0));
    assert_eq!(game.scene().game.kept(), game.course().count(Kind::Berry));
    let lessons = [
        (0, "slope"),
        (1, "upside down"),
        (2, "wrap"),
        (3, "sail"),
        (4, "swim"),
        (4, "boost"),
        (5, "fly"),
    ];
    lessons.iter().for_each(|lesson| assert!(seen.contains(lesson), "{lesson:?}"));
    insta::assert_snapshot!("arrivals", arrivals.join("\n"));
}

#[test]
fn the_search_solves_each_room_without_exact_timing() {
    let whole = far_side(None);
    let rooms = whole.course().rooms();
    let solver = Solver { hold: 6, budget: 3_000_000, patience: None, ..Solver::default() };
    for (index, room) in rooms.iter().enumerate() {
        let mut game = far_side(Some(&room.name));
        let seen: Vec<_> = (0..rooms.len()).map(|other| other <= index).collect();
        let route = solver.leg(&game, &seen, |_| {});
        let route = route.unwrap_or_else(|failure| panic!("{}: {failure}", room.name));
        route.into_iter().for_each(|buttons| game.step(buttons));
        assert!(game.room_index() > index || game.finish().is_some(), "{}", room.name);
    }
}

#[test]
fn the_second_chapter_follows_the_ending_of_the_first_with_the_same_tuning() {
    let mut game = mountain(None);
    assert!(game.next_chapter().is_none());
    let inputs: Inputs = include_str!("../../assets/climb.txt").parse().unwrap();
    inputs.iter().for_each(|buttons| game.step(buttons));
    game.set_tuning(Tuning::floaty());
    let mut session = Session::new(game);
    session.press("Enter", Binding::of_key("Enter").unwrap());
    let next = session.game();
    assert_eq!((next.course().chapter_number(), next.frame()), (Some(2), 0));
    assert_eq!(next.course().tuning(), &Tuning::floaty());
    assert!(matches!(Course::chapter(3, None), Err(CourseError::NoChapter(3))));
}

#[test]
fn a_death_upside_down_ends_on_the_floor_again() {
    let mut game = far_side(Some("Overhang"));
    let start = feet(&game);
    while game.deaths() == 0 && game.frame() < 600 {
        game.step(Buttons::RIGHT);
    }
    assert_eq!((game.deaths(), game.player().controller.gravity()), (1, Dir::Up));
    play(&mut game, "40");
    assert_eq!((feet(&game), game.player().controller.gravity()), (start, Dir::Down));
}

#[test]
fn slopes_are_followed_in_a_room_that_has_them_and_only_there() {
    let (mut hill, mut flat) = (
        drawn(".............\n.............\n..../#\\......\n.P./###\\.....\n#############"),
        drawn(".............\n.............\n.............\n.P...........\n#############"),
    );
    for game in [&mut hill, &mut flat] {
        play(game, "45,R");
    }
    assert_eq!(feet(&hill), feet(&flat));
    let follows = |game: &Game| game.player().controller.tuning().slopes.follow;
    assert!(follows(&hill) && !follows(&flat));
}

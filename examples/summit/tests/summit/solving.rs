use pixelstep::level::Loader;
use pixelstep::trace::StopReason;
use summit::{Course, Game, Kind, Report, Solver};

use crate::{drawn, mountain};

/// The budget counts frames, so these tests pass or fail alike on every machine.
fn solver() -> Solver {
    Solver { budget: 3_000_000, patience: None, ..Solver::default() }
}

fn solved(mut game: Game, solver: &Solver) -> Game {
    let inputs = solver.solve(&game, |_| {}).unwrap_or_else(|failure| panic!("{failure}"));
    inputs.iter().for_each(|buttons| game.step(buttons));
    assert_eq!((game.finish(), game.deaths()), (Some(inputs.len()), 0));
    game
}

#[test]
fn the_search_solves_the_whole_mountain_with_every_berry() {
    let game = solved(mountain(None), &Solver { berries: true, ..solver() });
    assert_eq!(game.scene().game.kept(), game.course().count(Kind::Berry));
}

#[test]
fn every_room_can_be_beaten_from_its_respawn_without_exact_timing() {
    let whole = mountain(None);
    let rooms = whole.course().rooms();
    for (index, room) in rooms.iter().enumerate() {
        let mut game = mountain(Some(&room.name));
        let seen: Vec<_> = (0..rooms.len()).map(|other| other <= index).collect();
        let route = Solver { hold: 6, ..solver() }.leg(&game, &seen, |_| {});
        let route = route.unwrap_or_else(|failure| panic!("{}: {failure}", room.name));
        route.into_iter().for_each(|buttons| game.step(buttons));
        assert!(game.room_index() > index || game.finish().is_some(), "{}", room.name);
    }
}

#[test]
fn the_search_takes_a_route_that_first_leads_away() {
    let room = "
        ######################
        #....................#
        #...................G#
        #....#################
        #....................#
        #...................P#
        ######################";
    solved(drawn(room), &solver());
}

#[test]
fn a_walled_in_goal_gives_no_route() {
    let game = drawn("....###\n.P..#G#\n#######");
    let failure = Solver { budget: 20_000, ..solver() }.solve(&game, |_| {}).unwrap_err();
    assert_eq!(failure.cause.reason, StopReason::BudgetSpent);
}

#[test]
fn the_search_turns_back_from_a_room_with_no_way_out() {
    let map = |objects: &str| {
        let size = r#"width="200" height="20" tilewidth="8" tileheight="8""#;
        format!(r#"<map {size}><objectgroup name="Walls">{objects}</objectgroup></map>"#)
    };
    let floor = |x, width| format!(r#"<object x="{x}" y="152" width="{width}" height="8"/>"#);
    let mark = |name, x| format!(r#"<object name="{name}" x="{x}" y="144" width="8" height="8"/>"#);
    let world = r#"{"maps": [
        {"fileName": "hall.tmx", "x": 0, "y": 0},
        {"fileName": "pit.tmx", "x": 0, "y": 160},
        {"fileName": "porch.tmx", "x": 1600, "y": 0}
    ]}"#;
    let hall = map(&(floor(0, 16) + &floor(60, 1540) + &mark("Player", 8)));
    let (pit, porch) = (map(&floor(0, 1600)), map(&(floor(0, 160) + &mark("Goal", 80))));
    let level = Loader::in_memory()
        .file("house.world", world)
        .file("hall.tmx", hall)
        .file("pit.tmx", pit)
        .file("porch.tmx", porch)
        .load("house.world");
    let mut game = Game::new(Course::new(&level.unwrap(), None).unwrap());
    let mut dead_ends = Vec::new();
    let inputs = Solver { budget: 100_000, ..solver() }.solve(&game, |report| {
        if let Report::TurningBack(room) = report {
            dead_ends.push(room.to_owned());
        }
    });
    inputs.unwrap().iter().for_each(|buttons| game.step(buttons));
    assert_eq!((dead_ends, game.finish().is_some()), (vec!["pit".to_owned()], true));
}

#[test]
fn a_crowded_room_is_searched_within_the_memory() {
    let (sky, berries) = (".".repeat(120), "B".repeat(120));
    let room = format!(
        "#{berries}###\n#{}###\n{}#P{}#G#\n{}",
        "#".repeat(120),
        format!("#{sky}###\n").repeat(6),
        &sky[1..],
        "#".repeat(124)
    );
    let (game, memory) = (drawn(&room), 3_000_000);
    let solver = Solver { memory, budget: 4_000, ..solver() };
    let used = allocation_counter::measure(|| assert!(solver.solve(&game, |_| {}).is_err()));
    assert!((memory / 2..memory).contains(&used.bytes_max), "{}", used.bytes_max);
}

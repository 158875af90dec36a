use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

use actor_core::Point;
use movement_trace::{Buttons, Route, Search, StopReason};

use crate::platformer::Game;

const DETOUR: &str = "
    ########################################
    #......................................#
    #......................................#
    #......................................#
    #...####^^^^^^^####^^^^^^^^#########...#
    #...################################...#
    #...#..........................#.......#
    #...#..........................#.......#
    #...#..........................#.......#
    #...#..........................#...#####
    #..............................#.......#
    #............................P.#G......#
    #######^^^^^^^^###^^^^^^################";

const KEY_AND_DOOR: &str = "
    ##############################
    #k......................#....#
    #.......................#....#
    ###.....................#....#
    #.......................#....#
    #.......................D....#
    #.....................P.D..G.#
    #####^^^^^^^^#################";

const FERRY: &str = "
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    #..................................#
    #..................................#
    #..................................#
    #P................................G#
    ###....F.........................###
    ###^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^###";

const GATE: &str = "
    ####################
    #......!!!!!!......#
    #P.....!!!!!!.....G#
    ####################";

const SEALED: &str = "
    #########
    #...#...#
    #P..#..G#
    #########";

/// Searches, and checks the route by playing it.
fn solve(room: &str, mut search: Search<'_, Game, Buttons>) -> Route<Buttons> {
    let mut game = Game::new(room);
    let route = search.find(&game, Game::has_won).unwrap();
    for &buttons in &route.inputs {
        assert!(!game.has_won());
        game.step(buttons);
        assert!(!game.is_dead());
    }
    assert!(game.has_won());
    route
}

fn brief<'a>() -> Search<'a, Game, Buttons> {
    Game::search().budget(1_000_000)
}

#[test]
fn a_route_may_lead_away_from_the_goal_whatever_the_hint_says() {
    let hint = |game: &Game| game.feet().x.abs_diff(260) + game.feet().y.abs_diff(96);
    assert!(solve(DETOUR, brief().distance(hint)).inputs.len() > 200);
}

#[test]
fn a_new_situation_makes_old_places_worth_a_visit() {
    assert!(solve(KEY_AND_DOOR, brief()).inputs.len() > 100);
}

#[test]
fn it_rides_a_moving_platform() {
    assert!(solve(FERRY, brief()).inputs.len() > 100);
}

#[test]
fn it_waits_for_a_gate() {
    assert!(solve(GATE, brief()).inputs.len() > 300);
}

#[test]
fn a_small_archive_still_finds_the_way() {
    solve(DETOUR, brief().max_states(600));
}

#[test]
fn the_seed_alone_decides_the_route() {
    assert_eq!(solve(FERRY, brief()), solve(FERRY, brief()));
    assert_ne!(solve(FERRY, brief()), solve(FERRY, brief().seed(1)));
}

#[test]
fn inputs_change_no_faster_than_asked() {
    let route = solve(KEY_AND_DOOR, brief().min_hold(5));
    assert!(route.inputs.chunks(5).all(|hold| hold.iter().all(|&buttons| buttons == hold[0])));
}

#[test]
fn a_spent_budget_is_no_proof() {
    let mut reports = 0;
    let search = Game::search().budget(50_000).on_progress(|_| {
        reports += 1;
        ControlFlow::Continue(())
    });
    let failure = { search }.find(&Game::new(SEALED), Game::has_won).unwrap_err();
    assert_eq!((failure.reason, reports), (StopReason::BudgetSpent, 100));
    assert_eq!(
        failure.to_string(),
        "no route found within the budget (50000 of 50000 frames played, 6 cells reached); \
         one may still exist"
    );
}

#[test]
fn a_listener_can_cancel() {
    let mut search = brief().on_progress(|_| ControlFlow::Break(()));
    let failure = search.find(&Game::new(SEALED), Game::has_won).unwrap_err();
    assert_eq!(failure.reason, StopReason::Cancelled);
    assert!(failure.progress.played < 11_000);
}

fn walk<'a>(inputs: &[i32]) -> Search<'a, i32, i32> {
    let step = |x: &mut i32, step| *x = x.saturating_add(step);
    Search::new(inputs.to_vec(), step, |&x| Point::new(x, x)).budget(20_000)
}

#[test]
fn trivial_and_hopeless_starts_are_told_apart() {
    let reason = |mut search: Search<'_, _, _>| search.find(&0, |&x| x == 1).unwrap_err().reason;
    assert!(walk(&[]).find(&0, |&x| x == 0).unwrap().inputs.is_empty());
    assert_eq!(reason(walk(&[])), StopReason::NoInputs);
    assert_eq!(reason(walk(&[1]).lost_when(|&x| x == 0)), StopReason::LostAtStart);
    assert_eq!(reason(walk(&[1]).lost_when(|&x| x == 1)), StopReason::BudgetSpent);
    assert_eq!(reason(walk(&[1]).budget(0)), StopReason::BudgetSpent);
}

#[test]
fn extreme_settings_and_positions_are_safe() {
    let wild = || walk(&[0, i32::MIN, i32::MAX, 1]).cell_size(-4).max_states(0);
    assert!(wild().min_hold(0).find(&0, |_| false).is_err());
    assert!(wild().min_hold(u32::MAX).find(&0, |_| false).is_err());
    let mut patient = walk(&[1]).min_hold(u32::MAX).budget(u64::MAX);
    assert_eq!(patient.find(&0, |&x| x == 3).unwrap().inputs, [1, 1, 1]);
}

#[test]
fn clones_that_share_state_are_caught() {
    let step = |shared: &mut Rc<Cell<i32>>, ()| shared.set(shared.get() + 1);
    let mut search = Search::new([()], step, |shared| Point::new(shared.get(), 0));
    let failure = search.find(&Rc::default(), |shared| shared.get() == 500).unwrap_err();
    assert_eq!(failure.reason, StopReason::NotDeterministic);
}

/// A game that counts how many copies of it there are.
#[derive(Clone)]
struct Counted(Game, Rc<()>);

#[test]
fn a_memory_budget_bounds_the_clones_as_they_grow() {
    const MB: u64 = 1 << 20;
    let (start, most) = (Counted(Game::new(DETOUR), Rc::new(())), Cell::new(0));
    // The game is twice as large in the left half of the room, which it reaches later.
    let size = |game: &Counted| if game.0.feet().x < 100 { 2 * MB } else { MB };
    let step = |game: &mut Counted, buttons| {
        game.0.step(buttons);
        most.set(most.get().max(Rc::strong_count(&game.1)));
    };
    let inputs =
        [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT].map(|side| [side, side | Buttons::JUMP]);
    let mut search = Search::new(inputs.concat(), step, |game| game.0.feet())
        .memory(100 * MB, size)
        .budget(100_000);
    let clones = Cell::new(0);
    let failure = search.find(&start, |game| {
        clones.set(Rc::strong_count(&game.1));
        false
    });
    assert_eq!(failure.unwrap_err().reason, StopReason::BudgetSpent);
    assert!((51..=100).contains(&most.get()), "{}", most.get());
    assert!((44..=50).contains(&clones.get()), "{}", clones.get());
}

#[test]
fn a_small_memory_still_finds_the_way() {
    solve(
        DETOUR,
        brief().memory(80_000_000, |game| 50_000 + game.feet().x.abs_diff(230) as u64 * 200),
    );
    assert!(walk(&[0, 1]).memory(0, |_| u64::MAX).find(&0, |&x| x == 9).is_ok());
}

#[test]
fn a_cut_that_has_failed_is_not_played_again() {
    let steps = Cell::new(0);
    let step = |x: &mut i32, ()| {
        steps.set(steps.get() + 1);
        *x += 1;
    };
    let route = Search::new([()], step, |&x| Point::new(x, 0)).find(&0, |&x| x == 300).unwrap();
    // Every cut of one long hold is the start of the same route.
    assert_eq!(route.inputs.len(), 300);
    assert!(steps.get() - route.progress.played < 3000, "{}", steps.get());
}

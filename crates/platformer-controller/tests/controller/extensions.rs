//! States and rules that a game adds.

use actor_core::{Fx, Point, Rect, Solid, Tag, Trigger, Vec2, fx};
use collision_system::{Filter, Hit};
use platformer_controller::{Extension, Jump, PlayerCx, Response, State};

use crate::game::{FLOOR, Game, ledge, speed, wall};

const DREAM_BLOCK: Tag = Tag(7);
const DREAM: State = State::Ghost(0);
const SWIM: State = State::Custom(0);

#[derive(Default)]
struct DreamDash {
    frames: u32,
}

impl Extension for DreamDash {
    fn update(&mut self, player: &mut PlayerCx<'_>) {
        if player.state() != DREAM {
            return;
        }
        self.frames += 1;
        let step = player.speed() / 60;
        player.body().move_ignoring_collisions(step);
        if player.body_ref().collision_detect(Point::ZERO).is_none() {
            player.refill();
            player.start_coyote_time();
            player.enter(State::Normal);
        }
    }

    fn on_hit(&mut self, player: &mut PlayerCx<'_>, hit: Hit) -> Response {
        if hit.tag != DREAM_BLOCK || !player.is_dash_attacking() {
            return Response::Stop;
        }
        player.enter(DREAM);
        Response::Handled
    }

    fn may_slide(&self, player: &PlayerCx<'_>) -> bool {
        let floor = player.body_ref().collision_detect(Point::new(0, 1));
        floor.is_none_or(|floor| floor.tag != DREAM_BLOCK)
    }
}

#[test]
fn a_dream_dash_goes_through_its_block_and_can_jump_out() {
    let game = Game::new(&[]).with(Solid::new(wall(8)).with_tag(DREAM_BLOCK));
    let mut dream = DreamDash::default();
    let run = game.clone().play_with("17 RX, 1 RJ", &mut dream);
    assert_eq!((run.first(|frame| frame.state == DREAM), dream.frames), (7, 10));
    assert_eq!((run.at(17).state, run.at(17).dashes), (State::Normal, 1));
    assert_eq!((run.at(17).feet, run.jumps()), (Point::new(52, 0), vec![Jump::Ground]));
    assert_eq!(game.clone().play_with("30 R", &mut dream).last().feet.x, 8);
}

#[test]
fn a_dash_can_go_down_into_a_dream_floor() {
    let mut game = Game::new(&[]).with(Solid::new(FLOOR).with_tag(DREAM_BLOCK));
    let frame = game.play_with("14 RDX", &mut DreamDash::default()).last();
    assert!(frame.feet.y > 19 && frame.state == State::Normal, "{frame:?}");
}

fn touches_trigger(player: &PlayerCx<'_>, reach: i32) -> bool {
    let body = player.body_ref();
    body.world().overlaps_any(body.rect().inflated(reach), Filter::TRIGGERS)
}

fn with_trigger(mut game: Game, rect: Rect) -> Game {
    game.world.add_trigger(Trigger::new(rect)).unwrap();
    game
}

struct Swimming;

impl Extension for Swimming {
    fn update(&mut self, player: &mut PlayerCx<'_>) {
        match (player.state(), touches_trigger(player, 0)) {
            (State::Normal, true) => player.enter(SWIM),
            (SWIM, false) => player.enter(State::Normal),
            (SWIM, true) if !player.try_dash() => {
                let stick = Point::new(player.input().x(), player.input().y());
                player.set_speed(Vec2::from(stick) * 60);
            }
            _ => {}
        }
    }
}

#[test]
fn a_swimmer_is_moved_and_stopped_by_the_controller_and_can_dash_out() {
    let mut game = with_trigger(Game::new(&[wall(10)]), Rect::new(-20, -20, 40, 40));
    let run = game.play_with("20 R", &mut Swimming);
    assert_eq!((run.at(1).state, run.at(1).speed), (SWIM, Vec2::ZERO));
    assert_eq!((run.at(5).speed, run.last().feet), (speed(60, 0), Point::new(10, 0)));
    let run = game.play_with("16 LX", &mut Swimming);
    assert_eq!((run.at(5).speed, run.last().state), (speed(-240, 0), State::Normal));
}

struct Spikes;

impl Extension for Spikes {
    fn may_refill(&self, player: &PlayerCx<'_>) -> bool {
        !touches_trigger(player, 0)
    }

    fn may_hop(&self, player: &PlayerCx<'_>) -> bool {
        !touches_trigger(player, 4)
    }
}

#[test]
fn spikes_hold_back_the_refill_and_the_hop() {
    let run =
        with_trigger(Game::new(&[FLOOR]), Rect::new(0, -3, 30, 3)).play_with("20 X", &mut Spikes);
    assert_eq!(run.first(|frame| frame.report.refilled), 14);
    let mut game = with_trigger(Game::new(&[ledge(-20)]), Rect::new(4, -23, 8, 3));
    assert_eq!(game.play_with("70 GU", &mut Spikes).last().state, State::Climb);
}

#[test]
fn ice_takes_three_tenths_of_the_grip() {
    struct Ice;

    impl Extension for Ice {
        fn is_on_ice(&self, _: &PlayerCx<'_>) -> bool {
            true
        }
    }

    let run = Game::new(&[FLOOR]).play_with("18 R", &mut Ice);
    assert_eq!([1, 17, 18].map(|frame| run.at(frame).speed.x), [5, 85, 90].map(Fx::from));
}

#[test]
fn entering_the_dash_state_is_a_free_dash_that_first_runs_after_the_freeze() {
    struct Booster;

    impl Extension for Booster {
        fn update(&mut self, player: &mut PlayerCx<'_>) {
            if player.input().grab() {
                player.enter(State::Dash);
            }
        }
    }

    let run = Game::new(&[]).play_with("1 G, 6 -, 1 G, 4 U", &mut Booster);
    assert_eq!(run.frames_where(|frame| frame.report.dashed.is_some()), [5, 12]);
    assert_eq!((run.last().speed.y, run.last().dashes), (fx!(-240), 1));
}

/// Makes the body a small square, and then asks for a stance.
struct Shrink(fn(&mut PlayerCx<'_>) -> bool, Option<bool>);

impl Extension for Shrink {
    fn update(&mut self, player: &mut PlayerCx<'_>) {
        player.body().set_rect(Rect::new(-2, -4, 4, 4)).unwrap();
        player.body().set_hurtbox(None).unwrap();
        self.1 = Some(self.0(player));
        player.enter(SWIM);
    }
}

#[test]
fn standing_or_ducking_gives_a_resized_body_its_boxes_back_if_there_is_room() {
    let outcome = |mut game: Game, stance| {
        let mut shrink = Shrink(stance, None);
        game.play_with("1 -", &mut shrink);
        (shrink.1.unwrap(), game.rect(), game.body().hurtbox().h)
    };
    let (open, low) = (Game::new(&[FLOOR]), Game::new(&[FLOOR, Rect::new(-9, -20, 18, 15)]));
    let mut ducked = open.clone();
    ducked.play("2 D");
    assert_eq!(outcome(open, |player| player.try_stand()), (true, Rect::new(-4, -11, 8, 11), 9));
    assert_eq!(outcome(ducked, |player| player.try_duck()), (true, Rect::new(-4, -6, 8, 6), 4));
    assert_eq!(outcome(low, |player| player.try_stand()), (false, Rect::new(-2, -4, 4, 4), 4));
}

#[test]
fn a_body_of_the_games_own_size_keeps_it_until_it_ducks() {
    let mut game = Game::new(&[FLOOR]);
    game.body().set_rect(Rect::new(-3, -9, 6, 9)).unwrap();
    game.play("20 RJ, 30 R");
    assert_eq!(game.rect().h, 9);
}

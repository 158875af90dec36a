//! Who rides what, going by the game's state.

use actor_core::{Actor, Dir, Point, Rect, Solid, fx};
use actor_scene::{ActorBehavior, ActorCx, Scene, SolidBehavior, SolidCx};
use collision_system::{ActorId, ActorRef, BodyRef};

/// It borrows, so it is not `'static`.
struct Game<'a> {
    magnets_are_on: &'a bool,
}

/// Hangs from whatever is above it, while the magnets are on.
#[derive(Clone)]
struct Magnet;

impl ActorBehavior<Game<'_>> for Magnet {
    fn decide_riding(
        &self,
        game: &Game,
        actor: ActorRef<'_>,
        carrier: BodyRef<'_>,
    ) -> Option<bool> {
        game.magnets_are_on.then(|| actor.intersects(&carrier, Dir::Up.offset(1)))
    }
}

#[derive(Clone)]
struct Crane;

impl SolidBehavior<Game<'_>> for Crane {}

fn x(scene: &Scene<Game>, id: ActorId) -> i32 {
    scene.world().actor(id).unwrap().position().x
}

#[test]
fn every_way_to_move_a_solid_asks_with_the_games_state() {
    for (is_on, expected) in [(true, [0, 4]), (false, [4, 0])] {
        let mut scene = Scene::new(Game { magnets_are_on: &is_on });
        let crane = scene.spawn_solid(Solid::new(Rect::new(0, 8, 32, 8)), Crane).unwrap();
        let ids = [0, 16].map(|y| {
            let rect = Rect::new(0, 0, 8, 8).translated(Point::new(0, y));
            scene.spawn_actor(Actor::new(rect), Magnet).unwrap()
        });
        let moves = |_: &mut Crane, cx: &mut SolidCx<Game>| {
            cx.move_x(fx!(1));
            cx.stopping().move_x(fx!(1));
            cx.game_and_body().1.move_x(fx!(1));
            Vec::from_iter(cx.riders())
        };
        let riders = scene.edit(|cx| cx.with_solid(crane, moves)).unwrap();
        scene.edit(|cx| cx.solid_mut(crane).unwrap().move_x(fx!(1))).unwrap();
        assert_eq!(riders, Some(vec![ids[usize::from(is_on)]]));
        assert_eq!(ids.map(|id| x(&scene, id)), expected);
    }
}

#[test]
fn a_crate_asks_the_crates_that_touch_it() {
    for (is_on, expected) in [(true, [0, 3]), (false, [3, 0])] {
        let mut scene = Scene::new(Game { magnets_are_on: &is_on });
        let mut spawn = |y| scene.spawn_actor(Actor::new(Rect::new(0, y, 8, 8)).blocking(), Magnet);
        let [above, carrier, below] = [0, 8, 16].map(|y| spawn(y).unwrap());
        let moves = |_: &mut Magnet, cx: &mut ActorCx<Game>| {
            cx.move_x(fx!(1));
            cx.other_actor(carrier).unwrap().move_x(fx!(1));
        };
        scene.edit(|cx| cx.with_actor(carrier, moves)).unwrap();
        scene.edit(|cx| cx.actor_mut(carrier).unwrap().move_x(fx!(1))).unwrap();
        assert_eq!([above, below].map(|id| x(&scene, id)), expected);
    }
}

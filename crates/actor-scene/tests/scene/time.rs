//! Pauses, and frames for some layers alone.

use actor_core::{Actor, Layers, Rect, Solid, Trigger, fx};
use actor_scene::{ActorBehavior, ActorCx, Scene, TriggerBehavior, TriggerCx};
use collision_system::{ActorId, Contact, Error, Squish};

const MENU: Layers = Layers(2);

type Log = Vec<&'static str>;

#[derive(Clone)]
struct Runner;

impl ActorBehavior<Log> for Runner {
    fn update(&mut self, cx: &mut ActorCx<Log>) {
        cx.move_x(fx!(1));
    }

    fn on_squish(&mut self, cx: &mut ActorCx<Log>, _: Squish) {
        cx.game.push("squish");
    }
}

fn runner(scene: &mut Scene<Log>, layer: Layers) -> ActorId {
    scene.spawn_actor(Actor::new(Rect::new(0, 0, 8, 8)).with_layer(layer), Runner).unwrap()
}

fn x(scene: &Scene<Log>, id: ActorId) -> i32 {
    scene.world().actor(id).unwrap().rect().x
}

fn pause(scene: &mut Scene<Log>, id: ActorId, frames: u32) {
    scene.edit(|cx| cx.pause(id, frames)).unwrap().unwrap();
}

#[test]
fn a_pause_skips_that_many_updates_whether_the_body_has_had_its_turn_or_not() {
    #[derive(Clone)]
    struct Stopper(Vec<ActorId>);

    impl ActorBehavior<Log> for Stopper {
        fn update(&mut self, cx: &mut ActorCx<Log>) {
            self.0.drain(..).for_each(|id| cx.pause(id, 3).unwrap());
        }
    }

    let mut scene = Scene::default();
    let older = runner(&mut scene, MENU);
    let stopper = scene.spawn_actor(Actor::new(Rect::new(0, 0, 1, 1)), Stopper(vec![])).unwrap();
    let newer = runner(&mut scene, MENU);
    scene.behavior_mut::<Stopper>(stopper).unwrap().0 = vec![older, newer];
    let positions = [(); 5].map(|()| {
        scene.update().unwrap();
        (x(&scene, older), x(&scene, newer))
    });
    assert_eq!(positions, [(1, 0), (1, 0), (1, 0), (1, 1), (2, 2)]);
}

#[test]
fn a_paused_body_is_pushed_and_gets_its_other_hooks() {
    let mut scene = Scene::default();
    let id = runner(&mut scene, Layers::DEFAULT);
    scene.spawn_solid(Solid::new(Rect::new(10, 0, 8, 8)), ()).unwrap();
    let ram = scene.spawn_solid(Solid::new(Rect::new(-8, 0, 8, 8)), ()).unwrap();
    pause(&mut scene, id, 10);
    scene.edit(|cx| cx.solid_mut(ram).unwrap().move_x(fx!(4))).unwrap();
    assert_eq!((x(&scene, id), &scene.game[..]), (2, &["squish"][..]));
}

#[test]
fn a_pause_replaces_the_last_and_needs_a_live_body() {
    let mut scene = Scene::default();
    let id = runner(&mut scene, MENU);
    pause(&mut scene, id, 100);
    scene.update().unwrap();
    assert_eq!(scene.paused_frames(id), 99);
    pause(&mut scene, id, 0);
    scene.update().unwrap();
    assert_eq!(x(&scene, id), 1);
    scene.despawn(id).unwrap();
    assert_eq!(scene.edit(|cx| cx.pause(id, 1)), Ok(Err(Error::Stale(id.into()))));
}

#[test]
fn a_frame_for_some_layers_leaves_the_others_and_their_pauses_waiting() {
    let mut scene = Scene::default();
    let ids = [MENU, Layers::DEFAULT, Layers::NONE].map(|layer| runner(&mut scene, layer));
    pause(&mut scene, ids[1], 1);
    (0..5).for_each(|_| drop(scene.update_layers(MENU).unwrap()));
    (0..2).for_each(|_| drop(scene.update().unwrap()));
    assert_eq!(ids.map(|id| x(&scene, id)), [7, 1, 2]);
}

#[test]
fn a_waiting_trigger_hears_what_enters_and_exits_but_not_what_stays() {
    #[derive(Clone)]
    struct Zone;

    impl TriggerBehavior<Log> for Zone {
        fn on_enter(&mut self, cx: &mut TriggerCx<Log>, _: Contact) {
            cx.game.push("enter");
        }

        fn on_stay(&mut self, cx: &mut TriggerCx<Log>, _: Contact) {
            cx.game.push("stay");
        }

        fn on_exit(&mut self, cx: &mut TriggerCx<Log>, _: Contact) {
            cx.game.push("exit");
        }
    }

    let mut scene = Scene::default();
    runner(&mut scene, MENU);
    scene.spawn_trigger(Trigger::new(Rect::new(10, 0, 2, 2)), Zone).unwrap();
    (0..20).for_each(|_| drop(scene.update_layers(MENU).unwrap()));
    assert_eq!(scene.game, ["enter", "exit"]);
}

#[test]
fn a_behaviour_that_calls_the_default_update_of_another_goes_on_updating() {
    #[derive(Clone)]
    struct Still;

    impl ActorBehavior<Log> for Still {}

    #[derive(Clone)]
    struct Wrapper(Still);

    impl ActorBehavior<Log> for Wrapper {
        fn update(&mut self, cx: &mut ActorCx<Log>) {
            self.0.update(cx);
            cx.move_x(fx!(1));
        }
    }

    let mut scene = Scene::default();
    let id = scene.spawn_actor(Actor::new(Rect::new(0, 0, 8, 8)), Wrapper(Still)).unwrap();
    let still = scene.spawn_actor(Actor::new(Rect::new(0, 0, 8, 8)), Still).unwrap();
    scene.update().unwrap();
    pause(&mut scene, still, 5);
    (0..2).for_each(|_| drop(scene.update().unwrap()));
    assert_eq!((x(&scene, id), scene.paused_frames(still)), (3, 3));
}

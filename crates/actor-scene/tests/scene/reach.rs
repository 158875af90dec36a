//! What a hook can reach.

use actor_core::{Actor, Dir, Layers, Point, Rect, Solid, Trigger, fx};
use actor_scene::{ActorBehavior, Scene, SolidBehavior, SolidCx, TriggerBehavior, TriggerCx};

#[derive(Clone)]
struct Idle;

impl ActorBehavior for Idle {}
impl SolidBehavior for Idle {}
impl TriggerBehavior for Idle {}

#[test]
fn a_behaviour_is_lent_only_as_its_own_kind() {
    let mut scene = Scene::new(());
    let door = scene.spawn_solid(Solid::new(Rect::new(0, 8, 8, 8)), Idle).unwrap();
    let rider = scene.spawn_actor(Actor::new(Rect::new(0, 0, 8, 8)), Idle).unwrap();
    let open = |_: &mut Idle, cx: &mut SolidCx| cx.move_x(fx!(3)).hit;
    let outcomes = scene.edit(|cx| (cx.with_solid(rider, open), cx.with_solid(door, open)));
    assert_eq!(outcomes, Ok((None, Some(None))));
    assert_eq!(scene.world().actor(rider).unwrap().position(), Point::new(3, 0));
}

#[test]
fn a_detached_trigger_outlives_its_parent() {
    let mut scene = Scene::new(());
    let plank = scene.spawn_solid(Solid::new(Rect::new(0, 8, 8, 8)), ()).unwrap();
    let arrow = scene.spawn_trigger(Trigger::new(Rect::new(8, 8, 4, 1)), Idle).unwrap();
    scene.world_mut().attach(arrow, plank).unwrap();
    let come_loose = |_: &mut Idle, cx: &mut TriggerCx| cx.detach(cx.id());
    assert_eq!(scene.edit(|cx| cx.with_trigger(arrow, come_loose)), Ok(Some(Ok(()))));
    scene.despawn(plank).unwrap();
    assert!(scene.behavior::<Idle>(arrow).is_some());
}

#[test]
fn a_hook_probes_with_its_own_switches() {
    let mut scene = Scene::new(());
    scene.spawn_solid(Solid::new(Rect::new(0, 10, 8, 2)).one_way(Dir::Up), ()).unwrap();
    scene.spawn_solid(Solid::new(Rect::new(0, 20, 8, 2)), ()).unwrap();
    let id = scene.spawn_actor(Actor::new(Rect::new(0, 0, 8, 8)), Idle).unwrap();
    let gaps = scene.edit(|cx| {
        cx.with_actor(id, |_: &mut Idle, cx| {
            let standing = cx.probe(Dir::Down, 50);
            cx.set_dropping(true);
            let dropping = cx.probe(Dir::Down, 50);
            cx.set_mask(Layers::NONE);
            [standing, dropping, cx.probe(Dir::Down, 50)].map(|hit| hit.map(|hit| hit.moved))
        })
    });
    assert_eq!(gaps, Ok(Some([Some(2), Some(12), None])));
}

#[test]
fn a_hook_is_lent_any_behaviour_but_its_own() {
    let mut scene = Scene::new(());
    let [own, other] =
        [0, 20].map(|x| scene.spawn_trigger(Trigger::new(Rect::new(x, 0, 8, 8)), Idle).unwrap());
    let hook = |_: &mut Idle, cx: &mut TriggerCx| {
        [own, other].map(|id| cx.with_trigger(id, |_: &mut Idle, cx| cx.position().x))
    };
    assert_eq!(scene.edit(|cx| cx.with_trigger(own, hook)), Ok(Some([None, Some(20)])));
}

#[test]
fn the_game_and_the_body_are_lent_together() {
    #[derive(Clone)]
    struct Counter;

    impl ActorBehavior<Vec<i32>> for Counter {
        fn update(&mut self, cx: &mut actor_scene::ActorCx<Vec<i32>>) {
            let (steps, mut body) = cx.game_and_body();
            for step in steps {
                body.move_x((*step).into());
                *step = body.position().x;
            }
        }
    }

    let mut scene = Scene::new(vec![1, 2, 3]);
    scene.spawn_actor(Actor::new(Rect::new(0, 0, 8, 8)), Counter).unwrap();
    scene.update().unwrap();
    assert_eq!(scene.game, [1, 3, 6]);
}

#[test]
fn a_handle_comes_back_from_its_bits_as_its_own_kind() {
    use collision_system::{ActorId, BodyId, SolidId};

    let id = Scene::new(()).spawn_solid(Solid::new(Rect::new(0, 0, 8, 8)), ()).unwrap();
    assert_eq!(SolidId::from_bits(id.to_bits()), Some(id));
    assert_eq!(BodyId::from_bits(id.to_bits()), Some(id.into()));
    assert_eq!(ActorId::from_bits(id.to_bits()), None);
    assert_eq!([0, 5].map(BodyId::from_bits), [None; 2]);
}

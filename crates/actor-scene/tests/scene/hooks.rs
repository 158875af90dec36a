//! When hooks run.

use std::collections::BTreeSet;

use actor_core::{Actor, Point, Rect, Size, Solid, Trigger, fx};
use actor_scene::{
    ActorBehavior, ActorCx, Scene, SceneError, SolidBehavior, SolidCx, TriggerBehavior, TriggerCx,
};
use collision_system::{BodyId, Contact, Error, SolidId, TileGrid, TriggerId};
use fastrand::Rng;

type Log = Vec<String>;

const AREA: Rect = Rect::new(0, 0, 8, 8);

/// Writes down each of its hooks.
#[derive(Clone)]
struct Diarist(&'static str);

macro_rules! log_hooks {
    ($cx:ident: $($hook:ident($($contact:ty)?)),*) => {$(
        fn $hook(&mut self, cx: &mut $cx<Log> $(, _: $contact)?) {
            cx.game.push(format!("{} {}", self.0, stringify!($hook)));
        }
    )*};
}

impl ActorBehavior<Log> for Diarist {
    log_hooks!(ActorCx: on_spawn(), update(), on_despawn());
}

impl SolidBehavior<Log> for Diarist {
    log_hooks!(SolidCx: update(), on_hit(actor_scene::Impact), on_despawn());
}

impl TriggerBehavior<Log> for Diarist {
    log_hooks!(TriggerCx: update(), on_enter(Contact), on_stay(Contact), on_exit(Contact), on_despawn());
}

/// What is logged from now to the end of the next frame.
fn next_frame(scene: &mut Scene<Log>) -> Log {
    scene.game.clear();
    scene.update().unwrap();
    std::mem::take(&mut scene.game)
}

#[test]
fn a_frame_is_actors_then_solids_then_triggers_then_contacts() {
    let mut scene = Scene::default();
    scene.spawn_trigger(Trigger::new(AREA), Diarist("zone")).unwrap();
    scene.spawn_solid(Solid::new(Rect::new(50, 0, 8, 8)), Diarist("wall")).unwrap();
    let gone = scene.spawn_actor(Actor::new(AREA), Diarist("gone")).unwrap();
    scene.spawn_actor(Actor::new(Rect::new(20, 0, 8, 8)), Diarist("old")).unwrap();
    scene.despawn(gone).unwrap();
    scene.spawn_actor(Actor::new(AREA), Diarist("new")).unwrap();
    assert_eq!(
        next_frame(&mut scene),
        ["old update", "new update", "wall update", "zone update", "zone on_enter"]
    );
    assert_eq!(scene.despawn(gone), Err(SceneError::World(Error::Stale(gone.into()))));
}

#[test]
fn hooks_wait_for_the_running_one_and_a_new_body_for_the_next_frame() {
    #[derive(Clone)]
    struct Parent;

    impl ActorBehavior<Log> for Parent {
        fn update(&mut self, cx: &mut ActorCx<Log>) {
            cx.spawn_actor(Actor::new(AREA), Diarist("child")).unwrap();
            cx.spawn_solid(Solid::new(AREA), Diarist("wall")).unwrap();
            cx.defer(|cx| cx.game.push("deferred".into()));
            cx.despawn();
            assert!(!cx.is_enabled());
            cx.game.push("parent returns".into());
        }
    }

    let mut scene = Scene::default();
    scene.spawn_actor(Actor::new(AREA), Parent).unwrap();
    assert_eq!(next_frame(&mut scene), ["parent returns", "child on_spawn", "deferred"]);
    assert_eq!(next_frame(&mut scene), ["child update", "wall update"]);
}

#[test]
fn exits_come_before_despawns_and_attachments_go_too() {
    let mut scene = Scene::default();
    let block = scene.spawn_solid(Solid::new(Rect::new(0, 8, 8, 8)), Diarist("block")).unwrap();
    let spikes = scene.spawn_trigger(Trigger::new(AREA), Diarist("spikes")).unwrap();
    scene.world_mut().attach(spikes, block).unwrap();
    scene.spawn_actor(Actor::new(AREA), ()).unwrap();
    next_frame(&mut scene);
    scene.despawn(block).unwrap();
    assert_eq!(scene.game, ["spikes on_exit", "block on_despawn", "spikes on_despawn"]);
    assert_eq!((next_frame(&mut scene), scene.world().len()), (vec![], 1));
}

#[test]
fn a_body_removed_through_the_world_still_gives_its_exit() {
    let mut scene = Scene::default();
    scene.spawn_trigger(Trigger::new(AREA), Diarist("zone")).unwrap();
    let actor = scene.spawn_actor(Actor::new(AREA), Diarist("actor")).unwrap();
    next_frame(&mut scene);
    scene.world_mut().remove(actor).unwrap();
    assert!(scene.behavior::<Diarist>(actor).is_none());
    assert_eq!(next_frame(&mut scene), ["zone update", "zone on_exit"]);
}

#[test]
fn a_deferred_solid_move_squishes_and_the_default_is_to_despawn() {
    #[derive(Clone)]
    struct Switch(SolidId);

    impl TriggerBehavior<Log> for Switch {
        fn update(&mut self, cx: &mut TriggerCx<Log>) {
            let door = self.0;
            cx.defer(move |cx| drop(cx.solid_mut(door).unwrap().move_y(fx!(4))));
        }
    }

    let mut scene = Scene::default();
    scene.spawn_solid(Solid::new(Rect::new(0, 8, 8, 8)), ()).unwrap();
    let door = scene.spawn_solid(Solid::new(Rect::new(0, -8, 8, 8)), ()).unwrap();
    scene.spawn_actor(Actor::new(AREA), Diarist("actor")).unwrap();
    scene.spawn_trigger(Trigger::new(Rect::new(50, 0, 8, 8)), Switch(door)).unwrap();
    assert_eq!(next_frame(&mut scene), ["actor update", "actor on_despawn"]);
}

#[test]
fn a_runaway_queue_is_an_error_and_the_scene_goes_on() {
    #[derive(Clone)]
    struct Phoenix;

    impl ActorBehavior for Phoenix {
        fn on_spawn(&mut self, cx: &mut ActorCx) {
            cx.despawn();
            cx.spawn_actor(Actor::new(AREA), Phoenix).unwrap();
        }
    }

    let mut scene = Scene::new(());
    assert_eq!(scene.spawn_actor(Actor::new(AREA), Phoenix), Err(SceneError::RunawayQueue));
    assert!(scene.update().is_ok() && scene.world().len() <= 1);
}

#[test]
fn every_enter_gets_one_exit_whoever_despawns_whom() {
    struct Ledger {
        rng: Rng,
        open: BTreeSet<(TriggerId, BodyId)>,
        exits: u32,
    }

    #[derive(Clone)]
    struct Fickle;

    fn meddle(cx: &mut TriggerCx<Ledger>, contact: Contact) {
        match cx.game.rng.u8(..30) {
            0 => cx.despawn(),
            1 => _ = cx.despawn_body(contact.other),
            2 => cx.place(Point::new(40, 0)).unwrap(),
            3 => cx.place(Point::ZERO).unwrap(),
            _ => {}
        }
    }

    impl TriggerBehavior<Ledger> for Fickle {
        fn on_enter(&mut self, cx: &mut TriggerCx<Ledger>, contact: Contact) {
            assert!(cx.game.open.insert((contact.trigger, contact.other)));
            meddle(cx, contact);
        }

        fn on_stay(&mut self, cx: &mut TriggerCx<Ledger>, contact: Contact) {
            assert!(cx.game.open.contains(&(contact.trigger, contact.other)));
            meddle(cx, contact);
        }

        fn on_exit(&mut self, cx: &mut TriggerCx<Ledger>, contact: Contact) {
            assert!(cx.game.open.remove(&(contact.trigger, contact.other)));
            cx.game.exits += 1;
            meddle(cx, contact);
        }

        fn on_despawn(&mut self, cx: &mut TriggerCx<Ledger>) {
            let id = cx.id();
            assert!(cx.game.open.iter().all(|&(trigger, other)| trigger != id && other != id));
        }
    }

    let mut scene = Scene::new(Ledger { rng: Rng::with_seed(7), open: BTreeSet::new(), exits: 0 });
    for _ in 0..2000 {
        scene.spawn_trigger(Trigger::new(AREA), Fickle).unwrap();
        scene.update().unwrap();
    }
    for id in Vec::from_iter(scene.world().bodies().map(|body| body.id())) {
        _ = scene.despawn(id);
    }
    assert!(scene.game.open.is_empty() && scene.game.exits > 2000);
}

#[test]
fn a_hit_on_a_piece_reaches_its_owner_before_the_hitter_is_gone() {
    #[derive(Clone)]
    struct Arrow;

    impl ActorBehavior<Log> for Arrow {
        fn update(&mut self, cx: &mut ActorCx<Log>) {
            cx.move_x(fx!(9));
            cx.despawn();
        }

        fn on_despawn(&mut self, cx: &mut ActorCx<Log>) {
            cx.game.push("arrow gone".into());
        }
    }

    let mut scene = Scene::default();
    let block = scene.spawn_solid(Solid::new(Rect::new(16, 0, 8, 8)), Diarist("block")).unwrap();
    let piece = scene.spawn_solid(Solid::new(Rect::new(8, 0, 8, 8)), ()).unwrap();
    scene.world_mut().attach(piece, block).unwrap();
    scene.spawn_actor(Actor::new(AREA), Arrow).unwrap();
    assert_eq!(next_frame(&mut scene), ["block on_hit", "arrow gone", "block update"]);
}

#[test]
fn a_despawned_tree_takes_and_gives_no_attachment() {
    let mut scene = Scene::<Log>::default();
    let [parent, child, other] = [(); 3].map(|()| scene.spawn_solid(Solid::new(AREA), ()).unwrap());
    scene.world_mut().attach(child, parent).unwrap();
    let refusals = scene.edit(|cx| {
        cx.despawn_body(parent).unwrap();
        [cx.attach(child, other), cx.attach(other, child), cx.detach(child)]
    });
    assert_eq!(refusals, Ok([Err(Error::Stale(child.into())); 3]));
    assert_eq!(scene.world().len(), 1);
}

#[test]
fn a_swapped_world_updates_its_bodies_once() {
    let mut scene = Scene::default();
    scene.spawn_actor(Actor::new(AREA), Diarist("old")).unwrap();
    *scene.world_mut() = Default::default();
    scene.spawn_actor(Actor::new(AREA), Diarist("new")).unwrap();
    assert_eq!(next_frame(&mut scene), ["new update"]);
}

#[test]
fn a_hook_moves_another_body_at_once_and_the_hooks_of_that_wait() {
    #[derive(Clone)]
    struct Mover(BodyId, SolidId);

    impl TriggerBehavior<Log> for Mover {
        fn update(&mut self, cx: &mut TriggerCx<Log>) {
            let hit = cx.other_actor(self.0).unwrap().move_x(fx!(20)).unwrap();
            cx.game.push(format!("hit after {}", hit.moved));
            let squishes = cx.other_solid(self.1).unwrap().move_x(fx!(-30)).squishes;
            cx.game.push(format!("{} squished", squishes.len()));
            let refusal = cx.other_trigger(self.0).unwrap_err();
            cx.game.push(refusal.to_string());
        }
    }

    let mut scene = Scene::default();
    let actor = scene.spawn_actor(Actor::new(AREA), Diarist("actor")).unwrap();
    scene.spawn_solid(Solid::new(Rect::new(-8, 0, 8, 8)), ()).unwrap();
    let wall = scene.spawn_solid(Solid::new(Rect::new(12, 0, 8, 8)), Diarist("wall")).unwrap();
    scene.spawn_trigger(Trigger::new(AREA), Mover(actor.into(), wall)).unwrap();
    assert_eq!(
        next_frame(&mut scene)[2..],
        ["hit after 4", "1 squished", "actor#1 is no trigger", "wall on_hit", "actor on_despawn"]
    );
}

#[test]
fn a_room_is_cleared_with_all_its_hooks_and_the_kept_bodies_stay_whole() {
    let mut scene = Scene::default();
    let far = |x| Solid::new(Rect::new(x, 50, 8, 8));
    let hero = scene.spawn_actor(Actor::new(AREA), Diarist("hero")).unwrap();
    scene.spawn_trigger(Trigger::new(AREA), Diarist("zone")).unwrap();
    let dock = scene.spawn_solid(far(0), Diarist("dock")).unwrap();
    let boat = scene.spawn_solid(far(10), Diarist("boat")).unwrap();
    let mast = scene.spawn_solid(far(20), ()).unwrap();
    let world = scene.world_mut();
    let grid = TileGrid::from_rows(Point::new(0, 99), Size::new(8, 8), ["#"]).unwrap();
    world.add_grid(grid).unwrap();
    world.attach(boat, dock).and_then(|()| world.attach(mast, boat)).unwrap();
    next_frame(&mut scene);

    scene.despawn_all_except(|body| body.id() == hero || body.id() == boat).unwrap();
    assert_eq!(scene.game, ["zone on_exit", "zone on_despawn", "dock on_despawn"]);
    let left = scene.world().bodies().map(|body| (body.id(), body.parent(), body.is_enabled()));
    assert_eq!(
        Vec::from_iter(left),
        [(hero.into(), None, true), (boat.into(), None, true), (mast.into(), Some(boat), true)]
    );
    assert_eq!(next_frame(&mut scene), ["hero update", "boat update"]);
}

#[test]
fn a_hook_clears_its_own_room_and_spawns_the_next() {
    #[derive(Clone)]
    struct Door;

    impl TriggerBehavior<Log> for Door {
        fn on_enter(&mut self, cx: &mut TriggerCx<Log>, contact: Contact) {
            cx.despawn_all_except(|body| body.id() == contact.other);
            cx.spawn_trigger(Trigger::new(AREA), Diarist("new")).unwrap();
        }
    }

    let mut scene = Scene::default();
    scene.spawn_actor(Actor::new(AREA), ()).unwrap();
    scene.spawn_trigger(Trigger::new(AREA), Door).unwrap();
    scene.spawn_trigger(Trigger::new(AREA), Diarist("old")).unwrap();
    assert_eq!(next_frame(&mut scene), ["old update", "old on_despawn"]);
    assert_eq!(next_frame(&mut scene), ["new update", "new on_enter"]);
}

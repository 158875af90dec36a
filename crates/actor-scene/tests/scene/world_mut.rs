//! What is done to the world behind the scene's back.

use actor_core::{Actor, Rect, Solid, Trigger, fx};
use actor_scene::{Impact, Scene, SolidBehavior, SolidCx, TriggerBehavior, TriggerCx};
use collision_system::{ActorId, BodyId, CollisionSystem, Contact, SolidId};

type Log = Vec<String>;

const AREA: Rect = Rect::new(0, 0, 8, 8);
const WALL: Rect = Rect::new(100, 0, 8, 64);

#[derive(Clone)]
struct Ferry;

impl SolidBehavior<Log> for Ferry {
    fn update(&mut self, cx: &mut SolidCx<Log>) {
        cx.move_x(fx!(1));
    }

    fn on_hit(&mut self, cx: &mut SolidCx<Log>, impact: Impact) {
        cx.game.push(format!("{} hits {}", impact.actor, cx.id()));
    }
}

fn with_ferry() -> (Scene<Log>, SolidId) {
    let mut scene = Scene::default();
    let ferry = scene.spawn_solid(Solid::new(Rect::new(16, 8, 8, 8)), Ferry).unwrap();
    (scene, ferry)
}

fn x_after_ten_frames(scene: &mut Scene<Log>, id: SolidId) -> i32 {
    (0..10).for_each(|_| drop(scene.update().unwrap()));
    scene.world().solid(id).unwrap().rect().x
}

#[test]
fn the_next_rooms_wall_is_not_driven_by_the_last_rooms_ferry() {
    let (mut scene, ferry) = with_ferry();
    scene.update().unwrap();
    *scene.world_mut() = CollisionSystem::new();
    let wall = scene.spawn_solid(Solid::new(WALL), ()).unwrap();
    assert_eq!(wall, ferry, "the new world gives the same handle");
    assert_eq!(x_after_ten_frames(&mut scene, wall), 100);
}

#[test]
fn a_world_that_comes_with_bodies_gets_none_of_the_behaviours() {
    let mut plain = CollisionSystem::new();
    let wall = plain.add_solid(Solid::new(WALL)).unwrap();
    let mut other_scene = Scene::<Log>::default();
    other_scene.spawn_solid(Solid::new(WALL), Ferry).unwrap();
    for world in [plain, other_scene.world().clone()] {
        let (mut scene, _) = with_ferry();
        *scene.world_mut() = world;
        assert!(scene.behavior::<Ferry>(wall).is_none() && scene.behaviors::<Ferry>().count() == 0);
        assert_eq!(x_after_ten_frames(&mut scene, wall), 100);
    }
}

#[test]
fn an_earlier_copy_keeps_the_behaviours_of_its_own_bodies_alone() {
    let (mut scene, ferry) = with_ferry();
    let checkpoint = scene.world().clone();
    let later = scene.spawn_solid(Solid::new(AREA), Ferry).unwrap();
    scene.update().unwrap();
    scene.world_mut().clone_from(&checkpoint);
    assert_eq!(scene.world_mut().add_solid(Solid::new(WALL)), Ok(later));
    assert_eq!(x_after_ten_frames(&mut scene, later), 100);
    assert_eq!(scene.world().solid(ferry).unwrap().rect().x, 26);
}

/// Writes down its contacts. At the first, it does `action` to the scene.
#[derive(Clone)]
struct Zone(Option<fn(&mut actor_scene::SceneCx<Log>)>);

impl TriggerBehavior<Log> for Zone {
    fn on_enter(&mut self, cx: &mut TriggerCx<Log>, contact: Contact) {
        cx.game.push(format!("{} enters", contact.other));
        if let Some(action) = self.0.take() {
            cx.defer(action);
        }
    }

    fn on_exit(&mut self, cx: &mut TriggerCx<Log>, contact: Contact) {
        cx.game.push(format!("{} exits", contact.other));
    }
}

fn two_in_a_zone(zone: Zone) -> Log {
    let mut scene = Scene::default();
    scene.spawn_trigger(Trigger::new(AREA), zone).unwrap();
    (0..2).for_each(|_| _ = scene.spawn_actor(Actor::new(AREA), ()).unwrap());
    (0..3).for_each(|_| drop(scene.update().unwrap()));
    scene.game
}

#[test]
fn a_body_that_an_earlier_hook_removed_neither_enters_nor_exits() {
    let log = two_in_a_zone(Zone(Some(|cx| {
        let ids = Vec::from_iter(cx.world().actors().map(|actor| BodyId::from(actor.id())));
        ids.into_iter().for_each(|id| cx.world_mut().remove(id).unwrap());
    })));
    assert_eq!(log, ["actor#2 enters", "actor#2 exits"]);
}

#[test]
fn a_world_that_is_replaced_in_mid_frame_takes_its_contacts_and_queued_hooks_along() {
    let log = two_in_a_zone(Zone(Some(|cx| {
        let old = cx.world().triggers().next().unwrap().id();
        cx.despawn_body(old).unwrap();
        *cx.world_mut() = CollisionSystem::new();
        assert_eq!(cx.spawn_trigger(Trigger::new(AREA), Zone(None)), Ok(old));
        for x in [50, 60, 0] {
            cx.spawn_actor(Actor::new(Rect { x, ..AREA }), ()).unwrap();
        }
    })));
    assert_eq!(log, ["actor#2 enters", "actor#4 enters"]);
}

/// A piece beside a ferry, and an actor that can run into the piece.
fn with_piece() -> (Scene<Log>, [SolidId; 2], ActorId) {
    let (mut scene, ferry) = with_ferry();
    let piece = scene.spawn_solid(Solid::new(Rect::new(16, 0, 8, 8)), ()).unwrap();
    let hero = scene.spawn_actor(Actor::new(AREA), ()).unwrap();
    (scene, [ferry, piece], hero)
}

#[test]
fn a_hit_on_a_piece_reaches_the_parent_that_it_had_at_that_moment() {
    let (mut scene, [ferry, piece], hero) = with_piece();
    let world = scene.world_mut();
    world.attach(piece, ferry).unwrap();
    assert!(world.actor_mut(hero).unwrap().move_x(fx!(20)).is_some());
    world.remove(piece).unwrap();
    scene.update().unwrap();
    assert_eq!(scene.game, ["actor#3 hits solid#1"]);
}

#[test]
fn a_hit_on_a_piece_does_not_reach_a_later_parent() {
    let (mut scene, [ferry, piece], hero) = with_piece();
    let world = scene.world_mut();
    world.watch(hero).unwrap();
    assert!(world.actor_mut(hero).unwrap().move_x(fx!(20)).is_some());
    world.attach(piece, ferry).unwrap();
    scene.update().unwrap();
    assert_eq!(scene.game, Log::new());
}

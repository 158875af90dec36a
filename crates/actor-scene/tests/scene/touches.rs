//! Actors that sense each other, and triggers that hang from actors.

use std::collections::BTreeSet;

use actor_core::{Actor, Fx, Layers, Point, Rect, Solid, Tag, Trigger, fx};
use actor_scene::{ActorBehavior, ActorCx, Scene, TriggerBehavior, TriggerCx};
use collision_system::{ActorId, Contact, Error, Touch};
use fastrand::Rng;

type Log = Vec<String>;

const AREA: Rect = Rect::new(0, 0, 8, 8);
const PREY: Layers = Layers(2);

/// Goes at its speed, despawns at a wall, and writes down what it senses.
#[derive(Clone)]
struct Walker(Fx);

impl ActorBehavior<Log> for Walker {
    fn update(&mut self, cx: &mut ActorCx<Log>) {
        if cx.move_x(self.0).is_some() {
            cx.despawn();
        }
    }

    fn on_touch(&mut self, cx: &mut ActorCx<Log>, touch: Touch) {
        let Touch { actor, other, other_tag, side, .. } = touch;
        cx.game.push(format!("{actor} touches {other} tagged {other_tag} at {side:?}"));
    }

    fn on_touch_stay(&mut self, cx: &mut ActorCx<Log>, _: Touch) {
        cx.game.push(format!("{} stays", cx.id()));
    }

    fn on_touch_end(&mut self, cx: &mut ActorCx<Log>, _: Touch) {
        cx.game.push(format!("{} ends", cx.id()));
    }

    fn on_despawn(&mut self, cx: &mut ActorCx<Log>) {
        cx.game.push(format!("{} goes", cx.id()));
    }
}

fn prey(x: i32) -> Actor {
    Actor::new(Rect { x, ..AREA }).with_layer(PREY).with_tag(Tag(7))
}

fn play(scene: &mut Scene<Log>, frames: u32) -> Log {
    (0..frames).for_each(|_| drop(scene.update().unwrap()));
    std::mem::take(&mut scene.game)
}

#[test]
fn only_the_sensing_actor_hears_of_a_touch_from_beginning_to_end() {
    let mut scene = Scene::default();
    scene.spawn_actor(Actor::new(AREA).sensing(PREY), Walker(fx!(0))).unwrap();
    scene.spawn_actor(prey(10), Walker(fx!(-6))).unwrap();
    scene.spawn_actor(Actor::new(AREA), Walker(fx!(0))).unwrap();
    assert_eq!(
        play(&mut scene, 5),
        ["actor#1 touches actor#2 tagged 7 at Some(Right)", "actor#1 stays", "actor#1 ends"]
    );
}

#[test]
fn a_despawned_bullet_touches_and_is_touched_on_its_last_flight() {
    let mut scene = Scene::default();
    scene.spawn_actor(prey(50).sensing(Layers::DEFAULT), Walker(fx!(0))).unwrap();
    scene.spawn_actor(Actor::new(AREA).bullet().sensing(PREY), Walker(fx!(200))).unwrap();
    scene.spawn_solid(Solid::new(Rect { x: 100, ..AREA }), ()).unwrap();
    assert_eq!(
        play(&mut scene, 3),
        [
            "actor#1 touches actor#2 tagged 0 at Some(Left)",
            "actor#1 ends",
            "actor#2 touches actor#1 tagged 7 at Some(Right)",
            "actor#2 ends",
            "actor#2 goes"
        ]
    );
}

#[test]
fn every_touch_gets_one_end_whoever_despawns_whom() {
    struct Ledger {
        rng: Rng,
        open: BTreeSet<(ActorId, ActorId)>,
        ends: u32,
    }

    #[derive(Clone)]
    struct Fickle;

    fn meddle(cx: &mut ActorCx<Ledger>, other: ActorId) {
        let step = Fx::from(cx.game.rng.i32(-20..=20));
        match cx.game.rng.u8(..30) {
            0 => cx.despawn(),
            1 => _ = cx.despawn_body(other),
            2 => _ = cx.other_actor(other).map(|mut other| other.move_x(step)),
            3 => cx.place(Point::ZERO).unwrap(),
            4..10 => _ = cx.move_x(step),
            _ => {}
        }
    }

    impl ActorBehavior<Ledger> for Fickle {
        fn update(&mut self, cx: &mut ActorCx<Ledger>) {
            (0..3).for_each(|_| meddle(cx, cx.id()));
        }

        fn on_touch(&mut self, cx: &mut ActorCx<Ledger>, touch: Touch) {
            assert!(cx.world().contains(touch.other));
            assert!(cx.game.open.insert((touch.actor, touch.other)));
            meddle(cx, touch.other);
        }

        fn on_touch_stay(&mut self, cx: &mut ActorCx<Ledger>, touch: Touch) {
            assert!(cx.game.open.contains(&(touch.actor, touch.other)));
            meddle(cx, touch.other);
        }

        fn on_touch_end(&mut self, cx: &mut ActorCx<Ledger>, touch: Touch) {
            assert!(cx.game.open.remove(&(touch.actor, touch.other)));
            cx.game.ends += 1;
            meddle(cx, touch.other);
        }

        fn on_despawn(&mut self, cx: &mut ActorCx<Ledger>) {
            let id = cx.id();
            assert!(cx.game.open.iter().all(|&(actor, other)| actor != id && other != id));
        }
    }

    let mut scene = Scene::new(Ledger { rng: Rng::with_seed(8), open: BTreeSet::new(), ends: 0 });
    // Its contacts come before the touches among a frame's reports.
    scene.spawn_trigger(Trigger::new(AREA), ()).unwrap();
    for _ in 0..2000 {
        scene.spawn_actor(Actor::new(AREA).bullet().sensing(Layers::ALL), Fickle).unwrap();
        scene.update().unwrap();
    }
    scene.despawn_all_except(|_| false).unwrap();
    assert!(scene.game.open.is_empty() && scene.game.ends > 2000, "{}", scene.game.ends);
}

#[test]
fn a_trigger_that_hangs_from_an_actor_moves_stays_and_goes_with_it() {
    #[derive(Clone)]
    struct Sight;

    impl TriggerBehavior<Log> for Sight {
        fn on_enter(&mut self, cx: &mut TriggerCx<Log>, contact: Contact) {
            cx.game.push(format!("{} sees {}", cx.holder().unwrap(), contact.other));
        }

        fn on_despawn(&mut self, cx: &mut TriggerCx<Log>) {
            cx.game.push("sight goes".into());
        }
    }

    let mut scene = Scene::default();
    let guard = scene.spawn_actor(Actor::new(AREA), Walker(fx!(4))).unwrap();
    let view = Trigger::new(Rect::new(8, 0, 20, 8)).with_mask(PREY);
    let sight = scene.spawn_trigger(view, Sight).unwrap();
    scene.edit(|cx| cx.attach_to_actor(sight, guard)).unwrap().unwrap();
    scene.spawn_actor(prey(34), ()).unwrap();
    assert_eq!(play(&mut scene, 2), ["actor#1 sees actor#3"]);

    scene.despawn_all_except(|body| body.id() == guard).unwrap();
    assert_eq!(scene.world().len(), 2);
    let refusal = scene.edit(|cx| cx.despawn_body(guard).and_then(|()| cx.detach(sight)));
    assert_eq!(refusal, Ok(Err(Error::Stale(sight.into()))));
    assert_eq!(scene.game, ["actor#1 goes", "sight goes"]);
}

//! A bullet that is despawned first gets the contacts of the path that it flew in that frame.

use actor_core::{Actor, Fx, Rect, Solid, Trigger, fx};
use actor_scene::{
    ActorBehavior, ActorCx, Scene, SolidBehavior, SolidCx, TriggerBehavior, TriggerCx,
};
use collision_system::{Contact, Phase};

type Log = Vec<String>;

/// Flies, and despawns at a wall.
#[derive(Clone)]
struct Shot(Fx);

impl ActorBehavior<Log> for Shot {
    fn update(&mut self, cx: &mut ActorCx<Log>) {
        if cx.move_x(self.0).is_some() {
            cx.despawn();
        }
    }

    fn on_despawn(&mut self, cx: &mut ActorCx<Log>) {
        cx.game.push("shot gone".into());
    }
}

#[derive(Clone, Default)]
struct Target {
    stops_shots: bool,
}

impl TriggerBehavior<Log> for Target {
    fn on_enter(&mut self, cx: &mut TriggerCx<Log>, contact: Contact) {
        assert!(cx.behavior::<Shot>(contact.other).is_some());
        cx.game.push(format!("enter {} after {:?}", cx.id(), contact.distance));
        if self.stops_shots {
            cx.despawn_body(contact.other).unwrap();
        }
    }

    fn on_stay(&mut self, cx: &mut TriggerCx<Log>, _: Contact) {
        cx.game.push(format!("stay {}", cx.id()));
    }

    fn on_exit(&mut self, cx: &mut TriggerCx<Log>, _: Contact) {
        cx.game.push(format!("exit {}", cx.id()));
    }
}

/// A wall at x = 400, with 8 px targets before it, and a shot.
fn range(targets: &[i32], target: &Target, start: i32, speed: i32) -> Scene<Log> {
    let mut scene = Scene::default();
    scene.spawn_solid(Solid::new(Rect::new(400, 0, 8, 8)), ()).unwrap();
    for &x in targets {
        scene.spawn_trigger(Trigger::new(Rect::new(x, 0, 8, 8)), target.clone()).unwrap();
    }
    scene.spawn_actor(Actor::new(Rect::new(start, 2, 2, 2)).bullet(), Shot(speed.into())).unwrap();
    scene
}

fn play(mut scene: Scene<Log>, frames: u32) -> Log {
    (0..frames).for_each(|_| drop(scene.update().unwrap()));
    scene.game
}

#[test]
fn every_shot_through_a_target_against_a_wall_hits_it_once() {
    for speed in [4, 8, 12, 16, 24, 40] {
        for start in 0..240 {
            let log = play(range(&[392], &Target::default(), start, speed), 120);
            let count = |hook| log.iter().filter(|line| line.starts_with(hook)).count();
            assert_eq!((count("enter"), count("exit")), (1, 1), "{speed} from {start}");
        }
    }
}

#[test]
fn the_last_contacts_begin_and_end_before_the_bullet_goes() {
    let mut scene = range(&[340, 392], &Target::default(), 300, 200);
    let reported = Vec::from_iter(scene.update().unwrap().iter().map(|contact| contact.phase));
    assert_eq!(reported, [Phase::Begin, Phase::End, Phase::Begin, Phase::End]);
    assert!(scene.update().unwrap().is_empty());
    assert_eq!(
        scene.game,
        [
            "enter trigger#2 after Some(39)",
            "exit trigger#2",
            "enter trigger#3 after Some(91)",
            "exit trigger#3",
            "shot gone"
        ]
    );
}

#[test]
fn a_contact_that_had_begun_stays_and_ends_once() {
    assert_eq!(
        play(range(&[392], &Target::default(), 388, 6), 4),
        ["enter trigger#2 after Some(3)", "stay trigger#2", "exit trigger#2", "shot gone"]
    );
}

#[test]
fn a_target_that_stops_shots_saves_the_next_one_in_the_last_flight_too() {
    let armour = Target { stops_shots: true };
    let expected = ["enter trigger#2 after Some(39)", "exit trigger#2", "shot gone"];
    assert_eq!(play(range(&[340, 360], &armour, 300, 80), 3), expected, "short of the wall");
    assert_eq!(play(range(&[340, 360], &armour, 300, 200), 3), expected, "up to the wall");
}

#[test]
fn a_bullet_trigger_that_goes_with_its_parent_hits_what_it_passed() {
    #[derive(Clone)]
    struct Shaft;

    impl SolidBehavior<Log> for Shaft {
        fn update(&mut self, cx: &mut SolidCx<Log>) {
            cx.move_x(fx!(100));
            cx.despawn();
        }
    }

    #[derive(Clone)]
    struct Tip;

    impl TriggerBehavior<Log> for Tip {
        fn on_enter(&mut self, cx: &mut TriggerCx<Log>, contact: Contact) {
            cx.game.push(format!("hits {}", contact.other));
        }
    }

    let mut scene = Scene::default();
    scene.spawn_actor(Actor::new(Rect::new(50, 0, 2, 2)), ()).unwrap();
    let shaft = scene.spawn_solid(Solid::new(Rect::new(0, 10, 8, 1)), Shaft).unwrap();
    let tip = scene.spawn_trigger(Trigger::new(Rect::new(8, 0, 1, 1)).bullet(), Tip).unwrap();
    scene.world_mut().attach(tip, shaft).unwrap();
    assert_eq!(play(scene, 2), ["hits actor#1"]);
}

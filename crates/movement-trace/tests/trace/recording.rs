use actor_core::{Actor, Anchor, Dir, Layers, Point, Rect, Solid, Trigger, fx};
use collision_system::{ActorId, CollisionSystem};
use movement_trace::{Event, Trace, TraceError};

use crate::workshop;

fn events(trace: &Trace, name: &str) -> Vec<String> {
    trace.track(name).unwrap().events().map(|(frame, event)| format!("{frame} {event}")).collect()
}

/// An actor that stands on a floor, followed as `hero`.
fn standing() -> (CollisionSystem, ActorId, Trace) {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    world.add_solid(Solid::new(Rect::new(0, 8, 64, 8))).unwrap();
    let hero = world.add_actor(Actor::new(Rect::new(0, 0, 8, 8))).unwrap();
    trace.follow(&mut world, "hero", hero).unwrap();
    (world, hero, trace)
}

#[test]
fn a_trace_tells_the_whole_story() {
    let trace = workshop::trace();
    insta::assert_snapshot!(trace);

    let runner = trace.track("runner").unwrap();
    let (frame, last) = runner.events().last().unwrap();
    assert!(matches!(last, Event::Squish { dir: Dir::Right, blocker, .. } if blocker == "walls"));
    assert_eq!(runner.position(frame - 1), Some(Point::new(80, 40)));
    assert_eq!(runner.position(frame), None);
    assert_eq!(runner.remainder(1).unwrap().y, fx!(0.25));
    assert_eq!(runner.value(2, "fall"), Some("2.5"));
    assert_eq!(events(&trace, "coin"), ["6 begin runner", "7 end runner"]);
}

#[test]
fn an_unrelated_body_changes_no_line() {
    let stranger = Actor::new(Rect::new(-100_000, 0, 8, 8));
    let added = workshop::play(|world, _| _ = world.add_actor(stranger).unwrap());
    let followed = workshop::play(|world, trace| {
        let id = world.add_actor(stranger).unwrap();
        trace.follow(world, "a stranger with a long name", id).unwrap();
    });
    let plain = workshop::trace().to_string();
    assert_eq!(added.to_string(), plain);
    assert!(followed.to_string().ends_with(&plain));
}

#[test]
fn by_frame_has_one_line_for_each_frame() {
    let log = workshop::trace().by_frame().to_string();
    assert_eq!(log.lines().count(), 32);
    assert_eq!(
        log.lines().next(),
        Some("   1 | runner x=12-0.5 y=9+0.25 fall=1.25 | coin x=34 y=18")
    );
}

#[test]
fn each_event_is_reported_once_and_on_time() {
    let (mut world, hero, mut trace) = standing();
    world.add_trigger(Trigger::new(Rect::new(0, 0, 4, 4))).unwrap();
    let stamp = |world: &mut CollisionSystem, pixels: i32| {
        world.actor_mut(hero).unwrap().move_y(pixels.into());
    };
    stamp(&mut world, 1);
    world.end_frame();
    stamp(&mut world, 2); // After the frame's end, as from a contact hook.
    trace.record(&world);
    trace.record(&world); // Frozen.
    stamp(&mut world, 3); // In a game that does not end its frames.
    trace.record(&world);
    world.end_frame();
    trace.record(&world);
    let hit = |frame, pixels| format!("{frame} hit down solid after 0 of {pixels}");
    assert_eq!(events(&trace, "hero"), [hit(1, 1), hit(1, 2), "1 begin trigger".into(), hit(3, 3)]);
}

#[test]
fn two_triggers_report_each_other_once() {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    for name in ["net", "ball"] {
        let id = world.add_trigger(Trigger::new(Rect::new(0, 0, 4, 4))).unwrap();
        trace.follow(&mut world, name, id).unwrap();
    }
    world.end_frame();
    trace.record(&world);
    assert_eq!(
        [events(&trace, "net"), events(&trace, "ball")],
        [["1 begin ball"], ["1 begin net"]]
    );
}

#[test]
fn a_name_goes_on_after_a_respawn_and_in_a_new_world() {
    let (mut world, hero, mut trace) = standing();
    world.actor_mut(hero).unwrap().move_y(fx!(1));
    world.remove(hero).unwrap();
    let reborn = world.add_actor(Actor::new(Rect::new(16, 0, 8, 8))).unwrap();
    world.end_frame();
    trace.follow(&mut world, "hero", reborn).unwrap();
    trace.record(&world);

    let (mut next_room, namesake, _) = standing();
    trace.forget_handles();
    trace.record(&next_room);
    trace.follow(&mut next_room, "hero", namesake).unwrap();
    trace.follow(&mut next_room, "latecomer", namesake).unwrap();
    next_room.actor_mut(namesake).unwrap().set_enabled(false);
    trace.record(&next_room);
    insta::assert_snapshot!(trace, @r"
    hero
            0  x=0 y=0 size=8x8
            1  x=16 y=0; hit down solid after 0 of 1
            2  gone
            3  x=0 y=0 size=8x8 disabled

    latecomer
            3  x=0 y=0 size=8x8 disabled
    ");
}

#[test]
fn an_anchored_trace_keeps_still_when_the_body_ducks() {
    let (mut world, hero, _) = standing();
    let mut trace = Trace::anchored(Anchor::Bottom);
    trace.follow(&mut world, "hero", hero).unwrap();
    world.actor_mut(hero).unwrap().set_rect(Rect::new(0, 4, 8, 4)).unwrap();
    (0..3).for_each(|_| trace.record(&world));
    assert_eq!(
        trace.to_string(),
        "hero\n        0  x=4 y=8 size=8x8\n      1-3  x=4 y=8 size=8x4\n"
    );
    assert_eq!(trace.track("hero").unwrap().rect(4), None);
}

#[test]
fn mistakes_are_refused_and_change_nothing() {
    let (mut world, hero, mut trace) = standing();
    let before = trace.to_string();
    world.remove(hero).unwrap();
    assert_eq!(
        trace.follow(&mut world, "ghost", hero),
        Err(TraceError::NotInWorld("ghost".into()))
    );
    assert_eq!(trace.set("heor", "speed", 1), Err(TraceError::NotFollowed("heor".into())));
    assert_eq!(trace.set("hero", "x", 1), Err(TraceError::ReservedColumn("x".into())));
    assert_eq!(trace.to_string(), before);
}

#[test]
fn a_difference_names_its_frame_body_and_field() {
    let tour = |name, places: &[(i32, i32)]| workshop::tour(name, places.iter().copied());
    let base = tour("hero", &[(1, 0), (2, 0), (3, 0)]);
    let compare = |other: &Trace| base.first_difference(other).unwrap().to_string();
    assert_eq!(workshop::trace().first_difference(&workshop::trace()), None);
    assert_eq!(
        compare(&tour("hero", &[(1, 0), (2, 5), (9, 0)])),
        "frame 2: hero.y is 0 on the left and 5 on the right"
    );
    assert_eq!(compare(&tour("hero", &[(1, 0)])), "frame 2: the right trace has ended");
    assert_eq!(
        compare(&tour("twin", &[])),
        "frame 0: hero.x is 0 on the left and nothing on the right"
    );

    let mut annotated = base.clone();
    annotated.set("hero", "state", "dash").unwrap();
    assert_eq!(
        compare(&annotated),
        "frame 3: hero.state is nothing on the left and dash on the right"
    );
}

#[test]
fn a_difference_can_be_in_the_events_alone() {
    let run = |push| {
        let (mut world, hero, mut trace) = standing();
        world.actor_mut(hero).unwrap().move_y(push);
        trace.record(&world);
        trace
    };
    let difference = run(fx!(0)).first_difference(&run(fx!(1))).unwrap();
    assert_eq!((difference.frame, difference.field.as_str(), difference.left), (1, "events", None));
}

#[test]
fn a_replaced_world_does_not_put_another_body_in_a_track() {
    let (mut world, hero, mut trace) = standing();
    let floor = world.bodies().next().unwrap().id();
    trace.name("floor", floor);
    trace.record(&world);

    world = CollisionSystem::new();
    world.add_solid(Solid::new(Rect::new(0, 58, 64, 8))).unwrap();
    let stranger = world.add_actor(Actor::new(Rect::new(30, 50, 8, 8))).unwrap();
    assert_eq!(stranger, hero);
    trace.record(&world);
    assert_eq!(trace.track("hero").unwrap().position(2), None);

    trace.follow(&mut world, "hero", stranger).unwrap();
    world.actor_mut(stranger).unwrap().move_y(fx!(1));
    trace.record(&world);
    assert_eq!(trace.track("hero").unwrap().position(3), Some(Point::new(30, 50)));
    assert_eq!(events(&trace, "hero"), ["3 hit down solid after 0 of 1"]);
}

#[test]
fn a_world_that_is_restored_from_a_copy_keeps_its_tracks() {
    let (mut world, hero, _) = standing();
    let (copy, mut trace) = (world.clone(), Trace::new());
    trace.follow(&mut world, "hero", hero).unwrap();
    world.actor_mut(hero).unwrap().move_x(fx!(5));
    trace.record(&world);
    trace.record(&copy);
    assert_eq!(trace.track("hero").unwrap().position(2), Some(Point::ZERO));
}

#[test]
fn a_touch_is_an_event_of_both_actors_once() {
    for both_sense in [false, true] {
        let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
        for (name, senses) in [("cat", true), ("mouse", both_sense)] {
            let layers = if senses { Layers::ALL } else { Layers::NONE };
            let id = world.add_actor(Actor::new(Rect::new(0, 0, 4, 4)).sensing(layers)).unwrap();
            trace.follow(&mut world, name, id).unwrap();
        }
        for _ in 0..2 {
            world.end_frame();
            trace.record(&world);
        }
        assert_eq!(
            [events(&trace, "cat"), events(&trace, "mouse")],
            [["1 begin mouse"], ["1 begin cat"]]
        );
    }
}

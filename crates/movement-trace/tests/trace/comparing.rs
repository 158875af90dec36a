use actor_core::{Actor, Fx, Rect, Solid, Trigger, fx};
use collision_system::CollisionSystem;
use movement_trace::Trace;

use crate::workshop;

/// A jump onto a ledge. With less gravity it goes too far, onto the spikes.
pub(crate) fn leap(gravity: Fx) -> Trace {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    trace.name("floor", world.add_solid(Solid::new(Rect::new(0, 48, 40, 8))).unwrap());
    trace.name("ledge", world.add_solid(Solid::new(Rect::new(60, 40, 80, 16))).unwrap());
    let spikes = Rect::new(92, 37, 24, 3);
    trace.name("spikes", world.add_trigger(Trigger::new(spikes)).unwrap());
    let hero = world.add_actor(Actor::new(Rect::new(8, 40, 8, 8))).unwrap();
    trace.follow(&mut world, "hero", hero).unwrap();
    let (mut fall, mut state) = (Fx::ZERO, "run");
    for frame in 1..=60 {
        let mut actor = world.actor_mut(hero).unwrap();
        if frame == 11 {
            (fall, state) = (fx!(-4), "jump");
        }
        if matches!(state, "run" | "jump") {
            actor.move_x(fx!(2));
        }
        if state == "jump" {
            fall += gravity;
            if actor.move_y(fall).is_some() {
                (fall, state) =
                    (Fx::ZERO, if actor.rect().intersects(spikes) { "dead" } else { "rest" });
            }
        }
        world.end_frame();
        trace.record(&world);
        trace.set("hero", "fall", fall).unwrap();
        trace.set("hero", "state", state).unwrap();
    }
    trace
}

fn summary(old: &str, new: &str) -> String {
    let (old, new): (Trace, Trace) = (old.parse().unwrap(), new.parse().unwrap());
    let comparison = old.compare(&new);
    assert!(!comparison.is_same());
    comparison.to_string()
}

#[test]
fn the_summary_tells_what_a_change_of_gravity_did() {
    let summary = leap(fx!(0.27)).compare(&leap(fx!(0.25))).to_string();
    insta::assert_snapshot!(summary);
    for fact in [
        "new: `state=dead` at",
        "no longer: `state=rest`",
        "lands on `ledge` at",
        "paths part for good",
    ] {
        assert!(summary.contains(fact), "{fact}");
    }
}

#[test]
fn equal_runs_are_the_same() {
    let (old, new) = (workshop::trace(), workshop::trace());
    assert!(old.compare(&new).is_same());
    assert_eq!(old.compare(&new).to_string(), "The runs are the same.\n");
}

#[test]
fn it_says_when_only_remainders_differ() {
    assert_eq!(
        summary("a\n0-1  x=1 y=2\n2-9  x=1+0.25 y=2", "a\n0-1  x=1 y=2\n2-9  x=1+0.3 y=2"),
        "Only remainders differ, from frame 2. Every pixel, event and column is the same.\n\
         `a`:\n  remainders differ from 2: x=1+0.3 y=2, was x=1+0.25 y=2\n"
    );
}

#[test]
fn every_kind_of_difference_gets_a_sentence() {
    let still = "a\n0-9  x=1 y=2 size=8x8";
    for (old, new, expected) in [
        (still, "a\n0-12  x=1 y=2 size=8x8", "The new one has 12 frames, and the old one had 9."),
        (still, "b\n0-9  x=1 y=2 size=8x8", "`a`:\n  is only in the old run"),
        (still, "a\n0-9  x=1 y=2 size=8x9", "frame 0 has `size=8x9`, was `size=8x8`"),
        (still, "a\n0-4  x=1 y=2 size=8x8\n5-9  gone", "new: is removed at 5, x=1 y=2"),
        (still, "a\n0-4  x=1 y=2 size=8x8\n5-9  x=1 y=2 disabled", "new: is disabled at 5"),
        (still, "a\n0-9  x=1 y=2 size=8x8 v=1", "`v` differs from 0: `1`, was not set"),
        (still, "a\n0-4  x=1 y=2 size=8x8\n9  x=1 y=2", "only the old run has a line for frame 5"),
        (
            still,
            "a\n0  x=1 y=2 size=8x8\n1  x=4 y=6\n2-9  x=1 y=2",
            "paths meet again for good at 2, after being up to 5 px apart (at 1)",
        ),
        (
            "a\n0  x=1 y=2; hit up roof after 0 of 2",
            "a\n0  x=1 y=2; hit up roof after 0 of 3",
            "frame 0 has `hit up roof after 0 of 3`, was `hit up roof after 0 of 2`",
        ),
    ] {
        assert!(summary(old, new).contains(expected), "{expected}\n{}", summary(old, new));
    }
}

#[test]
fn one_extra_event_does_not_make_the_later_ones_move() {
    let run = |coins: &[u32]| {
        let line = |frame| {
            format!(
                "{frame}  x={frame} y=0{}\n",
                if coins.contains(&frame) { "; begin coin" } else { "" }
            )
        };
        format!("a\n{}", (0..200).map(line).collect::<String>())
    };
    let summary = summary(&run(&[50, 100, 150]), &run(&[30, 50, 100, 152]));
    assert!(
        summary.contains("new: touches `coin` at 30, x=30 y=0\n  touches `coin` at 152, was 150\n"),
        "{summary}"
    );
}

#[test]
fn a_late_death_in_a_crowd_fits_into_25_lines() {
    let run = |shift: u32| {
        let body = |body: u32| {
            let line = |frame: u32| {
                let state = if shift > 0 && body == 39 && frame == 99 { "dead" } else { "alive" };
                let event = if (frame + shift) % 10 == 5 {
                    format!("; hit down w{} after 1 of 2", frame / 10)
                } else {
                    String::new()
                };
                format!("{frame}  x={} y={frame} state={state}{event}\n", frame * shift)
            };
            format!("body{body}\n{}\n", (0..100).map(line).collect::<String>())
        };
        (0..40).map(body).collect::<String>()
    };
    let summary = summary(&run(0), &run(1));
    assert!((24..=25).contains(&summary.lines().count()), "{summary}");
    assert!(summary.contains("`body39`:\n  new: `state=dead` at 99"), "{summary}");
    assert!(
        summary.contains("first pixel differs at 1")
            && summary.contains("more changes are not listed")
    );
}

#[test]
fn names_stay_text_in_the_summary_and_on_the_page() {
    let name = "</script><!--\u{1b}[2J";
    let (old, mut new) = (workshop::tour(name, [(1, 0)]), workshop::tour(name, [(2, 0)]));
    new.set(name, "<b>", "</script>").unwrap();
    let comparison = old.compare(&new);
    assert!(comparison.to_string().contains("`</script><!--\\u{1b}[2J`:"));
    for page in [comparison.to_html(), new.picture().to_html()] {
        assert_eq!(page.matches("</script>").count(), 2);
        assert!(!page.contains("<!--") && !page.contains("<b>") && !page.contains("://"));
    }
}

#[test]
fn a_fall_that_ends_flush_with_the_floor_is_still_a_landing() {
    let with_hit = "a\n0  x=0 y=0\n1  x=0 y=3\n2  x=0 y=6\n3  x=0 y=8; hit down floor after 2 of 3\n4-9  x=0 y=8";
    let flush = "a\n0  x=0 y=0\n1  x=0 y=4\n2-9  x=0 y=8";
    assert!(summary(with_hit, flush).contains("lands on `floor` at 2, was 3"));
    assert!(summary(flush, with_hit).contains("lands on `floor` at 3, was 2"));
    let falls_past = "a\n0  x=0 y=0\n1  x=0 y=4\n2  x=0 y=8\n3-9  x=0 y=12";
    assert!(summary(with_hit, falls_past).contains("no longer: lands on `floor` at 3"));
}

#[test]
fn a_bounce_at_the_height_of_a_floor_is_not_a_landing_on_it() {
    let with_hit =
        "a\n0  x=0 y=0\n1  x=0 y=6\n2  x=0 y=8; hit down floor after 2 of 3\n3-9  x=0 y=8";
    let then = |rest| format!("a\n0  x=0 y=0\n1  x=9 y=4\n2  x=9 y=8\n{rest}");
    let stomp = then("3  x=9 y=8; begin beetle\n4  x=9 y=5; end beetle\n5-9  x=9 y=2");
    assert!(summary(with_hit, &stomp).contains("no longer: lands on `floor` at 2"));
    assert!(summary(&stomp, with_hit).contains("new: lands on `floor` at 2"));
    let (pickup, jump) = ("3  x=9 y=8; begin coin\n4-9  x=9 y=8", "3  x=9 y=5\n4-9  x=9 y=2");
    for rest in [pickup, jump] {
        assert!(!summary(with_hit, &then(rest)).contains("no longer: lands"), "{rest}");
    }
}

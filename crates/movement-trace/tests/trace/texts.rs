//! The text forms, and reading them back.

use actor_core::{Actor, Anchor, Fx, Point, Rect, Solid, Trigger, fx};
use collision_system::CollisionSystem;
use movement_trace::{TextProblem, Trace};

use crate::workshop;

const NAMES: [&str; 12] = [
    "hero",
    "two words",
    "1",
    "x=1",
    "a; b",
    "a | b",
    "é<b>",
    "line\nbreak",
    "gone",
    "---",
    "w[1,2]",
    "12 after 3",
];
const VALUES: [&str; 12] = [
    "0",
    "-1.256",
    "dash",
    "two words",
    "a=b",
    "x=1 y=2",
    "a; b",
    "a | b",
    "\u{1b}[0m",
    "(1, 2)",
    "8x8",
    "gone",
];

/// A few bodies with awkward names and values, which move, resize, vanish and get squished.
fn random_trace(rng: &mut fastrand::Rng) -> Trace {
    let mut world = CollisionSystem::new();
    let mut trace = Trace::anchored([Anchor::TopLeft, Anchor::Bottom][rng.usize(..2)]);
    let mut names = NAMES;
    rng.shuffle(&mut names);
    trace.name(names[3], world.add_solid(Solid::new(Rect::new(-40, 8, 80, 8))).unwrap());
    trace.name(names[4], world.add_trigger(Trigger::new(Rect::new(0, -8, 8, 8))).unwrap());
    let press = world.add_solid(Solid::new(Rect::new(-9, -40, 20, 8))).unwrap();
    let mut bodies = Vec::new();
    for _ in 0..rng.usize(2..40) {
        if bodies.len() < 3 && (bodies.is_empty() || rng.u8(..8) == 0) {
            let id = world.add_actor(Actor::new(Rect::new(rng.i32(-9..9), -4, 4, 4))).unwrap();
            trace.follow(&mut world, names[bodies.len()], id).unwrap();
            bodies.push(id);
        }
        world.solid_mut(press).unwrap().move_y(fx!(2));
        for (index, &id) in bodies.iter().enumerate() {
            let Ok(mut actor) = world.actor_mut(id) else { continue };
            let amount = Fx::from_bits(rng.i64(-(5 << 32)..5 << 32));
            match rng.u8(..30) {
                0 if index > 0 => world.remove(id).unwrap(),
                1 => actor.set_enabled(rng.bool()),
                2 => actor.set_rect(Rect { h: rng.i32(1..5), ..actor.rect() }).unwrap(),
                3..12 => _ = actor.move_x(amount),
                12..20 => _ = actor.move_y(amount + fx!(2)),
                _ => {}
            }
        }
        world.end_frame();
        trace.record(&world);
        if rng.bool() {
            let column = ["speed", "on ground", "state"][rng.usize(..3)];
            trace
                .set(names[rng.usize(..bodies.len())], column, VALUES[rng.usize(..VALUES.len())])
                .unwrap();
        }
    }
    trace
}

fn random_text(rng: &mut fastrand::Rng) -> (String, bool) {
    let trace = random_trace(rng);
    let text = match rng.u8(..4) {
        0 => trace.text().whole_pixels(),
        1 => trace.text().decimals(rng.u8(..12)),
        2 => trace.text().columns(["state"]),
        _ => trace.text(),
    };
    match rng.u8(..3) {
        0 => (text.short().to_string(), false),
        // In this form, " | " in a name cannot be told from one in the value before it.
        1 if trace.track("a | b").is_none() => (text.by_frame().to_string(), true),
        _ => (text.to_string(), false),
    }
}

fn error(text: &str) -> String {
    text.parse::<Trace>().unwrap_err().to_string()
}

#[test]
fn every_form_reads_back_as_it_was_written() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..600 {
        let (text, is_by_frame) = random_text(&mut rng);
        let read: Trace = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(if is_by_frame { read.by_frame().to_string() } else { read.to_string() }, text);
    }
}

#[test]
fn what_is_read_back_has_the_values_of_the_recording() {
    let trace = workshop::trace();
    let read: Trace = trace.to_string().parse().unwrap();
    assert_eq!(read.tracks(), trace.tracks());
    assert_eq!(read.first_difference(&trace), None);
    assert!(read.compare(&trace).is_same());
    assert_eq!(trace.text().to_string(), trace.to_string());
}

#[test]
fn damaged_text_gives_an_error_or_a_trace_that_everything_accepts() {
    let mut rng = fastrand::Rng::with_seed(2);
    let splinters: [&[u8]; 10] =
        [b"\n", b"-", b" ", b"9999999999", b"536870000", b"; ", b"=", b"\xff", b" | ", b"x="];
    let mut errors = 0;
    for _ in 0..600 {
        let (text, _) = random_text(&mut rng);
        let mut bytes = text.clone().into_bytes();
        let at = rng.usize(..bytes.len());
        let end = [at, at + 1, at + 9, bytes.len()][rng.usize(..4)].min(bytes.len());
        bytes.splice(at..end, splinters[rng.usize(..splinters.len())].iter().copied());
        match Trace::from_bytes(&bytes) {
            Ok(damaged) => {
                let whole: Trace = text.parse().unwrap();
                let comparison = whole.compare(&damaged);
                assert!(comparison.to_string().lines().count() <= 25);
                assert!(comparison.to_html().ends_with("</html>\n"));
                assert!(!damaged.picture().to_ascii().is_empty());
            }
            Err(error) => {
                errors += 1;
                assert!(error.line <= bytes.split(|&byte| byte == b'\n').count());
            }
        }
    }
    assert!(errors > 200, "{errors}");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = workshop::trace().to_string();
    let snapshot = format!("---\nsource: tests/run.rs\nexpression: trace\n---\n{text}");
    let wide = format!("\u{feff}{snapshot}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [Vec<u8>; 5] = [
        snapshot.clone().into(),
        format!("\u{feff}{}", snapshot.replace('\n', "\r\n")).into(),
        text.replace('\n', "  \n").replace("        ", "\t").into(),
        format!("\n\n{}", text.trim_end()).into(),
        wide,
    ];
    for bytes in files {
        assert_eq!(Trace::from_bytes(&bytes).unwrap().to_string(), text);
    }
    assert_eq!("".parse::<Trace>().unwrap().tracks(), []);
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (text, expected) in [
        ("a\n0  x=1 y=oops", "line 2: expected a position such as"),
        ("a\n0  x=1 y=9999999999", "line 2: expected a position such as"),
        ("a\n0  x=1 y=2 fast", "line 2: expected a column such as \"speed=2\", but found \"fast\""),
        ("a\n0  x=1 y=2; hit down floor aft", "line 2: expected an event such as"),
        ("a\n0  x=1 y=2\nnonsense", "line 3: expected a line such as"),
        ("a\n0-5  x=1 y=2\n5  gone", "line 3: frame 5 does not follow the frame before it"),
        ("1 | a x=1 y=2\n3 | a x=1 y=2", "line 2: frame 3 does not follow"),
        ("a\n0  gone\n\na\n0  gone", "line 4: there is a body named \"a\" already"),
        ("a\n0-9  gone\n\nb\n0-4  gone", "line 5: this body ends on frame 4, before the others"),
        ("a\n0-10000001  gone", "line 2: the limits are 10000000 frames"),
        ("---\nsource: x.rs\na\n0  gone", "line 1: the header that starts here has no closing"),
        ("---\n---\na\n<<<<<<< HEAD\n0  gone", "line 4: the file has a merge conflict"),
        ("frame,x,y\n1,2,3", "line 1: this is CSV"),
        ("hello", "line 1: expected a body's name with its frames below"),
    ] {
        assert!(error(text).starts_with(expected), "{text:?}: {}", error(text));
    }
    assert_eq!(Trace::from_bytes(b"a\0\n\x000\0").unwrap_err().problem, TextProblem::NotUtf8);
}

#[test]
fn a_long_rest_costs_no_more_than_its_line() {
    let text = "a\n0-10000000  x=1 y=2 size=8x8; hit down floor after 0 of 1\n";
    let trace: Trace = text.parse().unwrap();
    assert_eq!(trace.text().short().to_string(), text);
    assert!(trace.compare(&trace).to_html().len() < 50_000);
}

#[test]
fn options_round_and_choose() {
    let trace: Trace = "a\n0  x=83-0.0000915527 y=2+0.375 size=8x8 v=-0.004 w=1.25 id=1.2.3\n\
                        1  x=83+0.001 y=2+0.379 v=0.001 w=1.25 id=1.2.3"
        .parse()
        .unwrap();
    let line =
        |text: movement_trace::Text<'_>| text.to_string().lines().nth(1).unwrap().trim().to_owned();
    assert_eq!(line(trace.text().decimals(2)), "0-1  x=83 y=2+0.38 size=8x8 v=0 w=1.25 id=1.2.3");
    assert_eq!(line(trace.text().whole_pixels().columns(["w"])), "0-1  x=83 y=2 size=8x8 w=1.25");
    assert_eq!(line(trace.text().decimals(0).columns([])), "0-1  x=83 y=2 size=8x8");
}

#[test]
fn the_short_form_has_the_turning_points_and_events() {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    trace.name("floor", world.add_solid(Solid::new(Rect::new(0, 8, 200, 8))).unwrap());
    let hero = world.add_actor(Actor::new(Rect::new(0, 0, 8, 8))).unwrap();
    trace.follow(&mut world, "hero", hero).unwrap();
    let mut fall = Fx::ZERO;
    for frame in 1..=90 {
        fall = if frame == 21 { fx!(-3) } else { fall + fx!(0.25) };
        let mut actor = world.actor_mut(hero).unwrap();
        actor.move_x(if frame <= 70 { fx!(1.5) } else { Fx::ZERO });
        if actor.move_y(fall).is_some() {
            fall = Fx::ZERO;
        }
        world.end_frame();
        trace.record(&world);
        trace.set("hero", "mood", if frame < 60 { "calm" } else { "glad" }).unwrap();
    }
    let short = trace.text().short().whole_pixels().to_string();
    insta::assert_snapshot!(short);
    let read: Trace = short.parse().unwrap();
    let hero = read.track("hero").unwrap();
    assert_eq!((hero.position(21), hero.position(22)), (Some(Point::new(32, -3)), None));
    assert_eq!((short.lines().count(), trace.to_string().lines().count() > 80), (11, true));
}

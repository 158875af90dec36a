use actor_core::{Axis, Dir, Fx, Point, Vec2, fx};
use fastrand::Rng;

use crate::{any_fx, pixels};

#[test]
fn operators_work_on_each_axis() {
    let (a, b) = (pixels(6, -8), pixels(1, 2));
    assert_eq!([a + b, a - b, -a], [pixels(7, -6), pixels(5, -10), pixels(-6, 8)]);
    assert_eq!([a * Fx::HALF, a / 2, a / fx!(2)], [pixels(3, -4); 3]);
    let mut speed = a;
    speed += b;
    speed *= 2;
    speed -= a;
    speed[Axis::Y] += Fx::HALF;
    assert_eq!((speed[Axis::X], speed.to_string().as_str()), (fx!(8), "(8, -3.5)"));
    assert_eq!(speed.round(), Point::new(8, -4));
}

#[test]
fn a_direction_is_a_unit_vector_with_y_down() {
    let units = [pixels(-1, 0), pixels(1, 0), pixels(0, -1), pixels(0, 1)];
    assert_eq!([Dir::Left, Dir::Right, Dir::Up, Dir::Down].map(Vec2::from), units);
}

#[test]
fn length_is_exact_for_tiny_and_huge_vectors() {
    for unit in [Fx::EPSILON, Fx::ONE, fx!(400_000_000)] {
        assert_eq!((pixels(3, -4) * unit).length(), unit * 5);
    }
    assert_eq!(Vec2::new(Fx::MIN, Fx::MIN).length(), Fx::MAX);
}

#[test]
fn with_length_keeps_the_direction() {
    assert_eq!(pixels(3, -4).with_length(fx!(10)), pixels(6, -8));
    assert_eq!(pixels(3, -4).with_length(fx!(-5)), pixels(-3, 4));
    assert_eq!(Vec2::ZERO.with_length(fx!(10)), Vec2::ZERO);
}

#[test]
fn with_length_gives_that_length_however_long_the_vector_was() {
    let mut rng = Rng::with_seed(1);
    let ends = [Fx::EPSILON, Fx::MAX, Fx::MIN].map(|side| Vec2::new(side, side));
    let random = (0..5000).map(|_| Vec2::new(any_fx(&mut rng), any_fx(&mut rng)));
    for way in ends.into_iter().chain(random).filter(|&way| way != Vec2::ZERO) {
        let length = way.with_length(fx!(240)).length();
        assert!((length - fx!(240)).abs() <= fx!(0.0000002), "{way} gives {length}");
    }
}

#[test]
fn approach_goes_straight_and_lands_on_the_target() {
    let (start, target) = (pixels(1, 1), pixels(7, 9));
    assert_eq!([fx!(5), fx!(-5)].map(|step| start.approach(target, step)), [pixels(4, 5); 2]);
    assert_eq!([fx!(10), Fx::MAX].map(|step| start.approach(target, step)), [target; 2]);
    assert_eq!(start.approach(target, Fx::ZERO), start);
}

#[test]
fn a_vector_prints_each_number_as_asked() {
    let vector = Vec2::new(Fx::ratio(1, 3), fx!(-2));
    assert_eq!(format!("{vector:.2}"), "(0.33, -2.00)");
    assert_eq!(format!("{vector:+6.1}"), "(  +0.3,   -2.0)");
    assert_eq!(vector.to_string(), "(0.3333333333, -2)");
}

#[test]
fn points_and_vectors_convert_to_and_from_arrays_and_tuples() {
    let (point, vector) = (actor_core::Point::new(1, -2), Vec2::new(fx!(0.5), fx!(-2)));
    assert_eq!((point.into(), point.into()), ([1, -2], (1, -2)));
    assert_eq!([point; 2], [[1, -2].into(), (1, -2).into()]);
    assert_eq!((vector.into(), vector.into()), ([fx!(0.5), fx!(-2)], (fx!(0.5), fx!(-2))));
    assert_eq!([vector; 2], [[fx!(0.5), fx!(-2)].into(), (fx!(0.5), fx!(-2)).into()]);
    assert_eq!(vector.to_f32(), [0.5, -2.0]);
}

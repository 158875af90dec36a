use actor_core::{Dir, Fx, Vec2, fx};
use fastrand::Rng;

const STEP: f64 = 1.0 / (1u64 << 32) as f64;

fn angles() -> impl Iterator<Item = Fx> {
    let (mut rng, turn) = (Rng::with_seed(1), Fx::TAU.to_bits());
    (0..5000).map(move |_| Fx::from_bits(rng.i64(-turn..=turn)))
}

/// Of every size, from one bit to the largest.
fn vectors() -> impl Iterator<Item = Vec2> {
    let mut rng = Rng::with_seed(2);
    (0..5000).map(move |_| {
        let shift = rng.u32(..62);
        let mut side = || Fx::from_bits(rng.i64(-i64::MAX..) >> shift);
        Vec2::new(side(), side())
    })
}

#[test]
fn sine_and_cosine_are_within_two_steps_of_the_truth() {
    for angle in angles() {
        assert!((angle.sin().to_f64() - angle.to_f64().sin()).abs() < 2.0 * STEP, "{angle}");
        assert!((angle.cos().to_f64() - angle.to_f64().cos()).abs() < 2.0 * STEP, "{angle}");
    }
}

#[test]
fn the_angle_of_a_vector_is_within_two_steps_of_the_truth() {
    for vector in vectors() {
        let truth = vector.y.to_f64().atan2(vector.x.to_f64());
        assert!((vector.angle().to_f64() - truth).abs() < 2.0 * STEP, "{vector}");
    }
}

#[test]
fn left_mirrors_right_and_turns_repeat_to_the_bit() {
    for angle in angles() {
        let Vec2 { x, y } = Vec2::from_angle(angle);
        assert_eq!(Vec2::from_angle(Fx::PI - angle), Vec2::new(-x, y));
        assert_eq!(Vec2::from_angle(-angle), Vec2::new(x, -y));
        assert_eq!(Vec2::from_angle(angle + Fx::TAU * 1000), Vec2::new(x, y));
    }
    for Vec2 { x, y } in vectors().filter(|vector| vector.y > Fx::ZERO) {
        assert_eq!(Vec2::new(-x, y).angle(), Fx::PI - Vec2::new(x, y).angle());
        assert_eq!(Vec2::new(x, -y).angle(), -Vec2::new(x, y).angle());
    }
}

#[test]
fn quarter_turns_are_exact() {
    for (quarters, dir) in (-1..).zip([Dir::Up, Dir::Right, Dir::Down, Dir::Left]) {
        assert_eq!(Vec2::from_angle(Fx::FRAC_PI_2 * quarters), dir.into());
        assert_eq!(Vec2::from(dir).angle(), Fx::FRAC_PI_2 * quarters);
    }
    assert_eq!(Vec2::new(fx!(7), fx!(7)).angle(), Fx::PI / 4);
    for vector in vectors() {
        assert_eq!(vector.rotated(Fx::FRAC_PI_2), Vec2::new(-vector.y, vector.x));
    }
}

#[test]
fn a_rotation_keeps_the_length_and_adds_to_the_angle() {
    let turned = Vec2::new(fx!(3), fx!(4)).rotated(fx!(1));
    assert!((turned.length() - fx!(5)).abs() < fx!(0.00000001));
    assert!((turned.angle() - fx!(1.927295218)).abs() < fx!(0.00000001));
}

#[test]
fn extreme_arguments_give_ordinary_results() {
    for value in [Fx::MIN, Fx::MAX] {
        assert!((Vec2::from_angle(value).length() - Fx::ONE).abs() < fx!(0.00000001));
    }
    assert_eq!(Vec2::new(Fx::MIN, Fx::MIN).angle(), -Fx::PI * 3 / 4);
    assert_eq!(Vec2::new(Fx::MAX, Fx::MAX).rotated(Fx::PI / 4), Vec2::new(Fx::ZERO, Fx::MAX));
    assert_eq!(Vec2::ZERO.angle(), Fx::ZERO);
}

/// Users' checksums depend on these.
#[test]
fn the_bits_never_change() {
    let results = angles().map(Fx::sin).chain(vectors().map(Vec2::angle));
    let sum = results.fold(0i64, |sum, value| sum.wrapping_mul(31).wrapping_add(value.to_bits()));
    assert_eq!(sum, -64_284_585_128_823_775);
}

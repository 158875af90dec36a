use actor_core::{Fx, ParseFxError, fx};
use fastrand::Rng;

use crate::any_fx;

#[test]
fn a_literal_is_the_nearest_number() {
    const GRAVITY: Fx = fx!(0.25);
    assert_eq!(GRAVITY.to_bits(), 1 << 30);
    assert_eq!([fx!(0), fx!(0.5), fx!(1)], [Fx::ZERO, Fx::HALF, Fx::ONE]);
    assert_eq!([fx!(0.1).to_bits(), fx!(-0.1).to_bits()], [429_496_730, -429_496_730]);
    assert_eq!([fx!(1_000), fx!(1e3), fx!(-2147483648)], [1000.into(), 1000.into(), Fx::MIN]);
    assert_eq!([Fx::ratio(90, 60), Fx::ratio(1, -10)], [fx!(1.5), fx!(-0.1)]);
}

#[test]
fn it_prints_the_shortest_decimal() {
    let printed = [fx!(3), fx!(-0.1), Fx::EPSILON, Fx::MIN].map(|number| number.to_string());
    assert_eq!(printed, ["3", "-0.1", "0.0000000002", "-2147483648"]);
    assert_eq!(format!("{0:?} {0:+.2} {0:>6}", fx!(1.5)), "1.5 +1.50    1.5");
    assert_eq!((fx!(-1.25).to_f32(), fx!(-1.25).to_f64()), (-1.25, -1.25));
}

#[test]
fn what_it_prints_parses_to_the_same_bits() {
    let mut rng = Rng::with_seed(1);
    for number in (0..20_000).map(|_| any_fx(&mut rng)).chain([Fx::MIN, Fx::MAX]) {
        assert_eq!(number.to_string().parse::<Fx>().map(Fx::to_bits), Ok(number.to_bits()));
    }
}

#[test]
fn parsing_takes_decimals_and_says_why_it_refuses_the_rest() {
    for text in ["0.5", ".5", "+0.50", "5e-1"] {
        assert_eq!(text.parse(), Ok(Fx::HALF), "{text}");
    }
    for text in ["", "-", ".", "1,5", "1.2.3", "NaN", "inf", "--1", "½"] {
        assert_eq!(text.parse::<Fx>(), Err(ParseFxError::NotANumber), "{text}");
    }
    for text in ["2147483648", "-2147483648.5", "2147483647.99999999999", "1e40"] {
        assert_eq!(text.parse::<Fx>(), Err(ParseFxError::OutOfRange), "{text}");
    }
}

#[test]
fn operators_give_the_usual_values() {
    let (a, b) = (fx!(7.5), fx!(-2.5));
    assert_eq!([a + b, a - b, a * b, a / b], [fx!(5), fx!(10), fx!(-18.75), fx!(-3)]);
    assert_eq!([a * 2, a / -2, -a, b.abs()], [fx!(15), fx!(-3.75), fx!(-7.5), fx!(2.5)]);
    assert_eq!([a, b, b].into_iter().sum::<Fx>(), fx!(2.5));
    let mut total = a;
    total += Fx::HALF;
    total *= b;
    total -= Fx::ONE;
    total /= 2;
    assert_eq!(total, fx!(-10.5));
}

#[test]
fn products_and_quotients_round_ties_away_from_zero() {
    for (bits, half) in [(1, 1), (3, 2), (-1, -1), (-3, -2)] {
        let number = Fx::from_bits(bits);
        assert_eq!([number * Fx::HALF, number / 2, number / fx!(2)], [Fx::from_bits(half); 3]);
    }
    assert_eq!(Fx::EPSILON * fx!(0.49), Fx::ZERO);
    assert_eq!(Fx::MAX.scale(fx!(1000), fx!(1000)), Fx::MAX, "`scale` rounds and limits once");
}

#[test]
fn a_product_is_the_same_as_scaling_over_one() {
    let rng = &mut Rng::with_seed(9);
    for _ in 0..20_000 {
        let (a, b) = (any_fx(rng), any_fx(rng));
        assert_eq!(a * b, a.scale(b, Fx::ONE), "{a} * {b}");
    }
}

#[test]
fn left_mirrors_right_until_a_result_saturates() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let (a, b, n) = (any_fx(&mut rng), any_fx(&mut rng), rng.i32(-9..=9));
        assert_eq!((a * b, a * n, a / n), (b * a, a * Fx::from(n), a / Fx::from(n)));
        for (right, left) in [(a * b, -a * b), (a / b, -a / b), (a * n, -a * n), (a / n, -a / n)] {
            assert_eq!(left.max(-Fx::MAX), -right, "{a}, {b}, {n}");
        }
    }
}

#[test]
fn arithmetic_saturates() {
    let (min, max) = (Fx::MIN, Fx::MAX);
    assert_eq!([max + Fx::ONE, max - min, min * min, max * 2, -min, min.abs(), min / -1], [max; 7]);
    assert_eq!([min - Fx::ONE, min + min, min * max, max * -2, min / Fx::EPSILON], [min; 5]);
    assert_eq!([Fx::ONE / 0, -Fx::ONE / Fx::ZERO, Fx::ZERO / 0], [max, min, Fx::ZERO]);
    assert_eq!([max.floor(), max.ceil(), max.round()], [i32::MAX; 3]);
    assert_eq!([min.floor(), min.ceil(), min.round()], [i32::MIN; 3]);
}

#[test]
fn whole_parts_go_down_up_and_to_even() {
    let numbers = [fx!(-2.5), fx!(-1.5), fx!(-0.25), fx!(0), fx!(0.5), fx!(1.5), fx!(2.75)];
    assert_eq!(numbers.map(Fx::floor), [-3, -2, -1, 0, 0, 1, 2]);
    assert_eq!(numbers.map(Fx::ceil), [-2, -1, 0, 0, 1, 2, 3]);
    assert_eq!(numbers.map(Fx::round), [-2, -2, 0, 0, 0, 2, 3]);
    assert_eq!(numbers.map(Fx::signum), [-1, -1, -1, 0, 1, 1, 1]);
}

#[test]
fn a_square_root_is_rounded_down() {
    assert_eq!([fx!(6.25).sqrt(), fx!(-4).sqrt()], [fx!(2.5), Fx::ZERO]);
    let mut rng = Rng::with_seed(3);
    for number in (0..2000).map(|_| any_fx(&mut rng).abs()).chain([Fx::MAX]) {
        let exact = (i128::from(number.to_bits()) << 32).isqrt();
        assert_eq!(i128::from(number.sqrt().to_bits()), exact);
    }
}

#[test]
fn approach_takes_one_step_and_never_overshoots() {
    for step in [fx!(2), fx!(-2)] {
        let reached = [fx!(9), fx!(2), fx!(1), fx!(-9)].map(|target| fx!(1).approach(target, step));
        assert_eq!(reached, [fx!(3), fx!(2), fx!(1), fx!(-1)]);
    }
    assert_eq!(Fx::MAX.approach(Fx::MIN, Fx::MAX), Fx::ZERO);
    assert_eq!(Fx::ONE.approach(Fx::MAX, Fx::MAX), Fx::MAX);
}

#[test]
fn any_float_gives_the_nearest_number() {
    let floats = [0.21, -0.21, 1e300, f64::NEG_INFINITY, f64::NAN];
    assert_eq!(floats.map(Fx::from_f64), [fx!(0.21), fx!(-0.21), Fx::MAX, Fx::MIN, Fx::ZERO]);
}

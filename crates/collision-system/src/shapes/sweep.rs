//! The swept test. Times are compared as exact fractions, and only the answer is rounded.

use actor_core::{Axis, Dir, Fx, Vec2};

use super::Aabb;
use super::aabb::bits;

/// The point in its motion at which a moving box first overlaps another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SweepHit {
    /// The part of the motion that is free, in `0..1`. It is rounded down, so moving by
    /// `motion * time` never starts an overlap.
    pub time: Fx,
    /// The side of the other box that was hit, such as `Up` for a landing. When two corners meet,
    /// it is the top or the bottom side. For boxes that overlap from the start, it is the normal of
    /// their penetration.
    pub normal: Dir,
}

impl Aabb {
    /// Returns when this box, moving by `motion`, starts to overlap `other`, or `None` if it never
    /// does.
    ///
    /// Boxes that overlap from the start give the time 0. Otherwise, moving away, sliding along a
    /// touching face and only just reaching a face are not hits. If both boxes move, subtract the
    /// other's motion from `motion`.
    ///
    /// ```
    /// use pixelstep::shapes::Aabb;
    /// use pixelstep::{Dir, Rect, Vec2, fx};
    ///
    /// let (arrow, wall) = (Aabb::from(Rect::new(0, 4, 4, 1)), Aabb::from(Rect::new(29, 0, 1, 8)));
    /// let hit = arrow.sweep(Vec2::new(fx!(100), fx!(0)), wall).unwrap();
    /// assert_eq!((hit.time, hit.normal), (fx!(0.25), Dir::Left));
    /// ```
    #[must_use = "this only asks, and moves nothing"]
    pub fn sweep(self, motion: Vec2, other: Self) -> Option<SweepHit> {
        if let Some(push) = self.penetration(other) {
            return Some(SweepHit { time: Fx::ZERO, normal: push.normal });
        }
        let window = |axis| Window::new(self, motion, other, axis);
        let (x, y) = (window(Axis::X)?, window(Axis::Y)?);
        let last = if y.face.is_none() || y.opens.is_before(x.opens) { x } else { y };
        let both_open = last.opens.is_before(x.closes) && last.opens.is_before(y.closes);
        let normal = last.face.filter(|_| both_open)?;
        Some(SweepHit { time: last.opens.rounded_down(), normal })
    }
}

/// The part of a motion during which two boxes overlap on one axis.
#[derive(Clone, Copy)]
struct Window {
    opens: Time,
    closes: Time,
    /// The face that is crossed as it opens; `None` if it is open from the start.
    face: Option<Dir>,
}

impl Window {
    fn new(mover: Aabb, motion: Vec2, other: Aabb, axis: Axis) -> Option<Self> {
        let (reach, lead) = (mover.reach(other, axis), mover.lead(other, axis));
        let speed = bits(motion[axis]).abs();
        let Some(dir) = axis.dir(motion[axis].signum()) else {
            let always = Self { opens: Time::START, closes: Time::END, face: None };
            return (lead.abs() < reach).then_some(always);
        };
        let ahead = -lead * i128::from(dir.sign());
        let after = |distance: i128| Time { gone: distance.clamp(0, speed), whole: speed };
        Some(Self {
            opens: after(ahead - reach),
            closes: after(ahead + reach),
            face: (ahead >= reach).then_some(dir.opposite()),
        })
    }
}

/// The fraction `gone / whole`, with `0 <= gone <= whole <= 2⁶³`, so products fit.
#[derive(Clone, Copy)]
struct Time {
    gone: i128,
    whole: i128,
}

impl Time {
    const START: Self = Self { gone: 0, whole: 1 };
    const END: Self = Self { gone: 1, whole: 1 };

    fn is_before(self, other: Self) -> bool {
        self.gone * other.whole < other.gone * self.whole
    }

    fn rounded_down(self) -> Fx {
        Fx::from_bits((self.gone * bits(Fx::ONE) / self.whole) as i64)
    }
}

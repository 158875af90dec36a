use core::fmt;

use actor_core::{Axis, Dir, Fx, Rect, Vec2};

/// An axis-aligned box with sub-pixel precision. Two boxes that only touch do not overlap.
///
/// A half size of zero makes a line or a point, which overlaps a box that it is strictly inside.
/// A negative one counts as zero, and a [`Space`](super::Space) refuses it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aabb {
    /// The centre of the box, in pixels.
    pub center: Vec2,
    /// Half the width and half the height of the box, in pixels.
    pub half_size: Vec2,
}

/// The shortest move along one axis that takes a box out of another, also known as the minimum
/// translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Penetration {
    /// The direction in which the first box must move.
    pub normal: Dir,
    /// The distance that it must move, in pixels. This is more than zero, and at most [`Fx::MAX`].
    pub depth: Fx,
}

impl Aabb {
    /// Creates the box that reaches `half_size` either way from `center`.
    #[inline]
    pub const fn new(center: Vec2, half_size: Vec2) -> Self {
        Self { center, half_size }
    }

    /// Returns the coordinate of one side.
    #[inline]
    pub fn edge(self, side: Dir) -> Fx {
        self.center[side.axis()] + self.half(side.axis()) * side.sign()
    }

    /// Returns the same box, moved by `offset`.
    #[inline]
    #[must_use]
    pub fn translated(self, offset: Vec2) -> Self {
        Self::new(self.center + offset, self.half_size)
    }

    /// Returns whether the two boxes overlap.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.penetration(other).is_some()
    }

    /// Returns the shortest move that takes this box out of `other`, or `None` if they do not
    /// overlap.
    ///
    /// The move runs along the axis of least overlap, which is y on a tie, and away from the other
    /// box's centre. If the centres are equal on that axis, it goes up or left.
    ///
    /// ```
    /// use pixelstep::shapes::Aabb;
    /// use pixelstep::{Dir, Rect, fx};
    ///
    /// let (ball, floor) = (Aabb::from(Rect::new(8, 3, 8, 8)), Aabb::from(Rect::new(0, 8, 64, 8)));
    /// let push = ball.penetration(floor).unwrap();
    /// assert_eq!((push.normal, push.depth), (Dir::Up, fx!(3)));
    /// ```
    #[inline]
    #[must_use = "this only asks, and moves nothing"]
    pub fn penetration(self, other: Self) -> Option<Penetration> {
        let depth_on = |axis| self.reach(other, axis) - self.lead(other, axis).abs();
        let (x, y) = (depth_on(Axis::X), depth_on(Axis::Y));
        let (axis, depth) = if x < y { (Axis::X, x) } else { (Axis::Y, y) };
        (depth > 0).then(|| Penetration {
            normal: if self.lead(other, axis) > 0 { axis.positive() } else { axis.negative() },
            depth: i64::try_from(depth).map_or(Fx::MAX, Fx::from_bits),
        })
    }

    /// Returns this box moved out of `other` by its [`penetration`](Self::penetration), so that the
    /// two just touch. If they do not overlap, it returns the box unchanged.
    #[must_use]
    pub fn pushed_out_of(self, other: Self) -> Self {
        self.penetration(other).map_or(self, |push| self.translated(push.offset()))
    }

    /// The distance between centres at which they touch. In bits, wide enough for any two boxes.
    #[inline]
    pub(super) fn reach(self, other: Self, axis: Axis) -> i128 {
        bits(self.half(axis)) + bits(other.half(axis))
    }

    /// How far this centre is past the other, likewise.
    #[inline]
    pub(super) fn lead(self, other: Self, axis: Axis) -> i128 {
        bits(self.center[axis]) - bits(other.center[axis])
    }

    #[inline]
    fn half(self, axis: Axis) -> Fx {
        self.half_size[axis].max(Fx::ZERO)
    }
}

#[inline]
pub(super) fn bits(number: Fx) -> i128 {
    number.to_bits().into()
}

/// Gives the box that covers exactly those pixels.
impl From<Rect> for Aabb {
    fn from(rect: Rect) -> Self {
        let half_size = Vec2::new(rect.w.into(), rect.h.into()) / 2;
        Self::new(Vec2::from(rect.position()) + half_size, half_size)
    }
}

impl fmt::Display for Aabb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ± {}", self.center, self.half_size)
    }
}

impl Penetration {
    /// Returns the move as a vector, `depth` pixels long in the direction `normal`.
    #[inline]
    pub fn offset(self) -> Vec2 {
        along(self.normal, self.depth)
    }
}

#[inline]
pub(super) fn along(dir: Dir, distance: Fx) -> Vec2 {
    let mut offset = Vec2::ZERO;
    offset[dir.axis()] = distance * dir.sign();
    offset
}

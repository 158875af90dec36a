use crate::{
    Axis, Collider, Dir, Fx, Hit, Layers, Obstacles, Pixels, Point, Rect, Rounding, Tag, Vec2,
};

/// The rule for which solids carry an actor. By default, an actor rides the solids on the side that
/// its gravity points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Riding {
    /// The actor rides each solid that touches this side of it, and each one-way whose face touches
    /// that side.
    Side(Dir),
    /// The actor rides each solid that touches this side of it, but no one-way.
    SolidSide(Dir),
    /// The actor rides nothing.
    Nothing,
}

impl Riding {
    /// The actor rides what it stands on, provided that its gravity points down. For any gravity,
    /// write `Riding::Side(actor.gravity())`.
    pub const FLOOR: Self = Self::Side(Dir::Down);

    /// The side that it names, and whether one-ways count there. Only for `collision-system`, which
    /// could not match this type exhaustively.
    #[doc(hidden)]
    #[inline]
    pub const fn side(self) -> Option<(Dir, bool)> {
        match self {
            Self::Side(side) => Some((side, true)),
            Self::SolidSide(side) => Some((side, false)),
            Self::Nothing => None,
        }
    }
}

impl Default for Riding {
    fn default() -> Self {
        Self::FLOOR
    }
}

/// The data that actors, solids and triggers share: a collider, a remainder and a few settings.
///
/// Each setting says which kind of body it is meant for. Leave it at its default on other kinds,
/// where it may still have an effect: the bullet and dropping switches also act on solids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    collider: Collider,
    remainder: Vec2,
    one_way: Option<Dir>,
    riding: Riding,
    gravity: Dir,
    climb: u8,
    stick: u8,
    switches: u8,
}

/// A getter and a setter for each bit of `switches`.
macro_rules! switches {
    ($($(#[$doc:meta])* $bit:literal => $get:ident, $set:ident;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub const fn $get(&self) -> bool {
            self.switches & (1 << $bit) != 0
        }

        #[doc = concat!("Sets [`", stringify!($get), "`](Self::", stringify!($get), ").")]
        #[inline]
        pub const fn $set(&mut self, on: bool) {
            self.switches = self.switches & !(1 << $bit) | (on as u8) << $bit;
        }
    )*};
}

impl Body {
    /// Creates an enabled body that covers `rect`, with no remainder and every other switch off.
    pub const fn new(rect: Rect) -> Self {
        let mut body = Self {
            collider: Collider::new(rect),
            remainder: Vec2::ZERO,
            one_way: None,
            riding: Riding::FLOOR,
            gravity: Dir::Down,
            climb: 0,
            stick: 0,
            switches: 0,
        };
        body.set_enabled(true);
        body
    }

    switches! {
        /// Returns whether the body is enabled. A disabled body interacts with nothing, and moves
        /// freely.
        0 => is_enabled, set_enabled;
        /// Returns whether this actor or trigger is a bullet, which makes contacts at every pixel
        /// that it steps to in a frame.
        1 => is_bullet, set_bullet;
        /// Returns whether this actor stops, and is stopped by, other blocking actors.
        2 => is_blocking, set_blocking;
        /// Returns whether this actor pushes pushable actors when it steps sideways. It must also
        /// be blocking.
        3 => is_pusher, set_pusher;
        /// Returns whether pushers can move this actor. It must also be blocking.
        4 => is_pushable, set_pushable;
        /// Returns whether this actor is dropping through one-ways, which then do not block, carry
        /// or push it.
        5 => is_dropping, set_dropping;
        /// Returns whether this trigger, or this sensing actor, looks at actors' hurtboxes instead
        /// of their hitboxes.
        6 => senses_hurtboxes, set_senses_hurtboxes;
    }

    /// Returns the body's rectangle, layers, layer mask and tag.
    #[inline]
    pub const fn collider(&self) -> &Collider {
        &self.collider
    }

    /// Returns the body's rectangle, layers, layer mask and tag, for changing them.
    #[inline]
    pub const fn collider_mut(&mut self) -> &mut Collider {
        &mut self.collider
    }

    /// Returns the rectangle that the body covers, which is its hitbox.
    #[inline]
    pub const fn rect(&self) -> Rect {
        self.collider.rect
    }

    /// Returns the position of the body's top left pixel.
    #[inline]
    pub const fn position(&self) -> Point {
        self.collider.rect.position()
    }

    /// Returns the movement that has not yet added up to a whole pixel. It is at most half a pixel
    /// either way on each axis.
    #[inline]
    pub const fn remainder(&self) -> Vec2 {
        self.remainder
    }

    /// Returns the body's position plus its remainder.
    #[inline]
    pub fn exact_position(&self) -> Vec2 {
        Vec2::from(self.position()) + self.remainder
    }

    /// Returns the layers that the body is on.
    #[inline]
    pub const fn layer(&self) -> Layers {
        self.collider.layer
    }

    /// Returns the body's layer mask: the layers that it can interact with.
    #[inline]
    pub const fn mask(&self) -> Layers {
        self.collider.mask
    }

    /// Returns the body's tag, a number that the game chooses.
    #[inline]
    pub const fn tag(&self) -> Tag {
        self.collider.tag
    }

    /// Returns the side on which this solid blocks if it is a one-way, and `None` otherwise.
    #[inline]
    pub const fn one_way_face(&self) -> Option<Dir> {
        self.one_way
    }

    /// Sets [`one_way_face`](Self::one_way_face).
    pub const fn set_one_way_face(&mut self, face: Option<Dir>) {
        self.one_way = face;
    }

    /// Returns the rule for which solids carry this actor.
    #[inline]
    pub const fn riding(&self) -> Riding {
        self.riding
    }

    /// Sets [`riding`](Self::riding).
    pub const fn set_riding(&mut self, riding: Riding) {
        self.riding = riding;
    }

    /// Returns the side on which this actor's ground is. Gravity applies no force.
    #[inline]
    pub const fn gravity(&self) -> Dir {
        self.gravity
    }

    /// Sets [`gravity`](Self::gravity). If the actor's [`riding`](Self::riding) was
    /// [`Riding::Side`] of the old gravity, it turns too, so that the actor still rides what it
    /// stands on.
    pub const fn set_gravity(&mut self, gravity: Dir) {
        if matches!(self.riding, Riding::Side(side) if side as u8 == self.gravity as u8) {
            self.riding = Riding::Side(gravity);
        }
        self.gravity = gravity;
    }

    /// Returns how many pixels this actor may rise for each sideways pixel, to get up a slope or a
    /// kerb.
    #[inline]
    pub const fn climb(&self) -> u8 {
        self.climb
    }

    /// Sets [`climb`](Self::climb).
    pub const fn set_climb(&mut self, pixels: u8) {
        self.climb = pixels;
    }

    /// Returns how many pixels this actor may sink for each sideways pixel, to stay on the ground.
    #[inline]
    pub const fn stick(&self) -> u8 {
        self.stick
    }

    /// Sets [`stick`](Self::stick).
    pub const fn set_stick(&mut self, pixels: u8) {
        self.stick = pixels;
    }

    /// Returns whether both bodies are enabled, and the mask of each accepts a layer of the other.
    #[inline]
    pub const fn interacts(&self, other: &Self) -> bool {
        self.is_enabled() && other.is_enabled() && self.collider.interacts(&other.collider)
    }

    /// Returns whether the two bodies interact, and would share a pixel if this one were moved by
    /// `offset`.
    pub fn intersects(&self, other: &Self, offset: Point) -> bool {
        self.overlap(other, offset).is_some()
    }

    /// Returns the rectangle that the two bodies would share if this one were moved by `offset`.
    /// Returns `None` if they would not overlap, or do not interact.
    pub fn overlap(&self, other: &Self, offset: Point) -> Option<Rect> {
        self.collider.overlap(&other.collider, offset).filter(|_| self.interacts(other))
    }

    /// Puts the body's top left corner at `position`, and zeroes both remainders. This checks
    /// nothing.
    pub const fn place(&mut self, position: Point) {
        self.collider.rect.x = position.x;
        self.collider.rect.y = position.y;
        self.remainder = Vec2::ZERO;
    }

    /// Places the body at the pixel nearest to `position`, and keeps the fraction as its remainder.
    pub fn place_exact(&mut self, position: Vec2, rounding: Rounding) {
        let ((x, rest_x), (y, rest_y)) = (rounding.split(position.x), rounding.split(position.y));
        self.place(Point::new(x, y));
        self.remainder = Vec2::new(rest_x, rest_y);
    }

    /// Sets the remainder of one axis, limited to one half either way.
    #[inline]
    pub fn set_remainder(&mut self, axis: Axis, remainder: Fx) {
        self.remainder[axis] = remainder.clamp(-Fx::HALF, Fx::HALF);
    }

    /// Adds `amount` to the remainder of one axis, takes the whole pixels out, and returns them.
    /// This is the first of the three parts of a move, before [`probe`](Self::probe) and
    /// [`advance`](Self::advance).
    #[inline]
    pub fn take_pixels(&mut self, axis: Axis, amount: Fx, rounding: Rounding) -> Pixels {
        let (pixels, rest) = rounding.split_sum(self.remainder[axis], amount);
        self.remainder[axis] = rest;
        pixels
    }

    /// Returns what the body would hit if it went `distance` pixels in `dir`, or `None` if the way
    /// is free. This is the second part of a move, and changes nothing.
    #[inline]
    pub fn probe<O>(&self, dir: Dir, distance: Pixels, obstacles: &O) -> Option<Hit<O::Id>>
    where
        O: Obstacles + ?Sized,
    {
        let reach = self.room_to_edge(dir).min(distance);
        let stop =
            if self.is_enabled() && reach > 0 { obstacles.sweep(self, dir, reach) } else { None };
        match stop {
            Some((free, obstacle)) => {
                Some(Hit::new(Some(obstacle), dir, free, distance.saturating_sub(free)))
            }
            None => (reach < distance).then(|| Hit::new(None, dir, reach, distance - reach)),
        }
    }

    /// Moves the body `distance` pixels in `dir`, or as far as `hit` allows. This is the last part
    /// of a move. A hit zeroes the remainder of that axis.
    #[inline]
    pub fn advance<Id>(&mut self, dir: Dir, distance: Pixels, hit: Option<&Hit<Id>>) {
        let moved = hit.map_or(distance, |hit| hit.moved);
        self.collider.rect = self.collider.rect.translated(dir.offset(moved));
        if hit.is_some() {
            self.remainder[dir.axis()] = Fx::ZERO;
        }
    }

    /// Returns how many pixels the body can go in `dir` before it reaches the edge of the world.
    #[inline]
    pub fn room_to_edge(&self, dir: Dir) -> Pixels {
        let (own, limit) = (self.rect().edge(dir), Rect::WORLD.edge(dir));
        let room =
            if dir.is_positive() { limit.saturating_sub(own) } else { own.saturating_sub(limit) };
        room.max(0)
    }
}

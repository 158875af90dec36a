use crate::{
    Axis, Collider, Dir, Fx, Hit, Layers, Obstacles, Pixels, Point, Rect, Rounding, Tag, Vec2,
};

/// Which solids carry an actor. By default they are those on the side that its gravity points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Riding {
    /// Each solid that touches this side of the actor, and each one-way whose face does.
    Side(Dir),
    /// The same, without one-ways.
    SolidSide(Dir),
    /// None.
    Nothing,
}

impl Riding {
    /// Whatever it stands on, while its gravity points down. For any gravity, write
    /// `Riding::Side(actor.gravity())`.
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

/// What actors, solids and triggers are made of: a collider, a remainder and a few switches.
///
/// Each switch names the kind of body that it is meant for.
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
    /// An enabled body with no remainder and every other switch off.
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
        /// Whether it takes part. A disabled body interacts with nothing, and moves freely.
        0 => is_enabled, set_enabled;
        /// Whether every pixel that this actor or trigger stepped to in a frame counts for contacts.
        1 => is_bullet, set_bullet;
        /// Whether this actor stops, and is stopped by, other blocking actors.
        2 => is_blocking, set_blocking;
        /// Whether this blocking actor's sideways steps move pushable actors.
        3 => is_pusher, set_pusher;
        /// Whether pushers move this blocking actor.
        4 => is_pushable, set_pushable;
        /// Whether this actor is dropping through one-ways, which then leave it alone.
        5 => is_dropping, set_dropping;
        /// Whether this trigger, or this sensing actor, looks at actors' hurtboxes instead of their
        /// hitboxes.
        6 => senses_hurtboxes, set_senses_hurtboxes;
    }

    /// Its rectangle, layer, mask and tag.
    #[inline]
    pub const fn collider(&self) -> &Collider {
        &self.collider
    }

    /// Its rectangle, layer, mask and tag, to change.
    #[inline]
    pub const fn collider_mut(&mut self) -> &mut Collider {
        &mut self.collider
    }

    /// The pixels that it covers: its hitbox.
    #[inline]
    pub const fn rect(&self) -> Rect {
        self.collider.rect
    }

    /// Its top left pixel.
    #[inline]
    pub const fn position(&self) -> Point {
        self.collider.rect.position()
    }

    /// The movement that has not added up to a pixel yet: at most one half either way.
    #[inline]
    pub const fn remainder(&self) -> Vec2 {
        self.remainder
    }

    /// Its position plus its remainder.
    #[inline]
    pub fn exact_position(&self) -> Vec2 {
        Vec2::from(self.position()) + self.remainder
    }

    /// The layers that it is on.
    #[inline]
    pub const fn layer(&self) -> Layers {
        self.collider.layer
    }

    /// The layers that it accepts.
    #[inline]
    pub const fn mask(&self) -> Layers {
        self.collider.mask
    }

    /// The game's own number.
    #[inline]
    pub const fn tag(&self) -> Tag {
        self.collider.tag
    }

    /// The way that its one blocking face looks, if it is a one-way solid.
    #[inline]
    pub const fn one_way_face(&self) -> Option<Dir> {
        self.one_way
    }

    /// Sets [`one_way_face`](Self::one_way_face).
    pub const fn set_one_way_face(&mut self, face: Option<Dir>) {
        self.one_way = face;
    }

    /// Which solids carry this actor.
    #[inline]
    pub const fn riding(&self) -> Riding {
        self.riding
    }

    /// Sets [`riding`](Self::riding).
    pub const fn set_riding(&mut self, riding: Riding) {
        self.riding = riding;
    }

    /// The side on which this actor's ground is. Gravity applies no force.
    #[inline]
    pub const fn gravity(&self) -> Dir {
        self.gravity
    }

    /// Sets [`gravity`](Self::gravity). An actor that rode what was under it goes on doing so: its
    /// [`riding`](Self::riding) turns too.
    pub const fn set_gravity(&mut self, gravity: Dir) {
        if matches!(self.riding, Riding::Side(side) if side as u8 == self.gravity as u8) {
            self.riding = Riding::Side(gravity);
        }
        self.gravity = gravity;
    }

    /// How many pixels this actor may rise for each sideways pixel, to get up a slope or a kerb.
    #[inline]
    pub const fn climb(&self) -> u8 {
        self.climb
    }

    /// Sets [`climb`](Self::climb).
    pub const fn set_climb(&mut self, pixels: u8) {
        self.climb = pixels;
    }

    /// How many pixels this actor may sink for each sideways pixel, to stay on the ground.
    #[inline]
    pub const fn stick(&self) -> u8 {
        self.stick
    }

    /// Sets [`stick`](Self::stick).
    pub const fn set_stick(&mut self, pixels: u8) {
        self.stick = pixels;
    }

    /// Whether both are enabled, and each one's mask accepts a layer of the other.
    #[inline]
    pub const fn interacts(&self, other: &Self) -> bool {
        self.is_enabled() && other.is_enabled() && self.collider.interacts(&other.collider)
    }

    /// Whether they interact, and would share a pixel if this one were moved by `offset`.
    pub fn intersects(&self, other: &Self, offset: Point) -> bool {
        self.overlap(other, offset).is_some()
    }

    /// The pixels that they would share if this one were moved by `offset`, if they interact.
    pub fn overlap(&self, other: &Self, offset: Point) -> Option<Rect> {
        self.collider.overlap(&other.collider, offset).filter(|_| self.interacts(other))
    }

    /// Puts its top left at `position` and zeroes both remainders. Nothing is checked.
    pub const fn place(&mut self, position: Point) {
        self.collider.rect.x = position.x;
        self.collider.rect.y = position.y;
        self.remainder = Vec2::ZERO;
    }

    /// Places it at the nearest pixel, and keeps the rest as its remainder.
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

    /// The first part of a move: adds `amount` to the remainder and takes out the whole pixels.
    #[inline]
    pub fn take_pixels(&mut self, axis: Axis, amount: Fx, rounding: Rounding) -> Pixels {
        let (pixels, rest) = rounding.split_sum(self.remainder[axis], amount);
        self.remainder[axis] = rest;
        pixels
    }

    /// The second part of a move, and its dry run: what going `distance` in `dir` would hit.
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

    /// The last part of a move: goes `distance` in `dir`, or as far as `hit` allows. A hit zeroes
    /// the remainder of that axis.
    #[inline]
    pub fn advance<Id>(&mut self, dir: Dir, distance: Pixels, hit: Option<&Hit<Id>>) {
        let moved = hit.map_or(distance, |hit| hit.moved);
        self.collider.rect = self.collider.rect.translated(dir.offset(moved));
        if hit.is_some() {
            self.remainder[dir.axis()] = Fx::ZERO;
        }
    }

    /// How far it can go in `dir` before the edge of the world.
    #[inline]
    pub fn room_to_edge(&self, dir: Dir) -> Pixels {
        let (own, limit) = (self.rect().edge(dir), Rect::WORLD.edge(dir));
        let room =
            if dir.is_positive() { limit.saturating_sub(own) } else { own.saturating_sub(limit) };
        room.max(0)
    }
}

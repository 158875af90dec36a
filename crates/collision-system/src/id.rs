use core::fmt;
use core::num::NonZeroU64;

const SLOT_BITS: u32 = 24;
const KIND_BITS: u32 = 2;

/// The four kinds of body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BodyKind {
    /// An [`Actor`](actor_core::Actor).
    Actor,
    /// A [`Solid`](actor_core::Solid).
    Solid,
    /// A [`TileGrid`](crate::TileGrid).
    Grid,
    /// A [`Trigger`](actor_core::Trigger).
    Trigger,
}

impl BodyKind {
    pub(crate) const ALL: [Self; 4] = [Self::Actor, Self::Solid, Self::Grid, Self::Trigger];
}

impl fmt::Display for BodyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Actor => "actor",
            Self::Solid => "solid",
            Self::Grid => "grid",
            Self::Trigger => "trigger",
        })
    }
}

/// The handle of a body of any kind. Handles sort in registration order, oldest first.
///
/// A handle's generation is its body's registration number, which a world never gives twice, so
/// the handle of a removed body stays stale for good. After 2³⁸ registrations a world refuses more.
///
/// A handle is good in the world that gave it, and in later copies of that world. In any other it
/// may be stale or name a different body; it never causes a panic.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct BodyId(NonZeroU64);

impl BodyId {
    pub(crate) const MAX_SERIAL: u64 = u64::MAX >> (SLOT_BITS + KIND_BITS);
    pub(crate) const SLOTS: usize = 1 << SLOT_BITS;

    /// Sorts after every handle that a world gives. It also fills the unused room of inline lists.
    pub(crate) const LAST: Self = Self(NonZeroU64::MAX);

    /// `None` once serials or slots have run out. Serials start at 1.
    pub(crate) fn new(serial: u64, kind: BodyKind, slot: usize) -> Option<Self> {
        let fits = (1..=Self::MAX_SERIAL).contains(&serial) && slot < Self::SLOTS;
        let bits = (serial << KIND_BITS | kind as u64) << SLOT_BITS | slot as u64;
        NonZeroU64::new(bits).filter(|_| fits).map(Self)
    }

    /// Returns the kind of body that the handle names.
    #[inline]
    pub const fn kind(self) -> BodyKind {
        BodyKind::ALL[(self.0.get() >> SLOT_BITS) as usize % BodyKind::ALL.len()]
    }

    /// Returns a small number that no other live body of this kind has, to index the game's own
    /// tables. A later body may reuse the number.
    #[inline]
    pub const fn slot(self) -> usize {
        (self.0.get() % Self::SLOTS as u64) as usize
    }

    /// Returns the handle as a number that is the same on every machine.
    #[inline]
    pub const fn to_bits(self) -> u64 {
        self.0.get()
    }

    /// Converts a number from [`to_bits`](Self::to_bits) back to a handle, or returns `None` if no
    /// handle has that number. The body may have been removed since.
    #[inline]
    pub const fn from_bits(bits: u64) -> Option<Self> {
        match NonZeroU64::new(bits) {
            Some(bits) if Self(bits).serial() != 0 => Some(Self(bits)),
            _ => None,
        }
    }

    pub(crate) const fn serial(self) -> u64 {
        self.0.get() >> (SLOT_BITS + KIND_BITS)
    }
}

/// Prints as `actor#3`: the kind and the registration number.
impl fmt::Display for BodyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.kind(), self.serial())
    }
}

impl fmt::Debug for BodyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

mod sealed {
    pub trait Sealed {}
}

/// A handle of any type: a [`BodyId`], or a typed handle such as [`ActorId`]. This trait cannot be
/// implemented outside pixelstep.
pub trait Handle: Copy + Ord + fmt::Debug + Into<BodyId> + sealed::Sealed {
    /// Returns the kind of body that the handle names.
    fn kind(self) -> BodyKind;
}

impl sealed::Sealed for BodyId {}

impl Handle for BodyId {
    #[inline]
    fn kind(self) -> BodyKind {
        Self::kind(self)
    }
}

macro_rules! typed_handle {
    ($name:ident, $kind:ident, $cast:ident, $noun:literal) => {
        #[doc = concat!("The handle of ", $noun, ". It converts to, and compares with, a [`BodyId`].")]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
        pub struct $name(pub(crate) BodyId);

        impl BodyId {
            #[doc = concat!("Returns the typed handle if this one names ", $noun, ", and `None` otherwise.")]
            #[inline]
            pub fn $cast(self) -> Option<$name> {
                (self.kind() == BodyKind::$kind).then_some($name(self))
            }
        }

        impl $name {
            /// Returns the handle as a number that is the same on every machine.
            #[inline]
            pub const fn to_bits(self) -> u64 {
                self.0.to_bits()
            }

            #[doc = concat!("Converts a number from [`to_bits`](Self::to_bits) back to a handle, or returns `None` if it cannot name ", $noun, ".")]
            #[inline]
            pub fn from_bits(bits: u64) -> Option<Self> {
                BodyId::from_bits(bits)?.$cast()
            }
        }

        impl sealed::Sealed for $name {}

        impl Handle for $name {
            #[inline]
            fn kind(self) -> BodyKind {
                BodyKind::$kind
            }
        }

        impl From<$name> for BodyId {
            #[inline]
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl PartialEq<BodyId> for $name {
            fn eq(&self, other: &BodyId) -> bool {
                self.0 == *other
            }
        }

        impl PartialEq<$name> for BodyId {
            fn eq(&self, other: &$name) -> bool {
                *self == other.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let id = BodyId::deserialize(from)?;
                id.$cast()
                    .ok_or_else(|| serde::de::Error::custom(format_args!("{id} is not {}", $noun)))
            }
        }
    };
}

typed_handle!(ActorId, Actor, as_actor, "an actor");
typed_handle!(SolidId, Solid, as_solid, "a solid");
typed_handle!(GridId, Grid, as_grid, "a tile grid");
typed_handle!(TriggerId, Trigger, as_trigger, "a trigger");

/// The id of one of a grid's pixel masks, by which a shaped tile refers to it.
///
/// An id means nothing in another grid, except for the two slopes that every grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct PixelMaskId(u16);

impl PixelMaskId {
    /// The floor that rises from the bottom left corner of a cell to the top right.
    pub const SLOPE_UP: Self = Self(0);
    /// The floor that falls from the top left corner of a cell to the bottom right.
    pub const SLOPE_DOWN: Self = Self(1);
    const BUILT_IN: u16 = 2;

    pub(crate) const fn added(index: u16) -> Self {
        Self(Self::BUILT_IN + index)
    }

    /// Its place among the masks that were added to the grid; `None` for one that is built in.
    #[inline]
    pub(crate) fn added_index(self) -> Option<usize> {
        self.0.checked_sub(Self::BUILT_IN).map(usize::from)
    }

    pub(crate) const fn number(self) -> u16 {
        self.0
    }
}

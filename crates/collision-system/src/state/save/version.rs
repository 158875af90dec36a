//! The outermost layer of a save: an enum whose variant is the format version.
//!
//! It is `{"v1": ...}` in JSON and a first byte of 1 in postcard. A field would not do: a tool that
//! sorts keys could move it behind the data whose layout it decides.
//!
//! Worlds, scenes and controllers all keep to these rules:
//!
//! - Each version of a type is a private struct that never changes once it is released.
//! - A value is written in the oldest version that can hold it, so its save and its checksum stay
//!   the same until it uses something new.
//! - Every version is read. Loaders match on [`Versioned`] and take structs apart with no `_` and
//!   no `..`, so that a new version or field cannot be forgotten.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, EnumAccess, IgnoredAny, Unexpected, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::LoadError;

/// The latest version of any type.
pub(super) const VERSION: u32 = 2;
/// By version. There is no version 0, so that a file of zeroes is no save.
const NAMES: &[&str] = &["v0", "v1", "v2"];

/// A save's contents, in the layout of one version. Only for pixelstep's own crates.
#[doc(hidden)]
#[derive(Debug)]
pub enum Versioned<V1, V2 = Unreleased> {
    V1(V1),
    V2(V2),
    /// A version that only a later release can read. It is a value and not an error because some
    /// formats throw an error's reason away. Answer it with [`LoadError::Version`].
    Later(u32),
}

/// Stands for a version that a type does not have yet.
#[doc(hidden)]
#[derive(Debug, Serialize)]
pub enum Unreleased {}

/// For a type that has only one version.
impl<T> Versioned<T> {
    pub fn current(contents: T) -> Self {
        Self::V1(contents)
    }

    /// # Errors
    ///
    /// If the version is a later one.
    pub fn into_known(self) -> Result<T, LoadError> {
        match self {
            Self::V1(contents) => Ok(contents),
            Self::Later(version) => Err(LoadError::Version(version)),
        }
    }
}

impl<V1: Serialize, V2: Serialize> Serialize for Versioned<V1, V2> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::V1(contents) => to.serialize_newtype_variant("Save", 1, NAMES[1], contents),
            Self::V2(contents) => to.serialize_newtype_variant("Save", 2, NAMES[2], contents),
            Self::Later(version) => Err(ser::Error::custom(LoadError::Version(*version))),
        }
    }
}

impl<'de, V1: Deserialize<'de>, V2: Deserialize<'de>> Deserialize<'de> for Versioned<V1, V2> {
    fn deserialize<D: Deserializer<'de>>(save: D) -> Result<Self, D::Error> {
        Contents::read(save, VERSION)
    }
}

impl<'de, V1: Deserialize<'de>> Deserialize<'de> for Versioned<V1> {
    fn deserialize<D: Deserializer<'de>>(save: D) -> Result<Self, D::Error> {
        Ok(match Contents::<V1, ()>::read(save, 1)? {
            Versioned::V1(contents) => Self::V1(contents),
            Versioned::V2(()) => Self::Later(2),
            Versioned::Later(version) => Self::Later(version),
        })
    }
}

struct Contents<V1, V2> {
    latest: u32,
    /// Whether the format can pass over data of an unknown layout, and will insist on it.
    can_skip: bool,
    of: PhantomData<(V1, V2)>,
}

impl<'de, V1: Deserialize<'de>, V2: Deserialize<'de>> Contents<V1, V2> {
    fn read<D: Deserializer<'de>>(save: D, latest: u32) -> Result<Versioned<V1, V2>, D::Error> {
        let can_skip = save.is_human_readable();
        save.deserialize_enum("Save", NAMES, Self { latest, can_skip, of: PhantomData })
    }
}

impl<'de, V1: Deserialize<'de>, V2: Deserialize<'de>> Visitor<'de> for Contents<V1, V2> {
    type Value = Versioned<V1, V2>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a save under its format version")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, save: A) -> Result<Self::Value, A::Error> {
        let (Version(version), contents) = save.variant()?;
        match version {
            1 => contents.newtype_variant().map(Versioned::V1),
            2 if self.latest >= 2 => contents.newtype_variant().map(Versioned::V2),
            _ if self.can_skip => {
                contents.newtype_variant().map(|IgnoredAny| Versioned::Later(version))
            }
            _ => Ok(Versioned::Later(version)),
        }
    }
}

struct Version(u32);

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(save: D) -> Result<Self, D::Error> {
        save.deserialize_identifier(VersionVisitor)
    }
}

struct VersionVisitor;

impl Visitor<'_> for VersionVisitor {
    type Value = Version;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a format version, such as \"v1\"")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Version, E> {
        match u32::try_from(number) {
            Ok(version @ 1..) => Ok(Version(version)),
            _ => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Version, E> {
        match name.strip_prefix('v').map(str::parse) {
            Some(Ok(version @ 1..)) => Ok(Version(version)),
            _ => Err(E::invalid_value(Unexpected::Str(name), &self)),
        }
    }
}

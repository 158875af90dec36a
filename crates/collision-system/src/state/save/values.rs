//! The values that a game may keep in its own state. Each is stored in its frozen form.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rows;
use super::v1::SavedContact;
use super::v2::SavedTouch;
use crate::contacts::{Contact, Touch};
use crate::form::PixelMask;

macro_rules! stored_as {
    ($($live:ident => $saved:ident),*) => {$(
        impl Serialize for $live {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                $saved::from(*self).serialize(to)
            }
        }

        impl<'de> Deserialize<'de> for $live {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $saved::deserialize(from).map(Self::from)
            }
        }
    )*};
}

stored_as!(Contact => SavedContact, Touch => SavedTouch);

/// Stored as rows of `#` and `.`, with a count before a long run, as in `12.##`.
impl Serialize for PixelMask {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        rows::write_pixels(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for PixelMask {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        rows::read_pixels(&Vec::<String>::deserialize(from)?).map_err(D::Error::custom)
    }
}

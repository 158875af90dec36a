//! A checksum of any value, by way of its `Serialize`, which has fixed widths where `Hash` has not.

use alloc::string::{String, ToString};
use core::fmt;

use serde::ser::{self, Serialize};

use crate::digest::Digest;

/// Returns a hash of any serialisable value. The hash is the same on every machine and in every
/// release.
///
/// Use it for the state that a game keeps beside its world. To include the world, pass its
/// [`checksum`](crate::CollisionSystem::checksum), which is much quicker than serialising the world
/// itself.
///
/// ```
/// use pixelstep::{CollisionSystem, checksum_of};
///
/// let (world, scores) = (CollisionSystem::new(), [3_u32, 1]);
/// let checksum = checksum_of(&(world.checksum(), scores))?;
/// assert_ne!(checksum, checksum_of(&(world.checksum(), [1_u32, 3]))?);
/// # Ok::<(), pixelstep::ChecksumError>(())
/// ```
///
/// The names of types and fields do not count, nor does the order of a map's entries. The order of
/// fields, of variants and of a set's members does.
///
/// # Errors
///
/// Fails if the value's `Serialize` fails.
pub fn checksum_of<T: Serialize + ?Sized>(value: &T) -> Result<u64, ChecksumError> {
    let mut digest = Digest::new();
    value.serialize(&mut digest)?;
    Ok(digest.finish())
}

/// The error for a value whose `Serialize` failed, so that it has no checksum. It prints as the
/// reason that the value gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChecksumError(String);

impl fmt::Display for ChecksumError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for ChecksumError {}

impl ser::Error for ChecksumError {
    fn custom<T: fmt::Display>(reason: T) -> Self {
        Self(reason.to_string())
    }
}

type Outcome = Result<(), ChecksumError>;

/// Words that mark structure, so that `[[1], []]` and `[[], [1]]` differ.
const ELEMENT: u64 = 0xe1e1_e1e1_e1e1_e1e1;
const END: u64 = 0xedde_edde_edde_edde;
const SKIPPED: u64 = 0x5c1b_5c1b_5c1b_5c1b;

macro_rules! one_word {
    ($($method:ident($type:ty) as $wide:ty;)*) => {$(
        #[inline]
        fn $method(self, value: $type) -> Outcome {
            self.word(<$wide>::from(value) as u64);
            Ok(())
        }
    )*};
}

impl<'a> ser::Serializer for &'a mut Digest {
    type Ok = ();
    type Error = ChecksumError;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Entries<'a>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    one_word! {
        serialize_bool(bool) as u64;
        serialize_char(char) as u64;
        serialize_u8(u8) as u64;
        serialize_u16(u16) as u64;
        serialize_u32(u32) as u64;
        serialize_u64(u64) as u64;
        serialize_i8(i8) as i64;
        serialize_i16(i16) as i64;
        serialize_i32(i32) as i64;
        serialize_i64(i64) as i64;
    }

    fn serialize_u128(self, value: u128) -> Outcome {
        self.word((value >> 64) as u64);
        self.serialize_u64(value as u64)
    }

    fn serialize_i128(self, value: i128) -> Outcome {
        self.serialize_u128(value.cast_unsigned())
    }

    // The bits of a NaN differ between processors.
    fn serialize_f32(self, value: f32) -> Outcome {
        self.serialize_u32(if value.is_nan() { u32::MAX } else { value.to_bits() })
    }

    fn serialize_f64(self, value: f64) -> Outcome {
        self.serialize_u64(if value.is_nan() { u64::MAX } else { value.to_bits() })
    }

    // Inlined, a name that is a constant is hashed at compile time.
    #[inline(always)]
    fn serialize_str(self, text: &str) -> Outcome {
        self.serialize_bytes(text.as_bytes())
    }

    #[inline(always)]
    fn serialize_bytes(self, bytes: &[u8]) -> Outcome {
        self.word(bytes.len() as u64);
        for chunk in bytes.chunks(8) {
            self.word(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
        Ok(())
    }

    fn serialize_none(self) -> Outcome {
        self.serialize_bool(false)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        self.serialize_bool(true)?;
        value.serialize(self)
    }

    fn serialize_unit(self) -> Outcome {
        Ok(())
    }

    fn serialize_unit_struct(self, _: &str) -> Outcome {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &str, variant: u32, _: &str) -> Outcome {
        self.serialize_u32(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: &str, variant: u32, _: &str, value: &T) -> Outcome
    where
        T: Serialize + ?Sized,
    {
        self.serialize_u32(variant)?;
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, ChecksumError> {
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, ChecksumError> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, ChecksumError> {
        Ok(self)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        variant: u32,
        _: &str,
        _: usize,
    ) -> Result<Self, ChecksumError> {
        self.serialize_u32(variant).map(|()| self)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Entries<'a>, ChecksumError> {
        Ok(Entries { parent: self, entry: Digest::new(), sum: 0 })
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, ChecksumError> {
        Ok(self)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        variant: u32,
        _: &str,
        _: usize,
    ) -> Result<Self, ChecksumError> {
        self.serialize_u32(variant).map(|()| self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

impl ser::SerializeSeq for &mut Digest {
    type Ok = ();
    type Error = ChecksumError;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome {
        self.word(ELEMENT);
        value.serialize(&mut **self)
    }

    fn end(self) -> Outcome {
        self.word(END);
        Ok(())
    }
}

/// Tuples and structs have a fixed shape, and need no marks but for a field that is left out.
macro_rules! fixed_shape {
    ($($shape:ident::$method:ident($($name:ty)?);)*) => {$(
        impl ser::$shape for &mut Digest {
            type Ok = ();
            type Error = ChecksumError;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? value: &T) -> Outcome {
                value.serialize(&mut **self)
            }

            $(fn skip_field(&mut self, _: $name) -> Outcome {
                self.word(SKIPPED);
                Ok(())
            })?

            fn end(self) -> Outcome {
                Ok(())
            }
        }
    )*};
}

fixed_shape! {
    SerializeTuple::serialize_element();
    SerializeTupleStruct::serialize_field();
    SerializeTupleVariant::serialize_field();
    SerializeStruct::serialize_field(&str);
    SerializeStructVariant::serialize_field(&str);
}

/// Adds up the hashes of a map's entries, so that a `HashMap`'s order does not show.
pub(crate) struct Entries<'a> {
    parent: &'a mut Digest,
    entry: Digest,
    sum: u64,
}

impl ser::SerializeMap for Entries<'_> {
    type Ok = ();
    type Error = ChecksumError;

    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Outcome {
        self.entry = Digest::new();
        key.serialize(&mut self.entry)
    }

    #[inline(always)]
    fn serialize_entry<K, V>(&mut self, key: &K, value: &V) -> Outcome
    where
        K: Serialize + ?Sized,
        V: Serialize + ?Sized,
    {
        self.serialize_key(key)?;
        self.serialize_value(value)
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome {
        value.serialize(&mut self.entry)?;
        self.sum = self.sum.wrapping_add(self.entry.finish());
        Ok(())
    }

    fn end(self) -> Outcome {
        self.parent.word(self.sum);
        Ok(())
    }
}

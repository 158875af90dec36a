//! Later versions of a struct whose first version was stored bare, with no [`Versioned`] around it.
//!
//! A later version is stored as a struct of two fields: a mark, and the `Versioned` contents. The
//! mark takes the place of the bare struct's first field, and is a value that this field never had.
//! A reader looks at the first field, and if that is no mark, it hands the field back and reads a
//! bare struct. Text formats name their fields, and so need no mark: `{"versioned": {"v2": ...}}`.

use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use collision_system::{LoadError, Versioned};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess,
    Visitor,
};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MARK: &str = "mark";
pub(super) const CONTENTS: &str = "versioned";

/// A type whose first version was stored bare.
pub(super) trait Enveloped: Sized {
    const NAME: &str;
    /// The names of all fields that it can have, [`CONTENTS`] among them.
    const FIELDS: &[&str];

    type V1: DeserializeOwned + Into<Self>;
    type V2: DeserializeOwned + Into<Self>;
    /// What a bare struct with named fields is read as.
    type Named: DeserializeOwned + Into<Self>;
    /// The first field of version 1, or the mark.
    type Head: DeserializeOwned;

    fn mark() -> impl Serialize;

    /// The first field, to be read again; `None` if it is the mark.
    fn replay<'de, E: de::Error>(head: Self::Head) -> Option<impl Deserializer<'de, Error = E>>;
}

pub(super) fn write_v2<T: Enveloped, S: Serializer>(
    contents: &impl Serialize,
    to: S,
) -> Result<S::Ok, S::Error> {
    let needs_mark = !to.is_human_readable();
    let mut envelope = to.serialize_struct(T::NAME, 1 + usize::from(needs_mark))?;
    if needs_mark {
        envelope.serialize_field(MARK, &T::mark())?;
    }
    envelope.serialize_field(CONTENTS, &Versioned::<(), _>::V2(contents))?;
    envelope.end()
}

pub(super) fn read<'de, T: Enveloped, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    from.deserialize_struct(T::NAME, T::FIELDS, AnyVersion(PhantomData))
}

fn open<T: Enveloped, E: de::Error>(contents: Option<Versioned<T::V1, T::V2>>) -> Result<T, E> {
    match contents.ok_or_else(|| E::missing_field(CONTENTS))? {
        Versioned::V1(saved) => Ok(saved.into()),
        Versioned::V2(saved) => Ok(saved.into()),
        Versioned::Later(version) => Err(E::custom(LoadError::Version(version))),
    }
}

struct AnyVersion<T>(PhantomData<T>);

impl<'de, T: Enveloped> Visitor<'de> for AnyVersion<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", T::NAME)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let head = rest.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        match T::replay::<A::Error>(head) {
            None => open(rest.next_element()?),
            first => {
                let bare = SeqAccessDeserializer::new(Replay { first, rest });
                T::V1::deserialize(bare).map(Into::into)
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let mut key = rest.next_key::<Key>()?;
        if !key.as_ref().is_some_and(|Key(name)| [MARK, CONTENTS].contains(&name.as_str())) {
            let first = key.map(|Key(name)| IntoDeserializer::<A::Error>::into_deserializer(name));
            let bare = MapAccessDeserializer::new(Replay { first, rest });
            return T::Named::deserialize(bare).map(Into::into);
        }
        let mut contents = None;
        while let Some(Key(name)) = key {
            match name.as_str() {
                MARK => _ = rest.next_value::<IgnoredAny>()?,
                CONTENTS => contents = Some(rest.next_value()?),
                _ => return Err(de::Error::unknown_field(&name, &[CONTENTS])),
            }
            key = rest.next_key()?;
        }
        open(contents)
    }
}

/// A struct's fields, of which the first value or name has already been read.
struct Replay<First, Rest> {
    first: Option<First>,
    rest: Rest,
}

impl<'de, A: SeqAccess<'de>, D: Deserializer<'de, Error = A::Error>> SeqAccess<'de>
    for Replay<D, A>
{
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        match self.first.take() {
            Some(first) => seed.deserialize(first).map(Some),
            None => self.rest.next_element_seed(seed),
        }
    }
}

impl<'de, A: MapAccess<'de>, D: Deserializer<'de, Error = A::Error>> MapAccess<'de>
    for Replay<D, A>
{
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        match self.first.take() {
            Some(first) => seed.deserialize(first).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.rest.next_value_seed(seed)
    }
}

/// A field's name. Some formats, such as RON, will not give that as a string.
struct Key(String);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_identifier(KeyVisitor)
    }
}

struct KeyVisitor;

impl Visitor<'_> for KeyVisitor {
    type Value = Key;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a field")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Key, E> {
        Ok(Key(name.into()))
    }

    fn visit_bytes<E: de::Error>(self, name: &[u8]) -> Result<Key, E> {
        Ok(Key(String::from_utf8_lossy(name).into()))
    }
}

//! One behaviour in a save: a map from its listed name to its value, as in `{"crate": {...}}`.

use alloc::boxed::Box;
use alloc::string::String;
use core::any::Any;
use core::fmt;
use core::marker::PhantomData;

use collision_system::{BodyId, BodyKind};
use serde::de::{self, DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::ser::{self, SerializeMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::roster::{Job, Listing};
use crate::erased::Erased;
use crate::runtime::Runtime;
use crate::{SavedGame, StateError};

/// The behaviour of a live body.
pub(super) struct Live<'a, G> {
    pub(super) body: BodyId,
    pub(super) is_despawned: bool,
    pub(super) behavior: &'a dyn Erased<G>,
}

impl<G> Runtime<G> {
    /// In the order of updates. Those whose bodies were removed through `world_mut` never run
    /// again, and are left out.
    pub(super) fn live_behaviors(&self) -> impl Iterator<Item = Live<'_, G>> {
        self.behaviors.iter().filter(|&(body, _)| self.still_has(body)).filter_map(
            |(body, entry)| {
                let (behavior, is_despawned) =
                    (entry.behavior.as_deref()?, self.despawned.contains(&body));
                Some(Live { body, is_despawned, behavior })
            },
        )
    }
}

impl<G: SavedGame> Live<'_, G> {
    pub(super) fn check_listed(&self) -> Result<(), StateError> {
        struct Find<'a> {
            kind: BodyKind,
            behavior: &'a dyn Any,
            is_listed: bool,
        }

        impl<G> Job<G> for Find<'_> {
            fn offer<B: Any>(&mut self, listing: Listing<G, B>) {
                self.is_listed |= listing.kind == self.kind && self.behavior.is::<B>();
            }
        }

        let (kind, behavior) = (self.body.kind(), self.behavior.behavior());
        let found = Job::<G>::run(Find { kind, behavior, is_listed: false });
        if found.is_listed { Ok(()) } else { Err(self.unlisted()) }
    }

    fn unlisted(&self) -> StateError {
        StateError::Unlisted { body: self.body, type_name: self.behavior.type_name() }
    }
}

impl<G: SavedGame> Serialize for Live<'_, G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, behavior) = (self.body.kind(), self.behavior.behavior());
        let job = Write { kind, behavior, to: Some(serializer), outcome: None };
        Job::<G>::run(job).outcome.ok_or_else(|| ser::Error::custom(self.unlisted()))?
    }
}

struct Write<'a, S: Serializer> {
    kind: BodyKind,
    behavior: &'a dyn Any,
    to: Option<S>,
    outcome: Option<Result<S::Ok, S::Error>>,
}

impl<G, S: Serializer> Job<G> for Write<'_, S> {
    #[inline]
    fn offer<B: Any + Serialize>(&mut self, listing: Listing<G, B>) {
        if self.to.is_some()
            && listing.kind == self.kind
            && let Some(behavior) = self.behavior.downcast_ref::<B>()
            && let Some(serializer) = self.to.take()
        {
            self.outcome = Some(serializer.serialize_map(Some(1)).and_then(|mut map| {
                map.serialize_entry(listing.name, behavior)?;
                map.end()
            }));
        }
    }
}

/// A behaviour that has been read, and has no body yet.
pub(super) struct Loaded<G> {
    pub(super) name: &'static str,
    pub(super) kind: BodyKind,
    pub(super) behavior: Box<dyn Erased<G>>,
}

impl<'de, G: SavedGame> Deserialize<'de> for Loaded<G> {
    fn deserialize<D: Deserializer<'de>>(save: D) -> Result<Self, D::Error> {
        save.deserialize_map(EntryVisitor(PhantomData))
    }
}

struct EntryVisitor<G>(PhantomData<G>);

impl<'de, G: SavedGame> Visitor<'de> for EntryVisitor<G> {
    type Value = Loaded<G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one behaviour under its listed name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Loaded<G>, A::Error> {
        let name: String = map.next_key()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let unlisted = || de::Error::custom(format_args!("no behaviour is listed as {name:?}"));
        let job = Read { name: &name, map: &mut map, outcome: None };
        let loaded = job.run().outcome.ok_or_else(unlisted)??;
        match map.next_key::<IgnoredAny>()? {
            None => Ok(loaded),
            Some(_) => Err(de::Error::invalid_length(2, &self)),
        }
    }
}

struct Read<'a, 'de, G, A: MapAccess<'de>> {
    name: &'a str,
    map: &'a mut A,
    outcome: Option<Result<Loaded<G>, A::Error>>,
}

impl<'de, G, A: MapAccess<'de>> Job<G> for Read<'_, 'de, G, A> {
    fn offer<B: DeserializeOwned>(&mut self, Listing { name, kind, erase }: Listing<G, B>) {
        if name == self.name && self.outcome.is_none() {
            let loaded = |behavior| Loaded { name, kind, behavior: erase(behavior) };
            self.outcome = Some(self.map.next_value().map(loaded));
        }
    }
}

//! The stored form of [`Spawned`].

use collision_system::{GridId, SolidId, Versioned};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Spawned;

#[derive(Serialize, Deserialize)]
struct SpawnedV1 {
    grids: Vec<GridId>,
    solids: Vec<SolidId>,
    /// Each entity's id, with the start and the end of its part of `solids`.
    entities: Vec<(String, u64, u64)>,
}

impl Serialize for Spawned {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { grids, solids, entities, warnings: _ } = self;
        let entities =
            entities.iter().map(|(id, part)| (id.clone(), part.start as u64, part.end as u64));
        let saved = SpawnedV1 {
            grids: grids.clone(),
            solids: solids.clone(),
            entities: entities.collect(),
        };
        Versioned::current(saved).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Spawned {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Versioned::deserialize(deserializer)?.into_known().map_err(D::Error::custom)?;
        let SpawnedV1 { grids, solids, entities } = saved;
        let part = |(id, start, end): (String, u64, u64)| match start <= end
            && end <= solids.len() as u64
        {
            true => Ok((id, start as usize..end as usize)),
            false => Err(D::Error::custom(format!("entity {id:?} has solids that the room lacks"))),
        };
        let entities = entities.into_iter().map(part).collect::<Result<_, _>>()?;
        Ok(Self { grids, solids, entities, warnings: Vec::new() })
    }
}

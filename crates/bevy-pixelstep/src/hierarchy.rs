use std::iter;

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::DVec2;
use bevy_transform::components::Transform;

/// Bevy allows a cycle of `ChildOf`, so a walk upwards needs an end.
const MOST_ANCESTORS: usize = 256;

/// The `Transform` of every entity, disabled ones too.
pub(crate) type Transforms<'w, 's> = Query<'w, 's, &'static Transform, Allow<Disabled>>;

/// Walks from an entity up through its parents.
#[derive(SystemParam)]
pub(crate) struct Hierarchy<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf, Allow<Disabled>>,
}

impl Hierarchy<'_, '_> {
    /// The entity's parent, that one's parent, and so on.
    pub(crate) fn ancestors(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        let parent_of = |&child: &Entity| self.parents.get(child).ok().map(ChildOf::parent);
        iter::successors(parent_of(&entity), parent_of).take(MOST_ANCESTORS)
    }

    /// The point of the world that an entity's translation is measured from. `place_of` gives the
    /// place of an ancestor that has a body. Rotation and scale are only for looks, and do not count.
    pub(crate) fn origin_of(
        &self,
        entity: Entity,
        transforms: &Transforms,
        place_of: impl Fn(Entity) -> Option<DVec2>,
    ) -> DVec2 {
        let mut origin = DVec2::ZERO;
        for ancestor in self.ancestors(entity) {
            match place_of(ancestor) {
                Some(place) => return origin + place,
                None => origin += translation(transforms, ancestor),
            }
        }
        origin
    }
}

pub(crate) fn translation(transforms: &Transforms, entity: Entity) -> DVec2 {
    transforms.get(entity).map_or(DVec2::ZERO, |own| own.translation.truncate().as_dvec2())
}

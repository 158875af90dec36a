//! Brings the world up to date with the entities.
//!
//! This is a system and not a hook, because a rollback inserts components again. Whatever changes
//! the world here goes in order of handle or of insertion, never in the order of a query.

use std::collections::HashMap;
use std::mem;

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use pixelstep::{BodyId, CollisionSystem, Error};

use crate::body::{Added, State};
use crate::error::report;
use crate::hierarchy::{Hierarchy, Transforms, translation};
use crate::space::{anchor_of, top_left_of};
use crate::{BodyError, PixelBody, PixelWorld, Platformer};

type Components<'w, 's> =
    Query<'w, 's, (Entity, &'static mut PixelBody, Has<Disabled>), Allow<Disabled>>;

/// Derives the table of owners, and removes each body that has lost its owner.
pub(crate) fn remove_bodies(
    mut world: ResMut<PixelWorld>,
    mut components: Components,
    mut owners: Local<HashMap<BodyId, Entity>>,
) {
    owners.clear();
    for (entity, mut body, _) in &mut components {
        match body.id() {
            Some(id) if world.is_owned(id) => _ = owners.insert(id, entity),
            Some(_) => body.state = State::Failed(BodyError::Stale(entity)),
            None => {}
        }
    }
    let PixelWorld { world, owners: latest } = &mut *world;
    let mut gone = Vec::from_iter(latest.keys().copied().filter(|id| !owners.contains_key(id)));
    gone.sort_unstable();
    mem::swap(latest, &mut owners);
    if gone.is_empty() {
        return;
    }
    // The world removes a body's children with it, but a child whose entity lives on must stay.
    let children =
        gone.iter().filter_map(|&id| world.body(id).ok()).flat_map(|body| body.children());
    let survivors = Vec::from_iter(children.filter(|child| latest.contains_key(child)));
    // These fail only for a body that has gone already, with its parent or by handle.
    survivors.into_iter().for_each(|id| _ = world.detach(id));
    gone.into_iter().for_each(|id| _ = world.remove(id));
}

/// Adds the bodies that are waiting, in the order in which their components were inserted.
pub(crate) fn add_bodies(
    mut commands: Commands,
    mut world: ResMut<PixelWorld>,
    mut components: Components,
    platformers: Query<&Platformer, Allow<Disabled>>,
    hierarchy: Hierarchy,
    transforms: Transforms,
) {
    let mut waiting = Vec::from_iter(components.iter().filter_map(|(entity, body, _)| {
        match body.state {
            State::Waiting { ticket } => Some((ticket, entity)),
            // It was assigned through `&mut`, which no hook sees.
            State::New => Some((u64::MAX, entity)),
            State::Added(_) | State::Failed(_) => None,
        }
    }));
    waiting.sort_unstable();
    for (_, entity) in waiting {
        // An ancestor's `Transform` is interpolated, so it depends on the display's rate.
        let origin = hierarchy.origin_of(entity, &transforms, |ancestor| {
            let (_, body, _) = components.get(ancestor).ok()?;
            let rect = world.body(body.id()?).ok()?.rect();
            Some(anchor_of(rect.position().into(), rect.size(), body.anchor))
        });
        let start = origin + translation(&transforms, entity);
        let Ok((_, mut body, _)) = components.get_mut(entity) else { continue };
        body.state = match add(&mut world, entity, &body, start, platformers.get(entity).ok()) {
            Ok(id) => State::Added(Added { id, parent: None, is_disabled: false }),
            Err(error) => {
                report(&mut commands, error);
                State::Failed(error)
            }
        };
    }
}

fn add(
    PixelWorld { world, owners }: &mut PixelWorld,
    entity: Entity,
    body: &PixelBody,
    start: DVec2,
    platformer: Option<&Platformer>,
) -> Result<BodyId, BodyError> {
    if body.is_at_transform && !start.is_finite() {
        return Err(BodyError::NotFinite(entity));
    }
    let refused = |error| BodyError::Refused(entity, error);
    let id = body.add_to(world, platformer.map(|player| &player.controller)).map_err(refused)?;
    if body.is_at_transform {
        let mut added = world.body_mut(id).map_err(refused)?;
        if let Err(error) = added.place(top_left_of(start, added.rect().size(), body.anchor)) {
            world.remove(id).map_err(refused)?;
            return Err(refused(error));
        }
    }
    owners.insert(id, entity);
    Ok(id)
}

/// Passes on to the world each change of an entity's parent or of its `Disabled` marker.
pub(crate) fn update_bodies(
    mut commands: Commands,
    mut world: ResMut<PixelWorld>,
    mut components: Components,
    hierarchy: Hierarchy,
) {
    let mut changes =
        Vec::from_iter(components.iter().filter_map(|(entity, body, is_disabled)| {
            let State::Added(old) = body.state else { return None };
            let parent = hierarchy
                .ancestors(entity)
                .find_map(|ancestor| components.get(ancestor).ok()?.1.id())
                .filter(|&parent| can_hang(old.id, parent));
            let new = Added { id: old.id, parent, is_disabled };
            (new != old).then_some((entity, old, new))
        }));
    changes.sort_unstable_by_key(|(_, old, _)| old.id);
    // All are detached first, or a parent and child that swap places would make a cycle.
    for (_, old, _) in changes.iter().filter(|(_, old, new)| old.parent != new.parent) {
        _ = world.detach(old.id);
    }
    for (entity, old, new) in changes {
        if let Err(error) = apply(&mut world, old, new) {
            report(&mut commands, BodyError::Refused(entity, error));
        }
        if let Ok((_, mut body, _)) = components.get_mut(entity) {
            body.state = State::Added(new);
        }
    }
}

fn can_hang(child: BodyId, parent: BodyId) -> bool {
    use pixelstep::BodyKind::{Actor, Solid, Trigger};
    matches!((child.kind(), parent.kind()), (Solid | Trigger, Solid) | (Trigger, Actor))
}

fn apply(world: &mut CollisionSystem, old: Added, new: Added) -> Result<(), Error> {
    if old.is_disabled != new.is_disabled {
        world.body_mut(new.id)?.set_enabled(!new.is_disabled);
    }
    let Some(parent) = new.parent.filter(|_| old.parent != new.parent) else { return Ok(()) };
    match (parent.as_solid(), parent.as_actor(), new.id.as_trigger()) {
        (Some(solid), _, _) => world.attach(new.id, solid),
        (_, Some(actor), Some(trigger)) => world.attach_to_actor(trigger, actor),
        _ => Ok(()),
    }
}

//! Builds one body from a save.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::Peekable;
use core::slice;

use actor_core::{Axis, Body, Fx, Vec2};

use super::rows::{self, text};
use super::v1::{SavedBody, SavedTiles, SavedWorld};
use super::v2::{SavedBody2, SavedShape, SavedTile};
use super::{Check, require};
use crate::bodies::Shape;
use crate::form::{Tile, Tiles};
use crate::id::{ActorId, BodyKind};
use crate::state::State;
use crate::state::detail::{Addition, Detail};

/// All that a save says of one body.
pub(super) struct WholeBody<'a> {
    pub(super) v1: &'a SavedBody,
    additions: &'a [Addition],
    shape: Option<&'a SavedShape>,
}

impl<'a> WholeBody<'a> {
    /// Takes the next of `added` if that is about this body.
    pub(super) fn new(
        v1: &'a SavedBody,
        added: &mut Peekable<slice::Iter<'a, SavedBody2>>,
    ) -> Self {
        match added.next_if(|added| added.id == v1.id) {
            Some(SavedBody2 { id: _, additions, shape }) => {
                Self { v1, additions, shape: shape.as_ref() }
            }
            None => Self { v1, additions: &[], shape: None },
        }
    }

    pub(super) fn is_disabled(&self) -> bool {
        self.v1.details.iter().any(|detail| matches!(detail, Detail::Disabled))
    }

    /// Adds the body, enabled and with no settings, under its own handle. Its slot must be next in line.
    pub(super) fn register(&self, state: &mut State) -> Check {
        let SavedBody { id, rect, layer, mask, tag, details: _, tiles: _ } = *self.v1;
        self.check_details()?;
        let admitted = state.bodies.extent().admit(rect).map_err(text)?;
        require!(admitted == rect, "{rect} does not start within the period of wrap");
        let mut body = Body::new(rect);
        let collider = body.collider_mut();
        (collider.layer, collider.mask, collider.tag) = (layer, mask, tag);
        state.bodies.restore_registrations(id.serial() - 1);
        state.bodies.add(id.kind(), body, self.checked_shape()?).map(drop).map_err(text)
    }

    fn check_details(&self) -> Check {
        let (kind, mut seen) = (self.v1.id.kind(), [false; 32]);
        let mut is_new = |code: u32| !core::mem::replace(&mut seen[code as usize], true);
        for &detail in &self.v1.details {
            require!(suits(kind, detail), "no body of its kind has {detail:?}");
            require!(
                is_new(detail.code()) || matches!(detail, Detail::Leg { .. }),
                "{detail:?} repeats an earlier detail"
            );
        }
        for &addition in self.additions {
            require!(addition_suits(kind, addition), "no body of its kind has {addition:?}");
            require!(is_new(addition.code()), "{addition:?} repeats an earlier detail");
        }
        Ok(())
    }

    fn checked_shape(&self) -> Check<Option<Shape>> {
        let (kind, tiles) = (self.v1.id.kind(), self.v1.tiles.as_ref());
        Ok(match (kind, tiles, self.shape) {
            (BodyKind::Grid, None, _) | (_, None, Some(SavedShape::Tiles { .. })) => {
                return Err("it has no tiles".into());
            }
            (BodyKind::Grid, Some(tiles), None) => {
                Some(Shape::Tiles(self.checked_tiles(tiles, &[], &[])?))
            }
            (
                BodyKind::Grid | BodyKind::Solid,
                Some(tiles),
                Some(SavedShape::Tiles { pixel_masks, shaped }),
            ) => Some(Shape::Tiles(self.checked_tiles(tiles, pixel_masks, shaped)?)),
            (BodyKind::Solid, None, Some(SavedShape::Pixels(rows))) => {
                Some(Shape::Pixels(rows::read_pixels(rows)?))
            }
            (_, _, Some(SavedShape::Pixels(_))) => {
                return Err("only a solid with no tiles has a pixel mask".into());
            }
            (_, Some(_), None | Some(SavedShape::Tiles { .. })) => {
                return Err("only a grid has tiles".into());
            }
            (_, None, None) => None,
        })
    }

    fn checked_tiles(
        &self,
        plain: &SavedTiles,
        pixel_masks: &[Vec<String>],
        shaped: &[SavedTile],
    ) -> Check<Tiles> {
        let (rect, SavedTiles { cell_size, rows }) = (self.v1.rect, plain);
        let mut grid = rows::read_tiles(rect.position(), *cell_size, rows)?;
        require!(grid.rect() == rect, "its tiles cover {}, not {rect}", grid.rect());
        for (index, rows) in pixel_masks.iter().enumerate() {
            let id = grid.add_pixel_mask(rows::read_pixels(rows)?).map_err(text)?;
            require!(
                id.added_index() == Some(index),
                "its pixel mask {index} repeats an earlier one"
            );
        }
        for &SavedTile { cell, pixel_mask, one_way } in shaped {
            require!(grid.tile(cell) == Tile::Empty, "it has two tiles at {cell}");
            let tile = one_way
                .map_or(Tile::Shaped(pixel_mask), |face| Tile::ShapedOneWay(pixel_mask, face));
            grid.set_tile(cell, tile).map_err(text)?;
        }
        Ok(grid.tiles)
    }

    /// Restores its settings, and what the world keeps beside it. All bodies have been registered.
    pub(super) fn restore(&self, world: &SavedWorld, state: &mut State) -> Check {
        // Gravity comes first, since setting it turns the riding.
        self.additions.iter().try_for_each(|&addition| self.restore_addition(addition, state))?;
        self.v1.details.iter().try_for_each(|&detail| self.restore_detail(detail, world, state))
    }

    fn restore_addition(&self, addition: Addition, state: &mut State) -> Check {
        let (id, bodies) = (self.v1.id, &mut state.bodies);
        match addition {
            Addition::Gravity(side) => bodies.settings_mut(id).set_gravity(side),
            Addition::Climb(pixels) => bodies.settings_mut(id).set_climb(pixels),
            Addition::Stick(pixels) => bodies.settings_mut(id).set_stick(pixels),
            Addition::Sensing(layers) => bodies.set_sensed_layers(ActorId(id), layers),
            Addition::Holder(actor) => {
                bodies.set_parent(id, Some(bodies.check(actor).map_err(text)?.0))
            }
        }
        Ok(())
    }

    fn restore_detail(&self, detail: Detail, world: &SavedWorld, state: &mut State) -> Check {
        let (id, State { bodies, lifts, .. }) = (self.v1.id, state);
        match detail {
            Detail::Disabled => {}
            Detail::Bullet => bodies.settings_mut(id).set_bullet(true),
            Detail::Blocking => bodies.edit(id, |body| body.set_blocking(true)),
            Detail::Pusher => bodies.settings_mut(id).set_pusher(true),
            Detail::Pushable => bodies.settings_mut(id).set_pushable(true),
            Detail::Dropping => bodies.settings_mut(id).set_dropping(true),
            Detail::SensesHurtboxes => bodies.settings_mut(id).set_senses_hurtboxes(true),
            Detail::Remainder(remainder) => {
                let remainder = checked_remainder(remainder)?;
                Axis::ALL
                    .into_iter()
                    .for_each(|axis| bodies.settings_mut(id).set_remainder(axis, remainder[axis]));
            }
            Detail::OneWay(face) => bodies.settings_mut(id).set_one_way_face(Some(face)),
            Detail::Riding(riding) => bodies.settings_mut(id).set_riding(riding),
            Detail::Hurtbox(hurtbox) => {
                let actor = id.as_actor().ok_or("only an actor has a hurtbox")?;
                bodies
                    .set_hurtbox(actor, Some(hurtbox))
                    .map_err(|error| format!("its hurtbox: {error}"))?;
            }
            Detail::Parent(parent) => {
                require!(bodies.parent(id).is_none(), "it has both a parent and a holder");
                bodies
                    .check(parent)
                    .and_then(|parent| bodies.attach_to_solid(id, parent))
                    .map_err(text)?;
            }
            Detail::Travel(travel) => bodies.restore_travel(id, travel),
            Detail::Leg { from, dir, length } => {
                require!(length > 0, "its path has a leg of {length} pixels");
                let from = bodies
                    .extent()
                    .check_leg(from, dir, length)
                    .map_err(|error| format!("its path: {error}"))?;
                bodies.restore_leg(id, from, dir, length);
            }
            Detail::Lift(speed) => lifts.entry(bodies, id).current = speed,
            Detail::LiftSource(source) => {
                world.check_handle(source.0)?;
                lifts.entry(bodies, id).source = Some(source);
                // A source whose moves add up to nothing has no details, but must still be asked.
                if bodies.contains(source) {
                    lifts.entry(bodies, source.0);
                }
            }
            Detail::LastLift { speed, frames } => {
                require!(frames > 0, "its last lift speed holds for no frames");
                let lift = lifts.entry(bodies, id);
                (lift.last, lift.frames_left) = (speed, frames);
            }
            Detail::Carrier { axis, body } => {
                world.check_handle(body)?;
                lifts.entry(bodies, id).carriers[axis as usize] = Some(body);
            }
            Detail::Belt(remainder) => lifts.entry(bodies, id).belt = checked_remainder(remainder)?,
        }
        Ok(())
    }
}

/// Any switch can be set on an `Actor`, a `Solid` or a `Trigger`, even where it means nothing.
fn suits(kind: BodyKind, detail: Detail) -> bool {
    match detail {
        Detail::Disabled | Detail::Remainder(_) => true,
        Detail::LiftSource(_) | Detail::Carrier { .. } => kind == BodyKind::Actor,
        Detail::Lift(_) | Detail::LastLift { .. } => {
            matches!(kind, BodyKind::Actor | BodyKind::Solid)
        }
        Detail::Belt(_) => kind == BodyKind::Solid,
        Detail::Bullet
        | Detail::Blocking
        | Detail::Pusher
        | Detail::Pushable
        | Detail::Dropping
        | Detail::SensesHurtboxes
        | Detail::OneWay(_)
        | Detail::Riding(_)
        | Detail::Hurtbox(_)
        | Detail::Parent(_)
        | Detail::Travel(_)
        | Detail::Leg { .. } => kind != BodyKind::Grid,
    }
}

fn addition_suits(kind: BodyKind, addition: Addition) -> bool {
    match addition {
        Addition::Gravity(_) | Addition::Climb(_) | Addition::Stick(_) => kind != BodyKind::Grid,
        Addition::Sensing(_) => kind == BodyKind::Actor,
        Addition::Holder(_) => kind == BodyKind::Trigger,
    }
}

fn checked_remainder(remainder: Vec2) -> Check<Vec2> {
    let is_small = remainder.x.abs().max(remainder.y.abs()) <= Fx::HALF;
    require!(is_small, "the remainder {remainder} is more than half a pixel");
    Ok(remainder)
}

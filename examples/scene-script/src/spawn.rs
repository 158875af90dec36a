//! The commands that add a body.

use pixelstep::prelude::*;
use pixelstep::{Body, BodyKind};

use crate::Failure;
use crate::shapes::Shapes;
use crate::state::State;
use crate::words::{SIDES, Words, choose, parse};

/// The options of a line that are no part of a [`Body`].
#[derive(Default)]
struct Extras<'a> {
    parent: Option<SolidId>,
    shape: Option<&'a str>,
    hurtbox: Option<Rect>,
    is_moving: bool,
}

impl State {
    pub(crate) fn spawn(
        &mut self,
        kind: BodyKind,
        words: &mut Words,
        shapes: &Shapes,
    ) -> Result<(), Failure> {
        let name = words.word("name")?;
        if self.body(name).is_ok() {
            return Err(format!("there is already a body named {name:?}").into());
        }
        let rect = words.rect()?;
        let rows = if kind == BodyKind::Grid { words.word("row list")? } else { "" };
        let mut body = Body::new(rect);
        let extras = self.read_options(kind, &mut body, words)?;
        let world = &mut self.world;
        let id: BodyId = match kind {
            BodyKind::Actor => {
                let mut actor = Actor::new(rect);
                *actor = body;
                world.add_actor(extras.hurtbox.into_iter().fold(actor, Actor::with_hurtbox))?.into()
            }
            BodyKind::Solid => {
                let mut solid = Solid::new(rect);
                *solid = body;
                match extras.shape {
                    Some(shape) => world.add_shaped_solid(solid, shapes.mask(shape)?)?.into(),
                    None => world.add_solid(solid)?.into(),
                }
            }
            BodyKind::Trigger => {
                let mut trigger = Trigger::new(rect);
                *trigger = body;
                world.add_trigger(trigger)?.into()
            }
            _ => {
                let grid = shapes.grid(rect.position(), rect.size(), rows)?;
                let grid = grid.with_layer(body.layer()).with_mask(body.mask());
                if extras.is_moving {
                    world.add_moving_grid(grid)?.into()
                } else {
                    world.add_grid(grid)?.into()
                }
            }
        };
        self.give_name(id, name);
        Ok(extras.parent.map_or(Ok(()), |parent| self.world.attach(id, parent))?)
    }

    fn read_options<'a>(
        &self,
        kind: BodyKind,
        body: &mut Body,
        words: &mut Words<'a>,
    ) -> Result<Extras<'a>, Failure> {
        use BodyKind::{Actor, Grid, Solid, Trigger};
        let mut extras = Extras::default();
        for option in &mut words.0 {
            match (kind, option.split_once('=').unwrap_or((option, ""))) {
                (_, ("layer", bits)) => body.collider_mut().layer = Layers(parse(bits, "layer")?),
                (_, ("mask", bits)) => body.collider_mut().mask = Layers(parse(bits, "mask")?),
                (Solid | Trigger | Grid, ("parent", name)) => {
                    extras.parent = Some(self.solid(name)?)
                }
                (Solid, ("oneway", face)) => body.set_one_way_face(Some(choose(face, &SIDES)?)),
                (Solid, ("shape", name)) => extras.shape = Some(name),
                (Grid, ("moving", "")) => extras.is_moving = true,
                (Trigger, ("hurtboxes", "")) => body.set_senses_hurtboxes(true),
                (Actor | Trigger, ("bullet", "")) => body.set_bullet(true),
                (Actor, ("blocking", "")) => body.set_blocking(true),
                (Actor, ("pusher", "")) => body.set_pusher(true),
                (Actor, ("pushable", "")) => body.set_pushable(true),
                (Actor, ("gravity", side)) => body.set_gravity(choose(side, &SIDES)?),
                (Actor, ("climb", pixels)) => body.set_climb(parse(pixels, "climb of 0 to 255")?),
                (Actor, ("stick", pixels)) => body.set_stick(parse(pixels, "stick of 0 to 255")?),
                (Actor, ("hurtbox", numbers)) => extras.hurtbox = Some(hurtbox(numbers)?),
                _ => return Err(format!("{kind} has no option {option:?}").into()),
            }
        }
        Ok(extras)
    }
}

/// Reads `X,Y,W,H`.
fn hurtbox(numbers: &str) -> Result<Rect, Failure> {
    let spaced = numbers.replace(',', " ");
    let mut words = Words(spaced.split_whitespace());
    let rect = words.rect()?;
    words.end().map(|()| rect)
}

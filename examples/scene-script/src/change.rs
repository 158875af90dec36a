//! The commands that change a body without moving it through the world.

use pixelstep::prelude::*;

use crate::Failure;
use crate::shapes::Shapes;
use crate::state::State;
use crate::words::{Words, choose};

const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];

impl State {
    pub(crate) fn change_body(&mut self, command: &str, words: &mut Words) -> Result<(), Failure> {
        let id = self.body(words.word("name")?)?;
        let mut body = self.world.body_mut(id)?;
        match command {
            "place" => body.place(words.point()?)?,
            "teleport" => body.teleport_by(words.point()?)?,
            "remove" => self.world.remove(id)?,
            "attach" => self.world.attach(id, self.solid(words.word("parent")?)?)?,
            "detach" => self.world.detach(id)?,
            "filter" => {
                body.set_layer(Layers(words.value("layer")?));
                body.set_mask(Layers(words.value("mask")?));
            }
            _ => body.set_enabled(command == "enable"),
        }
        Ok(())
    }

    pub(crate) fn change_actor(&mut self, command: &str, words: &mut Words) -> Result<(), Failure> {
        let id = self.actor(words.word("name")?)?;
        let mut actor = self.world.actor_mut(id)?;
        match command {
            "drop" => actor.set_dropping(choose(words.word("on or off")?, &SWITCH)?),
            "gravity" => actor.set_gravity(words.side()?),
            "follow" => {
                actor.set_climb(words.value("climb of 0 to 255")?);
                actor.set_stick(words.value("stick of 0 to 255")?);
            }
            _ => actor.set_riding(match words.side_or_none()? {
                Some(side) if words.skip("solid") => Riding::SolidSide(side),
                Some(side) => Riding::Side(side),
                None => Riding::Nothing,
            }),
        }
        Ok(())
    }

    pub(crate) fn set_one_way_face(&mut self, words: &mut Words) -> Result<(), Failure> {
        let id = self.solid(words.word("name")?)?;
        self.world.solid_mut(id)?.set_one_way_face(words.side_or_none()?);
        Ok(())
    }

    pub(crate) fn fill(&mut self, words: &mut Words) -> Result<(), Failure> {
        let (id, area) = (self.solid(words.word("name")?)?, words.rect()?);
        let is_filled = choose(words.word("on or off")?, &SWITCH)?;
        Ok(self.world.solid_mut(id)?.fill_pixels(area, is_filled)?)
    }

    pub(crate) fn set_tile(&mut self, words: &mut Words, shapes: &Shapes) -> Result<(), Failure> {
        let name = words.word("name")?;
        let id = self.body(name)?;
        let (cell, symbol) =
            (Cell::new(words.value("column")?, words.value("row")?), words.value("tile")?);
        if let Some(id) = id.as_solid() {
            let mut grid = self.world.solid_mut(id)?;
            let tile = shapes.tile(symbol, cell, |mask| grid.add_pixel_mask(mask))?;
            return Ok(grid.set_tile(cell, tile)?);
        }
        let mut grid = self.world.grid_mut(id.as_grid().ok_or(format!("{name:?} is no grid"))?)?;
        let tile = shapes.tile(symbol, cell, |mask| grid.add_pixel_mask(mask))?;
        Ok(grid.set_tile(cell, tile)?)
    }
}

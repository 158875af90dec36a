use std::collections::BTreeMap;
use std::fmt::Write;

use pixelstep::Rounding;
use pixelstep::prelude::*;

use crate::Failure;
use crate::words::{Words, choose};

/// A world and the names of its bodies. A removed body keeps its name, for its last contacts.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    pub(crate) world: CollisionSystem,
    ids: BTreeMap<String, BodyId>,
    names: BTreeMap<BodyId, String>,
}

impl State {
    pub(crate) fn choose_rounding(&mut self, words: &mut Words) -> Result<(), Failure> {
        let choices = [("half-up", Rounding::HalfUp), ("half-even", Rounding::HalfEven)];
        let rounding = choose(words.word("rounding")?, &choices)?;
        if !self.names.is_empty() {
            return Err("the rounding must be chosen before any body".into());
        }
        self.world = std::mem::take(&mut self.world).with_rounding(rounding);
        Ok(())
    }

    pub(crate) fn wrap(&mut self, words: &mut Words) -> Result<(), Failure> {
        Ok(self.world.set_wrap(words.axis()?, words.value("start")?, words.value("period")?)?)
    }

    pub(crate) fn end_frame(&mut self, out: &mut String) -> Result<(), Failure> {
        for contact in self.world.end_frame() {
            let (trigger, other) = (self.name(contact.trigger), self.name(contact.other));
            writeln!(out, "{} {trigger} {other}", contact.phase)?;
        }
        Ok(writeln!(out, "frame")?)
    }

    pub(crate) fn give_name(&mut self, id: BodyId, name: &str) {
        self.ids.insert(name.to_owned(), id);
        self.names.insert(id, name.to_owned());
    }

    pub(crate) fn name(&self, id: impl Into<BodyId>) -> &str {
        self.names.get(&id.into()).map_or("?", String::as_str)
    }

    /// The name of what stopped a move; `None` is the edge of the world.
    pub(crate) fn blocker_name(&self, id: Option<BodyId>) -> &str {
        id.map_or("edge", |id| self.name(id))
    }

    /// `NAME X Y`
    pub(crate) fn whereabouts(&self, id: impl Into<BodyId>) -> Result<String, Failure> {
        let id = id.into();
        let Point { x, y } = self.world.body(id)?.position();
        Ok(format!("{} {x} {y}", self.name(id)))
    }

    pub(crate) fn body(&self, name: &str) -> Result<BodyId, Failure> {
        match self.ids.get(name) {
            Some(&id) if self.world.contains(id) => Ok(id),
            Some(_) => Err(format!("{name:?} has been removed").into()),
            None => Err(format!("no body is named {name:?}").into()),
        }
    }

    pub(crate) fn actor(&self, name: &str) -> Result<ActorId, Failure> {
        self.body(name)?.as_actor().ok_or_else(|| format!("{name:?} is no actor").into())
    }

    pub(crate) fn solid(&self, name: &str) -> Result<SolidId, Failure> {
        self.body(name)?.as_solid().ok_or_else(|| format!("{name:?} is no solid").into())
    }
}

//! The commands that print something and change nothing.

use std::fmt::Write;

use pixelstep::prelude::*;

use crate::Failure;
use crate::state::State;
use crate::words::Words;

impl State {
    pub(crate) fn show(&self, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        for name in [words.word("name")?].into_iter().chain(&mut words.0) {
            writeln!(out, "{}", self.whereabouts(self.body(name)?)?)?;
        }
        Ok(())
    }

    pub(crate) fn detect(&self, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        let overlap = self.next_actor(words)?.collision_detect(words.point()?).map(|overlap| {
            let Rect { x, y, w, h } = overlap.rect;
            format!("{} {x} {y} {w} {h}", self.name(overlap.other))
        });
        print_or_none(out, overlap)
    }

    pub(crate) fn ground(&self, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        Ok(writeln!(out, "{}", if self.next_actor(words)?.on_ground() { "ground" } else { "air" })?)
    }

    pub(crate) fn probe(&self, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        let hit = self.next_actor(words)?.probe(words.side()?, words.value("number of pixels")?);
        print_or_none(out, hit.map(|hit| format!("{} {}", self.blocker_name(hit.other), hit.moved)))
    }

    pub(crate) fn surface(&self, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        let lean =
            self.next_actor(words)?.surface(words.side()?, words.value("reach of 0 to 255")?);
        print_or_none(out, lean.map(|Point { x, y }| format!("{x} {y}")))
    }

    pub(crate) fn lift(&self, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        let Vec2 { x, y } = self.next_actor(words)?.lift_speed();
        Ok(writeln!(out, "{x} {y}")?)
    }

    fn next_actor(&self, words: &mut Words) -> Result<ActorRef<'_>, Failure> {
        Ok(self.world.actor(self.actor(words.word("name")?)?)?)
    }
}

fn print_or_none(out: &mut String, line: Option<String>) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", line.as_deref().unwrap_or("none"))?)
}

use std::fmt::Display;
use std::str::{FromStr, SplitWhitespace};

use pixelstep::prelude::*;

use crate::Failure;

pub(crate) const SIDES: [(&str, Dir); 4] =
    [("up", Dir::Up), ("down", Dir::Down), ("left", Dir::Left), ("right", Dir::Right)];

/// What is left of a line.
pub(crate) struct Words<'a>(pub(crate) SplitWhitespace<'a>);

pub(crate) fn parse<T: FromStr<Err: Display>>(word: &str, what: &str) -> Result<T, Failure> {
    word.parse().map_err(|error| format!("{word:?} is no {what}: {error}").into())
}

pub(crate) fn choose<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, Failure> {
    let found = choices.iter().find(|(name, _)| *name == word).map(|&(_, value)| value);
    let names = || choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
    found.ok_or_else(|| format!("{word:?} is not one of {}", names()).into())
}

impl<'a> Words<'a> {
    pub(crate) fn word(&mut self, what: &str) -> Result<&'a str, Failure> {
        self.0.next().ok_or_else(|| format!("the {what} is missing").into())
    }

    pub(crate) fn value<T: FromStr<Err: Display>>(&mut self, what: &str) -> Result<T, Failure> {
        parse(self.word(what)?, what)
    }

    pub(crate) fn point(&mut self) -> Result<Point, Failure> {
        Ok(Point::new(self.value("x")?, self.value("y")?))
    }

    pub(crate) fn size(&mut self) -> Result<Size, Failure> {
        Ok(Size::new(self.value("width")?, self.value("height")?))
    }

    pub(crate) fn rect(&mut self) -> Result<Rect, Failure> {
        Ok(Rect::anchored(Anchor::TopLeft, self.point()?, self.size()?))
    }

    pub(crate) fn side(&mut self) -> Result<Dir, Failure> {
        choose(self.word("side")?, &SIDES)
    }

    pub(crate) fn side_or_none(&mut self) -> Result<Option<Dir>, Failure> {
        if self.skip("none") { Ok(None) } else { self.side().map(Some) }
    }

    /// Takes the next word only if it is this one.
    pub(crate) fn skip(&mut self, word: &str) -> bool {
        self.0.clone().next() == Some(word) && self.0.next().is_some()
    }

    pub(crate) fn axis(&mut self) -> Result<Axis, Failure> {
        choose(self.word("axis")?, &[("x", Axis::X), ("y", Axis::Y)])
    }

    pub(crate) fn end(&mut self) -> Result<(), Failure> {
        self.0.next().map_or(Ok(()), |word| Err(format!("{word:?} is one word too many").into()))
    }
}

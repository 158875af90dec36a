//! XML elements, with attributes that say where they are when they are wrong.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use crate::error::{LoadError, Result, quote};
use crate::limits::XML_TAGS;
use crate::loose::Loose;

/// Parses `text`, and gives `read` its root, which must be a `<root>`.
pub(super) fn parse<T>(
    text: &str,
    root: &str,
    read: impl FnOnce(Element) -> Result<T>,
) -> Result<T> {
    if text.bytes().filter(|byte| *byte == b'<').count() > XML_TAGS {
        let cause = format!("the file passes the limit of {XML_TAGS} XML tags");
        return Err(LoadError::too_large(cause));
    }
    // Old maps name a DTD, but none declares entities, which can expand without bound.
    if let Some(byte) = text.find("<!ENTITY") {
        return Err(LoadError::unsupported("XML entities are not supported").at_byte(Some(byte)));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    // XML allows nothing before its declaration, but a string literal often starts with a break.
    let start = text.len() - text.trim_start().len();
    let document = Document::parse_with_options(&text[start..], options)
        .map_err(|error| syntax_error(&error, text, start))?;
    let node = document.root_element();
    let element = Element { node, start };
    if element.name() != root {
        let cause = format!("expected a Tiled <{root}>, but found <{}>", element.name());
        return Err(element.blame(LoadError::malformed(cause)));
    }
    read(element)
}

fn syntax_error(error: &roxmltree::Error, text: &str, start: usize) -> LoadError {
    use roxmltree::Error::{NoRootNode, UnclosedRootNode, UnexpectedEndOfStream};
    if matches!(error, NoRootNode | UnclosedRootNode | UnexpectedEndOfStream) {
        return LoadError::malformed(format!("the file is cut short: {error}")).after(text);
    }
    let spot = error.pos();
    let cause = error.to_string().replace(&format!(" at {spot}"), "");
    let line = spot.row as usize + text[..start].matches('\n').count();
    LoadError::malformed(format!("broken XML: {cause}")).at(line, spot.col as usize)
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: Node<'a, 'a>,
    /// The bytes of the file that come before the document.
    start: usize,
}

impl<'a> Element<'a> {
    pub(super) fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub(super) fn byte(self) -> Option<usize> {
        Some(self.start + self.node.range().start)
    }

    pub(super) fn blame(self, error: LoadError) -> LoadError {
        error.at_byte(self.byte())
    }

    pub(super) fn elements(self) -> impl Iterator<Item = Self> {
        let nodes = self.node.children().filter(Node::is_element);
        nodes.map(move |node| Self { node, ..self })
    }

    pub(super) fn children(self, name: &str) -> impl Iterator<Item = Self> {
        self.elements().filter(move |child| child.name() == name)
    }

    pub(super) fn child(self, name: &str) -> Option<Self> {
        self.children(name).next()
    }

    /// The text inside the element, around any comments.
    pub(super) fn content(self) -> String {
        let nodes = self.node.children().filter(Node::is_text);
        nodes.filter_map(|node| node.text()).collect()
    }

    pub(super) fn attribute(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name)
    }

    /// Empty if the attribute is absent.
    pub(super) fn string(self, name: &str) -> String {
        self.attribute(name).unwrap_or_default().into()
    }

    pub(super) fn read<T>(
        self,
        name: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let written = self.attribute(name).map(str::trim);
        let Some(text) = written.filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        parse(text).map(Some).ok_or_else(|| {
            let (tag, text) = (self.name(), quote(text));
            let cause = format!("{text} is not a valid {name} for a <{tag}>");
            self.blame(LoadError::malformed(cause))
        })
    }

    /// As [`read`](Self::read), for an attribute that only drawing needs.
    pub(super) fn loose<T>(self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Loose<T> {
        match self.read(name, parse) {
            Ok(value) => value.map_or(Loose::Absent, Loose::Given),
            Err(_) => Loose::Invalid(self.string(name).into()),
        }
    }

    pub(super) fn integer<T: FromStr>(self, name: &str) -> Result<Option<T>> {
        self.read(name, integer)
    }

    pub(super) fn required<T: FromStr>(self, name: &str) -> Result<T> {
        self.integer(name)?.ok_or_else(|| {
            let cause = format!("the <{}> has no {name}", self.name());
            self.blame(LoadError::malformed(cause))
        })
    }

    /// Two whole numbers, each 0 if it is absent.
    pub(super) fn integers<T: FromStr + Default>(self, x: &str, y: &str) -> Result<[T; 2]> {
        Ok([self.integer(x)?, self.integer(y)?].map(Option::unwrap_or_default))
    }

    /// Two numbers, each 0 if it is absent.
    pub(super) fn floats(self, x: &str, y: &str) -> Result<[f64; 2]> {
        Ok([self.read(x, float)?, self.read(y, float)?].map(Option::unwrap_or_default))
    }

    pub(super) fn flag(self, name: &str) -> Result<Option<bool>> {
        self.read(name, super::properties::boolean)
    }
}

/// Also reads `16.0`, which some exporters write.
pub(super) fn integer<T: FromStr>(text: &str) -> Option<T> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

pub(super) fn float(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

//! Rules from a TOML file.

use std::path::Path;

use actor_core::{Layers, Tag};
use serde::Deserialize;
use toml::Spanned;

use super::Rules;
use super::rule::{AS_GUESSED, KINDS, Selector};
use crate::error::{LoadError, Result, quote};
use crate::files;
use crate::limits::RULES_BYTES;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    defaults: Option<bool>,
    collision_layer: Option<u32>,
    tag: Option<u64>,
    #[serde(default, alias = "rule")]
    rules: Vec<Spanned<Entry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a rule such as { layer = "Walls", is = "solid" }"#)]
struct Entry {
    layer: Option<String>,
    value: Option<u32>,
    tileset: Option<String>,
    tile: Option<u32>,
    named: Option<String>,
    flag: Option<String>,
    painted: Option<String>,
    is: Option<String>,
}

impl Rules {
    /// Reads rules from a TOML file, as [`from_toml`](Self::from_toml) does.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or as for `from_toml`.
    pub fn load(path: impl AsRef<Path>) -> std::result::Result<Self, LoadError> {
        let path = path.as_ref();
        files::read_disk(path).and_then(|bytes| read(&bytes)).map_err(|error| error.in_file(path))
    }

    /// Reads rules from TOML. Each entry of `rules` stands for one method of `Rules`, and the
    /// defaults stay on unless the file says `defaults = false`.
    ///
    /// ```
    /// # mod pixelstep { pub use {collision_system::Tile, level_import as level}; }
    /// use pixelstep::{Tile, level::Rules};
    ///
    /// let rules = Rules::from_toml(r#"rules = [{ layer = "Cliffs", is = "solid" }]"#)?;
    /// assert_eq!(rules, Rules::new().layer("Cliffs", Tile::Solid));
    /// # Ok::<(), level_import::LoadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not TOML, has an unknown key or value, or is past
    /// [the limit](crate::limits::RULES_BYTES). The error gives the line.
    pub fn from_toml(text: &str) -> std::result::Result<Self, LoadError> {
        read(text.as_bytes()).map_err(|error| error.in_file("<rules>".as_ref()))
    }
}

fn read(bytes: &[u8]) -> Result<Rules> {
    if bytes.len() > RULES_BYTES {
        return Err(LoadError::too_large(format!(
            "the rules pass the limit of {RULES_BYTES} bytes"
        )));
    }
    let text = files::decode(bytes)?;
    parse(&text).map_err(|error| error.in_text(&text))
}

fn parse(text: &str) -> Result<Rules> {
    let file: File = toml::from_str(text).map_err(|error| {
        LoadError::malformed(error.message()).at_byte(error.span().map(|span| span.start))
    })?;
    let mut rules = if file.defaults.unwrap_or(true) { Rules::new() } else { Rules::none() };
    rules.collision_layer = file.collision_layer.map_or(rules.collision_layer, Layers);
    rules.tag = file.tag.map_or(rules.tag, Tag);
    for (number, entry) in (1..).zip(file.rules) {
        let start = Some(entry.span().start);
        let added = entry.into_inner().add_to(rules);
        rules = added.map_err(|error| error.at_byte(start).within(format!("rule {number}")))?;
    }
    Ok(rules)
}

impl Entry {
    fn add_to(self, rules: Rules) -> Result<Rules> {
        let Self { layer, value, tileset, tile, named, flag, painted, is } = self;
        let selector = match (layer, value, (tileset, tile), named, flag, painted) {
            (Some(layer), None, (None, None), None, None, None) => Selector::Layer(layer),
            (Some(layer), Some(value), (None, None), None, None, None) => {
                Selector::Value(layer, value)
            }
            (None, None, (Some(tileset), Some(id)), None, None, None) => {
                Selector::Tile(tileset, id)
            }
            (None, None, (None, None), Some(name), None, None) => Selector::Named(name),
            (None, None, (None, None), None, Some(name), None) => Selector::Flag(name),
            (None, None, (None, None), None, None, Some(tag)) => Selector::Painted(tag),
            _ => {
                return Err(LoadError::malformed(
                    "a rule picks by exactly one of `layer`, `layer` with `value`, `tileset` with \
                     `tile`, `named`, `flag` and `painted`",
                ));
            }
        };
        let is =
            is.ok_or_else(|| LoadError::malformed(format!("`is` is missing; {}", choices())))?;
        let word = is.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        match (KINDS.iter().find(|(name, _)| *name == word), selector) {
            (Some(&(_, kind)), selector) => Ok(rules.with(selector, kind)),
            (None, Selector::Layer(name)) if word == AS_GUESSED => Ok(rules.confirm(name)),
            (None, _) => {
                Err(LoadError::malformed(format!("`is` cannot be {}; {}", quote(&is), choices())))
            }
        }
    }
}

fn choices() -> String {
    format!("use {}, or {AS_GUESSED} for a whole layer", KINDS.map(|(name, _)| name).join(", "))
}

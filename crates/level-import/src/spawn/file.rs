//! Rules from a TOML file.

use std::path::Path;

use actor_core::{Layers, Pixels, Tag};
use collision_system::Tile;
use serde::Deserialize;
use toml::Spanned;

use super::rule::{AS_GUESSED, KINDS, Selector};
use super::{Rules, Slope, words};
use crate::error::{LoadError, Result, quote};
use crate::files;
use crate::limits::RULES_BYTES;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    defaults: Option<bool>,
    #[serde(default)]
    pixel_masks: bool,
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
    has: Option<String>,
    painted: Option<String>,
    is: Option<String>,
    slope: Option<Heights>,
    facing: Option<String>,
    #[serde(default)]
    from_top: bool,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = r#"a slope is "rising", "falling", two heights or two properties"#)]
enum Heights {
    Word(String),
    Pixels([Pixels; 2]),
    Properties([String; 2]),
}

impl Rules {
    /// Reads rules from a TOML file, as [`from_toml`](Self::from_toml) does.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read, or if `from_toml` would refuse its text.
    pub fn load(path: impl AsRef<Path>) -> std::result::Result<Self, LoadError> {
        let path = path.as_ref();
        files::read_disk(path).and_then(|bytes| read(&bytes)).map_err(|error| error.in_file(path))
    }

    /// Reads rules from TOML. Each entry of `rules` stands for one method of `Rules`, and the
    /// defaults stay on unless the file says `defaults = false`.
    ///
    /// ```
    /// use pixelstep::{Tile, level::Rules};
    ///
    /// let rules = Rules::from_toml(r#"rules = [{ layer = "Cliffs", is = "solid" }]"#)?;
    /// assert_eq!(rules, Rules::new().layer("Cliffs", Tile::Solid));
    /// # Ok::<(), pixelstep::level::LoadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the text is not TOML, has an unknown key or value, or is past [the
    /// limit](crate::limits::RULES_BYTES). The error gives the line.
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
    rules.uses_masks = file.pixel_masks;
    rules.tag = file.tag.map_or(rules.tag, Tag);
    for (number, entry) in (1..).zip(file.rules) {
        let start = Some(entry.span().start);
        let added = entry.into_inner().add_to(rules);
        rules = added.map_err(|error| error.at_byte(start).within(format!("rule {number}")))?;
    }
    Ok(rules)
}

impl Entry {
    fn add_to(mut self, rules: Rules) -> Result<Rules> {
        let (selector, slope) = (self.selector()?, self.slope()?);
        let is = self.is.or(slope.as_ref().map(|_| "solid".into()));
        let is =
            is.ok_or_else(|| LoadError::malformed(format!("`is` is missing; {}", choices())))?;
        let word = is.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        let kind = KINDS.iter().find(|(name, _)| *name == word).map(|&(_, kind)| kind);
        match (kind, selector, slope) {
            (Some(kind), selector, None) => Ok(rules.with(selector, kind)),
            (Some(Tile::Empty), ..) => Err(LoadError::malformed("a slope cannot be empty")),
            (Some(kind), selector, Some(slope)) => Ok(rules.with(selector, kind).sloped(slope)),
            (None, Selector::Layer(name), None) if word == AS_GUESSED => Ok(rules.confirm(name)),
            (None, ..) => {
                Err(LoadError::malformed(format!("`is` cannot be {}; {}", quote(&is), choices())))
            }
        }
    }

    fn selector(&mut self) -> Result<Selector> {
        let by_layer = self.layer.take().map(|layer| match self.value.take() {
            Some(value) => Selector::Value(layer, value),
            None => Selector::Layer(layer),
        });
        let is_paired = self.value.is_none() && self.tileset.is_some() == self.tile.is_some();
        let mut given = [
            by_layer,
            self.tileset.take().zip(self.tile).map(|(tileset, id)| Selector::Tile(tileset, id)),
            self.named.take().map(Selector::Named),
            self.flag.take().map(Selector::Flag),
            self.has.take().map(Selector::Has),
            self.painted.take().map(Selector::Painted),
        ]
        .into_iter()
        .flatten();
        given.next().filter(|_| is_paired && given.next().is_none()).ok_or_else(|| {
            LoadError::malformed(
                "a rule picks by exactly one of `layer`, `layer` with `value`, `tileset` with \
                 `tile`, `named`, `flag`, `has` and `painted`",
            )
        })
    }

    fn slope(&mut self) -> Result<Option<Slope>> {
        let wrong = |key, found: &str, known| {
            LoadError::malformed(format!("`{key}` cannot be {}; use {known}", quote(found)))
        };
        let slope = match self.slope.take() {
            None if self.facing.is_none() && !self.from_top => return Ok(None),
            None => return Err(LoadError::malformed("`facing` and `from_top` need a `slope`")),
            Some(Heights::Pixels([left, right])) => Slope::new(left, right),
            Some(Heights::Properties([left, right])) => Slope::from_properties(left, right),
            Some(Heights::Word(word)) if word.eq_ignore_ascii_case("rising") => Slope::RISING,
            Some(Heights::Word(word)) if word.eq_ignore_ascii_case("falling") => Slope::FALLING,
            Some(Heights::Word(word)) => return Err(wrong("slope", &word, "rising or falling")),
        };
        let facing = self.facing.as_deref().unwrap_or("up");
        let side = words::side(&facing.to_ascii_lowercase());
        let slope =
            slope.facing(side.ok_or_else(|| wrong("facing", facing, "up, down, left or right"))?);
        Ok(Some(if self.from_top { slope.measured_from_top() } else { slope }))
    }
}

fn choices() -> String {
    format!("use {}, or {AS_GUESSED} for a whole layer", KINDS.map(|(name, _)| name).join(", "))
}

use actor_core::{Layers, Point, Size, Tag};
use collision_system::Tile;

use super::guess::Guess;
use super::rule::{Match, Rule, Selector};
use super::subject::Subject;
use super::verdict::{Verdict, Why};
use crate::{Layer, LayerKind, Slope, TileInfo};

/// Says which parts of a room are solid or one-way, for [`Room::spawn`](crate::Room::spawn).
///
/// Each rule picks some cells or entities, and gives the [`Tile`] that they collide as. If several
/// rules match, the last one wins. Names must match exactly.
///
/// Where no rule matches, [`Rules::new`] guesses from the names and properties that people usually
/// choose, and [`Rules::none`] makes no wall.
///
/// ```
/// use pixelstep::{Dir, Tile, level::Rules};
///
/// let rules = Rules::new()
///     .layer("Cliffs", Tile::Solid)
///     .value("Cliffs", 3, Tile::OneWay(Dir::Up))
///     .named("secret_wall", Tile::Empty);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rules {
    pub(super) guesses: bool,
    pub(super) collision_layer: Layers,
    pub(super) tag: Tag,
    pub(super) uses_masks: bool,
    pub(super) rules: Vec<Rule>,
    /// The layers whose guesses are not doubted.
    pub(super) confirmed: Vec<String>,
}

impl Rules {
    /// Returns the default rules, which guess from names and properties. In short, these collide:
    ///
    /// - IntGrid values, unless named like `ladder`, `water` or `spikes`;
    /// - layers named like `Collisions`, `Solid`, `Walls`, `Ground` or `Platforms`;
    /// - tiles with collision shapes;
    /// - whatever has a true `solid`, `collides` or `one_way` property.
    ///
    /// Whatever is named like `one_way` or `JumpThru` blocks only from above, or from the side
    /// that its name gives (`one_way_left`). Layers named like `Background` never collide.
    pub fn new() -> Self {
        Self { guesses: true, ..Self::none() }
    }

    /// Returns rules with no defaults, so that only what a rule names collides.
    pub fn none() -> Self {
        Self {
            guesses: false,
            collision_layer: Layers::DEFAULT,
            tag: Tag::default(),
            uses_masks: false,
            rules: Vec::new(),
            confirmed: Vec::new(),
        }
    }

    /// Makes every cell or entity of a layer collide as `kind`. The name may be the layer's own
    /// (`floor`), its full one (`cave/floor`), or a group's (`cave`).
    pub fn layer(self, name: impl Into<String>, kind: Tile) -> Self {
        self.with(Selector::Layer(name.into()), kind)
    }

    /// Makes the cells of a layer that hold this [value](crate::LayerCell::value) collide as
    /// `kind`.
    ///
    /// This suits an IntGrid. Tiled renumbers its values when tilesets change, so use
    /// [`tile`](Self::tile) for a Tiled map.
    pub fn value(self, layer: impl Into<String>, value: u32, kind: Tile) -> Self {
        self.with(Selector::Value(layer.into(), value), kind)
    }

    /// Makes one tile of a tileset collide as `kind`, in every layer. `id` is the id that the
    /// editor shows for the tile.
    pub fn tile(self, tileset: impl Into<String>, id: u32, kind: Tile) -> Self {
        self.with(Selector::Tile(tileset.into(), id), kind)
    }

    /// Makes each IntGrid value, tile, collision shape or entity with this name, class or tag
    /// collide as `kind`, in every layer.
    pub fn named(self, name: impl Into<String>, kind: Tile) -> Self {
        self.with(Selector::Named(name.into()), kind)
    }

    /// Makes each layer, tile, collision shape or entity collide as `kind` if this property of it
    /// is true.
    pub fn flag(self, property: impl Into<String>, kind: Tile) -> Self {
        self.with(Selector::Flag(property.into()), kind)
    }

    /// Makes each tile, collision shape or entity collide as `kind` if it has this property,
    /// whatever the value.
    pub fn has(self, property: impl Into<String>, kind: Tile) -> Self {
        self.with(Selector::Has(property.into()), kind)
    }

    /// Makes each cell of an LDtk IntGrid collide as `kind` if the editor has painted it with a
    /// tile that has this tag. The other rules see only an IntGrid's values.
    pub fn painted(self, tag: impl Into<String>, kind: Tile) -> Self {
        self.with(Selector::Painted(tag.into()), kind)
    }

    /// Gives the shape of a slope to whatever the previous rule makes solid or one-way. The slope
    /// replaces a tile's collision shapes.
    ///
    /// A slope from corner to corner does not need this call: give the rule [`Tile::SLOPE_UP`] or
    /// [`Tile::SLOPE_DOWN`] as its kind.
    ///
    /// ```
    /// use pixelstep::{Tile, level::{Rules, Slope}};
    ///
    /// let rules = Rules::new()
    ///     .named("steep", Tile::SLOPE_UP)
    ///     .named("gentle", Tile::Solid).sloped(Slope::new(0, 4))
    ///     .has("leftY", Tile::Solid).sloped(Slope::from_properties("leftY", "rightY"));
    /// ```
    pub fn sloped(mut self, slope: Slope) -> Self {
        if let Some(rule) = self.rules.last_mut().filter(|rule| rule.kind != Tile::Empty) {
            rule.slope = Some(slope);
        }
        self
    }

    /// Turns each polygon, ellipse or rotated shape that collides into a pixel mask.
    ///
    /// Without this, such a shape becomes a stair of thin solids. The same pixels collide either
    /// way, but with pixel masks a tile stays in its layer's grid, and an object is a single solid.
    pub fn with_pixel_masks(mut self) -> Self {
        self.uses_masks = true;
        self
    }

    /// Accepts the default rules' guesses about a layer, so that they give no
    /// [warning](crate::WarningKind::Doubtful). It changes no wall.
    pub fn confirm(mut self, layer: impl Into<String>) -> Self {
        self.confirmed.push(layer.into());
        self
    }

    /// Puts every body on these collision layers. Spawn a room twice, with different rules, to
    /// keep its hazards apart from its walls.
    pub fn with_collision_layer(mut self, layer: Layers) -> Self {
        self.collision_layer = layer;
        self
    }

    /// Gives every body this tag.
    pub fn with_tag(mut self, tag: Tag) -> Self {
        self.tag = tag;
        self
    }

    /// Returns the collision layers that every body is put on.
    pub fn collision_layer(&self) -> Layers {
        self.collision_layer
    }

    /// Returns the tag that every body is given.
    pub fn tag(&self) -> Tag {
        self.tag
    }

    /// Returns the tile that an IntGrid value becomes, for a level that another importer has read.
    /// `name` is the value's name, and may be empty.
    ///
    /// The layer is judged as if it were the only one of its room. A slope that does not run from
    /// corner to corner is returned as a whole tile.
    ///
    /// ```
    /// use pixelstep::{Tile, level::Rules};
    ///
    /// assert_eq!(Rules::new().classify("Collisions", 1, "stone"), Tile::Solid);
    /// assert_eq!(Rules::new().classify("Collisions", 2, "ladder"), Tile::Empty);
    /// ```
    pub fn classify(&self, layer: &str, value: u32, name: &str) -> Tile {
        let layers = [Layer::new(layer.into(), LayerKind::IntGrid, Point::ZERO, Size::new(1, 1))];
        let tile = TileInfo { id: value, name: name.into(), ..TileInfo::default() };
        self.decide(&layers[0], Guess::of_layers(&layers)[0], &[Subject::tile(value, &tile)]).tile()
    }

    pub(super) fn with(mut self, selector: Selector, kind: Tile) -> Self {
        self.rules.push(selector.is(kind));
        self
    }

    /// What the last matching rule says about a thing in a layer, or else the defaults. `parts` is
    /// the thing and then, if it has one, its shape.
    pub(super) fn decide<'a>(
        &'a self,
        layer: &Layer,
        guess: Guess<'a>,
        parts: &[Subject<'a>],
    ) -> Verdict<'a> {
        if layer.kind == LayerKind::Decals {
            return Verdict::new(Tile::Empty, Why::Decal);
        }
        let by_rule = self.rules.iter().enumerate().rev().find_map(|(index, rule)| {
            let turns = rule.selector.test(index, layer, parts)? == Match::Thing;
            let slope = rule.slope.as_ref().filter(|slope| slope.fits(parts[0].fields));
            Some(Verdict { kind: rule.kind, turns, slope, why: Why::Rule(index, rule) })
        });
        let by_default = || self.guesses.then(|| guess.decide(parts));
        by_rule.or_else(by_default).unwrap_or(Verdict::new(Tile::Empty, Why::NoRule))
    }

    /// The layers that the rules name.
    pub(super) fn layer_names(&self) -> impl Iterator<Item = &str> {
        self.rules.iter().filter_map(|rule| rule.selector.layer_name())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

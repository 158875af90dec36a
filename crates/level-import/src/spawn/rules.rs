use actor_core::{Dir, Layers, Point, Rect, Size, Tag};
use collision_system::Tile;

use super::guess::Guess;
use super::subject::{Subject, truth};
use crate::{Fields, Flip, Layer, LayerKind, Room, TileInfo};

/// Says which parts of a room are solid or one-way, for [`Room::spawn`](crate::Room::spawn).
///
/// The last rule that matches a cell or an entity decides it. Names must match exactly. Where no
/// rule matches, [`Rules::new`] goes by the names and properties that people usually choose, and
/// [`Rules::none`] leaves it out.
///
/// ```
/// use actor_core::Dir;
/// use collision_system::Tile;
/// use level_import::Rules;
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
    rules: Vec<(Selector, Tile)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Selector {
    Layer(String),
    Value(String, u32),
    Tile(String, u32),
    Named(String),
    Flag(String),
}

impl Rules {
    /// The defaults. In short, these collide:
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

    /// No defaults: only what a rule names collides.
    pub fn none() -> Self {
        Self {
            guesses: false,
            collision_layer: Layers::DEFAULT,
            tag: Tag::default(),
            rules: Vec::new(),
        }
    }

    /// Decides every cell or entity of a layer. The name may be the layer's own (`floor`), its
    /// full one (`cave/floor`), or a group's (`cave`).
    pub fn layer(self, name: impl Into<String>, kind: Tile) -> Self {
        self.with(Selector::Layer(name.into()), kind)
    }

    /// Decides the cells of a layer that hold this [value](crate::LayerCell::value). This suits an
    /// IntGrid; Tiled renumbers its values as tilesets change, so there use [`tile`](Self::tile).
    pub fn value(self, layer: impl Into<String>, value: u32, kind: Tile) -> Self {
        self.with(Selector::Value(layer.into(), value), kind)
    }

    /// Decides, in every layer, one tile of a tileset, by the id that the editor shows for it.
    pub fn tile(self, tileset: impl Into<String>, id: u32, kind: Tile) -> Self {
        self.with(Selector::Tile(tileset.into(), id), kind)
    }

    /// Decides, in every layer, each IntGrid value, tile, collision shape or entity with this
    /// name, class or tag.
    pub fn named(self, name: impl Into<String>, kind: Tile) -> Self {
        self.with(Selector::Named(name.into()), kind)
    }

    /// Decides each layer, tile, collision shape or entity where this property is true.
    pub fn flag(self, property: impl Into<String>, kind: Tile) -> Self {
        self.with(Selector::Flag(property.into()), kind)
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

    /// What an IntGrid value becomes, for a level that another importer has read. `name` is the
    /// value's name, or empty. The layer is judged as if it were the only one of its room.
    ///
    /// ```
    /// # mod pixelstep { pub use {collision_system::Tile, level_import as level}; }
    /// use pixelstep::{Tile, level::Rules};
    ///
    /// assert_eq!(Rules::new().classify("Collisions", 1, "stone"), Tile::Solid);
    /// assert_eq!(Rules::new().classify("Collisions", 2, "ladder"), Tile::Empty);
    /// ```
    pub fn classify(&self, layer: &str, value: u32, name: &str) -> Tile {
        let layer = Layer::new(layer.into(), LayerKind::IntGrid, Point::ZERO, Size::new(1, 1));
        let tile = TileInfo { id: value, name: name.into(), ..TileInfo::default() };
        let parts = [Subject::tile(value, &tile)];
        let room = Room::new(Rect::new(0, 0, 1, 1), vec![layer]);
        let guess = || self.guesses.then(|| Guess::of_layers(&room)[0].decide(&parts));
        self.decide(&room.layers[0], &parts).or_else(guess).unwrap_or(Verdict::EMPTY).kind
    }

    fn with(mut self, selector: Selector, kind: Tile) -> Self {
        self.rules.push((selector, kind));
        self
    }

    /// What the last matching rule says about a thing in a layer. `parts` is the thing and then,
    /// if it has one, its shape.
    pub(super) fn decide(&self, layer: &Layer, parts: &[Subject]) -> Option<Verdict> {
        self.rules.iter().rev().find_map(|(selector, kind)| {
            let any = |test: &dyn Fn(&Subject) -> bool| parts.iter().any(test);
            let (by_part, by_layer) = match selector {
                Selector::Layer(name) => (false, is_within(layer, name)),
                Selector::Value(name, value) => {
                    (is_within(layer, name) && any(&|part| part.value == Some(*value)), false)
                }
                Selector::Tile(tileset, id) => {
                    let is_it = |tile: &TileInfo| tile.tileset() == tileset && tile.id == *id;
                    (any(&|part| part.tile.is_some_and(is_it)), false)
                }
                Selector::Named(name) => (any(&|part| part.names().any(|own| own == name)), false),
                Selector::Flag(name) => {
                    (any(&|part| is_set(part.fields, name)), is_set(&layer.fields, name))
                }
            };
            (by_part || by_layer).then_some(Verdict { kind: *kind, turns: by_part })
        })
    }

    /// The layers that the rules name.
    pub(super) fn layer_names(&self) -> impl Iterator<Item = &str> {
        self.rules.iter().filter_map(|(selector, _)| match selector {
            Selector::Layer(name) | Selector::Value(name, _) => Some(name.as_str()),
            Selector::Tile(..) | Selector::Named(_) | Selector::Flag(_) => None,
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

fn is_set(fields: &Fields, name: &str) -> bool {
    fields.get(name).and_then(truth) == Some(true)
}

/// Whether `name` is a run of whole parts of the layer's full name.
pub(super) fn is_within(layer: &Layer, name: &str) -> bool {
    format!("/{}/", layer.name).contains(&format!("/{name}/"))
}

/// How one cell, entity or shape collides.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub kind: Tile,
    /// A one-way that is the tile's own turns when the tile is flipped. A layer's does not.
    pub turns: bool,
}

impl Verdict {
    pub(super) const EMPTY: Self = Self { kind: Tile::Empty, turns: false };

    pub(super) fn flipped(self, flip: Flip) -> Tile {
        let (Tile::OneWay(face), true) = (self.kind, self.turns) else {
            return self.kind;
        };
        let face = match (flip.diagonal, face) {
            (false, _) => face,
            (true, Dir::Up) => Dir::Left,
            (true, Dir::Left) => Dir::Up,
            (true, Dir::Down) => Dir::Right,
            (true, Dir::Right) => Dir::Down,
        };
        Tile::OneWay(match face {
            Dir::Left if flip.horizontal => Dir::Right,
            Dir::Right if flip.horizontal => Dir::Left,
            Dir::Up if flip.vertical => Dir::Down,
            Dir::Down if flip.vertical => Dir::Up,
            _ => face,
        })
    }
}

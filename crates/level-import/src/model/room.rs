use actor_core::{Point, Rect};

use crate::{Color, Entity, Fields, Layer, LayerKind, Sprite};

/// An LDtk or Ogmo level, a Tiled map or an ASCII drawing. All its positions are in world pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub(crate) name: String,
    pub(crate) file: Option<String>,
    pub(crate) world: Option<String>,
    pub(crate) bounds: Rect,
    pub(crate) depth: i32,
    pub(crate) class: String,
    pub(crate) fields: Fields,
    pub(crate) background: Option<Color>,
    pub(crate) layers: Vec<Layer>,
    /// Each with the number of `layers` that lie below it.
    pub(crate) image_layers: Vec<(usize, Layer)>,
}

impl Room {
    /// `all` is bottom first.
    pub(crate) fn new(bounds: Rect, all: Vec<Layer>) -> Self {
        let (mut layers, mut image_layers) = (Vec::new(), Vec::new());
        for layer in all {
            match layer.kind {
                LayerKind::Image => image_layers.push((layers.len(), layer)),
                _ => layers.push(layer),
            }
        }
        Self {
            name: String::new(),
            file: None,
            world: None,
            bounds,
            depth: 0,
            class: String::new(),
            fields: Fields::default(),
            background: None,
            layers,
            image_layers,
        }
    }

    /// The LDtk level's identifier, or the file stem of a map in a Tiled world. Where maps in
    /// different folders share a stem, each is named by its path instead: `cave/start`. The room of a lone map or
    /// drawing has an empty name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The room's own file, in a Tiled world or an Ogmo project, from the folder of the level.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The room's world, in an LDtk project with multi-worlds on. Each has its own coordinates.
    pub fn world(&self) -> Option<&str> {
        self.world.as_deref()
    }

    /// The pixels that the room covers. For an infinite map, the box around what it holds.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Whether this world pixel is within the [bounds](Self::bounds).
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.contains(point)
    }

    /// LDtk's world depth, for rooms stacked over one another. It is 0 in the other formats.
    pub fn depth(&self) -> i32 {
        self.depth
    }

    /// The class of a Tiled map. It is empty in the other formats.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// The level's fields, or the map's properties.
    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    /// The layers of cells and entities, bottom first in every format.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// Every layer to draw, bottom first: the [`layers`](Self::layers), with the image layers
    /// between them.
    pub fn art_layers(&self) -> impl Iterator<Item = &Layer> {
        let mut images = self.image_layers.iter().peekable();
        let mut next = 0;
        std::iter::from_fn(move || match images.next_if(|(below, _)| *below <= next) {
            Some((_, image)) => Some(image),
            None => self.layers.get(next).inspect(|_| next += 1),
        })
    }

    /// The sprites that the editor shows, in drawing order.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<'_>> {
        let layers = self.art_layers().filter(|layer| layer.visible);
        layers.flat_map(Layer::sprites).filter(Sprite::is_visible)
    }

    /// The colour behind all the layers, if the file sets one.
    pub fn background(&self) -> Option<Color> {
        self.background
    }

    /// The first layer with this name, with or without its groups: `cave/floor` or `floor`.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        let layers = || self.layers.iter();
        layers()
            .find(|layer| layer.name == name)
            .or_else(|| layers().find(|layer| layer.own_name() == name))
    }

    /// The entities of every layer.
    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.layers.iter().flat_map(Layer::entities)
    }

    /// The first entity with this name or class.
    pub fn entity(&self, name: &str) -> Option<&Entity> {
        self.entities().find(|entity| entity.is(name))
    }
}

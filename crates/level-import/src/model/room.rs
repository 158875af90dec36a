use actor_core::{Point, Rect};

use crate::{Color, Entity, Fields, Layer, LayerKind, Sprite};

/// One room of a [`Level`](crate::Level): an LDtk or Ogmo level, a Tiled map or an ASCII drawing.
/// All its positions are in world pixels.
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

    /// Returns the room's name, which is the identifier of an LDtk level, or the file stem of a map
    /// in a Tiled world.
    ///
    /// Where maps in different folders share a stem, each is named by its path instead, such as
    /// `cave/start`. The room of a lone map or drawing has an empty name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the path of the room's own file, if the room is part of a Tiled world or an Ogmo
    /// project. The path is relative to the folder of the level.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Returns the name of the room's world, if the LDtk project has multi-worlds on. Each world
    /// has its own coordinates.
    pub fn world(&self) -> Option<&str> {
        self.world.as_deref()
    }

    /// Returns the rectangle that the room covers. For an infinite map, it is the box around the
    /// map's contents.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Returns whether this world pixel is within the [bounds](Self::bounds).
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.contains(point)
    }

    /// Returns LDtk's world depth, which tells apart rooms that are stacked over one another. It is
    /// 0 in the other formats.
    pub fn depth(&self) -> i32 {
        self.depth
    }

    /// Returns the class of a Tiled map. It is empty in the other formats.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Returns the fields of an LDtk or Ogmo level, or the properties of a Tiled map.
    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    /// Returns the layers of cells and entities, bottom first in every format.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// Returns every layer to draw, bottom first. These are the [`layers`](Self::layers), with the
    /// image layers in their places among them.
    pub fn art_layers(&self) -> impl Iterator<Item = &Layer> {
        let mut images = self.image_layers.iter().peekable();
        let mut next = 0;
        std::iter::from_fn(move || match images.next_if(|(below, _)| *below <= next) {
            Some((_, image)) => Some(image),
            None => self.layers.get(next).inspect(|_| next += 1),
        })
    }

    /// Returns the sprites that the editor shows, in drawing order.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<'_>> {
        let layers = self.art_layers().filter(|layer| layer.visible);
        layers.flat_map(Layer::sprites).filter(Sprite::is_visible)
    }

    /// Returns the colour behind all the layers, if the file sets one.
    pub fn background(&self) -> Option<Color> {
        self.background
    }

    /// Returns the first layer with this name. The name may include the layer's groups, as in
    /// `cave/floor`, or leave them out, as in `floor`.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        let layers = || self.layers.iter();
        layers()
            .find(|layer| layer.name == name)
            .or_else(|| layers().find(|layer| layer.own_name() == name))
    }

    /// Returns the entities of every layer.
    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.layers.iter().flat_map(Layer::entities)
    }

    /// Returns the first entity with this name or class.
    pub fn entity(&self, name: &str) -> Option<&Entity> {
        self.entities().find(|entity| entity.is(name))
    }
}

use crate::model::Hitbox;
use crate::{Entity, Fields, TileInfo};

/// What rules can see of an IntGrid value, a tile, an entity or a collision shape.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub labels: [&'a str; 2],
    pub tags: &'a [String],
    pub fields: &'a Fields,
    pub value: Option<u32>,
    pub tile: Option<&'a TileInfo>,
    /// The last rule that names a tile which is painted over this IntGrid cell.
    pub painted_rule: Option<usize>,
}

impl<'a> Subject<'a> {
    /// Something with no name, which leaves the decision to its layer.
    pub(super) fn plain(fields: &'a Fields) -> Self {
        Self { labels: ["", ""], tags: &[], fields, value: None, tile: None, painted_rule: None }
    }

    pub(super) fn tile(value: u32, tile: &'a TileInfo) -> Self {
        Self {
            labels: [&tile.name, ""],
            tags: &tile.tags,
            value: Some(value),
            tile: Some(tile),
            ..Self::plain(&tile.fields)
        }
    }

    pub(super) fn entity(entity: &'a Entity) -> Self {
        Self {
            labels: [&entity.class, &entity.name],
            tags: &entity.tags,
            tile: entity.tile(),
            ..Self::plain(&entity.fields)
        }
    }

    pub(super) fn shape(hitbox: &'a Hitbox) -> Self {
        Self { labels: [&hitbox.label.0, ""], ..Self::plain(&hitbox.label.1) }
    }

    pub(super) fn names(self) -> impl Iterator<Item = &'a str> {
        let tags = self.tags.iter().map(String::as_str);
        self.labels.into_iter().chain(tags).filter(|name| !name.is_empty())
    }
}

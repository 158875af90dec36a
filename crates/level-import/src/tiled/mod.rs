//! Tiled maps and worlds. `xml` and `json` read a file into `source`, and the rest builds rooms
//! from that, so the two forms cannot drift apart.

mod art;
mod cells;
mod element;
mod json;
mod json_schema;
mod map;
mod objects;
mod project;
mod properties;
mod source;
mod tileset;
mod world;
mod xml;

use std::collections::BTreeMap;
use std::rc::Rc;

use actor_core::Point;

use crate::error::{LoadError, Result, quote};
use crate::files::FileName;
use crate::import::Import;
use crate::limits::NESTING;
use crate::{Fields, Room};
use objects::Template;
use project::Project;
use properties::Scope;
use tileset::Tileset;

struct Reader<'a, 'b> {
    import: &'a mut Import<'b>,
    /// By file and by the map's cell size, which tiles may be scaled to.
    tilesets: BTreeMap<(FileName, [i32; 2]), Rc<Tileset>>,
    templates: BTreeMap<FileName, Rc<Template>>,
    /// `None` until it is needed.
    project: Option<Project>,
    objects_read: u64,
}

pub(crate) fn read(import: &mut Import, text: &str, origin: Point) -> Result<Vec<Room>> {
    let file = import.root();
    let mut reader = Reader {
        import,
        tilesets: BTreeMap::new(),
        templates: BTreeMap::new(),
        project: None,
        objects_read: 0,
    };
    let map = if is_xml(text) {
        xml::map(text)?
    } else {
        let document: json_schema::Map = crate::json::parse(text)?;
        if document.layers.is_none() && (document.maps.is_some() || !document.patterns.is_empty()) {
            return reader.world(document, origin);
        }
        json::map(document)?
    };
    Ok(vec![reader.room(&map, Scope::of(&file), origin)?])
}

impl Reader<'_, '_> {
    /// Reads a file that the level refers to, and blames it for whatever `parse` refuses.
    fn open<T>(
        &mut self,
        file: &FileName,
        parse: impl FnOnce(&mut Self, &str) -> Result<T>,
    ) -> Result<T> {
        let text = self.import.read(file)?;
        parse(self, &text).map_err(|error| error.in_text(&text).in_file(&self.import.path(file)))
    }

    fn inherit(&mut self, fields: &mut Fields, base: &Fields) -> Result<()> {
        self.import.count_bytes(base.weight())?;
        fields.inherit(base);
        Ok(())
    }
}

/// Tilesets and templates come in either form, whatever the map's and whatever their extension.
fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

fn check_orientation(orientation: Option<&str>) -> Result<()> {
    Err(LoadError::unsupported(match orientation {
        None | Some("orthogonal") => return Ok(()),
        Some(name @ ("isometric" | "hexagonal" | "staggered" | "oblique")) => {
            format!("{name} maps are not supported, only orthogonal ones")
        }
        Some(other) => format!("the orientation {} is unknown", quote(other)),
    }))
}

fn check_nesting(what: &str, depth: usize) -> Result<()> {
    if depth > NESTING {
        let cause = format!("{what} are nested past the limit of {NESTING}");
        return Err(LoadError::too_large(cause));
    }
    Ok(())
}

use std::path::Path;

use crate::error::{LoadError, Result};

/// A kind of level file. Each needs the cargo feature of the same name, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A room drawn in text.
    Ascii,
    /// An LDtk project.
    Ldtk,
    /// A Tiled map, in XML or JSON, or a Tiled world of several maps.
    Tiled,
    /// An Ogmo 3 level, or an Ogmo 3 project with all its levels.
    Ogmo,
}

impl Format {
    /// Goes by the extension, and by the text where that does not tell.
    pub(crate) fn detect(path: &Path, text: &str) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let start = text.trim_start();
        let is_xml = ["<?xml", "<!", "<map "].iter().any(|s| start.starts_with(s));
        match extension.to_str().unwrap_or_default() {
            "oel" | "oep" => Err(ogmo_2()),
            _ if is_ogmo_2(start) => Err(ogmo_2()),
            "ogmo" => Ok(Self::Ogmo),
            "ldtk" | "ldtkl" => Ok(Self::Ldtk),
            "tmx" | "tmj" | "world" | "xml" | "tsx" | "tsj" | "tx" | "tj" => Ok(Self::Tiled),
            "json" => Self::of_json(text),
            _ if start.starts_with('{') => Self::of_json(text),
            _ if is_xml => Ok(Self::Tiled),
            _ => Ok(Self::Ascii),
        }
    }

    #[cfg(any(feature = "ldtk", feature = "ogmo", feature = "tiled"))]
    fn of_json(text: &str) -> Result<Self> {
        let keys: std::collections::BTreeMap<String, serde::de::IgnoredAny> =
            crate::json::parse(text)?;
        let has_any = |names: &[&str]| names.iter().any(|name| keys.contains_key(*name));
        if has_any(&["jsonVersion", "layerInstances"]) {
            Ok(Self::Ldtk)
        } else if has_any(&["tilewidth", "orientation", "maps", "patterns", "object"]) {
            Ok(Self::Tiled)
        } else if has_any(&["ogmoVersion", "levelPaths"])
            || ["width", "layers"].iter().all(|key| has_any(&[key]))
        {
            Ok(Self::Ogmo)
        } else {
            let cause = "this JSON is neither an LDtk project, a Tiled map nor an Ogmo level";
            Err(LoadError::unsupported(cause))
        }
    }

    #[cfg(not(any(feature = "ldtk", feature = "ogmo", feature = "tiled")))]
    fn of_json(_: &str) -> Result<Self> {
        Err(LoadError::unsupported(
            "a JSON level needs the cargo feature `ldtk`, `ogmo` or `tiled`",
        ))
    }
}

/// Ogmo 2 wrote XML, with a `<level>` or a `<project>` at the root.
pub(crate) fn is_ogmo_2(text: &str) -> bool {
    let declared = text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
    match declared {
        Some((_, body)) => {
            ["<level", "<project"].iter().any(|root| body.trim_start().starts_with(root))
        }
        // Without the attribute, this could be a drawing that starts with a one-way.
        None => ["<level width=", "<project xmlns"].iter().any(|root| text.starts_with(root)),
    }
}

pub(crate) fn ogmo_2() -> LoadError {
    LoadError::unsupported("this is an Ogmo 2 file; only the JSON files of Ogmo 3 are supported")
}

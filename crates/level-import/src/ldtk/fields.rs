use actor_core::{Point, Size};
use serde_json::Value as Json;

use super::Reader;
use super::schema::Field;
use crate::error::{Result, quote};
use crate::json::integer;
use crate::{Color, Fields, Value, WarningKind, geometry};

/// The grid that point fields are counted on.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub origin: Point,
    pub cell: Size,
}

impl Reader<'_, '_> {
    /// A value that does not fit its type is kept as it is, since the editor itself opens such files.
    pub(super) fn fields(&mut self, sources: &[Field], grid: Grid, owner: &str) -> Result<Fields> {
        let mut fields = Fields::default();
        for Field { identifier, kind, value } in sources {
            let read = typed(kind, value, grid);
            if read.is_none() {
                let (name, found, kind) =
                    (quote(identifier), quote(&value.to_string()), quote(kind));
                let said = format!(
                    "{owner}, field {name}: {found} is not a valid {kind}, and was kept as plain data"
                );
                self.import.warn(WarningKind::Unknown, &self.file, said)?;
            }
            fields.0.insert(identifier.clone(), read.unwrap_or_else(|| Value::untyped(value)));
        }
        Ok(fields)
    }
}

fn typed(kind: &str, json: &Json, grid: Grid) -> Option<Value> {
    if json.is_null() {
        return Some(Value::Null);
    }
    if let Some(kind) = kind.strip_prefix("Array<").and_then(|k| k.strip_suffix('>')) {
        let items = json.as_array()?.iter().map(|item| typed(kind, item, grid));
        return items.collect::<Option<_>>().map(Value::List);
    }
    Some(match kind {
        "Int" => Value::Int(integer(json)?),
        "Float" => Value::Float(json.as_f64()?),
        "Bool" => Value::Bool(json.as_bool()?),
        "Color" => Value::Color(Color::parse(json.as_str()?)?),
        "FilePath" => Value::File(json.as_str()?.replace('\\', "/")),
        "EntityRef" => Value::Entity(json["entityIid"].as_str()?.into()),
        "Point" => {
            let index = |key: &str| i32::try_from(integer(&json[key])?).ok();
            Value::Point(
                geometry::cell_rect(grid.origin, grid.cell, index("cx")?, index("cy")?).ok()?,
            )
        }
        // Strings, enums and tiles.
        _ => Value::untyped(json),
    })
}

//! The values of levels, entities and decals, as typed fields.

use serde_json::Value as Json;

use super::Reader;
use super::schema::{ValueTemplate, Values};
use crate::error::Result;
use crate::{Color, Fields, Value, json};

impl Reader<'_, '_> {
    /// As in the editor, a value that the level lacks takes its template's default.
    pub(super) fn fields(
        &mut self,
        own: Option<&Values>,
        templates: &[ValueTemplate],
    ) -> Result<Fields> {
        let mut fields = Fields::default();
        for (name, json) in own.into_iter().flatten() {
            let hex = json.as_str().filter(|text| text.len() == "#rrggbbaa".len());
            let value = hex.and_then(color).map_or_else(|| Value::untyped(json), Value::Color);
            fields.0.insert(name.clone(), value);
        }
        for template in templates {
            let json = own.and_then(|own| own.get(&template.name));
            fields.0.insert(template.name.clone(), self.typed(template, json));
        }
        self.import.count_bytes(fields.weight())?;
        Ok(fields)
    }

    fn typed(&self, template: &ValueTemplate, own: Option<&Json>) -> Value {
        let json = own.unwrap_or(&template.defaults);
        let typed = match template.definition.as_str() {
            "Float" => json.as_f64().map(Value::Float),
            "Color" => json.as_str().and_then(color).map(Value::Color),
            "Filepath" => json.as_str().map(|path| self.file_value(path)),
            // A template gives its default choice by number.
            "Enum" if own.is_none() => {
                let index = json::integer(json).and_then(|index| usize::try_from(index).ok());
                template.choices.get(index.unwrap_or(0)).cloned().map(Value::Text)
            }
            _ => None,
        };
        typed.unwrap_or_else(|| Value::untyped(json))
    }

    /// A path starts with what it is relative to.
    fn file_value(&self, path: &str) -> Value {
        let (base, path) = match path.strip_prefix("lvl:") {
            Some(path) => (&self.file, path),
            None => (&self.project.file, path.strip_prefix("proj:").unwrap_or(path)),
        };
        if path.is_empty() { Value::Null } else { Value::File(base.sibling(path).0) }
    }
}

/// Reads `#rrggbb` or `#rrggbbaa`. Unlike the other editors, Ogmo puts the opacity last.
pub(super) fn color(text: &str) -> Option<Color> {
    let read = Color::parse(text).filter(|_| text.starts_with('#'))?;
    let has_opacity = text.len() == "#rrggbbaa".len();
    Some(if has_opacity { Color { r: read.a, g: read.r, b: read.g, a: read.b } } else { read })
}

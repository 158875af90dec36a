//! Custom properties, as typed fields.

use serde_json::Value as Json;

use super::source::Property;
use super::{check_nesting, element};
use crate::error::{LoadError, Result, quote};
use crate::files::FileName;
use crate::json::whole;
use crate::{Color, Fields, Value};

/// What paths and object ids are relative to.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub file: &'a FileName,
    /// Goes before an object's id, to tell the maps of a world apart.
    pub id_prefix: &'a str,
}

impl<'a> Scope<'a> {
    pub(super) fn of(file: &'a FileName) -> Self {
        Self { file, id_prefix: "" }
    }

    pub(super) fn fields(self, properties: &[Property]) -> Result<Fields> {
        let read = |Property { name, kind, value, .. }: &Property| {
            let value = self.value(kind.as_deref(), value, 0);
            let value = value.map_err(|error| error.within(format!("property {}", quote(name))))?;
            Ok((name.clone(), value))
        };
        properties.iter().map(read).collect::<Result<_>>().map(Fields)
    }

    fn value(self, kind: Option<&str>, json: &Json, depth: usize) -> Result<Value> {
        check_nesting("properties", depth)?;
        let value = match (kind, json) {
            (_, Json::Array(items)) => {
                let item = |item: &Json| match item.get("value") {
                    Some(value) => self.value(item["type"].as_str(), value, depth + 1),
                    None => self.value(None, item, depth + 1),
                };
                Value::List(items.iter().map(item).collect::<Result<_>>()?)
            }
            (_, Json::Object(members)) => {
                let member = |(name, json): (&String, _)| {
                    Ok((name.clone(), self.value(None, json, depth + 1)?))
                };
                Value::Record(Fields(members.iter().map(member).collect::<Result<_>>()?))
            }
            (Some("color" | "file"), Json::String(text)) if text.is_empty() => Value::Null,
            (Some("color"), Json::String(text)) => {
                Color::parse(text).map_or_else(|| Value::Text(text.clone()), Value::Color)
            }
            (Some("file"), Json::String(path)) => Value::File(self.file.sibling(path).0),
            (Some("object"), _) => match scalar(kind, json)? {
                Value::Int(id) if id != 0 => Value::Entity(format!("{}{id}", self.id_prefix)),
                _ => Value::Null,
            },
            _ => scalar(kind, json)?,
        };
        Ok(value)
    }
}

/// Reads a number or a boolean that may be written as text. Anything else is taken as it is.
fn scalar(kind: Option<&str>, json: &Json) -> Result<Value> {
    let (Some(kind @ ("int" | "object" | "float" | "bool")), false) = (kind, json.is_null()) else {
        return Ok(Value::untyped(json));
    };
    let written = match (json.as_str(), crate::json::integer(json)) {
        (Some(text), _) => text.to_owned(),
        (None, Some(number)) => number.to_string(),
        (None, None) => json.to_string(),
    };
    let text = Some(written.trim()).filter(|text| !text.is_empty()).unwrap_or("0");
    let value = match kind {
        "bool" => boolean(text).map(Value::Bool),
        "float" => text.parse().ok().map(Value::Float),
        _ => text.parse().ok().or_else(|| whole(element::float(text)?)).map(Value::Int),
    };
    value.ok_or_else(|| LoadError::malformed(format!("{} is not a valid {kind}", quote(text))))
}

pub(super) fn boolean(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// A member of a class as JSON would hold it: without its type.
pub(super) fn member(Property { name, kind, value, .. }: Property) -> Result<(String, Json)> {
    let is_text = value.is_string();
    let json = match is_text.then(|| scalar(kind.as_deref(), &value)).transpose()? {
        Some(Value::Bool(flag)) => flag.into(),
        Some(Value::Int(number)) => number.into(),
        Some(Value::Float(number)) => whole(number).map_or(number.into(), Json::from),
        _ => value,
    };
    Ok((name, json))
}

use std::collections::BTreeMap;

use actor_core::{Fx, Point, Rect};

/// A colour with 8 bits a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 255 is opaque.
    pub a: u8,
}

impl Color {
    /// Each channel times that of `other`, as a tint applies.
    pub(crate) fn times(self, other: Self) -> Self {
        let mix = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
        let Self { r, g, b, a } = self;
        Self { r: mix(r, other.r), g: mix(g, other.g), b: mix(b, other.b), a: mix(a, other.a) }
    }

    /// Reads `#rrggbb` or `#aarrggbb`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let bits = u32::from_str_radix(digits, 16).ok()?;
        let [a, r, g, b] = bits.to_be_bytes();
        match digits.len() {
            _ if digits.starts_with('+') => None,
            6 => Some(Self { r, g, b, a: 255 }),
            8 => Some(Self { r, g, b, a }),
            _ => None,
        }
    }
}

/// The value of an LDtk field or a Tiled property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// The field was left unset in the editor.
    Null,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// A number that may have a fraction.
    Float(f64),
    /// A string, or the name of an enum's value.
    Text(String),
    /// A colour.
    Color(Color),
    /// A path that is relative to the folder of the level's file, with forward slashes.
    File(String),
    /// An LDtk point, given as the rectangle of its cell in world pixels.
    Point(Rect),
    /// A reference to the entity with this id; see [`Level::entity`](crate::Level::entity).
    Entity(String),
    /// An array. [`Fields::path`] reads an array of points.
    List(Vec<Value>),
    /// The members of a Tiled class that are set, or an LDtk tile (`tilesetUid`, `x`, `y`, `w`, `h`).
    Record(Fields),
}

impl Value {
    /// Returns the value if it is a boolean.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            _ => None,
        }
    }

    /// Returns the value if it is a whole number.
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(*value),
            _ => None,
        }
    }

    /// Returns the value if it is a number of either kind.
    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Float(value) => Some(*value),
            Self::Int(value) => Some(*value as f64),
            _ => None,
        }
    }

    /// Returns the text if the value is a string, an enum, a file path or an entity reference.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::File(text) | Self::Entity(text) => Some(text),
            _ => None,
        }
    }

    /// Returns the value if it is a colour. That includes text such as `#ff0000`, which is how a
    /// Tiled class stores a colour.
    pub fn as_color(&self) -> Option<Color> {
        match self {
            Self::Color(color) => Some(*color),
            Self::Text(text) if text.starts_with('#') => Color::parse(text),
            _ => None,
        }
    }

    /// Returns the top left world pixel of the cell, if the value is a point.
    pub fn as_point(&self) -> Option<Point> {
        match self {
            Self::Point(cell) => Some(Point::new(cell.x, cell.y)),
            _ => None,
        }
    }

    /// Returns the items if the value is an array.
    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// Returns the members if the value is a record.
    pub fn as_record(&self) -> Option<&Fields> {
        match self {
            Self::Record(members) => Some(members),
            _ => None,
        }
    }

    /// Roughly the bytes that a copy takes.
    fn weight(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::List(items) => items.iter().map(Self::weight).sum(),
                Self::Record(members) => members.weight(),
                other => other.as_text().map_or(0, str::len),
            }
    }

    /// Takes JSON whose type nothing declares at face value.
    #[cfg(any(feature = "ldtk", feature = "ogmo", feature = "tiled"))]
    pub(crate) fn untyped(json: &serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match json {
            Json::Null => Self::Null,
            Json::Bool(value) => Self::Bool(*value),
            Json::Number(number) => match crate::json::integer(json) {
                Some(whole) => Self::Int(whole),
                None => number.as_f64().map_or(Self::Null, Self::Float),
            },
            Json::String(text) => Self::Text(text.clone()),
            Json::Array(items) => Self::List(items.iter().map(Self::untyped).collect()),
            Json::Object(members) => Self::Record(Fields(
                members.iter().map(|(name, value)| (name.clone(), Self::untyped(value))).collect(),
            )),
        }
    }
}

/// The named values of a level, a room, a layer, a tile or an entity. LDtk calls them fields, and
/// Tiled calls them properties.
///
/// Each typed getter returns `None` if the field is absent, unset or of another type.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(alias = "properties")]
pub struct Fields(pub(crate) BTreeMap<String, Value>);

impl Fields {
    /// Returns the field with this name, whatever its type.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    /// Returns the value of a boolean field.
    pub fn bool(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    /// Returns the value of a field that is a whole number.
    pub fn int(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_int()
    }

    /// Returns the value of a field that is a number of either kind.
    pub fn float(&self, name: &str) -> Option<f64> {
        self.get(name)?.as_float()
    }

    /// Returns the value of a number field as the nearest [`Fx`], for a speed or another number
    /// that the simulation uses.
    pub fn fx(&self, name: &str) -> Option<Fx> {
        self.float(name).map(Fx::from_f64)
    }

    /// Returns the text of a field that is a string, an enum, a file path or an entity reference.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_text()
    }

    /// Returns the value of a colour field.
    pub fn color(&self, name: &str) -> Option<Color> {
        self.get(name)?.as_color()
    }

    /// Returns the top left world pixel of the cell that a point field picks.
    pub fn point(&self, name: &str) -> Option<Point> {
        self.get(name)?.as_point()
    }

    /// Returns the points of an array field, each as [`point`](Self::point) gives it. Unset items
    /// are left out.
    pub fn path(&self, name: &str) -> Option<Vec<Point>> {
        let items = self.get(name)?.as_list()?.iter();
        let set = items.filter(|item| **item != Value::Null);
        set.map(Value::as_point).collect()
    }

    /// Returns the name and the value of every field, in the order of their names.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// Returns whether there are no fields.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes from `base` whatever is not set here. As in Tiled, a record is taken or left whole.
    pub(crate) fn inherit(&mut self, base: &Self) {
        for (name, inherited) in &base.0 {
            if !self.0.contains_key(name) {
                self.0.insert(name.clone(), inherited.clone());
            }
        }
    }

    /// Roughly the bytes that a copy takes.
    pub(crate) fn weight(&self) -> usize {
        let weigh =
            |(name, value): (&str, &Value)| size_of::<String>() + name.len() + value.weight();
        self.iter().map(weigh).sum()
    }
}

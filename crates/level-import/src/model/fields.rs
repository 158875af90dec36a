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
    /// Left unset in the editor.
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
    /// A path from the folder of the level's file, with forward slashes.
    File(String),
    /// An LDtk point: the world pixels of the cell that it picks.
    Point(Rect),
    /// A reference to the entity with this id; see [`Level::entity`](crate::Level::entity).
    Entity(String),
    /// An array. One of points is a path.
    List(Vec<Value>),
    /// The members of a Tiled class that are set, or an LDtk tile (`tilesetUid`, `x`, `y`, `w`, `h`).
    Record(Fields),
}

impl Value {
    /// The value of a boolean.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            _ => None,
        }
    }

    /// The value of a whole number.
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(*value),
            _ => None,
        }
    }

    /// The value of any number.
    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Float(value) => Some(*value),
            Self::Int(value) => Some(*value as f64),
            _ => None,
        }
    }

    /// The text of a string, an enum, a file path or an entity reference.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::File(text) | Self::Entity(text) => Some(text),
            _ => None,
        }
    }

    /// A colour, also one written as text, as it is within a Tiled class.
    pub fn as_color(&self) -> Option<Color> {
        match self {
            Self::Color(color) => Some(*color),
            Self::Text(text) if text.starts_with('#') => Color::parse(text),
            _ => None,
        }
    }

    /// The top left world pixel of a point's cell.
    pub fn as_point(&self) -> Option<Point> {
        match self {
            Self::Point(cell) => Some(Point::new(cell.x, cell.y)),
            _ => None,
        }
    }

    /// The items of an array.
    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// The members of a record.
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

/// Named values. Each typed getter gives `None` if the field is absent, unset or of another type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub(crate) BTreeMap<String, Value>);

impl Fields {
    /// The field with this name, of any type.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    /// A boolean field.
    pub fn bool(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    /// A whole number field.
    pub fn int(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_int()
    }

    /// Any number field.
    pub fn float(&self, name: &str) -> Option<f64> {
        self.get(name)?.as_float()
    }

    /// Any number field, as the nearest [`Fx`]: a speed, for the simulation.
    pub fn fx(&self, name: &str) -> Option<Fx> {
        self.float(name).map(Fx::from_f64)
    }

    /// A string, enum, file path or entity reference field.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_text()
    }

    /// A colour field.
    pub fn color(&self, name: &str) -> Option<Color> {
        self.get(name)?.as_color()
    }

    /// A point field: the top left world pixel of its cell.
    pub fn point(&self, name: &str) -> Option<Point> {
        self.get(name)?.as_point()
    }

    /// An array of points, as [`point`](Self::point) gives them. Unset items are left out.
    pub fn path(&self, name: &str) -> Option<Vec<Point>> {
        let items = self.get(name)?.as_list()?.iter();
        let set = items.filter(|item| **item != Value::Null);
        set.map(Value::as_point).collect()
    }

    /// Every field, in the order of their names.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// Whether there are no fields.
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

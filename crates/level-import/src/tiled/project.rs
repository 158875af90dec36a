//! The classes of a `.tiled-project` file. A map stores only the members that differ from their
//! class's defaults, so the rest must come from here.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value as Json;

use super::properties::Scope;
use super::source::Property;
use super::{Reader, check_nesting};
use crate::error::{Result, quote};
use crate::files::FileName;
use crate::{Fields, Value, json};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a Tiled project")]
struct ProjectFile {
    folders: Vec<String>,
    property_types: Vec<PropertyType>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a custom type")]
struct PropertyType {
    name: String,
    use_as: Vec<String>,
    members: Vec<Member>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a member of a class")]
struct Member {
    name: String,
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(rename = "propertyType", alias = "propertytype")]
    class: String,
    value: Json,
}

struct Class {
    use_as: Vec<String>,
    defaults: Fields,
    /// The members that are of a class themselves, with the name of that class.
    nested: Vec<(String, String)>,
}

/// The classes by name.
#[derive(Default)]
pub(super) struct Project(BTreeMap<String, Rc<Class>>);

/// What a class can be given to.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    Map,
    Layer,
    Object,
    Tile,
}

impl Reader<'_, '_> {
    /// Reads properties. One whose type is a class takes the members that it lacks from the class.
    pub(super) fn fields(&mut self, scope: Scope, properties: &[Property]) -> Result<Fields> {
        let mut fields = scope.fields(properties)?;
        for Property { name, class, .. } in properties {
            self.complete(fields.0.get_mut(name), class, 0)?;
        }
        Ok(fields)
    }

    /// Adds the defaults of `class` that `fields` lacks.
    pub(super) fn apply_class(
        &mut self,
        fields: &mut Fields,
        class: &str,
        to: Owner,
    ) -> Result<()> {
        let usage = match to {
            Owner::Map => "map",
            Owner::Layer => "layer",
            Owner::Object => "object",
            Owner::Tile => "tile",
        };
        match self.class(class)? {
            Some(class) if class.use_as.iter().any(|allowed| allowed == usage) => {
                self.add_members(fields, &class, 0)
            }
            _ => Ok(()),
        }
    }

    fn add_members(&mut self, fields: &mut Fields, class: &Class, depth: usize) -> Result<()> {
        self.inherit(fields, &class.defaults)?;
        for (name, class) in &class.nested {
            self.complete(fields.0.get_mut(name), class, depth + 1)?;
        }
        Ok(())
    }

    fn complete(&mut self, value: Option<&mut Value>, class: &str, depth: usize) -> Result<()> {
        let Some(Value::Record(members)) = value else {
            return Ok(());
        };
        check_nesting("classes", depth)?;
        self.class(class)?.map_or(Ok(()), |class| self.add_members(members, &class, depth))
    }

    /// The project is looked for only when a class is first met, so most maps never pay for it.
    fn class(&mut self, name: &str) -> Result<Option<Rc<Class>>> {
        if !name.is_empty() && self.project.is_none() {
            self.project =
                Some(self.import.find_project("tiled-project", read)?.unwrap_or_default());
        }
        Ok(self.project.as_ref().and_then(|project| project.0.get(name)).cloned())
    }
}

/// The folders of a project, and its classes.
fn read(text: &str, file: &FileName) -> Result<(Vec<String>, Project)> {
    let source: ProjectFile = json::parse(text)?;
    let mut project = Project::default();
    for PropertyType { name, use_as, members } in source.property_types {
        let property = |Member { name, kind, class, value }| {
            // Blank text is how the editor writes a member with no default.
            let value = if value == "" { Json::Null } else { value };
            Property { name, kind, class, value }
        };
        let members: Vec<_> = members.into_iter().map(property).collect();
        let defaults = Scope::of(file).fields(&members);
        let defaults = defaults.map_err(|error| error.within(format!("class {}", quote(&name))))?;
        let nested = members.into_iter().filter(|member| member.value.is_object());
        let nested = nested.map(|member| (member.name, member.class)).collect();
        project.0.insert(name, Class { use_as, defaults, nested }.into());
    }
    Ok((source.folders, project))
}

//! Worlds: several maps, each at a position that is listed or that its file name gives.

use std::collections::{BTreeMap, BTreeSet};

use actor_core::Point;
use regex_lite::Regex;

use super::json_schema::{self as schema, Pattern};
use super::properties::Scope;
use super::{Reader, is_xml, json, xml};
use crate::error::{LoadError, Result, quote};
use crate::files::FileName;
use crate::{Room, geometry};

/// A map, and the position of its corner.
type Entry = (FileName, [i64; 2]);

impl Reader<'_, '_> {
    pub(super) fn world(&mut self, world: schema::Map, origin: Point) -> Result<Vec<Room>> {
        let root = self.import.root();
        let entries = self.entries(&world)?;
        let properties = json::properties(world.properties, world.propertytypes.keyed);
        let fields = self.fields(Scope::of(&root), &properties)?;
        let mut rooms = Vec::new();
        for ((file, [x, y]), name) in entries.iter().zip(names(&entries)) {
            let corner = geometry::offset(origin, *x, *y)?;
            let id_prefix = &format!("{}#", file.0);
            let mut room = self.open(file, |this, text| {
                let map = match is_xml(text) {
                    true => xml::map(text)?,
                    false => json::map(crate::json::parse(text)?)?,
                };
                this.room(&map, Scope { file, id_prefix }, corner)
            })?;
            self.inherit(&mut room.fields, &fields)?;
            rooms.push(Room { name, file: Some(file.0.clone()), ..room });
        }
        self.import.fields = fields;
        Ok(rooms)
    }

    fn entries(&self, world: &schema::Map) -> Result<Vec<Entry>> {
        let root = self.import.root();
        let listed = world.maps.iter().flatten();
        let mut entries: Vec<Entry> = listed
            .map(|map| (root.sibling(&map.file_name), [map.x.0.into(), map.y.0.into()]))
            .collect();
        if !world.patterns.is_empty() {
            // A pattern need not be anchored, so it can also match a map's backup or picture.
            let names = self.import.list("").files.into_iter().map(FileName);
            let mut unplaced: BTreeSet<_> =
                names.filter(|file| file.has_extension(&["tmx", "tmj", "json", "xml"])).collect();
            for (file, _) in &entries {
                unplaced.remove(file);
            }
            for pattern in &world.patterns {
                let place = format!("pattern {}", quote(&pattern.regexp));
                entries.extend(take_matches(pattern, &mut unplaced).map_err(|e| e.within(place))?);
            }
        }
        match (entries.is_empty(), world.patterns.is_empty()) {
            (false, _) => Ok(entries),
            (true, true) => Err(LoadError::malformed("the world has no maps")),
            (true, false) => Err(LoadError::malformed(
                "no map in the world's folder matches its patterns; where a folder cannot be \
                 listed, give each map to `Loader::file`",
            )),
        }
    }
}

/// The two groups of the pattern capture a map's column and row.
fn take_matches(pattern: &Pattern, unplaced: &mut BTreeSet<FileName>) -> Result<Vec<Entry>> {
    let regex = Regex::new(&pattern.regexp).map_err(LoadError::malformed)?;
    if regex.captures_len() != 3 {
        return Err(LoadError::malformed("it must capture two numbers, for x and y"));
    }
    let steps = [pattern.multiplier_x, pattern.multiplier_y].map(|step| step.map_or(1, |n| n.0));
    let offset = [pattern.offset_x.0, pattern.offset_y.0];
    let mut entries = Vec::new();
    unplaced.retain(|file| {
        let Some(groups) = regex.captures(&file.0) else {
            return true;
        };
        let corner = [0, 1].map(|i| {
            // As in the editor, what is not a number counts as 0.
            let index = groups.get(i + 1).and_then(|group| group.as_str().parse().ok());
            index.unwrap_or(0i64).saturating_mul(steps[i].into()).saturating_add(offset[i].into())
        });
        entries.push((file.clone(), corner));
        false
    });
    Ok(entries)
}

/// A map's stem names it, unless a map in another folder has the same: then its path does.
fn names(entries: &[Entry]) -> Vec<String> {
    fn short(path: &str) -> &str {
        path.rsplit('/').next().unwrap_or_default()
    }
    let paths = || entries.iter().map(|(file, _)| file.stem());
    let mut sharing = BTreeMap::<_, BTreeSet<_>>::new();
    for path in paths() {
        sharing.entry(short(path)).or_default().insert(path);
    }
    let name = |path| if sharing[short(path)].len() == 1 { short(path) } else { path }.to_owned();
    paths().map(name).collect()
}

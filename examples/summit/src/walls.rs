//! A level's walls, and what a designer should be told about them.

use std::collections::BTreeSet;

use pixelstep::level::{Level, Room, Rules, SpawnError, Warning, WarningKind};
use pixelstep::prelude::*;

use crate::thing;

/// Puts the walls of `rooms` into `world`. Returns the warnings to show, the gravest first.
pub(crate) fn spawn(
    level: &Level,
    rooms: &[&Room],
    rules: &Rules,
    world: &mut CollisionSystem,
) -> Result<Vec<String>, SpawnError> {
    let mut warnings = rules.warnings_for(level);
    let mut strangers = BTreeSet::new();
    for room in rooms {
        // A player or a goal stays what it is, also in a layer of walls.
        let rules =
            thing::labels(room).fold(rules.clone(), |rules, name| rules.named(name, Tile::Empty));
        let walls = room.spawn(world, &rules)?;
        // A rule for a layer that only other rooms have is no mistake.
        let said =
            walls.warnings().iter().filter(|warning| warning.kind() != WarningKind::UnusedRule);
        warnings.extend(said.cloned());
        strangers.extend(thing::strangers(room, &walls));
    }
    let warnings = Warning::grouped(&warnings);
    let mut lines: Vec<_> = warnings.iter().map(Warning::to_string).collect();
    if !strangers.is_empty() {
        let is_about_walls = |warning: &&Warning| {
            matches!(
                warning.kind(),
                WarningKind::NothingSolid | WarningKind::UnusedRule | WarningKind::Doubtful
            )
        };
        let place = warnings.iter().take_while(is_about_walls).count();
        lines.insert(place, format!("these entities mean nothing to summit: {strangers:?}"));
    }
    Ok(lines)
}

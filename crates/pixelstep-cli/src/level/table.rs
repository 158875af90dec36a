//! The rules' decisions, in columns.

use std::io::{self, Write};

use pixelstep::level::{Decision, Rules};

use super::{Named, escape};

const HEADER: [&str; 4] = ["layer and contents", "count", "becomes", "why"];
/// One long name must not push every other row aside.
const WIDEST: usize = 48;

pub(super) fn print(out: &mut impl Write, rooms: &[Named], rules: &Rules) -> io::Result<()> {
    for (index, Named { name, room }) in rooms.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        let title = if room.name().is_empty() { "room".into() } else { format!("room {name}") };
        let bounds = room.bounds();
        writeln!(
            out,
            "{gap}{title}: {}x{} pixels at {},{}",
            bounds.w, bounds.h, bounds.x, bounds.y
        )?;
        let decisions = rules.explain(room);
        let rows: Vec<_> =
            [HEADER.map(String::from)].into_iter().chain(decisions.iter().map(row)).collect();
        let [first, second, third] = [0, 1, 2].map(|column| {
            rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(WIDEST)
        });
        for [subject, count, outcome, reason] in rows {
            writeln!(out, "{subject:first$}  {count:>second$}  {outcome:third$}  {reason}")?;
        }
    }
    Ok(())
}

fn row(decision: &Decision) -> [String; 4] {
    let subject = match (decision.subject(), decision.layer()) {
        (Some(subject), _) => format!("  {subject}"),
        (None, "") => "unnamed layer".into(),
        (None, layer) => escape(layer),
    };
    [subject, decision.count().to_string(), decision.outcome().into(), decision.reason().into()]
}

use std::borrow::Cow;

use actor_core::Frames;

use super::{Trace, Track};

impl Trace {
    /// Returns the trace as CSV, with a header and a row for each recorded frame.
    ///
    /// The first column is `frame`. Then each body has the columns of [`Track::to_csv`], with its
    /// name in front, as in `player.x`.
    pub fn to_csv(&self) -> String {
        table(self.tracks(), self.frames(), |track, field| format!("{}.{field}", track.name()))
    }
}

impl Track {
    /// Returns the track as CSV, with a header and a row for each recorded frame, counted from 1.
    ///
    /// The columns are `frame,x,y`, then the game's own, then
    /// `remainder_x,remainder_y,width,height,enabled,events`. Text that a spreadsheet would run as
    /// a formula gets a `'` in front.
    pub fn to_csv(&self) -> String {
        table(std::slice::from_ref(self), self.last, |_, field| field.to_owned())
    }
}

fn table(tracks: &[Track], frames: Frames, title: impl Fn(&Track, &str) -> String) -> String {
    let columns = tracks.iter().flat_map(|track| track.fields().map(move |field| (track, field)));
    let columns: Vec<_> = columns.collect();
    let mut csv = String::new();
    push_row(&mut csv, "frame", columns.iter().map(|&(track, field)| title(track, field)));
    for frame in 1..=frames {
        let cells = columns.iter().map(|(track, field)| track.field(frame, field));
        push_row(&mut csv, &frame.to_string(), cells.map(Option::unwrap_or_default));
    }
    csv
}

fn push_row(csv: &mut String, first: &str, cells: impl Iterator<Item = String>) {
    csv.push_str(first);
    for cell in cells {
        csv.push(',');
        csv.push_str(&escape(&cell));
    }
    csv.push('\n');
}

fn escape(text: &str) -> Cow<'_, str> {
    let mut cell = Cow::from(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err() {
        cell = format!("'{text}").into();
    }
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        cell = format!("\"{}\"", cell.replace('"', "\"\"")).into();
    }
    cell
}

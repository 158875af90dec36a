//! A page that plays a trace in a browser. It is one file, and loads nothing.

mod data;
mod json;

use crate::compare::BodyChanges;
use crate::{Comparison, Picture};

impl Picture<'_> {
    /// Returns the picture as a self-contained web page, which plays the frames and shows each
    /// body's values and events.
    #[must_use]
    pub fn to_html(&self) -> String {
        let bodies: Vec<_> =
            self.trace.tracks().iter().map(|track| BodyChanges::alone(None, Some(track))).collect();
        html(&data::Page {
            picture: self,
            frames: self.frames.clone(),
            bodies: &bodies,
            summary: None,
        })
    }
}

impl Comparison<'_> {
    /// Returns a self-contained web page that plays the new run, with the old one as a ghost beside
    /// it.
    ///
    /// The page shows the room of the new run, or else that of the old one. A trace that was read
    /// from text has no room, so for two such traces the page shows only the bodies and their
    /// paths.
    #[must_use]
    pub fn to_html(&self) -> String {
        html(&data::Page {
            picture: &self.room.picture(),
            frames: 0..=self.old.frames().max(self.new.frames()),
            bodies: &self.bodies,
            summary: Some(&self.summary()),
        })
    }
}

fn html(page: &data::Page<'_>) -> String {
    let scripts = [
        include_str!("decode.js"),
        include_str!("stage.js"),
        include_str!("timeline.js"),
        include_str!("panel.js"),
        include_str!("main.js"),
    ];
    format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        data = page.to_json(),
        script = scripts.concat(),
    )
}

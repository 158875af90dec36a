use std::fmt::{self, Formatter};

use actor_core::{Anchor, Point, Rect, Size};

use super::Picture;
use super::palette::{self, Rgb, hex};
use crate::plain::OneLine;
use crate::{Event, Track};

/// Sizes in image pixels.
const KEY_LINE: i64 = 20;
const KEY_CHAR: i64 = 8;
const LONGEST_SIDE: i64 = 4096;
const LEAST_WIDTH: i64 = 160;

impl Picture<'_> {
    /// Returns the picture as an SVG document, with a key to the followed bodies below it.
    ///
    /// A path has a dot for each frame, so wide spacing means speed, and a white ring for each
    /// squish. A body is outlined where it starts and filled where it ends.
    #[must_use]
    pub fn to_svg(&self) -> String {
        fmt::from_fn(|f| self.write_svg(f)).to_string()
    }

    fn write_svg(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let view = self.still_view();
        let [w, h] = [view.w, view.h].map(|side| i64::from(side) * i64::from(self.scale));
        let longest = w.max(h).max(LONGEST_SIDE);
        let [w, h] = [w, h].map(|side| (side * LONGEST_SIDE / longest).max(1));
        let width = w.max(LEAST_WIDTH);
        let key = self.lay_out_key(width, h);
        let height = key.last().map_or(h, |&(_, top)| top + KEY_LINE + 4);

        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
        writeln!(f, r#" viewBox="0 0 {width} {height}">"#)?;
        writeln!(f, r#"<rect width="100%" height="100%" fill="{}"/>"#, hex(palette::BACKGROUND))?;
        // Coordinates count from the view's corner, as viewers lose whole pixels on large ones.
        writeln!(f, r#"<svg width="{w}" height="{h}" viewBox="0 0 {} {}">"#, view.w, view.h)?;
        writeln!(f, r#"<g shape-rendering="crispEdges">"#)?;
        for (rect, color) in self.patches(self.last_frame(), view) {
            writeln!(f, r#"<rect {} fill="{}"/>"#, place(rect, view), hex(color))?;
        }
        writeln!(f, "</g>")?;
        let bodies = self.trace.tracks().iter().zip(self.boxes(self.last_frame(), view));
        for (index, (track, boxes)) in bodies.enumerate().rev() {
            self.write_body(f, track, &boxes, palette::followed(index), view)?;
        }
        writeln!(f, "</svg>")?;
        for (index, (track, (x, top))) in self.trace.tracks().iter().zip(key).enumerate() {
            let (y, color, name) = (top + 16, hex(palette::followed(index)), escape(track.name()));
            write!(f, r#"<text x="{x}" y="{y}" font-family="monospace" font-size="13""#)?;
            writeln!(f, r#" fill="{color}">{name}</text>"#)?;
        }
        writeln!(f, "</svg>")
    }

    /// The top left of each name.
    fn lay_out_key(&self, width: i64, mut top: i64) -> Vec<(i64, i64)> {
        let mut left = KEY_CHAR;
        let place = |track: &Track| {
            let length = OneLine(track.name()).to_string().chars().count() as i64 * KEY_CHAR;
            if left > KEY_CHAR && left + length > width {
                (left, top) = (KEY_CHAR, top + KEY_LINE);
            }
            let corner = (left, top);
            left += length + 2 * KEY_CHAR;
            corner
        };
        self.trace.tracks().iter().map(place).collect()
    }

    fn write_body(
        &self,
        f: &mut Formatter<'_>,
        track: &Track,
        boxes: &[Rect],
        color: Rgb,
        view: Rect,
    ) -> fmt::Result {
        let color = hex(color);
        writeln!(f, r#"<g fill="none" stroke="{color}" stroke-width="0.4">"#)?;
        if let Some(pose) = track.poses.during(self.frames.clone()).find_map(|(_, pose)| *pose) {
            let rect = pose.rect(track.anchor);
            for offset in self.wrapping(*self.frames.start()).copies(rect, view) {
                writeln!(f, "<rect {}/>", place(rect.translated(offset), view))?;
            }
        }
        for stroke in self.strokes(track, self.frames.clone(), view) {
            let points = || stroke.iter().map(|&point| point - view.position());
            f.write_str(r#"<polyline stroke-opacity="0.6" points=""#)?;
            points().try_for_each(|Point { x, y }| write!(f, "{x},{y} "))?;
            f.write_str("\"/>\n<path stroke-width=\"1\" stroke-linecap=\"round\" d=\"")?;
            points().try_for_each(|Point { x, y }| write!(f, "M{x} {y}h.01"))?;
            f.write_str("\"/>\n")?;
        }
        for &rect in boxes {
            writeln!(f, r#"<rect {} fill="{color}" fill-opacity="0.8"/>"#, place(rect, view))?;
        }
        let events = self
            .frames
            .clone()
            .flat_map(|frame| track.events_on(frame).iter().map(move |event| (frame, event)));
        for (frame, event) in events {
            // A squish often removes the body before the frame ends.
            let rect = track.rect(frame).or(track.rect(frame.saturating_sub(1)));
            if let (Event::Squish { .. }, Some(rect)) = (event, rect) {
                let centre =
                    Rect::anchored(Anchor::TopLeft, rect.point(Anchor::Center), Size::new(1, 1));
                let offset =
                    self.wrapping(frame).copies(centre, view).next().unwrap_or(Point::ZERO);
                let Point { x, y } = centre.position() + offset - view.position();
                writeln!(
                    f,
                    r#"<circle cx="{x}" cy="{y}" r="3" stroke="{}"/>"#,
                    hex(palette::SQUISH)
                )?;
            }
        }
        writeln!(f, "</g>")
    }
}

fn place(rect: Rect, view: Rect) -> String {
    let Point { x, y } = rect.position() - view.position();
    format!(r#"x="{x}" y="{y}" width="{}" height="{}""#, rect.w, rect.h)
}

fn escape(text: &str) -> String {
    OneLine(text).to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

//! What the page shows, as JSON. `decode.js` is the other half.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use actor_core::{Anchor, Frames, Point, Rect, Size};

use super::json::{Numbers, list, object, or_null, string};
use crate::compare::{BodyChanges, Fate, Sentence};
use crate::picture::palette::{self, hex};
use crate::plain::OneLine;
use crate::record::{Moment, Span, Weight};
use crate::scenery::{Change, Chunk, OutlineId, Piece, Role, Shape};
use crate::{Picture, Track};

pub(super) struct Page<'a> {
    /// The room and its colours.
    pub picture: &'a Picture<'a>,
    pub frames: RangeInclusive<Frames>,
    pub bodies: &'a [BodyChanges<'a>],
    /// `None` for one run alone.
    pub summary: Option<&'a [Sentence]>,
}

impl Page<'_> {
    pub(super) fn to_json(&self) -> String {
        let (picture, scenery) = (self.picture, &self.picture.trace.scenery);
        let mut outlines = BTreeSet::new();
        let chunks = list(
            scenery
                .history
                .chunks_for(self.frames.clone())
                .iter()
                .map(|chunk| self.chunk(chunk, &mut outlines)),
        );
        let cameras = picture.trace.camera.during(self.frames.clone());
        let cameras = cameras.map(|(frame, _)| {
            list([frame.to_string(), or_null(picture.chosen_view(frame).map(rect))])
        });
        let wrapping = scenery.wrapping.during(self.frames.clone()).map(|(frame, wrapping)| {
            let periods = wrapping.0.map(|wrap| wrap.map_or(0, |(_, period)| period).to_string());
            list([frame.to_string(), list(periods)])
        });
        object([
            ("first", self.frames.start().to_string()),
            ("last", self.frames.end().to_string()),
            ("summary", or_null(self.summary.map(|lines| list(lines.iter().map(sentence))))),
            (
                "bodies",
                list(self.bodies.iter().enumerate().map(|(index, body)| self.body(index, body))),
            ),
            (
                "view",
                or_null(
                    (!scenery.history.is_empty())
                        .then(|| rect(picture.whole_view(picture.frames.clone()))),
                ),
            ),
            ("cameras", list(cameras)),
            ("wrapping", list(wrapping)),
            ("background", color(palette::BACKGROUND)),
            ("roleColors", list(Role::ALL.map(|role| color(palette::of_role(role))))),
            ("tagColors", list(picture.colors.iter().map(|&(_, rgb)| color(rgb)))),
            ("chunks", chunks),
            ("outlines", self.outlines(outlines)),
        ])
    }

    fn body(&self, index: usize, body: &BodyChanges<'_>) -> String {
        let mut gaps = Numbers::default();
        body.gaps.changes().for_each(|(frame, &gap)| gaps.extend([frame, gap]));
        let marks = body.moments.iter().flat_map(|fate| {
            let (old, new) = match fate {
                Fate::New(new) => (None, Some(new)),
                Fate::Lost(old) => (Some(old), None),
                Fate::Kept { old, new } => (Some(old), Some(new)),
            };
            let is_change = self.summary.is_some() && fate.is_change();
            let sides = [("old", old), ("new", new)].into_iter();
            let sides = sides.filter_map(|(run, moment)| {
                Some((run, moment.filter(|it| self.frames.contains(&it.frame))?))
            });
            sides.map(move |(run, moment)| mark(run, moment, is_change))
        });
        object([
            ("name", user_text(body.name())),
            ("color", color(palette::followed(index))),
            ("differsFrom", or_null(self.summary.and(body.first()))),
            ("old", or_null(body.old.map(|track| self.run(track)))),
            ("new", or_null(body.new.map(|track| self.run(track)))),
            ("gaps", gaps.to_json()),
            ("marks", list(marks)),
        ])
    }

    /// One body in one run: a row for each line of its text, and the changes of its other fields.
    fn run(&self, track: &Track) -> String {
        let (first, last) = (*self.frames.start(), *self.frames.end());
        let mut spans = track.spans();
        spans.retain(|span| span.to >= first && span.from <= last);
        let (mut rows, mut before) = (Numbers::default(), [0; 6]);
        for &Span { from, to } in &spans {
            let pose = track.pose(from);
            let [.., x, y, w, h] = before;
            let [x, y, w, h] = pose.map_or([x, y, w, h], |pose| {
                let (at, size) = (pose.position, pose.size.unwrap_or(Size::new(0, 0)));
                [at.x, at.y, size.w, size.h].map(i64::from)
            });
            let row = [from.into(), to.into(), x, y, w, h];
            rows.push(pose.map_or(0, |pose| if pose.enabled { 1 } else { 2 }));
            rows.extend(row.iter().zip(before).map(|(now, before)| now - before));
            before = row;
        }
        let columns = track.columns.iter().map(|(name, _)| name.as_str());
        let fields = ["remainder_x", "remainder_y"].into_iter().chain(columns).chain(["events"]);
        // A track that was read from text has lost its anchor.
        let anchor = if track.anchor == Anchor::TopLeft {
            self.picture.trace.anchor()
        } else {
            track.anchor
        };
        let Point { x, y } = Rect::new(0, 0, 2, 2).point(anchor);
        object([
            ("anchor", format!("[{x},{y}]")),
            ("rows", rows.to_json()),
            ("fields", list(fields.map(|name| field(track, name, &spans)))),
        ])
    }

    /// Each entry starts with four times the step from the last slot, plus its kind: 0 for a move
    /// with its offset, 1 for a removal, 2 for a prop with its bounds, shape, colour and track, and 3 for
    /// a number of frames that pass.
    fn chunk(&self, chunk: &Chunk, outlines: &mut BTreeSet<OutlineId>) -> String {
        let (mut numbers, mut last_frame, mut last_slot) = (Numbers::default(), chunk.start, 0);
        for (frame, slot, change) in
            chunk.changes().take_while(|(frame, ..)| frame <= self.frames.end())
        {
            if frame != last_frame {
                numbers.extend([3, frame - last_frame]);
            }
            let code = |kind: i64| (i64::from(slot) - i64::from(last_slot)) * 4 + kind;
            match change {
                Change::Move(by) => numbers.extend([code(0), by.x.into(), by.y.into()]),
                Change::Set(None) => numbers.push(code(1)),
                Change::Set(Some(prop)) => {
                    numbers.push(code(2));
                    numbers.extend([prop.bounds.x, prop.bounds.y, prop.bounds.w, prop.bounds.h]);
                    numbers.push(match prop.shape {
                        Shape::Whole(role) => -1 - i64::from(role.code()),
                        Shape::Pieces(id) => {
                            outlines.insert(id);
                            id.into()
                        }
                    });
                    let color = self.picture.colors.iter().position(|&(tag, _)| tag == prop.tag);
                    numbers.extend([
                        color.map_or(-1, |index| index as i64),
                        prop.track.map_or(-1, i64::from),
                    ]);
                }
            }
            (last_frame, last_slot) = (frame, slot);
        }
        list([chunk.start.to_string(), numbers.to_json()])
    }

    /// These outlines, and those that they build on.
    fn outlines(&self, mut wanted: BTreeSet<OutlineId>) -> String {
        let mut entries = Vec::new();
        // An outline is younger than its base, so none comes up twice.
        while let Some(id) = wanted.pop_last() {
            let outline = self.picture.trace.scenery.outlines.get(id);
            wanted.extend(outline.base);
            entries.push(list([
                id.to_string(),
                or_null(outline.base),
                pieces(&outline.removed),
                pieces(&outline.added),
            ]));
        }
        list(entries)
    }
}

/// The rows on which a field changes, and its values there.
fn field(track: &Track, name: &str, spans: &[Span]) -> String {
    let (mut rows, mut values) = (Numbers::default(), Vec::new());
    let (mut last_row, mut last_value) = (0, None);
    for (row, span) in (0_u32..).zip(spans) {
        let value = track.field(span.from, name);
        if value != last_value {
            rows.push(row - last_row);
            values.push(or_null(value.as_deref().map(user_text)));
            (last_row, last_value) = (row, value);
        }
    }
    object([("name", user_text(name)), ("rows", rows.to_json()), ("values", list(values))])
}

fn mark(run: &str, moment: &Moment, is_change: bool) -> String {
    object([
        ("frame", moment.frame.to_string()),
        ("run", string(run)),
        ("what", string(&moment.what)),
        ("major", (moment.weight == Weight::Major).to_string()),
        ("changed", is_change.to_string()),
    ])
}

fn sentence(Sentence { text, frame, body }: &Sentence) -> String {
    object([("text", string(text)), ("frame", or_null(*frame)), ("body", or_null(*body))])
}

fn pieces(pieces: &[Piece]) -> String {
    let mut numbers = Numbers::default();
    for piece @ Piece { rect, .. } in pieces {
        numbers.extend([rect.x, rect.y, rect.w, rect.h, piece.code().into()]);
    }
    numbers.to_json()
}

fn rect(Rect { x, y, w, h }: Rect) -> String {
    format!(r#"{{"x":{x},"y":{y},"w":{w},"h":{h}}}"#)
}

fn color(rgb: palette::Rgb) -> String {
    format!("\"{}\"", hex(rgb))
}

fn user_text(text: &str) -> String {
    string(&OneLine(text).text())
}

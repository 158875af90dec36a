//! Chooses the lines of the short form. Each rule looks only at nearby frames, so a change late in
//! a run leaves the earlier lines as they were.

use std::collections::BTreeSet;

use actor_core::{Axis, Frames, Pixels};

use crate::Track;
use crate::record::{LONGEST_STEP, Span, Timeline};

/// A body that stays on one pixel of an axis for this many frames has stopped there.
const REST: Frames = 8;

/// Leaves out the frames of every line that tells nothing new.
pub(super) fn thin(track: &mut Track) {
    let spans = track.spans();
    let mut kept = BTreeSet::from([track.first, track.last]);
    kept.extend(track.moments(&spans, &[]).iter().map(|moment| moment.frame));
    kept.extend([Axis::X, Axis::Y].into_iter().flat_map(|axis| turning_points(track, axis)));
    kept.extend(track.columns.iter().flat_map(|(_, values)| new_states(values)));

    let events = std::mem::take(&mut track.events);
    track.omitted = Timeline::default();
    for Span { from, to } in spans {
        if kept.range(from..=to).next().is_some() {
            track.omitted.set(from, false);
            track.events.set(from, events.at(from).clone());
            if to < track.last {
                track.omit_from(to + 1);
            }
        }
    }
}

/// The frames on which the body starts, stops, turns round or jumps to another place on one axis.
fn turning_points(track: &Track, axis: Axis) -> Vec<Frames> {
    let places = track
        .poses
        .changes()
        .filter_map(|(frame, pose)| Some((frame, pose.as_ref()?.position.along(axis))));
    let steps =
        places.clone().zip(places.skip(1)).map(|((_, from), (frame, to))| (frame, to - from));
    let steps: Vec<(Frames, Pixels)> = steps.filter(|&(_, step)| step != 0).collect();

    let mut frames = Vec::new();
    for (index, &(frame, step)) in steps.iter().enumerate() {
        let starts = steps[..index].last().is_none_or(|&(before, _)| frame - before >= REST);
        let ends = steps
            .get(index + 1)
            .is_none_or(|&(after, next)| after - frame >= REST || next.signum() != step.signum());
        if step.abs() > LONGEST_STEP {
            frames.extend([frame - 1, frame]);
        } else if starts || ends {
            frames.push(frame);
        }
    }
    frames
}

/// The frames on which a column gets a new word, or a number goes from one steady value to another.
/// A number that changes from frame to frame, as a speed does, is no state.
fn new_states(values: &Timeline<Option<String>>) -> Vec<Frames> {
    let changes: Vec<_> = values.changes().collect();
    let changes_on = |frame| changes.binary_search_by_key(&frame, |&(frame, _)| frame).is_ok();
    let is_state = |&&(frame, value): &&(Frames, &Option<String>)| {
        let is_word =
            value.as_ref().is_none_or(|value| !value.contains(|c: char| c.is_ascii_digit()));
        let is_alone = !changes_on(frame.wrapping_sub(1)) && !changes_on(frame.wrapping_add(1));
        is_word || is_alone
    };
    changes.iter().filter(is_state).map(|&(frame, _)| frame).collect()
}

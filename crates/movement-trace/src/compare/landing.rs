//! A fall whose last move ends exactly on the floor has no hit. That is chance, so a landing must
//! not count as lost, or as new, because one of the runs fell so.

use actor_core::{Dir, Frames, Pixels};

use super::Fate;
use super::pairing::NEAR_FRAMES;
use crate::record::Moment;
use crate::{Event, Track};

/// How far along the floor the other run's landing may be.
const NEAR_PIXELS: u32 = 48;
/// A body that sinks no further for this many frames has landed.
const REST: Frames = 4;

/// Pairs each landing that only one run has with a landing without a hit in the other.
pub(super) fn pair_quiet_landings(fates: &mut [Fate], old_track: &Track, new_track: &Track) {
    for fate in fates {
        let pair = match fate {
            Fate::Lost(old) => quiet_landing(new_track, old).map(|new| (old.clone(), new)),
            Fate::New(new) => quiet_landing(old_track, new).map(|old| (old, new.clone())),
            Fate::Kept { .. } => None,
        };
        if let Some((old, new)) = pair {
            *fate = Fate::Kept { old, new };
        }
    }
}

/// The moment near `landing` at which `track` falls to the same height and stays, with no hit.
fn quiet_landing(track: &Track, landing: &Moment) -> Option<Moment> {
    let floor = landing.place.filter(|_| landing.is_landing)?;
    let frames =
        landing.frame.saturating_sub(NEAR_FRAMES)..=landing.frame.saturating_add(NEAR_FRAMES);
    let places = track
        .poses
        .during(frames)
        .filter_map(|(frame, pose)| Some((frame, pose.as_ref()?.position)));
    let places: Vec<_> = places.collect();
    let stays = |frame: Frames| {
        let is_landing = |event: &Event| matches!(event, Event::Hit { dir: Dir::Down, .. });
        let is_quiet = |frame| !track.events_on(frame).iter().any(is_landing);
        let is_up = |frame| track.poses.at(frame).is_some_and(|pose| pose.position.y <= floor.y);
        (frame..=frame.saturating_add(REST))
            .all(|later| later <= track.last && is_quiet(later) && is_up(later))
    };
    let arrivals = places.windows(2).filter(|pair| pair[0].1.y < floor.y).map(|pair| pair[1]);
    let mut landings =
        arrivals.filter(|(_, at)| at.y == floor.y && at.x.abs_diff(floor.x) <= NEAR_PIXELS);
    let (frame, place) =
        landings.find(|&(frame, _)| stays(frame) && !bounces(track, frame, floor.y))?;
    Some(Moment { frame, place: Some(place), ..landing.clone() })
}

/// Whether the body that falls to `height` on `frame` then touches something and rises. It has met
/// a spring or an enemy's head, which says nothing of a floor at that height.
fn bounces(track: &Track, frame: Frames, height: Pixels) -> bool {
    let is_touch = |event: &Event| matches!(event, Event::Begin { .. });
    (frame..=frame.saturating_add(REST))
        .skip_while(|&later| !track.events_on(later).iter().any(is_touch))
        .any(|later| track.poses.at(later).is_some_and(|pose| pose.position.y < height))
}

//! Decides which moment of the new run is which of the old.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::vec::IntoIter;

use super::body::length;
use crate::record::Moment;

/// Moments that are further apart than this in frames, and also in pixels, are not the same one.
pub(super) const NEAR_FRAMES: u32 = 30;
const NEAR_PIXELS: u32 = 8;

/// What became of a moment.
#[derive(Clone, Debug)]
pub(crate) enum Fate {
    New(Moment),
    Lost(Moment),
    Kept { old: Moment, new: Moment },
}

impl Fate {
    /// The moment in the new run, or else in the old.
    pub(crate) fn moment(&self) -> &Moment {
        let (Self::New(moment) | Self::Lost(moment) | Self::Kept { new: moment, .. }) = self;
        moment
    }

    pub(crate) fn is_change(&self) -> bool {
        !matches!(self, Self::Kept { old, new } if old.frame == new.frame)
    }
}

/// The fate of every moment of both runs. Those of one kind come together, and in order.
pub(super) fn pair(old: Vec<Moment>, new: Vec<Moment>) -> Vec<Fate> {
    let mut kinds = BTreeMap::<String, [Vec<Moment>; 2]>::new();
    for (side, moments) in [old, new].into_iter().enumerate() {
        for moment in moments {
            kinds.entry(moment.what.clone()).or_default()[side].push(moment);
        }
    }
    let mut fates = Vec::new();
    for [old, new] in kinds.into_values() {
        // What happens once in each run is the same thing, however far it has moved.
        let is_single = old.len() == 1 && new.len() == 1;
        pair_kind(old.into_iter().peekable(), new.into_iter().peekable(), is_single, &mut fates);
    }
    fates
}

/// Walks along both lists, and pairs two moments unless the next one in either list fits better.
fn pair_kind(
    mut olds: Peekable<IntoIter<Moment>>,
    mut news: Peekable<IntoIter<Moment>>,
    is_single: bool,
    fates: &mut Vec<Fate>,
) {
    let (mut old, mut new) = (olds.next(), news.next());
    while let (Some(before), Some(now)) = (&old, &new) {
        let (frames, pixels) = distance(before, now);
        let fits_better = |(other_frames, other_pixels): (u32, u32)| {
            other_frames.saturating_add(other_pixels) < frames.saturating_add(pixels)
        };
        let is_near = is_single || frames <= NEAR_FRAMES || pixels <= NEAR_PIXELS;
        let is_lost = olds.peek().is_some_and(|next| fits_better(distance(next, now)));
        let is_new = news.peek().is_some_and(|next| fits_better(distance(before, next)));
        // Where both or neither have a better partner, the earlier of the two has none.
        let old_goes = if is_lost == is_new { before.frame < now.frame } else { is_lost };
        if is_near && !is_lost && !is_new {
            let both = old.take().zip(new.take());
            fates.extend(both.map(|(old, new)| Fate::Kept { old, new }));
        } else if old_goes {
            fates.extend(old.take().map(Fate::Lost));
        } else {
            fates.extend(new.take().map(Fate::New));
        }
        (old, new) = (old.or_else(|| olds.next()), new.or_else(|| news.next()));
    }
    fates.extend(old.into_iter().chain(olds).map(Fate::Lost));
    fates.extend(new.into_iter().chain(news).map(Fate::New));
}

/// How far apart two moments are, in frames and in pixels.
pub(super) fn distance(old: &Moment, new: &Moment) -> (u32, u32) {
    let pixels = old.place.zip(new.place).map_or(0, |(old, new)| length(new - old));
    (old.frame.abs_diff(new.frame), pixels)
}

//! Fits what matters most into the lines of a summary.

use std::collections::BTreeSet;

use actor_core::Frames;

use super::sentences::{Rank, Remark};
use super::{BodyChanges, Comparison};
use crate::plain::Code;

const MOST_LINES: usize = 25;
/// How many outcomes are told before anything else. The others wait for the lines that are left.
const FIRST_OUTCOMES: usize = 8;

/// A line of a summary.
pub(crate) struct Sentence {
    pub text: String,
    /// The frame that it is about.
    pub frame: Option<Frames>,
    /// The body that it is about, as an index into the comparison's.
    pub body: Option<usize>,
}

impl Sentence {
    fn general(text: String) -> Self {
        Self { text, frame: None, body: None }
    }
}

impl Comparison<'_> {
    pub(crate) fn summary(&self) -> Vec<Sentence> {
        let mut changed: Vec<_> =
            self.bodies.iter().enumerate().filter(|(_, body)| body.first().is_some()).collect();
        // The body that differs first is the likeliest cause.
        changed.sort_by_key(|(_, body)| body.first());
        let remarks: Vec<_> = changed.iter().map(|(_, body)| body.remarks()).collect();
        // The headline and the footnote take a line each.
        let chosen = choose(&remarks, MOST_LINES - 2);

        let mut lines = vec![Sentence::general(self.headline())];
        let mut named = None;
        for &(order, index) in &chosen {
            let ((body, changes), remark) = (changed[order], &remarks[order][index]);
            if named.replace(order) != Some(order) {
                lines.push(Sentence::general(format!("{}:", Code(changes.name()))));
            }
            lines.push(Sentence {
                text: format!("  {}", remark.text),
                frame: Some(remark.frame),
                body: Some(body),
            });
        }
        let untold = remarks.iter().map(Vec::len).sum::<usize>() - chosen.len();
        let same = if changed.is_empty() { 0 } else { self.bodies.len() - changed.len() };
        lines.extend(footnote(untold, same).map(Sentence::general));
        lines
    }

    fn headline(&self) -> String {
        let (old, new) = (self.old.frames(), self.new.frames());
        let Some(first) = self.bodies.iter().filter_map(BodyChanges::first).min() else {
            return match old == new {
                true => "The runs are the same.".to_owned(),
                false => format!("The new run has {new} frames, and the old one had {old}."),
            };
        };
        let is_shared = |body: &BodyChanges<'_>| body.old.and(body.new).is_some();
        let mut text = if self.bodies.iter().all(BodyChanges::only_remainders_differ) {
            format!(
                "Only remainders differ, from frame {first}. Every pixel, event and column is the same."
            )
        } else if self
            .bodies
            .iter()
            .all(|body| is_shared(body) && body.first_pixel().is_none() && body.unshared.is_none())
        {
            format!("The runs differ from frame {first}, but in no pixel.")
        } else {
            format!("The runs differ from frame {first}.")
        };
        if old != new {
            text += &format!(" The new one has {new} frames, and the old one had {old}.");
        }
        text
    }
}

/// The remarks that fit into `lines`, as indices of a body and of its remark, in reading order.
/// Each body that is mentioned takes a line for its name.
fn choose(remarks: &[Vec<Remark>], mut lines: usize) -> BTreeSet<(usize, usize)> {
    let mut wishes: Vec<_> = (remarks.iter().enumerate())
        .flat_map(|(body, own)| {
            own.iter()
                .enumerate()
                .map(move |(index, remark)| (remark.rank, remark.frame, body, index))
        })
        .collect();
    wishes.sort_unstable();
    // A flood of outcomes must not crowd out how the runs came apart.
    for (rank, ..) in
        wishes.iter_mut().filter(|(rank, ..)| *rank == Rank::Outcome).skip(FIRST_OUTCOMES)
    {
        *rank = Rank::RareHit;
    }
    // Likewise, the bodies that differ later share the lines that the first one's story leaves.
    wishes.sort_by_key(|&(rank, frame, body, _)| match rank {
        Rank::Frame | Rank::Cause => (Rank::Frame, body, frame),
        _ => (rank, 0, frame),
    });
    let (mut chosen, mut named) = (BTreeSet::new(), BTreeSet::new());
    for (_, _, body, index) in wishes {
        if let Some(left) = lines.checked_sub(if named.contains(&body) { 1 } else { 2 }) {
            lines = left;
            named.insert(body);
            chosen.insert((body, index));
        }
    }
    chosen
}

fn footnote(untold: usize, same: usize) -> Option<String> {
    let untold = match untold {
        0 => None,
        1 => Some("1 more change is not listed.".to_owned()),
        _ => Some(format!("{untold} more changes are not listed.")),
    };
    let same = match same {
        0 => None,
        1 => Some("The other body is the same in both runs.".to_owned()),
        _ => Some(format!("{same} other bodies are the same in both runs.")),
    };
    untold.into_iter().chain(same).reduce(|first, second| format!("{first} {second}"))
}

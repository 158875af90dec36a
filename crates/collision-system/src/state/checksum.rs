//! A world's checksum. The words that it is made of, and their order, can never change.
//!
//! What the first release did not have adds words only where it is used.

use actor_core::{Axis, Dir};

use super::State;
use super::detail::{Addition, Detail};
use crate::contacts::{Phase, Report, Reported};
use crate::digest::Digest;
use crate::form::{Block, Form};
use crate::geometry::Wrap;
use crate::id::{BodyId, BodyKind};

/// These words announce what follows them. They are apart from the codes of details and additions.
const PIXEL_MASK: u64 = 64;
const WRAP: u64 = 65;
const TOUCHES: u64 = 66;

impl State {
    pub(crate) fn checksum(&self) -> u64 {
        let (Self { bodies, lifts, reports, rounding }, mut digest) = (self, Digest::new());
        digest.word(bodies.frame());
        digest.word(bodies.registrations());
        digest.halves(*rounding as u32, lifts.frames);
        digest.word(bodies.len() as u64);
        bodies.ids().for_each(|id| self.digest_body(id, &mut digest));
        for free in BodyKind::ALL.map(|kind| bodies.free_slots(kind)) {
            digest.word(free.len() as u64);
            free.iter().for_each(|&slot| digest.word(slot.into()));
        }
        digest.reports(reports.contacts());
        for axis in Axis::ALL {
            if let Some(Wrap { start, period }) = bodies.extent().wrap(axis) {
                digest.word(WRAP);
                digest.word(axis as u64);
                digest.halves(start.cast_unsigned(), period.cast_unsigned());
            }
        }
        if !reports.touches().is_empty() {
            digest.word(TOUCHES);
            digest.reports(reports.touches());
        }
        digest.finish()
    }

    fn digest_body(&self, id: BodyId, digest: &mut Digest) {
        let body = self.bodies.body(id);
        digest.word(id.to_bits());
        digest.rect(body.rect());
        digest.halves(body.layer().0, body.mask().0);
        digest.word(body.tag().0);
        digest.form(self.bodies.form(id));
        self.visit_details(
            id,
            #[inline(always)]
            |detail| digest.detail(detail),
        );
        self.visit_additions(id, |addition| digest.addition(addition));
        digest.word(0);
    }
}

const fn dir_code(dir: Dir) -> u32 {
    match dir {
        Dir::Left => 1,
        Dir::Right => 2,
        Dir::Up => 3,
        Dir::Down => 4,
    }
}

impl Digest {
    #[inline(always)]
    fn detail(&mut self, detail: Detail) {
        self.word(detail.code().into());
        match detail {
            Detail::Disabled
            | Detail::Bullet
            | Detail::Blocking
            | Detail::Pusher
            | Detail::Pushable
            | Detail::Dropping
            | Detail::SensesHurtboxes => {}
            Detail::Remainder(vector) | Detail::Lift(vector) | Detail::Belt(vector) => {
                self.vec2(vector);
            }
            Detail::OneWay(face) => self.word(dir_code(face).into()),
            Detail::Riding(riding) => match riding.side() {
                Some((side, true)) => self.halves(1, dir_code(side)),
                Some((side, false)) => self.halves(2, dir_code(side)),
                None => self.word(0),
            },
            Detail::Hurtbox(rect) => self.rect(rect),
            Detail::Parent(solid) | Detail::LiftSource(solid) => self.word(solid.0.to_bits()),
            Detail::Travel(offset) => self.point(offset),
            Detail::Leg { from, dir, length } => {
                self.rect(from);
                self.halves(dir_code(dir), length.cast_unsigned());
            }
            Detail::LastLift { speed, frames } => {
                self.vec2(speed);
                self.word(frames.into());
            }
            Detail::Carrier { body, .. } => self.word(body.to_bits()),
        }
    }

    fn addition(&mut self, addition: Addition) {
        self.word(addition.code().into());
        self.word(match addition {
            Addition::Gravity(side) => dir_code(side).into(),
            Addition::Climb(pixels) | Addition::Stick(pixels) => pixels.into(),
            Addition::Sensing(layers) => layers.0.into(),
            Addition::Holder(actor) => actor.0.to_bits(),
        });
    }

    #[inline]
    fn form(&mut self, form: Form<'_>) {
        let masks = match form {
            Form::Block(Block { pixels: None, .. }) => &[],
            Form::Block(Block { pixels: Some(pixels), .. }) => core::slice::from_ref(pixels),
            Form::Tiles(_, tiles) => {
                self.halves(tiles.columns(), tiles.rows());
                self.word(tiles.checksum());
                tiles.added_pixel_masks()
            }
        };
        for mask in masks {
            self.word(PIXEL_MASK);
            self.word(mask.checksum());
        }
    }

    fn reports(&mut self, reports: &[impl Reported]) {
        self.word(reports.len() as u64);
        reports.iter().for_each(|report| self.report(report.report()));
    }

    fn report(&mut self, report: Report) {
        let Report { sensor, other, phase, sensor_tag, other_tag, side, distance } = report;
        for word in [sensor.to_bits(), other.to_bits(), sensor_tag.0, other_tag.0] {
            self.word(word);
        }
        let phase = match phase {
            Phase::Begin => 1,
            Phase::Stay => 2,
            Phase::End => 3,
        };
        self.halves(phase << 8 | side.map_or(0, dir_code), distance.unwrap_or(-1).cast_unsigned());
    }
}

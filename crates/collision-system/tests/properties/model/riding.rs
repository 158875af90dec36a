//! Who rides what, and which one body may carry an actor along a face in a frame.

use actor_core::{Axis, Dir, Riding};
use collision_system::BodyKind;

use super::Model;
use crate::script::{Name, Options};

/// An actor that rides a solid, or a blocking actor that stands on another.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ride {
    pub(super) rider: Name,
    pub(super) support: Name,
    /// Whether the move is along the face that they share.
    pub(super) is_along_face: bool,
}

impl Model {
    /// The side that the actor rides with, and whether one-ways count there.
    fn riding_side(&self, actor: Name) -> Option<(Dir, bool)> {
        match self.body(actor).riding() {
            Riding::Side(side) => Some((side, true)),
            Riding::SolidSide(side) => Some((side, false)),
            _ => None,
        }
    }

    /// The ride of an actor on a solid that is about to move on `axis`.
    pub(super) fn ride_on_solid(
        &self,
        rider: Name,
        support: Name,
        axis: Axis,
        options: Options,
    ) -> Option<Ride> {
        let (rect, is_dropping) = (self.rect(rider), self.body(rider).is_dropping());
        let is_one_way = self.body(support).one_way_face().is_some();
        if !self.interacts(support, rider, options) || (is_one_way && is_dropping) {
            return None;
        }
        let own_side = self.riding_side(rider).filter(|&(side, takes_one_ways)| {
            self.blocking_part(support, rect, side, is_dropping || !takes_one_ways).is_some()
                && self.firm_part_in(support, rect).is_none()
        });
        // A rule is asked about each actor that touches or overlaps the solid's rectangle.
        let meets = |side: Dir| self.meet(self.rect(support), rect.translated(side.offset(1)));
        let overlaps = self.meet(self.rect(support), rect);
        let is_near = overlaps || Dir::ALL.into_iter().any(meets);
        options.everyone_rides.map_or(own_side.is_some(), |rides| rides && is_near).then_some(())?;
        let is_along_face = match own_side {
            Some((side, _)) => side.axis() != axis,
            None => overlaps || meets(axis.cross().positive()) || meets(axis.cross().negative()),
        };
        Some(Ride { rider, support, is_along_face })
    }

    /// Each blocking actor that `support` would carry on a move along `axis`.
    pub(super) fn rides_on_actor(&self, support: Name, axis: Axis, options: Options) -> Vec<Ride> {
        let (down, rect) = (self.body(support).gravity(), self.rect(support));
        let above = self.obstacles(support, rect, down.opposite(), options).into_iter();
        let riders = above.map(|obstacle| obstacle.id).filter(|&rider| {
            self.kind(rider) == BodyKind::Actor
                && self.body(rider).gravity() == down
                && self.riding_side(rider).is_some_and(|(side, _)| side == down)
        });
        let rides = riders.map(|rider| Ride { rider, support, is_along_face: axis != down.axis() });
        rides.filter(|&ride| self.may_carry(ride, axis)).collect()
    }

    /// The solids of one family count as one carrier.
    pub(super) fn may_carry(&self, ride: Ride, axis: Axis) -> bool {
        let first = self.things[&ride.rider].carriers[axis as usize];
        !ride.is_along_face || first.is_none_or(|first| first == self.root(ride.support))
    }

    pub(super) fn become_carrier(&mut self, ride: Ride, axis: Axis) {
        let carrier = self.root(ride.support);
        if ride.is_along_face {
            self.thing_mut(ride.rider).carriers[axis as usize].get_or_insert(carrier);
        }
    }
}

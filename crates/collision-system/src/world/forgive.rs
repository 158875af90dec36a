//! Carries out the sidesteps that `motion` finds.

use actor_core::{Anchor, Dir, Pixels, Point, Rect, Size};

use super::{CollisionSystem, Rides};
use crate::error::Error;
use crate::event::Hit;
use crate::geometry::Bounds;
use crate::id::ActorId;
use crate::motion::{ActorStep, Correction, Mover, NoRoom, Options, find_free_spot, find_sidestep};
use crate::query::{Crates, detect};

impl CollisionSystem {
    /// `allow` is asked about where a sidestep, and the step after it, would end.
    pub(crate) fn move_correcting(
        &mut self,
        whole: ActorStep<'_>,
        correction: Correction,
        rides: impl Rides,
        allow: &mut dyn FnMut(&Self, Rect) -> bool,
    ) -> Option<Hit> {
        let ActorStep { id, dir, distance, options } = whole;
        let longest = self.state.bodies.extent().longest_move(dir.axis(), distance);
        let straight = options.straight();
        let mut left = longest;
        while left > 0
            && let (Some(hit), stopped) = self.dry_run(ActorStep { distance: left, ..whole }, rides)
        {
            let allow = |end: Bounds| allow(self, end.rect());
            let sidestep = find_sidestep(
                &Mover::new(&self.state.bodies, id, options),
                stopped,
                dir,
                correction,
                allow,
            );
            let Some((side, length)) = sidestep else { break };
            self.move_actor_in(id, dir, hit.moved, options, rides);
            left -= hit.moved;
            // What it has pushed or carried this far may have closed the way.
            if self.move_actor_in(id, side, length, straight, rides).is_some()
                || self.probe(id, dir, 1, options).is_some()
            {
                break;
            }
            self.move_actor_in(id, dir, 1, options, rides);
            left -= 1;
        }
        let last = if left > 0 {
            self.step_actor(ActorStep { distance: left, ..whole }, rides)
        } else {
            None
        };
        let mut hit = last.or((longest < distance).then(|| Hit::new(None, dir, 0, 0)))?;
        hit.moved = longest - hit.left;
        hit.left = distance - hit.moved;
        self.end_at_hit(id, hit, &options);
        Some(hit)
    }

    #[inline(never)]
    fn move_actor_in(
        &mut self,
        id: ActorId,
        dir: Dir,
        distance: Pixels,
        options: Options<'_>,
        rides: impl Rides,
    ) -> Option<Hit> {
        self.move_actor(id, dir.axis(), distance * dir.sign(), &options, rides)
    }

    fn probe(&self, id: ActorId, dir: Dir, distance: Pixels, options: Options<'_>) -> Option<Hit> {
        let bodies = &self.state.bodies;
        Mover::new(bodies, id, options).probe(bodies.bounds(id), dir, distance)
    }

    pub(crate) fn snap(
        &mut self,
        id: ActorId,
        dir: Dir,
        limit: Pixels,
        options: Options<'_>,
        rides: impl Rides,
    ) -> Option<Hit> {
        let hit = self.probe(id, dir, limit.saturating_add(1), options)?;
        self.move_actor_in(id, dir, hit.moved, options.straight(), rides);
        self.end_at_hit(id, hit, &options);
        Some(hit)
    }

    pub(crate) fn resize(
        &mut self,
        id: ActorId,
        size: Size,
        anchor: Anchor,
        options: Options<'_>,
    ) -> Result<(), NoRoom> {
        let bodies = &mut self.state.bodies;
        let (old, new) = (bodies.body(id).rect(), bodies.body(id).rect().resized(size, anchor));
        match bodies.extent().admit(new) {
            Err(Error::LargerThanPeriod { axis, .. }) => {
                return Err(NoRoom::LargerThanPeriod(axis));
            }
            Err(Error::Rect(error)) => return Err(NoRoom::Rect(error)),
            _ => {}
        }
        if !old.encloses(new)
            && let Some(overlap) = detect(bodies, id.0, new, options, Crates::NotYetOverlapped)
        {
            return Err(NoRoom::Blocked(overlap));
        }
        // It was admitted above.
        bodies.set_rect(id.0, new).ok();
        Ok(())
    }

    pub(crate) fn nudge(
        &mut self,
        id: ActorId,
        limit: Pixels,
        side: Dir,
        options: Options<'_>,
    ) -> Result<Point, NoRoom> {
        let bodies = &self.state.bodies;
        let start = bodies.body(id).rect();
        let blocker = |rect| detect(bodies, id.0, rect, options, Crates::All);
        let Some(overlap) = blocker(start) else { return Ok(Point::ZERO) };
        let is_free = |offset| {
            bodies
                .extent()
                .admit(start.translated(offset))
                .is_ok_and(|rect| blocker(rect).is_none())
        };
        let gravity = bodies.body(id).gravity();
        let offset =
            find_free_spot(limit, side, gravity, is_free).ok_or(NoRoom::Blocked(overlap))?;
        self.state.bodies.shift_family(id.0, offset);
        Ok(offset)
    }
}

use actor_core::{Dir, Obstacle, Pixels, Point, Tag};
use serde::{Deserialize, Serialize};

use crate::{ActorId, BodyId, CollisionSystem, Event, Hit, SolidId, Squish};

/// An event whose hook has yet to run, as a scene saves it. Only for `actor-scene`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum OwedHook {
    Squish {
        actor: ActorId,
        pusher: SolidId,
        blocker: Option<BodyId>,
        dir: Dir,
        target: Point,
    },
    Hit {
        actor: ActorId,
        tag: Tag,
        solid: SolidId,
        solid_tag: Tag,
        dir: Dir,
        moved: Pixels,
        left: Pixels,
    },
}

impl OwedHook {
    /// `None` for an event that no hook hears of.
    pub fn for_event(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Squish(Squish { actor, pusher, blocker, dir, target }) => {
                Self::Squish { actor, pusher, blocker, dir, target }
            }
            Event::Hit {
                body,
                tag,
                hit: Hit { other, tag: solid_tag, dir, moved, left, .. },
                ..
            } => {
                let (actor, solid) = (body.as_actor()?, other?.as_solid()?);
                Self::Hit { actor, tag, solid, solid_tag, dir, moved, left }
            }
        })
    }

    pub fn receiver(self) -> BodyId {
        match self {
            Self::Squish { actor, .. } => actor.into(),
            Self::Hit { solid, .. } => solid.into(),
        }
    }

    /// Puts the event back in the world's log.
    pub fn log_in(self, world: &mut CollisionSystem) {
        world.events.push(match self {
            Self::Squish { actor, pusher, blocker, dir, target } => {
                Event::Squish(Squish { actor, pusher, blocker, dir, target })
            }
            Self::Hit { actor, tag, solid, solid_tag, dir, moved, left } => {
                let listener = Some(solid);
                let solid = Obstacle::new(solid.into()).with_tag(solid_tag);
                Event::Hit {
                    body: actor.into(),
                    tag,
                    hit: Hit::new(Some(solid), dir, moved, left),
                    listener,
                }
            }
        });
    }
}

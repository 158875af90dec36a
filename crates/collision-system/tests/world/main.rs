//! One rule or promise a test, by handle.

mod attachments;
mod bad_input;
mod bad_terrain;
mod contacts;
mod crates;
mod forgiveness;
mod lift_speed;
mod options;
mod queries;
mod sensing;
mod solids;
mod wrap;

use actor_core::{Actor, Point, Rect, Size, Solid, Trigger};
use collision_system::{ActorId, CollisionSystem, GridId, Handle, SolidId, TileGrid, TriggerId};

type Area = (i32, i32, i32, i32);

fn rect((x, y, w, h): Area) -> Rect {
    Rect::new(x, y, w, h)
}

/// Short ways to fill a world and to read it.
trait Sketch {
    fn walker(&mut self, area: Area) -> ActorId;
    fn cargo(&mut self, area: Area) -> ActorId;
    fn wall(&mut self, area: Area) -> SolidId;
    fn zone(&mut self, area: Area) -> TriggerId;
    fn room(&mut self, rows: &[&str]) -> GridId;
    fn at(&self, id: impl Handle) -> (i32, i32);
}

impl Sketch for CollisionSystem {
    fn walker(&mut self, area: Area) -> ActorId {
        self.add_actor(Actor::new(rect(area))).unwrap()
    }

    fn cargo(&mut self, area: Area) -> ActorId {
        self.add_actor(Actor::new(rect(area)).pusher().pushable()).unwrap()
    }

    fn wall(&mut self, area: Area) -> SolidId {
        self.add_solid(Solid::new(rect(area))).unwrap()
    }

    fn zone(&mut self, area: Area) -> TriggerId {
        self.add_trigger(Trigger::new(rect(area))).unwrap()
    }

    fn room(&mut self, rows: &[&str]) -> GridId {
        self.add_grid(TileGrid::from_rows(Point::ZERO, Size::new(8, 8), rows).unwrap()).unwrap()
    }

    fn at(&self, id: impl Handle) -> (i32, i32) {
        let Point { x, y } = self.body(id).unwrap().position();
        (x, y)
    }
}

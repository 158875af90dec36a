use mechanics::{Conveyor, Door, Rooms};
use pixelstep::prelude::*;
use pixelstep::trace::assert_trace;

use crate::{Game, RIGHT, Stage};

impl Rooms for Game {
    fn spawn_room(cx: &mut SceneCx<Self>, room: u32) {
        let floor = TileGrid::from_rows(Point::new(0, 108), Size::new(8, 8), ["########"]);
        cx.world_mut().add_grid(floor.unwrap()).unwrap();
        cx.game.room = room;
    }
}

#[test]
fn a_door_swaps_the_room_around_the_running_player() {
    let mut stage = Stage::new(10, 100);
    let belt = stage.block(Solid::new(Rect::new(0, 60, 16, 8)), Conveyor { speed: Fx::ONE });
    let door = Door { room: 2, arrival: Point::new(0, 89) };
    stage.trigger("door", Door::trigger(Rect::new(28, 84, 4, 16)), door);
    stage.play(RIGHT, 12);
    assert_eq!((stage.scene.game.room, stage.feet()), (2, Point::new(4, 100)));
    assert_eq!(stage.player().controller.speed().x, fx!(90));
    stage.play(RIGHT, 12);
    assert_eq!(stage.feet().y, 108, "it lands on the new room's floor");
    assert!(stage.scene.world().len() == 2 && !stage.scene.world().contains(belt));
    assert_trace!("door", stage.trace);
}

//! Slopes, moving grids, gravity and wrap, from inside hooks.

use actor_core::{Actor, Axis, Cell, Dir, Fx, Point, Rect, Size, Solid, Trigger, Vec2, fx};
use actor_scene::{
    ActorBehavior, ActorCx, Impact, Scene, SolidBehavior, SolidCx, TriggerBehavior, TriggerCx,
};
use collision_system::{ActorId, Contact, PixelMask, Tile, TileGrid};

/// Walks, and falls the way of its gravity.
#[derive(Clone)]
struct Walker(Fx);

impl ActorBehavior for Walker {
    fn update(&mut self, cx: &mut ActorCx) {
        cx.move_along(cx.gravity().axis().cross(), self.0);
        cx.move_by(Vec2::from(cx.gravity()));
    }
}

#[derive(Clone)]
struct Ferry(Fx);

impl SolidBehavior for Ferry {
    fn update(&mut self, cx: &mut SolidCx) {
        cx.move_x(self.0);
    }
}

fn position_after(scene: &mut Scene, frames: u32, id: ActorId) -> Point {
    (0..frames).for_each(|_| drop(scene.update().unwrap()));
    scene.world().actor(id).unwrap().position()
}

fn grid<const N: usize>(rows: [&str; N]) -> TileGrid {
    TileGrid::from_rows(Point::ZERO, Size::new(8, 8), rows).unwrap()
}

#[test]
fn a_moving_grid_carries_a_passenger_inside_it() {
    let mut scene = Scene::new(());
    scene.spawn_moving_grid(grid(["###", "#.#", "###"]), Ferry(fx!(2))).unwrap();
    let id = scene.spawn_actor(Actor::new(Rect::new(10, 12, 4, 4)), Walker(fx!(0))).unwrap();
    assert_eq!(position_after(&mut scene, 10, id), Point::new(30, 12));
}

#[test]
fn a_moving_grid_hears_of_hits_and_edits_its_own_tiles() {
    #[derive(Clone)]
    struct Brittle;

    impl SolidBehavior for Brittle {
        fn on_hit(&mut self, cx: &mut SolidCx, _: Impact) {
            cx.set_tile(Cell::new(0, 1), Tile::Empty).unwrap();
        }
    }

    let mut scene = Scene::new(());
    scene.spawn_moving_grid(grid(["..", "##", "##"]), Brittle).unwrap();
    let id = scene.spawn_actor(Actor::new(Rect::new(0, 4, 4, 4)), Walker(fx!(0))).unwrap();
    assert_eq!(position_after(&mut scene, 20, id), Point::new(0, 12));
}

#[test]
fn a_shaped_solid_wears_away_where_it_is_hit() {
    #[derive(Clone)]
    struct Sand;

    impl SolidBehavior for Sand {
        fn on_hit(&mut self, cx: &mut SolidCx, impact: Impact) {
            let digger = cx.world().actor(impact.actor).unwrap().rect();
            if digger.bottom() < 6 {
                cx.fill_pixels(digger.translated(impact.dir.offset(1)), false).unwrap();
            }
        }
    }

    let mut scene = Scene::new(());
    let ramp = PixelMask::slope(Size::new(8, 8), Dir::Up, 0, 8).unwrap();
    scene.spawn_shaped_solid(Solid::new(Rect::new(0, 0, 8, 8)), ramp, Sand).unwrap();
    let id = scene.spawn_actor(Actor::new(Rect::new(6, -2, 2, 2)), Walker(fx!(0))).unwrap();
    assert_eq!(position_after(&mut scene, 30, id), Point::new(6, 4));
}

#[test]
fn a_hook_makes_its_actor_follow_a_slope() {
    let mut scene = Scene::new(());
    scene.world_mut().add_grid(grid(["./##", "####"])).unwrap();
    let id = scene.spawn_actor(Actor::new(Rect::new(0, 4, 4, 4)), Walker(fx!(1))).unwrap();
    assert_eq!(position_after(&mut scene, 8, id), Point::new(4, 4));
    let hike = |_: &mut Walker, cx: &mut ActorCx| {
        cx.set_climb(1);
        cx.move_x(fx!(4));
        cx.surface(Dir::Down, 2)
    };
    assert_eq!(scene.edit(|cx| cx.with_actor(id, hike)), Ok(Some(Some(Point::new(4, -4)))));
    assert_eq!(position_after(&mut scene, 8, id), Point::new(16, -4));
}

#[test]
fn an_actor_whose_gravity_a_hook_turns_rides_the_ceiling() {
    #[derive(Clone)]
    struct Flipper;

    impl TriggerBehavior for Flipper {
        fn on_enter(&mut self, cx: &mut TriggerCx, contact: Contact) {
            if let Ok(mut actor) = cx.other_actor(contact.other) {
                actor.set_gravity(Dir::Up);
            }
        }
    }

    let mut scene = Scene::new(());
    scene.spawn_solid(Solid::new(Rect::new(-50, -8, 100, 8)), Ferry(fx!(1))).unwrap();
    scene.spawn_trigger(Trigger::new(Rect::new(0, 2, 4, 4)), Flipper).unwrap();
    let id = scene.spawn_actor(Actor::new(Rect::new(0, 2, 4, 4)), Walker(fx!(0))).unwrap();
    // It falls for one frame, and rises for three.
    assert_eq!(position_after(&mut scene, 10, id), Point::new(7, 0));
}

#[derive(Clone)]
struct Portal(Point);

impl TriggerBehavior for Portal {
    fn on_enter(&mut self, cx: &mut TriggerCx, contact: Contact) {
        if let Ok(mut actor) = cx.other_actor(contact.other) {
            actor.teleport_by(self.0).unwrap();
        }
    }
}

#[test]
fn a_portal_is_met_over_the_seam_and_keeps_the_remainder() {
    let mut scene = Scene::new(());
    scene.world_mut().set_wrap(Axis::X, 0, 64).unwrap();
    scene.spawn_solid(Solid::new(Rect::new(0, 4, 64, 4)), ()).unwrap();
    scene.spawn_trigger(Trigger::new(Rect::new(0, 0, 2, 2)), Portal(Point::new(20, 0))).unwrap();
    let id = scene.spawn_actor(Actor::new(Rect::new(59, 0, 4, 4)), Walker(fx!(2.25))).unwrap();
    assert_eq!(position_after(&mut scene, 1, id), Point::new(17, 0));
    assert_eq!(scene.world().actor(id).unwrap().remainder().x, fx!(0.25));
}

use pixelstep::PixelMask;
use pixelstep::draw::{DebugKind, debug_shapes};
use pixelstep::prelude::*;

/// Draws the outlines as a renderer would, with a letter for each kind.
fn picture(world: &CollisionSystem, area: Rect) -> Vec<String> {
    let shapes: Vec<_> = debug_shapes(world, area).collect();
    let letter = |pixel: Point| {
        let is_on = |rect: Rect| rect.contains(pixel) && !rect.inflated(-1).contains(pixel);
        shapes.iter().rfind(|shape| is_on(shape.rect)).map_or('.', |shape| match shape.kind {
            DebugKind::TileEdge => '#',
            DebugKind::Slope => '/',
            DebugKind::OneWay(face) => Tile::OneWay(face).symbol(),
            DebugKind::Blocked(_) => '!',
            DebugKind::Contact => '*',
            kind => format!("{kind:?}").remove(0),
        })
    };
    let row = |y| (area.x..area.right()).map(|x| letter(Point::new(x, y))).collect();
    (area.y..area.bottom()).map(row).collect()
}

fn grid(rows: &[&str]) -> TileGrid {
    TileGrid::from_rows(Point::ZERO, Size::new(4, 4), rows).unwrap()
}

#[test]
fn tiles_show_their_open_sides_and_one_way_faces() {
    let mut world = CollisionSystem::new();
    world.add_grid(grid(&["##^<"])).unwrap();
    assert_eq!(
        picture(&world, Rect::new(0, 0, 16, 4)),
        [
            "########^^^^<...", //
            "#......#....<...",
            "#......#....<...",
            "########....<...",
        ]
    );
}

#[test]
fn bodies_show_their_boxes_and_where_they_are_blocked() {
    let mut world = CollisionSystem::new();
    world.add_solid(Solid::new(Rect::new(0, 5, 8, 2)).one_way(Dir::Up)).unwrap();
    let actor = world.add_actor(Actor::new(Rect::new(1, 0, 5, 5))).unwrap();
    world.actor_mut(actor).unwrap().set_hurtbox(Some(Rect::new(1, 1, 3, 2))).unwrap();
    world.add_trigger(Trigger::new(Rect::new(7, 0, 2, 2))).unwrap();
    world.add_solid(Solid::new(Rect::new(7, 3, 2, 1)).disabled()).unwrap();
    assert_eq!(
        picture(&world, Rect::new(0, 0, 9, 7)),
        [
            ".AAAAA.TT", //
            ".AHHHA.TT",
            ".AHHHA...",
            ".A...A.DD",
            ".AAAAA...",
            "^!!!!!^^.",
            "SSSSSSSS.",
        ]
    );
}

#[test]
fn a_contact_is_the_shared_pixels_of_a_tile_or_a_hurtbox() {
    let mut world = CollisionSystem::new();
    world.add_grid(grid(&["#.."])).unwrap();
    let actor = world.add_actor(Actor::new(Rect::new(6, 0, 4, 4))).unwrap();
    world.actor_mut(actor).unwrap().set_hurtbox(Some(Rect::new(1, 0, 2, 4))).unwrap();
    world.add_trigger(Trigger::new(Rect::new(2, 1, 10, 1)).sensing_hurtboxes()).unwrap();
    world.end_frame();
    let contacts = |world: &CollisionSystem| -> Vec<_> {
        let shapes = debug_shapes(world, Rect::WORLD);
        shapes.filter(|shape| shape.kind == DebugKind::Contact).map(|shape| shape.rect).collect()
    };
    assert_eq!(contacts(&world), [Rect::new(2, 1, 2, 1), Rect::new(7, 1, 2, 1)]);
    world.remove(actor).unwrap();
    assert_eq!(contacts(&world), [Rect::new(2, 1, 2, 1)]);
}

#[test]
fn only_shapes_in_the_area_are_given() {
    let mut world = CollisionSystem::new();
    world.add_grid(grid(&["#.#"])).unwrap();
    world.add_actor(Actor::new(Rect::new(100, 0, 4, 4))).unwrap();
    assert_eq!(debug_shapes(&world, Rect::new(0, 0, 8, 8)).count(), 4);
    assert_eq!(debug_shapes(&world, Rect::new(0, 0, 0, -5)).count(), 0);
    assert_eq!(debug_shapes(&world, Rect::new(i32::MAX, i32::MIN, i32::MAX, 9)).count(), 0);
}

#[test]
fn a_slope_is_outlined_to_the_pixel_in_a_grid_that_moves_or_not() {
    let (mut still, mut moving) = (CollisionSystem::new(), CollisionSystem::new());
    still.add_grid(grid(&["/#"])).unwrap();
    moving.add_moving_grid(grid(&["/#"])).unwrap();
    for world in [still, moving] {
        assert_eq!(
            picture(&world, Rect::new(0, 0, 8, 4)),
            [
                ".../####", //
                "../....#", "./.....#", "////####",
            ]
        );
        // The side of the area is no edge.
        assert_eq!(picture(&world, Rect::new(2, 2, 3, 1)), ["..."]);
    }
}

#[test]
fn a_pixel_mask_shows_its_outline_or_its_one_way_face() {
    let cup = PixelMask::from_rows(["#...#", "##.##", "#####", "#####"]).unwrap();
    let mut world = CollisionSystem::new();
    world.add_shaped_solid(Solid::new(Rect::new(0, 0, 5, 4)), cup.clone()).unwrap();
    world.add_shaped_solid(Solid::new(Rect::new(6, 0, 5, 4)).one_way(Dir::Up), cup).unwrap();
    assert_eq!(
        picture(&world, Rect::new(0, 0, 11, 4)),
        [
            "/.../.^...^", //
            "//.//..^.^.",
            "/././...^..",
            "/////......",
        ]
    );
}

#[test]
fn a_world_that_wraps_shows_every_copy_and_no_seam() {
    let mut world = CollisionSystem::new();
    world.set_wrap(Axis::X, 0, 12).unwrap();
    world.add_grid(grid(&["...", "###"])).unwrap();
    world.add_actor(Actor::new(Rect::new(10, 0, 4, 4))).unwrap();
    world.add_trigger(Trigger::new(Rect::new(0, 1, 3, 1))).unwrap();
    world.end_frame();
    assert_eq!(
        picture(&world, Rect::new(0, 0, 12, 6)),
        [
            "AA........AA", //
            "*AT.......A.",
            ".A........A.",
            "AA........AA",
            "!!########!!",
            "............",
        ]
    );
    let triggers =
        debug_shapes(&world, Rect::WORLD).filter(|shape| shape.kind == DebugKind::Trigger);
    assert_eq!(triggers.count(), 32);
}

#[test]
fn an_actor_that_senses_another_shows_the_contact() {
    let mut world = CollisionSystem::new();
    world.add_actor(Actor::new(Rect::new(0, 0, 4, 4)).sensing(Layers::ALL)).unwrap();
    world.add_actor(Actor::new(Rect::new(3, 2, 4, 4))).unwrap();
    world.end_frame();
    let contact = debug_shapes(&world, Rect::WORLD).find(|shape| shape.kind == DebugKind::Contact);
    assert_eq!(contact.map(|shape| shape.rect), Some(Rect::new(3, 2, 1, 2)));
}

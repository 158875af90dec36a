//! Bad terrain gets a typed error that names the value, and changes nothing.

use actor_core::{Actor, Anchor, Axis, Cell, Dir, Point, Size, Solid, Trigger};
use collision_system::{CollisionSystem, Error, PixelMask, Tile, TileGrid};

use crate::{Sketch, rect};

const CELL: Size = Size::new(8, 8);

fn ramp(size: Size) -> PixelMask {
    PixelMask::slope(size, Dir::Up, 0, size.h).unwrap()
}

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, expected: Error, value: &str) {
    assert_eq!(result.err(), Some(expected));
    assert!(expected.to_string().contains(value), "{expected}");
}

#[test]
fn an_empty_or_oversized_pixel_mask_is_refused() {
    for size in [
        Size::new(0, 8),
        Size::new(8, -1),
        Size::new(1 << 15, 1 << 14),
        Size::new(i32::MAX, i32::MAX),
    ] {
        let (error, value) = (Error::PixelMaskSize(size), &size.to_string());
        assert_refused(PixelMask::new(size), error, value);
        assert_refused(PixelMask::from_fn(size, |_| true), error, value);
        assert_refused(PixelMask::slope(size, Dir::Up, 0, 8), error, value);
    }
    assert_refused(PixelMask::from_rows([""; 0]), Error::PixelMaskSize(Size::new(0, 0)), "0x0");
    assert!(matches!(PixelMask::from_rows(["", ""]), Err(Error::PixelMaskSize(Size { w: 0, .. }))));
}

#[test]
fn a_badly_drawn_pixel_mask_is_refused() {
    let ragged = Error::RaggedPixelMask { row: 2, found: 1, expected: 2 };
    assert_refused(PixelMask::from_rows(["##", ".#", "#"]), ragged, "row 2");
    let unknown = Error::UnknownPixel { symbol: 'é', pixel: Point::new(1, 0) };
    assert_refused(PixelMask::from_rows(["#é"]), unknown, "'é'");
}

#[test]
fn a_pixel_mask_of_the_wrong_size_is_refused() {
    let mut world = CollisionSystem::new();
    let mut loose = TileGrid::new(Point::ZERO, CELL, 2, 2).unwrap();
    let (room, ship) = (world.room(&["#"]), world.add_moving_grid(loose.clone()).unwrap());
    let (solid, small) = (Solid::new(rect((0, 0, 8, 8))), Size::new(8, 4));
    let wedge = world.add_shaped_solid(solid, ramp(CELL)).unwrap();
    let before = world.checksum();
    let error = Error::PixelMaskMismatch { found: small, expected: CELL };
    assert_refused(loose.add_pixel_mask(ramp(small)), error, "8x4");
    assert_refused(world.grid_mut(room).unwrap().add_pixel_mask(ramp(small)), error, "8x8");
    assert_refused(world.solid_mut(ship).unwrap().add_pixel_mask(ramp(small)), error, "8x4");
    assert_refused(world.add_shaped_solid(solid, ramp(small)), error, "8x4");
    assert_refused(world.solid_mut(wedge).unwrap().set_pixel_mask(Some(ramp(small))), error, "8x4");
    for id in [ship, wedge] {
        assert!(world.solid_mut(id).unwrap().set_rect(rect((0, 0, 8, 4))).is_err());
    }
    assert_eq!(world.checksum(), before);
}

#[test]
fn a_grid_refuses_too_many_pixel_masks_and_those_of_another_grid() {
    let mut grid = TileGrid::new(Point::ZERO, Size::new(16, 1), 1, 1).unwrap();
    let mut other = grid.clone();
    let numbered = |n: u32| PixelMask::from_fn(Size::new(16, 1), |at| n >> at.x & 1 == 1).unwrap();
    let ids = Vec::from_iter((1..1 << 15).map_while(|n| grid.add_pixel_mask(numbered(n)).ok()));
    let most = usize::from(TileGrid::MAX_PIXEL_MASKS);
    assert!((most - 2..=most).contains(&ids.len()), "{}", ids.len());
    let before = grid.clone();
    assert_refused(
        grid.add_pixel_mask(numbered(1 << 14)),
        Error::TooManyPixelMasks,
        &most.to_string(),
    );
    assert_eq!(grid.add_pixel_mask(numbered(7)), Ok(ids[6]), "an equal mask takes no room");
    assert_eq!(grid, before);
    assert_eq!(
        other.set_tile(Cell::new(0, 0), Tile::Shaped(ids[6])),
        Err(Error::NoSuchPixelMask(ids[6]))
    );
    assert_eq!(other.tiles().count(), 0);
}

#[test]
fn only_a_moving_grid_has_tiles_and_it_has_no_pixel_mask() {
    let mut world = CollisionSystem::new();
    let ship = TileGrid::from_rows(Point::ZERO, CELL, ["#"]).unwrap();
    let (ship, wall) = (world.add_moving_grid(ship).unwrap(), world.wall((0, 0, 8, 8)));
    let before = world.checksum();
    let mut solid = world.solid_mut(wall).unwrap();
    assert_refused(solid.set_tile(Cell::new(0, 0), Tile::Empty), Error::NotAGrid(wall), "solid#2");
    assert_refused(solid.add_pixel_mask(ramp(CELL)), Error::NotAGrid(wall), "solid#2");
    let mut solid = world.solid_mut(ship).unwrap();
    assert_refused(solid.set_pixel_mask(Some(ramp(CELL))), Error::IsAGrid(ship), "solid#1");
    assert_refused(solid.fill_pixels(rect((0, 0, 1, 1)), false), Error::IsAGrid(ship), "solid#1");
    assert_eq!(world.checksum(), before);
}

#[test]
fn a_bad_period_is_refused() {
    let mut world = CollisionSystem::new();
    for (start, period) in [(0, 0), (0, -8), (0, i32::MAX), (i32::MAX, 8), (i32::MIN, 8)] {
        let error = Error::WrapPeriod { axis: Axis::Y, start, period };
        assert_refused(world.set_wrap(Axis::Y, start, period), error, &period.to_string());
    }
    assert_eq!((world.wrap(Axis::Y), world.checksum()), (None, CollisionSystem::new().checksum()));
}

#[test]
fn wrap_is_refused_once_there_are_bodies() {
    let mut world = CollisionSystem::new();
    world.zone((0, 0, 8, 8));
    assert_refused(world.set_wrap(Axis::X, 0, 64), Error::WrapAfterBodies, "before");
    assert_eq!(world.wrap(Axis::X), None);
}

#[test]
fn a_body_that_is_larger_than_the_period_is_refused() {
    let mut world = CollisionSystem::new();
    world.set_wrap(Axis::X, 0, 15).unwrap();
    let (fits, wide) = ((0, 0, 15, 99), rect((0, 200, 16, 8)));
    let (actor, solid, trigger) =
        (world.walker((0, -999, 15, 99)), world.wall(fits), world.zone(fits));
    let grid = TileGrid::from_rows(Point::ZERO, CELL, ["##"]).unwrap();
    let before = world.checksum();
    for error in [
        world.add_actor(Actor::new(wide)).err(),
        world.add_solid(Solid::new(wide)).err(),
        world.add_shaped_solid(Solid::new(wide), ramp(wide.size())).err(),
        world.add_trigger(Trigger::new(wide)).err(),
        world.add_grid(grid.clone()).err(),
        world.add_moving_grid(grid).err(),
        world.actor_mut(actor).unwrap().set_rect(wide).err(),
        world.solid_mut(solid).unwrap().set_rect(wide).err(),
        world.trigger_mut(trigger).unwrap().set_rect(wide).err(),
    ] {
        let expected = Error::LargerThanPeriod { axis: Axis::X, length: 16, period: 15 };
        assert_refused(error.map_or(Ok(()), Err), expected, "16");
    }
    assert!(world.actor_mut(actor).unwrap().resize(wide.size(), Anchor::Center).is_err());
    assert_eq!(world.checksum(), before);
}

#[test]
fn a_teleport_out_of_the_world_is_refused() {
    let mut world = CollisionSystem::new();
    let (parent, child) = (world.wall((0, 0, 8, 8)), world.zone((99, 0, 8, 8)));
    world.attach(child, parent).unwrap();
    let before = world.checksum();
    for x in [i32::MAX, i32::MIN, (1 << 29) - 8] {
        let refused = world.solid_mut(parent).unwrap().teleport_by(Point::new(x, 0));
        assert!(matches!(refused, Err(Error::Rect(_))), "{x}");
    }
    assert_eq!(world.checksum(), before);
}

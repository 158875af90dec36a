//! A world in the middle of a frame, with one of everything that a save can hold.

use actor_core::{
    Actor, Axis, Cell, Dir, Layers, Point, Rect, Riding, Size, Solid, Tag, Trigger, Vec2, fx,
};
use collision_system::{CollisionSystem, Error, PixelMask, Tile, TileGrid};

/// Users commit checksums, so this must hold in every release.
pub(crate) const CHECKSUM: u64 = 0x330a_e386_e32d_1f2f;

pub(crate) fn showcase() -> CollisionSystem {
    build().unwrap()
}

fn build() -> Result<CollisionSystem, Error> {
    let mut world = CollisionSystem::new();
    let rows = ["#..^v<>.....", "############"];
    world.add_grid(TileGrid::from_rows(Point::new(-16, 48), Size::new(8, 8), rows)?)?;
    let lift = world.add_solid(Solid::new(Rect::new(0, 16, 32, 4)).with_tag(Tag(7)))?;
    let shelf = world.add_solid(Solid::new(Rect::new(40, 16, 8, 2)).one_way(Dir::Up).disabled())?;
    let rider = Actor::new(Rect::new(4, 8, 8, 8)).pusher().with_hurtbox(Rect::new(1, 1, 6, 6));
    let rider = world.add_actor(rider)?;
    let gone = world.add_actor(Actor::new(Rect::new(20, 0, 4, 4)).with_tag(Tag(u64::MAX)))?;
    let cargo =
        world.add_actor(Actor::new(Rect::new(60, 0, 8, 8)).pushable().with_layer(Layers(6)))?;
    let zone = world.add_trigger(Trigger::new(Rect::new(0, 0, 32, 12)).sensing_hurtboxes())?;
    let dart =
        world.add_trigger(Trigger::new(Rect::new(50, 2, 2, 2)).bullet().with_mask(Layers(2)))?;
    world.attach(shelf, lift)?;
    world.attach(zone, lift)?;
    world.actor_mut(cargo)?.set_dropping(true);
    world.actor_mut(cargo)?.set_riding(Riding::SolidSide(Dir::Left));
    world.solid_mut(lift)?.move_x(fx!(1.25));
    world.trigger_mut(dart)?.move_x(fx!(30));
    world.end_frame();

    world.remove(gone)?;
    world.actor_mut(rider)?.move_x(fx!(-0.25));
    world.solid_mut(lift)?.move_x(fx!(2));
    world.solid_mut(lift)?.convey(Axis::X, fx!(0.25));
    world.trigger_mut(dart)?.move_by(Vec2::new(fx!(-30), fx!(3)));
    Ok(world)
}

/// Likewise for [`terrain_showcase`].
pub(crate) const TERRAIN_CHECKSUM: u64 = 0xd562_90ef_30c5_bd0c;

/// A world in the middle of a frame, with every kind of terrain.
pub(crate) fn terrain_showcase() -> CollisionSystem {
    build_terrain().unwrap()
}

fn build_terrain() -> Result<CollisionSystem, Error> {
    let (mut world, cell) = (CollisionSystem::new(), Size::new(4, 4));
    world.set_wrap(Axis::X, -16, 48)?;
    let mut hill =
        TileGrid::from_rows(Point::new(-16, 16), cell, ["../#\\.......", "############"])?;
    let gentle = hill.add_pixel_mask(PixelMask::slope(cell, Dir::Up, 0, 2)?)?;
    hill.set_tile(Cell::new(7, 0), Tile::Shaped(gentle))?;
    hill.set_tile(Cell::new(9, 0), Tile::ShapedOneWay(gentle, Dir::Up))?;
    world.add_grid(hill)?;
    let ship =
        world.add_moving_grid(TileGrid::from_rows(Point::new(24, -20), cell, ["#..", "#^/"])?)?;
    let rock = PixelMask::from_rows([".#.", "###"])?;
    let rock =
        world.add_shaped_solid(Solid::new(Rect::new(0, 0, 3, 2)).one_way(Dir::Down), rock)?;
    let walker = Actor::new(Rect::new(-14, 16, 2, 4)).pusher().bullet().with_climb(1).with_stick(2);
    let walker = world.add_actor(walker)?;
    world.add_actor(Actor::new(Rect::new(0, 2, 2, 2)).with_gravity(Dir::Up))?;
    world.add_actor(Actor::new(Rect::new(28, -18, 2, 2)).sensing(Layers(2)))?;
    world.add_actor(Actor::new(Rect::new(29, -18, 2, 2)).with_layer(Layers(2)))?;
    world.add_trigger(Trigger::new(Rect::new(30, 10, 6, 8)))?;
    let lamp = world.add_trigger(Trigger::new(Rect::new(-14, 12, 2, 2)))?;
    world.attach_to_actor(lamp, walker)?;
    world.end_frame();

    world.solid_mut(ship)?.move_x(fx!(9.25));
    world.solid_mut(rock)?.move_x(fx!(-1));
    world.actor_mut(walker)?.move_x(fx!(-4.25));
    world.actor_mut(walker)?.teleport_by(Point::new(8, 0))?;
    world.actor_mut(walker)?.move_x(fx!(2));
    Ok(world)
}

//! Nothing that a caller passes makes the world panic, hang or overflow.

use actor_core::{Actor, Anchor, Axis, Cell, Dir, Fx, Point, Rect, Size, Solid, Trigger, Vec2};
use collision_system::{
    ActorMut, BodyId, CollisionSystem, Correction, Error, Filter, PixelMask, SolidMut, Tile,
    TileGrid,
};
use fastrand::Rng;

use crate::script::pick;

const EDGE: i32 = 1 << 29;

fn int(rng: &mut Rng) -> i32 {
    let near =
        pick(rng, &[0, 0, 0, 8, 8, EDGE, -EDGE, -EDGE, EDGE - 8, 2 * EDGE, i32::MIN, i32::MAX]);
    near.saturating_add(pick(rng, &[-1, 0, 0, 1]))
}

fn fx(rng: &mut Rng) -> Fx {
    Fx::from(int(rng)) + pick(rng, &[Fx::ZERO, Fx::HALF, -Fx::HALF, Fx::ONE])
}

fn limit(rng: &mut Rng) -> u8 {
    pick(rng, &[0, 1, 1, u8::MAX])
}

fn point(rng: &mut Rng) -> Point {
    Point::new(int(rng), int(rng))
}

fn size(rng: &mut Rng) -> Size {
    Size::new(int(rng), int(rng))
}

fn rect(rng: &mut Rng) -> Rect {
    Rect::new(int(rng), int(rng), int(rng), int(rng))
}

fn valid_rect(rng: &mut Rng) -> Rect {
    std::iter::repeat_with(|| rect(rng)).find(|rect| rect.validate().is_ok()).unwrap()
}

fn add(world: &mut CollisionSystem, rng: &mut Rng) -> Option<BodyId> {
    let area = if rng.u8(..8) == 0 { rect(rng) } else { valid_rect(rng) };
    Some(match rng.u8(..11) {
        0 => world.add_actor(Actor::new(area).bullet().with_hurtbox(valid_rect(rng))).ok()?.into(),
        1 | 2 => world.add_actor(Actor::new(area).pusher().pushable()).ok()?.into(),
        3 => world.add_solid(Solid::new(area)).ok()?.into(),
        4 => world.add_solid(Solid::new(area).one_way(pick(rng, &Dir::ALL))).ok()?.into(),
        5 => world.add_trigger(Trigger::new(area).bullet().sensing_hurtboxes()).ok()?.into(),
        6 | 7 => {
            let follower = Actor::new(area).with_climb(limit(rng)).with_stick(limit(rng));
            let follower = if rng.bool() { follower } else { follower.pusher().pushable() };
            world.add_actor(follower.with_gravity(pick(rng, &Dir::ALL))).ok()?.into()
        }
        8 => {
            let area = Rect { w: 8, h: 8, ..area };
            let slope = PixelMask::slope(area.size(), pick(rng, &Dir::ALL), int(rng), int(rng));
            world.add_shaped_solid(Solid::new(area), slope.ok()?).ok()?.into()
        }
        9 => {
            let cell = if rng.bool() { area.size() } else { Size::new(8, 8) };
            let rows = pick(rng, &[&["#"][..], &["#.#", "###"], &["/^\\"]]);
            let grid = TileGrid::from_rows(area.position(), cell, rows).ok()?;
            world.add_moving_grid(grid).ok()?.into()
        }
        _ => {
            let rows = pick(rng, &[&["#"][..], &["<"], &["^v", ">#"], &["/\\"]]);
            world
                .add_grid(TileGrid::from_rows(area.position(), area.size(), rows).ok()?)
                .ok()?
                .into()
        }
    })
}

fn strain_actor(mut actor: ActorMut<'_>, rng: &mut Rng) {
    let (axis, dir) = (pick(rng, &Axis::ALL), pick(rng, &Dir::ALL));
    match rng.u8(..13) {
        0 => _ = actor.move_along(axis, fx(rng)),
        1 => _ = actor.move_exact(axis, int(rng)),
        2 => _ = actor.move_towards(Vec2::new(fx(rng), fx(rng)), fx(rng)),
        3 => _ = actor.move_correcting(axis, fx(rng), Correction::within(int(rng))),
        4 => _ = actor.snap(dir, int(rng)),
        5 => _ = actor.resize(size(rng), Anchor::Center),
        6 => _ = actor.nudge(int(rng).min(3)),
        7 => _ = (actor.probe(dir, int(rng)), actor.is_blocked(dir), actor.dry_run(axis, fx(rng))),
        8 => _ = (actor.collision_detect(point(rng)), actor.fits(rect(rng)), actor.hurtbox()),
        9 => _ = (actor.set_rect(rect(rng)), actor.set_hurtbox(Some(rect(rng)))),
        10 => _ = actor.surface(dir, limit(rng)),
        11 => actor.set_gravity(dir),
        _ => actor.move_ignoring_collisions(Vec2::new(fx(rng), fx(rng))),
    }
}

fn strain_solid(mut solid: SolidMut<'_>, rng: &mut Rng) {
    let axis = pick(rng, &Axis::ALL);
    match rng.u8(..5) {
        0 => _ = solid.move_along(axis, fx(rng)),
        1 => _ = solid.move_exact(axis, int(rng)),
        2 => _ = solid.stopping().move_to(Vec2::new(fx(rng), fx(rng))),
        3 => solid.convey(axis, fx(rng)),
        _ => {
            _ = (
                solid.probe(axis.negative(), int(rng)),
                solid.has_rider(),
                solid.set_rect(rect(rng)),
            )
        }
    }
}

fn strain(world: &mut CollisionSystem, ids: &[BodyId], rng: &mut Rng) -> Option<()> {
    let id = pick(rng, ids);
    match rng.u8(..20) {
        0 => world.body_mut(id).ok()?.place(point(rng)).ok()?,
        1 => world.body_mut(id).ok()?.place_exact(Vec2::new(fx(rng), fx(rng))).ok()?,
        2 => world.attach(id, pick(rng, ids).as_solid()?).ok()?,
        3 => _ = world.overlapping(rect(rng), Filter::ALL).count(),
        4 => _ = world.box_cast(valid_rect(rng), point(rng), Filter::ALL),
        5 => _ = world.ray_cast(point(rng), point(rng), Filter::SOLIDS),
        6 | 7 => _ = world.end_frame(),
        8 => {
            let mut grid = world.grid_mut(id.as_grid()?).ok()?;
            _ = (grid.cell_at(point(rng)), grid.as_ref().tiles_in(rect(rng)).count());
            grid.set_tile(Cell::new(int(rng) as u32, int(rng) as u32), Tile::Solid).ok()?;
        }
        9 if rng.u8(..10) == 0 => world.remove(id).ok()?,
        10 => world.body_mut(id).ok()?.teleport_by(point(rng)).ok()?,
        _ => match (id.as_actor(), id.as_solid()) {
            (Some(actor), _) => strain_actor(world.actor_mut(actor).ok()?, rng),
            (_, Some(solid)) => strain_solid(world.solid_mut(solid).ok()?, rng),
            _ => _ = world.trigger_mut(id.as_trigger()?).ok()?.move_by(Vec2::new(fx(rng), fx(rng))),
        },
    }
    Some(())
}

#[test]
fn extreme_arguments_leave_every_body_inside_the_world() {
    for seed in 0..600 {
        let (rng, mut world) = (&mut Rng::with_seed(seed), CollisionSystem::new());
        let count = pick(rng, &[2, 6, 40]);
        let ids: Vec<_> =
            std::iter::repeat_with(|| add(&mut world, rng)).flatten().take(count).collect();
        for _ in 0..150 {
            strain(&mut world, &ids, rng);
        }
        assert!(world.bodies().all(|body| body.rect().validate().is_ok()), "seed {seed}");
        assert_eq!(world.validate(), Ok(()), "seed {seed}");
    }
}

#[test]
fn extreme_arguments_leave_every_body_inside_the_period() {
    let mut wrapped = 0;
    for seed in 0..200 {
        let (rng, mut world) = (&mut Rng::with_seed(seed), CollisionSystem::new());
        for axis in Axis::ALL {
            // In a small period a long move goes round thousands of times, which only takes time.
            let period = pick(rng, &[i32::MIN, 0, 100_000, 1 << 27, 1 << 27, i32::MAX]);
            wrapped += u32::from(world.set_wrap(axis, int(rng), period).is_ok());
        }
        let ids = Vec::from_iter((0..40).filter_map(|_| add(&mut world, rng)).take(6));
        for _ in (0..60).take_while(|_| !ids.is_empty()) {
            strain(&mut world, &ids, rng);
        }
        for (axis, wrap) in Axis::ALL.into_iter().filter_map(|axis| Some((axis, world.wrap(axis)?)))
        {
            let period = wrap.start..wrap.start + wrap.period;
            let is_inside =
                world.bodies().all(|body| period.contains(&body.position().along(axis)));
            assert!(is_inside, "seed {seed}");
        }
        assert_eq!(world.validate(), Ok(()), "seed {seed}");
    }
    assert!(wrapped > 20, "{wrapped}");
}

/// Each of these would take minutes if it went a pixel at a time.
#[test]
fn flat_ground_and_empty_space_cost_nothing_for_each_pixel() -> Result<(), Error> {
    const FAR: i32 = 400_000_000;
    let follower = |x, y| Actor::new(Rect::new(x, y, 8, 8)).with_climb(1).with_stick(1);
    let mut world = CollisionSystem::new();
    world.add_solid(Solid::new(Rect::new(-FAR, 8, 2 * FAR + 100, 8)))?;
    let (walker, flyer) = (world.add_actor(follower(0, 0))?, world.add_actor(follower(0, -99))?);
    let pusher = world.add_actor(follower(-FAR, 0).pusher())?;
    let cargo = world.add_actor(follower(8 - FAR, 0).pushable())?;
    let load = world.add_actor(follower(8 - FAR, -8).blocking())?;
    for id in [walker, flyer, pusher] {
        assert_eq!(world.actor_mut(id)?.move_exact(Axis::X, FAR), None);
    }
    assert_eq!([world.actor(cargo)?.position().x, world.actor(load)?.position().x], [8, 8]);

    let ship = TileGrid::from_rows(Point::new(0, -999), Size::new(8, 8), ["#..#", "#/##"])?;
    let (ship, passenger) = (world.add_moving_grid(ship)?, world.add_actor(follower(16, -999))?);
    let slope = PixelMask::slope(Size::new(8, 8), Dir::Up, 8, 0)?;
    let wedge = world.add_shaped_solid(Solid::new(Rect::new(-FAR, 0, 8, 8)), slope)?;
    let pushed = world.add_actor(follower(20 - FAR, 0))?;
    for axis in Axis::ALL {
        assert!(world.solid_mut(ship)?.move_exact(axis, -FAR).squishes.is_empty());
    }
    world.solid_mut(wedge)?.move_exact(Axis::X, FAR / 2);
    assert_eq!(world.actor(passenger)?.position(), Point::new(16 - FAR, -999 - FAR));
    assert_eq!(world.actor(pushed)?.position(), Point::new(8 - FAR / 2, 0));
    Ok(())
}

#[test]
fn a_move_round_a_tiny_world_ends_at_its_limit() -> Result<(), Error> {
    let mut world = CollisionSystem::new();
    world.set_wrap(Axis::X, 0, 9)?;
    world.add_solid(Solid::new(Rect::new(0, 8, 9, 1)))?;
    world.add_solid(Solid::new(Rect::new(4, 7, 1, 1)))?;
    let runner = world.add_actor(Actor::new(Rect::new(0, 6, 2, 2)).with_climb(1).with_stick(1))?;
    let hit = world.actor_mut(runner)?.move_x(Fx::MAX).unwrap();
    assert_eq!(
        (hit.other, hit.moved, world.actor(runner)?.position().x),
        (None, 65_536, 65_536 % 9)
    );
    Ok(())
}

//! Slopes, pixel masks, moving grids and wrap in traces and their pictures.

use actor_core::{Actor, Axis, Cell, Dir, Point, Rect, Size, Solid, fx};
use collision_system::{CollisionSystem, PixelMask, Tile, TileGrid};
use movement_trace::Trace;

const TILE: Size = Size::new(8, 8);

fn rows(ascii: &str) -> Vec<&str> {
    ascii.lines().collect()
}

/// A hero that runs right from x = 40, 4 pixels a frame, in a world that wraps at 64.
pub(crate) fn over_the_seam(start: i32, frames: u32) -> Trace {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    world.set_wrap(Axis::X, 0, 64).unwrap();
    world.add_solid(Solid::new(Rect::new(48, 8, 32, 8))).unwrap();
    let hero = world.add_actor(Actor::new(Rect::new(start, 0, 8, 8))).unwrap();
    trace.follow(&mut world, "hero", hero).unwrap();
    for _ in 0..frames {
        world.actor_mut(hero).unwrap().move_x(fx!(4));
        world.end_frame();
        trace.record(&world);
    }
    trace
}

#[test]
fn slopes_are_drawn_as_slopes() {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    world.add_grid(TileGrid::from_rows(Point::ZERO, TILE, [r"./#\..", "######"]).unwrap()).unwrap();
    let ceiling = PixelMask::slope(TILE, Dir::Down, 8, 0).unwrap();
    world.add_shaped_solid(Solid::new(Rect::new(40, 0, 8, 8)), ceiling).unwrap();
    trace.record(&world);
    assert_eq!(rows(&trace.picture().to_ascii()), [r"./#\./", "######"]);
    let close = trace.picture().view(Rect::new(8, 4, 4, 4)).char_size(Size::new(1, 1));
    assert_eq!(rows(&close.to_ascii()), ["...#", "..##", ".###", "####"]);
    assert!(
        trace
            .picture()
            .to_svg()
            .contains(r##"<rect x="15" y="0" width="1" height="1" fill="#3d4560"/>"##)
    );
}

#[test]
fn a_picture_has_the_pixels_of_its_own_frame() {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    let ground = world.add_solid(Solid::new(Rect::new(0, 0, 24, 8))).unwrap();
    trace.record(&world);
    for x in [8, 0] {
        world.solid_mut(ground).unwrap().fill_pixels(Rect::new(x, 0, 8, 8), false).unwrap();
        trace.record(&world);
    }
    let pictures = [1, 2, 3].map(|frame| trace.picture().frames(..=frame).to_ascii());
    assert_eq!(pictures, ["%%%\n", "%.%\n", "..%\n"]);
}

#[test]
fn a_moving_grid_is_drawn_as_its_tiles_followed_or_not() {
    let draw = |is_followed| {
        let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
        let ship = world
            .add_moving_grid(TileGrid::from_rows(Point::ZERO, TILE, ["#...#", "#####"]).unwrap())
            .unwrap();
        let sailor = world.add_actor(Actor::new(Rect::new(8, 0, 8, 8))).unwrap();
        trace.follow(&mut world, "hero", sailor).unwrap();
        trace.name("ship", ship);
        if is_followed {
            trace.follow(&mut world, "ship", ship).unwrap();
        }
        world.solid_mut(ship).unwrap().move_x(fx!(8));
        world.solid_mut(ship).unwrap().set_tile(Cell::new(4, 0), Tile::Empty).unwrap();
        world.actor_mut(sailor).unwrap().move_y(fx!(1));
        world.end_frame();
        trace.record(&world);
        assert!(trace.to_string().contains("x=16 y=0; hit down ship[1,1] after 0 of 1"), "{trace}");
        trace.picture().frames(1..).view(Rect::new(0, 0, 48, 16)).to_ascii()
    };
    assert_eq!(rows(&draw(false)), [".%H...", ".%%%%%", "H hero"]);
    assert_eq!(rows(&draw(true)), [".SH...", ".SSsSS", "H hero  S ship"]);
}

#[test]
fn a_path_over_the_seam_draws_no_line_across_the_room() {
    let trace = over_the_seam(40, 8);
    assert_eq!(rows(&trace.picture().to_ascii()), ["hH...hhh", "%%....%%", "H hero"]);
    let svg = trace.picture().to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    for points in document.descendants().filter_map(|node| node.attribute("points")) {
        let xs: Vec<i32> = points
            .split_whitespace()
            .map(|point| point.split(',').next().unwrap().parse().unwrap())
            .collect();
        assert!(xs.windows(2).all(|pair| pair[1] - pair[0] == 4), "{points}");
    }
}

#[test]
fn a_body_on_the_seam_shows_on_both_sides_and_a_view_may_lie_across_it() {
    let trace = over_the_seam(40, 5);
    let picture = || trace.picture().frames(5..).char_size(Size::new(4, 8));
    assert_eq!(rows(&picture().to_ascii())[0], "H..............H");
    assert_eq!(
        rows(&picture().view(Rect::new(-16, 0, 32, 16)).to_ascii())[..2],
        ["...HH...", "%%%%%%%%"]
    );
}

#[test]
fn two_runs_are_measured_through_the_seam() {
    let summary = over_the_seam(40, 8).compare(&over_the_seam(42, 8)).to_string();
    assert!(summary.contains("by up to 2 px"), "{summary}");
    let summary = over_the_seam(38, 8).compare(&over_the_seam(40, 8)).to_string();
    assert!(summary.contains("by up to 2 px"), "{summary}");
}

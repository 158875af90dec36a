//! Slopes, gravity, wrap and moving grids.

use std::collections::BTreeSet;

use actor_core::{Axis, Buttons, Dir, Fx, Point, Rect, Size, Solid, Vec2, fx};
use collision_system::{CollisionSystem, PixelMask, TileGrid};
use fastrand::Rng;
use platformer_controller::{Bounce, Controller, Jump, Side, State, Tuning};

use crate::game::{FLOOR, Game, Run, speed, wall};
use crate::random::random_inputs;

fn on_slopes(steepness: u8) -> Tuning {
    let mut tuning = Tuning::default();
    (tuning.slopes.follow, tuning.slopes.steepness) = (true, steepness);
    tuning
}

/// A floor, and from x = 8 a ramp that rises by `rise` pixels in 200, with a plateau after it.
fn ramp(tuning: Tuning, rise: i32) -> Game {
    let mut game = Game::tuned(tuning, &[FLOOR, Rect::new(208, -rise, 500, rise)]);
    let rect = Rect::new(8, -rise, 200, rise);
    let slope = PixelMask::slope(rect.size(), Dir::Up, 0, rise).unwrap();
    game.world.add_shaped_solid(Solid::new(rect), slope).unwrap();
    game
}

/// The same, with the player at rest halfway up, where it faces uphill.
fn halfway(tuning: Tuning, rise: i32) -> Game {
    let mut game = ramp(tuning, rise);
    game.body().place(Point::new(100, -rise - 20)).unwrap();
    game.body().move_exact(Axis::Y, 10_000);
    game
}

fn sideways(run: &Run) -> Vec<i32> {
    run.0.iter().map(|frame| frame.feet.x - run.at(1).feet.x).collect()
}

#[test]
fn on_a_slope_it_stays_grounded_and_goes_as_far_as_on_the_flat() {
    for (steepness, rise) in [(1, 50), (1, 100), (1, 200), (2, 300), (2, 400)] {
        for script in ["90 R", "90 L", "20 RX, 20 R", "20 LX, 20 -", "30 RDX", "30 LDX", "90 RG"] {
            let flat = Game::new(&[FLOOR]).play(script);
            let run = halfway(on_slopes(steepness), rise).play(script);
            assert_eq!(sideways(&run), sideways(&flat), "{rise}: {script}");
            for (frame, level) in run.0.iter().zip(&flat.0) {
                let seen = (frame.speed, frame.state, frame.report);
                assert_eq!(seen, (level.speed, level.state, level.report), "{rise}: {script}");
            }
        }
    }
}

#[test]
fn without_the_switch_a_slope_stops_it() {
    assert_eq!(ramp(Tuning::default(), 200).after("60 R").feet, Point::new(4, 0));
}

#[test]
fn a_slope_is_no_wall_to_grab_slide_down_or_jump_from() {
    for rise in [100, 200, 300, 800] {
        for script in ["30 RG", "30 R", "1 -, 1 RJ", "1 -, 1 RGJ"] {
            let mut game = halfway(on_slopes(1), rise);
            game.body().move_exact(Axis::Y, -2);
            for input in crate::game::inputs(script) {
                let frame = game.step(input, &mut ());
                assert_eq!((frame.state, frame.report.jumped), (State::Normal, None), "{rise}");
                assert!(!game.controller.is_wall_sliding(), "{rise}: {script}");
            }
        }
    }
}

#[test]
fn a_wall_at_the_end_of_a_slope_is_still_a_wall() {
    let mut game = ramp(on_slopes(1), 200).with(Solid::new(wall(40)));
    assert_eq!(game.after("40 RG").state, State::Climb);
    assert_eq!(game.play("20 GU, 1 LJ").jumps(), [Jump::Wall]);
}

#[test]
fn it_jumps_off_a_slope_as_off_the_flat() {
    let flat = Game::new(&[FLOOR]).play("10 L, 20 LJ");
    let downhill = halfway(on_slopes(1), 200).play("10 L, 20 LJ");
    let rise = |run: &Run| Vec::from_iter((10..=30).map(|n| run.at(n).feet - run.at(10).feet));
    assert_eq!(rise(&downhill), rise(&flat));
    let uphill = halfway(on_slopes(1), 200).play("10 R, 20 RJ");
    assert_eq!(uphill.at(20).speed, Vec2::new(-flat.at(20).speed.x, flat.at(20).speed.y));
    assert_eq!((uphill.jumps(), sideways(&uphill)[29]), (vec![Jump::Ground], -sideways(&flat)[29]));
}

#[test]
fn it_cannot_hop_climb_or_dash_its_way_up_a_slope_that_is_too_steep() {
    for rise in [250, 300, 400, 800, 1600] {
        for cycle in ["12 RJ, 1 R", "1 RJ, 1 R", "6 RGUJ, 3 RGU", "15 RX, 2 RJ", "15 RUX, 2 RJ"] {
            let mut game = ramp(on_slopes(1), rise);
            let run = game.play(&[cycle; 25].join(", "));
            assert!(run.height() < 100, "{rise}: {cycle} reached {}", run.height());
            assert!(game.after("90 -").feet.y >= -4, "{rise}: {cycle}");
        }
    }
}

#[test]
fn wedged_between_two_steep_slopes_it_can_jump() {
    let mut game = Game::tuned(on_slopes(1), &[]);
    for (x, ends) in [(-20, [60, 0]), (0, [0, 60])] {
        let slope = PixelMask::slope(Size::new(20, 60), Dir::Up, ends[0], ends[1]).unwrap();
        game.world.add_shaped_solid(Solid::new(Rect::new(x, 0, 20, 60)), slope).unwrap();
    }
    assert_eq!(game.play("40 -, 1 J").jumps(), [Jump::Ground]);
}

#[test]
fn a_down_diagonal_dash_from_the_air_flattens_on_a_slope() {
    for (rise, script) in [(200, "14 RDX"), (100, "14 RDX"), (100, "14 LDX")] {
        let mut game = halfway(on_slopes(1), rise);
        game.body().move_exact(Axis::Y, -8);
        let run = game.play(script);
        let landing = run.at(run.first(|frame| frame.report.flattened));
        assert_eq!((landing.speed.y, landing.speed.x.abs().round()), (Fx::ZERO, 204));
        assert!(run.0.iter().all(|frame| frame.report.corrected.is_none()));
    }
}

/// How a room and its inputs are turned or mirrored.
#[derive(Clone, Copy)]
struct Image {
    is_mirrored: bool,
    quarters: usize,
}

impl Image {
    fn vector(self, vector: Vec2) -> Vec2 {
        let start = if self.is_mirrored { Vec2::new(-vector.x, vector.y) } else { vector };
        (0..self.quarters).fold(start, |vector, _| Vec2::new(-vector.y, vector.x))
    }

    fn point(self, point: Point) -> Point {
        self.vector(point.into()).round()
    }

    fn dir(self, dir: Dir) -> Dir {
        Dir::ALL.into_iter().find(|to| to.offset(1) == self.point(dir.offset(1))).unwrap()
    }

    fn rect(self, rect: Rect) -> Rect {
        let (a, b) =
            (self.point(rect.position()), self.point(Point::new(rect.right(), rect.bottom())));
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    fn input(self, input: Buttons) -> Buttons {
        let arrows = [Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN];
        let held = Dir::ALL.into_iter().filter(|&dir| input.contains(arrows[dir as usize]));
        let others = input.without(arrows.into_iter().collect());
        held.fold(others, |all, dir| all | arrows[self.dir(dir) as usize])
    }

    /// A walled room with hills of every steepness, ledges, platforms and a lift.
    fn hills(self, seed: u64, tuning: Tuning) -> Game {
        let (rng, mut game) = (&mut Rng::with_seed(seed), Game::tuned(tuning, &[]));
        let (mut heights, mut height) = (Vec::new(), 30);
        while heights.len() < 128 {
            let halves = rng.choice([0, 1, -1, 2, -2, 2, -2, 3, -3, 6, -6]).unwrap();
            let start = height + rng.choice([0, 0, 0, 1, 12, -12]).unwrap();
            for step in 0..rng.i32(4..20) {
                height = (start + step * halves / 2).clamp(1, 56);
                heights.push(height);
            }
        }
        let area = Rect::new(-64, 0, 128, 56);
        let turned = self.rect(area);
        let mut ground = PixelMask::new(turned.size()).unwrap();
        for (x, height) in (area.x..area.right()).zip(heights) {
            let column = self.rect(Rect::new(x, area.bottom() - height, 1, height));
            ground.fill(column.translated(-turned.position()), true);
        }
        game.world.add_shaped_solid(Solid::new(turned), ground).unwrap();
        for rect in
            [Rect::new(-72, -48, 8, 104), Rect::new(64, -48, 8, 104), Rect::new(-72, -56, 144, 8)]
        {
            game = game.with(Solid::new(self.rect(rect)));
        }
        let mut block = || self.rect(Rect::new(rng.i32(8..50), rng.i32(-30..40), 16, 8));
        game = game.with(Solid::new(block())).with_one_way(block(), self.dir(Dir::Up));
        let lift = Solid::new(self.rect(Rect::new(-50, -30, 24, 8)));
        game = game.with_mover(lift, self.vector(speed(0, 15)));
        game.body().set_gravity(self.dir(Dir::Down));
        game.controller.respawn(Point::ZERO, game.world.actor_mut(game.player).unwrap()).unwrap();
        game.controller.set_facing(if self.is_mirrored { Side::Left } else { Side::Right });
        game
    }
}

/// Plays each seed as it is and as its image, which must agree in every frame.
fn assert_symmetric(images: &[Image], tuning: fn(u64) -> Tuning) {
    let (plain, mut seen) = (Image { is_mirrored: false, quarters: 0 }, BTreeSet::new());
    for (seed, &image) in (0..60).zip(images.iter().cycle()) {
        let [mut game, mut other] = [plain, image].map(|image| image.hills(seed, tuning(seed)));
        for (frame, input) in random_inputs(&mut Rng::with_seed(seed), 400).into_iter().enumerate()
        {
            if seed % 5 == 4 && frame % 90 == 89 {
                let gravity = if game.body().gravity() == Dir::Down { Dir::Up } else { Dir::Down };
                game.body().set_gravity(gravity);
                other.body().set_gravity(image.dir(gravity));
            }
            let (a, b) = (game.step(input, &mut ()), other.step(image.input(input), &mut ()));
            let (body, twin) = (game.world.actor(game.player).unwrap(), other.body());
            assert_eq!(
                (
                    image.rect(body.rect()),
                    image.rect(body.hurtbox()),
                    image.vector(body.remainder())
                ),
                (twin.rect(), twin.hurtbox(), twin.remainder()),
                "seed {seed}, frame {frame}"
            );
            assert_eq!((image.vector(a.speed), a.state, a.stamina), (b.speed, b.state, b.stamina));
            assert_eq!(a.report.dashed.map(|aim| image.point(aim)), b.report.dashed);
            if game.is_crushed {
                break;
            }
            assert_eq!(body.collision_detect(Point::ZERO), None, "seed {seed}, frame {frame}");
            seen.extend(a.report.jumped.map(|jump| format!("{jump:?}")));
        }
    }
    assert!(["Climb", "Ground", "Hyper", "Super", "Wall"].iter().all(|jump| seen.contains(*jump)));
}

#[test]
fn on_hills_left_mirrors_right() {
    assert_symmetric(&[Image { is_mirrored: true, quarters: 0 }], |seed| {
        on_slopes(1 + seed as u8 % 2)
    });
}

#[test]
fn a_quarter_turn_of_the_hills_and_the_inputs_turns_the_path() {
    let turns = [1, 2, 3].map(|quarters| Image { is_mirrored: false, quarters });
    assert_symmetric(&turns, |seed| {
        let mut tuning = [Tuning::default(), Tuning::celeste_2018()][seed as usize % 2];
        tuning.slopes.follow = seed % 7 != 0;
        tuning
    });
}

#[test]
fn a_flip_keeps_the_speed_and_the_facing_and_the_player_lands_on_the_ceiling() {
    let mut game = Game::new(&[FLOOR, Rect::new(-500, -68, 1000, 8)]);
    game.play("10 R");
    game.body().set_gravity(Dir::Up);
    let frame = game.after("1 RJ");
    assert_eq!((frame.speed, frame.report.jumped), (Vec2::new(fx!(90), fx!(-7.5)), None));
    assert_eq!((game.controller.facing_dir(), game.controller.gravity()), (Dir::Right, Dir::Up));
    assert!(game.after("40 U").ducking);
    assert_eq!((game.rect().y, game.body().hurtbox().y), (-60, -58));
    assert_eq!(game.after("1 -, 1 J").speed.y, fx!(105));
}

#[test]
fn a_quarter_turn_finds_room_for_the_turned_box_or_ducks() {
    let turned = |solids: &[Rect]| {
        let mut game = Game::new(solids);
        game.body().set_gravity(Dir::Right);
        let ducking = game.after("1 -").ducking;
        assert_eq!(game.body().collision_detect(Point::ZERO), None);
        (game.rect().x, game.rect().size(), ducking)
    };
    assert_eq!(turned(&[FLOOR, wall(0)]), (-7, Size::new(11, 8), false));
    assert_eq!(turned(&[FLOOR, wall(0), Rect { x: -36, ..wall(0) }]), (-3, Size::new(6, 8), true));
}

#[test]
fn the_way_out_of_a_squish_turns_with_gravity() {
    let ends = [0, 1, 2, 3].map(|quarters| {
        let image = Image { is_mirrored: false, quarters };
        // The block is a pixel into the player's corner, so up and left are equally near.
        let mut game = Game::new(&[image.rect(Rect::new(3, -1, 8, 8))]);
        game.body().set_gravity(image.dir(Dir::Down));
        game.controller.respawn(Point::ZERO, game.world.actor_mut(game.player).unwrap()).unwrap();
        let side = image.dir(Dir::Left);
        (game.body().nudge_preferring(3, side).unwrap(), image.point(Point::new(0, -1)))
    });
    ends.iter().for_each(|(found, expected)| assert_eq!(found, expected));
}

/// A world that wraps on both axes, from -64 to 64.
fn wrapping(feet: Point, solids: &[Rect]) -> Game {
    let mut world = CollisionSystem::new();
    Axis::ALL.into_iter().for_each(|axis| world.set_wrap(axis, -64, 128).unwrap());
    let player = world.add_actor(Controller::default().actor(feet)).unwrap();
    solids
        .iter()
        .fold(Game { world, player, ..Game::new(&[]) }, |game, &rect| game.with(Solid::new(rect)))
}

#[test]
fn the_seam_changes_nothing_for_climbs_hops_wall_jumps_lifts_and_bounces() {
    let script = "50 RGU, 12 R, 1 RJ, 6 L, 12 LUX, 20 R, 1 J, 20 RG, 9 RGJ, 20 R";
    let play = |shift: Point| {
        let at = |rect: Rect| rect.translated(shift);
        let mut game = wrapping(shift, &[])
            .with_mover(Solid::new(at(Rect::new(4, -30, 24, 70))), speed(20, -25))
            .with_one_way(at(Rect::new(-30, -60, 60, 8)), Dir::Up);
        let mut run = game.play(script);
        let spring = Rect { y: game.rect().bottom() - 3 + 128, h: 6, ..game.rect() };
        game.bounce(Bounce::Big(spring));
        run.0.extend(game.play("5 -").0);
        let inside = |feet: Point| Point::new(feet.x.rem_euclid(128), feet.y.rem_euclid(128));
        let seen = run.0.iter().map(|frame| (inside(frame.feet - shift), frame.speed, frame.state));
        (seen.collect::<Vec<_>>(), run)
    };
    let (expected, run) = play(Point::ZERO);
    assert!(run.0.iter().any(|frame| frame.report.hopped) && !run.jumps().is_empty());
    for step in 1..32 {
        assert_eq!(play(Point::new(step * 4, step * 36)).0, expected, "{step}");
    }
}

#[test]
fn inside_a_ship_it_climbs_and_jumps_with_the_ships_speed() {
    let mut game = Game::new(&[]);
    let rows = ["#....#"; 12].into_iter().chain(["######"]).collect::<Vec<_>>();
    let hull = TileGrid::from_rows(Point::new(-24, -96), Size::new(8, 8), &rows).unwrap();
    let ship = game.world.add_moving_grid(hull).unwrap();
    game.movers.push((ship, speed(60, -60) / 60));
    let inside = |game: &Game| game.rect().position() - game.world.solid(ship).unwrap().position();
    game.play("10 -");
    assert_eq!(game.clone().after("1 J").speed, speed(60, -165));
    assert_eq!(game.after("20 RG, 30 GU").state, State::Climb);
    assert!(inside(&game).x == 32 && inside(&game).y < 70, "{:?}", inside(&game));
    let frame = game.after("1 LJ");
    assert_eq!((frame.report.jumped, frame.speed), (Some(Jump::Wall), speed(-70, -165)));
    game.play("90 -");
    assert_eq!((inside(&game).y, game.is_crushed), (85, false));
}

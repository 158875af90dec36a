//! Writes sample pages into a folder. `.ci/pages` opens them in Chromium.
//!
//! Usage: `cargo run -p movement-trace --example pages -- FOLDER`

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use actor_core::{Actor, Axis, Cell, Frames, Fx, Point, Rect, Size, Solid, Tag, Trigger, fx};
use collision_system::{CollisionSystem, Tile, TileGrid};
use movement_trace::Trace;

const ROOM: [&str; 10] = [
    "##########################",
    "#........................#",
    "#........................#",
    "#........................#",
    "#..................^^^...#",
    "#........................#",
    "#..........####..........#",
    "#..........####..........#",
    "#######....####..........#",
    "##########################",
];
const SPIKES: Tag = Tag(1);
const HOUR: Frames = 60 * 60 * 60;

/// A player who runs to and fro and jumps, below `movers` lifts. One tile opens on frame 30.
fn play(name: &str, gravity: Fx, frames: Frames, movers: i32) -> Result<Trace, Box<dyn Error>> {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    let walls = world.add_grid(TileGrid::from_rows(Point::ZERO, Size::new(8, 8), ROOM)?)?;
    let spikes = Trigger::new(Rect::new(144, 69, 24, 3)).with_tag(SPIKES);
    trace.name("walls", walls);
    trace.name("spikes", world.add_trigger(spikes)?);
    let lifts =
        (0..movers).map(|index| world.add_solid(Solid::new(Rect::new(8 + index, 8, 16, 4))));
    let lifts = lifts.collect::<Result<Vec<_>, _>>()?;
    let player = world.add_actor(Actor::new(Rect::new(12, 56, 8, 8)))?;
    trace.follow(&mut world, name, player)?;

    let mut speed = (fx!(1.5), Fx::ZERO);
    for frame in 1..=frames {
        for &lift in &lifts {
            world.solid_mut(lift)?.move_x(if frame % 200 < 100 { fx!(1) } else { fx!(-1) });
        }
        if frame == 30 {
            world.grid_mut(walls)?.set_tile(Cell::new(0, 4), Tile::Empty)?;
        }
        let mut actor = world.actor_mut(player)?;
        speed.1 = match actor.on_ground() {
            true if frame % 60 == 24 => fx!(-4),
            true => Fx::ZERO,
            false => speed.1 + gravity,
        };
        if actor.move_x(speed.0).is_some() {
            speed.0 = -speed.0;
        }
        if actor.move_y(speed.1).is_some() {
            speed.1 = Fx::ZERO;
        }
        world.end_frame();
        trace.record(&world);
        trace.set(name, "speed_y", speed.1)?;
    }
    Ok(trace)
}

/// A walker on a hill and a followed ship of tiles, in a room that wraps.
fn wrapping_hill(speed: Fx) -> Result<Trace, Box<dyn Error>> {
    let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
    world.set_wrap(Axis::X, 0, 128)?;
    let hill = [r"......./##\.....", r"....../####\....", "################"];
    world.add_grid(TileGrid::from_rows(Point::new(0, 48), Size::new(8, 8), hill)?)?;
    let hull = TileGrid::from_rows(Point::new(72, 8), Size::new(8, 8), [r"#\.^#", "#####"])?;
    let ship = world.add_moving_grid(hull)?;
    let walker =
        world.add_actor(Actor::new(Rect::new(40, 56, 6, 8)).with_climb(1).with_stick(1))?;
    trace.follow(&mut world, "walker", walker)?;
    trace.follow(&mut world, "ship", ship)?;
    for _ in 0..70 {
        world.actor_mut(walker)?.move_x(speed);
        world.solid_mut(ship)?.move_x(fx!(0.5));
        world.end_frame();
        trace.record(&world);
    }
    Ok(trace)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder for the pages")?);
    fs::create_dir_all(&folder)?;
    let write = |name: &str, page: String| fs::write(folder.join(name), page);

    let (old, new) = (play("player", fx!(0.25), 120, 1)?, play("player", fx!(0.3), 120, 1)?);
    write("compared.html", old.compare(&new).to_html())?;
    write("alone.html", old.picture().color(SPIKES, [232, 69, 95]).to_html())?;
    let (old, new): (Trace, Trace) =
        (old.text().short().to_string().parse()?, new.to_string().parse()?);
    write("no-room.html", old.compare(&new).to_html())?;
    write("empty.html", Trace::new().picture().to_html())?;

    let (old, new) = (wrapping_hill(fx!(1.2))?, wrapping_hill(fx!(1.5))?);
    write("terrain.html", old.compare(&new).to_html())?;
    write("terrain.svg", new.picture().scale(6).to_svg())?;

    let markup = "</script><img src=x onerror=\"document.title='run'\">";
    let mut marked = play(markup, fx!(0.3), 60, 0)?;
    marked.set(markup, markup, markup)?;
    write("markup.html", play(markup, fx!(0.25), 60, 0)?.compare(&marked).to_html())?;

    let (old, new) = (play("player", fx!(0.25), HOUR, 0)?, play("player", fx!(0.3), HOUR, 50)?);
    Ok(write("hour.html", old.compare(&new).to_html())?)
}

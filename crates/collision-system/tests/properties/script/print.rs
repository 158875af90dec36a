//! Writes a script in the format of `scene-script`, so that a failure can be run and reported.

use std::fmt::Write;

use actor_core::{Axis, Dir, Layers, Rect, Riding, Rounding};
use collision_system::{BodyKind, Tile};

use super::{Amount, Fill, Name, Op, Options, Spec};

pub(super) fn scene(script: &[Op]) -> String {
    let mut scene = String::new();
    for op in script {
        let mut shapes = Shapes::default();
        let line = line(op, &mut shapes);
        writeln!(scene, "{}{line}", shapes.lines()).unwrap();
    }
    scene
}

/// The pixel masks that one line uses. They are named just before it.
#[derive(Default)]
struct Shapes(Vec<Fill>);

impl Shapes {
    const NAMES: &[u8] = b"abcdefghijklmnopqrstu";

    fn symbol(&mut self, fill: &Option<Fill>) -> char {
        let Some(fill) = fill else { return '.' };
        if fill.picture.is_none() {
            return fill.face.map_or(Tile::Solid, Tile::OneWay).symbol();
        }
        if !self.0.contains(fill) {
            self.0.push(fill.clone());
        }
        Self::NAMES[self.0.iter().position(|known| known == fill).unwrap()].into()
    }

    fn lines(&self) -> String {
        let line = |(fill, &name): (&Fill, &u8)| {
            let draw = |row: &Vec<bool>| {
                String::from_iter(row.iter().map(|&it| if it { '#' } else { '.' }))
            };
            let rows = Vec::from_iter(fill.picture.iter().flat_map(|rows| rows.iter().map(draw)));
            let face = fill.face.map_or(String::new(), |face| format!(" oneway={}", side(face)));
            format!("shape {} {}{face}\n", char::from(name), rows.join("/"))
        };
        self.0.iter().zip(Self::NAMES).map(line).collect()
    }
}

fn line(op: &Op, shapes: &mut Shapes) -> String {
    match *op {
        Op::Rounding(Rounding::HalfUp) => "rounding half-up".into(),
        Op::Rounding(_) => "rounding half-even".into(),
        Op::Wrap(axis, start, period) => format!("wrap {} {start} {period}", axis_name(axis)),
        Op::Add(name, ref spec) => add(name, spec, shapes),
        Op::Move(name, axis, amount, options) => {
            let (command, amount) = match amount {
                Amount::Fraction(amount) => ("move", amount),
                Amount::Exact(pixels) => ("step", pixels.into()),
                Amount::Convey(amount) => ("convey", amount),
            };
            format!("{command} b{name} {} {amount}{}", axis_name(axis), move_options(options))
        }
        Op::Snap(name, dir, limit) => format!("snap b{name} {} {limit}", side(dir)),
        Op::Nudge(name, limit) => format!("nudge b{name} {limit}"),
        Op::Place(name, at) => format!("place b{name} {} {}", at.x, at.y),
        Op::Remove(name) => format!("remove b{name}"),
        Op::Enable(name, true) => format!("enable b{name}"),
        Op::Enable(name, false) => format!("disable b{name}"),
        Op::Filter(name, layer, mask) => format!("filter b{name} {} {}", layer.0, mask.0),
        Op::Drop(name, is_on) => format!("drop b{name} {}", if is_on { "on" } else { "off" }),
        Op::Ride(name, Riding::Side(dir)) => format!("ride b{name} {}", side(dir)),
        Op::Ride(name, Riding::SolidSide(dir)) => format!("ride b{name} {} solid", side(dir)),
        Op::Ride(name, _) => format!("ride b{name} none"),
        Op::Face(name, face) => format!("oneway b{name} {}", face.map_or("none", side)),
        Op::SetTile(name, cell, ref fill) => {
            format!("tile b{name} {} {} {}", cell.column, cell.row, shapes.symbol(fill))
        }
        Op::Attach(name, parent) => format!("attach b{name} b{parent}"),
        Op::Detach(name) => format!("detach b{name}"),
        Op::Detect(name, offset) => format!("detect b{name} {} {}", offset.x, offset.y),
        Op::Probe(name, dir, distance) => format!("probe b{name} {} {distance}", side(dir)),
        Op::Ground(name) => format!("ground b{name}"),
        Op::Surface(name, dir, reach) => format!("surface b{name} {} {reach}", side(dir)),
        Op::Teleport(name, by) => format!("teleport b{name} {} {}", by.x, by.y),
        Op::Gravity(name, dir) => format!("gravity b{name} {}", side(dir)),
        Op::Follow(name, climb, stick) => format!("follow b{name} {climb} {stick}"),
        Op::Fill(name, Rect { x, y, w, h }, is_on) => {
            format!("fill b{name} {x} {y} {w} {h} {}", if is_on { "on" } else { "off" })
        }
        Op::EndFrame => "frame".into(),
    }
}

fn add(name: Name, spec: &Spec, shapes: &mut Shapes) -> String {
    let (body, Rect { x, y, w, h }) = (spec.body, spec.body.rect());
    let mut line = match &spec.tiles {
        Some(tiles) => {
            let rows = tiles
                .rows
                .iter()
                .map(|row| String::from_iter(row.iter().map(|fill| shapes.symbol(fill))));
            let rows = Vec::from_iter(rows).join("/");
            format!("grid b{name} {x} {y} {} {} {rows}", tiles.cell.w, tiles.cell.h)
        }
        None => format!("{} b{name} {x} {y} {w} {h}", spec.kind),
    };
    let switches = [
        (spec.tiles.is_some() && spec.kind == BodyKind::Solid, "moving"),
        (body.is_blocking(), "blocking"),
        (body.is_pusher(), "pusher"),
        (body.is_pushable(), "pushable"),
        (body.is_bullet(), "bullet"),
        (body.senses_hurtboxes(), "hurtboxes"),
    ];
    for (_, switch) in switches.into_iter().filter(|&(is_on, _)| is_on) {
        write!(line, " {switch}").unwrap();
    }
    if spec.picture.is_some() {
        let name = shapes.symbol(&Some(Fill { picture: spec.picture.clone(), face: None }));
        write!(line, " shape={name}").unwrap();
    }
    if body.gravity() != Dir::Down {
        write!(line, " gravity={}", side(body.gravity())).unwrap();
    }
    if (body.climb(), body.stick()) != (0, 0) {
        write!(line, " climb={} stick={}", body.climb(), body.stick()).unwrap();
    }
    if let Some(face) = body.one_way_face() {
        write!(line, " oneway={}", side(face)).unwrap();
    }
    if let Some(Rect { x, y, w, h }) = spec.hurtbox {
        write!(line, " hurtbox={x},{y},{w},{h}").unwrap();
    }
    if (body.layer(), body.mask()) != (Layers::DEFAULT, Layers::ALL) {
        write!(line, " layer={} mask={}", body.layer().0, body.mask().0).unwrap();
    }
    line
}

fn move_options(options: Options) -> String {
    let words = [
        options.mask.map(|mask| format!(" mask={}", mask.0)),
        options.ignoring.map(|other| format!(" ignoring=b{other}")),
        options.stopping.then(|| " stopping".into()),
        options.everyone_rides.map(|all| format!(" riders={}", if all { "all" } else { "none" })),
    ];
    words.into_iter().flatten().collect()
}

fn axis_name(axis: Axis) -> char {
    if axis == Axis::X { 'x' } else { 'y' }
}

fn side(dir: Dir) -> &'static str {
    match dir {
        Dir::Up => "up",
        Dir::Down => "down",
        Dir::Left => "left",
        Dir::Right => "right",
    }
}

//! Blocks, spikes, pickups and the flag. Each fills its body, whatever size that has.

use mechanics::{
    Booster, ChargingBlock, Conveyor, CrumbleBlock, Crystal, DreamBlock, FallingBlock, Feather,
    Ladder, Spikes, Water, Wind, ZipMover,
};
use pixelstep::BodyRef;
use pixelstep::prelude::*;

use super::canvas::{Canvas, inset, noise, wave};
use super::palette::{
    BLACK, BLUE, CLEAR, FROST, GOLD, GREEN, Ink, RED, ROCK, STEEL, VIOLET, WHITE, WOOD,
};
use super::{far_side, sprites};
use crate::{Berry, Crate, Ferry, Goal, GravityField, Ledger, Refill, Spring};

/// Says how far from its hitbox a body is drawn.
pub(super) type Shift<'a> = &'a dyn Fn(&BodyRef<'_>) -> Point;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<Ledger>, clock: i32, shift: Shift<'_>) {
    let scene = (scene, shift);
    let bob = Point::new(0, wave(clock, 80, 2));
    each(scene, |body, wind| gusts(canvas, body.rect(), wind, clock));
    each(scene, |body, _: &Water| far_side::water(canvas, body.rect(), clock));
    each(scene, |body, _: &Ladder| far_side::ladder(canvas, body.rect()));
    each(scene, |body, &GravityField(dir)| far_side::field(canvas, body.rect(), dir, clock));
    each(scene, |body, &booster: &Booster| {
        far_side::bubble(canvas, body.rect().center(), booster, clock)
    });
    each(scene, |body, _: &Feather| far_side::feather(canvas, body.rect().center() + bob));
    for body in scene.0.behaviors::<Ferry>().filter_map(|(id, _)| scene.0.world().body(id).ok()) {
        let parts: Vec<_> = body.parts().map(|part| (part.rect, part.one_way.is_some())).collect();
        canvas.shifted(shift(&body), |canvas| far_side::ship(canvas, body.rect(), &parts, clock));
    }
    each(scene, |body, zip| cable(canvas, body.rect(), zip));
    each(scene, |body, _: &Goal| flag(canvas, body.rect(), clock));
    each(scene, |body, spikes: &Spikes| {
        if body.is_enabled() {
            thorns(canvas, body.rect(), spikes.0);
        }
    });
    each(scene, |body, spring| {
        if body.is_enabled() {
            coil(canvas, body.rect(), spring);
        }
    });
    each(scene, |body, _: &DreamBlock| dream_block(canvas, body.rect(), clock));
    each(scene, |body, zip| lift(canvas, body.rect(), zip));
    each(scene, |body, block| boulder(canvas, body.rect(), block));
    each(scene, |body, block| bricks(canvas, body.rect(), block));
    each(scene, |body, block| ram(canvas, body.rect(), block));
    each(scene, |body, belt| conveyor(canvas, body.rect(), belt, clock));
    each(scene, |body, _: &Crate| wooden_crate(canvas, body.rect()));
    each(scene, |body, _: &Crystal| {
        canvas.sprite(sprites::CRYSTAL, body.rect().point(Anchor::Bottom))
    });
    each(scene, |body, _: &Berry| {
        canvas.sprite(sprites::BERRY, body.rect().center() + Point::new(0, 4) + bob)
    });
    each(scene, |body, _: &Refill| {
        let rect = Rect::anchored(Anchor::Center, body.rect().center(), Size::new(10, 10));
        match body.is_enabled() {
            true => canvas.stretch(sprites::REFILL, rect.translated(bob), Dir::Right, |ink| ink),
            false => canvas.stretch(sprites::REFILL, rect, Dir::Right, |ink| {
                if ink == WHITE { STEEL } else { CLEAR }
            }),
        }
    });
}

/// Gives `draw` each behaviour that is a `B`, with a copy of its body at the place to draw it.
fn each<B: 'static>(
    (scene, shift): (&Scene<Ledger>, Shift<'_>),
    mut draw: impl FnMut(&pixelstep::Body, &B),
) {
    for (id, behavior) in scene.behaviors::<B>() {
        if let Ok(view) = scene.world().body(id) {
            let mut body = *view;
            body.place(view.position() + shift(&view));
            draw(&body, behavior);
        }
    }
}

/// Paints something that faces `dir`. `shade` gets the distance along its base, and from it.
fn paint_facing(canvas: &mut Canvas, rect: Rect, dir: Dir, shade: impl Fn(Pixels, Pixels) -> Ink) {
    canvas.paint(rect, |x, y| match dir {
        Dir::Up => shade(x, rect.h - 1 - y),
        Dir::Down => shade(x, y),
        Dir::Left => shade(y, rect.w - 1 - x),
        Dir::Right => shade(y, x),
    });
}

/// `rect`, grown by `more` towards `dir`.
fn grown(rect: Rect, dir: Dir, more: Pixels) -> Rect {
    rect.union(rect.translated(dir.offset(more)))
}

/// A box with a dark outline and round corners, lit from above. `face` paints the rest.
fn block(
    canvas: &mut Canvas,
    rect: Rect,
    [dark, light]: [Ink; 2],
    face: impl Fn(Pixels, Pixels) -> Ink,
) {
    canvas.paint(rect, |x, y| match inset(rect.size(), x, y) {
        0 if x.min(rect.w - 1 - x) == y.min(rect.h - 1 - y) => CLEAR,
        0 => BLACK,
        1 if y == 1 || x == 1 => light,
        1 => dark,
        _ => face(x, y),
    });
}

fn shaken(rect: Rect, frames: Frames) -> Rect {
    rect.translated(Point::new(noise(frames as i32 / 2, 0, 3) - 1, 0))
}

fn thorns(canvas: &mut Canvas, rect: Rect, dir: Dir) {
    paint_facing(canvas, grown(rect, dir, 3), dir, |along, height| match (along % 4, height) {
        (1, 4..) => RED[2],
        (1, 2..) | (2, 2 | 3) => RED[1],
        (0 | 1, 0 | 1) => RED[1],
        (2, 0 | 1) | (3, 0) => RED[0],
        _ => CLEAR,
    });
}

fn coil(canvas: &mut Canvas, rect: Rect, spring: &Spring) {
    let top = 5 + spring.recoil as Pixels / 2;
    let length = rect.size().along(spring.dir.axis().cross());
    paint_facing(canvas, grown(rect, spring.dir, top - 5), spring.dir, |along, height| {
        match (along.min(length - 1 - along), top - height) {
            (1.., 0) => GOLD[2],
            (_, 1) => GOLD[1],
            (1.., 2) => GOLD[0],
            (2.., _) if height == 0 => STEEL,
            (3.., 3..) if height % 2 == 0 => FROST,
            (4.., 3..) => ROCK[3],
            _ => CLEAR,
        }
    });
}

fn cable(canvas: &mut Canvas, rect: Rect, zip: &ZipMover) {
    let middle = rect.center() - rect.position();
    let (from, to) = (zip.home + middle, zip.target + middle);
    let aside = if (to.x - from.x).abs() > (to.y - from.y).abs() {
        Point::new(0, 3)
    } else {
        Point::new(3, 0)
    };
    canvas.line(from + aside, to + aside, WOOD[0]);
    canvas.line(from - aside, to - aside, WOOD[0]);
    for wheel in [from, to] {
        [(4, WOOD[0]), (3, WOOD[2]), (1, WOOD[0])]
            .into_iter()
            .for_each(|(radius, ink)| canvas.disc(wheel, radius, ink));
    }
}

fn lift(canvas: &mut Canvas, rect: Rect, zip: &ZipMover) {
    block(canvas, rect, [ROCK[4], FROST], |x, y| match y {
        2..=4 if (x + y) % 8 < 4 => GOLD[1],
        2..=5 => BLACK,
        _ if (x == 3 || x == rect.w - 4) && y % 5 == 2 => STEEL,
        _ => ROCK[3],
    });
    let lamp = if zip.is_rushing() {
        GREEN[2]
    } else if zip.is_resting() {
        RED[1]
    } else {
        GOLD[1]
    };
    let centre = rect.center() + Point::new(0, rect.h / 8);
    canvas.disc(centre, 3, BLACK);
    canvas.disc(centre, 2, lamp);
    canvas.dot(centre.x - 1, centre.y - 1, WHITE);
}

fn boulder(canvas: &mut Canvas, rect: Rect, state: &FallingBlock) {
    let rect = if let FallingBlock::Shaking(left) = *state { shaken(rect, left) } else { rect };
    block(canvas, rect, [BLUE[0], WHITE], |x, y| {
        let is_crack = (x + wave(y, 9, 1) + y / 2) % 17 == 11 && noise(x / 17, y / 7, 4) > 0;
        match (x + y) % 23 {
            _ if is_crack => BLUE[0],
            _ if y < 3 + noise(x / 2, 0, 2) => BLUE[2],
            9..=11 | 14 if y < rect.h * 2 / 3 => BLUE[2],
            _ => BLUE[1],
        }
    });
}

fn bricks(canvas: &mut Canvas, rect: Rect, state: &CrumbleBlock) {
    let Some(seen) = rect.overlap(canvas.area().inflated(8)) else { return };
    if let CrumbleBlock::Gone(_) = state {
        return canvas.paint(rect, |x, y| {
            if inset(rect.size(), x, y) == 0 && (x + y) % 3 == 0 { WOOD[3] } else { CLEAR }
        });
    }
    for x in (seen.x - (seen.x - rect.x) % 8..seen.right()).step_by(8) {
        let mut brick = Rect::new(x, rect.y, 8.min(rect.right() - x), rect.h);
        if let CrumbleBlock::Cracking(left) = *state {
            brick.y += noise(x, left as i32 / 3, 2);
        }
        block(canvas, brick, [WOOD[2], GOLD[2]], |dx, dy| {
            if noise(x + dx, dy, 6) == 0 { WOOD[1] } else { WOOD[3] }
        });
    }
}

fn ram(canvas: &mut Canvas, rect: Rect, state: &ChargingBlock) {
    let glow = if state.heading().is_some() { RED[1] } else { BLUE[2] };
    block(canvas, rect, [GREEN[0], GREEN[2]], |x, y| {
        let is_stud = inset(rect.size(), x, y) == 3 && x % 6 == 3 && y % 3 == 0;
        if is_stud { glow } else { GREEN[1] }
    });
    let (centre, gaze) = (rect.center(), state.heading().map_or(Point::ZERO, |dir| dir.offset(1)));
    for side in [-1, 1] {
        let eye = Rect::anchored(Anchor::Center, centre + Point::new(5 * side, 0), Size::new(6, 6));
        canvas.fill(eye, GREEN[0]);
        match state.heading() {
            Some(_) => canvas.fill(eye.inflated(-1).translated(gaze), glow),
            None => canvas.fill(Rect::new(eye.x + 1, centre.y, 4, 1), glow),
        }
    }
}

fn conveyor(canvas: &mut Canvas, rect: Rect, belt: &Conveyor, clock: i32) {
    let (shift, sign) = ((belt.speed * (clock % 3600)).floor(), belt.speed.signum());
    block(canvas, rect, [STEEL, FROST], |x, y| {
        let chevron = x - shift + sign * (2 * y - rect.h + 1).abs() / 2;
        if chevron.rem_euclid(8) < 2 { GOLD[1] } else { ROCK[1] }
    });
}

fn dream_block(canvas: &mut Canvas, rect: Rect, clock: i32) {
    canvas.paint(rect, |x, y| match inset(rect.size(), x, y) {
        0 => WHITE,
        1 if wave(x + y + clock / 3, 24, 2) > 0 => VIOLET[2],
        1 => VIOLET[1],
        2 if wave(x + y + clock / 3, 24, 2) > 0 => VIOLET[1],
        _ => VIOLET[0],
    });
    let Some(inner) = rect.inflated(-4).overlap(canvas.area()) else { return };
    for star in 0..inner.w * inner.h / 90 {
        let x = inner.x + noise(star, 5, inner.w);
        let y =
            inner.y + (noise(star, 6, inner.h) - clock / (8 + star % 3 * 6)).rem_euclid(inner.h);
        let ink = [GOLD[2], BLUE[2], RED[2], VIOLET[1], VIOLET[2]][star as usize % 5];
        let reach = Pixels::from((clock / 10 + star * 7) % 11 < 3);
        canvas.fill(Rect::new(x - reach, y, 1 + 2 * reach, 1), ink);
        canvas.fill(Rect::new(x, y - reach, 1, 1 + 2 * reach), ink);
    }
}

fn wooden_crate(canvas: &mut Canvas, rect: Rect) {
    block(canvas, rect, [WOOD[1], WOOD[3]], |x, y| match inset(rect.size(), x, y) {
        2 => WOOD[2],
        _ if (x * rect.h / rect.w + y - rect.h + 1).abs() <= 1 => WOOD[2],
        3 => WOOD[0],
        _ if x % 3 == 0 => WOOD[0],
        _ => WOOD[1],
    });
}

fn gusts(canvas: &mut Canvas, rect: Rect, wind: &Wind, clock: i32) {
    let Some(area) = rect.overlap(canvas.area()) else { return };
    for gust in 0..area.w * area.h / 300 {
        let moved = (wind.speed * Fx::ratio(2 + gust % 3, 3) * (clock % 3600)).round();
        let x = area.x + (noise(gust, 7, area.w) + moved.x).rem_euclid(area.w);
        let y = area.y + (noise(gust, 8, area.h) + moved.y).rem_euclid(area.h);
        let tail = wind.speed.with_length(Fx::from(3 + gust % 3 * 2)).round();
        canvas.line(
            Point::new(x, y),
            Point::new(x, y) - tail,
            [STEEL, FROST, WHITE][gust as usize % 3],
        );
    }
}

fn flag(canvas: &mut Canvas, rect: Rect, clock: i32) {
    let (foot, height) = (rect.point(Anchor::Bottom), rect.h.clamp(14, 28));
    let top = foot - Point::new(0, height);
    for x in 0..height / 2 + 1 {
        let ripple = wave(x * 4 - clock, 44, (x + 3) / 6);
        let cloth = Rect::new(top.x + 1 + x, top.y + 1 + ripple + x / 4, 1, height / 3 + 2 - x / 2);
        canvas.fill(cloth, if ripple > 0 { RED[0] } else { RED[1] });
    }
    canvas.fill(Rect::new(top.x - 1, top.y, 2, height), WOOD[1]);
    canvas.fill(Rect::new(top.x - 1, top.y, 1, height), WOOD[3]);
    canvas.fill(Rect::new(top.x - 1, top.y - 2, 2, 2), GOLD[1]);
}

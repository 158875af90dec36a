//! Numbers, geometry and movement, through the public API.

mod angles;
mod custom_map;
mod extremes;
mod geometry;
mod moves;
mod numbers;
mod rounding;
mod vectors;

use actor_core::{Fx, Point, Vec2};
use fastrand::Rng;

fn pixels(x: i32, y: i32) -> Vec2 {
    Point::new(x, y).into()
}

/// Small and large numbers are equally likely.
fn any_fx(rng: &mut Rng) -> Fx {
    Fx::from_bits(rng.i64(..) >> rng.u32(..64))
}

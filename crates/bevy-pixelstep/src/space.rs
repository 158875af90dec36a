//! The two spaces. A pixel is one unit in both, and y grows down in pixelstep and up in Bevy.

use bevy_math::{DVec2, Vec2};
use pixelstep::{Anchor, Point, Rect, Size};

/// Converts a position or a speed of the simulation to Bevy's space, in which y grows upwards.
pub fn to_bevy(position: impl Into<pixelstep::Vec2>) -> Vec2 {
    exact(position.into()).as_vec2()
}

/// Returns the pixel of the simulation that covers a point of Bevy's space, such as the cursor.
pub fn to_pixel(point: Vec2) -> Point {
    floor(point.as_dvec2())
}

fn exact(position: pixelstep::Vec2) -> DVec2 {
    DVec2::new(position.x.to_f64(), -position.y.to_f64())
}

fn floor(point: DVec2) -> Point {
    Point::new(point.x.floor() as i32, (-point.y).floor() as i32)
}

/// Where the anchor of a box is in Bevy's space.
pub(crate) fn anchor_of(top_left: pixelstep::Vec2, size: Size, anchor: Anchor) -> DVec2 {
    exact(top_left) + anchor_offset(size, anchor)
}

/// The top left pixel of the box whose anchor is nearest to `point`. Ties go right and down, so
/// that moving a level by whole pixels moves each of its bodies by the same.
pub(crate) fn top_left_of(point: DVec2, size: Size, anchor: Anchor) -> Point {
    floor(point - anchor_offset(size, anchor) + DVec2::new(0.5, -0.5))
}

/// `Rect::point` would round the centre of an odd side.
fn anchor_offset(size: Size, anchor: Anchor) -> DVec2 {
    let halves = Rect::new(0, 0, 2, 2).point(anchor);
    exact(halves.into()) / 2.0 * DVec2::new(size.w.into(), size.h.into())
}

//! Where an object's shape lies, and the pixels that stand for it.

mod raster;

use std::f64::consts::FRAC_PI_2;

use actor_core::{Point, Rect};

use crate::error::Result;
use crate::import::Import;
use crate::warning::FITTED;
use crate::{Shape, WarningKind, geometry};
use raster::Corner;

/// A shape as its file gives it.
#[derive(Clone)]
pub(crate) enum Outline {
    Rect,
    Point,
    Ellipse,
    Capsule,
    Polygon(Vec<[f64; 2]>),
    Polyline(Vec<[f64; 2]>),
    Text(String),
}

/// Cuts a fraction to the six significant digits that XML files keep, so that a map and its JSON
/// twin round to the same pixels.
pub(crate) fn steady(number: f64) -> f64 {
    match number.fract() == 0.0 || number.abs() >= 1e5 {
        true => number,
        false => format!("{number:.5e}").parse().unwrap_or(number),
    }
}

/// An object's own coordinates: turned by `degrees` clockwise, then moved to `position`.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub position: Corner,
    pub degrees: f64,
}

impl Frame {
    fn is_upright(self) -> bool {
        self.degrees % 90.0 == 0.0
    }

    pub(crate) fn place(self, corners: &[Corner]) -> Vec<Corner> {
        // `libm` gives the same bits on every machine.
        let (mut sin, mut cos) = libm::sincos((self.degrees % 360.0).to_radians());
        if self.is_upright() {
            (sin, cos) = (sin.round(), cos.round());
        }
        let [left, top] = self.position;
        let place = |&[x, y]: &Corner| [left + x * cos - y * sin, top + x * sin + y * cos];
        corners.iter().map(place).collect()
    }
}

/// A box that need not lie on whole pixels.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub corner: Corner,
    pub size: [f64; 2],
}

impl Area {
    pub(crate) fn at_origin(size: [f64; 2]) -> Self {
        let corner = [0.0, 0.0];
        Self { corner, size }
    }

    fn corners(self) -> Vec<Corner> {
        let ([x, y], [w, h]) = (self.corner, self.size);
        vec![[x, y], [x + w, y], [x + w, y + h], [x, y + h]]
    }

    /// The outline with each corner rounded by these radii.
    fn rounded(self, [rx, ry]: [f64; 2]) -> Vec<Corner> {
        const STEPS: u8 = 16;
        let inner = Self {
            corner: [self.corner[0] + rx, self.corner[1] + ry],
            size: [self.size[0] - 2.0 * rx, self.size[1] - 2.0 * ry],
        };
        let arc = |(quarter, [x, y]): (u8, Corner)| {
            (0..=STEPS).map(move |step| {
                let quarters = f64::from(quarter) + f64::from(step) / f64::from(STEPS);
                let (sin, cos) = libm::sincos(quarters * FRAC_PI_2);
                [x - rx * cos, y - ry * sin]
            })
        };
        (0..).zip(inner.corners()).flat_map(arc).collect()
    }
}

/// A shape on the pixel grid.
pub(crate) struct Figure {
    pub shape: Shape,
    pub bounds: Rect,
    pub hitboxes: Vec<Rect>,
    /// What was done to it, unless it was taken exactly.
    pub change: Option<(WarningKind, String)>,
}

impl Figure {
    pub(crate) fn new(
        import: &mut Import,
        outline: &Outline,
        area: Area,
        frame: Frame,
    ) -> Result<Self> {
        let [w, h] = area.size;
        let corners = frame.place(&match outline {
            Outline::Polygon(corners) | Outline::Polyline(corners) if !corners.is_empty() => {
                corners.iter().map(|corner| corner.map(steady)).collect()
            }
            Outline::Rect | Outline::Text(_) => area.corners(),
            Outline::Ellipse => area.rounded([w / 2.0, h / 2.0]),
            Outline::Capsule => area.rounded([w.min(h) / 2.0; 2]),
            _ => vec![[0.0, 0.0]],
        });
        import.count_bytes(size_of_val(&corners[..]))?;
        let pixels = corners.iter().map(|&corner| geometry::round_point(corner));
        let pixels: Vec<Point> = pixels.collect::<Result<_>>()?;
        let bounds = bounds(&corners, &pixels)?;
        let is_box = matches!(outline, Outline::Rect) && frame.is_upright();
        let hitboxes = match outline {
            Outline::Point | Outline::Text(_) => Vec::new(),
            _ if is_box || !import.afford_fitting(raster::cost(&corners)) => {
                Vec::from_iter((bounds.w > 0 && bounds.h > 0).then_some(bounds))
            }
            Outline::Polyline(_) => raster::stroke(&corners),
            _ => raster::fill(&corners),
        };
        import.count_bytes(2 * size_of_val(&hitboxes[..]))?;
        let mut figure = Self { shape: shape(outline, pixels), bounds, hitboxes, change: None };
        figure.change = figure.describe_change(&corners, frame);
        Ok(figure)
    }

    fn describe_change(&self, corners: &[Corner], frame: Frame) -> Option<(WarningKind, String)> {
        let (noun, is_plain) = match self.shape {
            Shape::Rect => ("rectangle", true),
            Shape::Point => ("point", true),
            Shape::Text(_) => ("text", true),
            Shape::Ellipse => ("ellipse", false),
            Shape::Capsule => ("capsule", false),
            Shape::Polygon(_) => ("polygon", false),
            Shape::Polyline(_) => ("polyline", false),
        };
        let place = || {
            let Rect { x, y, w, h } = self.bounds;
            format!("{w}x{h} at {x},{y}")
        };
        let outcome = || match self.hitboxes[..] {
            [] => format!("has no hitbox; its box is {}", place()),
            [only] if only == self.bounds => format!("became its upright box, {}", place()),
            _ => format!("{FITTED}, within {}", place()),
        };
        if frame.degrees % 360.0 != 0.0 && self.shape != Shape::Point {
            let said = format!("the {noun}, rotated by {} degrees, {}", frame.degrees, outcome());
            Some((WarningKind::Rotated, said))
        } else if !is_plain {
            Some((WarningKind::NotRectangular, format!("the {noun} {}", outcome())))
        } else if corners.iter().flatten().any(|v| v.fract() != 0.0) {
            let said = format!("the {noun} is not on whole pixels, and was rounded to {}", place());
            Some((WarningKind::Fractional, said))
        } else {
            None
        }
    }
}

/// Each edge is rounded alone, so shapes that touched still do. A sliver keeps one pixel.
fn bounds(corners: &[Corner], pixels: &[Point]) -> Result<Rect> {
    let dots = pixels.iter().map(|&pixel| geometry::between(pixel, pixel));
    let rect = dots.reduce(geometry::enclose).unwrap_or(Rect::new(0, 0, 0, 0));
    let spreads = |axis: usize| corners.windows(2).any(|pair| pair[0][axis] != pair[1][axis]);
    let (w, h) = (rect.w.max(spreads(0).into()), rect.h.max(spreads(1).into()));
    geometry::rect(Point::new(rect.x, rect.y), w.into(), h.into())
}

fn shape(outline: &Outline, pixels: Vec<Point>) -> Shape {
    match outline {
        Outline::Rect => Shape::Rect,
        Outline::Point => Shape::Point,
        Outline::Ellipse => Shape::Ellipse,
        Outline::Capsule => Shape::Capsule,
        Outline::Polygon(_) => Shape::Polygon(pixels),
        Outline::Polyline(_) => Shape::Polyline(pixels),
        Outline::Text(text) => Shape::Text(text.clone()),
    }
}

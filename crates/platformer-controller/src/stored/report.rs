//! A report has one version so far. It begins with a `bool`, so it can take an envelope as a tuning
//! does.

use actor_core::{Cell, Dir, Fx, Pixels, Point, Tag};
use collision_system::{BodyId, Hit};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Jump, Report};

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Report", default)]
struct ReportV1 {
    frozen: bool,
    jumped: Option<Jump>,
    landed: Option<Fx>,
    began_dash: bool,
    dashed: Option<Point>,
    flattened: bool,
    refilled: bool,
    grabbed: bool,
    hopped: bool,
    corrected: Option<Point>,
    hit_x: Option<HitV1>,
    hit_y: Option<HitV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Hit")]
struct HitV1 {
    other: Option<BodyId>,
    tag: Tag,
    tile: Option<Cell>,
    dir: Dir,
    moved: Pixels,
    left: Pixels,
}

impl From<Hit> for HitV1 {
    fn from(Hit { other, tag, tile, dir, moved, left, .. }: Hit) -> Self {
        Self { other, tag, tile, dir, moved, left }
    }
}

impl From<HitV1> for Hit {
    fn from(HitV1 { other, tag, tile, dir, moved, left }: HitV1) -> Self {
        let mut hit = Self::new(None, dir, moved, left);
        (hit.other, hit.tag, hit.tile) = (other, tag, tile);
        hit
    }
}

/// Turns one of the two reports into the other.
macro_rules! convert {
    ($from:ident => $to:ident, $value:expr) => {
        convert!($from => $to, $value;
            frozen jumped landed began_dash dashed flattened refilled grabbed hopped corrected)
    };
    ($from:ident => $to:ident, $value:expr; $($field:ident)*) => {{
        let $from { $($field,)* hit_x, hit_y } = $value;
        $to { $($field,)* hit_x: hit_x.map(Into::into), hit_y: hit_y.map(Into::into) }
    }};
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        convert!(Report => ReportV1, *self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Report {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(convert!(ReportV1 => Report, ReportV1::deserialize(from)?))
    }
}

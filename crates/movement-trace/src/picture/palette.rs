use std::fmt;

use crate::scenery::Role;

pub(crate) type Rgb = [u8; 3];

pub(crate) const BACKGROUND: Rgb = [0x16, 0x19, 0x26];
pub(super) const SQUISH: Rgb = [0xff, 0xff, 0xff];

pub(crate) fn of_role(role: Role) -> Rgb {
    match role {
        Role::Tile => [0x3d, 0x45, 0x60],
        Role::OneWay(_) => [0xb0, 0x8a, 0x62],
        Role::Solid => [0x6b, 0x77, 0x9c],
        Role::Trigger => [0x5f, 0xb8, 0x9a],
        Role::Actor => [0xa9, 0xb1, 0xc6],
    }
}

/// The colour of the followed body at `index`.
pub(crate) fn followed(index: usize) -> Rgb {
    const COLORS: [Rgb; 6] = [
        [0xff, 0x7a, 0x59],
        [0x5c, 0xc8, 0xff],
        [0xff, 0xd8, 0x4d],
        [0xc9, 0x8b, 0xff],
        [0x9b, 0xe5, 0x64],
        [0xff, 0x8f, 0xc7],
    ];
    COLORS[index % COLORS.len()]
}

/// `color` as it looks at an opacity of `quarters` in 4.
pub(super) fn faded(color: Rgb, quarters: u16) -> Rgb {
    let mix = |i: usize| u16::from(color[i]) * quarters + u16::from(BACKGROUND[i]) * (4 - quarters);
    [0, 1, 2].map(|i| (mix(i) / 4) as u8)
}

pub(crate) fn hex([red, green, blue]: Rgb) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "#{red:02x}{green:02x}{blue:02x}"))
}

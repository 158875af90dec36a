//! Every colour of the game. A pixel is an index into [`RGB`], which is also a GIF's palette.

/// An index into [`RGB`].
pub type Ink = u8;

/// Leaves what is beneath.
pub const CLEAR: Ink = 0;
/// Shows the colour that the canvas keeps for the pixel. It has no place in [`RGB`].
pub(crate) const OWN_COLOR: Ink = Ink::MAX;
/// Outlines, and the border around the picture.
pub const BLACK: Ink = 1;
pub(crate) const WHITE: Ink = 2;
pub(crate) const FROST: Ink = 3;
pub(crate) const STEEL: Ink = 4;
/// From the heart of a rock to its lit edge.
pub(crate) const ROCK: [Ink; 5] = [5, 6, 7, 8, 9];
/// Dark to light, as are the rest.
pub(crate) const WOOD: [Ink; 4] = [10, 11, 12, 13];
pub(crate) const RED: [Ink; 3] = [14, 15, 16];
pub(crate) const GOLD: [Ink; 3] = [17, 18, 19];
pub(crate) const GREEN: [Ink; 4] = [20, 21, 22, 23];
pub(crate) const BLUE: [Ink; 3] = [24, 25, 26];
pub(crate) const VIOLET: [Ink; 3] = [27, 28, 29];
pub(crate) const SKIN: Ink = 30;
/// From the far range to the near one: the shaded face and the lit face of each.
pub(crate) const RANGES: [[Ink; 2]; 3] = [[31, 32], [33, 34], [35, 35]];
/// The snow on the far range, likewise.
pub(crate) const FAR_SNOW: [Ink; 2] = [36, 37];
/// The first of [`SKY_BANDS`] inks, from the zenith to the horizon.
pub(crate) const SKY: Ink = 38;
pub(crate) const SKY_BANDS: i32 = 14;

/// The colour of each ink, as `0xRRGGBB`.
#[rustfmt::skip]
pub const RGB: [u32; 52] = [
    0x000000, 0x0d0e1f, 0xf6f8ff, 0xbcd0f0, 0x8b97c4,
    0x14152b, 0x1e2140, 0x2c3258, 0x424c7a, 0x6572a3,
    0x402438, 0x74423e, 0xb0714a, 0xe3ab72,
    0x8e2450, 0xe8455f, 0xff9a9e,
    0xd9772f, 0xffc145, 0xfff0a8,
    0x173c47, 0x24695f, 0x4fc47f, 0xbdf5b0,
    0x2a5c9a, 0x45a8e0, 0xa5ecf7,
    0x1a0f38, 0x6a3fb5, 0xc79bff,
    0xffd9b8,
    0x5e5493, 0x76609c, 0x474480, 0x524b89, 0x363768,
    0x8f82b8, 0xd3a5bd,
    0x171a3d, 0x1c2049, 0x232755, 0x2c2e62, 0x38366f, 0x473f7b, 0x594887,
    0x6f5290, 0x895c96, 0xa56898, 0xc27797, 0xdb8a94, 0xeda292, 0xf8be96,
];

/// Red, green and blue.
pub fn rgb(ink: Ink) -> [u8; 3] {
    let [_, r, g, b] = RGB.get(usize::from(ink)).unwrap_or(&0).to_be_bytes();
    [r, g, b]
}

/// The ink that a character of a sprite stands for.
pub(crate) fn of_symbol(symbol: u8) -> Ink {
    match symbol {
        b'k' => BLACK,
        b'W' => WHITE,
        b'f' => FROST,
        b's' => STEEL,
        b'n' => WOOD[0],
        b'N' => WOOD[1],
        b'm' => RED[0],
        b'r' => RED[1],
        b'R' => RED[2],
        b'o' => GOLD[0],
        b'y' => GOLD[1],
        b'Y' => GOLD[2],
        b'p' => GREEN[0],
        b'e' => GREEN[1],
        b'g' => GREEN[2],
        b'G' => GREEN[3],
        b'd' => BLUE[0],
        b'b' => BLUE[1],
        b'B' => BLUE[2],
        b'+' => SKIN,
        _ => CLEAR,
    }
}

//! The drawings. [`of_symbol`](super::palette::of_symbol) gives each character's colour.

use super::canvas::Sprite;

pub(super) const STANDING: Sprite = &[
    "...yyyy...",
    "..yYYyyy..",
    ".yYyWWWWy.",
    ".yyW++++W.",
    ".yyW+k+kW.",
    ".oyW++++W.",
    "..rrrrrr..",
    ".Noyyyyy..",
    ".Noyyoyy+.",
    "..ooyyyo..",
    "...d..d...",
    "...NN.NN..",
];

pub(super) const RUNNING: [Sprite; 2] = [
    &[
        "....yyyy..",
        "...yYYyyy.",
        "..yYyWWWWy",
        "..yyW++++W",
        "..yyW+k+kW",
        "..oyW++++W",
        "..rrrrrrr.",
        ".Noyyyyy..",
        ".N+oyyyyy+",
        "..ooyyyo..",
        ".Ndd...d..",
        ".N.....NN.",
    ],
    &[
        "..........",
        "....yyyy..",
        "...yYYyyy.",
        "..yYyWWWWy",
        "..yyW++++W",
        "..yyW+k+kW",
        "..oyW++++W",
        "..rrrrrrr.",
        ".Noyyyyy..",
        ".Nooy+yo..",
        "....dd....",
        "....NNN...",
    ],
];

pub(super) const LEAPING: Sprite = &[
    "...yyyy...",
    "..yYYyyy..",
    ".yYyWWWWy.",
    ".yyW+k+kW.",
    ".yyW++++W.",
    ".oyW++++W+",
    "..rrrrrry.",
    "+yoyyyyy..",
    ".Noyyyyy..",
    "..ooyydd..",
    "..dd...NN.",
    "..N.......",
];

pub(super) const CLINGING: Sprite = &[
    "..yyyy....",
    ".yYYyyy...",
    "yYyWWWWy+.",
    "yyW++++Wy.",
    "yyW+k+kWy.",
    "oyW++++y..",
    ".rrrrrrr..",
    "Noyyyyyy+.",
    "Noyyyyy...",
    ".ooyyyddN.",
    "...ddd..N.",
    "......NN..",
];

pub(super) const DUCKING: Sprite = &[
    "...yyyy...",
    "..yYYyyyy.",
    ".yYyWWWWW.",
    "NyyW+k+kW.",
    "Norrrrrrr.",
    ".ooyyyyo+.",
    "..NN..NN..",
];

pub(super) const BERRY: Sprite = &[
    "....gG..", "...eg...", "..mrRr..", ".mrrrRr.", "mrRmmrWr", "mrrmrRrr", ".mmmrrm.", "..mmmm..",
];

pub(super) const REFILL: Sprite = &[
    "....WW....",
    "...WGgW...",
    "..WGGggW..",
    ".WGWGgggW.",
    "WGGGGggggW",
    "WggggeeeeW",
    ".WgggeeeW.",
    "..WggeeW..",
    "...WgeW...",
    "....WW....",
];

pub(super) const CRYSTAL: Sprite = &[
    "...WB...", "..WBBb..", ".WBBBbb.", ".WBWBbd.", "WBBWBbbd", "BBBBbbbd", ".bBBbbd.", ".bbbbdd.",
    "..dddd..",
];

pub(super) const PINE: Sprite = &[
    "......f......",
    "......e......",
    ".....ffe.....",
    ".....pee.....",
    "....ppeee....",
    ".....pff.....",
    "....ffefe....",
    "...pppeeee...",
    "..pp.peee.e..",
    "....ppeff....",
    "...fffeefe...",
    "..pppfpeeee..",
    ".ppppppeeeee.",
    "...pppeeff...",
    "..ffpppeeffe.",
    ".ppffppeeeeee",
    "ppp.pppee.ee.",
    "......n......",
    "......n......",
];

pub(super) const SAPLING: Sprite =
    &["...f...", "..pee..", "..ffe..", ".ppeee.", "..pef..", "pppeeee", "...n..."];

pub(super) const GRASS: Sprite = &["..e...", "e.e..e", ".pe.e."];

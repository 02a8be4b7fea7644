//! The 57 ways in which the last layer can need orienting.

use core::fmt;
use core::str::FromStr;

use grid_geom::Turn;

use super::algorithms::{OLL, parsed};
use super::error::{ParseCaseError, ParseCaseErrorKind};
use super::last_layer::{AUFS, LastLayer, Recognition};
use super::word::Word;
use crate::cubes::Cube;
use crate::cubes::cube::TWIST;
use crate::names::letter;
use crate::names::piece::{CORNER_SIDES, EDGE_SIDES};
use crate::notation::Moves;

/// One of the 57 cases of orienting the last layer, by its usual number.
///
/// It prints as that number. It reads `27`, `OLL 27`, or a [name](Self::name) such as `Sune`, in
/// any letter case.
///
/// ```
/// use cube_net::{Cube, Moves, Oll};
///
/// let cube = Cube::apply(&"F R U R' U' F'".parse::<Moves>()?).case();
/// let oll = Oll::of(cube).unwrap();
/// assert_eq!((oll.number(), oll.shape()), (45, "T"));
/// assert_eq!("sune".parse::<Oll>()?.number(), 27);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Oll(u8);

/// Each case from its usual angle. The nine letters are the top layer as seen from above, row by
/// row from the back, and each is the face on which that piece shows the top colour.
#[rustfmt::skip]
const PATTERNS: [&[u8; 11]; 57] = [
    b"LBR LUR LFR", // 1
    b"BBB LUR LFR", // 2
    b"UBR LUR LFF", // 3
    b"LBU LUR FFR", // 4
    b"BBR LUU LUU", // 5
    b"LUU LUU FFR", // 6
    b"BUR UUR UFF", // 7
    b"UBB UUR FUR", // 8
    b"LUB UUR FFU", // 9
    b"BBU UUR LUF", // 10
    b"BBR LUU UUF", // 11
    b"UUB LUU FFR", // 12
    b"BBR UUU UFF", // 13
    b"LBB UUU FFU", // 14
    b"UBR UUU LFF", // 15
    b"LBU UUU FFR", // 16
    b"UBR LUR FFU", // 17
    b"LBU LUR LFU", // 18
    b"BBU LUR FFU", // 19
    b"UBU LUR UFU", // 20
    b"LUR UUU LUR", // 21
    b"LUB UUU LUF", // 22
    b"UUU UUU FUF", // 23
    b"BUU UUU FUU", // 24
    b"LUU UUU UUF", // 25
    b"LUU UUU FUR", // 26
    b"BUR UUU UUF", // 27
    b"UUU UUR UFU", // 28
    b"UBU UUR LUR", // 29
    b"UUB LUU UFF", // 30
    b"BUU LUU FFU", // 31
    b"BBU LUU FUU", // 32
    b"BBU UUU FFU", // 33
    b"BUU LUR FUU", // 34
    b"UBR LUU FUU", // 35
    b"UUB LUU LFU", // 36
    b"UUR UUR FFU", // 37
    b"BUU UUR UFR", // 38
    b"LBU UUU UFF", // 39
    b"UBB UUU LFU", // 40
    b"BUB UUR UFU", // 41
    b"UBU UUR FUF", // 42
    b"UUU UUR FFF", // 43
    b"UUR UUR UFR", // 44
    b"LBU UUU LFU", // 45
    b"UUR LUR UUR", // 46
    b"BUR LUU FFR", // 47
    b"LUB UUR LFF", // 48
    b"LUB LUU LFF", // 49
    b"LBB LUU LUF", // 50
    b"BBR UUU FFR", // 51
    b"LUB LUR LUF", // 52
    b"LBR LUU LUR", // 53
    b"LUR LUU LFR", // 54
    b"BBB UUU FFF", // 55
    b"LBR UUU LFR", // 56
    b"UUU LUR UUU", // 57
];

/// Three corners and three edges tell how the fourth of each is turned: 3³ × 2³.
const ORIENTATIONS: usize = 216;

/// The case of each orientation, by [`index`].
static BY_ORIENTATION: [Option<Recognition<Oll>>; ORIENTATIONS] = {
    let mut table = [None; ORIENTATIONS];
    let mut number = 0;
    while number < Oll::ALL.len() {
        let case = Oll::ALL[number];
        let layer = case.layer();
        let mut auf = 0;
        while auf < 4 {
            let (pre_auf, post_auf) = (AUFS[auf], Turn::Zero);
            let entry = &mut table[index(layer.needing(pre_auf, post_auf))];
            if entry.is_none() {
                *entry = Some(Recognition {
                    case,
                    pre_auf,
                    post_auf,
                });
            }
            auf += 1;
        }
        number += 1;
    }
    table
};

#[inline]
const fn index(layer: LastLayer) -> usize {
    let mut index = 0;
    let mut place = 0;
    while place < 3 {
        index =
            6 * index + (layer.corners[place] / TWIST * 2 + layer.edges[place] / TWIST) as usize;
        place += 1;
    }
    index
}

impl Oll {
    /// Every case, by number.
    pub const ALL: [Self; 57] = {
        let mut all = [Self(1); 57];
        let mut index = 0;
        while index < 57 {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// The case with this number, if that is from 1 to 57.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=57 => Some(Self(number)),
            _ => None,
        }
    }

    /// The case on top of a cube, in any colours and from any angle. There is none unless the two
    /// layers below are whole, and none where the top face is done.
    pub fn of(cube: Cube) -> Option<Self> {
        Self::recognize(cube).map(Recognition::case)
    }

    /// As [`of`](Self::of), with the `U` turn that brings the case to the angle of
    /// [`cube`](Self::cube).
    pub fn recognize(cube: Cube) -> Option<Recognition<Self>> {
        Self::in_layer(LastLayer::of(cube)?)
    }

    pub(super) fn in_layer(layer: LastLayer) -> Option<Recognition<Self>> {
        BY_ORIENTATION[index(layer)]
    }

    /// Its number, from 1 to 57.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its name, if it is one of the seven with all edges oriented: `H`, `Pi`, `Headlights`,
    /// `Chameleon`, `Bowtie`, `Antisune` and `Sune`. The others go by their numbers.
    pub const fn name(self) -> Option<&'static str> {
        Some(match self.0 {
            21 => "H",
            22 => "Pi",
            23 => "Headlights",
            24 => "Chameleon",
            25 => "Bowtie",
            26 => "Antisune",
            27 => "Sune",
            _ => return None,
        })
    }

    /// The group in which sheets list it, named after the shape on its top face, such as `Dot`,
    /// `Fish` or `T`.
    pub const fn shape(self) -> &'static str {
        match self.0 {
            1..=4 | 17..=20 => "Dot",
            5 | 6 => "Square",
            7 | 8 | 11 | 12 => "Small lightning",
            9 | 10 | 35 | 37 => "Fish",
            13..=16 => "Knight move",
            21..=27 => "Cross",
            28 | 57 => "Corners oriented",
            29 | 30 | 41 | 42 => "Awkward",
            31 | 32 | 43 | 44 => "P",
            33 | 45 => "T",
            34 | 46 => "C",
            36 | 38 => "W",
            39 | 40 => "Big lightning",
            51 | 52 | 55 | 56 => "I",
            _ => "Small L",
        }
    }

    /// A well-known algorithm that solves its [`cube`](Self::cube), with the `U` turns that it needs.
    pub fn algorithm(self) -> Moves {
        let moves = parsed(OLL[usize::from(self.0) - 1]);
        Self::recognize(Cube::apply(&moves).case()).map_or_else(Moves::new, |own| own.adapt(&moves))
    }

    /// A cube that shows it from its usual angle, with every piece in its own place.
    pub fn cube(self) -> Cube {
        self.layer().cube()
    }

    /// The chance that a random last layer is this case: 1/54, or less for a symmetric one. With
    /// the 1/216 of a skip, they add up to 1.
    pub fn probability(self) -> f64 {
        let found = BY_ORIENTATION.iter().flatten();
        found.filter(|found| found.case == self).count() as f64 / ORIENTATIONS as f64
    }

    const fn layer(self) -> LastLayer {
        // Where each piece's letter stands in a pattern.
        const CORNER_LETTERS: [usize; 4] = [10, 8, 0, 2];
        const EDGE_LETTERS: [usize; 4] = [6, 9, 4, 1];
        let pattern = PATTERNS[self.0 as usize - 1];
        let mut layer = LastLayer {
            corners: [0, 1, 2, 3],
            edges: [0, 1, 2, 3],
        };
        let mut place = 0;
        while place < 4 {
            // A piece's twist is which of its place's sides shows the top colour.
            let (corner, edge) = (pattern[CORNER_LETTERS[place]], pattern[EDGE_LETTERS[place]]);
            while letter(CORNER_SIDES[place][(layer.corners[place] / TWIST) as usize]) != corner {
                layer.corners[place] += TWIST;
            }
            while letter(EDGE_SIDES[place][(layer.edges[place] / TWIST) as usize]) != edge {
                layer.edges[place] += TWIST;
            }
            place += 1;
        }
        layer
    }
}

impl fmt::Display for Oll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Oll {
    type Err = ParseCaseError;

    fn from_str(text: &str) -> Result<Self, ParseCaseError> {
        let word = Word::new(text);
        let word = word.after("OLL").unwrap_or(word);
        let is_named = |case: &Self| case.name().is_some_and(|name| word.spells([name, ""]));
        let by_number = word.text.parse().ok().and_then(Self::new);
        by_number
            .or_else(|| Self::ALL.into_iter().find(is_named))
            .ok_or_else(|| ParseCaseError::new(word.span(), ParseCaseErrorKind::UnknownOll))
    }
}

//! The 21 ways in which an oriented last layer can need permuting.

use core::fmt;
use core::str::FromStr;

use grid_geom::{Side, Turn};

use super::algorithms::{PLL, parsed};
use super::error::{ParseCaseError, ParseCaseErrorKind};
use super::last_layer::{AUFS, LastLayer, Recognition};
use super::word::Word;
use crate::cubes::Cube;
use crate::names::letter;
use crate::names::piece::{CORNER_SIDES, EDGE_SIDES};
use crate::notation::Moves;

/// One of the 21 cases of permuting the last layer, by its usual name.
///
/// It prints as that name. It reads `Ja`, `PLL Ja` or `Ja perm`, in any letter case.
///
/// ```
/// use cube_net::{Cube, Moves, Pll};
///
/// let cube = Cube::apply(&"M2 U M2 U2 M2 U M2".parse::<Moves>()?);
/// assert_eq!(Pll::of(cube), Some(Pll::H));
/// assert_eq!("t-perm".parse(), Ok(Pll::T));
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pll {
    /// Three corners cycle clockwise.
    Aa,
    /// Three corners cycle counterclockwise.
    Ab,
    /// Two pairs of adjacent corners swap.
    E,
    /// Two adjacent corners swap, and the opposite edges on a line parallel to theirs.
    F,
    /// Three corners and three edges cycle.
    Ga,
    /// The inverse of `Ga`.
    Gb,
    /// The mirror image of `Ga`.
    Gc,
    /// The inverse of `Gc`.
    Gd,
    /// Both pairs of opposite edges swap.
    H,
    /// Two adjacent corners and two adjacent edges swap, leaving one side whole.
    Ja,
    /// The mirror image of `Ja`.
    Jb,
    /// Two diagonal corners and two opposite edges swap.
    Na,
    /// The mirror image of `Na`.
    Nb,
    /// Two adjacent corners and two adjacent edges swap, leaving headlights.
    Ra,
    /// The mirror image of `Ra`.
    Rb,
    /// Two adjacent corners swap, and the edge between them with the one opposite.
    T,
    /// Three edges cycle counterclockwise.
    Ua,
    /// Three edges cycle clockwise.
    Ub,
    /// Two diagonal corners and two adjacent edges swap, leaving a 2×2 block.
    V,
    /// Two diagonal corners and two adjacent edges swap, leaving two 1×2 blocks.
    Y,
    /// Two pairs of adjacent edges swap.
    Z,
}

/// Each case's name, and from its usual angle the top row of the front, right, back and left faces.
const PATTERNS: [(&str, &[u8; 15]); 21] = [
    ("Aa", b"FFB LRF RBR BLL"),
    ("Ab", b"FFR BRB LBF RLL"),
    ("E", b"LFR BRF RBL FLB"),
    ("F", b"FBR BRF RFB LLL"),
    ("Ga", b"FRR BLF RFB LBL"),
    ("Gb", b"FBR BFF RLB LRL"),
    ("Gc", b"FFR BLB LRF RBL"),
    ("Gd", b"FLR BBF RFB LRL"),
    ("H", b"FBF RLR BFB LRL"),
    ("Ja", b"FFR BBF RRB LLL"),
    ("Jb", b"FRR BFF RBB LLL"),
    ("Na", b"BFF RLL FBB LRR"),
    ("Nb", b"FFB LLR BBF RRL"),
    ("Ra", b"FFR BRF RLB LBL"),
    ("Rb", b"LFL FLR BRF RBB"),
    ("T", b"FFR BLF RBB LRL"),
    ("Ua", b"FRF RLR BBB LFL"),
    ("Ub", b"FLF RFR BBB LRL"),
    ("V", b"FFB LBR BRF RLL"),
    ("Y", b"FFB LRR BLF RBL"),
    ("Z", b"FLF RBR BRB LFL"),
];

/// Corners and edges are in orders of the same parity: 4! × 4! / 2.
const PERMUTATIONS: usize = 288;

/// The case of each permutation, by [`index`].
static BY_PERMUTATION: [Option<Recognition<Pll>>; 1024] = {
    let mut table = [None; 1024];
    let mut number = 0;
    while number < Pll::ALL.len() {
        let case = Pll::ALL[number];
        let layer = case.layer();
        let mut aufs = 0;
        while aufs < 16 {
            let (pre_auf, post_auf) = (AUFS[aufs / 4], Turn::ALL[aufs % 4]);
            let entry = &mut table[index(layer.needing(pre_auf, post_auf))];
            if entry.is_none() {
                *entry = Some(Recognition {
                    case,
                    pre_auf,
                    post_auf,
                });
            }
            aufs += 1;
        }
        number += 1;
    }
    table
};

/// Two bits each for three corners and two edges of an oriented layer. Parity tells the rest.
#[inline]
const fn index(layer: LastLayer) -> usize {
    let ([a, b, c, _], [d, e, ..]) = (layer.corners, layer.edges);
    (a | b << 2 | c << 4 | d << 6) as usize | (e as usize) << 8
}

impl Pll {
    /// Every case, by name.
    pub const ALL: [Self; 21] = {
        use Pll::*;
        [
            Aa, Ab, E, F, Ga, Gb, Gc, Gd, H, Ja, Jb, Na, Nb, Ra, Rb, T, Ua, Ub, V, Y, Z,
        ]
    };

    /// The case on top of a cube, in any colours and from any angle. There is none unless the two
    /// layers below are whole and the top face is done, and none where a `U` turn would solve it.
    pub fn of(cube: Cube) -> Option<Self> {
        Self::recognize(cube).map(Recognition::case)
    }

    /// As [`of`](Self::of), with the `U` turns that an algorithm for [`cube`](Self::cube) needs
    /// before and after it.
    pub fn recognize(cube: Cube) -> Option<Recognition<Self>> {
        Self::in_layer(LastLayer::of(cube)?)
    }

    pub(super) fn in_layer(layer: LastLayer) -> Option<Recognition<Self>> {
        layer.is_oriented().then(|| BY_PERMUTATION[index(layer)])?
    }

    /// Its name, such as `T` or `Aa`.
    pub const fn name(self) -> &'static str {
        PATTERNS[self as usize].0
    }

    /// A well-known algorithm that solves its [`cube`](Self::cube), with the `U` turns that it needs.
    pub fn algorithm(self) -> Moves {
        let moves = parsed(PLL[self as usize]);
        Self::recognize(Cube::apply(&moves).case()).map_or_else(Moves::new, |own| own.adapt(&moves))
    }

    /// A cube that shows it from its usual angle.
    pub fn cube(self) -> Cube {
        self.layer().cube()
    }

    /// The chance that a random oriented last layer is this case: 1/18, or less for a symmetric
    /// one. With the 1/72 of a skip, they add up to 1.
    pub fn probability(self) -> f64 {
        let found = BY_PERMUTATION.iter().flatten();
        found.filter(|found| found.case == self).count() as f64 / PERMUTATIONS as f64
    }

    const fn layer(self) -> LastLayer {
        let pattern = PATTERNS[self as usize].1;
        let mut layer = LastLayer {
            corners: [0; 4],
            edges: [0; 4],
        };
        let mut place = 0;
        while place < 4 {
            // An oriented piece is known by the sticker on its second side. For a corner, that is
            // the leftmost of its row.
            let corner = pattern[row_start(CORNER_SIDES[place][1])];
            let edge = pattern[row_start(EDGE_SIDES[place][1]) + 1];
            while letter(CORNER_SIDES[layer.corners[place] as usize][1]) != corner {
                layer.corners[place] += 1;
            }
            while letter(EDGE_SIDES[layer.edges[place] as usize][1]) != edge {
                layer.edges[place] += 1;
            }
            place += 1;
        }
        layer
    }
}

/// Where a face's row starts in a pattern.
const fn row_start(face: Side) -> usize {
    match face {
        Side::Front => 0,
        Side::Right => 4,
        Side::Back => 8,
        _ => 12,
    }
}

impl fmt::Display for Pll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Pll {
    type Err = ParseCaseError;

    fn from_str(text: &str) -> Result<Self, ParseCaseError> {
        let word = Word::new(text);
        let word = word.after("PLL").unwrap_or(word);
        Self::ALL
            .into_iter()
            .find(|case| word.spells([case.name(), ""]) || word.spells([case.name(), "perm"]))
            .ok_or_else(|| ParseCaseError::new(word.span(), ParseCaseErrorKind::UnknownPll))
    }
}

//! The sets into which sheets sort COLL, CMLL and ZBLL cases.

use core::fmt;

use super::oll::Oll;
use crate::arrays;
use crate::cubes::cube::{Cube, PIECE};
use crate::names::PieceSet;

/// How the top corners are twisted, which is the set of a COLL, CMLL or ZBLL case.
///
/// ```
/// use cube_net::{Cube, Moves, cases::CornerShape};
///
/// let niklas: Moves = "R U' L' U R' U' L".parse()?;
/// assert_eq!(CornerShape::of(Cube::apply(&niklas).case()), Some(CornerShape::S));
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CornerShape {
    /// None is twisted.
    O,
    /// Two beside each other are twisted, and show the top colour on opposite sides.
    T,
    /// Two beside each other are twisted, and show it on one side, as headlights.
    U,
    /// Two across from each other are twisted.
    L,
    /// All four are twisted, as two pairs of headlights.
    H,
    /// All four are twisted, with one pair of headlights.
    Pi,
    /// Three are twisted, as in the Sune.
    S,
    /// Three are twisted the other way, as in the Antisune. It prints as `AS`.
    As,
}

impl CornerShape {
    /// The shape on top of a cube, in any colours. There is none unless the first two layers are
    /// solved, or at least Roux's blocks at the left and the right.
    pub fn of(cube: Cube) -> Option<Self> {
        let by_centers = cube.named_by_centers();
        let by_centers = by_centers
            .solved_pieces()
            .contains(PieceSet::F2L)
            .then_some(by_centers);
        by_centers
            .or_else(|| cube.named_by_blocks())
            .map(Self::of_corners)
    }

    /// No bottom corner may be twisted.
    pub(super) fn of_corners(cube: Cube) -> Self {
        let twisted = arrays::from_fn(|place| place as u8 | cube.corners()[place] & !PIECE);
        match Oll::of(Cube::from_bytes(twisted, Cube::SOLVED.edges())).map(Oll::number) {
            Some(21) => Self::H,
            Some(22) => Self::Pi,
            Some(23) => Self::U,
            Some(24) => Self::T,
            Some(25) => Self::L,
            Some(26) => Self::As,
            Some(_) => Self::S,
            None => Self::O,
        }
    }
}

impl fmt::Display for CornerShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["O", "T", "U", "L", "H", "Pi", "S", "AS"][*self as usize])
    }
}

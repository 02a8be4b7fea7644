//! What can be physically wrong with a cube.

use core::fmt;

use grid_geom::Side;
use thiserror::Error;

use crate::names::{Corner, Edge, Piece, letter};

/// Why no real cube looks so.
///
/// Twisting any one corner mends a twisted cube, and so for flips and swaps. Those errors therefore
/// name a piece only where it stands out: where it alone is wrong in that way.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum InvalidCubeError {
    /// A net or a [`CubeN`](crate::CubeN) is not of size 3.
    #[error("the cube is of size {size}, not 3")]
    WrongSize {
        /// Its size.
        size: usize,
    },
    /// A mask hides some of the net.
    #[error("a sticker of face {} is hidden", char::from(letter(*face)))]
    HiddenSticker {
        /// The first face with a hidden sticker.
        face: Side,
    },
    /// A colour covers more or less than one face.
    #[error("wrong count of a colour: {count} stickers of {letter}, not {expected}")]
    WrongCount {
        /// The side where that colour starts.
        home: Side,
        /// Its letter, as the net or the facelet string writes it.
        letter: char,
        /// How many stickers have it.
        count: usize,
        /// How many stickers a face has.
        expected: usize,
    },
    /// No rotation puts the centres so.
    #[error("impossible centres: no way of holding the cube puts them so")]
    ImpossibleCenters,
    /// The stickers at a place belong to no piece.
    #[error("the piece at {place} does not exist")]
    UnknownPiece {
        /// Where those stickers are.
        place: Piece,
    },
    /// A piece is in two places.
    #[error("the piece {piece} comes twice, the second time at {place}")]
    DuplicatePiece {
        /// The piece.
        piece: Piece,
        /// The later of its places.
        place: Piece,
    },
    /// On a larger cube, the 24 places that one sticker can reach do not hold the right pieces.
    #[error(
        "wrong pieces among those that can reach row {row}, column {column} of a face, counted from 0"
    )]
    WrongOrbit {
        /// The row of one of those places on each face.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// The corners' twists do not add up to whole turns.
    #[error("twisted corner{}", Culprit(*corner))]
    TwistedCorner {
        /// The corner, if it is at home and the only twisted one.
        corner: Option<Corner>,
    },
    /// An odd number of edges is flipped.
    #[error("flipped edge{}", Culprit(*edge))]
    FlippedEdge {
        /// The edge, if it is at home and the only flipped one.
        edge: Option<Edge>,
    },
    /// The pieces are one swap from a real cube.
    #[error("two pieces swapped{}", Culprit(pieces.map(|[a, b]| alloc::format!("{a} and {b}"))))]
    SwappedPieces {
        /// The pieces, if all others are at home.
        pieces: Option<[Piece; 2]>,
    },
}

grid_geom::serialize_error! {
    InvalidCubeError: WrongSize, HiddenSticker { face }, WrongCount, ImpossibleCenters,
    UnknownPiece { place }, DuplicatePiece { piece, place }, WrongOrbit { row, column },
    TwistedCorner { corner }, FlippedEdge { edge }, SwappedPieces { pieces }
}

struct Culprit<T>(Option<T>);

impl<T: fmt::Display> fmt::Display for Culprit<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(culprit) => write!(f, ": {culprit}"),
            None => f.write_str(" (the stickers cannot tell which)"),
        }
    }
}

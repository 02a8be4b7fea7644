//! From stickers or pieces to a cube, if a real one can look so.

use core::fmt;

use grid_geom::{Orientation, Side};
use thiserror::Error;

use super::rule::find;
use super::stickers::{CENTER_FACELETS, CORNER_FACELETS, EDGE_FACELETS};
use super::{CORNERS, Cube, EDGES, PIECE, TWIST};
use crate::facelets::letter;
use crate::piece::{CORNER_SIDES, EDGE_SIDES};
use crate::{Corner, Edge, Net, Piece, Twist};

/// Why no real cube looks so.
///
/// Twisting any one corner mends a twisted cube, and so for flips and swaps. Those errors therefore
/// name a piece only where it stands out: where it alone is wrong in that way.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum InvalidCubeError {
    /// The net is not that of a 3×3×3.
    #[error("the net is of size {size}, not 3")]
    WrongSize {
        /// The net's size.
        size: usize,
    },
    /// A mask hides some of the net.
    #[error("a sticker of face {} is hidden", char::from(letter(*face)))]
    HiddenSticker {
        /// The first face with a hidden sticker.
        face: Side,
    },
    /// A colour covers more or less than one face.
    #[error("wrong count of a colour: {count} stickers of {}, not {expected}", char::from(letter(*home)))]
    WrongCount {
        /// The side where that colour starts.
        home: Side,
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

struct Culprit<T>(Option<T>);

impl<T: fmt::Display> fmt::Display for Culprit<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(culprit) => write!(f, ": {culprit}"),
            None => f.write_str(" (the stickers cannot tell which)"),
        }
    }
}

impl Cube {
    /// The cube with these pieces at the places of [`Corner::ALL`] and [`Edge::ALL`], in the forms
    /// of [`corner_at`](Self::corner_at) and [`edge_at`](Self::edge_at), and its centres at home.
    ///
    /// # Errors
    ///
    /// If a piece comes twice, or no turning reaches this state.
    pub fn from_pieces(
        corners: [(Corner, Twist); 8],
        edges: [(Edge, bool); 12],
    ) -> Result<Self, InvalidCubeError> {
        let corners = corners.map(|(corner, twist)| corner as u8 + twist as u8 * TWIST);
        let edges = edges.map(|(edge, flipped)| edge as u8 + u8::from(flipped) * TWIST);
        check_distinct(&corners, corner_piece)?;
        check_distinct(&edges, edge_piece)?;
        let cube = Self::from_bytes(corners, edges);
        cube.check_reachable().map(|()| cube)
    }

    pub(crate) fn from_homes(homes: &[Side; 54]) -> Result<Self, InvalidCubeError> {
        check_counts(homes)?;
        let centers = CENTER_FACELETS.map(|[facelet]| homes[facelet]);
        let held = Orientation::new(centers[Side::Up.index()], centers[Side::Front.index()])
            .filter(|held| Side::ALL.map(|place| held.side_at(place)) == centers)
            .ok_or(InvalidCubeError::ImpossibleCenters)?;
        let corners = read_corners(homes)?;
        let edges = read(homes, &EDGE_FACELETS, &EDGE_SIDES, edge_piece)?;
        let cube = Self::rotation(held)
            .with_part(CORNERS, &corners)
            .with_part(EDGES, &edges);
        cube.upright().check_reachable().map(|()| cube)
    }

    /// The three laws of an upright cube whose pieces are all there.
    fn check_reachable(self) -> Result<(), InvalidCubeError> {
        let (corners, edges) = (self.corners(), self.edges());
        check_twists(&corners)?;
        if total_twist(&edges) % 2 != 0 {
            let edge = only_twisted(&edges).map(|place| Edge::ALL[place]);
            return Err(InvalidCubeError::FlippedEdge { edge });
        }
        if is_odd(&corners) != is_odd(&edges) {
            let mut strays = strays(&corners)
                .map(corner_piece)
                .chain(strays(&edges).map(edge_piece));
            let pieces = match [strays.next(), strays.next(), strays.next()] {
                [Some(first), Some(second), None] => Some([first, second]),
                _ => None,
            };
            return Err(InvalidCubeError::SwappedPieces { pieces });
        }
        Ok(())
    }
}

impl TryFrom<&Net> for Cube {
    type Error = InvalidCubeError;

    /// Checks that a real 3×3×3 can look like the net. Its centres may be anywhere that a rotation
    /// can put them.
    fn try_from(net: &Net) -> Result<Self, Self::Error> {
        if net.size() != 3 {
            return Err(InvalidCubeError::WrongSize { size: net.size() });
        }
        let mut homes = [Side::Up; 54];
        for (home, sticker) in homes.iter_mut().zip(net.stickers()) {
            let face = sticker.face();
            *home = sticker
                .home()
                .ok_or(InvalidCubeError::HiddenSticker { face })?;
        }
        Self::from_homes(&homes)
    }
}

/// Checks the pieces that a cube of any size shares with the 3×3×3, given as a 3×3×3's stickers.
/// A cube of even size shares only the corners.
pub(crate) fn check_skeleton(
    homes: &[Side; 54],
    corners_only: bool,
) -> Result<(), InvalidCubeError> {
    if corners_only {
        check_twists(&read_corners(homes)?)
    } else {
        Cube::from_homes(homes).map(drop)
    }
}

pub(crate) fn check_counts(homes: &[Side]) -> Result<(), InvalidCubeError> {
    let mut counts = [0; 6];
    for home in homes {
        counts[home.index()] += 1;
    }
    let expected = homes.len() / 6;
    match Side::ALL
        .into_iter()
        .zip(counts)
        .find(|&(_, count)| count != expected)
    {
        Some((home, count)) => Err(InvalidCubeError::WrongCount {
            home,
            count,
            expected,
        }),
        None => Ok(()),
    }
}

fn read_corners(homes: &[Side; 54]) -> Result<[u8; 8], InvalidCubeError> {
    read(homes, &CORNER_FACELETS, &CORNER_SIDES, corner_piece)
}

fn read<const SIDES: usize, const PLACES: usize>(
    homes: &[Side; 54],
    facelets: &[[usize; SIDES]; PLACES],
    pieces: &[[Side; SIDES]; PLACES],
    name: fn(usize) -> Piece,
) -> Result<[u8; PLACES], InvalidCubeError> {
    let mut bytes = [0; PLACES];
    for (place, byte) in bytes.iter_mut().enumerate() {
        let (piece, shift) = find(pieces, facelets[place].map(|facelet| homes[facelet]))
            .ok_or(InvalidCubeError::UnknownPiece { place: name(place) })?;
        *byte = piece as u8 + ((SIDES - shift) % SIDES) as u8 * TWIST;
    }
    check_distinct(&bytes, name).map(|()| bytes)
}

fn check_distinct(bytes: &[u8], name: fn(usize) -> Piece) -> Result<(), InvalidCubeError> {
    let mut seen = [false; 16];
    for (place, byte) in bytes.iter().enumerate() {
        let piece = usize::from(byte & PIECE);
        if core::mem::replace(&mut seen[piece], true) {
            return Err(InvalidCubeError::DuplicatePiece {
                piece: name(piece),
                place: name(place),
            });
        }
    }
    Ok(())
}

fn check_twists(corners: &[u8; 8]) -> Result<(), InvalidCubeError> {
    if total_twist(corners) % 3 == 0 {
        return Ok(());
    }
    let corner = only_twisted(corners).map(|place| Corner::ALL[place]);
    Err(InvalidCubeError::TwistedCorner { corner })
}

fn corner_piece(index: usize) -> Piece {
    Piece::Corner(Corner::ALL[index])
}

fn edge_piece(index: usize) -> Piece {
    Piece::Edge(Edge::ALL[index])
}

fn total_twist(bytes: &[u8]) -> u8 {
    bytes.iter().map(|byte| byte / TWIST).sum()
}

fn only_twisted(bytes: &[u8]) -> Option<usize> {
    let mut twisted = (0..bytes.len()).filter(|&place| bytes[place] >= TWIST);
    twisted
        .next()
        .filter(|&place| usize::from(bytes[place] & PIECE) == place && twisted.next().is_none())
}

fn strays(bytes: &[u8]) -> impl Iterator<Item = usize> {
    (0..bytes.len()).filter(|&place| usize::from(bytes[place] & PIECE) != place)
}

fn is_odd(bytes: &[u8]) -> bool {
    let pairs = (0..bytes.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    pairs
        .filter(|&(earlier, later)| bytes[earlier] & PIECE > bytes[later] & PIECE)
        .count()
        % 2
        == 1
}

//! From stickers or pieces to a cube, if a real one can look so.

use grid_geom::{Orientation, Side};

use super::rule::find;
use super::{
    CENTER_FACELETS, CORNER_FACELETS, CORNERS, Cube, EDGE_FACELETS, EDGES, InvalidCubeError, PIECE,
    TWIST,
};
use crate::arrays::MapCopy;
use crate::cubes::permutation::is_odd;
use crate::names::piece::{CORNER_SIDES, EDGE_SIDES};
use crate::names::{Corner, Edge, Piece, Twist, letter};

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
        let corners = corners.map_copy(|(corner, twist)| corner as u8 + twist as u8 * TWIST);
        let edges = edges.map_copy(|(edge, flipped)| edge as u8 + u8::from(flipped) * TWIST);
        check_distinct(&corners, corner_piece)?;
        check_distinct(&edges, edge_piece)?;
        let cube = Self::from_bytes(corners, edges);
        cube.check_reachable().map(|()| cube)
    }

    /// Takes, for each facelet, the side where its sticker starts: its *home*.
    pub(crate) fn from_homes(homes: &[Side; 54]) -> Result<Self, InvalidCubeError> {
        check_counts(homes)?;
        let centers = CENTER_FACELETS.map_copy(|[facelet]| homes[facelet]);
        let held = Orientation::new(centers[Side::Up.index()], centers[Side::Front.index()])
            .filter(|held| Side::ALL.map_copy(|place| held.side_at(place)) == centers)
            .ok_or(InvalidCubeError::ImpossibleCenters)?;
        let corners = read_corners(homes)?;
        let edges = read(homes, &EDGE_FACELETS, &EDGE_SIDES, edge_piece)?;
        let cube = Self::rotation(held)
            .with_part(CORNERS, &corners)
            .with_part(EDGES, &edges);
        cube.upright().check_reachable().map(|()| cube)
    }

    /// Turns reach an upright cube with all its pieces exactly if its twists add up to whole turns,
    /// its flips are even, and its corners and edges are permuted with the same parity.
    fn check_reachable(self) -> Result<(), InvalidCubeError> {
        let (corners, edges) = (self.corners(), self.edges());
        check_twists(&corners)?;
        if !total_twist(&edges).is_multiple_of(2) {
            let edge = only_twisted(&edges).map(|place| Edge::ALL[place]);
            return Err(InvalidCubeError::FlippedEdge { edge });
        }
        let piece = |byte| byte & PIECE;
        if is_odd(&corners.map_copy(piece)) != is_odd(&edges.map_copy(piece)) {
            let mut wrong = misplaced(&corners)
                .map(corner_piece)
                .chain(misplaced(&edges).map(edge_piece));
            let pieces = match [wrong.next(), wrong.next(), wrong.next()] {
                [Some(first), Some(second), None] => Some([first, second]),
                _ => None,
            };
            return Err(InvalidCubeError::SwappedPieces { pieces });
        }
        Ok(())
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
            letter: char::from(letter(home)),
            count,
            expected,
        }),
        None => Ok(()),
    }
}

pub(crate) fn read_corners(homes: &[Side; 54]) -> Result<[u8; 8], InvalidCubeError> {
    read(homes, &CORNER_FACELETS, &CORNER_SIDES, corner_piece)
}

/// The byte of each place of one kind, from the stickers there.
fn read<const SIDES: usize, const PLACES: usize>(
    homes: &[Side; 54],
    facelets: &[[usize; SIDES]; PLACES],
    pieces: &[[Side; SIDES]; PLACES],
    name: fn(usize) -> Piece,
) -> Result<[u8; PLACES], InvalidCubeError> {
    let mut bytes = [0; PLACES];
    for (place, byte) in bytes.iter_mut().enumerate() {
        let (piece, shift) = find(pieces, facelets[place].map_copy(|facelet| homes[facelet]))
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
    if total_twist(corners).is_multiple_of(3) {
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

/// The place of the one twisted piece, if there is only one and it is at home.
fn only_twisted(bytes: &[u8]) -> Option<usize> {
    let mut twisted = (0..bytes.len()).filter(|&place| bytes[place] >= TWIST);
    twisted
        .next()
        .filter(|&place| usize::from(bytes[place] & PIECE) == place && twisted.next().is_none())
}

fn misplaced(bytes: &[u8]) -> impl Iterator<Item = usize> {
    (0..bytes.len()).filter(|&place| usize::from(bytes[place] & PIECE) != place)
}

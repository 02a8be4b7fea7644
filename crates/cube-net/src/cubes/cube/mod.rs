//! The 3×3×3 as a group.

mod by_corner;
mod check;
mod cycles;
mod error;
mod from_alg;
mod inverse;
mod letters;
mod rule;
mod stickers;

use core::ops::{Mul, MulAssign};

use grid_geom::{Orientation, Side};

pub(crate) use check::{check_counts, check_skeleton, read_corners};
pub use error::InvalidCubeError;
pub(crate) use stickers::{CENTER_FACELETS, CORNER_FACELETS, EDGE_FACELETS};

use crate::names::{Corner, Edge, Piece, PieceSet, Twist};
use crate::notation::{Move, Moves};
use crate::simd::bytes::{self, Bytes};
pub(crate) use crate::simd::bytes::{FULL_TWIST, PIECE, TWIST};
use crate::simd::{self, Sequence};

/// A state that a real 3×3×3 can reach, or the change that leads there from the solved cube.
///
/// Places are fixed in space, so slices, wide moves and rotations move the centres too. Cubes form
/// a group, in which `a * b` is first `a`, then `b`. A move or a list of moves may stand for `b`.
///
/// As text it is its [facelet string](Self::to_facelets). Cubes are ordered so that they can be
/// sorted and kept in a `BTreeSet`, and the order has no other meaning.
///
/// ```
/// use cube_net::{Cube, Edge, Moves};
///
/// let moves: Moves = "R U".parse()?;
/// let cube = Cube::apply(&moves);
/// assert_eq!(cube.order(), 105);
/// assert_eq!(cube.edge_at(Edge::Uf), (Edge::Fr, false));
/// assert_eq!(cube * cube.inverse(), Cube::SOLVED);
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
//
// One byte a place, in the two halves that a vector shuffle keeps apart:
//
//   0            12    16         24        30
//   | 12 edges   | pad | 8 corners | 6 centres | pad |
//
// The low four bits say where in its half the piece started, and the next two how it is turned.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, align(32))]
pub struct Cube(pub(crate) Bytes);

pub(crate) const EDGES: usize = 0;
pub(crate) const CORNERS: usize = bytes::HALF;
pub(crate) const CENTERS: usize = 24;

/// A shorter list is done before the table of pairs of moves would be in the cache.
const LONG_LIST: usize = 64;

const _: () = assert!(size_of::<Cube>() == 32);

impl Cube {
    /// Every piece at home.
    pub const SOLVED: Self = Self(bytes::IDENTITY);

    /// The solved cube after some moves.
    #[inline]
    pub fn apply(moves: &[Move]) -> Self {
        Self::SOLVED.turned(moves)
    }

    /// This cube after some moves. `cube.turned(&[next])` is a few inlined instructions, as a
    /// search needs, and a long list is faster still for each move.
    #[inline]
    #[must_use]
    pub fn turned(self, moves: &[Move]) -> Self {
        // In a browser, the table of pairs would be a third of a small program's download.
        if moves.len() >= LONG_LIST && !cfg!(target_family = "wasm") {
            return self.turned_by_pairs(moves);
        }
        // The product of two moves does not wait for the cube, so the chain of waits is half as long.
        let (mut cube, (pairs, odd)) = (self, moves.as_chunks());
        for [first, second] in pairs {
            cube *= first.cube() * second.cube();
        }
        for next in odd {
            cube *= next.cube();
        }
        cube
    }

    fn turned_by_pairs(self, moves: &[Move]) -> Self {
        Self(simd::run(Sequence {
            start: self.0,
            moves,
            index: |single: Move| single.index() as u8,
            table: &rule::MOVE_TABLE,
        }))
    }

    /// The solved cube, held another way.
    pub const fn rotation(orientation: Orientation) -> Self {
        rule::ROTATIONS[orientation.index()]
    }

    /// The same scramble, made on the layers to which a rotation takes its own.
    #[inline]
    pub(crate) fn rotated_scramble(self, rotation: Orientation) -> Self {
        self.recolored(rotation) * Self::rotation(rotation)
    }

    /// This cube as it lies, with each sticker named after the face where it is on a solved cube
    /// that is `held` so.
    #[inline]
    pub(crate) fn recolored(self, held: Orientation) -> Self {
        rule::ROTATIONS_BACK[held.index()] * self
    }

    /// The change that leads from this state to `target`: `self * self.change_to(target) == target`.
    #[must_use]
    pub fn change_to(self, target: Self) -> Self {
        self.inverse() * target
    }

    /// This change, made `exponent` times. The time grows with the exponent's digits.
    #[must_use]
    pub fn pow(self, exponent: u64) -> Self {
        (0..u64::BITS - exponent.leading_zeros())
            .rev()
            .fold(Self::SOLVED, |power, bit| {
                let square = power * power;
                if exponent >> bit & 1 == 1 {
                    square * self
                } else {
                    square
                }
            })
    }

    /// Whether each face shows one colour, however the cube is held. A centre has no direction, so a picture
    /// cube with one turned counts as solved.
    pub fn is_solved(self) -> bool {
        self == Self::rotation(self.orientation())
    }

    /// How the cube is held, going by its centres.
    pub fn orientation(self) -> Orientation {
        Orientation::new(self.center_at(Side::Up), self.center_at(Side::Front))
            .expect("the centres of a cube are a rotation of the solved ones")
    }

    /// This cube, rotated so that its centres are at home, as other solvers expect them.
    #[must_use]
    pub fn upright(self) -> Self {
        self * Self::rotation(self.orientation().inverse())
    }

    /// This cube as it lies, with its stickers named after the centres as they now stand.
    ///
    /// A [`Goal`](crate::Goal) is fixed in space, so after a rotation, a slice or a wide move,
    /// `cross` still asks for the centre that started on the down face. On the cube that this
    /// gives, it means whichever colour is down now. Moves that solve that cube solve this one too,
    /// held as it is, whereas [`upright`](Self::upright) changes how it is held.
    ///
    /// ```
    /// use cube_net::{Cube, MoveSet, Moves, Search, SearchError};
    ///
    /// let search = Search::new(&"cross".parse()?, &MoveSet::FACE_TURNS);
    /// let cube = Cube::apply(&"z2 F R".parse::<Moves>()?);
    /// assert_eq!(search.shortest(cube), Err(SearchError::CentersMoved));
    /// assert_eq!(search.shortest(cube.named_by_centers())?.to_string(), "R' F'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn named_by_centers(self) -> Self {
        self.recolored(self.orientation())
    }

    /// The corner that sits at a place, and how it is turned.
    pub const fn corner_at(self, place: Corner) -> (Corner, Twist) {
        let byte = self.corners()[place.index()];
        (
            Corner::ALL[(byte & PIECE) as usize],
            Twist::ALL[(byte / TWIST) as usize],
        )
    }

    /// The edge that sits at a place, and whether it is flipped: whether the first side of its
    /// name lies on the second side of the place's. Of the face turns, only `F` and `B` flip edges.
    pub const fn edge_at(self, place: Edge) -> (Edge, bool) {
        let byte = self.edges()[place.index()];
        (Edge::ALL[(byte & PIECE) as usize], byte >= TWIST)
    }

    /// The centre that sits on a face.
    pub const fn center_at(self, place: Side) -> Side {
        Side::ALL[self.origin(CENTERS + place.index()).0 - CENTERS]
    }

    /// The piece that sits at a place, however it is turned.
    pub(crate) const fn piece_at(self, place: Piece) -> Piece {
        match place {
            Piece::Corner(place) => Piece::Corner(self.corner_at(place).0),
            Piece::Edge(place) => Piece::Edge(self.edge_at(place).0),
            Piece::Center(place) => Piece::Center(self.center_at(place)),
        }
    }

    /// The pieces that sit at some places.
    pub(crate) fn pieces_at(self, places: PieceSet) -> PieceSet {
        let pieces = places.iter().map(|place| self.piece_at(place));
        pieces.map(PieceSet::of).fold(PieceSet::NONE, PieceSet::and)
    }

    /// The places where two cubes have the same piece, turned the same way.
    #[inline]
    pub(crate) fn agreeing(self, other: Self) -> PieceSet {
        PieceSet::ALL.without(self.differing(other))
    }

    /// The places where they do not.
    #[inline]
    pub(crate) fn differing(self, other: Self) -> PieceSet {
        let mut differences = self.0;
        for (difference, byte) in differences.iter_mut().zip(other.0) {
            *difference ^= byte;
        }
        PieceSet(simd::mask(&differences, |difference| difference != 0) as u32)
    }

    /// The byte at which the piece at `place` started, and its twist bits.
    #[inline]
    pub(crate) const fn origin(&self, place: usize) -> (usize, u8) {
        bytes::origin(&self.0, place)
    }

    #[inline]
    pub(crate) const fn edges(&self) -> [u8; 12] {
        self.part(EDGES)
    }

    #[inline]
    pub(crate) const fn corners(&self) -> [u8; 8] {
        self.part(CORNERS)
    }

    /// The cube with these bytes and its centres at home. Nothing checks that it is a real one.
    pub(crate) const fn from_bytes(corners: [u8; 8], edges: [u8; 12]) -> Self {
        Self::SOLVED
            .with_part(CORNERS, &corners)
            .with_part(EDGES, &edges)
    }

    #[inline]
    const fn part<const LEN: usize>(&self, start: usize) -> [u8; LEN] {
        *self
            .0
            .split_at(start)
            .1
            .first_chunk()
            .expect("each part lies within the 32 bytes")
    }

    #[inline]
    const fn with_part(mut self, start: usize, part: &[u8]) -> Self {
        self.0
            .split_at_mut(start)
            .1
            .split_at_mut(part.len())
            .0
            .copy_from_slice(part);
        self
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl Mul for Cube {
    type Output = Self;

    /// First `self`, then `next`.
    #[inline]
    fn mul(self, next: Self) -> Self {
        Self(simd::product(self.0, next.0))
    }
}

impl MulAssign for Cube {
    #[inline]
    fn mul_assign(&mut self, next: Self) {
        *self = *self * next;
    }
}

impl Mul<Move> for Cube {
    type Output = Self;

    /// This cube after a move.
    #[inline]
    fn mul(self, next: Move) -> Self {
        self * next.cube()
    }
}

impl MulAssign<Move> for Cube {
    #[inline]
    fn mul_assign(&mut self, next: Move) {
        *self = *self * next;
    }
}

impl Mul<&Moves> for Cube {
    type Output = Self;

    /// This cube after some moves.
    #[inline]
    fn mul(self, moves: &Moves) -> Self {
        self.turned(moves)
    }
}

impl MulAssign<&Moves> for Cube {
    #[inline]
    fn mul_assign(&mut self, moves: &Moves) {
        *self = *self * moves;
    }
}

/// Lets a solver take a cube by value or by reference.
// While this is the only `From` a reference, `solver.solve(&text.parse()?, 20)` needs no type.
impl From<&Self> for Cube {
    #[inline]
    fn from(cube: &Self) -> Self {
        *cube
    }
}

impl From<Move> for Cube {
    #[inline]
    fn from(single: Move) -> Self {
        single.cube()
    }
}

impl Move {
    /// What it does to the solved cube.
    #[inline]
    pub(crate) const fn cube(self) -> Cube {
        rule::MOVE_CUBES[self.index()]
    }
}

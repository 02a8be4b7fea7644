//! Cubes of any size, as stickers.

mod arrangement;
mod check;
mod cycles;
mod faces;
mod frame;
mod plan;
mod ring;
mod tile;

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use grid_geom::{Orientation, Side};

use super::cube::{Cube, InvalidCubeError, read_corners};
use super::size::SizeError;
use crate::arrays;
use crate::names::place::{self, Place};
use crate::notation::{Alg, LayerError, LayerMove, Moves, TurnError, limits};
pub use arrangement::{Arrangement, Occupant};
use faces::Faces;
use plan::Plan;

/// A cube of any size from 1 to [`MAX_SIZE`](Self::MAX_SIZE), in one byte a sticker.
///
/// A turn takes time in proportion to the size times the layers moved.
///
/// `==` compares every sticker, those under a [`Mask`](crate::Mask) too, and which are hidden. To
/// ask whether two masked cubes *look* the same, compare their [nets](Self::to_net). `Debug` shows
/// the hidden stickers in lower case.
///
/// ```
/// use cube_net::{Alg, CubeN};
///
/// let mut cube = CubeN::solved(7)?;
/// let alg: Alg = "[3Rw' D 3Rw, 2U]".parse()?;
/// cube.turn(&alg)?;
/// assert!(!cube.is_solved());
/// cube.turn(&alg.inverse())?;
/// assert!(cube.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct CubeN {
    /// Each sticker is the index of the side where it starts, plus [`HIDDEN`] under a mask.
    faces: Faces<u8>,
}

pub(crate) const HIDDEN: u8 = 8;

impl CubeN {
    /// The largest size.
    pub const MAX_SIZE: usize = place::MAX_SIZE;
    /// The most memory that [`turn`](Self::turn) may use, the cube included.
    pub const MAX_TURN_BYTES: u64 = limits::MAX_TURN_BYTES;

    /// The solved cube with `size` stickers along each edge.
    ///
    /// # Errors
    ///
    /// If the size is 0 or above [`MAX_SIZE`](Self::MAX_SIZE).
    pub fn solved(size: usize) -> Result<Self, SizeError> {
        SizeError::check(size)?;
        let mut stickers = Vec::with_capacity(6 * size * size);
        for side in Side::ALL {
            stickers.resize(stickers.len() + size * size, side as u8);
        }
        Ok(Self {
            faces: Faces::new(size, stickers),
        })
    }

    /// How many stickers lie along each edge.
    pub fn size(&self) -> usize {
        self.faces.size
    }

    /// Makes an algorithm. However often a bracket repeats, it takes no longer than making it once
    /// and a few passes over the stickers.
    ///
    /// # Errors
    ///
    /// At the first move that this size lacks, or at a bracket whose nested repeats would need
    /// more than [`MAX_TURN_BYTES`](Self::MAX_TURN_BYTES). The cube is then as it was.
    pub fn turn(&mut self, alg: &Alg) -> Result<(), TurnError> {
        alg.check_size(self.size())?;
        if alg.has_brackets() {
            Plan::new(alg, self.size())?.make(&mut self.faces, alg.items(), false);
        } else {
            let size = self.size();
            for block in alg
                .written_moves()
                .filter_map(|written| written.on_size(size).ok())
            {
                self.faces.turn(block);
            }
        }
        Ok(())
    }

    /// As `turn(&alg.inverse())`, without a second copy of the algorithm.
    pub(crate) fn undo(&mut self, alg: &Alg) -> Result<(), TurnError> {
        alg.check_size(self.size())?;
        Plan::new(alg, self.size())?.make(&mut self.faces, alg.items(), true);
        Ok(())
    }

    /// Makes one move, such as a [`Step`](crate::Step)'s.
    ///
    /// # Errors
    ///
    /// If this size lacks the move. The cube is then as it was.
    pub fn turn_layers(&mut self, single: LayerMove) -> Result<(), LayerError> {
        single
            .on_size(self.size())
            .map(|block| self.faces.turn(block))
    }

    /// A copy after some moves, all of which its size must have.
    pub(crate) fn turned(&self, moves: impl Iterator<Item = LayerMove>) -> Self {
        let mut cube = self.clone();
        for single in moves {
            cube.turn_layers(single).expect("the cube has the move");
        }
        cube
    }

    /// Rotates the whole cube.
    pub fn rotate(&mut self, rotation: Orientation) {
        for &single in Moves::of_rotation(rotation).iter() {
            self.turn_layers(single.into())
                .expect("a rotation fits every size");
        }
    }

    /// Whether each face is of one colour, however the cube is held. Hidden stickers count too. Centres have no
    /// direction, and those of one colour are alike, so a picture cube may count as solved when its picture is not.
    pub fn is_solved(&self) -> bool {
        let mut faces = self.faces.stored().chunks(self.size() * self.size());
        faces.all(|face| face.iter().all(|&sticker| home(sticker) == home(face[0])))
    }

    /// Hides stickers by the face, row and column where they are now. It asks in facelet order.
    pub(crate) fn hide(&mut self, mut is_hidden: impl FnMut(Side, usize, usize) -> bool) {
        for face in Side::ALL {
            for row in 0..self.size() {
                for column in 0..self.size() {
                    if is_hidden(face, row, column) {
                        let slot = self.faces.slot(face, row, column);
                        self.faces.stored_mut()[slot] |= HIDDEN;
                    }
                }
            }
        }
    }

    /// In facelet order, the side where each sticker starts, and whether it is hidden.
    pub(crate) fn stickers(&self) -> impl Iterator<Item = (Side, bool)> {
        self.faces
            .iter()
            .map(|sticker| (home(sticker), sticker & HIDDEN != 0))
    }

    /// For each layer from a side on, the `4 * size` stickers round it, in the order in which a
    /// clockwise turn moves them. Each is the index of its home, plus [`HIDDEN`] under a mask.
    pub(crate) fn belts(&self, side: Side) -> Vec<u8> {
        self.faces.belts(side)
    }

    /// The side where the sticker at a place starts, whether or not it is hidden.
    #[inline]
    pub(crate) fn home_at(&self, Place { face, row, column }: Place) -> Side {
        home(self.faces.stored()[self.faces.slot(face, row, column)])
    }

    /// The stickers of its [skeleton](Place::of_skeleton). On an even size, only the corners' are
    /// those of a 3×3×3.
    pub(crate) fn skeleton(&self) -> [Side; 54] {
        arrays::from_fn(|facelet| self.home_at(Place::of_skeleton(facelet, self.size())))
    }

    /// A 3×3×3 with its corners. The other pieces are at home, whatever the parity.
    pub(crate) fn corners(&self) -> Cube {
        let corners = read_corners(&self.skeleton()).expect("a `CubeN` has only real corners");
        Cube::from_bytes(corners, Cube::SOLVED.edges())
    }

    /// A 3×3×3 as it is, or for size 2 its corners. What is hidden stays hidden.
    pub(crate) fn shrunk_to(&self, size: usize) -> Self {
        let stride = (self.size() - 1) / (size - 1);
        let stickers = Place::all(size).map(|Place { face, row, column }| {
            self.faces.stored()[self.faces.slot(face, row * stride, column * stride)]
        });
        Self {
            faces: Faces::new(size, stickers.collect()),
        }
    }

    /// Takes `6 * size * size` stickers in facelet order, which a real cube shows.
    pub(crate) fn from_homes_unchecked(size: usize, homes: &[Side]) -> Self {
        Self {
            faces: Faces::new(size, homes.iter().map(|&home| home as u8).collect()),
        }
    }
}

impl Cube {
    /// It as a [`CubeN`] of size 3, or its corners as one of size 2.
    pub(crate) fn on_size(self, size: usize) -> CubeN {
        CubeN::from(self).shrunk_to(size)
    }
}

fn home(sticker: u8) -> Side {
    Side::ALL[usize::from(sticker & !HIDDEN)]
}

/// Lets a solver take a cube by value or by reference.
impl AsRef<Self> for CubeN {
    #[inline]
    fn as_ref(&self) -> &Self {
        self
    }
}

impl From<Cube> for CubeN {
    fn from(cube: Cube) -> Self {
        Self::from_homes_unchecked(3, &cube.homes())
    }
}

impl TryFrom<&CubeN> for Cube {
    type Error = InvalidCubeError;

    /// The pieces of a cube of size 3, those under a mask too. It fails for any other size.
    fn try_from(cube: &CubeN) -> Result<Self, InvalidCubeError> {
        if cube.size() != 3 {
            return Err(InvalidCubeError::WrongSize { size: cube.size() });
        }
        Self::from_homes(&cube.skeleton())
    }
}

impl PartialEq for CubeN {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.faces.iter().eq(other.faces.iter())
    }
}

impl Eq for CubeN {}

impl Hash for CubeN {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size().hash(state);
        self.faces
            .iter()
            .for_each(|sticker| state.write_u8(sticker));
    }
}

//! The order in which a scan lists its stickers.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use grid_geom::Side;

use crate::arrays::MapCopy;
use crate::cubes::cube_n::CubeN;
use crate::names::characters::is_space;
use crate::names::place::Place;
use crate::names::{ParseNameError, letter, side_of_letter};
use crate::sorting::sort_by_key;

/// The order in which a scan lists its stickers. Each face lies as it does on the net.
///
/// ```text
///     Urfdlb           Ulfrbd                       NetRows
///
///       1                1                    0  1  2
///    5  3  2  6       2  3  4  5              3  4  5
///       4                6                    6  7  8
///                                   9 10 11  12 13 14  15 16 17  18 19 20
///  face by face, each row by row   21 22 …
/// ```
///
/// As text it is `net-rows`, or the letters of the six faces in any order, such as `urflbd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FaceOrder {
    /// Face by face, as Kociemba's solvers and [facelet strings](crate::Cube::to_facelets) have them.
    Urfdlb,
    /// Face by face, as magiccube and python-rubik have them.
    Ulfrbd,
    /// The net's nine rows from top to bottom, as pglass/cube has them.
    NetRows,
    /// Face by face in another order, from [`of_faces`](Self::of_faces).
    #[non_exhaustive]
    Other([Side; 6]),
}

const ON_NET: [Side; 6] = [
    Side::Up,
    Side::Left,
    Side::Front,
    Side::Right,
    Side::Back,
    Side::Down,
];

impl FaceOrder {
    /// The orders that have a name.
    pub const ALL: &'static [Self] = &[Self::Urfdlb, Self::Ulfrbd, Self::NetRows];

    /// Face by face in this order, or `None` if a face comes twice.
    pub fn of_faces(faces: [Side; 6]) -> Option<Self> {
        match faces {
            Side::ALL => Some(Self::Urfdlb),
            ON_NET => Some(Self::Ulfrbd),
            _ => Side::ALL
                .iter()
                .all(|face| faces.contains(face))
                .then_some(Self::Other(faces)),
        }
    }

    /// Where a scan of a 3×3×3 lists the sticker at a row and column of a face, each from 0 to 2. `None` past
    /// the face's edge.
    ///
    /// ```
    /// use cube_net::{FaceOrder, Side};
    ///
    /// assert_eq!(FaceOrder::NetRows.position(Side::Front, 1, 1), Some(25));
    /// ```
    pub fn position(self, face: Side, row: usize, column: usize) -> Option<usize> {
        self.position_on(3, face, row, column)
    }

    /// As [`position`](Self::position), on a cube of any size.
    pub fn position_on(self, size: usize, face: Side, row: usize, column: usize) -> Option<usize> {
        let is_on_cube = row.max(column) < size && size <= CubeN::MAX_SIZE;
        is_on_cube.then(|| self.position_of(Place { face, row, column }, size))
    }

    pub(super) fn position_of(self, Place { face, row, column }: Place, size: usize) -> usize {
        let nth = self
            .faces()
            .iter()
            .take_while(|&&other| other != face)
            .count();
        match (self, nth) {
            (Self::NetRows, 1..=4) => size * (size + 4 * row + nth - 1) + column,
            _ => size * (size * nth + row) + column,
        }
    }

    /// For each facelet, its position in a scan.
    pub(super) fn positions(self, size: usize) -> impl Iterator<Item = usize> {
        Place::all(size).map(move |place| self.position_of(place, size))
    }

    /// The positions of some facelets in a scan, in rising order.
    pub(super) fn positions_of(
        self,
        facelets: impl IntoIterator<Item = usize>,
        size: usize,
    ) -> Vec<usize> {
        let position = |facelet| self.position_of(Place::at(facelet, size), size);
        let mut positions: Vec<usize> = facelets.into_iter().map(position).collect();
        sort_by_key(&mut positions, |&position| position);
        positions
    }

    const fn faces(self) -> [Side; 6] {
        match self {
            Self::Urfdlb => Side::ALL,
            Self::Ulfrbd | Self::NetRows => ON_NET,
            Self::Other(faces) => faces,
        }
    }
}

impl fmt::Display for FaceOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self
            .faces()
            .map_copy(|face| char::from(letter(face).to_ascii_lowercase()));
        match self {
            Self::NetRows => f.pad("net-rows"),
            _ => f.pad(&String::from_iter(letters)),
        }
    }
}

impl FromStr for FaceOrder {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let text = text.trim_matches(is_space);
        if text.eq_ignore_ascii_case("net-rows") {
            return Ok(Self::NetRows);
        }
        let faces: Option<Vec<Side>> = text
            .chars()
            .take(7)
            .map(|one| side_of_letter(one.to_ascii_uppercase()))
            .collect();
        faces
            .and_then(|faces| Self::of_faces(faces.try_into().ok()?))
            .ok_or(ParseNameError {
                expected: "a face order: net-rows, or each of the six faces once, as in urfdlb",
            })
    }
}

//! A cube unfolded.

mod convert;
mod parse;
mod print;

use alloc::vec::Vec;

use grid_geom::{Orientation, Side};

pub use parse::{ParseNetError, ParseNetErrorKind};

use super::scheme::{Color, Scheme};
use crate::names::place::Place;

/// The stickers of a cube of any size, laid flat, with a [`Scheme`] that colours them.
///
/// ```text
///       U          Each face is seen from outside. Rows count down and
///    L  F  R  B    columns to the right, from 0, on a face as on the net.
///       D
/// ```
///
/// It prints a letter a sticker, spaced or [`compact`](Self::compact), with no trailing spaces and
/// no final newline. A sticker under a mask is a `.`. Both layouts read back. A net is only
/// stickers: `Cube::try_from(&net)` and `CubeN::try_from(&net)` check that a real cube can look so.
///
/// ```
/// use cube_net::{Cube, Moves, Net};
///
/// let cube = Cube::apply(&"U2 L' D".parse::<Moves>()?);
/// let text = cube.to_net().to_string();
/// assert_eq!(text.lines().nth(3), Some("G B B W O O B B B R R Y"));
/// assert_eq!(Cube::try_from(&text.parse::<Net>()?)?, cube);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Net {
    pub(crate) size: usize,
    /// In facelet order, the side where each sticker starts, unless it is hidden.
    pub(crate) homes: Vec<Option<Side>>,
    pub(crate) scheme: Scheme,
}

/// The net's three bands, from the top: how many squares each is indented by, and its faces.
const BANDS: [(usize, &[Side]); 3] = [
    (1, &[Side::Up]),
    (0, &[Side::Left, Side::Front, Side::Right, Side::Back]),
    (1, &[Side::Down]),
];

const HIDDEN_LETTER: char = '.';

impl Net {
    /// How many stickers lie along each edge of a face. The net is 4 faces wide and 3 high.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Its colours.
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The same stickers in other colours.
    #[must_use]
    pub fn with_scheme(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    /// The sticker at a row and column of a face, or `None` past the face's edge.
    pub fn sticker(&self, face: Side, row: usize, column: usize) -> Option<Sticker> {
        (row < self.size && column < self.size).then(|| self.sticker_on(face, row, column))
    }

    /// Every sticker, in the order of a [facelet string](crate::Cube::to_facelets).
    pub fn stickers(&self) -> impl ExactSizeIterator<Item = Sticker> + Clone {
        (0..self.homes.len()).map(|facelet| {
            let (line, column) = (facelet / self.size, facelet % self.size);
            self.sticker_on(Side::ALL[line / self.size], line % self.size, column)
        })
    }

    /// The side where the sticker at a place starts, unless it is hidden.
    pub(crate) fn home_at(&self, place: Place) -> Option<Side> {
        self.homes[place.index(self.size)]
    }

    /// On an odd size, whether a cube held so has the middle stickers that this net shows.
    pub(crate) fn middles_allow(&self, held: Orientation) -> bool {
        Side::ALL.into_iter().all(|face| {
            self.home_at(Place::center(face, self.size))
                .is_none_or(|home| home == held.side_at(face))
        })
    }

    fn sticker_on(&self, face: Side, row: usize, column: usize) -> Sticker {
        let home = self.homes[self.row_start(face, row) + column];
        Sticker {
            face,
            row,
            column,
            size: self.size,
            shown: home.map(|home| (home, self.scheme.color(home))),
        }
    }

    fn row_start(&self, face: Side, row: usize) -> usize {
        (face.index() * self.size + row) * self.size
    }
}

/// One sticker of a [`Net`], with all that it takes to draw it.
///
/// ```
/// use cube_net::{Cube, Side};
///
/// let sticker = Cube::SOLVED.to_net().sticker(Side::Right, 0, 2).unwrap();
/// assert_eq!((sticker.net_row(), sticker.net_column()), (3, 8));
/// assert_eq!(sticker.color().unwrap().letter(), 'G');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sticker {
    face: Side,
    row: usize,
    column: usize,
    size: usize,
    shown: Option<(Side, Color)>,
}

impl Sticker {
    /// The face that it is on.
    pub fn face(self) -> Side {
        self.face
    }

    /// Its row on that face.
    pub fn row(self) -> usize {
        self.row
    }

    /// Its column on that face.
    pub fn column(self) -> usize {
        self.column
    }

    /// Its row on the whole net.
    pub fn net_row(self) -> usize {
        square_of(self.face).0 * self.size + self.row
    }

    /// Its column on the whole net.
    pub fn net_column(self) -> usize {
        square_of(self.face).1 * self.size + self.column
    }

    /// The side where it starts, or `None` under a mask.
    pub fn home(self) -> Option<Side> {
        self.shown.map(|(home, _)| home)
    }

    /// Its colour, or `None` under a mask.
    pub fn color(self) -> Option<Color> {
        self.shown.map(|(_, color)| color)
    }
}

/// A face's row and column on the net, counted in faces.
pub(crate) fn square_of(face: Side) -> (usize, usize) {
    let mut bands = BANDS.into_iter().enumerate();
    let square = bands.find_map(|(row, (indent, faces))| {
        Some((row, indent + faces.iter().position(|&other| other == face)?))
    });
    square.expect("every face is in a band")
}

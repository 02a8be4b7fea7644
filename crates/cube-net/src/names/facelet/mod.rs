//! The name of a sticker's place on a cube of any size.

mod parse;

use core::fmt::{self, Write};
use core::iter;

use grid_geom::{Axis, Direction, Orientation, Side, Turn};

use super::letter::letter;
use super::piece::Piece;
use super::place::{MAX_SIZE, Place};
use crate::arrays::MapCopy;
pub use parse::{ParseFaceletNameError, ParseFaceletNameErrorKind};

/// The name of a sticker's place, as blindfold solvers write it. Like a
/// [`LayerMove`](crate::LayerMove), it knows no size.
///
/// The first letter is the face that the sticker is on, so `UR` and `RU` are the two stickers of
/// one edge. The others are the layers that its piece is in, each counted from the nearer side: `R`
/// is the right face, `r` the layer behind it, and `3r` the next. A middle layer is left out.
///
/// ```text
///  the U face of    ULB  UBl  UB  UBr  UBR        and on larger cubes:
///  a 5×5×5:         ULb  Ubl  Ub  Ubr  URb
///                   UL   Ul   U   Ur   UR         UF3r   a wing
///                   ULf  Ufl  Uf  Ufr  URf        U3f3r  an x centre
///                   UFL  UFl  UF  UFr  URF        Uf3r   an oblique centre
/// ```
///
/// It reads the layers in either order, so `UFR` is `URF`. It prints a corner's sides clockwise, as
/// a [`Cycle`](crate::Cycle) does, and otherwise the outer layer first. Facelets are ordered so that
/// they can be kept in a `BTreeMap`, and the order has no other meaning.
///
/// ```
/// use cube_net::{Side, state::Facelet};
///
/// let wing: Facelet = "UFr".parse()?;
/// assert_eq!(wing.face(), Side::Up);
/// assert_eq!([3, 4, 7].map(|size| wing.row_and_column(size)), [None, Some((3, 2)), Some((6, 5))]);
/// assert_eq!(Facelet::at(7, Side::Up, 6, 5), Some(wing));
/// assert!(wing.stickers().map(|sticker| sticker.to_string()).eq(["UFr", "FUr"]));
/// # Ok::<(), cube_net::state::ParseFaceletNameError>(())
/// ```
//
// Each facelet is one in the back left quarter of `U`, moved by a rotation of the whole cube. The
// quarter has the middle column but not the middle row, so that there is only one such rotation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Facelet {
    /// The row and the column in that quarter. Only a fixed centre has the row [`MIDDLE`].
    pub(crate) quarter: [u16; 2],
    pub(crate) rotation: Orientation,
}

/// The depth of the middle layer, whatever the size.
pub(crate) const MIDDLE: u16 = u16::MAX;

/// One layer, `depth` layers in from a side.
#[derive(Clone, Copy)]
struct Layer {
    side: Side,
    depth: u16,
}

impl Layer {
    const fn outer(side: Side) -> Self {
        Self { side, depth: 0 }
    }

    /// The row or the column that has this number when counted from `side`.
    fn of_line(side: Side, line: usize, size: usize) -> Option<Self> {
        let from_opposite = size - 1 - line;
        let (side, depth) = match line < from_opposite {
            true => (side, line as u16),
            false => (side.opposite(), from_opposite as u16),
        };
        (line != from_opposite).then_some(Self { side, depth })
    }
}

impl Facelet {
    /// The facelet at a row and a column of a face, counted from 0 as the face lies on the net.
    /// There is none outside the face, or on a size that no cube has.
    pub fn at(size: usize, face: Side, row: usize, column: usize) -> Option<Self> {
        (row < size && column < size && size <= MAX_SIZE)
            .then(|| Self::of_place(Place { face, row, column }, size))
    }

    /// The face that it is on.
    pub const fn face(self) -> Side {
        self.rotation.place_of(Side::Up)
    }

    /// Its row and column on a cube of some size, as [`at`](Self::at) takes them, if that size has it.
    pub fn row_and_column(self, size: usize) -> Option<(usize, usize)> {
        self.place(size).map(|place| (place.row, place.column))
    }

    /// The one, two or three stickers of its piece: itself, and then the others clockwise.
    pub fn stickers(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), move |sticker| {
            sticker.next_sticker().filter(|&next| next != self)
        })
    }

    fn next_sticker(self) -> Option<Self> {
        let [back, left] = self.layers();
        let (outer, other) = match self.quarter {
            [_, 0] => (left?, back),
            [0, _] => (back?, left),
            _ => return None,
        };
        let own = Layer::outer(self.face());
        Some(Self::of_layers(outer.side, [Some(own), other]))
    }

    /// Takes layers that cross the face and each other, in either order. `None` is a middle layer.
    fn of_layers(face: Side, layers: [Option<Layer>; 2]) -> Self {
        let (back, quarter) = match layers {
            [None, None] => (face.neighbor(Direction::North), [MIDDLE; 2]),
            [Some(only), None] | [None, Some(only)] => (only.side, [only.depth, MIDDLE]),
            // On `U`, the back is a quarter turn clockwise from the left.
            [Some(a), Some(b)] if b.side.turned(face, Turn::Clockwise) == a.side => {
                (a.side, [a.depth, b.depth])
            }
            [Some(a), Some(b)] => (b.side, [b.depth, a.depth]),
        };
        let rotation = rotation_to(face, back).expect("the layers cross the face");
        Self { quarter, rotation }
    }

    /// The layers that its row and its column in the quarter have become.
    fn layers(self) -> [Option<Layer>; 2] {
        let [row, column] = self.quarter;
        [(Side::Back, row), (Side::Left, column)].map_copy(|(side, depth)| {
            let side = self.rotation.place_of(side);
            (depth != MIDDLE).then_some(Layer { side, depth })
        })
    }

    pub(crate) fn of_place(Place { face, row, column }: Place, size: usize) -> Self {
        let layers = [(Direction::North, row), (Direction::West, column)]
            .map_copy(|(edge, line)| Layer::of_line(face.neighbor(edge), line, size));
        Self::of_layers(face, layers)
    }

    pub(crate) fn place(self, size: usize) -> Option<Place> {
        let [row, column] = self.quarter.map_copy(|depth| match depth {
            MIDDLE => (size % 2 == 1).then_some(size / 2),
            _ => Some(usize::from(depth)).filter(|&line| line < size / 2),
        });
        let (face, row, column) = (Side::Up, row?, column?);
        (size <= MAX_SIZE).then(|| Place { face, row, column }.rotated(self.rotation, size))
    }

    /// The sticker of a 3×3×3's piece on `face`, which is one of its sides.
    pub(crate) fn of_piece(piece: Piece, face: Side) -> Self {
        Self::of_place(Place::of_piece(face, piece.sides()), 3)
    }

    /// The sticker that its piece's place goes by: for a corner or a middle edge the one that
    /// [`Piece`] prints, and for a wing the one in the quarter's top row.
    pub(crate) fn first_sticker(self) -> Self {
        let rank = |sticker: &Self| (sticker.quarter, axis_rank(sticker.face()));
        self.stickers().min_by_key(rank).unwrap_or(self)
    }

    /// The stickers of its piece that a move can bring here: itself, and then the others clockwise.
    /// A wing's other sticker is not one of them.
    pub(crate) fn twists(self) -> impl Iterator<Item = Self> {
        self.stickers()
            .filter(move |sticker| sticker.quarter == self.quarter)
    }
}

/// The rotation that takes `U` to `up` and `B` to `back`, if those are adjacent.
#[inline]
pub(crate) const fn rotation_to(up: Side, back: Side) -> Option<Orientation> {
    // A table, since reading a cube's pieces asks this for every spot.
    static ROTATIONS: [[Option<Orientation>; 6]; 6] = {
        let mut rotations = [[None; 6]; 6];
        let mut index = 0;
        while index < 24 {
            let rotation = Orientation::ALL[index];
            let (up, back) = (rotation.place_of(Side::Up), rotation.place_of(Side::Back));
            rotations[up.index()][back.index()] = Some(rotation);
            index += 1;
        }
        rotations
    };
    ROTATIONS[up.index()][back.index()]
}

/// In a name, solvers write `U` or `D` before `F` or `B`, and those before `R` or `L`.
fn axis_rank(side: Side) -> u8 {
    match side.axis() {
        Axis::Y => 0,
        Axis::Z => 1,
        Axis::X => 2,
    }
}

impl fmt::Display for Facelet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut layers = self.layers();
        if let [Some(back), Some(left)] = layers {
            let key = |Layer { side, depth }| (depth, axis_rank(side));
            let is_corner = self.quarter == [0, 0];
            if is_corner || key(left) < key(back) {
                layers.reverse();
            }
        }
        f.write_char(letter(self.face()).into())?;
        for Layer { side, depth } in layers.into_iter().flatten() {
            if depth > 1 {
                write!(f, "{}", depth + 1)?;
            }
            f.write_char(match depth {
                0 => letter(side).into(),
                _ => letter(side).to_ascii_lowercase().into(),
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Facelet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Facelet({self})")
    }
}

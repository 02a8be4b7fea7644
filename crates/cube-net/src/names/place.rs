//! Where a sticker lies on a cube of some size, and where a rotation takes it.

use core::iter;

use grid_geom::{Direction, Orientation, Side};

/// The most stickers along an edge of a cube.
pub(crate) const MAX_SIZE: usize = 2048;

/// A sticker's place: its face, and its row and column as that face lies on the net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) face: Side,
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Place {
    /// Every place, in facelet order. The size is at least 1.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        // Nested `flat_map`s would be compiled again for each caller, and they are large.
        let (mut face, mut row, mut column) = (0, 0, 0);
        iter::from_fn(move || {
            let place = Self {
                face: *Side::ALL.get(face)?,
                row,
                column,
            };
            column += 1;
            if column == size {
                (row, column) = (row + 1, 0);
            }
            if row == size {
                (face, row) = (face + 1, 0);
            }
            Some(place)
        })
    }

    /// The middle of a face, on an odd size.
    pub(crate) const fn center(face: Side, size: usize) -> Self {
        Self {
            face,
            row: size / 2,
            column: size / 2,
        }
    }

    /// On a 3×3×3, the sticker on `face` of the piece that touches `sides`.
    pub(crate) const fn of_piece(face: Side, sides: &[Side]) -> Self {
        // From the face's centre, it lies one step towards each of the piece's other sides.
        let (mut row, mut column) = (1, 1);
        let mut index = 0;
        while index < sides.len() {
            match face.direction_to(sides[index]) {
                Some(Direction::North) => row = 0,
                Some(Direction::East) => column = 2,
                Some(Direction::South) => row = 2,
                Some(Direction::West) => column = 0,
                None => {}
            }
            index += 1;
        }
        Self { face, row, column }
    }

    /// A cube's *skeleton* is its corners, middle edges and middle centres, which turn as a 3×3×3
    /// does. This is where a facelet of that 3×3×3 lies on a cube of the given size.
    pub(crate) fn of_skeleton(facelet: usize, size: usize) -> Self {
        let lines = [0, size / 2, size - 1];
        Self {
            face: Side::ALL[facelet / 9],
            row: lines[facelet / 3 % 3],
            column: lines[facelet % 3],
        }
    }

    /// The place that has this [`index`](Self::index).
    pub(crate) const fn at(index: usize, size: usize) -> Self {
        Self {
            face: Side::ALL[index / (size * size)],
            row: index / size % size,
            column: index % size,
        }
    }

    /// Its number in facelet order.
    pub(crate) const fn index(self, size: usize) -> usize {
        (self.face.index() * size + self.row) * size + self.column
    }

    /// Whether its piece is in the outer layer of a side.
    pub(crate) fn touches(self, side: Side, size: usize) -> bool {
        match self.face.direction_to(side) {
            Some(Direction::North) => self.row == 0,
            Some(Direction::East) => self.column == size - 1,
            Some(Direction::South) => self.row == size - 1,
            Some(Direction::West) => self.column == 0,
            None => self.face == side,
        }
    }

    /// Where a rotation of the whole cube takes it.
    #[inline]
    pub(crate) fn rotated(self, rotation: Orientation, size: usize) -> Self {
        let (face, top) = FACE_IMAGES[rotation.index()][self.face.index()];
        let (row, column, last) = (self.row, self.column, size - 1);
        let (row, column) = match top {
            Direction::North => (row, column),
            Direction::East => (column, last - row),
            Direction::South => (last - row, last - column),
            Direction::West => (last - column, row),
        };
        Self { face, row, column }
    }
}

/// For each rotation and each face, the face that it becomes, and the edge that its top becomes.
static FACE_IMAGES: [[(Side, Direction); 6]; 24] = {
    let mut images = [[(Side::Up, Direction::North); 6]; 24];
    let mut index = 0;
    while index < 24 * 6 {
        let (rotation, face) = (Orientation::ALL[index / 6], Side::ALL[index % 6]);
        let image = rotation.place_of(face);
        let top = image.direction_to(rotation.place_of(face.neighbor(Direction::North)));
        images[index / 6][index % 6] = (image, top.expect("a rotation keeps sides adjacent"));
        index += 1;
    }
    images
};

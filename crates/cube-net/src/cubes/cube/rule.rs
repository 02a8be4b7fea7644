//! What each move does, worked out at compile time by rotating the sides that a piece touches.

use grid_geom::{Orientation, Side};

use super::{CENTERS, CORNERS, Cube, EDGES, PIECE, TWIST};
use crate::names::piece::{CENTER_SIDES, CORNER_SIDES, EDGE_SIDES};
use crate::notation::Move;
use crate::simd::MoveTable;

pub(super) static MOVE_TABLE: MoveTable<{ Move::COUNT }> = {
    let mut singles = [Cube::SOLVED.0; Move::COUNT];
    let mut index = 0;
    while index < Move::COUNT {
        singles[index] = MOVE_CUBES[index].0;
        index += 1;
    }
    MoveTable::new(singles)
};

/// By each move's index. It has a row for every byte, so that a look-up needs no bounds check.
pub(super) static MOVE_CUBES: [Cube; 256] = {
    let mut cubes = [Cube::SOLVED; 256];
    let mut index = 0;
    while index < Move::COUNT {
        let written = Move::ALL[index].to_layer_move();
        let Ok(block) = written.on_size(3) else {
            panic!("a `Move` fits the 3×3×3");
        };
        let rotation = Orientation::rotation(block.side, block.turn);
        cubes[index] = rotate_layers(rotation, block.side, block.first, block.last);
        index += 1;
    }
    cubes
};

pub(super) static ROTATIONS: [Cube; 24] = {
    let mut cubes = [Cube::SOLVED; 24];
    let mut index = 0;
    while index < 24 {
        cubes[index] = rotate_layers(Orientation::ALL[index], Side::Up, 0, 2);
        index += 1;
    }
    cubes
};

/// The inverse of each rotation.
pub(super) static ROTATIONS_BACK: [Cube; 24] = {
    let mut cubes = ROTATIONS;
    let mut index = 0;
    while index < 24 {
        cubes[index] = cubes[index].inverse();
        index += 1;
    }
    cubes
};

/// Rotates the layers from `first` to `last`, counted from `side`.
const fn rotate_layers(rotation: Orientation, side: Side, first: usize, last: usize) -> Cube {
    let motion = Motion {
        rotation,
        side,
        first,
        last,
    };
    let mut cube = Cube::SOLVED;
    motion.carry(&mut cube, EDGES, &EDGE_SIDES);
    motion.carry(&mut cube, CORNERS, &CORNER_SIDES);
    motion.carry(&mut cube, CENTERS, &CENTER_SIDES);
    cube
}

/// A rotation of only some layers.
struct Motion {
    rotation: Orientation,
    side: Side,
    first: usize,
    last: usize,
}

impl Motion {
    /// Moves one kind of piece, whose bytes begin at `start`.
    const fn carry<const SIDES: usize>(
        &self,
        cube: &mut Cube,
        start: usize,
        places: &[[Side; SIDES]],
    ) {
        let mut from = 0;
        while from < places.len() {
            if self.moves(&places[from]) {
                let mut landed = places[from];
                let mut sticker = 0;
                while sticker < SIDES {
                    landed[sticker] = self.rotation.place_of(landed[sticker]);
                    sticker += 1;
                }
                let (to, twist) = find(places, landed).expect("a rotation maps places to places");
                cube.0[start + to] = ((start + from) as u8 & PIECE) + twist as u8 * TWIST;
            }
            from += 1;
        }
    }

    /// Whether the piece that touches these sides is in the layers.
    const fn moves(&self, sides: &[Side]) -> bool {
        let layer = match (
            position(sides, self.side),
            position(sides, self.side.opposite()),
        ) {
            (Some(_), _) => 0,
            (None, None) => 1,
            (None, Some(_)) => 2,
        };
        self.first <= layer && layer <= self.last
    }
}

/// The index of the piece in `names` that has these sides in this cyclic order, and the index of
/// `sides[0]` among that piece's own sides.
pub(super) const fn find<const SIDES: usize>(
    names: &[[Side; SIDES]],
    sides: [Side; SIDES],
) -> Option<(usize, usize)> {
    let mut index = 0;
    while index < names.len() {
        if let Some(shift) = position(&names[index], sides[0]) {
            let mut same = 1;
            while same < SIDES
                && names[index][(shift + same) % SIDES].index() == sides[same].index()
            {
                same += 1;
            }
            if same == SIDES {
                return Some((index, shift));
            }
        }
        index += 1;
    }
    None
}

const fn position(sides: &[Side], wanted: Side) -> Option<usize> {
    let mut index = 0;
    while index < sides.len() {
        if sides[index].index() == wanted.index() {
            return Some(index);
        }
        index += 1;
    }
    None
}

//! What phase three sees of a cube besides its pairing: the centres, and PLL parity.

use grid_geom::Side::{Down, Front, Right, Up};
use grid_geom::{Orientation, Turn};

use super::cube::{Cube4, MOVES, MoveCubes, centers_on, permute_mask};
use super::pairing::high_places;
use super::phase::PHASE_THREE_MOVES;
use crate::cubes::permutation::is_odd;
use crate::engine::move_table::{MoveTable, Pair, PairTable};
use crate::notation::Move;

/// The bit of the second key that tells PLL parity: the edges' permutation is odd and the corners'
/// even, or the reverse, which no 3×3×3 can have.
const PLL_PARITY: u32 = 1 << 24;

/// The 117,600 states of the centres in phase three, when each pair of opposite colours is on its
/// own axis.
///
/// The first key has the places of the centres of `U` and `F`. The second has those of `R`, and
/// [`PLL_PARITY`].
#[derive(Clone)]
pub(super) struct Centers {
    pub(super) pairs: PairTable<MOVES>,
}

impl Centers {
    pub(super) fn new(moves: &MoveCubes) -> Self {
        let move_up_front = |key, single: Move| permute_mask(key, &moves[single.index()].centers);
        let move_right = |key, single: Move| {
            let parity = key & PLL_PARITY ^ parity_bit(&moves[single.index()]);
            permute_mask(key, &moves[single.index()].centers) | parity
        };
        let [up_front, right] = keys(&Cube4::rotation(Orientation::IDENTITY));
        Self {
            pairs: PairTable([
                MoveTable::of_keys(up_front, PHASE_THREE_MOVES, &move_up_front),
                MoveTable::of_keys(right, PHASE_THREE_MOVES, &move_right),
            ]),
        }
    }

    /// The state of a cube that has been through phase two.
    pub(super) fn state(&self, cube: &Cube4) -> Pair {
        if has_colors_on_their_axes(cube) {
            return self.pairs.pair(keys(cube));
        }
        // The centres of `U` and `D` are on `F` and `B`. Recolouring moves nothing, so it changes
        // no solution.
        let recoloring = Cube4::rotation(Orientation::rotation(Right, Turn::Clockwise));
        self.pairs.pair(keys(&recoloring.then(cube)))
    }

    /// Each set of places from which phase three can solve the centres of `R`.
    pub(super) fn solvable_right_places(&self) -> impl Iterator<Item = u32> {
        let keys = self.pairs.0[1].keys().iter().copied();
        keys.filter(|key| key & PLL_PARITY == 0)
    }
}

pub(super) fn has_colors_on_their_axes(cube: &Cube4) -> bool {
    cube.centers_of(&[Up, Down]) == centers_on(&[Up, Down])
}

fn keys(cube: &Cube4) -> [u32; 2] {
    [
        cube.centers_of(&[Up, Front]),
        cube.centers_of(&[Right]) | parity_bit(cube),
    ]
}

/// Until the wings are paired, an edge counts as being at its wing that is in a high place.
fn parity_bit(cube: &Cube4) -> u32 {
    u32::from(is_odd(&high_places(&cube.wings)) != cube.has_odd_corners()) * PLL_PARITY
}

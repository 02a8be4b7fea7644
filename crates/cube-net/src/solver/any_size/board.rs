//! The wings and centres at one point of a sequence, beside those that the rest of it wants there.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use grid_geom::{Axis, Turn};

use crate::arrays::{self, MapCopy};
use crate::commutators::orbit_move::{ROTATED, layer_of};
use crate::cubes::permutation::is_odd;
use crate::cubes::{CubeN, Orbit, OrbitKind};

/// The orbits that the skeleton leaves: the wings, from the outside in, and then the centres.
pub(super) fn inner_orbits(size: usize) -> impl Iterator<Item = Orbit> + Clone {
    Orbit::of_size(size).filter(|orbit| orbit.kind().twists() == 1)
}

/// Whether a layer has wings, and so no corners or middle edges. Here, only such a layer is a *slice*.
pub(super) fn is_slice(layer: usize, size: usize) -> bool {
    0 < layer && layer < size - 1 && 2 * layer + 1 != size
}

pub(super) const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::Half, Turn::Counterclockwise];

/// Two labels for one spot.
#[derive(Clone, Copy)]
struct Cell {
    /// What the moves before the point have brought here.
    have: u8,
    /// What must be here for the moves after the point to take it home.
    want: u8,
}

/// An orbit's cells. There are spare ones, so that an index needs only a mask and no check.
type Cells = [Cell; 32];

/// Four spots of an orbit that a turn passes round.
#[derive(Clone, Copy, Default)]
struct Ring {
    orbit: u16,
    spots: [u8; 4],
}

/// A count for wings and one for centres.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub(super) wings: i32,
    pub(super) centers: i32,
}

pub(super) struct Board {
    size: usize,
    cells: Vec<Cells>,
    /// For each axis and layer, its rings in clockwise order. A slice's first is its wings'.
    rings: Vec<Vec<Ring>>,
    /// For each slice, each other axis and each slice of that: the two centres that lie in both, each
    /// at the start of its ring in the second slice, in counterclockwise order.
    crossings: Vec<[Ring; 2]>,
    /// For each orbit of wings, whether it takes an odd number of swaps to get what it wants.
    is_odd: Vec<bool>,
}

impl Board {
    /// Takes the cube at the point, and the cube that the rest of the sequence takes to the goal.
    pub(super) fn new(have: &CubeN, want: &CubeN) -> Self {
        let size = have.size();
        let mut board = Self {
            size,
            cells: Vec::new(),
            rings: vec![Vec::new(); 3 * size],
            crossings: vec![Default::default(); 6 * size * size],
            is_odd: Vec::new(),
        };
        for orbit in inner_orbits(size) {
            let (have, want) = (have.labels(orbit), want.labels(orbit));
            if orbit.kind() == OrbitKind::Wings {
                board.is_odd.push(is_odd(&have) != is_odd(&want));
            }
            for spot in 0..24 {
                board.add_spot(orbit, spot);
            }
            board.cells.push(arrays::from_fn(|spot| Cell {
                have: have.get(spot).copied().unwrap_or(0),
                want: want.get(spot).copied().unwrap_or(0),
            }));
        }
        board
    }

    /// Lists a spot of the next orbit in its rings and crossings.
    fn add_spot(&mut self, orbit: Orbit, spot: usize) {
        let layers = Axis::ALL.map_copy(|axis| layer_of(orbit, spot, axis));
        let ring = |axis: usize, turns: [usize; 4]| Ring {
            orbit: self.cells.len() as u16,
            spots: turns.map_copy(|turn| ROTATED[axis][turn][spot]),
        };
        for (axis, layer) in layers.into_iter().enumerate() {
            let clockwise = ring(axis, [0, 1, 2, 3]);
            if clockwise
                .spots
                .iter()
                .all(|&other| usize::from(other) >= spot)
            {
                self.rings[axis * self.size + layer].push(clockwise);
            }
            for across in (0..3).filter(|&across| across != axis) {
                // The centre is on one of the two faces of the third axis.
                let third = 3 - axis - across;
                if orbit.kind().is_centers() && layers[third].is_multiple_of(self.size - 1) {
                    let index = self.crossings_of(Axis::ALL[axis], layer, Axis::ALL[across])
                        + layers[across];
                    self.crossings[index][usize::from(layers[third] > 0)] =
                        ring(across, [0, 3, 2, 1]);
                }
            }
        }
    }

    /// Where the crossings of a slice with the layers of another axis start.
    fn crossings_of(&self, axis: Axis, layer: usize, across: Axis) -> usize {
        let is_next = across as usize == (axis as usize + 1) % 3;
        ((axis as usize * self.size + layer) * 2 + usize::from(is_next)) * self.size
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The pieces that the whole sequence leaves in a wrong place. It is the same at every point.
    pub(super) fn wrong(&self) -> Counts {
        let (wings, centers) = self.cells.split_at(self.is_odd.len());
        let [wings, centers] = [wings, centers].map_copy(|cells| {
            let cells = cells.as_flattened().iter();
            cells.filter(|cell| cell.have != cell.want).count() as i32
        });
        Counts { wings, centers }
    }

    pub(super) fn is_even(&self) -> bool {
        !self.is_odd.contains(&true)
    }

    /// Whether the wings of a slice are odd.
    pub(super) fn is_odd_at(&self, slice: usize) -> bool {
        self.is_odd[self.wings_of(slice)]
    }

    fn wings_of(&self, slice: usize) -> usize {
        slice.min(self.size - 1 - slice) - 1
    }

    /// Moves the point past a turn of one layer, and returns how many rings that is. Where the sequence
    /// had the `old` turn, it now has the `new` one. Only a slice with wings may change.
    #[inline]
    pub(super) fn pass(&mut self, axis: Axis, layer: usize, old: Turn, new: Turn) -> usize {
        let rings = &self.rings[axis as usize * self.size + layer];
        for ring in rings {
            let cells = &mut self.cells[usize::from(ring.orbit)];
            let (have, want) = words(cells, ring.spots);
            let word = have.rotate_left(16 * new as u32) | want.rotate_left(16 * old as u32) << 8;
            for (lane, spot) in ring.spots.into_iter().enumerate() {
                let [have, want] = ((word >> (16 * lane)) as u16).to_le_bytes();
                cells[usize::from(spot) % 32] = Cell { have, want };
            }
        }
        if (old.quarters() + new.quarters()) % 2 == 1 {
            let wings = self.wings_of(layer);
            self.is_odd[wings] ^= true;
        }
        rings.len()
    }

    /// Swaps the two sides of the point, for the inverse of the sequence.
    pub(super) fn turn_round(&mut self) {
        for cell in self.cells.as_flattened_mut() {
            mem::swap(&mut cell.have, &mut cell.want);
        }
    }

    /// For each turn of a slice that could be added here, how many of its pieces would be wrong.
    #[inline]
    pub(super) fn wrong_after(&self, axis: Axis, slice: usize) -> [Counts; 4] {
        let (wings, centers) = self.rings[axis as usize * self.size + slice].split_at(1);
        let (wings, centers) = (self.wrong_in(wings), self.wrong_in(centers));
        arrays::from_fn(|turn| Counts {
            wings: wings[turn],
            centers: centers[turn],
        })
    }

    #[inline]
    fn wrong_in(&self, rings: &[Ring]) -> [i32; 4] {
        let mut sums = [0; 4];
        for ring in rings {
            let (have, want) = words(&self.cells[usize::from(ring.orbit)], ring.spots);
            for (turn, sum) in (0..).zip(&mut sums) {
                *sum += differences(have.rotate_left(16 * turn), want);
            }
        }
        sums.map_copy(|sum| (sum.wrapping_mul(ONES) >> 48) as i32)
    }

    /// How many more centres would be right if the next move, a `turn` of a slice, were made between
    /// a turn of a slice `across` it and that turn's inverse. For each layer across, it gives a count
    /// for each turn of that layer, which means nothing for no turn, or for a face.
    ///
    /// The two slices cross at two centres, and the change is a 3-cycle at each. If both turns are half
    /// turns and equally deep, those cycles overlap, and the count is only a guess.
    #[inline]
    pub(super) fn gains_across(
        &self,
        (axis, slice, turn): (Axis, usize, Turn),
        across: Axis,
    ) -> impl Iterator<Item = [i16; 4]> {
        let crossings = &self.crossings[self.crossings_of(axis, slice, across)..][..self.size];
        let before_turn: [u8; 32] =
            arrays::from_fn(|spot| ROTATED[axis as usize][turn.inverse() as usize][spot % 24]);
        crossings.iter().map(move |both| {
            let (mut wrong_before, mut wrong_after) = (0, 0);
            for ring in both {
                // The piece at x goes to y, that one to z, and that one to x. There is an x for each turn.
                let cells = &self.cells[usize::from(ring.orbit)];
                let (x_has, x_wants) = words(cells, ring.spots);
                let (y_has, y_wants) = (ONES * (x_has & 0xff), ONES * (x_wants & 0xff));
                let z = cells[usize::from(before_turn[usize::from(ring.spots[0]) % 32]) % 32];
                let (z_has, z_wants) = (ONES * u64::from(z.have), ONES * u64::from(z.want));
                wrong_before += differences(x_has, x_wants)
                    + differences(y_has, y_wants)
                    + differences(z_has, z_wants);
                wrong_after += differences(x_has, y_wants)
                    + differences(y_has, z_wants)
                    + differences(z_has, x_wants);
            }
            arrays::from_fn(|turn| {
                (wrong_before >> (16 * turn)) as i16 - (wrong_after >> (16 * turn)) as i16
            })
        })
    }
}

/// A word has four lanes of 16 bits. This has 1 in each.
const ONES: u64 = 0x0001_0001_0001_0001;

/// What four cells have and what they want, each as the lanes of a word.
#[inline]
fn words(cells: &Cells, spots: [u8; 4]) -> (u64, u64) {
    let word = spots.iter().rev().fold(0, |word, &spot| {
        let Cell { have, want } = cells[usize::from(spot) % 32];
        word << 16 | u64::from(u16::from_le_bytes([have, want]))
    });
    (word & (0xff * ONES), word >> 8 & (0xff * ONES))
}

/// 1 in each lane where two words of labels differ: only there does adding 255 carry.
#[inline]
fn differences(a: u64, b: u64) -> u64 {
    ((a ^ b) + 0xff * ONES) >> 8 & ONES
}

//! What the table sees of a cube: its coset, as a hash that is the same for all its conjugates.

use alloc::boxed::Box;
use alloc::vec;

use core::iter;

use super::table::TableSize;
use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::cubes::cube::{CORNERS, EDGES};
use crate::engine::classes::Classes;
use crate::engine::coordinate::{TWISTS, twists};
use crate::engine::move_set::MoveSet;
use crate::engine::symmetry::{Symmetry, UPRIGHTS};
use crate::hashing::hash;
use crate::simd::Kernel;
use crate::simd::bytes::Bytes;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Hashes cosets. The corners' twists choose the conjugate that is hashed, and where they allow
/// several, it is the one with the least key.
#[derive(Clone)]
pub(super) struct Cosets {
    /// By [`twist_code`]. Its length is a power of two, so that a mask can stand in for the bounds check.
    classes: Box<[Class; 4096]>,
    upright: [[Cube; 2]; Symmetry::ABOUT_AN_AXIS],
    axes: [[Cube; 2]; 3],
    /// The bits that count of each edge's byte.
    edge_bits: u64,
}

/// The class of some twists under the upright symmetries.
#[derive(Clone, Copy, Default)]
struct Class {
    /// The class's number, spread over the bits that a key leaves free.
    number: u16,
    /// A bit for each symmetry that takes the twists to the class's representative. Most have one.
    symmetries: u16,
}

impl Cosets {
    pub(super) fn new(size: TableSize) -> Self {
        let (found, representatives) = Classes::new(
            TWISTS,
            Cube::SOLVED,
            |cube| MoveSet::FACE_TURNS.moves().map(move |turn| cube * turn),
            |cube, symmetry| iter::once(twists(&symmetry.conjugate(cube)).into()),
        );
        let mut classes = vec![Class::default(); 4096];
        for (number, &representative) in (0u16..).zip(&representatives) {
            for cube in Symmetry::upright().map_copy(|symmetry| symmetry.conjugate(representative))
            {
                let symmetries = found.symmetries(found.of(twists(&cube).into()));
                classes[twist_code(&cube.0)] = Class {
                    number: (number & 0xf) << 1 | (number >> 4) << 9,
                    symmetries: symmetries.fold(0, |bits, one| bits | 1 << one.upright_index()),
                };
            }
        }
        Self {
            classes: classes.try_into().ok().expect("it has this length"),
            upright: Symmetry::upright().map_copy(Symmetry::factors),
            // Coarser cosets are fewer near the goal, and so fill a filter less. But a third of them
            // are within the depth of the largest table, which therefore tells `U` edges from `D` edges.
            edge_bits: EACH_BYTE * if size == TableSize::Large { 0x1c } else { 0x18 },
            axes: UPRIGHTS.map_copy(|rotation| Symmetry::new(rotation, false).factors()),
        }
    }

    /// The hash of a cube's coset, with one of the axes of [`UPRIGHTS`] upright.
    #[inline(always)]
    pub(super) fn hash(&self, kernel: impl Kernel, mut cube: Bytes, axis: usize) -> u64 {
        if axis != 0 {
            let [left, right] = &self.axes[axis];
            cube = kernel.product(kernel.product(left.0, cube), right.0);
        }
        let mut class = self.classes[twist_code(&cube)];
        let mut least = u64::MAX;
        loop {
            least = least.min(self.key(kernel, cube, class));
            class.symmetries &= class.symmetries.wrapping_sub(1);
            if class.symmetries == 0 {
                return hash(least | u64::from(class.number) << 32);
            }
        }
    }

    /// All but the twists of the conjugate by the first of the class's symmetries.
    #[inline(always)]
    fn key(&self, kernel: impl Kernel, cube: Bytes, class: Class) -> u64 {
        let symmetry = class.symmetries.trailing_zeros() as usize;
        let [left, right] = &self.upright[symmetry % Symmetry::ABOUT_AN_AXIS];
        // The sums of twists need no reducing, since only their lowest bit is read.
        let conjugate = kernel.loose_product(kernel.loose_product(left.0, cube), right.0);
        // Pieces are numbered layer by layer, in fours. So these bits are an edge's flip and its
        // layer, and a corner's layer. They are shifted into each other's gaps.
        let first_edges = word(&conjugate, EDGES) & self.edge_bits;
        let last_edges = word(&conjugate, EDGES + 8) & self.edge_bits >> 32;
        let corners = word(&conjugate, CORNERS) & (0x04 * EACH_BYTE);
        first_edges << 3 | last_edges | corners >> 2
    }
}

#[inline(always)]
fn word(cube: &Bytes, start: usize) -> u64 {
    u64::from_le_bytes(cube.as_chunks().0[start / 8])
}

/// The twists of the first seven corners, as a number.
#[inline(always)]
fn twist_code(cube: &Bytes) -> usize {
    let twists = word(cube, CORNERS) >> 4 & 0x0003_0303_0303_0303;
    // Multiplying by 27, 9, 3 and 1 in successive bytes reads four bytes as digits in base 3.
    let sums = twists.wrapping_mul(0x1b09_0301);
    // The later four are a multiple of 3, as their last digit is masked.
    ((sums >> 24 & 0xff) + (sums >> 56) * 27) as usize % 4096
}

//! Treats layers that have only ever turned together as one.
//!
//! After face turns alone, a 9×9×9 is a 3×3×3 with a thick middle. That smaller cube has a much shorter
//! solution, which solves the large one when its moves are made as thick.

use alloc::vec::Vec;

use grid_geom::Axis;

use super::near::breaks_by_cut;
use crate::commutators::run::block_move;
use crate::cubes::CubeN;
use crate::names::place::Place;
use crate::notation::LayerMove;

/// Two cubes of one size, with fewer layers.
pub(super) struct Shrunk {
    pub(super) cubes: [CubeN; 2],
    /// The large cube's first layer for each of the small one's, and last its size.
    starts: Vec<usize>,
}

impl Shrunk {
    pub(super) fn new(cubes: [&CubeN; 2]) -> Self {
        let size = cubes[0].size();
        // Cuts that are equally deep are kept together, since a move takes pieces from one to another.
        let mut is_kept = alloc::vec![false; size + 1];
        (is_kept[0], is_kept[size]) = (true, true);
        for (cube, axis) in cubes
            .iter()
            .flat_map(|cube| Axis::ALL.map(|axis| (cube, axis)))
        {
            for (next_layer, breaks) in (1..).zip(breaks_by_cut(cube, axis)) {
                is_kept[next_layer] |= breaks[0] > 0;
                is_kept[size - next_layer] |= breaks[0] > 0;
            }
        }
        Self::keeping(cubes, &is_kept).unwrap_or_else(|| {
            // Without its middle cut an even cube becomes an odd one, whose laws it may break: with one edge
            // flipped, for example. So it keeps that cut.
            is_kept[size / 2] = true;
            Self::keeping(cubes, &is_kept).expect("whole orbits of a real cube make a real cube")
        })
    }

    /// Takes, for each layer, whether to keep the cut before it.
    fn keeping(cubes: [&CubeN; 2], is_kept: &[bool]) -> Option<Self> {
        let starts = Vec::from_iter((0..is_kept.len()).filter(|&layer| is_kept[layer]));
        let size = starts.len() - 1;
        let [from, to] = cubes.map(|cube| {
            let home_at = |Place { face, row, column }| {
                let (row, column) = (starts[row], starts[column]);
                cube.home_at(Place { face, row, column })
            };
            CubeN::from_homes(size, &Vec::from_iter(Place::all(size).map(home_at))).ok()
        });
        let cubes = [from?, to?];
        Some(Self { cubes, starts })
    }

    /// A move of the small cube, as one of the large.
    pub(super) fn widened(&self, single: LayerMove) -> LayerMove {
        let size = self.cubes[0].size();
        let block = single.on_size(size).expect("the small cube has the move");
        let layers = [self.starts[block.first], self.starts[block.last + 1] - 1];
        block_move(block.side, layers, block.turn, self.starts[size])
    }
}

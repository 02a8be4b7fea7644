//! The cube as a problem for the engine, pruned by the table.
//!
//! A state is the product of the turns that are still to be made, which is the cube's inverse.

use alloc::vec::Vec;

use super::coset::Cosets;
use super::table::{Filter, TableSize};
use crate::arrays;
use crate::cubes::Cube;
use crate::engine::bloom::BloomFilter;
use crate::engine::deepening::{Graph, Node, Problem};
use crate::engine::hash::Hashes;
use crate::engine::move_set::MoveSet;
use crate::notation::Move;
use crate::simd::{self, Job, Kernel};

const BATCH: usize = 32;

/// The turns of each axis, in the order of [`UPRIGHTS`](crate::engine::symmetry::UPRIGHTS).
const AXES: [MoveSet; 3] = [
    MoveSet::turning(&[Move::U, Move::D]),
    MoveSet::turning(&[Move::F, Move::B]),
    MoveSet::turning(&[Move::R, Move::L]),
];

pub(super) struct Pruning<'a> {
    cosets: &'a Cosets,
    /// For each distance, the cosets that are within it.
    filters: Vec<Filter<'a>>,
    /// By each face turn's index, the cube that undoes it.
    undoing: [Cube; 32],
}

impl<'a> Pruning<'a> {
    pub(super) fn new(cosets: &'a Cosets, size: TableSize, table: &'a [u8]) -> Self {
        let filter = |depth| BloomFilter(table[size.filter_range(depth)].as_chunks().0);
        Self {
            cosets,
            filters: (0..=size.depth()).map(filter).collect(),
            undoing: arrays::from_fn(|index| Move::from_index(index).inverse().cube()),
        }
    }

    /// The first distance of which the table knows nothing.
    pub(super) fn horizon(&self) -> usize {
        self.filters.len()
    }
}

impl Graph for Pruning<'_> {
    type State = Cube;

    fn moves(&self) -> MoveSet {
        MoveSet::FACE_TURNS
    }

    #[inline]
    fn neighbors(&self, to_make: Cube) -> impl Fn(Move) -> Cube {
        move |turn| self.undoing[turn.index() % 32] * to_make
    }
}

impl Problem for Pruning<'_> {
    #[inline]
    fn is_solution(&self, to_make: &Cube, turns_left: usize) -> bool {
        turns_left == 0 && *to_make == Cube::SOLVED
    }

    /// A root is pruned as any node is, when it is expanded.
    fn may_be_within(&self, _: &Cube, _: usize) -> bool {
        true
    }

    #[inline]
    fn prune(&self, nodes: &mut [Node<Cube>], len: usize, hashes: &mut Hashes) -> usize {
        if len >= self.horizon() {
            return 0;
        }
        simd::run(Screening {
            pruning: self,
            nodes,
            len,
            hashes,
        })
    }

    fn batch_len(&self, _: usize) -> usize {
        BATCH
    }
}

/// The job of pruning a batch whose nodes have `len + 1` turns left. Each stage first starts all its
/// look-ups and then reads them, and leaves fewer nodes for the next.
struct Screening<'a, 'b> {
    pruning: &'a Pruning<'b>,
    nodes: &'a mut [Node<Cube>],
    len: usize,
    hashes: &'a mut Hashes,
}

impl Job for Screening<'_, '_> {
    type Output = usize;

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> usize {
        let Self {
            pruning,
            nodes,
            len,
            hashes,
        } = self;
        let (cosets, filter) = (pruning.cosets, pruning.filters[len]);
        let mut by_axis = [[0; 3]; BATCH];
        let (mut left, mut count) = ([0; BATCH], 0);
        let mut look_ups = 0;

        // If the first turn is on some axis, the coset for that axis does not count it.
        for (node, hashes) in nodes.iter().zip(&mut by_axis) {
            for axis in 0..3 {
                if !node.moves.intersection(AXES[axis]).is_empty() {
                    hashes[axis] = cosets.hash(kernel, node.state.0, axis);
                    filter.prefetch(hashes[axis]);
                    look_ups += 1;
                }
            }
        }
        for (index, (node, hashes)) in nodes.iter_mut().zip(&by_axis).enumerate() {
            let mut open = MoveSet::EMPTY;
            for axis in 0..3 {
                open = open.union(AXES[axis].only_if(filter.may_contain(hashes[axis])));
            }
            node.moves = node.moves.intersection(open);
            left[count % BATCH] = index;
            count += usize::from(!node.moves.is_empty());
        }

        // The last turn is on some axis too, and the inverse's coset for that axis does not count it.
        for (&index, hashes) in left[..count].iter().zip(&mut by_axis) {
            let inverse = nodes[index].state.inverse();
            for (axis, hash) in hashes.iter_mut().enumerate() {
                *hash = cosets.hash(kernel, inverse.0, axis);
                filter.prefetch(*hash);
            }
        }
        look_ups += 3 * count;
        let wider = pruning.filters.get(len + 1);
        for (nth, hashes) in by_axis.iter().enumerate().take(core::mem::take(&mut count)) {
            let mut may_end = hashes
                .iter()
                .fold(false, |any, &hash| any | filter.may_contain(hash));
            if let Some(wider) = wider {
                may_end = may_end && hashes.iter().all(|&hash| wider.may_contain(hash));
            }
            let node = &mut nodes[left[nth]];
            node.moves = node.moves.only_if(may_end);
            left[count] = left[nth];
            count += usize::from(may_end);
        }

        // Each child must be within `len` on the other axes as well. One of them rules out most.
        hashes.clear();
        for &index in &left[..count] {
            let node = &nodes[index];
            for (axis, turns) in AXES.into_iter().enumerate() {
                for turn in node.moves.intersection(turns).moves() {
                    let child = kernel.product(pruning.undoing[turn.index() % 32].0, node.state.0);
                    let hash = cosets.hash(kernel, child, usize::from(axis == 0));
                    filter.prefetch(hash);
                    hashes.extend([hash].into_iter());
                }
            }
        }
        let mut rest = hashes.as_slice().iter();
        for &index in &left[..count] {
            let turns = nodes[index].moves;
            nodes[index].moves = AXES.iter().fold(MoveSet::EMPTY, |kept, &axis| {
                let is_near = |_| rest.next().is_some_and(|&hash| filter.may_contain(hash));
                kept.union(turns.intersection(axis).filter(is_near))
            });
        }
        look_ups + hashes.as_slice().len()
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{Rng, SeedableRng};

    use super::super::build::build;
    use super::*;
    use crate::engine::Budget;
    use crate::engine::deepening::{Deepening, Root};

    /// Every look-up of one cube in one filter.
    struct IsListed<'a>(&'a Cosets, Filter<'a>, Cube);

    impl Job for IsListed<'_> {
        type Output = bool;

        fn run<K: Kernel>(self, kernel: K) -> bool {
            let Self(cosets, filter, cube) = self;
            let is_listed = |cube: Cube| {
                (0..3).all(|axis| filter.may_contain(cosets.hash(kernel, cube.0, axis)))
            };
            is_listed(cube) && is_listed(cube.inverse())
        }
    }

    fn assert_no_bound_is_too_high(size: TableSize) {
        let cosets = Cosets::new(size);
        let table = build(size, &cosets, &mut Budget::new()).unwrap();
        let pruning = Pruning::new(&cosets, size, &table);
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let (mut search, mut far_and_listed) = (Deepening::new(&pruning), 0);
        for walk in 0..20_000 {
            let mut cube = Cube::SOLVED;
            for len in 0..=40 {
                for &filter in pruning.filters.iter().skip(len) {
                    assert!(
                        simd::run(IsListed(&cosets, filter, cube)),
                        "walk {walk}, after {len} turns"
                    );
                }
                if len == size.depth() + 2 && walk < 2_000 {
                    search.start([Root::new(cube, MoveSet::ALL)], 0..=len);
                    assert!(
                        search.next(&mut Budget::new()).unwrap().is_some(),
                        "walk {walk}"
                    );
                }
                cube *= Move::from_index(rng.next_u32() as usize % 18);
            }
            far_and_listed += usize::from(simd::run(IsListed(
                &cosets,
                pruning.filters[size.depth()],
                cube,
            )));
        }
        assert!(far_and_listed < 20, "{far_and_listed}");
    }

    #[test]
    fn no_bound_is_above_the_length_of_a_walk() {
        assert_no_bound_is_too_high(TableSize::Tiny);
    }

    #[test]
    #[ignore = "builds the three larger tables: run it with --release"]
    fn no_bound_of_a_larger_table_is_above_the_length_of_a_walk() {
        TableSize::ALL[1..]
            .iter()
            .copied()
            .for_each(assert_no_bound_is_too_high);
    }
}

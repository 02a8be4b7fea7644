//! Fills the table's filters with the cosets near the goal.
//!
//! As for any table of the [states near a goal](crate::engine::near_goal), the nearest are found
//! exactly, and from the last of those every sequence of turns is made, depth first. These filters
//! are large, so this file cuts that work into branches that threads share.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::iter;

use super::coset::Cosets;
use super::graph::CosetGraph;
use super::table::{FILTER_BITS, SHARDS, TableError, TableSize};
use crate::cubes::Cube;
use crate::engine::bloom::{Shard, Word};
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::engine::deepening::{Deepening, Root};
use crate::engine::hash::{Hashes, slot};
use crate::engine::move_set::MoveSet;
use crate::engine::near_goal::{Core, Hashed, list_descendants};
use crate::engine::parallel;
use crate::engine::paths::Paths;
use crate::simd;

/// How far the exact search goes. It holds about 19,000 cubes.
const EXACT_DEPTH: usize = 5;
/// The turns that are made from one [`Branch`] at most, which gives about 3,500 hashes.
const BRANCH_DEPTH: usize = 3;
/// In each round, so many threads can hash so many branches each, before any is stored.
const WORKERS: usize = 16;
const BRANCHES_EACH: usize = 8;

/// A cube, and all that up to `depth` turns make of it, starting with one of `turns`.
#[derive(Clone, Copy)]
struct Branch {
    cube: Cube,
    turns: MoveSet,
    depth: usize,
}

pub(super) fn build(
    size: TableSize,
    cosets: &Cosets,
    budget: &mut Budget<'_>,
) -> Result<Vec<u8>, TableError> {
    let bytes = size.bytes();
    let mut table = Vec::new();
    let len = usize::try_from(bytes)
        .ok()
        .filter(|&len| table.try_reserve_exact(len).is_ok())
        .ok_or(TableError::OutOfMemory { bytes })?;
    simd::prefer_huge_pages(table.spare_capacity_mut());
    table.resize(len, 0);

    let graph = CosetGraph(cosets);
    let goal = graph.coset(Cube::SOLVED);
    let core = without_limit(|budget| Core::new(&graph, &[goal], EXACT_DEPTH, budget));
    for depth in 0..=size.depth() {
        let filter = table[size.filter_range(depth)].as_chunks_mut().0;
        fill(filter, branches(&core, depth), &graph, budget)?;
    }
    size.seal(&mut table);
    Ok(table)
}

/// Branches that together reach every class of cosets within `depth` turns.
fn branches(core: &Core<'_, CosetGraph<'_>>, depth: usize) -> impl Iterator<Item = Branch> {
    let root = |index| {
        let (coset, turns) = core.outward(index);
        Root::new(coset.cube, turns)
    };
    let last = core.layer(EXACT_DEPTH.saturating_sub(depth));
    let inner = (0..last.start).map(move |index| Branch {
        cube: root(index).state,
        turns: MoveSet::EMPTY,
        depth: 0,
    });

    let beyond = depth.saturating_sub(EXACT_DEPTH);
    let trunk = beyond.saturating_sub(BRANCH_DEPTH);
    let mut paths = Deepening::new(&Paths);
    paths.start(last.clone().map(root), 0..=trunk);
    let outer =
        iter::from_fn(move || without_limit(|budget| paths.next(budget))).map(move |path| Branch {
            cube: path.end,
            turns: path
                .next_moves()
                .unwrap_or_else(|| root(last.start + path.root).first_moves),
            depth: if path.moves.len() == trunk {
                beyond - trunk
            } else {
                0
            },
        });
    inner.chain(outer)
}

/// Each round first hashes some branches, and then stores the hashes. Threads share the first by
/// branches and the second by parts of the filter, so no two ever write the same word.
fn fill(
    filter: &mut [Word],
    mut branches: impl Iterator<Item = Branch>,
    graph: &CosetGraph<'_>,
    budget: &mut Budget<'_>,
) -> Result<(), Stopped> {
    let mut workers: [Worker; WORKERS] = Default::default();
    loop {
        let round: Vec<Branch> = branches.by_ref().take(WORKERS * BRANCHES_EACH).collect();
        if round.is_empty() {
            return Ok(());
        }
        let jobs = round.chunks(BRANCHES_EACH).zip(&mut workers);
        let counts = parallel::map(jobs.collect(), |(branches, worker)| {
            worker.hash(graph, branches)
        });
        budget.spend(counts.iter().sum())?;

        let shards = Shard::<FILTER_BITS>::split(filter, SHARDS).enumerate();
        parallel::map(shards.collect(), |(nth, mut shard)| {
            for worker in &workers[..counts.len()] {
                shard.insert(&worker.shards[nth]);
            }
        });
    }
}

/// One thread's memory, which is kept from round to round.
#[derive(Default)]
struct Worker {
    hashes: Hashes,
    /// The hashes, by the shard of the filter that they belong in.
    shards: [Vec<u64>; SHARDS],
}

impl Worker {
    /// Hashes all the cubes of some branches, and returns how many they are.
    fn hash(&mut self, graph: &CosetGraph<'_>, branches: &[Branch]) -> usize {
        let Self { hashes, shards } = self;
        hashes.clear();
        for &Branch { cube, turns, depth } in branches {
            let coset = graph.coset(cube);
            graph.list(coset, hashes);
            if depth > 0 {
                let keep_all = &mut |_: &mut Hashes| Ok::<(), Infallible>(());
                let Ok(()) = list_descendants(graph, (coset, turns), depth, hashes, keep_all);
            }
        }
        shards.iter_mut().for_each(Vec::clear);
        for &hash in hashes.as_slice() {
            shards[slot(hash, SHARDS)].push(hash);
        }
        hashes.as_slice().len()
    }
}

//! Fills the table's filters with the cosets near the goal.
//!
//! The nearest cosets are found exactly, breadth first. From the last of those, every sequence of
//! turns is made, depth first. That meets some cosets twice, but reads nothing from the table, so it
//! never waits for memory and needs no room but the table's own.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::coset::Cosets;
use super::filter::{Word, bits_of};
use super::table::{SHARDS, TableError, TableSize};
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::engine::deepening::{Deepening, Root};
use crate::engine::hash::{IndexSet, slot};
use crate::engine::move_set::MoveSet;
use crate::engine::parallel;
use crate::engine::paths::Paths;
use crate::simd::{self, Job, Kernel, prefetch};
use crate::state::Cube;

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

    let layers = exact_layers(cosets);
    for depth in 0..=size.depth() {
        let filter = table[size.filter_range(depth)].as_chunks_mut().0;
        fill(filter, branches(&layers, depth), cosets, budget)?;
    }
    size.seal(&mut table);
    Ok(table)
}

/// For each distance up to [`EXACT_DEPTH`], a cube of each class of cosets, with the turns that may
/// lead farther from the goal.
fn exact_layers(cosets: &Cosets) -> Vec<Vec<Root<Cube>>> {
    let (mut seen, mut worker) = (IndexSet::default(), Worker::default());
    let mut is_new = |&Root { state: cube, .. }: &Root<Cube>| {
        let branches = &[Branch {
            cube,
            turns: MoveSet::EMPTY,
            depth: 0,
        }];
        simd::run(Hashing {
            cosets,
            branches,
            worker: &mut worker,
        });
        seen.insert(worker.hashes[0])
    };
    let mut next = vec![Root::new(Cube::SOLVED, MoveSet::FACE_TURNS)];
    next.retain(&mut is_new);
    let mut layers = vec![next];
    for depth in 0..EXACT_DEPTH {
        let children = layers[depth].iter().flat_map(|parent| {
            parent.first_moves.moves().map(|turn| {
                let turns = MoveSet::not_merging_with(Some(turn));
                Root::new(parent.state * turn, turns.intersection(MoveSet::FACE_TURNS))
            })
        });
        layers.push(children.filter(&mut is_new).collect());
    }
    layers
}

/// Branches that together reach every class of cosets within `depth` turns.
fn branches(layers: &[Vec<Root<Cube>>], depth: usize) -> impl Iterator<Item = Branch> {
    let (inner, last) = (
        &layers[..depth.min(EXACT_DEPTH)],
        &layers[depth.min(EXACT_DEPTH)],
    );
    let inner = inner.iter().flatten().map(|root| Branch {
        cube: root.state,
        turns: MoveSet::EMPTY,
        depth: 0,
    });

    let beyond = depth.saturating_sub(EXACT_DEPTH);
    let trunk = beyond.saturating_sub(BRANCH_DEPTH);
    let mut paths = Deepening::new(&Paths);
    paths.start(last.iter().copied(), 0..=trunk);
    let outer =
        iter::from_fn(move || without_limit(|budget| paths.next(budget))).map(move |path| Branch {
            cube: path.end,
            turns: path.next_moves().unwrap_or(last[path.root].first_moves),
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
    cosets: &Cosets,
    budget: &mut Budget<'_>,
) -> Result<(), Stopped> {
    let mut workers = vec![Worker::default(); WORKERS];
    let filter_len = filter.len();
    loop {
        let round: Vec<Branch> = branches.by_ref().take(WORKERS * BRANCHES_EACH).collect();
        if round.is_empty() {
            return Ok(());
        }
        let jobs = round.chunks(BRANCHES_EACH).zip(&mut workers);
        let jobs = jobs.map(|(branches, worker)| Hashing {
            cosets,
            branches,
            worker,
        });
        let counts = parallel::map(jobs.collect(), simd::run);
        budget.spend(counts.iter().sum())?;

        let shards = filter.chunks_mut(filter_len / SHARDS).enumerate();
        parallel::map(shards.collect(), |(shard, words)| {
            for worker in &workers[..counts.len()] {
                store(words, &worker.shards[shard], |hash| {
                    slot(hash, filter_len) - shard * (filter_len / SHARDS)
                });
            }
        });
    }
}

fn store(words: &mut [Word], hashes: &[u64], index: impl Fn(u64) -> usize) {
    const AHEAD: usize = 32;
    for (nth, &hash) in hashes.iter().enumerate() {
        if let Some(&later) = hashes.get(nth + AHEAD) {
            prefetch(&words[index(later)]);
        }
        let word = &mut words[index(hash)];
        *word = (u64::from_le_bytes(*word) | bits_of(hash)).to_le_bytes();
    }
}

/// One thread's memory, which is kept from round to round.
#[derive(Clone, Default)]
struct Worker {
    waiting: Vec<Branch>,
    hashes: Vec<u64>,
    /// The hashes, by the part of the filter that they belong in.
    shards: [Vec<u64>; SHARDS],
}

/// The job of hashing all the cubes of some branches. It gives the number of hashes.
struct Hashing<'a> {
    cosets: &'a Cosets,
    branches: &'a [Branch],
    worker: &'a mut Worker,
}

impl Job for Hashing<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> usize {
        let Worker {
            waiting,
            hashes,
            shards,
        } = self.worker;
        hashes.clear();
        for branch in self.branches {
            hashes.push(self.cosets.hash(kernel, branch.cube.0, 0));
            waiting.extend((branch.depth > 0).then_some(branch));
        }
        while let Some(Branch { cube, turns, depth }) = waiting.pop() {
            for turn in turns.moves() {
                let child = kernel.product(cube.0, turn.cube().0);
                hashes.push(self.cosets.hash(kernel, child, 0));
                if depth > 1 {
                    let turns = MoveSet::following(turn).intersection(MoveSet::FACE_TURNS);
                    waiting.push(Branch {
                        cube: Cube(child),
                        turns,
                        depth: depth - 1,
                    });
                }
            }
        }
        shards.iter_mut().for_each(Vec::clear);
        for &hash in &*hashes {
            shards[slot(hash, SHARDS)].push(hash);
        }
        hashes.len()
    }
}

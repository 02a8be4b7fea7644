//! The product of a list of moves.
//!
//! One product must wait for the one before it. The group is associative, so a long list is cut
//! into parts whose products overlap in the processor, and each takes two moves at a step.

use super::{Job, Kernel};
use crate::cube::MOVE_CUBES;
use crate::{Cube, Move};

const CHAINS: usize = 4;
/// A shorter list is done before the table of pairs would be in the cache.
const LONG: usize = 64;

static PAIRS: [Cube; Move::COUNT * Move::COUNT] = {
    let mut pairs = [Cube::SOLVED; Move::COUNT * Move::COUNT];
    let mut pair = 0;
    while pair < pairs.len() {
        pairs[pair] = MOVE_CUBES[pair / Move::COUNT].then(MOVE_CUBES[pair % Move::COUNT]);
        pair += 1;
    }
    pairs
};

pub(super) struct Sequence<'a> {
    pub(super) start: Cube,
    pub(super) moves: &'a [Move],
}

impl Job for Sequence<'_> {
    type Output = Cube;

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> Cube {
        let Self {
            start: mut cube,
            mut moves,
        } = self;
        if K::IS_VECTOR && moves.len() >= LONG {
            let (pairs, _) = moves.as_chunks::<2>();
            let steps = pairs.len() / CHAINS;
            let parts: [_; CHAINS] = core::array::from_fn(|part| &pairs[part * steps..][..steps]);
            let mut chains = [Cube::SOLVED; CHAINS];
            for step in 0..steps {
                for (chain, part) in chains.iter_mut().zip(parts) {
                    let [first, second] = part[step];
                    *chain =
                        kernel.product(*chain, PAIRS[first.index() * Move::COUNT + second.index()]);
                }
            }
            for chain in chains {
                cube = kernel.product(cube, chain);
            }
            moves = &moves[2 * CHAINS * steps..];
        }
        for next in moves {
            cube = kernel.product(cube, next.cube());
        }
        cube
    }
}

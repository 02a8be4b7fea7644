//! The cosets as a graph, so that the engine can list those near the goal.

use core::hash::{Hash, Hasher};

use super::coset::Cosets;
use crate::cubes::Cube;
use crate::engine::deepening::Graph;
use crate::engine::hash::Hashes;
use crate::engine::move_set::MoveSet;
use crate::engine::near_goal::Hashed;
use crate::notation::Move;
use crate::simd::{self, Job, Kernel};

pub(super) struct CosetGraph<'a>(pub(super) &'a Cosets);

/// A cube that stands for its coset. Those of conjugate cosets are equal.
#[derive(Clone, Copy)]
pub(super) struct Coset<'a> {
    pub(super) cube: Cube,
    cosets: &'a Cosets,
}

impl<'a> CosetGraph<'a> {
    pub(super) fn coset(&self, cube: Cube) -> Coset<'a> {
        Coset {
            cube,
            cosets: self.0,
        }
    }
}

impl<'a> Graph for CosetGraph<'a> {
    type State = Coset<'a>;

    fn moves(&self) -> MoveSet {
        MoveSet::FACE_TURNS
    }

    #[inline]
    fn neighbors(&self, coset: Coset<'a>) -> impl Fn(Move) -> Coset<'a> {
        move |turn| self.coset(coset.cube * turn)
    }
}

impl<'a> Hashed for CosetGraph<'a> {
    fn hash(&self, coset: Coset<'a>) -> u64 {
        simd::run(coset)
    }

    #[inline]
    fn list_children(&self, coset: Coset<'a>, turns: MoveSet, hashes: &mut Hashes) {
        simd::run(HashChildren {
            coset,
            turns,
            hashes,
        });
    }
}

impl PartialEq for Coset<'_> {
    fn eq(&self, other: &Self) -> bool {
        simd::run(*self) == simd::run(*other)
    }
}

impl Eq for Coset<'_> {}

impl Hash for Coset<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(simd::run(*self));
    }
}

/// As a job, it gives its hash.
impl Job for Coset<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> u64 {
        self.cosets.hash(kernel, self.cube.0, 0)
    }
}

/// The job of hashing a coset after each of some turns.
struct HashChildren<'a> {
    coset: Coset<'a>,
    turns: MoveSet,
    hashes: &'a mut Hashes,
}

impl Job for HashChildren<'_> {
    type Output = ();

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) {
        let Coset { cube, cosets } = self.coset;
        // A closure would be compiled without the kernel's instruction set.
        for turn in self.turns.moves() {
            let hash = cosets.hash(kernel, kernel.product(cube.0, turn.cube().0), 0);
            self.hashes.extend([hash].into_iter());
        }
    }
}

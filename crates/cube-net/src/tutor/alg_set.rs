//! The algorithms of one substep, and the choice of those that solve it on a given cube.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::{Side, Turn};

use super::algorithm::{Algorithm, y};
use super::beginner::NamedAlg;
use super::course::{AlgSource, Setup};
use crate::arrays::MapCopy;
use crate::cases::Demand;
use crate::cubes::Cube;
use crate::names::PieceSet;
use crate::notation::{Move, Moves};

/// The worst case is a pair whose corner and edge must each be lifted out of a wrong slot.
const MAX_PREPARATIONS: usize = 2;

/// A number of turns, and then the [effort](Moves::effort), which breaks ties.
type Cost = (u32, u32);

/// An algorithm with one choice of its setup moves: the side to face, and an AUF.
#[derive(Clone, Copy)]
pub(super) struct AlgWithSetup {
    /// What the AUF and the algorithm do to the cube in the frame.
    pub(super) change: Cube,
    /// The places below the top layer that it disturbs.
    disturbed: PieceSet,
    pub(super) facing: Turn,
    pub(super) auf: Turn,
    /// For each facing, whether the learner may rotate the cube from there to `facing`.
    may_start_from: [bool; 4],
    /// The algorithm's index in its set.
    index: u32,
    cost: Cost,
}

/// A substep's algorithms, each with every setup that the substep allows.
#[derive(Clone)]
pub(super) struct AlgSet {
    pub(super) demand: Demand,
    algorithms: Vec<Algorithm>,
    /// Those that may complete the substep.
    finishes: Vec<AlgWithSetup>,
    /// Those that may come first, on a cube that no finish fits.
    preparations: Vec<AlgWithSetup>,
}

/// Some algorithms in a row, and where they leave the cube.
struct Sequence {
    algs: Vec<AlgWithSetup>,
    cube: Cube,
    facing: Turn,
    cost: Cost,
}

impl AlgSet {
    pub(super) fn new(
        demand: Demand,
        source: AlgSource,
        preparations: &[NamedAlg],
        setup: Setup,
        custom: &[Algorithm],
    ) -> Self {
        let mut algorithms = source.algorithms(custom);
        let finish_count = algorithms.len();
        algorithms.extend(preparations.iter().copied().map(Algorithm::named));
        let may_rotate = setup == Setup::RotationAndAuf;
        let (mut finishes, mut preparations) = (Vec::new(), Vec::new());
        for (index, algorithm) in algorithms.iter().enumerate() {
            let (list, aufs) = match index < finish_count {
                true => (&mut finishes, &Turn::ALL[..]),
                // It lifts a piece out of a slot, for which no AUF matters.
                false if may_rotate => (&mut preparations, &[Turn::Zero][..]),
                false => (&mut preparations, &Turn::ALL[..]),
            };
            let may_follow = |rotation| {
                (may_rotate || rotation == Turn::Zero) && algorithm.may_follow(rotation, custom)
            };
            let may_follow = Turn::ALL.map_copy(may_follow);
            for &auf in aufs {
                let mut moves = Moves::new();
                moves.extend(Move::face(Side::Up, auf));
                moves.extend(&algorithm.moves);
                let turns = moves.iter().filter(|turn| turn.as_rotation().is_none());
                let cost = (turns.count() as u32, moves.effort());
                for facing in Turn::ALL {
                    let change = algorithm
                        .change_of(&moves)
                        .rotated_scramble(y(facing.inverse()));
                    let mut may_start_from = [false; 4];
                    for from in Turn::ALL {
                        let rotation = facing.then(from.inverse());
                        may_start_from[usize::from(from.quarters())] =
                            may_follow[usize::from(rotation.quarters())];
                    }
                    list.push(AlgWithSetup {
                        change,
                        disturbed: PieceSet::F2L.without(change.solved_pieces()),
                        facing,
                        auf,
                        may_start_from,
                        index: index as u32,
                        cost,
                    });
                }
            }
        }
        Self {
            demand,
            algorithms,
            finishes,
            preparations,
        }
    }

    pub(super) fn algorithm(&self, alg: &AlgWithSetup) -> &Algorithm {
        &self.algorithms[alg.index as usize]
    }

    /// The fewest algorithms that meet the demand, and of those the cheapest. None of them may undo
    /// what the demand has gained, or leave a cube that fails `keeps_earlier_stages`.
    ///
    /// It is breadth first: all sequences of preparations get one longer until some finish fits one.
    pub(super) fn solve(
        &self,
        cube: Cube,
        facing: Turn,
        keeps_earlier_stages: &dyn Fn(Cube) -> bool,
    ) -> Vec<AlgWithSetup> {
        let demand = self.demand;
        let keeps =
            |gained, next| demand.achieved(next).contains(gained) && keeps_earlier_stages(next);
        let mut prepared = vec![Sequence {
            algs: Vec::new(),
            cube,
            facing,
            cost: (0, 0),
        }];
        for _ in 0..=MAX_PREPARATIONS {
            let (mut best, mut least) = (None, (u32::MAX, u32::MAX));
            for sequence in &prepared {
                let gained = demand.achieved(sequence.cube);
                for alg in sequence.allowed_next(&self.finishes, gained) {
                    let cost = sequence.cost_with(alg);
                    if cost >= least {
                        continue;
                    }
                    let end = sequence.cube * alg.change;
                    if self.is_solved(&end)
                        && keeps(gained, end)
                        && self.each_lifts_a_piece(cube, &sequence.algs, end)
                    {
                        (best, least) = (Some((sequence, alg)), cost);
                    }
                }
            }
            if let Some((sequence, finish)) = best {
                return sequence.then(finish).algs;
            }
            for sequence in core::mem::take(&mut prepared) {
                let gained = demand.achieved(sequence.cube);
                for alg in sequence.allowed_next(&self.preparations, gained) {
                    if keeps(gained, sequence.cube * alg.change) {
                        prepared.push(sequence.then(alg));
                    }
                }
            }
        }
        unreachable!("each case has an algorithm")
    }

    pub(super) fn has_finish(&self, cube: Cube) -> bool {
        let mut unrotated = self.finishes.iter().filter(|alg| alg.facing == Turn::Zero);
        unrotated.any(|alg| self.is_solved(&(cube * alg.change)))
    }

    /// Whether a cube meets the demand.
    // Inlined into `solve`, the comparison of the cube's bytes is not vectorised, and is far slower.
    #[inline(never)]
    pub(super) fn is_solved(&self, cube: &Cube) -> bool {
        self.demand.is_met(*cube, cube.solved_pieces())
    }

    /// Where slots are filled one by one, each preparation must bring to the top a piece that is solved
    /// at the `end`. One that helped in any other way would do so by luck, which a lesson cannot explain.
    fn each_lifts_a_piece(&self, mut cube: Cube, preparations: &[AlgWithSetup], end: Cube) -> bool {
        let demand @ Demand::SomeOf(..) = self.demand else {
            return true;
        };
        let newly_solved = demand.achieved(end).without(demand.achieved(cube));
        preparations.iter().all(|alg| {
            let were_on_top = on_top(cube);
            cube *= alg.change;
            newly_solved.within(on_top(cube)).without(were_on_top) != PieceSet::NONE
        })
    }
}

impl Sequence {
    /// The algorithms that pass a quick test for coming next: the learner may rotate the cube for them,
    /// and they leave the `gained` pieces of the first two layers alone.
    fn allowed_next<'a>(
        &self,
        algs: &'a [AlgWithSetup],
        gained: PieceSet,
    ) -> impl Iterator<Item = &'a AlgWithSetup> {
        let from = usize::from(self.facing.quarters());
        algs.iter().filter(move |alg| {
            alg.may_start_from[from] && alg.disturbed.within(gained) == PieceSet::NONE
        })
    }

    fn cost_with(&self, alg: &AlgWithSetup) -> Cost {
        // A rotation counts as a turn here, so that the cube is not rotated just to save one turn.
        let rotations = u32::from(alg.facing != self.facing);
        (
            self.cost.0 + alg.cost.0 + rotations,
            self.cost.1 + alg.cost.1 + 4 * rotations,
        )
    }

    fn then(&self, alg: &AlgWithSetup) -> Self {
        let mut algs = self.algs.clone();
        algs.push(*alg);
        Self {
            algs,
            cube: self.cube * alg.change,
            facing: alg.facing,
            cost: self.cost_with(alg),
        }
    }
}

/// The pieces that are in the top layer.
pub(super) fn on_top(cube: Cube) -> PieceSet {
    cube.pieces_at(PieceSet::LAST_LAYER)
}

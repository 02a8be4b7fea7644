//! What the three phases share: their moves, and how one hands its results to the next.

use alloc::vec::Vec;

use grid_geom::Orientation;

use super::cube::{Cube4, MoveCubes};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Deepening, Node, Problem, Root};
use crate::engine::move_set::MoveSet;
use crate::notation::{Move, Moves};

/// The face turns, `Rw`, `Uw` and `Fw`, which mean the same on the 4×4×4 as on the 3×3×3. `Lw` is
/// `Rw` with a rotation, and so on.
pub(super) const PHASE_ONE_MOVES: MoveSet =
    MoveSet::FACE_TURNS.union(MoveSet::turning(&[Move::UW, Move::RW, Move::FW]));
pub(super) const PHASE_TWO_MOVES: MoveSet =
    PHASE_ONE_MOVES.without(quarter_turns(&[Move::UW, Move::FW]));
pub(super) const PHASE_THREE_MOVES: MoveSet =
    PHASE_TWO_MOVES.without(quarter_turns(&[Move::R, Move::L, Move::RW]));

const fn quarter_turns(moves: &[Move]) -> MoveSet {
    match moves {
        [] => MoveSet::EMPTY,
        [first, rest @ ..] => quarter_turns(rest).with(*first).with(first.inverse()),
    }
}

/// A phase that [`advance`] can take candidates through.
pub(super) trait ReductionPhase: Problem {
    /// The moves that can reach the goal from outside it. A sequence that ended with any other
    /// would only be a shorter one, with the start of the next phase added.
    const LAST_MOVES: MoveSet;

    fn state(&self, cube: &Cube4) -> Self::State;

    /// Leaves only [`LAST_MOVES`](Self::LAST_MOVES) to nodes whose children have no moves left.
    #[inline]
    fn restrict_last_move(nodes: &mut [Node<Self::State>], len: usize) {
        for node in nodes.iter_mut().filter(|_| len == 0) {
            node.moves = node.moves.intersection(Self::LAST_MOVES);
        }
    }
}

/// The start of a solution: a cube that has been through some of the phases.
#[derive(Clone)]
pub(super) struct Candidate {
    /// The caller's cube, recoloured, then rotated by `held`, and then turned by `moves`.
    pub(super) cube: Cube4,
    pub(super) held: Orientation,
    pub(super) moves: Moves,
}

/// Takes some candidates through a phase, by iterative deepening on the total length, earlier
/// phases included. So results come shortest first, and it stops at `wanted` of them. Several may
/// come from one candidate, and none from most.
pub(super) fn advance<P: ReductionPhase>(
    phase: &P,
    cubes: &MoveCubes,
    candidates: &[Candidate],
    wanted: usize,
    budget: &mut Budget<'_>,
) -> Result<Vec<Candidate>, Stopped> {
    let root = |candidate: &Candidate| Root {
        state: phase.state(&candidate.cube),
        // Any order on one axis is allowed here, since the last phase could not end with a move of
        // this one.
        first_moves: MoveSet::not_merging_with(candidate.moves.last().copied()),
        moves_made: candidate.moves.len(),
    };
    let mut search = Deepening::new(phase);
    search.start(candidates.iter().map(root), 0..=usize::MAX);
    let mut results = Vec::with_capacity(wanted);
    while results.len() < wanted {
        let found = search.next(budget)?.expect("the length has no limit");
        let mut result = candidates[found.root].clone();
        result.cube = found.moves.iter().fold(result.cube, |cube, single| {
            cube.then(&cubes[single.index()])
        });
        result.moves.extend(&found.moves);
        results.push(result);
    }
    Ok(results)
}

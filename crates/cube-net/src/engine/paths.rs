//! The problem that every canonical sequence of face turns solves. It cuts large work into parts.

use super::deepening::{Graph, Node, Problem, Solution};
use super::hash::Hashes;
use super::move_set::MoveSet;
use crate::cubes::Cube;
use crate::notation::Move;

pub(crate) struct Paths;

impl Graph for Paths {
    type State = Cube;

    fn moves(&self) -> MoveSet {
        MoveSet::FACE_TURNS
    }

    fn neighbors(&self, cube: Cube) -> impl Fn(Move) -> Cube {
        move |turn| cube * turn
    }
}

impl Problem for Paths {
    fn is_solution(&self, _: &Cube, moves_left: usize) -> bool {
        moves_left == 0
    }

    fn may_be_within(&self, _: &Cube, _: usize) -> bool {
        true
    }

    fn prune(&self, _: &mut [Node<Cube>], _: usize, _: &mut Hashes) -> usize {
        0
    }
}

impl Solution<Cube> {
    /// The moves that may continue this path, if it has any moves.
    pub(crate) fn next_moves(&self) -> Option<MoveSet> {
        self.moves
            .last()
            .map(|&last| MoveSet::following(last).intersection(MoveSet::FACE_TURNS))
    }
}

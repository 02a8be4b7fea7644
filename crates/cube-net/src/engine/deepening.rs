//! The one search: iterative deepening over canonical sequences, with pruning (IDA*).
//!
//! It is depth first, but it expands a batch of nodes at a time, so that the cache misses of their
//! look-ups overlap. It keeps its own stack, so that it can stop at a solution or a limit and go on
//! later. Batches do not change the order of the solutions.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::{Deref, Range, RangeInclusive};

use super::budget::{Budget, Stopped};
use super::hash::Hashes;
use super::move_set::MoveSet;
use crate::notation::{Move, Moves};

/// All that a solver sees of a cube, and what its moves do to that.
pub(crate) trait Graph {
    type State: Copy;

    fn moves(&self) -> MoveSet;

    /// The function that gives a state after a move.
    fn neighbors(&self, state: Self::State) -> impl Fn(Move) -> Self::State;
}

/// A graph with a goal, and a lower bound on the distance to it.
pub(crate) trait Problem: Graph {
    /// Whether [`prune`](Self::prune) ends every path that reaches the goal. The paths may then run
    /// out, and the search ends by itself when they have.
    const STOPS_AT_GOAL: bool = false;

    /// Whether a path that has come to this state, with so many moves still to make, is a solution.
    fn is_solution(&self, state: &Self::State, moves_left: usize) -> bool;

    /// False only if the goal is more than `len` moves away. It is asked of the roots.
    fn may_be_within(&self, state: &Self::State, len: usize) -> bool;

    /// Keeps, of each node's moves, those whose result may be within `len` moves of the goal.
    /// Returns the number of look-ups. `hashes` is working memory.
    fn prune(&self, nodes: &mut [Node<Self::State>], len: usize, hashes: &mut Hashes) -> usize;

    /// How many nodes to expand together, from 1 to 32.
    fn batch_len(&self, _moves_left: usize) -> usize {
        16
    }
}

/// Where a search starts.
#[derive(Clone, Copy)]
pub(crate) struct Root<S> {
    pub(crate) state: S,
    pub(crate) first_moves: MoveSet,
    /// The moves that earlier phases took to get here. They count towards the length.
    pub(crate) moves_made: usize,
}

impl<S> Root<S> {
    pub(crate) fn new(state: S, first_moves: MoveSet) -> Self {
        Self {
            state,
            first_moves,
            moves_made: 0,
        }
    }
}

/// A state on the stack, and the moves to try from it.
#[derive(Clone, Copy)]
pub(crate) struct Node<S> {
    pub(crate) state: S,
    pub(crate) moves: MoveSet,
    /// Its parent's place on the stack, or for a root its own place among the roots.
    parent: u32,
    pub(crate) last_move: Option<Move>,
}

pub(crate) struct Solution<S> {
    /// The place among the roots of the one that it starts from.
    pub(crate) root: usize,
    pub(crate) moves: Moves,
    pub(crate) end: S,
}

type State<P> = <<P as Deref>::Target as Graph>::State;

/// A search under way, which borrows its problem or owns it in a box. It can be restarted, which
/// spares its allocations.
pub(crate) struct Deepening<P: Deref<Target: Problem>> {
    problem: P,
    roots: Vec<Root<State<P>>>,
    /// The length that is being searched, and the first root that has not been tried at it.
    len: usize,
    next_root: usize,
    pub(crate) max_len: usize,
    /// The roots, the children of one batch of them, the children of one batch of those, and so on.
    stack: Vec<Node<State<P>>>,
    /// For each depth, the nodes on the stack that are yet to be visited, and their moves left.
    levels: Vec<(Range<usize>, usize)>,
    /// The start of the last batch, and a bit for each solution in it that is yet to be given.
    found: (usize, u32),
    /// Whether this length has cut a path short. If it cuts none, there are no longer paths.
    has_cut_a_path: bool,
    has_run_out: bool,
    hashes: Hashes,
}

impl<P: Deref<Target: Problem>> Deepening<P> {
    /// A search that has no roots yet.
    pub(crate) fn new(problem: P) -> Self {
        Self {
            problem,
            roots: Vec::new(),
            len: 1,
            next_root: 0,
            max_len: 0,
            stack: Vec::new(),
            levels: Vec::new(),
            found: (0, 0),
            has_cut_a_path: false,
            has_run_out: false,
            hashes: Hashes::default(),
        }
    }

    /// Begins on the solutions of these lengths.
    pub(crate) fn start(
        &mut self,
        roots: impl IntoIterator<Item = Root<State<P>>>,
        lens: RangeInclusive<usize>,
    ) {
        self.roots.clear();
        self.roots.extend(roots);
        (self.len, self.max_len) = lens.into_inner();
        (self.next_root, self.found) = (0, (0, 0));
        (self.has_cut_a_path, self.has_run_out) = (false, false);
        self.levels.clear();
        // Room for a usual search, which is then spared growing them.
        self.levels.reserve(24);
        self.stack.clear();
        self.stack.reserve(16);
    }

    /// The length that is being searched. All shorter solutions have been given.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no more solutions of any length.
    pub(crate) fn has_run_out(&self) -> bool {
        self.has_run_out
    }

    /// The next solution: by length, then by root, then in the order of [`Move::ALL`].
    pub(crate) fn next(
        &mut self,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Solution<State<P>>>, Stopped> {
        while self.len <= self.max_len && !self.has_run_out {
            budget.set_length(self.len);
            while self.found.1 == 0 && !self.levels.is_empty() {
                self.visit_batch(budget)?;
            }
            if self.found.1 != 0 {
                return Ok(Some(self.take_solution()));
            } else if self.next_root < self.roots.len() {
                self.push_roots();
            } else if P::Target::STOPS_AT_GOAL && !self.has_cut_a_path {
                self.has_run_out = true;
            } else {
                (self.len, self.next_root, self.has_cut_a_path) = (self.len + 1, 0, false);
            }
        }
        Ok(None)
    }

    /// Puts on the stack the next run of roots that have equally many moves left.
    fn push_roots(&mut self) {
        let moves_made = self.roots[self.next_root].moves_made;
        let moves_left = self.len.checked_sub(moves_made);
        self.stack.clear();
        for root in self.roots[self.next_root..]
            .iter()
            .take_while(|root| root.moves_made == moves_made)
        {
            if moves_left.is_some_and(|len| self.problem.may_be_within(&root.state, len)) {
                self.stack.push(Node {
                    state: root.state,
                    moves: root.first_moves.intersection(self.problem.moves()),
                    parent: self.next_root as u32,
                    last_move: None,
                });
            } else {
                self.has_cut_a_path = true;
            }
            self.next_root += 1;
        }
        if let Some(moves_left) = moves_left.filter(|_| !self.stack.is_empty()) {
            self.levels.push((0..self.stack.len(), moves_left));
        }
    }

    /// Notes the solutions in the deepest level's next batch, and pushes the batch's children.
    #[inline(always)]
    fn visit_batch(&mut self, budget: &mut Budget<'_>) -> Result<(), Stopped> {
        let problem = &*self.problem;
        let Some((level, moves_left)) = self.levels.last_mut() else {
            return Ok(());
        };
        let (moves_left, end) = (*moves_left, level.end);
        let batch = level.start..end.min(level.start + problem.batch_len(moves_left));
        budget.spend(batch.len())?;
        level.start = batch.end;
        if batch.end == end {
            self.levels.pop();
        }
        // What lies above this level is what is left of earlier batches.
        self.stack.truncate(end);

        let nodes = &mut self.stack[batch.clone()];
        let solutions = nodes
            .iter()
            .rev()
            .map(|node| problem.is_solution(&node.state, moves_left));
        self.found = (
            batch.start,
            solutions.fold(0, |bits, is_one| bits << 1 | u32::from(is_one)),
        );
        if moves_left == 0 {
            self.has_cut_a_path |=
                P::Target::STOPS_AT_GOAL && self.found.1.count_ones() as usize != batch.len();
            return Ok(());
        }
        let look_ups = problem.prune(nodes, moves_left - 1, &mut self.hashes);
        budget.progress.nodes += look_ups as u64;
        self.has_cut_a_path |= look_ups > 0;

        for parent in batch {
            let moves = self.stack[parent].moves;
            if moves.is_empty() {
                continue;
            }
            let neighbor = problem.neighbors(self.stack[parent].state);
            for single in moves.moves() {
                self.stack.push(Node {
                    state: neighbor(single),
                    moves: MoveSet::following(single).intersection(problem.moves()),
                    parent: parent as u32,
                    last_move: Some(single),
                });
            }
        }
        if self.stack.len() > end {
            self.levels.push((end..self.stack.len(), moves_left - 1));
        }
        Ok(())
    }

    fn take_solution(&mut self) -> Solution<State<P>> {
        let end = &self.stack[self.found.0 + self.found.1.trailing_zeros() as usize];
        self.found.1 &= self.found.1 - 1;
        let parent =
            |node: &&Node<State<P>>| node.last_move.map(|_| &self.stack[node.parent as usize]);
        let (mut moves, mut root) = (Moves::new(), 0);
        for node in successors(Some(end), parent) {
            moves.extend(node.last_move);
            root = node.parent as usize;
        }
        moves.as_mut_slice().reverse();
        Solution {
            root,
            moves,
            end: end.state,
        }
    }
}

//! All that one search of a whole game can tell.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;
use core::{fmt, iter};

use grid_geom::{Direction, Point};

use super::edges::IncomingEdges;
use super::moves::GameMove;
use super::play::Play;
use super::positions::{Key, Positions};
use super::setup::Options;
use super::tree::Tree;
use crate::dice::Position;
use crate::ground::{Board, Map};
use crate::route::RouteError;
use crate::search::tiles::Tiles;

/// The most memory that a question takes for each node.
pub(super) const SCRATCH_BYTES: usize = 25;

/// Every position that a game can reach, with its least cost and the moves out of it.
///
/// It comes from [`Game::explore`](super::Game::explore) or [`Board::explore`], and answers any
/// number of questions without asking the rules again.
///
/// ```
/// use dice_roll::{Board, Die, Handedness, Point};
///
/// let die = Die::new(Handedness::Right, [1; 6]);
/// let all = Board::new(4, 3)?.explore(die, Point::new(1, 1))?;
/// let corner = Point::new(4, 3);
/// assert_eq!(all.cost_to(corner), Some(5));
/// assert_eq!(all.count_cheapest(|at, _| at.point() == corner)?, 10);
/// assert_eq!(all.solve(|at, _| at.point() == corner)?.rolls().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Exploration<T = u32, S = (), M = Direction> {
    pub(super) tree: Tree<T, S, M>,
    /// The position of each node.
    pub(super) keys: Vec<Key>,
    pub(super) numbers: NodeNumbers,
    pub(super) incoming: IncomingEdges,
    /// The cheapest node on each cell that has any.
    pub(super) cheapest_by_cell: Tiles<(), Option<u32>>,
    pub(super) options: Options,
    pub(super) bytes: usize,
}

impl<T: Copy, S, M> Exploration<T, S, M> {
    pub(crate) fn board(&self) -> &Board {
        &self.tree.board
    }

    pub(crate) fn start(&self) -> Point {
        self.tree.positions.place(self.keys[0]).0
    }

    /// The least cost of coming to rest on a cell, in any state and any way up, if that can be done.
    pub fn cost_to(&self, point: Point) -> Option<u64> {
        let point = Some(point).filter(|&point| self.board().contains(point))?;
        let node = self.cheapest_by_cell[self.cheapest_by_cell.find((), point)?]?;
        Some(self.tree.cost(node as usize))
    }

    /// [`cost_to`](Self::cost_to) for every cell of the board.
    pub fn costs(&self) -> Map<Option<u64>> {
        Map::of_size(self.board().size, |point| self.cost_to(point))
    }

    /// Each position and state that can be reached, with its least cost, cheapest first.
    pub fn positions(&self) -> impl Iterator<Item = (Position<T>, &S, u64)> + Clone {
        self.nodes().map(|(_, found)| found)
    }

    /// [`positions`](Self::positions), each after its node. Where a play needs a move, node 0 is only
    /// where plays set out from, and is left out.
    pub(super) fn nodes(&self) -> impl Iterator<Item = (usize, (Position<T>, &S, u64))> + Clone {
        let all = iter::zip(&self.keys, self.tree.costs()).map(|(&key, cost)| {
            let (position, state) = self.tree.positions.get(key);
            (position, state, cost)
        });
        all.enumerate().skip(self.options.needs_a_move.into())
    }
}

impl<T: Copy + Eq + Hash, S: Clone + Eq + Hash, M: GameMove> Exploration<T, S, M> {
    /// The least cost of one position in one state, if it can be reached.
    pub fn cost_of(&self, position: Position<T>, state: &S) -> Option<u64> {
        Some(self.tree.cost(self.node_of(position, state)?))
    }

    pub(super) fn node_of(&self, position: Position<T>, state: &S) -> Option<usize> {
        let position = Some(position).filter(|at| self.board().contains(at.point()))?;
        let key = self.tree.positions.find(position, state)?;
        Some(self.numbers.get(&self.tree.positions, key)? as usize)
    }

    /// The play that [`Game::solve`](super::Game::solve) would find for this goal.
    ///
    /// # Errors
    ///
    /// If no position is a goal, or the play does not fit in the game's memory limit.
    pub fn solve(
        &self,
        mut is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S, M>, RouteError> {
        let found = self
            .nodes()
            .find(|&(_, (position, state, _))| is_goal(position, state));
        let (end, _) = found.ok_or(RouteError::Unreachable)?;
        // The tree counts only its own memory.
        let memory_limit = self.options.memory_limit;
        let room = memory_limit - (self.bytes - self.tree.bytes());
        let play = self.tree.path_to(end, room).and_then(|mut path| {
            path.iter_mut()
                .for_each(|step| step.key = self.keys[step.node as usize]);
            self.tree.play(self.keys[0], &path, room)
        });
        play.or(Err(RouteError::GaveUp { memory_limit }))
    }
}

impl<T, S, M> fmt::Debug for Exploration<T, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exploration")
            .field("positions", &self.keys.len())
            .finish_non_exhaustive()
    }
}

/// Finds a settled position's node from its key, by its rank among the settled bits.
#[derive(Clone)]
pub(super) struct NodeNumbers {
    /// How many positions are settled in the words before each.
    starts: Vec<u32>,
    by_rank: Vec<u32>,
}

impl NodeNumbers {
    pub(super) fn bytes_for<T: Copy, S, M>(tree: &Tree<T, S, M>) -> usize {
        (tree.positions.words().count() + tree.len()) * size_of::<u32>()
    }

    /// The nodes before `first` are not settled.
    pub(super) fn new<T: Copy, S>(positions: &Positions<T, S>, keys: &[Key], first: usize) -> Self {
        let mut total = 0;
        let starts = positions.words().map(|word| {
            total += word.count_ones();
            total - word.count_ones()
        });
        let (starts, mut by_rank): (Vec<_>, _) = (starts.collect(), vec![0; keys.len()]);
        for (node, &key) in keys.iter().enumerate().skip(first) {
            let (word, rank) = positions.word_and_rank(key);
            by_rank[(starts[word] + rank) as usize] = node as u32;
        }
        Self { starts, by_rank }
    }

    #[inline]
    pub(super) fn get<T: Copy, S>(&self, positions: &Positions<T, S>, key: Key) -> Option<u32> {
        let (word, rank) = positions.word_and_rank(key);
        (positions.is_settled(key)).then(|| self.by_rank[(self.starts[word] + rank) as usize])
    }
}

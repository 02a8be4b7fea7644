//! A game as a graph for Dijkstra's search.

use alloc::vec::Vec;
use core::hash::Hash;
use core::mem::needs_drop;
use core::ops::Range;

use grid_geom::Direction;

use super::edges::EdgeLog;
use super::moves::{Rules, ends_off_board};
use super::positions::{Key, Positions};
use super::recent::RecentKeys;
use super::setup::{Game, Options};
use super::sparse::place;
use super::tree::Tree;
use crate::dice::{Position, Roll};
use crate::memory::usable_while_growing;
use crate::queue::BucketQueue;
use crate::route::RouteError;
use crate::search::dijkstra::Graph;

const ROLLS: usize = Direction::ALL.len();

/// An edge in the queue: the position that it enters, and its [number](super::tree).
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) key: Key,
    pub(super) number: u32,
}

pub(super) struct GameGraph<'a, T, S, R: Rules<T, S>> {
    game: &'a Game<T, S, R>,
    pub(super) tree: Tree<T, S, R::Move>,
    /// Every edge, if the search is to keep them.
    pub(super) log: Option<EdgeLog>,
    /// The edges that [`list`](Self::list) has found, each after its weight.
    pub(super) successors: Vec<(u64, Edge)>,
    recent: RecentKeys,
    options: Options,
    usable_bytes: usize,
}

impl<'a, T, S, R> GameGraph<'a, T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rules<T, S>,
{
    /// The graph, and an edge into its start. `options` stand in for the game's own.
    pub(super) fn new(
        game: &'a Game<T, S, R>,
        start: Position<T>,
        state: &S,
        options: Options,
    ) -> Result<(Self, Edge), RouteError> {
        let (point, moves) = (start.point(), game.moves());
        if !game.board.contains(point) {
            return Err(RouteError::StartOffBoard { point });
        }
        let mut positions = Positions::new(&game.board, game.state_size, options.memory_limit);
        let mut key = positions.intern_with_die(0, point, start.die(), state.clone());
        positions.resolve(|_, found| key = found);
        // A few more nodes than the limit may be expanded, and the greatest edge numbers are markers.
        let numbered_nodes = (u64::from(u32::MAX) / moves.len() as u64).saturating_sub(256);
        let graph = Self {
            game,
            log: None,
            successors: Vec::new(),
            recent: RecentKeys::default(),
            tree: Tree::new(&game.board, moves, positions),
            options: Options {
                node_limit: options.node_limit.min(numbered_nodes),
                ..options
            },
            usable_bytes: usable_while_growing(options.memory_limit),
        };
        Ok((graph, Edge { key, number: 0 }))
    }

    /// Asks the rules about these moves from each node, and makes those that they allow the successors.
    /// The nodes have numbers from `first_node` on.
    ///
    /// As the one place in a search that calls the rule, it gets the rule inlined.
    #[inline(never)]
    pub(super) fn list(
        &mut self,
        nodes: &[Edge],
        first_node: usize,
        moves: Range<usize>,
    ) -> Result<(), RouteError> {
        self.successors.clear();
        // A dense position is found as quickly without its parent. Towards the limit, memory is better spent
        // on positions.
        let uses_parents =
            self.tree.positions.has_sparse() && self.tree.bytes() < self.usable_bytes / 2;
        if !uses_parents {
            self.recent = RecentKeys::default();
        }
        for (node, from) in (first_node..).zip(nodes) {
            let parent = match uses_parents {
                true => self
                    .recent
                    .add(node, from.key, self.tree.source(from.number).0),
                false => None,
            };
            self.list_from(
                from.key,
                parent,
                node * self.tree.moves.len(),
                moves.clone(),
            )?;
        }
        let set_key = |index: usize, key| self.successors[index].1.key = key;
        self.tree.positions.resolve(set_key);
        Ok(())
    }

    #[inline(always)]
    fn list_from(
        &mut self,
        from: Key,
        parent: Option<Key>,
        first_edge: usize,
        moves: Range<usize>,
    ) -> Result<(), RouteError> {
        let (Game { board, rules, .. }, positions) = (self.game, &mut self.tree.positions);
        let (point, die) = positions.place(from);
        let position = Position::new(point, positions.dice.get(die));
        // A copy, since the table of states may grow below.
        let state = &positions.state(from).clone();
        let successors = &mut self.successors;
        let edge = |key, index| {
            let number = (first_edge + index) as u32;
            Edge { key, number }
        };

        // A loop over a mask of the directions mispredicts less than a test of each.
        let mut directions = (1 << moves.end.min(ROLLS)) - (1 << moves.start.min(ROLLS));
        let open_sides = board.open_sides(point);
        if !self.options.has_edge_rolls {
            directions &= open_sides;
        }
        let neighbors = positions.neighbors(from);
        while directions != 0 {
            let index = directions.trailing_zeros() as usize % ROLLS;
            directions &= directions - 1;
            let roll = Roll::new(position, Direction::ALL[index]);
            let Some(outcome) = rules.roll_outcome(roll, state) else {
                continue;
            };
            let end = outcome.point.unwrap_or(roll.after().point());
            let is_next_cell = end == roll.after().point() && open_sides >> index & 1 == 1;
            if !is_next_cell && !board.contains(end) {
                return Err(ends_off_board(roll.direction(), point, end));
            }
            let key = if let Some(die) = outcome.die {
                positions.intern_with_die(successors.len(), end, die, outcome.state)
            } else {
                let die = positions.dice.rolled(die, roll.direction());
                let is_step = is_next_cell && outcome.state == *state;
                if is_step
                    && let Some(key) = positions.step(from, &neighbors, roll.direction(), die)
                {
                    key
                } else {
                    positions.intern(successors.len(), place(end, die), outcome.state, parent)
                }
            };
            successors.push((outcome.cost, edge(key, index)));
        }

        for index in moves.start.max(ROLLS)..moves.end.min(ROLLS + rules.named_moves().len()) {
            let chosen = self.tree.moves[index];
            let Some(outcome) = rules.named_outcome(chosen, position, state) else {
                continue;
            };
            let end = outcome.point.unwrap_or(point);
            if !board.contains(end) {
                return Err(ends_off_board(chosen, point, end));
            }
            let key = match outcome.die {
                Some(die) => positions.intern_with_die(successors.len(), end, die, outcome.state),
                None => positions.intern(successors.len(), place(end, die), outcome.state, parent),
            };
            successors.push((outcome.cost, edge(key, index)));
        }
        Ok(())
    }
}

impl<T, S, R> Graph for GameGraph<'_, T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rules<T, S>,
{
    type Edge = Edge;
    type Queue = BucketQueue<Edge>;

    // Limits are checked between calls, so large states come one node at a time.
    const NODES_AT_ONCE: usize = if needs_drop::<S>() || size_of::<S>() > 256 {
        1
    } else {
        128
    };

    #[inline(always)]
    fn settle(&mut self, edge: Edge) -> bool {
        // If a move is needed, the start is left unsettled, so that moves can lead back to it.
        (self.options.needs_a_move && self.tree.len() == 0) || self.tree.positions.settle(edge.key)
    }

    /// The nodes must be the last that were pushed on the tree.
    #[inline(always)]
    fn expand(
        &mut self,
        nodes: &[Edge],
        mut push: impl FnMut(u64, Edge),
    ) -> Result<(), RouteError> {
        let moves = self.tree.moves.len();
        self.list(nodes, self.tree.len() - nodes.len(), 0..moves)?;
        if let Some(log) = &mut self.log {
            nodes.iter().for_each(|from| log.add_node(from.key, moves));
            for &(weight, Edge { key, number }) in &self.successors {
                log.set_edge(number, key, weight);
            }
        }
        for successors in self.successors.chunks(u64::BITS as usize) {
            // Whether a position is settled is hard to predict, so the answers go into a mask.
            let is_open = |(_, edge): &(u64, Edge)| !self.tree.positions.is_settled(edge.key);
            let mut open = successors
                .iter()
                .rfold(0, |bits, next| 2 * bits + u64::from(is_open(next)));
            while open != 0 {
                let (weight, edge) = successors[open.trailing_zeros() as usize];
                open &= open - 1;
                push(weight, edge);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn check_limits(&self, queue_bytes: usize) -> Result<(), RouteError> {
        let (memory_limit, node_limit) = (self.options.memory_limit, self.options.node_limit);
        let log_bytes = self.log.as_ref().map_or(0, EdgeLog::bytes);
        if self.tree.bytes() + self.recent.bytes() + log_bytes + queue_bytes > self.usable_bytes {
            return Err(RouteError::GaveUp { memory_limit });
        }
        match self.tree.len() as u64 > node_limit {
            true => Err(RouteError::GaveUpAtNodeLimit { node_limit }),
            false => Ok(()),
        }
    }
}

//! A game as a graph for Dijkstra's search.

use alloc::vec::Vec;
use core::hash::Hash;
use core::mem::needs_drop;
use core::ops::Range;

use grid_geom::Direction;

use super::edges::EdgeLog;
use super::moves::{Rules, ends_off_board};
use super::positions::{Key, Positions};
use super::setup::{Game, Options};
use super::tree::Tree;
use crate::dice::{Position, Roll};
use crate::memory::usable_while_growing;
use crate::queue::BucketQueue;
use crate::route::RouteError;
use crate::search::dijkstra::{Graph, retain_branchless};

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
        let die = positions.dice.intern(start.die());
        let mut key = positions.intern(point, die, state.clone());
        positions.resolve([&mut key].into_iter());
        // A few more nodes than the limit may be expanded, and the greatest edge numbers are markers.
        let numbered_nodes = (u64::from(u32::MAX) / moves.len() as u64).saturating_sub(32);
        let graph = Self {
            game,
            log: None,
            successors: Vec::new(),
            tree: Tree::new(&game.board, moves, positions),
            options: Options {
                node_limit: options.node_limit.min(numbered_nodes),
                ..options
            },
            usable_bytes: usable_while_growing(options.memory_limit),
        };
        Ok((graph, Edge { key, number: 0 }))
    }

    /// Asks the rules about these moves from a position, and adds those that they allow to the
    /// successors. Call [`resolve`](Self::resolve) before reading their keys.
    ///
    /// As the one place in a search that calls the rule, it gets the rule inlined.
    #[inline(never)]
    pub(super) fn list(
        &mut self,
        from: Key,
        first_edge: usize,
        moves: Range<usize>,
    ) -> Result<(), RouteError> {
        let (Game { board, rules, .. }, positions) = (self.game, &mut self.tree.positions);
        let (point, die) = positions.place(from);
        let position = Position::new(point, positions.dice.get(die));
        // A copy, since the table of states may grow below.
        let state = &positions.state(from).clone();
        let mut add = |cost, key, index| {
            let number = (first_edge + index) as u32;
            self.successors.push((cost, Edge { key, number }));
        };

        // A loop over a mask of the directions mispredicts less than a test of each.
        let mut directions = (1 << moves.end.min(ROLLS)) - (1 << moves.start.min(ROLLS));
        let open_sides = board.open_sides(point);
        if !self.options.has_edge_rolls {
            directions &= open_sides;
        }
        let neighbor = positions.neighbors(from);
        while directions != 0 {
            let index = directions.trailing_zeros() as usize % ROLLS;
            directions &= directions - 1;
            let roll = Roll::new(position, Direction::ALL[index]);
            let Some(outcome) = rules.roll_outcome(roll, state) else {
                continue;
            };
            let end = outcome.point.unwrap_or(roll.after().point());
            let is_next_cell = end == roll.after().point() && open_sides >> index & 1 == 1;
            let is_step = is_next_cell && outcome.state == *state;
            let die = match outcome.die {
                None => positions.dice.rolled(die, roll.direction()),
                Some(die) => positions.dice.intern(die),
            };
            let key = if is_step && let Some(key) = neighbor(roll.direction(), die) {
                key
            } else if is_next_cell || board.contains(end) {
                positions.intern(end, die, outcome.state)
            } else {
                return Err(ends_off_board(roll.direction(), point, end));
            };
            add(outcome.cost, key, index);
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
            let die = outcome.die.map_or(die, |die| positions.dice.intern(die));
            let key = positions.intern(end, die, outcome.state);
            add(outcome.cost, key, index);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn resolve(&mut self) {
        let keys = self.successors.iter_mut().map(|(_, edge)| &mut edge.key);
        self.tree.positions.resolve(keys);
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
        16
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
        for (node, from) in (self.tree.len() - nodes.len()..).zip(nodes) {
            self.list(from.key, node * moves, 0..moves)?;
        }
        self.resolve();
        if let Some(log) = &mut self.log {
            nodes.iter().for_each(|from| log.add_node(from.key, moves));
            for &(weight, Edge { key, number }) in &self.successors {
                log.set_edge(number, key, weight);
            }
        }
        retain_branchless(&mut self.successors, |(_, edge)| {
            !self.tree.positions.is_settled(edge.key)
        });
        for (weight, edge) in self.successors.drain(..) {
            push(weight, edge);
        }
        Ok(())
    }

    #[inline(always)]
    fn check_limits(&self, queue_bytes: usize) -> Result<(), RouteError> {
        let (memory_limit, node_limit) = (self.options.memory_limit, self.options.node_limit);
        let log_bytes = self.log.as_ref().map_or(0, EdgeLog::bytes);
        if self.tree.bytes() + log_bytes + queue_bytes > self.usable_bytes {
            return Err(RouteError::GaveUp { memory_limit });
        }
        match self.tree.len() as u64 > node_limit {
            true => Err(RouteError::GaveUpAtNodeLimit { node_limit }),
            false => Ok(()),
        }
    }
}

//! A game: its board, its start, its rules and its limits.

use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::hash::Hash;

use grid_geom::{Direction, Point};
use hashbrown::HashSet;

use super::moves::{Move, Rules, WithMoves};
use super::outcome::{Outcome, Rule};
use super::state_size::StateSize;
use crate::dice::{Die, Position};
use crate::ground::Board;
use crate::memory::DEFAULT_MEMORY_LIMIT;

/// A board, a die, a start, and the caller's own state and rules. The [module](super) has recipes.
///
/// `T` is the type of the labels, `S` that of the state, and `R` that of the [`Rule`] or [`Rules`].
///
/// Two positions are one if their cells, their states and the six labels that their dice show all
/// agree. A game thus knows a face by its label and not by its pips: faces that a rule or a goal must
/// tell apart need labels that differ.
#[derive(Clone)]
pub struct Game<T, S, R> {
    pub(super) board: Board,
    pub(super) start: Position<T>,
    pub(super) first_state: S,
    pub(super) rules: R,
    pub(super) state_size: StateSize<S>,
    pub(super) options: Options,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Options {
    pub(super) has_edge_rolls: bool,
    pub(super) needs_a_move: bool,
    pub(super) cost_limit: Option<u64>,
    pub(super) memory_limit: usize,
    pub(super) node_limit: u64,
}

impl Game<(), (), ()> {
    /// The memory limit of a new game, in bytes: 768 MiB.
    ///
    /// That is enough to solve the largest board with no state, which has 50 million positions, or to
    /// explore 1,000×1,000, which has 12 million. Where each position has a `u32` of its own as its
    /// state, a search gets to about 25 million. Where few positions cost the same, it gets less far.
    pub const DEFAULT_MEMORY_LIMIT: usize = DEFAULT_MEMORY_LIMIT;
    /// The greatest memory limit, in bytes: 16 GiB. Within it, positions have numbers of 32 bits.
    pub const MAX_MEMORY_LIMIT: u64 = 16 << 30;
    /// The node limit of a new game: 250 million positions.
    pub const DEFAULT_NODE_LIMIT: u64 = 250_000_000;
}

impl<T, S, R> Game<T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rule<T, S>,
{
    /// The game that starts with this die on this cell, in this state.
    pub fn new(board: &Board, die: Die<T>, start: Point, state: S, rule: R) -> Self {
        Self {
            board: board.clone(),
            start: Position::new(start, die),
            first_state: state,
            rules: rule,
            state_size: None,
            options: Options {
                has_edge_rolls: false,
                needs_a_move: false,
                cost_limit: None,
                memory_limit: Game::DEFAULT_MEMORY_LIMIT,
                node_limit: Game::DEFAULT_NODE_LIMIT,
            },
        }
    }

    /// Adds moves that are no roll, such as a spin, a wait or a switch. Each is named as it prints.
    ///
    /// `rule` is given one of `moves`, the position and the state. It returns an [`Outcome`], or `None`
    /// to forbid the move. The game's plays are then made of [`Move`]s.
    pub fn with_moves<A, N>(
        self,
        moves: impl IntoIterator<Item = A>,
        rule: N,
    ) -> Game<T, S, WithMoves<R, A, N>>
    where
        A: Copy + Eq + Hash + Display,
        N: Fn(A, Position<T>, &S) -> Option<Outcome<T, S>>,
    {
        let mut seen = HashSet::new();
        let distinct = moves.into_iter().filter(|&name| seen.insert(name));
        Game {
            board: self.board,
            start: self.start,
            first_state: self.first_state,
            rules: WithMoves {
                roll_rule: self.rules,
                moves: distinct.map(Move::Named).collect(),
                move_rule: rule,
            },
            state_size: self.state_size,
            options: self.options,
        }
    }
}

impl<T, S, R: Rules<T, S>> Game<T, S, R> {
    /// Asks the rule about rolls over the edge and into holes too. If it allows one, it must end it on
    /// the board: [`at`](Outcome::at) the far side, say, or [where it began](Outcome::with_position).
    ///
    /// Such a roll's `after()` may be outside a map, so look it up with [`Map::get`](crate::Map::get).
    #[must_use]
    pub const fn with_edge_rolls(mut self) -> Self {
        self.options.has_edge_rolls = true;
        self
    }

    /// Makes searches leave out the play of no moves, as a round trip needs. The start then counts as
    /// reached only when moves lead back to it.
    #[must_use]
    pub const fn with_at_least_one_move(mut self) -> Self {
        self.options.needs_a_move = true;
        self
    }

    /// Forbids any play that costs more than this. A search that finds no play then proves that there
    /// is none within the limit, even in a game whose states never run out.
    #[must_use]
    pub const fn with_cost_limit(mut self, cost: u64) -> Self {
        self.options.cost_limit = Some(cost);
        self
    }

    /// Sets how many bytes a search or a play may take before it gives up. More than
    /// [`MAX_MEMORY_LIMIT`](Game::MAX_MEMORY_LIMIT) counts as that.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.options.memory_limit = (bytes as u64).min(Game::MAX_MEMORY_LIMIT) as usize;
        self
    }

    /// Sets how many positions a search may visit before it gives up. This is what bounds the time of
    /// [`solve_any`](Self::solve_any), whose two searches each have this limit.
    ///
    /// The other searches number each move of each position in 32 bits, so for them it is at most 2³²
    /// divided by the game's moves, the four rolls included.
    #[must_use]
    pub const fn with_node_limit(mut self, positions: u64) -> Self {
        self.options.node_limit = positions;
        self
    }

    /// Says how many bytes a state owns on the heap, so that more states fit in the memory limit.
    ///
    /// A game keeps clones of its states. It adds 32 bytes to each for the allocator, so add as much for
    /// every allocation after the first, such as each `String` in a `Vec`.
    ///
    /// Without this, a state that needs dropping, such as a `Vec` or a [`Map`](crate::Map), is charged at
    /// least 1 KiB, and as if each value that it hashes had an allocation of its own. That is mostly far
    /// too much. It is too little only where hashing hides much of the memory: in fields that it skips,
    /// or in the unused room of large enums or of the nodes of B-trees with large entries.
    #[must_use]
    pub const fn with_state_size(mut self, heap_bytes: fn(&S) -> usize) -> Self {
        self.state_size = Some(heap_bytes);
        self
    }

    /// Every move: the rolls clockwise from north, and then the named ones.
    pub(super) fn moves(&self) -> Vec<R::Move> {
        let rolls = Direction::ALL.into_iter().map(R::Move::from);
        rolls
            .chain(self.rules.named_moves().iter().copied())
            .collect()
    }
}

impl<T: fmt::Debug, S: fmt::Debug, R> fmt::Debug for Game<T, S, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("board", &self.board)
            .field("start", &self.start)
            .field("first_state", &self.first_state)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

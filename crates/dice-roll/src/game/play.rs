//! The moves of a game, with all that they led to.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::{fmt, iter};

use grid_geom::{Direction, Point};

use super::moves::GameMove;
use super::state_size::{StateSize, copy_to_keep};
use crate::dice::{Position, Rolls};
use crate::ground::Board;
use crate::memory::{MemoryUse, usable_while_growing};

/// Legal moves of a [`Game`](super::Game), with the position and the state after each. `M` is the
/// [type of the moves](GameMove).
///
/// It prints as its moves, such as `EN[spin]W`. To save one, store that text and
/// [replay](super::Game::replay_text) it. As in the game, `==` takes two dice that show the same labels
/// to be the same.
///
/// # As JSON
///
/// With the feature `serde`, a play serializes if its labels and its state do. That is output only, for
/// a page or a script: it is not a stored form, and cannot be read back.
///
/// | Field | Value |
/// | --- | --- |
/// | `moves` | Its text, such as `"EN[spin]W"` |
/// | `cost` | The sum of what its moves cost |
/// | `start`, `end` | `point`, `die` and `state`, before the first move and after the last |
/// | `steps` | For each move: `move`, `direction`, its own `cost`, and `point`, `die` and `state` after it |
///
/// A `point` is `{"x":2,"y":1}`. A `die` has the labels at `top`, `east`, `south`, `bottom`, `west`
/// and `north`. A `move` is its text, such as `"E"` or `"[spin]"`, and its `direction` is `"east"`
/// and so on, or `null` for a named move. A state of `()` is `null`. JavaScript's numbers are exact
/// only up to 2⁵³, so keep the costs and the numbers in a state below that for such a reader.
#[derive(Clone)]
pub struct Play<T = u32, S = (), M = Direction> {
    pub(crate) board: Board,
    start: Position<T>,
    pub(super) first_state: S,
    steps: Vec<Step<T, S, M>>,
    /// What each step holds outside `steps`.
    step_bytes: Vec<usize>,
    rolls: Rolls,
    cost: u64,
    memory: MemoryUse,
}

impl<T, S> Play<T, S> {
    /// Its rolls, with no repeats folded.
    pub const fn rolls(&self) -> &Rolls {
        &self.rolls
    }
}

impl<T: Copy, S, M: GameMove> Play<T, S, M> {
    pub(super) fn new(board: Board, start: Position<T>, first_state: S) -> Self {
        Self {
            board,
            start,
            first_state,
            steps: Vec::new(),
            step_bytes: Vec::new(),
            rolls: Rolls::new(),
            cost: 0,
            memory: MemoryUse::default(),
        }
    }

    /// Adds a step, unless the play would then pass `memory_limit`, and says whether it did. The total
    /// cost must still fit in `u64`.
    #[must_use]
    pub(super) fn push(
        &mut self,
        mut step: Step<T, S, M>,
        size: StateSize<S>,
        memory_limit: usize,
    ) -> bool
    where
        S: Clone + Hash,
    {
        let state_bytes;
        (step.state, state_bytes) = copy_to_keep(&step.state, size);
        // `Rolls` double as they grow.
        let bytes = state_bytes + 2 * size_of::<Direction>();
        if self.bytes() + bytes > usable_while_growing(memory_limit) {
            return false;
        }
        self.cost += step.cost;
        self.rolls.extend(step.chosen.as_roll());
        self.memory.add(bytes);
        self.memory.push(&mut self.step_bytes, bytes);
        self.memory.push(&mut self.steps, step);
        true
    }

    pub(super) fn is_on(&self, board: &Board) -> bool {
        self.board.is_clone_of(board) || self.board == *board
    }

    pub(super) fn bytes(&self) -> usize {
        self.memory.bytes()
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Step<T, S, M>> {
        let (step, bytes) = self.steps.pop().zip(self.step_bytes.pop())?;
        self.cost -= step.cost;
        if step.chosen.as_roll().is_some() {
            self.rolls.pop_plain();
        }
        self.memory.subtract(bytes);
        Some(step)
    }

    /// The sum of what its moves cost.
    pub const fn cost(&self) -> u64 {
        self.cost
    }

    /// Each move, with its cost and what it led to.
    pub fn steps(&self) -> &[Step<T, S, M>] {
        &self.steps
    }

    /// The cell and the die before the first move.
    pub const fn start(&self) -> Position<T> {
        self.start
    }

    /// The cell and the die after the last move.
    pub fn end(&self) -> Position<T> {
        self.steps.last().map_or(self.start, Step::position)
    }

    /// The state after the last move.
    pub fn state(&self) -> &S {
        self.steps.last().map_or(&self.first_state, Step::state)
    }

    /// The position and the state at the start, and then after each move.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = (Position<T>, &S)> + Clone {
        let later = self.steps.iter().map(|step| (step.position, &step.state));
        iter::once((self.start, &self.first_state)).chain(later)
    }
}

impl<T, S, M: fmt::Display> fmt::Display for Play<T, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut moves = self.steps.iter().map(|step| &step.chosen);
        moves.try_for_each(|chosen| write!(f, "{chosen}"))
    }
}

impl<T: fmt::Debug, S: fmt::Debug, M: fmt::Debug> fmt::Debug for Play<T, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Play")
            .field("start", &self.start)
            .field("first_state", &self.first_state)
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}

impl<T: Copy + PartialEq, S: PartialEq, M: PartialEq> PartialEq for Play<T, S, M> {
    fn eq(&self, other: &Self) -> bool {
        visible(self.start) == visible(other.start)
            && self.first_state == other.first_state
            && self.steps == other.steps
            && self.board == other.board
    }
}

impl<T: Copy + Eq, S: Eq, M: Eq> Eq for Play<T, S, M> {}

impl<T: Copy + Hash, S: Hash, M: Hash> Hash for Play<T, S, M> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (visible(self.start), &self.first_state, &self.steps).hash(hasher);
    }
}

/// One legal move of a [`Game`](super::Game), and what it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Step<T = u32, S = (), M = Direction> {
    pub(super) chosen: M,
    pub(super) cost: u64,
    pub(super) position: Position<T>,
    pub(super) state: S,
}

impl<T, S> Step<T, S> {
    /// Which way the die rolls.
    pub const fn direction(&self) -> Direction {
        self.chosen
    }
}

impl<T: Copy, S, M: Copy> Step<T, S, M> {
    /// The move that is made.
    pub const fn to_move(&self) -> M {
        self.chosen
    }

    /// What this move alone costs.
    pub const fn cost(&self) -> u64 {
        self.cost
    }

    /// Where the die comes to rest, and how it stands there.
    pub const fn position(&self) -> Position<T> {
        self.position
    }

    /// The state after the move.
    pub const fn state(&self) -> &S {
        &self.state
    }
}

impl<T: Copy + PartialEq, S: PartialEq, M: PartialEq> PartialEq for Step<T, S, M> {
    fn eq(&self, other: &Self) -> bool {
        (&self.chosen, self.cost, &self.state) == (&other.chosen, other.cost, &other.state)
            && visible(self.position) == visible(other.position)
    }
}

impl<T: Copy + Eq, S: Eq, M: Eq> Eq for Step<T, S, M> {}

impl<T: Copy + Hash, S: Hash, M: Hash> Hash for Step<T, S, M> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.chosen, self.cost, &self.state, visible(self.position)).hash(hasher);
    }
}

/// All that a game sees of a position.
pub(super) fn visible<T: Copy>(position: Position<T>) -> (Point, [T; 6]) {
    (position.point(), position.die().sides())
}

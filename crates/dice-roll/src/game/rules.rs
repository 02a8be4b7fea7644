//! A game, and playing it roll by roll.

use alloc::vec::Vec;
use core::fmt;
use core::hash::Hash;

use grid_geom::{Direction, Point};

use super::outcome::{Outcome, Rule};
use super::play::{Play, Step};
use crate::dice::{Die, Position, Roll, Rolls};
use crate::ground::Board;
use crate::memory::{after_growth, heap_bytes};
use crate::route::ReplayError;

/// A board, a die, a start, and the caller's own state and rule. The [module](super) has recipes.
///
/// `T` is the type of the labels, `S` that of the state, and `R` that of the [`Rule`].
///
/// Two positions are one if their cells, their states and the six labels that their dice show all
/// agree. So if a rule or a goal looks at pips and not labels, give the die six distinct labels.
#[derive(Clone)]
pub struct Game<T, S, R> {
    pub(super) board: Board,
    pub(super) start: Position<T>,
    pub(super) first_state: S,
    pub(super) rule: R,
    pub(super) memory_limit: usize,
}

impl Game<(), (), ()> {
    /// The limit of a new game, in bytes: 768 MiB.
    ///
    /// That is enough to solve a game of 50 million positions, which is the largest board with no
    /// state, or to explore one of 12 million, which is 1,000×1,000. Where each position has a state
    /// of its own, a search gets to about 4 million. A game also keeps each distinct cost, in 16 bytes,
    /// so where few positions cost the same, it gets less than half as far.
    pub const DEFAULT_MEMORY_LIMIT: usize = 768 << 20;
}

/// Within 16 GiB, the numbers of positions, slots and edges all fit in `u32`.
const GREATEST_MEMORY_LIMIT: u64 = 16 << 30;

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
            rule,
            memory_limit: Game::DEFAULT_MEMORY_LIMIT,
        }
    }

    /// Sets how many bytes a search or a play may take before it gives up, up to 16 GiB.
    ///
    /// States may never run out, so there is always a limit. It bounds time too, since each position
    /// takes memory. What a state owns on the heap is estimated from the bytes that it hashes.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = (bytes as u64).min(GREATEST_MEMORY_LIMIT) as usize;
        self
    }

    /// A play with no rolls yet, to be continued by [`roll`](Self::roll).
    ///
    /// # Errors
    ///
    /// If the start is off the board.
    pub fn start(&self) -> Result<Play<T, S>, ReplayError> {
        let point = self.start.point();
        if !self.board.contains(point) {
            return Err(ReplayError::StartOffBoard { point });
        }
        Ok(Play::new(
            self.board.clone(),
            self.start,
            self.first_state.clone(),
        ))
    }

    /// Adds one roll to a play. It cannot tell whether the earlier rolls kept to this game's rule.
    ///
    /// # Errors
    ///
    /// If the roll leaves the board, falls into a hole, is forbidden or ends off the board, or if the
    /// play is on another board, or would pass `u64` in cost or the game's limit in size. The play is
    /// then unchanged.
    pub fn roll(&self, play: &mut Play<T, S>, direction: Direction) -> Result<(), ReplayError> {
        if !play.is_on(&self.board) {
            return Err(ReplayError::OtherBoard);
        }
        let step = self.next_step(play, direction)?;
        play.cost()
            .checked_add(step.cost)
            .ok_or(ReplayError::CostOverflow)?;
        let memory_limit = self.memory_limit;
        if after_growth(play.bytes() + heap_bytes(&step.state)) > memory_limit {
            return Err(ReplayError::GaveUp { memory_limit });
        }
        play.push(step);
        Ok(())
    }

    /// The play that these rolls make from the start. Every lap of a repeated block is played,
    /// because the state may change on each.
    ///
    /// # Errors
    ///
    /// As for [`start`](Self::start), or names the first that [`roll`](Self::roll) refuses.
    pub fn replay(&self, rolls: &Rolls) -> Result<Play<T, S>, ReplayError> {
        let mut play = self.start()?;
        rolls
            .iter()
            .try_for_each(|direction| self.roll(&mut play, direction))?;
        Ok(play)
    }

    /// The rolls that may come next in a play, clockwise from north, and what each leads to.
    ///
    /// # Errors
    ///
    /// If the play is on another board, or the rule ends one of them off the board.
    pub fn legal_rolls(&self, play: &Play<T, S>) -> Result<Vec<Step<T, S>>, ReplayError> {
        if !play.is_on(&self.board) {
            return Err(ReplayError::OtherBoard);
        }
        let steps = Direction::ALL
            .into_iter()
            .map(|direction| self.next_step(play, direction));
        steps
            .filter(|step| matches!(step, Ok(_) | Err(ReplayError::EndsOffBoard { .. })))
            .collect()
    }

    fn next_step(
        &self,
        play: &Play<T, S>,
        direction: Direction,
    ) -> Result<Step<T, S>, ReplayError> {
        let (index, from) = (play.steps().len() as u128, play.end().point());
        let roll = Roll::new(play.end(), direction);
        if !self.board.contains(roll.after().point()) {
            let is_hole = self.board.has_hole_at(roll.after().point());
            return Err(ReplayError::no_cell(is_hole, index, from, direction));
        }
        let Some(outcome) = (self.rule)(roll, play.state()) else {
            return Err(ReplayError::Forbidden {
                index,
                from,
                direction,
            });
        };
        let position = outcome.position(roll);
        let point = position.point();
        if !self.board.contains(point) {
            return Err(ReplayError::EndsOffBoard {
                index,
                from,
                direction,
                point,
            });
        }
        let Outcome { cost, state, .. } = outcome;
        Ok(Step {
            direction,
            cost,
            position,
            state,
        })
    }
}

impl<T: fmt::Debug, S: fmt::Debug, R> fmt::Debug for Game<T, S, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("board", &self.board)
            .field("start", &self.start)
            .field("first_state", &self.first_state)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}

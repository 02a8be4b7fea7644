//! Finds any play of a game, by backtracking.
//!
//! Backtracking is slow where many ways meet, and lost in a play that never ends. So it pauses now and
//! then to give Dijkstra's search a *turn*, with as many nodes as the *credit* earned so far.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::moves::{Rules, ends_off_board};
use super::play::{Play, Step, visible};
use super::playing::Refusal;
use super::setup::{Game, Options};
use super::state_size::{StateSize, copy_to_keep};
use crate::dice::Position;
use crate::memory::usable;
use crate::route::RouteError;

/// A step is held in a `Vec` that doubles as it grows, and at last copied into the play.
const COPIES_OF_A_STEP: usize = 4;

/// The nodes of the first turn.
const FIRST_TURN: u64 = 1 << 10;
/// This many nodes of backtracking earn one of credit, which keeps a tour's time and memory low.
const NODES_PER_CREDIT: u64 = 32;
/// The credit for a move back into the path, which shows that ways meet.
const CREDIT_PER_CIRCLE: u64 = 4;

/// A position on the path. Its step's cost and its bytes are totals from the start.
struct Frame<T, S, M> {
    step: Step<T, S, M>,
    bytes: usize,
    hash: u64,
    moves_tried: usize,
}

/// The play that is being tried, with an index that tells whether a position is on it.
struct Path<T, S, M> {
    frames: Vec<Frame<T, S, M>>,
    depths: HashTable<usize>,
    hasher: DefaultHashBuilder,
    state_size: StateSize<S>,
}

impl<T: Copy + Eq + Hash, S: Clone + Eq + Hash, M> Path<T, S, M> {
    /// Adds a step, unless its position is on the path already.
    #[inline]
    fn push(&mut self, mut step: Step<T, S, M>) -> Option<&Frame<T, S, M>> {
        let (frames, key) = (&mut self.frames, (visible(step.position), &step.state));
        let hash = self.hasher.hash_one(key);
        let is_same = |&depth: &usize| {
            let other = &frames[depth].step;
            (visible(other.position), &other.state) == key
        };
        if self.depths.find(hash, is_same).is_some() {
            return None;
        }
        self.depths
            .insert_unique(hash, frames.len(), |&depth| frames[depth].hash);
        let mut bytes;
        (step.state, bytes) = copy_to_keep(&step.state, self.state_size);
        bytes += size_of::<Frame<T, S, M>>() + frames.last().map_or(0, |last| last.bytes);
        frames.push(Frame {
            step,
            bytes,
            hash,
            moves_tried: 0,
        });
        frames.last()
    }

    /// What it has allocated, counting the frames in use twice to cover the index.
    fn bytes(&self) -> usize {
        let in_use = self.frames.last().map_or(0, |last| last.bytes);
        in_use + self.frames.capacity() * size_of::<Frame<T, S, M>>()
    }

    #[inline]
    fn pop(&mut self) {
        if let Some(Frame { hash, .. }) = self.frames.pop()
            && let Ok(entry) = self
                .depths
                .find_entry(hash, |&depth| depth == self.frames.len())
        {
            entry.remove();
        }
    }
}

impl<T, S, R> Game<T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rules<T, S>,
{
    /// Any play to a goal, cheap or not. It suits tours, where the state records the way and the
    /// positions are too many to keep.
    ///
    /// It searches depth first. It tries the rolls clockwise from north and then the named moves, and
    /// never enters a position that is already in the play. It forgets the others, and may visit them
    /// many times. So [`solve`](Self::solve) gets turns too, with a small share of the work, or a large
    /// one if moves lead in circles. The first answer counts, so it answers wherever `solve` does,
    /// unless that needs the last 64 MiB of the memory limit, or over half of a small one.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve). It is the [node limit](Self::with_node_limit) that usually ends a
    /// long search.
    pub fn solve_any(
        &self,
        mut is_goal: impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S, R::Move>, RouteError> {
        let failure = match self.backtrack(&mut is_goal) {
            Err(error) if is_at_limit(&error) || error == RouteError::CostOverflow => error,
            answer => return answer,
        };
        let last_turn = self.options.for_turn(u64::MAX, 0);
        match self.cheapest_play(self.start, &self.first_state, last_turn, &mut is_goal) {
            Err(error) if is_at_limit(&error) => Err(failure),
            answer => answer,
        }
    }

    fn backtrack(
        &self,
        is_goal: &mut impl FnMut(Position<T>, &S) -> bool,
    ) -> Result<Play<T, S, R::Move>, RouteError> {
        let (options, moves, point) = (self.options, self.moves(), self.start.point());
        let (memory_limit, node_limit) = (options.memory_limit, options.node_limit);
        let play = self.start().or(Err(RouteError::StartOffBoard { point }))?;
        let mut path = Path {
            frames: Vec::new(),
            depths: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            state_size: self.state_size,
        };
        // No move leads to the start, so its step has any.
        let (chosen, position, state) = (moves[0], self.start, self.first_state.clone());
        path.push(Step {
            chosen,
            cost: 0,
            position,
            state,
        });
        if options.needs_a_move {
            path.depths.clear();
        } else if is_goal(self.start, &self.first_state) {
            return Ok(play);
        }

        let (mut nodes, mut failure) = (1, RouteError::Unreachable);
        let (mut circles, mut next_turn) = (0, FIRST_TURN);
        while let Some(last) = path.frames.last_mut() {
            let Some(&chosen) = moves.get(last.moves_tried) else {
                path.pop();
                continue;
            };
            last.moves_tried += 1;
            let from = &last.step;
            let step = match self.try_move(chosen, from.position, &from.state) {
                Ok(step) => step,
                Err(Refusal::Forbidden) => continue,
                Err(Refusal::EndsOffBoard(end)) => {
                    return Err(ends_off_board(chosen, from.position.point(), end));
                }
            };
            let cost = match (from.cost.checked_add(step.cost), options.cost_limit) {
                (Some(cost), limit) if limit.is_none_or(|limit| cost <= limit) => cost,
                (_, Some(_)) => continue,
                (_, None) => {
                    // A goal may lie beyond, so the search can no longer prove that there is none.
                    failure = RouteError::CostOverflow;
                    continue;
                }
            };
            let Some(Frame { step, bytes, .. }) = path.push(Step { cost, ..step }) else {
                circles += 1;
                continue;
            };
            nodes += 1;
            if *bytes > usable(memory_limit) / COPIES_OF_A_STEP {
                return Err(RouteError::GaveUp { memory_limit });
            } else if is_goal(step.position, &step.state) {
                return self.play_along(play, path.frames);
            } else if nodes > node_limit {
                return Err(RouteError::GaveUpAtNodeLimit { node_limit });
            }
            // Each turn starts afresh with four times the nodes, so all earlier ones add only a third.
            if nodes / NODES_PER_CREDIT + circles * CREDIT_PER_CIRCLE >= next_turn {
                let turn = options.for_turn(next_turn, path.bytes());
                match self.cheapest_play(self.start, &self.first_state, turn, &mut *is_goal) {
                    Err(error) if is_at_limit(&error) => next_turn *= 4,
                    answer => return answer,
                }
            }
        }
        Err(failure)
    }

    fn play_along(
        &self,
        mut play: Play<T, S, R::Move>,
        path: Vec<Frame<T, S, R::Move>>,
    ) -> Result<Play<T, S, R::Move>, RouteError> {
        let memory_limit = self.options.memory_limit;
        for Frame { mut step, .. } in path.into_iter().skip(1) {
            step.cost -= play.cost();
            if !play.push(step, self.state_size, memory_limit) {
                return Err(RouteError::GaveUp { memory_limit });
            }
        }
        Ok(play)
    }
}

impl Options {
    /// The options for a turn of Dijkstra's search, while the path holds `path_bytes`.
    fn for_turn(self, nodes: u64, path_bytes: usize) -> Self {
        // Once large lists have been freed, an allocator leaves wider gaps between new ones. So a turn
        // leaves more of the limit unused than a single search does.
        let memory_limit = usable(usable(self.memory_limit));
        Self {
            node_limit: self.node_limit.min(nodes),
            memory_limit: memory_limit.saturating_sub(path_bytes),
            ..self
        }
    }
}

fn is_at_limit(error: &RouteError) -> bool {
    matches!(
        error,
        RouteError::GaveUp { .. } | RouteError::GaveUpAtNodeLimit { .. }
    )
}

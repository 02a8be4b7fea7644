//! Dijkstra's search over cells and orientations.
//!
//! It keeps no table of costs, only three bits a state, so that it works within the cache.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::{Direction, Orientation, Point};

use super::Board;
use super::queue::Queue;
use crate::{Rolls, RouteError};

/// What the cost of a roll depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prices {
    /// On the state that it enters alone. The first offer for a state is then the best.
    ByArrival,
    /// On anything. A state is settled only when it leaves the queue.
    ByRoll,
}

pub(super) struct Found {
    pub(super) point: Point,
    pub(super) orientation: Orientation,
    pub(super) rolls: Rolls,
    pub(super) cost: u64,
}

#[derive(Clone, Copy)]
#[repr(align(8))]
struct State {
    /// An index into the board with a rim of holes around it, bottom row first.
    cell: u32,
    orientation: Orientation,
    entered_by: Direction,
}

pub(super) struct Search {
    stride: u32,
    start: State,
    /// For each cell, a bit for each orientation that is settled. A hole has them all.
    settled: Vec<u32>,
    /// For each cell, two bits for each orientation: the roll by which it was entered.
    entries: Vec<u64>,
}

impl Search {
    pub(super) fn new(board: &Board, from: Point, orientation: Orientation) -> Self {
        let stride = board.width + 2;
        let mut settled = vec![u32::MAX; stride * (board.height + 2)];
        for (marks, row) in settled
            .chunks_mut(stride)
            .skip(1)
            .zip(board.cells.rchunks(board.width))
        {
            for (mark, &is_cell) in marks[1..].iter_mut().zip(row) {
                *mark = if is_cell { 0 } else { u32::MAX };
            }
        }
        let cell = (from.y * stride as i64 + from.x) as u32;
        Self {
            stride: stride as u32,
            // It is not settled yet, so that a route can come back to it.
            start: State {
                cell,
                orientation,
                entered_by: Direction::North,
            },
            entries: vec![0; settled.len()],
            settled,
        }
    }

    /// Gives `CostOverflow` if it found no goal, but dropped a roll whose total was past `u64`.
    #[inline(always)]
    pub(super) fn run(
        mut self,
        prices: Prices,
        price: impl Fn(Point, Orientation, Direction) -> Option<u64>,
        mut is_goal: impl FnMut(Point, Orientation, bool) -> bool,
    ) -> Result<Found, RouteError> {
        let mut failure = RouteError::Unreachable;
        let mut queue = Queue::new();
        let (mut batch, mut cost, mut has_rolled) = (vec![self.start], 0u64, false);
        loop {
            for &state in &batch {
                if has_rolled {
                    if prices == Prices::ByRoll {
                        if self.is_settled(state) {
                            continue;
                        }
                        self.settle(state);
                    }
                    self.entries[state.cell as usize] |=
                        (state.entered_by.index() as u64) << (2 * state.orientation.index());
                }
                let (point, orientation) = (self.point(state), state.orientation);
                if is_goal(point, orientation, has_rolled) {
                    let rolls = if has_rolled {
                        self.rolls_to(state)
                    } else {
                        Rolls::new()
                    };
                    return Ok(Found {
                        point,
                        orientation,
                        rolls,
                        cost,
                    });
                }

                // A mask of the open neighbours costs one hard branch, where four tests cost four.
                let neighbors = Direction::ALL.map(|direction| self.rolled(state, direction));
                let mut open = (0..4).fold(0, |open, index| {
                    open | u32::from(!self.is_settled(neighbors[index])) << index
                });
                while open != 0 {
                    let next = neighbors[open.trailing_zeros() as usize % 4];
                    open &= open - 1;
                    let Some(price) = price(point, orientation, next.entered_by) else {
                        continue;
                    };
                    let Some(total) = cost.checked_add(price) else {
                        failure = RouteError::CostOverflow;
                        continue;
                    };
                    if prices == Prices::ByArrival {
                        self.settle(next);
                    }
                    queue.push(total, next);
                }
            }
            has_rolled = true;
            match queue.pop_cheapest(&mut batch) {
                Some(least) => cost = least,
                None => return Err(failure),
            }
        }
    }

    #[inline]
    fn point(&self, state: State) -> Point {
        Point::new(
            (state.cell % self.stride).into(),
            (state.cell / self.stride).into(),
        )
    }

    #[inline]
    fn rolled(&self, state: State, direction: Direction) -> State {
        let (dx, dy) = direction.offset();
        State {
            cell: (i64::from(state.cell) + dx + dy * i64::from(self.stride)) as u32,
            orientation: state.orientation.rolled(direction),
            entered_by: direction,
        }
    }

    #[inline]
    fn is_settled(&self, state: State) -> bool {
        self.settled[state.cell as usize] >> state.orientation.index() & 1 != 0
    }

    #[inline]
    fn settle(&mut self, state: State) {
        self.settled[state.cell as usize] |= 1 << state.orientation.index();
    }

    /// The rolls, at least one, that led from the start to a state.
    fn rolls_to(&self, mut state: State) -> Rolls {
        let mut backwards = Vec::new();
        loop {
            let entry = self.entries[state.cell as usize] >> (2 * state.orientation.index());
            let direction = Direction::ALL[(entry % 4) as usize];
            backwards.push(direction);
            state = self.rolled(state, direction.opposite());
            if (state.cell, state.orientation) == (self.start.cell, self.start.orientation) {
                return backwards.into_iter().rev().collect();
            }
        }
    }
}

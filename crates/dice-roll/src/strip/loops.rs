//! The cheapest ways from a column back to itself, however far they stray.

use alloc::vec::Vec;

use grid_geom::Direction;

use super::column::{Column, State, across};
use crate::min_plus::{InstructionSet, Lane, Matrix};

#[derive(Clone)]
pub(super) struct Loops<T> {
    /// For each kind of column, the least cost between any two of its states.
    pub(super) costs: [Matrix<T>; 2],
    /// Each of those costs is met by a way that strays no more columns than this.
    pub(super) margin: usize,
}

impl<T: Lane> Loops<T> {
    /// Each round lets the ways of one kind of column use those of its two neighbours.
    pub(super) fn new(column: &Column, instructions: InstructionSet) -> Self {
        let mut costs = [0, 1].map(|kind| straight_costs(column, kind, instructions));
        let detours = [0, 1].map(|kind| {
            [Direction::East, Direction::West].map(|side| Detour::new(column, kind, side))
        });
        let mut margin = 0;
        loop {
            let [even, odd] = &mut costs;
            let (own, neighbor) = if margin % 2 == 0 {
                (even, odd)
            } else {
                (odd, even)
            };
            let mut has_fallen = false;
            for Detour { via, out, back } in &detours[margin % 2] {
                has_fallen |= own.relax_through(neighbor, via, out, back);
            }
            if !has_fallen {
                return Self { costs, margin };
            }
            own.close();
            margin += 1;
        }
    }
}

/// The costs of rolling straight north or south. Other pairs get more than any true cost.
fn straight_costs<T: Lane>(
    column: &Column,
    kind: usize,
    instructions: InstructionSet,
) -> Matrix<T> {
    let mut costs = Matrix::filled(
        column.size(),
        column.size(),
        T::from_cost(T::LIMIT / 2),
        instructions,
    );
    for from in column.states(kind) {
        costs.set(from.index(), from.index(), T::from_cost(0));
        for direction in [Direction::North, Direction::South] {
            let (mut state, mut cost) = (from, 0);
            while let Some(next) = column.rolled(state, direction) {
                (state, cost) = (next, cost + column.price(next));
                costs.set(from.index(), state.index(), T::from_cost(cost));
            }
        }
    }
    costs
}

/// For each state, its neighbour on one side, and the costs of rolling there and of rolling back.
struct Detour<T> {
    via: Vec<usize>,
    out: Vec<T>,
    back: Vec<T>,
}

impl<T: Lane> Detour<T> {
    fn new(column: &Column, kind: usize, side: Direction) -> Self {
        let states: Vec<State> = column.states(kind).collect();
        let neighbors = || states.iter().map(|&state| across(state, side));
        let price = |state| T::from_cost(column.price(state));
        Self {
            via: neighbors().map(State::index).collect(),
            out: neighbors().map(price).collect(),
            back: states.iter().copied().map(price).collect(),
        }
    }
}

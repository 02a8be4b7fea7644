//! Turns legs into rolls, with a small search for each.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use grid_geom::Direction;

use super::column::{Column, State};
use super::fold::Leg;
use super::trip::Trip;
use crate::Rolls;

/// Repeats that cover no more columns than this read better written out.
pub(super) const UNFOLDED_COLUMNS: u64 = 12;

/// The rolls of a trip's legs. None needs more than `margin` columns beyond its ends.
pub(super) fn spell(column: &Column, margin: usize, trip: &Trip, legs: Vec<Leg>) -> Rolls {
    let legs = join_plain_legs(legs);
    let mut rolls = Rolls::new();
    let mut from = trip.start;
    for (index, leg) in legs.iter().enumerate() {
        let is_last = index + 1 == legs.len();
        let is_end = |state| {
            if is_last {
                trip.ends_in(state)
            } else {
                state == leg.to
            }
        };
        let mut directions = cheapest_way(column, margin, from, leg.columns as usize, is_end);
        directions
            .iter_mut()
            .for_each(|direction| *direction = trip.true_direction(*direction));
        rolls.push_block(&directions, leg.count);
        from = leg.to;
    }
    rolls
}

/// One search over several legs finds the same cost, and often fewer rolls.
fn join_plain_legs(legs: Vec<Leg>) -> Vec<Leg> {
    let mut joined: Vec<Leg> = Vec::new();
    for mut leg in legs {
        if leg.columns * leg.count <= UNFOLDED_COLUMNS {
            leg = Leg::once(leg.columns * leg.count, leg.to);
        }
        match joined.last_mut() {
            Some(last) if last.count == 1 && leg.count == 1 => {
                *last = Leg::once(last.columns + leg.columns, leg.to)
            }
            _ => joined.push(leg),
        }
    }
    joined
}

/// Dijkstra's search, ordered by cost and then by rolls, so that free rolls are not wasted.
fn cheapest_way(
    column: &Column,
    margin: usize,
    from: State,
    columns: usize,
    is_end: impl Fn(State) -> bool,
) -> Vec<Direction> {
    let (size, width) = (column.size(), columns + 2 * margin + 1);
    let neighbor = |x: usize, state, direction: Direction| {
        let x = x
            .checked_add_signed(direction.offset().0 as isize)
            .filter(|&x| x < width)?;
        Some((x, column.rolled(state, direction)?))
    };
    // A roll's price depends on the state that it enters alone, so the first offer is the best.
    let mut entered_by = vec![None; width * size];
    let mut queue = BinaryHeap::from([Reverse((0u64, 0usize, margin, from))]);
    while let Some(Reverse((cost, rolls, mut x, mut state))) = queue.pop() {
        if x == margin + columns && is_end(state) {
            let mut directions = vec![Direction::East; rolls];
            for direction in directions.iter_mut().rev() {
                *direction = entered_by[x * size + state.index()].expect("it was entered");
                (x, state) = neighbor(x, state, direction.opposite()).expect("it came from there");
            }
            return directions;
        }
        for direction in Direction::ALL {
            if let Some((x, next)) = neighbor(x, state, direction)
                && let entry @ None = &mut entered_by[x * size + next.index()]
            {
                *entry = Some(direction);
                queue.push(Reverse((cost + column.price(next), rolls + 1, x, next)));
            }
        }
    }
    unreachable!("the tables hold only costs of ways within the margin")
}

//! The cheapest way to give each of up to 24 rows a column of its own.

use crate::arrays;

pub(super) const MOST: usize = 24;

pub(super) type Matrix = [[f32; MOST]; MOST];

/// The column of each of the first `len` rows, by the Hungarian method. The costs must be finite.
pub(super) fn assign(costs: &Matrix, len: usize) -> [usize; MOST] {
    // Subtracting a price from a row or a column changes no choice. The prices keep every cost at or
    // above zero, and those of the chosen pairs at zero, so Dijkstra's search finds how to add a row.
    let (mut row_prices, mut column_prices) = ([0.0; MOST], [0.0; MOST]);
    let (mut column_of, mut row_of) = ([0; MOST], [None; MOST]);
    for new_row in 0..len {
        let (mut distances, mut reached_from) = ([f32::INFINITY; MOST], [new_row; MOST]);
        let mut is_done = [false; MOST];
        let (mut row, mut distance) = (new_row, 0.0);
        let mut column = loop {
            let mut nearest = MOST;
            for column in (0..len).filter(|&column| !is_done[column]) {
                let through =
                    distance + costs[row][column] - row_prices[row] - column_prices[column];
                if through < distances[column] {
                    (distances[column], reached_from[column]) = (through, row);
                }
                if nearest == MOST || distances[column] < distances[nearest] {
                    nearest = column;
                }
            }
            (distance, is_done[nearest]) = (distances[nearest], true);
            match row_of[nearest] {
                Some(owner) => row = owner,
                None => break nearest,
            }
        };
        row_prices[new_row] += distance;
        for passed in (0..len).filter(|&passed| is_done[passed]) {
            column_prices[passed] -= distance - distances[passed];
            if let Some(owner) = row_of[passed] {
                row_prices[owner] += distance - distances[passed];
            }
        }
        // Each row on the way takes the column that it reached, and frees its own for the row before.
        loop {
            let row = reached_from[column];
            row_of[column] = Some(row);
            column = core::mem::replace(&mut column_of[row], column);
            if row == new_row {
                break;
            }
        }
    }
    column_of
}

/// For a cheapest assignment: the extra cost of the cheapest one that gives each row each column.
pub(super) fn regrets(costs: &Matrix, len: usize, column_of: &[usize; MOST]) -> Matrix {
    // A row that takes another's column sends that row on to a third, until one takes the first's.
    // The cheapest such chains are shortest paths, by Floyd and Warshall.
    let take = |row: usize, other: usize| costs[row][column_of[other]] - costs[row][column_of[row]];
    let mut chains: Matrix = arrays::from_fn(|row| arrays::from_fn(|other| take(row, other)));
    for via in 0..len {
        let onward = chains[via];
        for chain in &mut chains[..len] {
            let first = chain[via];
            for (cost, rest) in chain.iter_mut().zip(onward) {
                *cost = cost.min(first + rest);
            }
        }
    }
    let mut regrets = [[0.0; MOST]; MOST];
    for row in 0..len {
        for other in 0..len {
            regrets[row][column_of[other]] = take(row, other) + chains[other][row];
        }
    }
    regrets
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{Rng, SeedableRng};

    use super::*;

    /// The least total for the rows from `row` on, by trying every way.
    fn least(costs: &Matrix, row: usize, len: usize, taken: u32) -> f32 {
        let free = (0..len).filter(|column| taken >> column & 1 == 0);
        let totals =
            free.map(|column| costs[row][column] + least(costs, row + 1, len, taken | 1 << column));
        totals.reduce(f32::min).unwrap_or(0.0)
    }

    #[test]
    fn assignments_and_regrets_equal_those_of_trying_every_way() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for len in (1..=6).cycle().take(300) {
            let costs: Matrix =
                core::array::from_fn(|_| core::array::from_fn(|_| (rng.next_u32() % 20) as f32));
            let columns = assign(&costs, len);
            let total: f32 = (0..len).map(|row| costs[row][columns[row]]).sum();
            assert_eq!(total, least(&costs, 0, len, 0));
            for (column, regret) in regrets(&costs, len, &columns)[0][..len].iter().enumerate() {
                assert_eq!(
                    total + regret,
                    costs[0][column] + least(&costs, 1, len, 1 << column)
                );
            }
        }
    }
}

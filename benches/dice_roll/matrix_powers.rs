//! The baseline: plain powers of a 96×96 (min, +) matrix of `i64`, for rows 1 to 4.
//!
//! It squares once for each bit of the distance, and multiplies only a vector by the powers.

use dice_roll::{Die, Direction, Orientation, Point};

const STATES: usize = 4 * 24;
const FAR: i64 = i64::MAX / 2;

type Row = [i64; STATES];

pub(crate) fn min_cost(die: Die, from: Point, to: Point) -> u64 {
    let [north, east, south, west] = Direction::ALL.map(|direction| rolls(die, direction));
    let mut loops = vec![[FAR; STATES]; STATES];
    for state in 0..STATES {
        loops[state][state] = 0;
        for (next, price) in [north[state], south[state]].into_iter().flatten() {
            loops[state][next] = price;
        }
    }
    loop {
        let before = loops.clone();
        for (out, back) in [(&east, &west), (&west, &east)] {
            for (row, detours) in loops.iter_mut().zip(after_roll(out, &before)) {
                for (cost, &(end, price)) in detours.into_iter().zip(back.iter().flatten()) {
                    row[end] = row[end].min(cost + price);
                }
            }
        }
        for via in 0..STATES {
            let onward = loops[via];
            loops
                .iter_mut()
                .for_each(|row| relax(row, row[via], &onward));
        }
        if loops == before {
            break;
        }
    }

    let mut power = after_roll(if to.x < from.x { &west } else { &east }, &loops);
    let mut costs = loops[index(from.y, die.orientation())];
    let mut columns = from.x.abs_diff(to.x);
    while columns > 0 {
        if columns % 2 == 1 {
            costs = times(&costs, &power);
        }
        columns /= 2;
        if columns > 0 {
            power = power.iter().map(|row| times(row, &power)).collect();
        }
    }
    Orientation::ALL
        .map(|end| costs[index(to.y, end)])
        .into_iter()
        .fold(FAR, i64::min) as u64
}

fn index(y: i64, orientation: Orientation) -> usize {
    (y as usize - 1) * 24 + orientation.index()
}

/// For each state, the one after a roll and its price, unless the roll leaves the rows.
fn rolls(die: Die, direction: Direction) -> Vec<Option<(usize, i64)>> {
    let roll = |state: usize| {
        let y = (state / 24) as i64 + 1 + direction.offset().1;
        let die = die
            .with_orientation(Orientation::ALL[state % 24])
            .rolled(direction);
        (1..=4)
            .contains(&y)
            .then(|| (index(y, die.orientation()), die.top().into()))
    };
    (0..STATES).map(roll).collect()
}

fn after_roll(rolls: &[Option<(usize, i64)>], then: &[Row]) -> Vec<Row> {
    rolls
        .iter()
        .flatten()
        .map(|&(next, price)| then[next].map(|cost| FAR.min(cost + price)))
        .collect()
}

fn times(row: &Row, matrix: &[Row]) -> Row {
    let mut product = [FAR; STATES];
    for (&first, onward) in row.iter().zip(matrix) {
        relax(&mut product, first, onward);
    }
    product
}

fn relax(row: &mut Row, first: i64, onward: &Row) {
    if first < FAR {
        for (best, second) in row.iter_mut().zip(onward) {
            *best = (*best).min(first + second);
        }
    }
}

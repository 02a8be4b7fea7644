//! Generators, and a plain search to compare with.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use dice_roll::{Board, Die, Direction, Handedness, Orientation, Point, Rolls};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) const SAMPLE: Die = left([1, 2, 8, 3, 1, 4]);

pub(crate) const fn left(labels: [u32; 6]) -> Die {
    Die::new(Handedness::Left, labels)
}

pub(crate) const fn at(x: i64, y: i64) -> Point {
    Point::new(x, y)
}

pub(crate) fn rolls(text: &str) -> Rolls {
    text.parse().unwrap()
}

/// A number that looks random, and is the same in every run.
pub(crate) fn noise(seed: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(seed)
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2003),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Labels up to `greatest`, with many ties, near ties and zeros.
pub(crate) fn labels(greatest: u32) -> impl Strategy<Value = [u32; 6]> {
    prop::array::uniform6(prop_oneof![0..=2u32, 0..=greatest, greatest - 2..=greatest])
}

/// Any die, with labels for each width of lane.
pub(crate) fn dice() -> impl Strategy<Value = Die> {
    let labels = prop_oneof![labels(3), labels(50), labels(1_000_000), labels(u32::MAX)];
    (labels, any::<bool>(), 0..24usize).prop_map(|(labels, is_left, held)| {
        let handedness = if is_left {
            Handedness::Left
        } else {
            Handedness::Right
        };
        Die::new(handedness, labels).with_orientation(Orientation::ALL[held])
    })
}

/// A board with sides below `limit`, whose corner (1, 1) is a cell.
pub(crate) fn boards(limit: usize) -> impl Strategy<Value = Board> {
    let cells = prop::collection::vec(prop::bool::weighted(0.85), limit * limit);
    (1..limit, 1..limit, cells).prop_map(move |(width, height, cells)| {
        let is_cell = |point: Point| cells[limit * point.y as usize + point.x as usize];
        Board::from_fn(width, height, |point| point == at(1, 1) || is_cell(point)).unwrap()
    })
}

pub(crate) fn folded_rolls(counts: impl Strategy<Value = u64>) -> impl Strategy<Value = Rolls> {
    let block = prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..5);
    prop::collection::vec((block, counts), 0..5).prop_map(|blocks| {
        let mut rolls = Rolls::new();
        blocks
            .iter()
            .for_each(|(block, count)| rolls.push_block(block, *count));
        rolls
    })
}

/// The least cost, and the fewest rolls at that cost. `price` sees the die after each roll.
pub(crate) fn dijkstra(
    die: Die,
    from: Point,
    price: impl Fn(Point, Direction, Die) -> Option<u64>,
    is_goal: impl Fn(Point, Die) -> bool,
) -> Option<(u64, u128)> {
    let mut queue = BinaryHeap::from([Reverse((0, 0, from, die.orientation()))]);
    let mut settled = HashSet::new();
    while let Some(Reverse((cost, rolls, point, orientation))) = queue.pop() {
        let die = die.with_orientation(orientation);
        if is_goal(point, die) {
            return Some((cost, rolls));
        }
        if settled.insert((point, orientation)) {
            for direction in Direction::ALL {
                let (next, rolled) = (point.step(direction)?, die.rolled(direction));
                if let Some(price) = price(next, direction, rolled) {
                    queue.push(Reverse((
                        cost + price,
                        rolls + 1,
                        next,
                        rolled.orientation(),
                    )));
                }
            }
        }
    }
    None
}

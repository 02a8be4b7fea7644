//! Tables of known answers.

use dice_roll::{Board, Contest, Die, Point, RouteError, Strip};

use crate::support::{at, left};

/// The rows of a table: its first column, the die, the two ends and the cost.
fn table(text: &str) -> Vec<(&str, Die, Point, Point, Option<u64>)> {
    let numbers = |text: &str| {
        text.split(' ')
            .map(|word| word.parse().unwrap())
            .collect::<Vec<i64>>()
    };
    let rows: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| {
            let fields: Vec<&str> = line.split('\t').collect();
            let (labels, trip) = (numbers(fields[1]), numbers(fields[2]));
            let die = left(std::array::from_fn(|face| labels[face] as u32));
            let cost = (fields[3] != "none").then(|| fields[3].parse().unwrap());
            (
                fields[0],
                die,
                at(trip[0], trip[1]),
                at(trip[2], trip[3]),
                cost,
            )
        })
        .collect();
    assert!(rows.len() >= 30);
    rows
}

#[test]
fn contests() {
    for (_, die, from, to, cost) in table(include_str!("../cases/contest.tsv")) {
        let contest = Contest::new(*die.labels(), from, to).unwrap();
        assert_eq!(Some(contest.min_cost()), cost, "{contest}");
        let route = contest.route();
        assert_eq!(
            (Some(route.cost()), route.end().point()),
            (cost, to),
            "{contest}"
        );
    }
}

#[test]
fn strips() {
    for (rows, die, from, to, cost) in table(include_str!("../cases/strips.tsv")) {
        let strip = Strip::new(die, 1..=rows.parse().unwrap()).unwrap();
        assert_eq!(strip.min_cost(from, to).ok(), cost, "{strip:?} {from} {to}");
        let route = strip.route(from, to).unwrap();
        assert_eq!(
            (Some(route.cost()), route.end().point()),
            (cost, to),
            "{strip:?} {from} {to}"
        );
    }
}

#[test]
fn boards() {
    for (map, die, from, to, cost) in table(include_str!("../cases/boards.tsv")) {
        let board: Board = map.replace('/', "\n").parse().unwrap();
        let found = board.route(die, from, to).map(|route| route.cost());
        assert_eq!(found, cost.ok_or(RouteError::Unreachable), "{map}");
    }
}

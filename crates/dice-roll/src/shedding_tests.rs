//! Searches that shed offers and recall them, beside a plain Dijkstra. These are unit tests because
//! only those have so little room that a small board outgrows it.

use core::cell::Cell;
use core::cmp::Reverse;
use core::hash::{BuildHasher, BuildHasherDefault, Hash};
use std::collections::{BinaryHeap, HashMap};
use std::hash::DefaultHasher;
use std::vec::Vec;

use crate::{Board, Die, Direction, Game, Handedness, Outcome, Point, Position, Roll, RouteError};

const DIE: Die = Die::new(Handedness::Left, [1, 6, 2, 5, 3, 4]);
const SIDE: usize = 20;

type Rule = fn(Roll) -> Option<u64>;

/// Each leaves many offers waiting, in its own way.
const RULES: [(&str, Rule); 10] = [
    ("a penalty", |roll| high_tops_cost(1_000_000, roll)),
    ("a small penalty", |roll| high_tops_cost(40, roll)),
    ("free or 1", |roll| Some((top(roll) >= 5).into())),
    ("two penalties fit", |roll| {
        high_tops_cost(u64::MAX / 2 - 200, roll)
    }),
    ("no penalty fits", |roll| high_tops_cost(u64::MAX, roll)),
    ("scattered penalties", |roll| {
        high_tops_cost(noise(roll) >> 24, roll)
    }),
    ("either side of dear", |roll| Some(noise(roll) % 512)),
    ("either side of the ring", |roll| Some(noise(roll) % 8_192)),
    ("any size", |roll| Some(noise(roll) >> (noise(roll) % 64))),
    ("one way", |roll| {
        high_tops_cost(1_000, roll).filter(|_| noise(roll) % 8 > 0)
    }),
];

fn top(roll: Roll) -> u32 {
    roll.after().die().top()
}

fn high_tops_cost(penalty: u64, roll: Roll) -> Option<u64> {
    Some(if top(roll) >= 5 { penalty } else { 1 })
}

fn noise(seed: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(seed)
}

/// Boards with more and more holes, each with a start.
fn boards() -> impl Iterator<Item = (Board, Point)> {
    (0..4).map(|seed| {
        let from = Point::new(2 + 3 * seed as i64, 2 + 2 * seed as i64);
        let is_cell = |point| point == from || noise((seed, point)) % 20 >= seed;
        (Board::from_fn(SIDE, SIDE, is_cell).unwrap(), from)
    })
}

/// The least cost of each position after at least one roll.
fn plain_dijkstra(
    board: &Board,
    start: Position,
    rule: impl Fn(Roll) -> Option<u64>,
) -> HashMap<Position, u128> {
    let (mut costs, mut offered) = (HashMap::new(), Vec::from([start]));
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((cost, number))) = heap.pop() {
        let position = offered[number];
        if costs.contains_key(&position) {
            continue;
        }
        costs.extend((number > 0).then_some((position, cost)));
        for roll in Direction::ALL.map(|direction| Roll::new(position, direction)) {
            if board.contains(roll.after().point())
                && !costs.contains_key(&roll.after())
                && let Some(price) = rule(roll)
            {
                heap.push(Reverse((cost + u128::from(price), offered.len())));
                offered.push(roll.after());
            }
        }
    }
    costs
}

/// Asserts that every position was visited once, and cheapest first as far as `u64` goes.
#[track_caller]
fn assert_order(visited: &[Position], costs: &HashMap<Position, u128>, name: &str) {
    let mut left = costs.clone();
    let cost_of = |position| left.remove(position).expect(name).min(1 << 64);
    assert!(visited.iter().map(cost_of).is_sorted(), "{name}");
    assert!(left.is_empty(), "{name}");
}

fn answer(cost: u128) -> Result<u64, RouteError> {
    cost.try_into().or(Err(RouteError::CostOverflow))
}

#[test]
fn a_board_is_searched_in_order_of_cost() {
    for (name, rule) in RULES {
        let mut has_recalled = false;
        for (board, from) in boards() {
            let costs = plain_dijkstra(&board, Position::new(from, DIE), rule);
            let (mut visited, questions) = (Vec::new(), Cell::new(0));
            let counted = |roll| {
                questions.set(questions.get() + 1);
                rule(roll)
            };
            let nowhere = board.search(DIE, from, counted, |end| {
                visited.extend(
                    end.has_rolled()
                        .then(|| Position::new(end.point(), end.die())),
                );
                false
            });
            assert_eq!(nowhere, Err(RouteError::Unreachable), "{name}");
            assert_order(&visited, &costs, name);
            // A search that recalls nothing asks at most twice about one way along each edge.
            has_recalled |= questions.get() > 4 * (visited.len() + 1);

            for &goal in visited.iter().rev().step_by(900) {
                let route = board.search(DIE, from, rule, |end| {
                    end.has_rolled() && Position::new(end.point(), end.die()) == goal
                });
                let replayed = route.map(|route| {
                    assert_eq!(
                        board.replay_with(DIE, from, route.rolls(), rule).as_ref(),
                        Ok(&route)
                    );
                    route.cost()
                });
                assert_eq!(replayed, answer(costs[&goal]), "{name}");
            }
        }
        assert!(has_recalled, "{name}");
    }
}

#[test]
fn a_route_is_cheapest_whatever_the_labels() {
    for (low, high) in [(1, 1_000_000), (0, 1), (0, u32::MAX), (3, 70)] {
        let die = Die::new(Handedness::Left, [low, high, low, high, low, low]);
        for (board, from) in boards() {
            let costs = plain_dijkstra(&board, Position::new(from, die), Roll::contest_rule);
            for to in (1..=SIDE as i64).map(|x| Point::new(x, SIDE as i64)) {
                let there = costs.iter().filter(|(end, _)| end.point() == to);
                let route = board.route(die, from, to).ok();
                assert_eq!(
                    route.as_ref().map(|route| route.cost().into()),
                    there.map(|(_, &cost)| cost).min()
                );
                if let Some(route) = route {
                    assert_eq!(board.replay(die, from, route.rolls()), Ok(route));
                }
            }
        }
    }
}

#[test]
fn a_game_is_searched_in_order_of_cost() {
    for (name, rule) in RULES {
        let mut has_recalled = false;
        for (board, from) in boards() {
            let start = Position::new(from, DIE);
            let mut costs = plain_dijkstra(&board, start, rule);
            costs.insert(start, 0);
            let (mut visited, questions) = (Vec::new(), Cell::new(0));
            let game = Game::new(&board, DIE, from, (), |roll, _| {
                questions.set(questions.get() + 1);
                Some(Outcome::new(rule(roll)?, ()))
            });
            let nowhere = game.solve(|position, _| {
                visited.push(position);
                false
            });
            assert_eq!(nowhere, Err(RouteError::Unreachable), "{name}");
            assert_order(&visited, &costs, name);
            has_recalled |= questions.get() > 4 * visited.len();

            let dearest = visited[visited.len() - 1];
            let play = game.solve(|position, _| position == dearest);
            assert_eq!(
                play.map(|play| play.cost()),
                answer(costs[&dearest]),
                "{name}"
            );
            let explored = game.explore().map(|all| {
                let found = all
                    .positions()
                    .map(|(position, _, cost)| (position, cost.into()));
                found.collect::<HashMap<_, u128>>()
            });
            assert!(explored == answer(costs[&dearest]).and(Ok(costs)), "{name}");
        }
        assert!(has_recalled, "{name}");
    }
}

#[test]
fn a_rule_that_lowers_its_prices_is_caught_by_a_recall() {
    let (board, from) = boards().next().unwrap();
    let visits = Cell::new(0);
    let rule = |roll| high_tops_cost(if visits.get() < 3_000 { 1_000_000 } else { 1 }, roll);
    let is_goal = || {
        visits.set(visits.get() + 1);
        false
    };
    let searched = board.search(DIE, from, rule, |_| is_goal()).err();
    visits.set(0);
    let game = Game::new(&board, DIE, from, (), |roll, _| {
        Some(Outcome::new(rule(roll)?, ()))
    });
    for error in [searched, game.solve(|_, _| is_goal()).err()] {
        assert!(
            matches!(error, Some(RouteError::InconsistentRule { .. })),
            "{error:?}"
        );
    }
}

#[test]
fn a_rule_that_answers_at_random_ends_its_search() {
    for (board, from) in boards() {
        for shift in [0, 24, 56] {
            let questions = Cell::new(0u64);
            let rule = |_| {
                let answer = noise(questions.replace(questions.get() + 1));
                (answer % 16 != 7).then_some(answer >> shift)
            };
            let error = board.search(DIE, from, rule, |_| false).unwrap_err();
            assert!(matches!(
                error,
                RouteError::InconsistentRule { .. } | RouteError::Unreachable
            ));
        }
    }
}

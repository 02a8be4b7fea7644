//! Searches that would never end, and how much memory they take.

use std::cell::Cell;
use std::hash::Hash;

use dice_roll::{Board, Die, Game, Outcome, Play, Position, ReplayError, RouteError, Rule, Side};

use super::PIPS;
use crate::support::{at, rolls};

#[test]
fn a_limit_is_told_from_a_proof() {
    let board = Board::new(100, 100).unwrap();
    let game = Game::new(&board, PIPS, at(1, 1), (), |_, _| Some(Outcome::new(1, ())));
    assert_eq!(game.solve(|_, _| false), Err(RouteError::Unreachable));

    // This is room enough to search, but not to keep every roll as well.
    let memory_limit = 4 << 20;
    let game = game.with_memory_limit(memory_limit);
    assert_eq!(game.solve(|_, _| false), Err(RouteError::Unreachable));
    assert_eq!(
        game.explore().err(),
        Some(RouteError::GaveUp { memory_limit })
    );
    assert_eq!(
        game.replay(&rolls("(EW)999999999999")),
        Err(ReplayError::GaveUp { memory_limit })
    );

    for memory_limit in [0, 100_000] {
        let game = game.clone().with_memory_limit(memory_limit);
        assert_eq!(
            game.solve(|_, _| false),
            Err(RouteError::GaveUp { memory_limit })
        );
    }
}

#[test]
fn labels_that_never_repeat_end_at_the_limit_with_one_expansion_each() {
    let (memory_limit, calls, mut positions) = (4 << 20, Cell::new(0), 0);
    let (board, zeros) = (Board::new(9, 9).unwrap(), Die::from_sides([0u64; 6]));
    let game = Game::new(&board, zeros, at(5, 5), (), |roll, _| {
        calls.set(calls.get() + 1);
        let die = roll.after().die();
        Some(Outcome::new(die.top(), ()).with_die(die.with_label(Side::Up, die.top() + 1)))
    });
    let searched = game.with_memory_limit(memory_limit).solve(|_, _| {
        positions += 1;
        false
    });
    assert_eq!(searched, Err(RouteError::GaveUp { memory_limit }));
    assert!(positions > 5_000 && calls.get() <= 4 * positions);
}

#[test]
fn each_search_stops_at_the_node_limit() {
    let (board, node_limit) = (Board::new(9, 9).unwrap(), 500);
    let game = Game::new(&board, PIPS, at(1, 1), (), |_, _| Some(Outcome::new(1, ())));
    let (game, gave_up) = (
        game.with_node_limit(node_limit),
        Some(RouteError::GaveUpAtNodeLimit { node_limit }),
    );
    assert_eq!(game.solve(|_, _| false).err(), gave_up);
    assert_eq!(game.solve_any(|_, _| false).err(), gave_up);
    assert_eq!(game.explore().err(), gave_up);
    assert!(game.with_node_limit(9 * 9 * 12).explore().is_ok());
}

#[test]
fn any_play_is_found_or_ruled_out_with_little_more_work_than_the_cheapest() {
    fn calls_to_agree<S: Clone + Eq + Hash>(
        game: &Game<u32, S, impl Rule<u32, S>>,
        is_goal: impl Fn(Position, &S) -> bool,
    ) -> u32 {
        let mut calls = 0;
        let any = game.solve_any(|at, state| {
            calls += 1;
            assert!(calls < 1_000_000);
            is_goal(at, state)
        });
        let is_won = |play: Play<u32, S>| is_goal(play.end(), play.state());
        assert_eq!(any.map(is_won), game.solve(&is_goal).map(is_won));
        calls
    }

    for side in [3, 4, 30] {
        let board = Board::new(side, side).unwrap();
        let game = Game::new(&board, PIPS, at(1, 1), (), |_, _| Some(Outcome::new(1, ())));
        assert!(calls_to_agree(&game, |_, _| false) < 50_000);
        // The limit is enough for each position once.
        calls_to_agree(&game.with_node_limit(12 * (side * side) as u64), |_, _| {
            false
        });
    }
    // No play here comes back to a position, and the first that is tried never ends.
    let game = Game::new(
        &Board::new(4, 4).unwrap(),
        PIPS,
        at(1, 1),
        0u64,
        |_, count| Some(Outcome::new(1, count + 1)),
    );
    let is_east = |end: Position, _: &u64| end.point() == at(2, 1);
    assert!(calls_to_agree(&game, is_east) < 50_000);
    assert!(calls_to_agree(&game.with_cost_limit(30), |_, _| false) < 200_000);
}

#[test]
fn a_state_whose_size_is_given_is_charged_just_that() {
    let game = Game::new(
        &Board::new(2, 1).unwrap(),
        PIPS,
        at(1, 1),
        Box::new(0u32),
        |_, count| (**count < 20_000).then(|| Outcome::new(1, Box::new(**count + 1))),
    );
    let memory_limit = 8 << 20;
    let game = game.with_memory_limit(memory_limit);
    let ending = |game: Game<_, _, _>| game.solve(|_, _| false).unwrap_err();
    let gave_up = RouteError::GaveUp { memory_limit };
    assert_eq!(ending(game.clone()), gave_up);
    assert_eq!(
        ending(game.clone().with_state_size(|_| 4)),
        RouteError::Unreachable
    );
    assert_eq!(ending(game.with_state_size(|_| usize::MAX)), gave_up);
}

/// Each test here runs again in a process of its own, whose address space is capped.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod capped {
    use std::collections::BTreeSet;
    use std::process::Command;

    use dice_roll::{Arrival, Roll};

    use super::*;

    fn capped(name: &str, megabytes: u64, test: fn()) {
        if std::env::var_os("IS_CAPPED").is_some() {
            return test();
        }
        let output = Command::new("sh")
            .arg("-c")
            .arg(format!(
                "ulimit -v {} && exec \"$0\" \"$1\"",
                megabytes * 1_000_000 / 1024
            ))
            .arg(std::env::current_exe().unwrap())
            .arg(name)
            .env("IS_CAPPED", "1")
            // glibc reserves 64 MiB for the heap of the test's thread. Where the cap refuses that, it
            // spends a page on each allocation, unless the thread is told to share the main heap.
            .env("MALLOC_ARENA_MAX", "1")
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"),
            "{output:?}"
        );
    }

    const LIMIT: usize = 77 << 20;
    /// The limit, and room for the test program itself.
    const MEGABYTES: u64 = 81 + 25;
    const GAVE_UP: Option<RouteError> = Some(RouteError::GaveUp {
        memory_limit: LIMIT,
    });

    /// A game on a board so wide and so high, whose state never runs out.
    fn assert_gives_up<S: Clone + Eq + Hash>(
        side: [usize; 2],
        first: S,
        next: impl Fn(Roll, &S) -> S,
    ) {
        let board = Board::new(side[0], side[1]).unwrap();
        let game = Game::new(&board, PIPS, at(1, 1), first, |roll, state| {
            Some(Outcome::new(1, next(roll, state)))
        });
        let game = game.with_memory_limit(LIMIT);
        assert_eq!(game.solve(|_, _| false).err(), GAVE_UP);
        assert_eq!(game.solve_any(|_, _| false).err(), GAVE_UP);
        assert_eq!(game.explore().err(), GAVE_UP);
    }

    #[test]
    fn a_counter_gives_up() {
        capped("a_counter_gives_up", MEGABYTES, || {
            assert_gives_up([2, 1], 0u64, |_, count| count + 1)
        });
    }

    #[test]
    fn states_on_the_heap_give_up() {
        capped("states_on_the_heap_give_up", MEGABYTES, || {
            let with_roll = |mut rolls: Vec<u64>, roll: Roll, earlier: &Vec<u64>| {
                rolls.extend(earlier.iter().chain([&(roll.direction() as u64)]));
                rolls
            };
            // One grows without end, and the other has far more room than it uses.
            assert_gives_up([2, 1], Vec::new(), |roll, rolls| {
                with_roll(Vec::new(), roll, rolls)
            });
            assert_gives_up([9, 9], Vec::new(), |roll, rolls| {
                with_roll(Vec::with_capacity(400), roll, rolls)
            });
        });
    }

    /// Each cell of 8×8 holds a value, which a roll paints with the label that lands on it.
    fn assert_painting_gives_up<C: Clone + Eq + Hash>(paint: fn(u32) -> C) {
        assert_gives_up([8, 8], vec![paint(0); 64], |roll, cells| {
            let (point, mut cells) = (roll.after().point(), cells.clone());
            cells[(8 * (point.y - 1) + point.x - 1) as usize] = paint(roll.after().die().bottom());
            cells
        });
    }

    #[test]
    fn states_of_many_small_allocations_give_up() {
        capped("states_of_many_small_allocations", MEGABYTES, || {
            assert_painting_gives_up(|label| label.to_string());
            assert_painting_gives_up(|label| Box::new(label as u8));
            assert_painting_gives_up(|label| BTreeSet::from([label.to_string()]));
        });
    }

    #[test]
    fn rolls_that_wait_behind_a_penalty_take_a_few_bytes_each() {
        // Twelve million wait, a quarter of those on the largest board.
        capped("rolls_that_wait_behind_a_penalty", MEGABYTES, || {
            let rule = |roll: Roll| {
                Some(if roll.after().die().top() >= 5 {
                    1_000_000
                } else {
                    1
                })
            };
            let is_goal = |end: Arrival| end.point() == at(1024, 1024) && end.die().top() == 6;
            let route = Board::new(1024, 1024)
                .unwrap()
                .search(PIPS, at(1, 1), rule, is_goal)
                .unwrap();
            assert_eq!(u128::from(route.cost()), route.rolls().len() + 999_999);
        });
    }
}

#[test]
fn a_position_with_a_small_state_of_its_own_takes_under_42_bytes() {
    let (memory_limit, met) = (96 << 20, Cell::new(0));
    let (board, blank) = (Board::new(3, 3).unwrap(), Die::from_sides([(); 6]));
    let game = Game::new(&board, blank, at(2, 2), 1u32, |roll, &state| {
        met.set(met.get() + 1);
        let next = state
            .wrapping_mul(5)
            .wrapping_add(roll.direction().index() as u32);
        Some(Outcome::new(1, next))
    });
    let result = game.with_memory_limit(memory_limit).solve(|_, _| false);
    assert_eq!(result, Err(RouteError::GaveUp { memory_limit }));
    assert!(met.get() > memory_limit / 42, "{}", met.get());
}

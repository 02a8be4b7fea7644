//! Searches that would never end, and how much memory they take.

use dice_roll::{Board, Die, Game, Outcome, ReplayError, RouteError, Side};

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
fn labels_that_never_repeat_end_at_the_limit() {
    let memory_limit = 1 << 20;
    let game = Game::new(
        &Board::new(2, 2).unwrap(),
        Die::from_sides([0u64; 6]),
        at(1, 1),
        (),
        |roll, _| {
            let die = roll.after().die();
            Some(Outcome::new(0, ()).with_die(die.with_label(Side::Up, die.top() + 1)))
        },
    );
    assert_eq!(
        game.with_memory_limit(memory_limit).solve(|_, _| false),
        Err(RouteError::GaveUp { memory_limit })
    );
}

/// Each test here runs again in a process of its own, whose address space is capped.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod capped {
    use std::process::Command;

    use dice_roll::{Arrival, Roll, Route};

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

    const GAVE_UP: RouteError = RouteError::GaveUp {
        memory_limit: Game::DEFAULT_MEMORY_LIMIT,
    };

    #[test]
    fn a_counter_gives_up() {
        capped("a_counter_gives_up", 1000, || {
            let game = Game::new(
                &Board::new(2, 1).unwrap(),
                PIPS,
                at(1, 1),
                0u64,
                |_, count| Some(Outcome::new(1, count + 1)),
            );
            assert_eq!(game.solve(|_, _| false), Err(GAVE_UP));
        });
    }

    #[test]
    fn a_state_that_grows_on_the_heap_gives_up() {
        capped("a_state_that_grows_on_the_heap_gives_up", 1000, || {
            let game = Game::new(
                &Board::new(2, 1).unwrap(),
                PIPS,
                at(1, 1),
                Vec::new(),
                |roll, tops| {
                    let mut tops = tops.clone();
                    tops.push(roll.after().die().top());
                    Some(Outcome::new(1, tops))
                },
            );
            assert_eq!(game.explore().err(), Some(GAVE_UP));
        });
    }

    /// Room for the test program and a search of 1,024×1,024, but not for all the rolls that wait.
    const MEGABYTES_FOR_A_BOARD: u64 = 50;

    fn cross(rule: impl Fn(Roll) -> u64, top: Option<u32>) -> Result<Route, RouteError> {
        let is_goal = |end: Arrival| {
            end.point() == at(1024, 1024) && top.is_none_or(|top| end.die().top() == top)
        };
        let board = Board::new(1024, 1024).unwrap();
        board.search(PIPS, at(1, 1), |roll| Some(rule(roll)), is_goal)
    }

    fn high_tops_cost(high: u64, low: u64) -> impl Fn(Roll) -> u64 {
        move |roll| {
            if roll.after().die().top() >= 5 {
                high
            } else {
                low
            }
        }
    }

    #[test]
    fn a_penalty_does_not_fill_the_memory() {
        capped(
            "a_penalty_does_not_fill_the_memory",
            MEGABYTES_FOR_A_BOARD,
            || {
                let route = cross(high_tops_cost(1_000_000, 1), None).unwrap();
                assert_eq!(u128::from(route.cost()), route.rolls().len());
                let scattered = |roll: Roll| {
                    let point = roll.before().point();
                    let penalty = (1 << 40) + (point.x * 7_919 + point.y * 104_729) as u64;
                    high_tops_cost(penalty, 1)(roll)
                };
                assert_eq!(cross(scattered, None).unwrap().cost(), route.cost());
            },
        );
    }

    #[test]
    fn a_penalty_that_must_be_paid_does_not_fill_the_memory() {
        let name = "a_penalty_that_must_be_paid_does_not_fill_the_memory";
        capped(name, MEGABYTES_FOR_A_BOARD, || {
            assert_eq!(cross(high_tops_cost(1, 0), Some(6)).unwrap().cost(), 1);
        });
    }
}

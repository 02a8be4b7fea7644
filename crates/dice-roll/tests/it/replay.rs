use std::sync::LazyLock;

use dice_roll::{Board, Direction, ReplayError, Roll, Route, Strip};
use proptest::prelude::*;

use crate::support::{SAMPLE, at, dice, folded_rolls, left, rolls, seeded};

#[test]
fn a_known_folded_route() {
    let strip = Strip::new(SAMPLE, 1..=4).unwrap();
    let route = strip
        .replay(at(-1_000_000_000, 1), &rolls("EN(EEEE)499999999EENEN"))
        .unwrap();
    assert_eq!(
        (route.cost(), route.end().point()),
        (4_000_000_013, at(1_000_000_000, 4))
    );
}

#[test]
fn names_the_first_roll_off_a_strip() {
    let strip = Strip::new(SAMPLE, 1..=4).unwrap();
    let error = strip
        .replay(at(0, 1), &rolls("(E)1000000000000(EN)99"))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "roll 1000000000008, north from (1000000000004, 4), leaves the board"
    );
    assert_eq!(
        strip.replay(at(0, 0), &rolls("N")),
        Err(ReplayError::StartOffBoard { point: at(0, 0) })
    );
}

#[test]
fn nothing_wraps() {
    let (free, dear) = [0, u32::MAX]
        .map(|label| Strip::new(left([label; 6]), 1..=1).unwrap())
        .into();
    let there_and_back = rolls("(EE)18446744073709551615(WW)18446744073709551615");
    assert_eq!(
        free.replay(at(5, 1), &there_and_back)
            .unwrap()
            .end()
            .point(),
        at(5, 1)
    );
    assert_eq!(
        dear.replay(at(5, 1), &there_and_back),
        Err(ReplayError::CostOverflow)
    );
    assert_eq!(
        free.replay(at(i64::MAX, 1), &rolls("E")),
        Err(ReplayError::ColumnOverflow)
    );

    let top = Strip::new(SAMPLE, i64::MAX..=i64::MAX).unwrap();
    assert!(matches!(
        top.replay(at(0, i64::MAX), &rolls("N")),
        Err(ReplayError::OffBoard { index: 0, .. })
    ));
}

#[test]
fn a_column_past_i64_is_never_given_wrapped() {
    let strip = Strip::new(SAMPLE, 1..=4).unwrap();
    let route = strip.route(at(i64::MIN, 1), at(i64::MIN + 1, 2)).unwrap();
    assert_eq!((route.cost(), route.to_string()), (7, "WNEE".into()));
    assert_eq!(
        route.positions().err().unwrap().to_string(),
        "the route visits column -9223372036854775809, which does not fit in 64 bits"
    );
    assert_eq!(
        strip.replay(at(i64::MAX, 1), &rolls("ES")),
        Err(ReplayError::ColumnOverflow)
    );
}

#[test]
fn a_loop_on_a_board_is_not_written_out() {
    let board = Board::new(2, 2).unwrap();
    let laps = rolls("(NESW)1000000000000000000");
    let replay = |price| {
        board
            .replay_with(SAMPLE, at(1, 1), &laps, |_| Some(price))
            .map(|route| route.cost())
    };
    assert_eq!(replay(1), Ok(4_000_000_000_000_000_000));
    assert_eq!(replay(u64::MAX), Err(ReplayError::CostOverflow));
}

#[test]
fn a_rule_can_forbid_a_roll() {
    let no_eight = |roll: Roll| roll.contest_rule().filter(|&label| label != 8);
    let replayed =
        Board::new(9, 1)
            .unwrap()
            .replay_with(SAMPLE, at(5, 1), &rolls("WWWW"), no_eight);
    assert_eq!(
        replayed,
        Err(ReplayError::Forbidden {
            index: 2,
            from: at(3, 1),
            direction: Direction::West
        })
    );
}

#[test]
fn work_on_a_board_is_limited() {
    let board = Board::new(Board::MAX_CELLS, 1).unwrap();
    let shuttle = rolls(&"(E)4000000(W)4000000".repeat(1000));
    assert_eq!(
        board.replay_with(SAMPLE, at(1, 1), &shuttle, |_| Some(0)),
        Err(ReplayError::TooManyRolls)
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn positions_are_exact_or_refused(folded in folded_rolls(0..6u64), inset in 0..6i64, is_east: bool) {
        let x = if is_east { i64::MAX - inset } else { i64::MIN + inset };
        let mut columns = vec![i128::from(x)];
        for direction in &folded {
            columns.push(columns[columns.len() - 1] + i128::from(direction.offset().0));
        }
        static STRIP: LazyLock<Strip> = LazyLock::new(|| Strip::new(left([0; 6]), 1..=16).unwrap());
        if let Ok(route) = STRIP.replay(at(x, 8), &folded) {
            let furthest = if is_east { columns.iter().max() } else { columns.iter().min() };
            let expected = match furthest {
                Some(&column) if i64::try_from(column).is_err() => Err(column),
                _ => Ok(columns),
            };
            let given = route.positions().map(|all| all.map(|at| at.point().x.into()).collect());
            prop_assert_eq!(given.map_err(|error| error.column), expected);
        }
    }

    #[test]
    fn folding_changes_nothing(die in dice(), folded in folded_rolls(0..15u64)) {
        let (strip, from) = (Strip::new(die, 1..=1).unwrap(), at(20, 1));
        let board = Board::from_fn(40, 40, |point| point != at(22, 21)).unwrap();
        let outcome = |replayed: Result<Route, _>| replayed.map(|route| (route.cost(), route.end()));
        let plain = folded.iter().collect();
        prop_assert_eq!(outcome(strip.replay(from, &folded)), outcome(strip.replay(from, &plain)));

        let replayed = board.replay(die, at(20, 20), &folded);
        prop_assert_eq!(outcome(replayed.clone()), outcome(board.replay(die, at(20, 20), &plain)));
        if let Ok(route) = replayed {
            prop_assert_eq!(route.positions().unwrap().last(), Some(route.end()));
            prop_assert_eq!(route.positions().unwrap().skip(1).map(|at| u64::from(at.die().top())).sum::<u64>(), route.cost());
        }
    }
}

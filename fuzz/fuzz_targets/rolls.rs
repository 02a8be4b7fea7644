//! Rolls print and read back equal, and replay the same folded as written out.
#![no_main]

use std::sync::LazyLock;

use dice_roll::{Board, Die, Handedness, Point, ReplayError, Rolls, Route, Strip};

const DIE: Die = Die::new(Handedness::Left, [0, 0, 8, 3, u32::MAX, 0]);
const START: Point = Point::new(3, 3);
static STRIP: LazyLock<Strip> = LazyLock::new(|| Strip::new(DIE, 1..=5).unwrap());
static BOARD: LazyLock<Board> =
    LazyLock::new(|| Board::from_fn(9, 9, |point| point != Point::new(5, 5)).unwrap());

fn replays(rolls: &Rolls) -> [Result<Route, ReplayError>; 2] {
    [STRIP.replay(START, rolls), BOARD.replay(DIE, START, rolls)]
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Rolls>() {
        Ok(rolls) => {
            assert_eq!(rolls.to_string().parse().as_ref(), Ok(&rolls));
            let folded = replays(&rolls);
            if rolls.len() < 2_000 {
                let outcome =
                    |replay: Result<Route, _>| replay.map(|route| (route.cost(), route.end()));
                assert_eq!(
                    folded.map(outcome),
                    replays(&rolls.iter().collect()).map(outcome)
                );
            }
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            assert!(error.to_string().len() < 300);
        }
    }
});

//! A map prints and reads back equal, and a route across it replays to itself.
#![no_main]

use dice_roll::{Board, Die, Handedness, Point, Roll};

const DIE: Die = Die::new(Handedness::Right, [0, 2, 80, 3, 5_000, 4]);

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Board>() {
        Ok(board) => {
            assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
            let (from, to) = (
                Point::new(1, 1),
                Point::new(board.width() as i64, board.height() as i64),
            );
            let route = board.route(DIE, from, to).ok();
            let searched = board
                .search(DIE, from, Roll::contest_rule, |at| at.point() == to)
                .ok();
            assert_eq!(
                route.as_ref().map(|route| route.cost()),
                searched.map(|route| route.cost())
            );
            if let Some(route) = route {
                assert_eq!(board.replay(DIE, from, route.rolls()), Ok(route));
            }
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            assert!(error.to_string().len() < 300);
        }
    }
});

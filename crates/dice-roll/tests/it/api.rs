//! The calls that other programs are written against.

use std::error::Error;
use std::panic::{RefUnwindSafe, UnwindSafe};

#[test]
fn the_main_job() -> Result<(), Box<dyn Error + Send + Sync>> {
    use dice_roll::Contest;

    let contest: Contest = "1 2 8 3 1 4\n-1 1 0 2\n".parse()?;
    let cost: u64 = contest.min_cost();
    assert_eq!(cost, 7);
    Ok(())
}

#[test]
fn strips_routes_boards_and_pictures() -> Result<(), Box<dyn Error + Send + Sync>> {
    use dice_roll::{Board, Die, Direction, Handedness, Point, Rolls, Strip};

    let die = Die::new(Handedness::Left, [1u32, 2, 8, 3, 1, 4]);
    let strip = Strip::new(die, 1..=4)?;
    let (from, to) = (Point::new(-1, 1), Point::new(0, 2));
    assert_eq!(strip.min_cost(from, to)?, 7u64);
    let route = strip.route(from, to)?;
    assert_eq!((route.cost(), route.to_string()), (7, "WNEE".to_string()));
    assert_eq!(route.rolls().iter().next(), Some(Direction::West));
    assert_eq!(strip.replay(from, &"WNEE".parse::<Rolls>()?)?, route);

    let board: Board = "....\n.#..\n....".parse()?;
    let route = board.route(die, Point::new(1, 1), Point::new(4, 3))?;
    let svg: String = route.to_svg();
    assert!(svg.starts_with("<svg"));
    Ok(())
}

const _: () = {
    use dice_roll::{Board, Contest, Die, Route, Strip};

    const fn is_shareable<T: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Eq>() {}
    is_shareable::<(Board, Contest, Route, Strip)>();
    assert!(size_of::<Die>() == 28);
};

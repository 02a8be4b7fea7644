use dice_roll::{
    Board, Die, Frame, Game, Orientation, Outcome, Picture, Point, Position, RouteError, Side,
};

fn solve() -> Result<Picture<'static>, RouteError> {
    // Three bits to a cell: the index of the side that its die's mark is on, or 7 for the hole.
    let (all_down, all_up) = (0o333_373_333_u32, 0o000_070_000);
    let shift = |cell: Point| 3 * (3 * (cell.y - 1) + (cell.x - 1));
    let (board, hole) = (Board::new(3, 3).unwrap(), Die::from_sides([(); 6]));
    let game = Game::new(&board, hole, Point::new(2, 2), all_down, |roll, &marks| {
        let (from, to) = (shift(roll.after().point()), shift(roll.before().point()));
        let turn = Orientation::IDENTITY.rolled(roll.direction().opposite());
        let mark = turn.place_of(Side::ALL[(marks >> from & 7) as usize]);
        let marks = marks & !(7 << to) | (mark.index() as u32) << to | 7 << from;
        Some(Outcome::new(1, marks))
    });
    let play = game.solve(|_, &marks| marks == all_up)?;
    Ok(play.picture_with(|_, &marks| {
        let cells = (1..=3).flat_map(|y| (1..=3).map(move |x| Point::new(x, y)));
        Frame::new().with_dice(cells.filter_map(|cell| {
            let mark = *Side::ALL.get((marks >> shift(cell) & 7) as usize)?;
            Some(Position::new(
                cell,
                Die::from_sides([""; 6]).with_label(mark, "●"),
            ))
        }))
    }))
}

fn main() -> Result<(), RouteError> {
    let moving: String = solve()?.to_animated_svg();
    assert!(moving.contains("36 moves, cost 36"));
    Ok(())
}

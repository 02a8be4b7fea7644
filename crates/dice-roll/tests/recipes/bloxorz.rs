use dice_roll::{Die, Direction, Frame, Game, Map, Outcome, Picture, Point, Position, Side};

fn solve(level: &str) -> Result<Picture<'static>, Box<dyn std::error::Error>> {
    let map: Map = level.parse()?;
    let (board, start) = (map.board(|&cell| cell != '#'), map.find(&'S').unwrap());
    let size = |at: Position<u8>| {
        [Side::Right, Side::Back, Side::Up].map(|side| i64::from(*at.die().label(side)))
    };
    let far_end = |at: Position<u8>| {
        Point::new(
            at.point().x + size(at)[0] - 1,
            at.point().y + size(at)[1] - 1,
        )
    };
    let game = Game::new(
        &board,
        Die::from_sides([2, 1, 1, 2, 1, 1]),
        start,
        (),
        |roll, _| {
            let (Point { x, y }, [width, depth, height]) =
                (roll.before().point(), size(roll.before()));
            let corner = match roll.direction() {
                Direction::North => Point::new(x, y + depth),
                Direction::East => Point::new(x + width, y),
                Direction::South => Point::new(x, y - height),
                Direction::West => Point::new(x - height, y),
            };
            let is_on_board = board.contains(corner)
                && board.contains(far_end(Position::new(corner, roll.after().die())));
            is_on_board.then(|| Outcome::new(1, ()).at(corner))
        },
    );
    let play = game.solve(|at, _| map[at.point()] == 'G' && at.die().top() == 2)?;
    let picture =
        play.picture_with(|at, _| Frame::new().with_block(at.point(), far_end(at), at.die().top()));
    Ok(picture.with_map(&map))
}

const FIRST_LEVEL: &str = "...#######\n.S....####\n.........#\n#.........\n#####..G..\n######...#";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let moving: String = solve(FIRST_LEVEL)?.to_animated_svg();
    assert!(moving.contains("7 moves, cost 7"));
    Ok(())
}

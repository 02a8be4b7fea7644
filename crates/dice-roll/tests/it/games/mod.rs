//! Games with state, and all that one search of them tells.

mod counts;
mod goals;
mod limits;
mod moves;
#[cfg(feature = "serde")]
mod output;
mod playing;
mod properties;
mod published;

use dice_roll::game::{Move, Rules};
use dice_roll::{Board, Game, Outcome, Point, Turn};

use crate::samples::{PIPS, keys_and_ice, map};

/// A row of three cells whose ends are joined. The die may spin anywhere but on the first cell.
pub(crate) fn spins_and_wraps() -> Game<u32, (), impl Rules<u32, (), Move = Move<&'static str>>> {
    let game = Game::new(
        &Board::new(3, 1).unwrap(),
        PIPS,
        Point::new(1, 1),
        (),
        |roll, _| {
            let Point { x, y } = roll.after().point();
            (y == 1).then(|| Outcome::new(1, ()).at(Point::new((x + 2) % 3 + 1, y)))
        },
    );
    game.with_edge_rolls().with_moves(["spin"], |_, at, _| {
        (at.point().x > 1).then(|| Outcome::new(1, ()).with_die(at.die().spun(Turn::Clockwise)))
    })
}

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
use dice_roll::{Board, Die, Game, Handedness, Map, Outcome, Point, Rule, Turn};

pub(crate) const PIPS: Die = Die::new(Handedness::Right, [1, 2, 3, 4, 5, 6]);

pub(crate) fn map(rows: &str) -> Map {
    rows.replace('/', "\n").parse().unwrap()
}

/// Keys `a` to `c`, their doors `A` to `C`, ice `~` and holes `#`, from `S`. A roll costs the label
/// on top, and the state has a bit for each key.
pub(crate) fn keys_and_ice(map: &Map, die: Die) -> Game<u32, u8, impl Rule<u32, u8>> {
    let bit = |letter: char| 1 << (letter.to_ascii_lowercase() as u8 - b'a');
    let is_open = |point: &Point| map.get(*point).is_some_and(|&cell| !"#ABC".contains(cell));
    let board = map.board(|&cell| cell != '#');
    Game::new(
        &board,
        die,
        map.find(&'S').unwrap(),
        0,
        move |roll, &keys| {
            let mut point = roll.after().point();
            if matches!(map[point], door @ 'A'..='C' if keys & bit(door) == 0) {
                return None;
            }
            while map[point] == '~'
                && let Some(next) = point.step(roll.direction()).filter(is_open)
            {
                point = next;
            }
            let keys = match map[point] {
                key @ 'a'..='c' => keys | bit(key),
                _ => keys,
            };
            Some(Outcome::new(roll.contest_rule()?, keys).at(point))
        },
    )
}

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

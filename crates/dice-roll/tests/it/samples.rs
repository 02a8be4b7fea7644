//! Sample games, and a look into an SVG. The pixel tests in the package `programs` use them too.

use dice_roll::{Die, Game, Handedness, Map, Outcome, Play, Point, Rule};
use roxmltree::Document;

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

/// A slide east, a roll south, and a roll west onto `o`, which jumps to `G`.
pub(crate) fn slide_and_jump() -> (Map, Play) {
    let map = map("S~~k/G#o.");
    let game = Game::new(
        &map.board(|&cell| cell != '#'),
        PIPS,
        Point::new(1, 2),
        (),
        |roll, _| {
            let outcome = Outcome::new(1, ());
            Some(match map[roll.after().point()] {
                '~' => outcome.at(Point::new(4, 2)),
                'o' => outcome.at(Point::new(1, 1)),
                _ => outcome,
            })
        },
    );
    let play = game.replay_text("ESW").unwrap();
    (map, play)
}

/// The label of each die drawn, with the centre of its square within its panel.
pub(crate) fn tokens(svg: &str) -> Vec<(String, f32, f32)> {
    let document = Document::parse(svg).unwrap();
    let squares = document
        .descendants()
        .filter(|node| node.has_tag_name("rect"));
    squares
        .map(|square| {
            let number = |name| square.attribute(name).unwrap().parse::<f32>().unwrap();
            let label = square
                .next_sibling_element()
                .unwrap()
                .text()
                .unwrap()
                .to_string();
            (
                label,
                number("x") + number("width") / 2.0,
                number("y") + number("height") / 2.0,
            )
        })
        .collect()
}

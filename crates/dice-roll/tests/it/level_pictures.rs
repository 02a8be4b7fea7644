//! Pictures of maps, plays and costs.

use dice_roll::{Board, Die, Game, Map, Outcome, Picture};
use roxmltree::Document;

use crate::games::spins_and_wraps;
use crate::samples::{PIPS, map, slide_and_jump};
use crate::support::{at, rolls};

#[track_caller]
pub(crate) fn assert_text<T: Copy + std::fmt::Display>(
    picture: &Picture<'_, T>,
    expected: &[&str],
) {
    let text = picture.to_text();
    assert_eq!(text.lines().collect::<Vec<_>>(), expected, "\n{text}");
    let stripped = anstream::adapter::strip_str(&picture.to_ansi()).to_string();
    assert!(
        stripped.lines().map(str::trim_end).eq(text.lines()),
        "\n{stripped}"
    );
}

pub(crate) fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts
        .filter_map(|node| Some(node.text()?.to_string()))
        .collect()
}

#[test]
fn a_map_shows_its_contents() {
    let picture = map("a.#/Ab~").picture();
    assert_text(&picture, &["3 × 2", "", "2  a · #", "1  A b ~", "   1 2 3"]);
    let svg = picture.to_svg();
    assert!(
        ["a", "A", "b", "~"]
            .iter()
            .all(|content| texts(&svg).iter().any(|text| text == content))
    );

    let board: Board = ".#".parse().unwrap();
    assert_text(&board.picture(), &["2 × 1", "", "1  · #", "   1 2"]);
}

#[test]
fn a_slide_and_a_jump_are_drawn_as_such() {
    let (map, play) = slide_and_jump();
    let picture = play.picture().with_map(&map);
    assert_text(
        &picture,
        &[
            "From (1, 2) to (1, 1), cost 3",
            "",
            "2  S:(1) → ~ ⇢  ~  ⇢ k:4",
            "                      ↓",
            "1  G:[1]   #   o:↷ ←  5",
            "     1     2    3     4",
            "↷ jumps from (3, 1) to (1, 1)",
        ],
    );
    let svg = picture.to_svg();
    assert_eq!(
        (
            svg.matches("dasharray=\"6 5\"").count(),
            svg.matches("<circle").count()
        ),
        (1, 1)
    );
}

#[test]
fn named_moves_and_edge_rolls_are_drawn_by_name() {
    let play = spins_and_wraps().replay_text("E[spin]EE").unwrap();
    let expected = [
        "From (1, 1) to (1, 1), cost 4",
        "",
        "1  (1)/[3] → ↻:4/4 → ↷:2",
        "      1        2      3",
        "↻ spin at (2, 1)",
        "↷ east from (3, 1) to (1, 1)",
    ];
    assert_text(&play.picture(), &expected);
    let texts = texts(&play.to_svg());
    assert!(texts.contains(&"spin".into()) && texts.contains(&"east".into()));
}

#[test]
fn a_heat_map_has_each_cost() {
    let board: Board = "...#.".parse().unwrap();
    let all = board.explore(PIPS, at(1, 1)).unwrap();
    let expected = [
        "Least costs from (1, 1), up to 10",
        "",
        "1   0  4 10  #  ·",
        "    1  2  3  4  5",
    ];
    assert_text(&all.picture(), &expected);
    let svg = all.picture().to_svg();
    assert!(texts(&svg).contains(&"10".into()));
    assert_eq!(all.picture().to_ansi().matches("[48;2;").count(), 3);
}

#[test]
fn a_map_of_any_size_goes_under_any_route() {
    let route = Board::new(3, 1)
        .unwrap()
        .replay(PIPS, at(1, 1), &rolls("E"))
        .unwrap();
    let expected = [
        "From (1, 1) to (2, 1), cost 4",
        "",
        "1  x:(1) → [4]   ·",
        "     1      2    3",
    ];
    assert_text(&route.picture().with_map(&map("y/x")), &expected);
}

#[test]
fn wide_characters_keep_the_columns_straight() {
    let expected = ["2 × 2", "", "2  🔑 鍵", "1   a  b", "    1  2"];
    assert_text(&map("🔑鍵/ab").picture(), &expected);
}

#[test]
fn a_blocked_roll_is_drawn_as_neither_a_jump_nor_a_spin() {
    let (board, blank) = (Board::new(2, 1).unwrap(), Die::from_sides([0; 6]));
    let game = Game::new(&board, blank, at(1, 1), false, |roll, _| {
        Some(Outcome::new(1, true).with_position(roll.before()))
    });
    let play = game.solve(|_, &has_moved| has_moved).unwrap();
    let expected = [
        "From (1, 1) to (1, 1), cost 1",
        "",
        "1  ⊘:[(0)]   ·",
        "      1      2",
        "⊘ east, but it stays at (1, 1)",
    ];
    assert_text(&play.picture(), &expected);
    assert!(
        texts(&play.picture().to_animated_svg()).contains(&"cost 0 · east, but it stays".into())
    );
}

#[test]
fn a_maps_text_stays_text() {
    let picture = Map::from_rows([["<b>", "\u{1b}[2J"]]).unwrap().picture();
    assert!(texts(&picture.to_svg()).contains(&"<b>".into()));
    assert!(!picture.to_text().contains('\u{1b}') && !picture.to_ansi().contains("\u{1b}[2J"));
}

#[test]
fn a_picture_past_a_limit_says_so() {
    let board = Board::new(Picture::MAX_LABELED_CELLS + 1, 1).unwrap();
    let svg = board
        .explore(Die::from_sides([7; 6]), at(1, 1))
        .unwrap()
        .picture()
        .to_svg();
    assert!(svg.contains("too many cells to label") && !svg.contains(">458752<"));

    let game = Game::new(&board, PIPS, at(1, 1), (), |_, _| Some(Outcome::new(1, ())));
    let text = game
        .replay(&rolls("(EW)40000"))
        .unwrap()
        .picture()
        .to_text();
    assert!(text.contains("cut after 65,536 moves") && !text.contains('['));
}

//! Pictures that show a game's state.

use dice_roll::{Board, Die, Direction, Frame, Game, Outcome, Picture, Point, Position, Turn};
use proptest::prelude::*;

use crate::level_pictures::{assert_text, texts};
use crate::playback::{Beat, beats, statuses};
use crate::samples::{PIPS, map};
use crate::support::{at, rolls, seeded};

/// A picture of these frames, with one free move from each to the next. The game's own die is out of their
/// way, in the north-east corner.
fn film([width, height]: [usize; 2], frames: &[Frame]) -> Picture<'static> {
    let corner = at(width as i64, height as i64);
    let game = Game::new(
        &Board::new(width, height).unwrap(),
        PIPS,
        corner,
        0,
        |_, _| None,
    )
    .with_moves(["go"], |_, _, &index: &usize| {
        Some(Outcome::new(1, index + 1))
    });
    let play = game.replay_text(&"[go]".repeat(frames.len() - 1)).unwrap();
    play.picture_with(|_, &index| frames[index].clone())
}

fn dice<const N: usize>(dice: [(i64, i64, Die); N]) -> Frame {
    Frame::new().with_dice(dice.map(|(x, y, die)| Position::new(at(x, y), die)))
}

/// A block of 1 × 2 × 3 that rolls east, north, west and south.
pub(crate) fn tumbling_block() -> Picture<'static> {
    let places = [
        (3, 1, 3, 2, 3),
        (4, 1, 6, 2, 1),
        (4, 3, 6, 3, 2),
        (2, 3, 3, 3, 3),
        (2, 0, 3, 2, 1),
    ];
    let frames = places.map(|(x, y, far_x, far_y, height)| {
        Frame::new().with_block(at(far_x, y + 1), at(x, far_y + 1), height)
    });
    film([7, 5], &frames)
}

#[test]
fn each_roll_of_a_block_ends_where_the_next_begins() {
    let beats = beats(&tumbling_block().to_animated_svg());
    for pair in beats[1..=5].windows(2) {
        assert!(pair[0].pieces[0].faces[0].poses.len() > 1);
        assert_eq!(pair[0].shown(true), pair[1].shown(false));
    }
}

#[test]
fn a_key_shows_until_it_is_taken() {
    let map = map("Sk.");
    let game = Game::new(
        &map.board(|_| true),
        PIPS,
        at(1, 1),
        false,
        |roll, &has_key| Some(Outcome::new(1, has_key || map[roll.after().point()] == 'k')),
    );
    let frame = |position, &has_key: &bool| {
        Frame::new()
            .with_dice([position])
            .with_cells(has_key.then_some((at(2, 1), '.')))
    };
    let picture = game
        .replay_text("E")
        .unwrap()
        .picture_with(frame)
        .with_map(&map);
    let expected = [
        "From (1, 1) to (2, 1), cost 1",
        "",
        "   move 1             end",
        "1  S:(1) → k:4   ·    S   [4]   ·",
        "     1      2    3    1    2    3",
    ];
    assert_text(&picture, &expected);
    let shown = beats(&picture.to_animated_svg())
        .into_iter()
        .map(|beat| beat.cells.len());
    assert_eq!(Vec::from_iter(shown), [1, 1, 0, 0, 0]);
}

#[test]
fn a_cell_that_looks_the_same_takes_no_new_panel() {
    let frames = [
        Frame::new(),
        Frame::new().with_cells([(at(1, 1), 'k'), (at(2, 1), ' '), (at(9, 9), 'x')]),
    ];
    assert_text(
        &film([2, 1], &frames).with_map(&map("k.")),
        &["1 move, cost 1", "", "1  k ·", "   1 2"],
    );
}

#[test]
fn a_second_die_rolls_while_the_first_is_blocked() {
    let game = Game::new(
        &Board::new(2, 2).unwrap(),
        PIPS,
        at(2, 2),
        false,
        |roll, _| Some(Outcome::new(1, true).with_position(roll.before())),
    );
    let picture = game
        .with_edge_rolls()
        .replay_text("E")
        .unwrap()
        .picture_with(|first, &has_rolled| {
            let second = if has_rolled {
                (at(2, 1), PIPS.rolled(Direction::East))
            } else {
                (at(1, 1), PIPS)
            };
            Frame::new().with_dice([first, Position::new(second.0, second.1)])
        });
    let expected = [
        "1 move, cost 1",
        "",
        "2   ·    ⊘:[(1)]",
        "",
        "1  (1) →   [4]",
        "    1       2",
        "⊘ east, but it stays at (2, 2)",
    ];
    assert_text(&picture, &expected);
    assert_eq!(statuses(&picture.to_animated_svg()), ["cost 0", "cost 1"]);
}

#[test]
fn only_a_spin_has_the_sign_of_one() {
    let turned = [PIPS, PIPS.spun(Turn::Clockwise), Die::from_sides([7; 6])];
    for (pair, note) in turned
        .windows(2)
        .zip(["↻ go at (1, 1)\n", "• go at (1, 1)\n"])
    {
        let text = film([2, 1], &[dice([(1, 1, pair[0])]), dice([(1, 1, pair[1])])]).to_text();
        assert!(text.ends_with(note), "{text}");
    }
}

#[test]
fn a_die_that_keeps_its_labels_is_pushed() {
    let picture = film([4, 1], &[dice([(1, 1, PIPS)]), dice([(3, 1, PIPS)])]);
    assert_text(
        &picture,
        &[
            "1 move, cost 1",
            "",
            "1  (1) ⇢ · ⇢ [1]   ·",
            "    1    2    3    4",
        ],
    );
    assert_eq!(
        beats(&picture.to_animated_svg())[1].pieces[0].faces[0]
            .poses
            .len(),
        1
    );
}

#[test]
fn a_die_that_goes_is_not_taken_for_another() {
    let frames = [
        dice([(1, 1, PIPS), (2, 1, PIPS)]),
        dice([(3, 1, PIPS.rolled(Direction::East))]),
    ];
    let expected = [
        "1 move, cost 1",
        "",
        "   move 1               end",
        "1  (1)   (1) → 4   ·    ·   ·   [4]   ·",
        "    1     2    3   4    1   2    3    4",
    ];
    assert_text(&film([4, 1], &frames), &expected);
}

/// The lines of a picture's first panel, and its notes, when the game's own die makes these moves from the
/// north-west corner. It slides on over the second column if `is_icy`.
fn first_panel(moves: &str, is_icy: bool, frame: impl Fn(Position, usize) -> Frame) -> Vec<String> {
    let game = Game::new(
        &Board::new(4, 2).unwrap(),
        PIPS,
        at(1, 2),
        0,
        |_, &made: &usize| {
            let outcome = Outcome::new(1, made + 1);
            Some(if is_icy {
                outcome.at(at(3, 2))
            } else {
                outcome
            })
        },
    );
    let game = game.with_moves(["go"], |_, _, &made| Some(Outcome::new(1, made + 1)));
    let text = game
        .replay_text(moves)
        .unwrap()
        .picture_with(|own, &made| frame(own, made))
        .to_text();
    let is_row = |line: &&str| line.starts_with(|first: char| !first.is_whitespace());
    let row = |line: &str| match line.starts_with(['1', '2']) {
        true => {
            let is_arrow = |word: &str| "→⇢←⇠↔═".contains(word);
            let words = line.split_whitespace().skip(1).scan(0, |cells, word| {
                *cells += usize::from(!is_arrow(word));
                (*cells <= 4).then_some(word)
            });
            Vec::from_iter(words).join(" ")
        }
        false => line.into(),
    };
    text.lines().skip(1).filter(is_row).map(row).collect()
}

fn with_crate(own: Position, x: i64, y: i64) -> Frame {
    Frame::new()
        .with_block(at(x, y), at(x, y), 1)
        .with_dice([own])
}

#[test]
fn a_crate_is_pushed_and_a_die_can_cross_one() {
    let pushed = first_panel("E", false, |own, made| with_crate(own, 2 + made as i64, 2));
    assert_eq!(pushed, ["(1) → (■)/[4] ⇢ [■] ·", "· · · ·"]);
    let crossed = first_panel("EE", false, |own, _| with_crate(own, 2, 2));
    assert!(
        crossed.iter().all(|line| !line.contains('⊘')),
        "{crossed:?}"
    );
}

#[test]
fn a_move_is_drawn_though_another_piece_goes() {
    let slid = first_panel("E", true, |own, made| match made {
        0 => with_crate(own, 4, 1),
        _ => Frame::new().with_dice([own]),
    });
    assert_eq!(slid, ["(1) → · ⇢ 4 ·", "· · · (■)"]);
    let eaten = first_panel("E", false, |own, made| match made {
        0 => dice([(2, 2, PIPS)]).with_dice([own]),
        _ => Frame::new().with_dice([own.map(|label| 10 * label)]),
    });
    assert!(eaten[0].starts_with("(1) → (1)/40"), "{eaten:?}");
}

#[test]
fn a_die_that_stands_still_is_known_in_any_order() {
    let other = Position::new(at(4, 2), PIPS.rolled(Direction::North));
    let swapped = |own, made| {
        Frame::new().with_dice(if made == 0 {
            [own, other]
        } else {
            [other, own]
        })
    };
    assert_eq!(first_panel("E", false, swapped)[0], "(1) → [4] · [(2)]");
    assert_eq!(first_panel("[go]", false, swapped)[0], "•:[(1)] · · [(2)]");
}

#[test]
fn another_die_is_drawn_rolling_only_the_way_that_its_labels_say() {
    let moved = |moves, to| {
        first_panel(moves, false, |own, made| {
            dice([[(3, 1, PIPS), (to, 1, PIPS.rolled(Direction::East))][made]]).with_dice([own])
        })
    };
    assert_eq!(
        moved("E", 1)[1..],
        ["[4] · ↷:(1) ·", "↷ east from (3, 1) to (1, 1)"]
    );
    assert_eq!(moved("[go]", 4), ["[(1)] · · ·", "· · (1) → [4]"]);
}

#[test]
fn a_panel_ends_before_a_die_rolls_onto_the_line_of_a_slide() {
    let frames = [
        dice([(1, 1, PIPS), (2, 2, PIPS)]),
        dice([(3, 1, PIPS), (2, 2, PIPS)]),
        dice([(3, 1, PIPS), (2, 1, PIPS)]),
    ];
    assert!(film([4, 2], &frames).to_text().contains("move 2"));
}

#[test]
fn a_level_shows_how_its_die_stands() {
    let picture = Board::new(2, 1).unwrap().picture_with(dice([(2, 1, PIPS)]));
    let note = "The die at (2, 1) has 5 to the north, 3 east, 2 south and 4 west";
    assert_text(
        &picture,
        &[
            "2 × 1",
            "",
            "   6 is underneath",
            "1  ·   1",
            "   1   2",
            note,
        ],
    );
    assert!(texts(&picture.to_svg()).ends_with(&["1", "5", "3", "2", "4"].map(String::from)));
}

#[test]
fn labels_show_through_a_function() {
    let die = Die::from_sides([Some(-4_i64), None, None, Some(12_345_678_901), None, None]);
    let show = |label: Option<i64>| label.map_or(String::new(), |number| number.to_string());
    let board = Board::new(3, 1).unwrap();
    let route = board
        .replay_with(die, at(1, 1), &rolls("EE"), |_| Some(3))
        .unwrap();
    let play = Game::new(&board, die, at(1, 1), (), |_, _| Some(Outcome::new(3, ())))
        .replay_text("EE")
        .unwrap();
    let [of_route, of_play] = [
        route.picture_with_labels(show),
        play.picture_with_labels(show),
    ];
    assert!(of_route.to_text().contains("(-4) → □ → [123456789…]"));
    assert_eq!(of_route.to_text(), of_play.to_text());
    assert_eq!(of_route.to_animated_svg(), of_play.to_animated_svg());
}

#[test]
fn what_cannot_be_drawn_is_left_out_and_said_so() {
    let (least, most) = (at(i64::MIN, i64::MIN), at(i64::MAX, i64::MAX));
    let blocks = [
        (least, most),
        (most, most),
        (at(0, 1), at(1, 1)),
        (at(1, 1), at(65, 64)),
    ];
    for (from, to) in blocks {
        let picture = film(
            [70, 70],
            &[dice([(1, 1, PIPS)]), Frame::new().with_block(from, to, 1)],
        );
        let text = picture.to_text();
        assert!(text.contains("move 1 leaves some pieces out") && !text.contains('■'));
        assert!(picture.to_animated_svg().contains("leaves some pieces out"));
    }
}

#[test]
fn too_many_panels_or_pieces_are_cut_and_said_so() {
    let counted = |count: usize| {
        Vec::from_iter((0..=count).map(|index| Frame::new().with_cells([(at(1, 1), index)])))
    };
    assert!(
        film([1, 1], &counted(Picture::MAX_PANELS - 1))
            .to_text()
            .contains("end")
    );
    assert!(
        film([1, 1], &counted(Picture::MAX_PANELS))
            .to_text()
            .contains("cut before the end")
    );
    assert!(
        film([600, 600], &counted(3))
            .to_svg()
            .contains("cut after 2 moves")
    );

    let crowd = Frame::new()
        .with_dice((0..1024).map(|cell| Position::new(at(cell % 32 + 1, cell / 32 + 1), PIPS)));
    assert!(
        film([33, 32], &vec![crowd; 10])
            .to_animated_svg()
            .contains("cut after 8 moves")
    );
}

#[test]
fn a_frames_text_stays_text() {
    let die = Position::new(
        at(1, 1),
        Die::from_sides(["<b>", "\u{1b}[2J", "&", "]]>", "\n", "\0"]),
    );
    let picture = Board::new(2, 1).unwrap().picture_with(
        Frame::new()
            .with_dice([die])
            .with_cells([(at(2, 1), "</g>")]),
    );
    let texts = texts(&picture.to_svg());
    assert!(texts.contains(&"<b>".into()) && texts.contains(&"</g>".into()));
    assert!(!picture.to_text().contains('\u{1b}') && picture.to_text().lines().count() == 6);
}

fn cells() -> impl Strategy<Value = Point> {
    (1..=4i64, 1..=4i64).prop_map(|(x, y)| at(x, y))
}

fn any_frames() -> impl Strategy<Value = Frame> {
    let die = (cells(), 0..24usize)
        .prop_map(|(cell, turn)| Position::new(cell, PIPS.rotations().nth(turn).unwrap()));
    let dice = prop::collection::vec(die, 0..3);
    let block = prop::option::of((cells(), cells(), 0..4u8));
    (dice, block).prop_map(|(dice, block)| {
        let add = |frame: Frame, (from, to, height)| frame.with_block(from, to, height);
        block.into_iter().fold(Frame::new().with_dice(dice), add)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The dice are listed by their cells, so their order changes as they pass each other.
    #[test]
    fn dice_and_cells_move_from_each_frame_to_the_next(moves in prop::collection::vec((0..3usize, 0..4usize, cells()), 1..12)) {
        let mut positions = [1, 2, 3].map(|x| Position::new(at(x, x), PIPS));
        let mut frames = vec![Frame::new().with_dice(positions)];
        let mut marks = vec![None];
        for (die, direction, mark) in moves {
            let (before, direction) = (positions[die], Direction::ALL[direction]);
            let next = before.point().step(direction).unwrap();
            if Board::new(4, 4).unwrap().contains(next) && positions.iter().all(|other| other.point() != next) {
                positions[die] = Position::new(next, before.die().rolled(direction));
                positions.sort_by_key(Position::point);
                frames.push(Frame::new().with_dice(positions).with_cells([(mark, 'k')]));
                marks.push(Some(mark));
            }
        }
        let played = beats(&film([5, 4], &frames).to_animated_svg());
        prop_assert_eq!(played.len(), frames.len() + 3);
        for (index, (frame, mark)) in frames.iter().zip(marks).enumerate() {
            let (alone, beat) = (beats(&film([5, 4], std::slice::from_ref(frame)).to_animated_svg()), &played[index + 1]);
            prop_assert_eq!(beat.shown(false), alone[0].shown(false));
            prop_assert_eq!(played[index].shown(true), beat.shown(false));
            let moving = played[index].pieces.iter().filter(|piece| piece.faces[0].poses.len() > 1);
            prop_assert_eq!(moving.count(), usize::from(index > 0));
            let marked = beat.cells.iter().map(|(_, [x, y])| at((x / 52.0) as i64 + 1, 4 - (y / 52.0) as i64));
            prop_assert_eq!(Vec::from_iter(marked), Vec::from_iter(mark));
        }
    }

    #[test]
    fn any_frames_can_be_drawn_and_end_as_the_last(frames in prop::collection::vec(any_frames(), 1..5), ways in prop::collection::vec(0..4usize, 4)) {
        let game = Game::new(&Board::new(4, 4).unwrap(), PIPS, at(2, 2), 0, |roll, &index: &usize| {
            Some(Outcome::new(1, index + 1).with_position(roll.before()))
        });
        let moves: String = ways[..frames.len() - 1].iter().map(|&way| Direction::ALL[way].to_string()).collect();
        let picture = game.replay_text(&moves).unwrap().picture_with(|_, &index| frames[index].clone());
        let last = &frames[frames.len() - 1..];
        prop_assert_eq!(picture.to_text().contains('['), last[0] != Frame::new());
        prop_assert!(!texts(&picture.to_svg()).is_empty() && !picture.to_svg().contains("NaN"));
        let played = beats(&picture.to_animated_svg());
        let alone = beats(&film([4, 4], last).to_animated_svg());
        // The two pictures have other margins, so only their labels can be compared.
        let labels = |beat: &Beat| {
            let mut labels = Vec::from_iter(beat.shown(false).into_iter().map(|face| face.0.to_string()));
            labels.sort();
            labels
        };
        prop_assert_eq!(labels(&played[played.len() - 1]), labels(&alone[0]));
    }
}

#[test]
fn a_frame_takes_no_more_dice_than_it_can_draw() {
    let die = Position::new(Point::new(1, 1), PIPS);
    let endless = Frame::new().with_dice(std::iter::repeat(die));
    let frame = endless.with_block(Point::new(2, 1), Point::new(2, 1), 1);
    let text = Board::new(2, 1).unwrap().picture_with(frame).to_text();
    assert!(text.contains("some pieces are left out"));
}

#[test]
fn a_level_s_die_does_not_hide_what_its_cell_shows() {
    let frame = dice([(1, 1, PIPS)]).with_cells([(Point::new(1, 1), 'G')]);
    let svg = Board::new(2, 1).unwrap().picture_with(frame).to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let y_of = |is_it: fn(&roxmltree::Node) -> bool| -> f64 {
        let node = document.descendants().find(is_it).unwrap();
        node.attribute("y").unwrap().parse().unwrap()
    };
    let baseline = y_of(|node| node.has_tag_name("text") && node.text() == Some("G"));
    assert!(y_of(|node| node.has_tag_name("rect")) > baseline);
}

//! Moving pictures, read as a browser would play them.

use dice_roll::{Board, Contest, Die, Picture, Strip};

use crate::frames::tumbling_block;
use crate::games::spins_and_wraps;
use crate::playback::{beats, statuses};
use crate::samples::{PIPS, slide_and_jump};
use crate::support::{SAMPLE, at, left, rolls};

#[test]
fn each_roll_shows_the_right_faces_and_ends_where_the_next_begins() {
    let route = Board::new(3, 3)
        .unwrap()
        .replay(PIPS, at(2, 2), &rolls("NESSWWNE"))
        .unwrap();
    let beats = beats(&route.picture().to_animated_svg());
    let mut cost = 0;
    for (index, position) in route.positions().unwrap().enumerate() {
        cost += if index == 0 { 0 } else { position.die().top() };
        let beat = &beats[index + 1];
        beat.assert_starts_as(position);
        assert_eq!(beat.status, format!("cost {cost}"));
        assert_eq!(beats[index].shown(true), beat.shown(false));
    }
}

#[test]
fn the_faces_keep_together_as_one_solid_in_every_keyframe() {
    let flat = Board::new(2, 2)
        .unwrap()
        .replay(PIPS, at(1, 1), &rolls("NESW"))
        .unwrap();
    let spun = spins_and_wraps().replay_text("E[spin]").unwrap();
    let svgs = [
        flat.picture().to_animated_svg(),
        spun.picture().to_animated_svg(),
        tumbling_block().to_animated_svg(),
    ];
    let pieces = svgs
        .iter()
        .flat_map(|svg| beats(svg))
        .flat_map(|beat| beat.pieces);
    for piece in pieces {
        for frame in 0..piece.faces[0].poses.len() {
            let shown: Vec<_> = piece
                .faces
                .iter()
                .filter_map(|face| face.corners(frame))
                .collect();
            let mut corners: Vec<[f64; 2]> = Vec::new();
            for &[x, y] in shown.iter().flatten() {
                if !corners
                    .iter()
                    .any(|corner| (x - corner[0]).hypot(y - corner[1]) < 0.45 * piece.cells_long())
                {
                    corners.push([x, y]);
                }
            }
            // Three faces of a box have seven corners between them.
            assert_eq!((shown.len(), corners.len()), (3, 7), "frame {frame}");
        }
    }
}

#[test]
fn a_play_slides_jumps_and_spins() {
    let (_, play) = slide_and_jump();
    let svg = play.picture().to_animated_svg();
    assert!(svg.contains(r#"class="die-slide" style="--x:104px;--y:0px""#));
    assert!(svg.contains(r#"class="die-jump" style="--x:-104px;--y:0px""#));
    beats(&svg).last().unwrap().assert_starts_as(play.end());

    let play = spins_and_wraps().replay_text("E[spin]EE").unwrap();
    let svg = play.picture().to_animated_svg();
    assert_eq!(
        statuses(&svg),
        [
            "cost 0",
            "cost 1 · spin",
            "cost 2",
            "cost 3 · east",
            "cost 4"
        ]
    );
    let beats = beats(&svg);
    assert_eq!(beats[2].shown(true), beats[3].shown(false));
    for ((position, _), beat) in play.positions().zip(&beats[1..]) {
        beat.assert_starts_as(position);
    }
}

#[test]
fn a_repeat_is_made_once_and_then_paid_in_full() {
    let strip = Strip::new(SAMPLE, 1..=4).unwrap();
    let svg = strip
        .replay(at(0, 1), &rolls("N(EE)1001"))
        .unwrap()
        .picture()
        .to_animated_svg();
    let passes = [
        "cost 2 · pass 1 of 1,001",
        "cost 10 · pass 1 of 1,001",
        "cost 7,011 · after 1,001 passes",
    ];
    assert_eq!(
        statuses(&svg),
        [&["cost 0"], &passes[..], &["cost 7,011"]].concat()
    );

    for count in [2, 11, 12, 13, 1u64 << 40] {
        let route = strip
            .replay(at(0, 1), &rolls(&format!("(EENW S){count}E(W)3N")))
            .unwrap();
        let last = beats(&route.picture().to_animated_svg()).pop().unwrap();
        last.assert_starts_as(route.end());
        assert_eq!(
            last.status.replace(',', ""),
            format!("cost {}", route.cost())
        );
    }
}

#[test]
fn the_cost_follows_the_callers_rule() {
    let board = Board::new(3, 1).unwrap();
    let route = board
        .search(PIPS, at(1, 1), |_| Some(10), |end| end.point().x == 3)
        .unwrap();
    assert_eq!(
        statuses(&route.picture().to_animated_svg()),
        ["cost 0", "cost 10", "cost 20"]
    );

    #[cfg(feature = "serde")]
    {
        let json = serde_json::to_string(&route).unwrap();
        let route: dice_roll::Route = serde_json::from_str(&json).unwrap();
        assert_eq!(
            statuses(&route.picture().to_animated_svg()),
            ["cost 0", "after roll 1", "after roll 2"]
        );
    }
}

#[test]
fn motion_heeds_a_wish_for_less_and_a_board_has_none() {
    let route = "1 2 8 3 1 4 -1 1 0 2".parse::<Contest>().unwrap().route();
    let svg = route.picture().to_animated_svg();
    let style = svg.split_once("<style>").unwrap().1;
    assert!(style.starts_with("@media (prefers-reduced-motion:no-preference){"));

    let board = Board::new(2, 2).unwrap().picture();
    assert_eq!(board.to_animated_svg(), board.to_svg());
}

#[test]
fn the_callers_text_stays_text() {
    let die = Die::from_sides(["</text>", "]]>", "&", "d", "<style>", "f"]);
    let route = Board::new(2, 1)
        .unwrap()
        .replay_with(die, at(1, 1), &rolls("E"), |_| Some(1))
        .unwrap();
    let beats = beats(
        &route
            .picture()
            .with_title("</style><script>")
            .to_animated_svg(),
    );
    assert_eq!(
        Vec::from_iter(beats[0].shown(false).iter().map(|face| face.0)),
        ["</text>", "&", "]]>"]
    );
}

#[test]
fn a_long_route_is_cut_and_says_so() {
    let (board, strip) = (
        Board::new(2, 1).unwrap(),
        Strip::new(left([0; 6]), 1..=1).unwrap(),
    );
    let most = Picture::MAX_ANIMATED_MOVES;
    for (pairs, is_cut) in [(most / 2, false), (most / 2 + 1, true)] {
        let rolls = rolls(&"EW".repeat(pairs));
        for route in [
            board.replay(PIPS, at(1, 1), &rolls),
            strip.replay(at(i64::MAX, 1), &rolls),
        ] {
            let svg = route.unwrap().picture().to_animated_svg();
            assert_eq!(svg.contains("cut after 256 moves"), is_cut);
            assert!(svg.len() < 400_000);
        }
    }
}

//! Frames, loops and the player's page. `programs/browser` drives the player and the loop in a browser.

use cube_net::picture::{Animation, AnimationError, Polygon};
use cube_net::{Alg, Cube, CubeN, Mask, Method, Move, Picture, Scheme, Side, View};
use proptest::prelude::*;

use crate::strategies::{config, sized_algs};

fn animation(size: usize, text: &str) -> Animation {
    Animation::new(&CubeN::solved(size).unwrap(), &text.parse().unwrap()).unwrap()
}

fn middle(polygon: &Polygon) -> [f64; 2] {
    [0, 1].map(|axis| {
        polygon
            .corners()
            .iter()
            .map(|corner| corner[axis])
            .sum::<f64>()
            / 4.0
    })
}

/// The middle of a sticker of the 3×3×3, in stickers from the middle of the picture, with `y` up.
fn seen_at(picture: &Picture<'_>, face: Side, row: usize, column: usize) -> Option<[f64; 2]> {
    let is_it = |polygon: &&Polygon| {
        polygon
            .sticker()
            .is_some_and(|at| (at.face(), at.row(), at.column()) == (face, row, column))
    };
    let ([x, y], half) = (
        middle(picture.polygons().iter().find(is_it)?),
        picture.svg_size().0 / 2.0,
    );
    Some(
        [(x - half) / 32.0, (half - y) / 32.0].map(|length| (length * 100.0).round() / 100.0 + 0.0),
    )
}

#[test]
fn halfway_a_layer_is_where_the_rotation_puts_it() {
    let from_the_front = |text, beats| animation(3, text).with_angle(0.0, 0.0).frame(beats);
    for (text, beats, place) in [
        ("F", 0.5, [0.0, 1.41]),
        ("F'", 0.5, [-1.41, 0.0]),
        ("F2", 0.5, [1.0, 1.0]),
        ("F2'", 0.5, [-1.0, -1.0]),
        ("z", 0.5, [0.0, 1.41]),
        ("S", 0.5, [-1.0, 1.0]),
        ("B Fw", 1.5, [0.0, 1.41]),
    ] {
        assert_eq!(
            seen_at(&from_the_front(text, beats), Side::Front, 0, 0),
            Some(place),
            "{text}"
        );
    }
    // The middle of a row has come 1.5 sin 45° to one side.
    let both = from_the_front("U+D'", 0.5);
    assert_eq!(
        [0, 1, 2].map(|row| seen_at(&both, Side::Front, row, 1)),
        [[-1.06, 1.0], [0.0, 0.0], [-1.06, -1.0]].map(Some)
    );
    assert_eq!(
        ["U+D'", "U D'", "[U+D', R]", "(U+D')2", "U+U"].map(|text| animation(3, text).len()),
        [1, 2, 4, 2, 2]
    );
}

/// Whether a point is well inside a convex polygon.
fn covers(polygon: &Polygon, [x, y]: [f64; 2]) -> bool {
    let corners = polygon.corners();
    let sides = (0..corners.len()).map(|index| {
        let ([ax, ay], [bx, by]) = (corners[index], corners[(index + 1) % corners.len()]);
        ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / (bx - ax).hypot(by - ay)
    });
    sides.clone().all(|side| side > 1.5) || sides.clone().all(|side| side < -1.5)
}

#[test]
fn nothing_behind_is_drawn_in_front() {
    for text in ["R", "U'", "M2", "Fw", "U+D", "y", "B2'"] {
        for step in 0..60 {
            let (yaw, pitch, beats) = (
                f64::from(step) * 37.0,
                f64::from(step * 23 % 150 - 75),
                f64::from(1 + step % 9) / 10.0,
            );
            let polygons = |yaw| {
                animation(3, text)
                    .with_angle(yaw, pitch)
                    .frame(beats)
                    .polygons()
            };
            let (here, beside) = (polygons(yaw), polygons(yaw + 0.001));
            let extent = animation(3, text).frame(0.0).svg_size().0;
            // A step of the viewer to the right moves a point left by its distance in front of the upright axis.
            let depths = |index: usize| {
                let corners = here[index].corners().iter().zip(beside[index].corners());
                let (sin, cos) = pitch.to_radians().sin_cos();
                let depth = |(&[x, y], &[next_x, _]): (&[f64; 2], &[f64; 2])| {
                    ((x - next_x) / 0.001_f64.to_radians() + (extent / 2.0 - y) * sin) / cos
                };
                corners.map(depth).collect::<Vec<f64>>()
            };
            let stickers: Vec<usize> = (0..here.len())
                .filter(|&index| here[index].sticker().is_some())
                .collect();
            for (order, &earlier) in stickers.iter().enumerate() {
                let point = middle(&here[earlier]);
                let own_depth = depths(earlier).iter().sum::<f64>() / 4.0;
                for &later in stickers[order + 1..]
                    .iter()
                    .filter(|&&later| covers(&here[later], point))
                {
                    let nearest = depths(later).into_iter().fold(f64::MIN, f64::max);
                    assert!(nearest > own_depth, "{text} at {beats} from {yaw}, {pitch}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..config() })]

    #[test]
    fn a_whole_beat_shows_the_cube_after_it((size, alg) in sized_algs()) {
        let flat = Alg::from_moves(alg.steps().take(12).map(|step| step.layer_move())).unwrap();
        let mut cube = CubeN::solved(size).unwrap();
        cube.put_mask(&Mask::F2L).unwrap();
        let animation = Animation::new(&cube, &flat).unwrap();
        for (beats, step) in (1..).zip(flat.steps()) {
            cube.turn_layers(step.layer_move()).unwrap();
            for (yaw, pitch) in [(35.0, 28.0), (215.0, -28.0)] {
                let polygons = animation.frame(beats.into()).with_angle(yaw, pitch).polygons();
                let stickers: Vec<_> = polygons.iter().filter_map(Polygon::sticker).collect();
                prop_assert_eq!(stickers.len(), 3 * size * size);
                let net = cube.to_net();
                prop_assert!(stickers.into_iter().all(|at| net.sticker(at.face(), at.row(), at.column()) == Some(at)));
            }
        }
        if let Ok(whole) = Animation::new(&CubeN::solved(size).unwrap(), &alg) {
            let mut end = CubeN::solved(size).unwrap();
            end.turn(&alg).unwrap();
            prop_assert_eq!(whole.frame(f64::INFINITY).with_view(View::Net).to_text(), end.picture().to_text());
            prop_assert!(whole.to_html().ends_with("</html>\n"));
        }
    }
}

#[test]
fn a_moment_that_is_out_of_range_is_the_start_or_the_end() {
    let turning = animation(2, "R U");
    for beats in [-1.0, f64::NAN, f64::NEG_INFINITY] {
        assert_eq!(turning.frame(beats), turning.frame(0.0));
    }
    assert_eq!(turning.frame(9.5), turning.frame(2.0));
}

#[test]
fn a_loop_and_a_page_are_small_and_keep_text_as_text() {
    let scramble = "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F R B2 D' L F";
    let hostile = "</script><script>alert(1)</script>";
    let turning = animation(3, &format!("{scramble} // {hostile}")).with_title(hostile);
    let (svg, html) = (turning.to_svg(), turning.to_html());
    assert!(
        svg.len() <= 150_000 && !svg.contains("<script"),
        "{}",
        svg.len()
    );
    roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        (
            html.matches("<script").count(),
            html.matches("</script").count()
        ),
        (1, 1)
    );
    assert!(animation(3, "").to_html().len() <= 60_000);
    let growth = |size| {
        animation(size, &scramble.repeat(2).replace("FD", "F D"))
            .to_html()
            .len()
            - animation(size, scramble).to_html().len()
    };
    assert!(growth(17) < growth(3) + 100);
}

#[test]
fn a_limit_is_a_typed_error() {
    let new = |size, text: &str| {
        Animation::new(&CubeN::solved(size).unwrap(), &text.parse().unwrap()).map(|made| made.len())
    };
    assert_eq!(new(3, "(R U)5000"), Ok(10_000));
    assert_eq!(
        new(3, "(R U)999999999999"),
        Err(AnimationError::TooManyMoves {
            moves: 1_999_999_999_998,
            limit: 10_000
        })
    );
    assert_eq!(new(65, "R"), Err(AnimationError::TooLarge { size: 65 }));
    assert!(matches!(new(2, "R 3Rw"), Err(AnimationError::Turn(error)) if error.span() == (2..5)));
}

#[test]
fn a_still_has_the_view_from_below_and_the_next_move() {
    let below = Cube::from(Move::R).picture().with_view(View::Below);
    assert_eq!(
        below.clone().with_compact_text(true).to_text(),
        "RRWGGG\nRRWGGG\nRRWGGG\nWWO\nWWO\nWWO"
    );
    // The corner DFR is nearest, and its three stickers lie around the middle of the picture.
    for (face, row, column) in [(Side::Down, 0, 2), (Side::Front, 2, 2), (Side::Right, 2, 0)] {
        let polygons = below.polygons();
        let is_it = |polygon: &&Polygon| {
            polygon
                .sticker()
                .is_some_and(|at| (at.face(), at.row(), at.column()) == (face, row, column))
        };
        let ([x, y], (width, height)) = (
            middle(polygons.iter().find(is_it).unwrap()),
            below.svg_size(),
        );
        assert!((x - width / 2.0).hypot(y - height / 2.0) < 20.0);
    }

    let straight = Cube::SOLVED.picture().with_angle(0.0, 0.0);
    let arrow = straight
        .clone()
        .with_next_move(Move::R)
        .unwrap()
        .polygons()
        .pop()
        .unwrap();
    // Its tail has two corners, and its tip is the third of the head's. `R` lifts the front's right column.
    let ([tail, .., tip, _, _], half) = (
        <[[f64; 2]; 7]>::try_from(arrow.corners()).unwrap(),
        straight.svg_size().0 / 2.0,
    );
    assert!(tip[1] < tail[1] - 64.0 && (tip[0] - half - 32.0).abs() < 1.0);
    assert!(
        straight
            .with_next_move("4Rw".parse::<cube_net::LayerMove>().unwrap())
            .is_err()
    );
}

#[test]
fn a_solve_has_its_stages_as_chapters_and_its_own_pace() {
    let solve: Alg = "R@500 U@600 R'@700 U@1250 R@1300".parse().unwrap();
    let analysis = Method::Cfop
        .analyze(
            Cube::apply(&"U' R U' R'".parse::<cube_net::Moves>().unwrap()),
            &solve,
        )
        .unwrap();
    let html = analysis.animation(Scheme::WCA).unwrap().to_html();
    assert_eq!(html.matches("<li ").count(), 8);
    // The last move is too quick to see, and is given longer.
    assert!(html.contains("[220, 100, 100, 550, 70]") && html.contains("selected>As timed"));
}

#[test]
fn a_move_with_no_time_is_given_some_and_the_next_pause_makes_up_for_it() {
    let html = animation(3, "y R@5000 x U@5100 F@6000").to_html_element();
    assert!(html.contains("[220, 220, 220, 70, 710]"), "{html}");
}

#[test]
fn a_solve_too_long_to_animate_is_a_typed_error() {
    let solve: Alg = "(R U)5001".parse().unwrap();
    let analysis = Method::Cfop.analyze(Cube::SOLVED, &solve).unwrap();
    assert_eq!(
        analysis.animation(Scheme::WCA),
        Err(AnimationError::TooManyMoves {
            moves: 10_002,
            limit: 10_000
        })
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..config() })]

    #[test]
    fn the_stages_of_a_solve_share_out_all_of_its_text((_, solve) in sized_algs()) {
        let Ok(change) = Cube::try_from(&solve) else { return Ok(()) };
        let Ok(analysis) = Method::Cfop.analyze(change.inverse(), &solve) else { return Ok(()) };
        let Ok(staged) = analysis.animation(Scheme::WCA) else { return Ok(()) };
        prop_assume!(!staged.is_empty());
        let text = |html: String| -> String {
            let parts = html.split("<p class=\"moves\">").skip(1);
            parts.flat_map(|part| part[..part.find("</p>").unwrap()].split("&#10;")).flat_map(str::split_whitespace).collect()
        };
        let whole = Animation::new(&change.inverse().into(), &solve).unwrap();
        prop_assert_eq!(text(staged.to_html_element()), text(whole.to_html_element()));
    }
}

#[test]
fn a_fragment_is_the_style_the_element_and_the_script() {
    let turning = animation(3, "R U");
    let (element, fragment) = (turning.to_html_element(), turning.to_html_fragment());
    let [style, script] = [Animation::PLAYER_STYLE, Animation::PLAYER_SCRIPT];
    assert_eq!(
        fragment,
        format!("<style>\n{style}</style>\n{element}<script>\n{script}</script>\n")
    );
    assert!(turning.to_html().contains(&fragment));
    assert!(!element.contains("<script") && !element.contains("style"));
}

#[test]
#[cfg(feature = "png")]
fn an_animated_png_has_its_frames_and_a_limit() {
    let png = animation(3, "R U2").to_png(8).unwrap();
    let at = png.windows(4).position(|name| name == b"acTL").unwrap();
    assert_eq!(png[at + 4..at + 12], [0, 0, 0, 1 + 11 + 16, 0, 0, 0, 0]);
    assert!(matches!(
        animation(3, "(R U)5000").to_png(32),
        Err(cube_net::PngError::TooManyFrames { .. })
    ));
    // Sides that are seen nearly edge on, at every size of sticker.
    for step in 0..200 {
        let frame = animation(1 + step % 3, "x")
            .with_angle(step as f64 * 0.45, 89.0)
            .frame(step as f64 / 200.0);
        assert!(frame.to_png(1 + step as u32 % 40).is_ok());
    }
}

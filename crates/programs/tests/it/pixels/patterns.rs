//! What unlock-pattern's pictures show.

#[allow(dead_code, reason = "only its generators are needed here")]
#[path = "../../../../unlock-pattern/tests/it/support.rs"]
mod generators;

use proptest::prelude::*;
use resvg::usvg::{Options, Tree};
use unlock_pattern::{Corpus, Lock, Pattern, Picture, Shape};

use super::{pixels, tree};
use generators::{corpora, patterns, seeded};

const CARD: [u8; 3] = [0x15, 0x1d, 0x30];

fn picture(pattern: &str) -> Picture {
    pattern.parse::<Pattern>().unwrap().picture()
}

/// Renders an SVG, and gives its colour at a column and row of the first lock.
fn render(svg: &str) -> impl Fn(f64, f64) -> [u8; 3] + use<> {
    let pixels = pixels(&tree(svg));
    move |column, row| {
        let pixel = pixels
            .pixel((45.0 + 66.0 * column) as u32, (45.0 + 66.0 * row) as u32)
            .unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    }
}

fn is_lit(color: [u8; 3]) -> bool {
    color.iter().any(|&channel| channel > 0xb0)
}

#[test]
fn a_retraced_stroke_bends_and_the_start_is_ringed() {
    let (straight, retraced) = (
        render(&picture("01247").to_svg()),
        render(&picture("10247").to_svg()),
    );
    assert_eq!(straight(1.0, -0.36), CARD);
    assert!(is_lit(retraced(1.0, -0.36)));
    assert!(is_lit(straight(1.5, 0.0)) && !is_lit(retraced(1.5, 0.0)));
    assert!(is_lit(straight(0.0, 0.25)) && !is_lit(retraced(0.0, 0.25)));
}

#[test]
fn an_arrowhead_is_at_the_end_of_its_stroke() {
    let (down, up) = (
        render(&picture("01247").to_svg()),
        render(&picture("74210").to_svg()),
    );
    assert!(is_lit(down(1.05, 1.65)) && !is_lit(down(1.05, 1.35)));
    assert!(!is_lit(up(1.05, 1.65)) && is_lit(up(1.05, 1.35)));
}

#[test]
fn a_shape_shows_its_strokes_and_no_others() {
    let shape: Shape = "0-2-4-7".parse().unwrap();
    let color = render(&shape.to_svg());
    assert!(
        [(0.5, 0.0), (1.5, 0.0), (1.5, 0.5), (1.0, 1.5)]
            .iter()
            .all(|&(x, y)| is_lit(color(x, y)))
    );
    assert!(
        [(0.0, 0.5), (1.0, 0.5), (1.5, 1.5), (0.0, 2.0)]
            .iter()
            .all(|&(x, y)| color(x, y) == CARD)
    );
}

#[test]
fn a_heat_map_is_darker_where_more_patterns_go() {
    let patterns = ["0124678", "0124678", "0124678", "2587"].map(|text| text.parse().unwrap());
    let color = render(&Corpus::new(Lock::ANDROID, patterns).unwrap().to_svg());
    // Each card and its gutter are 232 pixels wide.
    let lightness = |panel: f64, column: f64, row| {
        let color = color(panel * 232.0 / 66.0 + column, row);
        color.map(u32::from).iter().sum::<u32>()
    };
    let darkens = |panel, places: [(f64, f64); 3]| {
        (places.map(|(column, row)| lightness(panel, column, row))).is_sorted_by(|a, b| a > b)
    };
    assert!(darkens(0.0, [(1.0, 1.2), (2.0, 0.2), (0.0, 0.2)]));
    assert!(darkens(1.0, [(0.0, 0.2), (1.0, 2.2), (2.0, 2.2)]));
    assert!(darkens(2.0, [(2.0, 0.5), (0.5, 0.0), (1.5, 2.0)]));
    assert_eq!(lightness(2.0, 0.0, 0.5), 3 * 255);
}

#[test]
fn a_title_with_markup_leaves_the_picture_whole() {
    let picture = picture("0125").with_title("</title><script>\u{1b}[2J\n\u{9b}&");
    assert!(is_lit(render(&picture.to_svg())(0.0, 0.0)));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_heat_map_of_any_lock_renders(corpus in corpora(64)) {
        prop_assert!(Tree::from_str(&corpus.to_svg(), &Options::default()).is_ok());
    }

    #[test]
    fn an_svg_lights_each_dot(pattern in patterns(64)) {
        let color = render(&pattern.to_svg());
        for &dot in pattern.dots() {
            let (column, row) = pattern.lock().position(dot).unwrap();
            prop_assert!(is_lit(color(column.into(), row.into())));
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn without_motion_it_is_the_still_picture(pattern in patterns(20)) {
        let svg = pattern.picture().to_animated_svg();
        // Edges that overlap are smoothed a little differently.
        let (moving, still) = (pixels(&tree(&svg)), pixels(&tree(&pattern.to_svg())));
        prop_assert!(moving.data().iter().zip(still.data()).all(|(a, b)| a.abs_diff(*b) < 16));
    }
}

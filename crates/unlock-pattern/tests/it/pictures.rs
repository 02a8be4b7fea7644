//! What the pictures say, as SVG and as text. The package `programs` tests their pixels.

use proptest::prelude::*;
use unlock_pattern::{Corpus, Lock, Notation, Pattern, Picture, Shape, SheetError};

use crate::support::{corpora, lock, patterns, seeded};

fn picture(pattern: &str) -> Picture {
    pattern.parse::<Pattern>().unwrap().picture()
}

#[test]
fn a_shape_can_be_lettered() {
    let shape: Shape = "0-2-4-7".parse().unwrap();
    let lettered = shape.picture().with_notation(Notation::Letters).unwrap();
    assert!(lettered.to_svg().contains(">i</text>") && lettered.to_text().contains("a ───── b"));
    assert!(
        lock(6, 6)
            .shape([])
            .unwrap()
            .picture()
            .with_notation(Notation::Letters)
            .is_err()
    );
}

#[test]
fn the_terminal_text() {
    assert_eq!(
        picture("10247").to_text(),
        include_str!("../cases/10247.txt")
    );
}

fn heat_map() -> Picture {
    let patterns = ["0124678", "0124678", "0124678", "2587"].map(|text| text.parse().unwrap());
    Corpus::new(Lock::ANDROID, patterns).unwrap().picture()
}

#[test]
fn a_heat_map_has_its_figures_as_text() {
    assert_eq!(heat_map().to_text(), include_str!("../cases/heat_map.txt"));

    let rare = ["0125"; 999].into_iter().chain(["8763"]);
    let corpus = Corpus::new(Lock::ANDROID, rare.map(|text| text.parse().unwrap())).unwrap();
    let (text, svg) = (corpus.picture().to_text(), corpus.to_svg());
    assert!(text.contains(">99") && text.contains("<1"));
    assert!(svg.contains(">&gt;99</text>") && svg.contains(">&lt;1</text>"));
}

#[test]
fn a_title_stays_text() {
    let picture = picture("0125").with_title("</title><script>\u{1b}[2J\n\u{9b}&");
    let svg = picture.to_svg();
    assert!(!svg.contains("<script"));
    assert!(picture.to_text().starts_with("</title><script> [2J  &\n"));
}

#[test]
fn a_sheet_has_limits() {
    let large = lock(8, 8);
    let sheet = large.shape([(0, 7)]).unwrap().sheet().unwrap();
    let svg = sheet.to_svg();
    assert_eq!(svg.matches("<rect").count(), 1 + 128);
    assert!(
        sheet
            .patterns()
            .iter()
            .all(|pattern| svg.contains(&format!(">{pattern}<")))
    );

    let many = large.parse_shape("0-7 7-11 8-15").unwrap();
    assert!(many.patterns().nth(1_000).is_some());
    assert_eq!(many.sheet(), Err(SheetError::TooManyPatterns));
    let lines = (0..8).flat_map(|line| [(8 * line, 8 * line + 7), (line, 56 + line)]);
    assert_eq!(
        large.shape(lines).unwrap().sheet(),
        Err(SheetError::TooHard)
    );

    let empty = "{}".parse::<Shape>().unwrap().sheet().unwrap();
    assert_eq!(empty.to_svg().matches("<rect").count(), 1);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_heat_map_of_any_lock_fits(corpus in corpora(64)) {
        let picture = corpus.picture();
        let plain = picture.to_text();
        prop_assert!(plain.lines().all(|line| line.chars().count() <= 80));
        prop_assert_eq!(anstream::adapter::strip_str(&picture.to_ansi()).to_string(), plain);
    }

    #[test]
    fn an_svg_numbers_each_dot_in_order(pattern in patterns(64)) {
        let (svg, lock) = (pattern.to_svg(), pattern.lock());
        prop_assert!(svg.contains(" viewBox=") && !svg.contains(" id=") && !svg.contains("<style"));
        for (number, &dot) in (1..).zip(pattern.dots()) {
            let (column, row) = lock.position(dot).unwrap();
            let at = format!("x=\"{}\" y=\"{}.6\"", 45 + 66 * u32::from(column), 49 + 66 * u32::from(row));
            let label = format!(">{number}</text>");
            prop_assert!(svg.lines().any(|line| line.contains(&at) && line.ends_with(&label)));
        }
        prop_assert_eq!(svg.matches("<polygon").count(), pattern.strokes().len());
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn terminal_text_fits_and_colour_adds_only_colour(pattern in patterns(64)) {
        for picture in [pattern.picture(), pattern.shape().picture()] {
            let (plain, colored) = (picture.to_text(), picture.to_ansi());
            prop_assert!(plain.lines().all(|line| line.chars().count() <= 80));
            prop_assert_ne!(&colored, &plain);
            prop_assert_eq!(anstream::adapter::strip_str(&colored).to_string(), plain);
        }
    }
}

//! From a shape to its patterns.

use std::collections::HashMap;

use proptest::prelude::*;
use unlock_pattern::{Lock, Pattern, Rule, Shape};

use crate::support::{all_android_patterns, brute_force, lock, patterns, rows, seeded};

fn ways(lock: Lock, shape: &str) -> String {
    let patterns = lock.parse_shape(shape).unwrap().patterns();
    patterns
        .map(|pattern| pattern.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Checks the search against a list that has every pattern of each of its shapes.
fn check_by_shape(patterns: Vec<Pattern>) -> HashMap<Shape, Vec<Pattern>> {
    let mut by_shape: HashMap<_, Vec<_>> = HashMap::new();
    for pattern in patterns {
        by_shape.entry(pattern.shape()).or_default().push(pattern);
    }
    for (shape, expected) in &by_shape {
        assert_eq!(&shape.patterns().collect::<Vec<_>>(), expected, "{shape:?}");
    }
    by_shape
}

#[test]
fn the_worked_cases() {
    for (shape, expected) in [
        ("{(1,4),(3,5),(5,8)}", "14358"),
        ("{(1,4),(3,4),(5,4),(8,5)}", "14358"),
        ("{(0,4),(4,5),(5,8),(7,8)}", "04587 78540"),
        ("{(0,2),(2,4),(4,7)}", "01247 10247 74210"),
        ("{(0,2),(2,6),(6,8)}", "0124678 1024678 7864210 8764210"),
        ("{(2,3),(3,7),(7,8)}", "2378 8732"),
        ("{(0,7),(1,2),(1,4),(2,7)}", "07214 41270"),
        ("{(0,4),(0,7),(1,3),(2,6),(2,8),(3,4),(5,7)}", "134075826"),
        ("{(1,3),(5,8)}", ""),
        ("{}", ""),
        ("0-2", ""),
    ] {
        assert_eq!(ways(Lock::ANDROID, shape), expected, "{shape}");
    }
    assert_eq!(lock(4, 4).shape([(0, 3)]).unwrap().patterns().count(), 8);
    assert_eq!(ways(lock(5, 5), "5-0-14-9"), "5.0.7.14.9 9.14.7.0.5");
    assert_eq!(
        ways(lock(5, 5).with_rule(Rule::LineageOs), "5-0-14-9"),
        "5.0.7.14.9 5.0.14.9 9.14.0.5 9.14.7.0.5"
    );
}

#[test]
fn the_table_of_shapes() {
    let mut checked = 0;
    for row in rows(include_str!("../cases/shapes.tsv")) {
        let lock = lock(row[0].parse().unwrap(), row[1].parse().unwrap());
        let expected = row[3]
            .split_whitespace()
            .map(|text| lock.parse_pattern(text).unwrap());
        assert!(
            lock.parse_shape(row[2]).unwrap().patterns().eq(expected),
            "{row:?}"
        );
        checked += 1;
    }
    assert_eq!(checked, 124);
}

#[test]
fn every_android_pattern_is_among_its_shapes_and_the_census_is_the_known_one() {
    let patterns = all_android_patterns();
    assert_eq!(patterns.len(), 389_112);
    let mut census = [0; 5];
    for ways in check_by_shape(patterns).values() {
        census[ways.len()] += 1;
    }
    assert_eq!(census, [0, 195_512, 78_004, 10_792, 1_304]);
}

#[test]
fn long_and_slanting_lines_match_brute_force() {
    let lax = lock(7, 4)
        .with_rule(Rule::LineageOs)
        .with_min_length(2)
        .unwrap();
    for (lock, dots) in [
        (lock(8, 1), &[0, 1, 2, 3, 4, 5, 6, 7][..]),
        (lock(4, 2), &[0, 1, 2, 3, 4, 5, 6, 7]),
        (lax, &[0, 1, 9, 10, 18, 27]),
        (lax.with_rule(Rule::Android), &[0, 1, 9, 10, 18, 27]),
    ] {
        assert!(check_by_shape(brute_force(lock, dots, 8)).len() > 10);
    }
}

#[test]
fn a_bounded_list_says_whether_it_is_complete() {
    let row = lock(8, 8).shape([(0, 7)]).unwrap();
    let all: Vec<_> = row.patterns().collect();
    assert_eq!(all.len(), 128);
    for (max_patterns, is_complete) in [(0, false), (127, false), (128, true), (usize::MAX, true)] {
        let listing = row.patterns_bounded(max_patterns, u64::MAX);
        assert_eq!(listing.is_complete(), is_complete);
        assert_eq!(listing.into_patterns(), all[..max_patterns.min(128)]);
    }
    let hurried = row.patterns_bounded(usize::MAX, 100);
    assert!(!hurried.is_complete() && !hurried.patterns().is_empty());
    assert!(all.starts_with(hurried.patterns()));
}

#[test]
fn the_densest_shapes_end() {
    let lock = lock(8, 8);
    let lines = (0..8).flat_map(|line| [(8 * line, 8 * line + 7), (line, 56 + line)]);
    let grid = lock.shape(lines).unwrap();
    let listing = grid.patterns_bounded(10, 1_000_000);
    assert!(!listing.is_complete());
    assert!(
        listing
            .patterns()
            .iter()
            .all(|pattern| pattern.shape() == grid)
    );

    let every_stroke = (0..64).flat_map(|to| (0..to).map(move |from| (from, to)));
    assert_eq!(lock.shape(every_stroke).unwrap().patterns().next(), None);
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_pattern_is_among_its_own_shapes_patterns(pattern in patterns(6)) {
        let shape = pattern.shape();
        prop_assert!(shape.patterns().take_while(|&way| way <= pattern).any(|way| way == pattern));
    }

    #[test]
    fn what_is_listed_is_valid_ascending_and_draws_the_shape(pattern in patterns(64)) {
        let listing = pattern.shape().patterns_bounded(20, 100_000);
        prop_assert!(listing.patterns().is_sorted_by(|a, b| a < b));
        prop_assert!(!listing.is_complete() || listing.patterns().contains(&pattern));
        for way in listing.patterns() {
            prop_assert_eq!(&pattern.lock().pattern(way.dots().to_vec())?, way);
            prop_assert_eq!(way.shape(), pattern.shape());
        }
    }

    /// Most of these shapes have no pattern, which those made from patterns cannot test.
    #[test]
    fn any_strokes_match_brute_force(strokes in prop::collection::vec((0..6u8, 1..6u8), 1..7)) {
        let lock = lock(3, 2).with_min_length(2)?;
        let shape = lock.shape(strokes.iter().map(|&(from, step)| (from, (from + step) % 6)))?;
        let mut expected = brute_force(lock, &[0, 1, 2, 3, 4, 5], 6);
        expected.retain(|pattern| pattern.shape() == shape);
        prop_assert_eq!(shape.patterns().collect::<Vec<_>>(), expected);
    }
}

//! Figures that anyone would try, and short patterns, are never strong.

use unlock_pattern::strength::Reason;
use unlock_pattern::{Clue, Lock, Model, Notation, Pattern, Rating, Rule};

use crate::support::{brute_force, lock};

/// In every orientation that the lock has, and backwards where that is legal.
#[track_caller]
fn assert_familiar(pattern: Pattern) {
    let both_ways = [pattern].into_iter().chain(pattern.reversed());
    for turned in both_ways.flat_map(|pattern| pattern.equivalents()) {
        let strength = turned.strength();
        assert_ne!(strength.rating(), Rating::Strong, "{turned:?}");
        let is_named = strength.reasons().any(|why| why == Reason::FamiliarShape);
        assert!(is_named || turned.dots().len() <= 4, "{turned:?}");
    }
}

/// The patterns that are these dots and one more, at any place in their order.
fn with_a_dot_added(lock: Lock, dots: &[u8]) -> impl Iterator<Item = Pattern> {
    (0..=dots.len()).flat_map(move |place| {
        let (before, after) = dots.split_at(place);
        (0..lock.dot_count())
            .filter_map(move |dot| lock.pattern([before, &[dot], after].concat()).ok())
    })
}

#[test]
fn keypad_runs_and_the_plus_sign_are_guessed_within_their_band() {
    let model = Model::without_study(Lock::ANDROID);
    for text in [
        "1234567", "12345678", "23456789", "2345678", "34567", "987654",
    ] {
        let run = Lock::ANDROID
            .parse_pattern_in(text, Notation::Keypad)
            .unwrap();
        assert_familiar(run);
        assert!(model.guess_number(&run, 10_000).is_some(), "{text}");
    }
    for plus in ["34517", "14735"].map(|text| text.parse::<Pattern>().unwrap()) {
        assert_familiar(plus);
        assert_eq!(plus.strength().rating(), Rating::Weak);
        assert!(model.guess_number(&plus, 2_000).is_some(), "{plus}");
    }
}

#[test]
fn figures_on_larger_locks() {
    for (side, text) in [
        (4, "0.1.2.3.4.5.6.7.8.9.10"),     // counting, from 1 to 11
        (4, "0.1.2.3.4.5.6.7.8.9.10.11"),  // and from 0
        (4, "0.1.2.3.7.6.5.4.8.9.10.11"),  // a snake
        (4, "12.8.4.0.5.6.3.7.11.15"),     // M
        (4, "8.4.0.5.10.6.2"),             // a small N
        (4, "2.1.0.4.5.6.10.9.8"),         // a small S
        (4, "0.1.2.3.6.9.12.13.14.15.11"), // Z, and a dot
        (5, "6.7.12.11"),                  // a square
        (5, "6.7.12.11.15"),               // and a dot
        (5, "0.1.2.3.4.9.14.19.24.23.22.21.20.15.10.5"), // the border
        (5, "0.11.22.13.4"),               // V
        (5, "6.11.16.17.18"),              // a small L
        (5, "10.11.12.13.14.8.2.7.17.22"), // a plus sign
        (6, "30.24.18.12.6.0.7.14.15.10.5.11.17.23.29.35"), // M
        (8, "25.26.27.28.29.30"),          // a line
    ] {
        for rule in [Rule::Android, Rule::LineageOs] {
            assert_familiar(
                lock(side, side)
                    .with_rule(rule)
                    .parse_pattern(text)
                    .unwrap(),
            );
        }
    }
}

#[test]
fn an_o_may_start_anywhere() {
    let lock = lock(5, 5);
    for corners in [[0, 4, 24, 20, 5], [6, 9, 19, 16, 11]] {
        let mut ring = lock.trace(corners).unwrap().dots().to_vec();
        for _ in 0..ring.len() {
            ring.rotate_left(1);
            assert_familiar(lock.pattern(ring.iter().copied()).unwrap());
            assert_familiar(lock.pattern(ring[2..].iter().copied()).unwrap());
            with_a_dot_added(lock, &ring).for_each(assert_familiar);
        }
    }
}

#[test]
fn a_figure_is_familiar_at_any_size_and_place_and_so_is_most_of_it() {
    let lineage = lock(5, 6).with_rule(Rule::LineageOs);
    for lock in [lock(3, 3), lock(4, 4), lock(3, 7), lineage] {
        let lock = lock.with_min_length(2).unwrap();
        let spans = |count| (0..count).flat_map(|last| (0..last).map(move |first| (first, last)));
        for (left, right) in spans(lock.columns()) {
            for (top, bottom) in spans(lock.rows()) {
                let dot = |column, row| lock.dot(column, row).unwrap();
                let (a, b) = (dot(left, top), dot(right, top));
                let (c, d) = (dot(left, bottom), dot(right, bottom));
                let counting = (top..=bottom).flat_map(|row| [dot(left, row), dot(right, row)]);
                let snake = (top..=bottom).flat_map(|row| match (row - top) % 2 {
                    0 => [dot(left, row), dot(right, row)],
                    _ => [dot(right, row), dot(left, row)],
                });
                let border = vec![a, b, d, c, dot(left, top + 1)];
                let (l, z, u) = (vec![a, c, d], vec![a, b, c, d], vec![a, c, d, b]);
                for touches in [l, z, u, border, counting.collect(), snake.collect()] {
                    let whole = lock.trace(touches).unwrap();
                    assert_familiar(whole);
                    let (_, all_but_the_last) = whole.dots().split_last().unwrap();
                    assert_familiar(lock.pattern(all_but_the_last.iter().copied()).unwrap());
                }
            }
        }
    }
}

#[test]
fn a_dot_added_anywhere_does_not_hide_a_figure() {
    for (lock, vertices) in [
        (lock(3, 3), &[0, 6, 8][..]),
        (lock(3, 3), &[0, 2, 6, 8]),
        (lock(3, 3), &[0, 6, 8, 2]),
        (lock(3, 3), &[3, 5, 1, 7]),
        (lock(4, 4), &[0, 3, 12, 15]),
        (lock(4, 4), &[8, 0, 10, 2]),
        (lock(5, 5), &[6, 16, 18]),
        (lock(5, 5).with_rule(Rule::LineageOs), &[0, 2, 20, 22]),
    ] {
        let figure = lock.trace(vertices.iter().copied()).unwrap();
        let added = Vec::from_iter(with_a_dot_added(lock, figure.dots()));
        assert!(added.len() >= 5, "{figure:?}");
        added.into_iter().for_each(assert_familiar);
    }
}

#[test]
fn a_scribble_is_no_figure() {
    for (side, text) in [
        (3, "5034826"),
        (4, "0.1.2.3.6.9.12.13.14.15.11.5"),
        (5, "6.7.12.11.4"),
        (8, "9.18.17.26.35.28.20.13.22"),
    ] {
        let strength = lock(side, side).parse_pattern(text).unwrap().strength();
        assert_eq!(strength.rating(), Rating::Strong, "{text}");
    }
}

#[test]
fn no_pattern_of_up_to_four_dots_is_strong() {
    let mut short = Vec::new();
    for lock in [lock(3, 3), lock(2, 5), lock(4, 4)] {
        let lock = lock.with_min_length(2).unwrap();
        short.extend(lock.candidates([Clue::MaxLength(4)]).unwrap().iter());
    }
    short.extend(brute_force(lock(8, 8), &[0, 10, 13, 23, 27, 44, 49, 62], 4));
    assert!(short.len() > 20_000);
    for pattern in short {
        assert_ne!(pattern.strength().rating(), Rating::Strong, "{pattern:?}");
    }
}

//! The model that needs no study, and the ratings that follow it.

use proptest::prelude::*;
use unlock_pattern::strength::Reason;
use unlock_pattern::{Clue, Lock, Model, Pattern, Rating, Rule, Shape};

use crate::support::{all_android_patterns, brute_force, lock, locks, patterns, ranked, seeded};

fn pattern(text: &str) -> Pattern {
    text.parse().unwrap()
}

fn rating(pattern: &Pattern) -> Rating {
    pattern.strength().rating()
}

fn reasons(pattern: &Pattern) -> Vec<Reason> {
    pattern.strength().reasons().collect()
}

#[test]
fn on_all_of_android_ratings_agree_with_guess_numbers() {
    let model = Model::without_study(Lock::ANDROID);
    let all = ranked(&model, all_android_patterns());
    assert!((all.iter().map(|(chance, _)| chance).sum::<f64>() - 1.0).abs() < 1e-10);
    assert!(model.guesses().eq(all.iter().map(|&(_, pattern)| pattern)));
    for (index, (chance, pattern)) in all.iter().enumerate() {
        let number = 1 + all.partition_point(|(other, _)| other > chance);
        let expected = match number {
            0..=2_000 => Rating::Weak,
            2_001..=10_000 => Rating::Medium,
            _ => Rating::Strong,
        };
        let strength = pattern.strength();
        assert_eq!(strength.rating(), expected, "{pattern}");
        assert_eq!(
            strength.reasons().count() == 0,
            expected == Rating::Strong,
            "{pattern}"
        );
        assert!(
            expected != Rating::Strong || pattern.dots().len() > 4,
            "{pattern}"
        );
        if index % 499 == 0 && index < 12_000 {
            assert_eq!(model.guess_number(pattern, 20_000), Some(number as u64));
        }
    }
}

#[test]
fn a_chance_is_the_stated_rule() {
    let model = Model::without_study(Lock::ANDROID);
    // The start; one of two neighbours in line, beside a diagonal and two knight's moves; straight
    // on; a knight's move; a diagonal; and the end.
    let walk =
        0.44 * (30.0 / 77.0) * (90.0 / 152.0) * (1.0 / 47.0) * (15.0 / 150.0) * (30.0 / 91.0);
    assert!((model.probability(&pattern("01275")) / (0.8 * walk) - 1.0).abs() < 1e-12);

    let walk = 0.44 * (30.0 / 77.0) * (90.0 / 152.0) * (1.0 / 47.0) * (30.0 / 150.0);
    let at_random = 1.0 / (9.0 * 5.0 * 6.0 * 4.0);
    let expected = 0.8 * walk + 0.05 * at_random;
    assert!((model.probability(&pattern("0127")) / expected - 1.0).abs() < 1e-12);
}

#[test]
fn letters_are_weak_however_they_are_turned() {
    let letters = "2103678 21378 03678 0367 6304258 6307258 6304852 0364258 01258763 10367852 \
        210345876 2134576 21476 0367852 03752 0124678 012587634 210367854 74102 63012548 \
        012345678";
    for letter in letters.split_whitespace().map(pattern) {
        for turned in letter.equivalents() {
            assert_eq!(rating(&turned), Rating::Weak, "{turned}");
            assert_eq!(reasons(&turned)[0], Reason::FamiliarShape, "{turned}");
        }
    }
}

#[test]
fn the_z_and_the_l_are_guessed_early_on_every_lock() {
    for (columns, rows) in
        (3..=8).flat_map(|columns| (columns..=8).map(move |rows| (columns, rows)))
    {
        for rule in [Rule::Android, Rule::LineageOs] {
            let lock = lock(columns, rows).with_rule(rule);
            let (model, last) = (Model::without_study(lock), lock.dot_count() - 1);
            let (right, bottom) = (columns - 1, last + 1 - columns);
            let figures = [
                lock.trace([0, right, bottom, last]),
                lock.trace([0, bottom, last]),
            ];
            for figure in figures
                .iter()
                .flat_map(|figure| figure.as_ref().unwrap().equivalents())
            {
                assert_eq!(rating(&figure), Rating::Weak, "{figure:?}");
                assert!(model.guess_number(&figure, 2_000).is_some(), "{figure:?}");
            }
        }
    }
}

#[test]
fn on_other_locks_the_bands_follow_the_guesses_and_are_of_like_size() {
    for (columns, rows, length) in [
        (3, 3, 2),
        (3, 3, 6),
        (2, 4, 4),
        (4, 4, 8),
        (5, 5, 4),
        (8, 8, 4),
    ] {
        let lock = lock(columns, rows).with_min_length(length).unwrap();
        let model = Model::without_study(lock);
        let every_tenth = Vec::from_iter(model.guesses().take(25_000).step_by(10));
        let mut ratings = Vec::from_iter(every_tenth.iter().map(rating));
        // Past the medium band of a large lock, only familiar and short patterns are still medium.
        let first_strong = ratings.iter().position(|&rating| rating == Rating::Strong);
        for index in first_strong.unwrap_or(ratings.len())..ratings.len() {
            let guess = &every_tenth[index];
            let is_obvious =
                guess.dots().len() <= 4 || reasons(guess).contains(&Reason::FamiliarShape);
            if lock.dot_count() > 9 && is_obvious && ratings[index] == Rating::Medium {
                ratings[index] = Rating::Strong;
            }
        }
        let up_to = |band| 10 * ratings.partition_point(|&rating| rating <= band);
        assert!(ratings.is_sorted(), "{lock:?}");
        assert!((1_000..3_000).contains(&up_to(Rating::Weak)), "{lock:?}");
        assert!((5_000..25_000).contains(&up_to(Rating::Medium)), "{lock:?}");
    }
}

#[test]
fn a_small_lock_has_only_weak_patterns() {
    for small in [lock(2, 3), lock(8, 1)] {
        let all = small.with_min_length(2).unwrap().candidates([]).unwrap();
        assert!(all.count() < 2_000);
        assert!(all.iter().all(|pattern| rating(&pattern) == Rating::Weak));
        assert_eq!(reasons(&all.nth(9).unwrap())[0], Reason::SmallLock);
    }
    for empty in [lock(1, 1), lock(2, 2).with_min_length(5).unwrap()] {
        assert_eq!(Model::without_study(empty).guesses().try_next(), Ok(None));
    }
}

#[test]
fn the_reasons() {
    use Reason::*;

    for (text, expected) in [
        (
            "03678",
            &[FamiliarShape, TooShort, StartsTopLeft, OnlyNeighbours][..],
        ),
        ("1650", &[TooShort]),
        ("2541036", &[FamiliarShape, StartsInCorner, OnlyNeighbours]),
        ("254763", &[StartsInCorner, OnlyNeighbours]),
        ("014587", &[StartsTopLeft, OnlyNeighbours]),
        ("012367", &[StartsTopLeft, MostlyNeighbours]),
        ("05163", &[]),
    ] {
        assert_eq!(reasons(&pattern(text)), expected, "{text}");
    }
}

#[test]
fn it_ranks_a_smudges_candidates() {
    let model = Model::without_study(Lock::ANDROID);
    let candidates = "2-4 7-8".parse::<Shape>().unwrap().candidates().unwrap();
    let expected = ranked(&model, candidates.iter());
    assert_eq!(expected[0].1, pattern("0124678"));
    assert!(
        model
            .guesses_among(&candidates)
            .unwrap()
            .eq(expected.iter().map(|&(_, pattern)| pattern))
    );
}

#[test]
fn a_great_least_length_is_no_obstacle_to_the_first_guesses() {
    let model = Model::without_study(lock(6, 6).with_min_length(20).unwrap());
    assert_eq!(
        model.guesses().with_node_limit(100_000).take(10).count(),
        10
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn on_small_locks_chances_add_up_and_guesses_are_in_order(lock in locks(8), extra in 0..3usize) {
        let lock = lock.with_min_length((lock.min_length() + extra).min(lock.dot_count().into()))?;
        let model = Model::without_study(lock);
        let all = ranked(&model, brute_force(lock, &Vec::from_iter(0..lock.dot_count()), 8));
        prop_assert!((all.iter().map(|(chance, _)| chance).sum::<f64>() - 1.0).abs() < 1e-11);
        prop_assert!(model.guesses().eq(all.iter().map(|&(_, pattern)| pattern)));

        let late = lock.candidates([Clue::Last(0), Clue::MinLength(5)])?;
        let expected = all.iter().map(|&(_, pattern)| pattern).filter(|pattern| late.rank(pattern).is_some());
        prop_assert!(model.guesses_among(&late)?.eq(expected));
    }

    #[test]
    fn on_any_lock_a_weak_pattern_is_guessed_soon_and_a_strong_one_is_not(pattern in patterns(6)) {
        let number = Model::without_study(pattern.lock()).guess_number(&pattern, 5_000);
        match rating(&pattern) {
            Rating::Weak => prop_assert!(number.is_some()),
            Rating::Medium => prop_assert!(number.is_none_or(|number| number > 500)),
            Rating::Strong => prop_assert!(number.is_none_or(|number| number > 2_000)),
        }
    }
}

//! What is left to guess.

use proptest::prelude::*;
use unlock_pattern::{CandidatesError, Clue, Glimpse, Lock, Pattern, Rule};

use crate::support::{all_android_patterns, brute_force, lock, locks, patterns, pieces, seeded};

fn fits(pattern: &Pattern, clue: Clue) -> bool {
    let dots = pattern.dots();
    let is_drawn = |piece: &(u8, u8)| {
        (pattern.strokes()).any(|stroke| pieces(pattern.lock(), stroke).contains(piece))
    };
    match clue {
        Clue::Length(length) => dots.len() == length,
        Clue::MinLength(length) => dots.len() >= length,
        Clue::MaxLength(length) => dots.len() <= length,
        Clue::First(dot) => dots.first() == Some(&dot),
        Clue::Last(dot) => dots.last() == Some(&dot),
        Clue::Used(dot) => dots.contains(&dot),
        Clue::Unused(dot) => !dots.contains(&dot),
        Clue::Consecutive(a, b) => pattern
            .strokes()
            .any(|ends| ends == (a, b) || ends == (b, a)),
        Clue::Covers(a, b) => pieces(pattern.lock(), (a, b)).iter().all(is_drawn),
        Clue::NotCovers(a, b) => !pieces(pattern.lock(), (a, b)).iter().any(is_drawn),
        _ => unreachable!("{clue:?} needs a test"),
    }
}

fn lock_and_clues(max_dots: u8) -> impl Strategy<Value = (Lock, Vec<Clue>)> {
    locks(max_dots).prop_flat_map(|lock| {
        let dots = lock.dot_count();
        let clue = (0..15, 0..dots, 1..dots).prop_map(move |(kind, dot, step)| match kind {
            0 => Clue::Length(usize::from(dot) + 1),
            1 => Clue::MinLength(dot.into()),
            2 => Clue::MaxLength(dot.into()),
            3 => Clue::First(dot),
            4 => Clue::Last(dot),
            5 => Clue::Used(dot),
            6 => Clue::Unused(dot),
            7..=9 => Clue::Covers(dot, (dot + step) % dots),
            10 | 11 => Clue::NotCovers(dot, (dot + step) % dots),
            _ => Clue::Consecutive(dot, (dot + step) % dots),
        });
        (Just(lock), prop::collection::vec(clue, 0..4))
    })
}

/// `all` must hold every pattern that fits.
fn check(lock: Lock, clues: &[Clue], all: &[Pattern]) {
    let candidates = lock.candidates(clues.iter().copied()).unwrap();
    let (mut expected, mut by_length) = (Vec::new(), vec![0; usize::from(lock.dot_count()) + 1]);
    for pattern in all {
        let rank = clues
            .iter()
            .all(|&clue| fits(pattern, clue))
            .then_some(expected.len() as u128);
        assert_eq!(candidates.rank(pattern), rank, "{pattern} with {clues:?}");
        if let Some(rank) = rank {
            assert_eq!(candidates.nth(rank).as_ref(), Some(pattern));
            by_length[pattern.dots().len()] += 1;
            expected.push(*pattern);
        }
    }
    assert_eq!(candidates.count(), expected.len() as u128);
    assert_eq!(candidates.nth(candidates.count()), None);
    assert_eq!(candidates.count_by_length(), by_length);
    assert!(candidates.iter().eq(expected));
}

#[test]
fn the_known_counts() {
    let lock = Lock::ANDROID.with_min_length(2).unwrap();
    let count = |clues: [Clue; 2]| lock.candidates(clues).unwrap().count();
    assert_eq!(count([Clue::First(2), Clue::Length(2)]), 5);
    assert_eq!(count([Clue::First(4), Clue::Length(4)]), 256);
}

#[test]
fn android_matches_brute_force() {
    let all = all_android_patterns();
    let ring = [(0, 1), (1, 4), (4, 3), (3, 0)].map(|(a, b)| Clue::Consecutive(a, b));
    for clues in [
        &[][..],
        &[Clue::Consecutive(0, 8), Clue::Consecutive(2, 6)],
        &ring,
    ] {
        check(Lock::ANDROID, clues, &all);
    }
}

#[test]
fn the_lax_rule_matches_brute_force() {
    let lock = lock(5, 3).with_rule(Rule::LineageOs);
    let all = brute_force(lock, &Vec::from_iter(0..15), 4);
    check(lock, &[Clue::MaxLength(4), Clue::Consecutive(0, 14)], &all);
    check(lock, &[Clue::MaxLength(4), Clue::Covers(0, 7)], &all);
    check(lock, &[Clue::MaxLength(4), Clue::NotCovers(7, 14)], &all);
}

/// Only a line of four or more dots has pieces whose status the dots taken leave in doubt.
#[test]
fn smudges_on_long_lines_match_brute_force() {
    use Clue::{Covers, NotCovers, Unused};

    for (lock, smudges) in [
        (
            lock(8, 1),
            [[Covers(1, 6), Unused(0)], [Covers(3, 4), Covers(0, 1)]],
        ),
        (
            lock(4, 2),
            [
                [Covers(1, 2), Covers(5, 6)],
                [Covers(0, 3), NotCovers(5, 6)],
            ],
        ),
    ] {
        let all = brute_force(lock, &Vec::from_iter(0..8), 8);
        smudges.iter().for_each(|clues| check(lock, clues, &all));
    }
}

#[test]
fn conflicting_clues_leave_nothing() {
    for clues in [
        [Clue::First(0), Clue::First(1)],
        [Clue::First(0), Clue::Last(0)],
        [Clue::Used(4), Clue::Unused(4)],
        [Clue::Covers(0, 2), Clue::NotCovers(2, 1)],
        [Clue::Covers(0, 2), Clue::Unused(1)],
        [Clue::Used(4), Clue::Length(usize::MAX)],
        [Clue::Used(4), Clue::Length(0)],
    ] {
        let none = Lock::ANDROID.candidates(clues).unwrap();
        assert_eq!(
            (none.count(), none.bits(), none.iter().next()),
            (0, None, None)
        );
        assert_eq!(none.count_by_length(), [0; 10]);
    }
}

#[test]
fn bad_clues_and_foreign_patterns_are_refused() {
    let (android, large) = (Lock::ANDROID, lock(3, 7));
    assert_eq!(
        large.candidates([]).unwrap_err(),
        CandidatesError::TooManyDots { lock: large }
    );
    assert_eq!(
        android
            .candidates([Clue::First(0), Clue::Consecutive(1, 200)])
            .unwrap_err(),
        CandidatesError::OffLock {
            index: 1,
            dot: 200,
            lock: android
        }
    );
    for pair in [Clue::Consecutive, Clue::Covers, Clue::NotCovers] {
        let refusal = |a, b| android.candidates([pair(a, b)]).unwrap_err();
        assert_eq!(refusal(1, 1), CandidatesError::Loop { index: 0, dot: 1 });
        assert!(matches!(
            refusal(9, 1),
            CandidatesError::OffLock { dot: 9, .. }
        ));
    }
    let all = android.candidates([]).unwrap();
    assert_eq!(all.rank(&large.pattern([0, 1, 2, 5]).unwrap()), None);
    assert_eq!(all.nth(u128::MAX), None);
}

#[cfg(feature = "rand")]
#[test]
fn a_draw_is_uniform() {
    use rand::SeedableRng;

    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let candidates = lock(2, 3).candidates([]).unwrap();
    let mut tally = [0.0f64; 1_268];
    for _ in 0..100 * tally.len() {
        tally[candidates
            .rank(&candidates.random(&mut rng).unwrap())
            .unwrap() as usize] += 1.0;
    }
    // With 1,267 degrees of freedom, χ² has that mean and a deviation of 50.
    let chi_squared: f64 = tally
        .iter()
        .map(|seen| (seen - 100.0).powi(2) / 100.0)
        .sum();
    assert!((1_067.0..1_467.0).contains(&chi_squared), "{chi_squared}");
    assert_eq!(lock(1, 2).candidates([]).unwrap().random(&mut rng), None);
}

#[cfg(feature = "rand")]
#[test]
fn a_seed_gives_the_same_draw_everywhere() {
    use rand::SeedableRng;

    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let drawn = Lock::ANDROID
        .candidates([])
        .unwrap()
        .random(&mut rng)
        .unwrap();
    assert_eq!(drawn.to_string(), "582304716");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_locks_match_brute_force((lock, clues) in lock_and_clues(7)) {
        check(lock, &clues, &brute_force(lock, &Vec::from_iter(0..lock.dot_count()), 7));
    }

    #[test]
    fn a_pattern_fits_each_glimpse_of_it(pattern in patterns(20)) {
        for &glimpse in Glimpse::ALL {
            let clues = pattern.clues(glimpse);
            prop_assert!(!clues.is_empty() && clues.iter().all(|&clue| fits(&pattern, clue)));
        }
    }

    #[test]
    fn nth_and_rank_are_inverses((lock, clues) in lock_and_clues(15), index: u128) {
        let candidates = lock.candidates(clues.clone())?;
        prop_assert_eq!(candidates.count_by_length().iter().sum::<u128>(), candidates.count());
        if let Some(index) = index.checked_rem(candidates.count()) {
            let pattern = candidates.nth(index).unwrap();
            prop_assert_eq!(lock.pattern(pattern.dots().to_vec())?, pattern);
            prop_assert!(clues.iter().all(|&clue| fits(&pattern, clue)));
            prop_assert_eq!(candidates.rank(&pattern), Some(index));
        }
    }
}

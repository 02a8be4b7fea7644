//! The Markov model, and guessing with it.

use proptest::prelude::*;
use unlock_pattern::study::GuessError;
use unlock_pattern::{Clue, Corpus, Lock, Model, Pattern};

use crate::support::{
    brute_force, corpora, lock, may_follow, ranked, rows, seeded, synthetic_study,
};

fn trained() -> Model {
    Model::train(&synthetic_study(), 3).unwrap()
}

/// A pattern's chance as its fractions, straight from the definition. `None` is the end.
fn fractions(corpus: &Corpus, order: usize, pattern: &Pattern) -> Vec<(u64, u64)> {
    fn context(prefix: &[u8], order: usize) -> &[u8] {
        &prefix[prefix.len().saturating_sub(order - 1)..]
    }
    let weight = |prefix: &[u8], symbol: Option<u8>| {
        let times = corpus.frequencies().iter().map(|(seen, count)| {
            let matches = (0..=seen.dots().len()).filter(|&at| {
                seen.dots().get(at).copied() == symbol
                    && context(&seen.dots()[..at], order) == context(prefix, order)
            });
            count * matches.count() as u64
        });
        1 + times.sum::<u64>()
    };
    let (lock, dots) = (pattern.lock(), pattern.dots());
    let fraction = |length: usize| {
        let prefix = &dots[..length];
        let next = (0..lock.dot_count()).filter(|&dot| may_follow(lock, prefix, dot));
        let legal = next
            .map(Some)
            .chain((length >= lock.min_length()).then_some(None));
        let total = legal.map(|symbol| weight(prefix, symbol)).sum();
        (weight(prefix, dots.get(length).copied()), total)
    };
    (0..=dots.len()).map(fraction).collect()
}

fn patterns_of(ranked: &[(f64, Pattern)]) -> impl Iterator<Item = Pattern> {
    ranked.iter().map(|&(_, pattern)| pattern)
}

#[test]
fn the_table_of_probabilities_and_guess_numbers() {
    let (model, mut checked) = (trained(), 0);
    for row in rows(include_str!("../cases/guessing.tsv")) {
        let (pattern, probability): (_, f64) = (row[0].parse().unwrap(), row[1].parse().unwrap());
        assert!(
            (model.probability(&pattern) / probability - 1.0).abs() < 1e-13,
            "{row:?}"
        );
        // The table allows for rounding among ties, which are exact here.
        assert_eq!(
            model.guess_number(&pattern, u64::MAX),
            row[2].parse().ok(),
            "{row:?}"
        );
        checked += 1;
    }
    assert_eq!(checked, 39);
}

#[test]
fn the_guesses_are_all_of_android_in_order() {
    let model = trained();
    let all = ranked(&model, Lock::ANDROID.candidates([]).unwrap().iter());
    let mut guesses = model.guesses();
    assert!(guesses.by_ref().eq(patterns_of(&all)));
    assert!(guesses.next().is_none() && guesses.is_complete());
}

/// One pattern teaches so little that thousands tie, more than a round of guesses holds.
#[test]
fn masses_of_ties_come_in_ascending_order() {
    let lock = lock(4, 4);
    let corpus = Corpus::new(lock, [lock.pattern([0, 1, 2, 3]).unwrap()]).unwrap();
    let model = Model::train(&corpus, 8).unwrap();
    let short = lock.candidates([Clue::MaxLength(5)]).unwrap();
    let expected = ranked(&model, short.iter());
    assert!(
        model
            .guesses()
            .take(15_000)
            .eq(patterns_of(&expected[..15_000]))
    );
}

#[test]
fn a_guess_number_stops_at_its_limit() {
    let (model, pattern) = (trained(), "8521".parse().unwrap());
    let numbers = [0, 45, 46].map(|limit| model.guess_number(&pattern, limit));
    assert_eq!(numbers, [None, None, Some(46)]);
}

#[test]
fn the_largest_lock_is_never_listed() {
    let lock = lock(8, 8);
    let (row, longest) = (lock.trace([0, 7]).unwrap(), lock.trace(0..64).unwrap());
    let model = Model::train(&Corpus::new(lock, [row; 1_000]).unwrap(), 3).unwrap();
    assert_eq!(model.guesses().next(), Some(row));
    assert!(model.probability(&longest) > 0.0);
    assert_eq!(model.guess_number(&longest, 100_000), None);
    let guesses = Vec::from_iter(model.guesses().take(1_000));
    assert!(guesses.is_sorted_by_key(|guess| -model.probability(guess)));
}

#[test]
fn a_node_limit_cuts_the_guesses_short_and_says_so() {
    let model = trained();
    let mut limited = model.guesses().with_node_limit(5_000);
    let given = Vec::from_iter(&mut limited);
    assert!(!limited.is_complete() && !given.is_empty());
    assert!(model.guesses().take(given.len()).eq(given));

    let lock = lock(8, 8).with_min_length(40).unwrap();
    let corpus = Corpus::new(lock, [lock.trace(0..64).unwrap()]).unwrap();
    let hard = Model::train(&corpus, 1).unwrap();
    let mut limited = hard.guesses().with_node_limit(100_000);
    assert!(limited.next().is_none() && !limited.is_complete());
}

#[test]
fn the_success_rate_counts_repeats_among_the_first_guesses() {
    let model = trained();
    let [first, tenth] = [0, 9].map(|index| model.guesses().nth(index).unwrap());
    let held_out = Corpus::new(Lock::ANDROID, [tenth, first, tenth, tenth]).unwrap();
    let rates = [0, 1, 9, 10, u64::MAX].map(|tries| model.success_rate(&held_out, tries).unwrap());
    assert_eq!(rates, [0.0, 0.25, 0.25, 1.0, 1.0]);
}

#[test]
fn a_lock_of_the_same_size_gets_advice_by_its_dots() {
    let (model, z) = (trained(), [0, 1, 2, 4, 6, 7, 8]);
    let judged = |min_length, dots: &[u8]| {
        let lock = Lock::ANDROID.with_min_length(min_length).unwrap();
        let pattern = lock.pattern(dots.iter().copied()).unwrap();
        let guess_number = model.guess_number(&pattern, 400_000);
        (model.probability(&pattern), guess_number)
    };
    assert!(judged(4, &z).1.is_some());
    assert_eq!(judged(5, &z).0, judged(4, &z).0);
    assert_eq!(judged(3, &z[..3]), (0.0, None));
}

#[test]
fn bad_input_is_refused() {
    for order in [0, Model::MAX_ORDER + 1, usize::MAX] {
        assert_eq!(
            Model::train(&synthetic_study(), order).unwrap_err().order,
            order
        );
    }
    let (model, other) = (trained(), lock(3, 4));
    let foreign = other.pattern([9, 10, 11, 8]).unwrap();
    assert_eq!(
        (
            model.probability(&foreign),
            model.guess_number(&foreign, u64::MAX)
        ),
        (0.0, None)
    );
    let held_out = Corpus::new(other, [foreign]).unwrap();
    let error = model
        .guesses_among(&other.candidates([]).unwrap())
        .unwrap_err();
    assert_eq!((error.expected, error.found), (Lock::ANDROID, other));
    assert_eq!(
        model.success_rate(&held_out, 10),
        Err(GuessError::OtherLock(error))
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_probability_is_the_definition_rounded_once(corpus in corpora(64), order in 1..=Model::MAX_ORDER) {
        let model = Model::train(&corpus, order)?;
        for pattern in corpus.frequencies()[0].0.equivalents() {
            let (mut numerator, mut denominator) = (1.0, 1.0);
            for (weight, total) in fractions(&corpus, order, &pattern) {
                numerator *= weight as f64;
                denominator *= total as f64;
            }
            // Under 2⁵³ both products are exact, and division rounds correctly.
            let tolerance = if denominator < 2f64.powi(53) { 0.0 } else { 1e-13 };
            prop_assert!((model.probability(&pattern) / (numerator / denominator) - 1.0).abs() <= tolerance);
        }
    }

    #[test]
    fn chances_add_up_and_guesses_agree_with_their_numbers(corpus in corpora(7), order in 1..=5usize) {
        let (lock, model) = (corpus.lock(), Model::train(&corpus, order)?);
        let all = ranked(&model, brute_force(lock, &Vec::from_iter(0..lock.dot_count()), 7));
        prop_assert!((all.iter().map(|(chance, _)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
        prop_assert!(model.guesses().eq(patterns_of(&all)));
        for (chance, pattern) in all.iter().step_by(all.len() / 20 + 1) {
            let likelier = all.partition_point(|(other, _)| other > chance);
            prop_assert_eq!(model.guess_number(pattern, u64::MAX), Some(1 + likelier as u64));
        }
    }

    #[test]
    fn a_smudges_candidates_come_likeliest_first(corpus in corpora(12), order in 1..=4usize) {
        let (lock, model) = (corpus.lock(), Model::train(&corpus, order)?);
        let pattern = corpus.frequencies()[0].0;
        let seen = pattern.shape().clues().step_by(2);
        let candidates = lock.candidates(seen.chain([Clue::MaxLength(pattern.dots().len().min(7))]))?;
        let expected = ranked(&model, candidates.iter());
        prop_assert!(model.guesses_among(&candidates)?.eq(patterns_of(&expected)));
    }
}

/// The rules differ only from 3×5 up, where no test can list every pattern. But the chances add up
/// to 1 if those of the patterns that start with any prefix add up to the prefix's own, and after a
/// long prefix few are left.
#[test]
fn chances_add_up_where_the_rules_differ() {
    use unlock_pattern::Rule;

    for rule in [Rule::Android, Rule::LineageOs] {
        let lock = lock(5, 3).with_rule(rule);
        let prefix = lock.pattern([1, 2, 3, 8, 13, 12, 11, 6, 5]).unwrap();
        let corpus = Corpus::new(lock, [prefix, lock.trace([5, 0, 14, 9]).unwrap()]).unwrap();
        let model = Model::train(&corpus, 2).unwrap();
        let steps = prefix.strokes().map(|(a, b)| Clue::Consecutive(a, b));
        let onward = lock.candidates(steps.chain([Clue::First(1)])).unwrap();
        let sum: f64 = onward
            .iter()
            .map(|pattern| model.probability(&pattern))
            .sum();
        let of_dots = fractions(&corpus, 2, &prefix)
            .into_iter()
            .take(prefix.dots().len());
        let chance: f64 = of_dots
            .map(|(weight, total)| weight as f64 / total as f64)
            .product();
        assert!((sum / chance - 1.0).abs() < 1e-12, "{rule:?}");
    }
}

#[test]
fn the_bound_on_contexts_is_the_lesser_of_those_seen_and_those_possible() {
    let corpus = Corpus::new(
        Lock::ANDROID,
        ["0124678", "0124678", "03678"].map(|text| text.parse().unwrap()),
    )
    .unwrap();
    let bounds = [1, 2, 3].map(|order| Model::max_contexts(&corpus, order).unwrap());
    assert_eq!(bounds, [1, 10, 8 + 6]);
    assert!(Model::max_contexts(&corpus, 0).is_err());
}

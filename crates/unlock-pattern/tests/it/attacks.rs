//! Policies, limits, and guesswork under a model.

use proptest::prelude::*;
use unlock_pattern::study::{Attacker, GuessError, GuessworkError, Outcome};
use unlock_pattern::{Corpus, Lock, Model, Pattern, Symmetry};

use crate::support::{brute_force, corpora, lock, ranked, seeded, synthetic_study};

fn both_kinds() -> [Model; 2] {
    [
        Model::train(&synthetic_study(), 3).unwrap(),
        Model::without_study(Lock::ANDROID),
    ]
}

fn on(lock: Lock, pattern: &Pattern) -> Pattern {
    lock.pattern(pattern.dots().iter().copied()).unwrap()
}

/// Its place in a list of guesses, where equally likely ones share the first one's.
fn number_in(guesses: &[Pattern], model: &Model, pattern: &Pattern) -> Option<u64> {
    let chance = model.probability(pattern);
    Some(1 + guesses.partition_point(|guess| model.probability(guess) > chance) as u64)
}

#[test]
fn no_guess_is_spent_on_a_pattern_that_is_too_short() {
    let strict = Lock::ANDROID.with_min_length(6).unwrap();
    for model in both_kinds() {
        let long = model.guesses().filter(|guess| guess.dots().len() >= 6);
        let legal = Vec::from_iter(long.take(3_000).map(|guess| on(strict, &guess)));
        let attacker = Attacker::new().with_min_length(6).unwrap();
        assert!(attacker.guesses(&model).take(3_000).eq(legal.clone()));
        assert!(
            model
                .guesses_among(&strict.candidates([]).unwrap())
                .unwrap()
                .take(3_000)
                .eq(legal.clone())
        );

        // The lock that the pattern is on tells as much.
        let (pattern, expected) = (legal[399], number_in(&legal, &model, &legal[399]));
        assert_eq!(model.guess_number(&pattern, 400), expected);
        assert_eq!(
            attacker.guess_number(&model, &on(Lock::ANDROID, &pattern)),
            Ok(expected)
        );
        assert!(model.guess_number(&on(Lock::ANDROID, &pattern), 5_000) > Some(700));
        let phones = Corpus::new(strict, [pattern]).unwrap();
        assert_eq!(
            [399, 400].map(|tries| model.success_rate(&phones, tries)),
            [Ok(0.0), Ok(1.0)]
        );

        assert_eq!(
            attacker.guess_number(&model, &"0125".parse().unwrap()),
            Ok(None)
        );
        let unaware = Attacker::new();
        assert!(matches!(
            unaware.ranking(&model).guess_number(&pattern),
            Err(GuessError::OtherLock(_))
        ));
    }
}

#[test]
fn no_guess_is_spent_on_a_blocked_pattern() {
    for model in both_kinds() {
        let all = Vec::from_iter(model.guesses().take(3_000));
        let [blocked, allowed] =
            [0, 1].map(|start| Vec::from_iter(all[start..].iter().step_by(2).copied()));
        // Neither the least length of a blocked pattern's lock matters, nor one of another size.
        let lax = Lock::ANDROID.with_min_length(2).unwrap();
        let attacker = Attacker::new()
            .with_blocklist(blocked.iter().map(|pattern| on(lax, pattern)))
            .with_blocklist([on(lock(3, 4), &allowed[0])])
            .with_guess_limit(1_000);
        assert!(attacker.guesses(&model).take(1_500).eq(allowed.clone()));
        assert!(attacker.allows(&allowed[0]) && !attacker.allows(&blocked[0]));

        let mut ranking = attacker.ranking(&model);
        for (pattern, expected) in [
            (allowed[700], number_in(&allowed, &model, &allowed[700])),
            (allowed[0], Some(1)),
            (blocked[5], None),
            (allowed[1_400], None),
        ] {
            assert_eq!(attacker.guess_number(&model, &pattern), Ok(expected));
            assert_eq!(ranking.guess_number(&pattern), Ok(expected));
        }

        let phones = Corpus::new(Lock::ANDROID, [blocked[0], allowed[0], allowed[9]]).unwrap();
        let outcome = attacker.attack(&model, &phones).unwrap();
        assert_eq!(
            (
                outcome.count(),
                outcome.success_rate(9),
                outcome.success_rate(10)
            ),
            (2, Some(0.5), Some(1.0))
        );
        let none = Corpus::new(Lock::ANDROID, [blocked[0]]).unwrap();
        assert_eq!(
            attacker.attack(&model, &none),
            Err(GuessError::AllForbidden)
        );
    }
}

#[test]
fn a_share_past_the_limit_is_not_reached() {
    let attacker = Attacker::new().with_guess_limit(30);
    let outcome = attacker.cross_validate(&synthetic_study(), 3, 10).unwrap();
    let reached = outcome.success_rate(30).unwrap();
    assert!(outcome.guesswork(reached).is_ok() && outcome.success_rate(31).is_none());
    assert_eq!(
        outcome.guesswork_bits(0.5),
        Err(GuessworkError::NotReached {
            share: 0.5,
            reached,
            guesses: 30
        })
    );
    assert!(matches!(
        outcome.guesswork(f64::NAN),
        Err(GuessworkError::Share(_))
    ));
}

#[test]
fn bad_folds_and_orders_are_refused() {
    let validate = |order, folds| Attacker::new().cross_validate(&synthetic_study(), order, folds);
    for folds in [0, 1, 501, usize::MAX] {
        assert_eq!(
            validate(3, folds),
            Err(GuessError::Folds {
                folds,
                patterns: 500
            })
        );
    }
    assert!(matches!(validate(9, 10), Err(GuessError::Order(_))));
    assert!(Attacker::new().with_min_length(65).is_err());
}

/// One pattern teaches so little that the likeliest guesses of 20 dots are hard to find.
fn hard_case() -> (Model, Corpus) {
    let lock = lock(6, 6).with_min_length(20).unwrap();
    let corpus = Corpus::new(lock, [lock.trace(0..20).unwrap(); 2]).unwrap();
    (Model::train(&corpus, 3).unwrap(), corpus)
}

#[test]
fn every_search_gives_up_at_its_node_limit() {
    let (model, corpus) = hard_case();
    let (attacker, pattern) = (
        Attacker::new().with_node_limit(10_000),
        corpus.frequencies()[0].0,
    );
    let errors = [
        attacker.guesses(&model).try_next().unwrap_err(),
        attacker.guess_number(&model, &pattern).unwrap_err(),
        attacker.ranking(&model).guess_number(&pattern).unwrap_err(),
        attacker.attack(&model, &corpus).unwrap_err(),
        attacker.cross_validate(&corpus, 3, 2).unwrap_err(),
    ];
    assert_eq!(errors, [const { GuessError::GaveUp { nodes: 10_000 } }; 5]);

    // Training is work too, where there is nothing to guess.
    let many = Corpus::from_counts(corpus.lock(), [(pattern, 1 << 30)]).unwrap();
    let folds = attacker
        .with_guess_limit(0)
        .cross_validate(&many, 3, 1 << 30);
    assert_eq!(folds, Err(GuessError::GaveUp { nodes: 10_000 }));
}

#[test]
fn the_defaults_have_a_node_limit() {
    let (model, corpus) = hard_case();
    let unseen = corpus.frequencies()[0].0.transformed(Symmetry::HalfTurn);
    let corpus = Corpus::new(corpus.lock(), unseen).unwrap();
    let nodes = Attacker::DEFAULT_NODE_LIMIT;
    assert_eq!(
        model.success_rate(&corpus, 1_000),
        Err(GuessError::GaveUp { nodes })
    );
}

/// Checks an outcome against each phone's guess number, by Bonneau's formulas.
fn check(outcome: &Outcome, mut numbers: Vec<u64>, share: f64) {
    numbers.sort_unstable();
    let phones = numbers.len() as f64;
    let rate = |tries: u64| numbers.partition_point(|&number| number <= tries) as f64 / phones;
    let enough = *numbers
        .iter()
        .find(|&&number| rate(number) >= share)
        .unwrap();
    let spent = numbers
        .iter()
        .filter(|&&number| number <= enough)
        .sum::<u64>() as f64
        / phones;
    let (opened, guesswork) = (rate(enough), (1.0 - rate(enough)) * enough as f64 + spent);
    let bits = (2.0 * guesswork / opened - 1.0).log2() - (2.0 - opened).log2();

    assert_eq!(outcome.count(), numbers.len() as u64);
    for tries in [0, enough - 1, enough] {
        assert_eq!(outcome.success_rate(tries), Some(rate(tries)));
    }
    assert!((outcome.guesswork(share).unwrap() - guesswork).abs() < 1e-9);
    assert!((outcome.guesswork_bits(share).unwrap() - bits).abs() < 1e-9);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn cross_validation_agrees_with_plain_enumeration(
        corpus in corpora(6),
        order in 1..=4usize,
        folds in 2..=6usize,
        seed: u64,
        is_strict: bool,
        share in 0.01..=1.0,
    ) {
        let lock = corpus.lock();
        prop_assume!(folds as u64 <= corpus.count());
        let min_length = if is_strict { corpus.frequencies()[0].0.dots().len() } else { 2 };
        let is_allowed = |pattern: &Pattern| pattern.dots().len() >= min_length;
        let all = brute_force(lock, &Vec::from_iter(0..lock.dot_count()), 6);

        let mut numbers = Vec::new();
        for (training, held_out) in corpus.folds(folds, seed)? {
            let model = Model::train(&training, order)?;
            let guesses = ranked(&model, all.iter().copied().filter(is_allowed));
            let index_of = |phone| guesses.iter().position(|&(_, guess)| guess == phone);
            let phones = held_out.frequencies().iter().flat_map(|&(pattern, count)| vec![pattern; count as usize]);
            numbers.extend(phones.filter_map(index_of).map(|index| index as u64 + 1));
        }
        let attacker = Attacker::new().with_min_length(min_length)?.with_seed(seed);
        check(&attacker.cross_validate(&corpus, order, folds)?, numbers, share);
    }
}

//! Shuffled folds, samples, and intervals.

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use unlock_pattern::study::{Attacker, Bootstrap, Estimate, Outcome};
use unlock_pattern::{Corpus, Lock, Model, Pattern};

use crate::support::{corpora, seeded, synthetic_study};

/// So many patterns of four dots, and so many of five.
fn of_two(short: u64, long: u64) -> Corpus {
    let counts =
        [("0125", short), ("03678", long)].map(|(text, count)| (text.parse().unwrap(), count));
    Corpus::from_counts(Lock::ANDROID, counts).unwrap()
}

fn length(pattern: &Pattern) -> f64 {
    pattern.dots().len() as f64
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn folds_hold_out_each_pattern_once(
        corpus in corpora(9),
        scale in prop::sample::select(vec![1, 700, 1 << 33]),
        folds in 2..=12usize,
        seed: u64,
    ) {
        let scaled = corpus.frequencies().iter().map(|&(pattern, count)| (pattern, count * scale));
        let corpus = Corpus::from_counts(corpus.lock(), scaled)?;
        prop_assume!(folds as u64 <= corpus.count());
        let mut held_out = Vec::new();
        for (training, part) in corpus.folds(folds, seed)? {
            prop_assert!(part.count() - corpus.count() / folds as u64 <= 1);
            let both = [training.frequencies(), part.frequencies()].concat();
            prop_assert_eq!(&Corpus::from_counts(corpus.lock(), both)?, &corpus);
            held_out.extend_from_slice(part.frequencies());
        }
        prop_assert_eq!(Corpus::from_counts(corpus.lock(), held_out)?, corpus);
    }
}

/// Dealing in turn would give every fold the same share of each pattern.
#[test]
fn a_fold_varies_as_a_shuffle_does() {
    for (short, long) in [(8, 12), (300, 100), (1 << 30, 1 << 32)] {
        let corpus = of_two(short, long);
        let in_last_fold = |seed| {
            corpus
                .folds(4, seed)
                .unwrap()
                .last()
                .unwrap()
                .1
                .count_by_length()[4] as f64
        };
        let drawn = Vec::from_iter((0..2_000).map(in_last_fold));
        assert_eq!(in_last_fold(7), drawn[7]);

        // Those of the hypergeometric distribution.
        let (expected, all) = (short as f64 / 4.0, (short + long) as f64);
        let variance = expected * long as f64 * 0.75 / (all - 1.0);
        let errors = drawn
            .iter()
            .map(|count| (count - expected) / variance.sqrt());
        assert!(mean(errors.clone()).abs() < 0.1, "{short}");
        assert!(
            (mean(errors.map(|error| error * error)) - 1.0).abs() < 0.1,
            "{short}"
        );
    }
}

#[test]
fn groups_are_cut_to_the_smallest() {
    let groups = [of_two(9_000, 1_000), of_two(100, 300)];
    let samples = Bootstrap::new(1).downsample(&groups);
    assert_eq!((samples[0].count(), &samples[1]), (400, &groups[1]));
    assert!((340..380).contains(&samples[0].count_by_length()[4]));
    assert_ne!(samples, Bootstrap::new(2).downsample(&groups));
}

#[test]
fn intervals_agree_with_the_textbook() {
    let bootstrap = Bootstrap::new(0);
    // Wilson's intervals for 81 of 263, and for 0 of 20.
    for (short, long, expected) in [(81, 182, "0.2553 0.3662"), (0, 20, "0.0000 0.1611")] {
        let share = bootstrap.share(&of_two(short, long), |pattern| length(pattern) == 4.0);
        assert_eq!(format!("{:.4} {:.4}", share.low, share.high), expected);
    }
    for each in [80, 5_000, 1 << 39] {
        let Estimate {
            value, low, high, ..
        } = bootstrap.mean(&of_two(each, each), length);
        let radius = 1.96 * 0.5 / (2.0 * each as f64).sqrt();
        assert_eq!(value, 4.5);
        for side in [value - low, high - value] {
            assert!((side / radius - 1.0).abs() < 0.15, "{each}");
        }
    }
}

#[test]
fn an_interval_past_the_guess_limit_has_no_upper_end() {
    let (corpus, bootstrap) = (synthetic_study(), Bootstrap::new(0));
    let outcome = Attacker::new()
        .with_guess_limit(30)
        .cross_validate(&corpus, 3, 10)
        .unwrap();
    let reached = outcome.success_rate(30).unwrap();
    let bits = bootstrap.guesswork_bits(&outcome, reached).unwrap();
    assert!(bits.low < bits.value && bits.high == f64::INFINITY);
    assert!(bootstrap.guesswork_bits(&outcome, 0.9).is_err());
    assert_eq!(bootstrap.success_rate(&outcome, 31), None);
}

/// Draws 100 studies of 100 people from a population in which the nth pattern has weight 1 / (n + 2).
#[test]
fn an_interval_mostly_covers_the_mean_of_such_studies() {
    let model = Model::train(&synthetic_study(), 3).unwrap();
    let population = Vec::from_iter(model.guesses().take(3_000));
    let (mut rng, attacker) = (
        ChaCha8Rng::seed_from_u64(1),
        Attacker::new().with_guess_limit(100),
    );
    let studies = Vec::from_iter((0..100).map(|seed| {
        let people = (0..100).map(|_| population[(2.0 * 1_500f64.powf(rng.random())) as usize - 2]);
        let (study, bootstrap) = (
            Corpus::new(Lock::ANDROID, people).unwrap(),
            Bootstrap::new(seed),
        );
        let validated = attacker.cross_validate(&study, 3, 5).unwrap();
        [
            bootstrap
                .guesswork_bits(&Outcome::at_best(&study), 0.5)
                .unwrap(),
            bootstrap
                .guesswork_bits(&attacker.attack(&model, &study).unwrap(), 0.2)
                .unwrap(),
            bootstrap.success_rate(&validated, 30).unwrap(),
        ]
    }));
    for figure in 0..3 {
        let estimates = studies.iter().map(|study| study[figure]);
        let truth = mean(estimates.clone().map(|estimate| estimate.value));
        let covers = |estimate: &Estimate| (estimate.low..=estimate.high).contains(&truth);
        let covered = estimates.clone().filter(covers).count();
        assert!(covered >= 90, "figure {figure}: {covered}");

        // Nor is that bought with width: the exact interval spans 3.9 standard deviations.
        let deviation = mean(
            estimates
                .clone()
                .map(|estimate| (estimate.value - truth).powi(2)),
        )
        .sqrt();
        let width = mean(estimates.map(|estimate| estimate.high - estimate.low)) / deviation;
        assert!(width < 6.0, "figure {figure}: {width}");
    }
}

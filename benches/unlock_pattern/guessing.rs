//! Training a model, and guessing with it.

use std::cell::LazyCell;
use std::hint::black_box;

use benches::{Run, heap_use};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use unlock_pattern::study::Attacker;
use unlock_pattern::{Corpus, Lock, Model, Pattern};

/// Synthetic patterns with people's habits: they mostly start at the top left, and go on to a dot
/// nearby.
fn synthetic_study(lock: Lock, size: usize) -> Vec<Pattern> {
    let (dots, mut rng) = (
        Vec::from_iter(0..lock.dot_count()),
        ChaCha8Rng::seed_from_u64(1),
    );
    let nearness = |a, b| {
        let [(ax, ay), (bx, by)] = [a, b].map(|dot| lock.position(dot).unwrap());
        let distance = f64::from(ax.abs_diff(bx)).hypot(ay.abs_diff(by).into());
        distance.max(0.8).powi(-6)
    };
    let draw = |index| {
        let mut tracer = lock.tracer();
        while tracer.dots().len() < 4 + index % 6 {
            let (taken, last) = (tracer.dots(), tracer.dots().last().copied().unwrap_or(0));
            let weight = |dot: &u8| {
                if taken.contains(dot) {
                    0.0
                } else {
                    nearness(last, *dot)
                }
            };
            let mut left = rng.random_range(0.0..dots.iter().map(weight).sum());
            let chosen = dots.iter().find(|dot| {
                left -= weight(dot);
                left < 0.0
            });
            tracer.touch(*chosen.unwrap()).unwrap();
        }
        tracer.finish().unwrap()
    };
    (0..size).map(draw).collect()
}

fn train(patterns: &[Pattern]) -> Model {
    let corpus = Corpus::new(patterns[0].lock(), patterns.iter().copied()).unwrap();
    Model::train(&corpus, 3).unwrap()
}

fn model(side: u8) -> Model {
    train(&synthetic_study(Lock::new(side, side).unwrap(), 500))
}

pub(crate) fn beside_sorting(run: &mut Run) {
    first_guesses(run, "trained", &model(3));
    first_guesses(run, "without a study", &Model::without_study(Lock::ANDROID));
}

fn first_guesses(run: &mut Run, kind: &str, model: &Model) {
    // The baseline has its list ready-made, and sorts only indices.
    let all = Vec::from_iter(Lock::ANDROID.candidates([]).unwrap().iter());
    let by_sorting = || {
        let scores = all.iter().map(|pattern| model.probability(pattern));
        let mut scored = Vec::from_iter(scores.zip(0u32..));
        scored.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        Vec::from_iter(
            scored[..1_000]
                .iter()
                .map(|&(_, index)| all[index as usize]),
        )
    };
    let expected = by_sorting();
    let ours = || {
        assert!(
            black_box(model)
                .guesses()
                .take(1_000)
                .eq(expected.iter().copied())
        )
    };
    let theirs = || assert_eq!(by_sorting(), expected);
    let [ours, theirs] = run.time_rivals(
        &format!("guesses 3x3 {kind}"),
        ("unlock-pattern", ours),
        ("score and sort", theirs),
    );
    let what =
        format!("the first 1,000 guesses on 3×3, {kind}, beside scoring and sorting every pattern");
    run.ratio(&what, ours, theirs);
}

pub(crate) fn growth(run: &mut Run) {
    for side in [4, 6] {
        let model = model(side);
        for count in [1_000, 10_000, 100_000] {
            let guess = || assert_eq!(black_box(&model).guesses().take(count).count(), count);
            let group = format!("guesses {side}x{side}");
            if let Some(time) = run.time(&group, &count.to_string(), guess) {
                let kilobytes = heap_use(guess).1.peak_bytes / 1_000;
                run.note(format!(
                    "{count} guesses on {side}×{side}: {time}, {kilobytes} kB"
                ));
            }
        }
    }

    let (lock, model) = (Lock::new(4, 4).unwrap(), model(4));
    let rare = lock.trace([5, 12, 3, 8, 14, 1, 11, 4]).unwrap();
    let time = run.time("guess number", "past 100,000", || {
        assert_eq!(model.guess_number(black_box(&rare), 100_000), None);
    });
    run.note_time("a guess number past 100,000 on 4×4", time, 1);

    for size in [10_000, 100_000] {
        let study = synthetic_study(lock, size);
        let time = run.time("training 4x4", &size.to_string(), || {
            train(black_box(&study))
        });
        run.note_time(
            &format!("a corpus and a model of {size} patterns on 4×4"),
            time,
            1,
        );
    }
}

pub(crate) fn attacks(run: &mut Run) {
    for size in [500, 5_000] {
        let corpus = Corpus::new(Lock::ANDROID, synthetic_study(Lock::ANDROID, size)).unwrap();
        let attacker = Attacker::new().with_guess_limit(10_000);
        let time = run.time("cross-validation", &size.to_string(), || {
            let outcome = attacker.cross_validate(black_box(&corpus), 3, 10).unwrap();
            assert!(outcome.guesswork_bits(0.5).is_ok());
        });
        run.note_time(
            &format!("ten folds of {size} patterns, to 10,000 guesses"),
            time,
            1,
        );
    }

    let lock = Lock::new(4, 5).unwrap();
    let candidates = LazyCell::new(|| lock.shape([(5, 6), (9, 10)]).unwrap().candidates().unwrap());
    let model = train(&synthetic_study(lock, 500));
    let time = run.time("smudge 4x5", "first 3", || {
        assert_eq!(model.guesses_among(&candidates).unwrap().take(3).count(), 3);
    });
    run.note_time("the likeliest 3 candidates of 2 pieces on 4×5", time, 1);
}

pub(crate) fn smudges(run: &mut Run) {
    // The costliest kind of piece: the middle of a line of four.
    const MIDDLES: [(u8, u8); 10] = [
        (5, 6),
        (9, 10),
        (1, 2),
        (13, 14),
        (5, 9),
        (6, 10),
        (4, 8),
        (7, 11),
        (5, 10),
        (6, 9),
    ];
    let lock = Lock::new(4, 4).unwrap();
    let smudge = |pieces: usize| lock.shape(MIDDLES[..pieces].iter().copied()).unwrap();
    for pieces in [2, 6, 10] {
        let smudge = smudge(pieces);
        let count = || assert!(black_box(&smudge).candidates().unwrap().count() > 0);
        if let Some(time) = run.time("smudge 4x4", &format!("{pieces} pieces"), count) {
            let megabytes = heap_use(count).1.peak_bytes / 1_000_000;
            run.note(format!(
                "a smudge of {pieces} pieces on 4×4: {time}, {megabytes} MB"
            ));
        }
    }

    let (model, candidates) = (model(4), smudge(6).candidates().unwrap());
    let time = run.time("smudge 4x4", "ranked", || {
        let guesses = model.guesses_among(black_box(&candidates)).unwrap();
        assert_eq!(guesses.take(1_000).count(), 1_000);
    });
    run.note_time("the likeliest 1,000 candidates of 6 pieces on 4×4", time, 1);
}

//! From a shape to its patterns.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

use benches::{Run, Time, heap_use};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use unlock_pattern::{Lock, Pattern, Shape};

use crate::backtracking::{Backtracking, pieces};

/// The number of patterns seen, and a sum that depends on their order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Digest(usize, u64);

impl Digest {
    fn add(&mut self, dots: &[u8]) {
        let ends = u64::from(dots[0]) << 8 | u64::from(dots[dots.len() - 1]);
        *self = Self(self.0 + 1, self.1.wrapping_mul(31).wrapping_add(ends));
    }
}

pub(crate) fn android(run: &mut Run) {
    let mut seen = HashSet::new();
    let patterns = Lock::ANDROID.candidates([]).unwrap();
    let mut shapes: Vec<_> = patterns.iter().map(|pattern| pattern.shape()).collect();
    shapes.retain(|shape| seen.insert(pieces(shape)));
    assert_eq!(shapes.len(), 285_612);
    compare(run, "in order", &shapes);

    // Neighbours in order are alike, which flatters the branch predictor on both sides.
    shapes.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    compare(run, "shuffled", &shapes);
}

fn compare(run: &mut Run, order: &str, shapes: &[Shape]) {
    let (baseline, masks) = (
        Backtracking::new(),
        Vec::from_iter(shapes.iter().map(pieces)),
    );
    let search = || {
        let mut digest = Digest::default();
        for shape in black_box(shapes) {
            shape
                .patterns()
                .for_each(|pattern| digest.add(pattern.dots()));
        }
        digest
    };
    let (expected, heap) = heap_use(search);
    assert_eq!((expected.0, heap.allocations), (389_112, 0));

    let group = format!("3x3 shapes {order}");
    let ours = || assert_eq!(search(), expected);
    let theirs = || {
        let mut digest = Digest::default();
        for &shape in black_box(&masks) {
            baseline.for_each_pattern(shape, |dots| digest.add(dots));
        }
        assert_eq!(digest, expected);
    };
    let [ours, theirs] =
        run.time_rivals(&group, ("unlock-pattern", ours), ("backtracking", theirs));
    let each = |time: Option<Time>| time.map(|time| time.per(shapes.len()));
    let what = format!("a 3×3 shape's patterns, {order}, beside backtracking");
    run.ratio(&what, each(ours), each(theirs));
}

/// Patterns of every dot: traced from touches in a random order.
fn full_length_patterns(side: u8, count: usize) -> Vec<Pattern> {
    let (lock, mut rng) = (Lock::new(side, side).unwrap(), ChaCha8Rng::seed_from_u64(1));
    let mut touches: Vec<_> = (0..lock.dot_count()).collect();
    let draw = |_| {
        touches.shuffle(&mut rng);
        lock.trace(touches.iter().copied()).unwrap()
    };
    (0..count).map(draw).collect()
}

pub(crate) fn large(run: &mut Run) {
    for side in [6, 8] {
        let patterns = full_length_patterns(side, 10_000);
        let shapes: Vec<_> = patterns.iter().map(Pattern::shape).collect();
        // Each shape's quickest round, so that an interruption does not pass for a hard shape.
        let mut seconds = vec![f64::MAX; shapes.len()];
        let timed = run.time(
            "first pattern",
            &format!("10,000 shapes on {side}x{side}"),
            || {
                for ((shape, pattern), seconds) in shapes.iter().zip(&patterns).zip(&mut seconds) {
                    let start = Instant::now();
                    let first = black_box(shape).patterns().next();
                    *seconds = seconds.min(start.elapsed().as_secs_f64());
                    assert!(first.is_some_and(|first| first <= *pattern));
                }
            },
        );
        if timed.is_some() {
            seconds.sort_by(f64::total_cmp);
            let [median, worst] = [5_000, 9_999].map(|index| Time {
                seconds: seconds[index],
            });
            run.note(format!(
                "first pattern of a full-length shape on {side}×{side}: median {median}, worst {worst}"
            ));
        }
    }

    let lines = (0..8).flat_map(|line| [(8 * line, 8 * line + 7), (line, 56 + line)]);
    let grid = Lock::new(8, 8).unwrap().shape(lines).unwrap();
    for steps in [100_000, 1_000_000] {
        let time = run.time("bounded", &format!("{steps} steps on the 8x8 grid"), || {
            assert!(!grid.patterns_bounded(usize::MAX, steps).is_complete());
        });
        run.note_time(
            &format!("a step of {steps} on the 8×8 grid"),
            time,
            steps as usize,
        );
    }
}

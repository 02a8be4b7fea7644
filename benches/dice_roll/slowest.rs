//! The search for the die that the contest takes longest over.

use std::hint::black_box;
use std::time::{Duration, Instant};

use benches::Run;
use dice_roll::Contest;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::trips::{FROM, SLOWEST, TO};

const CLIMBS: usize = 200;
const STEPS: usize = 300;

/// The best of several tries, since noise only ever adds time.
fn time(labels: [u32; 6], tries: usize) -> Duration {
    let contest = Contest::new(labels, FROM, TO).unwrap();
    let once = |_| {
        let start = Instant::now();
        black_box(black_box(contest).min_cost());
        start.elapsed()
    };
    (0..tries).map(once).min().unwrap()
}

/// Climbs from random dice, changing one label at a time, and times the summits again by turns.
pub(crate) fn search(run: &mut Run) {
    let mut rng = ChaCha8Rng::seed_from_u64(2003);
    let mut climb = |_| {
        let labels = [(); 6].map(|()| rng.random_range(1..=Contest::MAX_LABEL));
        let mut summit = (time(labels, 3), labels);
        for _ in 0..STEPS {
            let mut labels = summit.1;
            // Near ties between faces are what make the powers settle late.
            let near = labels[rng.random_range(0..6)] + rng.random_range(0..3) - 1;
            let label = if rng.random() {
                near
            } else {
                rng.random_range(1..=Contest::MAX_LABEL)
            };
            labels[rng.random_range(0..6)] = label.clamp(1, Contest::MAX_LABEL);
            summit = summit.max((time(labels, 3), labels));
        }
        summit.1
    };
    let summits = (0..CLIMBS).map(&mut climb).chain([SLOWEST]);
    let mut timed: Vec<_> = summits.map(|labels| (Duration::MAX, labels)).collect();
    for _ in 0..300 {
        for (best, labels) in &mut timed {
            *best = time(*labels, 2).min(*best);
        }
    }
    let (known, _) = timed[CLIMBS];
    let (slowest, labels) = timed[..CLIMBS].iter().max().unwrap();
    run.note(format!(
        "slowest die found: {labels:?} at {slowest:?}, beside {SLOWEST:?} at {known:?}"
    ));
}

//! Counting, ranking and drawing.

use std::hint::black_box;
use std::time::Instant;

use benches::{Run, heap_use};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use unlock_pattern::{Lock, Rule};

use crate::textbook;

const KNOWN: [(u8, u8, u128); 3] = [
    (3, 3, 389_112),
    (4, 4, 4_350_069_823_024),
    (4, 5, 162_203_611_691_764_080),
];

pub(crate) fn whole_locks(run: &mut Run) {
    for (columns, rows, count) in KNOWN {
        let (lock, group) = (
            Lock::new(columns, rows).unwrap(),
            format!("count {columns}x{rows}"),
        );
        let ours = || assert_eq!(black_box(lock).count(), Ok(count));
        let theirs = || assert_eq!(textbook::count(black_box(lock)), count);
        let [ours, theirs] =
            run.time_rivals(&group, ("unlock-pattern", ours), ("textbook", theirs));
        run.ratio(
            &format!("counting {lock}, beside the textbook table"),
            ours,
            theirs,
        );
    }
    if !run.wants_long_benches() {
        return;
    }
    for (rule, count) in [
        (Rule::Android, 236_058_362_078_882_840_745_848),
        (Rule::LineageOs, 409_784_253_630_560_309_800_488),
    ] {
        let start = Instant::now();
        let (found, heap) = heap_use(|| Lock::new(5, 5).unwrap().with_rule(rule).count());
        let (elapsed, megabytes) = (start.elapsed(), heap.peak_bytes / 1_000_000);
        assert_eq!(found, Ok(count));
        run.note(format!(
            "counting 5×5 once, {rule:?}: {elapsed:.2?} and {megabytes} MB"
        ));
    }
}

pub(crate) fn candidates(run: &mut Run) {
    for (columns, rows, count) in KNOWN {
        let lock = Lock::new(columns, rows).unwrap();
        let group = format!("candidates {columns}x{rows}");
        let build = || black_box(lock).candidates([]).unwrap();
        let time = run.time(&group, "build", || assert_eq!(build().count(), count));
        run.note_time(&format!("the candidates of {lock}"), time, 1);

        let (all, mut rng) = (build(), ChaCha8Rng::seed_from_u64(1));
        let time = run.time(&group, "draw and rank", || {
            let pattern = all.random(&mut rng).unwrap();
            assert!(all.rank(&pattern).is_some_and(|rank| rank < count));
        });
        run.note_time(&format!("drawing and ranking one on {lock}"), time, 1);

        let time = run.time(&group, "list", || {
            assert_eq!(all.iter().take(389_112).map(black_box).count(), 389_112);
        });
        run.note_time(&format!("listing the next on {lock}"), time, 389_112);
    }
}

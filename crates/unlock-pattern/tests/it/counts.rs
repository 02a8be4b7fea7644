//! The known counts of whole locks. The benchmark asserts those of 5×5.

use unlock_pattern::{Lock, Rule};

use crate::support::{brute_force, lock};

#[test]
fn the_known_counts() {
    for (lock, count) in [
        (lock(1, 1), 0),
        (lock(2, 2), 24),
        (lock(2, 3), 1_268),
        (Lock::ANDROID, 389_112),
        (lock(3, 4), 257_274_460),
        (lock(4, 4), 4_350_069_823_024),
        (lock(3, 5), 281_374_115_108),
        (lock(5, 3).with_rule(Rule::LineageOs), 324_418_162_948),
        (lock(4, 5), 162_203_611_691_764_080),
    ] {
        assert_eq!(lock.count(), Ok(count), "{lock:?}");
        assert_eq!(lock.candidates([]).unwrap().count(), count, "{lock:?}");
    }
}

#[test]
fn android_by_length() {
    let counts = Lock::ANDROID
        .with_min_length(2)
        .unwrap()
        .count_by_length()
        .unwrap();
    assert_eq!(
        counts,
        [
            0, 0, 56, 320, 1_624, 7_152, 26_016, 72_912, 140_704, 140_704
        ]
    );
}

#[test]
fn thin_locks_match_brute_force() {
    for lock in [lock(1, 3), lock(1, 8), lock(7, 1), lock(2, 4)] {
        let dots: Vec<_> = (0..lock.dot_count()).collect();
        assert_eq!(lock.count(), Ok(brute_force(lock, &dots, 8).len() as u128));
    }
}

#[test]
fn a_lock_past_the_limit_is_refused() {
    let refusal = lock(4, 7).count().unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "counting takes up to 25 dots, and the 4×7 lock has 28"
    );
}

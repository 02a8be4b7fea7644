//! From a finger's samples to what the phone records.

use proptest::prelude::*;
use unlock_pattern::{Layout, LayoutError, Lock, Rule, SampleError, TraceError};

use crate::support::{lock, locks, seeded};

fn screen() -> Layout {
    Lock::ANDROID
        .layout((10.0, 20.0), (300.0, 600.0), 30.0)
        .unwrap()
}

fn crossed(layout: Layout, from: (f64, f64), to: (f64, f64)) -> Vec<u8> {
    layout.crossed(from, to).unwrap().collect()
}

#[test]
fn the_worked_traces() {
    let traced = |lock: Lock, dots: &[u8]| lock.trace(dots.to_vec()).unwrap().to_string();
    assert_eq!(traced(Lock::ANDROID, &[0, 8, 7, 3]), "04873");
    assert_eq!(traced(lock(5, 5), &[4, 0]), "4.3.2.1.0");
    assert_eq!(traced(lock(5, 5), &[5, 0, 14, 9]), "5.0.7.14.9");
    assert_eq!(
        traced(lock(5, 5).with_rule(Rule::LineageOs), &[5, 0, 14, 9]),
        "5.0.14.9"
    );
    // A taken dot is ignored altogether: the next stroke still starts at 4.
    assert_eq!(traced(Lock::ANDROID, &[0, 4, 0, 2, 5]), "0425");
}

#[test]
fn a_refusal_changes_nothing() {
    let mut tracer = Lock::ANDROID.tracer();
    assert_eq!(tracer.touch(6), Ok(&[6][..]));
    assert_eq!(tracer.touch(9).unwrap_err().dot, 9);
    assert_eq!(tracer.touch(2), Ok(&[4, 2][..]));
    assert_eq!(tracer.finish().unwrap_err().length, 3);
    assert_eq!(tracer.dots(), [6, 4, 2]);
    tracer.clear();
    assert_eq!(tracer, Lock::ANDROID.tracer());
    assert!(matches!(
        Lock::ANDROID.trace([0, 2]),
        Err(TraceError::TooShort(_))
    ));
    assert!(matches!(
        Lock::ANDROID.trace([0, 255]),
        Err(TraceError::OffLock(_))
    ));
}

#[test]
fn centres_and_hits() {
    let layout = screen();
    assert_eq!(layout.center(0), Some((60.0, 120.0)));
    assert_eq!(layout.center(7), Some((160.0, 520.0)));
    assert_eq!(layout.center(9), None);
    assert_eq!(layout.dot_at((90.0, 120.0)), Some(0));
    assert_eq!(layout.dot_at((90.1, 120.0)), None);
    assert_eq!(crossed(layout, (999.0, 149.0), (-999.0, 149.0)), [2, 1, 0]);
    assert_eq!(crossed(layout, (999.0, 151.0), (-999.0, 151.0)), [0; 0]);
    assert_eq!(crossed(layout, (91.0, 120.0), (229.0, 120.0)), [1]);
    assert_eq!(crossed(layout, (160.0, -1e9), (160.0, 1e9)), [1, 4, 7]);
}

#[test]
fn of_overlapping_dots_the_nearest_comes_first() {
    let layout = Lock::ANDROID
        .layout((0.0, 0.0), (300.0, 300.0), 70.0)
        .unwrap();
    assert_eq!(crossed(layout, (105.0, 50.0), (250.0, 50.0)), [1, 0, 2]);
}

#[test]
fn wild_numbers_are_refused() {
    let lock = Lock::ANDROID;
    for wild in [f64::NAN, f64::INFINITY, f64::MIN, 1.1e9] {
        assert_eq!(
            lock.layout((0.0, wild), (1.0, 1.0), 1.0),
            Err(LayoutError::Corner)
        );
        assert_eq!(
            screen().crossed((wild, 0.0), (0.0, 0.0)).err(),
            Some(SampleError::From)
        );
        assert_eq!(
            screen().crossed((0.0, 0.0), (0.0, wild)).err(),
            Some(SampleError::To)
        );
        assert_eq!(screen().dot_at((wild, wild)), None);
    }
    for wild in [f64::NAN, f64::INFINITY, 0.0, -1.0] {
        assert_eq!(
            lock.layout((0.0, 0.0), (1.0, wild), 1.0),
            Err(LayoutError::Size)
        );
        assert_eq!(
            lock.layout((0.0, 0.0), (1.0, 1.0), wild),
            Err(LayoutError::HitRadius)
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_long_enough_trace_is_a_pattern_that_traces_to_itself(
        lock in locks(64),
        touches in prop::collection::vec(0..64u8, 0..100),
    ) {
        let touches: Vec<_> = touches.iter().map(|dot| dot % lock.dot_count()).collect();
        match lock.trace(touches.clone()) {
            Ok(pattern) => {
                prop_assert!(touches.iter().all(|dot| pattern.dots().contains(dot)));
                prop_assert_eq!(lock.pattern(pattern.dots().to_vec())?, pattern);
                prop_assert_eq!(lock.trace(pattern.dots().to_vec())?, pattern);
            }
            Err(error) => prop_assert!(
                matches!(error, TraceError::TooShort(short) if short.length < lock.min_length())
            ),
        }
    }

    #[test]
    fn crossing_is_what_dense_samples_touch(
        lock in locks(64),
        [x, y, dx, dy] in prop::array::uniform4(-400.0..400.0f64),
    ) {
        let layout = lock.layout((-400.0, -400.0), (800.0, 800.0), 40.0)?;
        let mut touched: Vec<_> = (0..=1_000)
            .map(|step| (x + dx * f64::from(step) / 1e3, y + dy * f64::from(step) / 1e3))
            .filter_map(|(x, y)| (0..lock.dot_count()).find(|&dot| {
                layout.center(dot).is_some_and(|at| (at.0 - x).powi(2) + (at.1 - y).powi(2) <= 1600.0)
            }))
            .collect();
        touched.dedup();
        prop_assert_eq!(crossed(layout, (x, y), (x + dx, y + dy)), touched);
    }
}

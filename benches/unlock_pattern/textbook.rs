//! The baseline for counting: one table over (set of dots, last dot), with bit masks.

use unlock_pattern::Lock;

/// Android's rule, on up to 20 dots.
pub(crate) fn count(lock: Lock) -> u128 {
    let dots = usize::from(lock.dot_count());
    let passed_over: Vec<usize> = (0..lock.dot_count())
        .flat_map(|from| (0..lock.dot_count()).map(move |to| lock.shape([(from, to)])))
        .map(|shape| {
            shape.map_or(0, |shape| {
                shape.strokes().skip(1).map(|(dot, _)| 1 << dot).sum()
            })
        })
        .collect();

    let mut ways = vec![0u64; dots << dots];
    let mut total = 0;
    for taken in 1..1usize << dots {
        for last in members(taken) {
            let before = taken ^ 1 << last;
            let (ways_before, passed_over) = (&ways[before * dots..], &passed_over[last * dots..]);
            let mut sum = u64::from(before == 0);
            for from in members(before) {
                sum += ways_before[from] * u64::from(passed_over[from] & !before == 0);
            }
            ways[taken * dots + last] = sum;
            if taken.count_ones() as usize >= lock.min_length() {
                total += sum;
            }
        }
    }
    total.into()
}

fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

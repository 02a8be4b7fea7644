//! One sort for the whole crate. Each call of `slice::sort` with a new type or key compiles another
//! copy of it, and those copies would be a twelfth of the crate's build.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// A stable sort. It allocates and compares through a pointer, so it is not for the hottest loops.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let sources = sorted_indices(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    permute(sources, &mut |a, b| items.swap(a, b));
}

/// The indices `0..len` in the order of their items. Those of equal items rise.
pub(crate) fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..len).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// Brings to each place the item from its source, one cycle at a time.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        // A place that has its item becomes its own source.
        loop {
            let source = core::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn it_equals_the_standard_stable_sort(
            mut items in prop::collection::vec((0..8u8, any::<u8>()), 0..100),
        ) {
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| key);
            super::sort_by_key(&mut items, |&(key, _)| key);
            prop_assert_eq!(items, expected);
        }
    }
}

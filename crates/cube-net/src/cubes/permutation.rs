//! Permutations, as the place to which each item goes.

/// One permutation, and then another: for each entry of `first`, that entry of `next`.
#[inline]
pub(crate) fn then(first: &[u8; 24], next: &[u8; 24]) -> [u8; 24] {
    let mut both = *first;
    for place in &mut both {
        *place = next[usize::from(*place)];
    }
    both
}

/// Whether it takes an odd number of swaps to sort some distinct numbers.
// Inlined and unrolled at each of its many calls, it would cost more to compile than it saves.
#[inline(never)]
pub(crate) fn is_odd(permutation: &[u8]) -> bool {
    let inversions = permutation.iter().enumerate().map(|(index, item)| {
        let earlier = permutation[..index].iter();
        earlier.filter(|&earlier| earlier > item).count()
    });
    inversions.sum::<usize>() % 2 == 1
}

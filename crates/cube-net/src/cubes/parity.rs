//! The parity of a permutation.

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

//! Random choices that are the same on every platform and with every version of `rand`, whose own
//! ranges and shuffles promise neither.

use rand::Rng;

/// A number in `0..bound`, uniform to within `bound` parts in 2⁶⁴.
pub(crate) fn below<R: Rng + ?Sized>(bound: usize, rng: &mut R) -> usize {
    ((u128::from(rng.next_u64()) * bound as u128) >> 64) as usize
}

/// One of some items, of which there must be at least one.
pub(crate) fn one_of<T: Copy, R: Rng + ?Sized>(items: &[T], rng: &mut R) -> T {
    items[below(items.len(), rng)]
}

/// The numbers `0..LEN` in a uniformly random order, by Fisher and Yates's shuffle.
pub(crate) fn permutation<const LEN: usize, R: Rng + ?Sized>(rng: &mut R) -> [u8; LEN] {
    let mut items = core::array::from_fn(|index| index as u8);
    for last in 1..LEN {
        items.swap(last, below(last + 1, rng));
    }
    items
}

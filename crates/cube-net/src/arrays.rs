//! Arrays of values that are `Copy`. The standard `map` and `from_fn` guard against leaks, which
//! makes each call several functions to compile, and this crate has about two hundred such calls.

/// As [`core::array::from_fn`], for an array that is not empty.
#[inline]
pub(crate) fn from_fn<T: Copy, const N: usize>(mut item_at: impl FnMut(usize) -> T) -> [T; N] {
    const { assert!(N > 0) };
    let mut items = [item_at(0); N];
    let mut index = 1;
    while index < N {
        items[index] = item_at(index);
        index += 1;
    }
    items
}

pub(crate) trait MapCopy<T, const N: usize> {
    /// As `array::map`, for an array that is not empty.
    fn map_copy<U: Copy>(self, change: impl FnMut(T) -> U) -> [U; N];
}

impl<T: Copy, const N: usize> MapCopy<T, N> for [T; N] {
    #[inline]
    fn map_copy<U: Copy>(self, mut change: impl FnMut(T) -> U) -> [U; N] {
        from_fn(|index| change(self[index]))
    }
}

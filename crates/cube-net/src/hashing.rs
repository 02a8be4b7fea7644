//! A number's hash, the same on every platform.

/// Multiplies by the golden ratio and folds the product's halves together, so that each bit of the
/// hash depends on every bit of the key.
#[inline]
pub(crate) const fn hash(key: u64) -> u64 {
    let product = key as u128 * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

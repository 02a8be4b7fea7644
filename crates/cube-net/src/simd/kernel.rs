//! What each instruction set must provide, and the portable code that defines it.

use super::bytes::{Bytes, FULL_TWIST, origin};

/// A way to multiply. Holding a value proves that the processor has its instructions.
pub(crate) trait Kernel: Copy {
    /// Whether a product is so quick that long sequences gain from a table of pairs of moves.
    const IS_VECTOR: bool = true;

    /// First `a`, then `b`, with the twists added up and not yet reduced. `b` must be reduced.
    fn loose_product(self, a: Bytes, b: Bytes) -> Bytes;

    /// Subtracts `whole` from each byte that has reached it.
    fn reduce(self, loose: Bytes, whole: Bytes) -> Bytes;

    /// First `a`, then `b`.
    #[inline(always)]
    fn product(self, a: Bytes, b: Bytes) -> Bytes {
        self.reduce(self.loose_product(a, b), FULL_TWIST)
    }
}

/// Work that is compiled once for each kernel.
pub(crate) trait Job {
    type Output;

    /// Only what is inlined into this gets the kernel's instructions, so mark it `inline(always)`.
    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

#[derive(Clone, Copy)]
#[cfg_attr(
    any(target_arch = "aarch64", target_feature = "simd128"),
    allow(dead_code, reason = "there it only checks the vector kernel")
)]
pub(super) struct Portable;

impl Kernel for Portable {
    const IS_VECTOR: bool = false;

    #[inline]
    fn loose_product(self, a: Bytes, b: Bytes) -> Bytes {
        core::array::from_fn(|place| {
            let (source, twist) = origin(&b, place);
            a[source] + twist
        })
    }

    #[inline]
    fn reduce(self, loose: Bytes, whole: Bytes) -> Bytes {
        core::array::from_fn(|place| {
            loose[place]
                .checked_sub(whole[place])
                .unwrap_or(loose[place])
        })
    }
}

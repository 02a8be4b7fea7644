//! Permutations of 32 bytes, look-ups and masks on the processor's vector unit. No other module may
//! use `unsafe`.
//!
//! Nothing here knows what a cube is: `bytes.rs` has the format. A product is one byte shuffle, one
//! addition of twists, and one reduction of them. A single [`product`] is inlined into its caller.
//! For a long [`Job`] the instruction set is chosen once: at run time with `std`, and otherwise at
//! compile time.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
pub(crate) mod bytes;
mod kernel;
mod look_up;
mod mask;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
mod neon;
mod sequence;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod ssse3;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

use bytes::Bytes;
pub(crate) use kernel::{Job, Kernel};
pub(crate) use look_up::{NOTHING, Rows, look_up};
pub(crate) use mask::mask;
pub(crate) use sequence::{MoveTable, Sequence};

/// Does a job with the best kernel that this processor has.
#[inline]
pub(crate) fn run<J: Job>(job: J) -> J::Output {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(kernel) = avx2::Avx2::detect() {
        return kernel.run(job);
    }
    #[cfg(all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    ))]
    let kernel = neon::Neon;
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    let kernel = wasm::Simd128;
    #[cfg(not(any(
        all(
            target_arch = "aarch64",
            target_feature = "neon",
            target_endian = "little"
        ),
        all(target_arch = "wasm32", target_feature = "simd128")
    )))]
    let kernel = kernel::Portable;
    job.run(kernel)
}

/// First `a`, then `b`.
#[inline(always)]
pub(crate) fn product(a: Bytes, b: Bytes) -> Bytes {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    return ssse3::product(a, b);

    // Elsewhere the kernel is known at compile time, so a job costs nothing to start.
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    {
        struct Product(Bytes, Bytes);

        impl Job for Product {
            type Output = Bytes;

            #[inline(always)]
            fn run<K: Kernel>(self, kernel: K) -> Bytes {
                kernel.product(self.0, self.1)
            }
        }

        run(Product(a, b))
    }
}

/// Asks the processor to start loading a value that is needed soon. It changes no result.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: SSE2 includes the instruction, and it never faults.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(value).cast());
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    let _ = value;
}

/// Asks Linux to back some memory, not yet touched, with huge pages. Look-ups all over a large table
/// then miss the processor's cache of addresses far less often. It changes no result.
pub(crate) fn prefer_huge_pages(memory: &mut [core::mem::MaybeUninit<u8>]) {
    #[cfg(all(feature = "std", target_os = "linux", not(miri)))]
    {
        use core::ffi::{c_int, c_void};

        const MADV_HUGEPAGE: c_int = 14;
        /// A multiple of every size of ordinary page.
        const ALIGNMENT: usize = 1 << 16;
        unsafe extern "C" {
            fn madvise(start: *mut c_void, len: usize, advice: c_int) -> c_int;
        }
        let skipped = memory.as_ptr().align_offset(ALIGNMENT).min(memory.len());
        let pages = &mut memory[skipped..];
        // SAFETY: the memory is borrowed, and this advice leaves its contents as they are.
        unsafe {
            madvise(
                pages.as_mut_ptr().cast(),
                pages.len() / ALIGNMENT * ALIGNMENT,
                MADV_HUGEPAGE,
            )
        };
    }
    let _ = memory;
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::bytes::{FULL_TWIST, HALF, IDENTITY, TWIST, product_by_definition};
    use super::kernel::Portable;
    use super::*;

    /// Any permutation of each half, with any twists.
    fn elements() -> impl Strategy<Value = Bytes> {
        let half = || Just(IDENTITY[..HALF].to_vec()).prop_shuffle();
        (half(), half(), any::<Bytes>()).prop_map(|(low, high, twists)| {
            let pieces: Vec<u8> = [low, high].concat();
            core::array::from_fn(|at| pieces[at] + twists[at] % FULL_TWIST[at] / TWIST * TWIST)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_path_equals_the_definition(
            start in elements(),
            singles in prop::array::uniform5(elements()),
            moves in prop::collection::vec(0..5u8, 0..700),
        ) {
            let factors = moves.iter().map(|&index| singles[usize::from(index)]);
            let expected = factors.clone().fold(start, product_by_definition);
            prop_assert_eq!(factors.fold(start, product), expected);

            let table = MoveTable::new(singles);
            let job = || Sequence { start, moves: &moves, index: |index| index, table: &table };
            prop_assert_eq!(run(job()), expected);
            prop_assert_eq!(job().run(Portable), expected);
        }
    }

    #[test]
    #[cfg(feature = "std")]
    fn a_processor_with_a_vector_unit_gets_the_vector_path() {
        struct IsVector;

        impl Job for IsVector {
            type Output = bool;

            fn run<K: Kernel>(self, _: K) -> bool {
                K::IS_VECTOR
            }
        }

        #[cfg(target_arch = "x86_64")]
        let expected = std::is_x86_feature_detected!("avx2");
        #[cfg(not(target_arch = "x86_64"))]
        let expected = cfg!(all(target_arch = "aarch64", target_endian = "little"));
        assert_eq!(run(IsVector), expected);
    }
}

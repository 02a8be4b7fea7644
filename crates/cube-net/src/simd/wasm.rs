//! The 32 bytes in two WebAssembly vectors.

use core::arch::wasm32::{
    u8x16_add, u8x16_min, u8x16_splat, u8x16_sub, u8x16_swizzle, v128, v128_and, v128_andnot,
};
use core::mem::transmute;

use super::bytes::{Bytes, PIECE};
use super::kernel::Kernel;

/// This module is compiled only with the target feature `simd128`, since a module cannot ask for it at run time.
#[derive(Clone, Copy)]
pub(super) struct Simd128;

/// Combines two values half by half.
#[inline(always)]
fn by_halves(a: Bytes, b: Bytes, combine: impl Fn(v128, v128) -> v128) -> Bytes {
    // SAFETY: any 32 bytes are valid as either type.
    unsafe {
        let (a, b) = (
            transmute::<Bytes, [v128; 2]>(a),
            transmute::<Bytes, [v128; 2]>(b),
        );
        transmute::<[v128; 2], Bytes>([combine(a[0], b[0]), combine(a[1], b[1])])
    }
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn loose_product(self, a: Bytes, b: Bytes) -> Bytes {
        let piece = u8x16_splat(PIECE);
        by_halves(a, b, |a, b| {
            u8x16_add(u8x16_swizzle(a, v128_and(b, piece)), v128_andnot(b, piece))
        })
    }

    #[inline(always)]
    fn reduce(self, loose: Bytes, whole: Bytes) -> Bytes {
        // Below `whole` the difference wraps high, so the lesser is the one to keep.
        by_halves(loose, whole, |loose, whole| {
            u8x16_min(loose, u8x16_sub(loose, whole))
        })
    }
}

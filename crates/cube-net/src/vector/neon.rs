//! A cube in two NEON registers.

use core::arch::aarch64::{
    uint8x16_t, vaddq_u8, vandq_u8, vbicq_u8, vdupq_n_u8, vminq_u8, vqtbl1q_u8, vsubq_u8,
};
use core::mem::transmute;

use super::Kernel;
use crate::Cube;
use crate::cube::{FULL_TWIST, PIECE};

/// This module is compiled only for targets that always have NEON.
#[derive(Clone, Copy)]
pub(super) struct Neon;

impl Kernel for Neon {
    #[inline(always)]
    fn product(self, a: Cube, b: Cube) -> Cube {
        // SAFETY: the target has NEON, and any 32 bytes are valid as either type.
        unsafe {
            let a = transmute::<[u8; 32], [uint8x16_t; 2]>(a.0);
            let b = transmute::<[u8; 32], [uint8x16_t; 2]>(b.0);
            let full = transmute::<[u8; 32], [uint8x16_t; 2]>(FULL_TWIST);
            let piece = vdupq_n_u8(PIECE);
            let half = |half: usize| {
                let moved = vqtbl1q_u8(a[half], vandq_u8(b[half], piece));
                let sum = vaddq_u8(moved, vbicq_u8(b[half], piece));
                // Below a full twist the difference wraps high, so the lesser is the remainder.
                vminq_u8(sum, vsubq_u8(sum, full[half]))
            };
            Cube(transmute::<[uint8x16_t; 2], [u8; 32]>([half(0), half(1)]))
        }
    }
}

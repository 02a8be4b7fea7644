//! Tests many bytes at once, and gives a bit for each.

/// Bit `i` is whether byte `i` passes the test, for at most 64 bytes. The test should have no
/// branch, so that the compiler vectorises it.
#[inline(always)]
pub(crate) fn mask(bytes: &[u8], test: impl Fn(u8) -> bool) -> u64 {
    debug_assert!(bytes.len() <= 64);
    let Some(last) = bytes.len().checked_sub(16) else {
        let bytes = bytes.iter().rev();
        return bytes.fold(0, |bits, &byte| bits << 1 | u64::from(test(byte)));
    };
    // The windows overlap at the end, which is quicker than padding a copy of the bytes.
    let mut bits = 0;
    for start in [0, 16, 32, 48] {
        let start = last.min(start);
        let mut flags = [0; 16];
        for (flag, &byte) in flags.iter_mut().zip(&bytes[start..start + 16]) {
            *flag = if test(byte) { u8::MAX } else { 0 };
        }
        bits |= u64::from(high_bits(flags)) << start;
    }
    bits
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[inline(always)]
fn high_bits(bytes: [u8; 16]) -> u16 {
    use core::arch::x86_64::{__m128i, _mm_movemask_epi8};

    // SAFETY: SSE2 has the instruction, and any 16 bytes are valid as either type.
    unsafe { _mm_movemask_epi8(core::mem::transmute::<[u8; 16], __m128i>(bytes)) as u16 }
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use portable_high_bits as high_bits;

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
#[inline(always)]
fn portable_high_bits(bytes: [u8; 16]) -> u16 {
    // Multiplying by this gathers the high bit of each byte in the top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let gather = |word: u64| ((word & 0x8080_8080_8080_8080).wrapping_mul(GATHER) >> 56) as u8;
    let both = u128::from_le_bytes(bytes);
    u16::from_le_bytes([gather(both as u64), gather((both >> 64) as u64)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_test_gives_its_own_bit() {
        for bits in 0..=u16::MAX {
            let bytes = core::array::from_fn(|at| ((bits >> at) as u8) << 7 | 0x55);
            assert_eq!((high_bits(bytes), portable_high_bits(bytes)), (bits, bits));
        }
        let bits = 0xf00d_1234_8001_7ffe_u64;
        let bytes: [u8; 64] = core::array::from_fn(|at| (bits >> at & 1) as u8);
        for len in 1..=64 {
            assert_eq!(
                mask(&bytes[..len], |byte| byte == 1),
                bits & u64::MAX >> (64 - len)
            );
        }
    }
}

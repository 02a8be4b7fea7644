//! Hashing that is the same on every platform, so that the searches that use it are too.

use alloc::vec::Vec;

use foldhash::fast::FixedState;

/// These keep the order of insertion, which does not depend on their hasher.
pub(crate) type IndexMap<K, V> = indexmap::IndexMap<K, V, FixedState>;
pub(crate) type IndexSet<T> = indexmap::IndexSet<T, FixedState>;

/// Hashes up to four whole words of eight bytes.
#[inline(always)]
pub(crate) fn hash_bytes(bytes: &[u8]) -> u64 {
    // The fractions of the square roots of 2, 3, 5 and 7. They keep each factor far from zero.
    const KEYS: [u64; 4] = [
        0x6a09_e667_f3bc_c908,
        0xbb67_ae85_84ca_a73b,
        0x3c6e_f372_fe94_f82b,
        0xa54f_f53a_5f1d_36f1,
    ];
    let words = bytes.as_chunks::<8>().0;
    let word = |index: usize| {
        u128::from(words.get(index).map_or(0, |&word| u64::from_le_bytes(word)) ^ KEYS[index])
    };
    let mixed = (word(0) * word(1)) ^ (word(2) * word(3));
    (mixed >> 64) as u64 ^ mixed as u64
}

/// Scales the high half of a hash to `0..len`, without a division.
#[inline]
pub(crate) fn slot(hash: u64, len: usize) -> usize {
    (((hash >> 32) * len as u64) >> 32) as usize
}

/// A list of hashes that is filled and emptied again and again, in the hottest loops. Unlike a
/// `Vec`, it hands out its spare room as a plain slice.
#[derive(Default)]
pub(crate) struct Hashes {
    room: Vec<u64>,
    len: usize,
}

impl Hashes {
    /// Adds up to 64.
    #[inline(always)]
    pub(crate) fn extend(&mut self, hashes: impl Iterator<Item = u64>) {
        if self.room.len() < self.len + 64 {
            self.room.resize(2 * self.len + 64, 0);
        }
        let (room, mut count) = (&mut self.room[self.len..][..64], 0);
        for hash in hashes {
            room[count % 64] = hash;
            count += 1;
        }
        self.len += count;
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[u64] {
        &self.room[..self.len]
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }
}

//! A compact set of hashes that errs only towards "yes".

use alloc::vec::Vec;
use core::ops::Deref;

use super::hash::slot;
use crate::hashing::hash;
use crate::simd::prefetch;

/// 64 bits, little-endian, so that a filter's bytes are the same on every platform.
pub(crate) type Word = [u8; 8];

/// A blocked Bloom filter, which owns or borrows its words. A hash picks one word and `BITS` bits in
/// it, so a look-up reads memory once and has no branch.
///
/// `BITS` is 3 or 4. With two bytes for each hash, four bits let about one absent hash in 200 through.
/// With about half a byte for each, three let the fewest through.
#[derive(Clone, Copy)]
pub(crate) struct BloomFilter<W, const BITS: u32>(pub(crate) W);

/// Words with up to four bits set. Rotating one is quicker than shifting four bits into place.
static PATTERNS: [u64; 256] = {
    let mut patterns = [0; 256];
    let mut index = 0;
    while index < patterns.len() {
        let random = hash(hash(index as u64 + 1));
        patterns[index] =
            1 | 1 << (random >> 58) | 1 << ((random >> 52) % 64) | 1 << ((random >> 46) % 64);
        index += 1;
    }
    patterns
};

/// The optimal solver's stored tables depend on which three bits these are.
#[inline(always)]
fn bits_of<const BITS: u32>(hash: u64) -> u64 {
    const { assert!(BITS == 3 || BITS == 4) };
    if BITS == 3 {
        1 << (hash % 64) | 1 << ((hash >> 6) % 64) | 1 << ((hash >> 12) % 64)
    } else {
        PATTERNS[(hash >> 8) as usize % 256].rotate_left(hash as u32)
    }
}

impl<W: Deref<Target = [Word]>, const BITS: u32> BloomFilter<W, BITS> {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    #[inline(always)]
    fn word(&self, hash: u64) -> &Word {
        &self.0[slot(hash, self.0.len())]
    }

    #[inline(always)]
    pub(crate) fn may_contain(&self, hash: u64) -> bool {
        let bits = bits_of::<BITS>(hash);
        u64::from_le_bytes(*self.word(hash)) & bits == bits
    }

    /// Starts to load a hash's word, so that the cache misses of several look-ups overlap.
    #[inline(always)]
    pub(crate) fn prefetch(&self, hash: u64) {
        prefetch(self.word(hash));
    }
}

impl<const BITS: u32> BloomFilter<Vec<Word>, BITS> {
    /// An empty filter of at least one word, or `None` if the memory cannot be had.
    pub(super) fn new(bytes: usize) -> Option<Self> {
        let len = (bytes / size_of::<Word>()).max(1);
        let mut words = Vec::new();
        words.try_reserve_exact(len).ok()?;
        words.resize(len, [0; 8]);
        Some(Self(words))
    }

    pub(super) fn insert(&mut self, hashes: &[u64]) {
        let filter_len = self.0.len();
        Shard::<BITS> {
            words: &mut self.0,
            start: 0,
            filter_len,
        }
        .insert(hashes);
    }
}

/// A run of a filter's words, which one thread can fill while others fill the rest.
pub(crate) struct Shard<'a, const BITS: u32> {
    words: &'a mut [Word],
    /// The index of its first word in the filter.
    start: usize,
    filter_len: usize,
}

impl<'a, const BITS: u32> Shard<'a, BITS> {
    /// Cuts a filter into equal shards. A hash belongs in the one at `slot(hash, count)`.
    pub(crate) fn split(filter: &'a mut [Word], count: usize) -> impl Iterator<Item = Self> {
        let (filter_len, len) = (filter.len(), filter.len() / count);
        let shards = filter.chunks_mut(len).enumerate();
        shards.map(move |(nth, words)| Self {
            words,
            start: nth * len,
            filter_len,
        })
    }

    /// Adds hashes that belong in it. It prefetches well ahead, so that their cache misses overlap.
    #[inline]
    pub(crate) fn insert(&mut self, hashes: &[u64]) {
        const AHEAD: usize = 32;
        let index = |hash| slot(hash, self.filter_len) - self.start;
        let (first, later) = hashes.split_at(AHEAD.min(hashes.len()));
        for &hash in first {
            prefetch(&self.words[index(hash)]);
        }
        for (nth, &hash) in hashes.iter().enumerate() {
            if let Some(&later) = later.get(nth) {
                prefetch(&self.words[index(later)]);
            }
            let word = &mut self.words[index(hash)];
            *word = (u64::from_le_bytes(*word) | bits_of::<BITS>(hash)).to_le_bytes();
        }
    }
}

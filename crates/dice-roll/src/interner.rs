//! Numbers for keys, so that a search can hash each once and then refer to it by an index.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use core::hint::black_box;
use core::mem;

use hashbrown::DefaultHashBuilder;

use crate::memory::MemoryUse;

const EMPTY: u32 = 0;
const LINE_SLOTS: usize = 16;
/// A table of more slots than this waits for memory, and not for its probes.
const SMALL_SLOTS: usize = 1 << 18;
/// How many keys are put back at once after the table has doubled.
const RELISTED_AT_ONCE: usize = 64;

/// The slots of one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([u32; LINE_SLOTS]);

/// Distinct keys, numbered from 0 in the order that they are first seen, each with a value.
///
/// The index is a hash table with linear probing. A slot holds a key's number plus 1, and in its spare
/// high bits a *tag*, which is part of the key's hash. Looking up a new key thus reads one cache line
/// where hashbrown reads two, and [many lookups](Self::intern_all) can wait for their lines together.
#[derive(Clone)]
pub(crate) struct Interner<K, V = ()> {
    entries: Vec<(K, V)>,
    lines: Vec<Line>,
    /// The bits of a hash that give the first slot of its probe. In a large table that starts a line.
    home_mask: usize,
    hasher: DefaultHashBuilder,
    memory: MemoryUse,
}

/// A place in the table, and the tag of the key that is looked for.
#[derive(Clone, Copy)]
struct Probe {
    index: usize,
    tag: u32,
}

/// One key of a batch, and after [`Interner::intern_all`] its number.
#[derive(Clone)]
pub(crate) struct Lookup<K> {
    key: K,
    hash: u64,
    pub(crate) number: u32,
}

impl<K, V> Interner<K, V> {
    pub(crate) fn new() -> Self {
        Self {
            entries: Vec::new(),
            lines: vec![Line([EMPTY; LINE_SLOTS])],
            home_mask: LINE_SLOTS - 1,
            hasher: DefaultHashBuilder::default(),
            memory: MemoryUse::default(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The memory that it holds, without what its keys own on the heap.
    #[inline(always)]
    pub(crate) fn bytes(&self) -> usize {
        self.memory.bytes()
    }

    #[inline(always)]
    pub(crate) fn key(&self, number: u32) -> &K {
        &self.entries[number as usize].0
    }

    #[inline(always)]
    pub(crate) fn value(&self, number: u32) -> &V {
        &self.entries[number as usize].1
    }

    #[inline(always)]
    pub(crate) fn value_mut(&mut self, number: u32) -> &mut V {
        &mut self.entries[number as usize].1
    }

    /// Each key and its value, by their numbers.
    pub(crate) fn into_entries(self) -> Vec<(K, V)> {
        self.entries
    }

    #[inline(always)]
    fn slot_count(&self) -> usize {
        self.lines.len() * LINE_SLOTS
    }

    /// The bits of a slot that hold a number.
    #[inline(always)]
    fn number_mask(&self) -> u32 {
        (self.slot_count() - 1) as u32
    }

    #[inline(always)]
    fn line(&self, probe: Probe) -> &[u32; LINE_SLOTS] {
        &self.lines[probe.index / LINE_SLOTS].0
    }

    #[inline(always)]
    fn slot(&self, probe: Probe) -> u32 {
        self.line(probe)[probe.index % LINE_SLOTS]
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> Probe {
        Probe {
            index: hash as usize & self.home_mask,
            tag: (hash >> 32) as u32 & !self.number_mask(),
        }
    }

    /// Goes on from a probe to the first empty slot, or to a number with its tag that `accept` takes.
    #[inline(always)]
    fn scan(&self, mut probe: Probe, accept: impl Fn(u32) -> bool) -> Result<u32, Probe> {
        let mask = self.number_mask();
        while self.slot(probe) != EMPTY {
            // If the tags differ, some bits are left above the mask.
            let number = (self.slot(probe) ^ probe.tag) - 1;
            if number < mask && accept(number) {
                return Ok(number);
            }
            probe.index = (probe.index + 1) & mask as usize;
        }
        Err(probe)
    }

    /// The number in the one slot of a hash's first line that has its tag, found with no branch. If no
    /// slot has, it is `u32::MAX`, and if several have, it is nonsense.
    #[inline(always)]
    fn guess(&self, hash: u64) -> u32 {
        let (probe, mask) = (self.home(hash), self.number_mask());
        let tagged = |&slot: &u32| if slot & !mask == probe.tag { slot } else { 0 };
        let merged = self.line(probe).iter().map(tagged).fold(0, |a, b| a | b);
        (merged & mask).wrapping_sub(1)
    }

    /// Gives a number the first empty slot of its key's probe.
    #[inline(always)]
    fn list(&mut self, hash: u64, number: u32) {
        let mut probe = self.home(hash);
        if self.slot_count() > SMALL_SLOTS {
            // Its lines fill from the front, and counting needs no branch.
            let used: u32 = self
                .line(probe)
                .iter()
                .map(|&slot| u32::from(slot != EMPTY))
                .sum();
            probe.index = (probe.index + used as usize) & self.number_mask() as usize;
        }
        if let Err(Probe { index, tag }) = self.scan(probe, |_| false) {
            self.lines[index / LINE_SLOTS].0[index % LINE_SLOTS] = tag | (number + 1);
        }
    }

    /// Reads the first line of each hash. No branch waits for a read, so the processor overlaps them.
    #[inline(always)]
    fn prefetch(&self, hashes: impl Iterator<Item = u64>) {
        black_box(hashes.fold(0, |merged, hash| merged | self.slot(self.home(hash))));
    }
}

impl<K: Eq + Hash, V> Interner<K, V> {
    #[inline(always)]
    fn hash(&self, key: &K) -> u64 {
        spread(self.hasher.hash_one(key))
    }

    #[inline(always)]
    fn find_hashed(&self, hash: u64, key: &K) -> Option<u32> {
        self.scan(self.home(hash), |number| self.key(number) == key)
            .ok()
    }

    #[inline(always)]
    pub(crate) fn find(&self, key: &K) -> Option<u32> {
        self.find_hashed(self.hash(key), key)
    }

    /// The number of a key. If it is new, it gets this value.
    #[inline(always)]
    pub(crate) fn intern(&mut self, key: K, value: V) -> u32 {
        self.find(&key).unwrap_or_else(|| self.insert(key, value))
    }

    /// Adds a key that is new.
    #[inline(never)]
    pub(crate) fn insert(&mut self, key: K, value: V) -> u32 {
        self.insert_hashed(self.hash(&key), key, value)
    }

    #[inline(always)]
    fn insert_hashed(&mut self, hash: u64, key: K, value: V) -> u32 {
        let (number, slots) = (self.entries.len() as u32, self.slot_count());
        // The emptier a table, the fewer of its probes mispredict, but the more of them miss the cache.
        // Each key is charged what the table takes for it just after doubling.
        let (capacity, bytes) = match slots {
            ..=1024 => (slots / 16, 128),
            1025..=16_384 => (slots / 4, 32),
            16_385..=SMALL_SLOTS => (slots / 2, 16),
            _ => (slots / 8 * 7, 10),
        };
        self.memory.add(bytes);
        self.memory.push(&mut self.entries, (key, value));
        match self.entries.len() > capacity {
            true => self.double(),
            false => self.list(hash, number),
        }
        number
    }

    #[cold]
    fn double(&mut self) {
        let slots = 2 * self.slot_count();
        // The old table goes first, so that the two are never alive at once.
        self.lines = Vec::new();
        self.lines = vec![Line([EMPTY; LINE_SLOTS]); slots / LINE_SLOTS];
        self.home_mask = slots - if slots > SMALL_SLOTS { LINE_SLOTS } else { 1 };
        let mut hashes = Vec::with_capacity(RELISTED_AT_ONCE);
        let entries = mem::take(&mut self.entries);
        for (first, chunk) in (0..)
            .step_by(RELISTED_AT_ONCE)
            .zip(entries.chunks(RELISTED_AT_ONCE))
        {
            hashes.extend(chunk.iter().map(|(key, _)| self.hash(key)));
            self.prefetch(hashes.iter().copied());
            for (number, hash) in (first..).zip(hashes.drain(..)) {
                self.list(hash, number);
            }
        }
        self.entries = entries;
    }
}

impl<K: Eq + Hash> Interner<K> {
    /// Prepares a key for [`intern_all`](Self::intern_all).
    #[inline(always)]
    pub(crate) fn lookup(&self, key: K) -> Lookup<K> {
        let (hash, number) = (self.hash(&key), 0);
        Lookup { key, hash, number }
    }

    /// Gives each key of a batch its number. A new key is stored as the copy that `keep` makes.
    ///
    /// A lookup in a large table waits for memory twice, for its line and then for the key that the line
    /// names. So each of those has a short loop with no branch, in which the waits overlap.
    #[inline]
    pub(crate) fn intern_all(&mut self, batch: &mut [Lookup<K>], mut keep: impl FnMut(&K) -> K) {
        self.prefetch(batch.iter().map(|lookup| lookup.hash));
        for lookup in &mut *batch {
            lookup.number = self.guess(lookup.hash);
        }
        for chunk in batch.chunks_mut(u64::BITS as usize) {
            let mut unsure = u64::MAX >> (u64::BITS as usize - chunk.len());
            if let Some(last) = self.len().checked_sub(1) {
                for (bit, Lookup { key, number, .. }) in chunk.iter().enumerate() {
                    let guess = *number as usize;
                    let is_right = (self.entries[guess.min(last)].0 == *key) & (guess <= last);
                    unsure ^= u64::from(is_right) << bit;
                }
            }
            while unsure != 0 {
                let Lookup { key, hash, number } = &mut chunk[unsure.trailing_zeros() as usize];
                unsure &= unsure - 1;
                // Most of these keys are new, which shows if no slot has the tag and the line has room.
                let is_absent = self.guess(*hash) == u32::MAX
                    && self.line(self.home(*hash))[LINE_SLOTS - 1] == EMPTY;
                let found = if is_absent {
                    None
                } else {
                    self.find_hashed(*hash, key)
                };
                *number = found.unwrap_or_else(|| self.insert_hashed(*hash, keep(key), ()));
            }
        }
    }
}

/// Mixes a hash once more. The default hasher makes one multiplication by its seed, and a rare seed
/// packs keys that count upwards into long runs of slots, which makes a search many times slower.
#[inline(always)]
fn spread(hash: u64) -> u64 {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(hash) * GOLDEN_RATIO;
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_their_numbers_as_the_table_grows_large() {
        let (mut interner, count) = (Interner::new(), 2 * SMALL_SLOTS as u32);
        for number in 0..count {
            assert_eq!(interner.intern(2 * number, ()), number);
            assert!(size_of_val(&interner.lines[..]) <= interner.bytes() + size_of::<Line>());
        }
        for key in 0..2 * count {
            assert_eq!(interner.find(&key), (key % 2 == 0).then_some(key / 2));
        }
    }

    #[test]
    fn a_batch_gets_the_numbers_that_its_keys_would_get_one_by_one() {
        let (mut batched, mut single) = (Interner::new(), Interner::new());
        // Some keys repeat within a batch, and many repeat across batches.
        let key = |index: u64| spread(index / 2) % (3 * SMALL_SLOTS as u64);
        for first in (0..4 * SMALL_SLOTS as u64).step_by(101) {
            let keys = (first..first + 101).map(key);
            let mut batch: Vec<_> = keys.clone().map(|key| batched.lookup(key)).collect();
            batched.intern_all(&mut batch, |&key| key);
            let numbers = batch.iter().map(|lookup| lookup.number);
            assert!(numbers.eq(keys.map(|key| single.intern(key, ()))));
        }
        assert!(batched.slot_count() > SMALL_SLOTS);
    }
}

//! Lists that grow in small steps, and a count of the bytes that they hold.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

const FIRST_BYTES: usize = 64;
/// A list doubles until it is this large, and from then on grows by an eighth.
const DOUBLING_BYTES: usize = 1 << 20;

/// The bytes that some lists have allocated. A search adds these up to keep within its limit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Meter {
    bytes: usize,
}

impl Meter {
    pub(crate) const fn bytes(self) -> usize {
        self.bytes
    }

    /// Pushes an item, and counts any room that this adds to the list.
    #[inline(always)]
    pub(crate) fn push<T>(&mut self, list: &mut Vec<T>, item: T) {
        if list.len() == list.capacity() {
            self.grow(list);
        }
        list.push(item);
    }

    /// Gives a full list more room, and counts that.
    #[cold]
    pub(crate) fn grow<T>(&mut self, list: &mut Vec<T>) {
        let before = bytes_of(list);
        list.reserve_exact(match before {
            0 => (FIRST_BYTES / size_of::<T>().max(1)).max(1),
            1..DOUBLING_BYTES => list.len(),
            _ => list.len().div_ceil(8),
        });
        self.bytes += bytes_of(list) - before;
    }

    /// Drops a list that was filled through [`push`](Self::push).
    pub(crate) fn release<T>(&mut self, list: Vec<T>) {
        self.subtract(bytes_of(&list));
    }

    /// Counts memory that is held elsewhere.
    pub(crate) const fn add(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_add(bytes);
    }

    /// Undoes [`add`](Self::add).
    pub(crate) const fn subtract(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_sub(bytes);
    }
}

fn bytes_of<T>(list: &Vec<T>) -> usize {
    list.capacity() * size_of::<T>()
}

/// What lists of so many bytes can come to when each next grows.
pub(crate) const fn after_growth(bytes: usize) -> usize {
    bytes.saturating_add(bytes / 8)
}

/// An estimate of what a value owns on the heap, from what it feeds to a hasher. That covers nested
/// vectors, strings and sets without asking more of their type, and errs on the high side.
#[inline]
pub(crate) fn heap_bytes<T: Hash>(value: &T) -> usize {
    if !core::mem::needs_drop::<T>() {
        return 0;
    }
    let mut estimate = Estimate(BLOCK_BYTES);
    value.hash(&mut estimate);
    estimate.0
}

/// What an allocation may cost beyond its contents: its owner, its header, and its least size.
const BLOCK_BYTES: usize = 64;

/// Counts all contents twice, since a collection may be only half full.
struct Estimate(usize);

macro_rules! count_scalars {
    ($($method:ident($type:ty)),*) => {$(
        fn $method(&mut self, _: $type) {
            self.0 += 2 * size_of::<$type>();
        }
    )*};
}

impl Hasher for Estimate {
    /// A string, or a slice of numbers.
    fn write(&mut self, bytes: &[u8]) {
        self.0 += BLOCK_BYTES + 2 * bytes.len();
    }

    /// Every collection starts with its length.
    fn write_usize(&mut self, _: usize) {
        self.0 += BLOCK_BYTES;
    }

    // The signed types use these by default. An enum's variant is an `isize`, and is no length.
    count_scalars!(
        write_u8(u8),
        write_u16(u16),
        write_u32(u32),
        write_u64(u64),
        write_u128(u128),
        write_isize(isize)
    );

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;
    use alloc::vec;

    use super::*;

    #[test]
    fn the_estimate_covers_many_small_allocations() {
        // Each is an owner of 24 bytes, and a block that `malloc` rounds up to 32.
        assert!(heap_bytes(&vec![String::from("a"); 100]) >= 100 * (24 + 32));
        assert!(heap_bytes(&vec![vec![true]; 100]) >= 100 * (24 + 32));
        assert!((4000..9000).contains(&heap_bytes(&vec![0u32; 1000])));
        assert_eq!(heap_bytes(&[0u32; 1000]), 0);
    }
}

//! The table's sizes, its errors, and its bytes: a header, and a filter for each distance from 0 up.

use core::fmt;
use core::ops::Range;

use thiserror::Error;
use xxhash_rust::xxh64::xxh64;

use crate::arrays::MapCopy;
use crate::engine::Stopped;
use crate::engine::bloom::{BloomFilter, Word};

const MAGIC: &[u8; 16] = b"cube-net optimal";
const FORMAT: u32 = 1;
/// The magic, the format, the depth, and the checksum of all that follows.
const HEADER: usize = 32;

/// The bits that a hash sets. The deepest filter has room for about four for each hash.
pub(super) const FILTER_BITS: u32 = 3;

/// The cosets that are within one distance.
pub(super) type Filter<'a> = BloomFilter<&'a [Word], FILTER_BITS>;

/// A filter is filled in so many equal parts, so its words are a multiple of this.
pub(super) const SHARDS: usize = 16;

/// How large an [`OptimalSolver`](super::OptimalSolver)'s table is. Each size proves a length several
/// times as fast as the one before, and takes about fifteen times as long to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum TableSize {
    /// 2 MB, for cubes of up to about 15 turns.
    Tiny,
    /// 20 MB, for up to about 17.
    Small,
    /// 280 MB, for any cube, in seconds.
    Medium,
    /// 2.55 GB, for many cubes.
    Large,
}

impl TableSize {
    /// Every size, from the smallest.
    pub const ALL: &'static [Self] = &[Self::Tiny, Self::Small, Self::Medium, Self::Large];

    /// The largest size whose [memory](Self::memory) is at most `limit` bytes.
    ///
    /// # Errors
    ///
    /// If none is.
    pub fn largest_within(limit: usize) -> Result<Self, TableError> {
        let mut sizes = Self::ALL.iter().copied();
        sizes
            .rfind(|size| size.memory() <= limit as u64)
            .ok_or(TableError::TooLittleMemory { limit })
    }

    /// The length of its [bytes](super::OptimalSolver::as_bytes).
    pub fn bytes(self) -> u64 {
        HEADER as u64
            + (0..=self.depth())
                .map(|depth| self.filter_bytes(depth))
                .sum::<u64>()
    }

    /// The memory that a solver of this size holds: the table, and 12 MB for a two-phase solver, or from
    /// [`Medium`](Self::Medium) up, 42 MB for a stronger one.
    pub fn memory(self) -> u64 {
        self.bytes()
            + if self.has_deep_two_phase() {
                42_000_000
            } else {
                12_000_000
            }
    }

    /// About how many nodes a [`Budget`](crate::solver::Budget) counts while it is built, for a progress bar.
    pub fn nodes_to_build(self) -> u64 {
        [11_700_000, 57_000_000, 714_000_000, 11_400_000_000][self as usize]
    }

    pub(super) fn has_deep_two_phase(self) -> bool {
        self >= Self::Medium
    }

    /// The greatest distance that has a filter.
    pub(super) const fn depth(self) -> usize {
        7 + self as usize
    }

    /// The shallower filters have a thirteenth of the cosets each, and a few more bits for every one.
    fn filter_bytes(self, depth: usize) -> u64 {
        let deepest: u64 = [1_800_000, 18_000_000, 255_000_000, 2_310_000_000][self as usize];
        let bytes = match self.depth() - depth {
            0 => deepest,
            back => deepest / 11 / 8u64.pow(back as u32 - 1),
        };
        bytes.max(1).next_multiple_of(8 * SHARDS as u64)
    }

    /// Where a filter lies among the table's bytes.
    pub(super) fn filter_range(self, depth: usize) -> Range<usize> {
        let bytes = |depth| self.filter_bytes(depth) as usize;
        let start = HEADER + (0..depth).map(bytes).sum::<usize>();
        start..start + bytes(depth)
    }

    /// Writes the header of a table whose filters are full.
    pub(super) fn seal(self, table: &mut [u8]) {
        let (header, filters) = table.split_at_mut(HEADER);
        header[..16].copy_from_slice(MAGIC);
        header[16..20].copy_from_slice(&FORMAT.to_le_bytes());
        header[20..24].copy_from_slice(&(self.depth() as u32).to_le_bytes());
        header[24..].copy_from_slice(&xxh64(filters, 0).to_le_bytes());
    }

    /// The size of a table, if it is intact.
    pub(super) fn of_table(table: &[u8]) -> Result<Self, TableError> {
        let (header, filters) = table
            .split_first_chunk::<HEADER>()
            .filter(|(header, _)| header.starts_with(MAGIC))
            .ok_or(TableError::NotATable)?;
        let [format, depth] = [4, 5].map_copy(|nth| u32::from_le_bytes(header.as_chunks().0[nth]));
        if format != FORMAT {
            return Err(TableError::UnknownFormat { found: format });
        }
        let mut sizes = Self::ALL.iter().copied();
        let size = sizes
            .find(|size| size.depth() as u32 == depth)
            .ok_or(TableError::Damaged)?;
        let (found, expected) = (table.len() as u64, size.bytes());
        if found != expected {
            return Err(TableError::WrongLength { found, expected });
        }
        let is_intact = header[24..] == xxh64(filters, 0).to_le_bytes();
        is_intact.then_some(size).ok_or(TableError::Damaged)
    }
}

/// Its name, in lower case.
impl fmt::Display for TableSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["tiny", "small", "medium", "large"][*self as usize])
    }
}

/// Why an [`OptimalSolver`](super::OptimalSolver)'s table could not be built or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TableError {
    /// Not even the smallest table fits the limit.
    #[error("{limit} bytes are too few: the smallest table needs {}", TableSize::Tiny.memory())]
    TooLittleMemory {
        /// The limit.
        limit: usize,
    },
    /// The allocator refused the table's memory.
    #[error("could not allocate {bytes} bytes for the table")]
    OutOfMemory {
        /// The table's length.
        bytes: u64,
    },
    /// The work reached its node limit.
    #[error("gave up at the node limit")]
    GaveUp,
    /// The [flag](crate::solver::Budget::with_cancel_flag) of the caller's budget was set.
    #[error("cancelled")]
    Cancelled,
    /// The bytes do not start as a table does.
    #[error("these bytes are no table of the optimal solver")]
    NotATable,
    /// A later release wrote the table.
    #[error("the table has format {found}, which this release cannot read")]
    UnknownFormat {
        /// Its format version.
        found: u32,
    },
    /// The table was cut short, or has something after it.
    #[error("the table has {found} bytes, not {expected}")]
    WrongLength {
        /// How many bytes there are.
        found: u64,
        /// How many its header promises.
        expected: u64,
    },
    /// Some bytes have changed.
    #[error("the table is damaged: its checksum is wrong")]
    Damaged,
}

impl From<Stopped> for TableError {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::GaveUp => Self::GaveUp,
            Stopped::Cancelled => Self::Cancelled,
        }
    }
}

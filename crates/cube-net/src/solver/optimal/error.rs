//! Why there is no table, or no shortest solution.

use thiserror::Error;

use super::table::TableSize;
use crate::engine::Stopped;

/// Why an [`OptimalSolver`](super::OptimalSolver) has no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum OptimalError {
    /// The search was complete, so the cube needs more turns.
    #[error("no solution has a length of {max_len} or less")]
    NoSolution {
        /// The most face turns that were allowed.
        max_len: u8,
    },
    /// A [list](super::ShortestSolutions::next_within) has given every shortest solution.
    #[error("there are no more solutions")]
    NoMoreSolutions,
    /// The search reached its node limit.
    #[error("gave up at the node limit; a solution needs at least {min_len} turns")]
    GaveUp {
        /// Every shorter length has been ruled out.
        min_len: u8,
    },
    /// The [flag](crate::solver::Budget::with_cancel_flag) of the caller's budget was set.
    #[error("cancelled; a solution needs at least {min_len} turns")]
    Cancelled {
        /// Every shorter length has been ruled out.
        min_len: u8,
    },
}

impl OptimalError {
    pub(super) fn stopped(stopped: Stopped, len: usize) -> Self {
        let min_len = len as u8;
        match stopped {
            Stopped::GaveUp => Self::GaveUp { min_len },
            Stopped::Cancelled => Self::Cancelled { min_len },
        }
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

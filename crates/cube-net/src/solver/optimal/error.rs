//! Why there is no shortest solution.

use thiserror::Error;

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

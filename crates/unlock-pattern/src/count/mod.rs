//! Counting patterns without listing them.
//!
//! What may follow a pattern depends only on its set of dots and its last dot, clues included.
//! `tally` sums over those states forwards, to count by length. `candidates` sums backwards and
//! keeps the table, to go straight to the nth pattern.

mod candidates;
mod clue;
mod pool;
mod shadows;
mod subset_sums;
mod tally;

pub use candidates::{Candidates, CandidatesError};
pub use clue::Clue;
pub use tally::CountError;

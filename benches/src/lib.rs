//! What the three bench targets share: timing with ratios, and a gauge of the heap.

mod heap;
mod run;

pub use heap::{HeapUse, heap_use};
pub use run::{Run, Time};

/// The workspace's README runs as a doctest here, where all three crates are at hand.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

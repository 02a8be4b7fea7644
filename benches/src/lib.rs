//! What the three bench targets share: timing with ratios, and a gauge of the heap.

mod heap;
mod run;

pub use heap::{HeapUse, heap_use};
pub use run::{Run, Time};

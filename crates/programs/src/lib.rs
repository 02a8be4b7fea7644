//! What the programs in `examples/` share.

pub mod console;

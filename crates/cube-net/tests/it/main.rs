//! The crate as a user sees it.

mod algs;
mod api;
mod cases;
mod group;
mod masks;
mod nets;
mod notation;
mod pictures;
mod program;
#[cfg(feature = "rand")]
mod random;
mod reading_back;
mod schemes;
mod sizes;
mod solver;
mod stored;
mod strategies;

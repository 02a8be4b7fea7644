//! The crate as a user sees it.

mod algs;
mod api;
mod cases;
mod group;
mod nets;
mod notation;
#[cfg(feature = "rand")]
mod random;
mod reading_back;
mod sizes;
mod solver;
mod stored;
mod strategies;
mod masks;
mod pictures;
mod schemes;

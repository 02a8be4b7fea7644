//! The crate as a user sees it.

mod algs;
mod api;
mod cases;
mod group;
mod nets;
mod notation;
mod reading_back;
mod sizes;
mod stored;
mod strategies;

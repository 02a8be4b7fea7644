//! The crate as a user sees it.

mod algs;
#[cfg(feature = "rand")]
mod any_size;
mod api;
mod blindfold;
mod budgets;
mod camera;
mod cases;
mod commutators;
mod events;
mod everyday;
mod fewest_moves;
mod group;
mod masks;
mod nets;
mod niss;
mod notation;
mod optimal;
mod output;
#[cfg(feature = "rand")]
mod own_algorithms;
mod pictures;
mod pieces;
#[cfg(feature = "rand")]
mod random;
mod reading_back;
mod robots;
mod scans;
mod schemes;
mod search;
mod size2;
mod sizes;
mod smart;
mod solver;
mod solves;
mod stored;
mod strategies;
#[cfg(feature = "rand")]
mod tutor;

#![doc = include_str!("page.md")]

mod build;
mod coset;
mod error;
mod graph;
mod pruning;
mod solutions;
mod solver;
mod table;

pub use error::OptimalError;
pub use solutions::ShortestSolutions;
pub use solver::OptimalSolver;
pub use table::{TableError, TableSize};

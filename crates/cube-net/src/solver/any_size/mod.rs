#![doc = include_str!("method.md")]

mod align;
mod beam;
mod between;
mod board;
mod finish;
mod methods;
mod near;
mod rounds;
mod schedule;
mod shrink;
mod solver;
mod wrapping;

pub use solver::SolverN;

#![doc = include_str!("recipes.md")]

mod edges;
mod exploration;
mod explore;
mod graph;
mod looks;
mod outcome;
mod play;
mod reached;
mod rules;
mod solve;

pub use edges::CountError;
pub use exploration::Exploration;
pub use outcome::{Outcome, Rule};
pub use play::{Play, Step};
pub use rules::Game;

#![doc = include_str!("recipes.md")]
//!
//! # A Bloxorz level
//!
//! A block of two cubes must come to stand upright on `G`, and never hang over a hole. The game's die is on
//! the block's south-west cell, and each of its labels is the block's length through that face.
//!
#![doc = concat!("```\n", include_str!("../../tests/recipes/bloxorz.rs"), "```")]
// These two are slow without optimisation, so the integration tests run them.
//!
//! # Harris's eight rolling cubes
//!
//! Eight dice stand on 3×3 around a hole, each with its one marked face down. A die may roll into the
//! hole, and all marks must end up on top. The game's own die is blank, and stands for the hole. The
//! search meets 14 million positions, which fit because the state is small and owns no heap memory.
//!
#![doc = concat!("```no_run\n", include_str!("../../tests/recipes/harris.rs"), "```")]
//!
//! # A tour
//!
//! The die must enter each cell of 8×8 once, from one northern corner to the other, with its marked face
//! up only at the two ends. Such positions are too many to keep, so this asks for any play.
//!
#![doc = concat!("```no_run\n", include_str!("../../tests/recipes/tour.rs"), "```")]

mod counting;
mod depth_first;
mod dice;
mod edges;
mod exploration;
mod explore;
mod graph;
mod hints;
mod moves;
mod outcome;
#[cfg(feature = "serde")]
mod output;
mod play;
mod playing;
mod positions;
mod recent;
mod setup;
mod solve;
mod sparse;
mod state_size;
mod text;
mod tree;

pub use counting::CountError;
pub use exploration::Exploration;
pub use hints::Hints;
pub use moves::{GameMove, Move, Rules, WithMoves};
pub use outcome::{Outcome, Rule};
pub use play::{Play, Step};
pub use setup::Game;

#![doc = include_str!("guide.md")]
// `method.md` says how it works.

// From the bottom up:
//
// - `position` is a cube as a goal sees it, and `goal` makes one from words, pieces and masks.
// - `table` chooses how large a pruning table to build, and `reach` says which positions can reach
//   the goal at all. `space` holds both, and is the problem that the engine searches.
// - `solutions` runs the engine from each `start` of a cube.
// - `builder`, `held` and `neutral` are the calls, and `size2` has those for the 2×2×2.

mod builder;
mod error;
mod goal;
mod held;
mod neutral;
mod position;
mod reach;
mod size2;
mod solutions;
mod space;
mod start;
mod table;

pub use crate::engine::budget::SearchProgress;
pub use crate::engine::move_set::{MoveGroup, MoveSet, ParseMoveSetError, ParseMoveSetErrorKind};
pub use builder::{Search, SearchBuilder};
pub use error::SearchError;
pub use goal::{Goal, NamedGoal, ParseGoalError, ParseGoalErrorKind};
pub use neutral::SideSolution;
pub use size2::{ColorSolution, ColorSolutions, Goal2, Search2};
pub use solutions::SearchSolutions;

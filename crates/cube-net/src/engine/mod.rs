//! The [`Budget`] that limits, cancels and watches solvers, and the building of their tables.
//!
//! The search core under the solvers is private. In the crate's source, `src/engine/method.md` describes it.

pub(crate) mod bloom;
pub(crate) mod budget;
pub(crate) mod classes;
pub(crate) mod coordinate;
pub(crate) mod deepening;
pub(crate) mod distance_table;
pub(crate) mod hash;
pub(crate) mod move_set;
pub(crate) mod move_table;
pub(crate) mod near_goal;
pub(crate) mod parallel;
pub(crate) mod paths;
pub(crate) mod symmetry;
pub(crate) mod tetrads;

pub use budget::{Budget, SearchProgress, Stopped};

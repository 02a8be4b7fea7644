#![doc = include_str!("grammar.md")]

// Each module rests only on those above it in this list:
//
//   limits, dialect, layer_move   the plain values
//   error, merge                  what `Alg` and `Moves` share
//   alg                           text <-> a tree of moves, for any size
//   moves                         a flat list, for the 3×3×3

pub(crate) mod alg;
mod dialect;
mod error;
pub(crate) mod layer_move;
pub(crate) mod limits;
mod merge;
pub(crate) mod moves;
mod step_name;

pub use alg::{Alg, Comment, Metric, Step, Steps};
pub use dialect::Dialect;
pub use error::{ParseAlgError, ParseAlgErrorKind, TurnError, TurnErrorKind};
pub use layer_move::{LayerError, LayerMove, Layers};
pub use limits::LimitError;
pub use moves::{Move, Moves};

#![doc = include_str!("../README.md")]
// rustdoc cannot follow the README's links to pictures, so it hides those and gets these inline.
#![doc = concat!(
    "\n## Gallery\n\n<div><style>.docblock p:has(> img) { display: none }",
    ".docblock svg { max-width: 100%; height: auto }</style>\n",
    include_str!("../pictures/far.svg"),
    include_str!("../pictures/board.svg"),
    "</div>"
)]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod contest;
mod die;
mod face;
mod ground;
mod min_plus;
mod picture;
mod position;
mod replay;
mod rolls;
mod route;
#[cfg(feature = "serde")]
mod stored;
mod strip;

pub mod exactness;

pub use board::{Board, BoardError, ParseBoardError, ParseBoardErrorKind};
pub use contest::{Contest, ContestError, Field, ParseContestError, ParseContestErrorKind};
pub use die::{Die, Handedness, OrientError};
pub use face::Face;
pub use grid_geom::{Direction, Orientation, Point, Side};
pub use picture::Picture;
pub use position::{Arrival, Position, Roll};
pub use replay::ReplayError;
pub use rolls::{Block, ParseRollsError, ParseRollsErrorKind, Rolls, RollsIter};
pub use route::{PositionsError, Route, RouteError};
pub use strip::{Ending, Strip, StripError};

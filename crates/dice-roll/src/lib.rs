// Of two definitions of a link the first counts, so this one replaces the README's path.
#![doc = "[the tutorial]: tutorial\n"]
#![doc = include_str!("../README.md")]
// rustdoc cannot follow the README's links to pictures, so it hides those and gets these inline.
#![doc = concat!(
    "\n## Gallery\n\n<div><style>.docblock p:has(> img) { display: none }",
    ".docblock svg { max-width: 100%; height: auto }</style>\n",
    include_str!("../pictures/rolling.svg"),
    include_str!("../pictures/block.svg"),
    include_str!("../pictures/far.svg"),
    include_str!("../pictures/board.svg"),
    include_str!("../pictures/costs.svg"),
    "</div>"
)]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// The floors, from the ground up. No module imports from a later group.
mod interner;
mod memory;
mod min_plus;
mod queue;
mod word;

mod dice;

mod ground;

mod route;

pub mod search;

pub mod exactness;
pub mod game;
mod strip;

mod contest;
#[doc = include_str!("tutorial.md")]
pub mod tutorial {}

mod picture;
#[cfg(feature = "serde")]
mod stored;

pub use contest::{Contest, ContestError, Field, ParseContestError, ParseContestErrorKind};
pub use dice::{
    Arrival, Block, Die, Face, Handedness, OrientError, ParseRollsError, ParseRollsErrorKind,
    Position, Roll, Rolls, RollsIter,
};
#[doc(no_inline)]
pub use game::{CountError, Exploration, Game, Outcome, Play, Rule, Step};
pub use grid_geom::{
    Axis, Direction, Orientation, ParseDirectionError, ParseSideError, Point, Side, Turn,
};
pub use ground::{
    Board, BoardError, Map, ParseBoardError, ParseBoardErrorKind, ParseMapError, ParseMapErrorKind,
};
pub use picture::{Frame, Picture};
pub use route::{PositionsError, ReplayError, Route, RouteError};
pub use strip::{Ending, Strip, StripError};

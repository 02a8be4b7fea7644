// The examples in the docs mix features freely, so they are run only with all of them.
#![cfg_attr(doctest, cfg(feature = "full"))]
#![doc = include_str!("../README.md")]
// rustdoc cannot follow the README's links to pictures, so it hides those and gets these inline.
#![doc = concat!(
    "\n## Gallery\n\n<div><style>.docblock p:has(> img) { display: none }",
    ".docblock svg { max-width: 100%; height: auto }</style>\n",
    include_str!("../pictures/net.svg"),
    include_str!("../pictures/f2l.svg"),
    include_str!("../pictures/oll.svg"),
    include_str!("../pictures/pll.svg"),
    include_str!("../pictures/big.svg"),
    include_str!("../pictures/solve.svg"),
    "</div>"
)]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// Lower modules have helpers for, and links to, the higher ones that a feature may leave out.
#![cfg_attr(
    not(feature = "full"),
    allow(
        dead_code,
        unreachable_pub,
        unused_imports,
        rustdoc::broken_intra_doc_links
    )
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// The core.
mod appearance;
mod arrays;
mod cubes;
mod hashing;
mod names;
pub mod notation;
mod random;
mod simd;
mod sorting;
pub mod state;

#[cfg(feature = "blindfold")]
pub mod blindfold;
#[cfg(feature = "cases")]
pub mod cases;
#[cfg(feature = "commutators")]
pub mod commutators;
#[cfg(feature = "engine")]
pub mod engine;
#[cfg(feature = "fewest-moves")]
pub mod fewest_moves;
#[cfg(feature = "serde")]
mod output;
#[cfg(feature = "picture")]
pub mod picture;
#[cfg(any(feature = "cases", feature = "smart"))]
mod reported;
#[cfg(feature = "scan")]
mod scan;
#[cfg(feature = "scramble")]
pub mod scramble;
#[cfg(feature = "search")]
pub mod search;
#[cfg(feature = "smart")]
pub mod smart;
#[cfg(feature = "solver")]
pub mod solver;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "tutor")]
pub mod tutor;
#[cfg(any(feature = "blindfold", feature = "tutor"))]
mod walkthrough;

pub use grid_geom::{
    Axis, Direction, Orientation, ParseDirectionError, ParseSideError, Side, Turn,
};

pub use appearance::{
    Color, Mask, MaskError, Net, ParseMaskError, ParseMaskErrorKind, ParseNetError,
    ParseNetErrorKind, ParseSchemeError, ParseSchemeErrorKind, Scheme, SchemeError, Sticker,
};
pub use cubes::{
    Cube, CubeN, Cycle, Cycles, InvalidCubeError, ParseFaceletsError, ParseFaceletsErrorKind,
    SizeError, WrongCubeError,
};
pub use names::{Corner, Edge, ParseNameError, Piece, Twist};
#[doc(inline)]
pub use notation::{
    Alg, Comment, Dialect, LayerError, LayerMove, Layers, LimitError, Metric, Move, Moves,
    ParseAlgError, ParseAlgErrorKind, Step, Steps, TurnError, TurnErrorKind,
};
pub use random::Pieces;

#[cfg(feature = "cases")]
#[doc(inline)]
pub use cases::{
    Analysis, Case, CaseKey, Method, Oll, ParseCaseError, ParseCaseErrorKind, Pll, Recognition,
    Stage,
};
#[cfg(feature = "engine")]
#[doc(inline)]
pub use engine::SearchProgress;
#[cfg(feature = "png")]
#[doc(inline)]
pub use picture::PngError;
#[cfg(feature = "picture")]
#[doc(inline)]
pub use picture::{Arrows, Figure, Picture, Sheet, SheetLayout, View};
#[cfg(feature = "scan")]
pub use scan::{FaceOrder, ScanError};
#[cfg(all(feature = "scramble", feature = "rand"))]
#[doc(inline)]
pub use scramble::Scrambler;
#[cfg(feature = "scramble")]
#[doc(inline)]
pub use scramble::{Event, ParseEventError, ParseEventErrorKind};
#[cfg(feature = "search")]
#[doc(inline)]
pub use search::{
    Goal, MoveGroup, MoveSet, NamedGoal, ParseGoalError, ParseGoalErrorKind, ParseMoveSetError,
    ParseMoveSetErrorKind, Search, SearchBuilder, SearchError, SearchSolutions, SideSolution,
};
#[cfg(feature = "solver4")]
#[doc(inline)]
pub use solver::Solver4;
#[cfg(feature = "solver")]
#[doc(inline)]
pub use solver::{Solutions, SolveError, Solver, Solver2};

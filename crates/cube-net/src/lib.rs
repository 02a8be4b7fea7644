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
    "</div>"
)]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod alg;
mod case;
mod characters;
mod cube;
mod cube_n;
mod facelets;
mod mask;
mod moves;
mod net;
mod picture;
mod piece;
mod place;
#[cfg(feature = "rand")]
mod random;
mod scheme;
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod vector;

#[doc = include_str!("notation.md")]
pub mod notation {}

pub use grid_geom::{Axis, Direction, Orientation, Side, Turn};

pub use alg::{
    Alg, LayerError, LayerMove, Layers, LimitError, Metric, ParseAlgError, ParseAlgErrorKind, Step,
    Steps, TurnError, TurnErrorKind,
};
pub use cube::{Cube, Cycle, Cycles, InvalidCubeError};
pub use cube_n::{CubeN, SizeError};
pub use facelets::{ParseFaceletsError, ParseFaceletsErrorKind};
pub use mask::{Mask, MaskError, ParseMaskError, ParseMaskErrorKind};
pub use moves::{Move, Moves};
pub use net::{Net, ParseNetError, ParseNetErrorKind, Sticker};
#[cfg(feature = "png")]
pub use picture::PngError;
pub use picture::{Arrows, Picture, View};
pub use piece::{Corner, Edge, Piece, Twist};
#[cfg(feature = "rand")]
pub use random::Pieces;
pub use scheme::{Color, ParseSchemeError, ParseSchemeErrorKind, Scheme, SchemeError};
pub use solver::{Solutions, SolveError, Solver};

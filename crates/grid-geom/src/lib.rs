#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

mod direction;
mod orientation;
mod point;
mod segment;
mod serialize_error;
mod side;
mod spanned_error;
mod symmetry;
mod text;
mod turn;

#[doc(hidden)]
pub mod markup;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod report;

pub use direction::Direction;
pub use orientation::Orientation;
pub use point::Point;
pub use segment::Segment;
pub use side::{Axis, Side};
pub use symmetry::Symmetry;
pub use text::{ParseDirectionError, ParseSideError};
pub use turn::Turn;

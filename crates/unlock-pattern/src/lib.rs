#![doc = include_str!("../README.md")]
// rustdoc cannot follow the README's links to pictures, so it hides those and gets these inline.
#![doc = concat!(
    "\n## Gallery\n\n<div><style>.docblock p:has(> img) { display: none }",
    ".docblock svg { max-width: 100%; height: auto }</style>\n",
    include_str!("../pictures/sheet.svg"),
    include_str!("../pictures/pattern.svg"),
    include_str!("../pictures/large.svg"),
    "</div>"
)]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bytes;
mod count;
mod dot_set;
mod layout;
mod listing;
mod lock;
mod pattern;
mod picture;
mod search;
mod shape;
#[cfg(feature = "serde")]
mod stored;
mod strength;
mod text;
mod trace;

pub use bytes::{ByteForm, ParseBytesError, ParseBytesErrorKind};
pub use count::{Candidates, CandidatesError, Clue, CountError};
pub use grid_geom::Symmetry;
pub use layout::{Layout, LayoutError, SampleError};
pub use listing::Listing;
pub use lock::{Lock, LockError, Rule};
pub use pattern::{Pattern, PatternError};
pub use picture::{Picture, Sheet, SheetError};
pub use search::Patterns;
pub use shape::{Shape, ShapeError};
pub use strength::{Rating, Strength};
pub use text::{
    Notation, NotationError, ParsePatternError, ParsePatternErrorKind, ParseShapeError,
    ParseShapeErrorKind, SyntaxError,
};
pub use trace::{TooShortError, TouchError, TraceError, Tracer};

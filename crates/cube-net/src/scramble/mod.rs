#![cfg_attr(feature = "rand", doc = include_str!("guide.md"))]
#![cfg_attr(
    not(feature = "rand"),
    doc = "Events and training sets, with the feature `scramble`. The feature `rand` adds their scrambles."
)]

mod event;
#[cfg(feature = "rand")]
mod hold;
#[cfg(feature = "rand")]
mod pocket;
#[cfg(feature = "rand")]
mod random_move;
#[cfg(feature = "rand")]
mod random_state;
#[cfg(feature = "rand")]
mod scrambler;

pub use crate::random::Pieces;
pub use event::{Event, ParseEventError, ParseEventErrorKind};
#[cfg(feature = "rand")]
pub use scrambler::Scrambler;

//! The crate's tests, through its public API.

mod advice;
mod api;
mod attacks;
mod clues;
mod corpus;
mod counts;
mod figures;
mod model;
mod motion;
#[cfg(feature = "rand")]
mod offers;
#[cfg(feature = "serde")]
mod output;
mod pictures;
mod reader;
mod resampling;
mod rules;
mod search;
#[cfg(feature = "serde")]
mod serde;
mod smudges;
mod strength;
mod support;
mod text;
mod tracing;

//! Pictures, judged by what they show.

mod animations;
mod arrows;
mod lessons;
mod markup;
#[cfg(feature = "png")]
mod png_size;
mod samples;
mod sheets;
#[cfg(feature = "serde")]
mod stored;
mod terminal;

use samples::{VIEWS, cube, scrambled};

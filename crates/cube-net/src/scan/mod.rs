//! From the colours that a scanner sees to a cube.
//!
//! Exact colours (`exact`) are only renamed and checked. Measured ones (`measured`) get a model of the
//! six colours (`palette`, learned in `reading`), and then the real cube that fits them best (`fit`). Where
//! there is none, both ask `diagnose` why. `text` finds out which of the two a text holds. A `painting` is
//! exact colours that a person is still entering.

mod assignment;
mod diagnose;
mod error;
mod exact;
mod fit;
mod known_colors;
mod likeness;
mod measured;
mod naming;
mod orbit;
mod order;
mod painting;
mod palette;
#[cfg(feature = "picture")]
mod picture;
mod reading;
mod scheme;
mod text;
mod value;

use alloc::vec::Vec;

pub use error::ScanError;
pub use order::FaceOrder;
pub use painting::{
    Flaw, FlawKind, Painting, ParsePaintingError, ParsePaintingErrorKind, TextForm,
};
pub use text::{ParseSamplesError, ParseSamplesErrorKind, ParseScanError, ParseScanErrorKind};
pub use value::Scan;

/// How badly each of six colours explains a sticker, in nats: minus the logarithm of its likelihood.
type Costs = [f32; 6];

/// The size of the cube that has so many stickers, if it is one of `sizes`.
fn size_of_scan(found: usize, sizes: core::ops::RangeInclusive<usize>) -> Result<usize, ScanError> {
    let size = (found / 6).isqrt();
    if found == 6 * size * size && sizes.contains(&size) {
        Ok(size)
    } else {
        Err(ScanError::NoSuchSize {
            found,
            min_size: *sizes.start(),
            max_size: *sizes.end(),
        })
    }
}

/// The place of the least of some costs. Of equal ones, it is the first.
fn cheapest(costs: &[f32]) -> usize {
    (1..costs.len()).fold(0, |best, index| {
        if costs[index] < costs[best] {
            index
        } else {
            best
        }
    })
}

/// The value that would be at `rank` if they were sorted.
fn nth_least(mut values: Vec<f32>, rank: usize) -> f32 {
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

fn median(values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    nth_least(values, middle)
}

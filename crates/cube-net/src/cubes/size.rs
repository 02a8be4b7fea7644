//! The sizes that a cube can have.

use thiserror::Error;

use crate::names::place::MAX_SIZE;

/// A size that is not from 1 to [`CubeN::MAX_SIZE`](crate::CubeN::MAX_SIZE).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a cube's size is from 1 to {MAX_SIZE}, not {size}")]
pub struct SizeError {
    size: usize,
}

impl SizeError {
    /// Refuses a size that no cube has.
    pub(crate) fn check(size: usize) -> Result<(), Self> {
        if (1..=MAX_SIZE).contains(&size) {
            Ok(())
        } else {
            Err(Self { size })
        }
    }

    /// The size that was asked for.
    pub fn size(&self) -> usize {
        self.size
    }
}

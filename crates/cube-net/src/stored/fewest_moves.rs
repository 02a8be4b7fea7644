//! The choices of a chain of steps.

use crate::fewest_moves::{Niss, Step};

stored_as_text!(Niss, Step);

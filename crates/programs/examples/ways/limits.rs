//! The limits of a run, and what it means to reach one.

use std::fmt::Display;

use programs::console::{self, Failure};
use serde_json::json;
use unlock_pattern::Sheet;

use crate::args::Args;

/// This takes in every pattern of 3×3.
const ALL_OF_ANDROID: u32 = 400_000;

#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Patterns,
    Steps,
}

impl Args {
    pub(crate) fn most_patterns(&self) -> usize {
        self.max_patterns.unwrap_or(ALL_OF_ANDROID) as usize
    }

    pub(crate) fn most_guesses(&self) -> u64 {
        self.max_guesses.unwrap_or(ALL_OF_ANDROID).into()
    }

    /// In the search for a shape's patterns. A model's search has the library's default.
    pub(crate) fn most_strokes(&self) -> u64 {
        self.max_steps.unwrap_or(5 * Sheet::MAX_STEPS)
    }

    /// Says that a limit cut the answer short. That is a failure unless the user set the limit,
    /// since a script would otherwise take the part for the whole.
    pub(crate) fn cut_short(&self, limit: Limit, cause: impl Display) -> Result<(), Failure> {
        let (flag, is_set) = match limit {
            Limit::Patterns => ("--max-patterns", self.max_patterns.is_some()),
            Limit::Steps => ("--max-steps", self.max_steps.is_some()),
        };
        if !is_set {
            let failure = Failure::new(format_args!("{cause}; raise {flag}"));
            return Err(failure.caused_by(&json!({ "kind": "cut_short" })));
        }
        console::remark(format_args!("note: {cause}; raise {flag} for more"));
        Ok(())
    }
}

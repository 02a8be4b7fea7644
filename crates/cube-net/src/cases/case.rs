//! A named case of any step.

use alloc::format;
use core::fmt;
use core::str::FromStr;

use super::cmll::Cmll;
use super::error::{ParseCaseError, ParseCaseErrorKind};
use super::f2l::F2l;
use super::last_layer::{LastLayer, Recognition};
use super::oll::Oll;
use super::pll::Pll;
use super::word::Word;
use crate::cubes::Cube;
use crate::notation::Moves;

/// A case that has a name. It prints and reads with its step, as `OLL 27` or `PLL T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Case {
    /// The last layer needs orienting.
    Oll(Oll),
    /// The last layer is oriented, and needs permuting.
    Pll(Pll),
    /// The pair at the front right needs solving.
    F2l(F2l),
    /// Roux's blocks are built, and the top corners need solving.
    Cmll(Cmll),
}

impl Case {
    /// Every case of the last layer: [`Oll::ALL`], and then [`Pll::ALL`].
    pub const ALL: &'static [Self] = &{
        let mut all = [Self::Pll(Pll::T); Oll::ALL.len() + Pll::ALL.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = match index.checked_sub(Oll::ALL.len()) {
                None => Self::Oll(Oll::ALL[index]),
                Some(index) => Self::Pll(Pll::ALL[index]),
            };
            index += 1;
        }
        all
    };

    /// The [`Oll`] or else the [`Pll`] on top of a cube.
    pub fn of(cube: Cube) -> Option<Self> {
        Self::recognize(cube).map(Recognition::case)
    }

    /// As [`of`](Self::of), with the `U` turns that an algorithm for [`cube`](Self::cube) needs.
    pub fn recognize(cube: Cube) -> Option<Recognition<Self>> {
        let layer = LastLayer::of(cube)?;
        match Oll::in_layer(layer) {
            Some(found) => Some(found.map(Self::Oll)),
            None => Some(Pll::in_layer(layer)?.map(Self::Pll)),
        }
    }

    /// The chance that a solve meets it: see [`Oll::probability`] and [`Pll::probability`].
    pub fn probability(self) -> f64 {
        match self {
            Self::Oll(case) => case.probability(),
            Self::Pll(case) => case.probability(),
            Self::F2l(case) => case.probability(),
            Self::Cmll(case) => case.probability(),
        }
    }

    /// A well-known algorithm that solves its [`cube`](Self::cube).
    pub fn algorithm(self) -> Moves {
        match self {
            Self::Oll(case) => case.algorithm(),
            Self::Pll(case) => case.algorithm(),
            Self::F2l(case) => case.algorithm(),
            Self::Cmll(case) => case.algorithm(),
        }
    }

    /// A cube that shows it from its usual angle: see [`Oll::cube`] and [`Pll::cube`].
    pub fn cube(self) -> Cube {
        match self {
            Self::Oll(case) => case.cube(),
            Self::Pll(case) => case.cube(),
            Self::F2l(case) => case.cube(),
            Self::Cmll(case) => case.cube(),
        }
    }
}

impl From<Oll> for Case {
    fn from(case: Oll) -> Self {
        Self::Oll(case)
    }
}

impl From<Pll> for Case {
    fn from(case: Pll) -> Self {
        Self::Pll(case)
    }
}

impl From<F2l> for Case {
    fn from(case: F2l) -> Self {
        Self::F2l(case)
    }
}

impl From<Cmll> for Case {
    fn from(case: Cmll) -> Self {
        Self::Cmll(case)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Padding needs the whole text, so that a table's `{case:8}` lines up.
        f.pad(&match self {
            Self::Oll(case) => format!("OLL {case}"),
            Self::Pll(case) => format!("PLL {case}"),
            Self::F2l(case) => format!("F2L {case}"),
            Self::Cmll(case) => format!("CMLL {case}"),
        })
    }
}

impl FromStr for Case {
    type Err = ParseCaseError;

    fn from_str(text: &str) -> Result<Self, ParseCaseError> {
        let word = Word::new(text);
        if word.after("OLL").is_some() {
            text.parse().map(Self::Oll)
        } else if word.after("PLL").is_some() {
            text.parse().map(Self::Pll)
        } else if word.after("F2L").is_some() {
            text.parse().map(Self::F2l)
        } else if word.after("CMLL").is_some() {
            text.parse().map(Self::Cmll)
        } else {
            Err(ParseCaseError::new(
                word.span(),
                ParseCaseErrorKind::MissingStep,
            ))
        }
    }
}

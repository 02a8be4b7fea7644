//! The methods of solving the 2×2×2 by hand, each as a list of stages.

use core::fmt;
use core::str::FromStr;

use super::method::{Plan, stage};
use super::stage_goal::{Anchor, Demand, Look, StageGoal};
use crate::names::{ParseNameError, PieceSet as Set, by_name};

/// A way to solve the 2×2×2 by hand, which a [`Tutor2`](crate::tutor::Tutor2) teaches.
///
/// It prints as `Beginner`, `Ortega` or `CLL`, and reads in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Method2 {
    /// Layer by layer: `First layer`, `Top face` and `Top corners`.
    Beginner,
    /// `First face`, in any order; `OLL`, for the opposite face; and `PBL`, which puts both layers in order.
    Ortega,
    /// `First layer`, and then `CLL`, which solves the other with one algorithm.
    Cll,
}

const FIRST_LAYER: StageGoal = stage(
    "First layer",
    Demand::Solved(Set::BOTTOM_CORNERS),
    Look::Pieces,
);
const SOLVED: Demand = Demand::Solved(Set::CORNERS);

const BEGINNER: Plan = Plan {
    stages: &[
        FIRST_LAYER,
        stage("Top face", Demand::TOP_CORNERS_ORIENTED, Look::Oll),
        stage("Top corners", SOLVED, Look::Pll),
    ],
    anchor: Anchor::Corner,
    // The frame also says which corner is the anchor.
    has_fourfold_symmetry: false,
    deciding_stage: 0,
};

const ORTEGA: Plan = Plan {
    stages: &[
        stage("First face", Demand::BOTTOM_FACE, Look::Pieces),
        stage("OLL", Demand::TOP_CORNERS_ORIENTED, Look::Oll),
        stage("PBL", SOLVED, Look::Pieces),
    ],
    ..BEGINNER
};

const CLL: Plan = Plan {
    stages: &[FIRST_LAYER, stage("CLL", SOLVED, Look::Pll)],
    ..BEGINNER
};

impl Method2 {
    /// Every method.
    pub const ALL: &'static [Self] = &[Self::Beginner, Self::Ortega, Self::Cll];

    const fn name(self) -> &'static str {
        ["Beginner", "Ortega", "CLL"][self as usize]
    }

    pub(crate) const fn plan(self) -> &'static Plan {
        [&BEGINNER, &ORTEGA, &CLL][self as usize]
    }
}

impl fmt::Display for Method2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method2 {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        by_name(text, Self::ALL, Self::name, "Beginner, Ortega or CLL")
    }
}

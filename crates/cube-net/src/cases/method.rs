//! The methods of solving by hand, each as a list of stages.

use core::fmt;
use core::str::FromStr;

use grid_geom::Side;

use super::stage_goal::{Anchor, Demand, Look, StageGoal};
use crate::names::{ParseNameError, PieceSet as Set, by_name};

/// A way to solve the 3×3×3 by hand. [`analyze`](Self::analyze) splits a solve into its stages.
///
/// It prints as `CFOP`, `Roux`, `Beginner` or `ZZ`, and reads in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Seven stages, judged by the centres.
    ///
    /// | Stage | Is done when |
    /// | --- | --- |
    /// | `Cross` | The four edges of one side are solved |
    /// | `Pair 1` to `Pair 4` | So many of the slots beside it are solved, whichever they are |
    /// | `OLL` | The opposite face has one colour |
    /// | `PLL` | The cube is solved |
    Cfop,
    /// Four stages, judged by the blocks, since the middle slice moves.
    ///
    /// | Stage | Is done when |
    /// | --- | --- |
    /// | `First block` | A 1×2×3 block around any centre is solved |
    /// | `Second block` | The block opposite is solved, and in line with it |
    /// | `CMLL` | The other four corners are solved, or one turn of their layer would solve them |
    /// | `LSE` | The cube is solved |
    Roux,
    /// Layer by layer, in seven stages.
    ///
    /// | Stage | Is done when |
    /// | --- | --- |
    /// | `Cross` | The four edges of one side are solved |
    /// | `First layer` | Its corners are solved too |
    /// | `Middle layer` | The four edges above them are solved |
    /// | `Top cross` | The top face's edges show its colour |
    /// | `Top edges` | Those edges are solved |
    /// | `Corner places` | The last four corners are in their places |
    /// | `Corner twists` | The cube is solved |
    Beginner,
    /// Five stages, after the first of which `R`, `U` and `L` can solve the rest.
    ///
    /// | Stage | Is done when |
    /// | --- | --- |
    /// | `EOLine` | No edge is flipped, and two opposite edges of the bottom are solved |
    /// | `Block 1`, `Block 2` | So many of the 1×2×3 blocks beside that line are solved |
    /// | `OLL` | The top face has one colour |
    /// | `PLL` | The cube is solved |
    Zz,
}

/// All that reading a solve needs to know of a method.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    pub(crate) stages: &'static [StageGoal],
    pub(crate) anchor: Anchor,
    /// Whether the stages are the same from all four sides, so that a frame is only its bottom.
    pub(crate) has_fourfold_symmetry: bool,
    /// The index of the stage that shows which side a solve is on: the one that leaves only the
    /// top to solve. An earlier one is too easily done by accident.
    pub(crate) deciding_stage: usize,
}

pub(super) const fn stage(name: &'static str, demand: Demand, look: Look) -> StageGoal {
    StageGoal { name, demand, look }
}

impl Plan {
    /// The size of its cube.
    pub(crate) const fn size(&self) -> usize {
        match self.anchor {
            Anchor::Corner => 2,
            Anchor::Centers | Anchor::FirstBlock => 3,
        }
    }
}

const CROSS: StageGoal = stage("Cross", Demand::Solved(Set::CROSS), Look::Pieces);
const OLL: StageGoal = stage(
    "OLL",
    Demand::Oriented(Set::NONE, Set::LAST_LAYER),
    Look::Oll,
);
const PLL: StageGoal = stage("PLL", Demand::Solved(Set::ALL), Look::Pll);

const CFOP: Plan = Plan {
    stages: &[
        CROSS,
        stage("Pair 1", Demand::SomeOf(1, &Set::PAIRS), Look::Pieces),
        stage("Pair 2", Demand::SomeOf(2, &Set::PAIRS), Look::Pieces),
        stage("Pair 3", Demand::SomeOf(3, &Set::PAIRS), Look::Pieces),
        stage("Pair 4", Demand::SomeOf(4, &Set::PAIRS), Look::Pieces),
        OLL,
        PLL,
    ],
    anchor: Anchor::Centers,
    has_fourfold_symmetry: true,
    deciding_stage: 4,
};

const ROUX: Plan = Plan {
    stages: &[
        stage(
            "First block",
            Demand::Solved(Set::FIRST_BLOCK),
            Look::Pieces,
        ),
        stage(
            "Second block",
            Demand::Solved(Set::SECOND_BLOCK),
            Look::Pieces,
        ),
        stage("CMLL", Demand::SolvedButForAuf(Set::CORNERS), Look::Top),
        stage("LSE", Demand::Solved(Set::ALL), Look::Pieces),
    ],
    anchor: Anchor::FirstBlock,
    has_fourfold_symmetry: false,
    deciding_stage: 1,
};

const BEGINNER: Plan = Plan {
    stages: &[
        CROSS,
        stage(
            "First layer",
            Demand::Solved(Set::layer(Side::Down)),
            Look::Pieces,
        ),
        stage(
            "Middle layer",
            Demand::Solved(Set::MIDDLE_EDGES),
            Look::Pieces,
        ),
        stage(
            "Top cross",
            Demand::Oriented(Set::NONE, Set::TOP_EDGES),
            Look::Oll,
        ),
        stage("Top edges", Demand::Solved(Set::TOP_EDGES), Look::Top),
        stage("Corner places", Demand::Placed(Set::CORNERS), Look::Top),
        stage("Corner twists", Demand::Solved(Set::ALL), Look::Top),
    ],
    deciding_stage: 2,
    ..CFOP
};

const ZZ: Plan = Plan {
    stages: &[
        stage(
            "EOLine",
            Demand::Oriented(Set::LINE, Set::EDGES),
            Look::Pieces,
        ),
        stage(
            "Block 1",
            Demand::SomeOf(1, &[Set::FIRST_BLOCK, Set::SECOND_BLOCK]),
            Look::Pieces,
        ),
        stage(
            "Block 2",
            Demand::SomeOf(2, &[Set::FIRST_BLOCK, Set::SECOND_BLOCK]),
            Look::Pieces,
        ),
        OLL,
        PLL,
    ],
    has_fourfold_symmetry: false,
    deciding_stage: 2,
    ..CFOP
};

impl Method {
    /// Every method.
    pub const ALL: &'static [Self] = &[Self::Cfop, Self::Roux, Self::Beginner, Self::Zz];

    /// The stages of the method that has the most.
    pub(super) const MOST_STAGES: usize = 7;

    const fn name(self) -> &'static str {
        match self {
            Self::Cfop => "CFOP",
            Self::Roux => "Roux",
            Self::Beginner => "Beginner",
            Self::Zz => "ZZ",
        }
    }

    pub(crate) const fn plan(self) -> &'static Plan {
        match self {
            Self::Cfop => &CFOP,
            Self::Roux => &ROUX,
            Self::Beginner => &BEGINNER,
            Self::Zz => &ZZ,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        by_name(text, Self::ALL, Self::name, "CFOP, Roux, Beginner or ZZ")
    }
}

//! What a search for steps is asked for.

use core::fmt;
use core::str::FromStr;

use grid_geom::{Axis, Orientation};

use super::step::Step;
use super::table::MOST_MOVES_NEEDED;
use crate::arrays::MapCopy;
use crate::names::{ParseNameError, by_name};

/// Where a step's moves may be made: on the normal cube, or on its inverse. As text it is its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Niss {
    /// All on the normal cube.
    Normal,
    /// All on the inverse.
    Inverse,
    /// All on one of the two.
    Either,
    /// On either, or some on one and the rest on the other.
    Switching,
}

impl Niss {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::Normal, Self::Inverse, Self::Either, Self::Switching];

    const fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Inverse => "inverse",
            Self::Either => "either",
            Self::Switching => "switching",
        }
    }
}

impl fmt::Display for Niss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Niss {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        by_name(
            text,
            Self::ALL,
            Self::name,
            "normal, inverse, either or switching",
        )
    }
}

/// The steps that a [`StepSolver`](super::StepSolver) is to find, and what each may do.
///
/// Unless you set it otherwise, EO and DR are on any axis, EO may [switch](Niss::Switching), and the
/// later steps are on [either side](Niss::Either).
///
/// ```
/// use cube_net::{Axis, fewest_moves::{Chain, Niss, Step}};
///
/// let dominoes = Chain::to(Step::Dr)
///     .with_max_len(Step::Eo, 4)
///     .with_niss(Step::Dr, Niss::Normal)
///     .with_dr_axes(&[Axis::Y]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chain {
    pub(super) last: Step,
    pub(super) width: usize,
    niss: [Niss; 4],
    max_lens: [usize; 4],
    /// For EO and for DR, whether each axis is allowed.
    axes: [[bool; 3]; 2],
}

impl Chain {
    /// The [width](Self::with_width) unless you set another.
    pub const DEFAULT_WIDTH: usize = 5_000;

    /// The greatest width. A search then takes about half a gigabyte.
    pub const MAX_WIDTH: usize = 1_000_000;

    /// The most moves in one step. None needs more than 15.
    pub const MAX_STEP_LEN: usize = MOST_MOVES_NEEDED as usize + 5;

    /// Every step up to `last`.
    pub const fn to(last: Step) -> Self {
        Self {
            last,
            width: Self::DEFAULT_WIDTH,
            niss: [Niss::Switching, Niss::Either, Niss::Either, Niss::Either],
            max_lens: [Self::MAX_STEP_LEN; 4],
            axes: [[true; 3]; 2],
        }
    }

    /// Sets where a step's moves are made. Every finish can be made on either side, so for that step
    /// this only says where to write it.
    #[must_use]
    pub const fn with_niss(mut self, step: Step, niss: Niss) -> Self {
        self.niss[step as usize] = niss;
        self
    }

    /// Allows a step at most so many moves, and never more than [`MAX_STEP_LEN`](Self::MAX_STEP_LEN).
    #[must_use]
    pub fn with_max_len(mut self, step: Step, moves: usize) -> Self {
        self.max_lens[step as usize] = moves.min(Self::MAX_STEP_LEN);
        self
    }

    /// Allows EO only on these axes. [`Axis::Z`] is the one through `F` and `B`.
    #[must_use]
    pub fn with_eo_axes(self, axes: &[Axis]) -> Self {
        self.with_axes(Step::Eo, axes)
    }

    /// Allows DR only on these axes. [`Axis::Y`] is the one through `U` and `D`.
    #[must_use]
    pub fn with_dr_axes(self, axes: &[Axis]) -> Self {
        self.with_axes(Step::Dr, axes)
    }

    fn with_axes(mut self, step: Step, axes: &[Axis]) -> Self {
        self.axes[step as usize] = Axis::ALL.map_copy(|axis| axes.contains(&axis));
        self
    }

    /// Sets how many of each step's shortest solutions go on to the next step: at least 1, and at most
    /// [`MAX_WIDTH`](Self::MAX_WIDTH). Time and memory grow in step with it, and the solutions get shorter.
    #[must_use]
    pub fn with_width(mut self, width: usize) -> Self {
        self.width = width.clamp(1, Self::MAX_WIDTH);
        self
    }

    pub(super) const fn niss(&self, step: Step) -> Niss {
        self.niss[step as usize]
    }

    pub(super) const fn max_len(&self, step: Step) -> usize {
        self.max_lens[step as usize]
    }

    /// Whether a step may be done in a frame.
    pub(super) fn allows(&self, step: Step, frame: Orientation) -> bool {
        let allowed = |axis| self.axes[step as usize][axis as usize];
        let leaves_dr_an_axis = |eo| {
            let mut others = Axis::ALL.into_iter().filter(|&axis| axis != eo);
            others.any(|axis| self.axes[Step::Dr as usize][axis as usize])
        };
        step.axis(frame).is_none_or(|axis| {
            allowed(axis) && (step == Step::Dr || self.last == Step::Eo || leaves_dr_an_axis(axis))
        })
    }
}

/// All four steps.
impl Default for Chain {
    fn default() -> Self {
        Self::to(Step::Finish)
    }
}

//! Each method of the 2×2×2 as a list of substeps.
//!
//! The frame's corner `DBL` is solved from the start, since it says how the cube is held.

use super::beginner::{CORNER_SWAP, SUNE};
use super::course::{AlgSource, Setup, Substep, Task, bottom_corner, look, repeat, search};
use crate::cases::{CaseSet2, Demand, Method2};
use crate::engine::move_set::MoveSet;
use crate::names::PieceSet as Set;

const TOP_FACE: Demand = Demand::TOP_CORNERS_ORIENTED;
const IN_ORDER: Demand = Demand::SolvedButForAuf(Set::CORNERS);

const fn align_top(stage: usize) -> Substep {
    look(
        stage,
        Task::AlignTop,
        Demand::Solved(Set::CORNERS),
        AlgSource::None,
    )
}

#[rustfmt::skip]
const BEGINNER: &[Substep] = &[
    bottom_corner(0, 2), bottom_corner(0, 3), bottom_corner(0, 4),
    repeat(1, Task::OrientTop, TOP_FACE, SUNE, Setup::Auf),
    repeat(2, Task::PermuteTopCorners, IN_ORDER, CORNER_SWAP, Setup::Auf),
    align_top(2),
];

#[rustfmt::skip]
const ORTEGA: &[Substep] = &[
    search(0, Task::FirstFace, MoveSet::RUF, &[Set::NONE], Set::BOTTOM_CORNERS),
    look(1, Task::OrientTop, TOP_FACE, AlgSource::Size2(CaseSet2::Oll)),
    look(2, Task::PermuteBothLayers, IN_ORDER, AlgSource::Size2(CaseSet2::Pbl)),
    align_top(2),
];

#[rustfmt::skip]
const CLL: &[Substep] = &[
    search(0, Task::FirstLayer, MoveSet::RUF, &[Set::BOTTOM_CORNERS], Set::NONE),
    look(1, Task::SolveTopCorners, IN_ORDER, AlgSource::Size2(CaseSet2::Cll)),
    align_top(1),
];

pub(super) const fn substeps(method: Method2) -> &'static [Substep] {
    match method {
        Method2::Beginner => BEGINNER,
        Method2::Ortega => ORTEGA,
        Method2::Cll => CLL,
    }
}

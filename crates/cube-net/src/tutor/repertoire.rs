//! The algorithms of one part, and the search for the fewest of them that do it.

use alloc::vec::Vec;

use grid_geom::{Axis, Orientation, Side, Turn};

use super::beginner::Named;
use super::course::{Setup, Source};
use crate::cases::{Case, Cmll, Demand, F2l, Oll, Pll};
use crate::names::PieceSet;
use crate::notation::{Move, Moves};
use crate::state::Cube;

/// A pair can need two pieces lifted.
const MOST_BEFORE: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Algorithm {
    pub(super) name: Option<&'static str>,
    pub(super) case: Option<Case>,
    pub(super) moves: Moves,
}

impl Algorithm {
    pub(super) const NONE: Self = Self {
        name: None,
        case: None,
        moves: Moves::new(),
    };

    pub(super) fn named((name, moves): Named) -> Self {
        Self {
            name: Some(name),
            case: None,
            moves: moves.parse().expect("a test reads each algorithm"),
        }
    }

    /// Leaves out the `U` turns at its ends, since the tutor finds its own.
    pub(super) fn for_case(case: Case, moves: &Moves) -> Self {
        let is_other = |single: &Move| single.block() != Move::U.block();
        let ends = moves
            .iter()
            .position(is_other)
            .zip(moves.iter().rposition(is_other));
        let moves = ends.map_or(&[][..], |(first, last)| &moves[first..=last]);
        Self {
            name: None,
            case: Some(case),
            moves: moves.iter().copied().collect(),
        }
    }
}

impl Source {
    /// Its algorithms, with the caller's own in place of those for the same cases.
    fn algorithms(self, own: &[Algorithm]) -> Vec<Algorithm> {
        let cases: Vec<Case> = match self {
            Self::Listed(list) => return list.iter().copied().map(Algorithm::named).collect(),
            Self::None => return [Algorithm::NONE].into(),
            Self::F2l => F2l::ALL.map(Case::F2l).into(),
            Self::Cmll => Cmll::ALL.map(Case::Cmll).into(),
            Self::Oll(_) => Oll::ALL.map(Case::Oll).into(),
            Self::Pll(_) => Pll::ALL.map(Case::Pll).into(),
        };
        let mut algorithms = Vec::new();
        for case in cases.into_iter().filter(|&case| self.has(case)) {
            let count = algorithms.len();
            algorithms.extend(own.iter().filter(|own| own.case == Some(case)).cloned());
            if algorithms.len() == count {
                algorithms.push(Algorithm::for_case(case, &case.algorithm()));
            }
        }
        if matches!(self, Self::F2l) {
            // The left hand does the same for the slot at the front left, which spares a rotation.
            let mirror = |right: &Algorithm| Algorithm {
                moves: right.moves.mirror(Axis::X),
                ..right.clone()
            };
            algorithms.extend(algorithms.iter().map(mirror).collect::<Vec<_>>());
        }
        algorithms
    }

    pub(super) fn has(self, case: Case) -> bool {
        match (self, case) {
            (Self::F2l, Case::F2l(_)) | (Self::Cmll, Case::Cmll(_)) => true,
            (Self::Oll(numbers), Case::Oll(oll)) => {
                numbers.is_empty() || numbers.contains(&oll.number())
            }
            (Self::Pll(names), Case::Pll(pll)) => names.is_empty() || names.contains(&pll.name()),
            _ => false,
        }
    }
}

/// An algorithm with its setup.
#[derive(Clone, Copy)]
pub(super) struct Play {
    /// What it does, as seen by someone who never rotates the cube.
    pub(super) change: Cube,
    /// The places below the top layer that it disturbs.
    disturbed: PieceSet,
    /// How far the cube is rotated for it, by `y`, from how it was held at first.
    pub(super) facing: Turn,
    pub(super) auf: Turn,
    algorithm: u16,
    /// Its turns, and then its effort, which breaks ties.
    cost: (u32, u32),
}

#[derive(Clone)]
pub(super) struct Repertoire {
    pub(super) demand: Demand,
    may_rotate: bool,
    algorithms: Vec<Algorithm>,
    /// The plays that may end the part, and those that may come before.
    last: Vec<Play>,
    before: Vec<Play>,
}

/// The best plays so far, in their order, and their cost.
type Best = Option<((u32, u32), Vec<Play>)>;

impl Repertoire {
    pub(super) fn new(
        demand: Demand,
        source: Source,
        before: &[Named],
        setup: Setup,
        own: &[Algorithm],
    ) -> Self {
        let mut algorithms = source.algorithms(own);
        let last_count = algorithms.len();
        algorithms.extend(before.iter().copied().map(Algorithm::named));
        let may_rotate = setup == Setup::RotationAndAuf;
        let plays = |index: usize, aufs: &[Turn]| {
            let mut plays = Vec::new();
            for &auf in aufs {
                let moves: Moves = Move::face(Side::Up, auf)
                    .iter()
                    .chain(&algorithms[index].moves)
                    .copied()
                    .collect();
                let turns = moves
                    .iter()
                    .filter(|single| single.as_rotation().is_none())
                    .count();
                let cost = (turns as u32, moves.effort());
                plays.extend(Turn::ALL.map(|facing| {
                    let change = Cube::apply(&moves)
                        .rotated_scramble(Orientation::rotation(Side::Up, facing.inverse()));
                    let disturbed = PieceSet::F2L.without(change.solved_pieces());
                    Play {
                        change,
                        disturbed,
                        facing,
                        auf,
                        algorithm: index as u16,
                        cost,
                    }
                }));
            }
            plays
        };
        // Where a piece is lifted out of its place, how the top is turned does not matter.
        let aufs_before = if may_rotate {
            &[Turn::Zero][..]
        } else {
            &Turn::ALL
        };
        Self {
            demand,
            may_rotate,
            last: (0..last_count)
                .flat_map(|index| plays(index, &Turn::ALL))
                .collect(),
            before: (last_count..algorithms.len())
                .flat_map(|index| plays(index, aufs_before))
                .collect(),
            algorithms,
        }
    }

    pub(super) fn algorithm(&self, play: &Play) -> &Algorithm {
        &self.algorithms[usize::from(play.algorithm)]
    }

    /// The fewest plays that meet the demand, and of those the ones with the fewest turns. After
    /// each, `keeps_earlier` must hold and the demand must have lost nothing.
    pub(super) fn plays(
        &self,
        cube: Cube,
        facing: Turn,
        keeps_earlier: &dyn Fn(Cube) -> bool,
    ) -> Vec<Play> {
        let search = PlaySearch {
            repertoire: self,
            start: cube,
            keeps_earlier,
        };
        let mut best = None;
        for count in 0..=MOST_BEFORE {
            search.extend(cube, facing, count, (0, 0), &mut Vec::new(), &mut best);
            if let Some((_, plays)) = best {
                return plays;
            }
        }
        unreachable!("each case has an algorithm")
    }
}

struct PlaySearch<'a> {
    repertoire: &'a Repertoire,
    start: Cube,
    keeps_earlier: &'a dyn Fn(Cube) -> bool,
}

impl PlaySearch<'_> {
    /// Where pieces are solved one by one, each play before the last must bring one of them to the top.
    /// Any other help would be luck, which no sentence can explain.
    fn are_true_lifts(&self, path: &[Play], end: Cube) -> bool {
        let demand @ Demand::SomeOf(..) = self.repertoire.demand else {
            return true;
        };
        let (pieces, mut cube) = (
            demand.achieved(end).without(demand.achieved(self.start)),
            self.start,
        );
        path[..path.len() - 1].iter().all(|play| {
            let before = on_top(cube);
            cube *= play.change;
            pieces.within(on_top(cube)).without(before) != PieceSet::NONE
        })
    }

    fn extend(
        &self,
        cube: Cube,
        facing: Turn,
        more_before: usize,
        cost: (u32, u32),
        path: &mut Vec<Play>,
        best: &mut Best,
    ) {
        let Repertoire {
            demand,
            may_rotate,
            last,
            before,
            ..
        } = self.repertoire;
        let achieved = demand.achieved(cube);
        for play in if more_before == 0 { last } else { before } {
            let rotates = play.facing != facing;
            if (rotates && !may_rotate) || play.disturbed.within(achieved) != PieceSet::NONE {
                continue;
            }
            // A rotation counts as a turn here, so that none is made only to save one.
            let cost = (
                cost.0 + play.cost.0 + u32::from(rotates),
                cost.1 + play.cost.1 + 4 * u32::from(rotates),
            );
            if best.as_ref().is_some_and(|(least, _)| *least <= cost) {
                continue;
            }
            let next = cube * play.change;
            if (more_before > 0 || demand.is_met(next, next.solved_pieces()))
                && demand.achieved(next).contains(achieved)
                && (self.keeps_earlier)(next)
            {
                path.push(*play);
                match more_before {
                    0 if self.are_true_lifts(path, next) => *best = Some((cost, path.clone())),
                    0 => {}
                    _ => self.extend(next, play.facing, more_before - 1, cost, path, best),
                }
                path.pop();
            }
        }
    }
}

/// The pieces that are in the top layer.
pub(super) fn on_top(cube: Cube) -> PieceSet {
    cube.pieces_at(PieceSet::LAST_LAYER)
}

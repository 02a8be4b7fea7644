//! The algorithms of one part, and the search for the fewest of them that do it.

use alloc::vec::Vec;

use grid_geom::{Side, Turn};

use super::algorithm::{Algorithm, y};
use super::beginner::Named;
use super::course::{Setup, Source};
use crate::cases::Demand;
use crate::names::PieceSet;
use crate::notation::{Move, Moves};
use crate::state::Cube;

/// A pair can need two pieces lifted.
const MOST_BEFORE: usize = 2;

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
    /// For each facing, whether a cube that is held so may be rotated for it.
    may_start_from: [bool; 4],
    algorithm: u32,
    /// Its turns, and then its effort, which breaks ties.
    cost: (u32, u32),
}

#[derive(Clone)]
pub(super) struct Repertoire {
    pub(super) demand: Demand,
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
            let algorithm = &algorithms[index];
            let may_follow = Turn::ALL.map(|rotation| {
                (may_rotate || rotation == Turn::Zero) && algorithm.may_follow(rotation, own)
            });
            let mut plays = Vec::new();
            for &auf in aufs {
                let moves: Moves = Move::face(Side::Up, auf)
                    .iter()
                    .chain(&algorithm.moves)
                    .copied()
                    .collect();
                let turns = moves
                    .iter()
                    .filter(|single| single.as_rotation().is_none())
                    .count();
                let cost = (turns as u32, moves.effort());
                plays.extend(Turn::ALL.map(|facing| {
                    let change = algorithm
                        .change_of(&moves)
                        .rotated_scramble(y(facing.inverse()));
                    let disturbed = PieceSet::F2L.without(change.solved_pieces());
                    Play {
                        change,
                        disturbed,
                        facing,
                        auf,
                        may_start_from: Turn::ALL.map(|from| {
                            may_follow[usize::from(facing.then(from.inverse()).quarters())]
                        }),
                        algorithm: index as u32,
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
        &self.algorithms[play.algorithm as usize]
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
            last,
            before,
            ..
        } = self.repertoire;
        let achieved = demand.achieved(cube);
        for play in if more_before == 0 { last } else { before } {
            if !play.may_start_from[usize::from(facing.quarters())]
                || play.disturbed.within(achieved) != PieceSet::NONE
            {
                continue;
            }
            let rotates = play.facing != facing;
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

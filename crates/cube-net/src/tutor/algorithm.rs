//! An algorithm as the tutor teaches it, and how the caller's custom algorithms replace the built-in ones.

use alloc::vec::Vec;

use grid_geom::{Axis, Orientation, Side, Turn};

use super::beginner::NamedAlg;
use super::course::AlgSource;
use crate::arrays::MapCopy;
use crate::cases::{Anchor, Case, Case2, Cmll, F2l, Oll, Pll};
use crate::cubes::Cube;
use crate::names::PieceSet;
use crate::notation::{Move, Moves};

/// Moves to learn by heart. A beginner's algorithm has a name, and any other a case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Algorithm {
    pub(super) name: Option<&'static str>,
    pub(super) case: Option<Case>,
    pub(super) case2: Option<Case2>,
    pub(super) moves: Moves,
    /// The `y` rotation that its rotations, wide moves and slices add up to.
    pub(super) rotation: Turn,
    pub(super) pair: Option<Pair>,
}

/// The pair that an F2L algorithm solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pair {
    /// Its case, as seen with its slot at the front right.
    case: F2l,
    /// Where its slot is when the algorithm's turns start.
    pub(super) slot: Slot,
    /// Where its slot is before the rotation that the caller wrote first: `y L' U' L` is written for
    /// the front right, and made at the front left.
    written_for: Slot,
}

/// A slot as the learner sees it, by the `y` rotation that takes the front right there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot(Turn);

impl Slot {
    const FRONT_RIGHT: Self = Self(Turn::Zero);
    pub(super) const FRONT_LEFT: Self = Self(Turn::Clockwise);

    pub(super) fn name(self) -> &'static str {
        ["front right", "front left", "back left", "back right"][usize::from(self.0.quarters())]
    }

    /// Where it was before a `y` rotation.
    fn before(self, rotation: Turn) -> Self {
        Self(self.0.then(rotation.inverse()))
    }

    fn mirrored(self) -> Self {
        Self::FRONT_LEFT.before(self.0)
    }

    /// The case of its pair, on a cube whose other slots are solved.
    fn case(self, cube: Cube) -> Option<F2l> {
        let cube = cube.rotated_scramble(y(self.0.inverse()));
        let others = PieceSet::F2L.without(PieceSet::PAIRS[0]);
        cube.solved_pieces()
            .contains(others)
            .then(|| F2l::of(cube))?
    }
}

/// A rotation about the vertical axis.
pub(super) const fn y(turn: Turn) -> Orientation {
    Orientation::rotation(Side::Up, turn)
}

impl Algorithm {
    /// No moves, for a step that has no algorithm.
    pub(super) const NONE: Self = Self {
        name: None,
        case: None,
        case2: None,
        moves: Moves::new(),
        rotation: Turn::Zero,
        pair: None,
    };

    pub(super) fn named((name, moves): NamedAlg) -> Self {
        Self {
            name: Some(name),
            moves: moves.parse().expect("a test reads each algorithm"),
            ..Self::NONE
        }
    }

    /// The built-in algorithm for a case.
    fn built_in(case: Case) -> Self {
        let pair = match case {
            Case::F2l(case) => Some(Pair {
                case,
                slot: Slot::FRONT_RIGHT,
                written_for: Slot::FRONT_RIGHT,
            }),
            _ => None,
        };
        Self {
            case: Some(case),
            moves: case.algorithm().without_auf(),
            pair,
            ..Self::NONE
        }
    }

    fn of_size2(case: Case2) -> Option<Self> {
        Some(Self {
            case2: Some(case),
            moves: case.algorithm()?.without_auf(),
            ..Self::NONE
        })
    }

    /// Reads the caller's moves as an algorithm, if they solve a case that `is_taught`.
    pub(super) fn custom(
        written: &Moves,
        anchor: Anchor,
        is_taught: impl Fn(Case) -> bool,
    ) -> Option<Self> {
        let read = |turns: &[Move], first_rotation| {
            let algorithm = Self::ending_upright(turns, anchor);
            algorithm.with_its_case(first_rotation, &is_taught)
        };
        let (first_rotation, turns) = without_setup(written);
        // Without its leading `y`, a CMLL algorithm may break Roux's blocks, so try it with that too.
        read(&turns, first_rotation).or_else(|| read(&written.without_auf(), Turn::Zero))
    }

    /// Drops the rotations and turns of the top at the end, since the next step finds its own. Adds
    /// the rotation that brings the last layer back to the top, if that is elsewhere.
    fn ending_upright(mut turns: &[Move], anchor: Anchor) -> Self {
        // The rotation that would undo what some moves do to the hold.
        let back = |moves: &[Move]| anchor.in_frame(Cube::apply(moves), Orientation::IDENTITY).1;
        while let [earlier @ .., last] = turns {
            let turns_top =
                last.block() == Move::U.block() && back(turns).side_at(Side::Up) == Side::Up;
            if !turns_top && last.as_rotation().is_none() {
                break;
            }
            turns = earlier;
        }
        let closing = Moves::of_rotation(anchor.bringing_top_up(back(turns)));
        let moves: Moves = turns.iter().chain(&closing).copied().collect();
        let rotation = y_turn(back(&moves).inverse());
        Self {
            moves,
            rotation,
            ..Self::NONE
        }
    }

    /// Finds the case that it solves. `first_rotation` is the `y` that was taken off its start.
    fn with_its_case(self, first_rotation: Turn, is_taught: impl Fn(Case) -> bool) -> Option<Self> {
        let unsolved = self.change_of(&self.moves).inverse();
        let pair = Turn::ALL.map_copy(Slot).into_iter().find_map(|slot| {
            Some(Pair {
                case: slot.case(unsolved)?,
                slot,
                written_for: slot.before(first_rotation),
            })
        });
        let cases = [
            Case::of(unsolved),
            pair.map(Pair::named_case),
            Cmll::of(unsolved).map(Case::Cmll),
        ];
        let case = cases.into_iter().flatten().find(|&case| is_taught(case))?;
        Some(Self {
            case: Some(case),
            pair,
            ..self
        })
    }

    /// What `turns`, which are this algorithm after any AUF, do once its `rotation` is undone.
    pub(super) fn change_of(&self, turns: &[Move]) -> Cube {
        Cube::apply(turns) * Cube::rotation(y(self.rotation.inverse()))
    }

    /// Its mirror image for the other hand, if it is an F2L algorithm.
    fn mirrored(&self) -> Option<Self> {
        let pair = self.pair?;
        let mirrored = Pair {
            case: mirror_image(pair.case),
            slot: pair.slot.mirrored(),
            written_for: pair.written_for.mirrored(),
        };
        Some(Self {
            case: Some(mirrored.named_case()),
            moves: self.moves.mirror(Axis::X),
            rotation: self.rotation.inverse(),
            pair: Some(mirrored),
            ..Self::NONE
        })
    }

    /// Whether it may be made after this `y` rotation. The tutor never rotates a pair away from a slot
    /// for which the caller has an algorithm, even to save turns.
    pub(super) fn may_follow(&self, rotation: Turn, custom: &[Self]) -> bool {
        self.pair.is_none_or(|pair| {
            let slot = pair.slot.before(rotation);
            slot == pair.written_for || !has_pair(custom, pair.case, slot)
        })
    }

    /// Whether it is written for the front right slot, as the built-in ones are, or is no F2L algorithm.
    fn is_for_front_right(&self) -> bool {
        self.pair
            .is_none_or(|pair| pair.written_for == Slot::FRONT_RIGHT)
    }

    /// Its case, with a pair's always named as at the front right, and never as a mirror image.
    fn unmirrored_case(&self) -> Option<Case> {
        self.pair.map(|pair| Case::F2l(pair.case)).or(self.case)
    }
}

impl Pair {
    /// The case by which a lesson names it. At the front left, that is its mirror image.
    fn named_case(self) -> Case {
        Case::F2l(match self.slot {
            Slot::FRONT_LEFT => mirror_image(self.case),
            _ => self.case,
        })
    }
}

fn mirror_image(case: F2l) -> F2l {
    let mirrored = Cube::apply(&case.algorithm().mirror(Axis::X)).inverse();
    Slot::FRONT_LEFT
        .case(mirrored)
        .expect("a mirror swaps the two slots at the front")
}

/// Whether any of these algorithms is written for this case in this slot.
fn has_pair(algorithms: &[Algorithm], case: F2l, slot: Slot) -> bool {
    let mut pairs = algorithms.iter().filter_map(|algorithm| algorithm.pair);
    pairs.any(|pair| (pair.case, pair.written_for) == (case, slot))
}

/// Takes out the `y` rotations and `U` turns at the start, since the tutor finds its own hold and turn
/// of the top. That includes any behind other moves on the same axis, such as the `U` of `D U R`.
/// Returns the sum of those rotations, and the moves that are left.
fn without_setup(moves: &[Move]) -> (Turn, Moves) {
    let is_vertical = |turn: &&Move| turn.side().axis() == Axis::Y;
    let (first, later) = moves.split_at(moves.iter().take_while(is_vertical).count());
    let rotations = first.iter().filter_map(|turn| turn.as_rotation());
    let rotation = rotations.fold(Orientation::IDENTITY, Orientation::then);
    let setup = [Move::U, Move::Y].map_copy(Move::block);
    let kept = first.iter().filter(|turn| !setup.contains(&turn.block()));
    (y_turn(rotation), kept.chain(later).copied().collect())
}

fn y_turn(rotation: Orientation) -> Turn {
    let turn = Turn::ALL.into_iter().find(|&turn| y(turn) == rotation);
    turn.expect("the rotation is about the vertical axis")
}

impl AlgSource {
    /// Its algorithms, with custom ones in place of the built-in ones for the same cases.
    pub(super) fn algorithms(self, custom: &[Algorithm]) -> Vec<Algorithm> {
        let cases: Vec<Case> = match self {
            Self::Listed(list) => return list.iter().copied().map(Algorithm::named).collect(),
            Self::None => return [Algorithm::NONE].into(),
            Self::Size2(set) => return set.cases().filter_map(Algorithm::of_size2).collect(),
            Self::F2l => F2l::ALL.map_copy(Case::F2l).into(),
            Self::Cmll => Cmll::ALL.map_copy(Case::Cmll).into(),
            Self::Oll(_) => Oll::ALL.map_copy(Case::Oll).into(),
            Self::Pll(_) => Pll::ALL.map_copy(Case::Pll).into(),
        };
        let mut algorithms = Vec::new();
        for case in cases.into_iter().filter(|&case| self.has(case)) {
            let count = algorithms.len();
            let for_case = custom
                .iter()
                .filter(|one| one.unmirrored_case() == Some(case));
            algorithms.extend(for_case.cloned());
            if !algorithms[count..]
                .iter()
                .any(Algorithm::is_for_front_right)
            {
                algorithms.push(Algorithm::built_in(case));
            }
        }
        // Mirror the F2L algorithms for the front left slot, which spares rotations. Skip a mirror image
        // if the caller has an algorithm for its case in either front slot, so that theirs is taught.
        let is_needed = |left: &Algorithm| {
            let is_taken = |slot| {
                left.pair
                    .is_some_and(|pair| has_pair(custom, pair.case, slot))
            };
            !is_taken(Slot::FRONT_RIGHT) && !is_taken(Slot::FRONT_LEFT)
        };
        let right = algorithms.iter().filter(|one| one.is_for_front_right());
        let left = right.filter_map(Algorithm::mirrored).filter(is_needed);
        algorithms.extend(left.collect::<Vec<_>>());
        algorithms
    }

    /// Whether it has an algorithm for this case.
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

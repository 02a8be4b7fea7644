//! An algorithm as the tutor teaches it, and which ones a part has once the caller has given theirs.

use alloc::vec::Vec;

use grid_geom::{Axis, Orientation, Side, Turn};

use super::beginner::Named;
use super::course::Source;
use crate::cases::{Anchor, Case, Cmll, F2l, Oll, Pll};
use crate::names::PieceSet;
use crate::notation::{Move, Moves};
use crate::state::Cube;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Algorithm {
    pub(super) name: Option<&'static str>,
    pub(super) case: Option<Case>,
    pub(super) moves: Moves,
    /// How far it leaves the cube rotated, by `y`.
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
    pub(super) const NONE: Self = Self {
        name: None,
        case: None,
        moves: Moves::new(),
        rotation: Turn::Zero,
        pair: None,
    };

    pub(super) fn named((name, moves): Named) -> Self {
        Self {
            name: Some(name),
            moves: moves.parse().expect("a test reads each algorithm"),
            ..Self::NONE
        }
    }

    /// The tutor's own for a case.
    fn for_case(case: Case) -> Self {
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

    /// The caller's moves as an algorithm, if they solve a case that `is_taught`.
    pub(super) fn of_caller(
        written: &Moves,
        anchor: Anchor,
        is_taught: impl Fn(Case) -> bool,
    ) -> Option<Self> {
        let read = |turns: &[Move], first_rotation| {
            let algorithm = Self::ending_upright(turns, anchor);
            algorithm.with_its_case(first_rotation, &is_taught)
        };
        let (first_rotation, turns) = without_set_up(written);
        // A CMLL algorithm may need its `y`, to spare the blocks.
        read(&turns, first_rotation).or_else(|| read(&written.without_auf(), Turn::Zero))
    }

    /// Drops the rotations and turns of the top at the end, since the next step finds its own. Adds
    /// the rotation that brings the last layer back to the top, if that is elsewhere.
    fn ending_upright(mut turns: &[Move], anchor: Anchor) -> Self {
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

    fn with_its_case(self, first_rotation: Turn, is_taught: impl Fn(Case) -> bool) -> Option<Self> {
        let unsolved = self.change_of(&self.moves).inverse();
        let pair = Turn::ALL.map(Slot).into_iter().find_map(|slot| {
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

    /// What some turns that end with it do, as seen by someone who does not follow its rotation.
    pub(super) fn change_of(&self, turns: &[Move]) -> Cube {
        Cube::apply(turns) * Cube::rotation(y(self.rotation.inverse()))
    }

    /// The same for the other hand, if it is for a pair.
    fn mirrored(&self) -> Option<Self> {
        let pair = self.pair?;
        let mirrored = Pair {
            case: mirror_image(pair.case),
            slot: pair.slot.mirrored(),
            written_for: pair.written_for.mirrored(),
        };
        Some(Self {
            name: None,
            case: Some(mirrored.named_case()),
            moves: self.moves.mirror(Axis::X),
            rotation: self.rotation.inverse(),
            pair: Some(mirrored),
        })
    }

    /// Whether it may be made after this `y` rotation. The tutor never rotates a pair away from a slot
    /// for which the caller has an algorithm, even to save turns.
    pub(super) fn may_follow(&self, rotation: Turn, own: &[Self]) -> bool {
        self.pair.is_none_or(|pair| {
            let slot = pair.slot.before(rotation);
            slot == pair.written_for || !has_pair(own, pair.case, slot)
        })
    }

    /// Whether it is written for the slot at the front right, as the tutor's own are, or for no slot.
    fn is_for_usual_place(&self) -> bool {
        self.pair
            .is_none_or(|pair| pair.written_for == Slot::FRONT_RIGHT)
    }

    /// Its case, by which a pair's is the same in every slot.
    fn solved_case(&self) -> Option<Case> {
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

/// Whether one of some algorithms is written for this case in this slot.
fn has_pair(algorithms: &[Algorithm], case: F2l, slot: Slot) -> bool {
    let mut pairs = algorithms.iter().filter_map(|algorithm| algorithm.pair);
    pairs.any(|pair| (pair.case, pair.written_for) == (case, slot))
}

/// Takes out the `y` rotations and `U` turns at the start, since the tutor finds its own hold and turn
/// of the top. Those among other moves on their axis count too, as in `D U R`. Returns the rotation
/// that they come to, and the other moves.
fn without_set_up(moves: &[Move]) -> (Turn, Moves) {
    let is_vertical = |single: &&Move| single.side().axis() == Axis::Y;
    let (first, later) = moves.split_at(moves.iter().take_while(is_vertical).count());
    let rotations = first.iter().filter_map(|single| single.as_rotation());
    let rotation = rotations.fold(Orientation::IDENTITY, Orientation::then);
    let set_up = [Move::U, Move::Y].map(Move::block);
    let kept = first
        .iter()
        .filter(|single| !set_up.contains(&single.block()));
    (y_turn(rotation), kept.chain(later).copied().collect())
}

fn y_turn(rotation: Orientation) -> Turn {
    let turn = Turn::ALL.into_iter().find(|&turn| y(turn) == rotation);
    turn.expect("the rotation is about the vertical axis")
}

impl Source {
    /// Its algorithms, with the caller's own in place of those for the same cases.
    pub(super) fn algorithms(self, own: &[Algorithm]) -> Vec<Algorithm> {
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
            let for_case = own.iter().filter(|own| own.solved_case() == Some(case));
            algorithms.extend(for_case.cloned());
            if !algorithms[count..]
                .iter()
                .any(Algorithm::is_for_usual_place)
            {
                algorithms.push(Algorithm::for_case(case));
            }
        }
        // The left hand does the same for the slot at the front left, which spares a rotation. It
        // must not take a case from an algorithm that the caller has for either slot at the front.
        let is_needed = |left: &Algorithm| {
            let is_taken = |slot| left.pair.is_some_and(|pair| has_pair(own, pair.case, slot));
            !is_taken(Slot::FRONT_RIGHT) && !is_taken(Slot::FRONT_LEFT)
        };
        let right = algorithms.iter().filter(|one| one.is_for_usual_place());
        let left = right.filter_map(Algorithm::mirrored).filter(is_needed);
        algorithms.extend(left.collect::<Vec<_>>());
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

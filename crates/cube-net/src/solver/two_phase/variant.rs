//! The six variants of a cube: it and its inverse, each with any of the three axes upright.
//!
//! A solution of any variant gives one of the cube, of the same length. But the two phases treat
//! the upright axis specially, so one variant is often far easier for them than the others.
//!
//! *Pre-moves* give more variants. For a scramble `S`, `A Q` solves `S` exactly when `A`
//! solves `Q S`, since `Q S A` is `S A Q` between `Q` and its inverse. So a search can choose `Q`
//! first, and run both phases on `Q S`.

use alloc::vec::Vec;

use grid_geom::Orientation;

use super::ends::Ends;
use crate::cubes::Cube;
use crate::engine::move_set::MoveSet;
use crate::engine::symmetry::{Symmetry, UPRIGHTS};
use crate::notation::{Move, Moves};

/// The most pre-moves: a level of 20 turns, less the 8 that phase one keeps.
pub(super) const MAX_PRE_MOVES: usize = 12;

/// A conjugate of the caller's cube or of its inverse, with any pre-moves in front of its scramble.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variant {
    /// What the search solves. Its centres are at home.
    pub(super) cube: Cube,
    pub(super) inverted: bool,
    /// The first turns that are worth trying: all 18, unless the cube is its own conjugate. Then
    /// conjugate turns lead to equally hard cubes, and one of them is enough. This matters because
    /// the hardest cubes, such as the superflip, are very symmetric.
    pub(super) first_turns: MoveSet,
    /// The first turns that the caller's [`Ends`] allow. Testing only whole solutions would be slow
    /// for a cube near solved, which has a great many that start with the barred turn.
    pub(super) allowed_first_turns: MoveSet,
    pub(super) rotation: Orientation,
    /// The pre-moves are the end of this array, since each new one goes in front.
    pre_moves: [Move; MAX_PRE_MOVES],
    first_pre_move: u8,
}

impl Variant {
    /// The variants of a cube, without duplicates and without pre-moves.
    pub(super) fn all(cube: &Cube, ends: Ends) -> Vec<Self> {
        let recolored = cube.named_by_centers();
        let mut variants: Vec<Self> = Vec::with_capacity(6);
        for (cube, inverted) in [(recolored, false), (recolored.inverse(), true)] {
            let barred = if inverted {
                ends.not_last
            } else {
                ends.not_first
            };
            for rotation in UPRIGHTS {
                let is_allowed = |turn: Move| Some(rotation.side_at(turn.side()).axis()) != barred;
                let cube = cube.rotated_scramble(rotation);
                if variants.iter().all(|earlier| earlier.cube != cube) {
                    variants.push(Self {
                        cube,
                        inverted,
                        first_turns: first_turns(cube),
                        allowed_first_turns: MoveSet::FACE_TURNS.filter(is_allowed),
                        rotation,
                        pre_moves: [Move::U; MAX_PRE_MOVES],
                        first_pre_move: MAX_PRE_MOVES as u8,
                    });
                }
            }
        }
        variants
    }

    #[inline]
    pub(super) fn pre_moves(&self) -> &[Move] {
        &self.pre_moves[self.first_pre_move.into()..]
    }

    /// This variant, with one more pre-move in front of the others.
    #[inline]
    pub(super) fn with_pre_move(mut self, turn: Move) -> Self {
        self.cube = turn.cube() * self.cube;
        // The turn breaks any symmetry that the cube had.
        self.first_turns = MoveSet::FACE_TURNS;
        self.first_pre_move -= 1;
        self.pre_moves[usize::from(self.first_pre_move)] = turn;
        self
    }

    /// This variant with its first pre-move, a quarter turn, made the other way, if it has one.
    #[inline]
    pub(super) fn with_first_pre_move_inverted(mut self) -> Option<Self> {
        let first = self.pre_moves.get_mut(usize::from(self.first_pre_move))?;
        self.cube = first.half_turn().cube() * self.cube;
        *first = first.inverse();
        Some(self)
    }

    /// Turns a solution of this variant into one of the caller's cube.
    pub(super) fn restore(&self, mut solution: Moves) -> Moves {
        solution.extend(self.pre_moves());
        // The solution's last turn may be of the same face as the first pre-move.
        let moves = solution.simplify().rotated(self.rotation.inverse());
        if self.inverted {
            moves.inverse()
        } else {
            moves
        }
    }
}

/// The least of each set of turns that the cube's own symmetries map to each other.
fn first_turns(cube: Cube) -> MoveSet {
    // The least is right: a canonical sequence may start `U D` but not `D U`, so keeping only `D`
    // would lose the solutions that start with both.
    let symmetries = Symmetry::upright().into_iter().skip(1);
    symmetries
        .filter(|symmetry| symmetry.conjugate(cube) == cube)
        .fold(MoveSet::FACE_TURNS, |kept, symmetry| {
            kept.filter(|turn| turn <= symmetry.conjugate_move(turn))
        })
}

//! The moves that end a blindfold scramble, so that the solver cannot know how the cube is held.

use grid_geom::{Axis, Side, Turn};
use rand::Rng;

use crate::notation::{LayerMove, Layers};
use crate::random::draw::one_of;

/// Up to two turns of some layers, which hold the cube in each of its 24 ways equally often.
pub(super) struct Hold([(Side, Turn); 2]);

impl Hold {
    pub(super) fn random<R: Rng + ?Sized>(rng: &mut R) -> Self {
        /// Each brings another face to the top.
        const LIFTS: [(Side, Turn); 6] = [
            (Side::Right, Turn::Zero),
            (Side::Right, Turn::Clockwise),
            (Side::Right, Turn::Half),
            (Side::Right, Turn::Counterclockwise),
            (Side::Front, Turn::Clockwise),
            (Side::Front, Turn::Counterclockwise),
        ];
        Self([one_of(&LIFTS, rng), (Side::Up, one_of(&Turn::ALL, rng))])
    }

    /// The axis of its first move, if it has any. The move before must be on another, or the two
    /// could merge.
    pub(super) fn first_axis(&self) -> Option<Axis> {
        let first = self.0.iter().find(|(_, turn)| *turn != Turn::Zero);
        first.map(|(side, _)| side.axis())
    }

    /// Its moves, as turns of these layers, which must include the middle of the cube.
    pub(super) fn moves(&self, layers: Layers) -> impl Iterator<Item = LayerMove> {
        let moves = self.0.into_iter();
        moves.filter_map(move |(side, turn)| LayerMove::new(side, layers, turn))
    }
}

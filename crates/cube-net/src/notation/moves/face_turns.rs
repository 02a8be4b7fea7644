//! Makes any moves with face turns alone.

use grid_geom::Orientation;

use super::{Move, Moves};
use crate::notation::layer_move::Layers;

impl Move {
    /// What it does to the faces, as seen from the centres: the turn of its own side's face, and that of the
    /// opposite one. `Rw` is `x L`, and `M` is `x' L' R`.
    pub(crate) fn face_turns(self) -> [Option<Self>; 2] {
        let (side, turn) = (self.side(), self.turn());
        let far_face = Self::face(side.opposite(), turn);
        match self.layers() {
            Layers::Outer(1) => [Some(self), None],
            Layers::Outer(_) => [None, far_face],
            Layers::Middle => [Self::face(side, turn.inverse()), far_face],
            _ => [None, None],
        }
    }

    /// What it does besides its [`face_turns`](Self::face_turns).
    pub(crate) fn rotation_of_centers(self) -> Orientation {
        match self.layers() {
            Layers::Outer(1) => Orientation::IDENTITY,
            _ => Orientation::rotation(self.side(), self.turn()),
        }
    }

    /// The wide move that does the same to the pieces as this face turn: `Rw` for `L`.
    pub(crate) fn opposite_wide(self) -> Self {
        Self::wide(self.side().opposite(), self.turn()).expect("a move turns by some amount")
    }
}

impl Moves {
    /// The face turns that do the same to the pieces, and leave the centres where they are. No two are merged.
    ///
    /// The rotations are left out, those of wide moves and slices too, and later turns go to where their faces
    /// then are. `Alg::without_rotations` keeps wide moves and slices.
    pub(crate) fn to_face_turns(&self) -> Self {
        let (mut turns, mut left_out) = (Self::new(), Orientation::IDENTITY);
        for &next in self {
            let faces = next.face_turns().into_iter().flatten();
            turns.extend(faces.map(|face| face.rotated(left_out.inverse())));
            left_out = left_out.then(next.rotation_of_centers());
        }
        turns
    }
}

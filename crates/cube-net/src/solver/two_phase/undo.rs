//! Undoes any moves with face turns alone.

use grid_geom::Orientation;

use crate::notation::{Layers, Move, Moves};

/// The face turns that undo `moves`, for the cube as those leave it held. No two are merged.
///
/// A wide move or a slice is a rotation and some face turns: `Rw` is `x L`, and `M` is `x' L' R`. The
/// rotations are left out, and later turns go to where their faces then are. `Alg::without_rotations` does
/// only that last part: it keeps wide moves and slices.
pub(super) fn face_turns_that_undo(moves: &Moves) -> Moves {
    let (mut turns, mut left_out) = (Moves::new(), Orientation::IDENTITY);
    for next in moves.inverse() {
        let (side, turn) = (next.side(), next.turn());
        let far_face = Move::face(side.opposite(), turn);
        let faces = match next.layers() {
            Layers::Outer(1) => [Some(next), None],
            Layers::Outer(_) => [far_face, None],
            Layers::Middle => [Move::face(side, turn.inverse()), far_face],
            _ => [None, None],
        };
        turns.extend(
            faces
                .into_iter()
                .flatten()
                .map(|face| face.rotated(left_out.inverse())),
        );
        if next.layers() != Layers::Outer(1) {
            left_out = left_out.then(Orientation::rotation(side, turn));
        }
    }
    turns
}

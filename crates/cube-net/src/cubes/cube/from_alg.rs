//! An `Alg` multiplied out, without writing its brackets out.

use super::Cube;
use crate::arrays::MapCopy;
use crate::notation::alg::{Item, Items};
use crate::notation::{Alg, Move, TurnError};

impl TryFrom<&Alg> for Cube {
    type Error = TurnError;

    /// The solved cube after an algorithm. Nothing is written out, so the time for a repeat grows with its
    /// digits. This fails at a move that the 3×3×3 lacks.
    fn try_from(alg: &Alg) -> Result<Self, TurnError> {
        alg.check_size(3).map(|()| multiply(alg.items()))
    }
}

fn multiply(items: Items<'_>) -> Cube {
    let signed = |cube: Cube, inverted| if inverted { cube.inverse() } else { cube };
    items.fold(Cube::SOLVED, |cube, (item, _)| match item {
        Item::Move(written, _) => {
            Move::try_from(written).map_or(cube, |single| cube * single.cube())
        }
        Item::Bracket(bracket) if bracket.has_moves => {
            let operands = bracket.operands.map_copy(multiply);
            let parts = bracket
                .parts(false)
                .map(|(operand, inverted)| signed(operands[operand], inverted));
            cube * parts
                .fold(Cube::SOLVED, |once, part| once * part)
                .pow(bracket.repeat.count)
        }
        _ => cube,
    })
}

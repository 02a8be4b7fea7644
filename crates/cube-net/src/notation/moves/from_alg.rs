//! Between `Alg` and `Moves`.

use alloc::vec::Vec;

use super::{List, Move, Moves};
use crate::notation::alg::{Alg, Bracket, Item, Items};
use crate::notation::error::{TurnError, TurnErrorKind};
use crate::notation::limits::LimitError;

impl From<&Moves> for Alg {
    fn from(moves: &Moves) -> Self {
        Self::flat(moves.iter().map(|single| (single.to_layer_move(), None)))
    }
}

impl TryFrom<&Alg> for Moves {
    type Error = TurnError;

    /// Writes the brackets out. This fails at a move that the 3×3×3 lacks, or where the list
    /// passes [`Moves::MAX_LEN`].
    fn try_from(alg: &Alg) -> Result<Self, TurnError> {
        alg.check_size(3)?;
        if let Some(span) = alg.item_past(Self::MAX_LEN as u64) {
            return Err(TurnError::new(
                span,
                TurnErrorKind::Limit(LimitError::TooManyMoves),
            ));
        }
        let mut list = Vec::new();
        write_out(alg.items(), &mut list);
        Ok(Self(List::from_vec(list)))
    }
}

fn write_out(items: Items<'_>, list: &mut Vec<Move>) {
    for (item, _) in items {
        match item {
            Item::Move(written, _) => list.extend(Move::try_from(written)),
            Item::Bracket(bracket) if bracket.has_moves => write_out_bracket(bracket, list),
            _ => {}
        }
    }
}

/// Walks each operand once and then copies its moves, so a repeat does not walk its pauses again.
fn write_out_bracket(bracket: Bracket<'_>, list: &mut Vec<Move>) {
    let start = list.len();
    write_out(bracket.operands[0], list);
    let middle = list.len();
    write_out(bracket.operands[1], list);
    let operands = [start..middle, middle..list.len()];
    for (operand, _) in bracket
        .kind
        .parts()
        .iter()
        .filter(|(_, inverted)| *inverted)
    {
        let copy = list.len();
        list.extend_from_within(operands[*operand].clone());
        invert(&mut list[copy..]);
    }
    if bracket.repeat.inverted {
        invert(&mut list[start..]);
    }
    let once = start..list.len();
    for _ in 1..bracket.repeat.count {
        list.extend_from_within(once.clone());
    }
}

fn invert(moves: &mut [Move]) {
    moves.reverse();
    for single in moves {
        *single = single.inverse();
    }
}

//! Finds the reported turns that were one move of the hands. Faces keep the names of their centres.

use alloc::vec::Vec;

use grid_geom::Turn;

use super::text::TimedMove;
use crate::notation::{LayerMove, Layers, Move};

/// The most milliseconds between two turns that are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gaps {
    pub(crate) slice: u64,
    pub(crate) half_turn: u64,
}

impl Gaps {
    pub(crate) const DEFAULT: Self = Self {
        slice: 100,
        half_turn: 250,
    };
}

/// Makes slices of opposite turns, and half turns of quarter turns.
pub(crate) fn merge(mut turns: Vec<TimedMove>, gaps: Gaps) -> Vec<TimedMove> {
    merge_pairs(&mut turns, gaps.slice, as_slice);
    merge_pairs(&mut turns, gaps.half_turn, as_half_turn);
    // A timer that joins quarter turns itself may have saved `M2` as `R L2 R`, which is `L2 R2` only now.
    merge_pairs(&mut turns, gaps.slice, as_slice);
    turns
}

/// The earlier move that a move may be merged with, and what the two make.
type Pairing = fn(Move) -> Option<(Move, Move)>;

fn as_slice(single: Move) -> Option<(Move, Move)> {
    let (side, turn) = (single.side(), single.turn());
    let other = Move::face(side.opposite(), turn.inverse())?;
    // The slice moves against the faces, as the cube's core sees it.
    let slice_turn = match LayerMove::slice_side(side.axis()) == side {
        true => turn.inverse(),
        false => turn,
    };
    let slice = Move::slice(side.axis(), slice_turn)?;
    (single.layers() == Layers::Outer(1)).then_some((other, slice))
}

fn as_half_turn(single: Move) -> Option<(Move, Move)> {
    (single.turn() != Turn::Half).then(|| (single, single.half_turn()))
}

/// Merges each move with the earliest one that pairs with it within `gap`, across other moves on
/// their axis. To take the earliest leaves the fewest unpaired: `R R L' L'` is two slices.
fn merge_pairs(moves: &mut Vec<TimedMove>, gap: u64, pairing: Pairing) {
    let mut is_used = alloc::vec![false; moves.len()];
    // For each move, the index before which none of its kind can be paired any more. These only
    // rise, which keeps the time linear.
    let mut earliest = [0; Move::COUNT];
    let mut run_start = 0;
    for at in 0..moves.len() {
        let (run, last) = (moves[run_start], moves[at]);
        if (run.single.side().axis(), run.section) != (last.single.side().axis(), last.section) {
            run_start = at;
        }
        // `R R' R` has no half turn: layers that turn back end their earlier move.
        for other in &Move::ALL[3 * last.single.block()..][..3] {
            if *other != last.single {
                earliest[other.index()] = at;
            }
        }
        let Some((partner, merged)) = pairing(last.single) else {
            continue;
        };
        let found = (earliest[partner.index()].max(run_start)..at).find(|&index| {
            let first = moves[index];
            first.single == partner && !is_used[index] && first.ended.abs_diff(last.ended) <= gap
        });
        earliest[partner.index()] = found.unwrap_or(at);
        if let Some(index) = found {
            is_used[index] = true;
            moves[at] = TimedMove {
                single: merged,
                started: moves[index].started.min(last.started),
                first: moves[index].first.min(last.first),
                ..last
            };
        }
    }
    let mut is_used = is_used.into_iter();
    moves.retain(|_| is_used.next() == Some(false));
}

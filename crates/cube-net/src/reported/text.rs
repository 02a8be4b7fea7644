//! Takes the reported turns out of an algorithm, and puts the moves that they make up in their place.

use alloc::vec::Vec;
use core::ops::Range;

use grid_geom::Orientation;

use crate::notation::alg::{AlgCopy, Item};
use crate::notation::{Alg, Layers, Move, Moves};

/// A reported turn, or the move that several of them make up.
#[derive(Clone, Copy)]
pub(crate) struct TimedMove {
    pub(crate) single: Move,
    /// The times of its first and its last reported turn.
    pub(crate) started: u64,
    pub(crate) ended: u64,
    /// The indices of those two among the reported turns. An `Alg` has far fewer than 2³² moves.
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// How many other items, such as comments, come before it. Nothing is merged across those.
    pub(crate) section: u32,
}

fn as_reported(item: Item<'_>) -> Option<(Move, u64)> {
    match item {
        Item::Move(written, Some(millis)) if written.layers() == Layers::Outer(1) => {
            Some((Move::face(written.side(), written.turn())?, millis))
        }
        _ => None,
    }
}

/// The face turns that have a time and stand outside all brackets.
pub(crate) fn turns_of(alg: &Alg) -> Vec<TimedMove> {
    let (mut turns, mut section) = (Vec::new(), 0);
    for (item, _) in alg.items() {
        let Some((single, millis)) = as_reported(item) else {
            section += 1;
            continue;
        };
        let index = turns.len() as u32;
        turns.push(TimedMove {
            single,
            started: millis,
            ended: millis,
            first: index,
            last: index,
            section,
        });
    }
    turns
}

/// The moves and brackets that [`turns_of`] leaves out, each with its place in the text.
pub(crate) fn other_moves(alg: &Alg) -> impl Iterator<Item = (Item<'_>, Range<usize>)> {
    alg.items()
        .filter(|&(item, _)| item.has_moves() && as_reported(item).is_none())
}

/// An algorithm with `made` in place of its reported turns, after the rotations that lead to `hold`.
/// Its other moves are renamed for where the centres then are.
pub(crate) fn write(alg: &Alg, mut hold: Orientation, made: &[TimedMove]) -> Alg {
    let mut copy = AlgCopy::default();
    for rotation in Moves::of_rotation(hold) {
        copy.push(rotation.into(), None, 0..0);
    }
    let (mut items, mut made, mut spans) = (alg.items(), made.iter().peekable(), Vec::new());
    while let Some((item, span)) = items.next() {
        match as_reported(item) {
            Some(_) => spans.push(span),
            None => copy.push_rotated(item, span, hold),
        }
        while let Some(next) = made.next_if(|next| (next.last as usize) < spans.len()) {
            let (first, last) = (&spans[next.first as usize], &spans[next.last as usize]);
            let span = match next.single.layers() {
                // A rotation is not in the text, so its span is empty.
                Layers::All => first.start..first.start,
                _ => first.start.min(last.start)..first.end.max(last.end),
            };
            copy.push(next.single.into(), Some(next.ended), span);
            hold = hold.then(next.single.rotation_of_centers());
        }
        if items.starts_line() {
            copy.new_line();
        }
    }
    copy.finish()
}

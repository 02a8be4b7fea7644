//! Works out which piece of one frame is which of the next.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::iter;

use grid_geom::Direction;

use super::piece::Piece;

/// Pairs the pieces by their indices. A piece in no pair comes or goes. `own` is the game's own die in each
/// frame.
///
/// They are taken in order, if each then stands still or goes one step. Otherwise the plainest explanations
/// come first: a piece stood still, rolled, was pushed one cell, is the game's own die, or changed in place.
/// The rest are taken in order among those of their kind, if there are as many in both frames.
pub(super) fn pairs(
    before: &[Piece],
    after: &[Piece],
    own: Option<(usize, usize)>,
) -> Vec<(usize, usize)> {
    let is_simple = |(from, to): (&Piece, &Piece)| {
        SimpleMove::all().any(|simple| simple.applied_to(from).look() == to.look())
    };
    let is_lone = before.len() == 1 && own.is_some();
    if before.len() == after.len() && (is_lone || before.iter().zip(after).all(is_simple)) {
        return (0..before.len()).map(|index| (index, index)).collect();
    }
    let mut pairing = Pairing {
        pairs: Vec::new(),
        sources: (0..before.len()).collect(),
        targets: (0..after.len()).collect(),
    };
    for simple in SimpleMove::all() {
        pairing.pair_by(
            |from| simple.applied_to(&before[from]).look(),
            |to| after[to].look(),
        );
    }
    if let Some((own_from, own_to)) = own {
        pairing.pair_if_free(own_from, own_to);
    }
    let place = |piece: &Piece| (piece.point, piece.kind());
    pairing.pair_by(|from| place(&before[from]), |to| place(&after[to]));
    pairing.pair_by(|from| before[from].kind(), |to| after[to].kind());
    pairing.pairs
}

/// Standing still, or going one step.
#[derive(Clone, Copy)]
enum SimpleMove {
    Stay,
    Roll(Direction),
    Push(Direction),
}

impl SimpleMove {
    /// The plainest first.
    fn all() -> impl Iterator<Item = Self> {
        iter::once(Self::Stay)
            .chain(Direction::ALL.map(Self::Roll))
            .chain(Direction::ALL.map(Self::Push))
    }

    fn applied_to(self, piece: &Piece) -> Piece {
        match self {
            Self::Stay => *piece,
            Self::Roll(direction) => piece.rolled(direction),
            Self::Push(direction) => piece.pushed(direction),
        }
    }
}

/// The pairs so far, and the pieces of each frame that are in none.
struct Pairing {
    pairs: Vec<(usize, usize)>,
    sources: Vec<usize>,
    targets: Vec<usize>,
}

impl Pairing {
    fn pair_if_free(&mut self, source: usize, target: usize) {
        if self.sources.contains(&source) && self.targets.contains(&target) {
            self.sources.retain(|&other| other != source);
            self.targets.retain(|&other| other != target);
            self.pairs.push((source, target));
        }
    }

    /// Pairs in order the sources and the targets that share a key, where there are as many of each.
    fn pair_by<K: Ord>(
        &mut self,
        source_key: impl Fn(usize) -> K,
        target_key: impl Fn(usize) -> K,
    ) {
        let mut groups = BTreeMap::<K, (Vec<usize>, Vec<usize>)>::new();
        for source in self.sources.drain(..) {
            groups.entry(source_key(source)).or_default().0.push(source);
        }
        for target in self.targets.drain(..) {
            groups.entry(target_key(target)).or_default().1.push(target);
        }
        for (sources, targets) in groups.into_values() {
            if sources.len() == targets.len() {
                self.pairs.extend(sources.into_iter().zip(targets));
            } else {
                self.sources.extend(sources);
                self.targets.extend(targets);
            }
        }
        self.sources.sort_unstable();
        self.targets.sort_unstable();
    }
}

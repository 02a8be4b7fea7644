//! Sets of moves, and the groups that they generate.

pub(crate) mod chain;
mod group;
mod text;

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use grid_geom::{Orientation, Turn};

use crate::notation::{Move, Moves};
pub use group::MoveGroup;
pub(crate) use text::words;
pub use text::{ParseMoveSetError, ParseMoveSetErrorKind};

/// The moves that a [`Search`](crate::Search) may use. Each counts as one.
///
/// A move brings its powers, so `R` brings `R2` and `R'`, while `R2` brings only itself. Slices,
/// wide moves and rotations may be in a set. As text it is `<R, U>`, `R U` or `<RU>`.
///
/// ```
/// use cube_net::{Move, MoveSet};
///
/// let set: MoveSet = "<r, U2>".parse()?;
/// assert_eq!(set, MoveSet::from_iter([Move::RW, Move::U.half_turn()]));
/// assert_eq!(set.to_string(), "<Rw, U2>");
/// assert!(set.contains(Move::RW.inverse()) && !set.contains(Move::U));
/// assert_eq!("<M, U>".parse::<MoveSet>()?.order(), 184_320);
/// # Ok::<(), cube_net::ParseMoveSetError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveSet {
    /// A bit for each move, by its index.
    members: u64,
}

impl MoveSet {
    /// The 18 turns of the six faces.
    pub const FACE_TURNS: Self = Self {
        members: (1 << Move::FACE_TURNS.len()) - 1,
    };

    /// Whether a move is in the set.
    #[inline]
    pub const fn contains(self, single: Move) -> bool {
        self.members >> single.index() & 1 == 1
    }

    /// Every move in the set, powers included, in the order of [`Move::ALL`].
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Move> + Clone {
        let mut bits = self.members;
        iter::from_fn(move || {
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits.checked_sub(1)?;
            Some(Move::from_index(lowest))
        })
    }

    /// The set that turns the same layers once a rotation has moved them: `y` takes `<R>` to `<F>`.
    #[must_use]
    pub fn rotated(self, rotation: Orientation) -> Self {
        self.moves().map(|one| one.rotated(rotation)).collect()
    }

    /// The cubes that these moves can make.
    pub fn group(self) -> MoveGroup {
        MoveGroup::new(self)
    }

    /// How many cubes these moves can make: the [order](MoveGroup::order) of their group.
    pub fn order(self) -> u128 {
        self.group().order()
    }

    /// One move for each block of layers, of which the block's other moves are powers.
    pub(crate) fn generators(self) -> impl Iterator<Item = Move> + Clone {
        self.moves().filter(move |&one| match one.turn() {
            Turn::Clockwise => true,
            Turn::Half => !self.contains(Move::ALL[3 * one.block()]),
            _ => false,
        })
    }
}

impl FromIterator<Move> for MoveSet {
    /// The set of these moves and their powers.
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut set = Self { members: 0 };
        set.extend(moves);
        set
    }
}

impl Extend<Move> for MoveSet {
    /// Adds these moves and their powers.
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        for single in moves {
            for power in [single, single.half_turn(), single.inverse()] {
                self.members |= 1 << power.index();
            }
        }
    }
}

/// Inside the crate, a set is also the moves that are left to try, and need not hold their powers.
impl MoveSet {
    pub(crate) const EMPTY: Self = Self { members: 0 };
    pub(crate) const ALL: Self = Self {
        members: (1 << Move::COUNT) - 1,
    };
    /// `<U2, R2, F2, D2, L2, B2>`.
    pub(crate) const HALF_TURNS: Self = Self {
        members: 0b010_010_010_010_010_010,
    };
    /// `<U, D, R2, L2, F2, B2>`, which keeps a domino reduction.
    pub(crate) const DOMINO: Self = Self::turning(&[Move::U, Move::D]).union(Self::HALF_TURNS);
    /// All that a 2×2×2 needs. They never move the corner at `DBL`.
    pub(crate) const RUF: Self = Self::turning(&[Move::U, Move::R, Move::F]);

    /// Just these moves.
    pub(crate) const fn exactly(moves: &[Move]) -> Self {
        match moves {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self::exactly(rest).with(*first),
        }
    }

    /// Every turn of the layers that these moves turn.
    pub(crate) const fn turning(moves: &[Move]) -> Self {
        match moves {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self {
                members: Self::turning(rest).members | 0b111 << (3 * first.block()),
            },
        }
    }

    /// The moves that may follow `last` in a *canonical sequence*. Moves on one axis commute, so
    /// such a sequence makes them in the order of [`Move::ALL`], and turns no layers twice.
    #[inline]
    pub(crate) fn following(last: Move) -> Self {
        static FOLLOWERS: [MoveSet; 64] = {
            let mut followers = [MoveSet::EMPTY; 64];
            let mut pair = 0;
            while pair < Move::COUNT * Move::COUNT {
                let (last, next) = (Move::ALL[pair / Move::COUNT], Move::ALL[pair % Move::COUNT]);
                if last.side().axis() as u8 != next.side().axis() as u8
                    || last.block() < next.block()
                {
                    followers[last.index()] = followers[last.index()].with(next);
                }
                pair += 1;
            }
            followers
        };
        FOLLOWERS[last.index() % 64]
    }

    /// Every canonical sequence of up to `max_len` of these moves, shortest first.
    pub(crate) fn sequences(self, max_len: usize) -> Vec<Moves> {
        let (mut all, mut visited) = (vec![Moves::new()], 0);
        while let Some(start) = all.get(visited).filter(|it| it.len() < max_len).cloned() {
            let allowed = start.last().map_or(self, |&last| Self::following(last));
            for next in allowed.intersection(self).moves() {
                let mut longer = start.clone();
                longer.extend([next]);
                all.push(longer);
            }
            visited += 1;
        }
        all
    }

    /// The moves that would not merge with `last`. Use this where the moves before cannot be put in
    /// canonical order, such as after an earlier phase.
    #[inline]
    pub(crate) const fn not_merging_with(last: Option<Move>) -> Self {
        match last {
            Some(last) => Self::ALL.without(Self::turning(&[last])),
            None => Self::ALL,
        }
    }

    #[inline]
    pub(crate) const fn with(self, single: Move) -> Self {
        Self {
            members: self.members | 1 << single.index(),
        }
    }

    #[inline]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self {
            members: self.members | other.members,
        }
    }

    #[inline]
    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self {
            members: self.members & other.members,
        }
    }

    #[inline]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self {
            members: self.members & !other.members,
        }
    }

    /// This set or the empty one, without a branch.
    #[inline]
    pub(crate) const fn only_if(self, condition: bool) -> Self {
        Self {
            members: self.members * condition as u64,
        }
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.members == 0
    }

    pub(crate) const fn len(self) -> usize {
        self.members.count_ones() as usize
    }

    /// The moves that pass a test. It does not branch on the result, which cannot be predicted.
    #[inline(always)]
    pub(crate) fn filter(self, mut passes: impl FnMut(Move) -> bool) -> Self {
        let mut members = 0;
        for single in self.moves() {
            members |= u64::from(passes(single)) << single.index();
        }
        Self { members }
    }
}

/// Puts face turns, of which no two merge, in the order of a [canonical sequence](MoveSet::following).
pub(crate) fn make_canonical(turns: &mut [Move]) {
    for next in 1..turns.len() {
        if !MoveSet::following(turns[next - 1]).contains(turns[next]) {
            turns.swap(next - 1, next);
        }
    }
}

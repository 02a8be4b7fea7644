//! Works out how the pieces of one frame came to stand as in the next.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::iter;

use grid_geom::{Direction, Point};

use super::piece::Piece;
use crate::ground::Board;

/// How a piece goes from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Way {
    /// The move is another piece's.
    Stay,
    /// It sets off in a direction, and is drawn with an arrow.
    Arrow(Direction, Motion),
    /// Anything else, which is drawn with the move's name.
    Named(Effect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Motion {
    Roll,
    /// A roll, and then straight on over cells.
    Slide,
    /// A roll, and then to anywhere else.
    Jump,
    /// Straight over cells, with no roll.
    Push,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Effect {
    /// The piece goes elsewhere.
    Leap,
    /// It turns about the vertical.
    Spin,
    /// It was to roll this way, and did not.
    Blocked(Direction),
    /// It stays where it is, though its labels may change.
    InPlace,
}

/// What the play's move says about a piece.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// It is the game's own die, and the move is a roll.
    Rolls(Direction),
    /// It is the game's own die, and the move has a name. That name is what a lone die shows. Among other
    /// pieces, a name more likely says which of them rolls.
    Named {
        is_alone: bool,
    },
    Bystander,
}

impl Way {
    pub(super) fn between(board: &Board, from: &Piece, to: &Piece, role: Role) -> Self {
        if from.look() == to.look() {
            return match role {
                Role::Rolls(direction) => Self::Named(Effect::Blocked(direction)),
                Role::Named { .. } => Self::Named(Effect::InPlace),
                Role::Bystander => Self::Stay,
            };
        }
        let direction = match role {
            Role::Rolls(direction) => Some(direction),
            Role::Named { is_alone: true } => None,
            Role::Named { .. } | Role::Bystander => heading(from.point, to.point),
        };
        let motion = direction.and_then(|direction| motion(board, from, to, direction));
        match direction.zip(motion) {
            // Only the move can say that a piece rolled before it jumped.
            Some((direction, motion))
                if motion != Motion::Jump || matches!(role, Role::Rolls(_)) =>
            {
                Self::Arrow(direction, motion)
            }
            _ if from.point != to.point => Self::Named(Effect::Leap),
            _ if from.spin_to(to).is_some() => Self::Named(Effect::Spin),
            _ => Self::Named(Effect::InPlace),
        }
    }
}

/// The direction from one cell to another in its row or its column.
fn heading(from: Point, to: Point) -> Option<Direction> {
    let offset = ((to.x - from.x).signum(), (to.y - from.y).signum());
    Direction::ALL
        .into_iter()
        .find(|direction| direction.offset() == offset)
}

/// How a piece that sets off in a direction comes to stand as `to`, if it can set off that way.
fn motion(board: &Board, from: &Piece, to: &Piece, direction: Direction) -> Option<Motion> {
    let glides_from = |start: &Piece| {
        let passed = iter::successors(Some(start.point), |point| point.step(direction));
        start.size == to.size
            && heading(start.point, to.point) == Some(direction)
            && passed
                .take_while(|&point| point != to.point)
                .all(|point| board.contains(point))
    };
    let rolled = from.rolled(direction);
    let is_unturned = to.die.sides() == from.die.sides();
    let shows_rolls = rolled.size != from.size || rolled.die.sides() != from.die.sides();
    if is_unturned && shows_rolls && glides_from(from) {
        Some(Motion::Push)
    } else if rolled.is_placed_as(to) {
        Some(Motion::Roll)
    } else if !rolled.is_within(board) || !board.contains(rolled.point) {
        None
    } else if glides_from(&rolled) {
        Some(Motion::Slide)
    } else {
        Some(Motion::Jump)
    }
}

/// Which piece of one frame is which of the next, by their indices. A piece in no pair comes or goes.
///
/// They are taken in order, if each then keeps to its row or its column. Otherwise the pieces that stand
/// still are paired first, then those that made a plain roll, and then the rest in order if there are as
/// many in both frames.
pub(super) fn pairs(before: &[Piece], after: &[Piece]) -> Vec<(usize, usize)> {
    let is_in_line =
        |(from, to): (&Piece, &Piece)| from.point.x == to.point.x || from.point.y == to.point.y;
    if before.len() == after.len()
        && (before.len() == 1 || before.iter().zip(after).all(is_in_line))
    {
        return (0..before.len()).map(|index| (index, index)).collect();
    }
    let mut pairs = Vec::new();
    let (mut sources, mut is_paired) = (
        Vec::from_iter(0..before.len()),
        alloc::vec![false; after.len()],
    );
    let mut targets: BTreeMap<_, _> = after.iter().map(Piece::look).zip(0..).collect();
    for roll in iter::once(None).chain(Direction::ALL.map(Some)) {
        sources.retain(|&source| {
            let moved = roll.map_or(before[source], |direction| before[source].rolled(direction));
            let Some(target) = targets.remove(&moved.look()) else {
                return true;
            };
            pairs.push((source, target));
            is_paired[target] = true;
            false
        });
    }
    if before.len() == after.len() {
        let targets = (0..after.len()).filter(|&target| !is_paired[target]);
        pairs.extend(sources.into_iter().zip(targets));
    }
    pairs
}

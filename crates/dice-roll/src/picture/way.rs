//! Works out how a piece of one frame came to stand as in the next.

use core::iter;

use grid_geom::{Direction, Point};

use super::piece::{CUBE, Piece};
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
    /// It was to roll this way, and ends up as it was.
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
        let arrow = match role {
            Role::Rolls(direction) => {
                motion(board, from, to, direction).map(|motion| (direction, motion))
            }
            Role::Named { is_alone: true } => None,
            Role::Named { .. } | Role::Bystander => evident_motion(board, from, to),
        };
        match arrow {
            Some((direction, motion)) => Self::Arrow(direction, motion),
            None if from.point != to.point => Self::Named(Effect::Leap),
            None if from.spin_to(to).is_some() => Self::Named(Effect::Spin),
            None => Self::Named(Effect::InPlace),
        }
    }
}

/// How a piece went, where no move says which way it set off and only its looks can tell.
fn evident_motion(board: &Board, from: &Piece, to: &Piece) -> Option<(Direction, Motion)> {
    let direction = heading(from.point, to.point)?;
    let rolled = from.rolled(direction).die.sides();
    // A rule may change a label as the die lands, as paint does.
    let has_rolled = rolled
        .iter()
        .zip(to.die.sides())
        .filter(|&(one, other)| *one != other)
        .count()
        <= 1;
    let is_crate = from.is_block && from.size == CUBE && to.size == CUBE;
    let motion = match motion(board, from, to, direction)? {
        Motion::Roll | Motion::Slide if is_crate => Motion::Push,
        Motion::Roll | Motion::Slide if !has_rolled => return None,
        Motion::Jump => return None,
        motion => motion,
    };
    Some((direction, motion))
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

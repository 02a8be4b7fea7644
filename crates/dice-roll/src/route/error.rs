//! Why a search or a replay fails.

use alloc::string::String;

use grid_geom::{Direction, Point};

use crate::dice::ParseRollsError;
use crate::ground::Board;

/// A route visits a column outside `i64`, so it has no [`positions`](crate::Route::positions).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the route visits column {column}, which does not fit in 64 bits")]
#[non_exhaustive]
pub struct PositionsError {
    /// The furthest such column on one side.
    pub column: i128,
}

/// Why there is no cheapest route.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// The start is outside the strip or board, or is a hole.
    #[error("the start {point} is off the board or in a hole")]
    StartOffBoard {
        /// The start.
        point: Point,
    },
    /// The goal is outside the strip or board, or is a hole.
    #[error("the goal {point} is off the board or in a hole")]
    GoalOffBoard {
        /// The goal.
        point: Point,
    },
    /// It is proved that no rolls lead to the goal, or none that arrive as required, or none
    /// within a game's [cost limit](crate::Game::with_cost_limit).
    #[error("no route reaches the goal")]
    Unreachable,
    /// The least cost is past `u64::MAX`.
    #[error("the least cost does not fit in 64 bits")]
    CostOverflow,
    /// A game's rule ends a roll outside the board, or in a hole.
    #[error("the roll {} from {from} ends at {point}, off the board or in a hole", name(*direction))]
    EndsOffBoard {
        /// The cell that the roll leaves.
        from: Point,
        /// Which way it goes.
        direction: Direction,
        /// Where the rule ends it.
        point: Point,
    },
    /// A search reached its memory limit. There may still be a route.
    #[error("the search gave up at its limit of {memory_limit} bytes; there may still be a route")]
    GaveUp {
        /// The [limit](crate::Game::with_memory_limit), in bytes.
        memory_limit: usize,
    },
    /// A rule was asked twice about one roll in one state, and gave different answers.
    #[error("the rule gave two answers for the roll {} from {from}", name(*direction))]
    InconsistentRule {
        /// The cell that the roll leaves.
        from: Point,
        /// Which way it goes.
        direction: Direction,
    },
    /// A play was made on another board than the game's.
    #[error("the play was made on another board")]
    OtherBoard,
    /// A game's search reached its node limit. There may still be a route.
    #[error("the search gave up after {node_limit} positions; there may still be a route")]
    GaveUpAtNodeLimit {
        /// The [limit](crate::Game::with_node_limit).
        node_limit: u64,
    },
    /// A game's rule ends a named move outside the board, or in a hole.
    #[error("the move {name} from {from} ends at {point}, off the board or in a hole")]
    MoveEndsOffBoard {
        /// The cell where the move is made.
        from: Point,
        /// The move, as a play prints it.
        name: String,
        /// Where the rule ends it.
        point: Point,
    },
    /// A rule was asked twice about one named move in one state, and gave different answers.
    #[error("the rule gave two answers for the move {name} from {from}")]
    InconsistentMove {
        /// The cell where the move is made.
        from: Point,
        /// The move, as a play prints it.
        name: String,
    },
}

grid_geom::serialize_error! {
    RouteError: StartOffBoard { point }, GoalOffBoard { point }, Unreachable, CostOverflow,
    EndsOffBoard { from, direction, point }, GaveUp, InconsistentRule { from, direction },
    OtherBoard, GaveUpAtNodeLimit, MoveEndsOffBoard { from, name, point },
    InconsistentMove { from, name }
}

/// Checks that both ends of a trip are cells.
pub(crate) fn check_ends(
    from: Point,
    to: Point,
    is_cell: impl Fn(Point) -> bool,
) -> Result<(), RouteError> {
    if !is_cell(from) {
        return Err(RouteError::StartOffBoard { point: from });
    }
    if !is_cell(to) {
        return Err(RouteError::GoalOffBoard { point: to });
    }
    Ok(())
}

/// Why rolls do not make a route.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The start is outside the strip or board, or is a hole.
    #[error("the start {point} is off the board or in a hole")]
    StartOffBoard {
        /// The start.
        point: Point,
    },
    /// A roll goes over the edge.
    #[error("roll {}, {} from {from}, leaves the board", index.saturating_add(1), name(*direction))]
    OffBoard {
        /// How many rolls came before it, with repeats written out.
        index: u128,
        /// The last cell that the die reached.
        from: Point,
        /// Which way it was to go.
        direction: Direction,
    },
    /// The rule forbids a roll.
    #[error("roll {}, {} from {from}, is forbidden", index.saturating_add(1), name(*direction))]
    Forbidden {
        /// How many rolls came before it, with repeats written out.
        index: u128,
        /// The last cell that the die reached.
        from: Point,
        /// Which way it was to go.
        direction: Direction,
    },
    /// The cost is past `u64::MAX`.
    #[error("the cost does not fit in 64 bits")]
    CostOverflow,
    /// On a strip, the rolls end, or go over the edge, in a column outside `i64`.
    #[error("the last column does not fit in 64 bits")]
    ColumnOverflow,
    /// On a board, the rolls pass [`Board::MAX_REPLAYED_ROLLS`].
    #[error("more than {} rolls would have to be tried", Board::MAX_REPLAYED_ROLLS)]
    TooManyRolls,
    /// A roll goes into a hole.
    #[error("roll {}, {} from {from}, falls into a hole", index.saturating_add(1), name(*direction))]
    Hole {
        /// How many rolls came before it, with repeats written out.
        index: u128,
        /// The last cell that the die reached.
        from: Point,
        /// Which way it was to go.
        direction: Direction,
    },
    /// A game's rule ends a roll outside the board, or in a hole.
    #[error(
        "roll {}, {} from {from}, ends at {point}, off the board or in a hole",
        index.saturating_add(1),
        name(*direction)
    )]
    EndsOffBoard {
        /// How many rolls came before it, with repeats written out.
        index: u128,
        /// The last cell that the die reached.
        from: Point,
        /// Which way it was to go.
        direction: Direction,
        /// Where the rule ends it.
        point: Point,
    },
    /// A game's play, which keeps every step, would outgrow the game's limit.
    #[error("the play does not fit in the limit of {memory_limit} bytes")]
    GaveUp {
        /// The [limit](crate::Game::with_memory_limit), in bytes.
        memory_limit: usize,
    },
    /// A play was made on another board than the game's.
    #[error("the play was made on another board")]
    OtherBoard,
    /// The rule forbids a named move, or the game has no such move.
    #[error("move {}, {name} at {from}, is forbidden", index.saturating_add(1))]
    ForbiddenMove {
        /// How many moves came before it.
        index: u128,
        /// The last cell that the die reached.
        from: Point,
        /// The move, as a play prints it.
        name: String,
    },
    /// A game's rule ends a named move outside the board, or in a hole.
    #[error(
        "move {}, {name} at {from}, ends at {point}, off the board or in a hole",
        index.saturating_add(1)
    )]
    MoveEndsOffBoard {
        /// How many moves came before it.
        index: u128,
        /// The last cell that the die reached.
        from: Point,
        /// The move, as a play prints it.
        name: String,
        /// Where the rule ends it.
        point: Point,
    },
    /// A move would take a play past its game's cost limit.
    #[error("move {} passes the cost limit of {cost_limit}", index.saturating_add(1))]
    OverCostLimit {
        /// How many moves came before it.
        index: u128,
        /// The [limit](crate::Game::with_cost_limit).
        cost_limit: u64,
    },
    /// The text is not a list of the game's moves.
    #[error(transparent)]
    Unreadable(#[from] ParseRollsError),
}

grid_geom::serialize_error! {
    ReplayError: StartOffBoard { point }, OffBoard { index, from, direction },
    Forbidden { index, from, direction }, CostOverflow, ColumnOverflow, TooManyRolls,
    Hole { index, from, direction }, EndsOffBoard { index, from, direction, point }, GaveUp,
    OtherBoard, ForbiddenMove { index, from, name }, MoveEndsOffBoard { index, from, name, point },
    OverCostLimit { index };
    Unreadable(0)
}

impl ReplayError {
    /// The error for a roll that finds no cell to land on.
    pub(crate) const fn no_cell(
        is_hole: bool,
        index: u128,
        from: Point,
        direction: Direction,
    ) -> Self {
        if is_hole {
            Self::Hole {
                index,
                from,
                direction,
            }
        } else {
            Self::OffBoard {
                index,
                from,
                direction,
            }
        }
    }
}

fn name(direction: Direction) -> &'static str {
    ["north", "east", "south", "west"][direction.index()]
}

//! A die or a block, as it stands on the ground.

use core::fmt::Display;

use grid_geom::{Direction, Point, Turn};

use super::label::Label;
use crate::dice::{Die, Position};
use crate::ground::Board;

/// How many cells a piece measures to the east, to the north, and upwards.
pub(super) type Size = [usize; 3];

pub(super) const CUBE: Size = [1; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    /// The south-west cell of those that it covers.
    pub(super) point: Point,
    pub(super) size: Size,
    pub(super) is_block: bool,
    /// A block's faces are blank.
    pub(super) die: Die<Label>,
}

/// All that can be seen of a piece. Dice that show the same labels look alike, whatever their pips.
pub(super) type Look = (Point, Size, bool, [Label; 6]);

impl Piece {
    pub(super) fn die(position: Position<impl Display>) -> Self {
        let position = position.map(Label::new);
        Self {
            point: position.point(),
            size: CUBE,
            is_block: false,
            die: position.die(),
        }
    }

    pub(super) fn block(one: Point, other: Point, height: u8) -> Self {
        let span = |from: i64, to: i64| {
            usize::try_from(from.abs_diff(to)).map_or(usize::MAX, |gap| gap.saturating_add(1))
        };
        Self {
            point: Point::new(one.x.min(other.x), one.y.min(other.y)),
            size: [
                span(one.x, other.x),
                span(one.y, other.y),
                height.max(1).into(),
            ],
            is_block: true,
            die: Die::from_sides([Label::BLANK; 6]),
        }
    }

    pub(super) fn look(&self) -> Look {
        (self.point, self.size, self.is_block, self.die.sides())
    }

    /// What no move changes: whether it is a block, and its three lengths.
    pub(super) fn kind(&self) -> (bool, Size) {
        let mut lengths = self.size;
        lengths.sort_unstable();
        (self.is_block, lengths)
    }

    /// Whether the two take up the same room, whatever their labels.
    pub(super) fn is_placed_as(&self, other: &Self) -> bool {
        (self.point, self.size) == (other.point, other.size)
    }

    /// Whether it lies within the board's rectangle, over cells or holes.
    pub(super) fn is_within(&self, board: &Board) -> bool {
        let fits = |first: i64, span: usize, room: usize| {
            usize::try_from(first)
                .is_ok_and(|first| (1..=room).contains(&first) && span <= room - first + 1)
        };
        fits(self.point.x, self.size[0], board.width())
            && fits(self.point.y, self.size[1], board.height())
    }

    /// How many cells it covers. It must lie within a board.
    pub(super) const fn area(&self) -> usize {
        self.size[0] * self.size[1]
    }

    /// The cells that it covers. It must lie within a board.
    pub(super) fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let (Point { x, y }, [width, depth, _]) = (self.point, self.size.map(|span| span as i64));
        (y..y + depth).flat_map(move |y| (x..x + width).map(move |x| Point::new(x, y)))
    }

    /// Tipped over one of its bottom edges. On a strip the column wraps, as a position's does.
    pub(super) fn rolled(&self, direction: Direction) -> Self {
        let [width, depth, height] = self.size;
        let (size, east, north) = match direction {
            Direction::East => ([height, depth, width], width as i64, 0),
            Direction::West => ([height, depth, width], -(height as i64), 0),
            Direction::North => ([width, height, depth], 0, depth as i64),
            Direction::South => ([width, height, depth], 0, -(height as i64)),
        };
        Self {
            point: Point::new(
                self.point.x.wrapping_add(east),
                self.point.y.wrapping_add(north),
            ),
            size,
            die: self.die.rolled(direction),
            ..*self
        }
    }

    /// Moved one cell without turning.
    pub(super) fn pushed(&self, direction: Direction) -> Self {
        let point = self.point.step(direction).unwrap_or(self.point);
        Self { point, ..*self }
    }

    pub(super) fn spun(&self, turn: Turn) -> Self {
        let die = self.die.spun(turn);
        Self { die, ..*self }
    }

    /// The spin that makes it look like `other`, if they differ and there is one.
    pub(super) fn spin_to(&self, other: &Self) -> Option<Turn> {
        let turn = Turn::ALL
            .into_iter()
            .find(|&turn| self.spun(turn).look() == other.look());
        turn.filter(|turn| turn.quarters() > 0)
    }
}

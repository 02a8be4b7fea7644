//! What the caller wants drawn at one moment of a game.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt::Display;

use grid_geom::Point;

use super::label::Label;
use super::piece::Piece;
use crate::dice::Position;

/// What a game looks like at one moment: its dice, its blocks, and what its cells show.
///
/// [`Play::picture_with`](crate::Play::picture_with) asks for a frame at each position, and works out from
/// one to the next what rolled, slid, jumped or spun. [`Board::picture_with`](crate::Board::picture_with)
/// draws a single frame. Only what is in the frame is drawn, so add the game's own die if it should show.
///
/// Dice and blocks are *pieces*. Add them in the same order each time, or in any order if only one moves at
/// a time. A piece may come or go, but if one goes as another of its shape comes, it is drawn as having moved:
/// so make a door a cell, and not a block. A piece that is not wholly within the board's rectangle is left
/// out, and the picture says so.
///
/// Where a roll and a push would look the same, a piece rolls. The exception is a block of one cube, which is
/// pushed like a crate, unless it stands for the game's own die and the move is a roll.
///
/// ```
/// use dice_roll::{Board, Die, Frame, Game, Outcome, Point};
///
/// // The state is whether the coin is still there.
/// let (die, coin) = (Die::from_sides([1, 3, 2, 6, 4, 5]), Point::new(2, 1));
/// let game = Game::new(&Board::new(3, 1)?, die, Point::new(1, 1), true, |roll, &is_there| {
///     Some(Outcome::new(1, is_there && roll.after().point() != coin))
/// });
/// let picture = game.replay_text("EE")?.picture_with(|at, &is_there| {
///     Frame::new().with_dice([at]).with_cells(is_there.then_some((coin, '$')))
/// });
/// assert_eq!(picture.to_text(), "\
/// From (1, 1) to (3, 1), cost 2
///
///    move 1           move 2
/// 1  (1) → $:4   ·    ·   4 → [6]
///     1     2    3    1   2    3
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The [recipes](crate::game) draw keys, paint, two dice, a Bloxorz level and Harris's eight cubes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Frame {
    pub(super) pieces: Vec<Piece>,
    pub(super) cells: BTreeMap<Point, Label>,
}

impl Frame {
    /// The most pieces in a frame, and the most cells that they cover. Later pieces are left out, and the picture says so.
    pub const MAX_COVERED_CELLS: usize = 1 << 12;

    /// A frame with nothing in it.
    pub const fn new() -> Self {
        Self {
            pieces: Vec::new(),
            cells: BTreeMap::new(),
        }
    }

    /// Adds dice. For labels that do not print, or should print otherwise, use [`Position::map`].
    pub fn with_dice<T: Display>(self, dice: impl IntoIterator<Item = Position<T>>) -> Self {
        self.with_pieces(dice.into_iter().map(Piece::die))
    }

    /// Adds a plain block that covers the rectangle from one cell to another, and is `height` cells tall, or
    /// at least 1. A Bloxorz block lies over two cells with a height of 1, or stands on one with a height of 2.
    pub fn with_block(self, from: Point, to: Point, height: u8) -> Self {
        self.with_pieces([Piece::block(from, to, height)].into_iter())
    }

    /// Keeps at most one piece over the limit, so that the picture can tell that some were left out.
    fn with_pieces(mut self, pieces: impl Iterator<Item = Piece>) -> Self {
        let room = Self::MAX_COVERED_CELLS + 1 - self.pieces.len();
        self.pieces.extend(pieces.take(room));
        self
    }

    /// Says what some cells show, in the symbols of [`Picture::with_map`](crate::Picture::with_map). The
    /// others show that map, or else bare floor. Of two contents for a cell, the later counts.
    pub fn with_cells<C: Display>(mut self, cells: impl IntoIterator<Item = (Point, C)>) -> Self {
        let labeled = cells
            .into_iter()
            .map(|(point, content)| (point, Label::new(content)));
        self.cells.extend(labeled);
        self
    }
}

//! One of the things that a goal joins with `+`.

use grid_geom::Orientation;

use super::named::{NamedGoal, solved};
use crate::appearance::{Mask, MaskError};
use crate::cubes::cube::Cube;
use crate::names::place::Place;
use crate::names::{Piece, PieceSet};
use crate::search::position::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Named(NamedGoal, Orientation),
    Piece(Piece),
    /// A bit for each facelet that shows.
    Mask(u64),
}

impl Part {
    pub(super) fn of_mask(mask: &Mask) -> Result<Self, MaskError> {
        let net = Cube::SOLVED.masked(mask)?.to_net();
        let mut shown = 0;
        for (facelet, sticker) in net.stickers().enumerate() {
            shown |= u64::from(sticker.home().is_some()) << facelet;
        }
        Ok(Self::Mask(shown))
    }

    pub(super) fn position(self) -> Position {
        match self {
            Self::Named(named, rotation) => named.position().rotated(rotation),
            Self::Piece(piece) => solved(PieceSet::of(piece)),
            // The stickers of each colour that show must cover the same spots again.
            Self::Mask(shown) => {
                let mut colors = [Position::BLANK; 6];
                for piece in PieceSet::ALL.iter() {
                    for (sticker, &face) in piece.sides().iter().enumerate() {
                        if shown >> Place::of_piece(face, piece.sides()).index(3) & 1 == 1 {
                            colors[face.index()].paint(piece, sticker);
                        }
                    }
                }
                colors.into_iter().fold(Position::BLANK, Position::and)
            }
        }
    }

    pub(super) fn rotated(self, rotation: Orientation) -> Self {
        match self {
            Self::Named(named, before) => Self::Named(named, before.then(rotation)),
            Self::Piece(piece) => {
                let there = PieceSet::of(piece).rotated(rotation).iter().next();
                Self::Piece(there.expect("a rotation takes a piece's place to another's"))
            }
            Self::Mask(shown) => {
                let mut moved = 0;
                for place in Place::all(3) {
                    moved |= (shown >> place.index(3) & 1) << place.rotated(rotation, 3).index(3);
                }
                Self::Mask(moved)
            }
        }
    }
}

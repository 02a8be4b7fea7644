//! Sets of a 3×3×3's pieces, and the one place that says which pieces each step of a solve has.

use grid_geom::Orientation;
use grid_geom::Side::{self, Back, Down, Front, Left, Right, Up};

use super::piece::{Corner, Edge, Piece};
use super::place::Place;

/// Some pieces, or their places. It has a bit for each byte of a [`Cube`](crate::Cube).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PieceSet(pub(crate) u32);

/// Every piece, in the order of its bit.
const PIECES: [Piece; 26] = {
    let mut pieces = [Piece::Center(Up); 26];
    let mut index = 0;
    while index < 26 {
        pieces[index] = match index {
            ..12 => Piece::Edge(Edge::ALL[index]),
            12..20 => Piece::Corner(Corner::ALL[index - 12]),
            _ => Piece::Center(Side::ALL[index - 20]),
        };
        index += 1;
    }
    pieces
};

const LAYERS: [PieceSet; 6] = {
    let mut layers = [PieceSet::NONE; 6];
    let mut sticker = 0;
    while sticker < 3 * PIECES.len() {
        let (piece, sides) = (PIECES[sticker / 3], PIECES[sticker / 3].sides());
        layers[sides[sticker % sides.len()].index()].0 |= PieceSet::of(piece).0;
        sticker += 1;
    }
    layers
};

/// The steps are those of a solve with its cross down, or its first block at the lower left.
impl PieceSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const EDGES: Self = Self(0xfff);
    pub(crate) const CORNERS: Self = Self(0xff << 16);
    pub(crate) const CENTERS: Self = Self(0x3f << 24);
    pub(crate) const ALL: Self = Self::EDGES.and(Self::CORNERS).and(Self::CENTERS);

    pub(crate) const LAST_LAYER: Self = Self::layer(Up);
    pub(crate) const TOP_EDGES: Self = Self::LAST_LAYER.within(Self::EDGES);
    pub(crate) const TOP_CORNERS: Self = Self::LAST_LAYER.within(Self::CORNERS);
    pub(crate) const BOTTOM_CORNERS: Self = Self::CORNERS.without(Self::TOP_CORNERS);
    pub(crate) const F2L: Self = Self::f2l(Down);
    pub(crate) const CROSS: Self = Self::cross(Down);
    /// `DF` and `DB`.
    pub(crate) const LINE: Self = Self::CROSS.avoiding(&[Left, Right]);
    /// The edges of the layer between `U` and `D`.
    pub(crate) const MIDDLE_EDGES: Self = Self::EDGES.avoiding(&[Up, Down]);
    /// Each slot's corner and edge, clockwise from the front right as seen from above.
    pub(crate) const PAIRS: [Self; 4] = [
        Self::pair(Front, Right),
        Self::pair(Front, Left),
        Self::pair(Back, Left),
        Self::pair(Back, Right),
    ];
    pub(crate) const FIRST_BLOCK: Self = Self::F2L.within(Self::layer(Left));
    pub(crate) const SECOND_BLOCK: Self = Self::F2L.within(Self::layer(Right));
    pub(crate) const BLOCKS: Self = Self::FIRST_BLOCK.and(Self::SECOND_BLOCK);

    pub(crate) const fn cross(bottom: Side) -> Self {
        Self::EDGES.within(Self::layer(bottom))
    }

    pub(crate) const fn f2l(bottom: Side) -> Self {
        Self::ALL.without(Self::layer(bottom.opposite()))
    }

    const fn pair(one: Side, other: Side) -> Self {
        Self::F2L
            .within(Self::layer(one))
            .within(Self::layer(other))
    }

    pub(crate) const fn of(piece: Piece) -> Self {
        Self(match piece {
            Piece::Edge(edge) => 1 << edge.index(),
            Piece::Corner(corner) => 1 << 16 << corner.index(),
            Piece::Center(side) => 1 << 24 << side.index(),
        })
    }

    /// The nine pieces that a face turn moves or turns.
    #[inline]
    pub(crate) const fn layer(side: Side) -> Self {
        LAYERS[side.index()]
    }

    /// These and those.
    #[inline]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) const fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Those of these that touch none of the sides.
    pub(crate) const fn avoiding(self, sides: &[Side]) -> Self {
        match sides {
            [] => self,
            [first, rest @ ..] => self.without(Self::layer(*first)).avoiding(rest),
        }
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        PIECES
            .into_iter()
            .filter(move |&piece| self.contains(Self::of(piece)))
    }

    /// The places to which a rotation takes these.
    pub(crate) fn rotated(self, rotation: Orientation) -> Self {
        let rotated =
            |piece: Piece| Self::touching(|side| piece.sides().contains(&rotation.side_at(side)));
        self.iter().map(rotated).fold(Self::NONE, Self::and)
    }

    /// The piece that touches just these sides.
    fn touching(touches: impl Fn(Side) -> bool) -> Self {
        Side::ALL
            .into_iter()
            .fold(Self::ALL, |set, side| match touches(side) {
                true => set.within(Self::layer(side)),
                false => set.without(Self::layer(side)),
            })
    }

    /// Whether a sticker is on one of these pieces. On a big cube, a piece stands for all those
    /// that touch the same sides.
    pub(crate) fn has_sticker(self, place: Place, size: usize) -> bool {
        self.contains(Self::touching(|side| place.touches(side, size)))
    }
}

//! Which pieces a random cube may disturb.

use crate::names::{Corner, Edge, Piece, PieceSet};

/// The pieces that a random cube mixes, for training one step of a solve. All others stay solved.
///
/// The usual training sets have names, with the last layer on top. Build any other from
/// [`NONE`](Self::NONE), or from the nearest of them. With the feature `rand`, `Cube::random_of`
/// draws a cube of these pieces.
///
/// ```
/// use cube_net::{Corner, Edge, Piece, Pieces};
///
/// let back_slot = Pieces::LAST_LAYER.with_corners([Corner::Drb]).with_edges([Edge::Br]);
/// assert!(back_slot.contains(Piece::Edge(Edge::Br)));
/// assert_eq!(Pieces::ZBLL.with_corners_oriented(), Pieces::PLL);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    /// It has no centres.
    mixed: PieceSet,
    pub(super) are_corners_oriented: bool,
    pub(super) are_edges_oriented: bool,
}

impl Pieces {
    /// No pieces: the start for a choice of your own.
    pub const NONE: Self = Self::of(PieceSet::NONE);
    /// Every corner and edge.
    pub const ALL: Self = Self::of(PieceSet::ALL);
    /// The eight corners.
    pub const CORNERS: Self = Self::of(PieceSet::CORNERS);
    /// The twelve edges.
    pub const EDGES: Self = Self::of(PieceSet::EDGES);
    /// Everything but the cross on `D`, for training the first two layers.
    pub const F2L: Self = Self::of(PieceSet::ALL.without(PieceSet::CROSS));
    /// The last layer, and the pair `DFR` and `FR`.
    pub const LAST_SLOT: Self = Self::of(PieceSet::LAST_LAYER.and(PieceSet::PAIRS[0]));
    /// The four corners and four edges of the `U` face. This is the set for training OLL.
    pub const LAST_LAYER: Self = Self::of(PieceSet::LAST_LAYER);
    /// The last layer, with its edges oriented. This is the set for COLL too.
    pub const ZBLL: Self = Self::LAST_LAYER.with_edges_oriented();
    /// The last layer, with every piece oriented.
    pub const PLL: Self = Self::ZBLL.with_corners_oriented();
    /// The edges of the last layer.
    pub const ELL: Self = Self::of(PieceSet::LAST_LAYER.within(PieceSet::EDGES));
    /// All that is outside Roux's two blocks: the last layer, `DF` and `DB`.
    pub const CMLL: Self = Self::of(PieceSet::ALL.without(PieceSet::BLOCKS));
    /// Roux's last six edges: those of the last layer, `DF` and `DB`.
    pub const LSE: Self = Self::of(PieceSet::EDGES.without(PieceSet::BLOCKS));

    const fn of(pieces: PieceSet) -> Self {
        Self {
            mixed: pieces.without(PieceSet::CENTERS),
            are_corners_oriented: false,
            are_edges_oriented: false,
        }
    }

    /// Whether a piece is one of these. A centre never is.
    pub const fn contains(self, piece: Piece) -> bool {
        self.mixed.contains(PieceSet::of(piece))
    }

    /// These pieces and some more corners.
    #[must_use]
    pub fn with_corners(mut self, corners: impl IntoIterator<Item = Corner>) -> Self {
        for corner in corners {
            self.mixed = self.mixed.and(PieceSet::of(Piece::Corner(corner)));
        }
        self
    }

    /// These pieces and some more edges.
    #[must_use]
    pub fn with_edges(mut self, edges: impl IntoIterator<Item = Edge>) -> Self {
        for edge in edges {
            self.mixed = self.mixed.and(PieceSet::of(Piece::Edge(edge)));
        }
        self
    }

    /// Lets the corners change places but not twist, as [`corner_at`](crate::Cube::corner_at)
    /// tells it.
    #[must_use]
    pub const fn with_corners_oriented(mut self) -> Self {
        self.are_corners_oriented = true;
        self
    }

    /// Lets the edges change places but not flip, as [`edge_at`](crate::Cube::edge_at) tells it.
    #[must_use]
    pub const fn with_edges_oriented(mut self) -> Self {
        self.are_edges_oriented = true;
        self
    }
}

//! The top layer of a cube whose first two layers are whole, and what `U` turns do to it.

use grid_geom::{Orientation, Side, Turn};

use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::cubes::cube::{PIECE, TWIST};
use crate::names::PieceSet;
use crate::notation::{Move, Moves};

/// A case that a cube shows, with the `U` turns (the AUFs) that it needs.
///
/// The turns are for an algorithm that solves the case as its `cube` or `picture` shows it.
///
/// ```
/// use cube_net::{Cube, Moves, Pll, Turn};
///
/// let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
/// let cube = Cube::apply(&format!("U' {t_perm} U2").parse::<Moves>()?).case();
/// let found = Pll::recognize(cube).unwrap();
/// assert_eq!(found.case(), Pll::T);
/// assert_eq!((found.pre_auf(), found.post_auf()), (Turn::Counterclockwise, Turn::Half));
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recognition<C> {
    pub(super) case: C,
    pub(super) pre_auf: Turn,
    pub(super) post_auf: Turn,
}

impl<C: Copy> Recognition<C> {
    /// The case.
    pub const fn case(self) -> C {
        self.case
    }

    /// The turn of `U` to make before the algorithm. Where a symmetric case allows several, it is
    /// the first that works of none, `U`, `U'` and `U2`.
    pub const fn pre_auf(self) -> Turn {
        self.pre_auf
    }

    /// The turn of `U` that solves the cube after the algorithm. An OLL needs none.
    pub const fn post_auf(self) -> Turn {
        self.post_auf
    }

    /// An algorithm whose own case was recognised so, made to solve the case at its usual angle.
    pub(super) fn adapt(self, algorithm: &Moves) -> Moves {
        let [before, after] =
            [self.pre_auf, self.post_auf].map_copy(|turn| Move::face(Side::Up, turn.inverse()));
        before
            .iter()
            .chain(algorithm)
            .chain(&after)
            .copied()
            .collect::<Moves>()
            .simplify()
    }

    pub(super) fn map<D>(self, convert: impl FnOnce(C) -> D) -> Recognition<D> {
        Recognition {
            case: convert(self.case),
            pre_auf: self.pre_auf,
            post_auf: self.post_auf,
        }
    }
}

/// The turns in the order in which [`Recognition::pre_auf`] prefers them.
pub(super) const AUFS: [Turn; 4] = [
    Turn::Zero,
    Turn::Clockwise,
    Turn::Counterclockwise,
    Turn::Half,
];

/// The first four of a cube's corner bytes and of its edge bytes.
///
/// Both kinds are numbered clockwise as seen from above, so `U` takes place `i` to `i + 1`.
///
/// ```text
///   2  3  3      corners: 0 URF, 1 UFL, 2 ULB, 3 UBR
///   2     0      edges:   0 UR,  1 UF,  2 UL,  3 UB
///   1  1  0
/// ```
#[derive(Clone, Copy)]
pub(super) struct LastLayer {
    pub(super) corners: [u8; 4],
    pub(super) edges: [u8; 4],
}

impl LastLayer {
    /// A cube's top layer, in the colours of its centres, if all below it is whole.
    #[inline]
    pub(super) fn of(cube: Cube) -> Option<Self> {
        let cube = cube.named_by_centers();
        if !cube.has_solved(PieceSet::F2L, Orientation::IDENTITY) {
            return None;
        }
        Some(Self {
            corners: *cube.corners().first_chunk()?,
            edges: *cube.edges().first_chunk()?,
        })
    }

    /// The cube with this layer on top, and the rest solved.
    pub(super) fn cube(self) -> Cube {
        let (mut corners, mut edges) = (Cube::SOLVED.corners(), Cube::SOLVED.edges());
        corners[..4].copy_from_slice(&self.corners);
        edges[..4].copy_from_slice(&self.edges);
        Cube::from_bytes(corners, edges)
    }

    /// Whether the top face has one colour.
    #[inline]
    pub(super) fn is_oriented(self) -> bool {
        self.corners
            .iter()
            .chain(&self.edges)
            .all(|&byte| byte < TWIST)
    }

    /// The layer that becomes this one by the turn `pre_auf`. Where this one is solved by some
    /// algorithm, that one is solved by `pre_auf`, the algorithm and `post_auf`.
    pub(super) const fn needing(self, pre_auf: Turn, post_auf: Turn) -> Self {
        let (pre, post) = (pre_auf.quarters() as usize, post_auf.quarters());
        let mut layer = self;
        let mut place = 0;
        while place < 4 {
            layer.corners[place] = with_home_moved(self.corners[(place + pre) % 4], post);
            layer.edges[place] = with_home_moved(self.edges[(place + pre) % 4], post);
            place += 1;
        }
        layer
    }
}

/// The piece whose home is so many quarter turns clockwise from this one's, with the same twist.
const fn with_home_moved(byte: u8, quarters: u8) -> u8 {
    (byte & !PIECE) | (((byte & PIECE) + quarters) % 4)
}

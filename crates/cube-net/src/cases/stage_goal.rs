//! What a stage of a method must reach.
//!
//! A goal is judged in a *frame*: the cube is held and coloured so that its cross is down, or its
//! first block at the lower left.

use grid_geom::{Orientation, Side};

use crate::appearance::mask::bringing_down;
use crate::arrays::MapCopy;
use crate::cubes::cube::{Cube, PIECE};
use crate::names::{Edge, PieceSet};
use crate::notation::Move;

/// A stage of a method. Its goal asks only for what it adds to the stages before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StageGoal {
    pub(crate) name: &'static str,
    pub(crate) demand: Demand,
    pub(crate) look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Demand {
    Solved(PieceSet),
    /// So many of these groups are solved, whichever they are.
    SomeOf(usize, &'static [PieceSet]),
    /// The first pieces are solved, and nothing in the places of the second is twisted or flipped.
    Oriented(PieceSet, PieceSet),
    /// These pieces are in their places, however they are turned.
    Placed(PieceSet),
    /// These pieces are solved, or one turn of the top would solve them.
    SolvedButForAuf(PieceSet),
    /// These pieces fill their places in any order, and none is twisted or flipped.
    InAnyOrder(PieceSet),
}

/// How a stage is recognised, and so how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    /// By pieces all over the cube.
    Pieces,
    /// From above, by the top colour alone.
    Oll,
    /// From above, by where the pieces belong.
    Pll,
    /// From above, by the pieces of the stage.
    Top,
}

impl Demand {
    pub(crate) const BOTTOM_FACE: Self = Self::InAnyOrder(PieceSet::BOTTOM_CORNERS);
    pub(crate) const TOP_CORNERS_ORIENTED: Self =
        Self::Oriented(PieceSet::NONE, PieceSet::TOP_CORNERS);

    /// `solved` is the cube's solved pieces, which the caller has worked out once for all stages.
    #[inline]
    pub(crate) fn is_met(self, cube: Cube, solved: PieceSet) -> bool {
        match self {
            Self::Solved(pieces) => solved.contains(pieces),
            Self::SomeOf(count, groups) => {
                groups
                    .iter()
                    .filter(|&&group| solved.contains(group))
                    .count()
                    >= count
            }
            Self::Oriented(pieces, places) => {
                solved.contains(pieces) && cube.oriented_places().contains(places)
            }
            Self::Placed(pieces) => cube.placed_pieces().contains(pieces),
            Self::SolvedButForAuf(pieces) => cube
                .after_each_turn_of(Move::U)
                .iter()
                .any(|turned| turned.solved_pieces().contains(pieces)),
            Self::InAnyOrder(pieces) => cube.fills_in_any_order(pieces),
        }
    }

    /// The pieces that count towards it already, for a demand that is met one piece at a time.
    pub(crate) fn achieved(self, cube: Cube) -> PieceSet {
        match self {
            Self::SomeOf(..) => self.pieces(cube),
            Self::Placed(pieces) => pieces.within(cube.placed_pieces()),
            _ => PieceSet::NONE,
        }
    }

    /// The pieces that it has dealt with, on a cube that meets it.
    pub(crate) fn pieces(self, cube: Cube) -> PieceSet {
        match self {
            Self::Solved(pieces)
            | Self::Placed(pieces)
            | Self::SolvedButForAuf(pieces)
            | Self::InAnyOrder(pieces) => pieces,
            Self::Oriented(pieces, places) => pieces.and(places),
            Self::SomeOf(_, groups) => {
                let solved = groups
                    .iter()
                    .filter(|&&group| cube.solved_pieces().contains(group));
                solved.fold(PieceSet::NONE, |all, &group| all.and(group))
            }
        }
    }
}

/// What tells how a cube is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Anchor {
    Centers,
    /// The edge `DL`, for a method that turns the middle slice.
    FirstBlock,
    /// The corner `DBL`, for the 2×2×2.
    Corner,
}

/// For each byte of the edge `DL` in the inverse of a cube, the rotation that brings it home.
static BRINGING_DL_HOME: [Orientation; 32] = {
    let mut rotations = [Orientation::IDENTITY; 32];
    let mut index = 0;
    while index < 24 {
        let rotation = Orientation::ALL[index];
        rotations[Cube::rotation(rotation).edges()[Edge::Dl.index()] as usize] = rotation;
        index += 1;
    }
    rotations
};

impl Anchor {
    /// A cube as it is seen in a frame, and the rotation that holds it so. A frame is given as the
    /// way to hold the solved cube.
    #[inline]
    pub(crate) fn in_frame(self, cube: Cube, frame: Orientation) -> (Cube, Orientation) {
        let recolored = cube.recolored(frame);
        let rotation = match self {
            Self::Centers => recolored.orientation().inverse(),
            Self::FirstBlock => {
                BRINGING_DL_HOME[usize::from(recolored.inverse().edges()[Edge::Dl.index()]) % 32]
            }
            Self::Corner => recolored.bringing_corner_home(),
        };
        (recolored * Cube::rotation(rotation), rotation)
    }

    /// As much of a rotation into a frame as brings the last layer to the top. With Roux's blocks, that
    /// is all of it, since they must also be at the left and the right.
    pub(crate) const fn bringing_top_up(self, into_frame: Orientation) -> Orientation {
        match self {
            Self::Centers => bringing_down(into_frame.side_at(Side::Down)),
            Self::FirstBlock | Self::Corner => into_frame,
        }
    }

    /// The function that tells whether a cube may have done its first stage in a frame. It looks at
    /// two edges that every such stage has, and so spares making the cube in most frames.
    #[inline]
    pub(crate) fn screen(self, cube: Cube) -> impl Fn(Orientation) -> bool {
        // For each edge, where it is. Where the centres decide, it is enough to know what is in its place.
        let (places, [first, second]) = match self {
            Self::Centers => (cube.upright().edges(), [Edge::Df, Edge::Db]),
            Self::FirstBlock | Self::Corner => (cube.inverse().edges(), [Edge::Dl, Edge::Fl]),
        };
        move |frame| {
            let edges = Cube::rotation(frame).edges();
            let [one, other] = [edges[first.index()], edges[second.index()]];
            let [one_now, other_now] =
                [one, other].map_copy(|edge| places[usize::from(edge & PIECE)] ^ edge & !PIECE);
            match self {
                Self::Centers => (one_now == one) & (other_now == other),
                Self::FirstBlock => {
                    Cube::rotation(BRINGING_DL_HOME[usize::from(one_now) % 32]).edges()
                        [second.index()]
                        == other_now
                }
                Self::Corner => true,
            }
        }
    }

    /// The centres that pictures show for the first stage.
    pub(crate) const fn centers(self) -> PieceSet {
        match self {
            Self::Centers => PieceSet::CENTERS.avoiding(&[Side::Up]),
            Self::FirstBlock | Self::Corner => PieceSet::NONE,
        }
    }
}

impl Cube {
    #[inline]
    pub(crate) fn solved_pieces(self) -> PieceSet {
        self.agreeing(Self::SOLVED)
    }

    /// The pieces that are in their places, however they are turned.
    #[inline]
    pub(crate) fn placed_pieces(self) -> PieceSet {
        Self(self.0.map_copy(|byte| byte & PIECE)).solved_pieces()
    }

    /// The places where nothing is twisted or flipped.
    #[inline]
    pub(crate) fn oriented_places(self) -> PieceSet {
        Self(self.0.map_copy(|byte| byte & !PIECE)).agreeing(Self([0; 32]))
    }

    // Not inlined, to keep it out of the loop that reads a solve.
    #[inline(never)]
    fn fills_in_any_order(self, places: PieceSet) -> bool {
        self.oriented_places().contains(places) && self.pieces_at(places) == places
    }

    pub(crate) fn is_solved_but_for_auf(self) -> bool {
        self.after_each_turn_of(Move::U).contains(&Self::SOLVED)
    }

    /// The cube as it is, and after the move once, twice and three times.
    #[inline]
    pub(crate) fn after_each_turn_of(self, single: Move) -> [Self; 4] {
        [
            self,
            self * single,
            self * single.half_turn(),
            self * single.inverse(),
        ]
    }
}

//! What a search is to reach.

mod named;
mod part;
mod text;

use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use grid_geom::{Orientation, Side};

use super::position::Position;
use crate::appearance::mask::taking_bottom_to;
use crate::appearance::{Mask, MaskError};
use crate::cubes::cube::Cube;
use crate::names::{Corner, Edge, Piece, PieceSet};
pub use named::NamedGoal;
use part::Part;
pub use text::{ParseGoalError, ParseGoalErrorKind};

/// What a [`Search`](crate::Search) is to reach: some pieces solved, some oriented, and so on.
///
/// It is judged on the cube as it lies, with places fixed in space as for [`Cube`]. As text, it is
/// parts joined by `+`, in any letter case:
///
/// | Part | Asks for |
/// | --- | --- |
/// | `L`, `DF`, `DFR` | That centre, edge or corner at home and not turned. The letters may come in any order. Alone or beside `eo`, write the edge `DR` as `RD`, since `dr` also means domino reduction |
/// | `cross`, `eo`, `first-block` and so on | A [`NamedGoal`] |
/// | `eofb`, `eorl`, `eoud`; `drud`, `drrl`, `drfb` | `eo` or `domino` for that axis, as in Nissy |
/// | A word other than `eo` and a side, as in `cross:U` | That word, [on that side](Self::on_side) |
/// | The 54 facelets of a [`Mask`] | The masked cube looks as the masked solved cube does |
/// | Any of these and rotations, as in `cross(z2)` or `eo(x y)` | That part, [`rotated`](Self::rotated) |
///
/// Two goals are equal if they ask the same of each piece. A goal prints as the parts that it was
/// made of, without those that added nothing.
///
/// ```
/// use cube_net::{Corner, Cube, Edge, Goal, Move, NamedGoal};
///
/// let xcross = Goal::from(NamedGoal::Cross).and(Corner::Dfr).and(Edge::Fr);
/// assert_eq!(xcross.to_string(), "cross+DFR+FR");
/// assert_eq!(xcross, "XCross".parse()?);
/// assert!(xcross.is_reached(Cube::from(Move::U)));
/// assert!(!xcross.is_reached(Cube::from(Move::R)));
/// # Ok::<(), cube_net::ParseGoalError>(())
/// ```
#[derive(Clone)]
pub struct Goal {
    /// At least one.
    parts: Vec<Part>,
    /// The solved cube, as all the parts together see it.
    position: Position,
}

impl Goal {
    fn of(part: Part) -> Self {
        Self {
            position: part.position(),
            parts: vec![part],
        }
    }

    /// The goal that some pieces are solved, and that some others fill their places in any order
    /// with none turned. It does not print as what it is, so it stays inside the crate.
    pub(crate) fn of_pieces(solved: PieceSet, oriented: PieceSet) -> Self {
        Self {
            position: named::solved(solved).and(named::oriented(oriented)),
            parts: solved.iter().map(Part::Piece).collect(),
        }
    }

    /// The goal that asks for this and for `other`.
    #[must_use]
    pub fn and(mut self, other: impl Into<Self>) -> Self {
        for part in other.into().parts {
            self.add(part);
        }
        self
    }

    fn add(&mut self, part: Part) {
        let both = self.position.and(part.position());
        if both != self.position {
            self.position = both;
            self.parts.push(part);
        }
    }

    /// The same goal with another side in the role of the down face, as for [`Mask::on_side`].
    #[must_use]
    pub fn on_side(&self, side: Side) -> Self {
        self.rotated(taking_bottom_to(side))
    }

    /// The same goal, asked of the places to which a rotation takes its pieces.
    ///
    /// ```
    /// use cube_net::{Goal, Orientation, Side, Turn};
    ///
    /// let x = Orientation::rotation(Side::Right, Turn::Clockwise); // takes down to front
    /// let front_cross = "cross".parse::<Goal>()?.rotated(x);
    /// assert_eq!(front_cross.to_string(), "cross(x)");
    /// assert_eq!(front_cross, "centers+UF+FR+DF+FL".parse()?);
    /// # Ok::<(), cube_net::ParseGoalError>(())
    /// ```
    #[must_use]
    pub fn rotated(&self, rotation: Orientation) -> Self {
        Self {
            parts: self
                .parts
                .iter()
                .map(|part| part.rotated(rotation))
                .collect(),
            position: self.position.rotated(rotation),
        }
    }

    /// Whether a cube, as it lies, has reached the goal.
    pub fn is_reached(&self, cube: Cube) -> bool {
        self.position.turned(&cube) == self.position
    }

    pub(super) fn position(&self) -> Position {
        self.position
    }
}

impl From<NamedGoal> for Goal {
    fn from(named: NamedGoal) -> Self {
        Self::of(Part::Named(named, Orientation::IDENTITY))
    }
}

impl From<Piece> for Goal {
    /// That piece at home and not turned.
    fn from(piece: Piece) -> Self {
        Self::of(Part::Piece(piece))
    }
}

impl From<Corner> for Goal {
    fn from(corner: Corner) -> Self {
        Piece::Corner(corner).into()
    }
}

impl From<Edge> for Goal {
    fn from(edge: Edge) -> Self {
        Piece::Edge(edge).into()
    }
}

impl TryFrom<&Mask> for Goal {
    type Error = MaskError;

    /// The goal that the masked cube looks as the masked solved cube does. The mask must fit size 3.
    fn try_from(mask: &Mask) -> Result<Self, MaskError> {
        Part::of_mask(mask).map(Self::of)
    }
}

impl PartialEq for Goal {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl Eq for Goal {}

impl Hash for Goal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position.0.hash(state);
    }
}

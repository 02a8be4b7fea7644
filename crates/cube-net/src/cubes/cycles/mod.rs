//! The cycles that pieces make, on either type of cube.

mod check;
mod parse;

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::Deref;

use grid_geom::Side;
use smallvec::SmallVec;

use crate::names::{Facelet, Piece};
pub use check::CycleError;
pub use parse::{ParseCyclesError, ParseCyclesErrorKind};

/// Places whose pieces each move on to the next, and the last one's to the first.
///
/// It prints in Singmaster's way. In `(UF RU UB)` the piece at `UF` goes to `UR`, with its up
/// sticker on the right. A `+` after the cycle says that a piece comes round flipped or twisted
/// clockwise, and a `-` counterclockwise.
///
/// `S` is how it names a sticker: by a [`Piece`] and a [`Side`] for a [`Cube`](crate::Cube), and by
/// a [`Facelet`] for a [`CubeN`](crate::CubeN).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle<S = (Piece, Side)> {
    /// Follows one sticker round the cycle. It is never empty.
    pub(super) stops: SmallVec<[S; 12]>,
    pub(super) twist: u8,
}

impl Cycle {
    /// Its places, in the order in which a piece visits them.
    pub fn places(&self) -> impl ExactSizeIterator<Item = Piece> + Clone {
        self.stops.iter().map(|&(place, _)| place)
    }
}

impl<S: Copy> Cycle<S> {
    /// The stickers that one sticker visits, as the cycle prints them. For a [`Cube`](crate::Cube),
    /// each is a place and the face that the sticker is on there: `RU` is the edge `UR` and [`Side::Right`].
    ///
    /// ```
    /// use cube_net::{Cube, Edge, Moves, Piece, Side};
    ///
    /// let cycles = Cube::apply(&"[M', U2]".parse::<Moves>()?).cycles();
    /// assert_eq!(cycles.to_string(), "(UF DF UB)");
    /// assert_eq!(cycles[0].stickers().nth(1), Some((Piece::Edge(Edge::Df), Side::Down)));
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    pub fn stickers(&self) -> impl ExactSizeIterator<Item = S> + Clone {
        self.stops.iter().copied()
    }

    /// By how many stickers clockwise a piece is turned after one round: 0, 1, or for a corner 2.
    pub fn twist(&self) -> u8 {
        self.twist
    }

    fn write(&self, name: fn(S) -> Facelet, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, sticker) in self.stickers().enumerate() {
            f.write_char(if index == 0 { '(' } else { ' ' })?;
            fmt::Display::fmt(&name(sticker), f)?;
        }
        f.write_str([")", ")+", ")-"][usize::from(self.twist)])
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(|(place, face)| Facelet::of_piece(place, face), f)
    }
}

impl fmt::Display for Cycle<Facelet> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(|sticker| sticker, f)
    }
}

/// Every [`Cycle`] of a cube: the edges', the corners', then the centres'. With none it prints `()`.
///
/// On a larger cube, the wings' come after the corners', and the fixed centres' last.
/// `Cycles<Facelet>` can also be read from text or collected, for
/// [`CubeN::from_cycles`](crate::CubeN::from_cycles).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycles<S = (Piece, Side)>(pub(super) Vec<Cycle<S>>);

impl<S> Deref for Cycles<S> {
    type Target = [Cycle<S>];

    fn deref(&self) -> &[Cycle<S>] {
        &self.0
    }
}

impl<'a, S> IntoIterator for &'a Cycles<S> {
    type Item = &'a Cycle<S>;
    type IntoIter = core::slice::Iter<'a, Cycle<S>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl FromIterator<Cycle<Facelet>> for Cycles<Facelet> {
    fn from_iter<I: IntoIterator<Item = Cycle<Facelet>>>(cycles: I) -> Self {
        Self(cycles.into_iter().collect())
    }
}

impl<S> fmt::Display for Cycles<S>
where
    Cycle<S>: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, others)) = self.split_first() else {
            return f.write_str("()");
        };
        first.fmt(f)?;
        others.iter().try_for_each(|cycle| write!(f, " {cycle}"))
    }
}

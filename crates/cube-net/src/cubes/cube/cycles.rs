//! A cube as the cycles that its pieces make.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::Deref;

use grid_geom::Side;
use smallvec::SmallVec;

use super::{CENTERS, CORNERS, Cube, EDGES, TWIST};
use crate::names::{Corner, Edge, Piece};

/// Places whose pieces each move on to the next, and the last one's to the first.
///
/// It prints in Singmaster's way. In `(UF RU UB)` the piece at `UF` goes to `UR`, with its up
/// sticker on the right. A `+` after the cycle says that a piece comes round flipped or twisted
/// clockwise, and a `-` counterclockwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    /// Follows one sticker round the cycle: each place, and the index of the side that it is on there.
    stops: SmallVec<[(Piece, u8); 12]>,
    twist: u8,
}

impl Cycle {
    /// Its places, in the order in which a piece visits them.
    pub fn places(&self) -> impl ExactSizeIterator<Item = Piece> + Clone {
        self.stops.iter().map(|&(place, _)| place)
    }

    /// The stickers that one sticker visits, as the cycle prints them: each place, and the face that
    /// the sticker is on there. `RU` is the edge `UR` and [`Side::Right`].
    ///
    /// ```
    /// use cube_net::{Cube, Edge, Moves, Piece, Side};
    ///
    /// let cycles = Cube::apply(&"[M', U2]".parse::<Moves>()?).cycles();
    /// assert_eq!(cycles.to_string(), "(UF DF UB)");
    /// assert_eq!(cycles[0].stickers().nth(1), Some((Piece::Edge(Edge::Df), Side::Down)));
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    pub fn stickers(&self) -> impl ExactSizeIterator<Item = (Piece, Side)> + Clone {
        self.stops
            .iter()
            .map(|&(place, side)| (place, place.sides()[usize::from(side)]))
    }

    /// By how many stickers clockwise a piece is turned after one round: 0, 1, or for a corner 2.
    pub fn twist(&self) -> u8 {
        self.twist
    }

    fn order(&self) -> u32 {
        let rounds = if self.twist == 0 {
            1
        } else {
            self.stops[0].0.sides().len()
        };
        (self.stops.len() * rounds) as u32
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(place, twist)) in self.stops.iter().enumerate() {
            f.write_char(if index == 0 { '(' } else { ' ' })?;
            place.write_from(twist.into(), f)?;
        }
        f.write_str([")", ")+", ")-"][usize::from(self.twist)])
    }
}

/// Every [`Cycle`] of a cube: the edges', the corners', then the centres'. With none it prints `()`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycles(Vec<Cycle>);

impl Deref for Cycles {
    type Target = [Cycle];

    fn deref(&self) -> &[Cycle] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Cycles {
    type Item = &'a Cycle;
    type IntoIter = core::slice::Iter<'a, Cycle>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Cycles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, others)) = self.split_first() else {
            return f.write_str("()");
        };
        first.fmt(f)?;
        others.iter().try_for_each(|cycle| write!(f, " {cycle}"))
    }
}

impl Cube {
    /// Where the pieces go. Pieces that stay as they are have no cycle.
    ///
    /// ```
    /// use cube_net::{Cube, Moves};
    ///
    /// let ua_perm: Moves = "R U' R U R U R U' R' U' R2".parse()?;
    /// assert_eq!(Cube::apply(&ua_perm).cycles().to_string(), "(UF UR UL)");
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    pub fn cycles(self) -> Cycles {
        let mut seen = [false; 32];
        // Cubers start at UF where they can.
        let starts = [EDGES + Edge::Uf.index()].into_iter().chain(0..32);
        Cycles(
            starts
                .filter_map(|start| self.cycle_from(start, &mut seen))
                .collect(),
        )
    }

    fn cycle_from(self, start: usize, seen: &mut [bool; 32]) -> Option<Cycle> {
        let mut cycle = Cycle {
            stops: SmallVec::new(),
            twist: 0,
        };
        let mut at = start;
        while !core::mem::replace(&mut seen[at], true) {
            let place = piece_of_byte(at)?;
            cycle.stops.push((place, cycle.twist));
            at = (0..32).find(|&next| self.origin(next).0 == at)?;
            cycle.twist = (cycle.twist + self.origin(at).1 / TWIST) % place.sides().len() as u8;
        }
        (cycle.stops.len() > 1 || cycle.twist != 0).then_some(cycle)
    }

    /// How often this change must be made to come back to [`Cube::SOLVED`], centres included.
    pub fn order(self) -> u32 {
        self.cycles()
            .iter()
            .map(Cycle::order)
            .fold(1, |common, order| {
                let factor = (1..order).find(|factor| common * factor % order == 0);
                common * factor.unwrap_or(order)
            })
    }
}

fn piece_of_byte(byte: usize) -> Option<Piece> {
    match byte {
        EDGES..CORNERS => Edge::ALL.get(byte - EDGES).copied().map(Piece::Edge),
        CORNERS..CENTERS => Some(Piece::Corner(Corner::ALL[byte - CORNERS])),
        _ => Side::ALL.get(byte - CENTERS).copied().map(Piece::Center),
    }
}

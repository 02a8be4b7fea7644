//! The names of a 3×3×3's pieces, which are also the names of their places.

use core::fmt::{self, Write};
use core::str::FromStr;

use grid_geom::Side::{self, Back, Down, Front, Left, Right, Up};

use super::characters::is_space;
use super::letter::letter;
use super::parse::ParseNameError;

/// A corner of the 3×3×3, or the place where it starts, in Kociemba's order.
///
/// ```text
///  seen from above:   ULB  UBR      and below it:   DBL  DRB
///                     UFL  URF                      DLF  DFR
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Corner {
    /// Up, right, front.
    Urf,
    /// Up, front, left.
    Ufl,
    /// Up, left, back.
    Ulb,
    /// Up, back, right.
    Ubr,
    /// Down, front, right.
    Dfr,
    /// Down, left, front.
    Dlf,
    /// Down, back, left.
    Dbl,
    /// Down, right, back.
    Drb,
}

impl Corner {
    /// Every corner.
    pub const ALL: [Self; 8] = {
        use Corner::*;
        [Urf, Ufl, Ulb, Ubr, Dfr, Dlf, Dbl, Drb]
    };

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The sides that it touches, clockwise from up or down.
    pub const fn sides(self) -> [Side; 3] {
        CORNER_SIDES[self.index()]
    }
}

/// An edge of the 3×3×3, or the place where it starts, in Kociemba's order.
///
/// ```text
///  top:   UB       middle:  BL  BR     bottom:   DB
///       UL  UR                                 DL  DR
///         UF                FL  FR               DF
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edge {
    /// Up, right.
    Ur,
    /// Up, front.
    Uf,
    /// Up, left.
    Ul,
    /// Up, back.
    Ub,
    /// Down, right.
    Dr,
    /// Down, front.
    Df,
    /// Down, left.
    Dl,
    /// Down, back.
    Db,
    /// Front, right.
    Fr,
    /// Front, left.
    Fl,
    /// Back, left.
    Bl,
    /// Back, right.
    Br,
}

impl Edge {
    /// Every edge.
    pub const ALL: [Self; 12] = {
        use Edge::*;
        [Ur, Uf, Ul, Ub, Dr, Df, Dl, Db, Fr, Fl, Bl, Br]
    };

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The sides that it touches, in the order of its name.
    pub const fn sides(self) -> [Side; 2] {
        EDGE_SIDES[self.index()]
    }
}

pub(crate) const CORNER_SIDES: [[Side; 3]; 8] = [
    [Up, Right, Front],
    [Up, Front, Left],
    [Up, Left, Back],
    [Up, Back, Right],
    [Down, Front, Right],
    [Down, Left, Front],
    [Down, Back, Left],
    [Down, Right, Back],
];

pub(crate) const EDGE_SIDES: [[Side; 2]; 12] = [
    [Up, Right],
    [Up, Front],
    [Up, Left],
    [Up, Back],
    [Down, Right],
    [Down, Front],
    [Down, Left],
    [Down, Back],
    [Front, Right],
    [Front, Left],
    [Back, Left],
    [Back, Right],
];

pub(crate) const CENTER_SIDES: [[Side; 1]; 6] = [[Up], [Right], [Front], [Down], [Left], [Back]];

/// How a corner is turned in its place: where its up or down sticker is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Twist {
    /// On the up or down face.
    #[default]
    Zero,
    /// One face clockwise from there.
    Clockwise,
    /// One face counterclockwise from there.
    Counterclockwise,
}

impl Twist {
    /// Every twist, by its thirds of a turn clockwise.
    pub const ALL: [Self; 3] = [Self::Zero, Self::Clockwise, Self::Counterclockwise];
}

/// Any piece of the 3×3×3, or its place. It prints as `URF`, `UF` or `U`.
///
/// It reads those letters in any order and either case, as a [`Corner`] and an [`Edge`] do.
///
/// ```
/// use cube_net::{Corner, Piece};
///
/// assert_eq!("UFR".parse(), Ok(Piece::Corner(Corner::Urf)));
/// assert_eq!(Corner::Urf.to_string(), "URF");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    /// A piece with three stickers.
    Corner(Corner),
    /// A piece with two stickers.
    Edge(Edge),
    /// The middle of a face.
    Center(Side),
}

impl Piece {
    /// The sides that it touches, in the order of its name.
    pub const fn sides(self) -> &'static [Side] {
        match self {
            Self::Corner(corner) => &CORNER_SIDES[corner.index()],
            Self::Edge(edge) => &EDGE_SIDES[edge.index()],
            Self::Center(side) => &CENTER_SIDES[side.index()],
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sides = self.sides().iter();
        sides.try_for_each(|&side| f.write_char(letter(side).into()))
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Piece::Corner(*self).fmt(f)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Piece::Edge(*self).fmt(f)
    }
}

/// The one of `all` whose sides have these letters.
fn by_letters<T: Copy>(text: &str, all: &[T], piece: fn(T) -> Piece) -> Option<T> {
    let letters = text.trim_matches(is_space).as_bytes();
    let is_named = |&side: &Side| {
        letters
            .iter()
            .any(|found| found.eq_ignore_ascii_case(&letter(side)))
    };
    all.iter().copied().find(|&value| {
        let sides = piece(value).sides();
        sides.len() == letters.len() && sides.iter().all(is_named)
    })
}

impl FromStr for Piece {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let expected = "a piece, such as URF, UF or U";
        by_letters(text, &Corner::ALL, Self::Corner)
            .map(Self::Corner)
            .or_else(|| by_letters(text, &Edge::ALL, Self::Edge).map(Self::Edge))
            .or_else(|| by_letters(text, &Side::ALL, Self::Center).map(Self::Center))
            .ok_or(ParseNameError { expected })
    }
}

impl FromStr for Corner {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let expected = "a corner, such as URF";
        by_letters(text, &Self::ALL, Piece::Corner).ok_or(ParseNameError { expected })
    }
}

impl FromStr for Edge {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let expected = "an edge, such as UF";
        by_letters(text, &Self::ALL, Piece::Edge).ok_or(ParseNameError { expected })
    }
}

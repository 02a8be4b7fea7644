//! The cases of the 2×2×2: Ortega's two steps, CLL, EG-1 and EG-2.
//!
//! Once a face is finished, a cube is the order of that face's corners and a CMLL case on top. Every set here
//! is a way to group those two.

use alloc::format;
use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;

use grid_geom::{Orientation, Side};

use super::algorithms::{ORTEGA_OLL, PBL, parsed};
use super::cmll::Cmll;
use super::corner_shape::CornerShape;
use super::error::{ParseCaseError, ParseCaseErrorKind};
use super::stage_goal::Demand;
use super::word::Word;
use crate::cubes::{Cube, CubeN, corners_of_size2};
use crate::names::{Corner, ParseNameError, Piece, PieceSet};
use crate::notation::{Move, Moves};

/// A set of the 2×2×2's cases. Each starts from a finished face at the bottom.
///
/// It prints as `OLL`, `PBL`, `CLL`, `EG-1` or `EG-2`, and reads in any letter case, with or without the hyphen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CaseSet2 {
    /// Ortega's first step: the 7 ways in which the top corners can be twisted.
    Oll,
    /// Ortega's second step: the 5 ways in which two finished faces can be out of order, whichever is on top.
    Pbl,
    /// The 42 cases over a solved bottom layer.
    Cll,
    /// The 43 cases over a bottom face that has two adjacent corners swapped.
    Eg1,
    /// The 43 cases over a bottom face that has two diagonal corners swapped.
    Eg2,
}

/// A case of the 2×2×2. It prints and reads with its [set](CaseSet2):
///
/// | Set | Names |
/// | --- | --- |
/// | `OLL` | `Sune`, `Antisune`, `H`, `Pi`, `T`, `U` and `L` |
/// | `PBL` | `Adjacent` and `Diagonal` for one layer; `Adjacent/Adjacent`, `Adjacent/Diagonal` and `Diagonal/Diagonal` |
/// | `CLL`, `EG-1`, `EG-2` | The name of the same top corners as a [`Cmll`], such as `S Left Bar`. A solved top is `O Solved` |
///
/// It reads them in any letter case, with the other words that `Cmll` reads, and with `Adj` and `Diag`. Sheets
/// differ on numbers such as `Sune 3`, so those are refused.
///
/// ```
/// use cube_net::CubeN;
/// use cube_net::cases::{Case2, CaseSet2};
///
/// let mut cube = CubeN::solved(2)?;
/// cube.set_up_case(&"F' R F2 U2 R F'".parse()?)?;
/// assert_eq!(Case2::of(&cube).unwrap().set(), CaseSet2::Eg1);
/// assert_eq!(CaseSet2::Oll.case_of(&cube), Some("OLL Sune".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case2 {
    set: CaseSet2,
    /// Its row in the table of its algorithm. In the sets that go by CMLL, the one after the last is a solved top.
    index: u8,
}

/// The order of a finished face's corners, whichever way the face is turned.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Solved,
    Adjacent,
    Diagonal,
}

/// The two layers of each row of [`PBL`], sorted.
const PBL_ORDERS: [[Order; 2]; 5] = [
    [Order::Solved, Order::Adjacent],
    [Order::Solved, Order::Diagonal],
    [Order::Adjacent, Order::Adjacent],
    [Order::Adjacent, Order::Diagonal],
    [Order::Diagonal, Order::Diagonal],
];

/// The shape of each row of [`ORTEGA_OLL`].
const OLL_SHAPES: [CornerShape; 7] = {
    use CornerShape::{As, H, L, Pi, S, T, U};
    [S, As, H, Pi, T, U, L]
};

const SOLVED_TOP: &str = "O Solved";

impl Order {
    fn of_bottom(cube: Cube) -> Self {
        let solved = cube.named_by_corner().solved_pieces();
        match solved.contains(PieceSet::of(Piece::Corner(Corner::Dfr))) {
            true if solved.contains(PieceSet::BOTTOM_CORNERS) => Self::Solved,
            true => Self::Diagonal,
            false => Self::Adjacent,
        }
    }

    fn of_top(cube: Cube) -> Self {
        Self::of_bottom(cube * Move::X.half_turn())
    }

    fn probability(self) -> f64 {
        if self == Self::Adjacent {
            4.0 / 6.0
        } else {
            1.0 / 6.0
        }
    }
}

impl CaseSet2 {
    /// Every set.
    pub const ALL: &'static [Self] = &[Self::Oll, Self::Pbl, Self::Cll, Self::Eg1, Self::Eg2];

    /// All its cases. A cube that needs only a turn of the top for this step is none.
    pub fn cases(self) -> impl ExactSizeIterator<Item = Case2> + Clone {
        let count = match self {
            Self::Oll => ORTEGA_OLL.len(),
            Self::Pbl => PBL.len(),
            Self::Cll => Cmll::ALL.len(),
            Self::Eg1 | Self::Eg2 => Cmll::ALL.len() + 1,
        };
        (0..count as u8).map(move |index| Case2 { set: self, index })
    }

    /// The case of this set that a cube shows, in any colours and from any angle. There is none unless it
    /// is a 2×2×2 with no hidden sticker, and has a finished face at the bottom.
    pub fn case_of(self, cube: impl AsRef<CubeN>) -> Option<Case2> {
        self.case_of_corners(corners_of_size2(cube.as_ref()).ok()?)
    }

    fn case_of_corners(self, cube: Cube) -> Option<Case2> {
        let cube = cube.named_by_corner();
        if !Demand::BOTTOM_FACE.is_met(cube, cube.solved_pieces()) {
            return None;
        }
        let (bottom, shape) = (Order::of_bottom(cube), CornerShape::of_corners(cube));
        let index = match (self, bottom) {
            (Self::Oll, _) => OLL_SHAPES.iter().position(|&one| one == shape)?,
            (Self::Pbl, _) if shape == CornerShape::O => {
                let top = Order::of_top(cube);
                let orders = [top.min(bottom), top.max(bottom)];
                PBL_ORDERS.iter().position(|&one| one == orders)?
            }
            (Self::Cll, Order::Solved) => Cmll::of_top_corners(cube)?.index(),
            (Self::Eg1, Order::Adjacent) | (Self::Eg2, Order::Diagonal) => {
                Cmll::of_top_corners(cube).map_or(Cmll::ALL.len(), Cmll::index)
            }
            _ => return None,
        };
        self.cases().nth(index)
    }

    const fn name(self) -> &'static str {
        ["OLL", "PBL", "CLL", "EG-1", "EG-2"][self as usize]
    }

    /// The set that a text starts with, and the rest of it.
    fn split_off(word: Word<'_>) -> Option<(Self, Word<'_>)> {
        (Self::ALL.iter()).find_map(|&set| Some((set, word.after_spelling(set.name())?)))
    }
}

impl Case2 {
    /// The case of CLL, EG-1 or EG-2 that a cube shows, as [`CaseSet2::case_of`] finds it. A cube is in one
    /// of those three at most.
    pub fn of(cube: impl AsRef<CubeN>) -> Option<Self> {
        let sets = [CaseSet2::Cll, CaseSet2::Eg1, CaseSet2::Eg2];
        sets.into_iter().find_map(|set| set.case_of(cube.as_ref()))
    }

    /// The set that it is in.
    pub const fn set(self) -> CaseSet2 {
        self.set
    }

    /// Its name within its set, such as `Sune` or `S Left Bar`.
    pub fn name(self) -> &'static str {
        match self.set {
            CaseSet2::Oll => ORTEGA_OLL[usize::from(self.index)].0,
            CaseSet2::Pbl => PBL[usize::from(self.index)].0,
            _ => self.top().map_or(SOLVED_TOP, Cmll::name),
        }
    }

    /// The shape of its top corners.
    pub fn shape(self) -> CornerShape {
        CornerShape::of_corners(self.corners())
    }

    /// A well-known algorithm that solves its [`cube`](Self::cube), in turns of `R`, `U` and `F`. That of an OLL
    /// case may change the order of the bottom face.
    ///
    /// EG has none here. [`Solver2`](crate::Solver2) finds a shortest one for any case's cube.
    pub fn algorithm(self) -> Option<Moves> {
        let index = usize::from(self.index);
        match self.set {
            CaseSet2::Oll => Some(parsed(ORTEGA_OLL[index].1)),
            CaseSet2::Pbl => Some(parsed(PBL[index].1)),
            CaseSet2::Cll => self.top().map(|top| in_ruf(&top.algorithm())),
            CaseSet2::Eg1 | CaseSet2::Eg2 => None,
        }
    }

    /// A cube that shows it, from the angle at which its algorithm starts. EG-1 has its two solved bottom
    /// corners at the back.
    pub fn cube(self) -> CubeN {
        self.corners().on_size(2)
    }

    /// The chance that a solve by its set meets it. With that of a skip, they add up to 1.
    pub fn probability(self) -> f64 {
        let index = usize::from(self.index);
        match self.set {
            CaseSet2::Oll if OLL_SHAPES[index] == CornerShape::H => 2.0 / 27.0,
            CaseSet2::Oll => 4.0 / 27.0,
            CaseSet2::Pbl => {
                let [one, other] = PBL_ORDERS[index];
                one.probability() * other.probability() * if one == other { 1.0 } else { 2.0 }
            }
            _ => self.top().map_or(Cmll::SKIP_PROBABILITY, Cmll::probability),
        }
    }

    /// The top corners, in a set that goes by CMLL.
    fn top(self) -> Option<Cmll> {
        Cmll::ALL.get(usize::from(self.index)).copied()
    }

    /// Its [`cube`](Self::cube), as the corners of a 3×3×3.
    pub(super) fn corners(self) -> Cube {
        if let Some(algorithm) = self.algorithm() {
            return Cube::apply(&algorithm).inverse();
        }
        let mut corners = self.top().map_or(Cube::SOLVED, Cmll::cube).corners();
        let other = match self.set {
            CaseSet2::Eg1 => Corner::Dfr,
            _ => Corner::Drb,
        };
        corners.swap(Corner::Dlf.index(), other.index());
        Cube::from_bytes(corners, Cube::SOLVED.edges())
    }

    fn is_named(self, word: Word<'_>) -> bool {
        let name = self.name();
        let also = match self.set {
            CaseSet2::Oll => word.spells([&self.shape().to_string(), ""]),
            CaseSet2::Pbl => {
                let (one, other) = name.split_once('/').unwrap_or((name, ""));
                let short = |order| match order {
                    "Adjacent" => "Adj",
                    "Diagonal" => "Diag",
                    none => none,
                };
                let spellings = [[one, other], [short(one), short(other)]];
                (spellings.into_iter())
                    .any(|[one, other]| word.spells([one, other]) || word.spells([other, one]))
            }
            _ => self.top().is_some_and(|top| top.is_named(word)),
        };
        also || word.spells([name, ""])
    }
}

/// The turns of `R`, `U` and `F` that do to a 2×2×2 what some moves do to the corners of a 3×3×3, if those
/// moves end with `DBL` at home.
fn in_ruf(moves: &Moves) -> Moves {
    // Without centres, `L` is `R` and a rotation. The rotation is left out, and later turns go to where their faces then are.
    let (mut turns, mut left_out) = (Moves::new(), Orientation::IDENTITY);
    for face in moves.to_face_turns() {
        let face = face.rotated(left_out);
        let is_at_dbl = matches!(face.side(), Side::Down | Side::Back | Side::Left);
        if is_at_dbl {
            left_out = left_out.then(Orientation::rotation(face.side(), face.turn()).inverse());
        }
        let side = if is_at_dbl {
            face.side().opposite()
        } else {
            face.side()
        };
        turns.extend(Move::face(side, face.turn()));
    }
    turns.simplify()
}

impl fmt::Display for CaseSet2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for CaseSet2 {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        match Self::split_off(Word::new(text)) {
            Some((set, rest)) if rest.text.is_empty() => Ok(set),
            _ => Err(ParseNameError {
                expected: "OLL, PBL, CLL, EG-1 or EG-2",
            }),
        }
    }
}

impl fmt::Display for Case2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.set, self.name()))
    }
}

impl FromStr for Case2 {
    type Err = ParseCaseError;

    fn from_str(text: &str) -> Result<Self, ParseCaseError> {
        let word = Word::new(text);
        let (set, name) = CaseSet2::split_off(word)
            .ok_or_else(|| ParseCaseError::new(word.span(), ParseCaseErrorKind::MissingSet2))?;
        let case = set.cases().find(|case| case.is_named(name));
        case.ok_or_else(|| ParseCaseError::new(name.span(), ParseCaseErrorKind::UnknownCase2))
    }
}

//! The 42 ways in which the top corners can lie, once Roux's blocks are built.

use core::fmt;
use core::str::FromStr;

use super::algorithms::{CMLL, parsed};
use super::corner_shape::CornerShape;
use super::error::{ParseCaseError, ParseCaseErrorKind};
use super::word::Word;
use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::notation::{Move, Moves};

/// One of the 42 cases of Roux's corners, by its usual name, such as `S Left Bar`.
///
/// It prints as that name, and reads it in any letter case, with or without `CMLL` before it, and with
/// spaces, hyphens or underscores. It also reads the other words that sheets use:
///
/// | For | Also |
/// | --- | --- |
/// | `S`; `AS` | `Sune`; `Anti Sune` |
/// | `O Adjacent`; `O Diagonal` | `Adjacent Swap`; `Diagonal Swap`, with or without the `O` |
/// | `Forward Slash`; `Back Slash` | `Up Slash`; `Down Slash` |
/// | `Front Row`; `Back Row` | `Bottom Row`; `Top Row`, `Upper Row` |
/// | `X` | `X Checkerboard`, `X Checker`, `Checkerboard` |
/// | `L Mirror`; `L Inverse` | `L Best`; `L Good` |
/// | `Adjacent`, `Diagonal`, `Forward`, `Commutator` | `Adj`, `Diag`, `Fwd`, `Comm` |
///
/// A shape alone, such as `Sune`, is several cases, and sheets differ on numbers such as `Sune 3`. Both
/// are refused.
///
/// ```
/// use cube_net::{Cube, Moves, cases::{Cmll, CornerShape}};
///
/// let case = Cmll::of(Cube::apply(&"M U R U2 R' U' R U' R' M2".parse::<Moves>()?)).unwrap();
/// assert_eq!((case.name(), case.shape()), ("S Left Bar", CornerShape::S));
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cmll(u8);

/// The other words that sheets have for the shape or the pattern in a name.
fn synonyms(usual: &str) -> &'static [&'static str] {
    match usual {
        "S" => &["Sune"],
        "AS" => &["Anti Sune"],
        "Adjacent" => &["Adjacent Swap", "Adj Swap", "Adj"],
        "Diagonal" => &["Diagonal Swap", "Diag Swap", "Diag"],
        "Forward Slash" => &["Fwd Slash", "Up Slash"],
        "Back Slash" => &["Down Slash"],
        "Front Row" => &["Bottom Row"],
        "Back Row" => &["Top Row", "Upper Row"],
        "X" => &["X Checkerboard", "X Checker", "Checkerboard"],
        "Mirror" => &["Best"],
        "Inverse" => &["Good"],
        "Front Commutator" => &["Front Comm"],
        "Back Commutator" => &["Back Comm"],
        _ => &[],
    }
}

/// The corners with each turn of the top before and after.
fn looks(cube: Cube) -> impl Iterator<Item = [u8; 8]> + Clone {
    let recolored = Cube::SOLVED
        .after_each_turn_of(Move::U)
        .map_copy(|turn| turn * cube);
    recolored
        .into_iter()
        .flat_map(|cube| cube.after_each_turn_of(Move::U))
        .map(|cube| cube.corners())
}

impl Cmll {
    pub(super) const SKIP_PROBABILITY: f64 = 1.0 / 162.0;

    /// Every case, shape by shape.
    pub const ALL: [Self; 42] = {
        let mut all = [Self(0); 42];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The case on top of a cube, in any colours and from any angle. There is none unless the blocks
    /// at the left and the right are built, and none where a turn of the top would solve the corners.
    pub fn of(cube: Cube) -> Option<Self> {
        Self::of_top_corners(cube.named_by_blocks()?)
    }

    /// The top corners must be in the top layer. Nothing else is looked at.
    pub(super) fn of_top_corners(cube: Cube) -> Option<Self> {
        let looks = looks(cube);
        Self::ALL.into_iter().find(|case| {
            let corners = case.cube().corners();
            looks.clone().any(|look| look[..4] == corners[..4])
        })
    }

    /// Its place in [`ALL`](Self::ALL).
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Its name: its corners' shape, and then the pattern of their other colours.
    pub const fn name(self) -> &'static str {
        CMLL[self.0 as usize].0
    }

    pub(super) fn is_named(self, word: Word<'_>) -> bool {
        let (shape, pattern) = self.name().split_once(' ').expect("a name has both parts");
        let spellings = |usual| synonyms(usual).iter().copied().chain([usual]);
        spellings(pattern).any(|pattern| {
            // Two-look sheets leave the shape out for the corners that only need a swap.
            let is_swap = shape == "O" && pattern.ends_with("Swap");
            let mut shapes = spellings(shape).chain(is_swap.then_some(""));
            shapes.any(|shape| word.spells([shape, pattern]))
        })
    }

    /// The shape of its corners.
    pub fn shape(self) -> CornerShape {
        CornerShape::of_corners(self.cube())
    }

    /// A well-known algorithm that solves its [`cube`](Self::cube).
    pub fn algorithm(self) -> Moves {
        parsed(CMLL[usize::from(self.0)].1)
    }

    /// A cube that shows it, from the angle at which its algorithm starts.
    pub fn cube(self) -> Cube {
        Cube::apply(&self.algorithm()).inverse()
    }

    /// The chance that a solve meets it. With the 1/162 of a skip, they add up to 1.
    pub fn probability(self) -> f64 {
        let cube = self.cube();
        let symmetries = looks(cube).filter(|&look| look == cube.corners()).count();
        // There are 4! × 3³ ways for the corners to lie.
        16.0 / symmetries as f64 / 648.0
    }
}

impl fmt::Display for Cmll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Cmll {
    type Err = ParseCaseError;

    fn from_str(text: &str) -> Result<Self, ParseCaseError> {
        let word = Word::new(text);
        let word = word.after("CMLL").unwrap_or(word);
        let case = Self::ALL.into_iter().find(|case| case.is_named(word));
        case.ok_or_else(|| ParseCaseError::new(word.span(), ParseCaseErrorKind::UnknownCmll))
    }
}

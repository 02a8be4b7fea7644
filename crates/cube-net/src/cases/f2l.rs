//! The 41 ways in which a pair can lie in the top layer and its own slot.

use core::fmt;
use core::str::FromStr;

use super::algorithms::{F2L, parsed};
use super::error::{ParseCaseError, ParseCaseErrorKind};
use super::word::Word;
use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::names::{Corner, Edge, PieceSet};
use crate::notation::{Move, Moves};

/// One of the 41 cases of the pair at the front right, by its usual number.
///
/// It prints as that number, and reads `4` or `F2L 4`.
///
/// ```
/// use cube_net::{Cube, Moves, cases::F2l};
///
/// let case = F2l::of(Cube::apply(&"R U' R' U2".parse::<Moves>()?)).unwrap();
/// assert_eq!((case.number(), case.algorithm().to_string()), (4, "R U R'".into()));
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct F2l(u8);

/// Where the pair's pieces are, and how they are turned, after each turn of the top.
fn looks(cube: Cube) -> [(u8, u8); 4] {
    cube.after_each_turn_of(Move::U).map_copy(|cube| {
        let places = cube.inverse();
        (
            places.corners()[Corner::Dfr.index()],
            places.edges()[Edge::Fr.index()],
        )
    })
}

impl F2l {
    /// Every case, by number.
    pub const ALL: [Self; 41] = {
        let mut all = [Self(1); 41];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// The case with this number, if that is from 1 to 41.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=41 => Some(Self(number)),
            _ => None,
        }
    }

    /// The case of the pair at the front right, in any colours and after any turn of the top. There
    /// is none unless the cross is solved, and none if the pair is solved or has a piece in another slot.
    pub fn of(cube: Cube) -> Option<Self> {
        let cube = cube.named_by_centers();
        let looks = cube
            .solved_pieces()
            .contains(PieceSet::CROSS)
            .then(|| looks(cube))?;
        Self::ALL
            .into_iter()
            .find(|case| looks.contains(&self::looks(case.cube())[0]))
    }

    /// Its number, from 1 to 41.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// A well-known algorithm that solves its [`cube`](Self::cube), in turns of `R`, `U`, `F` and `L`.
    pub fn algorithm(self) -> Moves {
        parsed(F2L[usize::from(self.0) - 1])
    }

    /// A cube that shows it, from the angle at which its algorithm starts.
    pub fn cube(self) -> Cube {
        Cube::apply(&self.algorithm()).inverse()
    }

    /// The chance that the last pair of a solve is this case. With the 1/150 of a skip, they add up to 1.
    pub fn probability(self) -> f64 {
        let looks = looks(self.cube());
        let is_in_slot = looks[0] == looks[1];
        if is_in_slot { 1.0 / 150.0 } else { 4.0 / 150.0 }
    }
}

impl fmt::Display for F2l {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for F2l {
    type Err = ParseCaseError;

    fn from_str(text: &str) -> Result<Self, ParseCaseError> {
        let word = Word::new(text);
        let word = word.after("F2L").unwrap_or(word);
        let case = word.text.parse().ok().and_then(Self::new);
        case.ok_or_else(|| ParseCaseError::new(word.span(), ParseCaseErrorKind::UnknownF2l))
    }
}

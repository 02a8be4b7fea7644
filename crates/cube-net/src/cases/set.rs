//! The 3×3×3's sets of cases, each listed whole.
//!
//! A set that has no names here is listed by trying each CMLL case with each way in which the top edges can
//! lie. That is 4,128 cubes at most, where the last layer has 62,208.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::case::Case;
use super::cmll::Cmll;
use super::f2l::F2l;
use super::key::CaseKey;
use super::last_layer::LastLayer;
use super::oll::Oll;
use super::pll::Pll;
use crate::appearance::Mask;
use crate::arrays::{self, MapCopy};
use crate::cubes::Cube;
use crate::names::{Corner, Edge, ParseNameError, PieceSet, by_name};
use crate::notation::Move;

/// A set of the 3×3×3's cases. It prints as `F2L`, `OLL`, `1LLL` and so on, and reads in any letter case.
///
/// ```
/// use cube_net::cases::{CaseSet, CornerShape};
///
/// let cases = CaseSet::Zbll.cases();
/// let of_shape = |shape| cases.iter().filter(|case| CornerShape::of(case.cube()) == Some(shape)).count();
/// assert_eq!((cases.len(), of_shape(CornerShape::T), of_shape(CornerShape::H)), (493, 72, 40));
/// assert_eq!(CaseSet::Zbll.key_of(cases[7].cube()), Some(cases[7].key()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CaseSet {
    /// The 41 cases of [`F2l`].
    F2l,
    /// The 57 cases of [`Oll`].
    Oll,
    /// The 21 cases of [`Pll`].
    Pll,
    /// The 42 cases of [`Cmll`].
    Cmll,
    /// The top corners, while the top edges are oriented: 42 cases, of which 40 have twists.
    Coll,
    /// The last layer, once its edges are oriented: 493 cases, the 21 of PLL included.
    Zbll,
    /// The top edges, once the corners are solved: 29 cases.
    Ell,
    /// OLL together with the order of the corners: 331 cases.
    Ollcp,
    /// The whole last layer, or 1LLL: 3,915 cases.
    OneLook,
}

/// One case of a [`CaseSet`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListedCase {
    pub(super) set: CaseSet,
    name: Option<Case>,
    cube: Cube,
    probability: f64,
}

impl ListedCase {
    /// What tells it from the set's other cases, and can be stored.
    pub fn key(&self) -> CaseKey {
        self.set.key(self.cube)
    }

    /// The named case, which has an algorithm, in F2L, OLL, PLL and CMLL. The cases of other sets have no agreed names:
    /// [`Cmll::of`] names the corners of their [`cube`](Self::cube).
    pub const fn case(&self) -> Option<Case> {
        self.name
    }

    /// A cube that shows it.
    pub const fn cube(&self) -> Cube {
        self.cube
    }

    /// The chance that a solve by its set meets it. With that of a skip, they add up to 1.
    pub const fn probability(&self) -> f64 {
        self.probability
    }
}

impl CaseSet {
    /// Every set.
    pub const ALL: &'static [Self] = &[
        Self::F2l,
        Self::Oll,
        Self::Pll,
        Self::Cmll,
        Self::Coll,
        Self::Zbll,
        Self::Ell,
        Self::Ollcp,
        Self::OneLook,
    ];

    /// All its cases: named ones in their own order, and the others in that of their corners in [`Cmll::ALL`],
    /// with solved corners first. A cube that needs only a turn of the top for this step is none.
    pub fn cases(self) -> Vec<ListedCase> {
        let named: &[Case] = match self {
            Self::F2l => &F2l::ALL.map_copy(Case::F2l),
            Self::Oll => &Oll::ALL.map_copy(Case::Oll),
            Self::Pll => &Pll::ALL.map_copy(Case::Pll),
            Self::Cmll => &Cmll::ALL.map_copy(Case::Cmll),
            _ => return self.unnamed_cases(),
        };
        let listed = |&case: &Case| ListedCase {
            set: self,
            name: Some(case),
            cube: case.cube(),
            probability: case.probability(),
        };
        named.iter().map(listed).collect()
    }

    /// The [key](ListedCase::key) of the case that a cube shows, in any colours and from any angle. There is
    /// none if it is not ready for this step, or skips it.
    pub fn key_of(self, cube: Cube) -> Option<CaseKey> {
        let shows_case = match self {
            Self::F2l => F2l::of(cube).is_some(),
            Self::Oll => Oll::of(cube).is_some(),
            Self::Pll => Pll::of(cube).is_some(),
            Self::Cmll => Cmll::of(cube).is_some(),
            _ => self.is_ready(LastLayer::of(cube)?.cube()),
        };
        (shows_case.then(|| self.key(cube))).filter(|&key| key != self.key(Cube::SOLVED))
    }

    /// The stickers that tell its cases apart, unless all do.
    pub(super) fn mask(self) -> Option<Mask> {
        let corners = || Mask::of_pieces(PieceSet::CORNERS);
        match self {
            Self::F2l => Some(Mask::F2L),
            Self::Oll => Some(Mask::OLL),
            Self::Cmll => Some(corners()),
            Self::Coll | Self::Ollcp => corners().union(&Mask::OLL).ok(),
            Self::Pll | Self::Zbll | Self::Ell | Self::OneLook => None,
        }
    }

    fn key(self, cube: Cube) -> CaseKey {
        match self.mask() {
            Some(mask) => CaseKey::masked(cube, &mask).expect("the mask fits the 3×3×3"),
            None => CaseKey::of(cube),
        }
    }

    /// Whether a last layer is one that this unnamed set starts from.
    fn is_ready(self, cube: Cube) -> bool {
        let has_solved_corners = |cube: &Cube| cube.solved_pieces().contains(PieceSet::CORNERS);
        match self {
            Self::Coll | Self::Zbll => cube.oriented_places().contains(PieceSet::TOP_EDGES),
            Self::Ell => (cube.after_each_turn_of(Move::U).iter()).any(has_solved_corners),
            _ => true,
        }
    }

    fn unnamed_cases(self) -> Vec<ListedCase> {
        let solved = [(Cube::SOLVED, Cmll::SKIP_PROBABILITY)];
        let corners = Cmll::ALL.map_copy(|case| (case.cube(), case.probability()));
        let (mut cases, mut indices, mut total) = (Vec::new(), BTreeMap::new(), 0.0);
        for &(corners, weight) in solved.iter().chain(&corners) {
            for cube in with_any_top_edges(corners).filter(|&cube| self.is_ready(cube)) {
                let index = *indices.entry(self.key(cube)).or_insert(cases.len());
                if index == cases.len() {
                    cases.push(ListedCase {
                        set: self,
                        name: None,
                        cube,
                        probability: 0.0,
                    });
                }
                cases[index].probability += weight;
                total += weight;
            }
        }
        // The first cube is the solved one.
        cases.remove(0);
        cases.iter_mut().for_each(|case| case.probability /= total);
        cases
    }

    const fn name(self) -> &'static str {
        [
            "F2L", "OLL", "PLL", "CMLL", "COLL", "ZBLL", "ELL", "OLLCP", "1LLL",
        ][self as usize]
    }
}

/// The 96 cubes that have these corners and solved first two layers. The first has its edges nearest to solved.
fn with_any_top_edges(cube: Cube) -> impl Iterator<Item = Cube> {
    let corners = Corner::ALL.map_copy(|place| cube.corner_at(place));
    (0..24 * 16).filter_map(move |number| {
        let (mut order, flips) = (number / 16, number % 16);
        let mut edges = Edge::ALL;
        for place in 0..3 {
            edges.swap(place, place + order % (4 - place));
            order /= 4 - place;
        }
        let edges = arrays::from_fn(|place| (edges[place], flips >> place & 1 == 1));
        // This refuses a wrong parity, and an odd number of flips.
        Cube::from_pieces(corners, edges).ok()
    })
}

impl fmt::Display for CaseSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for CaseSet {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let expected = "F2L, OLL, PLL, CMLL, COLL, ZBLL, ELL, OLLCP or 1LLL";
        by_name(text, Self::ALL, Self::name, expected)
    }
}

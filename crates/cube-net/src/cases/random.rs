//! A random cube of a given case.

use grid_geom::{Orientation, Side, Turn};
use rand::Rng;

use super::case::Case;
use super::oll::Oll;
use super::pll::Pll;
use super::set::{CaseSet, ListedCase};
use super::size2::{Case2, CaseSet2};
use crate::cubes::{Cube, CubeN};
use crate::notation::Move;
use crate::random::Pieces;

impl Oll {
    /// A cube that shows this case, each such cube equally likely: from any angle, and with its
    /// last layer in any order. The centres are at home. This needs the feature `rand`.
    pub fn random_cube<R: Rng + ?Sized>(self, rng: &mut R) -> Cube {
        let oriented = Pieces::LAST_LAYER
            .with_edges_oriented()
            .with_corners_oriented();
        Cube::random_of(oriented, rng) * self.cube() * random_auf(rng)
    }
}

impl Pll {
    /// A cube that shows this case, each such cube equally likely: it may need any `U` turn before
    /// and after. The centres are at home. This needs the feature `rand`.
    pub fn random_cube<R: Rng + ?Sized>(self, rng: &mut R) -> Cube {
        random_auf(rng) * self.cube() * random_auf(rng)
    }
}

impl Case {
    /// A cube that shows this case, each such cube equally likely, with its centres at home. This
    /// needs the feature `rand`.
    pub fn random_cube<R: Rng + ?Sized>(self, rng: &mut R) -> Cube {
        match self {
            Self::Oll(case) => case.random_cube(rng),
            Self::Pll(case) => case.random_cube(rng),
            Self::F2l(case) => {
                Cube::random_of(Pieces::LAST_LAYER, rng) * case.cube() * random_auf(rng)
            }
            Self::Cmll(case) => {
                let edges = Cube::random_of(Pieces::LSE, rng);
                edges * random_auf(rng) * case.cube() * random_auf(rng)
            }
        }
    }
}

impl ListedCase {
    /// A cube that shows this case, each such cube equally likely, with its centres at home. This
    /// needs the feature `rand`.
    pub fn random_cube<R: Rng + ?Sized>(&self, rng: &mut R) -> Cube {
        let ignored = match (self.case(), self.set) {
            (Some(case), _) => return case.random_cube(rng),
            (None, CaseSet::Coll | CaseSet::Ollcp) => Pieces::ELL.with_edges_oriented(),
            (None, _) => Pieces::NONE,
        };
        Cube::random_of(ignored, rng) * random_auf(rng) * self.cube() * random_auf(rng)
    }
}

impl Case2 {
    /// A cube that shows this case, each such cube equally likely, with the corner `DBL` at home. This
    /// needs the feature `rand`.
    pub fn random_cube<R: Rng + ?Sized>(self, rng: &mut R) -> CubeN {
        let turned_over =
            |cube: Cube| cube.rotated_scramble(Orientation::rotation(Side::Right, Turn::Half));
        let mut cube = self.corners();
        match self.set() {
            CaseSet2::Oll => {
                let bottom = turned_over(Cube::random_of(Pieces::PLL, rng));
                cube = Cube::random_of(Pieces::PLL, rng) * bottom * cube;
            }
            CaseSet2::Pbl if rng.next_u32() & 1 == 1 => cube = turned_over(cube),
            _ => {}
        }
        let mut both_layers = || random_auf(rng) * turned_over(random_auf(rng));
        (both_layers() * cube * both_layers())
            .named_by_corner()
            .on_size(2)
    }
}

fn random_auf<R: Rng + ?Sized>(rng: &mut R) -> Cube {
    let turn = Turn::ALL[(rng.next_u32() >> 30) as usize];
    Cube::apply(Move::face(Side::Up, turn).as_slice())
}

//! A stabiliser chain, built by the Schreier–Sims algorithm.
//!
//! Put the places of the cube in some order, the *base*. Level `i` of the chain is the subgroup
//! that leaves the first `i` places solved. For each way in which that subgroup can fill its own
//! place (which piece, and how it is turned), the level keeps one cube that does so: together,
//! its *transversal*. Every cube of the group is then `t₀ * t₁ * …`, with one factor from each
//! transversal, in exactly one way. So the order of the group is the product of their sizes, and
//! a cube is in the group if dividing those factors out, called *sifting*, leaves it solved.

use alloc::vec::Vec;

use crate::cubes::cube::{Cube, TWIST};
use crate::notation::Move;

/// How many values the byte of a place can have.
const BYTE_VALUES: usize = 3 * TWIST as usize;

#[derive(Clone)]
pub(crate) struct Chain {
    pub(crate) levels: Vec<Level>,
}

#[derive(Clone)]
pub(crate) struct Level {
    /// A byte of [`Cube`].
    pub(crate) place: usize,
    /// The solved cube comes first.
    pub(crate) transversal: Vec<Cube>,
    /// The inverse of each cube of the transversal.
    inverses: Vec<Cube>,
    /// For each value of the place's byte, which cube of the transversal has it.
    by_byte: [Option<u8>; BYTE_VALUES],
    generators: Vec<Cube>,
}

impl Level {
    fn new(place: usize) -> Self {
        let mut level = Self {
            place,
            transversal: Vec::new(),
            inverses: Vec::new(),
            by_byte: [None; BYTE_VALUES],
            generators: Vec::new(),
        };
        level.keep(Cube::SOLVED);
        level
    }

    fn keep(&mut self, cube: Cube) {
        self.by_byte[usize::from(cube.0[self.place])] = Some(self.transversal.len() as u8);
        self.transversal.push(cube);
        self.inverses.push(cube.inverse());
    }

    /// Divides out the cube of the transversal that fills the place alike, which solves the place.
    fn divide(&self, cube: Cube) -> Option<Cube> {
        let index = self.by_byte[usize::from(cube.0[self.place])]?;
        Some(self.inverses[usize::from(index)] * cube)
    }
}

impl Chain {
    /// The base must list every byte of a cube.
    pub(crate) fn new(generators: impl Iterator<Item = Move>, base: &[usize; 32]) -> Self {
        let mut levels: Vec<Level> = base.iter().map(|&place| Level::new(place)).collect();
        for single in generators {
            add_generator(&mut levels, Cube::from(single));
        }
        Self { levels }
    }

    pub(crate) fn contains(&self, cube: Cube) -> bool {
        sifts(&self.levels, cube)
    }
}

fn sifts(levels: &[Level], cube: Cube) -> bool {
    let rest = levels
        .iter()
        .try_fold(cube, |rest, level| level.divide(rest));
    rest == Some(Cube::SOLVED)
}

/// Grows the group of the first level so that it holds `generator`.
fn add_generator(levels: &mut [Level], generator: Cube) {
    if sifts(levels, generator) {
        return;
    }
    // With no level left, every place is solved and the cube has sifted.
    levels[0].generators.push(generator);
    for known in 0..levels[0].transversal.len() {
        add_product(levels, generator * levels[0].transversal[known]);
    }
}

/// Takes in a generator times a cube of the first level's transversal.
fn add_product(levels: &mut [Level], product: Cube) {
    match levels[0].divide(product) {
        // By Schreier's lemma, these quotients generate the next level's group.
        Some(quotient) => add_generator(&mut levels[1..], quotient),
        None => {
            levels[0].keep(product);
            for generator in 0..levels[0].generators.len() {
                add_product(levels, levels[0].generators[generator] * product);
            }
        }
    }
}

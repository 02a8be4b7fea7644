//! Gives one key to the states of phase three that are conjugates or recolourings of each other.
//!
//! The 16 symmetries that keep the axis through `R` and `L` keep the phase's moves and goal, and so
//! do the four recolourings that keep each pair of colours on its axis. Together they sort the
//! states of the centres into about 2,000 *classes*. A state's key is its centres' class, and its
//! pairing as conjugated by a symmetry that maps its centres to that class's representative.

use alloc::vec::Vec;

use grid_geom::{Orientation, Side, Turn};

use super::centers::Centers;
use super::cube::{Cube4, MoveCubes};
use super::pairing::{PAIRING_BITS, PairingMaps, pairing_maps};
use super::phase::PHASE_THREE_MOVES;
use crate::arrays::MapCopy;
use crate::engine::classes::Classes;
use crate::engine::move_table::Pair;
use crate::engine::symmetry::Symmetry;

#[derive(Clone)]
pub(super) struct Symmetries {
    classes: Classes,
    /// The centres that represent each class.
    representatives: Vec<Pair>,
    /// What each symmetry does to a pairing.
    pairings: PairingMaps<{ Symmetry::ABOUT_AN_AXIS }>,
}

impl Symmetries {
    pub(super) fn new(centers: &Centers, moves: &MoveCubes) -> Self {
        // Classes are numbered by the symmetries of the upright axis. Here each stands for its
        // counterpart on the axis through `R` and `L`.
        let tip = Symmetry::new(Orientation::rotation(Side::Front, Turn::Clockwise), false);
        let places = Symmetry::upright()
            .map_copy(|symmetry| Cube4::symmetry(tip.inverse().then(symmetry).then(tip)));
        let half_turns = [Side::Right, Side::Up, Side::Front]
            .map_copy(|side| Orientation::rotation(side, Turn::Half));
        let recolorings: Vec<Cube4> = [Orientation::IDENTITY]
            .into_iter()
            .chain(half_turns)
            .map(Cube4::rotation)
            .collect();

        let neighbors = |cube: Cube4| {
            PHASE_THREE_MOVES
                .moves()
                .map(move |single| cube.then(&moves[single.index()]))
        };
        let conjugates = |cube: Cube4, symmetry: Symmetry| {
            let [back, forth] = [symmetry.inverse(), symmetry]
                .map_copy(|symmetry| &places[symmetry.upright_index()]);
            let conjugate = back.then(&cube).then(forth);
            recolorings
                .iter()
                .map(move |colors| centers.pairs.index(centers.state(&colors.then(&conjugate))))
        };
        let solved = Cube4::rotation(Orientation::IDENTITY);
        let (classes, cubes) = Classes::new(centers.pairs.count(), solved, neighbors, conjugates);
        Self {
            classes,
            representatives: cubes.iter().map(|cube| centers.state(cube)).collect(),
            pairings: pairing_maps(&places.map_copy(|cube| cube.wings)),
        }
    }

    /// The key of a state, given the index of its centres and its pairing.
    #[inline]
    pub(super) fn key(&self, centers: usize, pairing: u64) -> u64 {
        let centers = self.classes.of(centers);
        self.key_by(centers.class(), pairing, centers.symmetry())
    }

    /// Each key that a conjugate of this state may get. There are several only where the centres
    /// are symmetric, since then several symmetries lead to the representative.
    #[inline]
    pub(super) fn keys(&self, centers: usize, pairing: u64) -> impl Iterator<Item = u64> {
        let centers = self.classes.of(centers);
        self.classes
            .symmetries(centers)
            .map(move |symmetry| self.key_by(centers.class(), pairing, symmetry))
    }

    #[inline]
    fn key_by(&self, class: usize, pairing: u64, symmetry: Symmetry) -> u64 {
        (class as u64) << PAIRING_BITS | self.pairings.apply(pairing, symmetry.upright_index())
    }

    /// The least of a pairing's 16 conjugates, which is the same for all of them.
    #[inline]
    pub(super) fn least_pairing(&self, pairing: u64) -> u64 {
        self.pairings
            .apply_all(pairing)
            .into_iter()
            .fold(pairing, u64::min)
    }

    /// The centres and the pairing of a state that has this key.
    pub(super) fn state(&self, key: u64) -> (Pair, u64) {
        (
            self.representatives[(key >> PAIRING_BITS) as usize],
            key % (1 << PAIRING_BITS),
        )
    }
}

//! What it costs to put each piece of an orbit in each of its places. A piece is named by its home.

use alloc::vec::Vec;

use grid_geom::{Orientation, Side};

use super::Costs;
use super::assignment::{MOST, Matrix};
use crate::arrays::MapCopy;
use crate::cubes::{Orbit, OrbitKind};
use crate::names::Facelet;
use crate::names::facelet::rotation_to;
use crate::names::place::Place;

/// The stickers of an [`Orbit`], laid out for the many look-ups of a fit.
pub(super) struct OrbitTable {
    /// The stickers of a piece, and the ways in which it can sit in a place.
    width: usize,
    pub(super) twists: usize,
    /// For each place in turn, its facelets, each with the face that it is on.
    stickers: Vec<(usize, Side)>,
}

impl OrbitTable {
    /// In the order of [`Orbit::all`], which starts with the corners and any middle edges.
    pub(super) fn all(size: usize) -> Vec<Self> {
        Orbit::of_size(size).map(Self::new).collect()
    }

    fn new(orbit: Orbit) -> Self {
        let (size, kind) = (orbit.size(), orbit.kind());
        // The order of the places decides between fits that cost the same.
        let places: Vec<Place> = match kind {
            OrbitKind::Corners | OrbitKind::MiddleEdges => {
                let place = |sticker: Facelet| sticker.place(size);
                orbit.stickers().filter_map(place).collect()
            }
            OrbitKind::Wings => {
                let to_front = rotation_to(Side::Front, Side::Up).expect("they are adjacent");
                let spots = Orientation::ALL.map_copy(|next| to_front.then(next).index());
                let both = spots.map_copy(|spot| [orbit.spot(spot), orbit.beside(spot)]);
                both.as_flattened().into()
            }
            _ => (0..24).map(|spot| orbit.spot(spot)).collect(),
        };
        Self {
            width: places.len() / orbit.places().len(),
            twists: kind.twists(),
            stickers: Vec::from_iter(places.iter().map(|place| (place.index(size), place.face))),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.stickers.len() / self.width
    }

    /// The facelets of all its places. On a real cube, they have each colour equally often.
    pub(super) fn facelets(&self) -> impl Iterator<Item = usize> {
        self.stickers.iter().map(|&(facelet, _)| facelet)
    }

    /// The facelets of a place, each with the home of the sticker that a piece shows there.
    #[inline]
    pub(super) fn showing(
        &self,
        place: usize,
        piece: usize,
        twist: usize,
    ) -> impl Iterator<Item = (usize, Side)> {
        let [place, piece] =
            [place, piece].map_copy(|nth| &self.stickers[nth * self.width..][..self.width]);
        let twisted = place[twist..].iter().chain(&place[..twist]);
        twisted
            .zip(piece)
            .map(|(&(facelet, _), &(_, home))| (facelet, home))
    }

    #[inline]
    pub(super) fn cost(&self, costs: &[Costs], place: usize, piece: usize, twist: usize) -> f32 {
        self.showing(place, piece, twist)
            .map(|(facelet, home)| costs[facelet][home.index()])
            .sum()
    }

    /// The twist in which a piece fits a place best, and its cost.
    #[inline]
    pub(super) fn best_twist(&self, costs: &[Costs], place: usize, piece: usize) -> (usize, f32) {
        let twists = (0..self.twists).map(|twist| (twist, self.cost(costs, place, piece, twist)));
        twists.fold((0, f32::INFINITY), |best, next| {
            if next.1 < best.1 { next } else { best }
        })
    }

    /// The cost of each piece in each place, in its best twist.
    pub(super) fn matrix(&self, costs: &[Costs]) -> Matrix {
        let mut matrix = [[0.0; MOST]; MOST];
        for (place, row) in matrix[..self.len()].iter_mut().enumerate() {
            for (piece, cost) in row[..self.len()].iter_mut().enumerate() {
                *cost = self.best_twist(costs, place, piece).1;
            }
        }
        matrix
    }
}

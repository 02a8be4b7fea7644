//! An *orbit*: the places among which some pieces move. Each piece is named by its home.

use alloc::vec::Vec;

use grid_geom::{Orientation, Side};

use super::Costs;
use super::assignment::{MOST, Matrix};
use crate::arrays::MapCopy;
use crate::cubes::cube::{CORNER_FACELETS, EDGE_FACELETS};
use crate::names::place::Place;

pub(super) struct Orbit {
    /// The stickers of a piece, and the ways in which it can sit in a place.
    width: usize,
    pub(super) twists: usize,
    /// For each place in turn, its facelets, each with the face that it is on.
    stickers: Vec<(usize, Side)>,
}

impl Orbit {
    /// The corners, on an odd size the middle edges, and then the rest. The centres that cannot move
    /// are in none.
    pub(super) fn all(size: usize) -> Vec<Self> {
        let new = |width, twists, places: &mut dyn Iterator<Item = Place>| Self {
            width,
            twists,
            stickers: places
                .map(|place| (place.index(size), place.face))
                .collect(),
        };
        let of_skeleton = |width, facelets: &[usize]| {
            new(
                width,
                width,
                &mut facelets
                    .iter()
                    .map(|&facelet| Place::of_skeleton(facelet, size)),
            )
        };
        let of_rotations = |piece: &[(Side, usize, usize)]| {
            let rotated = |rotation| {
                piece.iter().map(move |&(face, row, column)| {
                    Place { face, row, column }.rotated(rotation, size)
                })
            };
            new(
                piece.len(),
                1,
                &mut Orientation::ALL.into_iter().flat_map(rotated),
            )
        };
        let mut orbits = Vec::from([of_skeleton(3, CORNER_FACELETS.as_flattened())]);
        if size % 2 == 1 {
            orbits.push(of_skeleton(2, EDGE_FACELETS.as_flattened()));
        }
        for line in 1..size / 2 {
            // A wing cannot flip in place, so the order of its colours tells it from its twin.
            orbits.push(of_rotations(&[
                (Side::Front, 0, line),
                (Side::Up, size - 1, line),
            ]));
            orbits.extend(
                (1..size.div_ceil(2)).map(|column| of_rotations(&[(Side::Up, line, column)])),
            );
        }
        orbits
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

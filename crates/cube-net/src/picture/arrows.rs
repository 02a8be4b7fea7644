//! Where the pieces of the top layer go.

use alloc::vec::Vec;

use grid_geom::{Side, Turn};

use crate::appearance::Net;
use crate::cubes::Cube;
use crate::names::place::Place;
use crate::names::{Corner, Edge, Piece};
use crate::notation::Move;

/// Which arrows the top view of a 3×3×3 has.
///
/// An arrow leads from a piece of the top layer to the place there where it belongs, going by the
/// centres. On an algorithm's [case](Cube::case), that is where the algorithm takes it. A piece
/// that a mask hides altogether has no arrow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Arrows {
    /// No arrows.
    #[default]
    None,
    /// To where each piece ends.
    Exact,
    /// To where each piece is before a last `U`, `U2` or `U'` (the AUF), whichever leaves the
    /// fewest pieces to move. This suits an algorithm that ends one turn of the top off.
    WithoutAuf,
}

/// An arrow between two places of the top layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrow {
    pub(super) from: Piece,
    pub(super) to: Piece,
    pub(super) both_ways: bool,
}

impl Arrows {
    /// The arrows of this kind on a cube. `net` tells which of its stickers are hidden.
    pub(super) fn on(self, cube: Cube, net: &Net) -> Vec<Arrow> {
        let solving = cube.inverse() * Cube::rotation(cube.orientation());
        let change = match self {
            Self::None => return Vec::new(),
            Self::Exact => solving,
            Self::WithoutAuf => without_auf(solving),
        };
        let is_on_top = |place: Piece| place.sides().contains(&Side::Up);
        let mut arrows = Vec::new();
        for cycle in &change.cycles() {
            let places: Vec<Piece> = cycle.places().collect();
            for (index, &from) in places.iter().enumerate() {
                let to = places[(index + 1) % places.len()];
                let both_ways = places.len() == 2 && is_visible(to, net);
                let is_drawn_already = both_ways && index == 1;
                if from != to
                    && is_on_top(from)
                    && is_on_top(to)
                    && is_visible(from, net)
                    && !is_drawn_already
                {
                    arrows.push(Arrow {
                        from,
                        to,
                        both_ways,
                    });
                }
            }
        }
        arrows
    }
}

/// Whether any sticker of the piece at a place is in colour.
fn is_visible(place: Piece, net: &Net) -> bool {
    let sides = place.sides();
    sides
        .iter()
        .any(|&face| net.home_at(Place::of_piece(face, sides)).is_some())
}

/// Follows a change with the `U` turn that leaves the fewest pieces moved.
///
/// Ties are broken so that the arrows match the usual PLL sheets. Shorter cycles win, and then a
/// 1×2 block that stays, which draws a G perm as two three-cycles around its block. Then no turn
/// wins, and then fewer corners, which draws an H perm as swaps of edges.
fn without_auf(change: Cube) -> Cube {
    let with_turn = |turn| change.turned(Move::face(Side::Up, turn).as_slice());
    let clutter = |&turn: &Turn| {
        let (mut moved, mut longest, mut corners) = (0, 0, 0);
        for cycle in with_turn(turn)
            .cycles()
            .iter()
            .filter(|cycle| cycle.places().len() > 1)
        {
            moved += cycle.places().len();
            longest = cycle.places().len().max(longest);
            corners += cycle
                .places()
                .filter(|place| matches!(place, Piece::Corner(_)))
                .count();
        }
        (
            moved,
            longest,
            !keeps_a_block(with_turn(turn)),
            turn != Turn::Zero,
            corners,
        )
    };
    Turn::ALL
        .into_iter()
        .min_by_key(clutter)
        .map_or(change, with_turn)
}

/// Whether a corner of the top layer and an edge beside it both stay where they are.
fn keeps_a_block(change: Cube) -> bool {
    let edge_stays = |index: usize| change.edge_at(Edge::ALL[index % 4]).0 == Edge::ALL[index % 4];
    // Both kinds are numbered clockwise, so corner `n` lies between edges `n` and `n + 1`.
    (0..4).any(|index| {
        change.corner_at(Corner::ALL[index]).0 == Corner::ALL[index]
            && (edge_stays(index) || edge_stays(index + 1))
    })
}

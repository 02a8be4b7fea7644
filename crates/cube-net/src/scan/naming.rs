//! Which of six colours belongs to which side.

use grid_geom::{Orientation, Side};

use super::fit::CLEAR;
use super::{Costs, cheapest};
use crate::arrays::MapCopy;
use crate::cubes::cube::{CENTER_FACELETS, CORNER_FACELETS};
use crate::names::Corner;
use crate::names::piece::CORNER_SIDES;
use crate::names::place::Place;

/// For each side, the index of its colour.
pub(super) type Naming = [usize; 6];

/// The costs of a sticker that may bear a logo. It still counts clearly against other colours, but
/// no more than that.
pub(super) fn perhaps_logo(costs: Costs) -> Costs {
    costs.map_copy(|cost| cost.min(costs[cheapest(&costs)] + CLEAR + 1.0))
}

/// The naming that fits best. `costs` gives those of a facelet, by colour.
///
/// The corners tell which colours are opposite, and which way round the rest go. That leaves the 24 ways
/// to hold the solved cube. The centres choose one, and on an even size, the corner at `DBL` does.
pub(super) fn name_colors(size: usize, costs: impl Fn(usize) -> Costs) -> Naming {
    let at = |facelet| costs(Place::of_skeleton(facelet, size).index(size));
    let corners = CORNER_FACELETS.map_copy(|facelets| facelets.map_copy(at));
    let centers = CENTER_FACELETS.map_copy(|[facelet]| perhaps_logo(at(facelet)));
    let corner_cost =
        |corner: &[Costs; 3], naming: &Naming, sides: &[Side; 3], twist: usize| -> f32 {
            (0..3)
                .map(|nth| corner[(nth + twist) % 3][naming[sides[nth].index()]])
                .sum()
        };
    let mut best = (f32::INFINITY, [0, 1, 2, 3, 4, 5]);
    for scheme in schemes() {
        let best_piece = |corner| {
            let fits = |least: f32, sides| {
                (0..3).fold(least, |least, twist| {
                    least.min(corner_cost(corner, &scheme, sides, twist))
                })
            };
            CORNER_SIDES.iter().fold(f32::INFINITY, fits)
        };
        let of_corners: f32 = corners.iter().map(best_piece).sum();
        if of_corners >= best.0 {
            continue;
        }
        for held in Orientation::ALL {
            let naming = Side::ALL.map_copy(|side| scheme[held.side_at(side).index()]);
            let of_holding: f32 = if size % 2 == 1 {
                (0..6).map(|side| centers[side][naming[side]]).sum()
            } else {
                corner_cost(&corners[DBL], &naming, &CORNER_SIDES[DBL], 0)
                    - best_piece(&corners[DBL])
            };
            if of_corners + of_holding < best.0 {
                best = (of_corners + of_holding, naming);
            }
        }
    }
    best.1
}

const DBL: usize = Corner::Dbl.index();

/// The 30 ways to colour a cube that no rotation makes alike.
fn schemes() -> impl Iterator<Item = Naming> {
    const ORDERS: [[usize; 3]; 6] = [
        [1, 2, 3],
        [1, 3, 2],
        [2, 1, 3],
        [2, 3, 1],
        [3, 1, 2],
        [3, 2, 1],
    ];
    (1..6).flat_map(|down| {
        let ring = [1, 2, 3, 4].map_copy(|color| color + usize::from(color >= down));
        ORDERS
            .map_copy(|[front, left, back]| [0, ring[0], ring[front], down, ring[left], ring[back]])
    })
}

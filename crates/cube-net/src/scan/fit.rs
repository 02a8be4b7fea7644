//! The real cube that fits some costs best, and the stickers that it could nearly as well have otherwise.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::Side;

use super::assignment::{assign, regrets};
use super::orbit::OrbitTable;
use super::{Costs, cheapest};
use crate::arrays::{self, MapCopy};
use crate::cubes::cube::check_skeleton;
use crate::names::place::Place;

/// A sticker is in doubt if another colour for it raises the cube's cost by less than this.
const DOUBT: f32 = 6.0;
/// A sticker clearly does not have a colour that costs this much more than its cheapest.
pub(super) const CLEAR: f32 = 7.0;

/// For each facelet its home, such that every orbit has each piece once and the centres are at home.
/// A corner may yet be twisted, an edge flipped or two pieces swapped.
pub(super) fn place_pieces(orbits: &[OrbitTable], size: usize, costs: &[Costs]) -> Vec<Side> {
    let mut homes: Vec<Side> = Place::all(size).map(|place| place.face).collect();
    for orbit in orbits {
        let pieces = assign(&orbit.matrix(costs), orbit.len());
        for (place, &piece) in pieces[..orbit.len()].iter().enumerate() {
            let (twist, _) = orbit.best_twist(costs, place, piece);
            orbit
                .showing(place, piece, twist)
                .for_each(|(facelet, home)| homes[facelet] = home);
        }
    }
    homes
}

pub(super) fn total_cost(costs: &[Costs], homes: &[Side]) -> f32 {
    costs
        .iter()
        .zip(homes)
        .map(|(costs, home)| costs[home.index()])
        .sum()
}

pub(super) struct Fit {
    pub(super) homes: Vec<Side>,
    /// The facelets that are in doubt, the overruled ones among them.
    pub(super) doubtful: Vec<usize>,
    /// The facelets that have another colour than the one that they look most like.
    pub(super) overruled: Vec<usize>,
    /// Those of them that clearly do not have the colour that they are given.
    pub(super) contradicted: Vec<usize>,
}

impl Fit {
    /// Takes each facelet's costs by side.
    pub(super) fn new(orbits: &[OrbitTable], size: usize, costs: &[Costs]) -> Self {
        let mut homes = place_pieces(orbits, size, costs);
        let skeleton =
            arrays::from_fn(|facelet| homes[Place::of_skeleton(facelet, size).index(size)]);
        let (bound, mut price_of_laws) = (1 + size % 2, 0.0);
        if check_skeleton(&skeleton, size.is_multiple_of(2)).is_err() {
            let lawless = total_cost(costs, &homes);
            obey_laws(&orbits[..bound], costs, &mut homes);
            price_of_laws = total_cost(costs, &homes) - lawless;
        }

        let excess = |facelet: usize| {
            costs[facelet][homes[facelet].index()] - costs[facelet][cheapest(&costs[facelet])]
        };
        let mut is_doubtful: Vec<bool> = (0..homes.len())
            .map(|facelet| excess(facelet) > 0.0)
            .collect();
        for (nth, orbit) in orbits.iter().enumerate() {
            // These rivals need not obey the laws, so they can only add doubts.
            let margin = DOUBT + if nth < bound { price_of_laws } else { 0.0 };
            for (facelet, home) in rival_stickers(orbit, costs, margin) {
                is_doubtful[facelet] |= home != homes[facelet];
            }
        }
        // One centre may bear a logo. If two look wrong, the corners cannot tell which pair it is.
        let centers = Side::ALL.map_copy(|face| Place::center(face, size).index(size));
        if size % 2 == 1
            && centers
                .iter()
                .filter(|&&center| excess(center) > 0.0)
                .count()
                > 1
        {
            centers
                .into_iter()
                .for_each(|center| is_doubtful[center] = true);
        }
        Self {
            doubtful: (0..homes.len())
                .filter(|&facelet| is_doubtful[facelet])
                .collect(),
            overruled: (0..homes.len())
                .filter(|&facelet| excess(facelet) > 0.0)
                .collect(),
            contradicted: (0..homes.len())
                .filter(|&facelet| excess(facelet) > CLEAR)
                .collect(),
            homes,
        }
    }

    /// Whether it overrules just two stickers, each of which looks like the other's colour.
    pub(super) fn is_one_swap(&self, costs: &[Costs]) -> bool {
        let looks_like = |a: usize, b: usize| cheapest(&costs[a]) == self.homes[b].index();
        matches!(self.overruled[..], [a, b] if looks_like(a, b) && looks_like(b, a))
    }
}

/// The stickers of every way to fill an orbit that is within `margin` of the cheapest.
fn rival_stickers(orbit: &OrbitTable, costs: &[Costs], margin: f32) -> Vec<(usize, Side)> {
    let (matrix, len) = (orbit.matrix(costs), orbit.len());
    let regrets = regrets(&matrix, len, &assign(&matrix, len));
    let mut stickers = Vec::new();
    for place in 0..len {
        for piece in (0..len).filter(|&piece| regrets[place][piece] < margin) {
            for twist in 0..orbit.twists {
                if regrets[place][piece] + orbit.cost(costs, place, piece, twist)
                    - matrix[place][piece]
                    < margin
                {
                    stickers.extend(orbit.showing(place, piece, twist));
                }
            }
        }
    }
    stickers
}

/// Refills the corners, and the middle edges if there are any, in the cheapest way in which the twists
/// of each add up to whole turns, and both are permuted with the same parity.
fn obey_laws(orbits: &[OrbitTable], costs: &[Costs], homes: &mut [Side]) {
    let fillings: Vec<_> = orbits
        .iter()
        .map(|orbit| untwisted_fillings(orbit, costs))
        .collect();
    let parity =
        cheapest(&[0, 1].map_copy(|parity| fillings.iter().map(|both| both[parity].cost).sum()));
    for (orbit, both) in orbits.iter().zip(fillings) {
        for place in 0..orbit.len() {
            let choice = (both[parity].choices >> (5 * place)) as usize % 32;
            let stickers = orbit.showing(place, choice / orbit.twists, choice % orbit.twists);
            stickers.for_each(|(facelet, home)| homes[facelet] = home);
        }
    }
}

/// Pieces in the first few places of an orbit.
#[derive(Clone, Copy)]
struct Filling {
    cost: f32,
    /// Five bits for each place: its piece times the orbit's twists, plus its twist.
    choices: u64,
}

/// The cheapest even and odd filling whose twists add up to whole turns. It fills place after place,
/// and keeps the cheapest for each set of pieces used, sum of twists and parity.
fn untwisted_fillings(orbit: &OrbitTable, costs: &[Costs]) -> [Filling; 2] {
    let (len, twists) = (orbit.len(), orbit.twists);
    let cost = |place, choice| orbit.cost(costs, place, choice / twists, choice % twists);
    let prices: Vec<Vec<f32>> = (0..len)
        .map(|place| {
            (0..len * twists)
                .map(|choice| cost(place, choice))
                .collect()
        })
        .collect();
    let mut best = vec![
        [Filling {
            cost: f32::INFINITY,
            choices: 0
        }; 2];
        twists << len
    ];
    best[0][0].cost = 0.0;
    for used in 0..(1usize << len) - 1 {
        let place = used.count_ones() as usize;
        for piece in (0..len).filter(|piece| used >> piece & 1 == 0) {
            let inversions = (used >> piece).count_ones() as usize;
            for sum in 0..twists {
                let before = best[used * twists + sum];
                for twist in 0..twists {
                    let choice = piece * twists + twist;
                    let next_sum = if sum + twist < twists {
                        sum + twist
                    } else {
                        sum + twist - twists
                    };
                    let after = &mut best[(used | 1 << piece) * twists + next_sum];
                    for (parity, before) in before.into_iter().enumerate() {
                        let (cost, after) = (
                            before.cost + prices[place][choice],
                            &mut after[(parity + inversions) % 2],
                        );
                        if cost < after.cost {
                            *after = Filling {
                                cost,
                                choices: before.choices | (choice as u64) << (5 * place),
                            };
                        }
                    }
                }
            }
        }
    }
    best[((1 << len) - 1) * twists]
}

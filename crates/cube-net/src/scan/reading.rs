//! Learns a scan's six colours from the scan itself.

use alloc::vec::Vec;

use grid_geom::Side;

use super::fit::{place_pieces, total_cost};
use super::naming::name_colors;
use super::orbit::OrbitTable;
use super::palette::{Palette, Point};
use super::{Costs, cheapest};
use crate::arrays::MapCopy;
use crate::names::place::Place;

/// A palette that has settled on a scan, with its means in the sides' order.
pub(super) struct Reading {
    pub(super) palette: Palette,
    pub(super) costs: Vec<Costs>,
    cost: f32,
    /// Whether every sticker has the colour that it looks most like. No other guess could do better.
    is_plain: bool,
}

impl Reading {
    /// The palette that explains the stickers best.
    pub(super) fn best(orbits: &[OrbitTable], size: usize, points: &[Point]) -> Self {
        let as_pieces = |costs: &[Costs]| place_pieces(orbits, size, costs);
        let mut guesses = first_guesses(orbits, size, points);
        let first = guesses.next().expect("every cube has corners");
        let mut best = Self::new(first, size, points, &as_pieces);
        while !best.is_plain
            && let Some(guess) = guesses.next()
        {
            best = best.or_better(Self::new(guess, size, points, &as_pieces));
        }
        // A 2×2×2 has so few stickers that a palette can bend to make a real cube of a scan that shows
        // none, as when a face was held turned. One that is learned with no regard to pieces does not.
        if size == 2 && !best.is_plain {
            let by_looks = |costs: &[Costs]| {
                let sides = costs.iter().map(|costs| Side::ALL[cheapest(costs)]);
                sides.collect()
            };
            for guess in first_guesses(orbits, size, points).chain([best.palette.clone()]) {
                best = best.or_better(Self::new(guess, size, points, &by_looks));
            }
        }
        best
    }

    /// Splitting one colour in two can fit well, so distinct colours count before the cost.
    fn or_better(self, other: Self) -> Self {
        let rank = |reading: &Self| (!reading.palette.is_distinct(), reading.cost);
        if rank(&other) < rank(&self) {
            other
        } else {
            self
        }
    }

    /// Gives the stickers their sides by the palette, with `sides_by`, and learns the palette from those
    /// sides, by turns.
    fn new(
        mut palette: Palette,
        size: usize,
        points: &[Point],
        sides_by: &dyn Fn(&[Costs]) -> Vec<Side>,
    ) -> Self {
        const MOST_ROUNDS: usize = 5;
        let (mut homes, mut round) = (Vec::new(), 0);
        loop {
            let by_color = palette.costs(points);
            let naming = name_colors(size, |facelet| by_color[facelet]);
            palette.means = naming.map_copy(|color| palette.means[color]);
            let costs: Vec<Costs> = by_color
                .iter()
                .map(|costs| naming.map_copy(|color| costs[color]))
                .collect();
            let before = core::mem::replace(&mut homes, sides_by(&costs));
            if round == MOST_ROUNDS || before == homes {
                return Self {
                    cost: total_cost(&costs, &homes) + palette.own_cost(points.len()),
                    is_plain: palette.is_distinct()
                        && !palette.is_overexposed()
                        && costs
                            .iter()
                            .zip(&homes)
                            .all(|(costs, home)| cheapest(costs) == home.index()),
                    palette,
                    costs,
                };
            }
            palette.learn(points, &homes);
            round += 1;
        }
    }
}

/// The six centres if there are any, and then groups of four from a few orbits.
fn first_guesses(
    orbits: &[OrbitTable],
    size: usize,
    points: &[Point],
) -> impl Iterator<Item = Palette> {
    let center = |face| points[Place::center(face, size).index(size)];
    let by_centers = (size % 2 == 1).then(|| Palette::new(Side::ALL.map_copy(center)));
    let whole_orbits = orbits.iter().filter(|orbit| orbit.facelets().count() == 24);
    let by_fours = whole_orbits
        .cycle()
        .zip([1.0, 0.4, 2.5])
        .map(|(orbit, lightness)| {
            Palette::of_fours(
                orbit.facelets().map(|facelet| points[facelet]).collect(),
                lightness,
            )
        });
    by_centers.into_iter().chain(by_fours)
}

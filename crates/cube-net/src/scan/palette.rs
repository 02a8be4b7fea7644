//! A model of how the six colours look in one scan.
//!
//! A sticker shows its colour's mean, plus a shift for the light on its face, plus noise. The noise has
//! heavy tails, as Student's t has, so that a logo or a finger moves no mean far.

use alloc::vec::Vec;

use grid_geom::Side;

use super::{Costs, cheapest, median, nth_least};
use crate::arrays::{self, MapCopy};

/// A colour in Oklab: `a / L`, `b / L` and `ln L`. More or less light changes only the last, and by the
/// same amount for every colour.
pub(super) type Point = [f32; 3];

pub(super) const PURE_WHITE: Point = [0.0; 3];

/// The noise that is assumed before any is measured. It says that light varies more than hue.
const FIRST_SPREAD: Point = [0.04, 0.04, 0.2];
/// However clean a scan, no smaller difference is trusted.
const LEAST_SPREAD: Point = [0.012, 0.012, 0.04];
/// The degrees of freedom of the noise's distribution.
const TAILS: f32 = 4.0;
/// How many times less likely a colour is under glare, before the power that [`Palette::costs`] takes.
const GLARE: f32 = 3.6;

pub(super) fn point(rgb: [u8; 3]) -> Point {
    // Björn Ottosson's matrices, from linear sRGB to the cones, and from their cube roots to Oklab.
    const CONES: [Point; 3] = [
        [0.41222, 0.53633, 0.05145],
        [0.21190, 0.68070, 0.10740],
        [0.08830, 0.28172, 0.62998],
    ];
    const OKLAB: [Point; 3] = [
        [0.21045, 0.79362, -0.00407],
        [1.97800, -2.42859, 0.45059],
        [0.02590, 0.78277, -0.80868],
    ];
    let linear = rgb.map_copy(|byte| match f32::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    });
    let cones = CONES.map_copy(|row| libm::cbrtf(dot(row, linear)));
    let [lightness, a, b] = OKLAB.map_copy(|row| dot(row, cones));
    // Near black, the ratios would be all noise.
    let lightness = lightness.max(0.2);
    [a / lightness, b / lightness, libm::logf(lightness)]
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn minus(a: Point, b: Point) -> Point {
    arrays::from_fn(|axis| a[axis] - b[axis])
}

/// The difference of two points, in units of the noise.
fn scaled(a: Point, b: Point, spread: Point) -> Point {
    arrays::from_fn(|axis| (a[axis] - b[axis]) / spread[axis])
}

fn squared_distance(a: Point, b: Point, spread: Point) -> f32 {
    dot(scaled(a, b, spread), scaled(a, b, spread))
}

fn hue_gap(a: Point, b: Point) -> f32 {
    libm::hypotf(a[0] - b[0], a[1] - b[1])
}

/// Whether a colour is so bright and pale that the camera may have clipped all its channels.
pub(super) fn is_washed_out(point: Point) -> bool {
    point[2] > -0.05 && hue_gap(point, PURE_WHITE) < 0.05
}

/// How unlike two colours are, in units of what light and noise do to one, squared.
pub(super) fn unlikeness(a: Point, b: Point) -> f32 {
    squared_distance(a, b, FIRST_SPREAD)
}

#[derive(Clone)]
pub(super) struct Palette {
    pub(super) means: [Point; 6],
    /// By face.
    shifts: [Point; 6],
    spread: Point,
}

impl Palette {
    pub(super) fn new(means: [Point; 6]) -> Self {
        Self {
            means,
            shifts: [[0.0; 3]; 6],
            spread: FIRST_SPREAD,
        }
    }

    /// A first guess from 24 stickers that have each colour four times: it takes the tightest four, then
    /// the tightest four of the rest, and so on. `lightness` weighs that against the hue.
    pub(super) fn of_fours(mut points: Vec<Point>, lightness: f32) -> Self {
        let spread = [
            FIRST_SPREAD[0],
            FIRST_SPREAD[1],
            FIRST_SPREAD[2] / lightness,
        ];
        Self::new(arrays::from_fn(|_| {
            let radius = |&middle: &Point| {
                let distance = |&other: &Point| squared_distance(other, middle, spread);
                nth_least(points.iter().map(distance).collect(), 3)
            };
            let middle = points[cheapest(&points.iter().map(radius).collect::<Vec<_>>())];
            let distance = |&other: &Point| squared_distance(other, middle, spread);
            let mut distances: Vec<f32> = points.iter().map(distance).collect();
            (0..4).fold([0.0; 3], |sum, _| {
                let nearest = cheapest(&distances);
                distances.swap_remove(nearest);
                let one = points.swap_remove(nearest);
                arrays::from_fn(|axis| sum[axis] + one[axis] / 4.0)
            })
        }))
    }

    /// The stickers as they would look if every face had the same light.
    fn evenly_lit(&self, points: &[Point]) -> impl Iterator<Item = Point> {
        let per_face = points.len() / 6;
        (0..points.len()).map(move |index| minus(points[index], self.shifts[index / per_face]))
    }

    /// The costs of all the stickers, by the index of each mean.
    pub(super) fn costs(&self, points: &[Point]) -> Vec<Costs> {
        let white = cheapest(&self.means.map_copy(|mean| unlikeness(mean, PURE_WHITE)));
        let to_white = self
            .means
            .map_copy(|mean| scaled(PURE_WHITE, mean, self.spread));
        let costs = |point| {
            let errors = self.means.map_copy(|mean| scaled(point, mean, self.spread));
            let surprise = errors.map_copy(|error| 1.0 + dot(error, error) / TAILS);
            arrays::from_fn(|color| {
                // Glare takes a colour some of the way to white, on a path that is roughly straight.
                let (error, way) = (errors[color], to_white[color]);
                let part = (dot(error, way) / dot(way, way).max(1.0)).clamp(0.0, 1.0);
                let aside = minus(error, way.map_copy(|whole| part * whole));
                let glared = (1.0 + dot(aside, aside) / (2.0 * TAILS)).min(surprise[white]);
                (TAILS + 3.0) / 2.0 * libm::logf(surprise[color].min(GLARE * glared))
            })
        };
        self.evenly_lit(points).map(costs).collect()
    }

    /// What the noise's width and the shifts add to the stickers' costs. It makes two palettes' totals
    /// comparable.
    pub(super) fn own_cost(&self, stickers: usize) -> f32 {
        let shifts: f32 = self
            .shifts
            .iter()
            .map(|&shift| squared_distance(shift, [0.0; 3], self.spread))
            .sum();
        stickers as f32 * libm::logf(self.spread.iter().product()) + shifts / 2.0
    }

    /// Fits the model to stickers whose colours are taken as known. The means must be in the sides' order.
    pub(super) fn learn(&mut self, points: &[Point], homes: &[Side]) {
        let area = points.len() / 6;
        for round in 0..6 {
            let errors = self
                .evenly_lit(points)
                .zip(homes)
                .map(|(point, home)| minus(point, self.means[home.index()]));
            let errors: Vec<Point> = errors.collect();
            // The rounds move the means and the shifts by turns. A shift is also drawn towards zero, as by
            // one more sticker, since on a face of one colour nothing tells it from that colour's mean.
            let is_of_shifts = round % 2 == 1;
            let mut sums = self.shifts.map_copy(|shift| {
                if is_of_shifts {
                    (shift.map_copy(|part| -part), 1.0)
                } else {
                    ([0.0; 3], 1e-6)
                }
            });
            for (facelet, (&error, home)) in errors.iter().zip(homes).enumerate() {
                let weight = 1.0 / (1.0 + squared_distance(error, [0.0; 3], self.spread) / TAILS);
                let (sum, weights) = &mut sums[if is_of_shifts {
                    facelet / area
                } else {
                    home.index()
                }];
                *sum = arrays::from_fn(|axis| sum[axis] + weight * error[axis]);
                *weights += weight;
            }
            let moved = if is_of_shifts {
                &mut self.shifts
            } else {
                &mut self.means
            };
            for (point, (sum, weights)) in moved.iter_mut().zip(sums) {
                *point = arrays::from_fn(|axis| point[axis] + sum[axis] / weights);
            }
            if round == 5 {
                self.measure_spread(&errors);
            }
        }
    }

    fn measure_spread(&mut self, errors: &[Point]) {
        // The median of a squared normal error is 0.455 of its variance, and that of two together 1.386.
        let hue = median(errors.iter().map(|&[a, b, _]| a * a + b * b).collect()) / 1.386;
        let light = median(errors.iter().map(|&[.., light]| light * light).collect()) / 0.455;
        // Eleven means and shifts were fitted to these same stickers, which hides some of the noise.
        let hidden = errors.len() as f32 / (errors.len() - 11) as f32;
        let measured = [hue, hue, light].map_copy(|variance| libm::sqrtf(variance * hidden));
        self.spread = arrays::from_fn(|axis| measured[axis].max(LEAST_SPREAD[axis]));
    }

    /// Whether the picture has hues, and they stand out from its noise.
    pub(super) fn has_hues(&self) -> bool {
        let widest = self
            .means
            .iter()
            .flat_map(|&a| self.means.map_copy(|b| hue_gap(a, b)))
            .fold(0.0, f32::max);
        widest > 12.0 * self.spread[0] && self.spread[0] < 0.03
    }

    /// The pairs of its colours that the noise does not tell apart.
    fn close_pairs(&self) -> impl Iterator<Item = [Point; 2]> {
        let pairs = (1..6).flat_map(move |nth| {
            let earlier = self.means[..nth].iter();
            earlier.map(move |&other| [other, self.means[nth]])
        });
        pairs.filter(|&[a, b]| squared_distance(a, b, self.spread) <= 4.0)
    }

    /// Whether too much light has washed out just one colour beside white, as it does yellow, and left
    /// only a trace of its hue. With no trace, it is white itself that comes twice.
    pub(super) fn is_overexposed(&self) -> bool {
        const TRACE: f32 = 0.003;
        let washed_out = self.means.into_iter().filter(|&mean| is_washed_out(mean));
        let mut pairs = self.close_pairs();
        match (pairs.next(), pairs.next()) {
            (Some([a, b]), None) => washed_out.eq([a, b]) && hue_gap(a, b) > TRACE,
            _ => false,
        }
    }

    /// Whether it has hues, and no two of its colours are one.
    pub(super) fn is_distinct(&self) -> bool {
        self.has_hues() && (self.close_pairs().next().is_none() || self.is_overexposed())
    }

    /// Whether two stickers may have the same colour, in any light.
    pub(super) fn are_alike(a: Point, b: Point) -> bool {
        unlikeness(a, b) < 4.0
    }
}

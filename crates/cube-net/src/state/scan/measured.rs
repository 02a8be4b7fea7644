//! Reads the colours that a camera or a sensor measured.

use alloc::vec::Vec;
use core::{array, fmt};

use grid_geom::Side;

use super::diagnose::{certainly, same_faces, whole_cause, wrong_stickers};
use super::error::ScanError;
use super::fit::{Fit, place_pieces, total_cost};
use super::naming::{name_colors, perhaps_logo};
use super::orbit::Orbit;
use super::order::FaceOrder;
use super::palette::{Palette, Point, point};
use super::{Costs, cheapest, size_of_scan};
use crate::names::place::Place;
use crate::state::cube_n::CubeN;

/// The real cube that best fits a measured colour for each sticker, and how sure that is.
///
/// It needs no calibration, and reads any scheme. It learns the six colours and the light on each face
/// from the scan itself, and uses what a cube must be: each piece comes once, and none is twisted alone.
/// Finding the stickers in a photograph is the caller's job.
///
/// ```
/// use cube_net::{FaceOrder, Side, state::Scan};
///
/// let mut samples = Scan::parse_samples(
///     "e8e4da e2e0d5 f0ede2 e5e1d9  1c3f9e 1a3b96 a3161c 9c141a  b81b20 b01a1e 1f9a4b 1c9347
///      d9cc2e d2c62c dccf31 d5c82b  17803e 15793a d4641a cc5f18  f07420 e96f1e 2148b4 1f44ac",
/// )?;
/// let scan = Scan::from_rgb(&samples, FaceOrder::Urfdlb)?;
/// assert_eq!(scan.cube().to_facelets(), "UUUUBBRRRRFFDDDDFFLLLLBB");
/// assert_eq!(scan.scheme().color(Side::Front).name(), "green");
///
/// samples[6] = [255, 255, 255]; // glare on a red sticker
/// let scan = Scan::from_rgb(&samples, FaceOrder::Urfdlb)?;
/// assert_eq!(scan.doubtful(), [6]);
/// assert!(scan.with_correction(6, Side::Right)?.doubtful().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A sticker that is unclear, or white as under glare, gets the colour that the other pieces leave for it,
/// and is [doubtful](Self::doubtful). So does one in the middle of a face, which may bear a logo. No other
/// sticker is given a colour that it clearly lacks: that is an error.
#[derive(Clone)]
pub struct Scan {
    cube: CubeN,
    doubtful: Vec<usize>,
    colors: [[u8; 3]; 6],
    order: FaceOrder,
    /// These are by facelet, and the costs by side.
    samples: Vec<[u8; 3]>,
    costs: Vec<Costs>,
    /// The facelets whose colour a correction has given.
    answered: Vec<usize>,
}

impl Scan {
    /// The largest size that it reads.
    pub const MAX_SIZE: usize = 64;

    /// Reads the red, green and blue of each sticker, in sRGB. Their count gives the size, from 2 up.
    ///
    /// Faces are named as in [`CubeN::from_colors`], so moves that solve the cube are for it as it was held.
    ///
    /// # Errors
    ///
    /// If the colours are not distinct, or clearly make no real cube. The error names the likely slip.
    pub fn from_rgb(samples: &[[u8; 3]], order: FaceOrder) -> Result<Self, ScanError> {
        let size = size_of_scan(samples.len(), 2..=Self::MAX_SIZE)?;
        let samples: Vec<_> = order
            .positions(size)
            .map(|position| samples[position])
            .collect();
        let points: Vec<Point> = samples.iter().copied().map(point).collect();
        let orbits = Orbit::all(size);

        let mut best: Option<Reading> = None;
        for guess in first_guesses(&orbits, size, &points) {
            let reading = Reading::new(guess, &orbits, size, &points);
            if best
                .as_ref()
                .is_none_or(|best| reading.rank() < best.rank())
            {
                best = Some(reading);
            }
            if best.as_ref().is_some_and(|best| best.is_plain) {
                break;
            }
        }
        let Reading {
            palette, mut costs, ..
        } = best.expect("there is always a guess");
        let colors: Vec<u8> = costs.iter().map(|costs| cheapest(costs) as u8).collect();
        if !palette.is_distinct() {
            // With one face twice, a cube that is nearly solved shows only five colours.
            let twice = same_faces(size, |a, b| Palette::are_alike(points[a], points[b]))
                .filter(|_| palette.has_hues());
            return Err(twice.unwrap_or(ScanError::Indistinct));
        }
        for facelet in (0..costs.len()).filter(|&facelet| is_middle(facelet, size)) {
            costs[facelet] = perhaps_logo(costs[facelet]);
        }

        let fit = Fit::new(&orbits, size, &costs);
        let twice = || {
            same_faces(size, |a, b| {
                colors[a] == colors[b] || Palette::are_alike(points[a], points[b])
            })
        };
        if !is_believable(&fit, size, &costs) {
            return Err(whole_cause(size, order, &colors)
                .unwrap_or_else(|| wrong_stickers(size, order, &costs, &fit, twice)));
        }
        // Many doubts, and no sticker that is clearly wrong: the colours are poor, or a whole face is.
        if fit.doubtful.len() > points.len() / 4 {
            return Err(whole_cause(size, order, &colors)
                .or_else(twice)
                .unwrap_or(ScanError::Indistinct));
        }
        // A second copy of a face with much white could pass for glare.
        if let Some(error) = (!fit.overruled.is_empty()).then(twice).flatten() {
            return Err(error);
        }
        Self::of_fit(size, order, samples, costs, &fit)
    }

    fn of_fit(
        size: usize,
        order: FaceOrder,
        samples: Vec<[u8; 3]>,
        costs: Vec<Costs>,
        fit: &Fit,
    ) -> Result<Self, ScanError> {
        let median = |side: Side, channel: usize| {
            let own = samples
                .iter()
                .zip(&fit.homes)
                .filter(|&(_, &home)| home == side);
            let mut values: Vec<u8> = own.map(|(rgb, _)| rgb[channel]).collect();
            *values.select_nth_unstable(size * size / 2).1
        };
        Ok(Self {
            cube: CubeN::from_homes(size, &fit.homes).map_err(ScanError::Invalid)?,
            doubtful: order.positions_of(fit.doubtful.iter().copied(), size),
            colors: Side::ALL.map(|side| array::from_fn(|channel| median(side, channel))),
            order,
            samples,
            costs,
            answered: Vec::new(),
        })
    }

    /// The cube.
    pub const fn cube(&self) -> &CubeN {
        &self.cube
    }

    /// The positions of the stickers to ask about again, in rising order: those that were given another
    /// colour than the one they look most like, or that another cube would fit nearly as well.
    pub fn doubtful(&self) -> &[usize] {
        &self.doubtful
    }

    /// The cube with its doubtful stickers hidden, as by a [`Mask`](crate::Mask). Pictures show them grey.
    pub fn masked_cube(&self) -> CubeN {
        let (mut cube, size) = (self.cube.clone(), self.cube.size());
        cube.hide(|face, row, column| {
            self.doubtful
                .binary_search(&self.order.position_of(Place { face, row, column }, size))
                .is_ok()
        });
        cube
    }

    /// The scan, given that the sticker at a position has the colour of a side in its [scheme](Self::scheme).
    /// That sticker is never doubtful again, and the other doubts are weighed anew, so one answer often settles
    /// several.
    ///
    /// # Errors
    ///
    /// If there is no such sticker, or no real cube fits that answer, the earlier ones and the clear stickers.
    pub fn with_correction(&self, position: usize, color_of: Side) -> Result<Self, ScanError> {
        let (size, order) = (self.cube.size(), self.order);
        let corrected = order
            .positions(size)
            .position(|other| other == position)
            .ok_or(ScanError::NoSuchSticker { position })?;
        let mut costs = self.costs.clone();
        // It must outweigh any number of samples.
        costs[corrected] = certainly(color_of.index()).map(|cost| 100.0 * cost);
        let answered = [&self.answered[..], &[corrected]].concat();
        let mut fit = Fit::new(&Orbit::all(size), size, &costs);
        let overrules_an_answer = answered
            .iter()
            .any(|facelet| fit.overruled.contains(facelet));
        if overrules_an_answer || !is_believable(&fit, size, &costs) {
            return Err(ScanError::WrongCorrection { position, color_of });
        }
        // The fit may doubt all six centres together, but nobody should be asked twice.
        fit.doubtful.retain(|facelet| !answered.contains(facelet));
        let scan = Self::of_fit(size, order, self.samples.clone(), costs, &fit)?;
        Ok(Self { answered, ..scan })
    }

    /// The median of each side's samples.
    pub(crate) const fn colors(&self) -> [[u8; 3]; 6] {
        self.colors
    }
}

impl fmt::Debug for Scan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scan")
            .field("cube", &self.cube)
            .field("doubtful", &self.doubtful)
            .finish_non_exhaustive()
    }
}

/// Whether the fit goes against no clear sticker, but perhaps for one where a logo would be.
fn is_believable(fit: &Fit, size: usize, costs: &[Costs]) -> bool {
    match fit.contradicted[..] {
        [] => true,
        [facelet] => is_middle(facelet, size) && !fit.is_one_swap(costs),
        _ => false,
    }
}

/// Whether a sticker is where a logo would be: a centre, or on an even size one of the four in its place.
fn is_middle(facelet: usize, size: usize) -> bool {
    let Place { row, column, .. } = Place::at(facelet, size);
    size > 2
        && [row, column]
            .iter()
            .all(|line| (2 * line + 1).abs_diff(size) <= 1)
}

/// The six centres if there are any, and then groups of four from a few orbits.
fn first_guesses(orbits: &[Orbit], size: usize, points: &[Point]) -> impl Iterator<Item = Palette> {
    let center = |face| points[Place::center(face, size).index(size)];
    let by_centers = (size % 2 == 1).then(|| Palette::new(Side::ALL.map(center)));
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

/// A palette that has settled on a scan, with its means in the sides' order.
struct Reading {
    palette: Palette,
    costs: Vec<Costs>,
    cost: f32,
    /// Whether every sticker has the colour that it looks most like. No other guess could do better.
    is_plain: bool,
}

impl Reading {
    /// The least is the best. Splitting one colour in two can fit well, so that comes last.
    fn rank(&self) -> (bool, f32) {
        (!self.palette.is_distinct(), self.cost)
    }

    /// Places the pieces by the palette and learns the palette from the pieces, by turns.
    fn new(mut palette: Palette, orbits: &[Orbit], size: usize, points: &[Point]) -> Self {
        const MOST_ROUNDS: usize = 5;
        let (mut homes, mut round) = (Vec::new(), 0);
        loop {
            let by_color = palette.costs(points);
            let naming = name_colors(size, |facelet| by_color[facelet]);
            palette.means = naming.map(|color| palette.means[color]);
            let costs: Vec<Costs> = by_color
                .iter()
                .map(|costs| naming.map(|color| costs[color]))
                .collect();
            let before = core::mem::replace(&mut homes, place_pieces(orbits, size, &costs));
            if round == MOST_ROUNDS || before == homes {
                return Self {
                    cost: total_cost(&costs, &homes) + palette.own_cost(points.len()),
                    is_plain: palette.is_distinct()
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

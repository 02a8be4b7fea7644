//! Reads the colours that a camera or a sensor measured.

use alloc::vec::Vec;

use grid_geom::Side;

use super::diagnose::{certainly, same_faces, whole_cause, wrong_stickers};
use super::error::ScanError;
use super::fit::Fit;
use super::naming::perhaps_logo;
use super::orbit::OrbitTable;
use super::order::FaceOrder;
use super::palette::{Palette, Point, is_washed_out, point};
use super::reading::Reading;
use super::value::{Colors, Evidence, Scan};
use super::{Costs, cheapest, median, size_of_scan};
use crate::arrays::{self, MapCopy};
use crate::cubes::cube_n::CubeN;
use crate::names::place::Place;

impl Scan {
    /// Reads the red, green and blue of each sticker, in sRGB. Their count gives the size, from 2 up.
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
    /// and is [doubtful](Self::doubtful). So does one in the middle of a face, which may bear a logo, and
    /// each that is nearly white in an overexposed scan. No other sticker is given a colour that it clearly
    /// lacks: that is an error.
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
        let orbits = OrbitTable::all(size);

        let Reading {
            palette, mut costs, ..
        } = Reading::best(&orbits, size, &points);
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

        let mut fit = Fit::new(&orbits, size, &costs);
        let is_overexposed = palette.is_overexposed();
        let is_clipped = |facelet: usize| is_overexposed && is_washed_out(points[facelet]);
        let twice = || {
            same_faces(size, |a, b| {
                !is_clipped(a)
                    && (colors[a] == colors[b] || Palette::are_alike(points[a], points[b]))
            })
        };
        fit.doubtful.retain(|&facelet| !is_clipped(facelet));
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
        let clipped = (0..points.len()).filter(|&facelet| is_clipped(facelet));
        fit.doubtful.extend(clipped);
        if size == 2 {
            doubt_brighter_twins(&mut fit, &colors, &points);
        }
        let evidence = Evidence {
            samples,
            costs,
            answered: Vec::new(),
        };
        Self::of_fit(size, order, evidence, &fit)
    }

    fn of_fit(
        size: usize,
        order: FaceOrder,
        evidence: Evidence,
        fit: &Fit,
    ) -> Result<Self, ScanError> {
        Ok(Self {
            cube: CubeN::from_homes(size, &fit.homes).map_err(ScanError::Invalid)?,
            doubtful: order.positions_of(fit.doubtful.iter().copied(), size),
            order,
            colors: Colors::Measured(evidence),
        })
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
        let wrong = ScanError::WrongCorrection { position, color_of };
        let Colors::Measured(evidence) = &self.colors else {
            let is_so = self.home_at(corrected) == color_of;
            return is_so.then(|| self.clone()).ok_or(wrong);
        };
        let mut evidence = evidence.clone();
        // It must outweigh any number of samples.
        evidence.costs[corrected] = certainly(color_of.index()).map_copy(|cost| 100.0 * cost);
        evidence.answered.push(corrected);
        let Evidence {
            costs, answered, ..
        } = &evidence;
        let mut fit = Fit::new(&OrbitTable::all(size), size, costs);
        let overrules_an_answer = answered
            .iter()
            .any(|facelet| fit.overruled.contains(facelet));
        if overrules_an_answer || !is_believable(&fit, size, costs) {
            return Err(wrong);
        }
        // The fit may doubt all six centres together, but nobody should be asked twice.
        fit.doubtful.retain(|facelet| !answered.contains(facelet));
        Self::of_fit(size, order, evidence, &fit)
    }

    fn home_at(&self, facelet: usize) -> Side {
        let (home, _) = self
            .cube
            .stickers()
            .nth(facelet)
            .expect("it is on the cube");
        home
    }
}

impl Evidence {
    /// For each side of the cube that was read, the median of its stickers' samples.
    pub(crate) fn medians(&self, cube: &CubeN) -> [[u8; 3]; 6] {
        let of_channel = |side: Side, channel: usize| {
            let stickers = self.samples.iter().zip(cube.stickers());
            let own = stickers.filter(|&(_, (home, _))| home == side);
            median(own.map(|(rgb, _)| rgb[channel].into()).collect()) as u8
        };
        Side::ALL.map_copy(|side| arrays::from_fn(|channel| of_channel(side, channel)))
    }
}

/// Where the fit takes a sticker for glare, doubts each that looks like it and is brighter, since that is the
/// likelier one to be glare. The pieces of a larger cube settle this, but a 2×2×2 with a slip besides is
/// often one sticker from a real cube.
fn doubt_brighter_twins(fit: &mut Fit, colors: &[u8], points: &[Point]) {
    for &overruled in &fit.overruled {
        for twin in 0..points.len() {
            let is_brighter = points[twin][2] > points[overruled][2];
            if colors[twin] == colors[overruled] && is_brighter && !fit.doubtful.contains(&twin) {
                fit.doubtful.push(twin);
            }
        }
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

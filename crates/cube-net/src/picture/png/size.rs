//! How many pixels a PNG has, and the limit on them.

use thiserror::Error;

use crate::cubes::SizeError;
use crate::picture::scene::{PITCH, Scene};
use crate::picture::vec2::Vec2;
use crate::picture::view::View;

pub(super) const MAX_PIXELS: u64 = 100_000_000;

/// Why a picture cannot be made as a PNG.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PngError {
    /// Each sticker was given no pixels.
    #[error("a sticker needs at least one pixel")]
    NoPixels,
    /// It would have over [`Picture::MAX_PNG_PIXELS`](crate::Picture::MAX_PNG_PIXELS).
    #[error("a PNG of {width} by {height} pixels is over the limit of {MAX_PIXELS}")]
    TooLarge {
        /// The width that it would have.
        width: u64,
        /// The height that it would have.
        height: u64,
    },
    /// [`View::png_size`] was asked about a size that no cube has.
    #[error(transparent)]
    Size(SizeError),
    /// The frames of an animation would have over
    /// [`Animation::MAX_PNG_PIXELS`](crate::picture::Animation::MAX_PNG_PIXELS) in all.
    #[error("{frames} frames of {pixels} pixels are too many for an animated PNG")]
    TooManyFrames {
        /// How many frames there would be.
        frames: u64,
        /// The pixels of each.
        pixels: u64,
    },
}

impl View {
    /// The width and height that [`Picture::to_png`](crate::Picture::to_png) gives a cube of this
    /// size. It needs no cube, so a program can refuse a PNG before it does any turning.
    ///
    /// ```
    /// use cube_net::View;
    ///
    /// assert_eq!(View::Net.png_size(3, 32), Ok((416, 312)));
    /// assert!(View::Net.png_size(2048, 32).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If `to_png` would fail, or no cube has that size.
    pub fn png_size(self, cube_size: usize, sticker_pixels: u32) -> Result<(u32, u32), PngError> {
        SizeError::check(cube_size).map_err(PngError::Size)?;
        in_pixels(Scene::new(self, cube_size).size, scale(sticker_pixels))
    }
}

/// Pixels for each unit of a scene.
pub(super) fn scale(sticker_pixels: u32) -> f64 {
    f64::from(sticker_pixels) / PITCH
}

pub(super) fn in_pixels(size: Vec2, scale: f64) -> Result<(u32, u32), PngError> {
    let [width, height] = [size.x, size.y].map(|length| (length * scale).ceil() as u64);
    match width.saturating_mul(height) {
        0 => Err(PngError::NoPixels),
        1..=MAX_PIXELS => Ok((width as u32, height as u32)),
        _ => Err(PngError::TooLarge { width, height }),
    }
}

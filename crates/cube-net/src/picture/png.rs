//! A scene as PNG.

use alloc::vec::Vec;

use thiserror::Error;

use super::Picture;
use super::canvas::Canvas;
use super::paint::Palette;
use super::scene::{PITCH, Scene};
use crate::{Cube, CubeN, Net};

/// With fewer pixels a sticker, the plastic between stickers would only muddy their colours.
const FEWEST_PIXELS_FOR_GAPS: u32 = 8;

/// Why a picture cannot be made as a PNG.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PngError {
    /// Each sticker was given no pixels.
    #[error("a sticker needs at least one pixel")]
    NoPixels,
    /// It would have over [`Picture::MAX_PNG_PIXELS`].
    #[error(
        "a PNG of {width} by {height} pixels is over the limit of {}",
        Picture::MAX_PNG_PIXELS
    )]
    TooLarge {
        /// The width that it would have.
        width: u64,
        /// The height that it would have.
        height: u64,
    },
}

impl Picture<'_> {
    /// The most pixels in a PNG. Making one takes four bytes of memory for each.
    pub const MAX_PNG_PIXELS: u64 = 100_000_000;

    /// The picture as a PNG file on a clear background, with so many pixels from one sticker to the
    /// next. Multiples of 32 are sharpest, and below 8 the stickers touch.
    ///
    /// It is what the SVG shows, without letters. This needs the feature `png`.
    ///
    /// # Errors
    ///
    /// If there would be no pixels, or over [`MAX_PNG_PIXELS`](Self::MAX_PNG_PIXELS).
    pub fn to_png(&self, sticker_pixels: u32) -> Result<Vec<u8>, PngError> {
        let scene = Scene::of(self);
        let scale = f64::from(sticker_pixels) / PITCH;
        let mut canvas = Canvas::new(scene.size, scale)?;
        scene.body.iter().for_each(|blob| canvas.draw_blob(blob));
        let palette = Palette::new(self.scheme, |rgb, _| rgb);
        let color_at = |place| *palette.of(self.net.home_at(place));
        for panel in &scene.panels {
            if sticker_pixels < FEWEST_PIXELS_FOR_GAPS {
                canvas.fill_cells(panel, color_at);
            } else {
                canvas.draw_stickers(panel, color_at);
            }
        }
        scene.arrows.iter().for_each(|blob| canvas.draw_blob(blob));
        Ok(canvas
            .encode()
            .expect("whole rows of pixels go into memory"))
    }
}

impl Net {
    /// The net as a PNG file: see [`Picture::to_png`].
    ///
    /// # Errors
    ///
    /// If there would be no pixels, or too many.
    pub fn to_png(&self, sticker_pixels: u32) -> Result<Vec<u8>, PngError> {
        self.picture().to_png(sticker_pixels)
    }
}

impl Cube {
    /// Its net as a PNG file: see [`Picture::to_png`].
    ///
    /// # Errors
    ///
    /// If there would be no pixels, or too many.
    pub fn to_png(self, sticker_pixels: u32) -> Result<Vec<u8>, PngError> {
        self.picture().to_png(sticker_pixels)
    }
}

impl CubeN {
    /// Its net as a PNG file: see [`Picture::to_png`].
    ///
    /// # Errors
    ///
    /// If there would be no pixels, or too many.
    pub fn to_png(&self, sticker_pixels: u32) -> Result<Vec<u8>, PngError> {
        self.picture().to_png(sticker_pixels)
    }
}

//! A scene as PNG.

#[cfg(feature = "animation")]
mod animated;
mod canvas;
mod size;
mod stamp;

use alloc::vec::Vec;

use super::builder::Picture;
use super::paint::StickerStyles;
use crate::appearance::Net;
use crate::cubes::{Cube, CubeN};
use canvas::Canvas;
pub use size::PngError;

/// With fewer pixels a sticker, the plastic between stickers would only muddy their colours.
const FEWEST_PIXELS_FOR_GAPS: u32 = 8;

impl Picture<'_> {
    /// The most pixels in a PNG: 100 million. Making one takes four bytes of memory for each.
    pub const MAX_PNG_PIXELS: u64 = size::MAX_PIXELS;

    /// The picture as a PNG file on a clear background, with so many pixels from one sticker to the
    /// next. Multiples of 32 are sharpest, and below 8 the stickers touch.
    ///
    /// It is what the SVG shows, without letters. This needs the feature `png`.
    ///
    /// # Errors
    ///
    /// If there would be no pixels, or over [`MAX_PNG_PIXELS`](Self::MAX_PNG_PIXELS).
    pub fn to_png(&self, sticker_pixels: u32) -> Result<Vec<u8>, PngError> {
        let png = self.painted(sticker_pixels)?.encode();
        Ok(png.expect("encoding a whole image into a `Vec` cannot fail"))
    }

    fn painted(&self, sticker_pixels: u32) -> Result<Canvas, PngError> {
        let scene = self.scene();
        let mut canvas = Canvas::new(scene.size, size::scale(sticker_pixels))?;
        let colors = StickerStyles::new(self.scheme, |rgb, _| rgb);
        let color_at = |place| *colors.of(self.net.home_at(place));
        for part in &scene.parts {
            part.body
                .iter()
                .for_each(|polygon| canvas.draw_polygon(polygon));
            for panel in &part.panels {
                if sticker_pixels < FEWEST_PIXELS_FOR_GAPS {
                    canvas.fill_cells(panel, color_at);
                } else {
                    canvas.draw_stickers(panel, color_at);
                }
            }
        }
        scene
            .arrows
            .iter()
            .for_each(|polygon| canvas.draw_polygon(polygon));
        Ok(canvas)
    }
}

/// With the feature `png`.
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

/// With the feature `png`.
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

/// With the feature `png`.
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

//! A scene as PNG.

use alloc::vec::Vec;

use thiserror::Error;
use tiny_skia::{
    FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, PremultipliedColorU8, Stroke, Transform,
};

use super::Picture;
use super::paint::{Palette, Rgb};
use super::scene::{Blob, PITCH, Panel, STICKER_RADIUS, Scene};
use super::vector::{Vector, xy};
use crate::place::Place;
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

struct Canvas {
    pixmap: Pixmap,
    /// Pixels for each unit of the scene.
    scale: f64,
}

impl Canvas {
    fn new(size: Vector, scale: f64) -> Result<Self, PngError> {
        let [width, height] = [size.x, size.y].map(|length| (length * scale).ceil() as u64);
        if width.saturating_mul(height) > Picture::MAX_PNG_PIXELS {
            return Err(PngError::TooLarge { width, height });
        }
        let pixmap = Pixmap::new(width as u32, height as u32).ok_or(PngError::NoPixels)?;
        Ok(Self { pixmap, scale })
    }

    fn draw_blob(&mut self, blob: &Blob) {
        let mut path = PathBuilder::new();
        for corner in blob.corners.iter().map(|&corner| corner * self.scale) {
            if path.is_empty() {
                path.move_to(corner.x as f32, corner.y as f32);
            } else {
                path.line_to(corner.x as f32, corner.y as f32);
            }
        }
        path.close();
        let Some(path) = path.finish() else { return };
        let stroke = Stroke {
            width: (2.0 * blob.radius * self.scale) as f32,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let (paint, in_place) = (paint(blob.color), Transform::identity());
        self.pixmap
            .fill_path(&path, &paint, FillRule::Winding, in_place, None);
        self.pixmap
            .stroke_path(&path, &paint, &stroke, in_place, None);
    }

    fn draw_stickers(&mut self, panel: &Panel, color_at: impl Fn(Place) -> Rgb) {
        let Some(sticker) = rounded_rectangle(panel.sticker_size(), STICKER_RADIUS) else {
            return;
        };
        let to_pixels = self.transform(panel);
        for place in panel.places() {
            let start = panel.sticker_start(place);
            let transform = to_pixels.pre_translate(start.x as f32, start.y as f32);
            self.pixmap.fill_path(
                &sticker,
                &paint(color_at(place)),
                FillRule::Winding,
                transform,
                None,
            );
        }
    }

    /// Gives each pixel the colour of the cell that holds its middle.
    fn fill_cells(&mut self, panel: &Panel, color_at: impl Fn(Place) -> Rgb) {
        let corners = panel.corners(0.0).map(|corner| corner * self.scale);
        let covered = |along: fn(Vector) -> f64, pixels: u32| {
            let ends = corners.map(|corner| along(corner) as usize);
            let (first, last) = (ends.into_iter().min(), ends.into_iter().max());
            first.unwrap_or(0)..last.map_or(0, |last| last + 1).min(pixels as usize)
        };
        let width = self.pixmap.width();
        let (xs, ys) = (
            covered(|corner| corner.x, width),
            covered(|corner| corner.y, self.pixmap.height()),
        );
        let pixels = self.pixmap.pixels_mut();
        for y in ys {
            for x in xs.clone() {
                let middle = xy(x as f64 + 0.5, y as f64 + 0.5) * (1.0 / self.scale);
                let Some([red, green, blue]) = panel.place_at(middle).map(&color_at) else {
                    continue;
                };
                let opaque = PremultipliedColorU8::from_rgba(red, green, blue, u8::MAX);
                pixels[y * width as usize + x] =
                    opaque.unwrap_or(PremultipliedColorU8::TRANSPARENT);
            }
        }
    }

    fn transform(&self, panel: &Panel) -> Transform {
        let Panel {
            across,
            down,
            origin,
            ..
        } = panel;
        let [a, b, c, d, e, f] = [across.x, across.y, down.x, down.y, origin.x, origin.y]
            .map(|entry| (entry * self.scale) as f32);
        Transform::from_row(a, b, c, d, e, f)
    }

    /// Unlike `Pixmap::encode_png`, this needs no second copy of the pixels.
    fn encode(self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixmap.width(), self.pixmap.height());
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixmap.take_demultiplied())?;
        writer.finish()?;
        Ok(file)
    }
}

impl Panel {
    /// The place whose cell holds a point of the picture.
    fn place_at(&self, point: Vector) -> Option<Place> {
        let cross = |a: Vector, b: Vector| a.x * b.y - a.y * b.x;
        let (offset, area) = (point - self.origin, cross(self.across, self.down));
        let column = cross(offset, self.down) / (area * PITCH);
        let row = cross(self.across, offset) / (area * self.depth);
        let is_inside =
            (0.0..self.rows as f64).contains(&row) && (0.0..self.columns as f64).contains(&column);
        is_inside.then_some(Place {
            face: self.face,
            row: row as usize,
            column: column as usize,
        })
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn rounded_rectangle(size: Vector, radius: f64) -> Option<Path> {
    /// Where a cubic curve's handles make it a quarter circle, as a share of the radius.
    const HANDLE: f64 = 0.448;
    let mut path = PathBuilder::new();
    let mut heading = xy(0.0, -radius);
    for corner in [xy(0.0, 0.0), xy(size.x, 0.0), size, xy(0.0, size.y)] {
        let next = heading.turned();
        let [start, first, second, end] = [
            corner - heading,
            corner - heading * HANDLE,
            corner + next * HANDLE,
            corner + next,
        ]
        .map(|point| (point.x as f32, point.y as f32));
        if path.is_empty() {
            path.move_to(start.0, start.1);
        } else {
            path.line_to(start.0, start.1);
        }
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        heading = next;
    }
    path.close();
    path.finish()
}

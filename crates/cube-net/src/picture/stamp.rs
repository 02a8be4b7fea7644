//! A panel's stickers all have one shape, so it is traced once and then pressed on many times.

use tiny_skia::{FillRule, Mask, Path, PathBuilder, Pixmap, Transform};

use super::paint::Rgb;
use super::scene::{Panel, STICKER_RADIUS};
use super::vector::{Vector, xy};

/// A sticker lands to within this part of a pixel, which is as fine as tiny-skia samples.
const PHASES: usize = 4;

/// How much of each pixel a sticker covers, for each place within a pixel where its middle falls.
pub(super) struct Stamps {
    /// In pixels, around the sticker's middle.
    outline: Path,
    /// The whole pixels from a stamp's middle to its left and top.
    reach: [usize; 2],
    traced: [[Option<Mask>; PHASES]; PHASES],
}

impl Stamps {
    pub(super) fn new(panel: &Panel, scale: f64) -> Self {
        let size = panel.sticker_size();
        let outline = rounded_rectangle(size, |point| {
            let from_middle = point - size * 0.5;
            (panel.across * from_middle.x + panel.down * from_middle.y) * scale
        });
        let bounds = outline.bounds();
        let reach = [bounds.right(), bounds.bottom()].map(|length| length.ceil() as usize);
        Self {
            outline,
            reach,
            traced: Default::default(),
        }
    }

    /// Paints a sticker on the plastic, which is opaque and reaches past it on every side.
    pub(super) fn press(&mut self, pixmap: &mut Pixmap, middle: Vector, color: Rgb) {
        let [x, y] = [middle.x, middle.y].map(|pixels| (pixels * PHASES as f64 + 0.5) as usize);
        let [left, top] = [x / PHASES - self.reach[0], y / PHASES - self.reach[1]];
        let stamp = self.stamp([x % PHASES, y % PHASES]);
        let width = pixmap.width() as usize;
        let rows = pixmap
            .data_mut()
            .as_chunks_mut::<4>()
            .0
            .chunks_exact_mut(width)
            .skip(top);
        for (row, coverages) in rows.zip(stamp.data().chunks_exact(stamp.width() as usize)) {
            for ([below @ .., _], &coverage) in row[left..].iter_mut().zip(coverages) {
                match u16::from(coverage) {
                    0 => {}
                    255 => *below = color,
                    share => {
                        for (below, above) in below.iter_mut().zip(color) {
                            let sum = u16::from(above) * share + u16::from(*below) * (255 - share);
                            *below = ((sum + 127) / 255) as u8;
                        }
                    }
                }
            }
        }
    }

    fn stamp(&mut self, phase: [usize; 2]) -> &Mask {
        self.traced[phase[0]][phase[1]].get_or_insert_with(|| {
            let [width, height] = self.reach.map(|reach| 2 * reach as u32 + 1);
            let [x, y] =
                [0, 1].map(|axis| self.reach[axis] as f32 + phase[axis] as f32 / PHASES as f32);
            let mut mask = Mask::new(width, height).expect("a stamp has a pixel");
            mask.fill_path(
                &self.outline,
                FillRule::Winding,
                true,
                Transform::from_translate(x, y),
            );
            mask
        })
    }
}

fn rounded_rectangle(size: Vector, to_pixels: impl Fn(Vector) -> Vector) -> Path {
    /// Where a cubic curve's handles make it a quarter circle, as a share of the radius.
    const HANDLE: f64 = 0.448;
    let mut path = PathBuilder::new();
    let mut heading = xy(0.0, -STICKER_RADIUS);
    for corner in [xy(0.0, 0.0), xy(size.x, 0.0), size, xy(0.0, size.y)] {
        let next = heading.turned();
        let [start, first, second, end] = [
            corner - heading,
            corner - heading * HANDLE,
            corner + next * HANDLE,
            corner + next,
        ]
        .map(&to_pixels)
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
    path.finish().expect("a sticker has an area")
}

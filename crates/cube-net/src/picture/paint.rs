//! The colours of a picture, beside those of its scheme.

use grid_geom::Side;

use crate::appearance::Scheme;
use crate::arrays::MapCopy;

pub(super) type Rgb = [u8; 3];

/// The cube's plastic, and dark letters and arrows.
pub(super) const DARK: Rgb = [0x1b, 0x1d, 0x22];
pub(super) const LIGHT: Rgb = [0xff, 0xff, 0xff];
/// A thin outline, without which the plastic would vanish on a dark page.
pub(super) const RIM: Rgb = [0x59, 0x5f, 0x6b];
/// Edges' arrows have a colour of their own, so that they can be followed across the corners'.
pub(super) const EDGE_ARROW: Rgb = [0x12, 0x44, 0xc8];
const HIDDEN: Rgb = [0x78, 0x78, 0x78];

/// How an output format draws each side's stickers, and hidden ones. Preparing these seven values
/// once saves formatting a colour for every sticker.
pub(super) struct StickerStyles<T>([T; 7]);

impl<T> StickerStyles<T> {
    /// `prepare` gets each colour and its letter.
    pub(super) fn new(scheme: Scheme, mut prepare: impl FnMut(Rgb, char) -> T) -> Self {
        Self(core::array::from_fn(|index| match Side::ALL.get(index) {
            Some(&side) => prepare(scheme.color(side).rgb(), scheme.color(side).letter()),
            None => prepare(HIDDEN, '.'),
        }))
    }

    pub(super) fn of(&self, home: Option<Side>) -> &T {
        &self.0[home.map_or(6, Side::index)]
    }
}

/// The colour of a letter that stands out on a background.
pub(super) fn ink_on(background: Rgb) -> Rgb {
    // Relative luminance, with the sRGB curve approximated by a square. The luma of
    // `markup::is_dark` would put white on green, where dark letters have twice the contrast.
    let [red, green, blue] = background.map_copy(|channel| u32::from(channel).pow(2));
    let is_light = 21 * red + 72 * green + 7 * blue > 26 * 255 * 255;
    if is_light { DARK } else { LIGHT }
}

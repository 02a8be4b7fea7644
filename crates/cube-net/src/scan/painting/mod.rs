//! A cube that a person enters sticker by sticker.

mod error;
mod flaw;
mod holding;
mod text;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use grid_geom::Side;

use super::error::ScanError;
use super::size_of_scan;
use super::value::Scan;
use crate::appearance::{Net, Scheme};
use crate::names::place::Place;

pub use error::{ParsePaintingError, ParsePaintingErrorKind};
pub use flaw::{Flaw, FlawKind};
pub use text::TextForm;

const SIZES: RangeInclusive<usize> = 2..=Scan::MAX_SIZE;

/// A cube that a person is entering sticker by sticker, so that it may be unfinished or impossible.
///
/// Its *palette* is six colours, each of which is named by its side in that [`Scheme`]. They may lie in any
/// order on the person's cube, which they may hold in any way. A sticker's *position* is its place in a
/// [facelet string](crate::Cube::to_facelets).
///
/// ```
/// use cube_net::{Scheme, Side, state::Painting};
///
/// let mut painting = Painting::from_letters("WWWW RRRR GGGG YYYY OOOO BBB.", Scheme::WCA)?;
/// assert_eq!(painting.check().unwrap_err().to_string(), "1 sticker is still to paint.");
///
/// painting.paint(23, Scheme::WCA.side_of("green"))?;
/// let flaw = painting.check().unwrap_err();
/// assert!(flaw.to_string().starts_with("There are 5 green stickers and 3 blue"));
/// assert_eq!(flaw.positions(), [23]);
///
/// painting.paint(23, Scheme::WCA.side_of("blue"))?;
/// let (cube, scheme) = painting.check()?;
/// assert!(cube.is_solved() && scheme.color(Side::Up).name() == "white");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Painting(Net);

impl Painting {
    /// A cube in the usual colours with nothing painted but, on an odd size, a white middle square on
    /// top and a green one in front, which say how to hold it first. They may be painted over.
    ///
    /// # Errors
    ///
    /// If the size is not from 2 to [`Scan::MAX_SIZE`].
    pub fn new(size: usize) -> Result<Self, ScanError> {
        if !SIZES.contains(&size) {
            return Err(ScanError::PaintingSize { size });
        }
        let mut colors = vec![None; 6 * size * size];
        for face in [Side::Up, Side::Front]
            .into_iter()
            .filter(|_| size % 2 == 1)
        {
            colors[Place::center(face, size).index(size)] = Some(face);
        }
        Self::of_colors(colors, Scheme::WCA)
    }

    fn of_colors(colors: Vec<Option<Side>>, palette: Scheme) -> Result<Self, ScanError> {
        Ok(Self(Net {
            size: size_of_scan(colors.len(), SIZES)?,
            homes: colors,
            scheme: palette,
        }))
    }

    /// Gives a sticker a colour of the palette, or with `None` makes it blank.
    ///
    /// # Errors
    ///
    /// If the cube has no such position.
    pub fn paint(&mut self, position: usize, color: Option<Side>) -> Result<(), ScanError> {
        let sticker = self.0.homes.get_mut(position);
        *sticker.ok_or(ScanError::NoSuchSticker { position })? = color;
        Ok(())
    }

    /// Its size, its palette and its stickers, of which the blank ones are hidden.
    pub const fn net(&self) -> &Net {
        &self.0
    }

    /// Each sticker's letter in the palette, or `.` for a blank one. [`from_letters`](Self::from_letters) reads
    /// this back, and it needs no escaping in a web address.
    pub fn to_letters(&self) -> String {
        let letter = |color| self.0.scheme.color(color).letter();
        let stickers = self.0.homes.iter();
        stickers
            .map(|color| color.map_or(text::BLANK, letter))
            .collect()
    }
}

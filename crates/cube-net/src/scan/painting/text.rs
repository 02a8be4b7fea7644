//! A painting from text: its own letters, or whatever a person pastes.

use alloc::vec::Vec;

use grid_geom::{Orientation, Side, spanned_error};
use thiserror::Error;

use super::Painting;
use crate::appearance::Scheme;
use crate::cubes::CubeN;
use crate::names::characters::is_space;
use crate::names::side_of_letter;
use crate::notation::{Alg, LayerMove, ParseAlgErrorKind, TurnErrorKind};
use crate::scan::error::ScanError;
use crate::scan::order::FaceOrder;
use crate::scan::text::{ParseScanError, ParseScanErrorKind};
use crate::scan::value::Scan;

pub(super) const BLANK: char = '.';

/// No scramble has so many moves without a prime or a number, and no cube much fewer facelets.
const FEWEST_FACELETS: usize = 20;

/// What a pasted text was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextForm {
    /// Moves, made with white on top and green in front.
    Scramble,
    /// The letters `URFDLB`, with white for `U` and green for `F`.
    Facelets,
    /// Colours, with their faces in this order.
    Scan(FaceOrder),
}

spanned_error!(
    /// A text that makes no [`Painting`]. Where no one place is at fault, its span is the whole text.
    ParsePaintingError,
    ParsePaintingErrorKind
);

/// The cause of a [`ParsePaintingError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParsePaintingErrorKind {
    /// The text has no moves and no colours.
    #[error("expected a scramble, facelets or colours")]
    Empty,
    /// A character is no letter of the palette.
    #[error("{0:?} is the letter of none of the six colours")]
    UnknownLetter(char),
    /// It looks like a scramble, and is misspelt.
    #[error(transparent)]
    Scramble(ParseAlgErrorKind),
    /// It is a scramble, and the cube lacks a move.
    #[error(transparent)]
    Turn(TurnErrorKind),
    /// It is no list of a cube's stickers.
    #[error(transparent)]
    Scan(ParseScanErrorKind),
}

grid_geom::serialize_error! { ParsePaintingErrorKind: Empty, UnknownLetter; Scramble(0), Turn(0), Scan(0) }

impl Painting {
    /// Reads what [`to_letters`](Self::to_letters) gives, in either letter case and with any spaces.
    ///
    /// # Errors
    ///
    /// At a letter that the palette lacks, or if no size has so many stickers.
    pub fn from_letters(text: &str, palette: Scheme) -> Result<Self, ParsePaintingError> {
        let color =
            |(at, letter): (usize, char)| match palette.side_of(letter.encode_utf8(&mut [0; 4])) {
                None if letter != BLANK => Err(ParsePaintingError::new(
                    at..at + letter.len_utf8(),
                    ParsePaintingErrorKind::UnknownLetter(letter),
                )),
                color => Ok(color),
            };
        let letters = text.char_indices().filter(|&(_, letter)| !is_space(letter));
        let colors: Vec<_> = letters.map(color).collect::<Result<_, _>>()?;
        Self::of_colors(colors, palette, text)
    }

    /// Reads whatever a person may paste, and says what it took that for:
    ///
    /// | Text | Gives |
    /// | --- | --- |
    /// | Twenty or more of the letters `URFDLB`, and only spaces besides | Those facelets, of any size |
    /// | Any other moves | A cube of `size` after them |
    /// | A [scan](Scan::parse) or a net, in whichever of [`FaceOrder::ALL`] makes a real cube with the fewest doubts | That cube in its own colours, with its doubtful stickers blank |
    ///
    /// Facelets, and the letters or names of the usual colours, need not make a real cube: [`check`](Self::check) then
    /// says why.
    ///
    /// # Errors
    ///
    /// If it is none of these. The cause is that of the form which it looks most like.
    pub fn from_pasted(text: &str, size: usize) -> Result<(Self, TextForm), ParsePaintingError> {
        let letters = text.chars().filter(|&letter| !is_space(letter));
        let facelets: Option<Vec<_>> = letters
            .map(|it| side_of_letter(it.to_ascii_uppercase()).map(Some))
            .collect();
        if let Some(facelets) = facelets.filter(|facelets| facelets.len() >= FEWEST_FACELETS) {
            return Ok((
                Self::of_colors(facelets, Scheme::WCA, text)?,
                TextForm::Facelets,
            ));
        }
        let misspelling = match text.parse::<Alg>() {
            Ok(scramble) => {
                return Ok((Self::scrambled(&scramble, size, text)?, TextForm::Scramble));
            }
            Err(error) => error,
        };
        let error = match Self::scanned(text) {
            Ok(read) => return Ok(read),
            Err(error) => error,
        };
        let words = || {
            text.split(|it| is_space(it) || it == ',')
                .filter(|word| !word.is_empty())
        };
        let named: Option<Vec<_>> = words()
            .map(|word| Scheme::WCA.side_of(word).map(Some))
            .collect();
        let impossible = match named {
            Some(colors) => Self::of_colors(colors, Scheme::WCA, text),
            None => Self::from_letters(text, Scheme::WCA),
        };
        if let Ok(painting) = impossible {
            return Ok((painting, TextForm::Scan(FaceOrder::Urfdlb)));
        }
        // Red and blue are moves too, but they are only a third of a scan.
        let moves = words().filter(|word| word.parse::<LayerMove>().is_ok());
        Err(match 2 * moves.count() >= words().count() {
            true => ParsePaintingError::new(
                misspelling.span(),
                ParsePaintingErrorKind::Scramble(misspelling.kind().clone()),
            ),
            false => ParsePaintingError::new(
                error.span(),
                ParsePaintingErrorKind::Scan(error.kind().clone()),
            ),
        })
    }

    fn of_colors(
        colors: Vec<Option<Side>>,
        palette: Scheme,
        text: &str,
    ) -> Result<Self, ParsePaintingError> {
        let mut painting =
            Self::blank(colors.len(), palette).map_err(|error| wrong_size(error, text))?;
        painting.0.homes = colors;
        Ok(painting)
    }

    fn scrambled(scramble: &Alg, size: usize, text: &str) -> Result<Self, ParsePaintingError> {
        if scramble.steps().next().is_none() {
            return Err(ParsePaintingError::new(
                0..text.len(),
                ParsePaintingErrorKind::Empty,
            ));
        }
        let blank = Self::new(size).map_err(|error| wrong_size(error, text))?;
        let mut cube = CubeN::solved(blank.0.size).expect("a painting has a cube's size");
        (cube.turn(scramble)).map_err(|error| {
            ParsePaintingError::new(error.span(), ParsePaintingErrorKind::Turn(*error.kind()))
        })?;
        Ok(Self(cube.to_net().with_scheme(Scheme::WCA)))
    }

    /// A mixed cube is real in one order only. A pattern may be so in several, and then its colours tell.
    fn scanned(text: &str) -> Result<(Self, TextForm), ParseScanError> {
        let scans = FaceOrder::ALL.iter().map(|&order| Scan::parse(text, order));
        let likeliest = scans.min_by_key(|scan| match scan {
            Ok(scan) => (scan.doubtful().len(), !is_usual(scan.scheme())),
            Err(_) => (usize::MAX, true),
        });
        let scan = likeliest.expect("there are orders")?;
        let palette = (scan.repainted_scheme(Scheme::WCA)).unwrap_or_else(|_| scan.scheme());
        let net = scan.masked_cube().to_net().with_scheme(palette);
        Ok((Self(net), TextForm::Scan(scan.order)))
    }
}

/// Whether some colours lie as on nearly all cubes, in any hold.
fn is_usual(scheme: Scheme) -> bool {
    let home = |place| Scheme::WCA.side_of(&scheme.color(place).name());
    let fits = |hold: &Orientation| {
        Side::ALL
            .into_iter()
            .all(|place| home(place) == Some(hold.side_at(place)))
    };
    Orientation::ALL.iter().any(fits)
}

fn wrong_size(error: ScanError, text: &str) -> ParsePaintingError {
    ParsePaintingError::new(0..text.len(), ParsePaintingErrorKind::Scan(error.into()))
}

//! A mask as the names of stages, or as a facelet string.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use grid_geom::Side;
use thiserror::Error;

use super::preset::{Preset, Presets};
use super::shown::{Mask, Shown};
use crate::cubes::CubeN;
use crate::names::characters::is_space;
use crate::names::place::Place;
use crate::names::{letter, side_of_letter};

grid_geom::spanned_error!(
    /// Why a text is no [`Mask`], and where.
    ParseMaskError,
    ParseMaskErrorKind
);

/// The cause of a [`ParseMaskError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseMaskErrorKind {
    /// No stage has that name.
    #[error("expected cross, f2l, oll, pll, or facelets with . for each hidden one")]
    UnknownStage,
    /// No cube has so many facelets.
    #[error("no cube has {count} facelets")]
    WrongLength {
        /// How many there are.
        count: usize,
    },
    /// A facelet is neither hidden nor as on the solved cube.
    #[error("expected {expected} or . for this facelet")]
    WrongFacelet {
        /// The letter of the face that it is on.
        expected: char,
    },
    /// What follows a stage's `:` is not the letter of a side.
    #[error("expected the side of the cross: U, R, F, D, L or B")]
    UnknownSide,
}

grid_geom::serialize_error! {
    ParseMaskErrorKind: UnknownStage, WrongLength, WrongFacelet, UnknownSide
}

use ParseMaskErrorKind as Kind;

impl FromStr for Mask {
    type Err = ParseMaskError;

    fn from_str(text: &str) -> Result<Self, ParseMaskError> {
        // A facelet string starts on the up face, and no stage's name starts as that does.
        if text
            .trim_start_matches(is_space)
            .starts_with(['U', 'u', '.'])
        {
            read_facelets(text)
        } else {
            read_stages(text)
        }
    }
}

fn read_stages(text: &str) -> Result<Mask, ParseMaskError> {
    let (mut presets, mut start) = (Presets::NONE, 0);
    for part in text.split('+') {
        let (name, side) = part
            .split_once(':')
            .map_or((part, None), |(name, side)| (name, Some(side)));
        let preset = read_word(name, start, Kind::UnknownStage, |word| {
            Preset::ALL
                .into_iter()
                .find(|preset| preset.name().eq_ignore_ascii_case(word))
        })?;
        let bottom = side.map_or(Ok(Side::Down), |side| {
            read_word(side, start + name.len() + 1, Kind::UnknownSide, |word| {
                side_of_letter(word.parse::<char>().ok()?.to_ascii_uppercase())
            })
        })?;
        presets = presets.union(Presets::of(preset, bottom));
        start += part.len() + 1;
    }
    Ok(Mask(Shown::Stages(presets)))
}

/// Looks up the word in a part of the text that begins at byte `start`, without its spaces.
fn read_word<T>(
    part: &str,
    start: usize,
    unknown: Kind,
    look_up: impl FnOnce(&str) -> Option<T>,
) -> Result<T, ParseMaskError> {
    let word = part.trim_matches(is_space);
    let start = start + part.len() - part.trim_start_matches(is_space).len();
    look_up(word).ok_or_else(|| ParseMaskError::new(start..start + word.len(), unknown))
}

fn read_facelets(text: &str) -> Result<Mask, ParseMaskError> {
    let written = text
        .char_indices()
        .filter(|&(_, character)| !is_space(character));
    let count = written.clone().count();
    let size = (count / 6).isqrt();
    if 6 * size * size != count || size > CubeN::MAX_SIZE {
        return Err(ParseMaskError::new(
            0..text.len(),
            Kind::WrongLength { count },
        ));
    }
    let facelets = Place::all(size)
        .zip(written)
        .map(|(place, (start, character))| {
            let expected = char::from(letter(place.face));
            match character {
                '.' => Ok(false),
                _ if character.eq_ignore_ascii_case(&expected) => Ok(true),
                _ => Err(ParseMaskError::new(
                    start..start + character.len_utf8(),
                    Kind::WrongFacelet { expected },
                )),
            }
        });
    let facelets = facelets.collect::<Result<Vec<bool>, _>>()?;
    Ok(Mask(Shown::Listed { size, facelets }))
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Shown::Stages(presets) => {
                presets
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, (preset, bottom))| {
                        write!(f, "{}{}", if index == 0 { "" } else { "+" }, preset.name())?;
                        match bottom {
                            Side::Down => Ok(()),
                            _ => write!(f, ":{}", char::from(letter(bottom))),
                        }
                    })
            }
            Shown::Listed { size, facelets } => {
                Place::all(*size)
                    .zip(facelets)
                    .try_for_each(|(place, &shown)| {
                        f.write_char(if shown {
                            letter(place.face).into()
                        } else {
                            '.'
                        })
                    })
            }
        }
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({self})")
    }
}

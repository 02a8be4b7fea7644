//! Measured colours as text.

use alloc::vec::Vec;
use core::ops::Range;

use grid_geom::spanned_error;
use thiserror::Error;

use super::measured::Scan;
use crate::names::characters::is_space;

spanned_error!(
    /// A text that is no list of measured colours.
    ParseSamplesError,
    ParseSamplesErrorKind
);

/// The cause of a [`ParseSamplesError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseSamplesErrorKind {
    /// The list starts in hex, and this is not six hex digits, nor `#` and three.
    #[error("expected a colour in hex, such as #e0262f")]
    NotHex,
    /// The list starts with numbers, and this is not one from 0 to 255.
    #[error("expected a number from 0 to 255")]
    NotAByte,
    /// No number is over 1, and this one has a decimal point.
    #[error("these numbers go from 0 to 1: multiply them by 255")]
    UnitScale,
    /// A bracket, a line or the text ends within a triple, as it does after four numbers.
    #[error("each colour needs three numbers: red, green and blue")]
    ShortTriple,
    /// There are more colours than a cube of [`Scan::MAX_SIZE`] has.
    #[error("more colours than a cube of size {} has", Scan::MAX_SIZE)]
    TooMany,
}

/// What the columns of a table may be called.
const HEADINGS: [&str; 9] = [
    "r", "g", "b", "red", "green", "blue", "hex", "color", "colour",
];

impl Scan {
    /// Reads colours for [`from_rgb`](Self::from_rgb): all in hex, or all as triples from 0 to 255. Spaces,
    /// commas, semicolons, quotes and brackets part them, so lists from JSON, Python and CSV read as they are.
    /// A number with a decimal point, such as a mean of pixels, is rounded.
    ///
    /// ```
    /// use cube_net::state::Scan;
    ///
    /// for text in ["#ff8800 0a0b0c", "[\"#F80\", \"0x0A0B0C\"]", "rgb(255, 136, 0); rgb(10, 11, 12)", "255 136 0\n10 11 12"] {
    ///     assert_eq!(Scan::parse_samples(text)?, [[255, 136, 0], [10, 11, 12]]);
    /// }
    /// # Ok::<(), cube_net::state::ParseSamplesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first word that is no such colour or number.
    pub fn parse_samples(text: &str) -> Result<Vec<[u8; 3]>, ParseSamplesError> {
        let is_heading = |word: &str| {
            HEADINGS
                .iter()
                .any(|heading| heading.eq_ignore_ascii_case(word))
        };
        let mut values = words(text)
            .skip_while(|(_, word)| is_heading(word))
            .peekable();
        let is_hex = values.peek().is_some_and(|(_, first)| {
            hex(first).is_some() || !first.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        });
        let (mut bytes, mut end, mut has_rows) = (Vec::new(), 0, false);
        for (span, word) in values {
            // One number a line is fine. Otherwise a line holds whole triples, as a bracket does.
            let gap = &text[end..span.start];
            let is_new_line = gap.contains(['\n', '\r']);
            if bytes.len() % 3 != 0
                && (gap.contains([')', ']', '}', '(', '[', '{']) || is_new_line && has_rows)
            {
                return Err(ParseSamplesError::new(
                    end..end,
                    ParseSamplesErrorKind::ShortTriple,
                ));
            }
            has_rows |= !bytes.is_empty() && !is_new_line;
            end = span.end;
            let error = |kind| ParseSamplesError::new(span, kind);
            if bytes.len() >= 3 * 6 * Self::MAX_SIZE * Self::MAX_SIZE {
                return Err(error(ParseSamplesErrorKind::TooMany));
            } else if is_hex {
                bytes.extend(hex(word).ok_or_else(|| error(ParseSamplesErrorKind::NotHex))?);
            } else {
                bytes.push(byte(word).ok_or_else(|| error(ParseSamplesErrorKind::NotAByte))?);
            }
        }
        if bytes.iter().all(|&byte| byte <= 1)
            && let Some((span, _)) = words(text).find(|(_, word)| word.contains('.'))
        {
            return Err(ParseSamplesError::new(
                span,
                ParseSamplesErrorKind::UnitScale,
            ));
        }

        match bytes.as_chunks() {
            (samples, []) => Ok(samples.to_vec()),
            _ => Err(ParseSamplesError::new(
                end..end,
                ParseSamplesErrorKind::ShortTriple,
            )),
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let pieces = text.split(|character| is_space(character) || ",;()[]{}\"'".contains(character));
    pieces
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("rgb"))
        .map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            (start..start + word.len(), word)
        })
}

fn byte(word: &str) -> Option<u8> {
    if !word.contains('.') {
        // More digits, as in `000016`, would be a colour in hex.
        return word.parse().ok().filter(|_| word.len() <= 3);
    }
    let number: f32 = word.parse().ok()?;
    (0.0..=255.0)
        .contains(&number)
        .then_some((number + 0.5) as u8)
}

fn hex(word: &str) -> Option<[u8; 3]> {
    let digits = ["#", "0x", "0X"]
        .iter()
        .find_map(|prefix| word.strip_prefix(prefix))
        .unwrap_or(word);
    let digit = |at: usize| {
        char::from(digits.as_bytes()[at])
            .to_digit(16)
            .map(|value| value as u8)
    };
    let pairs = match digits.len() {
        6 => [[0, 1], [2, 3], [4, 5]],
        3 if word.starts_with('#') => [[0, 0], [1, 1], [2, 2]],
        _ => return None,
    };
    let [red, green, blue] = pairs.map(|[high, low]| Some(16 * digit(high)? + digit(low)?));
    Some([red?, green?, blue?])
}

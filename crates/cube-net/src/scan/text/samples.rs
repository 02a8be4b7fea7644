//! Measured colours, from their words.

use alloc::vec::Vec;

use super::error::{
    ParseSamplesError, ParseSamplesErrorKind as Kind, ParseScanError, ParseScanErrorKind,
};
use super::form::Form;
use super::keys::{Channels, RGB, channel_named};
use super::words::{Word, hex, number};
use crate::arrays::{self, MapCopy};
use crate::names::characters::is_line_end;
use crate::scan::nth_least;
use crate::scan::value::Scan;

impl Scan {
    /// Reads colours for [`from_rgb`](Self::from_rgb): all in hex, or all as triples from 0 to 255. Spaces,
    /// commas, semicolons, quotes and brackets part them, so lists from JSON, Python and CSV read as they are.
    /// A number with a decimal point, such as a mean of pixels, is rounded, and a heading such as `b,g,r`
    /// is followed. It is for a program that works on the colours first: to read a scan, call [`parse`](Self::parse).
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
        const MOST: usize = 6 * Scan::MAX_SIZE * Scan::MAX_SIZE;
        let is_heading =
            |word: &Word<'_>| channel_named(&word.text).is_some() || word.heads_colors();
        let whole = Word::within(text, text);
        // A sticker has up to four words, as in `rgb(1, 2, 3)`, so this many show whether there are too many.
        let mut words = Form::Numbers.units(&whole.split().take(5 * MOST).collect::<Vec<_>>());
        let headings = words.iter().take_while(|word| is_heading(word)).count();
        let channels =
            Channels::of_heading(&words[..headings]).map_or(RGB, |heading| heading.order());
        words.drain(..headings);

        let is_hex = words.first().is_some_and(|first| {
            hex(&first.text).is_some()
                || !first
                    .text
                    .starts_with(|c: char| c.is_ascii_digit() || c == '-')
        });
        let form = if is_hex { Form::Hex } else { Form::Numbers };
        if let Some(word) = words.get(MOST * form.units_per_sticker()) {
            return Err(error(word, Kind::TooMany));
        }
        let samples = if is_hex {
            from_hex(&words)?
        } else {
            let triples = triples(text, &words, 255.0)?;
            if let Some(word) = first_fraction(&words, &triples) {
                return Err(error(word, Kind::UnitScale));
            }
            scaled(&triples, [255.0; 3])
        };
        Ok(in_rgb(samples, channels))
    }
}

/// The colours of some words of `text`, whose `channels` a heading may have named.
pub(super) fn read(
    text: &str,
    words: &[Word<'_>],
    form: Form,
    channels: Option<[usize; 3]>,
) -> Result<Vec<[u8; 3]>, ParseScanError> {
    if channels.is_none()
        && let Some(word) = other_color_model(&Word::within(text, text))
    {
        return Err(word.error(ParseScanErrorKind::NotRgb));
    }
    let samples = if form == Form::Hex {
        from_hex(words)?
    } else {
        let triples = triples(text, words, f32::MAX)?;
        let full = if first_fraction(words, &triples).is_some() {
            [1.0; 3]
        } else if let Some(white) = sensors_white(&triples) {
            white
        } else if let Some(slip) = triples
            .as_flattened()
            .iter()
            .position(|&value| value > 300.0)
        {
            // The scale is that of bytes, so a much larger number is a slip.
            return Err(error(&words[slip], Kind::NotAByte).into());
        } else {
            [255.0; 3]
        };
        scaled(&triples, full)
    };
    Ok(in_rgb(samples, channels.unwrap_or(RGB)))
}

/// A word, in a title, a comment or anywhere else, that says that the numbers are not red, green and blue.
fn other_color_model<'a>(whole: &'a Word<'_>) -> Option<Word<'a>> {
    let words: Vec<_> = whole.parts(|c| !c.is_alphanumeric()).collect();
    let names = [
        "bgr", "bgra", "hsv", "hsl", "hls", "hue", "yuv", "ycbcr", "cielab",
    ];
    let is_heading = |three: &&[Word<'_>]| {
        ["hsv", "hsl", "hls", "lab", "yuv", "xyz"]
            .iter()
            .any(|initials| (0..3).all(|nth| three[nth].is_one_of(&[&initials[nth..=nth]])))
    };
    let named = words.iter().find(|word| word.is_one_of(&names));
    named
        .or_else(|| words.windows(3).find(is_heading)?.first())
        .cloned()
}

fn from_hex(words: &[Word<'_>]) -> Result<Vec<[u8; 3]>, ParseSamplesError> {
    let read = |word: &Word<'_>| hex(&word.text).ok_or_else(|| error(word, Kind::NotHex));
    words.iter().map(read).collect()
}

/// Reads numbers from 0 to `most`, in threes.
fn triples(text: &str, words: &[Word<'_>], most: f32) -> Result<Vec<[f32; 3]>, ParseSamplesError> {
    let gap = |a: &Word<'_>, b: &Word<'_>| {
        let between = a.span.end.min(b.span.end)..a.span.start.max(b.span.start);
        text.get(between).unwrap_or_default()
    };
    // One number a line is fine. Otherwise a line holds whole triples, as a bracket does.
    let has_rows =
        matches!(words, [first, second, ..] if !gap(first, second).contains(is_line_end));
    let ends_a_triple = |c: char| "()[]{}".contains(c) || has_rows && is_line_end(c);
    let short =
        |last: &Word<'_>| ParseSamplesError::new(last.span.end..last.span.end, Kind::ShortTriple);
    let read = |three: &[Word<'_>]| {
        let mut triple = [0.0; 3];
        for (nth, word) in three.iter().enumerate() {
            if nth > 0 && gap(&three[nth - 1], word).contains(ends_a_triple) {
                return Err(short(&three[nth - 1]));
            }
            let value = number(&word.text).filter(|value| (0.0..=most).contains(value));
            triple[nth] = value.ok_or_else(|| error(word, Kind::NotAByte))?;
        }
        match three {
            [last] | [_, last] => Err(short(last)),
            _ => Ok(triple),
        }
    };
    words.chunks(3).map(read).collect()
}

/// The first number with a decimal point, if none is over 1.
fn first_fraction<'a, 'b>(words: &'a [Word<'b>], triples: &[[f32; 3]]) -> Option<&'a Word<'b>> {
    let are_small = triples.as_flattened().iter().all(|&value| value <= 1.0);
    words
        .iter()
        .find(|word| are_small && word.text.contains('.'))
}

/// What each channel gives for white, if the numbers are a sensor's own and not bytes. A sensor's channels
/// differ in strength, so each has its own scale.
fn sensors_white(triples: &[[f32; 3]]) -> Option<[f32; 3]> {
    // A sixth of the stickers have the brightest colour. The highest of them, and an eighth more, are passed
    // over, since they may be glare or slips.
    let bright = arrays::from_fn(|channel| {
        let values = triples.iter().map(|triple| triple[channel]).collect();
        let rank = triples.len().checked_sub(2 + triples.len() / 48);
        rank.map_or(0.0, |rank| nth_least(values, rank).max(1.0))
    });
    bright.iter().any(|&value| value > 255.0).then_some(bright)
}

fn scaled(triples: &[[f32; 3]], full: [f32; 3]) -> Vec<[u8; 3]> {
    let bytes = |triple: &[f32; 3]| {
        arrays::from_fn(|channel| (triple[channel] * (255.0 / full[channel]) + 0.5) as u8)
    };
    triples.iter().map(bytes).collect()
}

fn in_rgb(samples: Vec<[u8; 3]>, channels: [usize; 3]) -> Vec<[u8; 3]> {
    let reordered = samples
        .into_iter()
        .map(|sample| channels.map_copy(|at| sample[at]));
    reordered.collect()
}

fn error(word: &Word<'_>, kind: Kind) -> ParseSamplesError {
    ParseSamplesError::new(word.span.clone(), kind)
}

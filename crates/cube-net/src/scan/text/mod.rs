//! A scan as text.
//!
//! The text becomes a list of `words`, in the stickers' order: by `json` if it has JSON's objects, and
//! else by `table`, from its `rows` and `columns`. Both follow labels through `keys`. Then `form`
//! tells whether the words are measured colours, for `samples`, or names, for `named`.

mod columns;
mod error;
mod form;
mod json;
mod keys;
mod named;
mod rows;
mod samples;
mod table;
mod words;

use alloc::string::String;
use alloc::vec::Vec;

use grid_geom::Side;

use super::error::ScanError;
use super::order::FaceOrder;
use super::size_of_scan;
use super::value::Scan;
use crate::arrays::MapCopy;
use crate::sorting::sort_by_key;
use table::Listing;
use words::Word;

pub use error::{ParseSamplesError, ParseSamplesErrorKind, ParseScanError, ParseScanErrorKind};

impl Scan {
    /// The longest text that [`parse`](Self::parse) reads.
    pub const MAX_TEXT_BYTES: usize = 2 << 20;

    /// Reads a scan as people type it and programs save it. The count of its stickers gives the size, from 2 up.
    ///
    /// ```
    /// use cube_net::{FaceOrder, Side, state::Scan};
    ///
    /// let text = "My cube
    ///     U: yellow yellow yellow yellow
    ///     L: green  green  purple purple
    ///     F: red    red    green  green
    ///     R: blue   blue   red    red
    ///     B: purple purple blue   blue
    ///     D: white  white  white  white";
    /// let scan = Scan::parse(text, FaceOrder::Ulfrbd)?;
    /// assert_eq!(scan.cube().size(), 2);
    /// assert_eq!(scan.scheme().color(Side::Left).name(), "purple");
    /// # Ok::<(), cube_net::state::ParseScanError>(())
    /// ```
    ///
    /// | Each sticker is | As in | |
    /// | --- | --- | --- |
    /// | A character | `WWGRY…`, `0 0 2 1 3…` | Any six. Case counts only where it tells two colours apart |
    /// | A word | `white White green…` | Any six, in any language |
    /// | A colour in hex | `#e0262f`, `e0262f`, `#f80` | Read by [`from_rgb`](Self::from_rgb), like the next |
    /// | Three numbers | `224 38 47`, `rgb(224, 38, 47)` | From 0 to 255. Fractions of 1 and a sensor's larger values are scaled |
    ///
    /// Spaces, commas, semicolons, bars, quotes and brackets part them. Around them may be:
    ///
    /// | What | As in | It is |
    /// | --- | --- | --- |
    /// | A title, a comment, a Markdown fence | `My cube`, `sep=,`, `0,1,2`, `# note`, `// note` | Left out |
    /// | A table's heading | `b,g,r`, `id,red,green,blue,clear`, `face,row,column,colour` | Followed, and other columns are left out |
    /// | A face's label, or a column of them | `U: WWW…`, `Front` | Followed, whatever `order` says |
    /// | A sticker's number, or a column of them | `17: 224 38 47` | Followed: the numbers go by `order` |
    /// | JSON's objects | `{"1": [224, 38, 47], …}`, `{"U": […], …}`, `[{"r": 224, …}, …]` | Followed in the same way, in any order of keys |
    ///
    /// A sticker's *position*, in a doubt, a correction or an error, always goes by `order`.
    ///
    /// # Errors
    ///
    /// If the text is no such list, or if no real cube looks so. Numbers that the text says are of another
    /// kind, such as HSV, are refused.
    pub fn parse(text: &str, order: FaceOrder) -> Result<Self, ParseScanError> {
        if text.len() > Self::MAX_TEXT_BYTES {
            let span = text.len()..text.len();
            return Err(ParseScanError::new(span, ParseScanErrorKind::TooLong));
        }
        let listing = list(text)?;
        Self::of_listing(text, &listing, order).map_err(|error| match error.kind() {
            ParseScanErrorKind::Cube(cause) if !matches!(cause, ScanError::NoSuchSize { .. }) => {
                error
            }
            _ => listing.odd_row.unwrap_or(error),
        })
    }

    fn of_listing(
        text: &str,
        listing: &Listing<'_>,
        order: FaceOrder,
    ) -> Result<Self, ParseScanError> {
        let (form, channels) = (listing.form, listing.channels);
        let units = form.units(&listing.words);
        if !form.is_measured() {
            let names = in_order(units, |name| name, order)?;
            return named::read(&names, order).map_err(|error| locate(error, &names, text));
        }

        let samples = samples::read(text, &units, form, channels)?;
        let firsts = units.into_iter().step_by(form.units_per_sticker());
        let stickers = in_order(firsts.zip(samples).collect(), |(first, _)| first, order)?;
        let (firsts, samples): (Vec<_>, Vec<_>) = stickers.into_iter().unzip();
        Self::from_rgb(&samples, order).map_err(|error| locate(error.into(), &firsts, text))
    }
}

/// The name of each sticker's colour, by facelet, if a text lists those for some size. They need not make a cube.
pub(super) fn names_of(text: &str, order: FaceOrder) -> Option<Vec<String>> {
    let Listing { words, form, .. } =
        (text.len() <= Scan::MAX_TEXT_BYTES).then(|| list(text).ok())??;
    let names = in_order(form.units(&words), |name| name, order).ok()?;
    let size = size_of_scan(names.len(), form::SIZES)
        .ok()
        .filter(|_| !form.is_measured())?;
    Some(
        order
            .positions(size)
            .map(|at| names[at].text.clone().into_owned())
            .collect(),
    )
}

fn list(text: &str) -> Result<Listing<'_>, ParseScanError> {
    let body = words::within_fence(text);
    if let Some(words) = json::read(text, body)? {
        let row = form::Row {
            words: &words,
            may_be_title: false,
            is_a_face: false,
        };
        let form = form::Guess::best(&[row]).form;
        return Ok(Listing {
            words,
            form,
            channels: None,
            odd_row: None,
        });
    }
    table::read(text, body)
}

/// Lists the stickers in `order`, if they are labelled with their faces.
fn in_order<'a, T: Clone>(
    mut stickers: Vec<T>,
    word: impl Fn(&T) -> &Word<'a>,
    order: FaceOrder,
) -> Result<Vec<T>, ParseScanError> {
    if stickers.iter().all(|sticker| word(sticker).face.is_none()) {
        return Ok(stickers);
    }
    let on = |face| {
        let words = stickers.iter().map(&word);
        words.filter(move |word| word.face == Some(face))
    };
    let mut counts = Side::ALL.map_copy(|face| on(face).count());
    sort_by_key(&mut counts, |&count| count);
    let expected = counts[3];
    if let Some(face) = Side::ALL
        .into_iter()
        .find(|&face| on(face).count() != expected)
    {
        let first = on(face).next().unwrap_or(word(&stickers[0]));
        return Err(first.error(ParseScanErrorKind::UnevenFace {
            face,
            found: on(face).count(),
            expected,
        }));
    }

    sort_by_key(&mut stickers, |sticker| word(sticker).face.map(Side::index));
    let mut listed = stickers.clone();
    // Any other count is refused next.
    if let Ok(size) = size_of_scan(stickers.len(), form::SIZES) {
        for (position, sticker) in order.positions(size).zip(stickers) {
            listed[position] = sticker;
        }
    }
    Ok(listed)
}

/// Points at the first sticker that is blamed, or else at the whole text.
fn locate(kind: ParseScanErrorKind, stickers: &[Word<'_>], text: &str) -> ParseScanError {
    use ScanError::{LoneCenter, SwappedStickers, UnknownColor, WrongStickers};

    let position = match &kind {
        ParseScanErrorKind::OddColor { position } | ParseScanErrorKind::LongName { position } => {
            Some(position)
        }
        ParseScanErrorKind::Cube(UnknownColor { position, .. } | LoneCenter { position, .. }) => {
            Some(position)
        }
        ParseScanErrorKind::Cube(SwappedStickers { positions } | WrongStickers { positions }) => {
            positions.first()
        }
        _ => None,
    };
    let span = position.map_or(0..text.len(), |&at| stickers[at].span.clone());
    ParseScanError::new(span, kind)
}

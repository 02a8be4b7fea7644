//! A painting from text: its own letters, or whatever a person pastes.

use alloc::string::String;
use alloc::vec::Vec;

use grid_geom::{Orientation, Side};

use super::error::{ParsePaintingError, ParsePaintingErrorKind};
use super::flaw::FlawKind;
use super::{Painting, SIZES};
use crate::appearance::Scheme;
use crate::cubes::CubeN;
use crate::names::characters::{is_prime, is_quote, is_space};
use crate::names::side_of_letter;
use crate::notation::{Alg, LayerMove, ParseAlgError, ParseAlgErrorKind};
use crate::scan::error::ScanError;
use crate::scan::order::FaceOrder;
use crate::scan::text::{ParseScanError, names_of};
use crate::scan::value::Scan;

pub(super) const BLANK: char = '.';

/// No scramble has so many letters without a prime or a number, and no cube much fewer stickers.
const MOST_PLAIN_LETTERS: usize = 20;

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
        let found = colors.len();
        Self::of_colors(colors, palette).map_err(|_| {
            ParsePaintingError::new(0..text.len(), ParsePaintingErrorKind::WrongLength { found })
        })
    }

    /// Reads whatever a person may paste, and says what it took that for:
    ///
    /// | Text | Gives |
    /// | --- | --- |
    /// | A scramble, also in quotes or after a list's number or a label | A cube of `size` after it |
    /// | Stickers in the letters `URFDLB`, or in the letters or names of the usual colours | Those stickers, even if they make no real cube: [`check`](Self::check) then says why |
    /// | Any other [scan](Scan::parse) | That cube in its own colours, with its doubtful stickers blank |
    ///
    /// Stickers may be of any size, and in any of [`FaceOrder::ALL`], such as a net's. They are read in the order
    /// that is nearest to a real cube. More than twenty letters with no prime or number are never a scramble.
    ///
    /// # Errors
    ///
    /// If it is none of these, or a scramble all in lower case. The cause is that of a scramble if half of its words are moves.
    pub fn from_pasted(text: &str, size: usize) -> Result<(Self, TextForm), ParsePaintingError> {
        let letters = text
            .chars()
            .filter(|&letter| !is_space(letter) && letter != ',');
        let may_be_moves = letters.clone().count() <= MOST_PLAIN_LETTERS
            || !letters.clone().all(char::is_alphabetic);
        let misspelling = match may_be_moves.then(|| scramble_in(text)) {
            Some(Ok(scramble)) => {
                return Ok((Self::scrambled(&scramble, size, text)?, TextForm::Scramble));
            }
            other => other.and_then(Result::err),
        };
        let stickers = Self::in_usual_colors(text).map_or_else(|| Self::scanned(text), Ok);
        stickers.map_err(|error| {
            let moves = text
                .split_whitespace()
                .filter(|word| word.parse::<LayerMove>().is_ok());
            match misspelling.filter(|_| 2 * moves.count() >= text.split_whitespace().count()) {
                Some(error) => ParsePaintingError::new(
                    error.span(),
                    ParsePaintingErrorKind::Scramble(error.kind().clone()),
                ),
                None => ParsePaintingError::of_scan(error),
            }
        })
    }

    fn scrambled(scramble: &Alg, size: usize, text: &str) -> Result<Self, ParsePaintingError> {
        let refusal = |kind| ParsePaintingError::new(0..text.len(), kind);
        if scramble.steps().next().is_none() {
            return Err(refusal(ParsePaintingErrorKind::Empty));
        }
        // A repeat may stand for billions of moves, so only the first hundred are looked at.
        let has = |letters: &str| {
            let mut written = scramble.steps().take(100).map(|step| &text[step.span()]);
            written.any(|single| single.contains(|letter| letters.contains(letter)))
        };
        if has("urfdlb") && !has("URFDLBMES") {
            return Err(refusal(ParsePaintingErrorKind::LowerCase));
        }
        let blank =
            Self::new(size).map_err(|error| refusal(ParsePaintingErrorKind::Scan(error.into())))?;
        let mut cube = CubeN::solved(blank.0.size).expect("a painting has a cube's size");
        (cube.turn(scramble)).map_err(|error| {
            ParsePaintingError::new(error.span(), ParsePaintingErrorKind::Turn(*error.kind()))
        })?;
        Ok(Self(cube.to_net().with_scheme(Scheme::WCA)))
    }

    /// The stickers that a text names, if all are faces' letters or all are usual colours.
    fn in_usual_colors(text: &str) -> Option<(Self, TextForm)> {
        let read = |&order: &FaceOrder| {
            let names = names_of(text, order)?;
            let face =
                |name: &String| side_of_letter(name.parse::<char>().ok()?.to_ascii_uppercase());
            let are_faces = names.iter().all(|name| face(name).is_some());
            let color = |name| {
                if are_faces {
                    face(name)
                } else {
                    Scheme::WCA.side_of(name)
                }
            };
            let colors: Option<Vec<_>> = names.iter().map(|name| color(name).map(Some)).collect();
            let form = match order {
                FaceOrder::Urfdlb if are_faces => TextForm::Facelets,
                _ => TextForm::Scan(order),
            };
            Some((Self::of_colors(colors?, Scheme::WCA).ok()?, form))
        };
        // A real cube in the usual colours comes first, then any real one, then one with whole pieces.
        let distance_from_real = |(painting, _): &(Self, TextForm)| match painting.check() {
            Ok((_, scheme)) => usize::from(!is_usual(scheme)),
            Err(flaw) => match flaw.kind() {
                FlawKind::TwistedCorner | FlawKind::FlippedEdge | FlawKind::SwappedPieces => 2,
                _ => 2 + flaw.positions().len(),
            },
        };
        FaceOrder::ALL
            .iter()
            .filter_map(read)
            .min_by_key(distance_from_real)
    }

    /// A mixed cube is real in one order only. A pattern may be so in several, and then its colours tell.
    fn scanned(text: &str) -> Result<(Self, TextForm), ParseScanError> {
        let scans = FaceOrder::ALL.iter().map(|&order| Scan::parse(text, order));
        let likeliest = scans.min_by_key(|scan| match scan {
            Ok(scan) => (scan.doubtful().len(), !is_usual(scan.scheme())),
            Err(_) => (usize::MAX, true),
        });
        let scan = likeliest.expect("there are orders")?;
        let size = scan.cube().size();
        if !SIZES.contains(&size) {
            let cause = ScanError::PaintingSize { size };
            return Err(ParseScanError::new(0..text.len(), cause));
        }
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

/// The moves of a text, without what timers put around a scramble. That becomes spaces, so that spans stay true.
fn scramble_in(text: &str) -> Result<Alg, ParseAlgError> {
    let mut bare = String::from(text);
    let mut blank = |(at, mark): (usize, &str)| {
        bare.replace_range(at..at + mark.len(), &" ".repeat(mark.len()));
    };
    text.match_indices(is_quote).for_each(&mut blank);
    // No scramble starts with a prime, so that one and the last are quotes.
    let mut ends = text.match_indices(|character| !is_space(character));
    if let (Some(first), Some(last)) = (ends.next(), ends.next_back())
        && [first, last]
            .iter()
            .all(|(_, mark)| *mark != "i" && mark.starts_with(is_prime))
    {
        blank(first);
        blank(last);
    }
    if let Err(error) = bare.parse::<Alg>()
        && matches!(
            error.kind(),
            ParseAlgErrorKind::ListNumber | ParseAlgErrorKind::Label
        )
        && bare[..error.span().start].chars().all(is_space)
    {
        bare.replace_range(error.span(), &" ".repeat(error.span().len()));
    }
    bare.parse()
}

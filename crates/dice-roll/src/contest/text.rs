//! A contest as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use grid_geom::Point;

use super::{Contest, Field};
use ParseContestErrorKind as Kind;

const LABELS: usize = 6;
const FIELDS: usize = Field::ALL.len();
/// Enough to see every group of digits, were both columns written as `1,000,000,000`.
const WORDS_READ: usize = 2 * FIELDS;
const ECHOED_CHARACTERS: usize = 16;

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([a, b, c, d, e, g], from, to) = (self.die.labels(), self.start, self.goal);
        write!(
            f,
            "{a} {b} {c} {d} {e} {g}\n{} {} {} {}",
            from.x, from.y, to.x, to.y
        )
    }
}

impl FromStr for Contest {
    type Err = ParseContestError;

    fn from_str(text: &str) -> Result<Self, ParseContestError> {
        let words: Vec<Word<'_>> = words(text).take(WORDS_READ).collect();
        refuse_split_numbers(&words)?;

        // With a wrong count, the line break tells whether the labels or the trip are at fault.
        let mut breaks = (1..words.len()).filter(|&index| words[index].starts_line());
        let label_count = match (breaks.next(), breaks.next()) {
            (Some(index), None) if words.len() != FIELDS => index,
            _ => LABELS.min(words.len()),
        };
        let (labels, trip) = words.split_at(label_count);
        let labels: [i64; LABELS] = read_fields(labels, &Field::ALL[..LABELS], 0)?;
        let [x1, y1, x2, y2] =
            read_fields(trip, &Field::ALL[LABELS..], words[LABELS - 1].span().end)?;
        Ok(Self::from_checked(
            labels.map(|label| label as u32),
            Point::new(x1, y1),
            Point::new(x2, y2),
        ))
    }
}

/// A run of characters between separators.
struct Word<'a> {
    /// The separators before it.
    gap: &'a str,
    text: &'a str,
    start: usize,
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    let mut place = 0;
    core::iter::from_fn(move || {
        let start = place + text[place..].find(|c| !is_separator(c))?;
        let end = text[start..]
            .find(is_separator)
            .map_or(text.len(), |length| start + length);
        let gap = &text[place..start];
        place = end;
        Some(Word {
            gap,
            text: &text[start..end],
            start,
        })
    })
}

impl Word<'_> {
    fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn starts_line(&self) -> bool {
        self.gap.contains(['\n', '\r'])
    }

    /// Whether it is negative, and what follows its sign.
    fn split_sign(&self) -> (bool, &str) {
        match self.text.strip_prefix(['-', '\u{2212}']) {
            Some(digits) => (true, digits),
            None => (false, self.text.strip_prefix('+').unwrap_or(self.text)),
        }
    }

    fn read(&self, field: Field) -> Result<i64, ParseContestError> {
        let (is_negative, digits) = self.split_sign();
        if !is_digits(digits) {
            return Err(self.fault(field));
        }
        let value = digits
            .parse::<i64>()
            .ok()
            .map(|size| if is_negative { -size } else { size });
        value
            .filter(|value| field.range().contains(value))
            .ok_or_else(|| Kind::OutOfRange { field }.at(self.span()))
    }

    /// Why a word that is not all digits is no number.
    fn fault(&self, field: Field) -> ParseContestError {
        let (_, digits) = self.split_sign();
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        if let Some(separator @ ('.' | '_' | '\'' | '’')) = rest.chars().next()
            && rest[separator.len_utf8()..].starts_with(|c: char| c.is_ascii_digit())
        {
            let start = self.span().end - rest.len();
            return Kind::SeparatorInNumber { separator }.at(start..start + separator.len_utf8());
        }
        let mut characters = self.text.chars();
        let mut found: String = characters.by_ref().take(ECHOED_CHARACTERS).collect();
        found.extend(characters.next().map(|_| '…'));
        Kind::NotANumber { field, found }.at(self.span())
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads one word for each field. A missing one belongs after the last word, or else at `start`.
fn read_fields<const N: usize>(
    words: &[Word<'_>],
    fields: &[Field],
    start: usize,
) -> Result<[i64; N], ParseContestError> {
    let end = words.last().map_or(start, |word| word.span().end);
    let mut values = [0; N];
    for (index, &field) in fields.iter().enumerate() {
        values[index] = words
            .get(index)
            .ok_or(Kind::Missing { field }.at(end..end))?
            .read(field)?;
    }
    match words.get(N) {
        Some(extra) => Err(Kind::Extra {
            after: fields[N - 1],
        }
        .at(extra.span())),
        None => Ok(values),
    }
}

/// Finds a comma or a space that stands inside a number, as in `1,000` or `1,5`.
///
/// `1,100` may well be two numbers, so it is blamed only where there are too many.
fn refuse_split_numbers(words: &[Word<'_>]) -> Result<(), ParseContestError> {
    let too_many = words.len() > FIELDS;
    let commas = words.iter().filter(|word| word.gap.contains(',')).count();
    for (before, word) in words.iter().zip(words.iter().skip(1)) {
        let Ok(separator) = word.gap.parse::<char>() else {
            continue;
        };
        if !is_digits(before.split_sign().1) || !is_digits(word.text) {
            continue;
        }
        let is_group = word.text.len() == 3 && before.split_sign().1.len() <= 3;
        let is_padded_group = is_group && word.text.starts_with('0');
        let splits_a_number = match separator {
            ',' => is_padded_group || (too_many && (is_group || commas == 1)),
            '\u{a0}' | '\u{2009}' | '\u{202f}' => too_many && is_group,
            ' ' => too_many && is_padded_group,
            _ => false,
        };
        if splits_a_number {
            return Err(Kind::SeparatorInNumber { separator }.at(before.span().end..word.start));
        }
    }
    Ok(())
}

/// The cause of a [`ParseContestError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseContestErrorKind {
    /// Too few numbers.
    #[error("{field} is missing: expected a number {}", field.bounds())]
    Missing {
        /// The first field without one.
        field: Field,
    },
    /// Too many numbers, or words after them.
    #[error("extra input after {after} ({}): expected six labels, then x1 y1 x2 y2", after.bounds())]
    Extra {
        /// The field that should have been the last of its line.
        after: Field,
    },
    /// A word where a number belongs.
    #[error("{field} must be a whole number {}, not {found:?}", field.bounds())]
    NotANumber {
        /// The field that was due.
        field: Field,
        /// The word, cut short if it is long.
        found: String,
    },
    /// A number outside its range.
    #[error("{field} must be {}", field.bounds())]
    OutOfRange {
        /// Which number.
        field: Field,
    },
    /// A decimal point, or a separator between groups of digits.
    #[error("the separator {separator:?} is inside a number: write whole numbers in plain digits")]
    SeparatorInNumber {
        /// The separator.
        separator: char,
    },
}

/// Why text is not a [`Contest`], and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind} (at byte {})", span.start)]
pub struct ParseContestError {
    kind: ParseContestErrorKind,
    span: Range<usize>,
}

impl ParseContestError {
    /// The cause.
    pub fn kind(&self) -> &ParseContestErrorKind {
        &self.kind
    }

    /// The bytes at fault. It is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl ParseContestErrorKind {
    fn at(self, span: Range<usize>) -> ParseContestError {
        ParseContestError { kind: self, span }
    }
}

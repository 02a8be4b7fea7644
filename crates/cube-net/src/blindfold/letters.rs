//! The letters of an orbit's stickers.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::names::characters::{is_accent, is_list_mark};

const SPEFFZ: &str = "ABCDEFGHIJKLMNOPQRSTUVWX";

/// A letter for each of an orbit's 24 stickers. A letter is any text without spaces or a list's punctuation, such as `Ж` or `Ch`.
///
/// They are listed as Speffz lists them: the faces `U L F R B D`, and on each face, as it lies on the
/// net, clockwise from the top left corner or the top edge. So Speffz itself is `A` to `X`:
///
/// ```text
///          A a B
///          d U b
///          D c C
///   E e F  I i J  M m N  Q q R       Here the edges are in lower case. A wing and a
///   h L f  l F j  p R n  t B r       + centre have the letter of their edge, and any
///   H g G  L k K  P o O  T s S       other centre that of the nearest corner.
///          U u V
///          x D v
///          X w W
/// ```
///
/// As text it is a list of 24 letters, with spaces, commas, semicolons, quotes or brackets. Where each letter is one
/// character, they may also be run together, in any groups.
///
/// ```
/// use cube_net::blindfold::Letters;
///
/// assert_eq!("ABCD EFGH IJKL MNOP QRST UVWX".parse(), Ok(Letters::SPEFFZ));
/// let own: Letters = "A B C D E F G H I J K L M N O P Sch R S T U V W Ü".parse()?;
/// assert_eq!(own.iter().nth(16), Some("Sch"));
/// # Ok::<(), cube_net::blindfold::LettersError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Letters(
    /// `None` is Speffz. Each memo shares the list.
    Option<Arc<[Box<str>]>>,
);

/// Why some texts are no [`Letters`]. A position counts letters from 0, and a message counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LettersError {
    /// There are more or fewer than 24.
    #[error("expected a letter for each of 24 stickers, the buffer's too, but found {found}")]
    WrongCount {
        /// How many there are.
        found: usize,
    },
    /// Two stickers have the same letter.
    #[error("letters {} and {} are both {letter:?}", first + 1, position + 1)]
    Duplicate {
        /// The letter.
        letter: String,
        /// Where it stands first.
        first: usize,
        /// Where it stands again.
        position: usize,
    },
    /// A letter is empty, or has a space, a control character or a list's punctuation, such as a comma.
    #[error("letter {} is empty, or has a space, a control character or a list's punctuation", position + 1)]
    Unprintable {
        /// Where it stands.
        position: usize,
    },
}

grid_geom::serialize_error! {
    LettersError: WrongCount, Duplicate { position }, Unprintable { position }
}

impl Letters {
    /// `A` to `X`, which is the default.
    pub const SPEFFZ: Self = Self(None);

    /// The letters in a list.
    ///
    /// # Errors
    ///
    /// Unless there are 24, all different, and none is [unprintable](LettersError::Unprintable).
    pub fn new(letters: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, LettersError> {
        let mut letters = letters.into_iter();
        let first = letters.by_ref().take(SPEFFZ.len());
        let first = Vec::from_iter(first.map(|it| it.as_ref().into()));
        match first.len() + letters.count() {
            found if found == SPEFFZ.len() => Self::checked(first),
            found => Err(LettersError::WrongCount { found }),
        }
    }

    fn checked(letters: Vec<Box<str>>) -> Result<Self, LettersError> {
        for (position, letter) in letters.iter().enumerate() {
            let is_barred = |it: char| is_list_mark(it) || it.is_control();
            if letter.is_empty() || letter.contains(is_barred) || bare(letter) != &**letter {
                return Err(LettersError::Unprintable { position });
            }
            if let Some(first) = letters[..position].iter().position(|it| it == letter) {
                let letter = String::from(&**letter);
                return Err(LettersError::Duplicate {
                    letter,
                    first,
                    position,
                });
            }
        }
        let is_speffz = Self::SPEFFZ.iter().eq(letters.iter().map(|it| &**it));
        Ok(Self((!is_speffz).then(|| letters.into())))
    }

    /// Its letters, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..SPEFFZ.len()).map(|index| self.get(index))
    }

    pub(super) fn get(&self, index: usize) -> &str {
        match &self.0 {
            Some(letters) => &letters[index],
            None => &SPEFFZ[index..=index],
        }
    }

    /// Whether each is one character, so that they can be run together.
    pub(super) fn are_short(&self) -> bool {
        self.0.is_none() || self.iter().all(|letter| characters(letter).count() == 1)
    }
}

/// A word without a full stop after it, or single quotes around it. A prime stays, as in `A'`.
fn bare(word: &str) -> &str {
    let word = word.trim_end_matches('.');
    match word.strip_prefix(['\'', '‘']) {
        Some(quoted) => quoted.trim_end_matches(['\'', '’']),
        None => word,
    }
}

/// Each character of a word, with its accents.
fn characters(mut word: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let first = word.chars().next()?.len_utf8();
        let rest = word[first..].trim_start_matches(is_accent);
        let character = &word[..word.len() - rest.len()];
        word = rest;
        Some(character)
    })
}

impl FromStr for Letters {
    type Err = LettersError;

    fn from_str(text: &str) -> Result<Self, LettersError> {
        // Single quotes around the whole list would look like a prime on its last letter.
        let text = text.trim_matches(is_list_mark);
        let first = text.split(is_list_mark).next().unwrap_or_default();
        let text = if first.ends_with(['\'', '’']) {
            text
        } else {
            bare(text)
        };
        let words = text
            .split(is_list_mark)
            .map(bare)
            .filter(|word| !word.is_empty());
        // Groups have two characters or more, so there are at most 12 of them.
        match words.clone().count() > SPEFFZ.len() / 2 {
            true => Self::new(words),
            false => Self::new(words.flat_map(characters)),
        }
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.iter()).join(" "))
    }
}

impl fmt::Debug for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Letters({self})")
    }
}

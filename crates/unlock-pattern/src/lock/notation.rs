//! The names of the dots.

use core::fmt::{self, Write};

use super::grid::Lock;

/// What the dots are called in text.
///
/// ```text
/// Numbers    Keypad    Letters
///  0 1 2     1 2 3      a b c
///  3 4 5     4 5 6      d e f
///  6 7 8     7 8 9      g h i
/// ```
///
/// Text cannot show whether it counts from 0 or from 1, so that is the caller's choice. Letters,
/// in either case, are read in every notation.
///
/// ```
/// use unlock_pattern::{Lock, Notation};
///
/// let pattern = Lock::ANDROID.parse_pattern_in("12369", Notation::Keypad)?;
/// assert_eq!(pattern.to_string(), "01258");
/// assert_eq!(pattern.to_string_in(Notation::Letters)?, "abcfi");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Notation {
    /// Numbers from 0.
    #[default]
    Numbers,
    /// Numbers from 1.
    Keypad,
    /// Letters from `a`, on locks of up to [`MAX_LETTERS`](Self::MAX_LETTERS) dots.
    Letters,
}

/// A lock has more dots than there are letters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("letters name up to {} dots, and the {lock} lock has {}", Notation::MAX_LETTERS, lock.dot_count())]
#[non_exhaustive]
pub struct NotationError {
    /// The lock.
    pub lock: Lock,
}

impl Notation {
    /// The most dots on a lock that [`Letters`](Self::Letters) serves.
    pub const MAX_LETTERS: u8 = 26;

    pub(crate) const fn check(self, lock: Lock) -> Result<Self, NotationError> {
        match self {
            Self::Letters if lock.dot_count() > Self::MAX_LETTERS => Err(NotationError { lock }),
            _ => Ok(self),
        }
    }

    /// Whether every dot's name is one character, so that names can run together.
    pub(crate) const fn is_compact(self, lock: Lock) -> bool {
        match self {
            Self::Numbers => lock.dot_count() <= 10,
            Self::Keypad => lock.dot_count() <= 9,
            Self::Letters => true,
        }
    }

    /// The name of one dot, as for a label. A dot past `z` has no letter, and keeps its number.
    ///
    /// ```
    /// use unlock_pattern::Notation;
    ///
    /// assert_eq!(format!("{} {}", Notation::Keypad.name(4), Notation::Letters.name(4)), "5 e");
    /// ```
    pub const fn name(self, dot: u8) -> impl fmt::Display {
        Name(self, dot)
    }
}

/// Prints a dot in a notation.
struct Name(Notation, u8);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(Notation::Letters, dot @ ..Notation::MAX_LETTERS) => {
                f.write_char((b'a' + dot).into())
            }
            Self(notation, dot) => {
                let number = u16::from(dot) + u16::from(notation == Notation::Keypad);
                write!(f, "{number}")
            }
        }
    }
}

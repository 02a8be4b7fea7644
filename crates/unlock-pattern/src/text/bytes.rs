//! Patterns as the phone hands them on: one byte for each dot.

use alloc::vec::Vec;

use crate::lock::Lock;
use crate::pattern::{Draft, Pattern, PatternError};

/// How a dot becomes a byte.
///
/// ```
/// use unlock_pattern::{ByteForm, Lock};
///
/// let pattern = Lock::ANDROID.pattern_from_bytes(b"12358", ByteForm::Ascii)?;
/// assert_eq!(pattern.to_bytes(ByteForm::Raw), [0, 1, 2, 4, 7]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ByteForm {
    /// `b'1'` plus the dot's number, as in Android and LineageOS today.
    #[default]
    Ascii,
    /// The dot's number, as in older Android.
    Raw,
}

impl ByteForm {
    const fn first_dot(self) -> u8 {
        match self {
            Self::Ascii => b'1',
            Self::Raw => 0,
        }
    }
}

grid_geom::spanned_error! {
    /// Why bytes are not a [`Pattern`], and where.
    ParseBytesError, ParseBytesErrorKind
}

/// The cause of a [`ParseBytesError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBytesErrorKind {
    /// A byte stands for no dot of the lock.
    #[error("{byte:#04x} is no dot of the {lock} lock in this byte form")]
    OffLock {
        /// The byte.
        byte: u8,
        /// The lock.
        lock: Lock,
    },
    /// The dots break a rule.
    #[error(transparent)]
    Rule(#[from] PatternError),
}

grid_geom::serialize_error! { ParseBytesErrorKind: OffLock; Rule(0) }

impl Lock {
    /// Reads a pattern of one byte for each dot.
    ///
    /// # Errors
    ///
    /// If a byte is no dot in this form, or the dots break a rule.
    pub fn pattern_from_bytes(
        self,
        bytes: &[u8],
        form: ByteForm,
    ) -> Result<Pattern, ParseBytesError> {
        let mut draft = Draft::new(self);
        for (index, &byte) in bytes.iter().enumerate() {
            let pushed = match byte.checked_sub(form.first_dot()) {
                Some(dot) if self.has(dot) => draft.try_push(dot).map_err(Into::into),
                _ => Err(ParseBytesErrorKind::OffLock { byte, lock: self }),
            };
            pushed.map_err(|kind| ParseBytesError::new(index..index + 1, kind))?;
        }
        let whole = |error| ParseBytesError::new(0..bytes.len(), error);
        draft.finish().map_err(whole)
    }
}

impl Pattern {
    /// One byte for each dot.
    pub fn to_bytes(&self, form: ByteForm) -> Vec<u8> {
        let dots = self.dots().iter();
        dots.map(|dot| form.first_dot() + dot).collect()
    }
}

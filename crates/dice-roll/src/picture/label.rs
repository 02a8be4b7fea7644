//! What is written on a face or a cell.

use core::fmt::{self, Debug, Display, Write};
use core::ops::Deref;

const MAX_CHARACTERS: usize = 10;

/// A value's text, cut to ten characters. It is held inline, so that a die of labels is `Copy` and rolls
/// like any other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Label {
    /// UTF-8, and then zeros.
    bytes: [u8; 4 * MAX_CHARACTERS],
    length: u8,
}

impl Label {
    pub(super) const BLANK: Self = Self {
        bytes: [0; 4 * MAX_CHARACTERS],
        length: 0,
    };

    pub(super) fn new(value: impl Display) -> Self {
        let mut writer = Writer {
            label: Self::BLANK,
            room: MAX_CHARACTERS,
            cut: None,
        };
        // A `Display` that fails leaves what it has written so far.
        let _ = write!(writer, "{value}");
        writer.label
    }

    fn push(&mut self, character: char) {
        let free = &mut self.bytes[usize::from(self.length)..];
        self.length += character.encode_utf8(free).len() as u8;
    }
}

struct Writer {
    label: Label,
    /// For how many more characters.
    room: usize,
    /// Once it is full, the label with `…` for its last character.
    cut: Option<Label>,
}

impl Write for Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            if let Some(cut) = self.cut {
                self.label = cut;
                break;
            }
            self.room -= 1;
            if self.room == 0 {
                self.cut.insert(self.label).push('…');
            }
            self.label.push(character);
        }
        Ok(())
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&**self, f)
    }
}

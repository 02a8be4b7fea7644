//! One colour of a scheme.

use alloc::format;
use alloc::string::String;
use core::fmt;

use crate::names::characters::{is_line_end, is_space};

/// A sticker's colour: how it looks in a picture, its letter in a text net, and its name in a lesson.
///
/// ```
/// use cube_net::Color;
///
/// let pink = Color::new('p', [0xff, 0x8f, 0xc7]).expect("p is a letter");
/// assert_eq!(pink.letter(), 'P');
/// assert_eq!(pink.to_string(), "P=#ff8fc7");
///
/// let named = pink.with_name("hot pink").expect("it is short");
/// assert_eq!((named.name(), named.to_string()), ("hot pink".into(), "P=#ff8fc7(hot pink)".into()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color {
    letter: u8,
    rgb: [u8; 3],
    /// Inline, so that a colour is `Copy`: UTF-8, filled up with zeros. It is empty if the letter gives the name.
    name: [u8; Self::MAX_NAME_BYTES],
}

impl Color {
    /// `W`.
    pub const WHITE: Self = Self::from_hex(b'W', 0xffffff);
    /// `Y`.
    pub const YELLOW: Self = Self::from_hex(b'Y', 0xffd91a);
    /// `R`.
    pub const RED: Self = Self::from_hex(b'R', 0xe0262f);
    /// `O`.
    pub const ORANGE: Self = Self::from_hex(b'O', 0xff8a14);
    /// `G`.
    pub const GREEN: Self = Self::from_hex(b'G', 0x14b257);
    /// `B`.
    pub const BLUE: Self = Self::from_hex(b'B', 0x1c6be8);

    /// The longest name, in bytes of UTF-8.
    pub const MAX_NAME_BYTES: usize = 28;

    /// A colour by its letter and its red, green and blue in sRGB, or `None` unless the letter is
    /// one of A to Z, in either case.
    pub const fn new(letter: char, rgb: [u8; 3]) -> Option<Self> {
        if letter.is_ascii_alphabetic() {
            Some(Self::from_hex(letter.to_ascii_uppercase() as u8, 0).with_rgb(rgb))
        } else {
            None
        }
    }

    pub(crate) const fn from_hex(letter: u8, hex: u32) -> Self {
        let [_, rgb @ ..] = hex.to_be_bytes();
        let name = [0; Self::MAX_NAME_BYTES];
        Self { letter, rgb, name }
    }

    pub(crate) const fn with_rgb(self, rgb: [u8; 3]) -> Self {
        Self { rgb, ..self }
    }

    /// Its letter, an ASCII capital.
    #[inline]
    pub const fn letter(self) -> char {
        self.letter as char
    }

    /// The same colour under a name of your own, in any language. `None` if the name is blank, is longer than
    /// [`MAX_NAME_BYTES`](Self::MAX_NAME_BYTES), or has a round bracket, a line end or a control character.
    pub fn with_name(self, name: &str) -> Option<Self> {
        let name = name.trim_matches(is_space);
        let is_barred = |c: char| c.is_control() || is_line_end(c) || matches!(c, '(' | ')');
        if name.is_empty() || name.contains(is_barred) {
            return None;
        }
        let mut bytes = [0; Self::MAX_NAME_BYTES];
        // Equal colours have equal bytes, so the name that the letter gives is not kept.
        if Some(name) != self.name_by_letter() {
            bytes
                .get_mut(..name.len())?
                .copy_from_slice(name.as_bytes());
        }
        Some(Self {
            name: bytes,
            ..self
        })
    }

    /// The name that it was [given](Self::with_name). Else it is one in English, going by its letter: `white`,
    /// `yellow`, `red`, `orange`, `green`, `blue` or `cyan`, and with any other letter `colour K`, for example.
    pub fn name(self) -> String {
        let name = self.known_name();
        name.map_or_else(|| format!("colour {}", self.letter()), String::from)
    }

    pub(crate) fn known_name(&self) -> Option<&str> {
        self.given_name().or(self.name_by_letter())
    }

    pub(crate) fn given_name(&self) -> Option<&str> {
        let name = str::from_utf8(&self.name).ok()?.trim_end_matches('\0');
        (!name.is_empty()).then_some(name)
    }

    fn name_by_letter(self) -> Option<&'static str> {
        let names = ["white", "yellow", "red", "orange", "green", "blue", "cyan"];
        names
            .into_iter()
            .find(|name| name.starts_with(self.letter().to_ascii_lowercase()))
    }

    /// Its red, green and blue, in sRGB.
    #[inline]
    pub const fn rgb(self) -> [u8; 3] {
        self.rgb
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "{}=#{red:02x}{green:02x}{blue:02x}", self.letter())?;
        self.given_name()
            .map_or(Ok(()), |name| write!(f, "({name})"))
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Color({self})")
    }
}

//! The colours that a scan may name.

use crate::appearance::Color;
use crate::arrays::MapCopy;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Known {
    pub(super) name: &'static str,
    /// Its usual letter and shade.
    pub(super) color: Color,
}

const fn known(name: &'static str, color: Color) -> Known {
    Known { name, color }
}

/// The commonest come first, since the first to ask for a letter gets it.
pub(super) const KNOWN: [Known; 20] = [
    known("white", Color::WHITE),
    known("yellow", Color::YELLOW),
    known("red", Color::RED),
    known("orange", Color::ORANGE),
    known("green", Color::GREEN),
    known("blue", Color::BLUE),
    // Lighter than the cube's body in a picture, or its stickers would look like holes.
    known("black", Color::from_hex(b'K', 0x3c3c42)),
    known("cyan", Color::from_hex(b'C', 0x3fd4f0)),
    known("purple", Color::from_hex(b'P', 0x8a36d6)),
    known("pink", Color::from_hex(b'P', 0xff8fc7)),
    known("brown", Color::from_hex(b'N', 0x80502a)),
    known("teal", Color::from_hex(b'T', 0x11857f)),
    known("lime", Color::from_hex(b'L', 0xa8e62e)),
    known("navy", Color::from_hex(b'N', 0x1a2a78)),
    known("magenta", Color::from_hex(b'M', 0xe02cc4)),
    known("gold", Color::from_hex(b'G', 0xd4a82a)),
    known("violet", Color::from_hex(b'V', 0x9a5ce8)),
    known("silver", Color::from_hex(b'S', 0xd0d4da)),
    // Lighter than a hidden sticker.
    known("grey", Color::from_hex(b'E', 0xb0b4ba)),
    known("gray", Color::from_hex(b'A', 0xb0b4ba)),
];

/// So many of them are written by their letters, and the rest are rare. `P` could be purple or pink.
pub(super) const BY_LETTER: usize = 8;

const SQUARES: [(&str, &str); 9] = [
    ("⬜", "white"),
    ("🟨", "yellow"),
    ("🟥", "red"),
    ("🟧", "orange"),
    ("🟩", "green"),
    ("🟦", "blue"),
    ("⬛", "black"),
    ("🟪", "purple"),
    ("🟫", "brown"),
];

/// The first seven colours in German, Dutch, French, Spanish, Portuguese and Italian.
const TRANSLATIONS: [&str; 7] = [
    "weiß weiss wit blanc blanco branco bianco",
    "gelb geel jaune amarillo amarelo giallo",
    "rot rood rouge rojo vermelho rosso",
    "oranje naranja laranja arancione",
    "grün gruen groen vert verde",
    "blau blauw bleu azul blu",
    "schwarz zwart noir negro preto nero",
];

impl Known {
    pub(super) fn by_translation(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let has_word = |words: &&str| words.split(' ').any(|known| known == word);
        TRANSLATIONS.iter().position(has_word).map(|at| KNOWN[at])
    }

    /// The colour that a word or a coloured square names.
    pub(super) fn by_name(word: &str) -> Option<Self> {
        let square = SQUARES.into_iter().find(|&(square, _)| square == word);
        let name = square.map_or(word, |(_, name)| name);
        KNOWN
            .into_iter()
            .find(|known| known.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn by_letter(letter: char) -> Option<Self> {
        let mut usual = KNOWN.into_iter().take(BY_LETTER);
        usual.find(|known| known.color.letter().eq_ignore_ascii_case(&letter))
    }
}

/// The shade for a name that stays as written: a translation, or one that ends with a colour, as `light blue` and
/// `darkgreen` do.
pub(super) fn shade_of(name: &str) -> Option<[u8; 3]> {
    if let Some(known) = Known::by_translation(name) {
        return Some(known.color.rgb());
    }
    let name = name.to_ascii_lowercase();
    let known = KNOWN.into_iter().find(|known| name.ends_with(known.name))?;
    let toward = if name.starts_with("dark") { 0 } else { 255 };
    let mixed = |channel: u8| ((3 * u16::from(channel) + 2 * toward) / 5) as u8;
    Some(known.color.rgb().map_copy(mixed))
}

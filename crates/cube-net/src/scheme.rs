//! The colours of a cube's sides.

use grid_geom::Side;

/// The colour of a sticker: its letter in text, and its shade in pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    letter: u8,
    rgb: [u8; 3],
}

impl Color {
    /// Its letter, an ASCII capital.
    pub const fn letter(self) -> char {
        self.letter as char
    }

    /// Its red, green and blue.
    pub const fn rgb(self) -> [u8; 3] {
        self.rgb
    }
}

/// The colour of each side of the solved cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scheme([Color; 6]);

impl Scheme {
    /// Up yellow, right green, front red, down white, left blue and back orange.
    pub const DEFAULT: Self = Self([
        Color {
            letter: b'Y',
            rgb: [255, 213, 0],
        },
        Color {
            letter: b'G',
            rgb: [0, 168, 78],
        },
        Color {
            letter: b'R',
            rgb: [214, 32, 42],
        },
        Color {
            letter: b'W',
            rgb: [255, 255, 255],
        },
        Color {
            letter: b'B',
            rgb: [20, 92, 214],
        },
        Color {
            letter: b'O',
            rgb: [255, 136, 0],
        },
    ]);

    /// The colour of the stickers that start on a side.
    pub const fn color(self, side: Side) -> Color {
        self.0[side.index()]
    }
}

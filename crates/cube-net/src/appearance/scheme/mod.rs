//! Which colour each side of the solved cube has.

mod color;
mod parse;
mod phrase;

use core::fmt;

use grid_geom::Side;
use thiserror::Error;

pub use color::Color;
pub use parse::{ParseSchemeError, ParseSchemeErrorKind};
pub(crate) use phrase::Phrase;

/// The colours of the solved cube's six sides, each with a letter of its own.
///
/// As text, a scheme is one of these, in either letter case:
///
/// | Text | Means |
/// | --- | --- |
/// | `default`, `wca`, `color-blind` (or `colour-blind`) | The constant of that name |
/// | `WRGYOB` | Six of [`Color`]'s constants, by their letters, in the order U R F D L B |
/// | `K=#222222 R G Y P=#f8c B` | The same with any colours, parted by spaces or commas |
/// | `K=#222(black) R G Y P=#f8c(hot pink) B` | The same with [names](Color::with_name) for those colours |
///
/// It prints with all six colours written out.
///
/// ```
/// use cube_net::{Color, Cube, Net, Scheme, Side};
///
/// let japanese: Scheme = "WRGBOY".parse()?;
/// assert_eq!(japanese.color(Side::Down), Color::BLUE);
///
/// let net = Cube::SOLVED.to_net().with_scheme(japanese);
/// assert!(net.to_string().ends_with("B B B"));
/// assert_eq!(Net::parse_with(&net.to_string(), japanese)?, net);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scheme(pub(crate) [Color; 6]);

/// Why six colours make no [`Scheme`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SchemeError {
    /// A text net could not tell two sides apart.
    #[error("two sides have the letter {letter}")]
    RepeatedLetter {
        /// The letter.
        letter: char,
        /// The later of the two sides.
        side: Side,
    },
    /// A scheme cannot [repaint](crate::state::Scan::repainted_scheme) a scan, since it lacks one of its colours.
    #[error("the scan has {}, and the scheme has no such colour", color.name())]
    MissingColor {
        /// The scan's colour.
        color: Color,
    },
}

impl Scheme {
    /// Yellow on top and red in front.
    pub const DEFAULT: Self = Self([
        Color::YELLOW,
        Color::GREEN,
        Color::RED,
        Color::WHITE,
        Color::BLUE,
        Color::ORANGE,
    ]);

    /// White on top and green in front, as the WCA holds a cube to scramble it.
    pub const WCA: Self = Self([
        Color::WHITE,
        Color::RED,
        Color::GREEN,
        Color::YELLOW,
        Color::ORANGE,
        Color::BLUE,
    ]);

    /// Like the default, with cyan (`C`) for green, and with shades that stay apart for people who
    /// lack the cones for red, for green or for blue.
    pub const COLOR_BLIND: Self = Self([
        Color::from_hex(b'Y', 0xffd500),
        Color::from_hex(b'C', 0x55c4ff),
        Color::from_hex(b'R', 0x9e0f1f),
        Color::WHITE,
        Color::from_hex(b'B', 0x3030f0),
        Color::from_hex(b'O', 0xdb7b1f),
    ]);

    /// The scheme with these colours, in the order U R F D L B. Two sides may look alike.
    ///
    /// # Errors
    ///
    /// If two colours have the same letter.
    pub fn new(colors: [Color; 6]) -> Result<Self, SchemeError> {
        match repeated_letter(&colors) {
            Some(side) => {
                let letter = colors[side.index()].letter();
                Err(SchemeError::RepeatedLetter { letter, side })
            }
            None => Ok(Self(colors)),
        }
    }

    /// The colour of the stickers that start on a side.
    #[inline]
    pub const fn color(self, side: Side) -> Color {
        self.0[side.index()]
    }

    /// The side whose colour has this name or letter, in any letter case.
    ///
    /// ```
    /// use cube_net::{Scheme, Side};
    ///
    /// assert_eq!(Scheme::WCA.side_of("Green"), Some(Side::Front));
    /// assert_eq!(Scheme::WCA.side_of("y"), Some(Side::Down));
    /// assert_eq!(Scheme::WCA.side_of("pink"), None);
    /// ```
    pub fn side_of(self, color: &str) -> Option<Side> {
        let wanted = color.trim().to_lowercase();
        let letter = wanted.parse::<char>().ok();
        Side::ALL.into_iter().find(|&side| {
            let own = self.color(side);
            own.name().to_lowercase() == wanted || Some(own.letter().to_ascii_lowercase()) == letter
        })
    }
}

/// The first side whose colour has the letter of an earlier one.
fn repeated_letter(colors: &[Color; 6]) -> Option<Side> {
    Side::ALL.into_iter().find(|side| {
        let (earlier, letter) = (&colors[..side.index()], colors[side.index()].letter());
        earlier.iter().any(|color| color.letter() == letter)
    })
}

impl Default for Scheme {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, others @ ..] = self.0;
        write!(f, "{first}")?;
        others.iter().try_for_each(|color| write!(f, " {color}"))
    }
}

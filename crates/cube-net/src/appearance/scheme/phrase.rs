//! Words that speak of a cube's colours, in whichever scheme they are shown.

use alloc::string::String;

use grid_geom::Side;

use super::Scheme;

/// What stands for each side's colour. These are private-use characters, and a phrase holds no text
/// of the caller's.
const BLANKS: [char; 6] = [
    '\u{e000}', '\u{e001}', '\u{e002}', '\u{e003}', '\u{e004}', '\u{e005}',
];

/// Text with a [blank](Self::blank) for each colour's name. A picture that is given another scheme
/// can then keep its words true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub(crate) String);

impl Phrase {
    /// What to write for the colour of the stickers that start on a side.
    pub(crate) const fn blank(home: Side) -> char {
        BLANKS[home.index()]
    }

    /// The text, with the names of a scheme's colours in the blanks.
    pub(crate) fn in_colors(&self, scheme: Scheme) -> String {
        let mut text = String::new();
        for (words, home) in self.parts() {
            text += words;
            text.extend(home.map(|home| scheme.color(home).name()));
        }
        text
    }

    /// Each run of words, and the side whose colour follows it.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (&str, Option<Side>)> {
        self.0.split_inclusive(BLANKS).map(|part| {
            let home = Side::ALL
                .into_iter()
                .find(|&home| part.ends_with(Self::blank(home)));
            (part.trim_end_matches(BLANKS), home)
        })
    }
}

//! The scheme of a cube that was scanned.

use alloc::string::String;

use grid_geom::Side;

use super::known_colors::{BY_LETTER, KNOWN, Known, shade_of};
use super::likeness::names_by_looks;
use super::value::{Colors, Scan};
use crate::appearance::{Color, Scheme, SchemeError};
use crate::arrays::{self, MapCopy};
use crate::names::{letter, side_of_letter};
use crate::sorting::sort_by_key;

impl Scan {
    /// The cube's own colours, with their names.
    ///
    /// | The scan has | Each colour's name is | Its shade is |
    /// | --- | --- | --- |
    /// | Measured colours | One of the usual six, or black, purple, pink, cyan or grey where it clearly is that | The median of its stickers |
    /// | English words, or the letters `W Y R O G B`, `K` for black and `C` for cyan | That colour's | Its usual one |
    /// | The usual colours or black in German, Dutch, French, Spanish, Portuguese or Italian | As it was written | Its usual one |
    /// | Any other word or letter | As it was written | One that the rest do not have, and few cubes do |
    /// | Digits, or the faces' letters | As it was written | As in [`Scheme::WCA`] |
    ///
    /// Letters count as English if at least four of the six are such, so `B` is not blue among Spanish ones.
    pub fn scheme(&self) -> Scheme {
        match &self.colors {
            Colors::Measured(evidence) => {
                let seen = evidence.medians(self.cube());
                let colors = with_letters(names_by_looks(seen).map_copy(|name| (name, None)));
                Scheme(arrays::from_fn(|side| colors[side].with_rgb(seen[side])))
            }
            Colors::Named(labels) => Scheme(colors_of(labels)),
        }
    }

    /// Its [scheme](Self::scheme) in the shades of another. Each colour stays on its side and keeps its name,
    /// so that what is said of the cube stays true.
    ///
    /// ```
    /// use cube_net::{Color, FaceOrder, Scheme, Side, state::Scan};
    ///
    /// let scan = Scan::parse("YYYY GGGG RRRR WWWW BBBB OOOO", FaceOrder::Urfdlb)?;
    /// assert_eq!(scan.repainted_scheme(Scheme::WCA)?.color(Side::Up), Color::YELLOW);
    /// assert!(scan.repainted_scheme("K=#222 R G Y O B".parse()?).is_err()); // it has no white
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// Colours are matched by name, or else by letter, and cyan paints green, as [`Scheme::COLOR_BLIND`] means
    /// it to. The other scheme names only what the scan does not: a bare letter, if it spells out a name for that
    /// letter, and digits and the faces' letters, side by side.
    ///
    /// # Errors
    ///
    /// If the scan has a colour that the other scheme lacks.
    pub fn repainted_scheme(&self, paints: Scheme) -> Result<Scheme, SchemeError> {
        let (Scheme(mut colors), paints) = (self.scheme(), paints.0);
        let labels = match &self.colors {
            Colors::Named(labels) => Some(labels),
            Colors::Measured(_) => None,
        };
        let with_letter = |letter: char| paints.into_iter().find(|paint| paint.letter() == letter);
        let with_name = |name: &str| {
            let name = name.to_lowercase();
            paints
                .into_iter()
                .find(|paint| paint.name().to_lowercase() == name)
        };
        if let Some(sides) = labels.and_then(placeholders)
            && !colors
                .iter()
                .all(|color| with_letter(color.letter()).is_some())
        {
            return Ok(Scheme(sides.map_copy(|side| paints[side.index()])));
        }

        let has_cyan = colors.iter().any(|color| color.name() == "cyan");
        for (side, color) in colors.iter_mut().enumerate() {
            let name = color.name();
            let is_written_as_letter =
                labels.and_then(|labels| lone_letter(&labels[side])) == Some(color.letter());
            *color = match with_letter(color.letter()) {
                Some(paint) if is_written_as_letter && paint.given_name().is_some() => paint,
                same_letter => {
                    let nameless = same_letter.filter(|paint| paint.known_name().is_none());
                    let english = Known::by_translation(&name).map_or(&*name, |known| known.name);
                    let cyan = with_name("cyan").filter(|_| english == "green" && !has_cyan);
                    let paint = with_name(&name)
                        .or(with_name(english))
                        .or(nameless)
                        .or(cyan);
                    color.with_rgb(
                        paint
                            .ok_or(SchemeError::MissingColor { color: *color })?
                            .rgb(),
                    )
                }
            };
        }
        Ok(Scheme(colors))
    }
}

fn colors_of(labels: &[String; 6]) -> [Color; 6] {
    if let Some(sides) = placeholders(labels) {
        return arrays::from_fn(|at| {
            let (side, name) = (sides[at], &labels[at]);
            named(char::from(letter(side)), name).with_rgb(Scheme::WCA.color(side).rgb())
        });
    }
    let letters = labels.each_ref().map_copy(|label| lone_letter(label));
    let are_english = letters
        .iter()
        .filter_map(|&letter| Known::by_letter(letter?))
        .count()
        >= 4;
    let meanings: [_; 6] = arrays::from_fn(|side| {
        let by_letter = letters[side]
            .filter(|_| are_english)
            .and_then(Known::by_letter);
        Known::by_name(&labels[side]).or(by_letter)
    });
    // Where `B` and `b` are two colours, there is no telling which is blue.
    let is_only_one = |known: &Known| {
        meanings
            .iter()
            .filter(|other| **other == Some(*known))
            .count()
            == 1
    };
    let meanings = meanings.map_copy(|known| known.filter(is_only_one));

    let name_of = |side: usize| meanings[side].map_or(&*labels[side], |known| known.name);
    let colors = with_letters(arrays::from_fn(|side| (name_of(side), letters[side])));
    let mut stand_ins = KNOWN[BY_LETTER..]
        .iter()
        .filter(|&&known| !meanings.contains(&Some(known)));
    arrays::from_fn(|side| {
        let own = meanings[side].map(|known| known.color.rgb());
        let rgb = own
            .or_else(|| shade_of(&labels[side]))
            .or_else(|| Some(stand_ins.next()?.color.rgb()));
        colors[side].with_rgb(rgb.expect("there are more than six stand-ins"))
    })
}

/// The side that each label stands for, if they are digits or the faces' letters and so name no colours.
fn placeholders(labels: &[String; 6]) -> Option<[Side; 6]> {
    if labels
        .iter()
        .all(|label| label.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Some(Side::ALL);
    }
    let sides = labels
        .each_ref()
        .map_copy(|label| side_of_letter(lone_letter(label)?));
    let are_all_there = Side::ALL
        .into_iter()
        .all(|side| sides.contains(&Some(side)));
    are_all_there.then(|| sides.map_copy(|side| side.unwrap_or(Side::Up)))
}

fn lone_letter(label: &str) -> Option<char> {
    let letter = label.parse::<char>().ok()?;
    letter
        .is_ascii_alphabetic()
        .then(|| letter.to_ascii_uppercase())
}

/// Gives six names six letters: each the one that it was written as, or its usual one, or a free one of its own.
fn with_letters(names: [(&str, Option<char>); 6]) -> [Color; 6] {
    let rank = |name: &str| KNOWN.iter().position(|known| known.name == name);
    let mut sides = [0, 1, 2, 3, 4, 5];
    sort_by_key(&mut sides, |&side| {
        (
            names[side].1.is_none(),
            rank(names[side].0).unwrap_or(KNOWN.len()),
        )
    });
    let mut letters = [None; 6];
    for side in sides {
        let (name, written) = names[side];
        let usual = rank(name).map(|at| KNOWN[at].color.letter());
        let own = name.chars().filter(char::is_ascii_alphabetic);
        let wishes = written.into_iter().chain(usual).chain(own).chain('A'..='Z');
        letters[side] = wishes
            .map(|wish| wish.to_ascii_uppercase())
            .find(|&wish| !letters.contains(&Some(wish)));
    }
    arrays::from_fn(|side| named(letters[side].expect("there are 26 letters"), names[side].0))
}

/// A colour that is yet to be painted.
fn named(letter: char, name: &str) -> Color {
    let color = Color::new(letter, [0; 3]).and_then(|color| color.with_name(name));
    color.expect("a scan's names are short, and of letters")
}

//! How a scan writes each sticker, and where its title ends.
//!
//! Neither shows in any one word: `012` is a number or three stickers, and `Robot` is nearly five. So each
//! form is tried under each length of title. What settles it is that a cube has 6 n² stickers in six colours.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::words::{Word, hex, number};
use crate::cubes::cube_n::CubeN;
use crate::names::characters::is_accent;
use crate::scan::size_of_scan;
use crate::sorting::sort_by_key;

/// The most rows that a title may have.
pub(super) const LONGEST_TITLE: usize = 12;

/// Any six letters would make a cube of size 1, and so would many a short text.
pub(super) const SIZES: RangeInclusive<usize> = 2..=CubeN::MAX_SIZE;

/// Where two fit equally well, the first is taken: rows such as `WWWW` are letters and not words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Hex,
    Numbers,
    Letters,
    Words,
}

impl Form {
    pub(super) const fn is_measured(self) -> bool {
        matches!(self, Self::Hex | Self::Numbers)
    }

    pub(super) const fn units_per_sticker(self) -> usize {
        if matches!(self, Self::Numbers) { 3 } else { 1 }
    }

    /// The numbers, colours or names in some words.
    pub(super) fn units<'a>(self, words: &[Word<'a>]) -> Vec<Word<'a>> {
        let runs = words
            .iter()
            .flat_map(|word| word.parts(|c| !is_of_a_name(c)));
        let mut units: Vec<Word<'a>> = Vec::new();
        match self {
            Self::Hex | Self::Numbers => units.extend(
                words
                    .iter()
                    .filter(|word| !word.is_one_of(&["rgb"]))
                    .cloned(),
            ),
            Self::Letters => runs.for_each(|run| {
                let letters = run.text.char_indices();
                units.extend(letters.map(|(at, letter)| run.slice(at..at + letter.len_utf8())));
            }),
            Self::Words => runs.for_each(|run| match units.last_mut() {
                Some(shade) if shade.is_one_of(&["light", "dark"]) => {
                    shade.text = format!("{} {}", shade.text, run.text).into();
                    shade.span.end = run.span.end.max(shade.span.end);
                }
                _ => units.push(run),
            }),
        }
        units
    }

    /// For each row's units, a number that is the same for the same name, or `None` if no sticker is written so.
    fn identify(self, rows: &[Row<'_, '_>]) -> Vec<Vec<Option<usize>>> {
        let words = || rows.iter().flat_map(|row| row.words);
        let are_digits = words().filter(|word| word.text.len() > 1).count() < words().count() / 4;
        let mut names = BTreeMap::new();
        let mut identify = |unit: &Word<'_>| {
            let (is_hex, is_number) = (hex(&unit.text).is_some(), number(&unit.text).is_some());
            let next = names.len();
            match self {
                Self::Hex => is_hex.then_some(0),
                Self::Numbers => (is_number && !are_digits).then_some(0),
                Self::Words if is_hex || is_number || is_row_of_one_letter(&unit.text) => None,
                _ => Some(*names.entry(unit.text.to_lowercase()).or_insert(next)),
            }
        };
        let of_row = |row: &Row<'_, '_>| self.units(row.words).iter().map(&mut identify).collect();
        rows.iter().map(of_row).collect()
    }
}

fn is_row_of_one_letter(word: &str) -> bool {
    word.chars().count() > 2 && word.chars().all(|letter| word.starts_with(letter))
}

/// A letter or a digit of any script, an accent, or a coloured square such as 🟥.
fn is_of_a_name(character: char) -> bool {
    character.is_alphanumeric()
        || is_accent(character)
        || matches!(character, '⬛' | '⬜' | '🟥'..='🟫')
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a, 'b> {
    pub(super) words: &'a [Word<'b>],
    /// Whether it may be part of a title even if each of its words could be a sticker.
    pub(super) may_be_title: bool,
    /// Whether it has a face's only label, and so is no title even if it has a stray word.
    pub(super) is_a_face: bool,
}

/// One way to take some rows. The least is the likeliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Guess {
    /// How many in a hundred of the units are strays, or 0 if they are few enough to be slips.
    stray_percent: usize,
    has_wrong_count: bool,
    /// The units that are no stickers of this form, or have a seventh colour.
    strays: usize,
    pub(super) title_rows: usize,
    pub(super) form: Form,
}

impl Guess {
    pub(super) fn best(rows: &[Row<'_, '_>]) -> Self {
        let mut best = Self::best_in(Form::Hex, rows);
        for form in [Form::Numbers, Form::Letters, Form::Words] {
            if !(best.is_flawless() && best.form.is_measured()) {
                best = best.min(Self::best_in(form, rows));
            }
        }
        best
    }

    pub(super) const fn is_flawless(self) -> bool {
        self.strays == 0 && !self.has_wrong_count
    }

    fn best_in(form: Form, rows: &[Row<'_, '_>]) -> Self {
        let units = form.identify(rows);
        let under_title = |title_rows: usize| {
            let (title, body) = units.split_at(title_rows);
            let colors = six_commonest(body.iter().flatten().flatten().copied());
            let is_stray = |unit: &&Option<usize>| unit.is_none_or(|name| !colors.contains(&name));
            let is_title = |(units, row): (&Vec<_>, &Row<'_, '_>)| {
                !row.is_a_face
                    && (row.may_be_title
                        || units.is_empty()
                        || units.iter().any(|unit| is_stray(&unit)))
            };
            let count = body.iter().flatten().count();
            let strays = body.iter().flatten().filter(is_stray).count();
            let each = form.units_per_sticker();
            let size = size_of_scan(count / each, SIZES);
            // Nine times `orange` is 54 letters of six kinds, but it is the last face of a scan in words.
            let mut words = rows[title_rows..].iter().flat_map(|row| row.words);
            let is_one_word = matches!((words.next(), words.next()), (Some(first), Some(second))
                if first.text == second.text && words.all(|word| word.text == first.text));
            // If the count is wrong anyway, taking most of the text for a title would only hide the real fault.
            let is_mostly_title = size.is_err() && title.iter().flatten().count() > count;
            let is_possible = title_rows == 0
                || count > 0
                    && !is_one_word
                    && !is_mostly_title
                    && title.iter().zip(rows).all(is_title);
            is_possible.then(|| Self {
                stray_percent: if 10 * strays > count {
                    100 * strays / count
                } else {
                    0
                },
                has_wrong_count: count % each != 0 || size.is_err(),
                strays,
                title_rows,
                form,
            })
        };
        let guesses = (0..=LONGEST_TITLE.min(rows.len())).filter_map(under_title);
        guesses.min().expect("there may always be no title")
    }
}

fn six_commonest(names: impl Iterator<Item = usize> + Clone) -> Vec<usize> {
    let mut counts = vec![0; names.clone().max().map_or(0, |last| last + 1)];
    names.for_each(|name| counts[name] += 1);
    let mut present: Vec<usize> = (0..counts.len()).filter(|&name| counts[name] > 0).collect();
    sort_by_key(&mut present, |&name| core::cmp::Reverse(counts[name]));
    present.truncate(6);
    present
}

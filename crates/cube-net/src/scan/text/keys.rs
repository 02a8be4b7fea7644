//! Labels that say where colours belong: to a face, to a sticker's number, or to a channel.

use alloc::vec::Vec;
use core::ops::Range;

use grid_geom::Side;

use super::error::{ParseScanError, ParseScanErrorKind};
use super::words::Word;
use crate::arrays::MapCopy;
use crate::sorting::sort_by_key;

/// All that a label may mean. Only the labels beside it tell whether `R` is a face or a channel.
#[derive(Clone, Default)]
pub(super) struct Key {
    pub(super) span: Range<usize>,
    pub(super) face: Option<Side>,
    pub(super) number: Option<u32>,
    pub(super) channel: Option<usize>,
}

impl Key {
    /// Reads a label such as `U`, `Front face`, `17`, `U5` or `green`.
    pub(super) fn of(label: &Word<'_>) -> Self {
        let span = label.span.clone();
        let mut words = label.split().filter(|word| !word.is_one_of(&["face"]));
        let (Some(word), None) = (words.next(), words.next()) else {
            return Self {
                span,
                ..Self::default()
            };
        };
        let name = word.text.trim_end_matches(|c: char| c.is_ascii_digit());
        let face = match name.to_ascii_lowercase().as_str() {
            "top" => Some(Side::Up),
            "bottom" => Some(Side::Down),
            name => name.parse().ok(),
        };
        let number = word.text[name.len()..].parse().ok();
        Self {
            span,
            face,
            number: number.filter(|_| face.is_some() || name.is_empty()),
            channel: channel_named(&word.text),
        }
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.face.is_none() && self.number.is_none() && self.channel.is_none()
    }

    pub(super) fn error(&self, kind: ParseScanErrorKind) -> ParseScanError {
        ParseScanError::new(self.span.clone(), kind)
    }
}

/// What some labels go by.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keying {
    Faces,
    Numbers,
    Channels,
}

impl Keying {
    pub(super) fn of<'a>(keys: impl Iterator<Item = &'a Key> + Clone) -> Option<Self> {
        let has_face = |&face: &Side| keys.clone().any(|key| key.face == Some(face));
        let has_channel = |channel| keys.clone().any(|key| key.channel == Some(channel));
        let numbers = keys.clone().filter(|key| Self::Numbers.knows(key)).count();
        // Colours as labels have both R and B, so it takes more to tell faces. Any that are missing are then named.
        if Side::ALL.into_iter().filter(has_face).count() > 3 {
            Some(Self::Faces)
        } else if numbers > 1 && 2 * numbers > keys.clone().count() {
            Some(Self::Numbers)
        } else {
            (0..3).all(has_channel).then_some(Self::Channels)
        }
    }

    pub(super) fn knows(self, key: &Key) -> bool {
        match self {
            Self::Faces => key.face.is_some(),
            Self::Numbers => key.number.is_some() && key.face.is_none(),
            Self::Channels => key.channel.is_some(),
        }
    }

    /// The words under all the labels, in the order of their numbers or channels, and marked with their faces.
    pub(super) fn arrange(
        self,
        mut entries: Vec<(Key, Vec<Word<'_>>)>,
    ) -> Result<Vec<Word<'_>>, ParseScanError> {
        if let Some((key, _)) = entries.iter().find(|(key, _)| !self.knows(key)) {
            return Err(key.error(ParseScanErrorKind::UnknownKey));
        }
        if self == Self::Channels {
            for three in entries.chunks_mut(3) {
                sort_by_key(three, |(key, _)| key.channel);
                let is_wrong = |(nth, (key, words)): &(usize, &(Key, Vec<_>))| {
                    key.channel != Some(*nth) || words.len() != 1
                };
                if let Some((_, (key, _))) = three.iter().enumerate().find(is_wrong) {
                    return Err(key.error(ParseScanErrorKind::UnknownKey));
                }
            }
        } else {
            sort_by_key(&mut entries, |(key, _)| {
                (key.face.map(Side::index), key.number)
            });
            check_numbers(entries.iter().map(|(key, _)| key))?;
        }
        let marked = entries.into_iter().flat_map(|(key, words)| {
            let face = key.face.filter(|_| self == Self::Faces);
            words.into_iter().map(move |word| Word {
                face: face.or(word.face),
                ..word
            })
        });
        Ok(marked.collect())
    }
}

/// Each face's numbers must rise by one.
fn check_numbers<'a>(keys: impl Iterator<Item = &'a Key> + Clone) -> Result<(), ParseScanError> {
    for (before, key) in keys.clone().zip(keys.skip(1)) {
        if let Some(expected) = before.number.map(|number| number.saturating_add(1))
            && key.face == before.face
            && key.number != Some(expected)
        {
            return Err(key.error(ParseScanErrorKind::WrongNumber { expected }));
        }
    }
    Ok(())
}

pub(super) fn channel_named(word: &str) -> Option<usize> {
    let is_named =
        |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
    ["red", "green", "blue"].into_iter().position(is_named)
}

/// Where red, green and blue are among a colour's three numbers, unless a heading says otherwise.
pub(super) const RGB: [usize; 3] = [0, 1, 2];

/// The columns of a table that hold red, green and blue.
#[derive(Clone, Copy)]
pub(super) struct Channels(pub(super) [usize; 3]);

impl Channels {
    /// Reads a heading such as `b,g,r`, `BGR` or `id,mean_red,mean_green,mean_blue`.
    pub(super) fn of_heading(words: &[Word<'_>]) -> Option<Self> {
        if let [word] = words {
            return word.is_one_of(&["bgr"]).then_some(Self([2, 1, 0]));
        }
        let column = |channel| {
            let names = |word: &Word<'_>| {
                let mut parts = word.parts(|c| !c.is_alphabetic());
                parts.any(|part| channel_named(&part.text) == Some(channel))
            };
            words.iter().position(names)
        };
        let columns = [column(0)?, column(1)?, column(2)?];
        let [red, green, blue] = columns;
        (red != green && green != blue && blue != red).then_some(Self(columns))
    }

    /// Where each is among the three, once the other columns are gone.
    pub(super) fn order(self) -> [usize; 3] {
        self.0
            .map_copy(|column| self.0.iter().filter(|&&other| other < column).count())
    }
}

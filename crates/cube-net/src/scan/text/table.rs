//! Finds the stickers in lines of text, among titles, comments, headings and labels.

use alloc::vec::Vec;

use super::columns::{
    FEWEST_STICKERS, label_by_first_face, label_by_first_number, odd_row, take_color_heading,
    take_heading,
};
use super::error::ParseScanError;
use super::form::{self, Form, Guess};
use super::keys::{Channels, Key, Keying};
use super::rows::{Row, rows_of};
use super::words::Word;
use crate::names::characters::is_line_end;

/// The words that stand for stickers.
pub(super) struct Listing<'a> {
    pub(super) words: Vec<Word<'a>>,
    pub(super) form: Form,
    /// Where red, green and blue are among each colour's three, if a heading says so.
    pub(super) channels: Option<[usize; 3]>,
    /// A row under a heading that does not fit the others. If the words make no scan, it is why.
    pub(super) odd_row: Option<ParseScanError>,
}

/// `body` is the part of `text` to read.
pub(super) fn read<'a>(text: &str, body: &'a str) -> Result<Listing<'a>, ParseScanError> {
    let lines = body.split(is_line_end).map(|line| Word::within(text, line));
    let mut rows: Vec<_> = lines.flat_map(|line| rows_of(&line)).collect();
    let channels = take_heading(&mut rows);
    rows.retain(|row| !row.is_comment);
    let odd_row = channels.and_then(|_| odd_row(&rows));

    // A first column may be stickers, as in `U U U`, so it is taken for labels only if the rows do not read as
    // they stand. One that numbers 24 rows or more is always labels, since no colours count upwards.
    let mut best = guess(&rows);
    let has_changed = match best.is_flawless() {
        true => label_by_first_number(&mut rows, FEWEST_STICKERS),
        false => {
            take_color_heading(&mut rows)
                || label_by_first_face(&mut rows)
                || label_by_first_number(&mut rows, 6)
        }
    };
    if has_changed {
        best = guess(&rows);
    }
    rows.drain(..best.title_rows);
    Ok(Listing {
        words: follow_labels(rows)?,
        form: best.form,
        channels: channels.map(Channels::order),
        odd_row,
    })
}

fn guess(rows: &[Row<'_>]) -> Guess {
    let has_odd_label = |row: &Row<'_>| row.key.as_ref().is_some_and(Key::is_unknown);
    // Columns that have no names are headed 0, 1, 2 and so on.
    let numbers_the_columns = |row: &Row<'_>| {
        (0..)
            .zip(&row.words)
            .all(|(nth, word)| word.text.parse() == Ok(nth))
    };
    let are_labels_odd = rows.last().is_some_and(has_odd_label);
    let mut labels = [0; 6];
    let face_of = |row: &Row<'_>| Some(row.key.as_ref()?.face?.index());
    rows.iter()
        .filter_map(face_of)
        .for_each(|face| labels[face] += 1);
    let rows = rows.iter().map(|row| form::Row {
        is_a_face: labels == [1; 6] && face_of(row).is_some(),
        words: &row.words,
        may_be_title: numbers_the_columns(row) || has_odd_label(row) && !are_labels_odd,
    });
    Guess::best(&rows.collect::<Vec<_>>())
}

/// Labels that mean nothing here, such as `Row 1`, leave the words in the order in which they stand.
fn follow_labels(rows: Vec<Row<'_>>) -> Result<Vec<Word<'_>>, ParseScanError> {
    let keys = rows.iter().filter_map(|row| row.key.as_ref());
    let keying = Keying::of(keys.filter(|key| !key.is_unknown())).filter(|&keying| {
        let mut keys = rows.iter().filter_map(|row| row.key.as_ref());
        // Six faces may be labelled red, green, blue and so on.
        keying != Keying::Channels
            || keys.clone().count() > 6 && keys.all(|key| key.channel.is_some())
    });
    let mut entries: Vec<(Key, Vec<Word<'_>>)> = Vec::new();
    for Row { key, words, .. } in rows {
        match (
            key.filter(|key| keying.is_some_and(|keying| keying.knows(key))),
            entries.last_mut(),
        ) {
            (Some(key), _) => entries.push((key, words)),
            (None, Some((_, earlier))) => earlier.extend(words),
            (None, None) => {
                let unlabelled = |word: &Word<'_>| Key {
                    span: word.span.clone(),
                    ..Key::default()
                };
                entries.extend(words.first().map(unlabelled).map(|key| (key, words)));
            }
        }
    }
    match keying {
        Some(keying) => keying.arrange(entries),
        None => Ok(entries.into_iter().flat_map(|(_, words)| words).collect()),
    }
}

//! Tables whose columns are not all stickers: their headings, and a first column of labels.

use alloc::vec::Vec;

use grid_geom::Side;

use super::error::{ParseScanError, ParseScanErrorKind};
use super::form::LONGEST_TITLE;
use super::keys::{Channels, Key};
use super::rows::Row;
use super::words::{Word, hex, number};
use crate::arrays::MapCopy;
use crate::sorting::sort_by_key;

/// The stickers of the smallest cube. A table with a row for each has at least so many.
pub(super) const FEWEST_STICKERS: usize = 24;

/// Removes a heading that names the channels, and all above it, and keeps only their columns.
/// The heading may be a comment, as NumPy writes it.
pub(super) fn take_heading(rows: &mut Vec<Row<'_>>) -> Option<Channels> {
    let is_value = |word: &&Word<'_>| number(&word.text).is_some() || hex(&word.text).is_some();
    let values = |row: &Row<'_>| row.words.iter().filter(is_value).count();
    let (at, channels) = (0..rows.len().min(2 * LONGEST_TITLE))
        .rev()
        .find_map(|at| {
            let channels = Channels::of_heading(&rows[at].words)?;
            let is_above_values = |row: &Row<'_>| values(row) >= row.words.len().min(3);
            let below = rows[at + 1..]
                .iter()
                .filter(|row| !row.is_comment && !row.words.is_empty());
            // A note among the stickers, such as `# red, green and blue`, is no heading. A title above one has
            // fewer numbers than three stickers do.
            let is_first = rows[..at]
                .iter()
                .filter(|row| !row.is_comment)
                .map(values)
                .sum::<usize>()
                < 9;
            // The first row below may be the one with an empty cell.
            (is_first && below.take(2).any(is_above_values)).then_some((at, channels))
        })?;
    let width = rows[at].words.len();
    rows.drain(..=at);
    rows.retain(|row| !row.is_comment);
    // A heading of one word, `BGR`, is over all three.
    if width > 1 {
        keep_columns(rows, &channels.0, width);
    }
    Some(channels)
}

/// In a table with a row for each sticker, the first of a few rows that have more or fewer cells than the rest.
pub(super) fn odd_row(rows: &[Row<'_>]) -> Option<ParseScanError> {
    // A word alone may be a face's label.
    let rows = rows.iter().filter(|row| row.words.len() > 1);
    let mut widths = Vec::from_iter(rows.clone().map(|row| row.words.len()));
    sort_by_key(&mut widths, |&width| width);
    let expected = *widths.get(widths.len() / 2)?;
    let mut odd = rows.filter(|row| row.words.len() != expected);
    if widths.len() < FEWEST_STICKERS || 4 * odd.clone().count() > widths.len() {
        return None;
    }
    let words = &odd.next()?.words;
    let (found, span) = (words.len(), words[0].span.start..words.last()?.span.end);
    let cause = ParseScanErrorKind::UnevenRow { found, expected };
    Some(ParseScanError::new(span, cause))
}

/// Does as [`take_heading`] for a heading such as `face,row,column,colour`.
pub(super) fn take_color_heading(rows: &mut Vec<Row<'_>>) -> bool {
    let mut top = rows.iter().take(LONGEST_TITLE).enumerate().rev();
    let heading =
        top.find_map(|(at, row)| Some((at, row.words.iter().position(Word::heads_colors)?)));
    let Some((at, column)) = heading else {
        return false;
    };
    let (width, below) = (rows[at].words.len(), &mut rows[at + 1..]);
    // A title such as `My colour scan` may stand above the rows of a small cube.
    let is_table = below.len() >= FEWEST_STICKERS && keep_columns(below, &[column], width);
    if is_table {
        rows.drain(..=at);
    }
    is_table
}

/// Keeps only some columns of a heading that has `width`, if the rows fit it. Faces or numbers in the first
/// column become labels.
fn keep_columns(rows: &mut [Row<'_>], columns: &[usize], width: usize) -> bool {
    // A heading may leave out the first columns' names, so the columns are counted from the right.
    let row_width = rows.first().map_or(0, |row| row.words.len());
    if !(width..=width + 2).contains(&row_width)
        || rows.iter().any(|row| row.words.len() != row_width)
    {
        return false;
    }
    let unnamed = row_width - width;
    let is_kept = |column| columns.iter().any(|kept| kept + unnamed == column);
    let are_numbered = numbered_rows(rows) == rows.len();
    for row in rows {
        if row.key.is_none() && !is_kept(0) {
            row.key = first_as_key(row).filter(|key| are_numbered || key.face.is_some());
        }
        let mut kept = (0..).map(is_kept);
        row.words.retain(|_| kept.next() == Some(true));
    }
    true
}

fn first_as_key(row: &Row<'_>) -> Option<Key> {
    row.words.first().filter(|_| row.key.is_none()).map(Key::of)
}

fn take_first_as_key(row: &mut Row<'_>) {
    row.key = first_as_key(row);
    row.words.remove(0);
}

/// Finds labels without colons, if each face starts equally many rows.
pub(super) fn label_by_first_face(rows: &mut [Row<'_>]) -> bool {
    let face_of = |row: &Row<'_>| first_as_key(row)?.face;
    // `R` and `B` may also start rows of colours, but those are not as long as the rows that `U` starts.
    let up = rows.iter().rfind(|row| face_of(row) == Some(Side::Up));
    let width = up.map(|row| row.words.len());
    let label_of = |row: &Row<'_>| face_of(row).filter(|_| Some(row.words.len()) == width);
    let counts = Side::ALL.map_copy(|face| {
        rows.iter()
            .filter(|row| label_of(row) == Some(face))
            .count()
    });
    let are_labels = counts[0] > 0 && counts == [counts[0]; 6];
    if are_labels {
        let labelled = rows.iter_mut().filter(|row| label_of(row).is_some());
        labelled.for_each(take_first_as_key);
    }
    are_labels
}

/// Finds a first column that numbers the rows, if it has at least so many.
pub(super) fn label_by_first_number(rows: &mut [Row<'_>], fewest: usize) -> bool {
    let count = numbered_rows(rows);
    if count >= fewest {
        rows.iter_mut()
            .rev()
            .take(count)
            .for_each(take_first_as_key);
    }
    count >= fewest
}

/// How many of the last rows start with a number, if those count from 0 or 1, in any order. Else 0.
fn numbered_rows(rows: &[Row<'_>]) -> usize {
    let width = rows.last().map_or(0, |row| row.words.len());
    let number_of = |row: &Row<'_>| {
        first_as_key(row)?
            .number
            .filter(|_| width > 1 && row.words.len() == width)
    };
    let mut numbers: Vec<u32> = rows.iter().rev().map_while(number_of).collect();
    sort_by_key(&mut numbers, |&number| number);
    let count_from = |first: u32| (first..).zip(&numbers).all(|(nth, &number)| nth == number);
    if count_from(0) || count_from(1) {
        numbers.len()
    } else {
        0
    }
}

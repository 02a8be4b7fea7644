//! Splits a line into its labels, its words and its comment.

use alloc::vec::Vec;

use super::keys::Key;
use super::words::Word;
use crate::names::characters::is_space;

/// A line, or as much of one as follows one label.
pub(super) struct Row<'a> {
    pub(super) key: Option<Key>,
    pub(super) words: Vec<Word<'a>>,
    pub(super) is_comment: bool,
}

pub(super) fn rows_of<'a>(line: &Word<'a>) -> Vec<Row<'a>> {
    let text = &line.text;
    let end = comment_start(text).unwrap_or(text.len());
    let row = |key, part: Word<'a>, is_comment| Row {
        key,
        words: part.split().collect(),
        is_comment,
    };
    // The colons of a time of day end no label.
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_time =
        |at: usize| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    let colons = text[..end].match_indices([':', '=']).map(|(at, _)| at);
    let colons: Vec<usize> = colons.filter(|&at| !is_in_time(at)).collect();

    let (mut rows, mut key, mut start) = (Vec::new(), None, 0);
    for &colon in &colons {
        // A line's only label may have many words. Of several, each is the word before its colon.
        let mut label = line.slice(start..colon);
        if colons.len() > 1
            && let Some(last) = label.split().last()
        {
            let before = line.slice(start..last.span.start - line.span.start);
            rows.push(row(key.take(), before, false));
            label = last;
        }
        if label.split().next().is_some() {
            key = Some(Key::of(&label));
        }
        start = colon + 1;
    }
    let mut last = row(key, line.slice(start..end), false);
    // `Front face` is a label even without a colon.
    if start == 0
        && last.words.len() == 2
        && let key @ Key { face: Some(_), .. } = Key::of(&line.slice(0..end))
    {
        last.key = Some(key);
        last.words.clear();
    }
    rows.push(last);
    let comment = text[end..].trim_start_matches(['#', '/']);
    rows.push(row(
        None,
        line.slice(text.len() - comment.len()..text.len()),
        true,
    ));
    rows.retain(|row| row.key.is_some() || !row.words.is_empty());
    rows
}

/// A `#` starts a comment, unless it starts a colour in hex, what was meant for one, or a spreadsheet's
/// error such as `#N/A`.
fn comment_start(line: &str) -> Option<usize> {
    let starts_comment = |&at: &usize| match line[at..].strip_prefix('#') {
        Some(rest) => {
            let word = rest
                .split(|c: char| !c.is_alphanumeric())
                .next()
                .unwrap_or_default();
            let is_hex = word.chars().all(|c| c.is_ascii_hexdigit());
            let is_error = rest[word.len()..].starts_with(['/', '!', '?']);
            !is_error && (word.len() < 3 || !is_hex && !word.contains(|c: char| c.is_ascii_digit()))
        }
        None => line[at..].starts_with("//") && !line[..at].ends_with(|c| !is_space(c)),
    };
    line.match_indices(['#', '/'])
        .map(|(at, _)| at)
        .find(starts_comment)
}

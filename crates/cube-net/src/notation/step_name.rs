//! The names of steps and methods that also spell moves, such as `F2L`.

use core::ops::Range;

use crate::names::characters::{is_line_end, is_prime, is_space};

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "F2L", "F3L", "F2B", "EF2L", "FB", "SB", "FBDR", "DR", "LBL", "ZZ", "ZZF2L", "ZBF2L",
    "LS", "ELS", "LSLL", "ZBLS", "L2L", "LL", "ELL", "LLEF", "ZBLL", "ZZLL",
    "1LLL", "2LLL", "3LLL", "4LLL", "LSE", "L2E", "L3E", "L4E", "L5E", "L6E",
    "BLD", "MBLD", "3BLD", "4BLD", "5BLD",
];

/// The steps that are done pair by pair, so that a `2` after them is no half turn.
const NUMBERED: &[&str] = &["F2L", "SB"];

/// Whether a word is a name, which may have a number as `F2L1` does. `F2B2` is two half turns.
pub(super) fn is_name(word: &str) -> bool {
    let name = word.trim_end_matches(|last: char| last.is_ascii_digit());
    let names = match &word[name.len()..] {
        "2" => NUMBERED,
        _ => NAMES,
    };
    name.len() > 1 && names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The bytes of the label that starts a line, given where the line's first word starts: a name, as a
/// title above moves or before them. A text that is only a name has nothing to label, and is moves.
pub(super) fn label_at(text: &str, start: usize) -> Option<Range<usize>> {
    let after = text[start..].trim_start_matches(char::is_alphanumeric);
    let word = &text[start..text.len() - after.len()];
    let is_in_move = |next: char| is_prime(next) || matches!(next, '@' | '+');
    if !is_name(word) || after.starts_with(is_in_move) || text.trim_matches(is_space) == word {
        return None;
    }
    let rest_of_line = after.split(is_line_end).next().unwrap_or_default();
    // Two letters before other moves, as in `LL U R`, are as likely to be moves.
    let precedes_moves = rest_of_line
        .trim_start_matches(' ')
        .starts_with(|next: char| next.is_alphabetic() || matches!(next, '(' | '['));
    if word.len() == 2 && precedes_moves {
        return None;
    }
    // A title takes in its number and its marks, as in `F2L #1:`.
    let marks = match rest_of_line.contains(char::is_alphabetic) {
        true => usize::from(after.starts_with(':')),
        false => rest_of_line.trim_end_matches(is_space).len(),
    };
    Some(start..start + word.len() + marks)
}

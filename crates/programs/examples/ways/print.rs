//! Numbers, dots and lists of patterns as the program prints them.

use std::io::Write;

use programs::console::Failure;
use unlock_pattern::{Notation, Pattern};

/// The number with a comma between its thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let number = number.into();
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1_000),
    }
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// The names of some dots, with a separator between them.
pub(crate) fn joined(dots: &[u8], notation: Notation, separator: &str) -> String {
    let name = |&dot: &u8| match notation {
        Notation::Letters => char::from(b'a' + dot).to_string(),
        _ => (dot + u8::from(notation == Notation::Keypad)).to_string(),
    };
    Vec::from_iter(dots.iter().map(name)).join(separator)
}

pub(crate) fn text(pattern: &Pattern, notation: Notation) -> Result<String, Failure> {
    pattern.to_string_in(notation).map_err(Failure::new)
}

/// Writes patterns one a line, or as one set, and returns how many there were.
pub(crate) fn patterns(
    out: &mut impl Write,
    patterns: impl IntoIterator<Item = Pattern>,
    notation: Notation,
    as_set: bool,
) -> Result<usize, Failure> {
    let (opening, closing) = if as_set { ("{", "}\n") } else { ("", "") };
    let mut count = 0;
    write!(out, "{opening}")?;
    for pattern in patterns {
        if as_set {
            let comma = if count == 0 { "" } else { "," };
            write!(out, "{comma}[{}]", joined(pattern.dots(), notation, ","))?;
        } else {
            writeln!(out, "{}", text(&pattern, notation)?)?;
        }
        count += 1;
    }
    write!(out, "{closing}")?;
    out.flush()?;
    Ok(count)
}

/// Writes the counts of each length from `min_length` on, and their sum.
pub(crate) fn counts(
    out: &mut impl Write,
    counts: &[u128],
    min_length: usize,
) -> Result<(), Failure> {
    let total = grouped(counts.iter().sum::<u128>());
    for (length, &count) in counts.iter().enumerate().skip(min_length) {
        writeln!(out, "{length:>2} dots  {:>1$}", grouped(count), total.len())?;
    }
    Ok(writeln!(out, "in all   {total}")?)
}

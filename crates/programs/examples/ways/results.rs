//! A list of patterns, or their counts by length, in the form that the flags ask for.

use std::io::Write;

use programs::console::{self, Failure};
use serde_json::json;
use unlock_pattern::{Lock, Notation, Pattern};

use crate::args::Args;
use crate::json::{Named, exact};
use crate::print::{grouped, joined, text};

/// Writes patterns one a line, or as one set, and returns how many there were.
pub(crate) fn patterns(
    out: &mut impl Write,
    args: &Args,
    patterns: impl IntoIterator<Item = Pattern>,
    notation: Notation,
) -> Result<usize, Failure> {
    let (opening, closing) = if args.set { ("{", "}\n") } else { ("", "") };
    let mut count = 0;
    write!(out, "{opening}")?;
    for pattern in patterns {
        if args.json {
            console::write_json(out, &Named::new(&pattern, notation)?)?;
        } else if args.set {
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

/// Writes the counts of each length that the lock allows, and their sum.
pub(crate) fn counts(
    out: &mut impl Write,
    args: &Args,
    counts: &[u128],
    lock: Lock,
) -> Result<(), Failure> {
    let total = counts.iter().sum::<u128>();
    let by_length = counts.iter().enumerate().skip(lock.min_length());
    if args.json {
        let by_length =
            by_length.map(|(length, &count)| json!({ "length": length, "count": exact(count) }));
        let result =
            json!({ "lock": lock, "count": exact(total), "by_length": Vec::from_iter(by_length) });
        return Ok(console::write_json(out, &result)?);
    }
    let total = grouped(total);
    for (length, &count) in by_length {
        writeln!(out, "{length:>2} dots  {:>1$}", grouped(count), total.len())?;
    }
    Ok(writeln!(out, "in all   {total}")?)
}

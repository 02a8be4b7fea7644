//! A study's patterns as CSV.

use std::io::Write;

use unlock_pattern::{Lock, Notation, Pattern};

use crate::args::Args;
use crate::console::{self, Failure};
use crate::hint;

const HEADER: &str = "line,pattern,andriotis,rating,sun,song,dots,starts_top_left,turns,\
    knight_moves,passed_over,euclidean_length,chebyshev_length,meetings,crossings,retraced,stroke_kinds";

pub(crate) fn write(out: &mut impl Write, args: &Args, lock: Lock) -> Result<(), Failure> {
    let input = args.input()?.replace("\r\n", "\n");
    let (mut bad_lines, mut has_numbers, mut has_zero) = (0, false, false);
    let mut is_blank = true;
    writeln!(out, "{HEADER}")?;
    for (number, line) in (1..).zip(input.split(['\n', '\r'])) {
        // A spreadsheet saves an empty row as its separators.
        if line
            .chars()
            .all(|letter| letter.is_whitespace() || ",;\"\u{feff}".contains(letter))
        {
            continue;
        }
        is_blank = false;
        match lock.parse_pattern_in(line, args.numbering()) {
            Ok(pattern) => {
                let counts_from_zero = args.notation_of(line) == Notation::Numbers;
                has_numbers |= counts_from_zero;
                has_zero |= counts_from_zero && pattern.dots().contains(&0);
                write_row(out, number, &pattern, args.numbering())?;
            }
            Err(error) => {
                bad_lines += 1;
                let cause = hint::for_pattern(error.kind());
                let message = console::with_caret(line, number, error.span(), cause);
                console::remark(format_args!("error: {message}"));
            }
        }
    }
    out.flush()?;
    if is_blank {
        console::remark("warning: the input has no patterns");
    } else if has_numbers && !has_zero {
        console::remark(
            "warning: no pattern uses dot 0; if the file counts from 1, add --keypad, \
             and if a spreadsheet saved it, it may have lost leading zeros",
        );
    }
    match bad_lines {
        0 => Ok(()),
        _ => Err(Failure::new(format_args!(
            "bad lines left out of the table: {bad_lines}"
        ))),
    }
}

fn write_row(
    out: &mut impl Write,
    line: usize,
    pattern: &Pattern,
    numbering: Notation,
) -> Result<(), Failure> {
    // With points between them, a spreadsheet keeps the dots as text, a leading zero included.
    let first = u8::from(numbering == Notation::Keypad);
    let dots: Vec<_> = pattern
        .dots()
        .iter()
        .map(|dot| (dot + first).to_string())
        .collect();
    let strength = pattern.strength();
    Ok(writeln!(
        out,
        "{line},{},{},{},{:.6},{:.6},{},{},{},{},{},{:.6},{},{},{},{},{}",
        dots.join("."),
        strength.andriotis(),
        strength.rating(),
        strength.sun(),
        strength.song(),
        strength.dots(),
        u8::from(strength.starts_top_left()),
        strength.turns(),
        strength.knight_moves(),
        strength.passed_over(),
        strength.euclidean_length(),
        strength.chebyshev_length(),
        strength.meetings(),
        strength.crossings(),
        strength.retraced(),
        strength.stroke_kinds(),
    )?)
}

//! A study's patterns as CSV, with their ratings, scores, features and guess numbers.

use std::io::{self, Write};

use csv::{ByteRecord, Writer};
use programs::console::{self, Failure};
use unlock_pattern::{Lock, Notation, Pattern};

use crate::args::Args;
use crate::cells::inert;
use crate::limits::Limit;
use crate::responses::{self, Response, Responses};
use crate::{guess, print};

const HEADER: &str = "line,pattern,andriotis,rating,sun,song,dots,starts_top_left,turns,\
    knight_moves,passed_over,euclidean_length,chebyshev_length,meetings,crossings,retraced,stroke_kinds,\
    andriotis_band,sun_band,song_band,guess_number";

/// Each row is the input's own cells, if it has columns, and then ours.
pub(crate) fn write(out: &mut impl Write, args: &Args, lock: Lock) -> Result<(), Failure> {
    let text = responses::with_plain_line_ends(console::read_text(args.file())?);
    let responses = Responses::new(args, lock, &text)?;
    responses.check_numbering().map_err(Failure::new)?;
    let (model, attacker) = (guess::model(args, lock)?, guess::attacker(args, lock)?);
    let (mut ranking, mut gave_up) = (attacker.ranking(&model), None);
    let theirs = Vec::from_iter(
        responses
            .header
            .iter()
            .flat_map(|header| &header.record.cells),
    );

    let mut table = Writer::from_writer(out);
    let mut write_row = |cells: &mut dyn Iterator<Item = &str>, ours: &str| {
        let mut row = ByteRecord::new();
        for _ in &theirs {
            row.push_field(inert(cells.next().unwrap_or_default()).as_bytes());
        }
        row.extend(ours.split(','));
        table.write_byte_record(&row).map_err(write_failure)
    };
    write_row(&mut theirs.iter().copied(), &our_names(&theirs))?;
    let bad_rows = responses.for_each(
        |Response {
             line,
             cells,
             pattern,
             ..
         }| {
            let guess_number = match ranking.guess_number(&pattern) {
                Ok(Some(number)) => number.to_string(),
                Ok(None) if attacker.allows(&pattern) => format!(">{}", args.most_guesses()),
                Ok(None) => "blocked".into(),
                Err(error) => {
                    gave_up = Some(error);
                    String::new()
                }
            };
            let ours = our_cells(line, &pattern, args.numbering());
            write_row(&mut cells.iter(), &format!("{ours},{guess_number}"))
        },
    )?;
    table.flush()?;
    if let Some(error) = gave_up {
        args.cut_short(
            Limit::Steps,
            format_args!("some guess numbers are blank: {error}"),
        )?;
    }
    match bad_rows {
        0 => Ok(()),
        _ => Err(Failure::new(format_args!(
            "bad lines left out of the table: {bad_rows}"
        ))),
    }
}

/// Keeps the kind of an I/O error, which tells a closed pipe from a fault.
fn write_failure(error: csv::Error) -> Failure {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error).into(),
        _ => Failure::new(error),
    }
}

/// A name that the input has already gets `ways_` before it.
fn our_names(theirs: &[&str]) -> String {
    let unique = |name: &str| {
        let mut name = name.to_owned();
        while theirs
            .iter()
            .any(|their| their.trim().eq_ignore_ascii_case(&name))
        {
            name.insert_str(0, "ways_");
        }
        name
    };
    Vec::from_iter(HEADER.split(',').map(unique)).join(",")
}

fn our_cells(line: usize, pattern: &Pattern, numbering: Notation) -> String {
    let strength = pattern.strength();
    format!(
        "{line},{},{},{},{:.6},{:.6},{},{},{},{},{},{:.6},{},{},{},{},{},{},{},{}",
        // With points between them, a spreadsheet keeps the dots as text, a leading zero included.
        print::joined(pattern.dots(), numbering, "."),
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
        strength.andriotis_band(),
        strength.sun_band(),
        strength.song_band(),
    )
}

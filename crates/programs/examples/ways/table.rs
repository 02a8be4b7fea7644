//! A study's patterns as CSV or JSON, with their ratings, scores, features and guess numbers.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::iter;

use csv::{ByteRecord, Writer};
use programs::console::{self, Failure};
use serde::Serialize;
use unlock_pattern::{Lock, Notation, Pattern, Strength};

use crate::args::Args;
use crate::bad_rows::BadRows;
use crate::cells::inert;
use crate::guess::GuessNumber;
use crate::json::Named;
use crate::limits::Limit;
use crate::responses::{self, Responses, Row};
use crate::{guess, print};

const HEADER: &str = "line,pattern,andriotis,rating,sun,song,dots,starts_top_left,turns,\
    knight_moves,passed_over,euclidean_length,chebyshev_length,meetings,crossings,retraced,stroke_kinds,\
    andriotis_band,sun_band,song_band,guess_number";

pub(crate) fn write(out: &mut impl Write, args: &Args, lock: Lock) -> Result<(), Failure> {
    let text = responses::with_plain_line_ends(console::read_text(args.file())?);
    let responses = Responses::new(args, lock, &text)?;
    responses.check_numbering()?;
    let (model, attacker) = (guess::model(args, lock)?, guess::attacker(args, lock)?);
    let (mut ranking, mut gave_up) = (attacker.ranking(&model), None);
    let theirs = Vec::from_iter(
        responses
            .header
            .iter()
            .flat_map(|header| &header.record.cells),
    );

    let guess = |pattern: &Pattern| {
        let guess = GuessNumber::new(ranking.guess_number(pattern), &attacker, pattern);
        if let GuessNumber::GaveUp(error) = &guess {
            gave_up = Some(error.clone());
        }
        guess
    };
    let bad_rows = match args.json {
        true => write_json(out, args, &responses, &theirs, guess)?,
        false => write_csv(out, args, &responses, &theirs, guess)?,
    };
    if let Some(error) = gave_up {
        args.cut_short(
            Limit::Steps,
            format_args!("some guess numbers are blank: {error}"),
        )?;
    }
    match bad_rows.count {
        0 => Ok(()),
        count => Err(Failure::new(format_args!(
            "bad lines left out of the table: {count}"
        ))),
    }
}

#[derive(Serialize)]
struct JsonRow<'a> {
    line: usize,
    #[serde(flatten)]
    pattern: Named<'a>,
    strength: Strength,
    #[serde(flatten)]
    guess: GuessNumber,
    cells: BTreeMap<&'a str, &'a str>,
}

/// A bad row is an error in its place among the others.
fn write_json(
    out: &mut impl Write,
    args: &Args,
    responses: &Responses<'_>,
    theirs: &[&str],
    mut guess: impl FnMut(&Pattern) -> GuessNumber,
) -> Result<BadRows, Failure> {
    let keys = distinct_keys(theirs);
    responses.for_each(|row| {
        let response = match row {
            Row::Good(response) => response,
            Row::Bad(record, fault) => {
                return Ok(console::write_json_error(out, &fault.failure(record))?);
            }
        };
        let cells = response.cells.iter().chain(iter::repeat(""));
        let row = JsonRow {
            line: response.line,
            pattern: Named::new(&response.pattern, args.numbering())?,
            strength: response.pattern.strength(),
            guess: guess(&response.pattern),
            cells: keys.iter().map(String::as_str).zip(cells).collect(),
        };
        Ok(console::write_json(out, &row)?)
    })
}

/// An object holds a key once, so a name that comes again gets its column's number after it.
fn distinct_keys(names: &[&str]) -> Vec<String> {
    let mut taken = HashSet::<String>::from_iter(names.iter().map(|&name| name.into()));
    let mut seen = HashSet::new();
    let key = |(&name, column): (&&str, usize)| {
        let mut key = name.to_owned();
        if !seen.insert(key.clone()) {
            while !taken.insert(key.clone()) {
                key += &format!("_{column}");
            }
        }
        key
    };
    names.iter().zip(1..).map(key).collect()
}

/// Each row is the input's own cells, if it has columns, and then ours.
fn write_csv(
    out: &mut impl Write,
    args: &Args,
    responses: &Responses<'_>,
    theirs: &[&str],
    mut guess: impl FnMut(&Pattern) -> GuessNumber,
) -> Result<BadRows, Failure> {
    let mut table = Writer::from_writer(out);
    let mut write_row = |cells: &mut dyn Iterator<Item = &str>, ours: &str| {
        let mut row = ByteRecord::new();
        for _ in theirs {
            row.push_field(inert(cells.next().unwrap_or_default()).as_bytes());
        }
        row.extend(ours.split(','));
        table.write_byte_record(&row).map_err(write_failure)
    };
    write_row(&mut theirs.iter().copied(), &our_names(theirs))?;
    let bad_rows = responses.for_each(|row| {
        let Row::Good(response) = row else {
            return Ok(());
        };
        let guess_number = match guess(&response.pattern) {
            GuessNumber::Found(number) => number.to_string(),
            GuessNumber::OverLimit => format!(">{}", args.most_guesses()),
            GuessNumber::Blocked => "blocked".into(),
            GuessNumber::GaveUp(_) => String::new(),
        };
        let ours = our_cells(response.line, &response.pattern, args.numbering());
        write_row(
            &mut response.cells.iter(),
            &format!("{ours},{guess_number}"),
        )
    })?;
    table.flush()?;
    Ok(bad_rows)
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

//! Reads a whole study, or a blocklist. A bad row would skew the figures unseen, so it is refused.

use std::path::Path;

use programs::console::{self, Failure};
use serde_json::json;
use unlock_pattern::{Corpus, Lock, Model, Pattern};

use crate::args::Args;
use crate::print;
use crate::responses::{self, Response, Responses, Row};

/// The most rows of a file that is held in memory. `--table` holds none.
const MAX_ROWS: usize = 1_000_000;

/// The most contexts that a model may come to hold, at about 100 bytes each.
const MAX_CONTEXTS: usize = 3_000_000;

pub(crate) fn read(args: &Args, lock: Lock, path: &Path) -> Result<Corpus, Failure> {
    let counts = counts(args, lock, path)?;
    Corpus::from_counts(lock, counts).map_err(|error| in_file(path, Failure::new(error)))
}

/// A study may come from the stock lock, though the one to guess at demands more dots. It is then on
/// the lock of its shortest pattern.
pub(crate) fn for_training(args: &Args, lock: Lock, path: &Path) -> Result<Corpus, Failure> {
    let at_least = |length: usize| {
        lock.with_min_length(length.min(lock.min_length()))
            .map_err(Failure::new)
    };
    let counts = counts(args, at_least(Lock::ANDROID.min_length())?, path)?;
    let lengths = counts.iter().map(|(pattern, _)| pattern.dots().len());
    let lock = at_least(lengths.min().unwrap_or(usize::MAX))?;
    let moved = counts.into_iter().filter_map(|(pattern, count)| {
        // Only the least length changes, and every pattern has it.
        Some((lock.pattern(pattern.dots().iter().copied()).ok()?, count))
    });
    Corpus::from_counts(lock, moved).map_err(|error| in_file(path, Failure::new(error)))
}

/// Refuses to train a model that might not fit in memory.
pub(crate) fn check_order(corpus: &Corpus, order: usize) -> Result<(), Failure> {
    if Model::max_contexts(corpus, order).map_err(Failure::new)? > MAX_CONTEXTS {
        let most = print::grouped(MAX_CONTEXTS as u64);
        return Err(Failure::new(format_args!(
            "a model of this study may need over {most} contexts; lower --order"
        )));
    }
    Ok(())
}

/// One pattern a line, as `--guesses` writes them. One that is too short for the lock does no harm.
pub(crate) fn blocklist(args: &Args, lock: Lock, path: &Path) -> Result<Vec<Pattern>, Failure> {
    let text = responses::with_plain_line_ends(console::read_text(path)?);
    let lock = lock.with_min_length(2).map_err(Failure::new)?;
    let rows = rows(&Responses::in_lines(args, lock, &text), path)?;
    Ok(rows.into_iter().map(|(pattern, _)| pattern).collect())
}

fn counts(args: &Args, lock: Lock, path: &Path) -> Result<Vec<(Pattern, u64)>, Failure> {
    let text = study_text(path)?;
    let responses = Responses::new(args, lock, &text).and_then(Responses::with_counts);
    rows(&responses?, path)
}

/// No cell is written out again as data, so the encoding of the other columns does not matter.
pub(crate) fn study_text(path: &Path) -> Result<String, Failure> {
    console::read_text_lossy(path).map(responses::with_plain_line_ends)
}

fn rows(responses: &Responses<'_>, path: &Path) -> Result<Vec<(Pattern, u64)>, Failure> {
    let mut rows = Vec::new();
    for_each(responses, path, |response| {
        rows.push((response.pattern, response.count));
        Ok(())
    })?;
    Ok(rows)
}

/// Fails unless every row is good.
pub(crate) fn for_each(
    responses: &Responses<'_>,
    path: &Path,
    mut take: impl FnMut(Response<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    responses
        .check_numbering()
        .map_err(|doubt| in_file(path, doubt))?;
    let mut rows = 0;
    let bad_rows = responses.for_each(|row| {
        let Row::Good(response) = row else {
            return Ok(());
        };
        rows += 1;
        if rows > MAX_ROWS {
            let most = print::grouped(MAX_ROWS as u64);
            let failure = Failure::new(format_args!("a file holds up to {most} patterns"));
            return Err(in_file(path, failure.on_line(response.line)));
        }
        take(response)
    })?;
    match bad_rows.count {
        0 => Ok(()),
        _ => Err(in_file(path, bad_rows.refusal())),
    }
}

pub(crate) fn in_file(path: &Path, failure: Failure) -> Failure {
    match console::is_dash(path) {
        true => failure,
        false => failure
            .about(path.display())
            .caused_by(&json!({ "file": path.to_string_lossy() })),
    }
}

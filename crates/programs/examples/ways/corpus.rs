//! Reads a whole study, or a blocklist. A bad row would skew the figures unseen, so it is refused.

use std::fmt::Display;
use std::path::Path;

use programs::console::{self, Failure};
use unlock_pattern::{Corpus, Lock, Model, Pattern};

use crate::args::Args;
use crate::print;
use crate::responses::{self, Response, Responses};

/// The most rows of a file that is held in memory. `--table` holds none.
const MAX_ROWS: usize = 1_000_000;

/// The most contexts that a model may come to hold, at about 100 bytes each.
const MAX_CONTEXTS: usize = 3_000_000;

pub(crate) fn read(args: &Args, lock: Lock, path: &Path) -> Result<Corpus, Failure> {
    let counts = counts(args, lock, path)?;
    Corpus::from_counts(lock, counts).map_err(|error| in_file(path, error))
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
    Corpus::from_counts(lock, moved).map_err(|error| in_file(path, error))
}

/// Refuses to train a model that might not fit in memory.
pub(crate) fn check_order(corpus: &Corpus, order: usize) -> Result<(), Failure> {
    let symbols = corpus
        .frequencies()
        .iter()
        .map(|(pattern, _)| pattern.dots().len() + 1);
    let dots = usize::from(corpus.lock().dot_count());
    let possible = (dots + 1).saturating_pow(order.clamp(1, Model::MAX_ORDER) as u32 - 1);
    if possible.min(symbols.sum()) > MAX_CONTEXTS {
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
    let bad_rows = responses.for_each(|response| {
        rows += 1;
        if rows > MAX_ROWS {
            let (most, line) = (print::grouped(MAX_ROWS as u64), response.line);
            return Err(in_file(
                path,
                format_args!("a file holds up to {most} patterns (line {line})"),
            ));
        }
        take(response)
    })?;
    match bad_rows {
        0 => Ok(()),
        _ => Err(in_file(
            path,
            format_args!("bad lines to mend or remove: {bad_rows}"),
        )),
    }
}

pub(crate) fn in_file(path: &Path, cause: impl Display) -> Failure {
    match console::is_dash(path) {
        true => Failure::new(cause),
        false => Failure::new(format_args!("{}: {cause}", path.display())),
    }
}

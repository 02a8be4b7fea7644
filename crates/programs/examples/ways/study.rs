//! A report on a study: its figures, and its heat map.

use std::io::Write;
use std::slice;

use programs::console::{self, Failure, Outputs};
use serde_json::{Value, json};
use unlock_pattern::study::{GuessError, Outcome};
use unlock_pattern::{Corpus, Lock, Notation};

use crate::args::Args;
use crate::attack::{self, Attack};
use crate::limits::Limit;
use crate::print::{self, grouped, percent};
use crate::{corpus, draw, json, progress};

const MOST_FREQUENT_SHOWN: usize = 5;

pub(crate) fn write(
    out: &mut impl Write,
    outputs: &mut Outputs,
    args: &Args,
    lock: Lock,
) -> Result<(), Failure> {
    let corpus = corpus::read(args, lock, args.file())?;
    let attack = Attack::new(args, slice::from_ref(&corpus))?;
    let reaches = |outcome: &Outcome, share| outcome.guesswork(share).is_ok();
    // The study's own figures stand even if the model gives up. Any other error is in the flags.
    let outcome = match progress::while_spinning("guessing", || attack.run(&corpus, reaches)) {
        outcome @ (Ok(_) | Err(GuessError::GaveUp { .. })) => outcome,
        Err(error) => return Err(Failure::new(error)),
    };
    draw::show(
        out,
        outputs,
        args,
        args.numbering(),
        || Ok(corpus.picture()),
    )?;

    if args.json {
        write_json(
            out,
            &corpus,
            args.numbering(),
            &attack,
            outcome.as_ref().ok(),
        )?;
    } else {
        let (count, distinct) = (grouped(corpus.count()), corpus.frequencies().len() as u64);
        writeln!(
            out,
            "Patterns on the {lock} lock: {count} ({} distinct)",
            grouped(distinct)
        )?;
        write_counts(out, &corpus, args.numbering())?;
        attack.write(out, &corpus, outcome.as_ref().ok())?;
    }
    outcome
        .map(drop)
        .or_else(|error| args.cut_short(Limit::Steps, error))
}

fn write_json(
    out: &mut impl Write,
    corpus: &Corpus,
    notation: Notation,
    attack: &Attack,
    outcome: Option<&Outcome>,
) -> Result<(), Failure> {
    let frequencies = corpus.frequencies();
    let most_frequent = &frequencies[..frequencies.len().min(MOST_FREQUENT_SHOWN)];
    let by_length =
        lengths(corpus).map(|(length, count)| json!({ "length": length, "count": count }));
    let runs = |order| {
        Value::from_iter(
            runs(corpus, order).map(|(dots, count)| json!({ "dots": dots, "count": count })),
        )
    };
    let study = json!({
        "lock": corpus.lock(),
        "count": corpus.count(),
        "distinct": frequencies.len(),
        "most_frequent": json::frequencies(most_frequent, notation)?,
        "well_known_count": well_known(corpus).unwrap_or(0),
        "by_length": Value::from_iter(by_length),
        "by_first_dot": corpus.count_by_first_dot(),
        "by_last_dot": corpus.count_by_last_dot(),
        "strokes": runs(2),
        "runs_of_three": runs(3),
        "at_best": attack::figures(&Outcome::at_best(corpus)),
        "model": outcome.map(attack::figures),
        "method": attack.method(),
    });
    Ok(console::write_json(out, &study)?)
}

/// How many of its patterns are well known, if any are.
fn well_known(corpus: &Corpus) -> Option<u64> {
    let well_known = (corpus.frequencies().iter()).filter(|(pattern, _)| pattern.is_well_known());
    well_known.map(|&(_, count)| count).reduce(|a, b| a + b)
}

/// Each length that comes, and how often.
fn lengths(corpus: &Corpus) -> impl Iterator<Item = (usize, u64)> {
    (0..)
        .zip(corpus.count_by_length())
        .filter(|&(_, count)| count > 0)
}

/// Each run of so many dots, the commonest first. A lock of two dots has no runs of three.
fn runs(corpus: &Corpus, order: usize) -> impl Iterator<Item = (Vec<u8>, u64)> {
    corpus.ngrams(order).unwrap_or_default().into_iter()
}

fn write_counts(out: &mut impl Write, corpus: &Corpus, notation: Notation) -> Result<(), Failure> {
    let mut section = |title: &str, rows: Vec<(String, u64)>| -> Result<(), Failure> {
        if !rows.is_empty() {
            writeln!(out, "\n{title}")?;
        }
        let width = rows.iter().map(|(name, _)| name.len()).fold(16, usize::max);
        for (name, count) in rows {
            let share = percent(count as f64 / corpus.count() as f64);
            writeln!(out, "  {name:<width$}{:>10}{share:>8}", grouped(count))?;
        }
        Ok(())
    };
    let frequencies = corpus.frequencies().iter();
    let most_frequent = (frequencies.take(MOST_FREQUENT_SHOWN))
        .map(|(pattern, count)| Ok((print::text(pattern, notation)?, *count)));
    section(
        "Most frequent",
        most_frequent.collect::<Result<_, Failure>>()?,
    )?;

    section(
        "Well known",
        Vec::from_iter(well_known(corpus).map(|count| ("in all".into(), count))),
    )?;

    section(
        "Lengths",
        lengths(corpus)
            .map(|(dots, count)| (format!("{dots} dots"), count))
            .collect(),
    )?;

    for (order, title) in [
        (2, "Commonest strokes"),
        (3, "Commonest runs of three dots"),
    ] {
        let named =
            runs(corpus, order).map(|(dots, count)| (print::joined(&dots, notation, "-"), count));
        section(title, named.take(MOST_FREQUENT_SHOWN).collect())?;
    }
    Ok(())
}

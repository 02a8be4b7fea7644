//! A report on a study: its figures, and its heat map.

use std::io::Write;
use std::slice;

use programs::console::{Failure, Outputs};
use unlock_pattern::study::{GuessError, Outcome};
use unlock_pattern::{Corpus, Lock, Notation};

use crate::args::Args;
use crate::attack::Attack;
use crate::print::{self, grouped, percent};
use crate::{corpus, draw, progress};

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

    let (count, distinct) = (grouped(corpus.count()), corpus.frequencies().len() as u64);
    writeln!(
        out,
        "Patterns on the {lock} lock: {count} ({} distinct)",
        grouped(distinct)
    )?;
    write_counts(out, &corpus, args.numbering())?;
    attack.write(out, args, &corpus, outcome)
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
    let most_frequent = (frequencies.clone().take(MOST_FREQUENT_SHOWN))
        .map(|(pattern, count)| Ok((print::text(pattern, notation)?, *count)));
    section(
        "Most frequent",
        most_frequent.collect::<Result<_, Failure>>()?,
    )?;

    let well_known = frequencies.filter(|(pattern, _)| pattern.is_well_known());
    let well_known = well_known.map(|&(_, count)| count).reduce(|a, b| a + b);
    section(
        "Well known",
        Vec::from_iter(well_known.map(|count| ("in all".into(), count))),
    )?;

    let lengths = (0..)
        .zip(corpus.count_by_length())
        .filter(|&(_, count)| count > 0);
    section(
        "Lengths",
        lengths
            .map(|(dots, count)| (format!("{dots} dots"), count))
            .collect(),
    )?;

    for (order, title) in [
        (2, "Commonest strokes"),
        (3, "Commonest runs of three dots"),
    ] {
        // A lock of two dots has no runs of three.
        let runs = corpus.ngrams(order).unwrap_or_default().into_iter();
        let named = runs.map(|(dots, count)| (print::joined(&dots, notation, "-"), count));
        section(title, named.take(MOST_FREQUENT_SHOWN).collect())?;
    }
    Ok(())
}

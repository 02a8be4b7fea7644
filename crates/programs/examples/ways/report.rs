//! How much one pattern gives away, and how many a lock has.

use std::io::Write;

use programs::console::{Failure, Outputs};
use unlock_pattern::{Candidates, Glimpse, Listing, Lock, Notation, Pattern};

use crate::args::Args;
use crate::limits::Limit;
use crate::print::{self, grouped};
use crate::{advice, draw, guess, hint, list, progress};

const LOOK_ALIKES_SHOWN: usize = 5;

pub(crate) fn write(
    out: &mut impl Write,
    outputs: &mut Outputs,
    args: &Args,
    lock: Lock,
) -> Result<(), Failure> {
    let input = args.input()?;
    let pattern = (lock.parse_pattern_in(&input, args.numbering()))
        .map_err(|error| Failure::at(&input, error.span(), hint::for_pattern(error.kind())))?;
    let (notation, shape) = (args.notation_of(&input), pattern.shape());
    let (model, attacker) = (guess::model(args, lock)?, guess::attacker(args, lock)?);
    draw::show(out, outputs, args, notation, || {
        Ok(if args.shape_only {
            shape.picture()
        } else {
            pattern.picture()
        })
    })?;

    let gave_up = advice::write(out, args, &pattern, notation, (&model, &attacker))?;
    out.flush()?;
    let listing = list::search(args, &shape);
    write_looks(out, &pattern, &listing, notation)?;
    write_scores(out, &pattern)?;
    out.flush()?;
    write_glimpses(out, &pattern, &listing)?;
    gave_up.map_or(Ok(()), |error| args.cut_short(Limit::Steps, error))
}

fn write_looks(
    out: &mut impl Write,
    pattern: &Pattern,
    listing: &Listing,
    notation: Notation,
) -> Result<(), Failure> {
    let text = |pattern: &Pattern| print::text(pattern, notation);
    let others: Vec<_> = listing
        .patterns()
        .iter()
        .filter(|&other| other != pattern)
        .collect();
    writeln!(
        out,
        "\nOthers that look the same: {}{}",
        at_least(listing),
        others.len()
    )?;
    for other in others.iter().take(LOOK_ALIKES_SHOWN) {
        writeln!(out, "  {}", text(other)?)?;
    }
    if others.len() > LOOK_ALIKES_SHOWN {
        writeln!(out, "  ...")?;
    }
    Ok(writeln!(
        out,
        "Others by turning or mirroring: {}",
        pattern.equivalents().len() - 1
    )?)
}

fn write_scores(out: &mut impl Write, pattern: &Pattern) -> Result<(), Failure> {
    let strength = pattern.strength();
    writeln!(out, "\nPublished meters, which judge looks alone")?;
    let (andriotis, sun, song) = (strength.andriotis(), strength.sun(), strength.song());
    writeln!(
        out,
        "  Andriotis  {andriotis} ({})",
        strength.andriotis_band()
    )?;
    writeln!(out, "  Sun        {sun:.2} ({})", strength.sun_band())?;
    Ok(writeln!(
        out,
        "  Song       {song:.3} ({})",
        strength.song_band()
    )?)
}

fn write_glimpses(
    out: &mut impl Write,
    pattern: &Pattern,
    listing: &Listing,
) -> Result<(), Failure> {
    let lock = pattern.lock();
    let mut rows = progress::while_spinning("counting", || {
        let unseen = lock.count().ok().map(|count| ("nothing".into(), "", count));
        let glimpsed = Glimpse::ALL.iter().filter_map(|&glimpse| {
            let left = lock.candidates(pattern.clues(glimpse)).ok()?;
            Some((glimpse.to_string(), "", left.count()))
        });
        unseen.into_iter().chain(glimpsed).collect::<Vec<_>>()
    });
    rows.push((
        "its shape".into(),
        at_least(listing),
        listing.patterns().len().max(1) as u128,
    ));

    writeln!(
        out,
        "\n{:<26}{:>7}  Patterns left",
        "An onlooker who sees", "Bits"
    )?;
    for (seen, bound, count) in rows {
        writeln!(
            out,
            "  {seen:<24}{:>7.2}  {bound}{}",
            (count as f64).log2(),
            grouped(count)
        )?;
    }
    if lock.dot_count() > Candidates::MAX_DOTS {
        writeln!(
            out,
            "Other glimpses are counted on locks of up to {} dots.",
            Candidates::MAX_DOTS
        )?;
    }
    Ok(())
}

fn at_least(listing: &Listing) -> &'static str {
    if listing.is_complete() {
        ""
    } else {
        "at least "
    }
}

pub(crate) fn write_counts(out: &mut impl Write, lock: Lock) -> Result<(), Failure> {
    let counts = progress::while_spinning("counting", || lock.count_by_length());
    let counts = counts.map_err(Failure::new)?;
    print::counts(out, &counts, lock.min_length())
}

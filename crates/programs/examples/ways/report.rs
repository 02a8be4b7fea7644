//! How much one pattern gives away, and how many a lock has.

use std::io::Write;

use programs::console::{self, Failure, Outputs};
use serde::Serialize;
use serde_json::{Value, json};
use unlock_pattern::{Candidates, Glimpse, Listing, Lock, Notation, Pattern, Strength};

use crate::advice::Advice;
use crate::args::Args;
use crate::guess::GuessNumber;
use crate::json::{Named, exact};
use crate::limits::Limit;
use crate::print::{self, grouped};
use crate::{draw, guess, hint, list, progress, results};

const LOOK_ALIKES_SHOWN: usize = 5;

pub(crate) fn write(
    out: &mut impl Write,
    outputs: &mut Outputs,
    args: &Args,
    lock: Lock,
) -> Result<(), Failure> {
    let input = args.input()?;
    let pattern = (lock.parse_pattern_in(&input, args.numbering())).map_err(|error| {
        Failure::at(&input, error.span(), hint::for_pattern(error.kind())).caused_by(&error)
    })?;
    let (notation, shape) = (args.notation_of(&input), pattern.shape());
    let (model, attacker) = (guess::model(args, lock)?, guess::attacker(args, lock)?);
    draw::show(out, outputs, args, notation, || {
        Ok(if args.shape_only {
            shape.picture()
        } else {
            pattern.picture()
        })
    })?;

    let advice = Advice::new(&pattern, &model, &attacker);
    if args.json {
        write_json(
            out,
            &pattern,
            &advice,
            &list::search(args, &shape),
            notation,
        )?;
    } else {
        advice.write(out, args, &pattern, notation)?;
        out.flush()?;
        let listing = list::search(args, &shape);
        write_looks(out, &pattern, &listing, notation)?;
        write_scores(out, &pattern)?;
        out.flush()?;
        write_glimpses(out, &pattern, &listing)?;
    }
    match advice.guess {
        GuessNumber::GaveUp(error) => args.cut_short(Limit::Steps, error),
        _ => Ok(()),
    }
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    pattern: Named<'a>,
    lock: Lock,
    strength: Strength,
    well_known: bool,
    #[serde(flatten)]
    guess: &'a GuessNumber,
    probability: f64,
    offer: Option<Named<'a>>,
    look_alikes: Vec<Named<'a>>,
    look_alikes_complete: bool,
    symmetric_count: usize,
    glimpses: Vec<Value>,
}

fn write_json(
    out: &mut impl Write,
    pattern: &Pattern,
    advice: &Advice,
    listing: &Listing,
    notation: Notation,
) -> Result<(), Failure> {
    let named = |pattern| Named::new(pattern, notation);
    let glimpses = patterns_left(pattern, listing).into_iter().map(
        |(seen, count)| json!({ "seen": seen, "patterns_left": exact(count), "bits": bits(count) }),
    );
    let report = Report {
        pattern: named(pattern)?,
        lock: pattern.lock(),
        strength: pattern.strength(),
        well_known: pattern.is_well_known(),
        guess: &advice.guess,
        probability: advice.probability,
        offer: advice.offer.as_ref().map(named).transpose()?,
        look_alikes: look_alikes(pattern, listing)
            .map(named)
            .collect::<Result<_, _>>()?,
        look_alikes_complete: listing.is_complete(),
        symmetric_count: pattern.equivalents().len() - 1,
        glimpses: glimpses.collect(),
    };
    Ok(console::write_json(out, &report)?)
}

fn look_alikes<'a>(pattern: &Pattern, listing: &'a Listing) -> impl Iterator<Item = &'a Pattern> {
    listing
        .patterns()
        .iter()
        .filter(move |&other| other != pattern)
}

fn write_looks(
    out: &mut impl Write,
    pattern: &Pattern,
    listing: &Listing,
    notation: Notation,
) -> Result<(), Failure> {
    let text = |pattern: &Pattern| print::text(pattern, notation);
    let others = Vec::from_iter(look_alikes(pattern, listing));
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

/// What an onlooker sees.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Seen {
    Nothing,
    Shape,
    #[serde(untagged)]
    Glimpse(Glimpse),
}

/// It leaves out what the lock is too large to count.
fn patterns_left(pattern: &Pattern, listing: &Listing) -> Vec<(Seen, u128)> {
    let lock = pattern.lock();
    progress::while_spinning("counting", || {
        let unseen = lock.count().ok().map(|count| (Seen::Nothing, count));
        let glimpsed = Glimpse::ALL.iter().filter_map(|&glimpse| {
            let left = lock.candidates(pattern.clues(glimpse)).ok()?;
            Some((Seen::Glimpse(glimpse), left.count()))
        });
        let by_shape = (Seen::Shape, listing.patterns().len().max(1) as u128);
        unseen
            .into_iter()
            .chain(glimpsed)
            .chain([by_shape])
            .collect()
    })
}

fn bits(count: u128) -> f64 {
    (count as f64).log2()
}

fn write_glimpses(
    out: &mut impl Write,
    pattern: &Pattern,
    listing: &Listing,
) -> Result<(), Failure> {
    let rows = patterns_left(pattern, listing);
    writeln!(
        out,
        "\n{:<26}{:>7}  Patterns left",
        "An onlooker who sees", "Bits"
    )?;
    for (seen, count) in rows {
        let (seen, bound) = match seen {
            Seen::Nothing => ("nothing".into(), ""),
            Seen::Glimpse(glimpse) => (glimpse.to_string(), ""),
            Seen::Shape => ("its shape".into(), at_least(listing)),
        };
        writeln!(
            out,
            "  {seen:<24}{:>7.2}  {bound}{}",
            bits(count),
            grouped(count)
        )?;
    }
    if pattern.lock().dot_count() > Candidates::MAX_DOTS {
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

pub(crate) fn write_counts(out: &mut impl Write, args: &Args, lock: Lock) -> Result<(), Failure> {
    let counts = progress::while_spinning("counting", || lock.count_by_length());
    let counts = counts.map_err(Failure::new)?;
    results::counts(out, args, &counts, lock)
}

//! A study's groups side by side, each figure with its interval.

use std::io::Write;
use std::iter;

use programs::console::{self, Failure};
use unicode_width::UnicodeWidthStr;
use unlock_pattern::study::{Bootstrap, Estimate, GuessError, GuessworkError, Outcome};
use unlock_pattern::{Corpus, Lock, Notation, Pattern, Rating};

use crate::args::Args;
use crate::attack::{Attack, GUESSES, SHARES, named_guesses};
use crate::limits::Limit;
use crate::print::{self, grouped, percent};
use crate::{groups, progress};

const MOST_FREQUENT_SHOWN: usize = 3;

pub(crate) fn write(
    out: &mut impl Write,
    args: &Args,
    lock: Lock,
    column: &str,
) -> Result<(), Failure> {
    let (names, groups): (Vec<_>, Vec<_>) = groups::read(args, lock, column)?.into_iter().unzip();
    let bootstrap = Bootstrap::new(args.seed());
    let samples = bootstrap.downsample(&groups);
    let attack = Attack::new(args, &samples)?;
    // A model from elsewhere does not depend on a group's size, and so attacks all of it.
    let attacked = if attack.cross_validates() {
        &samples
    } else {
        &groups
    };
    let reaches = |outcome: &Outcome, share| {
        (bootstrap.guesswork_bits(outcome, share)).is_ok_and(|bits| bits.high.is_finite())
    };

    let mut table = Table {
        names: Vec::from_iter(
            names
                .iter()
                .map(|name| console::printable(name).replace('\n', " ")),
        ),
        rows: Vec::new(),
        bootstrap,
    };
    let gave_up = progress::while_spinning("resampling", || {
        table.add_patterns(&groups, args.numbering())?;
        // With a guess for each phone, one who knows the study opens them all.
        let telling = GUESSES.partition_point(|&tries| tries < samples[0].count());
        let at_best = Vec::from_iter(samples.iter().map(Outcome::at_best));
        table.add_attack("At best", &at_best, &GUESSES[..telling]);
        let mut outcomes = Vec::new();
        for (name, group) in names.iter().zip(attacked) {
            match attack.run(group, reaches) {
                Ok(outcome) => outcomes.push(outcome),
                // The groups' own figures stand even so.
                Err(error @ GuessError::GaveUp { .. }) => return Ok(Some(error)),
                Err(error @ GuessError::Folds { .. }) => {
                    return Err(Failure::new(format_args!("the smallest group: {error}")));
                }
                Err(error) => return Err(Failure::new(format_args!("group `{name}`: {error}"))),
            }
        }
        table.add_attack("Model", &outcomes, &GUESSES);
        Ok(None)
    })?;

    table.write(out)?;
    attack.write_legend(out)?;
    writeln!(
        out,
        "In brackets: 95% intervals, by the bootstrap with seed {}, or Wilson's for a share",
        args.seed()
    )?;
    if samples != groups {
        writeln!(
            out,
            "Phones: where a figure depends on a group's size, each is cut at random to the smallest"
        )?;
    }
    gave_up.map_or(Ok(()), |error| args.cut_short(Limit::Steps, error))
}

/// Each row is a title, and then a cell for each group.
struct Table {
    names: Vec<String>,
    rows: Vec<Vec<String>>,
    bootstrap: Bootstrap,
}

impl Table {
    fn start_section(&mut self, title: &str) {
        if !self.rows.is_empty() {
            self.rows.push(Vec::new());
        }
        self.rows
            .push(iter::once(title.into()).chain(self.names.clone()).collect());
    }

    fn add<T>(&mut self, title: &str, groups: &[T], cell: impl Fn(&T) -> String) {
        let cells = groups.iter().map(cell);
        self.rows
            .push(iter::once(format!("  {title}")).chain(cells).collect());
    }

    fn add_patterns(&mut self, groups: &[Corpus], notation: Notation) -> Result<(), Failure> {
        let bootstrap = self.bootstrap;
        self.start_section(&format!("On the {} lock", groups[0].lock()));
        self.add("Patterns", groups, |group| grouped(group.count()));
        self.add("Distinct", groups, |group| {
            grouped(group.frequencies().len() as u64)
        });
        let mut add_mean = |title, score: fn(&Pattern) -> f64| {
            self.add(title, groups, |group| {
                in_decimals(bootstrap.mean(group, score))
            });
        };
        add_mean("Mean dots", |pattern| pattern.dots().len() as f64);
        add_mean("Mean stroke length", |pattern| {
            pattern.strength().euclidean_length()
        });
        let mut add_share = |title, test: fn(&Pattern) -> bool| {
            self.add(title, groups, |group| {
                in_percent(bootstrap.share(group, test))
            });
        };
        add_share("Start at top left", |pattern| {
            pattern.strength().starts_top_left()
        });
        add_share("Well known", Pattern::is_well_known);
        add_share("Rated weak", |pattern| {
            pattern.strength().rating() == Rating::Weak
        });

        self.start_section("Most frequent");
        for rank in 0..MOST_FREQUENT_SHOWN {
            let cell = |group: &Corpus| match group.frequencies().get(rank) {
                Some((pattern, count)) => Ok(format!(
                    "{} ({})",
                    print::text(pattern, notation)?,
                    grouped(*count)
                )),
                None => Ok("-".into()),
            };
            let cells: Vec<String> = groups.iter().map(cell).collect::<Result<_, Failure>>()?;
            self.add(&(rank + 1).to_string(), &cells, String::clone);
        }
        Ok(())
    }

    fn add_attack(&mut self, title: &str, outcomes: &[Outcome], guesses: &[u64]) {
        let bootstrap = self.bootstrap;
        self.start_section(title);
        self.add("Phones", outcomes, |outcome| grouped(outcome.count()));
        for &tries in guesses {
            self.add(&named_guesses(tries), outcomes, |outcome| {
                (bootstrap.success_rate(outcome, tries)).map_or("unknown".into(), in_percent)
            });
        }
        for share in SHARES {
            let title = format!("Bits to open {}%", 100.0 * share);
            self.add(&title, outcomes, |outcome| {
                match bootstrap.guesswork_bits(outcome, share) {
                    Ok(bits) => in_decimals(bits),
                    Err(GuessworkError::NotReached { guesses, .. }) => {
                        format!("not in {}", named_guesses(guesses))
                    }
                    Err(error) => error.to_string(),
                }
            });
        }
    }

    fn write(&self, out: &mut impl Write) -> Result<(), Failure> {
        let width_of = |column| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell: &String| cell.width()).max().unwrap_or(0)
        };
        let widths = Vec::from_iter((0..=self.names.len()).map(width_of));
        for row in &self.rows {
            let padded = (row.iter().zip(&widths))
                .map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width()));
            writeln!(out, "{}", Vec::from_iter(padded).join("   ").trim_end())?;
        }
        Ok(())
    }
}

fn in_percent(
    Estimate {
        value, low, high, ..
    }: Estimate,
) -> String {
    format!(
        "{} [{:.1}, {:.1}]",
        percent(value),
        100.0 * low,
        100.0 * high
    )
}

fn in_decimals(
    Estimate {
        value, low, high, ..
    }: Estimate,
) -> String {
    format!("{value:.2} [{low:.2}, {high:.2}]")
}

//! A study's groups side by side, each figure with its interval.

use std::io::Write;
use std::iter;

use programs::console::{self, Failure};
use serde_json::json;
use unicode_width::UnicodeWidthStr;
use unlock_pattern::study::{Bootstrap, Estimate, GuessError, GuessworkError, Outcome};
use unlock_pattern::{Lock, Notation};

use crate::args::Args;
use crate::attack::{Attack, named_guesses};
use crate::figures::{AttackFigures, Figures, MOST_FREQUENT_SHOWN};
use crate::limits::Limit;
use crate::print::{self, grouped, percent};
use crate::{groups, progress};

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

    let mut gave_up = None;
    let figures = progress::while_spinning("resampling", || {
        let mut outcomes = Vec::new();
        for (name, group) in names.iter().zip(attacked) {
            match attack.run(group, reaches) {
                Ok(outcome) => outcomes.push(outcome),
                // The groups' own figures stand even so.
                Err(error @ GuessError::GaveUp { .. }) => {
                    gave_up = Some(error);
                    outcomes.clear();
                    break;
                }
                Err(error @ GuessError::Folds { .. }) => {
                    return Err(Failure::new(format_args!("the smallest group: {error}")));
                }
                Err(error) => return Err(Failure::new(format_args!("group `{name}`: {error}"))),
            }
        }
        let of_group = |index| {
            Figures::new(
                bootstrap,
                &groups[index],
                &samples[index],
                outcomes.get(index),
            )
        };
        Ok(Vec::from_iter((0..groups.len()).map(of_group)))
    })?;

    if args.json {
        for (name, figures) in names.iter().zip(&figures) {
            let mut group = figures.to_json(args.numbering())?;
            group["group"] = json!(name);
            group["lock"] = json!(lock);
            group["method"] = attack.method();
            console::write_json(out, &group)?;
        }
    } else {
        Table::new(&names, &figures, lock, args.numbering())?.write(out)?;
        write_legend(out, args, &attack, samples != groups)?;
    }
    gave_up.map_or(Ok(()), |error| args.cut_short(Limit::Steps, error))
}

fn write_legend(
    out: &mut impl Write,
    args: &Args,
    attack: &Attack,
    is_cut: bool,
) -> Result<(), Failure> {
    attack.write_legend(out)?;
    writeln!(
        out,
        "In brackets: 95% intervals, by the bootstrap with seed {}, or Wilson's for a share",
        args.seed()
    )?;
    if is_cut {
        writeln!(
            out,
            "Phones: where a figure depends on a group's size, each is cut at random to the smallest"
        )?;
    }
    Ok(())
}

/// Each row is a title, and then a cell for each group.
struct Table {
    names: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    fn new(
        names: &[String],
        groups: &[Figures<'_>],
        lock: Lock,
        notation: Notation,
    ) -> Result<Self, Failure> {
        let on_one_line = |name: &String| console::printable(name).replace('\n', " ");
        let mut table = Self {
            names: names.iter().map(on_one_line).collect(),
            rows: Vec::new(),
        };
        table.start_section(&format!("On the {lock} lock"));
        table.add_patterns(groups, notation)?;
        table.add_attack(
            "At best",
            groups.iter().map(|group| &group.at_best).collect(),
        );
        table.add_attack(
            "Model",
            groups.iter().flat_map(|group| &group.model).collect(),
        );
        Ok(table)
    }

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

    fn add_patterns(&mut self, groups: &[Figures<'_>], notation: Notation) -> Result<(), Failure> {
        self.add("Patterns", groups, |group| grouped(group.count));
        self.add("Distinct", groups, |group| grouped(group.distinct as u64));
        self.add("Mean dots", groups, |group| in_decimals(group.mean_dots));
        self.add("Mean drawn length", groups, |group| {
            in_decimals(group.mean_drawn_length)
        });
        self.add("Start at top left", groups, |group| {
            in_percent(group.starts_top_left)
        });
        self.add("Well known", groups, |group| in_percent(group.well_known));
        self.add("Rated weak", groups, |group| in_percent(group.rated_weak));

        self.start_section("Most frequent");
        for rank in 0..MOST_FREQUENT_SHOWN {
            let cell = |group: &Figures<'_>| match group.most_frequent.get(rank) {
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

    /// It adds nothing if the attack gave up, and so has no figures.
    fn add_attack(&mut self, title: &str, groups: Vec<&AttackFigures>) {
        let Some(first) = groups.first() else { return };
        self.start_section(title);
        self.add("Phones", &groups, |group| grouped(group.phones));
        for (row, &(tries, _)) in first.success_rates.iter().enumerate() {
            self.add(&named_guesses(tries), &groups, |group| {
                group.success_rates[row]
                    .1
                    .map_or("unknown".into(), in_percent)
            });
        }
        for (row, &(share, _)) in first.bits.iter().enumerate() {
            let title = format!("Bits to open {}%", 100.0 * share);
            self.add(&title, &groups, |group| match &group.bits[row].1 {
                Ok(bits) => in_decimals(*bits),
                Err(GuessworkError::NotReached { guesses, .. }) => {
                    format!("not in {}", named_guesses(*guesses))
                }
                Err(error) => error.to_string(),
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

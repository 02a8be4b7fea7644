//! The command line.

use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use programs::console::{self, Failure};
use unlock_pattern::{Lock, Notation, Rule};

const JOBS: &str = "\
List    ways \"0-2 2-4 4-7\"                its patterns; --draw or --svg them
Rate    ways --report 01247               how safe it is, and a stronger one
        ways --guesses 2000               a blocklist
Count   ways --count --size 4x4           a lock's patterns
        ways --partial \"0-1 4-7\"          those that fit a smudge; --rank them
Study   ways --study --file study.txt     its figures; or compare its --groups
        ways --table --file study.txt     each pattern's scores, as CSV

Dots count from 0, row by row, or from 1 with --keypad, or are letters:
  0 1 2      a b c
  3 4 5      d e f
  6 7 8      g h i

--json prints JSON Lines. For every flag, see ways --help.";

const EXAMPLES: &str = "\
Dots count from 0, row by row, or are letters from a:
  0 1 2      a b c
  3 4 5      d e f
  6 7 8      g h i

Examples:
  ways \"{(0,2),(2,4),(4,7)}\"
  ways --draw --size 4x4 0-3-7
  ways --animate ways.svg 0-2-4-7
  ways --report --keypad 21358
  ways --report --json 01247
  ways --guesses 2000 > blocklist.txt
  ways --partial --count \"0-1 4-7\" --clean 2-8
  ways --table --column pattern --file study.csv > scores.csv
  ways --study --file study.txt --svg heat.svg
  ways --study --column pattern --groups condition --file study.csv
  ways --train study.txt --guesses 100 --min-length 6";

/// Lists every unlock pattern that draws a shape, one a line.
#[derive(Parser)]
#[command(name = "ways", version, after_help = JOBS, after_long_help = EXAMPLES)]
#[command(mut_args = |flag| flag.hide_short_help(true))]
pub(crate) struct Args {
    /// The shape, such as "02 24 47", or the pattern for --report [default: standard input]
    pub(crate) text: Vec<String>,

    /// Read the input from a file; `-` is standard input
    #[arg(long, short, conflicts_with = "text")]
    pub(crate) file: Option<PathBuf>,

    /// Print the patterns as one set, {[0,1,2,4,7],...}
    #[arg(long)]
    pub(crate) set: bool,

    /// Print each result, or a failure, as a line of JSON
    #[arg(long)]
    pub(crate) json: bool,

    /// Report on one pattern: its rating and why, its look-alikes, and what each glimpse gives away
    #[arg(long, group = "job")]
    pub(crate) report: bool,

    /// Read a study, and write CSV of each pattern's rating, scores, features and guess number
    #[arg(long, group = "job")]
    pub(crate) table: bool,

    /// Read a study, and report its figures, its heat map, and its guesswork under a model
    #[arg(long, group = "job")]
    pub(crate) study: bool,

    /// List the first N guesses: a blocklist
    #[arg(long, value_name = "N", group = "job")]
    pub(crate) guesses: Option<usize>,

    /// Count the lock's patterns by length, or with --partial, those that fit the smudge
    #[arg(long, group = "job")]
    pub(crate) count: bool,

    /// Take the shape as only a part of what was drawn
    #[arg(long, conflicts_with_all = ["report", "table", "study", "guesses"], help_heading = "Smudges")]
    pub(crate) partial: bool,

    /// Lines that were not drawn, written as a shape
    #[arg(long, value_name = "SHAPE", help_heading = "Smudges")]
    pub(crate) clean: Option<String>,

    /// The most dots that the pattern has
    #[arg(long, value_name = "DOTS", help_heading = "Smudges")]
    pub(crate) max_length: Option<usize>,

    /// List the likeliest first, as --train also does
    #[arg(long, help_heading = "Smudges")]
    pub(crate) rank: bool,

    /// A study is a table such as CSV, with its patterns in this column [default: one pattern a line]
    #[arg(long, value_name = "NAME", help_heading = "Studies")]
    pub(crate) column: Option<String>,

    /// This column says how many people chose each row's pattern
    #[arg(long, value_name = "NAME", help_heading = "Studies")]
    pub(crate) counts: Option<String>,

    /// Take each row once, though a column is named as counts are, such as `n` or `freq`
    #[arg(long, conflicts_with = "counts", help_heading = "Studies")]
    pub(crate) no_counts: bool,

    /// This column names each row's group; --study gives their figures side by side, with intervals
    #[arg(long, value_name = "NAME", help_heading = "Studies")]
    pub(crate) groups: Option<String>,

    /// Shuffle the folds, and resample the groups, by this seed [default: 0]
    #[arg(long, value_name = "N", help_heading = "Studies")]
    pub(crate) seed: Option<u64>,

    /// Guess with a model trained on this study [default: a rule of people's habits]
    #[arg(long, value_name = "FILE", help_heading = "Guessing")]
    pub(crate) train: Option<PathBuf>,

    /// A trained model predicts each dot from the N - 1 before it [default: 3]
    #[arg(long, value_name = "N", help_heading = "Guessing")]
    pub(crate) order: Option<usize>,

    /// Without --train, --study cross-validates in this many folds [default: 10]
    #[arg(long, value_name = "K", help_heading = "Guessing")]
    pub(crate) folds: Option<usize>,

    /// The attacker knows that the lock refuses these patterns, one a line
    #[arg(long, value_name = "FILE", help_heading = "Guessing")]
    pub(crate) blocklist: Option<PathBuf>,

    /// The lock's columns and rows
    #[arg(long, value_name = "COLUMNSxROWS", default_value = "3x3", value_parser = parse_size, help_heading = "Lock")]
    size: Lock,

    /// When a stroke may pass over a dot not yet taken
    #[arg(long, value_enum, ignore_case = true, default_value_t = RuleName::Android, help_heading = "Lock")]
    rule: RuleName,

    /// The fewest dots in a pattern
    #[arg(long, value_name = "DOTS", default_value_t = Lock::ANDROID.min_length(), help_heading = "Lock")]
    min_length: usize,

    /// Number the dots from 1, as on a keypad
    #[arg(long, help_heading = "Lock")]
    pub(crate) keypad: bool,

    /// Number the dots from 0, for a study whose rows leave that in doubt
    #[arg(long, conflicts_with = "keypad", help_heading = "Lock")]
    pub(crate) from_zero: bool,

    /// Also draw the shape and its patterns, or the reported pattern, in the terminal
    #[arg(long, help_heading = "Pictures")]
    pub(crate) draw: bool,

    /// Write that picture to a file, as SVG; `-` is standard output
    #[arg(long, value_name = "FILE", help_heading = "Pictures")]
    pub(crate) svg: Option<PathBuf>,

    /// Write it as SVG that moves: a finger draws each pattern
    #[arg(long, value_name = "FILE", help_heading = "Pictures")]
    pub(crate) animate: Option<PathBuf>,

    /// Picture the shape alone, without its patterns
    #[arg(long, help_heading = "Pictures")]
    pub(crate) shape_only: bool,

    /// The picture's title
    #[arg(long, help_heading = "Pictures")]
    pub(crate) title: Option<String>,

    /// Stop after this many patterns, up to 5 million [default: 400000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=5_000_000), help_heading = "Limits")]
    pub(crate) max_patterns: Option<u32>,

    /// Make at most this many guesses at a pattern, up to 5 million [default: 400000; for --study, 50000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=5_000_000), help_heading = "Limits")]
    pub(crate) max_guesses: Option<u32>,

    /// Stop a search after this many steps [default: 100 million for a shape, 20 million for guesses]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub(crate) max_steps: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum RuleName {
    /// Never
    Android,
    /// Unless it is horizontal, vertical or at 45°
    #[value(alias = "lineage-os", alias = "lineage")]
    Lineageos,
}

fn parse_size(text: &str) -> Result<Lock, String> {
    let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (columns.trim().parse(), rows.trim().parse()) {
        (Ok(columns), Ok(rows)) => Lock::new(columns, rows).map_err(|error| error.to_string()),
        _ => Err(format!(
            "expected columns and rows up to {}, such as 4x5",
            Lock::MAX_SIDE
        )),
    }
}

impl Args {
    pub(crate) fn lock(&self) -> Result<Lock, Failure> {
        let rule = match self.rule {
            RuleName::Android => Rule::Android,
            RuleName::Lineageos => Rule::LineageOs,
        };
        (self.size.with_rule(rule).with_min_length(self.min_length)).map_err(Failure::new)
    }

    pub(crate) fn order(&self) -> usize {
        self.order.unwrap_or(3)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// The file that has the input, or `-` for standard input.
    pub(crate) fn file(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    pub(crate) fn has_text(&self) -> bool {
        !self.text.is_empty() && self.text != ["-"]
    }

    /// Every file that will be read.
    pub(crate) fn input_files(&self, reads_input: bool) -> Result<Vec<&Path>, Failure> {
        let input = (reads_input && !self.has_text()).then(|| self.file());
        let files = [input, self.train.as_deref(), self.blocklist.as_deref()];
        let files = Vec::from_iter(files.into_iter().flatten());
        if files.iter().filter(|path| console::is_dash(path)).count() > 1 {
            return Err(Failure::new(
                "only one of the input, --train and --blocklist can be standard input",
            ));
        }
        Ok(files)
    }

    pub(crate) fn input(&self) -> Result<String, Failure> {
        match self.has_text() {
            true => Ok(self.text.join(" ")),
            false => console::read_text(self.file()),
        }
    }

    /// The notation to read in. Either one takes letters too.
    pub(crate) fn numbering(&self) -> Notation {
        if self.keypad {
            Notation::Keypad
        } else {
            Notation::Numbers
        }
    }

    pub(crate) fn states_numbering(&self) -> bool {
        self.keypad || self.from_zero
    }

    /// The notation to answer this input in: letters for letters, unless a flag asks for numbers.
    pub(crate) fn notation_of(&self, input: &str) -> Notation {
        match !self.states_numbering() && input.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            true => Notation::Letters,
            false => self.numbering(),
        }
    }
}

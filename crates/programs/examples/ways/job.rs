//! Which job the flags ask for, and which flags each job has a use for.

use programs::console::Failure;

use crate::args::Args;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Job {
    /// The patterns that draw a shape.
    List,
    /// The patterns that fit a smudge, ascending.
    Smudge,
    /// The same, likeliest first.
    RankedSmudge,
    CountSmudge,
    CountLock,
    Report,
    Table,
    Study,
    Guesses(usize),
}

impl Job {
    /// Refuses any flag that the job would ignore.
    pub(crate) fn of(args: &Args) -> Result<Self, Failure> {
        let job = match args.guesses {
            Some(most) => Self::Guesses(most),
            None if args.partial && args.count => Self::CountSmudge,
            None if args.partial && (args.rank || args.train.is_some()) => Self::RankedSmudge,
            None if args.partial => Self::Smudge,
            None if args.count => Self::CountLock,
            None if args.report => Self::Report,
            None if args.table => Self::Table,
            None if args.study => Self::Study,
            None => Self::List,
        };
        if args.json && (args.set || args.draw) {
            let flag = if args.set { "--set" } else { "--draw" };
            return Err(Failure::new(format_args!(
                "--json needs standard output to itself: leave out {flag}"
            )));
        }
        match job.unused_flag(args) {
            Some(cause) => Err(Failure::new(cause)),
            None => Ok(job),
        }
    }

    pub(crate) fn reads_input(self) -> bool {
        !matches!(self, Self::CountLock | Self::Guesses(_))
    }

    fn unused_flag(self, args: &Args) -> Option<String> {
        let flags = [
            ("a shape", !args.text.is_empty(), Need::Input),
            ("a shape or a pattern", args.has_text(), Need::OneValue),
            ("--file", args.file.is_some(), Need::Input),
            ("--set", args.set, Need::List),
            ("--clean", args.clean.is_some(), Need::Smudge),
            ("--max-length", args.max_length.is_some(), Need::Smudge),
            ("--rank", args.rank, Need::RankedSmudge),
            ("--column", args.column.is_some(), Need::Rows),
            ("--counts", args.counts.is_some(), Need::CorpusInColumns),
            ("--no-counts", args.no_counts, Need::CorpusInColumns),
            ("--groups", args.groups.is_some(), Need::StudyInColumns),
            ("--seed", args.seed.is_some(), Need::Chance),
            ("--train", args.train.is_some(), Need::Model),
            ("--order", args.order.is_some(), Need::Corpus),
            ("--folds", args.folds.is_some(), Need::CrossValidation),
            ("--blocklist", args.blocklist.is_some(), Need::Model),
            ("--keypad", args.keypad, Need::Dots),
            ("--from-zero", args.from_zero, Need::Dots),
            ("--draw", args.draw, Need::Subject),
            ("--svg", args.svg.is_some(), Need::Subject),
            ("--animate", args.animate.is_some(), Need::PatternsToDraw),
            ("--shape-only", args.shape_only, Need::PictureOfPatterns),
            ("--title", args.title.is_some(), Need::Picture),
            ("--max-patterns", args.max_patterns.is_some(), Need::Listing),
            (
                "--max-guesses",
                args.max_guesses.is_some(),
                Need::GuessNumbers,
            ),
            ("--max-steps", args.max_steps.is_some(), Need::Search),
        ];
        flags.into_iter().find_map(|(flag, is_given, need)| {
            let (is_met, advice) = self.meets(need, args);
            (is_given && !is_met).then(|| format!("{flag} would do nothing here; {advice}"))
        })
    }

    /// Whether it does, and what to tell the user if not.
    fn meets(self, need: Need, args: &Args) -> (bool, &'static str) {
        use Job::{CountLock, Guesses, List, RankedSmudge, Report, Smudge, Study, Table};

        let has_corpus = self == Study || args.train.is_some();
        let has_model = matches!(self, RankedSmudge | Report | Table | Study | Guesses(_));
        let has_patterns = matches!(self, List | Report);
        let has_picture = args.draw || args.svg.is_some() || args.animate.is_some();
        match need {
            Need::Input => (
                self.reads_input(),
                "--guesses reads none, and --count only with --partial",
            ),
            Need::OneValue => (
                !matches!(self, Table | Study),
                "--table and --study read a --file",
            ),
            Need::Dots => (self != CountLock, "--count names no dots"),
            Need::List => (
                matches!(self, List | Smudge | RankedSmudge | Guesses(_)),
                "it is for a list of patterns",
            ),
            Need::Listing => (
                has_patterns || matches!(self, Smudge | RankedSmudge),
                "it is for a list of a shape's or a smudge's patterns",
            ),
            Need::Smudge => (args.partial, "it needs --partial"),
            Need::RankedSmudge => (self == RankedSmudge, "it needs --partial, without --count"),
            Need::Rows => (
                has_corpus || self == Table,
                "it needs --table, --study or --train",
            ),
            Need::Corpus => (has_corpus, "it needs --study or --train"),
            Need::CorpusInColumns => (
                has_corpus && args.column.is_some(),
                "it needs --column, with --study or --train",
            ),
            Need::StudyInColumns => (
                self == Study && args.column.is_some(),
                "it needs --study and --column",
            ),
            Need::Chance => (
                self == Study && (args.train.is_none() || args.groups.is_some()),
                "it needs --study, with --groups or without --train",
            ),
            Need::CrossValidation => (
                self == Study && args.train.is_none(),
                "it needs --study, without --train",
            ),
            Need::Model => (
                has_model,
                "it needs --guesses, --report, --table, --study or --partial --rank",
            ),
            Need::GuessNumbers => (
                matches!(self, Report | Table | Study),
                "it needs --report, --table or --study",
            ),
            Need::Search => (
                has_model || self == List,
                "--count takes no steps, and --partial only with --rank",
            ),
            Need::Subject | Need::Picture if args.groups.is_some() => {
                (false, "--groups has no picture")
            }
            Need::Subject => (
                has_patterns || matches!(self, Smudge | RankedSmudge | Study),
                "--count, --table and --guesses have no picture",
            ),
            Need::Picture if args.json => (has_picture, "with --json it needs --svg or --animate"),
            Need::Picture => (
                has_picture || self == Study,
                "it needs --draw, --svg, --animate or --study",
            ),
            Need::PictureOfPatterns => (
                has_picture && has_patterns,
                "it needs --draw or --svg, for a shape's patterns or --report",
            ),
            Need::PatternsToDraw => (
                has_patterns && !args.shape_only,
                "it needs a shape's patterns or --report, without --shape-only",
            ),
        }
    }
}

/// What a job must have for a flag to act on.
#[derive(Clone, Copy)]
enum Need {
    Input,
    OneValue,
    Dots,
    List,
    Listing,
    Smudge,
    RankedSmudge,
    Rows,
    Corpus,
    CorpusInColumns,
    StudyInColumns,
    Chance,
    CrossValidation,
    Model,
    GuessNumbers,
    Search,
    Subject,
    Picture,
    PictureOfPatterns,
    PatternsToDraw,
}

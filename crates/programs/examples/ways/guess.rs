//! Guessing: the model, and what its attacker knows.

use std::io::Write;

use programs::console::Failure;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use unlock_pattern::study::{Attacker, GuessError};
use unlock_pattern::{Guesses, Lock, Model, Notation, Pattern};

use crate::args::Args;
use crate::limits::Limit;
use crate::{corpus, results};

/// When an attacker comes to a pattern, or why that is not known.
pub(crate) enum GuessNumber {
    Found(u64),
    OverLimit,
    Blocked,
    GaveUp(GuessError),
}

impl GuessNumber {
    pub(crate) fn new(
        found: Result<Option<u64>, GuessError>,
        attacker: &Attacker,
        pattern: &Pattern,
    ) -> Self {
        match found {
            Ok(Some(number)) => Self::Found(number),
            Ok(None) if attacker.allows(pattern) => Self::OverLimit,
            Ok(None) => Self::Blocked,
            Err(error) => Self::GaveUp(error),
        }
    }
}

impl Serialize for GuessNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (number, status) = match self {
            Self::Found(number) => (Some(number), "found"),
            Self::OverLimit => (None, "over_limit"),
            Self::Blocked => (None, "blocked"),
            Self::GaveUp(_) => (None, "gave_up"),
        };
        let mut fields = serializer.serialize_struct("GuessNumber", 2)?;
        fields.serialize_field("guess_number", &number)?;
        fields.serialize_field("guess_status", status)?;
        fields.end()
    }
}

/// The model of `--train`, or else the one that needs no study.
pub(crate) fn model(args: &Args, lock: Lock) -> Result<Model, Failure> {
    match &args.train {
        Some(path) => {
            let corpus = corpus::for_training(args, lock, path)?;
            corpus::check_order(&corpus, args.order())?;
            Model::train(&corpus, args.order()).map_err(Failure::new)
        }
        None => Ok(Model::without_study(lock)),
    }
}

/// One who knows the lock's least length and `--blocklist`.
pub(crate) fn attacker(args: &Args, lock: Lock) -> Result<Attacker, Failure> {
    let attacker = Attacker::new().with_guess_limit(args.most_guesses());
    let mut attacker = (attacker.with_min_length(lock.min_length())).map_err(Failure::new)?;
    if let Some(nodes) = args.max_steps {
        attacker = attacker.with_node_limit(nodes);
    }
    if let Some(path) = &args.blocklist {
        attacker = attacker.with_blocklist(corpus::blocklist(args, lock, path)?);
    }
    Ok(attacker)
}

pub(crate) fn write_blocklist(
    out: &mut impl Write,
    args: &Args,
    lock: Lock,
    most: usize,
) -> Result<(), Failure> {
    let (model, attacker) = (model(args, lock)?, attacker(args, lock)?);
    list(
        out,
        args,
        &mut attacker.guesses(&model),
        most,
        args.numbering(),
    )
}

/// Writes the first so many guesses, as far as `--max-steps` reaches.
pub(crate) fn list(
    out: &mut impl Write,
    args: &Args,
    guesses: &mut Guesses<'_>,
    most: usize,
    notation: Notation,
) -> Result<(), Failure> {
    let found = results::patterns(out, args, guesses.by_ref().take(most), notation)?;
    if found < most
        && let Err(error) = guesses.try_next()
    {
        let cause = format!("the list is incomplete after {found} patterns: {error}");
        return args.cut_short(Limit::Steps, cause);
    }
    Ok(())
}

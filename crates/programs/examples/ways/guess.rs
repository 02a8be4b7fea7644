//! Guessing: the model, and what its attacker knows.

use std::io::Write;

use programs::console::Failure;
use unlock_pattern::study::Attacker;
use unlock_pattern::{Guesses, Lock, Model, Notation};

use crate::args::Args;
use crate::limits::Limit;
use crate::{corpus, print};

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
    let found = print::patterns(out, guesses.by_ref().take(most), notation, args.set)?;
    if found < most
        && let Err(error) = guesses.try_next()
    {
        let cause = format!("the list is incomplete after {found} patterns: {error}");
        return args.cut_short(Limit::Steps, cause);
    }
    Ok(())
}

//! The head of a report: how safe a pattern is, why, and what to draw instead.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use programs::console::Failure;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use unlock_pattern::study::{Attacker, GuessError};
use unlock_pattern::{Model, Notation, Pattern, Rating};

use crate::args::Args;
use crate::print::{self, grouped};
use crate::progress;

/// How many offers to draw in search of one that `--blocklist` allows.
const OFFERS_TRIED: usize = 1_000;

/// Returns the error of a search that gave up, for the end of the report.
pub(crate) fn write(
    out: &mut impl Write,
    args: &Args,
    pattern: &Pattern,
    notation: Notation,
    (model, attacker): (&Model, &Attacker),
) -> Result<Option<GuessError>, Failure> {
    let (text, lock, strength) = (
        print::text(pattern, notation)?,
        pattern.lock(),
        pattern.strength(),
    );
    writeln!(
        out,
        "Pattern {text} on the {lock} lock is {}",
        strength.rating()
    )?;

    let number = progress::while_spinning("guessing", || attacker.guess_number(model, pattern));
    let shown = match number {
        Ok(Some(number)) => grouped(number),
        Ok(None) if !attacker.allows(pattern) => "none, since it is blocked".into(),
        Ok(None) => format!("over {}", grouped(args.most_guesses())),
        Err(_) => "unknown".into(),
    };
    let whose = if model.is_trained() {
        "By the study's model"
    } else {
        "By people's habits"
    };
    writeln!(
        out,
        "{whose}: guess number {shown}, probability {:.2e}",
        model.probability(pattern)
    )?;
    for reason in strength.reasons() {
        writeln!(out, "  - {reason}")?;
    }
    if pattern.is_well_known() {
        writeln!(
            out,
            "Well known: it is among the commonest in published studies"
        )?;
    }

    if strength.rating() != Rating::Strong {
        let mut rng = ChaCha12Rng::seed_from_u64(RandomState::new().hash_one(()));
        let mut offers = (0..OFFERS_TRIED).map_while(|_| pattern.suggest_strong(&mut rng));
        if let Some(offer) = offers.find(|offer| attacker.allows(offer)) {
            let offer = print::text(&offer, notation)?;
            writeln!(out, "A strong one to use instead, drawn at random: {offer}")?;
        }
    }
    Ok(number.err())
}

//! The head of a report: how safe a pattern is, why, and what to draw instead.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use programs::console::Failure;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use unlock_pattern::study::Attacker;
use unlock_pattern::{Model, Notation, Pattern, Rating};

use crate::args::Args;
use crate::guess::GuessNumber;
use crate::print::{self, grouped};
use crate::progress;

/// How many offers to draw in search of one that `--blocklist` allows.
const OFFERS_TRIED: usize = 1_000;

pub(crate) struct Advice {
    pub(crate) guess: GuessNumber,
    pub(crate) probability: f64,
    pub(crate) model_is_trained: bool,
    /// A strong pattern, for one that is not.
    pub(crate) offer: Option<Pattern>,
}

impl Advice {
    pub(crate) fn new(pattern: &Pattern, model: &Model, attacker: &Attacker) -> Self {
        let found = progress::while_spinning("guessing", || attacker.guess_number(model, pattern));
        let needs_offer = pattern.strength().rating() != Rating::Strong;
        Self {
            guess: GuessNumber::new(found, attacker, pattern),
            probability: model.probability(pattern),
            model_is_trained: model.is_trained(),
            offer: needs_offer.then(|| offer(pattern, attacker)).flatten(),
        }
    }

    pub(crate) fn write(
        &self,
        out: &mut impl Write,
        args: &Args,
        pattern: &Pattern,
        notation: Notation,
    ) -> Result<(), Failure> {
        let (text, lock) = (print::text(pattern, notation)?, pattern.lock());
        let strength = pattern.strength();
        writeln!(
            out,
            "Pattern {text} on the {lock} lock is {}",
            strength.rating()
        )?;

        let number = match self.guess {
            GuessNumber::Found(number) => grouped(number),
            GuessNumber::Blocked => "none, since it is blocked".into(),
            GuessNumber::OverLimit => format!("over {}", grouped(args.most_guesses())),
            GuessNumber::GaveUp(_) => "unknown".into(),
        };
        let whose = match self.model_is_trained {
            true => "By the study's model",
            false => "By people's habits",
        };
        writeln!(
            out,
            "{whose}: guess number {number}, probability {:.2e}",
            self.probability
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
        if let Some(offer) = &self.offer {
            let offer = print::text(offer, notation)?;
            writeln!(out, "A strong one to use instead, drawn at random: {offer}")?;
            writeln!(out, "Join its dots in that order. They are:")?;
            for row in 0..lock.rows() {
                let dots = (0..lock.columns()).map(|column| row * lock.columns() + column);
                let names = dots.map(|dot| format!("{:>3}", notation.name(dot).to_string()));
                writeln!(out, "{}", String::from_iter(names))?;
            }
        }
        Ok(())
    }
}

fn offer(pattern: &Pattern, attacker: &Attacker) -> Option<Pattern> {
    let mut rng = ChaCha12Rng::seed_from_u64(RandomState::new().hash_one(()));
    let mut offers = (0..OFFERS_TRIED).map_while(|_| pattern.suggest_strong(&mut rng));
    offers.find(|offer| attacker.allows(offer))
}

//! How a study stands up to guessing: at best, and under a model.

use std::io::Write;

use programs::console::Failure;
use serde_json::{Value, json};
use unlock_pattern::study::{Attacker, GuessError, GuessworkError, Outcome};
use unlock_pattern::{Corpus, Model};

use crate::args::Args;
use crate::json::exact;
use crate::print::{grouped, percent};
use crate::{corpus, guess};

pub(crate) const GUESSES: [u64; 6] = [1, 3, 10, 30, 100, 1_000];
pub(crate) const SHARES: [f64; 3] = [0.1, 0.2, 0.5];
const USUAL_FOLDS: u64 = 10;

/// An attack on a study, which is ready to run once its files are read.
pub(crate) struct Attack {
    attacker: Attacker,
    /// `None` for cross-validation.
    model: Option<Model>,
    folds: usize,
    order: usize,
    seed: u64,
    most_guesses: u64,
}

impl Attack {
    /// `groups` are one corpus or more, all of the same size.
    pub(crate) fn new(args: &Args, groups: &[Corpus]) -> Result<Self, Failure> {
        let (lock, count) = (groups[0].lock(), groups[0].count());
        let folds = args.folds.unwrap_or(USUAL_FOLDS.min(count) as usize);
        // One pattern cannot be cross-validated.
        let has_model =
            args.train.is_some() || count == 1 && args.folds.is_none() && args.order.is_none();
        if !has_model {
            groups
                .iter()
                .try_for_each(|group| corpus::check_order(group, args.order()))?;
        }
        Ok(Self {
            attacker: guess::attacker(args, lock)?.with_seed(args.seed()),
            model: has_model.then(|| guess::model(args, lock)).transpose()?,
            folds,
            order: args.order(),
            seed: args.seed(),
            most_guesses: args
                .max_guesses
                .map_or(Attacker::DEFAULT_GUESS_LIMIT, u64::from),
        })
    }

    pub(crate) fn cross_validates(&self) -> bool {
        self.model.is_none()
    }

    /// Most studies are half open long before the guess limit, so this raises it only until the
    /// outcome `reaches` the greatest of the shares. If the search then gives up, the figures of the
    /// lower limit stand.
    pub(crate) fn run(
        &self,
        corpus: &Corpus,
        reaches: impl Fn(&Outcome, f64) -> bool,
    ) -> Result<Outcome, GuessError> {
        let up_to = |limit: u64| {
            let attacker = self.attacker.clone().with_guess_limit(limit);
            match &self.model {
                Some(model) => attacker.attack(model, corpus),
                None => attacker.cross_validate(corpus, self.order, self.folds),
            }
        };
        let mut limit = GUESSES[GUESSES.len() - 1].min(self.most_guesses);
        let mut outcome = up_to(limit)?;
        while limit < self.most_guesses && !reaches(&outcome, SHARES[SHARES.len() - 1]) {
            limit = (8 * limit).min(self.most_guesses);
            let Ok(further) = up_to(limit) else { break };
            outcome = further;
        }
        Ok(outcome)
    }

    /// `outcome` is from [`run`](Self::run), or `None` if that gave up.
    pub(crate) fn write(
        &self,
        out: &mut impl Write,
        corpus: &Corpus,
        outcome: Option<&Outcome>,
    ) -> Result<(), Failure> {
        write_success_rates(out, corpus, outcome)?;
        self.write_guesswork(out, corpus, outcome)?;
        self.write_legend(out)?;
        if let Some(outcome) = outcome.filter(|outcome| outcome.count() < corpus.count()) {
            let blocked = grouped(corpus.count() - outcome.count());
            writeln!(out, "Left out of its figures by --blocklist: {blocked}")?;
        }
        Ok(())
    }

    /// Where the model comes from, for `--json`.
    pub(crate) fn method(&self) -> Value {
        let (source, order, folds) = match &self.model {
            Some(model) if model.is_trained() => ("train", Some(self.order), None),
            Some(_) => ("habits", None, None),
            None => ("cross_validation", Some(self.order), Some(self.folds)),
        };
        json!({ "source": source, "order": order, "folds": folds, "seed": exact(self.seed) })
    }

    /// Says who the two attackers are.
    pub(crate) fn write_legend(&self, out: &mut impl Write) -> Result<(), Failure> {
        let Self {
            order, folds, seed, ..
        } = self;
        let model = match &self.model {
            Some(model) if model.is_trained() => format!("of order {order}, from --train"),
            Some(_) => "the one without a study".into(),
            None => format!(
                "of order {order}, with {folds}-fold cross-validation, shuffled by seed {seed}"
            ),
        };
        writeln!(out, "\nAt best: by one who knows this very study")?;
        Ok(writeln!(out, "Model: {model}")?)
    }

    fn write_guesswork(
        &self,
        out: &mut impl Write,
        corpus: &Corpus,
        outcome: Option<&Outcome>,
    ) -> Result<(), Failure> {
        writeln!(
            out,
            "\nGuesswork to open    At best    Bits     Model    Bits"
        )?;
        for share in SHARES {
            let guesses = corpus.guesswork(share).map_err(Failure::new)?;
            let bits = corpus.guesswork_bits(share).map_err(Failure::new)?;
            write!(
                out,
                "  {:<16}{guesses:>10.1}{bits:>8.2}",
                format!("{}%", 100.0 * share)
            )?;
            match outcome.map(|outcome| (outcome.guesswork(share), outcome.guesswork_bits(share))) {
                Some((Ok(guesses), Ok(bits))) => writeln!(out, "{guesses:>10.1}{bits:>8.2}")?,
                Some((Err(GuessworkError::NotReached { guesses, .. }), _)) => {
                    let flag = if guesses < self.most_guesses {
                        "--max-steps"
                    } else {
                        "--max-guesses"
                    };
                    writeln!(
                        out,
                        "   not reached in {} guesses; raise {flag}",
                        grouped(guesses)
                    )?;
                }
                _ => writeln!(out, "{:>10}", "unknown")?,
            }
        }
        Ok(())
    }
}

/// The figures of an attack, for `--json`. One that the guesses do not reach is null.
pub(crate) fn figures(outcome: &Outcome) -> Value {
    let rates =
        GUESSES.map(|guesses| json!({ "guesses": guesses, "rate": outcome.success_rate(guesses) }));
    let guesswork = SHARES.map(|share| {
        let (guesses, bits) = (outcome.guesswork(share), outcome.guesswork_bits(share));
        json!({ "share": share, "guesses": guesses.ok(), "bits": bits.ok() })
    });
    json!({ "phones": outcome.count(), "success_rates": rates, "guesswork": guesswork })
}

pub(crate) fn named_guesses(tries: u64) -> String {
    format!(
        "{} guess{}",
        grouped(tries),
        if tries == 1 { "" } else { "es" }
    )
}

fn write_success_rates(
    out: &mut impl Write,
    corpus: &Corpus,
    outcome: Option<&Outcome>,
) -> Result<(), Failure> {
    writeln!(out, "\nSuccess rate         At best   Model")?;
    for tries in GUESSES {
        let name = named_guesses(tries);
        let by_model = outcome.and_then(|outcome| outcome.success_rate(tries));
        let by_model = by_model.map_or("unknown".into(), percent);
        writeln!(
            out,
            "  {name:<16}{:>10}{by_model:>8}",
            percent(corpus.success_rate(tries))
        )?;
    }
    Ok(())
}

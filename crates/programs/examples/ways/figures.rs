//! The figures of one of a study's groups, each with its interval.

use programs::console::Failure;
use serde_json::{Value, json};
use unlock_pattern::study::{Bootstrap, Estimate, GuessworkError, Outcome};
use unlock_pattern::{Corpus, Notation, Pattern, Rating};

use crate::attack::{GUESSES, SHARES};
use crate::json;

pub(crate) const MOST_FREQUENT_SHOWN: usize = 3;

pub(crate) struct Figures<'a> {
    pub(crate) count: u64,
    pub(crate) distinct: usize,
    pub(crate) mean_dots: Estimate,
    pub(crate) mean_drawn_length: Estimate,
    pub(crate) starts_top_left: Estimate,
    pub(crate) well_known: Estimate,
    pub(crate) rated_weak: Estimate,
    pub(crate) most_frequent: &'a [(Pattern, u64)],
    pub(crate) at_best: AttackFigures,
    /// `None` if the model gave up.
    pub(crate) model: Option<AttackFigures>,
}

impl<'a> Figures<'a> {
    /// `sample` is the group, cut to the size of the smallest.
    pub(crate) fn new(
        bootstrap: Bootstrap,
        group: &'a Corpus,
        sample: &Corpus,
        by_model: Option<&Outcome>,
    ) -> Self {
        let frequencies = group.frequencies();
        // With a guess for each phone, one who knows the study opens them all.
        let telling = GUESSES.partition_point(|&tries| tries < sample.count());
        Self {
            count: group.count(),
            distinct: frequencies.len(),
            mean_dots: bootstrap.mean(group, |pattern| pattern.dots().len() as f64),
            mean_drawn_length: bootstrap
                .mean(group, |pattern| pattern.strength().euclidean_length()),
            starts_top_left: bootstrap.share(group, |pattern| pattern.strength().starts_top_left()),
            well_known: bootstrap.share(group, Pattern::is_well_known),
            rated_weak: bootstrap
                .share(group, |pattern| pattern.strength().rating() == Rating::Weak),
            most_frequent: &frequencies[..frequencies.len().min(MOST_FREQUENT_SHOWN)],
            at_best: AttackFigures::new(bootstrap, &Outcome::at_best(sample), &GUESSES[..telling]),
            model: by_model.map(|outcome| AttackFigures::new(bootstrap, outcome, &GUESSES)),
        }
    }

    pub(crate) fn to_json(&self, notation: Notation) -> Result<Value, Failure> {
        Ok(json!({
            "count": self.count,
            "distinct": self.distinct,
            "mean_dots": interval(&self.mean_dots),
            "mean_drawn_length": interval(&self.mean_drawn_length),
            "starts_top_left": interval(&self.starts_top_left),
            "well_known": interval(&self.well_known),
            "rated_weak": interval(&self.rated_weak),
            "most_frequent": json::frequencies(self.most_frequent, notation)?,
            "at_best": self.at_best.to_json(),
            "model": self.model.as_ref().map(AttackFigures::to_json),
        }))
    }
}

pub(crate) struct AttackFigures {
    pub(crate) phones: u64,
    /// By the number of guesses.
    pub(crate) success_rates: Vec<(u64, Option<Estimate>)>,
    /// The guesswork, by the share of the phones to open.
    pub(crate) bits: Vec<(f64, Result<Estimate, GuessworkError>)>,
}

impl AttackFigures {
    fn new(bootstrap: Bootstrap, outcome: &Outcome, guesses: &[u64]) -> Self {
        let rate = |&tries| (tries, bootstrap.success_rate(outcome, tries));
        let bits = |&share| (share, bootstrap.guesswork_bits(outcome, share));
        Self {
            phones: outcome.count(),
            success_rates: guesses.iter().map(rate).collect(),
            bits: SHARES.iter().map(bits).collect(),
        }
    }

    fn to_json(&self) -> Value {
        let rates = (self.success_rates.iter()).map(
            |(guesses, rate)| json!({ "guesses": guesses, "rate": rate.as_ref().map(interval) }),
        );
        let guesswork = (self.bits.iter()).map(
            |(share, bits)| json!({ "share": share, "bits": bits.as_ref().ok().map(interval) }),
        );
        json!({
            "phones": self.phones,
            "success_rates": Value::from_iter(rates),
            "guesswork": Value::from_iter(guesswork),
        })
    }
}

/// JSON has no infinity, so an upper end past the guess limit becomes null.
fn interval(estimate: &Estimate) -> Value {
    json!({ "value": estimate.value, "low": estimate.low, "high": estimate.high })
}

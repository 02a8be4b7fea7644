//! How an attack on a study went.

use alloc::vec::Vec;

use super::corpus::Corpus;
use super::error::{GuessworkError, ShareError};
use super::guesswork::Guesswork;
use super::random::Random;

/// How soon a model's guesses opened the phones of a corpus, from
/// [`Attacker::attack`](super::Attacker::attack) or
/// [`Attacker::cross_validate`](super::Attacker::cross_validate).
///
/// Its figures are defined as those of a [`Corpus`](crate::Corpus) are, but with the guesses in the
/// model's order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    count: u64,
    /// A guess's number and how many phones it opened: ascending, and each number once.
    opened: Vec<(u64, u64)>,
    guess_limit: u64,
    pub(super) knowledge: Knowledge,
}

/// What the order of the guesses came from, which decides how an outcome varies between studies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Knowledge {
    /// A model that the caller gave.
    Model,
    /// For each fold, a model of the others.
    OtherFolds,
    /// The frequencies of the very patterns under attack.
    WholeStudy,
}

impl Outcome {
    /// `opened` may be in any order, and have a number more than once.
    pub(super) fn new(
        count: u64,
        mut opened: Vec<(u64, u64)>,
        guess_limit: u64,
        knowledge: Knowledge,
    ) -> Self {
        opened.sort_unstable();
        let merge = |same: &[(u64, u64)]| (same[0].0, same.iter().map(|(_, count)| count).sum());
        Self {
            count,
            opened: opened.chunk_by(|a, b| a.0 == b.0).map(merge).collect(),
            guess_limit,
            knowledge,
        }
    }

    /// The attack of one who knows this very corpus, and tries its most frequent patterns first. Its
    /// figures are the corpus's own, in the form that a [`Bootstrap`](super::Bootstrap) takes.
    pub fn at_best(corpus: &Corpus) -> Self {
        let counts = corpus.frequencies().iter().map(|&(_, count)| count);
        let opened = (1..).zip(counts).collect();
        Self::new(corpus.count(), opened, u64::MAX, Knowledge::WholeStudy)
    }

    /// The same attack on as many phones, drawn from its own with replacement.
    pub(super) fn resampled(&self, random: &mut Random) -> Self {
        let counts = self.opened.iter().map(|&(_, count)| count);
        let mut counts = Vec::from_iter(random.resample(counts, self.count));
        if self.knowledge == Knowledge::WholeStudy {
            counts.sort_unstable_by(|a, b| b.cmp(a));
        }
        let numbers = self.opened.iter().map(|&(number, _)| number);
        let opened = numbers.zip(counts).collect();
        Self { opened, ..*self }
    }

    /// How many phones were attacked: the corpus's patterns that the policy allows, with repeats.
    /// It is never 0.
    pub const fn count(&self) -> u64 {
        self.count
    }

    /// The share of the phones, from 0 to 1, that so many guesses open. `None` if that is more
    /// guesses than the attacker's limit.
    pub fn success_rate(&self, guesses: u64) -> Option<f64> {
        (guesses <= self.guess_limit).then(|| self.share_opened_by(guesses))
    }

    /// The [α-guesswork](crate::Corpus::guesswork): the mean number of guesses spent on each phone
    /// until this share of them is open.
    ///
    /// # Errors
    ///
    /// If `share` is not over 0 and at most 1, or is not reached within the guess limit.
    pub fn guesswork(&self, share: f64) -> Result<f64, GuessworkError> {
        Ok(self.until(share)?.guesses)
    }

    /// The [`guesswork`](Self::guesswork) [as a key length](crate::Corpus::guesswork_bits).
    ///
    /// # Errors
    ///
    /// As for [`guesswork`](Self::guesswork).
    pub fn guesswork_bits(&self, share: f64) -> Result<f64, GuessworkError> {
        Ok(self.until(share)?.bits())
    }

    fn until(&self, share: f64) -> Result<Guesswork, GuessworkError> {
        ShareError::check(share)?;
        let (guesses, reached) = (self.guess_limit, self.share_opened_by(self.guess_limit));
        if reached < share {
            return Err(GuessworkError::NotReached {
                share,
                reached,
                guesses,
            });
        }
        Ok(Guesswork::new(
            self.count,
            self.opened.iter().copied(),
            share,
        ))
    }

    pub(super) fn share_opened_by(&self, guesses: u64) -> f64 {
        let within = self
            .opened
            .iter()
            .take_while(|&&(number, _)| number <= guesses);
        within.map(|(_, count)| count).sum::<u64>() as f64 / self.count as f64
    }
}

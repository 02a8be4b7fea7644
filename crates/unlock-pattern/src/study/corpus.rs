//! A study's patterns, and the figures that describe them.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use hashbrown::HashMap;

use super::error::{self, CorpusError, GuessError, OrderError, OtherLockError, ShareError};
use super::guesswork::Guesswork;
use super::random::Random;
use crate::lock::Lock;
use crate::pattern::Pattern;

/// The patterns that a [study](crate::study) collected on one lock, and how often each was chosen.
///
/// The success rate and the guesswork are those of Bonneau (2012). They describe an attacker who
/// knows this very corpus, and so overrate one who does not, the more the smaller the study is.
/// [Cross-validation](super::Attacker::cross_validate) has no such bias.
///
/// ```
/// use unlock_pattern::{Corpus, Lock, Pattern};
///
/// let z: Pattern = "0124678".parse()?;
/// let corpus = Corpus::new(Lock::ANDROID, [z, z, z, "03678".parse()?])?;
/// assert_eq!((corpus.count(), corpus.frequencies().len()), (4, 2));
/// assert_eq!(corpus.success_rate(1), 0.75);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Corpus {
    lock: Lock,
    count: u64,
    frequencies: Vec<(Pattern, u64)>,
}

impl Corpus {
    /// The most patterns in a corpus, with repeats.
    pub const MAX_COUNT: u64 = error::MAX_COUNT;

    /// Collects patterns. Give each as often as it was chosen; their order does not matter.
    ///
    /// # Errors
    ///
    /// If there are none, or one is on another lock.
    pub fn new(
        lock: Lock,
        patterns: impl IntoIterator<Item = Pattern>,
    ) -> Result<Self, CorpusError> {
        Self::from_counts(lock, patterns.into_iter().map(|pattern| (pattern, 1)))
    }

    /// Collects patterns, each with how often it was chosen. A pattern may come more than once,
    /// and a count may be 0.
    ///
    /// ```
    /// use unlock_pattern::{Corpus, Lock, Pattern};
    ///
    /// let (z, l): (Pattern, Pattern) = ("0124678".parse()?, "03678".parse()?);
    /// let corpus = Corpus::from_counts(Lock::ANDROID, [(z, 2), (l, 1)])?;
    /// assert_eq!(corpus, Corpus::new(Lock::ANDROID, [z, l, z])?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the counts add up to 0 or to over [`MAX_COUNT`](Self::MAX_COUNT), or a pattern is on
    /// another lock.
    pub fn from_counts(
        lock: Lock,
        counts: impl IntoIterator<Item = (Pattern, u64)>,
    ) -> Result<Self, CorpusError> {
        let (mut by_pattern, mut total) = (HashMap::new(), 0u64);
        for (index, (pattern, count)) in counts.into_iter().enumerate() {
            OtherLockError::check(lock, pattern.lock())
                .map_err(|error| CorpusError::OtherLock { index, error })?;
            total = total.saturating_add(count);
            if total > Self::MAX_COUNT {
                return Err(CorpusError::TooMany { index });
            }
            if count > 0 {
                *by_pattern.entry(pattern).or_insert(0) += count;
            }
        }
        match total {
            0 => Err(CorpusError::Empty),
            _ => Ok(Self::of_distinct(lock, by_pattern)),
        }
    }

    fn of_distinct(lock: Lock, counts: impl IntoIterator<Item = (Pattern, u64)>) -> Self {
        let frequencies = most_frequent_first(counts);
        Self {
            lock,
            count: frequencies.iter().map(|(_, count)| count).sum(),
            frequencies,
        }
    }

    /// Shuffles its patterns, repeats and all, into `folds` parts whose sizes differ by at most one.
    /// For each part, it gives all the others together, to train on, and then the part itself.
    ///
    /// The parts depend only on the corpus and the seed. They are those of
    /// [`Attacker::cross_validate`](super::Attacker::cross_validate).
    ///
    /// ```
    /// use unlock_pattern::{Corpus, Lock};
    ///
    /// let corpus = Corpus::from_counts(Lock::ANDROID, [("0124678".parse()?, 30), ("03678".parse()?, 20)])?;
    /// for (training, held_out) in corpus.folds(5, 42)? {
    ///     assert_eq!((training.count(), held_out.count()), (40, 10));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`GuessError::Folds`] if there are under 2 folds, or more than patterns.
    pub fn folds(
        &self,
        folds: usize,
        seed: u64,
    ) -> Result<impl Iterator<Item = (Self, Self)>, GuessError> {
        let patterns = self.count;
        if !(2..=patterns).contains(&(folds as u64)) {
            return Err(GuessError::Folds { folds, patterns });
        }
        let (mut random, mut undealt) = (Random::new(seed), self.counts());
        Ok((0..folds).map(move |fold| {
            let size = undealt.iter().sum::<u64>() / (folds - fold) as u64;
            let part = random.take(size, &mut undealt);
            let others = (self.counts().into_iter().zip(&part)).map(|(all, held)| all - held);
            (self.with_counts(others), self.with_counts(part))
        }))
    }

    /// So many of its patterns, from 1 up to its count, drawn without replacement.
    pub(super) fn sample(&self, size: u64, random: &mut Random) -> Self {
        self.with_counts(random.take(size, &mut self.counts()))
    }

    /// In the order of its frequencies.
    fn counts(&self) -> Vec<u64> {
        self.frequencies.iter().map(|&(_, count)| count).collect()
    }

    /// The same patterns, with other [`counts`](Self::counts).
    fn with_counts(&self, counts: impl IntoIterator<Item = u64>) -> Self {
        let patterns = self.frequencies.iter().map(|&(pattern, _)| pattern);
        Self::of_distinct(
            self.lock,
            patterns.zip(counts).filter(|&(_, count)| count > 0),
        )
    }

    /// The lock that its patterns are on.
    pub const fn lock(&self) -> Lock {
        self.lock
    }

    /// How many patterns it has, with repeats. It is never 0.
    pub const fn count(&self) -> u64 {
        self.count
    }

    /// Each distinct pattern and how often it comes: the most frequent first, and ties ascending.
    pub fn frequencies(&self) -> &[(Pattern, u64)] {
        &self.frequencies
    }

    /// How many patterns start at each dot: the index is the dot.
    pub fn count_by_first_dot(&self) -> Vec<u64> {
        self.count_by(self.lock.dot_count(), |dots| dots[0].into())
    }

    /// How many patterns end at each dot: the index is the dot.
    pub fn count_by_last_dot(&self) -> Vec<u64> {
        self.count_by(self.lock.dot_count(), |dots| dots[dots.len() - 1].into())
    }

    /// How many patterns it has of each length: the index is the length, up to the lock's number
    /// of dots.
    pub fn count_by_length(&self) -> Vec<u64> {
        self.count_by(self.lock.dot_count() + 1, <[u8]>::len)
    }

    fn count_by(&self, classes: u8, class_of: impl Fn(&[u8]) -> usize) -> Vec<u64> {
        let mut counts = vec![0; classes.into()];
        for (pattern, count) in &self.frequencies {
            counts[class_of(pattern.dots())] += count;
        }
        counts
    }

    /// Each run of `order` dots in a row, and how many patterns have it: the most frequent first,
    /// and ties ascending. Order 1 counts dots, and order 2 strokes with their direction.
    ///
    /// # Errors
    ///
    /// If `order` is 0, or more than the lock has dots.
    pub fn ngrams(&self, order: usize) -> Result<Vec<(Vec<u8>, u64)>, OrderError> {
        OrderError::check(order, self.lock.dot_count().into())?;
        let mut counts = HashMap::new();
        for (pattern, count) in &self.frequencies {
            for run in pattern.dots().windows(order) {
                *counts.entry(run).or_insert(0) += count;
            }
        }
        let runs = most_frequent_first(counts).into_iter();
        Ok(runs.map(|(run, count)| (run.to_vec(), count)).collect())
    }

    /// The share of it, from 0 to 1, that so many guesses open if they are its most frequent
    /// patterns. This is the β-success rate.
    pub fn success_rate(&self, guesses: u64) -> f64 {
        let guessed = self.frequencies.iter().zip(0..guesses);
        guessed.map(|((_, count), _)| count).sum::<u64>() as f64 / self.count as f64
    }

    /// The mean number of guesses spent on each phone by one who tries the most frequent patterns
    /// first, and gives up where this share of all phones is open. This is the α-guesswork.
    ///
    /// With shares p₁ ≥ p₂ ≥ …, and μ the fewest guesses whose success rate λ reaches `share`, it
    /// is (1 − λ)μ + Σ i·pᵢ, for i up to μ.
    ///
    /// # Errors
    ///
    /// If `share` is not over 0 and at most 1.
    pub fn guesswork(&self, share: f64) -> Result<f64, ShareError> {
        Ok(self.until(share)?.guesses)
    }

    /// The [`guesswork`](Self::guesswork) G as a key length: log₂(2G/λ − 1) − log₂(2 − λ).
    ///
    /// For N equally frequent patterns it is log₂ N, whatever the share.
    ///
    /// # Errors
    ///
    /// If `share` is not over 0 and at most 1.
    pub fn guesswork_bits(&self, share: f64) -> Result<f64, ShareError> {
        Ok(self.until(share)?.bits())
    }

    fn until(&self, share: f64) -> Result<Guesswork, ShareError> {
        ShareError::check(share)?;
        let counts = self.frequencies.iter().map(|&(_, count)| count);
        Ok(Guesswork::new(self.count, (1..).zip(counts), share))
    }
}

fn most_frequent_first<T: Ord>(counts: impl IntoIterator<Item = (T, u64)>) -> Vec<(T, u64)> {
    let mut counts = Vec::from_iter(counts);
    counts.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    counts
}

/// Leaves out the patterns, which may be many, and are people's secrets.
impl fmt::Debug for Corpus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Corpus")
            .field("lock", &self.lock)
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}

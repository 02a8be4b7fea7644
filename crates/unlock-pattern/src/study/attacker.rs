//! Guessing under a lock's policy, and within limits.

use alloc::vec::Vec;
use core::fmt;

use hashbrown::HashMap;

use super::corpus::Corpus;
use super::error::{GuessError, OtherLockError};
use super::guesses::Guesses;
use super::model::Model;
use super::outcome::{Knowledge, Outcome};
use super::ranking::{self, Ranking};
use super::scope::{Blocklist, Scope};
use crate::clues::Candidates;
use crate::lock::{Lock, LockError};
use crate::pattern::Pattern;

/// Someone who guesses with a [`Model`]: what they know of the lock's policy, and how far they go.
///
/// They spend no guess on a pattern that the policy forbids. So a blocklist or a greater least
/// length brings every pattern that is still allowed nearer to the front.
///
/// ```
/// use unlock_pattern::{Lock, Model, Pattern, study::Attacker};
///
/// let model = Model::without_study(Lock::ANDROID);
/// let next: Pattern = model.guesses().nth(500).unwrap();
/// assert!(Attacker::new().guess_number(&model, &next)? > Some(490));
///
/// let informed = Attacker::new().with_blocklist(model.guesses().take(500));
/// assert_eq!(informed.guess_number(&model, &next)?, Some(1));
///
/// let informed = Attacker::new().with_min_length(6)?;
/// assert!(informed.guesses(&model).take(100).all(|guess| guess.dots().len() >= 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// They always know the least length of the lock that a pattern, a corpus or some candidates are
/// on, even if the model's lock has a lesser one.
#[derive(Clone, PartialEq, Eq)]
pub struct Attacker {
    min_length: usize,
    blocklist: Blocklist,
    guess_limit: u64,
    node_limit: Option<u64>,
    seed: u64,
}

impl Attacker {
    /// The most guesses at one phone, unless [another limit](Self::with_guess_limit) is set.
    pub const DEFAULT_GUESS_LIMIT: u64 = 50_000;

    /// The most nodes that one call visits, unless [another limit](Self::with_node_limit) is set.
    /// They take a few seconds.
    pub const DEFAULT_NODE_LIMIT: u64 = Guesses::DEFAULT_NODE_LIMIT;

    /// One who knows of no policy, and has the default limits.
    pub fn new() -> Self {
        Self {
            min_length: 0,
            blocklist: Blocklist::default(),
            guess_limit: Self::DEFAULT_GUESS_LIMIT,
            node_limit: None,
            seed: 0,
        }
    }

    /// Knows that the lock refuses patterns of fewer dots.
    ///
    /// # Errors
    ///
    /// As for [`Lock::with_min_length`].
    pub fn with_min_length(self, length: usize) -> Result<Self, LockError> {
        let min_length = Lock::ANDROID.with_min_length(length)?.min_length();
        Ok(Self { min_length, ..self })
    }

    /// Knows that the lock refuses these patterns, besides any given before.
    #[must_use]
    pub fn with_blocklist(mut self, patterns: impl IntoIterator<Item = Pattern>) -> Self {
        (patterns.into_iter()).for_each(|pattern| self.blocklist.insert(&pattern));
        self
    }

    /// Makes at most this many guesses at one phone. The lazy [`guesses`](Self::guesses) go on for
    /// as long as you take them.
    #[must_use]
    pub fn with_guess_limit(self, guesses: u64) -> Self {
        Self {
            guess_limit: guesses,
            ..self
        }
    }

    /// Gives up once a call has visited this many nodes, as [`Guesses::with_node_limit`] counts
    /// them.
    #[must_use]
    pub fn with_node_limit(self, nodes: u64) -> Self {
        let node_limit = Some(nodes);
        Self { node_limit, ..self }
    }

    /// Shuffles the folds of [`cross_validate`](Self::cross_validate) by this seed, and not by 0.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether the policy allows a pattern: it is long enough, and not blocked.
    pub fn allows(&self, pattern: &Pattern) -> bool {
        pattern.dots().len() >= self.min_length && !self.blocklist.contains(pattern)
    }

    /// [`Model::guesses`], without those that the policy forbids. They are on the model's lock, with
    /// the policy's least length if that is greater.
    pub fn guesses<'a>(&'a self, model: &'a Model) -> Guesses<'a> {
        Guesses::new(self.scope(model, model.lock()), self.node_limit)
    }

    /// [`Model::guesses_among`], without those that the policy forbids.
    ///
    /// # Errors
    ///
    /// If the candidates' lock is not the model's, but for a greater least length.
    pub fn guesses_among<'a>(
        &'a self,
        model: &'a Model,
        candidates: &'a Candidates,
    ) -> Result<Guesses<'a>, OtherLockError> {
        OtherLockError::check_as_strict(model.lock(), candidates.lock())?;
        let mut scope = self.scope(model, candidates.lock());
        scope.candidates = Some(candidates);
        Ok(Guesses::new(scope, self.node_limit))
    }

    /// How soon they guess a pattern: 1 plus the number of likelier ones that the policy allows.
    /// Equally likely patterns share the number of the first of them.
    ///
    /// `None` if that is over the guess limit, or they never would: the policy forbids the pattern,
    /// or it has no [chance](Model::probability). The time grows with the answer or the limit,
    /// whichever is less. For many patterns, a [`ranking`](Self::ranking) is quicker.
    ///
    /// # Errors
    ///
    /// [`GuessError::GaveUp`] at the node limit.
    pub fn guess_number(
        &self,
        model: &Model,
        pattern: &Pattern,
    ) -> Result<Option<u64>, GuessError> {
        let scope = self.scope(model, pattern.lock());
        ranking::guess_number(&scope, pattern, self.guess_limit, self.nodes())
    }

    /// Gives the guess numbers of many patterns, for the cost of finding the greatest.
    pub fn ranking<'a>(&'a self, model: &'a Model) -> Ranking<'a> {
        let guesses = self.guesses(model).with_node_limit(self.nodes());
        Ranking::new(guesses, self.guess_limit)
    }

    /// Tries the model's guesses, in order, on every phone of a corpus. To judge the model, give it
    /// patterns that it was not trained on.
    ///
    /// Patterns that the policy forbids are left out, since nobody could have them.
    ///
    /// # Errors
    ///
    /// If the corpus's lock is not the model's, but for a greater least length; if the policy
    /// forbids every pattern; or at the node limit.
    pub fn attack(&self, model: &Model, corpus: &Corpus) -> Result<Outcome, GuessError> {
        OtherLockError::check_as_strict(model.lock(), corpus.lock())?;
        let (mut tally, mut nodes_left) = (Tally::default(), self.nodes());
        self.attack_into(&mut tally, model, corpus, &mut nodes_left)?;
        tally.into_outcome(self.guess_limit, Knowledge::Model)
    }

    /// Judges models of this order by k-fold cross-validation: the figure that papers give.
    ///
    /// The corpus is shuffled into [`folds`](Corpus::folds) parts by the attacker's
    /// [seed](Self::with_seed), so the result is the same on every run.
    /// Each part is [attacked](Self::attack) with a model trained on all the others, and the
    /// outcomes are pooled. Ten folds are usual.
    ///
    /// ```
    /// use unlock_pattern::{Corpus, Lock, study::Attacker};
    ///
    /// let counts = [("0124678".parse()?, 30), ("03678".parse()?, 19), ("5034826".parse()?, 1)];
    /// let corpus = Corpus::from_counts(Lock::ANDROID, counts)?;
    /// let outcome = Attacker::new().with_guess_limit(100).cross_validate(&corpus, 3, 10)?;
    /// assert_eq!(outcome.success_rate(2), Some(0.98));
    /// println!("{:.2} bits", outcome.guesswork_bits(0.2)?);
    /// assert!(outcome.guesswork_bits(1.0).is_err()); // not reached in 100 guesses
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the order is out of range; if there are under 2 folds, or more than patterns; if the
    /// policy forbids every pattern; or at the node limit, which all folds share.
    pub fn cross_validate(
        &self,
        corpus: &Corpus,
        order: usize,
        folds: usize,
    ) -> Result<Outcome, GuessError> {
        // Training counts as nodes too, since there may be as many folds as patterns.
        let table_size = usize::from(corpus.lock().dot_count()).pow(2);
        let training_nodes = (2 * corpus.frequencies().len() + table_size) as u64;
        let (mut tally, mut nodes_left) = (Tally::default(), self.nodes());
        for (fold, (training, held_out)) in corpus.folds(folds, self.seed)?.enumerate() {
            nodes_left = nodes_left.saturating_sub(training_nodes);
            let model = Model::train(&training, order)?;
            self.attack_into(&mut tally, &model, &held_out, &mut nodes_left)?;
            if nodes_left == 0 && fold + 1 < folds {
                return Err(GuessError::GaveUp {
                    nodes: self.nodes(),
                });
            }
        }
        tally.into_outcome(self.guess_limit, Knowledge::OtherFolds)
    }

    fn attack_into(
        &self,
        tally: &mut Tally,
        model: &Model,
        corpus: &Corpus,
        nodes_left: &mut u64,
    ) -> Result<(), GuessError> {
        let scope = self.scope(model, corpus.lock());
        let allowed =
            |(pattern, count): &(Pattern, u64)| Some((scope.allowed(pattern.dot_list())?, *count));
        let mut locked: HashMap<_, _> = corpus.frequencies().iter().filter_map(allowed).collect();
        tally.phones += locked.values().sum::<u64>();

        let mut guesses = Guesses::new(scope, Some(*nodes_left));
        for number in 1..=self.guess_limit {
            if locked.is_empty() {
                break;
            }
            let gave_up = |_| GuessError::GaveUp {
                nodes: self.nodes(),
            };
            let Some(guess) = guesses.try_next().map_err(gave_up)? else {
                break;
            };
            tally
                .opened
                .extend(locked.remove(&guess).map(|count| (number, count)));
        }
        *nodes_left = guesses.nodes_left();
        Ok(())
    }

    /// `lock` is that of the phones.
    fn scope<'a>(&'a self, model: &'a Model, lock: Lock) -> Scope<'a> {
        let mut scope = Scope::new(model, self.min_length.max(lock.min_length()));
        scope.blocklist = Some(&self.blocklist);
        scope
    }

    fn nodes(&self) -> u64 {
        self.node_limit.unwrap_or(Self::DEFAULT_NODE_LIMIT)
    }
}

/// The phones attacked so far.
#[derive(Default)]
struct Tally {
    phones: u64,
    /// A guess's number, and how many phones it opened.
    opened: Vec<(u64, u64)>,
}

impl Tally {
    fn into_outcome(self, guess_limit: u64, knowledge: Knowledge) -> Result<Outcome, GuessError> {
        match self.phones {
            0 => Err(GuessError::AllForbidden),
            phones => Ok(Outcome::new(phones, self.opened, guess_limit, knowledge)),
        }
    }
}

impl Default for Attacker {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Attacker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Attacker")
            .field("min_length", &self.min_length)
            .field("blocked", &self.blocklist.len())
            .field("guess_limit", &self.guess_limit)
            .field("node_limit", &self.nodes())
            .field("seed", &self.seed)
            .finish()
    }
}

/// The everyday calls, for an [`Attacker`] with no blocklist and the default node limit.
impl Model {
    /// How soon it guesses a pattern: 1 plus the number of likelier ones that the pattern's own lock
    /// is long enough for. Equally likely patterns share the number of the first of them.
    ///
    /// `None` if it does not get to the pattern within `limit` guesses and the
    /// [default node limit](Attacker::DEFAULT_NODE_LIMIT). [`Attacker::guess_number`] gives the
    /// second as an error, and takes other limits.
    pub fn guess_number(&self, pattern: &Pattern, limit: u64) -> Option<u64> {
        let attacker = Attacker::new().with_guess_limit(limit);
        attacker.guess_number(self, pattern).ok()?
    }

    /// The share of some patterns, from 0 to 1, that are among its first so many
    /// [`guesses`](Self::guesses). To judge the model, give it patterns that it was not trained on.
    ///
    /// # Errors
    ///
    /// As for [`Attacker::attack`].
    pub fn success_rate(&self, held_out: &Corpus, guesses: u64) -> Result<f64, GuessError> {
        let attacker = Attacker::new().with_guess_limit(guesses);
        Ok(attacker.attack(self, held_out)?.share_opened_by(guesses))
    }
}

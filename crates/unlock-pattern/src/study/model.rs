//! A Markov model of how people choose patterns.

use alloc::vec::Vec;
use core::fmt;

use super::ceiling::{self, Ceilings, Peaks};
use super::contexts::{self, Context, Contexts, Seen};
use super::corpus::Corpus;
use super::error::OrderError;
use super::listed::Listed;
use super::product::Product;
use crate::lock::{Lock, Sight};
use crate::pattern::{DotList, Pattern};
use crate::sets::DotSet;

/// A model of the patterns that people choose: [`without_study`](Self::without_study) by a stated
/// rule, or [`train`](Self::train)ed on a [study](crate::study).
///
/// # A trained model
///
/// This is a Markov chain, as Uellenbeck et al. (2013) use.
/// A pattern is a series of symbols: its dots, and then the end. A model of order n predicts each
/// from its *context*, the n − 1 symbols before it, with start marks before the first dot. A
/// symbol's weight is 1 plus the times that it followed that context in the corpus. Its chance is
/// its share of the weights of the symbols that are **legal next**: the dots that the lock lets the
/// finger reach, and the end once the pattern is long enough. So every pattern has some chance, and
/// the chances of a lock's patterns add up to 1.
///
/// ```
/// use unlock_pattern::{Corpus, Lock, Model, Pattern};
///
/// let z: Pattern = "0124678".parse()?;
/// let model = Model::train(&Corpus::new(Lock::ANDROID, [z; 10])?, 3)?;
/// assert_eq!(model.guesses().next(), Some(z));
/// assert_eq!(model.guess_number(&z, 1_000), Some(1));
/// assert_eq!(model.guess_number(&"5034826".parse()?, 1_000), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Cost
///
/// It serves any lock, and never lists one. It takes about 100 bytes for each distinct context in
/// the corpus, and guessing takes time in step with the number of guesses.
/// The exception is a large lock with a great [least length](Lock::with_min_length), where finding
/// the likeliest pattern is a travelling salesman's problem. So every search has a
/// [node limit](crate::Guesses::DEFAULT_NODE_LIMIT), and gives up there after a few seconds.
#[derive(Clone)]
pub struct Model {
    lock: Lock,
    order: usize,
    pub(crate) contexts: Contexts,
    /// What follows a context that the corpus lacks.
    nothing_seen: Seen,
    /// By dot.
    pub(super) sights: Vec<Sight>,
    pub(super) peaks: Vec<Peaks>,
    pub(super) ceilings: Ceilings,
    /// `None` in a trained model.
    pub(super) listed: Option<Listed>,
}

/// The symbols that are legal after a prefix.
pub(super) struct Choices<'a> {
    pub(super) dots: DotSet,
    pub(super) may_end: bool,
    /// The counts of the prefix's context, which may include symbols that are not legal here.
    pub(super) seen: &'a Seen,
    /// The sum of the legal symbols' weights.
    pub(super) total: u64,
}

impl Model {
    /// The greatest order.
    pub const MAX_ORDER: usize = 8;

    /// Trains a model that predicts each dot from the `order - 1` before it.
    ///
    /// Order 3 is the usual choice. A higher one needs a larger study: compare them by
    /// [cross-validation](super::Attacker::cross_validate).
    ///
    /// # Errors
    ///
    /// If `order` is 0 or over [`MAX_ORDER`](Self::MAX_ORDER).
    pub fn train(corpus: &Corpus, order: usize) -> Result<Self, OrderError> {
        Self::check_order(order)?;
        let contexts = contexts::count(corpus, order);
        Ok(Self::new(corpus.lock(), order, contexts))
    }

    /// At most how many contexts [`train`](Self::train) would keep, at about 100 bytes each. Ask this
    /// first where the corpus or the order comes from outside your program.
    ///
    /// # Errors
    ///
    /// As for [`train`](Self::train).
    pub fn max_contexts(corpus: &Corpus, order: usize) -> Result<usize, OrderError> {
        Self::check_order(order)?;
        // Each dot of a distinct pattern has one context, and so has its end.
        let patterns = corpus.frequencies().iter();
        let seen: usize = patterns.map(|(pattern, _)| pattern.dots().len() + 1).sum();
        // Each place in a context holds a dot, or lies before the start.
        let symbols = usize::from(corpus.lock().dot_count()) + 1;
        Ok(seen.min(symbols.saturating_pow(order as u32 - 1)))
    }

    pub(crate) fn check_order(order: usize) -> Result<(), OrderError> {
        OrderError::check(order, Self::MAX_ORDER)
    }

    /// The order must be in range, and every dot on the lock.
    pub(crate) fn new(lock: Lock, order: usize, contexts: Contexts) -> Self {
        let sights: Vec<_> = (lock.all_dots().iter().map(|dot| Sight::new(lock, dot))).collect();
        let peaks = ceiling::peaks(sights.len(), order, &contexts);
        Self {
            lock,
            order,
            ceilings: Ceilings::new(lock, lock.min_length(), &peaks, &sights),
            peaks,
            listed: None,
            contexts,
            nothing_seen: Seen::default(),
            sights,
        }
    }

    pub(super) fn with_listed(self, listed: Listed) -> Self {
        let listed = Some(listed);
        Self { listed, ..self }
    }

    /// Whether it comes from a study.
    pub const fn is_trained(&self) -> bool {
        self.listed.is_none()
    }

    /// The lock that it is for.
    pub const fn lock(&self) -> Lock {
        self.lock
    }

    /// The order of its Markov chain, which is 3 without a study.
    pub const fn order(&self) -> usize {
        self.order
    }

    /// The chance that someone chooses these dots on the model's lock, or 0 if nobody can.
    ///
    /// The pattern's own lock needs the same columns and rows, but may have another least length or
    /// rule. So a lock screen that is stricter than the study's still gets advice.
    ///
    /// The exact product is rounded only once, so equally likely patterns get the same number.
    pub fn probability(&self, pattern: &Pattern) -> f64 {
        match self.accepts(pattern) {
            true => self.probability_of(&pattern.dot_list()),
            false => 0.0,
        }
    }

    /// The dots must be a pattern of its lock.
    pub(super) fn probability_of(&self, dots: &DotList) -> f64 {
        let mut product = Product::ONE;
        if let Some(listed) = &self.listed {
            if let Some(&probability) = listed.probabilities.get(dots) {
                return probability;
            }
            product = product.times(listed.chain_percent, 100);
        }
        let dots = dots.as_slice();
        let (mut taken, mut context) = (DotSet::EMPTY, Context::START);
        for (length, &dot) in dots.iter().enumerate() {
            let choices = self.choices(&dots[..length], taken, context);
            product = product.times(choices.seen.count_of(dot) + 1, choices.total);
            (taken, context) = (taken.with(dot), context.then(dot, self.order));
        }
        let choices = self.choices(dots, taken, context);
        product.times(choices.seen.end + 1, choices.total).value()
    }

    /// Whether the pattern's dots are also a pattern of the model's lock.
    pub(super) fn accepts(&self, pattern: &Pattern) -> bool {
        let size = |lock: Lock| (lock.columns(), lock.rows());
        pattern.lock() == self.lock
            || size(pattern.lock()) == size(self.lock)
                && self.lock.pattern(pattern.dots().iter().copied()).is_ok()
    }

    #[inline]
    pub(super) fn is_listed(&self, dots: &DotList) -> bool {
        (self.listed.as_ref()).is_some_and(|listed| listed.probabilities.contains_key(dots))
    }

    /// By dot, the least weight that it has in any context that ends at `last`.
    pub(super) fn least_weights(&self, last: u8) -> Vec<f64> {
        // A study leaves contexts unseen. The rule weighs a dot least when no stroke came before.
        let seen = match self.is_trained() {
            true => &self.nothing_seen,
            false => &self.contexts[&Context::of(&[last], self.order)],
        };
        let weight = |dot| (seen.count_of(dot) + 1) as f64;
        self.lock.all_dots().iter().map(weight).collect()
    }

    /// `taken` and `context` must be those of `prefix`.
    #[inline]
    pub(super) fn choices(&self, prefix: &[u8], taken: DotSet, context: Context) -> Choices<'_> {
        let dots = match prefix.last() {
            Some(&last) => self.sights[usize::from(last)].reachable(taken),
            None => self.lock.all_dots(),
        };
        let may_end = prefix.len() >= self.lock.min_length();
        let seen = self.contexts.get(&context).unwrap_or(&self.nothing_seen);
        let if_legal = |&(dot, count): &(u8, u64)| count * u64::from(dots.contains(dot));
        let of_dots = dots.len() as u64 + seen.dots.iter().map(if_legal).sum::<u64>();
        Choices {
            dots,
            may_end,
            seen,
            total: of_dots + (seen.end + 1) * u64::from(may_end),
        }
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        (self.lock, self.order, self.is_trained()) == (other.lock, other.order, other.is_trained())
            && self.contexts == other.contexts
    }
}

impl Eq for Model {}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model")
            .field("lock", &self.lock)
            .field("order", &self.order)
            .field("is_trained", &self.is_trained())
            .finish_non_exhaustive()
    }
}

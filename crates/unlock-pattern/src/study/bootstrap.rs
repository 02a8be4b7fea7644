//! Confidence intervals for a study's figures.

use alloc::vec::Vec;

use super::corpus::Corpus;
use super::error::GuessworkError;
use super::outcome::{Knowledge, Outcome};
use super::random::Random;
use crate::pattern::Pattern;

/// The 25th from either end then bounds 95% of the distribution.
const RESAMPLES: usize = 999;
const TAIL: usize = (RESAMPLES + 1) / 40;

/// So many standard deviations either way hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// A study's figure, with its 95% confidence interval from a [`Bootstrap`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure in the study itself.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end. For guesswork, that is infinite if it lies past the attacker's guess limit.
    pub high: f64,
}

/// Gives a study's figures with 95% intervals, so that its groups can be compared. The same seed
/// gives the same intervals.
///
/// ```
/// use unlock_pattern::study::{Attacker, Bootstrap};
/// use unlock_pattern::{Corpus, Lock, Pattern};
///
/// let [z, l, other]: [Pattern; 3] = ["0124678".parse()?, "03678".parse()?, "5034826".parse()?];
/// let control = Corpus::from_counts(Lock::ANDROID, [(z, 150), (l, 40), (other, 10)])?;
/// let meter = Corpus::from_counts(Lock::ANDROID, [(z, 30), (l, 35), (other, 35)])?;
///
/// let bootstrap = Bootstrap::new(7);
/// let mut rates = Vec::new();
/// for group in bootstrap.downsample([&control, &meter]) {
///     let outcome = Attacker::new().cross_validate(&group, 3, 10)?;
///     rates.push(bootstrap.success_rate(&outcome, 1).unwrap());
/// }
/// assert!(rates[0].low > rates[1].high);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # What an interval means
///
/// It is for **the figure that studies of this size give on average**, if each pattern comes from
/// another person. For a share, a mean, or an attack by a model from elsewhere, that is as good as the
/// population's own figure. For two kinds it is not: a smaller study seems easier to guess
/// [at best](Outcome::at_best), and harder under cross-validation, whose model has less to learn
/// from. So compare those only between groups of one size, from [`downsample`](Self::downsample).
///
/// Two groups whose intervals lie apart differ. Two whose intervals overlap may differ too.
///
/// | Figure | Interval |
/// | --- | --- |
/// | A mean; guesswork under a model | The middle 95% of 999 resamples, each drawn with replacement. Under a model, each phone keeps its guess number |
/// | A share; a success rate under a model | Wilson's score interval. Resamples come to the same in a large study, but would give a share of 0 no width |
/// | Either, under cross-validation | The same with twice the variance, since each phone also trains the models that attack the others |
/// | Either, at best | The middle 95% of the resamples, with twice the variance too, and moved so that their median is the study's figure. A resample repeats patterns, and so seems easier to guess than the study |
///
/// An interval from resamples takes time in step with the number of distinct patterns.
///
/// # How often it holds
///
/// These are the least and the most often that a figure's interval held its mean over 200 simulated
/// studies. The people were drawn from two models of 3×3, one trained and one not. The figures were
/// the success rates of 1 to 1,000 guesses, and the guesswork for 10%, 20% and, where it was reached, 50%.
///
/// | Figure | 30 people | 100 or 500 people |
/// | --- | --- | --- |
/// | The mean length; the share that is well known | 94–96% | 92–96% |
/// | Under a model from elsewhere | 88–98% | 91–98% |
/// | Under cross-validation | 91–99% | 95–100% |
/// | At best | 81–100% | 89–100% |
///
/// So the last two are mostly wider than they need be. Guesswork at best is the least sure, since it
/// hangs on a few repeated patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bootstrap {
    seed: u64,
}

impl Bootstrap {
    /// One whose draws all follow from this seed.
    pub const fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// Cuts each group to the size of the smallest, at random.
    pub fn downsample<'a>(&self, groups: impl IntoIterator<Item = &'a Corpus>) -> Vec<Corpus> {
        let groups = Vec::from_iter(groups);
        let size = groups.iter().map(|group| group.count()).min();
        let cut = |group: &&Corpus| Some(group.sample(size?, &mut Random::new(self.seed)));
        groups.iter().filter_map(cut).collect()
    }

    /// The share of a corpus, from 0 to 1, that passes a test such as [`Pattern::is_well_known`].
    pub fn share(&self, corpus: &Corpus, mut test: impl FnMut(&Pattern) -> bool) -> Estimate {
        let frequencies = corpus.frequencies().iter();
        let passed = frequencies.filter_map(|(pattern, count)| test(pattern).then_some(count));
        let all = corpus.count() as f64;
        wilson(passed.sum::<u64>() as f64 / all, all)
    }

    /// The mean of a score, such as the length, over a corpus.
    pub fn mean(&self, corpus: &Corpus, mut score: impl FnMut(&Pattern) -> f64) -> Estimate {
        let frequencies = corpus.frequencies().iter();
        let (scores, counts): (Vec<f64>, Vec<u64>) =
            (frequencies.map(|(pattern, count)| (score(pattern), count))).unzip();
        let mean = |counts: &mut dyn Iterator<Item = u64>| {
            let terms = counts
                .zip(&scores)
                .map(|(count, score)| count as f64 * score);
            terms.sum::<f64>() / corpus.count() as f64
        };
        let [low, _, high] = self.percentiles(|random| {
            mean(&mut random.resample(counts.iter().copied(), corpus.count()))
        });
        let value = mean(&mut counts.iter().copied());
        Estimate { value, low, high }
    }

    /// [`Outcome::success_rate`], with its interval.
    pub fn success_rate(&self, outcome: &Outcome, guesses: u64) -> Option<Estimate> {
        let value = outcome.success_rate(guesses)?;
        if outcome.knowledge != Knowledge::WholeStudy {
            let phones = outcome.count() as f64 / variance_factor(outcome);
            return Some(wilson(value, phones));
        }
        let rate = |resample: Outcome| resample.share_opened_by(guesses);
        let Estimate { low, high, .. } = self.around(value, outcome, rate);
        let (low, high) = (low.max(0.0), high.min(1.0));
        Some(Estimate { value, low, high })
    }

    /// [`Outcome::guesswork_bits`], with its interval.
    ///
    /// # Errors
    ///
    /// As for [`Outcome::guesswork`].
    pub fn guesswork_bits(
        &self,
        outcome: &Outcome,
        share: f64,
    ) -> Result<Estimate, GuessworkError> {
        let value = outcome.guesswork_bits(share)?;
        let bits = |resample: Outcome| resample.guesswork_bits(share).unwrap_or(f64::INFINITY);
        let estimate = self.around(value, outcome, bits);
        let low = estimate.low.max(0.0);
        Ok(Estimate { low, ..estimate })
    }

    /// Lays the spread of a figure over the resamples around its value in the study.
    fn around(&self, value: f64, outcome: &Outcome, figure: impl Fn(Outcome) -> f64) -> Estimate {
        let [low, median, high] = self.percentiles(|random| figure(outcome.resampled(random)));
        let centre = match outcome.knowledge {
            Knowledge::WholeStudy => median,
            Knowledge::OtherFolds | Knowledge::Model => value,
        };
        let stretch = libm::sqrt(variance_factor(outcome));
        Estimate {
            value,
            low: value + stretch * (low - centre).min(0.0),
            high: value + stretch * (high - centre).max(0.0),
        }
    }

    /// The percentiles 2.5, 50 and 97.5 of the figure of a resample.
    fn percentiles(&self, mut figure: impl FnMut(&mut Random) -> f64) -> [f64; 3] {
        let mut random = Random::new(self.seed);
        let mut figures = Vec::from_iter((0..RESAMPLES).map(|_| figure(&mut random)));
        figures.sort_unstable_by(f64::total_cmp);
        [TAIL - 1, RESAMPLES / 2, RESAMPLES - TAIL].map(|index| figures[index])
    }
}

/// How much more an outcome is taken to vary between studies than between its resamples. For an
/// attacker who learns from the study, two people who chose alike give each other away, so phones
/// fall in pairs. That is a rule of thumb, which the tests check by simulation.
fn variance_factor(outcome: &Outcome) -> f64 {
    match outcome.knowledge {
        Knowledge::OtherFolds | Knowledge::WholeStudy => 2.0,
        Knowledge::Model => 1.0,
    }
}

/// Wilson's score interval for a share of so many independent trials.
fn wilson(value: f64, trials: f64) -> Estimate {
    let weight = Z * Z / trials;
    let centre = (value + weight / 2.0) / (1.0 + weight);
    let radius = libm::sqrt(weight * (value * (1.0 - value) + weight / 4.0)) / (1.0 + weight);
    Estimate {
        value,
        low: (centre - radius).clamp(0.0, value),
        high: (centre + radius).clamp(value, 1.0),
    }
}

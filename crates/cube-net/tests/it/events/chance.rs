//! Generators, and a test of fairness.

use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::Hash;

use rand::rngs::ChaCha8Rng;
use rand::{SeedableRng, TryRng};

pub(crate) fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Pearson's chi-squared test, two-sided. By Wilson and Hilferty's approximation, a uniform source
/// fails it about once in 15,000 times.
#[track_caller]
pub(crate) fn assert_uniform<T: Eq + Hash>(samples: impl IntoIterator<Item = T>, kinds: usize) {
    let mut counts: HashMap<T, f64> = HashMap::new();
    samples
        .into_iter()
        .for_each(|sample| *counts.entry(sample).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);

    let expected = counts.values().sum::<f64>() / kinds as f64;
    let squares = counts.values().map(|count| (count - expected).powi(2));
    let (chi_squared, freedom) = (squares.sum::<f64>() / expected, kinds as f64 - 1.0);
    let variance = 2.0 / (9.0 * freedom);
    let sigmas = ((chi_squared / freedom).cbrt() - (1.0 - variance)) / variance.sqrt();
    assert!(
        sigmas.abs() < 4.0,
        "chi-squared is {chi_squared} for {kinds} kinds"
    );
}

/// A generator that gives a list of numbers.
pub(crate) struct Scripted<I>(pub(crate) I);

impl<I: Iterator<Item = u64>> TryRng for Scripted<I> {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.next().unwrap())
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        unreachable!("only `u64`s are drawn")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("only `u64`s are drawn")
    }
}

//! Seeded draws for shuffling and resampling. A corpus may count 2⁴⁰ patterns, so these say how
//! many copies of a pattern are drawn, and do not draw them one by one.

use alloc::vec::Vec;

/// SplitMix64. A published seed must give the same figures with any features
/// and any version of `rand`, so the generator is fixed here.
pub(super) struct Random(u64);

impl Random {
    pub(super) const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Over 0 and under 1.
    fn uniform(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((bits ^ bits >> 31) >> 12) as f64 + 0.5) / (1u64 << 52) as f64
    }

    /// A normal draw by Box and Muller's method, to the nearest count.
    fn normal(&mut self, mean: f64, variance: f64) -> u64 {
        let radius = libm::sqrt(-2.0 * variance * libm::log(self.uniform()));
        libm::round(mean + radius * libm::cos(core::f64::consts::TAU * self.uniform())) as u64
    }

    /// How many of `draws` are marked, if they are drawn without replacement from `total` items, of
    /// which `marked` are. If over 1,000 are marked, unmarked, drawn and left, it is
    /// the normal approximation.
    fn hypergeometric(&mut self, draws: u64, marked: u64, total: u64) -> u64 {
        // The two play the same part, and either may be swapped for its complement.
        let (fewer, more) = (draws.min(marked), draws.max(marked));
        if more > total - more {
            return fewer - self.hypergeometric(fewer, total - more, total);
        }
        if fewer > 1_000 {
            let share = more as f64 / total as f64;
            let (mean, undrawn) = (fewer as f64 * share, 1.0 - fewer as f64 / total as f64);
            return self.normal(mean, mean * (1.0 - share) * undrawn).min(fewer);
        }
        (0..fewer).fold(0, |hits, drawn| {
            hits + u64::from(self.uniform() * ((total - drawn) as f64) < (more - hits) as f64)
        })
    }

    /// The same with replacement. Where over 100 are expected either way, it is the normal
    /// approximation.
    fn binomial(&mut self, draws: u64, marked: u64, total: u64) -> u64 {
        if marked > total - marked {
            return draws - self.binomial(draws, total - marked, total);
        }
        if marked == 0 {
            return 0;
        }
        let share = marked as f64 / total as f64;
        let mean = draws as f64 * share;
        if mean > 100.0 {
            return self.normal(mean, mean * (1.0 - share)).min(draws);
        }
        // The gaps between hits are geometric, so the misses can be jumped over.
        let log_miss = libm::log1p(-share);
        let (mut hits, mut drawn) = (0, 0);
        loop {
            drawn += (libm::log(self.uniform()) / log_miss) as u64 + 1;
            if drawn > draws {
                return hits;
            }
            hits += 1;
        }
    }

    /// Takes so many items at random out of some classes, and returns how many each one gave.
    pub(super) fn take(&mut self, mut size: u64, counts: &mut [u64]) -> Vec<u64> {
        let mut items_left: u64 = counts.iter().sum();
        let take_from = |count: &mut u64| {
            let taken = self.hypergeometric(size, *count, items_left);
            size -= taken;
            items_left -= *count;
            *count -= taken;
            taken
        };
        counts.iter_mut().map(take_from).collect()
    }

    /// Draws `total` times with replacement from `total` items, and gives the new count of each
    /// class. The classes need not take in all the items.
    pub(super) fn resample(
        &mut self,
        counts: impl Iterator<Item = u64>,
        total: u64,
    ) -> impl Iterator<Item = u64> {
        let (mut draws_left, mut items_left) = (total, total);
        counts.map(move |count| {
            let hits = self.binomial(draws_left, count, items_left);
            draws_left -= hits;
            items_left -= count;
            hits
        })
    }
}

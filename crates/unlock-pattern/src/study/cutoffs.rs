//! The chances, by the rule of habits, at which the weak and the medium band end.

use crate::lock::Lock;

// The least chance of each band on 3×3. On the stock lock they fall just after the guess numbers
// 2,000 and 10,000, which a test checks: they must move if a weight of the rule or a figure does.
const WEAK_CHANCE: f64 = 1.0 / 13_700.0;
const MEDIUM_CHANCE: f64 = 1.0 / 85_420.0;
/// Where the medium band of 3×3 would end if nothing were raised into it. Other sizes start from it.
const UNRAISED_MEDIUM_CHANCE: f64 = 1.0 / 146_070.0;

/// A pattern of up to so many dots is never strong.
pub(crate) const SHORT_LENGTH: usize = 4;

/// The least chance of a weak pattern, and of a medium one.
///
/// A larger lock spreads the chances thinner with each dot that it demands. The exponents follow
/// the chances of the 2,000th and the 10,000th guess.
pub(crate) fn least_chances(lock: Lock) -> (f64, f64) {
    if (lock.columns(), lock.rows()) == (3, 3) {
        return (WEAK_CHANCE, MEDIUM_CHANCE);
    }
    let (dots, length) = (f64::from(lock.dot_count()), lock.min_length() as f64);
    let thinning = |demanded: f64| libm::pow((9.0 / dots).min(1.0), demanded / 3.0);
    (
        WEAK_CHANCE * thinning(length - 2.0),
        UNRAISED_MEDIUM_CHANCE * thinning(length - 3.5),
    )
}

/// Whether it has under 2,000 patterns. Six dots have 1,956 orders at most, and on a single line
/// only two dots can come next.
pub(crate) fn is_small(lock: Lock) -> bool {
    lock.dot_count() <= 6 || lock.columns() == 1 || lock.rows() == 1
}

/// Whether the model gives each familiar or short pattern at least the chance of a medium one. A
/// small lock has no medium band, and a large one has more such patterns than the band can hold.
pub(super) fn raises_to_medium(lock: Lock) -> bool {
    !is_small(lock) && lock.dot_count() <= Lock::ANDROID.dot_count()
}

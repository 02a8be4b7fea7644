use alloc::vec;
use alloc::vec::Vec;

use super::{Lane, Matrix};

/// The powers 1, 2, 4, 8… of a matrix, each as a large base plus a matrix of small remainders.
///
/// The remainders of a square depend on nothing but the remainders that were squared. So once
/// they repeat, all later ones are known, and only the bases go on growing.
#[derive(Clone)]
pub(crate) struct Powers<T> {
    remainders: Vec<Matrix<T>>,
    /// For each power, an index into `remainders`, and its base.
    levels: Vec<(usize, u128)>,
}

impl<T: Lane> Powers<T> {
    /// Enough powers of `first + base` to make up any exponent up to `greatest_exponent`.
    pub(crate) fn new((first, base): (Matrix<T>, u64), greatest_exponent: u64) -> Self {
        let level_count = greatest_exponent.max(1).ilog2() as usize + 1;
        let mut remainders = vec![first];
        // For each matrix of remainders, the index of its square's, and that square's least entry.
        let mut squares: Vec<(usize, u64)> = Vec::new();
        let mut levels = Vec::with_capacity(level_count);
        let (mut index, mut base) = (0, u128::from(base));
        levels.push((index, base));
        while levels.len() < level_count {
            if index == squares.len() {
                let (square, least) = remainders[index].times(&remainders[index]);
                let earlier = remainders.iter().rposition(|known| *known == square);
                squares.push((earlier.unwrap_or(remainders.len()), least));
                if earlier.is_none() {
                    remainders.push(square);
                }
            }
            let (square, least) = squares[index];
            (index, base) = (square, 2 * base + u128::from(least));
            levels.push((index, base));
        }
        Self { remainders, levels }
    }

    /// The remainders and the base of the power 2<sup>`level`</sup>.
    pub(crate) fn get(&self, level: usize) -> (&Matrix<T>, u128) {
        let (index, base) = self.levels[level];
        (&self.remainders[index], base)
    }
}

//! Scrambles of any size, made of random moves.

use alloc::vec::Vec;
use core::iter;

use grid_geom::{Axis, Turn};
use rand::Rng;

use crate::cubes::SizeError;
use crate::notation::{Alg, LayerMove, Layers};
use crate::random::draw::below;

/// With the features `scramble` and `rand`.
impl Alg {
    /// A random-move scramble for a cube with `size` layers, written with `R`, `Rw` and `3Rw`.
    ///
    /// **It is not random-state**: some states are likelier than others. Nor is it for official
    /// competitions. For fair scrambles of sizes 2 to 4, see [`Scrambler`](crate::Scrambler).
    ///
    /// | Size | 1 | 2 | 3 | 4 | 5 | 6 | 7 | *n* above 3 |
    /// | --- | --- | --- | --- | --- | --- | --- | --- | --- |
    /// | Moves | 0 | 25 | 25 | 40 | 60 | 80 | 100 | 20 (*n* − 2) |
    ///
    /// No move cancels or merges with another, even across other moves on its axis. None turns more
    /// than half the cube, and exactly half turns only as `R`, `U` or `F`. The same generator in
    /// the same state gives the same scramble on every platform.
    ///
    /// ```
    /// use cube_net::{Alg, CubeN, Metric};
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    ///
    /// let scramble = Alg::random_moves(5, &mut ChaCha8Rng::seed_from_u64(7))?;
    /// assert_eq!(scramble.count(Metric::Htm), 60);
    /// CubeN::solved(5)?.turn(&scramble)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above [`CubeN::MAX_SIZE`](crate::CubeN::MAX_SIZE).
    pub fn random_moves<R: Rng + ?Sized>(size: usize, rng: &mut R) -> Result<Self, SizeError> {
        SizeError::check(size)?;
        let moves = random_moves(size, None, rng);
        Ok(Self::from_moves(moves).expect("the longest scramble is far below the limit"))
    }
}

/// The moves of [`Alg::random_moves`]. The first is not on the axis `not_first`.
pub(super) fn random_moves<R: Rng + ?Sized>(
    size: usize,
    not_first: Option<Axis>,
    rng: &mut R,
) -> Vec<LayerMove> {
    let len = match size {
        1 => 0,
        2 | 3 => 25,
        _ => 20 * (size - 2),
    };
    let cuts_on = |axis: Axis| axis as usize * (size - 1)..(axis as usize + 1) * (size - 1);
    let mut cuts = Cuts {
        size,
        just_turned: not_first.map_or(0..0, cuts_on).collect(),
    };
    iter::repeat_with(|| cuts.random_move(rng))
        .take(len)
        .collect()
}

/// The planes between a cube's layers, numbered axis by axis. A move turns the cube along one.
struct Cuts {
    size: usize,
    /// The cuts turned since the axis last changed, in rising order. Turning one of them again
    /// would merge with its earlier turn.
    just_turned: Vec<usize>,
}

impl Cuts {
    fn random_move<R: Rng + ?Sized>(&mut self, rng: &mut R) -> LayerMove {
        let per_axis = self.size - 1;
        // Draw among the cuts that are free, and then step over the others to get its number.
        let nth_free = below(3 * per_axis - self.just_turned.len(), rng);
        let skip = |cut, &turned: &usize| cut + usize::from(turned <= cut);
        let cut = self.just_turned.iter().fold(nth_free, skip);

        self.just_turned
            .retain(|turned| turned / per_axis == cut / per_axis);
        self.just_turned.insert(
            self.just_turned.partition_point(|&turned| turned < cut),
            cut,
        );

        // Name the move after the smaller part of the cube.
        let (side, depth) = (Axis::ALL[cut / per_axis].side(), cut % per_axis + 1);
        let (side, depth) = if 2 * depth <= self.size {
            (side, depth)
        } else {
            (side.opposite(), self.size - depth)
        };
        let turn = Turn::ALL[1 + below(3, rng)];
        LayerMove::new(side, Layers::Outer(depth as u32), turn)
            .expect("neither depth nor turn is 0")
    }
}

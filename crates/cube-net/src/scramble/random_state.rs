//! Scrambles of the 3×3×3 that lead to a given cube, random or chosen.

use grid_geom::{Orientation, Side};
use rand::Rng;

use crate::cubes::Cube;
use crate::engine::budget::without_limit;
use crate::notation::{Move, Moves};
use crate::random::Pieces;
use crate::random::draw::{below, one_of};
use crate::solver::two_phase::{Ends, Solver};

/// The fewest turns that the solver puts between given moves. With two random turns at each end,
/// that makes the 15 of [`Solver::scramble_to`].
const MIN_BETWEEN: usize = 11;

/// With the features `scramble` and `rand`.
impl Solver {
    /// A random-state scramble of the 3×3×3: at most 20 face turns that lead to a
    /// [random cube](Cube::random).
    ///
    /// As the WCA's regulations ask, a cube that is less than two turns from solved is drawn
    /// again. Even so, **it is not for official competitions**, which must use the WCA's own
    /// program. For other events and sizes, see [`Scrambler`](crate::Scrambler).
    ///
    /// The same generator in the same state gives the same scramble on every platform.
    ///
    /// ```
    /// use cube_net::{Cube, Solver};
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    ///
    /// let scramble = Solver::new().random_scramble(&mut ChaCha8Rng::seed_from_u64(7));
    /// assert!((2..=20).contains(&scramble.len()));
    /// assert_eq!(Cube::apply(&scramble), Cube::random(&mut ChaCha8Rng::seed_from_u64(7)));
    /// ```
    pub fn random_scramble<R: Rng + ?Sized>(&self, rng: &mut R) -> Moves {
        self.solve(random_far_cube(rng).inverse(), Self::GODS_NUMBER)
            .expect("20 turns solve every cube")
    }

    /// A scramble that leads to a [random cube of some pieces](Cube::random_of), and
    /// [does not give it away](Self::scramble_to).
    ///
    /// No cube is drawn again, so each case comes as often as it does in a solve, a skip included.
    pub fn random_scramble_of<R: Rng + ?Sized>(&self, pieces: Pieces, rng: &mut R) -> Moves {
        self.scramble_to(Cube::random_of(pieces, rng), rng)
    }

    /// A scramble that leads to a chosen cube and does not give its solution away, for a trainer.
    ///
    /// It has at least 15 face turns however easy the cube is, and seldom over 24. It starts and
    /// ends with random turns that its other turns do not undo, so it is one of many thousands, and
    /// differs each time. No two of its turns merge. If the cube's centres are not at home, it ends
    /// with the one or two rotations that put them where they are.
    ///
    /// The same generator in the same state gives the same scramble on every platform.
    ///
    /// ```
    /// use cube_net::{Cube, Moves, Solver};
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    ///
    /// let (solver, mut rng) = (Solver::new(), ChaCha8Rng::seed_from_u64(7));
    /// let sune = Cube::apply(&"R U2 R' U' R U' R'".parse::<Moves>()?);
    /// let scramble = solver.scramble_to(sune, &mut rng);
    /// assert_eq!(Cube::apply(&scramble), sune);
    /// assert!(scramble.len() >= 15 && scramble != solver.scramble_to(sune, &mut rng));
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    pub fn scramble_to<R: Rng + ?Sized>(&self, cube: impl Into<Cube>, rng: &mut R) -> Moves {
        let cube = cube.into();
        let (first, last) = (two_random_turns(rng), two_random_turns(rng));
        // The solver breaks ties by the names of the faces, so on a rotated cube it often finds
        // other turns. That multiplies the number of scrambles without making them longer.
        let rotation = one_of(&Orientation::ALL, rng);
        let rotated = cube.upright().rotated_scramble(rotation);
        let mut moves = between(self, &first, rotated, &last).rotated(rotation.inverse());
        moves.extend(&Moves::of_rotation(cube.orientation()));
        moves
    }
}

/// A uniformly random cube of those that are at least two turns from solved.
pub(super) fn random_far_cube<R: Rng + ?Sized>(rng: &mut R) -> Cube {
    loop {
        let cube = Cube::random(rng);
        if cube != Cube::SOLVED && Move::FACE_TURNS.iter().all(|turn| turn.cube() != cube) {
            return cube;
        }
    }
}

/// Face turns that lead to a cube whose centres are at home. They start with `first` and end with
/// `last`, and the axis changes at both joins, so that nothing cancels or merges there.
pub(super) fn between(solver: &Solver, first: &[Move], cube: Cube, last: &[Move]) -> Moves {
    let axis = |turn: Option<&Move>| turn.map(|turn| turn.side().axis());
    let ends = Ends {
        not_first: axis(first.last()),
        not_last: axis(last.first()),
        min_len: MIN_BETWEEN,
    };
    // `first middle last` is the cube exactly when `middle` solves `last cube⁻¹ first`.
    let unsolved = (Cube::apply(last) * cube.inverse()).turned(first);
    let middle = without_limit(|budget| solver.solve_promptly(&unsolved, ends, budget));
    first.iter().chain(&middle).chain(last).copied().collect()
}

/// Two turns of different faces.
fn two_random_turns<R: Rng + ?Sized>(rng: &mut R) -> [Move; 2] {
    // `FACE_TURNS` has three turns of each face in a row.
    let first = below(Side::ALL.len(), rng);
    let second = (first + 1 + below(Side::ALL.len() - 1, rng)) % Side::ALL.len();
    [first, second].map(|face| one_of(&Move::FACE_TURNS[3 * face..][..3], rng))
}

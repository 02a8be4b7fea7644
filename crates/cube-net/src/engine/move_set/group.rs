//! The cubes that a set of moves can make.

use core::fmt;

use super::MoveSet;
use super::chain::Chain;
use crate::arrays;
use crate::cubes::cube::Cube;

/// Every cube that a [`MoveSet`] can make from the solved one, and so can solve.
///
/// It is built by the Schreier–Sims algorithm, with no search, however large the group is. Places
/// are fixed in space, so two cubes that differ by a rotation count as two.
///
/// ```
/// use cube_net::{Cube, MoveSet, Moves};
///
/// let group = "<R, U>".parse::<MoveSet>()?.group();
/// assert_eq!(group.order(), 73_483_200);
///
/// let u_perm: Moves = "M2 U M U2 M' U M2".parse()?;
/// let t_perm: Moves = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
/// assert!(group.contains(Cube::apply(&u_perm)));
/// assert!(!group.contains(Cube::apply(&t_perm)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct MoveGroup {
    moves: MoveSet,
    chain: Chain,
}

impl MoveGroup {
    pub(super) fn new(moves: MoveSet) -> Self {
        let chain = Chain::new(moves.generators(), &arrays::from_fn(|place| place));
        Self { moves, chain }
    }

    /// How many cubes there are in it.
    pub fn order(&self) -> u128 {
        let levels = self.chain.levels.iter();
        levels
            .map(|level| level.transversal.len() as u128)
            .product()
    }

    /// Whether the moves can make this cube.
    pub fn contains(&self, cube: Cube) -> bool {
        self.chain.contains(cube)
    }

    /// A cube of the group, each equally likely. Feature `rand`.
    ///
    /// The same generator in the same state gives the same cube on every platform.
    #[cfg(feature = "rand")]
    pub fn random_cube<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> Cube {
        // The digits of one random number choose the factors. No order reaches 2⁷⁰, so the bias is
        // below one part in 2⁵⁸.
        let mut digits = u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64());
        let mut cube = Cube::SOLVED;
        for level in &self.chain.levels {
            let choices = level.transversal.len() as u128;
            cube *= level.transversal[(digits % choices) as usize];
            digits /= choices;
        }
        cube
    }
}

impl fmt::Debug for MoveGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MoveGroup({})", self.moves)
    }
}

//! Uniformly random cubes.

use rand::Rng;
use smallvec::SmallVec;

use super::draw::below;
use super::pieces::Pieces;
use crate::cubes::Cube;
use crate::cubes::cube::TWIST;
use crate::names::{Corner, Edge, Piece};

/// With the feature `rand`.
impl Cube {
    /// A cube with its centres at home, and each of the 43 quintillion such equally likely.
    ///
    /// The same generator in the same state gives the same cube on every platform.
    ///
    /// ```
    /// use cube_net::Cube;
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    ///
    /// let mut rng = ChaCha8Rng::seed_from_u64(7);
    /// assert_ne!(Cube::random(&mut rng), Cube::random(&mut rng));
    /// ```
    pub fn random<R: Rng + ?Sized>(rng: &mut R) -> Self {
        Self::random_of(Pieces::ALL, rng)
    }

    /// A cube in which only some [`Pieces`] are mixed, and each such cube equally likely.
    ///
    /// The solved cube is one of them. With too few pieces, such as one corner, it is the only one.
    pub fn random_of<R: Rng + ?Sized>(pieces: Pieces, rng: &mut R) -> Self {
        let mut corners = Shuffled::new(
            Self::SOLVED.corners(),
            Corner::ALL.map(|corner| pieces.contains(Piece::Corner(corner))),
            rng,
        );
        let mut edges = Shuffled::new(
            Self::SOLVED.edges(),
            Edge::ALL.map(|edge| pieces.contains(Piece::Edge(edge))),
            rng,
        );
        // The corners and the edges must have the same parity. Swapping two fixed places maps the
        // impossible draws one to one onto the possible ones, so those stay equally likely.
        if corners.is_odd != edges.is_odd {
            match (&edges.places[..], &corners.places[..]) {
                (&[a, b, ..], _) => edges.pieces.swap(a, b),
                (_, &[a, b, ..]) => corners.pieces.swap(a, b),
                _ => unreachable!("an odd order has two pieces"),
            }
        }
        if !pieces.are_corners_oriented {
            corners.twist(3, rng);
        }
        if !pieces.are_edges_oriented {
            edges.twist(2, rng);
        }
        Self::from_bytes(corners.pieces, edges.pieces)
    }
}

/// The corners or the edges, with some of them in random order.
struct Shuffled<const LEN: usize> {
    pieces: [u8; LEN],
    /// The places whose pieces were shuffled.
    places: SmallVec<[usize; 12]>,
    is_odd: bool,
}

impl<const LEN: usize> Shuffled<LEN> {
    fn new<R: Rng + ?Sized>(mut pieces: [u8; LEN], is_mixed: [bool; LEN], rng: &mut R) -> Self {
        let places: SmallVec<_> = (0..LEN).filter(|&place| is_mixed[place]).collect();
        let mut is_odd = false;
        for last in 1..places.len() {
            let other = below(last + 1, rng);
            pieces.swap(places[last], places[other]);
            is_odd ^= other != last;
        }
        Self {
            pieces,
            places,
            is_odd,
        }
    }

    /// Twists each chosen piece at random, but for the last, which makes the sum a whole turn.
    fn twist<R: Rng + ?Sized>(&mut self, ways: usize, rng: &mut R) {
        let Some((&last, others)) = self.places.split_last() else {
            return;
        };
        let mut sum = 0;
        for &place in others {
            let twist = below(ways, rng);
            self.pieces[place] += twist as u8 * TWIST;
            sum += twist;
        }
        self.pieces[last] += ((ways - sum % ways) % ways) as u8 * TWIST;
    }
}

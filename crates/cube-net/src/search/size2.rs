//! The first step of a 2×2×2.
//!
//! It has no centres to line up with, so a face may end anywhere. Any solution can be written so that one chosen
//! corner never moves, with as many turns. So this holds a corner of the face at `DBL`, and searches with `R`, `U` and `F`.

use core::fmt;
use core::str::FromStr;

use grid_geom::{Orientation, Side};

use super::builder::Search;
use super::goal::Goal;
use super::solutions::SearchSolutions;
use crate::cubes::{Cube, CubeN, WrongCubeError, corners_of_size2};
use crate::engine::move_set::MoveSet;
use crate::names::{ParseNameError, PieceSet, by_name};
use crate::notation::Moves;

/// What a [`Search2`] is to reach. It prints as `first-face` or `first-layer`, and reads in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Goal2 {
    /// One face shows one colour, as Ortega and EG start. It takes at most 5 turns.
    FirstFace,
    /// The sides of that face's corners match too, as CLL starts. It takes at most 7 turns.
    FirstLayer,
}

impl Goal2 {
    /// Every goal.
    pub const ALL: &'static [Self] = &[Self::FirstFace, Self::FirstLayer];

    const fn name(self) -> &'static str {
        match self {
            Self::FirstFace => "first-face",
            Self::FirstLayer => "first-layer",
        }
    }
}

impl fmt::Display for Goal2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Goal2 {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let expected = "first-face or first-layer, the goals of a 2×2×2";
        by_name(text, Self::ALL, Self::name, expected)
    }
}

/// Finds a shortest first face or first layer of the 2×2×2, in one colour or the best of six.
///
/// A colour is named by the side where it starts, as for [`Scheme::color`](crate::Scheme::color).
///
/// ```
/// use cube_net::search::{Goal2, Search2};
/// use cube_net::{CubeN, Scheme, Side};
///
/// let mut cube = CubeN::solved(2)?;
/// cube.turn(&"R U2 F' R2 U F U' R F2 U R'".parse()?)?;
/// let search = Search2::new(Goal2::FirstLayer);
/// let (best, white) = (search.shortest(&cube)?, search.shortest_in(Side::Up, &cube)?);
/// println!("{}: {}", Scheme::WCA.color(best.color()).name(), best.moves_with_inspection());
/// assert!(best.turns().len() <= white.turns().len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search2 {
    goal: Goal2,
    search: Search,
}

/// A way to a 2×2×2's first face or first layer, which it leaves at the bottom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ColorSolution {
    color: Side,
    inspection: Orientation,
    turns: Moves,
}

impl ColorSolution {
    /// The face's colour, as the side where it starts.
    pub const fn color(&self) -> Side {
        self.color
    }

    /// Up to two rotations, and then its [turns](Self::turns).
    pub fn moves_with_inspection(&self) -> Moves {
        let mut moves = Moves::of_rotation(self.inspection);
        moves.extend(&self.turns);
        moves
    }

    /// Its turns of `R`, `U` and `F`, for the cube after those rotations. A half turn counts as one.
    pub const fn turns(&self) -> &Moves {
        &self.turns
    }
}

/// The iterator of [`Search2::solutions_in`].
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct ColorSolutions<'a> {
    color: Side,
    inspection: Orientation,
    turns: SearchSolutions<'a>,
}

impl Iterator for ColorSolutions<'_> {
    type Item = ColorSolution;

    fn next(&mut self) -> Option<ColorSolution> {
        Some(ColorSolution {
            color: self.color,
            inspection: self.inspection,
            turns: self.turns.next()?,
        })
    }
}

impl Search2 {
    /// Builds the table, which takes under a millisecond.
    pub fn new(goal: Goal2) -> Self {
        let pieces = match goal {
            Goal2::FirstFace => Goal::of_pieces(PieceSet::NONE, PieceSet::BOTTOM_CORNERS),
            Goal2::FirstLayer => Goal::of_pieces(PieceSet::BOTTOM_CORNERS, PieceSet::NONE),
        };
        let search = Search::new(&pieces, &MoveSet::RUF);
        Self { goal, search }
    }

    /// What it searches for.
    pub const fn goal(&self) -> Goal2 {
        self.goal
    }

    /// A shortest solution in any colour. Of several colours, it takes one that needs the fewest rotations.
    ///
    /// # Errors
    ///
    /// If the cube is of another size, or has hidden stickers.
    pub fn shortest(&self, cube: impl AsRef<CubeN>) -> Result<ColorSolution, WrongCubeError> {
        Ok(self.best_of(&Side::ALL, corners_of_size2(cube.as_ref())?))
    }

    /// A shortest solution in one colour.
    ///
    /// # Errors
    ///
    /// As for [`shortest`](Self::shortest).
    pub fn shortest_in(
        &self,
        color: Side,
        cube: impl AsRef<CubeN>,
    ) -> Result<ColorSolution, WrongCubeError> {
        Ok(self.best_of(&[color], corners_of_size2(cube.as_ref())?))
    }

    /// The solutions in one colour, shortest first, and all from the same hold. As for a [`Search`], a cube
    /// that has reached the goal has only the empty one.
    ///
    /// # Errors
    ///
    /// As for [`shortest`](Self::shortest).
    pub fn solutions_in(
        &self,
        color: Side,
        cube: impl AsRef<CubeN>,
    ) -> Result<ColorSolutions<'_>, WrongCubeError> {
        Ok(self.solutions(color, corners_of_size2(cube.as_ref())?))
    }

    fn best_of(&self, colors: &[Side], cube: Cube) -> ColorSolution {
        let firsts = (colors.iter()).filter_map(|&color| self.solutions(color, cube).next());
        let best =
            firsts.min_by_key(|found| (found.turns.len(), found.moves_with_inspection().len()));
        best.expect("every 2×2×2 can be solved")
    }

    fn solutions(&self, color: Side, cube: Cube) -> ColorSolutions<'_> {
        // Each of these frames has another of the colour's four corners at `DBL`.
        let frames = Orientation::ALL.into_iter();
        let recolored = (frames.filter(|frame| frame.side_at(Side::Down) == color))
            .map(|frame| cube.recolored(frame))
            .min_by_key(|cube| Moves::of_rotation(cube.bringing_corner_home()).len())
            .expect("any colour can be at the bottom");
        let inspection = recolored.bringing_corner_home();
        let turns = (self.search).solutions(recolored * Cube::rotation(inspection));
        ColorSolutions {
            color,
            inspection,
            turns,
        }
    }
}

//! The tutor of the 2×2×2.

use core::fmt;

use grid_geom::Side;

use super::course2::substeps;
use super::lesson2::{Lesson2, LessonStep2};
use super::teach::Teacher;
use crate::appearance::Scheme;
use crate::cases::Method2;
use crate::cubes::{Cube, CubeN, WrongCubeError, corners_of_size2};
use crate::engine::budget::without_limit;
use crate::notation::{Alg, Moves, TurnError};

/// Solves a 2×2×2 as a person would, and says how. It is to that cube what a [`Tutor`](super::Tutor) is to the 3×3×3.
///
/// ```
/// use cube_net::{Scheme, cases::Method2, tutor::Tutor2};
///
/// let tutor = Tutor2::new(Method2::Ortega).with_scheme(Scheme::WCA);
/// let lesson = tutor.solve_scramble(&"R U2 F' R2 U F U' R F2 U R'".parse()?)?;
/// for step in lesson.steps() {
///     println!("{} {}: {}", step.holding(), step.turns(), step.explanation());
/// }
/// assert!(lesson.steps().last().unwrap().after().is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tutor2 {
    method: Method2,
    teacher: Teacher,
}

impl Tutor2 {
    /// Builds the method's tables, which takes under a millisecond.
    pub fn new(method: Method2) -> Self {
        let is_for_beginners = method == Method2::Beginner;
        let teacher = without_limit(|budget| {
            Teacher::new(method.plan(), substeps(method), is_for_beginners, budget)
        });
        Self { method, teacher }
    }

    /// The method that it teaches.
    pub const fn method(&self) -> Method2 {
        self.method
    }

    /// Names the cube's colours by another scheme, in sentences and pictures.
    #[must_use]
    pub fn with_scheme(mut self, scheme: Scheme) -> Self {
        self.teacher.scheme = scheme;
        self
    }

    /// Always starts with the colour of the side that starts there. Otherwise it chooses as a
    /// [`Tutor`](super::Tutor::with_first_color) does.
    #[must_use]
    pub fn with_first_color(mut self, side: Side) -> Self {
        self.teacher.first_color = Some(side);
        self
    }

    /// A lesson that solves a cube, however it is held. One that is partly solved is taken up where
    /// it stands, and a solved one gets no steps.
    ///
    /// # Errors
    ///
    /// If the cube is of another size, or has hidden stickers.
    pub fn solve(&self, cube: impl AsRef<CubeN>) -> Result<Lesson2, WrongCubeError> {
        corners_of_size2(cube.as_ref()).map(|cube| self.teach(cube, None))
    }

    /// A lesson for the cube that a scramble makes. It opens with that scramble and its hold, which
    /// is that of the [scheme](Self::with_scheme): a timer's scramble needs [`Scheme::WCA`].
    ///
    /// # Errors
    ///
    /// At a slice, which the 2×2×2 lacks.
    pub fn solve_scramble(&self, scramble: &Moves) -> Result<Lesson2, TurnError> {
        let mut cube = Cube::SOLVED.on_size(2);
        cube.turn(&Alg::from(scramble))?;
        Ok(self.teach(cube.corners(), Some(scramble.clone())))
    }

    fn teach(&self, cube: Cube, scramble: Option<Moves>) -> Lesson2 {
        let (bottom, steps) = self.teacher.teach(cube);
        Lesson2 {
            method: self.method,
            scheme: self.teacher.scheme,
            cube,
            scramble,
            bottom,
            steps: steps.into_iter().map(LessonStep2).collect(),
        }
    }
}

impl fmt::Debug for Tutor2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tutor2")
            .field("method", &self.method)
            .finish_non_exhaustive()
    }
}

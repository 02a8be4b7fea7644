#![doc = include_str!("page.md")]
// `method.md` says how it works.

// From the bottom up:
//
// - `course` and `course2` list the substeps of each method, as data, and `beginner` has that method's algorithms.
// - `algorithm` reads the caller's custom algorithms, and puts them among the built-in ones.
// - `alg_set` chooses the algorithms that solve a substep.
// - `substep_solver` solves a substep with those or with a search, and gives each `planned_step`.
// - `teach` takes a cube through the substeps, and makes a `lesson`, whose sentences are in `words` and `hold`.
// - `size3` and `size2` are the tutors. A `lesson2` shows the corners of a 3×3×3's steps as a 2×2×2.
// - `review` teaches single stages of a solve.
// - `walkthrough` puts a lesson in the form that prints and plays it, and `picture` draws its steps.
//
// An *AUF* is a turn of the top. Three more terms tell how the cube is held:
//
// - The *frame* is the choice of colours: which is at the bottom, and which in front. The solvers see
//   the cube *in the frame*: recoloured and held so that its cross or first block is on `D`.
// - The *facing* is the `y` rotation from the frame to the learner's hands, as for a slot at the back.
// - The *hold* is where the centres then are, which is what the learner is told. On a 2×2×2 a corner says it.

mod alg_set;
mod algorithm;
mod beginner;
mod course;
mod course2;
mod hold;
mod lesson;
mod lesson2;
#[cfg(feature = "picture")]
mod picture;
mod planned_step;
mod review;
mod size2;
mod size3;
mod substep_solver;
mod teach;
mod walkthrough;
mod words;

pub use course::{LastLayer, Task};
pub use lesson::{Lesson, LessonStep};
pub use lesson2::{Lesson2, LessonStep2};
pub use review::{StageReview, WrongMethodError};
pub use size2::Tutor2;
pub use size3::{Tutor, UnusedAlgorithmError};

#![doc = include_str!("page.md")]

// From the bottom up:
//
// - `course` lists the parts of each method, as data, and `beginner` the algorithms of one.
// - `algorithm` reads the caller's algorithms, and puts them among the tutor's own.
// - `repertoire` finds which algorithms do a part, and `technique` does a part in any way.
// - `teach` takes a cube through the parts, and makes a `lesson`, whose sentences are in `words`.
// - `text` prints a lesson, and says how to hold the cube at its start and at each step.

mod algorithm;
#[cfg(feature = "animation")]
mod animation;
mod beginner;
mod course;
mod lesson;
#[cfg(feature = "picture")]
mod picture;
mod repertoire;
mod teach;
mod technique;
mod text;
mod words;

pub use course::{LastLayer, Task};
pub use lesson::{Lesson, LessonStep};
pub use teach::{Tutor, UnusedAlgorithmError};

//! A lesson as a [`Walkthrough`], which prints it and makes its page.

use alloc::format;
use alloc::string::String;
use core::fmt;

use grid_geom::Turn;

use super::hold::by_top_corner;
use super::lesson::{Lesson, LessonStep};
use super::lesson2::Lesson2;
#[cfg(feature = "animation")]
use crate::picture::Animation;
use crate::walkthrough::{Instruction, Walkthrough, holding, top_and_front};

impl LessonStep {
    /// How to hold the cube, as a sentence: "Hold yellow on top and red in front."
    pub fn holding(&self) -> String {
        holding(&self.hold_in_words()).in_colors(self.scheme)
    }

    fn instruction(&self) -> Instruction {
        Instruction {
            name: self.name().into(),
            rotations: self.rotations().iter().copied().collect(),
            start: self.start,
            hold: self.hold_in_words(),
            centers_have_moved: self.centers_have_moved,
            turns: self.turns(),
            written: self.written_turns(),
            set_up: usize::from(self.auf != Turn::Zero),
            repeats: self.repeats,
            words: self.words(),
            pieces: self.pieces.and(self.flipped_edges()),
        }
    }
}

impl Lesson {
    pub(super) fn walkthrough(&self) -> Walkthrough<'_> {
        Walkthrough {
            title: format!("How to solve this cube: {}", self.method),
            scheme: self.scheme,
            size: 3,
            cube: self.cube,
            hold: top_and_front(self.cube.orientation()),
            scramble: self.scramble(),
            memo: None,
            steps: self.steps.iter().map(LessonStep::instruction).collect(),
        }
    }
}

/// With the feature `animation`.
#[cfg(feature = "animation")]
impl Lesson {
    /// The lesson as a cube that turns. Its [page](Animation::to_html) teaches one step at a time, to
    /// someone who knows no notation, and prints with every step.
    pub fn animation(&self) -> Animation {
        self.walkthrough().animation()
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.walkthrough().fmt(f)
    }
}

impl Lesson2 {
    pub(super) fn walkthrough(&self) -> Walkthrough<'_> {
        Walkthrough {
            title: format!("How to solve this cube: {}", self.method),
            scheme: self.scheme,
            size: 2,
            cube: self.cube,
            hold: by_top_corner(self.cube),
            scramble: self.scramble(),
            memo: None,
            steps: self.steps.iter().map(|step| step.0.instruction()).collect(),
        }
    }
}

/// With the feature `animation`.
#[cfg(feature = "animation")]
impl Lesson2 {
    /// The lesson as a cube that turns, with the same page as a [3×3×3's](Lesson::animation).
    pub fn animation(&self) -> Animation {
        self.walkthrough().animation()
    }
}

impl fmt::Display for Lesson2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.walkthrough().fmt(f)
    }
}

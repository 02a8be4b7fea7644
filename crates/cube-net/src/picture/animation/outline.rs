//! What an animation says beside its moves: the stages of a solve, or the steps of a lesson.

use alloc::string::String;
use alloc::vec::Vec;

use crate::appearance::scheme::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::picture) enum Outline {
    None,
    Solve {
        summary: Phrase,
        chapters: Vec<Chapter>,
    },
    Lesson(Walkthrough),
}

/// A stage of a solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::picture) struct Chapter {
    pub(in crate::picture) title: String,
    pub(in crate::picture) text: String,
    /// How many moves come before it.
    pub(in crate::picture) start: usize,
}

/// A lesson, whose every move is a beat of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::picture) struct Walkthrough {
    /// How to hold the cube to compare it with the start.
    pub(in crate::picture) hold: Phrase,
    /// The words that introduce the scramble, and its moves.
    pub(in crate::picture) scramble: Option<(Phrase, String)>,
    pub(in crate::picture) cards: Vec<Card>,
    /// What to say of the solved cube.
    pub(in crate::picture) ending: &'static str,
}

/// One step of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::picture) struct Card {
    pub(in crate::picture) stage: &'static str,
    pub(in crate::picture) hold: Phrase,
    pub(in crate::picture) words: Phrase,
    /// How many beats bring the cube to that hold. They are shown, but not listed as turns to make.
    pub(in crate::picture) rotations: usize,
    /// How many beats follow those.
    pub(in crate::picture) turns: usize,
    /// How many of the turns come before the algorithm.
    pub(in crate::picture) set_up: usize,
    /// How many times the other turns make the algorithm.
    pub(in crate::picture) repeats: usize,
    /// The facelets of the pieces that it is about, once the cube is held for it.
    pub(in crate::picture) picked: Vec<usize>,
}

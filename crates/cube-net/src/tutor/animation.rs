//! A lesson as a cube that turns.

use alloc::string::ToString;

use grid_geom::Turn;

use super::lesson::{Lesson, LessonStep};
use crate::names::place::Place;
use crate::notation::Alg;
use crate::picture::Animation;
use crate::picture::animation::outline::{Card, Outline, Walkthrough};

/// With the feature `animation`.
impl Lesson {
    /// The lesson as a cube that turns. Its [page](Animation::to_html) teaches one step at a time, to
    /// someone who knows no notation, and prints with every step.
    pub fn animation(&self) -> Animation {
        let walkthrough = Walkthrough {
            hold: self.first_hold(),
            scramble: self
                .introduced_scramble()
                .map(|(words, scramble)| (words, scramble.to_string())),
            cards: self.steps().iter().map(LessonStep::card).collect(),
            ending: Self::ENDING,
        };
        Animation::new(&self.scrambled().into(), &Alg::from(&self.moves()))
            .expect("a lesson is far below the limits")
            .with_outline(Outline::Lesson(walkthrough))
            .with_scheme(self.scheme())
            .with_title(self.title())
    }
}

impl LessonStep {
    fn card(&self) -> Card {
        let about = self.pieces.and(self.flipped_edges());
        let is_picked = |&origin: &usize| about.has_sticker(Place::at(origin, 3), 3);
        let origins = self.cube().facelet_origins();
        Card {
            stage: self.name(),
            hold: self.taking_hold(),
            words: self.words(),
            rotations: self.rotations().len(),
            turns: self.moves().len() - self.rotations().len(),
            set_up: usize::from(self.auf() != Turn::Zero),
            repeats: self.repeats(),
            picked: (0..54).filter(|&at| is_picked(&origins[at])).collect(),
        }
    }
}

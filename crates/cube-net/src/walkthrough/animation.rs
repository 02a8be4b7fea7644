//! A walkthrough as a cube that turns.

use alloc::format;
use alloc::string::ToString;

use super::{ENDING, Instruction, Walkthrough};
use crate::names::place::Place;
use crate::notation::{Alg, Moves};
use crate::picture::Animation;
use crate::picture::animation::outline::{Card, Deck, Outline};

impl Walkthrough<'_> {
    pub(crate) fn animation(&self) -> Animation {
        let deck = Deck {
            hold: self.first_hold(),
            scramble: self
                .introduced_scramble()
                .map(|(words, scramble)| (words, scramble.to_string())),
            memo: self.memo.clone(),
            cards: self.steps.iter().map(|step| step.card(self.size)).collect(),
            ending: ENDING,
        };
        let mut moves = Moves::new();
        for step in &self.steps {
            moves.extend(step.rotations.iter().chain(&step.turns));
        }
        Animation::new(&self.cube.on_size(self.size), &Alg::from(&moves))
            .expect("a solve is far below the limits")
            .with_outline(Outline::Lesson(deck))
            .with_scheme(self.scheme)
            .with_title(&self.title)
    }
}

impl Instruction {
    fn card(&self, size: usize) -> Card {
        let places = self.start.inverse().pieces_at(self.pieces);
        let mut words = self.words.clone();
        // A card shows each turn, and a box for a repeat, but no commutator or conjugate.
        if self.written.has_brackets() && self.repeats == 1 {
            words.0 += &format!(" It is written {}.", self.written);
        }
        Card {
            stage: self.name.clone(),
            hold: self.taking_hold(),
            words,
            rotations: self.rotations.len(),
            turns: self.turns.len(),
            set_up: self.set_up,
            repeats: self.repeats,
            picked: (0..6 * size * size)
                .filter(|&at| places.has_sticker(Place::at(at, size), size))
                .collect(),
        }
    }
}

//! A walkthrough on one page.

use alloc::format;
use alloc::string::String;

use super::{ENDING, Walkthrough};
use crate::appearance::scheme::Phrase;
use crate::cubes::Cube;
use crate::notation::Move;
use crate::picture::{Figure, Picture, Sheet};

const PICTURES: &str = "Each picture shows it before those turns, from above or unfolded: the front is in the \
    middle, under the top.";

/// What a learner must know to read the moves.
const NOTATION: &str = "Each letter is a quarter turn of one face, clockwise as you look at that face: \
    U is the top, D the bottom, F the front, B the back, L the left and R the right. \
        A ' turns the other way, and a 2 turns twice.";

const OTHER_MOVES: &str = " A w turns two layers, M, E and S a middle layer as L, D and F turn, \
    and x, y and z the whole cube as R, U and F turn.";

impl Walkthrough<'_> {
    /// The starting cube, each step with one of `pictures`, and the solved cube. The note at the top
    /// explains the moves, and goes on with `more`.
    pub(crate) fn sheet(
        &self,
        pictures: &mut dyn Iterator<Item = Picture<'static>>,
        more: &str,
    ) -> Sheet<'static> {
        let say = |phrase: &Phrase| phrase.in_colors(self.scheme);
        let figure =
            |cube: Cube| Figure::new(cube.on_size(self.size).picture().with_scheme(self.scheme));
        let mut sheet = Sheet::new().with_title(&self.title);
        if !self.steps.is_empty() {
            let origin = self
                .introduced_scramble()
                .map_or_else(String::new, |(words, scramble)| {
                    format!(" {} {scramble}", say(&words))
                });
            let mut turns = self.steps.iter().flat_map(|step| &step.turns);
            let others = match turns.all(|single| Move::FACE_TURNS.contains(single)) {
                true => "",
                false => OTHER_MOVES,
            };
            let holding = match self.size {
                2 => "as it says",
                _ => "by the colours of its centres",
            };
            let mut note = format!(
                "In each step, hold the cube {holding}, and then make the turns. {PICTURES}\n{NOTATION}{others}{more}"
            );
            note.extend(self.memo_lines().iter().map(|line| format!("\n{line}")));
            sheet = sheet.with_note(note);
            sheet.push(
                figure(self.cube)
                    .with_label("Your cube")
                    .with_lead(say(&self.first_hold()))
                    .with_caption(format_args!("Check that it looks like this.{origin}")),
            );
        }
        for ((number, step), picture) in (1..).zip(&self.steps).zip(pictures) {
            sheet.push(
                Figure::new(picture)
                    .with_label(format_args!("{number}. {}", step.name))
                    .with_lead(say(&step.taking_hold()))
                    .with_moves(&step.written)
                    .with_caption(say(&step.words)),
            );
        }
        let solved = (self.steps.last()).map_or(self.cube, |step| step.start * &step.turns);
        sheet.push(figure(solved).with_label("Done").with_lead(ENDING.into()));
        sheet
    }
}

//! The pictures and the sheet of a lesson.

use alloc::format;
use alloc::string::String;

use grid_geom::Side;

use super::lesson::{Lesson, LessonStep};
use crate::appearance::Mask;
use crate::appearance::scheme::Phrase;
use crate::cases::picture::masked;
use crate::cases::{Look, Method};
use crate::cubes::Cube;
use crate::engine::move_set::MoveSet;
use crate::names::PieceSet;
use crate::picture::{Figure, Picture, Sheet, View};

const HOLDING: &str = "In each step, hold the cube by the colours of its centres, and then make the turns. Each picture \
    shows it before those turns, from above or unfolded: the front is in the middle, under the top.";

/// What a learner must know to read the moves.
const NOTATION: &str = "Each letter is a quarter turn of one face, clockwise as you look at that face: \
    U is the top, D the bottom, F the front, B the back, L the left and R the right. \
        A ' turns the other way, and a 2 turns twice. Moves in brackets are made as many times as the number after them.";

/// What a beginner must know besides.
const PLAN: &str = "\nA centre has one colour, an edge two and a corner three. You solve the bottom layer, its edges \
    (the cross) and then its corners, then the middle layer, and then the top. A name such as \"Sune\" or \"trigger\" only \
    helps you to remember the moves beside it.";

/// With the feature `picture`.
impl LessonStep {
    /// The cube as it is held for this step, with the step's pieces, the centres and what is solved
    /// below the top layer in colour, and the rest in grey. A step of the last layer is seen from above, and any other as a net.
    pub fn picture(&self) -> Picture<'static> {
        let top = self.frame.side_at(Side::Up);
        let (mask, view) = match self.method.plan().stages[self.stage].look {
            Look::Oll => {
                let shown = self.pieces.and(PieceSet::CENTERS);
                (
                    Mask::listing(3, |place| place.face == top && shown.has_sticker(place, 3)),
                    View::Top,
                )
            }
            Look::Pll => (Mask::of_pieces(PieceSet::ALL), View::Top),
            // A beginner judges the top by the centres below it, which only the net shows.
            _ if self.case().is_some() && PieceSet::layer(top).contains(self.pieces) => {
                (Mask::of_pieces(self.pieces), View::Top)
            }
            _ => (
                Mask::of_pieces(self.pieces.and(self.kept).and(PieceSet::CENTERS)),
                View::Net,
            ),
        };
        masked(self.cube(), &mask)
            .with_view(view)
            .with_scheme(self.scheme)
    }
}

/// With the feature `picture`.
impl Lesson {
    /// The lesson on one page: the cube that it starts from, then for each step its stage, how to hold
    /// the cube, its turns, its sentences and its [picture](LessonStep::picture), then the solved cube.
    pub fn sheet(&self) -> Sheet<'static> {
        let say = |phrase: Phrase| phrase.in_colors(self.scheme());
        let figure = |cube: Cube| Figure::new(cube.picture().with_scheme(self.scheme()));
        let mut sheet = Sheet::new().with_title(self.title());
        if !self.steps().is_empty() {
            let origin = self
                .introduced_scramble()
                .map_or_else(String::new, |(words, scramble)| {
                    format!(" {} {scramble}", say(words))
                });
            sheet = sheet.with_note(self.note());
            sheet.push(
                figure(self.scrambled())
                    .with_label("Your cube")
                    .with_lead(say(self.first_hold()))
                    .with_caption(format_args!("Check that it looks like this.{origin}")),
            );
        }
        sheet.extend((1..).zip(self.steps()).map(|(number, step)| {
            Figure::new(step.picture())
                .with_label(format_args!("{number}. {}", step.name()))
                .with_lead(say(step.taking_hold()))
                .with_moves(step.written_turns())
                .with_caption(step.explanation())
        }));
        let solved = self
            .steps()
            .last()
            .map_or(self.scrambled(), LessonStep::after);
        sheet.push(
            figure(solved)
                .with_label("Done")
                .with_lead(Self::ENDING.into()),
        );
        sheet
    }

    fn note(&self) -> String {
        let is_plain = |step: &LessonStep| {
            step.turns()
                .iter()
                .all(|&single| MoveSet::FACE_TURNS.contains(single))
        };
        let more = match self.steps().iter().all(is_plain) {
            true => "",
            false => {
                " A w turns two layers, M, E and S a middle layer as L, D and F turn, and x, y and z the whole cube as R, U and F turn."
            }
        };
        let plan = if self.method() == Method::Beginner {
            PLAN
        } else {
            ""
        };
        format!("{HOLDING}\n{NOTATION}{more}{plan}")
    }

    pub(super) fn title(&self) -> String {
        format!("How to solve this cube: {}", self.method())
    }
}

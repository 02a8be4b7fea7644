//! The pictures and the sheet of a lesson.

use alloc::format;

use grid_geom::Side;

use super::lesson::{Lesson, LessonStep};
use super::lesson2::{Lesson2, LessonStep2};
use crate::appearance::Mask;
use crate::cases::picture::masked_on_size;
use crate::cases::{Look, Method, Method2};
use crate::names::PieceSet;
use crate::picture::{Picture, Sheet, View};

const REPEATS: &str = " Moves in brackets are made as many times as the number after them.";

/// What a beginner must know besides.
const PLAN: &str = "\nA centre has one colour, an edge two and a corner three. You solve the bottom layer, its edges \
    (the cross) and then its corners, then the middle layer, and then the top. A name such as \"Sune\" or \"trigger\" only \
    helps you to remember the moves beside it.";

const PLAN_OF_SIZE_2: &str = "\nEach of the eight pieces is a corner, with three colours. You solve the bottom layer one \
    corner at a time, then give the top face one colour, and then put its corners in order. A name such as \"Sune\" or \
    \"trigger\" only helps you to remember the moves beside it.";

/// With the feature `picture`.
impl LessonStep {
    /// The cube as it is held for this step, with the step's pieces, the centres and what is solved
    /// below the top layer in colour, and the rest in grey. A step of the last layer is seen from above, and any other as a net.
    pub fn picture(&self) -> Picture<'static> {
        let top = self.frame.side_at(Side::Up);
        let (mask, view) = match self.plan.stages[self.stage].look {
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
        masked_on_size(self.cube(), &mask, self.plan.size())
            .with_view(view)
            .with_scheme(self.scheme)
    }
}

/// With the feature `picture`.
impl Lesson {
    /// The lesson on one page: the cube that it starts from, then for each step its stage, how to hold
    /// the cube, its turns, its sentences and its [picture](LessonStep::picture), then the solved cube.
    pub fn sheet(&self) -> Sheet<'static> {
        let plan = match self.method() {
            Method::Beginner => PLAN,
            _ => "",
        };
        let mut pictures = self.steps().iter().map(LessonStep::picture);
        (self.walkthrough()).sheet(&mut pictures, &format!("{REPEATS}{plan}"))
    }
}

/// With the feature `picture`.
impl LessonStep2 {
    /// The cube as it is held for this step, with what does not matter yet in grey. A step of the top layer is seen
    /// from above, and any other as a net.
    pub fn picture(&self) -> Picture<'static> {
        self.0.picture()
    }
}

/// With the feature `picture`.
impl Lesson2 {
    /// The lesson on one page, as for [`Lesson::sheet`].
    pub fn sheet(&self) -> Sheet<'static> {
        let plan = match self.method() {
            Method2::Beginner => PLAN_OF_SIZE_2,
            _ => "",
        };
        let mut pictures = self.steps().iter().map(LessonStep2::picture);
        self.walkthrough().sheet(&mut pictures, plan)
    }
}

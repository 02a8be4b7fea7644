//! How to hold the cube, in words. A 2×2×2 has no centres, so its hold is said by a corner or a finished face.

use alloc::format;

use grid_geom::Side::{Down, Front};

use super::lesson::LessonStep;
use super::words::{matching_sides, side_name, sticker};
use crate::appearance::scheme::Phrase;
use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::names::{Corner, Piece, PieceSet};
use crate::walkthrough::top_and_front;

/// The bottom places, with those first that the learner sees best.
const BOTTOM: [Corner; 4] = [Corner::Dfr, Corner::Dlf, Corner::Drb, Corner::Dbl];

impl LessonStep {
    /// The words that follow "Hold".
    pub(super) fn hold_in_words(&self) -> Phrase {
        if self.plan.size() == 3 {
            return top_and_front(self.hold());
        }
        let place = self.held_place();
        let [bottom, one, other] = colors_at(self.start, place);
        let sides = Piece::Corner(place).sides();
        let (depth, width) = match sides[1].axis() == Front.axis() {
            true => (side_name(sides[1]), side_name(sides[2])),
            false => (side_name(sides[2]), side_name(sides[1])),
        };
        let has_face = BOTTOM.into_iter().all(|place| self.faces_down(place));
        Phrase(if !has_face {
            format!(
                "the {bottom}, {one} and {other} corner at the bottom {depth} {width}, with {bottom} facing down"
            )
        } else if matching_sides(self.start, Down).count() < 4 {
            format!(
                "the {bottom} face at the bottom, with its {one} and {other} corner at the {depth} {width}"
            )
        } else {
            let front = Phrase::blank(sticker(self.start, Front, sides));
            format!("the {bottom} layer at the bottom, with its {front} side in front")
        })
    }

    /// The place of the corner that says a 2×2×2's hold. It is a solved one, unless the whole face is finished.
    pub(super) fn held_place(&self) -> Corner {
        if BOTTOM.into_iter().all(|place| self.faces_down(place)) {
            return BOTTOM[0];
        }
        let solved = self.in_frame(self.start).solved_pieces();
        let mut places = BOTTOM.into_iter();
        let is_solved = |&place: &Corner| solved.contains(PieceSet::of(Piece::Corner(place)));
        places
            .find(is_solved)
            .expect("no step undoes a solved corner of the bottom")
    }

    /// Whether the corner at a place shows the bottom's colour there.
    fn faces_down(&self, place: Corner) -> bool {
        sticker(self.start, Down, Piece::Corner(place).sides()) == self.frame.side_at(Down)
    }
}

/// The hold of a 2×2×2 on which nothing is solved yet, by the corner that is easiest to see.
pub(super) fn by_top_corner(cube: Cube) -> Phrase {
    let [top, one, other] = colors_at(cube, Corner::Urf);
    Phrase(format!(
        "the {top}, {one} and {other} corner at the top front right, with {top} facing up"
    ))
}

/// The blanks for the colours at a place, with that on the top or the bottom first.
fn colors_at(cube: Cube, place: Corner) -> [char; 3] {
    let sides = Piece::Corner(place).sides();
    [0, 1, 2].map_copy(|index| Phrase::blank(sticker(cube, sides[index], sides)))
}

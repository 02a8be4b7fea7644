//! How to hold the cube, in words, and a lesson as text.

use alloc::format;
use alloc::string::String;
use core::fmt;

use grid_geom::{Orientation, Side};

use super::lesson::{Lesson, LessonStep};
use crate::appearance::scheme::Phrase;
use crate::arrays::MapCopy;
use crate::notation::Moves;

/// Such as "yellow on top and red in front".
fn top_and_front(hold: Orientation) -> String {
    let [top, front] = [Side::Up, Side::Front].map_copy(|place| Phrase::blank(hold.side_at(place)));
    format!("{top} on top and {front} in front")
}

fn holding(hold: Orientation) -> Phrase {
    Phrase(format!("Hold {}.", top_and_front(hold)))
}

impl LessonStep {
    /// How to hold the cube, as a sentence: "Hold yellow on top and red in front."
    pub fn holding(&self) -> String {
        holding(self.hold()).in_colors(self.scheme)
    }

    /// As [`holding`](Self::holding), for a learner who comes from the step before. If the hold has
    /// changed, it says to rotate the cube, or that only the centres have moved.
    pub(crate) fn taking_hold(&self) -> Phrase {
        let hold = top_and_front(self.hold());
        if !self.rotations().is_empty() {
            Phrase(format!("Turn the whole cube to hold {hold}."))
        } else if self.centers_have_moved {
            Phrase(format!(
                "Keep your grip. The centres have moved, so you now hold {hold}."
            ))
        } else {
            holding(self.hold())
        }
    }
}

impl Lesson {
    /// How every form of a lesson ends.
    pub(crate) const ENDING: &str = "The cube is solved.";

    /// How to hold the cube to compare it with [`scrambled`](Self::scrambled).
    pub(crate) fn first_hold(&self) -> Phrase {
        holding(self.cube.orientation())
    }

    /// The words that introduce its scramble, and that scramble, if it has one.
    pub(crate) fn introduced_scramble(&self) -> Option<(Phrase, &Moves)> {
        let scramble = self.scramble().filter(|scramble| !scramble.is_empty())?;
        let hold = top_and_front(Orientation::IDENTITY);
        let words = format!("This cube was scrambled with {hold}:");
        Some((Phrase(words), scramble))
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let say = |phrase: Phrase| phrase.in_colors(self.scheme);
        if let Some((words, scramble)) = self.introduced_scramble() {
            writeln!(f, "// {} {scramble}", say(words))?;
        }
        if !self.steps.is_empty() {
            writeln!(f, "// {}", say(self.first_hold()))?;
        }
        for step in &self.steps {
            // A rotation has a line of its own, and comes before the hold that it leads to. A learner
            // who makes it and then reads the hold finds the cube right already, and does not rotate twice.
            if !step.rotations().is_empty() {
                let rotations: Moves = step.rotations().iter().copied().collect();
                writeln!(f, "{rotations} // {}", say(step.taking_hold()))?;
            }
            let (turns, words) = (step.written_turns(), step.explanation());
            writeln!(f, "{turns} // {}: {words}", step.name())?;
        }
        write!(f, "// {}", Self::ENDING)
    }
}

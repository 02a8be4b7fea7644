//! Steps that a person follows on a 3×3×3 or a 2×2×2, as text, as a sheet and as a page with a player.
//!
//! A tutor's lesson and a blindfold execution each put their own steps in this form.

#[cfg(feature = "animation")]
mod animation;
#[cfg(feature = "picture")]
mod sheet;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use grid_geom::{Orientation, Side};

use crate::appearance::Scheme;
use crate::appearance::scheme::Phrase;
use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::names::PieceSet;
use crate::notation::{Alg, Moves};

const ENDING: &str = "The cube is solved.";

pub(crate) struct Walkthrough<'a> {
    pub(crate) title: String,
    pub(crate) scheme: Scheme,
    /// 3, or 2 if only the corners of its cubes count.
    pub(crate) size: usize,
    pub(crate) cube: Cube,
    /// How to hold that cube, as [`top_and_front`] or in other words that follow "Hold".
    pub(crate) hold: Phrase,
    /// The moves that made the cube, if they are known.
    pub(crate) scramble: Option<&'a Moves>,
    /// A blindfold memo: the words that introduce it, and its lines.
    pub(crate) memo: Option<(Phrase, Vec<String>)>,
    pub(crate) steps: Vec<Instruction>,
}

/// One step: take a hold, and make some turns.
pub(crate) struct Instruction {
    pub(crate) name: String,
    /// The rotations that lead to its hold.
    pub(crate) rotations: Moves,
    /// The cube after those.
    pub(crate) start: Cube,
    /// How it is then held, as for [`Walkthrough::hold`].
    pub(crate) hold: Phrase,
    /// Whether the previous step moved the centres, as slices, wide moves and rotations do.
    pub(crate) centers_have_moved: bool,
    pub(crate) turns: Moves,
    /// The turns as a person reads them.
    pub(crate) written: Alg,
    /// How many of the turns come before the algorithm.
    pub(crate) set_up: usize,
    /// How many times the other turns make the algorithm.
    pub(crate) repeats: usize,
    pub(crate) words: Phrase,
    /// The pieces that it is about.
    pub(crate) pieces: PieceSet,
}

/// Such as "yellow on top and red in front".
pub(crate) fn top_and_front(hold: Orientation) -> Phrase {
    let [top, front] = [Side::Up, Side::Front].map_copy(|place| Phrase::blank(hold.side_at(place)));
    Phrase(format!("{top} on top and {front} in front"))
}

pub(crate) fn holding(Phrase(hold): &Phrase) -> Phrase {
    Phrase(format!("Hold {hold}."))
}

impl Instruction {
    /// How to hold the cube, for a person who comes from the step before. If the hold has changed, it
    /// says to rotate the cube, or that only the centres have moved.
    fn taking_hold(&self) -> Phrase {
        let Phrase(hold) = &self.hold;
        if !self.rotations.is_empty() {
            Phrase(format!("Turn the whole cube to hold {hold}."))
        } else if self.centers_have_moved {
            Phrase(format!(
                "Keep your grip. The centres have moved, so you now hold {hold}."
            ))
        } else {
            holding(&self.hold)
        }
    }
}

impl Walkthrough<'_> {
    /// How to hold the cube to compare it with the start.
    fn first_hold(&self) -> Phrase {
        holding(&self.hold)
    }

    fn memo_lines(&self) -> Vec<String> {
        let Some((words, lines)) = &self.memo else {
            return Vec::new();
        };
        [&[words.in_colors(self.scheme)], &lines[..]].concat()
    }

    /// The words that introduce its scramble, and that scramble, if it has one.
    fn introduced_scramble(&self) -> Option<(Phrase, &Moves)> {
        let scramble = self.scramble.filter(|scramble| !scramble.is_empty())?;
        let Phrase(hold) = top_and_front(Orientation::IDENTITY);
        let words = format!("This cube was scrambled with {hold}:");
        Some((Phrase(words), scramble))
    }
}

impl fmt::Display for Walkthrough<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let say = |phrase: &Phrase| phrase.in_colors(self.scheme);
        for line in self.memo_lines() {
            writeln!(f, "// {line}")?;
        }
        if let Some((words, scramble)) = self.introduced_scramble() {
            writeln!(f, "// {} {scramble}", say(&words))?;
        }
        if !self.steps.is_empty() {
            writeln!(f, "// {}", say(&self.first_hold()))?;
        }
        for step in &self.steps {
            // A rotation has a line of its own, and comes before the hold that it leads to. A learner
            // who makes it and then reads the hold finds the cube right already, and does not rotate twice.
            if !step.rotations.is_empty() {
                writeln!(f, "{} // {}", step.rotations, say(&step.taking_hold()))?;
            }
            writeln!(f, "{} // {}: {}", step.written, step.name, say(&step.words))?;
        }
        write!(f, "// {ENDING}")
    }
}

//! The page of a lesson: a card for the starting cube, one for each step, and one for the solved cube.
//!
//! The markup is the printed lesson. On a screen, the script shows one card at a time.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::Range;

use grid_geom::markup::Escaped;
use grid_geom::{Axis, Side, Turn};

use super::markup::{
    AGAIN, BACK, END, FORWARD, PLAY, VIEWER, write_buttons, write_move, write_speeds,
};
use crate::appearance::scheme::Phrase;
use crate::notation::{LayerMove, Layers};
use crate::picture::animation::Animation;
use crate::picture::animation::outline::{Card, Deck};
use crate::sorting::sort_by_key;

const BUTTONS: [[&str; 3]; 5] = [
    ["back", "Back", BACK],
    ["again", "Again", AGAIN],
    ["play", "Play", PLAY],
    ["turn", "One turn", END],
    ["next", "Next", FORWARD],
];

const HOW_TO_PLAY: &str = "<p><b>Play</b> shows a step’s turns on the large cube, <b>One turn</b> shows only the next of \
    them, and <b>Again</b> shows the step from its start. Drag the cube to look round it.</p>\n";

const HOW_TO_READ: &str = "<h2>How to read the turns</h2>\n\
    <p>Each small picture shows your cube from the front. Turn the blue part a quarter turn along the arrow, \
    or half a turn if the arrow has two heads. Make all the turns in a box, as many times as it says.</p>\n";

const PIECES: &str = "A face’s colour is that of its centre, the middle square. An edge is a piece with two \
    colours, and a corner one with three.";

const PIECES_OF_SIZE_2: &str = "Each of the eight pieces is a corner, with three colours. A face is finished when it \
    shows one colour, and a layer when its sides match too.";

const WHAT_TO_KNOW: &str = "A name such as “Sune” or “trigger” only helps to remember some turns.</p>\n\
    <p>A step’s picture shows the cube before its turns, from the front and from behind. The pieces that it is about \
    are ringed in pink. If your cube looks different, check how you hold it, and then the turns of the step before.</p>\n";

impl Animation {
    pub(super) fn write_lesson(&self, out: &mut String, lesson: &Deck) -> fmt::Result {
        writeln!(
            out,
            "<div class=\"frame\">\n<div class=\"bar\"><h1>{}</h1>\
             <button type=\"button\" data-panel=\"contents\">Steps</button>\
             <button type=\"button\" data-panel=\"help\">Help</button></div>\n\
             <div class=\"stage\">{VIEWER}<output></output></div>\n<div class=\"help\">",
            Escaped(self.name())
        )?;
        self.write_key(out, lesson)?;
        write!(out, "<div class=\"options\">{HOW_TO_PLAY}<label>Speed ")?;
        write_speeds(out, false)?;
        out.push_str(
            "</label> <button type=\"button\" data-action=\"print\">Print the lesson</button></div>\n</div>\n\
             <nav class=\"contents\" aria-label=\"Steps\"></nav>\n<ol class=\"cards\" aria-live=\"polite\">\n",
        );

        if !lesson.cards.is_empty() {
            self.write_start(out, lesson)?;
        }
        for (number, (card, turns)) in (1..).zip(with_turns(lesson)) {
            let heading = format!("{number} of {} · {}", lesson.cards.len(), card.stage);
            open_card(out, &heading, &turns, &card.picked)?;
            self.write_hold(out, &card.hold, card.rotations > 0)?;
            let words = Escaped(card.words.in_colors(self.scheme));
            writeln!(out, "<p class=\"words\">{words}</p>")?;
            self.write_turns(out, card, turns)?;
            out.push_str("</div></li>\n");
        }
        open_card(out, "Done", &(self.len()..self.len()), &[])?;
        writeln!(
            out,
            "<p class=\"solved\">{}</p></div></li>\n</ol>\n<div class=\"controls\">",
            lesson.ending
        )?;
        write_buttons(out, &BUTTONS)?;
        out.write_str("</div>\n</div>\n")
    }

    fn write_start(&self, out: &mut String, lesson: &Deck) -> fmt::Result {
        open_card(out, "Is this your cube?", &(0..0), &[])?;
        self.write_hold(out, &lesson.hold, false)?;
        out.push_str(match self.start.size() {
            2 => "<p class=\"words\">Compare each face with the picture.",
            _ => "<p class=\"words\">Go by the centre squares, and compare each face with the picture.",
        });
        if let Some((words, scramble)) = &lesson.scramble {
            let (words, scramble) = (Escaped(words.in_colors(self.scheme)), Escaped(scramble));
            write!(out, " {words}</p>\n<p class=\"scramble\">{scramble}")?;
        }
        if let Some((words, lines)) = &lesson.memo {
            let words = Escaped(words.in_colors(self.scheme));
            write!(out, "</p>\n<p class=\"words\">{words}")?;
            for line in lines {
                write!(out, "</p>\n<p class=\"scramble\">{}", Escaped(line))?;
            }
        }
        out.write_str(
            "</p>\n<p class=\"words\">In each step, hold the cube as it says, and make all the turns in its \
             small pictures, in order. <span class=\"hint\">Then press Next. Play shows the turns, and Help explains them.</span></p></div></li>\n",
        )
    }

    /// Each colour's name is marked with its side, so that the script can paint a swatch beside it.
    fn write_hold(&self, out: &mut String, hold: &Phrase, is_new: bool) -> fmt::Result {
        let class = if is_new { "hold new" } else { "hold" };
        write!(out, "<p class=\"{class}\">")?;
        for (words, home) in hold.parts() {
            write!(out, "{}", Escaped(words))?;
            if let Some(home) = home {
                let name = Escaped(self.scheme.color(home).name());
                write!(out, "<b data-side=\"{}\">{name}</b>", home.index())?;
            }
        }
        out.write_str("</p>\n")
    }

    /// A button for each turn. Those of a repeated algorithm stand once, in a box with their count.
    fn write_turns(&self, out: &mut String, card: &Card, turns: Range<usize>) -> fmt::Result {
        let algorithm = turns.start + card.set_up..turns.end;
        let round = algorithm.len() / card.repeats;
        out.push_str("<p class=\"turns\">");
        for beat in turns.start..algorithm.start {
            write_move(out, &self.beats[beat].name(), [beat])?;
        }
        if card.repeats > 1 {
            out.push_str("<span class=\"repeat\">");
        }
        for first in algorithm.clone().take(round) {
            out.push(' ');
            let beats = (first..algorithm.end).step_by(round);
            write_move(out, &self.beats[first].name(), beats)?;
        }
        if card.repeats > 1 {
            let times = card.repeats;
            write!(
                out,
                " <span class=\"count\"><b>{times} times</b><small></small></span></span>"
            )?;
        }
        out.write_str("</p>\n")
    }

    /// Each turn that the lesson asks for, once, in words. The script adds its picture.
    fn write_key(&self, out: &mut String, lesson: &Deck) -> fmt::Result {
        let asked = with_turns(lesson).flat_map(|(_, turns)| turns);
        let mut turns: Vec<(LayerMove, usize)> = asked
            .map(|beat| (self.beats[beat].moves[0].0, beat))
            .collect();
        sort_by_key(&mut turns, |(single, _)| {
            (single.layers(), single.side(), single.turn())
        });
        turns.dedup_by_key(|&mut (single, _)| single);
        if turns.is_empty() {
            return Ok(());
        }
        writeln!(out, "{HOW_TO_READ}<dl>")?;
        for (single, beat) in turns {
            let (name, words) = (Escaped(single), in_words(single));
            writeln!(
                out,
                "<div><dt data-beat=\"{beat}\">{name}</dt><dd>{words}</dd></div>"
            )?;
        }
        let pieces = match self.start.size() {
            2 => PIECES_OF_SIZE_2,
            _ => PIECES,
        };
        write!(out, "</dl>\n<p>{pieces} {WHAT_TO_KNOW}")
    }
}

/// Each card, and the beats of its turns.
fn with_turns(lesson: &Deck) -> impl Iterator<Item = (&Card, Range<usize>)> {
    lesson.cards.iter().scan(0, |end, card| {
        let start = *end + card.rotations;
        *end = start + card.turns;
        Some((card, start..*end))
    })
}

fn open_card(
    out: &mut String,
    heading: &str,
    turns: &Range<usize>,
    picked: &[usize],
) -> fmt::Result {
    writeln!(
        out,
        "<li data-start=\"{}\" data-end=\"{}\" data-picked=\"{picked:?}\"><div>\
         <h2><button type=\"button\" data-action=\"restart\">{}</button></h2>",
        turns.start,
        turns.end,
        Escaped(heading)
    )
}

/// A move as the learner sees it, without "clockwise", which on the far faces must be worked out.
fn in_words(single: LayerMove) -> String {
    let (side, axis) = (single.side(), single.side().axis());
    let name = ["Top", "Right", "Front", "Bottom", "Left", "Back"][side.index()];
    let layers = match (single.layers(), axis) {
        (Layers::Outer(1), _) => format!("{name} layer"),
        (Layers::Outer(_), _) => format!("{name} two layers"),
        (Layers::All, _) => "Whole cube".into(),
        (_, Axis::X) => "Layer between left and right".into(),
        (_, Axis::Y) => "Layer between top and bottom".into(),
        (_, Axis::Z) => "Layer between front and back".into(),
    };
    if single.turn() == Turn::Half {
        return format!("{layers}: half a turn");
    }
    let (watched, face) = match axis {
        Axis::Z => ("top", Side::Up),
        _ => ("front", Side::Front),
    };
    let way = match face.turned(side, single.turn()) {
        Side::Up => "up",
        Side::Down => "down",
        Side::Left => "left",
        _ => "right",
    };
    format!("{layers}: the {watched} goes {way}")
}

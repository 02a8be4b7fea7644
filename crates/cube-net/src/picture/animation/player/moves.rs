//! The player of an algorithm or a solve: the cube and its controls, beside the moves as they were written.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::Range;

use grid_geom::markup::Escaped;

use super::markup::{
    BACK, END, FORWARD, PLAY, START, VIEWER, write_buttons, write_move, write_speeds,
};
use crate::picture::animation::Animation;
use crate::picture::animation::outline::{Chapter, Outline};
use crate::sorting::sort_by_key;

const BUTTONS: [[&str; 3]; 5] = [
    ["start", "Go to the start", START],
    ["back", "Step back", BACK],
    ["play", "Play", PLAY],
    ["forward", "Step forward", FORWARD],
    ["end", "Go to the end", END],
];

/// A move's place in the text, and a beat in which it is made. A bracket makes one move many times.
type Use = (Range<usize>, usize);

impl Animation {
    pub(super) fn write_moves_player(&self, out: &mut String) -> fmt::Result {
        if self.title.is_some() {
            writeln!(out, "<h1>{}</h1>", Escaped(self.name()))?;
        }
        writeln!(
            out,
            "<div class=\"stage\">\n{VIEWER}<p class=\"chapter\" aria-live=\"polite\"></p>\n<div class=\"controls\">"
        )?;
        write_buttons(out, &BUTTONS)?;
        write_speeds(out, self.is_timed())?;
        // Autocomplete is off, or after Back the browser would move the slider without the cube.
        writeln!(
            out,
            "<input type=\"range\" aria-label=\"Moves made\" autocomplete=\"off\" min=\"0\" max=\"{}\" value=\"0\">\n\
             <output></output>\n</div>\n</div>\n<div class=\"text\">",
            self.len()
        )?;

        let mut uses: Vec<Use> = self.uses().collect();
        sort_by_key(&mut uses, |(span, _)| span.start);
        if let Outline::Solve { summary, .. } = &self.outline {
            let summary = Escaped(summary.in_colors(self.scheme));
            writeln!(out, "<p class=\"note\">{summary}</p>")?;
        }
        match &self.outline {
            Outline::Solve { chapters, .. } if !chapters.is_empty() => {
                self.write_chapters(out, &uses, chapters)?;
            }
            _ => self.write_text(out, &uses, 0..self.text.len())?,
        }
        out.write_str("</div>\n")
    }

    /// Each move, in the order in which they are made.
    fn uses(&self) -> impl Iterator<Item = Use> {
        self.beats.iter().enumerate().flat_map(|(index, beat)| {
            beat.moves
                .iter()
                .map(move |(_, span)| (span.clone(), index))
        })
    }

    fn write_chapters(&self, out: &mut String, uses: &[Use], chapters: &[Chapter]) -> fmt::Result {
        out.push_str("<ol>\n");
        let (mut first_beat, mut text_start) = (0, 0);
        for (index, chapter) in chapters.iter().enumerate() {
            let end = chapters
                .get(index + 1)
                .map_or(uses.len(), |next| next.start);
            // A beat or a bracket that two stages share goes with the first.
            let next_beat = self.uses().take(end).last().map_or(0, |(_, beat)| beat + 1);
            let text_end = self.end_of_text_for(uses, next_beat);
            writeln!(
                out,
                "<li data-first=\"{first_beat}\"><h2><button type=\"button\">{}</button></h2>",
                Escaped(&chapter.title)
            )?;
            self.write_text(out, uses, text_start..text_end)?;
            let words = Escaped(&chapter.text);
            writeln!(out, "<p class=\"words\">{words}</p></li>")?;
            (first_beat, text_start) = (next_beat, text_end);
        }
        out.write_str("</ol>\n")
    }

    /// Where the text of the first `count` beats ends, with the closing brackets and the comments that
    /// follow them on their line.
    fn end_of_text_for(&self, uses: &[Use], count: usize) -> usize {
        let Some(last) = uses.iter().rposition(|&(_, beat)| beat < count) else {
            return 0;
        };
        let mut end = uses[last].0.end;
        let Some((next, _)) = uses[last..].iter().find(|(span, _)| span.start >= end) else {
            return self.text.len();
        };
        while end < next.start && !b"([\n".contains(&self.text.as_bytes()[end]) {
            let comment = self.comments.binary_search_by_key(&end, |span| span.start);
            end = comment.map_or(end + 1, |index| self.comments[index].end);
        }
        end
    }

    /// A part of the text, with a button for each move.
    fn write_text(&self, out: &mut String, uses: &[Use], part: Range<usize>) -> fmt::Result {
        let mut written = part.end - self.text[part.clone()].trim_start().len();
        let mut last_beat = None;
        out.push_str("<p class=\"moves\">");
        for same in uses.chunk_by(|a, b| a.0 == b.0) {
            let (span, beat) = same[0].clone();
            if !part.contains(&span.start) {
                continue;
            }
            // An `Alg` prints `U+D'` with a space, so the `+` is put back between the moves of one beat.
            match &self.text[written..span.start] {
                " " if last_beat == Some(beat) => out.push('+'),
                between => write!(out, "{}", Escaped(between))?,
            }
            let beats = same.iter().map(|&(_, beat)| beat);
            write_move(out, &self.text[span.clone()], beats)?;
            (written, last_beat) = (span.end, Some(beat));
        }
        let rest = self.text[written..part.end].trim_end();
        writeln!(out, "{}</p>", Escaped(rest))
    }
}

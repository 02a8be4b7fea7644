//! A sheet as lines for a terminal.

use alloc::string::String;

use grid_geom::markup::printable;

use super::page::Sheet;
use crate::picture::builder::Picture;

impl<'a> Sheet<'a> {
    /// The sheet as plain text, with no final newline: each figure's text over its
    /// [picture](Picture::to_text), one under another whatever the layout.
    pub fn to_text(&self) -> String {
        self.lines(Picture::to_text)
    }

    /// As [`to_text`](Self::to_text), with the pictures [in colour](Picture::to_ansi).
    pub fn to_ansi(&self) -> String {
        self.lines(Picture::to_ansi)
    }

    fn lines(&self, draw: fn(&Picture<'a>) -> String) -> String {
        let mut text = String::new();
        push_lines(&mut text, &[&self.title, &self.note]);
        for figure in &self.figures {
            if !text.is_empty() {
                text.push('\n');
            }
            push_lines(
                &mut text,
                &[&figure.label, &figure.lead, &figure.moves, &figure.caption],
            );
            text += &draw(&figure.picture);
            text.push('\n');
        }
        text.pop();
        text
    }
}

fn push_lines(text: &mut String, parts: &[&str]) {
    for line in parts.iter().flat_map(|part| part.lines()) {
        text.extend(line.chars().map(|character| printable(character, ' ')));
        text.push('\n');
    }
}

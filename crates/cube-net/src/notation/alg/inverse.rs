//! Undoes an algorithm, and keeps each comment beside its moves.

use super::Alg;
use super::sink::Sink;
use super::tree::{Item, Items, Kind};
use super::writer::Writer;
use crate::arrays::MapCopy;

const FRONT: bool = false;
const BACK: bool = true;

impl Alg {
    /// The algorithm that undoes this one, with the same brackets.
    ///
    /// Each comment stays with the moves of its line, or if it has a line to itself, with the line
    /// below. Each time stays with its move.
    ///
    /// ```
    /// # use cube_net::Alg;
    /// let solve: Alg = "D R // cross\nU [F: U] // pair".parse()?;
    /// assert_eq!(solve.inverse().to_string(), "[F: U'] U' // pair\nR' D' // cross");
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut writer = Writer::with_capacity(self.nodes.len());
        write_inverse(self.items(), &mut writer);
        writer.finish()
    }
}

pub(super) fn write_inverse(mut items: Items<'_>, sink: &mut impl Sink) {
    if !items.keeps_lines() {
        return invert_line(items, sink);
    }
    // Comments below the last move head no line, and stay at the end.
    let footer = take_comment_lines(&mut items);
    while !items.is_empty() {
        let line = take_line(&mut items);
        copy_lines(take_comment_lines(&mut items), sink);
        sink.new_line();
        invert_line(line, sink);
    }
    copy_lines(footer, sink);
}

/// Takes the last line.
fn take_line<'a>(items: &mut Items<'a>) -> Items<'a> {
    let mut rest = *items;
    while rest.next_from(BACK).is_some() {
        let starts_line = items.nodes[rest.nodes.len()].starts_line();
        let follows_comment = rest
            .peek_from(BACK)
            .is_some_and(|item| item.is_line_comment());
        if starts_line || follows_comment {
            break;
        }
    }
    items.take_nodes(BACK, items.nodes.len() - rest.nodes.len())
}

/// Takes the lines at the end that hold nothing but comments.
fn take_comment_lines<'a>(items: &mut Items<'a>) -> Items<'a> {
    let (mut rest, mut count) = (*items, 0);
    loop {
        let line = take_line(&mut rest);
        if line.is_empty() || !line.into_iter().all(|(item, _)| item.is_comment()) {
            return items.take_nodes(BACK, count);
        }
        count += line.nodes.len();
    }
}

fn copy_lines(lines: Items<'_>, sink: &mut impl Sink) {
    if !lines.is_empty() {
        sink.new_line();
        sink.copy(lines);
    }
}

/// Within a line, `/* */` comments are about the moves before them if one ends the line, and about
/// those after them if one starts it. Otherwise each only marks a point between two moves.
fn invert_line(mut line: Items<'_>, sink: &mut impl Sink) {
    let is_comment = |item: &Item<'_>| item.is_comment();
    let is_no_comment = |item: &Item<'_>| !item.is_comment();
    let remark = line.take_run(BACK, Item::is_line_comment);
    match [FRONT, BACK].map_copy(|end| line.peek_from(end).as_ref().is_some_and(is_comment)) {
        [_, true] => {
            sink.copy(line.take_run(FRONT, is_comment));
            while !line.is_empty() {
                let comments = line.take_run(BACK, is_comment);
                reverse(line.take_run(BACK, is_no_comment), sink);
                sink.copy(comments);
            }
        }
        [true, false] => {
            while !line.is_empty() {
                let moves = line.take_run(BACK, is_no_comment);
                sink.copy(line.take_run(BACK, is_comment));
                reverse(moves, sink);
            }
        }
        [false, false] => reverse(line, sink),
    }
    sink.copy(remark);
}

/// Writes the inverse of each item, the last one first.
fn reverse(mut items: Items<'_>, sink: &mut impl Sink) {
    while let Some((item, span)) = items.next_from(BACK) {
        match item {
            Item::Move(written, millis) => sink.leaf(Item::Move(written.inverse(), millis), span),
            Item::Bracket(bracket) => {
                let (kind, operands) = (bracket.kind, bracket.operands);
                sink.bracket(kind, bracket.repeat, span, |sink, at| match (kind, at) {
                    // [A, B]' is [B, A], and [A: B]' is [A: B'].
                    (Kind::Commutator, _) => sink.copy(operands[1 - at]),
                    (Kind::Conjugate, 0) => sink.copy(operands[0]),
                    _ => write_inverse(operands[at], sink),
                });
            }
            Item::Pause | Item::Comment(..) => sink.leaf(item, span),
        }
    }
}

//! Draws rolls as solid arrows, slides and pushes as dashed ones, jumps as dotted arcs, and named moves.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_geom::markup::Length;

use super::dice::Token;
use super::pen::{BLUE, BOLD, PURPLE, WHITE, text_width, write_text};
use crate::picture::panel::{Arrow, Panel};
use crate::picture::way::{Effect, Motion};

/// A point of the drawing. It prints as a path's coordinates.
#[derive(Clone, Copy)]
struct Spot(f64, f64);

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Length(self.0), Length(self.1))
    }
}

/// A straight line. Distances along it go by the longer axis, as they do to the rim of a square.
struct Line {
    from: Spot,
    unit: (f64, f64),
    length: f64,
}

impl Line {
    fn new(from: Spot, to: Spot) -> Self {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = dx.abs().max(dy.abs()).max(1.0);
        let unit = (dx / length, dy / length);
        Self { from, unit, length }
    }

    fn at(&self, along: f64, aside: f64) -> Spot {
        let (Spot(x, y), (ux, uy)) = (self.from, self.unit);
        Spot(x + along * ux - aside * uy, y + along * uy + aside * ux)
    }

    /// How far it is along the line from the middle of a token to its rim.
    fn reach(&self, token: Token) -> f64 {
        let (across, down) = (
            token.width / self.unit.0.abs(),
            token.height / self.unit.1.abs(),
        );
        across.min(down).min(token.width.max(token.height)) / 2.0
    }

    /// An arrowhead that stops at the rim of a token, and leaves the line free up to `tail`.
    fn head(&self, tail: f64, to: Token) -> Head {
        let tip = self.length - self.reach(to) - 0.06 * to.width.min(to.height);
        let size = (tip - tail).clamp(1.0, 9.0);
        Head {
            base: self.at(tip - size + 0.5, 0.0),
            corners: [
                self.at(tip, 0.0),
                self.at(tip - size, 0.6 * size),
                self.at(tip - size, -0.6 * size),
            ],
        }
    }
}

struct Head {
    /// Where the shaft ends.
    base: Spot,
    corners: [Spot; 3],
}

pub(super) fn write(
    out: &mut impl Write,
    panel: &Panel<'_>,
    pitch: f64,
    arrow: Arrow,
    tokens: &[Token],
) -> fmt::Result {
    let (from, to) = (tokens[arrow.from], tokens[arrow.to]);
    let start = Spot(from.x, from.y);
    let line = Line::new(start, Spot(to.x, to.y));
    let tail = line.reach(from);
    let (head, color) = match arrow.motion {
        Motion::Roll | Motion::Push => {
            let head = line.head(tail, to);
            let dashes = if arrow.motion == Motion::Push {
                " stroke-dasharray=\"3 3\""
            } else {
                ""
            };
            write_shaft(out, line.at(tail, 0.0), head.base, dashes)?;
            (head, BLUE)
        }
        Motion::Slide => {
            let (head, rolled) = (line.head(tail, to), line.at(tail + 0.53 * pitch, 0.0));
            write_shaft(out, line.at(tail, 0.0), rolled, "")?;
            write_shaft(out, rolled, head.base, " stroke-dasharray=\"6 5\"")?;
            (head, BLUE)
        }
        Motion::Jump => {
            let (column, row) = panel.entered(arrow);
            let takeoff = Spot((column as f64 + 0.5) * pitch, (row as f64 + 0.5) * pitch);
            write_shaft(out, Line::new(start, takeoff).at(tail, 0.0), takeoff, "")?;
            (write_arc(out, takeoff, to, pitch)?, PURPLE)
        }
    };
    write_head(out, &head, color)
}

/// An arc for each named move that leaves its cell, and a stub with a bar for each blocked roll.
pub(super) fn write_named_moves(
    out: &mut impl Write,
    panel: &Panel<'_>,
    pitch: f64,
    tokens: &[Token],
) -> fmt::Result {
    for named in &panel.named_moves {
        let from = tokens[named.from];
        let start = Spot(from.x, from.y);
        match named.effect {
            Effect::Leap => {
                let head = write_arc(out, start, tokens[named.to], pitch)?;
                write_head(out, &head, PURPLE)?;
            }
            Effect::Blocked(direction) => {
                let (east, north) = direction.offset();
                let line = Line::new(start, Spot(from.x + east as f64, from.y - north as f64));
                let (rim, bar) = (line.reach(from), line.reach(from) + 7.0);
                let [rim, bar, left, right] = [(rim, 0.0), (bar, 0.0), (bar, 7.0), (bar, -7.0)]
                    .map(|(along, aside)| line.at(along, aside));
                writeln!(
                    out,
                    "<path d=\"M{rim}L{bar}M{left}L{right}\" stroke=\"{PURPLE}\" stroke-width=\"2.5\"/>"
                )?;
            }
            Effect::Spin | Effect::InPlace => {}
        }
    }
    Ok(())
}

/// At the foot of each cell, the names of the moves that are made there.
pub(super) fn write_names(out: &mut impl Write, panel: &Panel<'_>, pitch: f64) -> fmt::Result {
    let mut names = BTreeMap::<_, BTreeSet<&str>>::new();
    for named in panel
        .named_moves
        .iter()
        .filter(|named| !matches!(named.effect, Effect::Blocked(_)))
    {
        names
            .entry(panel.place(named.from))
            .or_default()
            .insert(&named.name);
    }
    // A white outline keeps a name legible on any cell.
    let outlined = format!(
        "{BOLD} stroke=\"{WHITE}\" stroke-width=\"3\" stroke-linejoin=\"round\" paint-order=\"stroke\""
    );
    names.into_iter().try_for_each(|((column, row), names)| {
        let names = Vec::from_iter(names).join(", ");
        let size = ((pitch - 4.0) / text_width(&names, 1.0)).min(10.5);
        let foot = (
            (column as f64 + 0.5) * pitch,
            (row as f64 + 1.0) * pitch - 2.0,
        );
        write_text(out, foot, size, PURPLE, &outlined, names)
    })
}

fn write_head(out: &mut impl Write, head: &Head, color: &str) -> fmt::Result {
    let [tip, left, right] = head.corners;
    writeln!(out, "<path d=\"M{tip}L{left}L{right}z\" fill=\"{color}\"/>")
}

fn write_shaft(out: &mut impl Write, from: Spot, to: Spot, attributes: &str) -> fmt::Result {
    write!(
        out,
        "<path d=\"M{from}L{to}\" stroke=\"{BLUE}\" stroke-width=\"2.5\"{attributes}/>"
    )
}

/// The arc bulges by less than half a cell, so it stays within the panel.
fn write_arc(
    out: &mut impl Write,
    takeoff: Spot,
    to: Token,
    pitch: f64,
) -> Result<Head, fmt::Error> {
    let end = Spot(to.x, to.y);
    let chord = Line::new(takeoff, end);
    let bend = chord.at(chord.length / 2.0, -0.8 * pitch);
    let head = Line::new(bend, end).head(0.0, to);
    write!(
        out,
        "<circle cx=\"{}\" cy=\"{}\" r=\"5\" fill=\"{PURPLE}\"/>\
         <path d=\"M{takeoff}Q{bend} {}\" fill=\"none\" stroke=\"{PURPLE}\" stroke-width=\"3\" \
         stroke-linecap=\"round\" stroke-dasharray=\"0.1 6\"/>",
        Length(takeoff.0),
        Length(takeoff.1),
        head.base,
    )?;
    Ok(head)
}

//! Draws the pieces at each of their visits.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_geom::Direction;
use grid_geom::markup::Length;

use super::pen::{BLUE, BOLD, GRAY, GREEN, INK, ORANGE, WHITE, text_width, write_text};
use crate::picture::label::Label;
use crate::picture::panel::{Arrow, Panel, Visit};
use crate::picture::piece::CUBE;

const WOOD: &str = "#e9d3b0";

/// The centre and the size of the rectangle that stands for a visit.
#[derive(Clone, Copy, Default)]
pub(super) struct Token {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

/// A token for each visit. Visits that share a cell divide it into a square grid of spots, and
/// each takes the free spot that lies furthest towards its own arrows, so that few arrows cross. A block,
/// or a die that shows its sides, takes all its cells.
pub(super) fn tokens(panel: &Panel<'_>, pitch: f64) -> Vec<Token> {
    let mut pulls = vec![(0, 0); panel.visits.len()];
    for &Arrow {
        from,
        to,
        direction,
        ..
    } in &panel.arrows
    {
        let (east, north) = direction.offset();
        pulls[from] = (pulls[from].0 + east, pulls[from].1 - north);
        pulls[to] = (pulls[to].0 - east, pulls[to].1 + north);
    }
    let mut tokens = vec![Token::default(); pulls.len()];
    for ((column, row), mut visits) in panel.visits_by_place() {
        let across = (visits.len() - 1).isqrt() as i64 + 1;
        let spacing = 0.92 / across as f64;
        let side = pitch * (0.86 * spacing).min(0.54);
        let mut spots: Vec<(i64, i64)> = (0..across * across)
            .map(|spot| (spot % across, spot / across))
            .collect();
        let is_pair = visits.len() == 2;
        visits.sort_by_key(|&visit| -(pulls[visit].0.abs() + pulls[visit].1.abs()));
        for visit in visits {
            spots.sort_by_key(|&(x, y)| x * pulls[visit].0 + y * pulls[visit].1);
            let (x, y) = spots.pop().unwrap_or_default();
            if is_pair {
                // On a diagonal, neither hides the other's arrows.
                spots.retain(|spot| spot.0 != x && spot.1 != y);
            }
            let center = |cell: usize, spot: i64| {
                (cell as f64 + 0.04 + (spot as f64 + 0.5) * spacing) * pitch
            };
            tokens[visit] = Token {
                x: center(column, x),
                y: center(row, y),
                width: side,
                height: side,
            };
        }
    }
    for (number, visit) in panel.visits.iter().enumerate() {
        if visit.size != CUBE || visit.sides.is_some() {
            let ((west, south), [width, depth, _]) =
                (panel.place(number), visit.size.map(|span| span as f64));
            let margin = if visit.sides.is_some() { 0.14 } else { 0.46 };
            tokens[number] = Token {
                x: (west as f64 + width / 2.0) * pitch,
                y: (south as f64 + 1.0 - depth / 2.0) * pitch,
                width: (width - margin) * pitch,
                height: (depth - margin) * pitch,
            };
            if visit.sides.is_some() && !panel.cell((west, south)).content.is_empty() {
                // It makes room in the north-west corner for what the cell shows.
                let token = &mut tokens[number];
                *token = token.inset(0.07 * pitch);
                (token.x, token.y) = (token.x + 0.1 * pitch, token.y + 0.1 * pitch);
            }
        }
    }
    tokens
}

/// The start is round and the end has a heavy rim, so that neither depends on colour.
pub(super) fn write_visit(out: &mut impl Write, visit: &Visit, token: Token) -> fmt::Result {
    if let Some(sides) = &visit.sides {
        return write_with_sides(out, &visit.label, sides, token);
    }
    let (fill, rim, ink) = match (visit.is_start, visit.is_end) {
        (true, true) => (GREEN, ORANGE, WHITE),
        (true, false) => (GREEN, "#3fb877", WHITE),
        (false, true) => (ORANGE, "#b85c00", INK),
        _ if visit.is_carried_over => ("none", GRAY, GRAY),
        _ if visit.is_block => (WOOD, BLUE, INK),
        _ => (WHITE, BLUE, INK),
    };
    let side = token.width.min(token.height);
    let radius = side * if visit.is_start { 0.5 } else { 0.2 };
    let stroke = side * if visit.is_end { 0.11 } else { 0.055 };
    write_rectangle(out, token, radius, fill, (rim, stroke))?;
    if visit.size[2] > 1 {
        write_rectangle(
            out,
            token.inset(0.22 * side),
            0.5 * radius,
            "none",
            (ink, 0.055 * side),
        )?;
    }
    write_label(
        out,
        (token.x, token.y),
        (0.86 * side, 0.56 * side),
        ink,
        &visit.label,
    )
}

/// A die as puzzle books draw it: its top in the middle, and its four sides spread around that.
fn write_with_sides(
    out: &mut impl Write,
    top: &Label,
    sides: &[Label; 4],
    token: Token,
) -> fmt::Result {
    let Token { x, y, width, .. } = token;
    write_rectangle(out, token, 0.0, WHITE, (BLUE, 1.5))?;
    let (west, north, across) = (
        Length(x - width / 2.0),
        Length(y - width / 2.0),
        Length(width),
    );
    writeln!(
        out,
        "<path d=\"M{west} {north}l{across} {across}m0-{across}l-{across} {across}\" stroke=\"{BLUE}\"/>"
    )?;
    write_rectangle(out, token.inset(0.28 * width), 0.0, WHITE, (BLUE, 1.0))?;
    write_label(out, (x, y), (0.4 * width, 0.36 * width), INK, top)?;
    Direction::ALL
        .into_iter()
        .zip(sides)
        .try_for_each(|(direction, label)| {
            let (east, north) = direction.offset();
            let middle = (
                x + 0.36 * width * east as f64,
                y - 0.36 * width * north as f64,
            );
            write_label(out, middle, (0.26 * width, 0.24 * width), INK, label)
        })
}

impl Token {
    fn inset(self, by: f64) -> Self {
        let (width, height) = (self.width - 2.0 * by, self.height - 2.0 * by);
        Self {
            width,
            height,
            ..self
        }
    }
}

fn write_rectangle(
    out: &mut impl Write,
    Token {
        x,
        y,
        width,
        height,
    }: Token,
    radius: f64,
    fill: &str,
    (rim, stroke): (&str, f64),
) -> fmt::Result {
    let [x, y, width, height, radius, stroke] = [
        x - width / 2.0,
        y - height / 2.0,
        width,
        height,
        radius,
        stroke,
    ]
    .map(Length);
    writeln!(
        out,
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" fill=\"{fill}\" stroke=\"{rim}\" stroke-width=\"{stroke}\"/>",
    )
}

/// Writes a label around a point, as large as fits a width and a height.
fn write_label(
    out: &mut impl Write,
    (x, y): (f64, f64),
    (width, height): (f64, f64),
    ink: &str,
    label: &str,
) -> fmt::Result {
    let size = (width / text_width(label, 1.0)).min(height);
    write_text(out, (x, y + 0.36 * size), size, ink, BOLD, label)
}

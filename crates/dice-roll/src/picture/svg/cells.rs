//! Draws a panel's ground: its cells, its holes, and what the backdrop puts on them.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_geom::markup::{Hex, Length, is_dark};

use super::dice::Token;
use super::pen::{BLUE, BOLD, GRAY, INK, WHITE, text_width, write_text};
use crate::picture::backdrop::Cell;
use crate::picture::panel::{Panel, Place};

/// The gap between two cells.
const GROUT: f64 = 3.0;

/// Each run of cells is one thick dashed line, so a large board stays a small file.
pub(super) fn write_floor(out: &mut impl Write, panel: &Panel<'_>, pitch: f64) -> fmt::Result {
    let (color, side) = (
        if panel.is_repeated { BLUE } else { GRAY },
        Length(pitch - GROUT),
    );
    write!(
        out,
        "<path stroke=\"{color}\" stroke-opacity=\"0.22\" stroke-width=\"{side}\" stroke-dasharray=\"{side} {GROUT}\" d=\""
    )?;
    for row in 0..panel.rows {
        let mut column = 0;
        while column < panel.columns {
            let run = (column..panel.columns)
                .take_while(|&column| panel.is_cell((column, row)))
                .count();
            if run > 0 {
                write_run(out, (column, row), run, pitch)?;
            }
            column += run + 1;
        }
    }
    out.write_str("\"/>\n")
}

fn write_run(out: &mut impl Write, (column, row): Place, cells: usize, pitch: f64) -> fmt::Result {
    let (x, y) = (
        column as f64 * pitch + GROUT / 2.0,
        (row as f64 + 0.5) * pitch,
    );
    write!(
        out,
        "M{} {}h{}",
        Length(x),
        Length(y),
        Length(cells as f64 * pitch - GROUT)
    )
}

/// A small cross for each hole that is not drawn as a wall.
pub(super) fn write_holes(out: &mut impl Write, panel: &Panel<'_>, pitch: f64) -> fmt::Result {
    let is_hole = |&place: &Place| !panel.is_cell(place) && !panel.cell(place).is_wall;
    let mut holes = panel.places().filter(is_hole).peekable();
    if holes.peek().is_none() {
        return Ok(());
    }
    write!(
        out,
        "<path stroke=\"{GRAY}\" stroke-width=\"1.5\" fill=\"none\" d=\""
    )?;
    let corner = |cell: usize| Length((cell as f64 + 0.5) * pitch - 5.0);
    holes.try_for_each(|(column, row)| {
        write!(out, "M{} {}l10 10m0-10l-10 10", corner(column), corner(row))
    })?;
    out.write_str("\"/>\n")
}

/// Draws the fills and the labels of a panel's cells.
pub(super) struct Brush<'a> {
    panel: &'a Panel<'a>,
    pitch: f64,
    has_labels: bool,
    /// The tokens that labels must keep clear of.
    tokens: Option<&'a [Token]>,
    visits: BTreeMap<Place, Vec<usize>>,
}

impl<'a> Brush<'a> {
    pub(super) fn new(
        panel: &'a Panel<'a>,
        pitch: f64,
        has_labels: bool,
        tokens: Option<&'a [Token]>,
    ) -> Self {
        Self {
            panel,
            pitch,
            has_labels,
            tokens,
            visits: panel.visits_by_place(),
        }
    }

    pub(super) fn write<'b>(
        &self,
        out: &mut impl Write,
        mut cells: impl Iterator<Item = (Place, Cell<'b>)> + Clone,
    ) -> fmt::Result {
        write_fills(out, cells.clone(), self.pitch)?;
        if !self.has_labels {
            return Ok(());
        }
        cells.try_for_each(|(place, cell)| self.write_label(out, place, &cell))
    }

    /// A cell's cost, or else its content, stands in its middle. What finds no room there goes small
    /// into a corner that is free of dice.
    fn write_label(&self, out: &mut impl Write, place: Place, cell: &Cell<'_>) -> fmt::Result {
        let (Some(fill), pitch) = (cell.fill, self.pitch) else {
            return Ok(());
        };
        let ink = if is_dark(fill) { WHITE } else { INK };
        let (x, y) = (
            (place.0 as f64 + 0.5) * pitch,
            (place.1 as f64 + 0.5) * pitch,
        );
        let cost = cell.cost.map(|cost| cost.to_string()).unwrap_or_default();
        let dice = self.tokens.zip(self.visits.get(&place));
        let (middle, aside) = match (dice.is_none() && !self.panel.is_crossed(place), cell.cost) {
            (true, Some(_)) => (cost.as_str(), cell.content.into()),
            (true, None) => (cell.content, String::new()),
            (false, _) => ("", format!("{} {cost}", cell.content)),
        };
        if !middle.is_empty() {
            let size = ((pitch - 10.0) / text_width(middle, 1.0)).min(18.0);
            write_text(out, (x, y + 0.36 * size), size, ink, "", middle)?;
        }
        let aside = aside.trim();
        if aside.is_empty() {
            return Ok(());
        }
        let size = ((pitch - 10.0) / text_width(aside, 1.0)).min(10.5);
        let is_north_west = |token: Token| token.x < x - 1.0 && token.y < y - 1.0;
        let is_west_taken = dice.is_some_and(|(tokens, visits)| {
            visits.iter().any(|&visit| is_north_west(tokens[visit]))
        });
        let inset = (pitch - text_width(aside, size)) / 2.0 - GROUT;
        let x = if is_west_taken { x + inset } else { x - inset };
        write_text(out, (x, y - pitch / 2.0 + 11.0), size, ink, BOLD, aside)
    }
}

/// One path for each colour.
fn write_fills<'a>(
    out: &mut impl Write,
    cells: impl Iterator<Item = (Place, Cell<'a>)>,
    pitch: f64,
) -> fmt::Result {
    let mut paths = BTreeMap::<[u8; 3], String>::new();
    for (place, cell) in cells {
        if let Some(fill) = cell.fill {
            write_run(paths.entry(fill).or_default(), place, 1, pitch)?;
        }
    }
    let side = Length(pitch - GROUT);
    paths.into_iter().try_for_each(|(fill, path)| {
        writeln!(
            out,
            "<path stroke=\"{}\" stroke-width=\"{side}\" d=\"{path}\"/>",
            Hex(fill)
        )
    })
}

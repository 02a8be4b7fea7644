//! Draws a scene as SVG.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use grid_geom::markup::{Escaped, Length, write_svg};

use super::scene::{Panel, Scene, Visit};

// Whatever touches the page is a middle tone, which stands out from both white and black.
const GRAY: &str = "#737d8a";
const BLUE: &str = "#2f81f7";
const GREEN: &str = "#1a7f4b";
const ORANGE: &str = "#ffb13d";
const INK: &str = "#1b2330";
const WHITE: &str = "#ffffff";

const MARGIN: f64 = 12.0;
const PANEL_GAP: f64 = 20.0;
const LINE_WIDTH: usize = 1100;
const TEXT_HEIGHT: f64 = 24.0;
const TITLE_SIZE: f64 = 16.0;
const CAPTION_SIZE: f64 = 14.0;
const NUMBER_SIZE: f64 = 11.0;
/// A generous width for a character, as a share of the font size.
const CHARACTER_WIDTH: f64 = 0.68;

fn text_width(text: &str, size: f64) -> f64 {
    text.chars()
        .map(|c| if c < '\u{2e80}' { CHARACTER_WIDTH } else { 1.1 })
        .sum::<f64>()
        * size
}

pub(super) fn write(out: &mut impl Write, scene: &Scene<'_>) -> fmt::Result {
    let pitch = 52.0 + 8.0 * scene.longest_label().saturating_sub(3) as f64;
    let first = &scene.panels[0];
    let left = MARGIN + 6.0 + first.row_number_width() as f64 * CHARACTER_WIDTH * NUMBER_SIZE;
    let has_captions = scene.panels.iter().any(|panel| !panel.caption.is_empty());
    let headroom = if has_captions { TEXT_HEIGHT } else { 0.0 };
    let line_height = headroom + first.rows as f64 * pitch + TEXT_HEIGHT;

    let widths: Vec<usize> = scene
        .panels
        .iter()
        .map(|panel| (panel_width(panel, pitch) + PANEL_GAP) as usize)
        .collect();
    let lines = scene.lines(&widths, LINE_WIDTH);
    let widest = lines
        .iter()
        .map(|line| line.iter().map(|&panel| widths[panel]).sum())
        .fold(0, usize::max);
    let width =
        left + (widest as f64 - PANEL_GAP).max(text_width(&scene.title, TITLE_SIZE)) + MARGIN;
    let top = MARGIN + TEXT_HEIGHT;

    write_svg(
        out,
        (width, top + lines.len() as f64 * line_height),
        &scene.title,
        |out| {
            write_text(
                out,
                (left + 2.0, MARGIN + 13.0),
                TITLE_SIZE,
                GRAY,
                " font-weight=\"bold\"",
                &scene.title,
            )?;
            for (index, line) in lines.iter().enumerate() {
                let (mut x, y) = (left, top + index as f64 * line_height + headroom);
                for row in 0..first.rows {
                    let place = (left - 4.0, y + (row as f64 + 0.5) * pitch + 4.0);
                    write_text(
                        out,
                        place,
                        NUMBER_SIZE,
                        GRAY,
                        " text-anchor=\"end\"",
                        first.point(0, row).y,
                    )?;
                }
                for &panel in line {
                    writeln!(
                        out,
                        "<g transform=\"translate({} {})\" text-anchor=\"middle\">",
                        Length(x),
                        Length(y)
                    )?;
                    Drawing {
                        scene,
                        panel: &scene.panels[panel],
                        pitch,
                    }
                    .write(out)?;
                    out.write_str("</g>\n")?;
                    x += widths[panel] as f64;
                }
            }
            Ok(())
        },
    )
}

fn panel_width(panel: &Panel<'_>, pitch: f64) -> f64 {
    let number = text_width(&panel.column_number(0), NUMBER_SIZE);
    (panel.columns as f64 * pitch)
        .max(text_width(&panel.caption, CAPTION_SIZE))
        .max(number)
}

fn write_text(
    out: &mut impl Write,
    (x, y): (f64, f64),
    size: f64,
    color: &str,
    attributes: &str,
    text: impl Display,
) -> fmt::Result {
    let (x, y, size, text) = (Length(x), Length(y), Length(size), Escaped(text));
    writeln!(
        out,
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{color}\"{attributes}>{text}</text>"
    )
}

/// The centre and the side of the square that stands for a visit.
#[derive(Clone, Copy, Default)]
struct Token {
    x: f64,
    y: f64,
    side: f64,
}

/// One panel, with its north-west corner at the origin.
struct Drawing<'a> {
    scene: &'a Scene<'a>,
    panel: &'a Panel<'a>,
    pitch: f64,
}

impl Drawing<'_> {
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        self.write_cells(out)?;
        self.write_holes(out)?;
        self.write_legends(out)?;
        let tokens = self.tokens();
        for &(from, to, _) in &self.panel.arrows {
            write_arrow(out, tokens[from], tokens[to])?;
        }
        let mut visits = self.panel.visits.iter().zip(tokens);
        visits.try_for_each(|(visit, token)| self.write_visit(out, visit, token))
    }

    /// Each run of cells is one thick dashed line, so a large board stays a small file.
    fn write_cells(&self, out: &mut impl Write) -> fmt::Result {
        let (panel, pitch) = (self.panel, self.pitch);
        let (color, side) = (
            if panel.is_repeated { BLUE } else { GRAY },
            Length(pitch - 3.0),
        );
        write!(
            out,
            "<path stroke=\"{color}\" stroke-opacity=\"0.22\" stroke-width=\"{side}\" stroke-dasharray=\"{side} 3\" d=\""
        )?;
        for row in 0..panel.rows {
            let mut column = 0;
            while column < panel.columns {
                let run = (column..panel.columns)
                    .take_while(|&column| panel.is_cell(column, row))
                    .count();
                if run > 0 {
                    let (x, y) = (column as f64 * pitch + 1.5, (row as f64 + 0.5) * pitch);
                    write!(
                        out,
                        "M{} {}h{}",
                        Length(x),
                        Length(y),
                        Length(run as f64 * pitch - 3.0)
                    )?;
                }
                column += run + 1;
            }
        }
        out.write_str("\"/>\n")
    }

    /// A small cross for each hole.
    fn write_holes(&self, out: &mut impl Write) -> fmt::Result {
        let panel = self.panel;
        let places =
            (0..panel.rows).flat_map(|row| (0..panel.columns).map(move |column| (column, row)));
        let mut holes = places
            .filter(|&(column, row)| !panel.is_cell(column, row))
            .peekable();
        if holes.peek().is_none() {
            return Ok(());
        }
        write!(
            out,
            "<path stroke=\"{GRAY}\" stroke-width=\"1.5\" fill=\"none\" d=\""
        )?;
        let corner = |cell: usize| Length((cell as f64 + 0.5) * self.pitch - 5.0);
        holes.try_for_each(|(column, row)| {
            write!(out, "M{} {}l10 10m0-10l-10 10", corner(column), corner(row))
        })?;
        out.write_str("\"/>\n")
    }

    /// The caption above, and below as many column numbers as there is room for.
    fn write_legends(&self, out: &mut impl Write) -> fmt::Result {
        let panel = self.panel;
        if !panel.caption.is_empty() {
            let (color, weight) = if panel.is_repeated {
                (BLUE, " font-weight=\"bold\"")
            } else {
                (GRAY, "")
            };
            let middle = (panel.columns as f64 * self.pitch)
                .max(text_width(&panel.caption, CAPTION_SIZE))
                / 2.0;
            write_text(
                out,
                (middle, -6.0),
                CAPTION_SIZE,
                color,
                weight,
                &panel.caption,
            )?;
        }
        let (mut free_from, room) = (0.0, panel_width(panel, self.pitch));
        for column in 0..panel.columns {
            let number = panel.column_number(column);
            let half = text_width(&number, NUMBER_SIZE) / 2.0;
            let x = ((column as f64 + 0.5) * self.pitch)
                .min(room - half)
                .max(half);
            if x - half >= free_from {
                write_text(
                    out,
                    (x, panel.rows as f64 * self.pitch + 13.0),
                    NUMBER_SIZE,
                    GRAY,
                    "",
                    &number,
                )?;
                free_from = x + half + 8.0;
            }
        }
        Ok(())
    }

    /// Visits that share a cell each take the free spot nearest to their own neighbours.
    fn tokens(&self) -> Vec<Token> {
        let mut pulls = vec![(0, 0); self.panel.visits.len()];
        for &(from, to, direction) in &self.panel.arrows {
            let (east, north) = direction.offset();
            pulls[from] = (pulls[from].0 + east, pulls[from].1 - north);
            pulls[to] = (pulls[to].0 - east, pulls[to].1 + north);
        }
        let mut tokens = vec![Token::default(); pulls.len()];
        for ((column, row), mut visits) in self.panel.visits_by_place() {
            let across = (visits.len() - 1).isqrt() as i64 + 1;
            let spacing = 0.92 / across as f64;
            let side = self.pitch * (0.86 * spacing).min(0.54);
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
                    (cell as f64 + 0.04 + (spot as f64 + 0.5) * spacing) * self.pitch
                };
                tokens[visit] = Token {
                    x: center(column, x),
                    y: center(row, y),
                    side,
                };
            }
        }
        tokens
    }

    /// The start is round and the end has a heavy rim, so that neither depends on colour.
    fn write_visit(
        &self,
        out: &mut impl Write,
        visit: &Visit,
        Token { x, y, side }: Token,
    ) -> fmt::Result {
        let (fill, rim, ink) = match (visit.is_start, visit.is_end) {
            (true, true) => (GREEN, ORANGE, WHITE),
            (true, false) => (GREEN, "#3fb877", WHITE),
            (false, true) => (ORANGE, "#b85c00", INK),
            _ if visit.is_carried_over => ("none", GRAY, GRAY),
            _ => (WHITE, BLUE, INK),
        };
        writeln!(
            out,
            "<rect x=\"{}\" y=\"{}\" width=\"{side}\" height=\"{side}\" rx=\"{}\" fill=\"{fill}\" stroke=\"{rim}\" stroke-width=\"{}\"/>",
            Length(x - side / 2.0),
            Length(y - side / 2.0),
            Length(side * if visit.is_start { 0.5 } else { 0.2 }),
            Length(side * if visit.is_end { 0.11 } else { 0.055 }),
            side = Length(side),
        )?;
        let label = self.scene.label(visit);
        let size = side * (0.86 / text_width(label, 1.0)).min(0.56);
        write_text(
            out,
            (x, y + 0.36 * size),
            size,
            ink,
            " font-weight=\"bold\"",
            label,
        )
    }
}

/// An arrow from the rim of one token to the rim of another.
fn write_arrow(out: &mut impl Write, from: Token, to: Token) -> fmt::Result {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let length = dx.abs().max(dy.abs());
    let (ux, uy) = (dx / length, dy / length);
    let at = |along: f64, aside: f64| {
        (
            Length(from.x + along * ux - aside * uy),
            Length(from.y + along * uy + aside * ux),
        )
    };
    let (tail, tip) = (from.side / 2.0, length - to.side * 0.56);
    let head = (tip - tail).clamp(1.0, 9.0);
    let [(x0, y0), (x1, y1), (x2, y2), (x3, y3), (x4, y4)] = [
        at(tail, 0.0),
        at(tip - head + 0.5, 0.0),
        at(tip, 0.0),
        at(tip - head, 0.6 * head),
        at(tip - head, -0.6 * head),
    ];
    writeln!(
        out,
        "<path d=\"M{x0} {y0}L{x1} {y1}\" stroke=\"{BLUE}\" stroke-width=\"2.5\"/>\
         <path d=\"M{x2} {y2}L{x3} {y3}L{x4} {y4}z\" fill=\"{BLUE}\"/>"
    )
}

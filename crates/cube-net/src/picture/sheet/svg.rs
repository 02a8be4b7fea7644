//! A sheet as one SVG. SVG has no layout of its own, so everything is measured and placed here.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_geom::markup::{self, Escaped, Hex, Length};

use super::page::{Figure, GAP, Sheet, SheetLayout, WIDTH, grid_cell};
use super::typeset::{Font, FontStyle, LINE_HEIGHT, RULE, SpacedMoves};
use crate::picture::builder::Picture;
use crate::picture::vec2::{Vec2, xy};

const MARGIN: f64 = 24.0;

impl Sheet<'_> {
    /// The sheet as one SVG document, 760 units wide and as long as it needs. Its paper is white,
    /// whatever the page around it. For printing, see [`to_html`](Self::to_html).
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    /// Writes what [`to_svg`](Self::to_svg) returns, a piece at a time.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_svg(&self, out: &mut impl Write) -> fmt::Result {
        // The height is written first, so the page is laid out once without drawing, to measure it.
        let height = self.lay_out(&mut Pen { out: None })?;
        let size = (WIDTH + 2.0 * MARGIN, height + MARGIN);
        markup::write_svg(out, size, self.document_title(), |out| {
            out.write_str("<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#ffffff\"/>\n")?;
            self.lay_out(&mut Pen { out: Some(out) }).map(drop)
        })
    }

    /// Returns where the content ends.
    fn lay_out(&self, pen: &mut Pen<'_>) -> Result<f64, fmt::Error> {
        let mut top = MARGIN;
        for (font, text) in [(Font::TITLE, &self.title), (Font::NOTE, &self.note)] {
            top += pen.text(
                &Paragraph::new(font, text, WIDTH),
                xy(MARGIN, top),
                Align::Left,
            )?;
        }
        let (columns, label_width) = (self.columns(), self.label_width());
        for figures in self.figures.chunks(columns) {
            if top > MARGIN {
                pen.rule(top + GAP)?;
                top += 2.0 * GAP;
            }
            top += match self.layout {
                SheetLayout::Rows => draw_row(pen, &figures[0], label_width, top)?,
                SheetLayout::Grid => draw_cells(pen, figures, columns, top)?,
            };
        }
        Ok(top)
    }
}

/// Draws the label, then the moves over the caption, then the picture. Returns the height.
fn draw_row(
    pen: &mut Pen<'_>,
    figure: &Figure<'_>,
    label_width: f64,
    top: f64,
) -> Result<f64, fmt::Error> {
    let (box_width, box_height) = figure.box_in_row();
    let room = WIDTH - label_width - GAP - box_width;
    let font = if figure.is_big() {
        Font::SMALL_MOVES
    } else {
        Font::LARGE_MOVES
    };
    let spaced = SpacedMoves::in_columns(&figure.moves);
    let line_width = spaced
        .line_length
        .map_or(room, |length| length as f64 * font.advance(' '));

    let label = Paragraph::new(Font::LABEL, &figure.label, label_width - GAP);
    let lead = Paragraph::new(Font::LABEL, &figure.lead, room);
    let moves = Paragraph::new(font, &spaced.text, room.min(line_width));
    let caption = Paragraph::new(Font::CAPTION, &figure.caption, room);
    let text_height = lead.height() + moves.height() + caption.height();
    let height = box_height.max(text_height).max(label.height());
    let centered = |left: f64, own_height: f64| xy(left, top + (height - own_height) / 2.0);

    pen.text(&label, centered(MARGIN, label.height()), Align::Left)?;
    let mut start = centered(MARGIN + label_width, text_height);
    for text in [&lead, &moves, &caption] {
        start.y += pen.text(text, start, Align::Left)?;
    }
    let corner = centered(MARGIN + WIDTH - box_width, box_height);
    pen.picture(&figure.picture, corner, xy(box_width, box_height))?;
    Ok(height)
}

/// Draws one line of a grid, each picture over its text. Returns the height.
fn draw_cells(
    pen: &mut Pen<'_>,
    figures: &[Figure<'_>],
    columns: usize,
    top: f64,
) -> Result<f64, fmt::Error> {
    let (width, picture_height) = grid_cell(columns);
    let mut tallest = 0.0_f64;
    for (column, figure) in figures.iter().enumerate() {
        let left = MARGIN + column as f64 * (width + GAP);
        pen.picture(&figure.picture, xy(left, top), xy(width, picture_height))?;
        let mut height = picture_height + GAP / 2.0;
        for (font, text) in [
            (Font::LABEL, &figure.label),
            (Font::LABEL, &figure.lead),
            (Font::SMALL_MOVES, &figure.moves),
            (Font::CAPTION, &figure.caption),
        ] {
            let middle = xy(left + width / 2.0, top + height);
            height += pen.text(&Paragraph::new(font, text, width), middle, Align::Center)?;
        }
        tallest = tallest.max(height);
    }
    Ok(tallest)
}

struct Paragraph<'a> {
    font: Font,
    lines: Vec<&'a str>,
}

impl<'a> Paragraph<'a> {
    fn new(font: Font, text: &'a str, room: f64) -> Self {
        let lines = font.wrap(text, room);
        Self { font, lines }
    }

    fn height(&self) -> f64 {
        self.lines.len() as f64 * self.font.size * LINE_HEIGHT
    }
}

#[derive(Clone, Copy)]
enum Align {
    Left,
    Center,
}

/// Writes SVG elements, or nothing while the page is only being measured.
struct Pen<'a> {
    out: Option<&'a mut dyn Write>,
}

impl Pen<'_> {
    /// Writes a paragraph downwards from `start`, and returns its height.
    fn text(&mut self, text: &Paragraph<'_>, start: Vec2, align: Align) -> Result<f64, fmt::Error> {
        let Some(out) = self.out.as_mut().filter(|_| !text.lines.is_empty()) else {
            return Ok(text.height());
        };
        let Font { style, size } = text.font;
        let style = match style {
            FontStyle::Bold => " font-weight=\"bold\"",
            FontStyle::Faint => "",
            FontStyle::Monospace => " font-family=\"monospace\"",
        };
        let anchor = match align {
            Align::Left => "",
            Align::Center => " text-anchor=\"middle\"",
        };
        let (font_size, ink) = (Length(size), Hex(text.font.ink()));
        writeln!(
            out,
            "<g font-size=\"{font_size}\" fill=\"{ink}\"{style}{anchor}>"
        )?;
        for (index, line) in text.lines.iter().enumerate() {
            // This baseline puts a capital in the middle of its line.
            let baseline = start.y + size * ((index as f64 + 0.5) * LINE_HEIGHT + 0.36);
            let (x, y, line) = (Length(start.x), Length(baseline), Escaped(line));
            writeln!(
                out,
                "<text x=\"{x}\" y=\"{y}\" xml:space=\"preserve\">{line}</text>"
            )?;
        }
        out.write_str("</g>\n")?;
        Ok(text.height())
    }

    /// Scales a picture to fit a box, and centres it there.
    fn picture(&mut self, picture: &Picture<'_>, corner: Vec2, room: Vec2) -> fmt::Result {
        let Some(out) = &mut self.out else {
            return Ok(());
        };
        let (width, height) = picture.svg_size();
        let scale = (room.x / width).min(room.y / height);
        let start = corner + (room - xy(width, height) * scale) * 0.5;
        let (x, y) = (Length(start.x), Length(start.y));
        writeln!(
            out,
            "<g transform=\"translate({x} {y}) scale({scale:.6})\">"
        )?;
        picture.write_svg(out)?;
        out.write_str("</g>\n")
    }

    fn rule(&mut self, y: f64) -> fmt::Result {
        let Some(out) = &mut self.out else {
            return Ok(());
        };
        let (left, y, width, color) = (Length(MARGIN), Length(y), Length(WIDTH), Hex(RULE));
        writeln!(out, "<path d=\"M{left} {y}h{width}\" stroke=\"{color}\"/>")
    }
}

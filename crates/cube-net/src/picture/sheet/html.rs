//! A sheet as an HTML page. The browser lays it out, and breaks it into printed pages.

use alloc::string::String;
use core::fmt::{self, Write};

use grid_geom::markup::{Escaped, Hex, Length};

use super::page::{Figure, GAP, Sheet, SheetLayout, WIDTH, grid_cell};
use super::typeset::{FAINT_INK, Font, LINE_HEIGHT, RULE, SpacedMoves};
use crate::arrays::MapCopy;
use crate::picture::paint::DARK;

impl Sheet<'_> {
    /// The sheet as a whole HTML page, with no script and no other file to load. It prints on A4 or
    /// Letter, and no figure is split between two pages.
    pub fn to_html(&self) -> String {
        let mut html = String::new();
        self.write_html(&mut html).expect("a string takes any text");
        html
    }

    /// Writes what [`to_html`](Self::to_html) returns, a piece at a time.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_html(&self, out: &mut impl Write) -> fmt::Result {
        self.write_page(out)
    }

    fn write_page(&self, out: &mut dyn Write) -> fmt::Result {
        writeln!(
            out,
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n\
             <title>{}</title>\n<style>",
            Escaped(self.document_title()),
        )?;
        self.write_style(out)?;
        out.write_str("</style>\n</head>\n<body>\n")?;
        write_element(out, "h1", "", &self.title)?;
        write_element(out, "p", " class=\"note\"", &self.note)?;
        for figures in self.figures.chunks(self.columns()) {
            out.write_str("<section>\n")?;
            for figure in figures {
                match self.layout {
                    SheetLayout::Rows => write_row(out, figure)?,
                    SheetLayout::Grid => write_cell(out, figure)?,
                }
            }
            out.write_str("</section>\n")?;
        }
        out.write_str("</body>\n</html>\n")
    }

    fn write_style(&self, out: &mut dyn Write) -> fmt::Result {
        let [ink, faint, rule] = [DARK, FAINT_INK, RULE].map_copy(Hex);
        let [title, note, label, caption, large, small] = [
            Font::TITLE,
            Font::NOTE,
            Font::LABEL,
            Font::CAPTION,
            Font::LARGE_MOVES,
            Font::SMALL_MOVES,
        ]
        .map_copy(|font| Length(font.size));
        let [width, gap, line_height] = [WIDTH, GAP, LINE_HEIGHT].map_copy(Length);
        writeln!(
            out,
            "@page {{ margin: 10mm }}\n\
             @media screen {{ body {{ padding: 24px }} }}\n\
             body {{ max-width: {width}px; margin: auto; background: #fff; color: {ink}; \
             font-family: sans-serif; line-height: {line_height} }}\n\
             h1, h2, p {{ margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }}\n\
             h1 {{ font-size: {title}px }}\n\
             h2, .lead {{ font-size: {label}px; font-weight: bold }}\n\
             .note {{ font-size: {note}px; color: {faint} }}\n\
             .caption {{ font-size: {caption}px; color: {faint} }}\n\
             .moves {{ font-family: monospace; font-size: {small}px }}\n\
             section {{ gap: {gap}px; break-inside: avoid }}\n\
             * + section {{ margin-top: {gap}px; padding-top: {gap}px; border-top: 1px solid {rule} }}\n\
             svg {{ display: block; width: 100%; height: 100% }}"
        )?;
        match self.layout {
            SheetLayout::Rows => writeln!(
                out,
                "section {{ display: flex; flex-wrap: wrap; align-items: center }}\n\
                 h2 {{ width: {}px }}\n\
                 .text:first-child {{ margin-left: {}px }}\n\
                 .text {{ flex: 1 1 240px }}\n\
                 .large {{ font-size: {large}px }}",
                Length((self.label_width() - GAP).max(0.0)),
                Length(self.label_width()),
            ),
            SheetLayout::Grid => {
                let columns = self.columns();
                writeln!(
                    out,
                    "section {{ display: grid; grid-template-columns: repeat({columns}, minmax(0, 1fr)); \
                     text-align: center }}\n\
                     svg {{ height: auto; max-height: {}px; margin-bottom: 6px }}",
                    Length(grid_cell(columns).1),
                )
            }
        }
    }
}

fn write_row(mut out: &mut dyn Write, figure: &Figure<'_>) -> fmt::Result {
    write_element(out, "h2", "", &figure.label)?;
    out.write_str("<div class=\"text\">\n")?;
    write_element(out, "p", " class=\"lead\"", &figure.lead)?;
    let SpacedMoves { text, line_length } = SpacedMoves::in_columns(&figure.moves);
    let size = if figure.is_big() { "" } else { " large" };
    match line_length {
        Some(length) => write_element(
            out,
            "p",
            format_args!(" class=\"moves{size}\" style=\"max-width: {length}ch\""),
            &text,
        )?,
        None => write_element(out, "p", format_args!(" class=\"moves{size}\""), &text)?,
    }
    write_element(out, "p", " class=\"caption\"", &figure.caption)?;
    let (width, height) = figure.box_in_row();
    let (width, height) = (Length(width), Length(height));
    writeln!(
        out,
        "</div>\n<div style=\"width: {width}px; height: {height}px\">"
    )?;
    figure.picture.write_svg(&mut out)?;
    out.write_str("</div>\n")
}

fn write_cell(mut out: &mut dyn Write, figure: &Figure<'_>) -> fmt::Result {
    out.write_str("<div>\n")?;
    figure.picture.write_svg(&mut out)?;
    write_element(out, "h2", "", &figure.label)?;
    write_element(out, "p", " class=\"lead\"", &figure.lead)?;
    write_element(out, "p", " class=\"moves\"", &figure.moves)?;
    write_element(out, "p", " class=\"caption\"", &figure.caption)?;
    out.write_str("</div>\n")
}

/// Writes the caller's text in an element, or nothing if there is no text.
fn write_element(
    out: &mut dyn Write,
    tag: &str,
    attributes: impl fmt::Display,
    text: &str,
) -> fmt::Result {
    if text.is_empty() {
        return Ok(());
    }
    writeln!(out, "<{tag}{attributes}>{}</{tag}>", Escaped(text))
}

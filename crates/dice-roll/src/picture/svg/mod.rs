//! Draws a scene as SVG, still or with pieces that move over it.

mod animation;
mod arrows;
mod cells;
mod dice;
mod pen;
mod solid;

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_geom::markup::{Length, write_svg};

use super::panel::{Panel, Place};
use super::scene::{Scene, longest};
use super::timeline::Timeline;
use cells::Brush;
use pen::{BLUE, BOLD, CHARACTER_WIDTH, GRAY, text_width, write_text};

pub(super) const MAX_LABELED_CELLS: usize = 1 << 16;

const MARGIN: f64 = 12.0;
const PANEL_GAP: f64 = 20.0;
const LINE_WIDTH: usize = 1100;
const TEXT_HEIGHT: f64 = 24.0;
const TITLE_SIZE: f64 = 16.0;
const CAPTION_SIZE: f64 = 14.0;
const NUMBER_SIZE: f64 = 11.0;

/// With no beats, the picture is still.
pub(super) fn write(
    out: &mut impl Write,
    mut scene: Scene<'_>,
    timeline: &Timeline,
) -> fmt::Result {
    let beats = &timeline.beats;
    let cell_counts = scene.panels.iter().map(|panel| panel.columns * panel.rows);
    let has_labels = cell_counts.fold(0, usize::max) <= MAX_LABELED_CELLS;
    if !has_labels
        && (scene.panels.iter().any(|panel| !panel.is_blank()) || !timeline.spells.is_empty())
    {
        scene.panels[0].caption += " (too many cells to label)";
    }
    let pieces = || {
        beats
            .iter()
            .flat_map(|beat| &beat.actors)
            .map(|(piece, _)| piece)
    };
    let longest_label =
        longest(pieces().flat_map(|piece| *piece.die.labels())).max(scene.longest_label);
    let pitch = 52.0 + 8.0 * longest_label.saturating_sub(3) as f64;
    // A solid piece leans out over the north and the west of its cell, the further the taller it is.
    let tallest = pieces().map(|piece| piece.size[2]).max();
    let overhang = tallest.map_or(0.0, |height| (0.6 * height as f64 - 0.1) * pitch);
    let first = &scene.panels[0];
    let left = MARGIN
        + (6.0 + first.row_number_width() as f64 * CHARACTER_WIDTH * NUMBER_SIZE)
            .max(overhang - 6.0);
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
    let statuses = beats
        .iter()
        .map(|beat| text_width(&beat.status, animation::STATUS_SIZE));
    let heading = statuses.fold(text_width(&scene.title, TITLE_SIZE), f64::max);
    let width = left + (widest as f64 - PANEL_GAP).max(heading) + MARGIN;
    let status_at = (left + 2.0, MARGIN + TEXT_HEIGHT + 9.0);
    let top = match beats.is_empty() {
        true => MARGIN + TEXT_HEIGHT,
        false => status_at.1 + (overhang - headroom).max(6.0),
    };
    let mut corners = vec![(0.0, 0.0); scene.panels.len()];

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
                BOLD,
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
                        first.point((0, row)).y,
                    )?;
                }
                for &panel in line {
                    writeln!(
                        out,
                        "<g transform=\"translate({} {})\" text-anchor=\"middle\">",
                        Length(x),
                        Length(y)
                    )?;
                    corners[panel] = (x, y);
                    write_panel(out, &scene.panels[panel], pitch, has_labels, timeline)?;
                    out.write_str("</g>\n")?;
                    x += widths[panel] as f64;
                }
            }
            if beats.is_empty() {
                return Ok(());
            }
            animation::write(out, timeline, pitch, status_at, |panel, point| {
                let ((x, y), (column, row)) = (corners[panel], scene.panels[panel].place_of(point));
                (
                    x + (column as f64 + 0.5) * pitch,
                    y + (row as f64 + 0.5) * pitch,
                )
            })
        },
    )
}

fn panel_width(panel: &Panel<'_>, pitch: f64) -> f64 {
    let number = text_width(&panel.column_number(0), NUMBER_SIZE);
    (panel.columns as f64 * pitch)
        .max(text_width(&panel.caption, CAPTION_SIZE))
        .max(number)
}

fn write_panel<'a>(
    out: &mut impl Write,
    panel: &Panel<'a>,
    pitch: f64,
    has_labels: bool,
    timeline: &'a Timeline,
) -> fmt::Result {
    let (tokens, is_animated) = (dice::tokens(panel, pitch), !timeline.beats.is_empty());
    cells::write_floor(out, panel, pitch)?;
    cells::write_holes(out, panel, pitch)?;
    if !panel.is_blank() || !timeline.spells.is_empty() {
        let shows_path = !is_animated || timeline.follows_path;
        let brush = Brush::new(panel, pitch, has_labels, shows_path.then_some(&tokens));
        write_contents(out, panel, &brush, timeline)?;
    }
    write_legends(out, panel, pitch)?;
    if is_animated {
        writeln!(out, "<g class=\"{}\">", animation::underlay_class(timeline))?;
    }
    for &arrow in &panel.arrows {
        arrows::write(out, panel, pitch, arrow, &tokens)?;
    }
    arrows::write_named_moves(out, panel, pitch, &tokens)?;
    for (visit, token) in panel.visits.iter().zip(tokens) {
        dice::write_visit(out, visit, token)?;
    }
    arrows::write_names(out, panel, pitch)?;
    out.write_str(if is_animated { "</g>\n" } else { "" })
}

/// The cells that stay as they are, and then each spell of those that change.
fn write_contents<'a>(
    out: &mut impl Write,
    panel: &Panel<'a>,
    brush: &Brush<'_>,
    timeline: &'a Timeline,
) -> fmt::Result {
    let changing: BTreeSet<Place> = timeline
        .spells
        .values()
        .flatten()
        .map(|&(point, _)| panel.place_of(point))
        .collect();
    let steady = panel.places().filter(|place| !changing.contains(place));
    brush.write(out, steady.map(|place| (place, panel.cell(place))))?;
    for (&spell, contents) in &timeline.spells {
        animation::open_spell(out, spell, timeline)?;
        brush.write(
            out,
            contents.iter().map(|(point, content)| {
                let place = panel.place_of(*point);
                (place, panel.cell_with(place, content.as_deref()))
            }),
        )?;
        out.write_str("</g>\n")?;
    }
    Ok(())
}

/// The caption above, and below as many column numbers as there is room for.
fn write_legends(out: &mut impl Write, panel: &Panel<'_>, pitch: f64) -> fmt::Result {
    if !panel.caption.is_empty() {
        let (color, weight) = if panel.is_repeated {
            (BLUE, BOLD)
        } else {
            (GRAY, "")
        };
        let middle =
            (panel.columns as f64 * pitch).max(text_width(&panel.caption, CAPTION_SIZE)) / 2.0;
        write_text(
            out,
            (middle, -6.0),
            CAPTION_SIZE,
            color,
            weight,
            &panel.caption,
        )?;
    }
    let (mut free_from, room) = (0.0, panel_width(panel, pitch));
    for column in 0..panel.columns {
        let number = panel.column_number(column);
        let half = text_width(&number, NUMBER_SIZE) / 2.0;
        let x = ((column as f64 + 0.5) * pitch).min(room - half).max(half);
        if x - half >= free_from {
            write_text(
                out,
                (x, panel.rows as f64 * pitch + 13.0),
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

//! Draws a scene as text for a terminal.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Write;
use core::iter;

use anstyle::{AnsiColor, Style};
use grid_geom::Direction;

use super::scene::{Panel, Scene};

const LINE_WIDTH: usize = 80;
const PANEL_GAP: usize = 4;
/// Room for an arrow and a space on each side.
const COLUMN_GAP: usize = 3;

const FAINT: Style = Style::new().dimmed();
const STRONG: Style = Style::new().bold();
const PATH: Style = AnsiColor::Cyan.on_default();
const START: Style = AnsiColor::Green.on_default().bold();
const END: Style = AnsiColor::Magenta.on_default().bold();

pub(super) fn draw(scene: &Scene<'_>, is_colored: bool) -> String {
    let mut title = Line::new(is_colored);
    title.put(0, &scene.title, STRONG);
    let mut text = title.text + "\n";

    let first = &scene.panels[0];
    let number_width = first.row_number_width();
    let layouts: Vec<Layout<'_>> = scene
        .panels
        .iter()
        .map(|panel| Layout::new(scene, panel))
        .collect();
    let widths: Vec<usize> = layouts
        .iter()
        .map(|layout| layout.width + PANEL_GAP)
        .collect();
    for panels in scene.lines(&widths, LINE_WIDTH - number_width) {
        // A caption, the rows with a line for arrows between them, and the column numbers.
        let mut lines = vec![Line::new(is_colored); 2 * first.rows + 1];
        for row in 0..first.rows {
            lines[2 * row + 1].put(
                0,
                &format!("{:>number_width$}", first.point(0, row).y),
                FAINT,
            );
        }
        let mut left = number_width + 2;
        for panel in panels {
            layouts[panel].draw(left, &mut lines);
            left += widths[panel];
        }
        if !lines[0].text.is_empty() {
            text.push('\n');
        }
        text.extend(lines.iter().flat_map(|line| [&line.text, "\n"]));
    }
    text
}

/// A line that is written from left to right.
#[derive(Clone)]
struct Line {
    text: String,
    width: usize,
    is_colored: bool,
}

impl Line {
    fn new(is_colored: bool) -> Self {
        Self {
            text: String::new(),
            width: 0,
            is_colored,
        }
    }

    /// Control characters are replaced, so that a caller's text cannot steer the terminal.
    fn put(&mut self, column: usize, text: &str, style: Style) {
        let style = if self.is_colored { style } else { Style::new() };
        self.text
            .extend(iter::repeat_n(' ', column.saturating_sub(self.width)));
        let _ = write!(self.text, "{style}");
        self.text.extend(
            text.chars()
                .map(|c| if c.is_control() { '\u{fffd}' } else { c }),
        );
        let _ = write!(self.text, "{style:#}");
        self.width = self.width.max(column) + width_of(text);
    }
}

fn width_of(text: &str) -> usize {
    text.chars().count()
}

/// A panel, with the text of its cells and the places of its columns worked out.
struct Layout<'a> {
    panel: &'a Panel<'a>,
    labels: BTreeMap<(usize, usize), (String, Style)>,
    /// The arrow to the east of a place (`true`), and the one to its south.
    arrows: BTreeMap<((usize, usize), bool), &'static str>,
    /// Where each column starts, and after them where one more would.
    starts: Vec<usize>,
    width: usize,
}

impl<'a> Layout<'a> {
    fn new(scene: &Scene<'_>, panel: &'a Panel<'a>) -> Self {
        let mut widths = vec![1; panel.columns];
        let mut labels = BTreeMap::new();
        for (place, visits) in panel.visits_by_place() {
            let label = cell_label(scene, panel, &visits);
            widths[place.0] = widths[place.0].max(width_of(&label.0));
            labels.insert(place, label);
        }
        let mut starts = vec![0];
        for (column, width) in widths.into_iter().enumerate() {
            starts.push(starts[column] + width + COLUMN_GAP);
        }

        let mut arrows = BTreeMap::new();
        for &(from, to, direction) in &panel.arrows {
            let is_level = matches!(direction, Direction::East | Direction::West);
            let arrow = ["↑", "→", "↓", "←"][direction.index()];
            let drawn = arrows
                .entry((panel.place(from).min(panel.place(to)), is_level))
                .or_insert(arrow);
            if *drawn != arrow {
                *drawn = if is_level { "↔" } else { "↕" };
            }
        }
        let first_number = panel.column_number(0);
        let width = (starts[panel.columns] - COLUMN_GAP)
            .max(width_of(&panel.caption))
            .max(first_number.len());
        Self {
            panel,
            labels,
            arrows,
            starts,
            width,
        }
    }

    /// Where text must start to be in the middle of a column.
    fn centered(&self, column: usize, text: &str) -> usize {
        let middle = (self.starts[column] + self.starts[column + 1] - COLUMN_GAP) / 2;
        middle.saturating_sub(width_of(text) / 2)
    }

    fn draw(&self, left: usize, lines: &mut [Line]) {
        let panel = self.panel;
        if !panel.caption.is_empty() {
            lines[0].put(
                left,
                &panel.caption,
                if panel.is_repeated {
                    PATH.bold()
                } else {
                    FAINT
                },
            );
        }
        for column in 0..panel.columns {
            for row in 0..panel.rows {
                let (text, style) = match self.labels.get(&(column, row)) {
                    Some((label, style)) => (label.as_str(), *style),
                    None if panel.is_cell(column, row) => ("·", FAINT),
                    None => ("#", Style::new()),
                };
                lines[2 * row + 1].put(left + self.centered(column, text), text, style);
                if let Some(arrow) = self.arrows.get(&((column, row), true)) {
                    lines[2 * row + 1].put(left + self.starts[column + 1] - 2, arrow, PATH);
                }
                if let Some(arrow) = self.arrows.get(&((column, row), false)) {
                    lines[2 * row + 2].put(left + self.centered(column, arrow), arrow, PATH);
                }
            }
            let (number, line) = (panel.column_number(column), &mut lines[2 * panel.rows]);
            let start = left + self.centered(column, &number);
            if column == 0
                || (start > line.width && start + number.len() < left + self.width + PANEL_GAP)
            {
                line.put(start, &number, FAINT);
            }
        }
    }
}

fn cell_label(scene: &Scene<'_>, panel: &Panel<'_>, visits: &[usize]) -> (String, Style) {
    let mut style = FAINT;
    let mut labels = Vec::new();
    for visit in visits.iter().map(|&visit| &panel.visits[visit]) {
        let mut label = scene.label(visit).to_string();
        if style == FAINT && !visit.is_carried_over {
            style = STRONG;
        }
        if visit.is_start {
            (label, style) = (format!("({label})"), START);
        }
        if visit.is_end {
            (label, style) = (format!("[{label}]"), END);
        }
        labels.push(label);
    }
    (labels.join("/"), style)
}

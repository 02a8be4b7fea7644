//! Lays a panel out in columns of characters.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use anstyle::Style;
use grid_geom::Direction;

use super::line::{END, FAINT, JUMP, Line, PATH, START, STRONG, on_fill, width_of};
use crate::picture::label::Label;
use crate::picture::panel::{Panel, Place};
use crate::picture::way::{Effect, Motion};

pub(super) const PANEL_GAP: usize = 4;
/// Room for an arrow and a space on each side.
const ARROW_GAP: usize = 3;
const PLAIN_GAP: usize = 1;

/// A panel, with its arrows and the places of its columns worked out.
pub(super) struct Layout<'a> {
    panel: &'a Panel<'a>,
    visits: BTreeMap<Place, Vec<usize>>,
    /// A mark for each cell from which the die jumps, or where it makes a move in place.
    marks: BTreeMap<Place, &'static str>,
    /// The arrow to the east of a place (`true`), and the one to its south.
    arrows: BTreeMap<(Place, bool), &'static str>,
    /// Where each column starts, and after them where one more would.
    starts: Vec<usize>,
    gap: usize,
    pub(super) width: usize,
}

impl<'a> Layout<'a> {
    pub(super) fn new(panel: &'a Panel<'a>) -> Self {
        let jumps = panel
            .arrows
            .iter()
            .filter(|arrow| arrow.motion == Motion::Jump);
        let named = panel
            .named_moves
            .iter()
            .map(|named| (panel.place(named.from), sign(named.effect)));
        let mut layout = Self {
            panel,
            visits: panel.visits_by_place(),
            marks: named
                .chain(jumps.map(|&arrow| (panel.entered(arrow), sign(Effect::Leap))))
                .collect(),
            arrows: arrows(panel),
            starts: vec![0],
            gap: if panel.visits.is_empty() {
                PLAIN_GAP
            } else {
                ARROW_GAP
            },
            width: 0,
        };
        let mut widths = vec![1; panel.columns];
        for place in panel.places() {
            widths[place.0] = widths[place.0].max(width_of(&layout.label(place).0));
        }
        if panel.visits.is_empty() {
            // Columns of one width keep the board's proportions.
            let widest = widths.iter().copied().fold(1, usize::max);
            widths.fill(widest);
        }
        for (column, width) in widths.into_iter().enumerate() {
            layout
                .starts
                .push(layout.starts[column] + width + layout.gap);
        }
        layout.width = (layout.starts[panel.columns] - layout.gap)
            .max(width_of(&panel.caption))
            .max(panel.column_number(0).len());
        layout
    }

    fn column_width(&self, column: usize) -> usize {
        self.starts[column + 1] - self.starts[column] - self.gap
    }

    /// Where text must start to be in the middle of a column.
    fn centered(&self, column: usize, text: &str) -> usize {
        (self.starts[column] + self.column_width(column) / 2).saturating_sub(width_of(text) / 2)
    }

    /// What stands on a cell: its content, its cost and its dice, with colons between.
    fn label(&self, place: Place) -> (Cow<'a, str>, Style) {
        let cell = self.panel.cell(place);
        let dice = self
            .visits
            .get(&place)
            .map(|visits| dice_label(self.panel, visits));
        let mark = self.marks.get(&place).map(|&mark| (mark.into(), JUMP));
        let mut label = Cow::Borrowed(cell.content);
        let mut style = Style::new();
        let cost = cell.cost.map(|cost| (cost.to_string(), style));
        for (part, part_style) in [cost, mark, dice].into_iter().flatten() {
            let colon = if label.is_empty() { "" } else { ":" };
            (label, style) = (format!("{label}{colon}{part}").into(), part_style);
        }
        match cell.fill {
            _ if label.is_empty() && (cell.is_wall || !self.panel.is_cell(place)) => {
                ("#".into(), style)
            }
            Some(fill) if !label.is_empty() => (label, on_fill(fill).effects(style.get_effects())),
            _ if label.is_empty() => ("·".into(), FAINT),
            _ => (label, style),
        }
    }

    pub(super) fn draw(&self, left: usize, lines: &mut [Line]) {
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
                let (text, style) = self.label((column, row));
                let (line, start) = (&mut lines[2 * row + 1], self.centered(column, &text));
                if line.is_colored && style.get_bg_color().is_some() {
                    // The colour fills the cell, and its gap too where no arrows go there.
                    let room = self.column_width(column) + usize::from(self.gap == PLAIN_GAP);
                    let before = " ".repeat(start - self.starts[column]);
                    let after = " ".repeat(room.saturating_sub(before.len() + width_of(&text)));
                    let padded = format!("{before}{text}{after}");
                    line.put(left + self.starts[column], &padded, style);
                } else {
                    line.put(left + start, &text, style);
                }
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

/// The arrows between cells, which are dashed where a piece does not roll, and the joints of blocks.
fn arrows(panel: &Panel<'_>) -> BTreeMap<(Place, bool), &'static str> {
    const SOLID_AND_DASHED: [[&str; 2]; 4] = [["↑", "⇡"], ["→", "⇢"], ["↓", "⇣"], ["←", "⇠"]];
    let mut arrows = BTreeMap::new();
    for &arrow in &panel.arrows {
        let is_level = matches!(arrow.direction, Direction::East | Direction::West);
        let this_way = SOLID_AND_DASHED[arrow.direction.index()];
        let path = panel.path(arrow);
        for (index, (from, to)) in path.clone().zip(path.skip(1)).enumerate() {
            let drawn = arrows
                .entry((from.min(to), is_level))
                .or_insert(this_way[usize::from(index > 0 || arrow.motion == Motion::Push)]);
            if !this_way.contains(drawn) {
                *drawn = if is_level { "↔" } else { "↕" };
            }
        }
    }
    for visit in 0..panel.visits.len() {
        let (west, south) = panel.place(visit);
        for (column, row) in panel.covered(visit) {
            if column > west {
                arrows.entry(((column - 1, row), true)).or_insert("═");
            }
            if row < south {
                arrows.entry(((column, row), false)).or_insert("║");
            }
        }
    }
    arrows
}

pub(super) const fn sign(effect: Effect) -> &'static str {
    match effect {
        Effect::Leap => "↷",
        Effect::Spin => "↻",
        Effect::Blocked(_) => "⊘",
        Effect::InPlace => "•",
    }
}

/// A blank face still needs something to show.
pub(super) fn face(label: &Label) -> &str {
    if label.trim().is_empty() {
        "□"
    } else {
        label
    }
}

fn dice_label(panel: &Panel<'_>, visits: &[usize]) -> (String, Style) {
    let mut style = FAINT;
    let mut labels = Vec::new();
    for visit in visits.iter().map(|&visit| &panel.visits[visit]) {
        let mut label = String::from(if visit.is_block {
            "■"
        } else {
            face(&visit.label)
        });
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

//! What a picture shows, whatever its format.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{Display, Write};

use grid_geom::{Direction, Orientation, Point};

use crate::ground::Ground;
use crate::replay::replay;
use crate::{Block, Picture, Position, Roll, Route};

const LABEL_CHARACTERS: usize = 10;

pub(super) struct Scene<'a> {
    pub(super) title: String,
    /// In the order of the route.
    pub(super) panels: Vec<Panel<'a>>,
    /// The label that each orientation has on top.
    labels: [String; 24],
    is_westward: bool,
}

/// A rectangle of cells, and the part of the route that runs on it.
pub(super) struct Panel<'a> {
    ground: &'a Ground,
    /// The cell that `Visit::cell` counts from.
    origin: Point,
    /// The column of `origin`, without wrapping.
    origin_column: i128,
    /// The north-west corner, counted from `origin`.
    corner: Point,
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) caption: String,
    pub(super) is_repeated: bool,
    pub(super) visits: Vec<Visit>,
    /// Each distinct roll: the visits that it joins, and its direction.
    pub(super) arrows: BTreeSet<(usize, usize, Direction)>,
    known: BTreeMap<(Point, Orientation), usize>,
}

/// The die on a cell, in one orientation.
pub(super) struct Visit {
    cell: Point,
    orientation: Orientation,
    pub(super) is_start: bool,
    pub(super) is_end: bool,
    /// Whether it only shows where the panel before left off.
    pub(super) is_carried_over: bool,
}

impl<'a> Scene<'a> {
    pub(super) fn new<T: Copy + Display>(route: &'a Route<T>, title: Option<&str>) -> Self {
        let (start, end) = (route.start, route.end);
        let (mut panels, is_whole) = match route.ground {
            Ground::Strip { .. } => strip_panels(route),
            Ground::Board(_) => board_panel(route),
        };
        panels[0].visit(start).is_start = true;
        let last = panels.len() - 1;
        if is_whole {
            panels[last].visit(end).is_end = true;
        } else {
            let _ = write!(
                panels[last].caption,
                " (cut after {} rolls)",
                grouped(Picture::MAX_ROLLS as u64)
            );
        }
        panels.iter_mut().for_each(Panel::frame);

        let summary = || {
            format!(
                "From {} to {}, cost {}",
                start.point(),
                end.point(),
                grouped(route.cost)
            )
        };
        Self {
            title: title.map_or_else(summary, String::from),
            panels,
            labels: start.die().tops().map(short_label),
            is_westward: end.point().x < start.point().x,
        }
    }

    pub(super) fn label(&self, visit: &Visit) -> &str {
        &self.labels[visit.orientation.index()]
    }

    pub(super) fn longest_label(&self) -> usize {
        self.labels
            .iter()
            .map(|label| label.chars().count())
            .fold(0, usize::max)
    }

    /// Breaks the panels into lines no wider than `limit`. A line runs the way that the die does.
    pub(super) fn lines(&self, widths: &[usize], limit: usize) -> Vec<Vec<usize>> {
        let mut lines: Vec<Vec<usize>> = Vec::new();
        let mut used = 0;
        for (index, &width) in widths.iter().enumerate() {
            match lines.last_mut() {
                Some(line) if used + width <= limit => {
                    line.insert(if self.is_westward { 0 } else { line.len() }, index);
                    used += width;
                }
                _ => {
                    lines.push([index].into());
                    used = width;
                }
            }
        }
        lines
    }
}

/// A panel for each block, and whether that was all of the route.
fn strip_panels<T: Copy>(route: &Route<T>) -> (Vec<Panel<'_>>, bool) {
    let mut panels = Vec::new();
    let (mut start, mut rolls_left) = (route.start, Picture::MAX_ROLLS);
    let mut column = i128::from(start.point().x);
    let last = route.rolls.blocks().len().saturating_sub(1);
    for (index, block) in route.rolls.blocks().enumerate() {
        let mut panel = Panel::new(&route.ground, start, column);
        panel.visits[0].is_carried_over = index > 0;
        panel.is_repeated = block.count() > 1;
        panel.caption = match index {
            _ if panel.is_repeated => format!("× {}", grouped(block.count())),
            _ if last == 0 => String::new(),
            0 => "start".into(),
            _ if index == last => "end".into(),
            _ => "once".into(),
        };
        let mut position = start;
        for &direction in block.directions().iter().take(rolls_left) {
            panel.add(Roll::new(position, direction));
            position = position.rolled(direction);
        }
        panels.push(panel);
        let Some(left) = rolls_left.checked_sub(block.directions().len()) else {
            return (panels, false);
        };
        (start, rolls_left) = (after_block(start, block), left);
        column += block.drift() * i128::from(block.count());
    }
    if panels.last().is_none_or(|panel| panel.is_repeated) {
        let mut panel = Panel::new(&route.ground, route.end, column);
        panel.caption = if panels.is_empty() { "" } else { "end" }.into();
        panels.push(panel);
    }
    (panels, true)
}

fn after_block<T: Copy>(start: Position<T>, block: Block<'_>) -> Position<T> {
    let pass = |position: Position<T>| {
        block
            .directions()
            .iter()
            .copied()
            .fold(position, Position::rolled)
    };
    let (from, to) = (start.point(), pass(start).point());
    let stretch = |from: i64, to: i64| {
        to.wrapping_sub(from)
            .wrapping_mul(block.count() as i64)
            .wrapping_add(from)
    };
    // Twelve of any rotation are none.
    let die = (0..block.count() % 12)
        .fold(start, |position, _| pass(position))
        .die();
    Position::new(
        Point::new(stretch(from.x, to.x), stretch(from.y, to.y)),
        die,
    )
}

/// One panel for the board, and whether that shows all of the route.
fn board_panel<T: Copy>(route: &Route<T>) -> (Vec<Panel<'_>>, bool) {
    let mut panel = Panel::new(&route.ground, route.start, route.start.point().x.into());
    let mut rolls_left = Picture::MAX_ROLLS;
    let drawn = replay(route.ground.clone(), route.start, &route.rolls, |roll| {
        rolls_left = rolls_left.checked_sub(1)?;
        panel.add(roll);
        Some(0)
    });
    if route.rolls.blocks().any(|block| block.count() > 1) {
        panel.caption = shortened(route.rolls.to_string(), 60);
    }
    ([panel].into(), drawn.is_ok())
}

impl<'a> Panel<'a> {
    fn new<T: Copy>(ground: &'a Ground, start: Position<T>, origin_column: i128) -> Self {
        let mut panel = Self {
            ground,
            origin: start.point(),
            origin_column,
            corner: Point::default(),
            columns: 0,
            rows: 0,
            caption: String::new(),
            is_repeated: false,
            visits: Vec::new(),
            arrows: BTreeSet::new(),
            known: BTreeMap::new(),
        };
        panel.index_of(start);
        panel
    }

    fn index_of<T: Copy>(&mut self, position: Position<T>) -> usize {
        let (point, orientation) = (position.point(), position.die().orientation());
        let cell = Point::new(point.x.wrapping_sub(self.origin.x), point.y - self.origin.y);
        *self.known.entry((cell, orientation)).or_insert_with(|| {
            self.visits.push(Visit {
                cell,
                orientation,
                is_start: false,
                is_end: false,
                is_carried_over: false,
            });
            self.visits.len() - 1
        })
    }

    fn visit<T: Copy>(&mut self, position: Position<T>) -> &mut Visit {
        let index = self.index_of(position);
        &mut self.visits[index]
    }

    fn add<T: Copy>(&mut self, roll: Roll<T>) {
        let arrow = (
            self.index_of(roll.before()),
            self.index_of(roll.after()),
            roll.direction(),
        );
        self.arrows.insert(arrow);
    }

    /// Fits the rectangle to the board, or to the strip's rows and the columns visited.
    fn frame(&mut self) {
        match self.ground {
            Ground::Board(board) => {
                (self.columns, self.rows) = (board.width(), board.height());
                self.corner = Point::new(1 - self.origin.x, self.rows as i64 - self.origin.y);
            }
            Ground::Strip { rows } => {
                let columns = || self.visits.iter().map(|visit| visit.cell.x);
                let (west, east) = (columns().fold(0, i64::min), columns().fold(0, i64::max));
                self.columns = (east - west + 1) as usize;
                self.rows = (rows.end() - rows.start() + 1) as usize;
                self.corner = Point::new(west, rows.end() - self.origin.y);
            }
        }
    }

    /// The number of the column so far from the west side. A strip goes on past the ends of `i64`.
    pub(super) fn column_number(&self, column: usize) -> String {
        (self.origin_column + i128::from(self.corner.x + column as i64)).to_string()
    }

    /// The cell so many columns and rows from the north-west corner. Its column may wrap.
    pub(super) fn point(&self, column: usize, row: usize) -> Point {
        let x = self.origin.x.wrapping_add(self.corner.x + column as i64);
        Point::new(x, self.origin.y + (self.corner.y - row as i64))
    }

    pub(super) fn is_cell(&self, column: usize, row: usize) -> bool {
        self.ground.contains(self.point(column, row))
    }

    /// The column and row of a visit, from the north-west corner.
    pub(super) fn place(&self, visit: usize) -> (usize, usize) {
        let cell = self.visits[visit].cell;
        (
            (cell.x - self.corner.x) as usize,
            (self.corner.y - cell.y) as usize,
        )
    }

    /// The visits of each place that has any, earliest first.
    pub(super) fn visits_by_place(&self) -> BTreeMap<(usize, usize), Vec<usize>> {
        let mut places = BTreeMap::<_, Vec<_>>::new();
        (0..self.visits.len())
            .for_each(|visit| places.entry(self.place(visit)).or_default().push(visit));
        places
    }

    /// How many characters the longest row number has.
    pub(super) fn row_number_width(&self) -> usize {
        let width = |row| self.point(0, row).y.to_string().len();
        width(0).max(width(self.rows - 1))
    }
}

fn short_label(label: impl Display) -> String {
    let mut text = String::new();
    // `to_string` would panic on a label whose `Display` fails.
    let _ = write!(text, "{label}");
    shortened(text, LABEL_CHARACTERS)
}

fn shortened(text: String, limit: usize) -> String {
    match text.chars().nth(limit) {
        Some(_) => text.chars().take(limit - 1).chain(['…']).collect(),
        None => text,
    }
}

/// A number with commas between its thousands.
fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

//! A rectangle of cells, and the part of a route that runs on it.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::iter;

use grid_geom::{Direction, Orientation, Point};

use super::backdrop::{Backdrop, Cell};
use super::label::Label;
use super::piece::{CUBE, Piece, Size};
use super::way::{Effect, Motion};
use crate::dice::Position;
use crate::ground::Ground;

pub(super) const MAX_ROLLS: usize = 1 << 16;

/// A column and a row of a panel, counted from its north-west corner.
pub(super) type Place = (usize, usize);

pub(super) struct Panel<'a> {
    ground: &'a Ground,
    backdrop: &'a Backdrop,
    /// What a frame puts on the cells, over the backdrop.
    pub(super) contents: BTreeMap<Point, &'a str>,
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
    pub(super) arrows: BTreeSet<Arrow>,
    pub(super) named_moves: BTreeSet<NamedMove>,
    /// The places that a slide or a jump passes without stopping.
    crossed: BTreeSet<Place>,
    visit_numbers: BTreeMap<Stop, usize>,
}

/// A piece at rest, as it is seen from above.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stop {
    point: Point,
    size: Size,
    is_block: bool,
    orientation: Orientation,
    top: Label,
}

impl Stop {
    pub(super) fn new<T: Copy + Display>(position: Position<T>) -> Self {
        Self {
            point: position.point(),
            size: CUBE,
            is_block: false,
            orientation: position.die().orientation(),
            top: Label::new(position.die().top()),
        }
    }
}

impl From<&Piece> for Stop {
    fn from(piece: &Piece) -> Self {
        Self {
            point: piece.point,
            size: piece.size,
            is_block: piece.is_block,
            orientation: piece.die.orientation(),
            top: piece.die.top(),
        }
    }
}

/// A [`Stop`] as a panel shows it. The die may come to it many times.
pub(super) struct Visit {
    /// The south-west cell of those that it covers.
    cell: Point,
    pub(super) size: Size,
    pub(super) is_block: bool,
    pub(super) label: Label,
    /// The labels that face each direction, where a picture has no moves to tell them by.
    pub(super) sides: Option<Box<[Label; 4]>>,
    pub(super) is_start: bool,
    pub(super) is_end: bool,
    /// Whether it only shows where the panel before left off.
    pub(super) is_carried_over: bool,
}

/// One distinct roll, between two visits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrow {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) direction: Direction,
    pub(super) motion: Motion,
}

/// One distinct move that is no plain roll, between two visits. They may be on the same cell.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NamedMove {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) name: String,
    pub(super) effect: Effect,
}

impl<'a> Panel<'a> {
    /// An empty panel. Add its visits and arrows, and then [`frame`](Self::frame) it.
    pub(super) fn new(
        ground: &'a Ground,
        backdrop: &'a Backdrop,
        origin: Point,
        origin_column: i128,
    ) -> Self {
        Self {
            ground,
            backdrop,
            contents: BTreeMap::new(),
            origin,
            origin_column,
            corner: Point::default(),
            columns: 0,
            rows: 0,
            caption: String::new(),
            is_repeated: false,
            visits: Vec::new(),
            arrows: BTreeSet::new(),
            named_moves: BTreeSet::new(),
            crossed: BTreeSet::new(),
            visit_numbers: BTreeMap::new(),
        }
    }

    fn number_of(&mut self, stop: &Stop) -> usize {
        if let Some(&number) = self.visit_numbers.get(stop) {
            return number;
        }
        let (point, number) = (stop.point, self.visits.len());
        self.visits.push(Visit {
            cell: self.seen_from_origin(point),
            size: stop.size,
            is_block: stop.is_block,
            label: stop.top,
            sides: None,
            is_start: false,
            is_end: false,
            is_carried_over: false,
        });
        self.visit_numbers.insert(stop.clone(), number);
        number
    }

    /// The visit of a stop, which is added if it is new.
    pub(super) fn visit(&mut self, stop: &Stop) -> &mut Visit {
        let number = self.number_of(stop);
        &mut self.visits[number]
    }

    pub(super) fn add_arrow(
        &mut self,
        from: &Stop,
        direction: Direction,
        motion: Motion,
        to: &Stop,
    ) {
        let (from, to) = (self.number_of(from), self.number_of(to));
        self.arrows.insert(Arrow {
            from,
            to,
            direction,
            motion,
        });
    }

    pub(super) fn add_named_move(&mut self, from: &Stop, name: &str, effect: Effect, to: &Stop) {
        let (from, to, name) = (self.number_of(from), self.number_of(to), name.into());
        self.named_moves.insert(NamedMove {
            from,
            to,
            name,
            effect,
        });
    }

    /// Fits the rectangle to the board, or to the strip's rows and the columns visited.
    pub(super) fn frame(&mut self) {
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
        let far_arrows = self
            .arrows
            .iter()
            .filter(|arrow| arrow.motion != Motion::Roll);
        self.crossed = far_arrows
            .flat_map(|&arrow| self.path(arrow).skip(1))
            .collect();
    }

    /// The places that an arrow runs through in a straight line, both ends included. For a jump,
    /// that line ends on the cell that the die rolls onto.
    pub(super) fn path(&self, arrow: Arrow) -> impl Iterator<Item = Place> + Clone + use<> {
        let (east, north) = arrow.direction.offset();
        // A block's arrow runs from its leading cell to the nearest that it comes to cover.
        let edge = |visit: usize, is_ahead: bool| {
            let ((column, row), [width, depth, _]) = (self.place(visit), self.visits[visit].size);
            let far = |offset: i64, span: usize| {
                if offset != 0 && (offset > 0) == is_ahead {
                    span - 1
                } else {
                    0
                }
            };
            (column + far(east, width), row - far(north, depth))
        };
        let (from, to) = (edge(arrow.from, true), edge(arrow.to, false));
        let ahead = (to.0 as i64 - from.0 as i64) * east - (to.1 as i64 - from.1 as i64) * north;
        let length = match arrow.motion {
            Motion::Slide | Motion::Push => ahead.max(1) as usize,
            Motion::Roll | Motion::Jump => 1,
        };
        let step = move |&(column, row): &Place| {
            Some((
                column.checked_add_signed(east as isize)?,
                row.checked_add_signed(-north as isize)?,
            ))
        };
        iter::successors(Some(from), step).take(length + 1)
    }

    /// The cell that an arrow's roll enters, before any slide or jump.
    pub(super) fn entered(&self, arrow: Arrow) -> Place {
        self.path(arrow).nth(1).unwrap_or_default()
    }

    pub(super) fn is_crossed(&self, place: Place) -> bool {
        self.crossed.contains(&place)
    }

    /// Every place, row by row.
    pub(super) fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
    }

    /// Whether its cells have nothing to show.
    pub(super) fn is_blank(&self) -> bool {
        self.backdrop.is_blank() && self.contents.is_empty()
    }

    /// What shows at a place.
    pub(super) fn cell(&self, place: Place) -> Cell<'a> {
        self.cell_with(place, self.contents.get(&self.point(place)).copied())
    }

    /// What would show at a place, if a frame put this there.
    pub(super) fn cell_with(&self, place: Place, shown: Option<&'a str>) -> Cell<'a> {
        self.backdrop
            .cell(self.point(place), shown, !self.is_cell(place))
    }

    /// The `x` to print under a column of the panel. On a strip it may be outside `i64`.
    pub(super) fn column_number(&self, column: usize) -> String {
        (self.origin_column + i128::from(self.corner.x + column as i64)).to_string()
    }

    /// The cell at a place. Its `x` may wrap.
    pub(super) fn point(&self, (column, row): Place) -> Point {
        let x = self.origin.x.wrapping_add(self.corner.x + column as i64);
        Point::new(x, self.origin.y + (self.corner.y - row as i64))
    }

    pub(super) fn is_cell(&self, place: Place) -> bool {
        self.ground.contains(self.point(place))
    }

    /// The column and row of a visit, from the north-west corner.
    pub(super) fn place(&self, visit: usize) -> Place {
        self.place_from_origin(self.visits[visit].cell)
    }

    /// All the places that a visit covers.
    pub(super) fn covered(&self, visit: usize) -> impl Iterator<Item = Place> + use<> {
        let ((west, south), [width, depth, _]) = (self.place(visit), self.visits[visit].size);
        (south + 1 - depth..=south)
            .flat_map(move |row| (west..west + width).map(move |column| (column, row)))
    }

    /// The column and row of a cell that the panel shows.
    pub(super) fn place_of(&self, point: Point) -> Place {
        self.place_from_origin(self.seen_from_origin(point))
    }

    fn seen_from_origin(&self, point: Point) -> Point {
        Point::new(point.x.wrapping_sub(self.origin.x), point.y - self.origin.y)
    }

    fn place_from_origin(&self, cell: Point) -> Place {
        (
            (cell.x - self.corner.x) as usize,
            (self.corner.y - cell.y) as usize,
        )
    }

    /// The visits of each place that has any, earliest first.
    pub(super) fn visits_by_place(&self) -> BTreeMap<Place, Vec<usize>> {
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for visit in 0..self.visits.len() {
            self.covered(visit)
                .for_each(|place| places.entry(place).or_default().push(visit));
        }
        places
    }

    /// How many characters the longest row number has.
    pub(super) fn row_number_width(&self) -> usize {
        let width = |row| self.point((0, row)).y.to_string().len();
        width(0).max(width(self.rows - 1))
    }
}

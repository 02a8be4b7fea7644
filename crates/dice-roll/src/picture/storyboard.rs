//! Divides a play among panels, so that each is true of all the moves on it.
//!
//! A panel shows the cells as they are before its first move. It ends after a move that changes a cell, or
//! that makes a piece come or go. A lone die may cross its own path, but other pieces would be mixed up, so
//! their panel also ends before one enters a cell that any has stood on or slid over.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_geom::Point;

use super::backdrop::Backdrop;
use super::panel::{Panel, Stop};
use super::piece::Piece;
use super::trail::{Step, Trail};
use super::way::{Motion, Way};
use super::words::grouped;
use crate::ground::Ground;

pub(super) const MAX_PANELS: usize = 256;
/// In all panels together, unless the first has more.
const MAX_CELLS: usize = 1 << 20;

pub(super) struct Storyboard<'a> {
    ground: &'a Ground,
    backdrop: &'a Backdrop,
    trail: &'a Trail,
    /// How many moves are drawn so far.
    moves: usize,
    /// What the frame after them puts on the cells.
    contents: BTreeMap<Point, &'a str>,
}

impl<'a> Storyboard<'a> {
    pub(super) fn new(ground: &'a Ground, trail: &'a Trail, backdrop: &'a Backdrop) -> Self {
        let contents = trail.start.cells.iter();
        Self {
            ground,
            backdrop,
            trail,
            moves: 0,
            contents: contents
                .map(|(&point, content)| (point, &**content))
                .collect(),
        }
    }

    /// The panels of a still picture.
    pub(super) fn still(mut self) -> Vec<Panel<'a>> {
        let mut panels: Vec<Panel<'a>> = Vec::new();
        loop {
            let (first, mut panel) = (self.moves, self.open());
            let is_outdated = self.fill(&mut panel);
            let is_last = self.moves == self.trail.steps.len() && !is_outdated;
            if !is_last || !panels.is_empty() {
                panel.caption = caption(first, self.moves);
            }
            let most = (MAX_CELLS / (panel.columns * panel.rows)).clamp(1, MAX_PANELS);
            if is_last || panels.len() + 1 == most {
                panels.push(self.close(panel, is_outdated));
                return panels;
            }
            panels.push(panel);
        }
    }

    /// The one panel beneath a moving picture, which shows the whole path or just the start.
    pub(super) fn underlay(mut self) -> Panel<'a> {
        if !self.trail.shows_path_in_motion() {
            return self.first_frame();
        }
        let mut panel = self.open();
        self.trail
            .steps
            .iter()
            .for_each(|step| self.add(&mut panel, step));
        self.close(panel, false)
    }

    pub(super) fn first_frame(self) -> Panel<'a> {
        let mut panel = self.open();
        panel
            .visits
            .iter_mut()
            .for_each(|visit| visit.is_start = false);
        panel
    }

    /// A panel with the cells and the pieces as they are now.
    fn open(&self) -> Panel<'a> {
        let mut panel = Panel::new(self.ground, self.backdrop, Point::new(1, 1), 1);
        panel.contents = self.contents.clone();
        for piece in self.trail.pieces(self.moves) {
            let visit = panel.visit(&Stop::from(piece));
            (visit.is_start, visit.is_carried_over) = (self.moves == 0, self.moves > 0);
        }
        // This gives it its size. The scene frames it again once it has its arrows.
        panel.frame();
        panel
    }

    /// Adds as many moves as the panel can take, and returns whether the last one changed what it cannot show.
    fn fill(&mut self, panel: &mut Panel<'a>) -> bool {
        let (trail, first, mut is_outdated) = (self.trail, self.moves, false);
        let mut used: BTreeSet<Point> = trail.pieces(first).iter().flat_map(Piece::cells).collect();
        while !is_outdated && let Some(step) = trail.steps.get(self.moves) {
            let before = trail.pieces(self.moves);
            if trail.lone_die.is_none() {
                let entered = step.links.iter().flat_map(|link| {
                    entered_cells(&before[link.from], &step.pieces[link.to], link.way)
                });
                let crossings = entered.filter(|&cell| !used.insert(cell)).count();
                if crossings > 0 && self.moves > first {
                    break;
                }
            }
            self.add(panel, step);
            is_outdated =
                self.change_cells(step) || step.links.len() < before.len().max(step.pieces.len());
        }
        // Where a piece ends up is drawn in full, even if it has stood there since the panel before.
        if self.moves > first {
            let step = &trail.steps[self.moves - 1];
            for link in &step.links {
                panel
                    .visit(&Stop::from(&step.pieces[link.to]))
                    .is_carried_over = false;
            }
        }
        is_outdated
    }

    fn add(&mut self, panel: &mut Panel<'a>, step: &Step) {
        let before = self.trail.pieces(self.moves);
        for link in &step.links {
            let [from, to] = [&before[link.from], &step.pieces[link.to]].map(Stop::from);
            match link.way {
                Way::Stay => {}
                Way::Arrow(direction, motion) => panel.add_arrow(&from, direction, motion, &to),
                Way::Named(effect) => panel.add_named_move(&from, &step.name, effect, &to),
            }
        }
        self.moves += 1;
    }

    /// Returns whether any cell looks different now.
    fn change_cells(&mut self, step: &'a Step) -> bool {
        let mut is_changed = false;
        for (point, content) in &step.cells {
            let old = match content {
                Some(content) => self.contents.insert(*point, content),
                None => self.contents.remove(point),
            };
            let [old, new] =
                [old, content.as_deref()].map(|shown| self.backdrop.content(*point, shown));
            is_changed |= old != new;
        }
        is_changed
    }

    /// Marks the end in the last panel, or says that the play goes on.
    fn close(&self, mut panel: Panel<'a>, is_outdated: bool) -> Panel<'a> {
        if self.moves < self.trail.length {
            panel.caption += &format!(" (cut after {} moves)", grouped(self.moves as u64));
        } else if is_outdated {
            panel.caption += " (cut before the end)";
        } else {
            for piece in self.trail.pieces(self.moves) {
                panel.visit(&Stop::from(piece)).is_end = true;
            }
        }
        panel
    }
}

/// The cells that a piece comes to cover in a move, or slides over.
fn entered_cells(from: &Piece, to: &Piece, way: Way) -> BTreeSet<Point> {
    let mut cells = BTreeSet::from_iter(to.cells());
    if let Way::Arrow(direction, motion @ (Motion::Slide | Motion::Push)) = way {
        let mut passing = if motion == Motion::Slide {
            from.rolled(direction)
        } else {
            *from
        };
        while passing.point != to.point {
            cells.extend(passing.cells());
            passing = passing.pushed(direction);
        }
    }
    from.cells().for_each(|cell| _ = cells.remove(&cell));
    cells
}

/// For a panel that starts after `first` moves, and ends after `last`.
fn caption(first: usize, last: usize) -> String {
    match last - first {
        0 => "end".into(),
        1 => format!("move {last}"),
        _ => format!("moves {}–{last}", first + 1),
    }
}

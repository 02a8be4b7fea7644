//! What a picture shows, whatever its format.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use grid_geom::{Direction, Point, Side};

use super::backdrop::Backdrop;
use super::label::Label;
use super::panel::{MAX_ROLLS, Panel, Stop};
use super::storyboard::Storyboard;
use super::trail::Trail;
use super::way::Motion;
use super::words::{grouped, shortened};
use crate::dice::{Block, Position};
use crate::ground::Ground;
use crate::route::{RollCosts, Route, replay};

pub(super) struct Scene<'a> {
    pub(super) title: String,
    /// In the order of the route.
    pub(super) panels: Vec<Panel<'a>>,
    /// How many characters the longest label of a die has.
    pub(super) longest_label: usize,
    is_westward: bool,
}

impl<'a> Scene<'a> {
    pub(super) fn of_route<T: Copy + Display>(route: &'a Route<T>, backdrop: &'a Backdrop) -> Self {
        let (mut panels, is_complete) = match route.ground {
            Ground::Strip { .. } => strip_panels(route, backdrop),
            Ground::Board(_) => board_panel(route, backdrop),
        };
        panels[0].visits[0].is_start = true;
        let last = panels.len() - 1;
        if is_complete {
            panels[last].visit(&Stop::new(route.end)).is_end = true;
        } else {
            panels[last].caption += &format!(" (cut after {} rolls)", grouped(MAX_ROLLS as u64));
        }
        panels.iter_mut().for_each(Panel::frame);
        let (from, to) = (route.start.point(), route.end.point());
        Self {
            title: trip_title([from, to], route.cost),
            panels,
            longest_label: longest(route.start.die().sides().map(Label::new)),
            is_westward: to.x < from.x,
        }
    }

    /// `is_moving` says that the scene is to lie beneath a moving picture.
    pub(super) fn of_play(
        ground: &'a Ground,
        trail: &'a Trail,
        backdrop: &'a Backdrop,
        is_moving: bool,
    ) -> Self {
        let storyboard = Storyboard::new(ground, trail, backdrop);
        let panels = match is_moving {
            true => [storyboard.underlay()].into(),
            false => storyboard.still(),
        };
        let title = match (trail.lone_die, trail.length) {
            (Some(ends), _) => trip_title(ends, trail.cost),
            (None, 1) => format!("1 move, cost {}", grouped(trail.cost)),
            (None, moves) => format!(
                "{} moves, cost {}",
                grouped(moves as u64),
                grouped(trail.cost)
            ),
        };
        Self::of_frames(title, panels, trail)
    }

    /// A board with one frame on it. `start` is where the backdrop's costs are counted from.
    pub(super) fn of_board(
        ground: &'a Ground,
        trail: &'a Trail,
        start: Option<Point>,
        backdrop: &'a Backdrop,
    ) -> Self {
        let mut panel = Storyboard::new(ground, trail, backdrop).first_frame();
        for piece in trail.pieces(0) {
            let sides = [Side::Back, Side::Right, Side::Front, Side::Left]
                .map(|side| *piece.die.label(side));
            panel.visit(&Stop::from(piece)).sides =
                (sides != [Label::BLANK; 4]).then(|| sides.into());
        }
        if let [lone] = trail.pieces(0)
            && *lone.die.label(Side::Down) != Label::BLANK
        {
            panel.caption = format!("{} is underneath", &**lone.die.label(Side::Down));
        }
        let title = match start.zip(backdrop.greatest_cost()) {
            Some((start, most)) => format!("Least costs from {start}, up to {}", grouped(most)),
            None => format!("{} × {}", panel.columns, panel.rows),
        };
        Self::of_frames(title, [panel].into(), trail)
    }

    fn of_frames(title: String, mut panels: Vec<Panel<'a>>, trail: &Trail) -> Self {
        match trail.first_omission {
            Some(0) => panels[0].caption += " (some pieces are left out)",
            Some(moves) => panels[0].caption += &format!(" (move {moves} leaves some pieces out)"),
            None => {}
        }
        panels.iter_mut().for_each(Panel::frame);
        let visits = panels.iter().flat_map(|panel| &panel.visits);
        let labels = visits.flat_map(|visit| {
            visit
                .sides
                .iter()
                .flat_map(|sides| **sides)
                .chain([visit.label])
        });
        Self {
            title,
            longest_label: longest(labels),
            panels,
            is_westward: false,
        }
    }

    /// Breaks the panels into lines no wider than `limit`. On a westward trip, each line is
    /// filled from right to left.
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

fn trip_title([from, to]: [Point; 2], cost: u64) -> String {
    format!("From {from} to {to}, cost {}", grouped(cost))
}

/// How many characters the longest of some labels has.
pub(super) fn longest(labels: impl IntoIterator<Item = Label>) -> usize {
    labels
        .into_iter()
        .map(|label| label.chars().count())
        .fold(0, usize::max)
}

/// A panel for each block, and whether that was all of the route.
fn strip_panels<'a, T: Copy + Display>(
    route: &'a Route<T>,
    backdrop: &'a Backdrop,
) -> (Vec<Panel<'a>>, bool) {
    let mut panels = Vec::new();
    let (mut start, mut rolls_left) = (route.start, MAX_ROLLS);
    let mut column = i128::from(start.point().x);
    let last = route.rolls.blocks().len().saturating_sub(1);
    for (index, block) in route.rolls.blocks().enumerate() {
        let mut panel = Panel::new(&route.ground, backdrop, start.point(), column);
        panel.visit(&Stop::new(start)).is_carried_over = index > 0;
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
            add_roll(&mut panel, position, direction);
            position = position.rolled(direction);
        }
        panels.push(panel);
        let Some(left) = rolls_left.checked_sub(block.directions().len()) else {
            return (panels, false);
        };
        (start, rolls_left) = (after_block(start, block, &route.roll_costs).0, left);
        column += block.drift() * i128::from(block.count());
    }
    if panels.last().is_none_or(|panel| panel.is_repeated) {
        let mut panel = Panel::new(&route.ground, backdrop, route.end.point(), column);
        panel.visit(&Stop::new(route.end));
        panel.caption = if panels.is_empty() { "" } else { "end" }.into();
        panels.push(panel);
    }
    (panels, true)
}

fn add_roll<T: Copy + Display>(panel: &mut Panel<'_>, from: Position<T>, direction: Direction) {
    let [from, to] = [from, from.rolled(direction)].map(Stop::new);
    panel.add_arrow(&from, direction, Motion::Roll, &to);
}

/// The position after all passes of a block on a strip, and their cost, without making them all.
pub(super) fn after_block<T: Copy>(
    start: Position<T>,
    block: Block<'_>,
    costs: &RollCosts,
) -> (Position<T>, Option<u64>) {
    // A rotation of a cube has order 1, 2, 3 or 4, so the passes repeat in cycles of twelve.
    const CYCLE: u64 = 12;
    let (count, mut position) = (block.count(), start);
    let (mut die, mut total, mut first_end) = (start.die(), Some(0u64), start.point());
    for pass in 0..count.min(CYCLE) {
        let repeats = (count - pass).div_ceil(CYCLE);
        for &direction in block.directions() {
            position = position.rolled(direction);
            // The sums are parts of the route's cost, which fits.
            total = total
                .zip(costs.get(usize::MAX, position))
                .map(|(total, cost)| total + cost * repeats);
        }
        if pass == 0 {
            first_end = position.point();
        }
        if pass + 1 == count % CYCLE {
            die = position.die();
        }
    }
    let stretch = |from: i64, to: i64| {
        to.wrapping_sub(from)
            .wrapping_mul(count as i64)
            .wrapping_add(from)
    };
    let (from, to) = (start.point(), first_end);
    let end = Point::new(stretch(from.x, to.x), stretch(from.y, to.y));
    (Position::new(end, die), total)
}

/// One panel for the board, and whether that shows all of the route.
fn board_panel<'a, T: Copy + Display>(
    route: &'a Route<T>,
    backdrop: &'a Backdrop,
) -> (Vec<Panel<'a>>, bool) {
    let start = route.start.point();
    let mut panel = Panel::new(&route.ground, backdrop, start, start.x.into());
    panel.visit(&Stop::new(route.start));
    let mut rolls_left = MAX_ROLLS;
    let drawn = replay(route.ground.clone(), route.start, &route.rolls, |roll| {
        rolls_left = rolls_left.checked_sub(1)?;
        add_roll(&mut panel, roll.before(), roll.direction());
        Some(0)
    });
    if route.rolls.blocks().any(|block| block.count() > 1) {
        panel.caption = shortened(route.rolls.to_string(), 60);
    }
    ([panel].into(), drawn.is_ok())
}

//! What the cells show beneath a route: a map's contents, and costs as a heat map.

use alloc::string::String;
use core::fmt::Display;

use grid_geom::Point;
use grid_geom::markup::heat;

use super::label::Label;
use super::tints::{Kinds, PAPER, Tints};
use crate::ground::Map;

/// Few enough that a large heat map is a few long paths, and too many for the eye to count.
const HEAT_STEPS: u128 = 63;
const WALL: [u8; 3] = [0x73, 0x7d, 0x8a];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Backdrop {
    /// The text of all cells, end to end, and where each cell's starts and ends in it.
    contents: Option<(String, Map<[u32; 2]>)>,
    /// The cost of each cell, and the greatest.
    costs: Option<(Map<Option<u64>>, u64)>,
    /// The kinds of cell that frames show over the map.
    frame_kinds: Kinds,
    tints: Tints,
}

/// What one cell shows.
#[derive(Default)]
pub(super) struct Cell<'a> {
    /// Empty for plain floor and for a wall.
    pub(super) content: &'a str,
    pub(super) cost: Option<u64>,
    pub(super) is_wall: bool,
    pub(super) fill: Option<[u8; 3]>,
}

impl Backdrop {
    pub(super) const BLANK: Self = Self {
        contents: None,
        costs: None,
        frame_kinds: Kinds::NONE,
        tints: Tints::NONE,
    };

    /// A blank one, with tints for what some frames put on their cells.
    pub(super) fn beneath<'a>(contents: impl Iterator<Item = &'a str>) -> Self {
        let mut frame_kinds = Kinds::NONE;
        contents.for_each(|content| frame_kinds.add(content));
        Self {
            tints: frame_kinds.tints(),
            frame_kinds,
            ..Self::BLANK
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.contents.is_none() && self.costs.is_none()
    }

    pub(super) fn set_contents(&mut self, map: &Map<impl Display>) {
        let (mut text, mut kinds) = (String::new(), self.frame_kinds.clone());
        let spans = map.map(|cell| {
            let start = text.len();
            text.push_str(&Label::new(cell));
            kinds.add(&text[start..]);
            [start as u32, text.len() as u32]
        });
        (self.contents, self.tints) = (Some((text, spans)), kinds.tints());
    }

    pub(super) fn set_costs(&mut self, costs: Map<Option<u64>>) {
        let greatest = costs.rows().flatten().flatten().copied().fold(0, u64::max);
        self.costs = Some((costs, greatest));
    }

    pub(super) fn greatest_cost(&self) -> Option<u64> {
        self.costs.as_ref().map(|&(_, greatest)| greatest)
    }

    /// `shown` is what a frame puts there. `is_hole` says that the board has no cell there, whatever the map
    /// holds.
    pub(super) fn cell<'a>(
        &'a self,
        point: Point,
        shown: Option<&'a str>,
        is_hole: bool,
    ) -> Cell<'a> {
        let content = self.content(point, shown);
        let heat = self.heat(point);
        if content == "#" && heat.is_none() {
            return Cell {
                is_wall: true,
                fill: Some(WALL),
                ..Cell::default()
            };
        }
        if is_hole {
            return Cell::default();
        }
        let fill = match (heat, &self.costs) {
            (Some((_, color)), _) => Some(color),
            _ if content.is_empty() => None,
            // On a heat map, any other colour would pass for a cost.
            (None, Some(_)) => Some(PAPER),
            (None, None) => Some(self.tints.of(content)),
        };
        Cell {
            content,
            cost: heat.map(|(cost, _)| cost),
            is_wall: false,
            fill,
        }
    }

    /// What a frame puts on a cell, or else the map. It is empty for bare floor.
    pub(super) fn content<'a>(&'a self, point: Point, shown: Option<&'a str>) -> &'a str {
        match shown.or_else(|| self.mapped(point)) {
            None | Some("." | " ") => "",
            Some(content) => content,
        }
    }

    fn mapped(&self, point: Point) -> Option<&str> {
        let (text, spans) = self.contents.as_ref()?;
        let &[start, end] = spans.get(point)?;
        Some(&text[start as usize..end as usize])
    }

    fn heat(&self, point: Point) -> Option<(u64, [u8; 3])> {
        let (costs, greatest) = self.costs.as_ref()?;
        let cost = (*costs.get(point)?)?;
        let step = u128::from(cost) * HEAT_STEPS / u128::from(*greatest).max(1);
        Some((cost, heat(step as f64 / HEAT_STEPS as f64)))
    }
}

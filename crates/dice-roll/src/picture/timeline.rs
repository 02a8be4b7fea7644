//! What a moving picture shows at each moment: a list of equally long beats.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use grid_geom::{Direction, Point, Turn};

use super::label::Label;
use super::piece::Piece;
use super::scene::after_block;
use super::trail::{Step, Trail};
use super::way::{Effect, Motion, Way};
use super::words::grouped;
use crate::dice::Position;
use crate::ground::Ground;
use crate::route::{MAX_ANIMATED_MOVES, Route};

/// Each beat draws all its pieces anew, so the moves of many pieces are cut sooner.
const MAX_MOVES_TIMES_PIECES: usize = 1 << 13;

/// What a piece does during one beat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Rest,
    Roll(Direction),
    /// A quarter turn in place.
    Spin {
        is_clockwise: bool,
    },
    /// Along the floor to this cell.
    Slide(Point),
    /// Through the air to this cell.
    Jump(Point),
}

pub(super) struct Beat {
    /// Which of the scene's panels it is on.
    pub(super) panel: usize,
    /// Each piece as it starts.
    pub(super) actors: Vec<(Piece, Action)>,
    /// The cost so far, and any remark.
    pub(super) status: String,
}

/// A *spell* is a run of beats in which a cell shows one thing. For each spell, given as its first beat and the
/// one after its last, these are the cells and their contents. `None` is what the map has.
pub(super) type Spells = BTreeMap<(usize, usize), Vec<(Point, Option<Label>)>>;

/// The beats so far, and the pieces after them.
#[derive(Default)]
pub(super) struct Timeline {
    pub(super) beats: Vec<Beat>,
    pub(super) spells: Spells,
    /// Whether the pieces move over a still of their path, and not just of their start.
    pub(super) follows_path: bool,
    panel: usize,
    pieces: Vec<Piece>,
    moves: usize,
    cost: Option<u64>,
}

impl Timeline {
    fn new(pieces: Vec<Piece>, follows_path: bool) -> Self {
        let mut timeline = Self {
            pieces,
            follows_path,
            cost: Some(0),
            ..Self::default()
        };
        timeline.rest("");
        timeline
    }

    /// On a strip, the die makes each block's first pass in the block's panel, and then waits while the
    /// cost of the other passes is added.
    pub(super) fn of_route<T: Copy + Display>(route: &Route<T>) -> Self {
        let mut timeline = Self::new([Piece::die(route.start)].into(), true);
        let mut start = route.start;
        if let Ground::Board(_) = route.ground {
            let is_complete = timeline.add_rolls(route, start, route.rolls.iter(), "");
            return timeline.finish(is_complete);
        }
        for block in route.rolls.blocks() {
            let (cost, directions) = (timeline.cost, block.directions().iter().copied());
            let remark = match block.count() {
                1 => String::new(),
                count => format!("pass 1 of {}", grouped(count)),
            };
            if !timeline.add_rolls(route, start, directions, &remark) {
                return timeline.finish(false);
            }
            let (end, block_cost) = after_block(start, block, &route.roll_costs);
            timeline.cost = cost.zip(block_cost).map(|(before, added)| before + added);
            if block.count() > 1 {
                let remark = format!("after {} passes", grouped(block.count()));
                timeline.rest(&remark);
                timeline.rest(&remark);
            }
            start = end;
            timeline.pieces[0] = Piece::die(end);
            timeline.panel += 1;
        }
        // The end has a panel of its own only after a repeated block.
        let ends_plain = route
            .rolls
            .blocks()
            .next_back()
            .is_some_and(|block| block.count() == 1);
        timeline.panel -= usize::from(ends_plain);
        timeline.finish(true)
    }

    /// Returns whether there was room for them all.
    fn add_rolls<T: Copy + Display>(
        &mut self,
        route: &Route<T>,
        mut position: Position<T>,
        directions: impl Iterator<Item = Direction>,
        remark: &str,
    ) -> bool {
        for direction in directions {
            if self.moves == MAX_ANIMATED_MOVES {
                return false;
            }
            self.add(|_| Action::Roll(direction), remark);
            position = position.rolled(direction);
            let roll_cost = route.roll_costs.get(self.moves, position);
            self.cost = self
                .cost
                .zip(roll_cost)
                .and_then(|(before, added)| before.checked_add(added));
            self.moves += 1;
        }
        true
    }

    pub(super) fn of_trail(trail: &Trail) -> Self {
        let mut timeline = Self::new(trail.start.pieces.clone(), trail.shows_path_in_motion());
        // For each cell that has changed: since which beat it shows what.
        let mut shown = BTreeMap::new();
        let mut room = MAX_MOVES_TIMES_PIECES;
        for step in trail.steps.iter().take(MAX_ANIMATED_MOVES) {
            let Some(left) = room.checked_sub(step.pieces.len()) else {
                break;
            };
            room = left;
            timeline.add_step(step);
            let now = timeline.beats.len();
            for &(point, content) in &step.cells {
                let at_first = || (0, trail.start.cells.get(&point).copied());
                let (since, old) = shown.insert(point, (now, content)).unwrap_or_else(at_first);
                timeline
                    .spells
                    .entry((since, now))
                    .or_default()
                    .push((point, old));
            }
        }
        let is_complete = timeline.moves == trail.length;
        let mut timeline = timeline.finish(is_complete);
        for (point, (since, content)) in shown {
            let spell = (since, timeline.beats.len());
            timeline
                .spells
                .entry(spell)
                .or_default()
                .push((point, content));
        }
        timeline
    }

    /// All pieces move at once, for one beat or two.
    fn add_step(&mut self, step: &Step) {
        let mut actions = alloc::vec![[Action::Rest; 2]; self.pieces.len()];
        for link in &step.links {
            actions[link.from] =
                actions_of(link.way, &self.pieces[link.from], &step.pieces[link.to]);
        }
        let is_blocked = step
            .links
            .iter()
            .any(|link| matches!(link.way, Way::Named(Effect::Blocked(_))));
        let remark = match is_blocked {
            true if actions.iter().all(|[first, _]| *first == Action::Rest) => {
                format!("{}, but it stays", step.name)
            }
            true => String::new(),
            false => step.name.clone(),
        };
        self.add(|piece| actions[piece][0], &remark);
        self.cost = Some(step.cost);
        if actions.iter().any(|[_, second]| *second != Action::Rest) {
            self.add(|piece| actions[piece][1], &remark);
        }
        self.pieces.clone_from(&step.pieces);
        self.moves += 1;
    }

    fn rest(&mut self, remark: &str) {
        self.add(|_| Action::Rest, remark);
    }

    /// Adds a beat, given the action of each piece by its index.
    fn add(&mut self, action_of: impl Fn(usize) -> Action, remark: &str) {
        let progress = match self.cost {
            Some(cost) => format!("cost {}", grouped(cost)),
            None => format!("after roll {}", self.moves),
        };
        let separator = if remark.is_empty() { "" } else { " · " };
        let actors = self.pieces.iter_mut().enumerate().map(|(index, piece)| {
            let (before, action) = (*piece, action_of(index));
            *piece = action.applied_to(&before);
            (before, action)
        });
        self.beats.push(Beat {
            panel: self.panel,
            actors: actors.collect(),
            status: format!("{progress}{separator}{remark}"),
        });
    }

    /// Holds the end for a while, before the loop starts again.
    fn finish(mut self, is_complete: bool) -> Self {
        let remark = match is_complete {
            true => String::new(),
            false => format!("cut after {} moves", self.moves),
        };
        (0..3).for_each(|_| self.rest(&remark));
        self
    }
}

impl Action {
    pub(super) fn applied_to(self, piece: &Piece) -> Piece {
        match self {
            Self::Rest => *piece,
            Self::Roll(direction) => piece.rolled(direction),
            Self::Spin { is_clockwise: true } => piece.spun(Turn::Clockwise),
            Self::Spin { .. } => piece.spun(Turn::Counterclockwise),
            Self::Slide(point) | Self::Jump(point) => Piece { point, ..*piece },
        }
    }
}

/// What a piece does in the two beats of a move.
fn actions_of(way: Way, from: &Piece, to: &Piece) -> [Action; 2] {
    let spin = |is_clockwise| Action::Spin { is_clockwise };
    match way {
        Way::Arrow(direction, Motion::Roll) => [Action::Roll(direction), Action::Rest],
        Way::Arrow(direction, Motion::Slide) => [Action::Roll(direction), Action::Slide(to.point)],
        Way::Arrow(direction, Motion::Jump) => [Action::Roll(direction), Action::Jump(to.point)],
        Way::Arrow(_, Motion::Push) => [Action::Slide(to.point), Action::Rest],
        Way::Named(Effect::Leap) => [Action::Jump(to.point), Action::Rest],
        Way::Named(Effect::Spin) => match from.spin_to(to).map(Turn::quarters) {
            Some(2) => [spin(true); 2],
            quarters => [spin(quarters == Some(1)), Action::Rest],
        },
        Way::Stay | Way::Named(Effect::Blocked(_) | Effect::InPlace) => [Action::Rest; 2],
    }
}

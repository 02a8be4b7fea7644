//! What a picture keeps of a game's play: its frames and what led from each to the next, without the states.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use grid_geom::Point;

use super::frame::Frame;
use super::label::Label;
use super::pairing::pairs;
use super::panel::MAX_ROLLS;
use super::piece::Piece;
use super::way::{Motion, Role, Way};
use super::words::shortened;
use crate::dice::Position;
use crate::game::{GameMove, Play};
use crate::ground::Board;

const NAME_CHARACTERS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Trail {
    pub(super) start: Frame,
    pub(super) steps: Vec<Step>,
    /// How many moves the play has. There may be fewer in `steps`.
    pub(super) length: usize,
    /// Where the play starts and ends, if the only piece of each frame is the game's own die.
    pub(super) lone_die: Option<[Point; 2]>,
    pub(super) cost: u64,
    /// After how many moves a piece is first left out.
    pub(super) first_omission: Option<usize>,
}

/// A move, and what it leaves to be seen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Step {
    /// The move's name or its direction. It is empty for a roll that arrows show in full.
    pub(super) name: String,
    pub(super) pieces: Vec<Piece>,
    pub(super) links: Vec<Link>,
    /// The cells that show something else now. `None` is what the map has.
    pub(super) cells: Vec<(Point, Option<Label>)>,
    /// Of the play so far.
    pub(super) cost: u64,
}

/// One piece, by its indices before and after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Link {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) way: Way,
}

impl Trail {
    /// A frame with no moves after it.
    pub(super) fn of_frame(board: &Board, mut start: Frame) -> Self {
        Self {
            first_omission: crop(&mut start, board).then_some(0),
            start,
            steps: Vec::new(),
            length: 0,
            lone_die: None,
            cost: 0,
        }
    }

    pub(super) fn of_play<T: Copy, S, M: GameMove>(
        play: &Play<T, S, M>,
        mut frame_of: impl FnMut(Position<T>, &S) -> Frame,
    ) -> Self {
        let board = &play.board;
        let mut frames = play
            .positions()
            .map(|(at, state)| (at.point(), frame_of(at, state)));
        let (mut own_cell, start) = frames.next().unwrap_or_default();
        let mut trail = Self::of_frame(board, start);
        let mut is_lone = is_lone_die(&trail.start.pieces, own_cell);
        let (mut cells, mut room, mut cost) = (trail.start.cells.clone(), MAX_ROLLS, 0);
        for (made, (next_cell, mut frame)) in play.steps().iter().zip(frames) {
            if crop(&mut frame, board) {
                trail.first_omission.get_or_insert(trail.steps.len() + 1);
            }
            let before = trail.pieces(trail.steps.len());
            let links = links(
                board,
                before,
                &frame.pieces,
                [own_cell, next_cell],
                made.to_move(),
            );
            for &Link { from, to, .. } in &links {
                // Equal labels may come back on other pips, and that must not count as another visit.
                if before[from].look() == frame.pieces[to].look() {
                    frame.pieces[to] = before[from];
                }
            }
            cost += made.cost();
            let step = Step {
                name: name(made.to_move(), &links),
                cells: changes(&cells, &frame.cells),
                pieces: frame.pieces,
                links,
                cost,
            };
            let Some(left) = room.checked_sub(step.drawn_cells(before)) else {
                break;
            };
            is_lone &= is_lone_die(&step.pieces, next_cell);
            (room, own_cell, cells) = (left, next_cell, frame.cells);
            trail.steps.push(step);
        }
        trail.lone_die = is_lone.then(|| [play.start().point(), play.end().point()]);
        (trail.length, trail.cost) = (play.steps().len(), play.cost());
        trail
    }

    /// The pieces after so many moves.
    pub(super) fn pieces(&self, moves: usize) -> &[Piece] {
        match moves {
            0 => &self.start.pieces,
            _ => &self.steps[moves - 1].pieces,
        }
    }

    /// Whether a moving picture shows the path beneath the die. Paths would hide cells that change, and those
    /// of other pieces would cross.
    pub(super) fn shows_path_in_motion(&self) -> bool {
        self.lone_die.is_some() && self.steps.iter().all(|step| step.cells.is_empty())
    }

    /// All that its frames put on any cell, with repeats.
    pub(super) fn contents(&self) -> impl Iterator<Item = &str> {
        let later = self.steps.iter().flat_map(|step| &step.cells);
        let later = later.filter_map(|(_, content)| content.as_ref());
        self.start
            .cells
            .values()
            .chain(later)
            .map(|content| &**content)
    }
}

impl Step {
    /// What it takes from [`MAX_ROLLS`]: the cells that change, that a piece covers, or that one slides over.
    fn drawn_cells(&self, before: &[Piece]) -> usize {
        let passed = self.links.iter().map(|link| match link.way {
            Way::Arrow(_, Motion::Slide | Motion::Push) => {
                let (from, to) = (before[link.from].point, self.pieces[link.to].point);
                (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as usize - 1
            }
            _ => 0,
        });
        let covered = self.pieces.iter().map(Piece::area);
        (self.cells.len() + passed.chain(covered).sum::<usize>()).max(1)
    }
}

/// Takes out of a frame what cannot be drawn, and returns whether that includes a piece.
fn crop(frame: &mut Frame, board: &Board) -> bool {
    let (count, mut covered) = (frame.pieces.len(), 0usize);
    frame.pieces.retain(|piece| {
        piece.is_within(board) && {
            covered = covered.saturating_add(piece.area());
            covered <= Frame::MAX_COVERED_CELLS
        }
    });
    frame.pieces.shrink_to_fit();
    let (columns, rows) = (1..=board.width() as i64, 1..=board.height() as i64);
    frame
        .cells
        .retain(|point, _| columns.contains(&point.x) && rows.contains(&point.y));
    frame.pieces.len() < count
}

fn is_lone_die(pieces: &[Piece], own_cell: Point) -> bool {
    matches!(pieces, [piece] if !piece.is_block && piece.point == own_cell)
}

/// Which piece stands for the game's own die: a die on its cell, or else a block over it.
fn own_piece(pieces: &[Piece], own_cell: Point) -> Option<usize> {
    let covers = |index: &usize| pieces[*index].cells().any(|cell| cell == own_cell);
    (0..pieces.len())
        .filter(covers)
        .min_by_key(|&index| pieces[index].is_block)
}

/// `own_cells` are those of the game's own die before and after the move.
fn links(
    board: &Board,
    before: &[Piece],
    after: &[Piece],
    own_cells: [Point; 2],
    made: impl GameMove,
) -> Vec<Link> {
    let own = own_piece(before, own_cells[0]);
    let pairs = pairs(before, after, own.zip(own_piece(after, own_cells[1])));
    let stays = |&(from, to): &(usize, usize)| before[from].look() == after[to].look();
    let link = |pair @ (from, to): (usize, usize)| {
        let role = match made.as_roll() {
            _ if own != Some(from) => Role::Bystander,
            // The game's die left its cell and this piece did not, so the piece does not stand for it.
            Some(_) if stays(&pair) && own_cells[0] != own_cells[1] => Role::Bystander,
            Some(direction) => Role::Rolls(direction),
            // The named move is shown on the pieces that it changed.
            None if stays(&pair) && !pairs.iter().all(stays) => Role::Bystander,
            None => Role::Named {
                is_alone: is_lone_die(before, own_cells[0]),
            },
        };
        let way = Way::between(board, &before[from], &after[to], role);
        Link { from, to, way }
    };
    pairs.iter().copied().map(link).collect()
}

fn name(made: impl GameMove, links: &[Link]) -> String {
    match made.as_roll() {
        None => shortened(made.to_string().replace(['[', ']'], ""), NAME_CHARACTERS),
        Some(direction) if links.iter().any(|link| matches!(link.way, Way::Named(_))) => {
            format!("{direction:#}").to_lowercase()
        }
        Some(_) => String::new(),
    }
}

fn changes(
    before: &BTreeMap<Point, Label>,
    after: &BTreeMap<Point, Label>,
) -> Vec<(Point, Option<Label>)> {
    let cleared = before.keys().filter(|point| !after.contains_key(point));
    let set = after
        .iter()
        .filter(|&(point, content)| before.get(point) != Some(content));
    let set = set.map(|(&point, &content)| (point, Some(content)));
    cleared.map(|&point| (point, None)).chain(set).collect()
}

//! A step in plain English. Every fact in a sentence is read off the step's own cube.
//!
//! The sentences say what the step's turns do, and never tell the learner to turn. They are shown beside
//! those turns, so a learner who followed both would make the turns twice.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use grid_geom::Side::{self, Back, Down, Front, Left, Right, Up};
use grid_geom::{Direction, Turn};

use super::algorithm::Slot;
use super::course::Task;
use super::lesson::LessonStep;
use crate::appearance::scheme::Phrase;
use crate::arrays::MapCopy;
use crate::cases::Case;
use crate::cubes::Cube;
use crate::names::place::Place;
use crate::names::{Corner, Piece, PieceSet};
use crate::notation::Move;

impl LessonStep {
    /// A few sentences in the cube's own colours: what to see, and what the step's turns do about it.
    pub fn explanation(&self) -> String {
        self.words().in_colors(self.scheme)
    }

    /// Its explanation, with a blank for each colour.
    pub(crate) fn words(&self) -> Phrase {
        let [top, bottom] = [Up, Down].map_copy(|place| Phrase::blank(self.frame.side_at(place)));
        let pieces = self.piece_names();
        let algorithm = self.algorithm_phrase();
        let case2 = self.case2().map(|case| case.to_string());
        let case = self.case.map(case_name).or(case2).unwrap_or_default();
        let its_algorithm = match self.auf {
            Turn::Zero => "Its algorithm",
            Turn::Half => "After half a turn of the top, its algorithm",
            _ => "After a turn of the top, its algorithm",
        };
        Phrase(match self.task {
            Task::CrossEdge => self.cross_edge(),
            Task::BottomCorner => format!(
                "{} {} {algorithm} takes it down into the bottom layer.",
                self.where_pieces_are(),
                self.auf_phrase("it above its place at the front right")
            ),
            Task::MiddleEdge => {
                let (home, away) = match self.slot_side() {
                    Right => ("right", "it to the left"),
                    _ => ("left", "it to the right"),
                };
                format!(
                    "{} {} {algorithm} takes it down to its place at the front {home}.",
                    self.where_pieces_are(),
                    self.auf_phrase(away)
                )
            }
            Task::Lift => format!(
                "{} {} brings {} up to the top.",
                self.where_pieces_are(),
                capitalized(&algorithm),
                if self.pieces().count() == 1 {
                    "it"
                } else {
                    "them"
                }
            ),
            Task::Pair => {
                let pair = self.algorithm.as_ref().and_then(|algorithm| algorithm.pair);
                let slot = pair.expect("a pair is solved by an F2L algorithm").slot;
                format!(
                    "The slot at the {} takes {pieces}, which make {case}{}. {its_algorithm} solves them.",
                    slot.name(),
                    if slot == Slot::FRONT_LEFT {
                        " in a mirror"
                    } else {
                        ""
                    }
                )
            }
            Task::Cross => format!(
                "These turns solve the four {bottom} edges at the bottom, each with its other colour beside that centre."
            ),
            Task::EoLine => match self.flipped_edges().iter().count() {
                0 => format!(
                    "No edge is flipped. These turns solve {pieces} at the bottom, so that R, U and L can solve the rest."
                ),
                flipped => format!(
                    "{flipped} edges are flipped. These turns orient them, so that R, U and L can solve the rest, and solve {pieces} at the bottom."
                ),
            },
            Task::Square => format!(
                "These turns join {pieces} in a square at the lower {}.",
                self.block_side()
            ),
            Task::Block if self.stage == 0 => {
                let center = Phrase::blank(self.frame.side_at(Left));
                format!(
                    "These turns build a 1×2×3 block at the lower left, around the {center} centre and with {bottom} at the bottom."
                )
            }
            Task::Block => format!(
                "These turns add {pieces}, to finish the block at the lower {}.",
                self.block_side()
            ),
            Task::OrientTopEdges => self.top_cross(top),
            Task::OrientTop if case.is_empty() => self.sune(top),
            Task::OrientTop => format!("The top shows {case}. {its_algorithm} makes it all {top}."),
            Task::PermuteTop | Task::PermuteTopEdges if self.case.is_some() => {
                format!("The top layer shows {case}. {its_algorithm} puts its pieces in order.")
            }
            Task::PermuteTop | Task::PermuteTopEdges => {
                let front = Phrase::blank(sticker(self.after_auf(), Front, &[Up, Front]));
                format!(
                    "No turn of the top matches all four {top} edges to their centres. {} {algorithm} leaves the front edge where it is and moves the other three round.",
                    self.auf_phrase(&format!("the {top} and {front} edge to the front"))
                )
            }
            Task::PermuteTopCorners => self.top_corners(),
            Task::SolveTopCorners => {
                format!(
                    "The top corners show {case}. {its_algorithm} turns their {top} sides up and puts them in order."
                )
            }
            Task::TwistCorners => self.corner_twist(top),
            Task::OrientSixEdges => format!(
                "These turns orient the last six edges, so that the top and the bottom show only {top} and {bottom}."
            ),
            Task::SideEdges => {
                format!("These turns solve {pieces}, which finishes the left and right sides.")
            }
            Task::MiddleSlice => {
                "These turns finish the middle slice, between the left and right sides.".into()
            }
            Task::AlignTop => match self.plan.size() {
                2 => format!("{} lines it up with the bottom.", turn_of_the_top(self.auf)),
                _ => format!(
                    "{} matches its edges to their centres.",
                    turn_of_the_top(self.auf)
                ),
            },
            Task::FirstFace => format!(
                "These turns make the bottom face all {bottom}. Its corners need not match at their sides."
            ),
            Task::FirstLayer => format!(
                "These turns solve the four {bottom} corners at the bottom, so that their sides match too."
            ),
            Task::PermuteBothLayers => format!(
                "{} This is {case}. {its_algorithm} puts both layers in order.",
                self.bars()
            ),
        })
    }

    /// The edges that an EOLine must orient. Any other step has none.
    pub(crate) fn flipped_edges(&self) -> PieceSet {
        if self.task != Task::EoLine {
            return PieceSet::NONE;
        }
        let places = PieceSet::EDGES.without(self.in_frame(self.start).oriented_places());
        self.start.pieces_at(places)
    }

    fn cross_edge(&self) -> String {
        let front = Phrase::blank(self.hold().side_at(Front));
        let is_on_top = self.pieces().any(|(_, place)| place.sides().contains(&Up));
        let means = match self.algorithm().map(|moves| moves.len()) {
            Some(1) if is_on_top => format!(
                "{} half a turn of the front",
                self.auf_phrase(&format!("it above the {front} centre"))
            ),
            Some(1) => "A turn of the front".into(),
            _ => format!(
                "{} {}",
                self.auf_phrase("it to the right"),
                self.algorithm_phrase()
            ),
        };
        format!(
            "{} {means} takes it down to its place below the {front} centre.",
            self.where_pieces_are()
        )
    }

    fn top_cross(&self, top: char) -> String {
        let showing_top = |cube: Cube| -> Vec<Side> {
            let shows_top = |&side: &Side| sticker(cube, Up, &[Up, side]) == self.frame.side_at(Up);
            [Back, Front, Left, Right]
                .into_iter()
                .filter(shows_top)
                .collect()
        };
        let shape = |sides: &[Side]| match *sides {
            [] => "a dot",
            [one, other] if one == other.opposite() => "a line",
            [_, _] => "an L",
            _ => "a cross",
        };
        let before = showing_top(self.after_auf());
        let result = format!(
            "{} makes it {}",
            self.algorithm_phrase(),
            shape(&showing_top(self.after()))
        );
        let [one, other] = before[..] else {
            return format!(
                "No edge of the top shows {top} on top, so its centre is a dot. {}.",
                capitalized(&result)
            );
        };
        let places = format!(
            "them to the {} and the {}",
            side_name(one),
            side_name(other)
        );
        format!(
            "With the centre, two edges make {} of {top} on top. {} {result}.",
            shape(&before),
            self.auf_phrase(&places)
        )
    }

    fn top_corners(&self) -> String {
        let algorithm = self.algorithm_phrase();
        if self.algorithm_name().is_none() || self.plan.size() == 2 {
            let (how_many, auf) = match matching_sides(self.after_auf(), Up).next() {
                Some(side) => (
                    "Two",
                    self.auf_phrase(&format!("them to the {}", side_name(side))),
                ),
                None => ("No two", self.auf_phrase("them into position")),
            };
            let result = match matching_sides(self.after(), Up).count() {
                4 => "puts the corners in order",
                _ => "makes two that do",
            };
            return format!(
                "{how_many} corners show one colour on the same side. {auf} {algorithm} {result}."
            );
        }
        let placed = self
            .in_frame(self.start)
            .placed_pieces()
            .within(PieceSet::CORNERS)
            .within(PieceSet::LAST_LAYER);
        match placed.rotated(self.frame.inverse()).iter().next() {
            Some(corner) => format!(
                "Only {} is where the faces of its three colours meet, twisted or not. {} leaves it at the front right, and moves the other three round.",
                self.piece_name(corner),
                capitalized(&algorithm)
            ),
            None => format!(
                "No top corner is where the faces of its three colours meet. {} moves three of them round.",
                capitalized(&algorithm)
            ),
        }
    }

    /// A beginner's step towards the top face of a 2×2×2, where guides say what to have at the front left.
    fn sune(&self, top: char) -> String {
        let count = |cube: Cube| {
            let oriented = self.in_frame(cube).oriented_places();
            oriented.within(PieceSet::TOP_CORNERS).len()
        };
        let before = ["No corner shows", "One corner shows", "Two corners show"][count(self.start)];
        let after = match count(self.after()) {
            4 => format!("makes the top all {top}"),
            left => format!(
                "leaves {} with {top} on top",
                ["no corner", "one corner", "two corners"][left]
            ),
        };
        let (cube, sides) = (self.after_auf(), [Up, Front, Left]);
        let shows_top = |&face: &Side| sticker(cube, face, &sides) == self.frame.side_at(Up);
        let corner = format!(
            "{} to the front left, with {top} facing {}",
            self.piece_name(cube.piece_at(Piece::Corner(Corner::Ufl))),
            direction(sides.into_iter().find(shows_top).unwrap_or(Up))
        );
        format!(
            "{before} {top} on top. {} {} {after}.",
            self.auf_phrase(&corner),
            self.algorithm_phrase()
        )
    }

    /// How a 2×2×2's case of PBL is recognised.
    fn bars(&self) -> String {
        let [top, bottom] = [Up, Down].map(|layer| {
            let mut sides = matching_sides(self.start, layer);
            match (sides.next(), sides.next()) {
                (None, _) => "on no side".into(),
                (Some(side), None) => format!("only at the {}", side_name(side)),
                _ => String::from("on every side"),
            }
        });
        format!("The top's corners match {top}, and the bottom's {bottom}.")
    }

    fn corner_twist(&self, top: char) -> String {
        let solved = self.in_frame(self.after()).solved_pieces();
        let below = match solved.contains(PieceSet::F2L) {
            true => "The layers below are then solved again.",
            false => "The layers below stay mixed up until a later step restores them.",
        };
        format!(
            "{} {} {} turns its {top} side up. {below}",
            self.where_pieces_are(),
            self.auf_phrase("it to the front right"),
            self.algorithm_phrase()
        )
    }

    /// A sentence that says where the step's pieces are.
    fn where_pieces_are(&self) -> String {
        let upright = self.frame.side_at(Up).axis();
        let phrase = |(piece, place): (Piece, Piece)| {
            let (name, sides) = (self.piece_name(piece), place.sides());
            let around: Vec<&str> = [Front, Back, Left, Right]
                .into_iter()
                .filter(|side| sides.contains(side))
                .map(side_name)
                .collect();
            let around = around.join(" ");
            if sides.contains(&Down) {
                return format!("{name} is in the bottom layer at the {around}, but not solved");
            }
            if !sides.contains(&Up) {
                let placed = self.in_frame(self.start).placed_pieces();
                let flaw = match self.task == Task::Lift && placed.contains(PieceSet::of(place)) {
                    true => ", in its place but flipped",
                    false => "",
                };
                return format!("{name} is in the middle layer at the {around}{flaw}");
            }
            // Describe the piece by its sticker of the top or bottom colour, or failing that, the one on top.
            let color_on = |face| sticker(self.start, face, sides);
            let face = sides
                .iter()
                .copied()
                .find(|&face| color_on(face).axis() == upright)
                .unwrap_or(Up);
            let (color, direction) = (Phrase::blank(color_on(face)), direction(face));
            format!("{name} is on top at the {around}, with {color} facing {direction}")
        };
        let text = self.pieces().map(phrase).collect::<Vec<_>>().join(", and ");
        capitalized(&text) + "."
    }

    /// The words before the algorithm's name: "A turn of the top brings it to the right, and", or with no
    /// AUF, "From here,".
    fn auf_phrase(&self, brings: &str) -> String {
        match self.auf {
            Turn::Zero => "From here,".into(),
            _ => format!("{} brings {brings}, and", turn_of_the_top(self.auf)),
        }
    }

    /// Whether its pieces belong at the front right or the front left.
    fn slot_side(&self) -> Side {
        match self.pieces.rotated(self.frame).within(PieceSet::PAIRS[0]) {
            PieceSet::NONE => Left,
            _ => Right,
        }
    }

    fn block_side(&self) -> &'static str {
        if PieceSet::FIRST_BLOCK.contains(self.pieces.rotated(self.frame)) {
            "left"
        } else {
            "right"
        }
    }

    fn algorithm_phrase(&self) -> String {
        let name = self.algorithm_name().unwrap_or("algorithm");
        match self.repeats {
            1 => format!("the {name}"),
            repeats => format!("the {name}, made {repeats} times in full,"),
        }
    }

    fn piece_names(&self) -> String {
        listed(
            self.pieces()
                .map(|(piece, _)| self.piece_name(piece))
                .collect(),
            ", and ",
        )
    }

    /// Such as "the white and green edge", with the bottom's or the top's colour first.
    fn piece_name(&self, piece: Piece) -> String {
        let mut sides = piece.sides().to_vec();
        let upright = self.frame.side_at(Up).axis();
        if let Some(first) = sides.iter().position(|side| side.axis() == upright) {
            let side = sides.remove(first);
            sides.insert(0, side);
        }
        let kind = if sides.len() == 3 { "corner" } else { "edge" };
        let colors = sides.into_iter().map(|side| Phrase::blank(side).into());
        format!("the {} {kind}", listed(colors.collect(), " and "))
    }

    fn after_auf(&self) -> Cube {
        self.start.turned(Move::face(Up, self.auf).as_slice())
    }

    pub(super) fn in_frame(&self, cube: Cube) -> Cube {
        cube.recolored(self.frame)
    }
}

fn turn_of_the_top(turn: Turn) -> &'static str {
    match turn {
        Turn::Half => "Half a turn of the top",
        _ => "A turn of the top",
    }
}

/// Makes a leading "the" into "The".
fn capitalized(words: &str) -> String {
    words.replacen('t', "T", 1)
}

/// Joins words with commas, and the last two with `last_separator`.
fn listed(mut words: Vec<String>, last_separator: &str) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() {
        last
    } else {
        words.join(", ") + last_separator + &last
    }
}

pub(super) fn side_name(side: Side) -> &'static str {
    ["top", "right", "front", "bottom", "left", "back"][side.index()]
}

fn direction(face: Side) -> String {
    match face {
        Up => "up".into(),
        _ => format!("the {}", side_name(face)),
    }
}

/// The sides on which two corners of the top or the bottom layer show one colour.
pub(super) fn matching_sides(cube: Cube, layer: Side) -> impl Iterator<Item = Side> {
    [Front, Right, Back, Left].into_iter().filter(move |&side| {
        let [one, other] = [Direction::East, Direction::West]
            .map_copy(|end| sticker(cube, side, &[layer, side, side.neighbor(end)]));
        one == other
    })
}

fn case_name(case: Case) -> String {
    match case {
        Case::Oll(oll) => format!("{case} ({})", oll.name().unwrap_or(oll.shape())),
        Case::Pll(pll) => format!("the {pll} perm"),
        _ => case.to_string(),
    }
}

/// The colour that the piece between `sides` shows on `face`.
pub(super) fn sticker(cube: Cube, face: Side, sides: &[Side]) -> Side {
    cube.homes()[Place::of_piece(face, sides).index(3)]
}

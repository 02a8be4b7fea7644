//! Lessons.

use alloc::vec::Vec;

use grid_geom::Side;
use serde::{Serialize, Serializer};

use super::colors::Colors;
use super::hold::Hold;
use crate::names::Piece;
use crate::notation::{Move, Moves};
use crate::tutor::{Lesson, Lesson2, LessonStep, LessonStep2, StageReview, Task};

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `method` | Its name, such as `"CFOP"` |
/// | `scheme` | Its colours, as text |
/// | `colors` | The same by side: `{"up": {"name": "white", "letter": "W", "hex": "#ffffff"}, …}` |
/// | `scrambled` | The cube that it solves, as facelets |
/// | `scramble` | The moves that made that cube, as text, or null |
/// | `bottom` | The colour that it puts at the bottom, as a key of `colors` |
/// | `moves` | The moves of all its steps, as text |
/// | `steps` | A list of [`LessonStep`]s |
impl Serialize for Lesson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Lesson" {
            method: self.method(),
            scheme: self.scheme(),
            colors: Colors(self.scheme()),
            scrambled: self.scrambled(),
            scramble: self.scramble(),
            bottom: self.bottom(),
            moves: self.moves(),
            steps: self.steps(),
        })
    }
}

/// These fields are output only: nothing reads them back, and a release may add some. Each is what
/// the method of its name gives, with moves as text.
///
/// | Field | Holds |
/// | --- | --- |
/// | `name` | Its stage, such as `"Pair 2"` |
/// | `task` | Its [`Task`] in snake case, such as `"cross_edge"` |
/// | `hold` | The centres to have `up` and in `front`, as keys of the lesson's `colors` |
/// | `holding`, `explanation` | Its sentences |
/// | `moves`, `turns`, `written_turns` | Its moves with the first rotations, without them, and as a person reads them |
/// | `auf` | `"U"`, `"U2"`, `"U'"` or `""` |
/// | `algorithm`, `algorithm_name`, `case` | Text, or null |
/// | `repeats` | How many times it makes its algorithm |
/// | `pieces` | What it is about: `[{"piece": "DF", "place": "UR"}, …]` |
/// | `solves` | Those that it solves: `["DF", …]` |
/// | `cube`, `after` | The cube once it is held, and after the step, as facelets |
impl Serialize for LessonStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "LessonStep" {
            name: self.name(),
            task: name_of(self.task()),
            hold: Hold(self.hold()),
            holding: self.holding(),
            explanation: self.explanation(),
            moves: self.moves(),
            turns: self.turns(),
            written_turns: self.written_turns(),
            auf: Moves::from_iter(Move::face(Side::Up, self.auf())),
            algorithm: self.algorithm(),
            algorithm_name: self.algorithm_name(),
            case: self.case(),
            repeats: self.repeats(),
            pieces: Vec::from_iter(self.pieces().map(PlacedPiece)),
            solves: Vec::from_iter(self.solves()),
            cube: self.cube(),
            after: self.after(),
        })
    }
}

/// The fields of a [`Lesson`], with the facelets of a 2×2×2, and a list of [`LessonStep2`]s. They are output only.
impl Serialize for Lesson2 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Lesson2" {
            method: self.method(),
            scheme: self.scheme(),
            colors: Colors(self.scheme()),
            scrambled: self.scrambled(),
            scramble: self.scramble(),
            bottom: self.bottom(),
            moves: self.moves(),
            steps: self.steps(),
        })
    }
}

/// The fields of a [`LessonStep`], with the facelets of a 2×2×2. They are output only. It has no `written_turns`,
/// `repeats` or `solves`, and in place of `hold`:
///
/// | Field | Holds |
/// | --- | --- |
/// | `held_corner` | The corner that says the hold: `{"piece": "DLF", "place": "DFR"}` |
/// | `bottom` | That corner's colour that faces down, as a key of the lesson's `colors` |
impl Serialize for LessonStep2 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "LessonStep2" {
            name: self.name(),
            task: name_of(self.task()),
            held_corner: PlacedPiece(self.held_corner()),
            bottom: self.bottom(),
            holding: self.holding(),
            explanation: self.explanation(),
            moves: self.moves(),
            turns: self.turns(),
            auf: Moves::from_iter(Move::face(Side::Up, self.auf())),
            algorithm: self.algorithm(),
            algorithm_name: self.algorithm_name(),
            case: self.case(),
            pieces: Vec::from_iter(self.pieces().map(PlacedPiece)),
            cube: self.cube(),
            after: self.after(),
        })
    }
}

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `stages` | The `start` and `end` of its indices among the analysis's stages |
/// | `moves` | The tutor's way, as text |
/// | `saved` | How many turns fewer that takes. It is negative if the solve was shorter |
/// | `steps` | A list of [`LessonStep`]s |
impl Serialize for StageReview {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "StageReview" {
            stages: self.stages(),
            moves: self.moves(),
            saved: self.saved(),
            steps: self.steps(),
        })
    }
}

struct PlacedPiece((Piece, Piece));

impl Serialize for PlacedPiece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (piece, place) = self.0;
        serialize_fields!(serializer, "PlacedPiece" {
            piece: piece,
            place: place,
        })
    }
}

const fn name_of(task: Task) -> &'static str {
    match task {
        Task::Cross => "cross",
        Task::CrossEdge => "cross_edge",
        Task::BottomCorner => "bottom_corner",
        Task::MiddleEdge => "middle_edge",
        Task::Pair => "pair",
        Task::Lift => "lift",
        Task::Square => "square",
        Task::Block => "block",
        Task::EoLine => "eo_line",
        Task::OrientTopEdges => "orient_top_edges",
        Task::OrientTop => "orient_top",
        Task::PermuteTopEdges => "permute_top_edges",
        Task::PermuteTopCorners => "permute_top_corners",
        Task::PermuteTop => "permute_top",
        Task::TwistCorners => "twist_corners",
        Task::SolveTopCorners => "solve_top_corners",
        Task::OrientSixEdges => "orient_six_edges",
        Task::SideEdges => "side_edges",
        Task::MiddleSlice => "middle_slice",
        Task::AlignTop => "align_top",
        Task::FirstFace => "first_face",
        Task::FirstLayer => "first_layer",
        Task::PermuteBothLayers => "permute_both_layers",
    }
}

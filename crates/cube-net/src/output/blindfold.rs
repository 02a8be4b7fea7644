//! Memos, executions and diagnoses.

use alloc::string::ToString;
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::colors::Colors;
use super::hold::Hold;
use crate::blindfold::{
    Diagnosis, Execution, ExecutionStep, Fault, FaultKind, Mark, Memo, OrbitMemo, Target,
};

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `colors` | Its colours by side: `{"up": {"name": "white", "letter": "W", "hex": "#ffffff"}, …}` |
/// | `hold` | The colours that belong `up` and in `front`, as keys of `colors` |
/// | `holding` | Its sentence |
/// | `rotation`, `best_rotation` | Moves as text. On an odd size, the second is null |
/// | `orbits` | A list of [`OrbitMemo`]s |
impl Serialize for Memo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Memo" {
            colors: Colors(self.scheme()),
            hold: Hold(self.hold()),
            holding: self.holding(),
            rotation: self.rotation(),
            best_rotation: self.best_rotation(),
            orbits: self.orbits(),
        })
    }
}

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `kind` | `"corners"`, `"edges"`, `"wings"`, `"x-centers"`, `"t-centers"` or `"obliques"` |
/// | `buffer` | A sticker, such as `"UF"` |
/// | `text`, `letters` | As it prints, and its letters alone |
/// | `pairs` | A list of lists, each of two [`Target`]s or of one |
/// | `has_parity` | Whether the number of its targets is odd |
impl Serialize for OrbitMemo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let listed = |(first, second)| Vec::from_iter([Some(first), second].into_iter().flatten());
        serialize_fields!(serializer, "OrbitMemo" {
            kind: self.kind(),
            buffer: self.buffer(),
            text: self.to_string(),
            letters: self.letters(),
            pairs: Vec::from_iter(self.pairs().map(listed)),
            has_parity: self.has_parity(),
        })
    }
}

/// Its `letter`, its `sticker`, and its `mark`: `"cycle_break"`, `"flip"`, `"twist"` or null. This is output only.
impl Serialize for Target<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Target" {
            letter: self.letter(),
            sticker: self.sticker(),
            mark: self.mark().map(|mark| match mark {
                Mark::CycleBreak => "cycle_break",
                Mark::Flip => "flip",
                Mark::Twist => "twist",
            }),
        })
    }
}

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `method` | Its name, such as `"Old Pochmann"` |
/// | `memo` | Its [`Memo`] |
/// | `scrambled` | The cube that it solves, as facelets |
/// | `scramble` | The moves that made that cube, as text, or null |
/// | `moves` | The memo's rotation and the turns of all its steps, as text |
/// | `steps` | A list of [`ExecutionStep`]s |
impl Serialize for Execution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Execution" {
            method: self.method().to_string(),
            memo: self.memo(),
            scrambled: self.scrambled(),
            scramble: self.scramble(),
            moves: self.moves(),
            steps: self.steps(),
        })
    }
}

/// Its `name`, `explanation`, `written_turns`, `turns` and `cube`, all as text. This is output only.
impl Serialize for ExecutionStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "ExecutionStep" {
            name: self.name(),
            explanation: self.explanation(),
            written_turns: self.written_turns(),
            turns: self.turns(),
            cube: self.cube(),
        })
    }
}

/// The [`Memo`]s `right` and `executed`, the `unwritten_rotation` as text, and the [`Fault`] or null as
/// `fault`. This is output only.
impl Serialize for Diagnosis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Diagnosis" {
            right: self.right(),
            executed: self.executed(),
            unwritten_rotation: self.unwritten_rotation(),
            fault: self.fault(),
        })
    }
}

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `kind` | Its [`FaultKind`] in snake case, such as `"wrong_pair"` |
/// | `message` | Its sentences |
/// | `moves` | The `start` and `end` of the moves at fault, counted from 0 |
/// | `orbit`, `pair` | Indices into a memo's `orbits` and their `pairs`, or null |
impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Fault" {
            kind: match self.kind() {
                FaultKind::WrongPair => "wrong_pair",
                FaultKind::InvertedPair => "inverted_pair",
                FaultKind::Skipped => "skipped",
                FaultKind::Misturn => "misturn",
                FaultKind::Unfinished => "unfinished",
                FaultKind::Parity => "parity",
                FaultKind::FlipOrTwist => "flip_or_twist",
            },
            message: self.to_string(),
            moves: self.moves(),
            orbit: self.orbit(),
            pair: self.pair(),
        })
    }
}

//! Reads the moves, and the other texts on the command line.

use std::io::{self, IsTerminal};
use std::path::Path;

use cube_net::picture::AnimationError;
use cube_net::{Alg, Cube, Dialect, Mask, TurnError};

use crate::console::{self, Failure};
use crate::options::Options;

/// What is done to the cube.
pub(crate) struct Input {
    /// The moves as they were written, for a caret under one that the cube lacks.
    pub(crate) text: String,
    pub(crate) alg: Alg,
}

impl Input {
    pub(crate) fn read(options: &Options) -> Result<Self, Failure> {
        if !options.moves_are_piped() {
            return Self::parse(options.moves.join(" "), options.dialect);
        }
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            console::remark(format_args!("Type the moves, then {keys}."));
        }
        Self::parse(console::read_text(Path::new("-"))?, options.dialect)
    }

    pub(crate) fn parse(text: String, dialect: Dialect) -> Result<Self, Failure> {
        let alg = Alg::parse_in(&text, dialect)
            .map_err(|error| Failure::at(&text, error.span(), error.kind()))?;
        Ok(Self { text, alg })
    }

    pub(crate) fn animation_refusal(&self, error: &AnimationError) -> Failure {
        match error {
            AnimationError::Turn(error) => self.refusal(error),
            _ => Failure::new(error),
        }
    }

    pub(crate) fn refusal(&self, error: &TurnError) -> Failure {
        Failure::at(&self.text, error.span(), error.kind())
    }
}

pub(crate) fn read_mask(text: &str) -> Result<Mask, Failure> {
    text.parse::<Mask>()
        .map_err(|error| Failure::at(text, error.span(), error.kind()))
}

/// What `x`, `y` and `z` come to in an algorithm for the 3×3×3.
pub(crate) fn rotation_of(alg: &Alg) -> Result<Cube, Failure> {
    let cube = |alg: &Alg| Cube::try_from(alg).map_err(Failure::new);
    let turns = alg.without_rotations().map_err(Failure::new)?;
    Ok(cube(&turns)?.change_to(cube(alg)?))
}

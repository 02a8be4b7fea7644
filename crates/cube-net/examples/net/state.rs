//! Turns the cube.

use cube_net::{Cube, CubeN, Mask, TurnError};

use crate::console::Failure;
use crate::input::Input;
use crate::options::Options;

/// The cube after the moves, or the case that they solve.
pub(crate) struct State {
    /// With the mask on.
    pub(crate) shown: CubeN,
    /// With no mask.
    pub(crate) whole: CubeN,
    /// On the 3×3×3, the starting state and then the moves.
    pub(crate) change: Option<Cube>,
}

impl State {
    pub(crate) fn new(
        options: &Options,
        input: &Input,
        mask: Option<&Mask>,
    ) -> Result<Self, Failure> {
        let at_move = |error: TurnError| Failure::at(&input.text, error.span(), error.kind());
        let turned = |mut cube: CubeN| {
            let outcome = if options.case {
                cube.set_up_case(&input.alg)
            } else {
                cube.turn(&input.alg)
            };
            outcome.map(|()| cube).map_err(at_move)
        };
        let whole = turned(starting_cube(options.size, input.start, None)?)?;
        let shown = match mask {
            Some(_) => turned(starting_cube(options.size, input.start, mask)?)?,
            None => whole.clone(),
        };
        let moves = (options.size == 3)
            .then(|| Cube::try_from(&input.alg))
            .transpose()
            .map_err(at_move)?;
        let change = moves.map(|moves| input.start.unwrap_or(Cube::SOLVED) * moves);
        Ok(Self {
            shown,
            whole,
            change,
        })
    }
}

fn starting_cube(size: usize, start: Option<Cube>, mask: Option<&Mask>) -> Result<CubeN, Failure> {
    match (start, mask) {
        (Some(start), Some(mask)) => start.masked(mask).map_err(Failure::new),
        (Some(start), None) => Ok(start.into()),
        (None, _) => {
            let mut cube = CubeN::solved(size).map_err(Failure::new)?;
            mask.map(|mask| cube.put_mask(mask))
                .transpose()
                .map_err(Failure::new)?;
            Ok(cube)
        }
    }
}

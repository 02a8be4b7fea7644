//! Turns the cube.

use cube_net::{Cube, CubeN, Mask};

use crate::console::Failure;
use crate::input::{Input, rotation_of};
use crate::options::Options;
use crate::start::Start;

/// The cube after the moves, or the case that they solve.
pub(crate) struct State {
    /// With the mask on.
    pub(crate) shown: CubeN,
    /// With no mask.
    pub(crate) whole: CubeN,
    /// On the 3×3×3, the starting state and then the moves.
    pub(crate) change: Option<Cube>,
    /// What the rotations among the moves, and those of `--setup`, come to.
    rotation: Cube,
}

impl State {
    pub(crate) fn new(
        options: &Options,
        start: &Start,
        input: &Input,
        mask: Option<&Mask>,
    ) -> Result<Self, Failure> {
        let turned = |mut cube: CubeN| {
            let outcome = if options.case {
                cube.set_up_case(&input.alg)
            } else {
                cube.turn(&input.alg)
            };
            outcome
                .map(|()| cube)
                .map_err(|error| input.refusal(&error))
        };
        let masked = mask
            .map(|_| masked_start(options, start, mask))
            .transpose()?;
        let whole = turned(start.cube.clone())?;
        let shown = masked.map_or_else(|| Ok(whole.clone()), turned)?;
        let change = Cube::try_from(&start.cube)
            .ok()
            .map(|start| Cube::try_from(&input.alg).map(|moves| start * moves))
            .transpose()
            .map_err(|error| input.refusal(&error))?;
        let mut rotation = start.rotation;
        if options.solving.is_search() && !options.case {
            rotation *= rotation_of(&input.alg)?;
        }
        Ok(Self {
            shown,
            whole,
            change,
            rotation,
        })
    }

    /// The 3×3×3 in the colours that its faces would have if it were solved and held as it is now.
    pub(crate) fn as_held(&self) -> Result<Cube, Failure> {
        Ok(self.rotation.inverse() * Cube::try_from(&self.whole).map_err(Failure::new)?)
    }
}

/// A mask is put on the solved cube, and goes with its stickers from there.
pub(crate) fn masked_start(
    options: &Options,
    start: &Start,
    mask: Option<&Mask>,
) -> Result<CubeN, Failure> {
    let Some(mask) = mask else {
        return Ok(start.cube.clone());
    };
    if let Ok(cube) = Cube::try_from(&start.cube) {
        return cube.masked(mask).map_err(Failure::new);
    }
    if options.has_start() {
        return Err(Failure::new(
            "--mask with a starting state is for size 3: on other sizes, give the moves from solved",
        ));
    }
    let mut cube = start.cube.clone();
    cube.put_mask(mask).map_err(Failure::new)?;
    Ok(cube)
}

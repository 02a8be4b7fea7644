//! The job that no flag has to ask for: the cube, with any facts and solutions under it.

use cube_net::picture::{Animation, AnimationError};
use cube_net::{Alg, CubeN};

use crate::console::Failure;
use crate::files::Format::{Html, Png, Svg};
use crate::files::{AnimateFlag, Files};
use crate::flags::{Flags, Need};
use crate::input::{Input, Origin};
use crate::look::Look;
use crate::output::{Output, Record};
use crate::progress;
use crate::report::Report;
use crate::source::CubeJob;
use crate::state::{self, CaseFlag, State};

const FACE_TURNS: &str = "R, L, U, D, F and B turn the right, left, top, bottom, front and back clockwise, as \
    seen from that side. R' is counterclockwise, and R2 a half turn.";
const LAYERS: &str = "Rw turns two layers, and 3Rw three. 3R is the third layer alone, and 2-4Rw the \
    second to the fourth.";

pub(crate) struct Show {
    is_case: bool,
    is_animated: bool,
    files: Files,
    look: Look,
    report: Report,
}

impl Show {
    pub(crate) fn take(flags: &mut Flags<'_>) -> Result<Self, Failure> {
        let files = match flags.first_of::<AnimateFlag>() {
            Some(_) => Files::take(flags, &[Svg, Png, Html])?,
            None => Files::take(flags, &[Svg, Png])?,
        };
        let is_animated = files.take_animate(flags)?;
        Ok(Self {
            is_case: flags.take::<CaseFlag>(Need::Nothing).case,
            is_animated,
            look: match is_animated {
                true => Look::take_for_animation(flags, &files)?,
                false => Look::take(flags, &files)?,
            },
            files,
            report: Report::take(flags)?,
        })
    }

    fn save(
        &self,
        state: &State<'_>,
        solution: Option<&Alg>,
        output: &mut Output,
    ) -> Result<(), Failure> {
        if !self.is_animated {
            return (self.files).save_picture(&mut output.files, &self.look.picture(state));
        }
        let start = &state.input.start;
        let animation = match (solution, &self.look.mask) {
            (Some(solution), _) => Animation::new(&state.shown, solution).map_err(Failure::new),
            _ if self.is_case => animation(&state.shown, state.input),
            (_, Some(mask)) => animation(&state::masked(start, mask)?, state.input),
            (_, None) => animation(&start.cube, state.input),
        };
        let animation = animation?.with_scheme(start.scheme);
        (self.files).save_animation(&mut output.files, animation, &[Png, Svg, Html])
    }
}

impl CubeJob for Show {
    fn files(&self) -> &Files {
        &self.files
    }

    fn run(&self, input: &Input, output: &mut Output) -> Result<Record, Failure> {
        // A huge cube takes minutes to turn, so the files' limits come first.
        self.look.check_png(&self.files, input.start.cube.size())?;
        if self.is_animated {
            animation(&input.start.cube, input).map(drop)?;
        }
        let state = State::new(input, self.is_case, self.look.mask.as_ref())?;
        let mut record = output.record();
        if self.report.solves() && self.look.prints_net(&output.files) {
            add_guidance(&mut record, input);
        }
        let solution = self.report.add_to(&mut record, &state)?;
        if !self.files.is_empty() {
            progress::spin("drawing", || self.save(&state, solution.as_ref(), output))?;
            output.files.finish()?;
        }
        self.look.add_net(&state, &output.files, &mut record);
        Ok(record)
    }
}

/// Someone who has scanned a real cube must hold it right, and may not know a big cube's moves.
fn add_guidance(record: &mut Record, input: &Input) {
    let Origin::Scan(scan) = &input.start.origin else {
        return;
    };
    let hold = scan.holding();
    let mut lines = vec![("hold", hold.clone()), ("notation", FACE_TURNS.into())];
    if scan.cube().size() > 3 {
        lines.push(("layers", LAYERS.into()));
    }
    record.add("hold", hold, lines);
}

fn animation(first: &CubeN, input: &Input) -> Result<Animation, Failure> {
    Animation::new(first, &input.moves.alg).map_err(|error| match error {
        AnimationError::Turn(error) => input.moves.refusal(&error),
        _ => Failure::new(error),
    })
}

//! Blindfolded: a cube's memo, its execution, or why an attempt failed.

use std::cell::Cell;

use clap::Args;
use cube_net::blindfold::{BlindMethod, BlindfoldError, Coach, Execution, Letters};
use cube_net::state::{Facelet, Orbit, OrbitKind};
use cube_net::{CubeN, Dialect, Orientation};

use crate::colors::HoldFlag;
use crate::console::Failure;
use crate::files::Files;
use crate::flags::{Flags, Need};
use crate::input::{Input, Origin, WrittenMoves};
use crate::output::{Output, Record};
use crate::source::CubeJob;
use crate::state::State;
use crate::steps::StepsOutput;

pub(crate) const SIZES: Need = Need::Size(2..=CubeN::MAX_SIZE);

#[derive(Args)]
#[group(requires = "memo")]
pub(crate) struct MemoFlags {
    /// Print the blindfold memo: each kind of piece's targets in pairs, with (cycle breaks), parity, flips and twists
    #[arg(long)]
    memo: bool,

    /// commutators, old-pochmann or m2. Their usual buffers are UF and UFR, UR and UBL, and DF and UBL
    #[arg(long, value_name = "NAME", default_value_t = BlindMethod::Commutators)]
    method: BlindMethod,

    /// Other buffers, as stickers of any kinds of piece: "DF,UBL", or on a larger cube "DFr,Ubl"
    #[arg(long, alias = "buffer", value_name = "STICKERS")]
    buffers: Vec<String>,

    /// 24 letters in place of Speffz's, in its order, with spaces if some are longer than a character. For one
    /// kind of piece, start with corners=, edges=, wings=, x-centers=, t-centers= or obliques=; may be repeated
    #[arg(long, value_name = "LETTERS")]
    lettering: Vec<String>,

    /// Break into a new cycle at the first of these stickers that is unsolved [default: by the letters' order]
    #[arg(long, value_name = "STICKERS")]
    breaks: Vec<String>,

    /// On an even size, first rotate the cube so that the most centres are solved
    #[arg(long)]
    best_rotation: bool,
}

#[derive(Args)]
pub(crate) struct ExecuteFlag {
    /// With --memo, show what to turn for each target (3×3×3). --svg and --html do so too
    #[arg(long)]
    execute: bool,
}

#[derive(Args)]
pub(crate) struct AttemptFlag {
    /// With --memo, say which memo these moves executed, and where they went wrong (sizes 2 to 7)
    #[arg(long, value_name = "MOVES", required = false)]
    attempt: String,
}

pub(crate) struct Blindfold {
    buffers: Vec<Facelet>,
    breaks: Vec<Facelet>,
    hold: HoldFlag,
    takes_best_rotation: bool,
    attempt: Option<WrittenMoves>,
    executes: bool,
    output: StepsOutput,
    /// It is handed on from cube to cube, with its tables.
    coach: Cell<Coach>,
}

impl Blindfold {
    pub(crate) fn take(
        own: MemoFlags,
        dialect: Dialect,
        flags: &mut Flags<'_>,
    ) -> Result<Self, Failure> {
        let (buffers, breaks) = (
            stickers("--buffers", &own.buffers)?,
            stickers("--breaks", &own.breaks)?,
        );
        let coach = Coach::new(own.method).with_best_rotation(own.best_rotation);
        let coach = (buffers.iter().copied()).try_fold(coach, Coach::with_buffer);
        let coach = coach.and_then(|coach| coach.with_break_order(&breaks));
        let coach = with_letterings(coach.map_err(Failure::new)?, &own.lettering)?;

        let attempt = flags.choose::<AttemptFlag>(Need::Size(2..=Coach::MAX_ATTEMPT_SIZE));
        let (executes, output) = match attempt {
            Some(_) => (false, StepsOutput::take_for_text(flags)),
            None => (
                flags.take::<ExecuteFlag>(Need::SIZE_3).execute,
                StepsOutput::take(flags)?,
            ),
        };
        let read = |flag: AttemptFlag| WrittenMoves::parse(flag.attempt, dialect);
        Ok(Self {
            buffers,
            breaks,
            hold: flags.take(Need::Nothing),
            takes_best_rotation: own.best_rotation,
            attempt: attempt
                .map(read)
                .transpose()
                .map_err(|failure| failure.about("--attempt"))?,
            executes: executes || !output.files.is_empty(),
            output,
            coach: Cell::new(coach),
        })
    }

    /// A coach would pass over a choice that is for another size.
    fn check_size(&self, size: usize) -> Result<(), Failure> {
        let refuse = |cause: String| Err(Failure::new(cause));
        for (flag, stickers) in [("--buffers", &self.buffers), ("--breaks", &self.breaks)] {
            if let Some(sticker) = stickers.iter().find(|it| it.row_and_column(size).is_none()) {
                return refuse(format!(
                    "{flag}: a cube of size {size} has no sticker {sticker}"
                ));
            }
        }
        for (index, &second) in self.buffers.iter().enumerate() {
            let is_rival = |&&first: &&Facelet| Orbit::of(first, size) == Orbit::of(second, size);
            if let Some(first) = self.buffers[..index].iter().find(is_rival) {
                return refuse(format!(
                    "--buffers: {first} and {second} are for the same pieces"
                ));
            }
        }
        if self.takes_best_rotation && size % 2 == 1 {
            return refuse(format!("--best-rotation is for even sizes, not {size}"));
        }
        if self.executes && size != 3 {
            return refuse(format!(
                "with --memo, --svg and --html are for size 3, not {size}"
            ));
        }
        Ok(())
    }

    fn record(
        &self,
        coach: &Coach,
        state: &State<'_>,
        output: &mut Output,
    ) -> Result<Record, Failure> {
        let mut record = output.record();
        if let Some(attempt) = &self.attempt {
            let diagnosis =
                coach
                    .diagnose(&state.whole, &attempt.alg)
                    .map_err(|error| match error {
                        BlindfoldError::Turn(error) => attempt.refusal(&error).about("--attempt"),
                        other => Failure::new(other).about("--attempt"),
                    })?;
            record.set_body("diagnosis", &diagnosis, || diagnosis.to_string());
        } else if self.executes {
            let execution = match state.scramble() {
                Some(scramble) => coach.solve_scramble(&scramble),
                None => coach.solve(state.cube()?),
            };
            let execution = execution.map_err(Failure::new)?;
            let named = ("execution", &execution);
            return (self.output).record(output, named, Execution::sheet, Execution::animation);
        } else {
            let memo = coach.memo(&state.whole).map_err(Failure::new)?;
            record.set_body("memo", &memo, || memo.to_string());
        }
        Ok(record)
    }
}

impl CubeJob for Blindfold {
    fn files(&self) -> &Files {
        &self.output.files
    }

    fn run(&self, input: &Input, output: &mut Output) -> Result<Record, Failure> {
        self.check_size(input.start.cube.size())?;
        let state = State::new(input, false, None)?;
        // A scan may be held in any way, but people learn their letters with white on top and green in front.
        let usual = || {
            let side_of = |color| input.start.scheme.side_of(color);
            let is_scan = matches!(input.start.origin, Origin::Scan(_));
            Orientation::new(side_of("white")?, side_of("green")?).filter(|_| is_scan)
        };
        let hold = self.hold.orientation(&input.start)?.or_else(usual);
        let coach =
            (self.coach.take().with_scheme(input.start.scheme)).with_hold(hold.unwrap_or_default());
        let record = self.record(&coach, &state, output);
        self.coach.set(coach);
        record
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it == ',' || it.is_whitespace())
        .filter(|word| !word.is_empty())
}

fn stickers(flag: &str, lists: &[String]) -> Result<Vec<Facelet>, Failure> {
    let read = |name: &str| {
        name.parse()
            .map_err(|error| Failure::in_text(name, &error).about(flag))
    };
    lists
        .iter()
        .flat_map(|list| words(list))
        .map(read)
        .collect()
}

/// Letters for one kind of piece win over those for all, whichever come first.
fn with_letterings(mut coach: Coach, letterings: &[String]) -> Result<Coach, Failure> {
    let mut letterings = Vec::from_iter(letterings.iter().map(|text| kind_and_letters(text)));
    letterings.sort_by_key(|(kind, _)| kind.is_some());
    for (own_kind, text) in letterings {
        let letters = text.parse::<Letters>();
        let refusal = |error| match (own_kind, text.split_once('=')) {
            (None, Some((name, _))) => {
                let kinds = OrbitKind::ALL.map(|kind| kind.to_string()).join(", ");
                Failure::new(format_args!("{name} is none of {kinds}"))
            }
            _ => Failure::of(&error),
        };
        let letters = letters.map_err(|error| refusal(error).about("--lettering"))?;
        for kind in OrbitKind::ALL
            .into_iter()
            .filter(|&kind| own_kind.is_none_or(|own| own == kind))
        {
            coach = coach.with_letters(kind, letters.clone());
        }
    }
    Ok(coach)
}

fn kind_and_letters(text: &str) -> (Option<OrbitKind>, &str) {
    let named = text.split_once('=');
    let named = named.and_then(|(name, letters)| Some((Some(name.parse().ok()?), letters)));
    named.unwrap_or((None, text))
}

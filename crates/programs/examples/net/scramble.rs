//! Makes scrambles, one after another from one seed.

use std::hash::{BuildHasher, RandomState};

use clap::{Args, value_parser};
use cube_net::{Alg, Event, Figure, Scheme, Scrambler, Sheet, Side};
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use crate::console::{Failure, is_dash};
use crate::files::Files;
use crate::files::Format::{self, Html, Png, Svg};
use crate::flags::{Flags, Need, Needs};
use crate::input::{Input, Puzzle, WrittenMoves};
use crate::look::Look;
use crate::output::{Form, Output, Record};
use crate::progress;
use crate::report::Report;
use crate::solve::SOLVER;
use crate::state::State;
use crate::training::{OnlyFlag, Training};

/// This keeps a sheet near 100 MB at most.
const MAX_SHEET_STICKERS: u64 = 1_000_000;

#[derive(Args)]
#[group(requires = "scramble")]
pub(crate) struct ScrambleFlags {
    /// Make a scramble: to a random state on sizes 2 to 4, and of random moves on others
    #[arg(long)]
    scramble: bool,

    /// Make this many
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    count: Option<u32>,

    /// Make the same scrambles for the same number [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) struct Scramble {
    count: Option<u32>,
    seed: u64,
    puzzle: Puzzle,
    only: Option<String>,
    files: Files,
    look: Look,
    report: Report,
}

impl Scramble {
    pub(crate) fn take(
        own: ScrambleFlags,
        usual_scheme: Scheme,
        flags: &mut Flags<'_>,
    ) -> Result<Self, Failure> {
        let puzzle = Puzzle::take(flags, usual_scheme)?;
        let only = match puzzle.event {
            None | Some(Event::Cube2) => flags.take::<OnlyFlag>(Need::SIZE_2_OR_3).only,
            Some(_) => None,
        };
        let files = Files::take(flags, &[Svg, Png, Html])?;
        if own.count.is_some() && files.png.as_ref().is_some_and(|png| is_dash(&png.path)) {
            return Err(Failure::new(
                "with --count, --png needs a file name to number",
            ));
        }
        Ok(Self {
            count: own.count,
            seed: own.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            puzzle,
            only,
            look: Look::take(flags, &files)?,
            files,
            report: Report::take(flags)?,
        })
    }

    pub(crate) fn run(&self, needs: &Needs, form: Form) -> Result<(), Failure> {
        let mut input = Input {
            start: self.puzzle.solved()?,
            moves: WrittenMoves::default(),
        };
        let size = self.puzzle.solved_size();
        needs.check_size(size)?;
        self.look.check_png(&self.files, size)?;
        let read = |text| Training::read(text, size);
        let training = self.only.as_deref().map(read).transpose()?;
        let mut output = Output::new(form, [], self.files.paths())?;
        // Without --count, the SVG is the one scramble's picture.
        let has_sheet =
            self.files.html.is_some() || self.files.svg.is_some() && self.count.is_some();
        let sheet_formats: &[Format] = if self.count.is_some() {
            &[Svg, Html]
        } else {
            &[Html]
        };
        let mut sheet = has_sheet.then(|| self.empty_sheet()).transpose()?;

        let mut rng = ChaCha12Rng::seed_from_u64(self.seed);
        let event = self.scramblers_event().filter(|_| training.is_none());
        let scrambler = progress::spin("building tables", || event.map(Scrambler::new));
        let count = self.count.unwrap_or(1);
        let bar = progress::count(count.into());
        for number in bar.wrap_iter(1..=count) {
            let alg = match (&training, &scrambler) {
                (Some(training), _) => training.scramble(&mut rng)?,
                (_, Some(scrambler)) => scrambler.scramble(&mut rng),
                _ if size == 3 => Alg::from(&SOLVER.random_scramble(&mut rng)),
                _ => Alg::random_moves(size, &mut rng).map_err(Failure::new)?,
            };
            input.moves = WrittenMoves {
                text: alg.to_string(),
                alg,
            };
            let record = self.record(number, &input, &mut output, sheet.as_mut())?;
            match output.print(&record) {
                // The files are wanted even if nobody reads on.
                Err(Failure::ClosedPipe) if !self.files.is_empty() => {}
                printed => printed?,
            }
            record.shortfall.map_or(Ok(()), Err)?;
        }
        bar.finish_and_clear();

        if let Some(sheet) = sheet {
            self.files
                .save_sheet(&mut output.files, sheet, sheet_formats)?;
        }
        output.files.finish()
    }

    /// Saves one scramble's pictures, and gives what is to be printed.
    fn record(
        &self,
        number: u32,
        input: &Input,
        output: &mut Output,
        sheet: Option<&mut Sheet<'_>>,
    ) -> Result<Record, Failure> {
        let text = &input.moves.text;
        let mut record = output.record();
        record.set_heading("scramble", text);
        // Turning a huge cube by its scramble takes minutes.
        if !self.look.has_picture && self.report.is_empty {
            return Ok(record);
        }
        let state = State::new(input, false, self.look.mask.as_ref())?;
        self.report.add_to(&mut record, &state)?;
        self.look.add_net(&state, &output.files, &mut record);
        if self.files.is_empty() {
            return Ok(record);
        }
        let picture = self.look.picture(&state).with_title(text);
        match (self.count, &self.files.png) {
            (None, _) => self.files.save_picture(&mut output.files, &picture)?,
            (Some(_), Some(png)) => png.save_numbered(number, &mut output.files, &picture)?,
            (Some(_), None) => {}
        }
        if let Some(sheet) = sheet {
            sheet.push(Figure::new(picture).with_label(number).with_moves(text));
        }
        Ok(record)
    }

    /// The 3×3×3 needs no `Scrambler`, as it shares the solver of `--solve`.
    fn scramblers_event(&self) -> Option<Event> {
        self.puzzle.event.or(match self.puzzle.solved_size() {
            2 => Some(Event::Cube2),
            4 => Some(Event::Cube4),
            _ => None,
        })
    }

    fn empty_sheet(&self) -> Result<Sheet<'static>, Failure> {
        let (size, seed) = (self.puzzle.solved_size(), self.seed);
        if 6 * (size as u64).pow(2) * u64::from(self.count.unwrap_or(1)) > MAX_SHEET_STICKERS {
            return Err(Failure::new(format_args!(
                "a sheet holds at most {MAX_SHEET_STICKERS} stickers: lower --count or --size"
            )));
        }
        let (puzzle, is_random_state) = match self.puzzle.event {
            Some(event) => (event.name().to_owned(), event.is_random_state()),
            None => (format!("{size}×{size}×{size}"), (2..=4).contains(&size)),
        };
        let kind = if is_random_state { "states" } else { "moves" };
        let [top, front] =
            [Side::Up, Side::Front].map(|side| self.puzzle.scheme.color(side).name());
        Ok(Sheet::new()
            .with_title(format!("{puzzle} scrambles"))
            .with_note(format!(
                "Random {kind} from seed {seed}. Not for official competitions.\n\
                 Start with {top} on top and {front} in front."
            )))
    }
}

//! Makes scrambles, one after another from one seed.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use cube_net::{Alg, Cube, Event, Figure, Pieces, Scrambler, Sheet, Side};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use crate::console::{self, Failure};
use crate::input::Input;
use crate::options::{Options, Training};
use crate::output::Output;
use crate::progress;
use crate::report;
use crate::solve::SOLVER;
use crate::start::Start;
use crate::state::State;

/// This keeps a sheet near 100 MB at most.
const MAX_SHEET_STICKERS: u64 = 1_000_000;

pub(crate) fn run(
    options: &Options,
    start: &Start,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let (files, count) = (&options.files, options.scrambles.count);
    let seed = options
        .scrambles
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut rng = ChaCha12Rng::seed_from_u64(seed);

    let svg_sheet = files.svg.as_deref().filter(|_| count.is_some());
    let wants_sheet = svg_sheet.is_some() || files.html.is_some();
    let mut sheet = wants_sheet
        .then(|| empty_sheet(options, start, seed))
        .transpose()?;
    if count.is_some() && files.png.as_deref().is_some_and(console::is_dash) {
        return Err(Failure::new(
            "with --count, --png needs a file name to number",
        ));
    }

    let event = event_of(options, start.cube.size());
    let scrambler = progress::spin("building tables", || event.map(Scrambler::new));
    // On a terminal, the scrambles themselves are the progress.
    let bar = match count {
        Some(count) if !io::stdout().is_terminal() => ProgressBar::new(count.into()),
        _ => ProgressBar::hidden(),
    };
    for number in bar.wrap_iter(1..=count.unwrap_or(1)) {
        let alg = match &scrambler {
            Some(scrambler) => scrambler.scramble(&mut rng),
            None => scramble(options, start.cube.size(), &mut rng)?,
        };
        // Turning a huge cube by its scramble takes minutes.
        if wants_only_moves(options) {
            writeln!(io::stdout(), "{alg}")?;
            continue;
        }
        let input = Input {
            text: alg.to_string(),
            alg,
        };
        let state = progress::spin("turning", || {
            State::new(options, start, &input, output.mask())
        })?;
        let report = report::facts(options, start, &input, &state)?;
        let picture = output.picture(&state.shown);
        match (count, &files.png) {
            (None, _) => output.save(&picture.clone().with_title(&input.text))?,
            (Some(_), Some(path)) => output.save_numbered_png(&numbered(path, number), &picture)?,
            (Some(_), None) => {}
        }

        let gap = if number > 1 && !options.look.no_net {
            "\n"
        } else {
            ""
        };
        match output.print(
            Some(&format!("{gap}{}", input.text)),
            &picture,
            &report.facts,
        ) {
            // The files are wanted even if nobody reads on.
            Err(Failure::ClosedPipe) if files.paths().next().is_some() => {}
            printed => printed?,
        }
        report.check_complete()?;
        if let Some(sheet) = &mut sheet {
            let picture = picture.with_title(&input.text);
            sheet.push(
                Figure::new(picture)
                    .with_label(number)
                    .with_moves(input.text),
            );
        }
    }
    bar.finish_and_clear();

    if let Some(sheet) = sheet {
        output.save_sheet(sheet, svg_sheet, files.html.as_deref())?;
    }
    output.finish()
}

/// The event whose scrambles are wanted. The 3×3×3 needs none, as it shares the solver of `--solve`.
fn event_of(options: &Options, size: usize) -> Option<Event> {
    options.scrambles.event.or(match size {
        2 => Some(Event::Cube2),
        4 => Some(Event::Cube4),
        _ => None,
    })
}

fn empty_sheet(options: &Options, start: &Start, seed: u64) -> Result<Sheet<'static>, Failure> {
    let (size, count) = (start.cube.size(), options.scrambles.count.unwrap_or(1));
    if 6 * (size as u64).pow(2) * u64::from(count) > MAX_SHEET_STICKERS {
        return Err(Failure::new(format_args!(
            "a sheet holds at most {MAX_SHEET_STICKERS} stickers: lower --count or --size"
        )));
    }
    let (puzzle, is_random_state) = match options.scrambles.event {
        Some(event) => (event.name().to_owned(), event.is_random_state()),
        None => (format!("{size}×{size}×{size}"), (2..=4).contains(&size)),
    };
    let kind = if is_random_state { "states" } else { "moves" };
    let [top, front] = [Side::Up, Side::Front].map(|side| start.scheme.color(side).name());
    Ok(Sheet::new()
        .with_title(format!("{puzzle} scrambles"))
        .with_note(format!(
            "Random {kind} from seed {seed}. Not for official competitions.\n\
         Start with {top} on top and {front} in front."
        )))
}

fn wants_only_moves(options: &Options) -> bool {
    let Options {
        look,
        files,
        facts,
        solving,
        ..
    } = options;
    let flags = [
        facts.summary,
        facts.order,
        facts.cycles,
        facts.facelets,
        facts.name,
        solving.solve,
        solving.optimal,
        solving.robot,
        solving.is_search(),
    ];
    look.no_net
        && files.paths().next().is_none()
        && !flags.contains(&true)
        && facts.check.is_empty()
}

fn scramble(options: &Options, size: usize, rng: &mut ChaCha12Rng) -> Result<Alg, Failure> {
    let pieces = match options.scrambles.only {
        None if size == 3 => return Ok(Alg::from(&SOLVER.random_scramble(rng))),
        None => return Alg::random_moves(size, rng).map_err(Failure::new),
        Some(Training::F2l) => Pieces::F2L,
        Some(Training::LastSlot) => Pieces::LAST_SLOT,
        Some(Training::LastLayer) => Pieces::LAST_LAYER,
        Some(Training::Zbll) => Pieces::ZBLL,
        Some(Training::Pll) => Pieces::PLL,
        Some(Training::Ell) => Pieces::ELL,
        Some(Training::Cmll) => Pieces::CMLL,
        Some(Training::Lse) => Pieces::LSE,
        Some(Training::Corners) => Pieces::CORNERS,
        Some(Training::Edges) => Pieces::EDGES,
    };
    let case =
        std::iter::repeat_with(|| Cube::random_of(pieces, rng)).find(|case| !case.is_solved());
    Ok(Alg::from(
        &SOLVER.scramble_to(case.expect("the draws never end"), rng),
    ))
}

/// `cube.png` becomes `cube-1.png`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

//! A solve stage by stage, as a table and as a sheet.

use std::time::Duration;

use clap::Args;
use cube_net::smart::Restorer;
use cube_net::tutor::{StageReview, Tutor};
use cube_net::{Alg, Analysis, Cube, Method, Metric, Moves, Scheme, Stage};

use crate::colors::HoldFlag;
use crate::console::Failure;
use crate::files::Files;
use crate::files::Format::{Html, Svg};
use crate::flags::{Flags, Need};
use crate::input::Input;
use crate::look::NoNetFlag;
use crate::output::{Output, Record};
use crate::progress;
use crate::source::CubeJob;

#[derive(Args)]
#[group(requires = "analyze")]
pub(crate) struct AnalyzeFlags {
    /// Split the moves into the stages of cfop, roux, beginner or zz. With no start, they are taken to end solved.
    /// A smart cube's timed turns, such as R'@0 L@5, are counted as the slices and half turns that they were
    #[arg(long, alias = "analyse", value_name = "METHOD", required = false)]
    analyze: Method,

    /// Also give the tutor's way through each stage, and how many turns it saves
    #[arg(long)]
    review: bool,
}

#[derive(Args)]
pub(crate) struct SliceGapFlag {
    /// With --analyze, take a smart cube's opposite turns for a slice if they are at most so many milliseconds
    /// apart [default: 100]
    #[arg(long, value_name = "N")]
    slice_gap: Option<u64>,
}

pub(crate) struct Analyze {
    method: Method,
    tutor: Option<Tutor>,
    slice_gap: Option<u64>,
    hold: HoldFlag,
    is_animated: bool,
    files: Files,
}

impl Analyze {
    pub(crate) fn take(own: AnalyzeFlags, flags: &mut Flags<'_>) -> Result<Self, Failure> {
        // The table has no net, so this is granted as it stands.
        flags.take::<NoNetFlag>(Need::Nothing);
        let files = Files::take(flags, &[Svg, Html])?;
        Ok(Self {
            method: own.analyze,
            tutor: (own.review)
                .then(|| progress::spin("building tables", || Tutor::new(own.analyze))),
            slice_gap: flags.take::<SliceGapFlag>(Need::Nothing).slice_gap,
            hold: flags.take(Need::Nothing),
            is_animated: files.take_animate(flags)?,
            files,
        })
    }

    /// A smart cube's solve as the flags say to restore it, if any does.
    fn restored(&self, input: &Input) -> Result<Option<Alg>, Failure> {
        let (hold, reported) = (self.hold.orientation(&input.start)?, &input.moves.alg);
        if hold.is_none() && self.slice_gap.is_none() {
            return Ok(None);
        }
        if (reported.steps().take(Moves::MAX_LEN)).all(|step| step.millis().is_none()) {
            return Err(Failure::new(
                "--hold and --slice-gap are for a smart cube's solve, whose turns have times: R'@0 L@5",
            ));
        }
        let gap = (self.slice_gap).map_or(Restorer::DEFAULT_SLICE_GAP, Duration::from_millis);
        let restorer = Restorer::new()
            .with_slice_gap(gap)
            .with_hold(hold.unwrap_or_default());
        Ok(Some(restorer.restore_slices(reported)))
    }
}

impl CubeJob for Analyze {
    fn files(&self) -> &Files {
        &self.files
    }

    fn run(&self, input: &Input, output: &mut Output) -> Result<Record, Failure> {
        let Input { start, moves } = input;
        let refusal = |error| moves.refusal(&error);
        let scrambled = match start.is_given() {
            true => Cube::try_from(&start.cube).map_err(Failure::new)?,
            false => Cube::try_from(&moves.alg).map_err(refusal)?.case(),
        };
        let analysis = match self.restored(input)? {
            Some(made) => self.method.analyze_as_written(scrambled, &made),
            None => self.method.analyze(scrambled, &moves.alg),
        };
        let analysis = analysis.map_err(refusal)?;
        let (files, outputs) = (&self.files, &mut output.files);
        if self.is_animated {
            let animation = analysis.animation(start.scheme).map_err(Failure::new)?;
            files.save_animation(outputs, animation, &[Svg, Html])?;
        } else if !files.is_empty() {
            files.save_sheet(outputs, analysis.sheet(start.scheme), &[Svg, Html])?;
        }
        outputs.finish()?;
        let mut record = output.record();
        record.set_body("analysis", &analysis, || {
            lines(&analysis, start.scheme).join("\n")
        });
        // The table names this colour, and the library's analysis has only its side.
        let first_color = analysis
            .bottom()
            .map(|side| start.scheme.color(side).name());
        record.add("first_color", first_color, []);
        if let Some(tutor) = &self.tutor {
            let reviews = tutor.clone().with_scheme(start.scheme).review(&analysis);
            let reviews = reviews.map_err(Failure::new)?;
            let lines = reviews
                .iter()
                .map(|review| ("tutor", review_line(&analysis, review)));
            record.add("review", &reviews, lines);
        }
        Ok(record)
    }
}

fn review_line(analysis: &Analysis, review: &StageReview) -> String {
    let names = Vec::from_iter(analysis[review.stages()].iter().map(Stage::name));
    let verdict = match review.saved() {
        0 => "as short".to_owned(),
        saved @ 1.. => format!("saves {saved} STM"),
        saved => format!("{} STM longer", -saved),
    };
    format!("{} // {}: {verdict}", review.moves(), names.join(" + "))
}

fn lines(analysis: &Analysis, scheme: Scheme) -> Vec<String> {
    let Some(bottom) = analysis.bottom() else {
        return vec![format!("no stage of {} is finished", analysis.method())];
    };
    let heading = ["stage", "HTM", "STM", "ETM", "seconds", "case", "moves"].map(String::from);
    let rows: Vec<_> = [heading]
        .into_iter()
        .chain(analysis.iter().map(row))
        .collect();
    // A column with no values is left out. The moves come last, so they need no padding.
    let widths: Vec<(usize, usize)> = (0..6)
        .filter(|&column| rows[1..].iter().any(|row| !row[column].is_empty()))
        .map(|column| {
            (
                column,
                rows.iter().map(|row| row[column].len()).max().unwrap_or(0),
            )
        })
        .collect();

    let color = scheme.color(bottom).name();
    let mut lines = vec![format!("{}, with {color} first", analysis.method())];
    lines.extend(rows.iter().map(|row| {
        let cells = widths.iter().map(|&(column, width)| match column {
            1..=4 => format!("{:>width$}  ", row[column]),
            _ => format!("{:width$}  ", row[column]),
        });
        cells.collect::<String>() + &row[6]
    }));
    if !analysis.is_finished() {
        lines.push("the cube is not solved".to_owned());
    }
    lines
}

fn row(stage: &Stage) -> [String; 7] {
    let [htm, stm, etm] =
        [Metric::Htm, Metric::Stm, Metric::Etm].map(|metric| stage.count(metric).to_string());
    let seconds = stage
        .duration()
        .map(|time| format!("{:.2}", time.as_secs_f64()));
    let case = stage.case().map(|case| case.to_string());
    let moves = if stage.moves().is_empty() {
        "skip".to_owned()
    } else {
        stage.moves().to_string()
    };
    let name = stage.name().to_owned();
    [
        name,
        htm,
        stm,
        etm,
        seconds.unwrap_or_default(),
        case.unwrap_or_default(),
        moves,
    ]
}

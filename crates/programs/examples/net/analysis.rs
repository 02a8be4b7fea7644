//! A solve stage by stage, as a table and as a sheet.

use cube_net::{Analysis, Cube, Method, Metric, Scheme, Stage};

use crate::console::Failure;
use crate::input::Input;
use crate::options::Options;
use crate::output::Output;
use crate::start::Start;

pub(crate) fn run(
    options: &Options,
    method: Method,
    start: &Start,
    input: &Input,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let scrambled = if options.has_start() {
        Cube::try_from(&start.cube).map_err(Failure::new)?
    } else {
        let solve = Cube::try_from(&input.alg).map_err(|error| input.refusal(&error))?;
        solve.case()
    };
    let analysis =
        (method.analyze(scrambled, &input.alg)).map_err(|error| input.refusal(&error))?;
    if options.animate {
        output.save_animation(
            analysis.animation(start.scheme).map_err(Failure::new)?,
            true,
        )?;
    } else if options.files.paths().next().is_some() {
        output.save_sheet(
            analysis.sheet(start.scheme),
            options.files.svg.as_deref(),
            options.files.html.as_deref(),
        )?;
    }
    output.finish()?;
    output.print_lines(&lines(&analysis, start.scheme))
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

//! Every case of a set, as a list and as a sheet.

use std::fmt::Display;

use clap::Args;
use cube_net::cases::{CaseSet, CaseSet2, Cmll};
use cube_net::{Alg, CubeN, Figure, Picture, Scheme, Sheet, SheetLayout, Solver2};

use crate::console::Failure;
use crate::files::Files;
use crate::files::Format::{Html, Svg};
use crate::flags::{Flags, Needs};
use crate::input::Puzzle;
use crate::output::{Form, Output};

#[derive(Args)]
pub(crate) struct CasesFlag {
    /// List every case of f2l, oll, pll, cmll, coll, zbll, ell, ollcp or 1lll, or with --size 2 of oll, pbl, cll, eg-1
    /// or eg-2. --svg and --html draw them
    #[arg(long, value_name = "CASES", required = false)]
    cases: String,
}

pub(crate) struct Cases {
    set: String,
    puzzle: Puzzle,
    files: Files,
}

struct Row {
    name: String,
    cube: CubeN,
    probability: f64,
    algorithm: Option<Alg>,
    picture: Picture<'static>,
}

impl Cases {
    pub(crate) fn take(own: CasesFlag, flags: &mut Flags<'_>) -> Result<Self, Failure> {
        Ok(Self {
            set: own.cases,
            puzzle: Puzzle::take(flags, Scheme::DEFAULT)?,
            files: Files::take(flags, &[Svg, Html])?,
        })
    }

    pub(crate) fn run(&self, needs: &Needs, form: Form) -> Result<(), Failure> {
        let size = self.puzzle.solved_size();
        needs.check_size(size)?;
        let refusal = |error: &dyn Display| {
            Failure::new(format_args!(
                "--cases on size {size}: {error}; --size 2 and 3 have different sets"
            ))
        };
        let (title, rows) = match size {
            2 => rows_of_size_2(self.set.parse().map_err(|error| refusal(&error))?)?,
            _ => rows_of_size_3(self.set.parse().map_err(|error| refusal(&error))?),
        };
        let mut output = Output::new(form, [], self.files.paths())?;
        if !self.files.is_empty() {
            let mut sheet = Sheet::new()
                .with_title(title)
                .with_layout(SheetLayout::Grid);
            for row in &rows {
                let picture = row.picture.clone().with_scheme(self.puzzle.scheme);
                let figure = Figure::new(picture).with_label(&row.name);
                sheet.push(row.algorithm.iter().fold(figure, Figure::with_moves));
            }
            (self.files).save_sheet(&mut output.files, sheet, &[Svg, Html])?;
        }
        output.files.finish()?;
        let hold = match self.set.parse() {
            Ok(CaseSet2::Eg1) => " // with the two matching bottom corners at the back",
            _ => "",
        };
        for row in rows {
            let mut record = output.record();
            let what =
                (row.algorithm.as_ref()).map_or_else(|| row.cube.to_facelets(), Alg::to_string);
            let line = format!("{} = {what}{hold}", row.name);
            record.add("case", &row.name, [("case", line)]);
            record.add("facelets", row.cube, []);
            record.add("probability", row.probability, []);
            record.add("algorithm", row.algorithm, []);
            output.print(&record)?;
        }
        Ok(())
    }
}

/// A case that has no well-known algorithm gets a shortest one.
fn rows_of_size_2(set: CaseSet2) -> Result<(String, Vec<Row>), Failure> {
    let solver = Solver2::new();
    let rows = set.cases().map(|case| {
        let algorithm = match case.algorithm() {
            Some(moves) => Alg::from(&moves),
            None => solver.solve(case.cube()).map_err(Failure::new)?,
        };
        Ok(Row {
            name: case.to_string(),
            cube: case.cube(),
            probability: case.probability(),
            algorithm: Some(algorithm),
            picture: case.picture(),
        })
    });
    Ok((
        format!("{set} of the 2×2×2"),
        rows.collect::<Result<_, Failure>>()?,
    ))
}

/// A case that has no name gets its number in the list, and the name of its corners.
fn rows_of_size_3(set: CaseSet) -> (String, Vec<Row>) {
    let rows = (1..).zip(set.cases()).map(|(number, case)| Row {
        name: match (case.case(), Cmll::of(case.cube())) {
            (Some(name), _) => name.to_string(),
            (None, Some(corners)) => format!("{set} {number} ({corners})"),
            (None, None) => format!("{set} {number}"),
        },
        cube: case.cube().into(),
        probability: case.probability(),
        algorithm: case.case().map(|name| Alg::from(&name.algorithm())),
        picture: case.picture(),
    });
    (set.to_string(), rows.collect())
}

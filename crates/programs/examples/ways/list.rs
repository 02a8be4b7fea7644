//! The main job: the patterns that draw a shape.

use std::io::Write;

use programs::console::{self, Failure, Outputs};
use unlock_pattern::{Listing, Lock, Shape};

use crate::args::Args;
use crate::limits::Limit;
use crate::{draw, hint, progress, results};

pub(crate) fn write(
    out: &mut impl Write,
    outputs: &mut Outputs,
    args: &Args,
    lock: Lock,
) -> Result<(), Failure> {
    let input = args.input()?;
    let shape = shape(args, lock, &input)?;
    let notation = args.notation_of(&input);
    draw::show(out, outputs, args, notation, || {
        if args.shape_only {
            return Ok(shape.picture());
        }
        let refuse = |error| Failure::new(format_args!("{error}; --shape-only draws the shape"));
        Ok(shape.sheet().map_err(refuse)?.picture())
    })?;

    let listing = search(args, &shape);
    let found = results::patterns(out, args, listing.patterns().iter().copied(), notation)?;
    if !listing.is_complete() {
        let limit = if found == args.most_patterns() {
            Limit::Patterns
        } else {
            Limit::Steps
        };
        let cause =
            format!("the list may be incomplete: the search stopped after {found} patterns");
        args.cut_short(limit, cause)?;
    } else if shape.is_empty() {
        console::remark("no pattern draws this shape: the input has no strokes");
    } else if found == 0 {
        console::remark("no pattern draws this shape");
    }
    Ok(())
}

pub(crate) fn shape(args: &Args, lock: Lock, text: &str) -> Result<Shape, Failure> {
    (lock.parse_shape_in(text, args.numbering())).map_err(|error| {
        Failure::at(text, error.span(), hint::for_shape(error.kind())).caused_by(&error)
    })
}

pub(crate) fn search(args: &Args, shape: &Shape) -> Listing {
    progress::while_spinning("searching", || {
        shape.patterns_bounded(args.most_patterns(), args.most_strokes())
    })
}

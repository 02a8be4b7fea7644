//! Pictures, for the terminal and for a file.

use std::io::Write;

use programs::console::{self, Failure, Outputs};
use unlock_pattern::{Notation, Picture};

use crate::args::Args;

/// Shows the picture as the flags ask. It is made only if they do.
pub(crate) fn show(
    out: &mut impl Write,
    outputs: &mut Outputs,
    args: &Args,
    notation: Notation,
    picture: impl FnOnce() -> Result<Picture, Failure>,
) -> Result<(), Failure> {
    // A study's heat map is part of its report in text, unless it goes to a file.
    let is_drawn = args.draw || args.study && args.svg.is_none() && !args.json;
    if !is_drawn && args.svg.is_none() && args.animate.is_none() {
        return Ok(());
    }
    let mut picture = picture()?.with_notation(notation).map_err(Failure::new)?;
    if let Some(title) = &args.title {
        picture = picture.with_title(title);
    }
    if let Some(path) = &args.svg {
        outputs.write(path, |file| file.write_all(picture.to_svg().as_bytes()))?;
    }
    if let Some(path) = &args.animate {
        outputs.write(path, |file| {
            file.write_all(picture.to_animated_svg().as_bytes())
        })?;
    }
    outputs.finish()?;
    if is_drawn {
        let text = console::drawing(|| picture.to_ansi(), || picture.to_text());
        writeln!(out, "{text}")?;
    }
    Ok(())
}

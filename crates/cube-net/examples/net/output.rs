//! Prints the cube, and saves its pictures.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use cube_net::{CubeN, Mask, Picture, Scheme};

use crate::console::{self, Failure};
use crate::input;
use crate::options::{Files, Look, Options};
use crate::report::Fact;

/// No terminal holds a larger cube, and its escape codes would run to a gigabyte.
const LARGEST_IN_COLOR: usize = 256;

/// Where results go, and how they look.
pub(crate) struct Output<'a> {
    look: &'a Look,
    files: &'a Files,
    scheme: Scheme,
    mask: Option<Mask>,
    is_colored: bool,
}

impl<'a> Output<'a> {
    pub(crate) fn new(
        Options {
            look, files, size, ..
        }: &'a Options,
    ) -> Result<Self, Failure> {
        let scheme = look
            .scheme
            .as_deref()
            .map(input::read_scheme)
            .transpose()?
            .unwrap_or_default();
        let mask = look.mask.as_deref().map(input::read_mask).transpose()?;
        Ok(Self {
            look,
            files,
            scheme,
            mask,
            is_colored: *size <= LARGEST_IN_COLOR && console::wants_color(),
        })
    }

    pub(crate) fn scheme(&self) -> Scheme {
        self.scheme
    }

    pub(crate) fn mask(&self) -> Option<&Mask> {
        self.mask.as_ref()
    }

    pub(crate) fn picture(&self, cube: &CubeN) -> Picture<'static> {
        cube.picture()
            .with_scheme(self.scheme)
            .with_view(self.look.view())
            .with_arrows(self.look.arrows())
            .with_letters(self.look.letters)
            .with_compact_text(self.look.compact)
    }

    /// Prints a heading, the cube and the facts. Where a file has taken standard output, the
    /// heading and the facts go to standard error.
    pub(crate) fn print(
        &self,
        heading: Option<&str>,
        picture: &Picture<'_>,
        facts: &[Fact],
    ) -> Result<(), Failure> {
        let is_taken = self.files.paths().any(|path| is_stdout(path));
        let mut out: Box<dyn Write> = if is_taken {
            Box::new(io::stderr())
        } else {
            Box::new(io::stdout().lock())
        };
        let mut lines: Vec<String> = heading.into_iter().map(str::to_owned).collect();
        if !self.look.no_net && !is_taken {
            lines.push(if self.is_colored {
                picture.to_ansi()
            } else {
                picture.to_text()
            });
            lines.extend(facts.first().map(|_| String::new()));
        }
        lines.extend(
            facts
                .iter()
                .map(|(label, value)| format!("{label}: {value}").trim_end().to_owned()),
        );
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        Ok(out.flush()?)
    }

    /// The PNG comes first, since it alone can be refused.
    pub(crate) fn save(&self, picture: &Picture<'_>) -> Result<(), Failure> {
        if let Some(path) = &self.files.png {
            self.save_png(path, picture)?;
        }
        match (&self.files.svg, &self.look.title) {
            (Some(path), Some(title)) => save_svg(path, &picture.clone().with_title(title)),
            (Some(path), None) => save_svg(path, picture),
            (None, _) => Ok(()),
        }
    }

    #[cfg(feature = "png")]
    pub(crate) fn save_png(&self, path: &Path, picture: &Picture<'_>) -> Result<(), Failure> {
        save_bytes(
            path,
            &picture.to_png(self.files.pixels).map_err(Failure::new)?,
        )
    }

    #[cfg(not(feature = "png"))]
    pub(crate) fn save_png(&self, _: &Path, _: &Picture<'_>) -> Result<(), Failure> {
        Err(Failure::new(
            "--png needs the feature `png`: build with --features png",
        ))
    }
}

pub(crate) fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn save_bytes(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    save_with(path, |out| out.write_all(contents))
}

/// A huge cube's SVG runs to gigabytes, so none is held in memory.
fn save_svg(path: &Path, picture: &Picture<'_>) -> Result<(), Failure> {
    struct Svg<'a>(&'a Picture<'a>);

    impl fmt::Display for Svg<'_> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.write_svg(f)
        }
    }

    save_with(path, |out| write!(out, "{}", Svg(picture)))
}

fn save_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    if is_stdout(path) {
        let mut out = BufWriter::new(io::stdout().lock());
        return Ok(write(&mut out).and_then(|()| out.flush())?);
    }
    console::write_file(path, write)
}

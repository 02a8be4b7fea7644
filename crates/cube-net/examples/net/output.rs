//! Prints the cube, and saves its pictures.

use std::fmt;
use std::fs::{self, File};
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
    if is_stdout(path) {
        let mut out = io::stdout().lock();
        return Ok(out.write_all(contents).and_then(|()| out.flush())?);
    }
    console::write_file(path, contents)
}

/// A huge cube's SVG runs to gigabytes, and is never held in memory.
fn save_svg(path: &Path, picture: &Picture<'_>) -> Result<(), Failure> {
    const WIDEST_IN_MEMORY: f64 = 10_000.0;
    if picture.svg_size().0 <= WIDEST_IN_MEMORY {
        return save_bytes(path, picture.to_svg().as_bytes());
    }
    if is_stdout(path) {
        return Ok(stream_svg(picture, io::stdout().lock())?);
    }
    let stream_to = |path: &Path| stream_svg(picture, File::create(path)?);
    let written = if path
        .symlink_metadata()
        .is_ok_and(|existing| !existing.is_file())
    {
        stream_to(path)
    } else {
        let draft = path.with_extension(format!("{}.tmp", std::process::id()));
        let renamed = stream_to(&draft).and_then(|()| fs::rename(&draft, path));
        renamed.inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    written.map_err(|error| Failure::new(format_args!("cannot write {}: {error}", path.display())))
}

fn stream_svg(picture: &Picture<'_>, out: impl Write) -> io::Result<()> {
    struct Svg<'a>(&'a Picture<'a>);

    impl fmt::Display for Svg<'_> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.write_svg(f)
        }
    }

    let mut out = BufWriter::new(out);
    write!(out, "{}", Svg(picture))?;
    out.flush()
}

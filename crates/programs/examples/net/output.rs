//! Prints the cube, and saves its pictures.

use std::fmt;
use std::io::Write;
use std::path::Path;

use cube_net::picture::Animation;
use cube_net::{CubeN, Mask, Picture, Scheme, Sheet};

use crate::console::{self, Failure, Outputs};
use crate::input;
use crate::options::{Files, Look, Options};
use crate::start::Start;

/// A label and its value.
pub(crate) type Fact = (&'static str, String);

/// No terminal holds a larger cube, and its escape codes would run to a gigabyte.
const LARGEST_IN_COLOR: usize = 256;

/// Where results go, and how they look.
pub(crate) struct Output<'a> {
    look: &'a Look,
    files: &'a Files,
    scheme: Scheme,
    mask: Option<Mask>,
    fits_a_terminal: bool,
    outputs: Outputs,
}

impl<'a> Output<'a> {
    pub(crate) fn new(options: &'a Options, start: &Start) -> Result<Self, Failure> {
        let Options { look, files, .. } = options;
        let (size, scheme) = (start.cube.size(), start.scheme);
        if files.png.is_some() {
            // Turning a huge cube takes minutes, so a refusal comes first.
            look.view()
                .png_size(size, files.pixels)
                .map_err(Failure::new)?;
        }
        let mask = look.mask.as_deref().map(input::read_mask).transpose()?;
        Ok(Self {
            look,
            files,
            scheme,
            mask,
            fits_a_terminal: size <= LARGEST_IN_COLOR,
            outputs: Outputs::new(options.input_files(), files.paths())?,
        })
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
        let mut lines: Vec<String> = heading.into_iter().map(str::to_owned).collect();
        if !self.look.no_net && !self.outputs.takes_stdout() {
            lines.push(if self.fits_a_terminal {
                console::drawing(|| picture.to_ansi(), || picture.to_text())
            } else {
                picture.to_text()
            });
            lines.extend(facts.first().map(|_| String::new()));
        }
        lines.extend(
            facts
                .iter()
                .map(|(label, value)| console::printable(format!("{label}: {value}").trim_end())),
        );
        self.print_lines(&lines)
    }

    pub(crate) fn print_lines(&self, lines: &[String]) -> Result<(), Failure> {
        let mut out = self.outputs.text();
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        Ok(out.flush()?)
    }

    pub(crate) fn save(&mut self, picture: &Picture<'_>) -> Result<(), Failure> {
        if let Some(path) = &self.files.png {
            self.save_png(path, picture)?;
        }
        match (&self.files.svg, &self.look.title) {
            (Some(path), Some(title)) => self.save_svg(path, &picture.clone().with_title(title)),
            (Some(path), None) => self.save_svg(path, picture),
            (None, _) => Ok(()),
        }
    }

    pub(crate) fn save_numbered_png(
        &mut self,
        path: &Path,
        picture: &Picture<'_>,
    ) -> Result<(), Failure> {
        self.outputs.add(path)?;
        self.save_png(path, picture)
    }

    fn save_png(&mut self, path: &Path, picture: &Picture<'_>) -> Result<(), Failure> {
        let png = picture.to_png(self.files.pixels).map_err(Failure::new)?;
        self.outputs.write(path, |out| out.write_all(&png))
    }

    /// Saves a player to `--html`, and with `loops` a loop to `--svg` and `--png`.
    pub(crate) fn save_animation(
        &mut self,
        animation: Animation,
        loops: bool,
    ) -> Result<(), Failure> {
        let animation = match &self.look.title {
            Some(title) => animation.with_title(title),
            None => animation,
        };
        if let Some(path) = self.files.png.as_ref().filter(|_| loops) {
            let png = animation.to_png(self.files.pixels).map_err(Failure::new)?;
            self.outputs.write(path, |out| out.write_all(&png))?;
        }
        if let Some(path) = self.files.svg.as_ref().filter(|_| loops) {
            self.stream(path, |f| animation.write_svg(f))?;
        }
        if let Some(path) = &self.files.html {
            self.outputs
                .write(path, |out| out.write_all(animation.to_html().as_bytes()))?;
        }
        Ok(())
    }

    /// Saves a sheet to each of these files that is given.
    pub(crate) fn save_sheet(
        &mut self,
        sheet: Sheet<'_>,
        svg: Option<&Path>,
        html: Option<&Path>,
    ) -> Result<(), Failure> {
        let sheet = match &self.look.title {
            Some(title) => sheet.with_title(title),
            None => sheet,
        };
        if let Some(path) = svg {
            self.stream(path, |f| sheet.write_svg(f))?;
        }
        if let Some(path) = html {
            self.stream(path, |f| sheet.write_html(f))?;
        }
        Ok(())
    }

    fn save_svg(&mut self, path: &Path, picture: &Picture<'_>) -> Result<(), Failure> {
        self.stream(path, |f| picture.write_svg(f))
    }

    /// A huge cube's SVG runs to gigabytes, so none is held in memory.
    fn stream(
        &mut self,
        path: &Path,
        write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result,
    ) -> Result<(), Failure> {
        struct Streamed<F>(F);

        impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Streamed<F> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0(f)
            }
        }

        self.outputs
            .write(path, |out| write!(out, "{}", Streamed(write)))
    }

    /// Puts all that was saved in its place.
    pub(crate) fn finish(&mut self) -> Result<(), Failure> {
        self.outputs.finish()
    }
}

//! Pictures. `panel` says what goes where, and `svg` and `terminal` both draw from that.

mod panel;
mod sheet;
mod svg;
mod terminal;

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

pub use sheet::{Sheet, SheetError};

use crate::{Lock, Notation, NotationError, Pattern, Shape};
use panel::Panel;

/// A picture of a [`Pattern`], a [`Shape`] or a [`Sheet`], as SVG or as terminal text.
///
/// A pattern's dots are numbered in the order drawn, the first is ringed, and arrows give the
/// direction. A stroke that passes over a dot bends around it, so that a retraced line shows each
/// of its strokes. A shape's dots bear their names.
///
/// The SVG is deterministic and self-contained, with its own background. It has no `id` and no
/// `<style>`, so any number can be inlined in one page. The terminal text needs a font with
/// Braille patterns.
///
/// ```
/// let pattern: unlock_pattern::Pattern = "10247".parse()?;
/// let picture = pattern.picture().with_title("Mine & yours");
/// assert!(picture.to_svg().contains("<title>Mine &amp; yours</title>"));
/// println!("{}", picture.to_text());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    lock: Lock,
    shape: Option<Shape>,
    patterns: Vec<Pattern>,
    title: Option<String>,
    notation: Notation,
}

impl Pattern {
    /// Its picture, with options.
    pub fn picture(&self) -> Picture {
        Picture::new(self.lock(), None, vec![*self])
    }

    /// Its [`picture`](Self::picture) as SVG.
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}

impl Shape {
    /// Its picture, with options.
    pub fn picture(&self) -> Picture {
        Picture::new(self.lock(), Some(self.clone()), Vec::new())
    }

    /// Its [`picture`](Self::picture) as SVG.
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}

impl Picture {
    fn new(lock: Lock, shape: Option<Shape>, patterns: Vec<Pattern>) -> Self {
        Self {
            lock,
            shape,
            patterns,
            title: None,
            notation: Notation::default(),
        }
    }

    /// Sets the SVG's `<title>`, and a first line for the terminal text. It stays plain text.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        let title = Some(title.into());
        Self { title, ..self }
    }

    /// Sets what the dots are called, in a shape and in captions.
    ///
    /// # Errors
    ///
    /// If the lock has too many dots for letters.
    pub fn with_notation(self, notation: Notation) -> Result<Self, NotationError> {
        let notation = notation.check(self.lock)?;
        Ok(Self { notation, ..self })
    }

    /// The picture as an SVG document.
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        // Writing to a `String` cannot fail.
        let _ = self.write_svg(&mut svg);
        svg
    }

    /// Writes what [`to_svg`](Self::to_svg) returns.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_svg(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let title = self.title.clone().unwrap_or_else(|| self.description());
        svg::write(out, self.lock, &self.panels(), &title)
    }

    /// The picture as plain lines of text, at most 80 columns wide but for the title.
    pub fn to_text(&self) -> String {
        terminal::draw(self.lock, &self.panels(), self.title.as_deref(), false)
    }

    /// The same as [`to_text`](Self::to_text), in the terminal's colours.
    pub fn to_ansi(&self) -> String {
        terminal::draw(self.lock, &self.panels(), self.title.as_deref(), true)
    }

    fn panels(&self) -> Vec<Panel> {
        let shape = self
            .shape
            .iter()
            .map(|shape| Panel::of_shape(shape, self.notation));
        let patterns =
            (self.patterns.iter()).map(|pattern| Panel::of_pattern(pattern, self.notation));
        shape.chain(patterns).collect()
    }

    fn description(&self) -> String {
        match (&self.shape, &self.patterns[..]) {
            (None, [pattern]) => format!("Unlock pattern {}", pattern.text(self.notation)),
            (Some(shape), []) => format!("Unlock shape {}", shape.text(self.notation)),
            _ => format!(
                "A shape on the {} lock, and each pattern that draws it",
                self.lock
            ),
        }
    }
}

//! Pictures of routes. A scene says what is shown, and SVG and text each draw from it.

mod scene;
mod svg;
mod text;

use alloc::string::String;
use core::fmt::{self, Display};

use crate::Route;
use scene::Scene;

/// A drawing of a [`Route`] on its strip or board, with the top label on each cell that it visits.
///
/// On a strip, each block of the rolls has a panel of its own, which shows its first pass and its
/// count. A board is shown whole. A cell that is visited in several orientations shows each of
/// them. Labels are cut to ten characters.
///
/// In text, `(1)` is the start, `[1]` the end, `2/8` two visits and `#` a hole. Each character is
/// taken to be one column wide.
///
/// ```
/// use dice_roll::Contest;
///
/// let route = "1 2 8 3 1 4  -1 1 0 2".parse::<Contest>()?.route();
/// let picture = route.picture().with_title("The long way round");
/// assert!(picture.to_svg().contains("<title>The long way round</title>"));
/// assert!(picture.to_text().contains("3 ← (1)"));
/// # Ok::<(), dice_roll::ParseContestError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture<'a, T = u32> {
    route: &'a Route<T>,
    title: Option<String>,
}

impl<T: Copy + Display> Route<T> {
    /// A picture of it, to be adjusted and then drawn.
    pub const fn picture(&self) -> Picture<'_, T> {
        Picture {
            route: self,
            title: None,
        }
    }

    /// Its [`picture`](Self::picture), as SVG.
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}

impl Picture<'_> {
    /// The most rolls drawn, counting a block once. Past it the picture stops, and says so.
    pub const MAX_ROLLS: usize = 1 << 16;
}

impl<T: Copy + Display> Picture<'_, T> {
    /// Replaces the heading, which otherwise gives the two ends and the cost.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// A self-contained SVG document, for light and dark pages. Any number can share one page.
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
    /// Only if `out` fails.
    pub fn write_svg(&self, out: &mut impl fmt::Write) -> fmt::Result {
        svg::write(out, &self.scene())
    }

    /// Plain text for a terminal.
    pub fn to_text(&self) -> String {
        text::draw(&self.scene(), false)
    }

    /// The same text, coloured with ANSI escape codes.
    pub fn to_ansi(&self) -> String {
        text::draw(&self.scene(), true)
    }

    fn scene(&self) -> Scene<'_> {
        Scene::new(self.route, self.title.as_deref())
    }
}

//! Pictures of routes, plays, maps and costs. A scene says what is shown, and SVG and text each draw
//! from it.

mod backdrop;
mod panel;
mod scene;
mod svg;
mod text;
mod timeline;
mod trail;
mod words;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use grid_geom::Point;

use crate::game::{Exploration, GameMove, Play};
use crate::ground::{Board, Ground, Map};
use crate::route::{MAX_ANIMATED_MOVES, Route};
use backdrop::Backdrop;
use scene::Scene;
use timeline::Timeline;
use trail::Trail;

/// A drawing of a [`Route`], a [`Play`], a [`Board`], a [`Map`] or an [`Exploration`]'s costs, in SVG or
/// for a terminal. Each of those has a `picture` method. A route or a play can also
/// [move](Self::to_animated_svg).
///
/// A route or a play shows the die's top label on each cell that it visits, once for each way that
/// it stands there. [`with_map`](Self::with_map) and [`with_costs`](Self::with_costs) put contents and
/// a heat map beneath. On a strip, each block of the rolls has a panel of its own, which shows its
/// first pass and its count. A board is shown whole. Labels are cut to ten characters.
///
/// | | SVG | Text |
/// | --- | --- | --- |
/// | The start | Round and green | `(1)` |
/// | The end | Orange, with a heavy rim | `[1]` |
/// | Two visits | Side by side | `2/8` |
/// | A die on a cell with `k` | `k` in the corner | `k:2` |
/// | A hole | A cross | `#` |
/// | A slide, straight on over cells | A dashed arrow | `→ · ⇢` |
/// | A jump, to anywhere else | A dotted arc | `↷`, and a line that says where to |
/// | A named move, or a roll at an edge | Its name, and an arc if the die leaves | `↻` or `↷`, and a line that names it |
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
    subject: Subject<'a, T>,
    backdrop: Backdrop,
    title: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Subject<'a, T> {
    Route(&'a Route<T>),
    Play(Ground, Trail),
    /// For a heat map, with the cell that its costs are counted from.
    Board(Ground, Option<Point>),
}

impl<'a, T> Picture<'a, T> {
    const fn of(subject: Subject<'a, T>) -> Self {
        Self {
            subject,
            backdrop: Backdrop::BLANK,
            title: None,
        }
    }
}

impl Board {
    /// A picture of its cells and holes.
    pub fn picture(&self) -> Picture<'static> {
        Picture::of(Subject::Board(Ground::Board(self.clone()), None))
    }
}

impl<T: Display> Map<T> {
    /// A picture of its contents, as [`Picture::with_map`] draws them.
    pub fn picture(&self) -> Picture<'static> {
        self.board(|_| true).picture().with_map(self)
    }
}

impl<T: Copy + Display, S, M: GameMove> Play<T, S, M> {
    /// A picture of it, to be adjusted and then drawn.
    pub fn picture(&self) -> Picture<'static> {
        Picture::of(Subject::Play(
            Ground::Board(self.board.clone()),
            Trail::new(self),
        ))
    }

    /// Its [`picture`](Self::picture), as SVG.
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}

impl<T: Copy, S, M> Exploration<T, S, M> {
    /// A heat map of the least cost of each cell.
    pub fn picture(&self) -> Picture<'static> {
        let ground = Ground::Board(self.board().clone());
        Picture::of(Subject::Board(ground, Some(self.start()))).with_costs(self)
    }
}

impl<T: Copy + Display> Route<T> {
    /// A picture of it, to be adjusted and then drawn.
    pub const fn picture(&self) -> Picture<'_, T> {
        Picture::of(Subject::Route(self))
    }

    /// Its [`picture`](Self::picture), as SVG.
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}

impl Picture<'_> {
    /// The most rolls drawn, counting a block once and a slide once for each cell. Past it
    /// the picture stops, and says so.
    pub const MAX_ROLLS: usize = panel::MAX_ROLLS;
    /// The most cells whose contents and costs an SVG writes out. Past it they show only as colours,
    /// and the picture says so.
    pub const MAX_LABELED_CELLS: usize = svg::MAX_LABELED_CELLS;
    /// The most moves that the die of a moving picture makes, counting a strip's block once. Past it the
    /// die stops, and the picture says so.
    pub const MAX_ANIMATED_MOVES: usize = MAX_ANIMATED_MOVES;
}

impl<T: Copy + Display> Picture<'_, T> {
    /// Replaces the heading, which otherwise sums up what is shown.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Shows what a map has on each cell. `.` and a space are bare floor, and `#` is a wall. Any other
    /// symbol has a tint, which a letter shares with its capital, as a key does with its door.
    #[must_use]
    pub fn with_map(mut self, map: &Map<impl Display>) -> Self {
        self.backdrop.set_contents(map);
        self
    }

    /// Shows the least cost of each cell, and colours the cells from pale to dark by it.
    #[must_use]
    pub fn with_costs<U: Copy, S>(mut self, exploration: &Exploration<U, S, impl Sized>) -> Self {
        self.backdrop.set_costs(exploration.costs());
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
        svg::write(out, self.scene(), &[])
    }

    /// The same SVG with a solid die that rolls over it in a loop, under the cost so far. It has no
    /// script, so it plays in an `<img>`. With reduced motion asked for, in a renderer that does not
    /// animate, or where there is no die, it shows the still picture.
    ///
    /// The die slides, jumps and spins as the play does. On a strip it makes each block's first pass, and
    /// then the cost of all passes is added. A stored route does not keep the caller's rule, so one that
    /// was priced by a rule and then read back counts its rolls instead.
    ///
    /// ```
    /// use dice_roll::Contest;
    ///
    /// let contest: Contest = "1 2 8 3 1 4\n-1 1 0 2".parse()?;
    /// let rolling: String = contest.route().picture().to_animated_svg();
    /// assert!(rolling.contains(">cost 7<") && !rolling.contains("<script"));
    /// # Ok::<(), dice_roll::ParseContestError>(())
    /// ```
    pub fn to_animated_svg(&self) -> String {
        let beats = match &self.subject {
            Subject::Route(route) => Timeline::of_route(route).beats,
            Subject::Play(_, trail) => Timeline::of_trail(trail).beats,
            Subject::Board(..) => Vec::new(),
        };
        let mut svg = String::new();
        // Writing to a `String` cannot fail.
        let _ = svg::write(&mut svg, self.scene(), &beats);
        svg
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
        let backdrop = &self.backdrop;
        let mut scene = match &self.subject {
            Subject::Route(route) => Scene::of_route(route, backdrop),
            Subject::Play(ground, trail) => Scene::of_trail(ground, trail, backdrop),
            Subject::Board(ground, start) => Scene::of_board(ground, *start, backdrop),
        };
        if let Some(title) = &self.title {
            scene.title.clone_from(title);
        }
        scene
    }
}

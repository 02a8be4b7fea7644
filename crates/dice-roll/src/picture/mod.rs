//! Pictures of routes, plays, maps and costs. A scene says what is shown, and SVG and text each draw
//! from it.

mod backdrop;
mod frame;
mod label;
mod pairing;
mod panel;
mod piece;
mod scene;
mod storyboard;
mod svg;
mod text;
mod timeline;
mod tints;
mod trail;
mod way;
mod words;

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt::{self, Display};

use grid_geom::Point;

use crate::dice::Position;
use crate::game::{Exploration, GameMove, Play};
use crate::ground::{Board, Ground, Map};
use crate::route::{MAX_ANIMATED_MOVES, Route};
use backdrop::Backdrop;
pub use frame::Frame;
use label::Label;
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
/// [`Play::picture_with`] also shows the state: other dice, blocks, and cells that change. Such a play takes
/// a new panel after each move that changes a cell, and before one that would draw a piece over another's
/// path. Each panel shows the cells as they are before its first move.
///
/// | | SVG | Text |
/// | --- | --- | --- |
/// | The start | Round and green | `(1)` |
/// | The end | Orange, with a heavy rim | `[1]` |
/// | Two visits | Side by side | `2/8` |
/// | Where the panel before left off | An outline | Faint, where there is colour |
/// | A blank label | An empty square | `□` |
/// | A block | Tan, with a double rim if it is tall | `■`, `■ ═ ■` |
/// | A die on a cell with `k` | `k` in the corner | `k:2` |
/// | A hole | A cross | `#` |
/// | A slide, straight on over cells | A dashed arrow | `→ · ⇢` |
/// | A push, with no roll | An arrow that is dashed from the start | `⇢` |
/// | A jump, to anywhere else | A dotted arc | `↷`, and a line that says where to |
/// | A roll that leaves the die as it was | A stub with a bar | `⊘`, and a line that says which way |
/// | A named move, or a roll at an edge | Its name, and an arc if the die leaves | `↻` for a spin, `↷` if the die leaves, or else `•`; and a line that names it |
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
    Relabeled(Box<Route<Label>>),
    Play(Ground, Trail),
    /// With one frame and, for a heat map, the cell that its costs are counted from.
    Board(Ground, Trail, Option<Point>),
}

impl<'a, T> Picture<'a, T> {
    const fn of(subject: Subject<'a, T>, backdrop: Backdrop) -> Self {
        Self {
            subject,
            backdrop,
            title: None,
        }
    }

    fn of_board(board: &Board, frame: Frame, start: Option<Point>) -> Self {
        let trail = Trail::of_frame(board, frame);
        let backdrop = Backdrop::beneath(trail.contents());
        Self::of(
            Subject::Board(Ground::Board(board.clone()), trail, start),
            backdrop,
        )
    }
}

impl Board {
    /// A picture of its cells and holes.
    pub fn picture(&self) -> Picture<'static> {
        self.picture_with(Frame::new())
    }

    /// A picture of one moment of a game on it, such as a level to be solved. Each die shows the labels on
    /// its four sides too, so that a player can tell how it stands. A lone die's bottom is in the caption.
    pub fn picture_with(&self, frame: Frame) -> Picture<'static> {
        Picture::of_board(self, frame, None)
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
        self.picture_with_labels(|label| label)
    }

    /// Its [`picture`](Self::picture), as SVG.
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}

impl<T: Copy, S, M: GameMove> Play<T, S, M> {
    /// A picture that shows the state too. `frame_of` says what to draw for each position and state: other
    /// dice, blocks, and what the cells show. [`Frame`] has an example.
    pub fn picture_with(&self, frame_of: impl FnMut(Position<T>, &S) -> Frame) -> Picture<'static> {
        let trail = Trail::of_play(self, frame_of);
        let backdrop = Backdrop::beneath(trail.contents());
        Picture::of(
            Subject::Play(Ground::Board(self.board.clone()), trail),
            backdrop,
        )
    }

    /// A picture in which each label is shown as `show` gives it, as for a
    /// [route](Route::picture_with_labels).
    pub fn picture_with_labels<L: Display>(
        &self,
        mut show: impl FnMut(T) -> L,
    ) -> Picture<'static> {
        self.picture_with(|at, _| Frame::new().with_dice([at.map(&mut show)]))
    }
}

impl<T: Copy, S, M> Exploration<T, S, M> {
    /// A heat map of the least cost of each cell.
    pub fn picture(&self) -> Picture<'static> {
        Picture::of_board(self.board(), Frame::new(), Some(self.start())).with_costs(self)
    }
}

impl<T: Copy + Display> Route<T> {
    /// A picture of it, to be adjusted and then drawn.
    pub const fn picture(&self) -> Picture<'_, T> {
        Picture::of(Subject::Route(self), Backdrop::BLANK)
    }

    /// Its [`picture`](Self::picture), as SVG.
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}

impl<T: Copy> Route<T> {
    /// A picture in which each label is shown as `show` gives it. That suits labels that do not print.
    ///
    /// ```
    /// use dice_roll::{Board, Die, Point};
    ///
    /// let die = Die::from_sides([Some(-4_i64), None, None, Some(9), None, None]);
    /// let route = Board::new(3, 1)?.replay_with(die, Point::new(1, 1), &"EE".parse()?, |_| Some(1))?;
    /// let picture = route.picture_with_labels(|label| label.map_or("?".into(), |n| n.to_string()));
    /// assert!(picture.to_text().contains("(-4) → ? → [9]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn picture_with_labels<L: Display>(
        &self,
        mut show: impl FnMut(T) -> L,
    ) -> Picture<'static> {
        let route = self.relabeled(|label| Label::new(show(label)));
        Picture::of(Subject::Relabeled(route.into()), Backdrop::BLANK)
    }
}

impl Picture<'_> {
    /// The most rolls drawn. A repeat counts once, and a play's move counts once for each cell that it changes
    /// or that a piece covers or slides over. Past it the picture stops, and says so.
    pub const MAX_ROLLS: usize = panel::MAX_ROLLS;
    /// The most panels of a play. A board of over 4,096 cells gets as many as hold 2²⁰ cells, and at least
    /// one. Past it the picture stops, and says so.
    pub const MAX_PANELS: usize = storyboard::MAX_PANELS;
    /// The most cells whose contents and costs an SVG writes out. Past it they show only as colours,
    /// and the picture says so.
    pub const MAX_LABELED_CELLS: usize = svg::MAX_LABELED_CELLS;
    /// The most moves that the die of a moving picture makes, counting a strip's block once. More than 32
    /// pieces share 8,192 moves. Past it they stop, and the picture says so.
    pub const MAX_ANIMATED_MOVES: usize = MAX_ANIMATED_MOVES;
}

impl<T: Copy + Display> Picture<'_, T> {
    /// Replaces the heading, which otherwise sums up what is shown.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Shows what a map has on each cell. `.` and a space are bare floor, and `#` is a wall. Numbers share
    /// one tint. Up to 64 other contents each have their own, except that a letter shares with its capital, as
    /// a key does with its door.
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
        svg::write(out, self.scene(false), &Timeline::default())
    }

    /// The same SVG with a solid die that rolls over it in a loop, under the cost so far. It has no
    /// script, so it plays in an `<img>`. With reduced motion asked for, in a renderer that does not
    /// animate, or for a board or a map, it is still. A play then shows only its start, if it has other
    /// pieces or cells that change.
    ///
    /// The pieces roll, slide, jump and spin as the play does, and the cells change after each move. On a
    /// strip the die makes each block's first pass, and then the cost of all passes is added. A stored route
    /// does not keep the caller's rule, so one that was priced by a rule and then read back counts its rolls
    /// instead.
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
        let timeline = match &self.subject {
            Subject::Route(route) => Timeline::of_route(route),
            Subject::Relabeled(route) => Timeline::of_route(route),
            Subject::Play(_, trail) => Timeline::of_trail(trail),
            Subject::Board(..) => Timeline::default(),
        };
        let mut svg = String::new();
        // Writing to a `String` cannot fail.
        let _ = svg::write(&mut svg, self.scene(true), &timeline);
        svg
    }

    /// Plain text for a terminal.
    pub fn to_text(&self) -> String {
        text::draw(&self.scene(false), false)
    }

    /// The same text, coloured with ANSI escape codes.
    pub fn to_ansi(&self) -> String {
        text::draw(&self.scene(false), true)
    }

    fn scene(&self, is_moving: bool) -> Scene<'_> {
        let backdrop = &self.backdrop;
        let mut scene = match &self.subject {
            Subject::Route(route) => Scene::of_route(route, backdrop),
            Subject::Relabeled(route) => Scene::of_route(route, backdrop),
            Subject::Play(ground, trail) => Scene::of_play(ground, trail, backdrop, is_moving),
            Subject::Board(ground, trail, start) => {
                Scene::of_board(ground, trail, *start, backdrop)
            }
        };
        if let Some(title) = &self.title {
            scene.title.clone_from(title);
        }
        scene
    }
}

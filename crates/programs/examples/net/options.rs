//! The command line.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, Parser, ValueEnum, value_parser};
use cube_net::solver::TableSize;
use cube_net::{Arrows, Dialect, Event, FaceOrder, Method, Side, View};

use crate::console::{Failure, is_dash};

const JOBS: &str = "\
Show      net \"U2 L' D\"                    the net after some moves
          net --size 5 --svg cube.svg Rw   any size, also as --png
          net --animate --html a.html R U  a player, or a loop as --svg or --png
Solve     net --solve \"R U F2\"             sizes 2 to 4
          net --optimal \"R U F2\"           a shortest solution, proved
          net --robot --without B \"B R\"    for a robot's motors
          net --goal cross \"R U F2\"        one step, as short as can be
Teach     net --teach beginner \"R U F2\"    or cfop, roux, zz
          net --analyze cfop \"R U R'\"      split a solve into its stages
Scramble  net --scramble --event 444       or --count 5, --only pll

Start from a cube with --from or --from-file: facelets, a net, or with
--face-order a scan. For every flag, see net --help.";

const EXAMPLES: &str = "\
Examples:
  net \"U2 L' D\"
  net --size 5 --scheme wca --png cube.png \"3Rw U2 2-4Fw'\"
  net --summary \"[R' D R, U']\"
  net --case --view top --arrows --svg a-perm.svg \"x R' U R' D2 R U' R' D2 R2\"
  net --solve --from DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD
  net --goal cross --each-side \"D2 F' R U2 B L' D F2 U' R2 B' D L2 U F\"
  net --case --goal f2l+oll --moves \"<R, U>\" --free-auf --solutions 5 \"R U R' U R U2 R'\"
  net --analyze cfop --setup \"F R U R' U' F' R U R'\" --html solve.html \"R U' R' F U R U' R' F'\"
  net --scramble --event 444 --count 5 --svg sheet.svg";

/// Shows, solves, teaches and scrambles Rubik's cubes.
///
/// It prints in colour on a terminal, unless `NO_COLOR` is set.
#[derive(Parser)]
#[command(name = "net", version, after_help = JOBS, after_long_help = EXAMPLES)]
#[command(mut_args = |flag| flag.hide_short_help(true))]
#[command(group = ArgGroup::new("state").args(["from", "from_file"]))]
#[command(group = ArgGroup::new("sheet").args(["scramble", "analyze", "teach", "animate"]).multiple(true))]
pub(crate) struct Options {
    /// The moves. With "-", or with neither moves nor a starting state, they are read from standard
    /// input
    pub(crate) moves: Vec<String>,

    /// The cube's size, from 1 to 2048 [default: 3, or that of the starting state]
    #[arg(short = 'n', long, value_name = "N")]
    pub(crate) size: Option<usize>,

    /// How lower-case moves read: standard (r is wide), or slices (r is the second layer alone)
    #[arg(long, default_value_t = Dialect::Standard, conflicts_with = "scramble")]
    pub(crate) dialect: Dialect,

    /// Start from this cube: a facelet string, a net in those letters or in the colours of
    /// --scheme, or with --face-order a scan
    #[arg(long, value_name = "STATE", group = "start")]
    pub(crate) from: Option<String>,

    /// Start from the cube in this file, or on standard input for "-"
    #[arg(long, value_name = "FILE", group = "start")]
    pub(crate) from_file: Option<PathBuf>,

    /// Read the state as a scan, listed in this order: net-rows, or the six faces, such as ulfrbd. Its
    /// colours are any six letters or words, or measured ones in hex or as triples, in plain text, CSV or JSON.
    /// Faces that are labelled, as in "U: WWW…", go by their labels
    #[arg(long, value_name = "ORDER", requires = "state")]
    pub(crate) face_order: Option<FaceOrder>,

    /// Start from the cube that these moves make, such as a solve's scramble
    #[arg(long, value_name = "MOVES", group = "start")]
    pub(crate) setup: Option<String>,

    /// Split the moves into the stages of cfop, roux, beginner or zz. With no start, they are taken to end solved
    #[arg(long, alias = "analyse", value_name = "METHOD", conflicts_with_all = ["scramble", "teach", "case", "png", "mask", "view", "arrows", "arrows_without_auf", "letters", "compact", "Facts", "Solving"])]
    pub(crate) analyze: Option<Method>,

    /// Make the files show the moves being made: a loop as --svg or --png, a player as --html
    #[arg(long, conflicts_with_all = ["scramble", "view", "arrows", "arrows_without_auf", "letters"])]
    pub(crate) animate: bool,

    /// Show the case that the moves solve, held upright, and not the state that they make
    #[arg(long, conflicts_with = "start")]
    pub(crate) case: bool,

    #[command(flatten)]
    pub(crate) teaching: Teaching,

    #[command(flatten)]
    pub(crate) look: Look,

    #[command(flatten)]
    pub(crate) files: Files,

    #[command(flatten)]
    pub(crate) facts: Facts,

    #[command(flatten)]
    pub(crate) solving: Solving,

    #[command(flatten)]
    pub(crate) scrambles: Scrambles,
}

#[derive(Args)]
#[command(next_help_heading = "Lessons")]
pub(crate) struct Teaching {
    /// Show step by step how to solve the cube: by beginner, cfop, roux or zz
    #[arg(long, value_name = "METHOD", conflicts_with_all = ["scramble", "png", "mask", "view", "arrows", "arrows_without_auf", "letters", "compact", "Facts", "Solving"])]
    pub(crate) teach: Option<Method>,

    /// Solve the last layer of cfop or zz in two looks each, with 16 algorithms
    #[arg(long, requires = "teach")]
    pub(crate) two_look: bool,

    /// Put this colour at the bottom, by its name or its letter [default: the best, or white for a beginner]
    #[arg(long, value_name = "COLOR", requires = "teach")]
    pub(crate) first_color: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub(crate) struct Look {
    /// Print no spaces between stickers
    #[arg(short, long)]
    pub(crate) compact: bool,

    /// Print everything but the cube
    #[arg(long)]
    pub(crate) no_net: bool,

    /// default, wca, color-blind, or six colours for U R F D L B, as "WRGYOB" or "K=#222(black) R G Y O B".
    /// A scan keeps its own colours' names and sides, and takes only their shades
    /// [default: yellow on top and red in front; with --teach, --analyze or --event, wca: white on top and green in front]
    #[arg(long)]
    pub(crate) scheme: Option<String>,

    /// Grey out all but these stickers of the solved cube: cross, f2l, oll, pll, a sum such as
    /// f2l+oll, one on another side such as cross:U, or a facelet string with "." for each grey one
    #[arg(long)]
    pub(crate) mask: Option<String>,

    /// Which stickers to show [default: net, or top with --arrows]
    #[arg(long, ignore_case = true)]
    view: Option<ViewName>,

    /// Show where the top layer's pieces belong (3×3×3, top view)
    #[arg(long)]
    arrows: bool,

    /// Like --arrows, but leave out a last turn of the top layer
    #[arg(long, conflicts_with = "arrows")]
    arrows_without_auf: bool,

    /// Write each colour's letter on the stickers of an SVG
    #[arg(long)]
    pub(crate) letters: bool,

    /// The title of an SVG or a sheet
    #[arg(long, value_name = "TEXT")]
    pub(crate) title: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ViewName {
    Net,
    Top,
    Corner,
    Below,
}

#[derive(Args)]
#[command(next_help_heading = "Files (\"-\" is standard output)")]
pub(crate) struct Files {
    /// Write the picture as SVG; with --count, --analyze or --teach, the sheet
    #[arg(long, value_name = "FILE")]
    pub(crate) svg: Option<PathBuf>,

    /// Write the picture as PNG; with --count, one for each scramble, numbered as FILE-1.png
    #[arg(long, value_name = "FILE")]
    pub(crate) png: Option<PathBuf>,

    /// The PNG's pixels for each sticker
    #[arg(long, value_name = "N", default_value_t = 32, requires = "png")]
    pub(crate) pixels: u32,

    /// Write a web page: a sheet that prints, with --animate a player, or with --teach a lesson for a phone or for paper
    #[arg(long, value_name = "FILE", requires = "sheet")]
    pub(crate) html: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Facts, printed under the cube")]
pub(crate) struct Facts {
    /// The moves' counts, inverse and mirror, and on the 3×3×3 their order and cycles
    #[arg(short, long)]
    pub(crate) summary: bool,

    /// After how many rounds the moves come back to solved (3×3×3); with a start, that of the state
    #[arg(long)]
    pub(crate) order: bool,

    /// The cycles that the moves make (3×3×3); with a start, those of the state
    #[arg(long)]
    pub(crate) cycles: bool,

    /// The facelet string
    #[arg(long)]
    pub(crate) facelets: bool,

    /// Whether the stickers of a mask are solved, however the cube is held; may be repeated
    #[arg(long, value_name = "MASK")]
    pub(crate) check: Vec<String>,

    /// The name of the OLL or PLL case that the cube shows (3×3×3); on a terminal, --case gives it too
    #[arg(long)]
    pub(crate) name: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Solutions, printed under the cube")]
#[command(group = ArgGroup::new("search").args(["goal", "move_set"]).multiple(true))]
#[command(group = ArgGroup::new("whole").args(["solve", "optimal", "robot"]).conflicts_with("search"))]
#[command(group = ArgGroup::new("any_solver").args(["solve", "optimal", "goal", "move_set"]).multiple(true))]
#[command(group = ArgGroup::new("counting").args(["optimal", "robot", "goal", "move_set"]).multiple(true))]
pub(crate) struct Solving {
    /// A solution of the whole cube (sizes 2 to 4)
    #[arg(long)]
    pub(crate) solve: bool,

    /// A shortest solution, proved (3×3×3). The first run builds a table, and keeps it in the cache folder
    #[arg(long)]
    pub(crate) optimal: bool,

    /// That table's size: 2 MB, 20 MB, 280 MB or 2.55 GB. Each is several times as fast [default: medium]
    #[arg(long, value_name = "SIZE", requires = "optimal", ignore_case = true)]
    table: Option<TableName>,

    /// A solution that is cheap for a robot, and its cost in quarter turns (3×3×3)
    #[arg(long)]
    pub(crate) robot: bool,

    /// The robot has no motor on this face
    #[arg(long, value_name = "FACE", requires = "robot", value_parser = face)]
    pub(crate) without: Vec<Side>,

    /// What a half turn costs the robot [default: 1]
    #[arg(
        long,
        value_name = "COST",
        requires = "robot",
        allow_negative_numbers = true
    )]
    pub(crate) half_turn_cost: Option<f64>,

    /// The robot turns opposite faces together
    #[arg(long, requires = "robot")]
    pub(crate) opposite_at_once: bool,

    /// The most moves in a solution (3×3×3) [default: 20 for --solve, which is always enough]
    #[arg(long, value_name = "N", requires = "any_solver")]
    pub(crate) max_length: Option<u8>,

    /// A shortest way to this goal (3×3×3): cross, xcross, eoline, first-block, f2l, oll, solved and
    /// more, or a sum with pieces, such as cross+DFR+FR
    #[arg(long)]
    pub(crate) goal: Option<String>,

    /// Use only these moves, such as "<R, U>"; with no --goal, to solve the cube [default: face turns]
    #[arg(long = "moves", alias = "move-set", value_name = "SET")]
    pub(crate) move_set: Option<String>,

    /// Find this many, shortest first [default: 1]
    #[arg(long, value_name = "N", requires = "search", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(crate) solutions: Option<u32>,

    /// Find the best one with each of the six sides down
    #[arg(long, requires = "search", conflicts_with_all = ["solutions", "max_length"])]
    pub(crate) each_side: bool,

    /// Count no U turn at the start or the end
    #[arg(long, requires = "search")]
    pub(crate) free_auf: bool,

    /// Give up after so many nodes of search; for --robot, spend so many on a cheaper solution
    #[arg(long, value_name = "N", requires = "counting")]
    pub(crate) max_nodes: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TableName {
    Tiny,
    Small,
    Medium,
    Large,
}

#[derive(Args)]
#[command(next_help_heading = "Scrambles (not for official competitions)")]
pub(crate) struct Scrambles {
    /// Make a scramble: to a random state on sizes 2 to 4, and of random moves on others
    #[arg(long, conflicts_with_all = ["moves", "start", "case"])]
    pub(crate) scramble: bool,

    /// Make it as for this WCA event, white on top and green in front: 222 to 777, 333oh, 333fm,
    /// 333bf, 333mbf, 444bf or 555bf
    #[arg(long, value_name = "ID", requires = "scramble", conflicts_with_all = ["size", "only"])]
    pub(crate) event: Option<Event>,

    /// Make this many
    #[arg(long, value_name = "N", requires = "scramble", value_parser = value_parser!(u32).range(1..))]
    pub(crate) count: Option<u32>,

    /// Make the same scrambles for the same number [default: a new one each time]
    #[arg(long, value_name = "N", requires = "scramble")]
    pub(crate) seed: Option<u64>,

    /// Mix only these pieces, to train one step (3×3×3)
    #[arg(long, value_name = "PIECES", requires = "scramble", ignore_case = true)]
    pub(crate) only: Option<Training>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Training {
    F2l,
    LastSlot,
    LastLayer,
    Zbll,
    Pll,
    Ell,
    Cmll,
    Lse,
    Corners,
    Edges,
}

impl Options {
    /// Refuses flags that would have no effect together.
    pub(crate) fn check(&self, size: usize) -> Result<(), Failure> {
        let has_arrows = self.look.arrows() != Arrows::None;
        let for_size_3 = [
            ("--analyze", self.analyze.is_some()),
            ("--teach", self.teaching.teach.is_some()),
            ("--name", self.facts.name),
            ("--order", self.facts.order),
            ("--cycles", self.facts.cycles),
            ("--goal or --moves", self.solving.is_search()),
            ("--optimal", self.solving.optimal),
            ("--robot", self.solving.robot),
            ("--max-length", self.solving.max_length.is_some()),
            ("--only", self.scrambles.only.is_some()),
            ("--arrows", has_arrows),
        ];
        if let Some((what, _)) = for_size_3
            .into_iter()
            .find(|&(_, given)| given && size != 3)
        {
            return Err(Failure::new(format_args!(
                "{what} is for size 3, not {size}"
            )));
        }
        if self.solving.solve && !(2..=4).contains(&size) {
            return Err(Failure::new(format_args!(
                "--solve is for sizes 2 to 4, not {size}"
            )));
        }
        if self.teaching.two_look && !matches!(self.teaching.teach, Some(Method::Cfop | Method::Zz))
        {
            return Err(Failure::new("--two-look is for cfop and zz"));
        }
        if has_arrows && self.look.view() != View::Top {
            return Err(Failure::new("only --view top has arrows"));
        }
        self.check_each_look_shows()
    }

    /// Refuses a flag for the look of something that this run does not print or write.
    fn check_each_look_shows(&self) -> Result<(), Failure> {
        let Self { look, files, .. } = self;
        let has_markup = files.svg.is_some() || files.html.is_some();
        let has_text = !look.no_net && !files.paths().any(is_dash);
        let has_cube = !look.no_net || files.paths().next().is_some();
        let needs = [
            (
                "--title",
                look.title.is_some() && !has_markup,
                "--svg or --html",
            ),
            (
                "--animate",
                self.animate && files.paths().next().is_none(),
                "--svg, --png or --html",
            ),
            ("--letters", look.letters && !has_markup, "--svg or --html"),
            (
                "--compact",
                look.compact && !has_text,
                "the cube to be printed",
            ),
            ("--view", look.view.is_some() && !has_cube, "a picture"),
            (
                "--arrows",
                look.arrows() != Arrows::None && !has_cube,
                "a picture",
            ),
            ("--mask", look.mask.is_some() && !has_cube, "a picture"),
        ];
        match needs.into_iter().find(|&(_, is_lost, _)| is_lost) {
            Some((flag, _, need)) => Err(Failure::new(format_args!("{flag} needs {need}"))),
            None => Ok(()),
        }
    }

    /// A flag whose result would be wrong if a scan had misread one sticker, and could not show that.
    pub(crate) fn flag_that_needs_every_sticker(&self) -> Option<&'static str> {
        let Self { facts, solving, .. } = self;
        let flags = [
            ("--teach", self.teaching.teach.is_some()),
            ("--analyze", self.analyze.is_some()),
            ("--solve", solving.solve),
            ("--optimal", solving.optimal),
            ("--robot", solving.robot),
            ("--goal", solving.goal.is_some()),
            ("--moves", solving.move_set.is_some()),
            ("--summary", facts.summary),
            ("--order", facts.order),
            ("--cycles", facts.cycles),
            ("--check", !facts.check.is_empty()),
            ("--name", facts.name),
            ("--mask", self.look.mask.is_some()),
            ("--arrows", self.look.arrows() != Arrows::None),
        ];
        flags
            .into_iter()
            .find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub(crate) fn moves_are_piped(&self) -> bool {
        self.moves == ["-"]
            || self.moves.is_empty() && !self.has_start() && !self.scrambles.scramble
    }

    pub(crate) fn input_files(&self) -> impl Iterator<Item = &Path> {
        let moves = self.moves_are_piped().then_some(Path::new("-"));
        self.from_file.as_deref().into_iter().chain(moves)
    }

    pub(crate) fn has_start(&self) -> bool {
        self.from.is_some() || self.from_file.is_some() || self.setup.is_some()
    }
}

impl Solving {
    pub(crate) fn table_size(&self) -> TableSize {
        self.table
            .map_or(TableSize::Medium, |name| TableSize::ALL[name as usize])
    }

    pub(crate) fn is_search(&self) -> bool {
        self.goal.is_some() || self.move_set.is_some()
    }
}

impl Look {
    pub(crate) fn arrows(&self) -> Arrows {
        match (self.arrows_without_auf, self.arrows) {
            (true, _) => Arrows::WithoutAuf,
            (false, true) => Arrows::Exact,
            (false, false) => Arrows::None,
        }
    }

    pub(crate) fn view(&self) -> View {
        match self.view {
            Some(ViewName::Top) => View::Top,
            Some(ViewName::Corner) => View::Corner,
            Some(ViewName::Below) => View::Below,
            None if self.arrows() != Arrows::None => View::Top,
            Some(ViewName::Net) | None => View::Net,
        }
    }
}

impl Files {
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        [&self.svg, &self.png, &self.html]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
    }
}

/// A face by its letter, as in a move, or by its name.
fn face(text: &str) -> Result<Side, &'static str> {
    let by_letter = "URFDLB"
        .chars()
        .zip(Side::ALL)
        .find(|(letter, _)| text.eq_ignore_ascii_case(&letter.to_string()));
    by_letter
        .map(|(_, side)| side)
        .or(text.parse().ok())
        .ok_or("expected one of U, R, F, D, L and B")
}

//! The command line: every group of flags, and the help.

use clap::{ArgMatches, Args, Command, CommandFactory, FromArgMatches, Parser};

use crate::flags::Flags;
use crate::{
    analyze, cases, colors, fewest_moves, files, input, look, memo, optimal, output, report, robot,
    scramble, search, solve, source, state, teach, training,
};

const ABOUT: &str = "Shows, solves, teaches and scrambles Rubik's cubes";

const JOBS: &str = "\
Show      net \"U2 L' D\"                    the net after some moves
          net --size 5 --svg cube.svg Rw   any size; or --png, or its --cycles
          net --animate --html a.html R U  a player, or a loop as --svg or --png
Solve     net --solve \"R U F2\"             any size; --animate plays it
          net --optimal \"R U F2\"           the shortest, or for a --robot
          net --goal cross \"R U F2\"        one step, as short as can be
          net --fewest-moves \"R U F2\"      EO, DR and HTR, or with a --skeleton
Teach     net --teach beginner \"R U F2\"    or cfop, roux, zz; ortega, cll on -n2
          net --analyze cfop \"R U R'\"      a solve by stages; --review it
          net --memo \"R U F2\"              blindfolded; --execute, or --attempt
Scramble  net --scramble --event 444       or --count 5, --only pll; all --cases

Start --from facelets, a net or, with --face-order, a scan; or --from-file.
--cubes FILE takes many. --json prints JSON Lines. For every flag, see --help.";

const EXAMPLES: &str = "\
Examples:
  net \"U2 L' D\"
  net --size 5 --scheme wca --png cube.png \"3Rw U2 2-4Fw'\"
  net --summary \"[R' D R, U']\"
  net --size 5 --cycles \"[2R, U R' U']\"
  net --case --view top --arrows --svg a-perm.svg \"x R' U R' D2 R U' R' D2 R2\"
  net --solve --from DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD
  net --size 5 --solve --animate --html solution.html \"(Rw U 2F' D2 Lw' B)20\"
  net --goal cross --each-side \"D2 F' R U2 B L' D F2 U' R2 B' D L2 U F\"
  net --case --goal f2l+oll --moves \"<R, U>\" --free-auf --solutions 5 \"R U R' U R U2 R'\"
  net --analyze cfop --setup \"F R U R' U' F' R U R'\" --html solve.html \"R U' R' F U R U' R' F'\"
  net --analyze roux --review --hold yellow,orange \"B'@0 F@5 L@260 L@300 B@500 F'@505\"
  net --size 2 --teach ortega --html lesson.html \"R U2 F' R2 U F U' R F2 U R'\"
  net --size 2 --scramble --only \"EG-1 S Left Bar\" --name
  net --memo --method m2 --hold yellow,orange --html blind.html \"D2 F' R U2 B L' D F2 U' R2 Rw Uw'\"
  net --memo --buffers UF,UFR --attempt \"[M', U2] [U, R' D R]\" \"[U, R' D R] [U2, M']\"
  net --fewest-moves --up-to dr --solutions 5 \"R' U' F D2 L2 F R2 U2 R2 B D2 L B2 D' R' U' F\"
  net --fewest-moves --skeleton \"F' U2 B\" \"B' R' D R U R' D' R U F\"
  net --scramble --event 444 --count 5 --svg sheet.svg
  net --cubes scrambles.txt --solve --no-net --json";

type Group = fn(Command) -> Command;

/// The groups, under their headings in `--help`.
const GROUPS: &[(&str, &[Group])] = &[
    (
        "The cube",
        &[
            source::SourceFlags::augment_args,
            input::SizeFlag::augment_args,
            input::EventFlag::augment_args,
            input::SchemeFlag::augment_args,
            state::CaseFlag::augment_args,
        ],
    ),
    (
        "Lessons, solves and cases",
        &[
            teach::TeachFlags::augment_args,
            colors::FirstColorFlag::augment_args,
            analyze::AnalyzeFlags::augment_args,
            analyze::SliceGapFlag::augment_args,
            colors::HoldFlag::augment_args,
            cases::CasesFlag::augment_args,
        ],
    ),
    (
        "Blindfolded",
        &[
            memo::MemoFlags::augment_args,
            memo::ExecuteFlag::augment_args,
            memo::AttemptFlag::augment_args,
        ],
    ),
    (
        "Fewest moves",
        &[
            fewest_moves::FewestMovesFlag::augment_args,
            fewest_moves::ChainFlags::augment_args,
            fewest_moves::SkeletonFlag::augment_args,
            fewest_moves::JudgeFlag::augment_args,
        ],
    ),
    (
        "Look",
        &[
            output::Form::augment_args,
            look::NoNetFlag::augment_args,
            look::CompactFlag::augment_args,
            look::MaskFlag::augment_args,
            look::ViewFlag::augment_args,
            look::ArrowFlags::augment_args,
            look::LettersFlag::augment_args,
        ],
    ),
    (
        "Files (\"-\" is standard output)",
        &[
            files::SvgFlag::augment_args,
            files::PngFlags::augment_args,
            files::HtmlFlag::augment_args,
            files::TitleFlag::augment_args,
            files::AnimateFlag::augment_args,
        ],
    ),
    (
        "Facts, printed under the cube",
        &[
            report::FactFlags::augment_args,
            report::CyclesFlag::augment_args,
            report::OrderFlag::augment_args,
            report::NameFlag::augment_args,
            report::FaceletsFlag::augment_args,
        ],
    ),
    (
        "Solutions, printed under the cube",
        &[
            solve::SolveFlag::augment_args,
            optimal::OptimalFlags::augment_args,
            robot::RobotFlags::augment_args,
            search::SearchFlags::augment_args,
            search::SolutionsFlag::augment_args,
            search::EachSideFlag::augment_args,
            solve::MaxLengthFlag::augment_args,
            solve::MaxNodesFlag::augment_args,
        ],
    ),
    (
        "Scrambles (not for official competitions)",
        &[
            scramble::ScrambleFlags::augment_args,
            training::OnlyFlag::augment_args,
        ],
    ),
];

/// What clap has read. Only [`Flags`] looks into it.
pub(crate) struct CommandLine(ArgMatches);

impl CommandLine {
    pub(crate) fn flags(&self) -> Flags<'_> {
        Flags::new(&Self::command(), &self.0)
    }
}

impl Parser for CommandLine {}

impl CommandFactory for CommandLine {
    fn command() -> Command {
        let mut command = Command::new("net");
        for &(heading, groups) in GROUPS {
            command = command.next_help_heading(heading);
            command = groups.iter().fold(command, |command, add| add(command));
        }
        command
            .version(env!("CARGO_PKG_VERSION"))
            .about(ABOUT)
            .long_about(format!(
                "{ABOUT}.\n\nIt prints in colour on a terminal, unless `NO_COLOR` is set."
            ))
            .mut_args(|flag| flag.hide_short_help(true))
            .after_help(JOBS)
            .after_long_help(EXAMPLES)
    }

    fn command_for_update() -> Command {
        Self::command()
    }
}

impl FromArgMatches for CommandLine {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.clone_from(matches);
        Ok(())
    }
}

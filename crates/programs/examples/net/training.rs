//! Scrambles to a random case of one step, or to one named case.

use clap::Args;
use cube_net::cases::{Case2, CaseSet, CaseSet2, ListedCase};
use cube_net::{Alg, Case, Cube, ParseCaseErrorKind, Pieces, Solver2};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::console::Failure;
use crate::solve::SOLVER;

#[derive(Args)]
pub(crate) struct OnlyFlag {
    /// Make --scramble train one step or one case. On the 3×3×3: f2l, last-slot, last-layer, lse, corners, edges,
    /// a set of --cases, or a case such as "OLL 27". On the 2×2×2: a set, or a case such as "CLL S Left Bar"
    #[arg(long, value_name = "PIECES")]
    pub(crate) only: Option<String>,
}

const PIECES: [(&str, Pieces); 10] = [
    ("f2l", Pieces::F2L),
    ("last-slot", Pieces::LAST_SLOT),
    ("last-layer", Pieces::LAST_LAYER),
    ("zbll", Pieces::ZBLL),
    ("pll", Pieces::PLL),
    ("ell", Pieces::ELL),
    ("cmll", Pieces::CMLL),
    ("lse", Pieces::LSE),
    ("corners", Pieces::CORNERS),
    ("edges", Pieces::EDGES),
];

pub(crate) enum Training {
    Pieces(Pieces),
    Set(Vec<ListedCase>),
    Case(Case),
    Size2(Vec<Case2>, Solver2),
}

impl Training {
    pub(crate) fn read(text: &str, size: usize) -> Result<Self, Failure> {
        let read = match size {
            2 => (text.parse::<CaseSet2>().map(|set| set.cases().collect()))
                .or_else(|_| text.parse().map(|case| vec![case]))
                .map(|cases| Self::Size2(cases, Solver2::new())),
            _ => match PIECES
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(text))
            {
                Some(&(_, pieces)) => Ok(Self::Pieces(pieces)),
                None => match listed(text) {
                    Some(cases) => Ok(Self::Set(cases)),
                    None => text.parse().map(Self::Case),
                },
            },
        };
        read.map_err(|error| match error.kind() {
            ParseCaseErrorKind::MissingStep => Failure::new(format_args!(
                "--only takes {}, oll, coll, ollcp, 1lll or a case such as \"OLL 27\" or \"ZBLL 30\". For the 2×2×2's, add --size 2",
                PIECES.map(|(name, _)| name).join(", ")
            )),
            _ => Failure::in_text(text, &error),
        })
    }

    /// Each case of a set comes as often as it does in a solve.
    pub(crate) fn scramble(&self, rng: &mut impl Rng) -> Result<Alg, Failure> {
        let cube = match self {
            Self::Pieces(pieces) => std::iter::repeat_with(|| Cube::random_of(*pieces, rng))
                .find(|case| !case.is_solved())
                .expect("the draws never end"),
            Self::Set(cases) => {
                let case = cases.choose_weighted(rng, ListedCase::probability);
                case.expect("a set has cases").random_cube(rng)
            }
            Self::Case(case) => case.random_cube(rng),
            Self::Size2(cases, solver) => {
                let case = cases.choose_weighted(rng, |case| case.probability());
                let cube = case.expect("a set has cases").random_cube(rng);
                return solver.scramble_to(cube, rng).map_err(Failure::new);
            }
        };
        Ok(Alg::from(&SOLVER.scramble_to(cube, rng)))
    }
}

/// The cases of a set, or the one that `--cases` gives a number.
fn listed(text: &str) -> Option<Vec<ListedCase>> {
    let mut words = text.split_whitespace();
    let cases = words.next()?.parse::<CaseSet>().ok()?.cases();
    let Some(number) = words.next() else {
        return Some(cases);
    };
    let case = cases.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
    case.case().is_none().then(|| vec![*case])
}

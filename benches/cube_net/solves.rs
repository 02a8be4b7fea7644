//! Recognising a case and reading a solve, beside the same done on facelet strings.

use std::collections::HashMap;
use std::hint::black_box;

use benches::Run;
use cube_net::{
    Alg, Case, CaseKey, Cube, Mask, Method, Move, Moves, Oll, Orientation, Pll, Scheme, Side,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

/// Both are 60 moves long.
const CFOP_SOLVE: &str = "z2 F R' D L2 B D' U R U' R' U2 R U R' y U' R U R' U R U R' y U R U2 R' U R U' R' \
    y U' F' U F r U R' U R U2 r' R U R' U' R' F R2 U' R' U' R U R' F' U";
const ROUX_SOLVE: &str = "y x' D2 F' U R2 B U' F2 M U F' U R2 U M' U' r U2 R' U R U M2 U' r' U R U2 R U R' \
    U R U R' F' R U R' U' R' F R2 U' R' U M' U M U' M' U2 M U M2 U' M' U2 M";

pub(crate) fn bench(run: &mut Run) {
    recognize(run);
    analyze(run);
}

/// What a caller would write for itself: every look of every case, in a hash map.
struct CasesByLook(HashMap<[u8; 54], Case>);

impl CasesByLook {
    fn new() -> Self {
        let olls = Oll::ALL.map(|oll| (Case::from(oll), oll.cube()));
        let plls = Pll::ALL.map(|pll| (Case::from(pll), pll.cube()));
        let u = |quarters| Cube::from(Move::U).pow(quarters);
        let looks = olls.into_iter().chain(plls).flat_map(|(case, cube)| {
            (0..16).map(move |turns| (Self::look(u(turns / 4) * cube * u(turns % 4)), case))
        });
        Self(looks.collect())
    }

    /// The facelets, named by the centres. Until the top face is done, the last layer's other
    /// colours are left out.
    fn look(cube: Cube) -> [u8; 54] {
        let facelets = cube.to_facelets().into_bytes();
        let mut face_of = [0; 128];
        (0..6).for_each(|face| face_of[usize::from(facelets[9 * face + 4])] = face as u8);
        let mut look: [u8; 54] = std::array::from_fn(|at| face_of[usize::from(facelets[at])]);
        if look[..9] != [0; 9] {
            for at in (0..12).chain(18..21).chain(36..39).chain(45..48) {
                look[at] = look[at].min(1);
            }
        }
        look
    }

    fn case(&self, cube: Cube) -> Option<Case> {
        self.0.get(&Self::look(cube)).copied()
    }
}

fn recognize(run: &mut Run) {
    // Half are OLL and half PLL, each in random colours, so that no branch is easy to predict.
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cubes: Vec<Cube> = (0..1_000)
        .map(|index| {
            let random = rand::Rng::next_u32(&mut rng) as usize;
            let case = match random % 2 {
                0 => Oll::ALL[index % 57].random_cube(&mut rng),
                _ => Pll::ALL[index % 21].random_cube(&mut rng),
            };
            Cube::rotation(Orientation::ALL[random / 2 % 24]) * case
        })
        .collect();
    let by_look = CasesByLook::new();
    assert!(
        cubes
            .iter()
            .all(|&cube| Case::of(cube).is_some_and(|case| by_look.case(cube) == Some(case)))
    );

    let each = || black_box(&cubes).iter().copied();
    let times = run.time_rivals(
        "case_name",
        ("cube-net", || {
            each().for_each(|cube| _ = black_box(Case::of(cube)))
        }),
        ("hashed_facelets", || {
            each().for_each(|cube| _ = black_box(by_look.case(cube)))
        }),
    );
    let [ours, theirs] = times.map(|time| time.map(|time| time.per(cubes.len())));
    run.ratio("naming a case, beside a hash map of facelets", ours, theirs);

    let whole = run.time("case_key", "whole", || each().map(CaseKey::of).max());
    run.note_time("a case's key", whole, cubes.len());
    let masked = run.time("case_key", "masked", || {
        each()
            .map(|cube| CaseKey::masked(cube, &Mask::OLL).unwrap())
            .max()
    });
    run.note_time("a case's key under a mask", masked, cubes.len());
}

/// What a caller would write for itself: for each side, the facelets of each CFOP stage.
struct StageFacelets {
    cross: Vec<usize>,
    pairs: Vec<Vec<usize>>,
    top: Vec<usize>,
}

impl StageFacelets {
    fn new(side: Side) -> Self {
        let shown = |mask: Mask| -> Vec<usize> {
            let net = Cube::SOLVED.masked(&mask.on_side(side)).unwrap().to_net();
            let homes = net.stickers().map(|sticker| sticker.home()).enumerate();
            homes
                .filter(|&(at, home)| home.is_some() && at % 9 != 4)
                .map(|(at, _)| at)
                .collect()
        };
        let pair: Mask = "......... ...R..R.. .....F..F ..D...... ......... ........."
            .parse()
            .unwrap();
        // The first four orientations keep the top side on top.
        let pairs = Orientation::ALL[..4]
            .iter()
            .map(|&turned| shown(pair.rotated(turned)));
        Self {
            cross: shown(Mask::CROSS),
            pairs: pairs.collect(),
            top: shown(Mask::OLL),
        }
    }

    fn depth(&self, facelets: &[u8]) -> usize {
        let is_whole = |stickers: &[usize]| {
            stickers
                .iter()
                .all(|&at| facelets[at] == facelets[at / 9 * 9 + 4])
        };
        if !is_whole(&self.cross) {
            return 0;
        }
        match self.pairs.iter().filter(|pair| is_whole(pair)).count() {
            4 if (0..54).all(|at| is_whole(&[at])) => 7,
            4 if is_whole(&self.top) => 6,
            pairs => 1 + pairs,
        }
    }
}

/// Only the ends of the stages: it finds no places in the text, and no times.
fn ends_by_facelets(sides: &[StageFacelets; 6], mut cube: Cube, solve: &Alg) -> Vec<usize> {
    let mut ends: [Vec<usize>; 6] = Default::default();
    let moves = Moves::try_from(solve).unwrap();
    for made in 0..=moves.len() {
        let facelets = cube.to_facelets().into_bytes();
        for (side, stages) in Side::ALL.into_iter().zip(sides) {
            let ends = &mut ends[cube.center_at(side).index()];
            ends.resize(stages.depth(&facelets).max(ends.len()), made);
        }
        cube = moves.get(made).map_or(cube, |&next| cube * next);
    }
    ends.into_iter()
        .min_by_key(|ends| ends.get(4).copied().unwrap_or(usize::MAX))
        .unwrap()
}

fn analyze(run: &mut Run) {
    let read = |text: &str| {
        let solve: Alg = text.parse().unwrap();
        (Cube::try_from(&solve).unwrap().case(), solve)
    };
    let sides = Side::ALL.map(StageFacelets::new);
    let (scrambled, solve) = read(CFOP_SOLVE);
    let analysis = Method::Cfop.analyze(scrambled, &solve).unwrap();
    assert_eq!(analysis[6].end(), 60);
    assert!(
        analysis
            .iter()
            .map(|stage| stage.end())
            .eq(ends_by_facelets(&sides, scrambled, &solve))
    );
    let [ours, theirs] = run.time_rivals(
        "solve_cfop",
        ("cube-net", || {
            Method::Cfop.analyze(black_box(scrambled), &solve)
        }),
        ("facelets", || {
            ends_by_facelets(&sides, black_box(scrambled), &solve)
        }),
    );
    run.ratio(
        "reading a CFOP solve of 60 moves, beside comparing facelets",
        ours,
        theirs,
    );

    let (scrambled, solve) = read(ROUX_SOLVE);
    assert_eq!(
        Method::Roux.analyze(scrambled, &solve).unwrap()[3].end(),
        60
    );
    let roux = run.time("solve_roux", "cube-net", || {
        Method::Roux.analyze(black_box(scrambled), &solve)
    });
    run.note_time("reading a Roux solve of 60 moves", roux, 1);

    // The cube is never solved on the way, so every move is judged.
    for repeats in [1_000, 10_000] {
        let (scrambled, solve) = read(&format!("(R U R' U' F' U F U2 R U'){repeats} D"));
        let moves = 10 * repeats + 1;
        assert_eq!(
            Method::Cfop.analyze(scrambled, &solve).unwrap()[6].end(),
            moves
        );
        let time = run.time("solve_growth", &moves.to_string(), || {
            Method::Cfop.analyze(scrambled, &solve)
        });
        run.note_time(&format!("a move of a solve of {moves}"), time, moves);
    }

    let sheet = run.time("solve_sheet", "svg", || {
        analysis.sheet(Scheme::WCA).to_svg()
    });
    run.note_time("a solve's sheet as SVG", sheet, 1);
}

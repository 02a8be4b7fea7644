//! Any goal with any moves, beside `twips`, on one thread and the same cubes.
//!
//! `twips` grows its table as it goes, so each side solves the cubes twice. The first pass is timed
//! from nothing, set-up included, and the second by itself. The two sides take turns at this, and
//! each keeps its best times.

use std::cell::LazyCell;
use std::iter;
use std::ops::RangeInclusive;
use std::time::Instant;

use benches::{Run, Time, heap_use};
use cube_net::{Cube, Goal, Move, MoveSet, Moves, Search, Solver};
use cubing::kpuzzle::{
    KPattern, KPatternData, KPatternOrbitData, KPuzzle, KPuzzleDefinition, KPuzzleOrbitDefinition,
    KTransformationData, KTransformationOrbitData,
};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use twips::experimental_lib_api::{KPuzzleSimpleMaskPhase, SearchPhase};

const ROUNDS: usize = 2;
const CUBES_OF_A_LENGTH: usize = 5;
const FACES: &str = "U R F D L B";

/// A problem as each side states it.
struct Problem {
    goal: &'static str,
    moves: &'static str,
    /// For `twips`, in its own order of pieces: `x` is solved, `o` oriented and `.` ignored.
    edges: &'static str,
    corners: &'static str,
    cubes: Cubes,
    /// Whether the first cube is the hardest of ten times as many. `twips` sizes its table by its
    /// longest search so far, and this is set where the larger table makes it faster.
    opens_hard: bool,
}

enum Cubes {
    /// So many, uniformly from the moves' group.
    Random(usize),
    /// A few for each length of scramble.
    Scrambled(RangeInclusive<usize>),
}

const PROBLEMS: [Problem; 5] = [
    Problem {
        goal: "cross",
        moves: FACES,
        edges: "....xxxx....",
        corners: "........",
        cubes: Cubes::Random(1000),
        opens_hard: false,
    },
    Problem {
        goal: "eoline",
        moves: FACES,
        edges: "ooooxoxooooo",
        corners: "........",
        cubes: Cubes::Random(1000),
        opens_hard: false,
    },
    Problem {
        goal: "xcross",
        moves: FACES,
        edges: "....xxxxx...",
        corners: "....x...",
        cubes: Cubes::Random(1000),
        opens_hard: true,
    },
    Problem {
        goal: "solved",
        moves: "R U",
        edges: "xxxxxxxxxxxx",
        corners: "xxxxxxxx",
        cubes: Cubes::Random(1000),
        opens_hard: false,
    },
    Problem {
        goal: "solved",
        moves: "R U F",
        edges: "xxxxxxxxxxxx",
        corners: "xxxxxxxx",
        cubes: Cubes::Scrambled(9..=14),
        opens_hard: false,
    },
];

pub(crate) fn bench(run: &mut Run) {
    let solver: LazyCell<Solver> = LazyCell::new(Solver::new);
    for problem in &PROBLEMS {
        beside_twips(run, problem, &solver);
    }
    whole_cube(run);
}

fn beside_twips(run: &mut Run, problem: &Problem, solver: &LazyCell<Solver>) {
    let goal: Goal = problem.goal.parse().unwrap();
    let set: MoveSet = problem.moves.parse().unwrap();
    let name = format!("{goal} in {set}");
    let cubes = LazyCell::new(|| {
        let mut cubes = problem.cubes.draw(set);
        if problem.opens_hard {
            let (search, many) = (
                Search::new(&goal, &set),
                Cubes::Random(10 * cubes.len()).draw(set),
            );
            let length = |&cube: &Cube| search.shortest(cube).unwrap().len();
            cubes[0] = many.into_iter().max_by_key(length).unwrap();
        }
        cubes
    });
    let our_pass = |search: &mut Search| -> Vec<usize> {
        let solutions = cubes.iter().map(|&cube| search.shortest(cube).unwrap());
        solutions.map(|moves| moves.len()).collect()
    };

    // Repeating a pass keeps its look-ups in the cache, so criterion's time is in no ratio.
    let mut built = None;
    let is_timed = run.time("search", &name, || {
        our_pass(
            &mut built
                .get_or_insert_with(|| heap_use(|| Search::new(&goal, &set)))
                .0,
        )
    });
    let (Some(_), Some((_, used))) = (is_timed, built) else {
        return;
    };
    assert!(used.peak_bytes <= Search::DEFAULT_MEMORY_LIMIT);

    let puzzle = cube_without_centers();
    let patterns: Vec<KPattern> = cubes
        .iter()
        .map(|cube| {
            let scramble = solver.solve(cube, 24).unwrap().inverse().to_string();
            let solved = puzzle.default_pattern();
            solved.apply_alg(&scramble.parse().unwrap()).unwrap()
        })
        .collect();
    let their_pass = |phase: &mut KPuzzleSimpleMaskPhase| -> Vec<usize> {
        let first = |pattern| phase.solutions(pattern).unwrap().next().unwrap();
        patterns
            .iter()
            .map(first)
            .map(|alg| alg.nodes.len())
            .collect()
    };

    let (mut ours, mut theirs) = ([f64::INFINITY; 2], [f64::INFINITY; 2]);
    for _ in 0..ROUNDS {
        let lengths = two_passes(&mut ours, || Search::new(&goal, &set), our_pass);
        let expected = two_passes(&mut theirs, || problem.for_twips(&puzzle), their_pass);
        assert_eq!(lengths, expected, "{name}");
    }
    let each = |seconds: f64| Some(Time { seconds }.per(cubes.len()));
    let all = |seconds: f64| Some(Time { seconds });
    run.ratio(
        &format!("search, {name}, a cube"),
        each(ours[1]),
        each(theirs[1]),
    );
    run.ratio(
        &format!("search, {name}, from nothing"),
        all(ours[0]),
        all(theirs[0]),
    );
    let (kept, peak) = (used.kept_bytes as f64 / 1e6, used.peak_bytes as f64 / 1e6);
    run.note(format!(
        "search, {name}: {kept:.1} MB, {peak:.1} MB while building"
    ));
}

/// Lowers the best seconds of the first pass and the second, and gives the solutions' lengths.
fn two_passes<S>(
    best: &mut [f64; 2],
    set_up: impl FnOnce() -> S,
    pass: impl Fn(&mut S) -> Vec<usize>,
) -> Vec<usize> {
    let start = Instant::now();
    let mut searcher = set_up();
    let first = pass(&mut searcher);
    let between = Instant::now();
    let second = pass(&mut searcher);
    best[1] = best[1].min(between.elapsed().as_secs_f64());
    best[0] = best[0].min((between - start).as_secs_f64());
    assert_eq!(first, second);
    first
}

/// How the time of a shortest solution of the whole cube grows with its length.
fn whole_cube(run: &mut Run) {
    let set = MoveSet::FACE_TURNS;
    let search = LazyCell::new(|| Search::new(&"solved".parse().unwrap(), &set));
    let solve = |cube| {
        search
            .solutions(cube)
            .with_node_limit(u64::MAX)
            .try_next()
            .unwrap()
    };
    let near = Cubes::Scrambled(10..=10).draw(set);
    let is_timed = run.time("search", "solved in face turns, 10 moves", || {
        near.iter().map(|&cube| solve(cube).len()).sum::<usize>()
    });
    if is_timed.is_none() {
        return;
    }
    let longest = if run.wants_long_benches() { 14 } else { 12 };
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for len in 10..=longest {
        // Now and then a scramble has a shorter solution, and does not count.
        let timed = iter::repeat_with(|| {
            let cube = Cube::apply(&scramble(set, len, &mut rng));
            let start = Instant::now();
            let solution = solve(cube);
            let seconds = start.elapsed().as_secs_f64();
            assert!(solution.len() <= len && cube.turned(&solution).is_solved());
            (solution.len() == len).then_some(seconds)
        });
        let seconds = timed.flatten().take(CUBES_OF_A_LENGTH).sum();
        let what = format!("search, solved in face turns, {len} moves");
        run.note_time(&what, Some(Time { seconds }), CUBES_OF_A_LENGTH);
    }
}

impl Cubes {
    fn draw(&self, set: MoveSet) -> Vec<Cube> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        match self {
            Self::Random(count) => {
                let group = set.group();
                (0..*count).map(|_| group.random_cube(&mut rng)).collect()
            }
            Self::Scrambled(lengths) => {
                let lengths = lengths
                    .clone()
                    .rev()
                    .flat_map(|len| [len; CUBES_OF_A_LENGTH]);
                lengths
                    .map(|len| Cube::apply(&scramble(set, len, &mut rng)))
                    .collect()
            }
        }
    }
}

/// Random moves, no two in a row on one axis.
fn scramble(set: MoveSet, len: usize, rng: &mut ChaCha8Rng) -> Moves {
    let choices: Vec<Move> = set.moves().collect();
    let mut last_axis = None;
    iter::repeat_with(|| choices[rng.next_u32() as usize % choices.len()])
        .filter(|next| last_axis.replace(next.side().axis()) != Some(next.side().axis()))
        .take(len)
        .collect()
}

impl Problem {
    fn for_twips(&self, puzzle: &KPuzzle) -> KPuzzleSimpleMaskPhase {
        let orbits = [("EDGES", self.edges), ("CORNERS", self.corners)];
        let data: KPatternData = orbits
            .into_iter()
            .map(|(name, roles)| (name.into(), mask_of(roles)))
            .collect();
        let mask = KPattern::try_from_data(puzzle, &data).unwrap();
        let moves = self.moves.split(' ').map(|one| one.parse().unwrap());
        KPuzzleSimpleMaskPhase::try_new(self.goal.into(), mask, moves.collect(), Default::default())
            .unwrap()
    }
}

/// Pieces that are alike take the number of the first of them.
fn mask_of(roles: &str) -> KPatternOrbitData {
    let number = |(piece, role)| match role {
        'x' => piece as u8,
        _ => roles.find(role).unwrap() as u8,
    };
    KPatternOrbitData {
        pieces: roles.char_indices().map(number).collect(),
        orientation: vec![0; roles.len()],
        orientation_mod: Some(roles.chars().map(|role| u8::from(role == '.')).collect()),
    }
}

/// Face turns move no centre, and `twips` is faster without them.
fn cube_without_centers() -> KPuzzle {
    let full = cubing::puzzles::cube3x3x3_kpuzzle();
    let orbits = &full.definition().orbits[..2];
    let names = || orbits.iter().map(|orbit| &orbit.orbit_name);
    let mut default_pattern = full.default_pattern().to_data();
    default_pattern.retain(|name, _| names().any(|kept| kept == name));
    let moves = FACES.split(' ').map(|face| {
        let face: cubing::alg::Move = face.parse().unwrap();
        let parts = names().map(|name| {
            let part = &full.definition().moves[&face][name];
            let copy = KTransformationOrbitData {
                permutation: part.permutation.clone(),
                orientation_delta: part.orientation_delta.clone(),
            };
            (name.clone(), copy)
        });
        let turn: KTransformationData = parts.collect();
        (face, turn)
    });
    let orbits = orbits.iter().map(|orbit| KPuzzleOrbitDefinition {
        orbit_name: orbit.orbit_name.clone(),
        ..*orbit
    });
    let definition = KPuzzleDefinition {
        name: "3x3x3 without centres".into(),
        orbits: orbits.collect(),
        default_pattern,
        moves: moves.collect(),
        derived_moves: None,
    };
    KPuzzle::try_new(definition).unwrap()
}

//! The 3×3×3: long lists of moves, single moves, products and inverses, and a scramble from text to facelets.

use std::hint::black_box;

use benches::Run;
use cube_net::{Cube, Move, Moves};
use cubesim::Cube as _;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rcuber::cubie::CubieCube;
use rcuber::facelet::FaceCube;
use rcuber::moves::Formula;

/// Many different scrambles, so that no side gains from a branch predictor that has learnt one.
const SCRAMBLES: usize = 5_000;

/// From the text of a scramble to its facelets.
type Job = fn(&String) -> String;

pub(crate) fn bench(run: &mut Run) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    apply(run, &face_turns(10_000, &mut rng));
    let scrambles: Vec<_> = (0..SCRAMBLES)
        .map(|_| scramble(&mut rng).to_string())
        .collect();
    text_to_facelets(run, &scrambles);
    one_at_a_time(run, &face_turns(1_000, &mut rng));
}

pub(crate) fn face_turns(count: usize, rng: &mut ChaCha8Rng) -> Moves {
    let moves: Vec<_> = (0..count)
        .map(|_| Move::FACE_TURNS[rng.random_range(0..18)])
        .collect();
    Moves::from_slice(&moves).unwrap()
}

/// Twenty turns as a timer gives them, with no face twice in a row.
fn scramble(rng: &mut ChaCha8Rng) -> Moves {
    let mut turns = face_turns(60, rng).to_vec();
    turns.dedup_by_key(|turn| turn.side());
    Moves::from_slice(&turns[..20]).unwrap()
}

fn apply(run: &mut Run, moves: &Moves) {
    let their_moves = Formula::from_string(&moves.to_string()).moves;
    let theirs = || {
        let mut cube = CubieCube::default();
        cube.multiply_moves(black_box(&their_moves));
        cube
    };
    assert_eq!(Cube::apply(moves).to_facelets(), rcuber_facelets(&theirs()));

    let ours = || Cube::apply(black_box(moves));
    let times = run.time_rivals("apply", ("cube-net", ours), ("rcuber", theirs));
    let [ours, theirs] = times.map(|time| time.map(|time| time.per(moves.len())));
    run.ratio("a move among 10,000, beside rcuber", ours, theirs);
}

/// The operations of a search. Each move and product waits for the one before it.
fn one_at_a_time(run: &mut Run, moves: &Moves) {
    let their_moves = Formula::from_string(&moves.to_string()).moves;
    let (mut cubes, mut their_cubes) = (Vec::new(), Vec::new());
    let (mut cube, mut their_cube) = (Cube::SOLVED, CubieCube::default());
    for (&next, &their_next) in moves.iter().zip(&their_moves) {
        cube = cube.turned(&[next]);
        their_cube.multiply_move(their_next);
        cubes.push(cube);
        their_cubes.push(their_cube);
    }

    compare(
        run,
        "one move at a time",
        moves.len(),
        || {
            let mut cube = Cube::SOLVED;
            for &next in black_box(moves) {
                cube = cube.turned(&[next]);
            }
            cube
        },
        || {
            let mut cube = CubieCube::default();
            for &next in black_box(&their_moves) {
                cube.multiply_move(next);
            }
            cube
        },
    );
    compare(
        run,
        "one product at a time",
        moves.len(),
        || {
            black_box(&cubes)
                .iter()
                .fold(Cube::SOLVED, |all, &next| all * next)
        },
        || {
            let mut all = CubieCube::default();
            for &next in black_box(&their_cubes) {
                all.multiply(next);
            }
            all
        },
    );
    compare(
        run,
        "an inverse",
        moves.len(),
        || last_of(&cubes, |cube| cube.inverse()),
        || last_of(&their_cubes, CubieCube::inverse_cubie_cube),
    );
}

/// Does `work` on every item, and gives the last result.
fn last_of<T: Default>(items: &[T], work: impl Fn(&T) -> T) -> T {
    let mut last = T::default();
    for item in black_box(items) {
        last = work(item);
        black_box(&last);
    }
    last
}

/// Checks that both sides reach the same cube, and times each of their `count` operations.
fn compare(
    run: &mut Run,
    what: &str,
    count: usize,
    ours: impl Fn() -> Cube,
    theirs: impl Fn() -> CubieCube,
) {
    assert_eq!(ours().to_facelets(), rcuber_facelets(&theirs()), "{what}");
    let times = run.time_rivals(what, ("cube-net", ours), ("rcuber", theirs));
    let [ours, theirs] = times.map(|time| time.map(|time| time.per(count)));
    run.ratio(&format!("{what}, beside rcuber"), ours, theirs);
}

/// rcuber's own `Display` copies the string once for every sticker, which would not be fair to time.
fn rcuber_facelets(cube: &CubieCube) -> String {
    let colors = FaceCube::try_from(cube).unwrap().f;
    String::from_utf8(colors.map(|color| b"URFDLB"[color as usize]).into()).unwrap()
}

fn text_to_facelets(run: &mut Run, scrambles: &[String]) {
    let ours = |text: &String| Cube::apply(&text.parse::<Moves>().unwrap()).to_facelets();
    let peers: [(&str, Job); 3] = [
        ("rcuber", |text| {
            let mut cube = CubieCube::default();
            cube.multiply_moves(&Formula::from_string(text).moves);
            rcuber_facelets(&cube)
        }),
        ("min2phase", |text| min2phase::from_moves(text).unwrap()),
        ("cubesim", |text| {
            let cube =
                cubesim::FaceletCube::new(3).apply_moves(&cubesim::parse_scramble(text.clone()));
            crate::sizes::cubesim_facelets(&cube)
        }),
    ];
    let all = |job: Job| {
        for text in scrambles {
            black_box(job(black_box(text)));
        }
    };
    for (name, theirs) in peers {
        assert!(
            scrambles.iter().all(|text| theirs(text) == ours(text)),
            "{name} disagrees"
        );
        let group = format!("text to facelets/{name}");
        let times = run.time_rivals(&group, ("cube-net", || all(ours)), (name, || all(theirs)));
        let [ours, theirs] = times.map(|time| time.map(|time| time.per(scrambles.len())));
        run.ratio(
            &format!("a scramble to facelets, beside {name}"),
            ours,
            theirs,
        );
    }
}

//! Random wide moves on larger cubes.

use std::hint::black_box;

use benches::{Run, heap_use};
use cube_net::{Alg, CubeN, LayerMove, Layers, Side, Turn};
use cubesim::{Cube as _, FaceletCube, MoveVariant};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

pub(crate) fn bench(run: &mut Run) {
    beside_cubesim(run, 7, 10_000);
    beside_cubesim(run, 100, 200);
    for size in [10, 30, 100, 300, 1_000] {
        growth(run, size);
    }
}

/// Blocks of 1 to `deepest` layers.
fn wide_moves(deepest: usize, count: usize) -> Vec<LayerMove> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut next = || {
        let layers = Layers::Outer(rng.random_range(1..=deepest as u32));
        LayerMove::new(
            Side::ALL[rng.random_range(0..6)],
            layers,
            Turn::ALL[rng.random_range(1..4)],
        )
    };
    (0..count).map(|_| next().unwrap()).collect()
}

fn cubesim_move(ours: LayerMove) -> cubesim::Move {
    use cubesim::Move::{Bw, Dw, Fw, Lw, Rw, Uw};
    let Layers::Outer(depth) = ours.layers() else {
        unreachable!("the moves are wide");
    };
    let variant = [
        MoveVariant::Standard,
        MoveVariant::Double,
        MoveVariant::Inverse,
    ];
    [Uw, Rw, Fw, Dw, Lw, Bw][ours.side().index()](
        depth as i32,
        variant[usize::from(ours.turn().quarters()) - 1],
    )
}

pub(crate) fn cubesim_facelets(cube: &FaceletCube) -> String {
    use cubesim::Face::{B, D, F, L, R, U};
    let letter = |face| match face {
        U => 'U',
        R => 'R',
        F => 'F',
        D => 'D',
        L => 'L',
        B => 'B',
        _ => '?',
    };
    cube.state().into_iter().map(letter).collect()
}

fn beside_cubesim(run: &mut Run, size: usize, count: usize) {
    let moves = wide_moves(size / 2, count);
    let their_moves: Vec<_> = moves.iter().copied().map(cubesim_move).collect();
    let alg = Alg::from_moves(moves).unwrap();
    let ours = || {
        let mut cube = CubeN::solved(size).unwrap();
        cube.turn(black_box(&alg)).unwrap();
        cube
    };
    let their_start = FaceletCube::new(size as i32);
    let theirs = || their_start.apply_moves(black_box(&their_moves));
    // This also warms cubesim's cache of moves.
    assert_eq!(ours().to_facelets(), cubesim_facelets(&theirs()));

    let group = format!("wide moves/{size}");
    let times = run.time_rivals(&group, ("cube-net", ours), ("cubesim", theirs));
    let [ours, theirs] = times.map(|time| time.map(|time| time.per(count)));
    run.ratio(
        &format!("a wide move on size {size}, beside cubesim"),
        ours,
        theirs,
    );
}

fn growth(run: &mut Run, size: usize) {
    const MOVES: usize = 200;
    let (mut cube, heap) = heap_use(|| CubeN::solved(size).unwrap());
    let times = [("face", 1), ("wide", size / 2)].map(|(name, deepest)| {
        let alg = Alg::from_moves(wide_moves(deepest, MOVES / 2)).unwrap();
        let there_and_back = alg.then(&alg.inverse()).unwrap();
        let time = run.time(&format!("growth/{size}"), name, || {
            cube.turn(&there_and_back).unwrap()
        });
        assert!(cube.is_solved());
        time.map(|time| time.per(MOVES))
    });
    if let [Some(face), Some(wide)] = times {
        let bytes = heap.peak_bytes as f64 / (6 * size * size) as f64;
        run.note(format!(
            "size {size}: a face turn {face}, a wide move {wide}, {bytes:.2} bytes a sticker"
        ));
    }
}

//! Lessons, beside rcuber's solutions by the same methods.

use std::time::Instant;

use benches::{Run, Time, heap_use};
use cube_net::tutor::Tutor;
use cube_net::{Cube, Layers, Method, Moves, Pll, Search};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rcuber::cubie::CubieCube;
use rcuber::facelet::FaceCube;
use rcuber::moves::Move;
use rcuber::solver::{CFOPSolver, LBLSolver, RouxSolver};

type Peer = fn(CubieCube) -> Vec<Move>;

pub(crate) fn bench(run: &mut Run) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let count = if cfg!(debug_assertions) { 1 } else { 1_000 };
    let cubes: Vec<Cube> = (0..count).map(|_| Cube::random(&mut rng)).collect();
    // The slower the peer, the fewer cubes both sides get.
    let peers: [(Method, usize, Option<Peer>); 4] = [
        (
            Method::Beginner,
            100,
            Some(|cube| LBLSolver { cube }.solve()),
        ),
        (Method::Cfop, 10, Some(|cube| CFOPSolver { cube }.solve())),
        (Method::Roux, 3, Some(|cube| RouxSolver::new(cube).solve())),
        (Method::Zz, 0, None),
    ];
    for (method, shared, peer) in peers {
        let group = format!("tutor_{method}");
        let build = run.time(&group, "build", || Tutor::new(method));
        let (tutor, heap) = heap_use(|| Tutor::new(method));
        let turns = |&cube: &Cube| {
            let moves = tutor.solve(cube).moves();
            assert!((cube * &moves).is_solved());
            moves
                .iter()
                .filter(|single| single.layers() != Layers::All)
                .count()
        };
        let mean = cubes.iter().map(turns).sum::<usize>() as f64 / count as f64;
        let all = run.time(&group, "all", || {
            cubes
                .iter()
                .map(|&cube| tutor.solve(cube).steps().len())
                .max()
        });
        if let (Some(build), Some(all)) = (build, all) {
            let megabytes = heap.peak_bytes as f64 / 1e6;
            run.note(format!(
                "{method} lesson: {}, {mean:.1} moves; built in {build} and {megabytes:.1} MB",
                all.per(count)
            ));
        }

        let Some(peer) = peer else { continue };
        let cubes = &cubes[..shared.min(count)];
        let theirs = cubes.iter().map(|cube| {
            CubieCube::try_from(&FaceCube::try_from(cube.to_facelets().as_str()).unwrap()).unwrap()
        });
        let theirs: Vec<CubieCube> = theirs.collect();
        let times = run.time_rivals(
            &group,
            ("cube-net", || {
                cubes
                    .iter()
                    .map(|&cube| tutor.solve(cube).moves())
                    .collect::<Vec<Moves>>()
            }),
            ("rcuber", || {
                theirs.iter().map(|&cube| peer(cube)).collect::<Vec<_>>()
            }),
        );
        let [ours, theirs] = times.map(|time| time.map(|time| time.per(cubes.len())));
        run.ratio(&format!("{method} lesson, beside rcuber"), ours, theirs);
    }
    if run.wants_long_benches() {
        every_pll(run);
    }
}

/// A shortest algorithm for each PLL, under the default limits.
fn every_pll(run: &mut Run) {
    let builder = Search::builder(&"solved".parse().unwrap(), &cube_net::MoveSet::FACE_TURNS);
    let search = builder.with_free_u_turns().build();
    let slowest = Pll::ALL.into_iter().map(|pll| {
        let start = Instant::now();
        assert!(
            pll.cube()
                .turned(&search.shortest(pll.cube()).unwrap())
                .is_solved()
        );
        start.elapsed()
    });
    let seconds = slowest.max().unwrap().as_secs_f64();
    run.note(format!(
        "the slowest PLL with free U turns: {}",
        Time { seconds }
    ));
}

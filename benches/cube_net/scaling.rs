//! Time and memory as the input grows tenfold.

use std::hint::black_box;

use benches::{Run, heap_use};
use cube_net::{Alg, Cube, CubeN, Metric, Moves, Net};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::three::face_turns;

pub(crate) fn bench(run: &mut Run) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for count in [10_000, 100_000] {
        let moves = face_turns(count, &mut rng);
        let text = moves.to_string();
        let alg: Alg = text.parse().unwrap();
        assert_eq!(Cube::try_from(&alg.simplify()), Ok(Cube::apply(&moves)));
        assert_eq!(alg.count(Metric::Htm), count as u64);
        measure(run, &format!("read Moves/{count}"), || {
            text.parse::<Moves>().unwrap()
        });
        measure(run, &format!("read Alg/{count}"), || {
            text.parse::<Alg>().unwrap()
        });
        measure(run, &format!("simplify/{count}"), || alg.simplify());
    }
    // These sizes have ten times the stickers.
    for size in [100, 316] {
        let mut cube = CubeN::solved(size).unwrap();
        cube.turn(&"(7Rw 30U F)1000000000000".parse().unwrap())
            .unwrap();
        let (net, facelets) = (cube.to_net().to_string(), cube.to_facelets());
        assert_eq!(net.parse(), Ok(cube.to_net()));
        measure(run, &format!("read Net/{size}"), || {
            net.parse::<Net>().unwrap()
        });
        measure(run, &format!("read facelets/{size}"), || {
            CubeN::from_facelets(&facelets).unwrap()
        });
    }

    let repeat = |text: &str| Cube::try_from(&black_box(text).parse::<Alg>().unwrap()).unwrap();
    assert_eq!(repeat("(R U)1000000000000"), repeat("(R U)85"));
    measure(run, "repeat/10^12", || repeat("(R U)1000000000000"));
}

fn measure<T>(run: &mut Run, name: &str, mut work: impl FnMut() -> T) {
    if let Some(time) = run.time("scaling", name, &mut work) {
        run.note(format!(
            "{name}: {time}, {} bytes at most",
            heap_use(work).1.peak_bytes
        ));
    }
}

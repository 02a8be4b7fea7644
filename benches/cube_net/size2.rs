//! The 2×2×2's first steps and lessons, and the lists of cases.

use benches::Run;
use cube_net::CubeN;
use cube_net::cases::{CaseSet, Method2};
use cube_net::search::{Goal2, Search2};
use cube_net::tutor::Tutor2;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

const CUBES: usize = if cfg!(debug_assertions) { 10 } else { 1_000 };

pub(crate) fn bench(run: &mut Run) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cubes = Vec::from_iter((0..CUBES).map(|_| CubeN::random(2, &mut rng).unwrap()));
    let measure =
        |run: &mut Run, name: String, build: &dyn Fn(), turns: &dyn Fn(&CubeN) -> usize| {
            let all = || cubes.iter().map(turns).sum::<usize>();
            let build = run.time("size2", &format!("building for {name}"), build);
            if let (Some(build), Some(time)) = (build, run.time("size2", &name, all)) {
                let mean = all() as f64 / CUBES as f64;
                run.note(format!(
                    "2×2×2, {name}: {}, {mean:.2} turns; built in {build}",
                    time.per(CUBES)
                ));
            }
        };
    for &goal in Goal2::ALL {
        let search = Search2::new(goal);
        let turns = |cube: &CubeN| search.shortest(cube).unwrap().turns().len();
        measure(run, goal.to_string(), &|| drop(Search2::new(goal)), &turns);
    }
    for &method in Method2::ALL {
        let tutor = Tutor2::new(method);
        let turns = |cube: &CubeN| {
            let lesson = tutor.solve(cube).unwrap();
            lesson.steps().iter().map(|step| step.turns().len()).sum()
        };
        measure(
            run,
            method.to_string(),
            &|| drop(Tutor2::new(method)),
            &turns,
        );
    }
    for set in [CaseSet::Zbll, CaseSet::OneLook] {
        let time = run.time("case lists", &set.to_string(), || set.cases());
        run.note_time(&format!("listing {set}"), time, 1);
    }
}

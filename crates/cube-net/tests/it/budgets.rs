//! Every solver, and every build of tables, takes a budget in the same way.

use std::sync::atomic::{AtomicBool, Ordering};

use cube_net::solver::{Budget, SolveCubeNError, Stopped};
use cube_net::{
    Cube, CubeN, Goal, MoveSet, Moves, NamedGoal, Search, SearchError, SolveError, Solver, Solver2,
    Solver4,
};

const FAR: &str = "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F R B2 D' L F";

fn limited(nodes: u64) -> Budget<'static> {
    Budget::new().with_node_limit(nodes)
}

#[test]
fn a_build_stops_at_its_limit_or_its_flag() {
    type Build = fn(&mut Budget<'_>) -> Option<Stopped>;
    let builds: [Build; 4] = [
        |budget| Solver::new_within(budget).err(),
        |budget| Solver2::new_within(budget).err(),
        |budget| Solver4::new_within(budget).err(),
        |budget| {
            Search::builder(&Goal::from(NamedGoal::XCross), &MoveSet::FACE_TURNS)
                .build_within(budget)
                .err()
        },
    ];
    for build in builds {
        let mut budget = limited(1_000);
        assert_eq!(build(&mut budget), Some(Stopped::GaveUp));
        assert!((1_000..1_300).contains(&budget.progress().nodes()));

        let stop = AtomicBool::new(false);
        let mut budget = Budget::new()
            .with_cancel_flag(&stop)
            .with_progress(|_| stop.store(true, Ordering::Relaxed));
        assert_eq!(build(&mut budget), Some(Stopped::Cancelled));
        assert!((65_536..66_000).contains(&budget.progress().nodes()));
    }
}

#[test]
fn a_solve_stops_at_its_limit_or_its_flag() {
    let cube = Cube::apply(&FAR.parse::<Moves>().unwrap());
    let sized = |size, more: &str| {
        let mut cube = CubeN::solved(size).unwrap();
        cube.turn(&format!("{FAR} {more}").parse().unwrap())
            .unwrap();
        cube
    };
    let (small, big) = (sized(2, ""), sized(4, "Rw U Fw' D Uw2 R Fw"));
    let (three, two, four) = (Solver::new(), Solver2::new(), Solver4::new());
    let cross = Search::new(&NamedGoal::Cross.into(), &MoveSet::FACE_TURNS);
    let stop = AtomicBool::new(true);
    let cancelled = || Budget::new().with_cancel_flag(&stop);

    assert_eq!(
        three.solve_within(cube, 20, &mut limited(5)),
        Err(SolveError::GaveUp { max_len: 20 })
    );
    assert_eq!(
        three.solve_within(cube, 20, &mut cancelled()),
        Err(SolveError::Cancelled)
    );
    assert!(matches!(
        cross.shortest_within(cube, &mut limited(5)),
        Err(SearchError::GaveUp { .. })
    ));
    assert!(matches!(
        cross.shortest_within(cube, &mut cancelled()),
        Err(SearchError::Cancelled { .. })
    ));
    for (budget, why) in [
        (&mut limited(5), Stopped::GaveUp),
        (&mut cancelled(), Stopped::Cancelled),
    ] {
        assert_eq!(
            two.solve_within(&small, budget),
            Err(SolveCubeNError::Stopped(why))
        );
        assert_eq!(
            four.solve_within(&big, budget),
            Err(SolveCubeNError::Stopped(why))
        );
    }

    // A budget that is just enough changes nothing, and one that is a little short stops the last phase.
    let mut ample = Budget::new();
    assert_eq!(
        four.solve_within(&big, &mut ample).ok(),
        four.solve(&big).ok()
    );
    let nodes = ample.progress().nodes();
    assert_eq!(
        four.solve_within(&big, &mut limited(nodes)).ok(),
        four.solve(&big).ok()
    );
    assert!(four.solve_within(&big, &mut limited(nodes - 500)).is_err());
}

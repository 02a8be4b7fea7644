//! The calls that programs are written against.

use std::error::Error;

use cube_net::{
    Alg, Axis, Cube, CubeN, Dialect, FaceOrder, Goal, Method, Metric, Move, MoveSet, Moves, Net,
    Oll, Pll, Search, Solver, Solver4,
};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

#[test]
fn the_main_job() -> Outcome {
    let moves: Moves = "U2 L' D".parse()?;
    let cube: Cube = Cube::apply(&moves);
    let first_two = Cube::apply(&moves[..2]);
    assert_eq!(first_two.turned(&moves[2..]), cube);
    assert_eq!(cube.turned(&moves.inverse()), Cube::SOLVED);
    assert_eq!(cube * cube.inverse(), Cube::SOLVED);
    assert_eq!(Cube::apply(&"R U".parse::<Moves>()?).order(), 105u32);
    assert_eq!(moves.to_string(), "U2 L' D");
    assert_eq!("R U Q".parse::<Moves>().unwrap_err().span(), 4..5);
    Ok(())
}

#[test]
fn notation_and_sizes() -> Outcome {
    let alg: Alg = "[R' D R, U']".parse()?;
    assert_eq!(alg.mirror(Axis::X).to_string(), "[L D' L', U]");
    assert_eq!(alg.inverse().to_string(), "[U', R' D R]");
    assert_eq!(alg.count(Metric::Htm), 8u64);
    assert_eq!("F B' F2".parse::<Alg>()?.simplify().to_string(), "F' B'");
    let cube = Cube::apply(&Moves::try_from(&alg)?);

    let mut big = CubeN::solved(7usize)?;
    big.turn(&alg)?;
    let facelets: String = big.to_facelets();
    assert_eq!(facelets.len(), 6 * 7 * 7);
    assert_eq!(big.to_net().to_string().lines().count(), 3 * 7);

    assert_eq!(Cube::from_facelets(&cube.to_facelets())?, cube);
    assert_eq!(
        Cube::try_from(&cube.to_net().to_string().parse::<Net>()?)?,
        cube
    );
    Ok(())
}

#[test]
fn everyday_rust() -> Outcome {
    let moves: Moves = [Move::R, Move::U, Move::R.inverse()].into_iter().collect();
    let cube = Cube::apply(&moves);
    // This is released, and a second `Mul` for `Cube` would stop it compiling.
    assert_eq!(cube * Move::R, cube.turned(&[Move::R]));
    assert_eq!(cube.to_string().parse::<Cube>()?, cube); // as its facelet string
    assert_eq!(Cube::try_from(&CubeN::try_from(&cube.to_net())?)?, cube);
    assert!(std::collections::BTreeSet::from([cube]).contains(&cube));

    let scan = b"YYYYYYYYYBBBBBBBBBRRRRRRRRRGGGGGGGGGOOOOOOOOOWWWWWWWWW"; // a slice of any T: Eq
    assert_eq!(Cube::from_colors(scan, FaceOrder::Ulfrbd)?, Cube::SOLVED); // or Urfdlb, NetRows

    let wings = Alg::parse_in("[r, U' L' U]", Dialect::Slices)?;
    assert_eq!(wings.to_string(), "[2R, U' L' U]");
    Ok(())
}

#[test]
fn any_goal_with_any_moves() -> Outcome {
    let cube = Cube::apply(&"D2 F' R U2 B L' D F2 U' R2 B' D L2 U F".parse::<Moves>()?);
    let goal: Goal = "cross+DFR+FR".parse()?;
    let search = Search::new(&goal, &MoveSet::FACE_TURNS); // build it once; Send + Sync
    let best: Moves = search.shortest(cube)?;
    assert!(goal.is_reached(cube.turned(&best)));
    let all: Vec<Moves> = search.solutions(cube).with_max_len(best.len()).collect();
    assert!(all.contains(&best));

    let two_faces: MoveSet = "<R, U>".parse()?;
    assert_eq!(two_faces.order(), 73_483_200u128);
    assert!(
        Search::new(&"solved".parse()?, &two_faces)
            .shortest(cube)
            .is_err()
    );
    Ok(())
}

#[test]
#[cfg(feature = "rand")]
fn scrambles_and_other_sizes() -> Outcome {
    use cube_net::{Event, Scrambler};
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    let mut rng = ChaCha8Rng::seed_from_u64(1);

    let event: Event = "444".parse()?; // the WCA's ids
    let scramble: Alg = Scrambler::new(event).scramble(&mut rng); // feature `rand`
    let mut big = CubeN::solved(4)?;
    big.turn(&scramble)?;
    let solution: Alg = Solver4::new().solve(&big)?; // likewise Solver2
    big.turn(&solution)?;
    assert!(big.is_solved());

    let case = Cube::apply(&"R U2 R' U' R U' R'".parse::<Moves>()?);
    let disguised: Moves = Solver::new().scramble_to(case, &mut rng);
    assert_eq!(Cube::apply(&disguised), case);
    Ok(())
}

#[test]
fn cases_and_solves() -> Outcome {
    let sune: Alg = "R U R' U R U2 R'".parse()?;
    let case = Cube::try_from(&sune)?.case();
    assert_eq!(Oll::of(case).map(|oll| oll.number()), Some(27u8));
    assert_eq!(Pll::of(case).map(|pll| pll.to_string()), None); // or "T", "Aa" and so on

    let stages = Method::Cfop.analyze(case, &sune)?; // the scrambled cube, and its solve
    let ends: Vec<usize> = stages.iter().map(|stage| stage.end()).collect();
    assert_eq!(ends, [0, 0, 0, 0, 0, 7, 7]);
    assert_eq!(
        "y R U".parse::<Alg>()?.without_rotations()?.to_string(),
        "B U"
    );
    Ok(())
}

#[test]
fn a_solve_that_a_person_can_follow() -> Outcome {
    let cube = Cube::apply(&"D2 F' R U2 B L' D F2 U' R2 B' D L2 U F".parse::<Moves>()?);
    let lesson = cube_net::tutor::Tutor::new(Method::Cfop).solve(cube);
    let mut turned = cube;
    for step in lesson.steps() {
        let moves: &Moves = step.moves();
        assert!(!step.name().is_empty() && !step.explanation().is_empty());
        turned *= moves;
    }
    assert!(turned.is_solved() && cube.turned(&lesson.moves()).is_solved());
    Ok(())
}

#[test]
fn pictures_that_move() -> Outcome {
    let alg: Alg = "R U R' U' // the usual trigger".parse()?;
    let animation = cube_net::picture::Animation::new(&CubeN::solved(3)?, &alg)?;
    let looping: String = animation.to_svg();
    let player: String = animation.to_html();
    let halfway: String = animation.frame(1.5).to_svg();
    assert!(!looping.contains("<script") && player.contains("<script"));
    assert_ne!(halfway, animation.frame(1.0).to_svg());
    Ok(())
}

#[test]
fn from_a_camera_to_a_robot() -> Outcome {
    use cube_net::solver::{Robot, RobotSolver};
    use cube_net::{Side, state::Scan};

    let colors = [
        [250, 250, 245],
        [230, 110, 30],
        [20, 150, 70],
        [170, 20, 30],
        [20, 60, 170],
        [240, 220, 40],
    ];
    let samples: Vec<[u8; 3]> = colors.iter().flat_map(|&rgb| [rgb; 9]).collect();
    let scan = Scan::from_rgb(&samples, FaceOrder::Ulfrbd)?;
    let scanned: &CubeN = scan.cube();
    assert!(scanned.is_solved() && scan.doubtful().is_empty());
    assert!(CubeN::from_colors(b"YYYYRRRRGGGGOOOOBBBBWWWW", FaceOrder::Ulfrbd)?.is_solved());

    let robot = Robot::new()
        .without(Side::Back)
        .with_half_turn_cost(2.0)
        .with_opposite_faces_at_once();
    let cube = Cube::apply(&"B R U".parse::<Moves>()?);
    let moves: Moves = RobotSolver::new(robot).solve(cube)?;
    assert!(cube.turned(&moves).is_solved());
    Ok(())
}

#[test]
fn a_shortest_solution() -> Outcome {
    let solver = cube_net::solver::OptimalSolver::with_memory_limit(32_000_000)?;
    let cube = Cube::apply(&"R U R' U' R' F R2 U' R' U' R U R' F'".parse::<Moves>()?);
    assert_eq!(solver.shortest(cube)?.len(), 11);
    Ok(())
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args)] // The borrows are what is tested.
fn every_solver_takes_a_cube_by_value_or_by_reference() -> Outcome {
    use cube_net::solver::{Budget, OptimalSolver, Robot, RobotSolver, Solver2, TableSize};
    use cube_net::{Side, tutor::Tutor};

    let scramble: Moves = "R U2 F'".parse()?;
    let (cube, undo) = (Cube::apply(&scramble), scramble.inverse());
    let budget = &mut Budget::new();
    macro_rules! both_ways {
        ($cube:ident => $call:expr, $expected:expr) => {{
            assert_eq!($call, $expected);
            let $cube = &$cube;
            assert_eq!($call, $expected);
        }};
    }

    let solver = Solver::new();
    both_ways!(cube => solver.solve(cube, 20)?, undo);
    both_ways!(cube => solver.solve_with_node_limit(cube, 20, 1_000)?, undo);
    both_ways!(cube => solver.solve_within(cube, 20, budget)?, undo);
    both_ways!(cube => solver.solve_between(cube, Cube::SOLVED, 20)?, undo);
    both_ways!(cube => solver.solve_between(Cube::SOLVED, cube, 20)?, scramble);
    both_ways!(cube => solver.solutions(cube).next().unwrap(), undo);
    both_ways!(cube => solver.alternatives(cube, 3).next().unwrap(), undo);
    #[cfg(feature = "rand")]
    {
        let mut rng: rand::rngs::ChaCha8Rng = rand::SeedableRng::seed_from_u64(1);
        both_ways!(cube => Cube::apply(&solver.scramble_to(cube, &mut rng)), Cube::apply(&scramble));
    }
    // The parameter still tells what to parse.
    assert_eq!(solver.solve(&cube.to_string().parse()?, 20)?, undo);

    let robot = RobotSolver::new(Robot::new());
    both_ways!(cube => robot.solve(cube)?, undo);
    both_ways!(cube => robot.solve_within(cube, budget)?, undo);

    let optimal = OptimalSolver::new(TableSize::Tiny)?;
    both_ways!(cube => optimal.shortest(cube)?, undo);
    both_ways!(cube => optimal.shortest_within(cube, 3, budget)?, undo);
    both_ways!(cube => optimal.all_shortest(cube).next().unwrap(), undo);

    let search = Search::new(&"cross".parse()?, &MoveSet::FACE_TURNS);
    let cross = search.shortest(&cube)?;
    assert!(search.goal().is_reached(cube.turned(&cross)) && !cross.is_empty());
    both_ways!(cube => search.shortest_within(cube, budget)?, cross);
    both_ways!(cube => search.solutions(cube).next().unwrap(), cross);
    assert_eq!(
        search.solutions_in_any_colors(cube).next(),
        search.solutions_in_any_colors(&cube).next()
    );
    both_ways!(cube => search.solutions_as_held(cube, &Alg::default()).next().unwrap(), cross);
    let on_top = search.shortest_on(Side::Up, cube);
    assert_eq!(search.shortest_on(Side::Up, &cube), on_top);
    both_ways!(cube => search.shortest_on_each_side(cube)[Side::Up.index()], on_top);

    let tutor = Tutor::new(Method::Beginner);
    both_ways!(cube => tutor.solve(cube).scrambled(), Cube::apply(&scramble));

    let scrambled = |size| -> Result<CubeN, Box<dyn Error + Send + Sync>> {
        let mut cube = CubeN::solved(size)?;
        cube.turn(&Alg::from(&scramble))?;
        Ok(cube)
    };
    let (pocket, small) = (Solver2::new(), scrambled(2)?);
    let (reduction, big) = (Solver4::new(), scrambled(4)?);
    for solution in [
        pocket.solve(&small)?,
        pocket.solve_within(&small, budget)?,
        pocket.solve_within(small.clone(), budget)?,
        pocket.solve(small)?,
        reduction.solve(&big)?,
        reduction.solve(&&big)?,
        reduction.solve(&Box::new(big.clone()))?,
        reduction.solve_within(&big, budget)?,
        reduction.solve_within(big.clone(), budget)?,
        reduction.solve(big)?,
    ] {
        assert_eq!(Moves::try_from(&solution)?, undo);
    }
    Ok(())
}

#[test]
fn a_scan_as_people_give_it() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use cube_net::{FaceOrder, Side, state::Scan};

    let text = ["white", "red", "green", "blue", "orange", "yellow"]
        .map(|word| [word; 9].join(" "))
        .join("\n");
    let scan = Scan::parse(&text, FaceOrder::Urfdlb)?;
    assert!(scan.cube().is_solved());
    assert_eq!(scan.scheme().color(Side::Down).name(), "blue");
    Ok(())
}

#[test]
fn any_size() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use cube_net::{Alg, CubeN, solver::SolverN};

    let mut cube = CubeN::solved(7)?;
    cube.turn(&"3Rw U 2F' Dw2 3L B".parse()?)?;
    let solver = SolverN::new();
    let solution: Alg = solver.solve(&cube)?;
    cube.turn(&solution)?;
    assert!(cube.is_solved());
    Ok(())
}

#[test]
fn blindfolded() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use cube_net::{CubeN, blindfold::Memo};

    let mut cube = CubeN::solved(3)?;
    cube.turn(&"R2 U' S R2 S' R2 U R2".parse()?)?;
    let memo = Memo::of(&cube)?; // Speffz, with the buffers UF and UFR
    let edges: String = memo.edges().letters(); // every target in turn; a flip or a twist is two
    assert_eq!(
        (edges.as_str(), memo.corners().letters().as_str()),
        ("BA", "")
    );
    Ok(())
}

#[test]
fn fewest_moves() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use cube_net::{Alg, Cube, Dialect, Goal, Moves, fewest_moves::InsertionFinder};

    let htr: Goal = "htr".parse()?;
    assert!(htr.is_reached(Cube::apply(&"R2 U2 F2".parse::<Moves>()?)));

    let scrambled = Cube::apply(&"R U".parse::<Moves>()?);
    let both_sides = Alg::parse_in("(R) U'", Dialect::Niss)?;
    assert!((scrambled * Cube::try_from(&both_sides)?).is_solved());

    let scrambled = Cube::apply(&"R' D R U R' D' R U' F".parse::<Moves>()?);
    let skeleton: Moves = "F'".parse()?;
    let solution: Moves = InsertionFinder::new().finish(scrambled, &skeleton)?.moves();
    assert!(scrambled.turned(&solution).is_solved() && solution.len() <= 9);
    Ok(())
}

#[test]
fn a_smart_cube() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use cube_net::{Alg, Move, Moves, smart};

    let reported: Alg = "R'@0 L@5 F2@300 R@500 L'@505".parse()?;
    let made: Alg = smart::restore_slices(&reported);
    assert_eq!(Moves::try_from(&made)?.to_string(), "M' U2 M");

    let mut follower = smart::Follower::new(&"R2 U F".parse()?);
    follower.turn(Move::R);
    follower.turn(Move::B);
    assert_eq!(follower.remaining().to_string(), "B' R U F");
    Ok(())
}

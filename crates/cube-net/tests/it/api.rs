//! The calls that programs are written against.

use std::error::Error;

use cube_net::{Alg, Axis, Cube, CubeN, Metric, Moves, Net};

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

//! Random cubes of any size.

use std::iter;

use cube_net::{Cube, CubeN};

use super::named;
use crate::events::chance::{assert_uniform, seeded};

fn random_cubes(size: usize, count: usize) -> Vec<CubeN> {
    let mut rng = seeded(size as u64);
    let cubes = iter::repeat_with(|| CubeN::random(size, &mut rng).unwrap());
    cubes.take(count).collect()
}

fn parities(cube: &CubeN) -> Vec<bool> {
    cube.arrangements()
        .filter_map(|pieces| pieces.is_odd())
        .collect()
}

#[test]
fn a_random_cube_is_a_real_one() {
    for cube in (1..=12).flat_map(|size| random_cubes(size, 20)) {
        assert_eq!(
            CubeN::from_facelets(&cube.to_facelets()).as_ref(),
            Ok(&cube)
        );
        assert_eq!(CubeN::from_cycles(cube.size(), &cube.cycles()), Ok(cube));
    }
    assert!(CubeN::random(0, &mut seeded(1)).is_err());
    assert!(CubeN::random(CubeN::MAX_SIZE + 1, &mut seeded(1)).is_err());
}

#[test]
fn the_same_seed_gives_the_same_cube() {
    assert_eq!(random_cubes(3, 1), [Cube::random(&mut seeded(3)).into()]);
    assert_eq!(
        random_cubes(4, 1)[0].to_facelets(),
        "FUUFDFBRDRDLDURBDBDDRDBFBUUBULUBLLBRFFFFDLLRLRFRUDLBFFDDRBRBLFBLULBFRDBUFRUFBULFRBLRDRLULULUUDRD"
    );
}

#[test]
fn only_the_corners_and_middle_edges_share_a_parity() {
    // The corners and two orbits of wings are three free parities on both sizes.
    assert_uniform(random_cubes(6, 800).iter().map(parities), 8);
    let odd_size = Vec::from_iter(random_cubes(7, 800).iter().map(parities));
    assert!(odd_size.iter().all(|parities| parities[0] == parities[1]));
    assert_uniform(odd_size, 8);
}

#[test]
fn each_place_holds_each_piece_equally_often() {
    let at = |cube: &CubeN, place| cube.arrangement(place).unwrap().at(place).unwrap();
    for size in [6, 7] {
        let cubes = random_cubes(size, 3_000);
        for orbit in cubes[0].arrangements().map(|pieces| pieces.orbit()) {
            let kinds = if orbit.kind().is_centers() { 6 } else { 24 };
            for place in orbit.places().step_by(7) {
                assert_uniform(cubes.iter().map(|cube| at(cube, place)), kinds);
            }
        }
        // Neither twin orbits nor neighbours are tied to each other.
        for (names, kinds) in [(["Uf3r", "Ur3f"], 6 * 6), (["UFr", "Ufr"], 24 * 6)] {
            let pair = |cube| names.map(|name| at(cube, named(name)));
            assert_uniform(cubes.iter().map(pair), kinds);
        }
    }
}

//! The table of algorithms and the states that they make.

use cube_net::{Alg, Cube, CubeN, Moves};

#[test]
fn every_algorithm_makes_its_facelets() {
    let rows: Vec<_> = include_str!("../cases/cube.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 164);
    for row in rows {
        let [size, text, facelets] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let alg: Alg = text.parse().unwrap();
        let mut cube = CubeN::solved(size.parse().unwrap()).unwrap();
        cube.turn(&alg).unwrap();
        assert_eq!(cube.to_facelets(), facelets, "{text}");
        assert_eq!(CubeN::from_facelets(facelets), Ok(cube), "{text}");
        if size == "3" {
            let cube = Cube::apply(&text.parse::<Moves>().unwrap());
            assert_eq!(cube.to_facelets(), facelets, "{text}");
            assert_eq!(Cube::try_from(&alg), Ok(cube), "{text}");
            assert_eq!(Cube::from_facelets(facelets), Ok(cube), "{text}");
        }
    }
}

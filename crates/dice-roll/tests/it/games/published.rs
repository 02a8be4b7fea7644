//! Puzzles with known answers.

use dice_roll::{Die, Direction, Game, Handedness, Map, Outcome, Position, RouteError, Side, Turn};

use super::{PIPS, keys_and_ice, map};
use crate::support::{at, rolls};

#[test]
fn levels_of_keys_and_ice() {
    let rows: Vec<&str> = include_str!("../../cases/levels.tsv")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(rows.len(), 40);
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let (map, labels) = (map(fields[0]), fields[1].parse::<Map<u32>>().unwrap());
        let labels = labels.rows().next().unwrap().try_into().unwrap();
        let game = keys_and_ice(&map, Die::new(Handedness::Right, labels));
        let is_goal = |at: Position, _: &u8| map[at.point()] == 'G';
        let (play, all) = (game.solve(is_goal), game.explore().unwrap());

        let cost = play.as_ref().map(|play| play.cost());
        assert_eq!(
            cost,
            fields[2].parse().map_err(|_| &RouteError::Unreachable),
            "{row}"
        );
        assert_eq!(all.cost_to(map.find(&'G').unwrap()), cost.ok(), "{row}");
        assert_eq!(
            all.count_cheapest(is_goal),
            Ok(fields[3].parse().unwrap()),
            "{row}"
        );
        let rested_on = all.costs().rows().flatten().flatten().count();
        assert_eq!(rested_on.to_string(), fields[4], "{row}");
        assert_eq!(all.solve(is_goal), play);
        if let Ok(play) = play {
            assert_eq!(game.replay(play.rolls()), Ok(play));
        }
    }
}

#[test]
fn painted_cube() {
    for (rows, expected) in [
        ("C.PP/PP../.PPG", Ok(15)),
        ("CPPPG/.PPP.", Ok(14)),
        ("CPPPPPPG", Err(RouteError::Unreachable)),
    ] {
        let map = map(rows);
        let (blank, start) = (Die::from_sides([false; 6]), map.find(&'C').unwrap());
        let paint = map.map(|&cell| cell == 'P');
        let game = Game::new(&map.board(|_| true), blank, start, paint, |roll, paint| {
            let (point, cube, mut next) = (roll.after().point(), roll.after().die(), paint.clone());
            next[point] = cube.bottom();
            Some(Outcome::new(1, next).with_die(cube.with_label(Side::Down, paint[point])))
        });
        let play = game.solve(|at, _| map[at.point()] == 'G' && at.die().sides() == [true; 6]);
        assert_eq!(play.clone().map(|play| play.cost()), expected);
        if let Ok(play) = play {
            assert!(play.state().cells().all(|(_, &is_painted)| !is_painted));
            assert_eq!(game.replay(play.rolls()), Ok(play));
        }
    }
}

#[test]
fn aoj_0502_rolls_and_spins() {
    let (mut die, mut sum) = (PIPS, PIPS.top());
    for command in "West North Left South Right North Left East".split(' ') {
        die = match command {
            "Left" => die.spun(Turn::Counterclockwise),
            "Right" => die.spun(Turn::Clockwise),
            direction => die.rolled(direction.parse().unwrap()),
        };
        sum += die.top();
    }
    assert_eq!(sum, 34);
}

#[test]
fn boj_14499_copies_numbers_between_the_die_and_the_map() {
    let map: Map<u8> = "0 2\n3 4\n5 6\n7 8".parse().unwrap();
    let (board, zeros) = (map.board(|_| true), Die::from_sides([0; 6]));
    let game = Game::new(&board, zeros, at(1, 4), map, |roll, map| {
        let (point, die, mut next) = (roll.after().point(), roll.after().die(), map.clone());
        let bottom = if map[point] == 0 {
            die.bottom()
        } else {
            map[point]
        };
        next[point] = if map[point] == 0 { bottom } else { 0 };
        Some(Outcome::new(1, next).with_die(die.with_label(Side::Down, bottom)))
    });
    let tops = |commands: &str| {
        let mut play = game.start().unwrap();
        let mut top_after = |direction: Direction| {
            game.roll(&mut play, direction).ok()?;
            Some(play.end().die().top())
        };
        rolls(commands)
            .iter()
            .filter_map(&mut top_after)
            .collect::<Vec<_>>()
    };
    assert_eq!(tops("SSSENNNW"), [0, 0, 3, 0, 0, 8, 6, 3]);
    assert_eq!(tops("WNSSSSEENNNNW"), tops("SSSENNNW"));
}

mod bloxorz {
    include!("../../recipes/bloxorz.rs");

    #[test]
    fn the_block_tumbles_to_the_goal_of_the_first_level() {
        main().unwrap();
        let text = solve(FIRST_LEVEL).unwrap().to_text();
        let path = [
            "5  ·   S:(■) → ■ ═ ■ → ■   ·   #     #     #   #",
            "                       ↓",
            "4  ·     ·     ·   ·   ■   ■   ■     ■     ·   #",
            "                       ║   ║   ║     ║",
            "3  #     ·     ·   ·   ■ → ■ → ■ →   ■     ·   ·",
            "                                     ↓",
            "2  #     #     #   #   #   ·   ·   G:[■]   ·   ·",
        ];
        assert!(text.contains(&path.join("\n")), "{text}");
    }
}

mod harris {
    include!("../../recipes/harris.rs");

    #[test]
    fn eight_cubes_turn_over_under_the_default_limit() {
        main().unwrap();
    }

    #[test]
    fn one_cube_rolls_in_each_beat_until_all_marks_are_up() {
        let beats = crate::playback::beats(&solve().unwrap().to_animated_svg());
        for pair in beats[1..=37].windows(2) {
            let rolling = pair[0]
                .pieces
                .iter()
                .filter(|piece| piece.faces[0].poses.len() > 1);
            assert_eq!((pair[0].pieces.len(), rolling.count()), (8, 1));
            assert_eq!(pair[0].shown(true), pair[1].shown(false));
        }
        let marks = beats[37]
            .shown(false)
            .into_iter()
            .filter(|face| face.0 == "●");
        assert_eq!(marks.count(), 8);
        assert!(beats[0].shown(false).iter().all(|face| face.0.is_empty()));
    }
}

mod tour {
    include!("../../recipes/tour.rs");

    #[test]
    fn the_chessboard_has_a_tour() {
        main().unwrap();
    }
}

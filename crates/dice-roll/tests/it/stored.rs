//! The serde forms are kept for good, so each is pinned here.

use std::fmt::Debug;

use dice_roll::{Board, Contest, Die, Direction, Face, Handedness, Map, Rolls, Route, Strip};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::{SAMPLE, at, rolls};

const DIE: &str = r#"{"handedness":"left","labels":[1,2,8,3,1,4],"top":1,"south":2}"#;

#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

#[track_caller]
fn refuse<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

fn route(rolls: &str, on: &str, cost: &str) -> String {
    format!(r#"{{"rolls":"{rolls}","die":{DIE},"start":[2,1],"on":{{{on}}},"cost":{{{cost}}}}}"#)
}

#[test]
fn each_form_is_pinned() {
    let (strip, board) = (
        Strip::new(SAMPLE, 1..=4).unwrap(),
        "..#\n...".parse::<Board>().unwrap(),
    );
    pin(
        Contest::new([1, 2, 8, 3, 1, 4], at(-1, 1), at(0, 2)).unwrap(),
        r#""1 2 8 3 1 4\n-1 1 0 2""#,
    );
    pin(rolls("N(EE)7"), r#""N(EE)7""#);
    pin(Face::Six, "6");
    pin(SAMPLE, DIE);
    pin(
        Die::new(Handedness::Right, ['a'; 6]).rolled(Direction::North),
        r#"{"handedness":"right","labels":["a","a","a","a","a","a"],"top":2,"south":6}"#,
    );
    pin(
        strip.replay(at(2, 1), &rolls("WNEE")).unwrap(),
        &route("WNEE", r#""rows":[1,4]"#, r#""labels":7"#),
    );
    pin(
        board
            .replay_with(SAMPLE, at(2, 1), &rolls("W"), |_| Some(9))
            .unwrap(),
        &route("W", r#""board":"..#\n...""#, r#""rule":9"#),
    );
    pin(strip, &format!(r#"{{"die":{DIE},"rows":[1,4]}}"#));
    pin(board, r#""..#\n...""#);
}

#[test]
fn a_map_is_stored_as_its_rows() {
    let (letters, numbers): (Map, Map<u32>) = ("S.\n#G".parse().unwrap(), "1 300".parse().unwrap());
    pin_postcard(&letters, "02020153012e0201230147");
    pin_postcard(&numbers, "010201ac02");
    pin(letters, r##"[["S","."],["#","G"]]"##);
    pin(numbers, "[[1,300]]");
    refuse::<Map<u32>>("[[1],[2,3]]", "ragged");
    refuse::<Map<u32>>("[]", "at least one row");
}

#[test]
fn invalid_values_cannot_get_in() {
    refuse::<Contest>(r#""1 2 8 3 1 51 0 1 0 1""#, "from 1 to 50");
    refuse::<Rolls>(r#""(E""#, "never closed");
    refuse::<Board>(r#"".\n..""#, "ragged");
    refuse::<Face>("7", "1 to 6 pips");
    refuse::<Die>(
        &DIE.replace(r#""south":2"#, r#""south":6"#),
        "share no edge",
    );
    refuse::<Die>(&DIE.replace("south", "east"), "unknown field");
    refuse::<Strip>(
        &format!(r#"{{"die":{DIE},"rows":[1,40]}}"#),
        "at most 32 rows",
    );
    refuse::<Route>(
        &route("WNEE", r#""rows":[1,4]"#, r#""labels":6"#),
        "cost 7, not 6",
    );
    refuse::<Route>(
        &route("WNEE", r#""rows":[1,4]"#, r#""rule":6"#),
        "on a board",
    );
    refuse::<Route>(
        &route("WNEE", r#""rows":[1,40]"#, r#""labels":7"#),
        "at most 32 rows",
    );
    refuse::<Route>(
        &route("N", r#""board":"..""#, r#""rule":1"#),
        "leaves the board",
    );
}

/// Checks that a row of a release's table opens as `value`, and is still written the same way.
#[track_caller]
fn opens_as<T>(row: Option<&str>, name: &str, value: T)
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let fields: Vec<&str> = row.unwrap().split('\t').collect();
    assert_eq!(fields[0].replace("dice_roll::", ""), name);
    pin_postcard(&value, fields[2]);
    pin(value, fields[1]);
}

#[track_caller]
fn pin_postcard<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, hex: &str) {
    let byte = |start| u8::from_str_radix(&hex[start..start + 2], 16).unwrap();
    let bytes: Vec<u8> = (0..hex.len()).step_by(2).map(byte).collect();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(postcard::to_allocvec(value).unwrap(), bytes);
}

/// Checks the rows that every release's table starts with, and returns the rest.
fn first_rows_open(table: &str) -> impl Iterator<Item = &str> {
    let die = Die::new(Handedness::Right, [1, 2, 8, 3, 1, 4]).rolled(Direction::North);
    let letters = Die::from_sides(['a', 'b', 'c', 'd', 'e', 'f']);
    let (west, east) = (at(-1_000_000_000, 1), at(1_000_000_000, 4));
    let contest = Contest::new([1, 2, 8, 3, 1, 4], west, east).unwrap();
    let strip = Strip::new(die, -2..=5).unwrap();
    let board = Board::from_fn(4, 3, |point| point != at(2, 2)).unwrap();
    let (far, near) = (rolls("EN(EEEE)499999999EENEN"), rolls("NNEE"));
    let routes = [
        strip.replay(at(1, 1), &far),
        board.replay(die, at(1, 1), &near),
        board.replay_with(die, at(1, 1), &near, |_| Some(11)),
    ];

    let mut rows = table.lines().skip(1);
    opens_as(rows.next(), "Face", Face::Five);
    opens_as(rows.next(), "Handedness", Handedness::Left);
    opens_as(rows.next(), "Die", die);
    opens_as(rows.next(), "Die<char>", letters);
    opens_as(rows.next(), "Contest", contest);
    for route in routes {
        opens_as(rows.next(), "Route", route.unwrap());
    }
    opens_as(rows.next(), "Rolls", far);
    opens_as(rows.next(), "Strip", strip);
    opens_as(rows.next(), "Board", board);
    rows
}

#[test]
fn what_the_first_release_stored_still_opens() {
    let mut rows = first_rows_open(include_str!("../cases/stored-f48e0a2.tsv"));
    assert_eq!(rows.next(), None);
}

#[test]
fn what_the_later_releases_stored_still_opens() {
    let third = include_str!("../cases/stored-ee3d0bc.tsv");
    // The third release stored the values of the second alike, and then one more.
    assert!(third.starts_with(include_str!("../cases/stored-50f4aed.tsv")));
    let mut rows = first_rows_open(third);
    let letters: Map = "S.k\n##.\nGD.".parse().unwrap();
    let numbers: Map<u32> = "1 2 3\n40 50 600".parse().unwrap();
    opens_as(rows.next(), "Map<char>", letters);
    opens_as(rows.next(), "Map<u32>", numbers);
    opens_as(rows.next(), "Point", at(-3, 4));
    opens_as(
        rows.next(),
        "Vec<Direction>",
        vec![Direction::North, Direction::West],
    );
    let blank_edge = Map::from_rows([[' ', 'S', '.'], [' ', '.', 'G']]).unwrap();
    opens_as(rows.next(), "Map<char>", blank_edge);
    assert_eq!(rows.next(), None);
}

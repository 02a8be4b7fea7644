//! A play serializes as output only.

use serde_json::json;

use super::{PIPS, keys_and_ice, map, spins_and_wraps};

#[test]
fn a_play_has_the_cell_the_labels_and_the_state_after_each_move() {
    let map = map("S~a");
    let game = keys_and_ice(&map, PIPS);
    let before = json!({ "top": 1, "east": 3, "south": 2, "bottom": 6, "west": 4, "north": 5 });
    let after = json!({ "top": 4, "east": 1, "south": 2, "bottom": 3, "west": 6, "north": 5 });
    let (start, point) = (
        json!({ "point": { "x": 1, "y": 1 }, "die": before, "state": 0 }),
        json!({ "x": 3, "y": 1 }),
    );
    assert_eq!(
        json!(game.replay_text("E").unwrap()),
        json!({
            "moves": "E",
            "cost": 4,
            "start": start,
            "end": { "point": point, "die": after, "state": 1 },
            "steps": [
                { "move": "E", "direction": "east", "cost": 4, "point": point, "die": after, "state": 1 },
            ],
        })
    );
    assert_eq!(
        json!(game.start().unwrap()),
        json!({ "moves": "", "cost": 0, "start": start, "end": start, "steps": [] })
    );
}

#[test]
fn a_named_move_has_its_text_and_no_direction() {
    let play = spins_and_wraps().replay_text("E[spin]").unwrap();
    let output = json!(play);
    assert_eq!(
        (&output["moves"], &output["cost"]),
        (&json!("E[spin]"), &json!(2))
    );
    let spun = json!({ "top": 4, "east": 5, "south": 1, "bottom": 3, "west": 2, "north": 6 });
    assert_eq!(
        output["steps"][1],
        json!({
            "move": "[spin]", "direction": null, "cost": 1,
            "point": { "x": 2, "y": 1 }, "die": spun, "state": null,
        })
    );
    assert!(postcard::to_allocvec(&play).is_ok());
}

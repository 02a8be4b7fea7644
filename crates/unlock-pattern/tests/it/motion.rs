//! Pictures that move.

use std::collections::HashMap;

use proptest::prelude::*;
use unlock_pattern::{Pattern, Shape};

use crate::support::{patterns, seeded, synthetic_study};

/// Each name, and the keyframes that it stands for.
fn keyframes(svg: &str) -> HashMap<&str, &str> {
    let rules = svg
        .lines()
        .filter_map(|line| line.strip_prefix("@keyframes "));
    rules.map(|rule| rule.split_once('{').unwrap()).collect()
}

/// For each numbered dot that appears, its number and the percentage of the loop when it has.
fn appearances(svg: &str) -> Vec<(usize, f64)> {
    let keyframes = keyframes(svg);
    let appearance = |group: &str| {
        let (name, rest) = group.split_once(' ')?;
        let label = rest
            .split_once("</g>")?
            .0
            .strip_suffix("</text>\n")?
            .rsplit_once('>')?
            .1;
        let moment = keyframes[name]
            .split_once("{opacity:0}")?
            .1
            .split_once('%')?
            .0;
        Some((label.parse().unwrap(), moment.parse().unwrap()))
    };
    svg.split("<g style=\"animation:")
        .skip(1)
        .filter_map(appearance)
        .collect()
}

#[test]
fn a_sheet_draws_each_way_in_one_loop() {
    let sheet = "0-2-4-7".parse::<Shape>().unwrap().sheet().unwrap();
    let svg = sheet
        .picture()
        .with_title("</style><script>")
        .to_animated_svg();
    assert_eq!(svg.matches("animation:unlock-finger").count(), 3);
    assert_eq!(appearances(&svg).len(), 3 * 5);
    let durations = svg
        .split("animation:")
        .skip(1)
        .map(|rest| rest.split(' ').nth(1));
    let durations = Vec::from_iter(durations);
    assert!(durations.iter().all(|duration| *duration == durations[0]));
    assert!(!svg.contains("<script") && !svg.contains(" id="));
}

#[test]
fn what_has_no_order_stays_still() {
    for picture in [
        "0-2-4-7".parse::<Shape>().unwrap().picture(),
        synthetic_study().picture(),
    ] {
        assert_eq!(picture.to_animated_svg(), picture.to_svg());
    }
}

#[test]
fn the_finger_goes_through_the_dots_in_order() {
    let svg = "10247"
        .parse::<Pattern>()
        .unwrap()
        .picture()
        .to_animated_svg();
    let finger = svg
        .lines()
        .find(|line| line.contains("animation:unlock-finger"));
    assert!(
        finger
            .unwrap()
            .contains("\"M111,45L45,45L177,45L111,111L111,177\"")
    );
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_dot_lights_when_the_finger_reaches_it(pattern in patterns(64)) {
        let mut moments = appearances(&pattern.picture().to_animated_svg());
        moments.sort_by_key(|&(number, _)| number);
        prop_assert!(moments.iter().map(|&(number, _)| number).eq(1..=pattern.dots().len()));

        // The finger moves at an even speed, from 10% of the loop to 68%.
        let (whole, mut drawn) = (pattern.strength().euclidean_length(), 0.0);
        for ((from, to), (_, moment)) in pattern.strokes().zip(&moments[1..]) {
            let [(x, y), (to_x, to_y)] = [from, to].map(|dot| pattern.lock().position(dot).unwrap());
            drawn += f64::from(x.abs_diff(to_x)).hypot(y.abs_diff(to_y).into());
            prop_assert!((moment - 10.0 - 58.0 * drawn / whole).abs() < 0.06);
        }
    }

    #[test]
    fn all_motion_heeds_a_wish_for_less(pattern in patterns(20)) {
        let svg = pattern.picture().to_animated_svg();
        let style = svg.split_once("<style>").unwrap().1.split_once("</style>").unwrap().0;
        let rules = style.strip_prefix("@media (prefers-reduced-motion:no-preference){\n").unwrap();
        let other_rules = Vec::from_iter(rules.lines().filter(|line| !line.starts_with("@keyframes")));
        prop_assert_eq!(other_rules, vec!["}"]);
    }

    #[test]
    fn pictures_can_share_a_page(first in patterns(20), second in patterns(20)) {
        let [first, second] = [first, second].map(|pattern| pattern.picture().to_animated_svg());
        let others = keyframes(&second);
        for (name, frames) in keyframes(&first) {
            prop_assert!(others.get(name).is_none_or(|other| *other == frames));
        }
    }
}

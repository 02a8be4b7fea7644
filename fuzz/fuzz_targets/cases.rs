//! Names of cases read back as they print, any solve splits into stages that add up to it, and a smart cube's
//! report keeps its cube when it is restored.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use cube_net::cases::Case2;
use cube_net::smart::restore_slices;
use cube_net::{Alg, Case, CaseKey, Cube, Method, Metric, Oll, ParseCaseError, Pll, Scheme};

/// Longer solves only slow the fuzzer down.
const MOST_MOVES: u64 = 500;

fn reads_back<T>(text: &str)
where
    T: FromStr<Err = ParseCaseError> + Display + PartialEq + Debug,
{
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(error) => assert!(text.get(error.span()).is_some()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Oll>(text);
    reads_back::<Pll>(text);
    reads_back::<Case>(text);
    reads_back::<Case2>(text);
    reads_back::<CaseKey>(text);

    let Ok(solve) = text.parse::<Alg>() else {
        return;
    };
    let (Ok(change), length @ ..=MOST_MOVES) = (Cube::try_from(&solve), solve.count(Metric::Etm))
    else {
        return;
    };
    let made = restore_slices(&solve);
    assert_eq!(Cube::try_from(&made).unwrap().upright(), change.upright());
    for &method in Method::ALL {
        let analysis = method.analyze(change.case(), &solve).unwrap();
        assert!(analysis.is_finished());
        let mut end = 0;
        for stage in &analysis {
            assert_eq!(stage.start(), end);
            assert!(text.get(stage.span()).is_some());
            assert!(stage.pause() <= stage.duration());
            end = stage.end();
        }
        assert!(
            [length, made.count(Metric::Etm)].contains(&((end + analysis.rest().len()) as u64))
        );
        let svg = analysis.sheet(Scheme::WCA).with_note(text).to_svg();
        assert!(!svg.contains("<script"));
    }
});

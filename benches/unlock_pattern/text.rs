//! Parsing, and how it grows with the input.

use std::hint::black_box;

use benches::Run;
use unlock_pattern::{Pattern, Shape};

const STROKES: &str = "(0,4),(0,7),(1,3),(2,6),(2,8),(3,4),(5,7),";

pub(crate) fn forms(run: &mut Run) {
    let pattern: Pattern = "134075826".parse().unwrap();
    for copies in [1, 10, 10_000, 100_000] {
        let text = format!("{{{}}}", STROKES.repeat(copies));
        let time = run.time(
            "text",
            &format!("shape of {} bytes to patterns", text.len()),
            || {
                assert!(
                    black_box(&text)
                        .parse::<Shape>()
                        .unwrap()
                        .patterns()
                        .eq([pattern])
                );
            },
        );
        run.note_time(
            &format!("{} strokes, from text to patterns", 7 * copies),
            time,
            1,
        );
    }
    // A pattern has at most 64 dots, so only the space around them can grow.
    for padding in [0, 100_000, 1_000_000] {
        let text = format!("{pattern}{}", " ".repeat(padding));
        let time = run.time("text", &format!("pattern of {} bytes", text.len()), || {
            assert_eq!(black_box(&text).parse(), Ok(pattern));
        });
        run.note_time(
            &format!("parsing a pattern of {} bytes", text.len()),
            time,
            1,
        );
    }
}

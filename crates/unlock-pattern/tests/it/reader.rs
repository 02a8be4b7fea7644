//! A study's patterns, from rows of text.

use unlock_pattern::study::{CellErrorKind, NumberingError, Reader};
use unlock_pattern::{Lock, Notation};

use crate::support::lock;

const FROM_ZERO: Reader = Reader::new(Lock::ANDROID, Notation::Numbers);

#[test]
fn a_cell_reads_as_the_clean_one() {
    for cell in [
        "10367",
        "=\"10367\"",
        "\"=\"\"10367\"\"\"",
        "'10367",
        "10367.0",
        " 10367,00 ",
        "\"10367.0\"",
        "10367.000000",
        "10367.0,,",
    ] {
        assert_eq!(
            FROM_ZERO.read_cell(cell),
            Ok("10367".parse().ok()),
            "{cell}"
        );
    }
    for cell in ["", " ", "NA", "nan", "\"#N/A\"", "."] {
        assert_eq!(FROM_ZERO.read_cell(cell), Ok(None), "{cell}");
    }
    for cell in ["10367.5", "10367.", "10367,000", "10367.0.0"] {
        assert!(FROM_ZERO.read_cell(cell).is_err(), "{cell}");
    }
}

#[test]
fn a_last_dot_of_zero_is_no_decimal() {
    for (side, cell, dots) in [(3, "1.0", [1, 0]), (5, "11.0", [11, 0])] {
        let lock = lock(side, side).with_min_length(2).unwrap();
        let pattern = Reader::new(lock, Notation::Numbers).read_cell(cell);
        assert_eq!(pattern, Ok(Some(lock.pattern(dots).unwrap())));
    }
}

#[test]
fn an_error_names_the_row_the_place_and_the_cause() {
    let bad = FROM_ZERO.read(["0125", "", "=\"0258\"", "0"]).unwrap_err();
    assert_eq!((bad.index, bad.error.span()), (2, 3..4));
    assert!(
        bad.to_string()
            .starts_with("the row at index 2: the stroke from 0 to 2 passes")
    );

    let kind_of = |cell| FROM_ZERO.read_cell(cell).unwrap_err().kind().clone();
    for cell in [
        "03678 17",
        "03678\t1",
        "03678,17.0",
        "     17 03678",
        "\"1\" \"03678\"",
        "0-3-6-7 8",
        "[0, 3, 6, 7], 8",
        "0 3 6 7 17",
        "adgh: 3",
        "14789 2",
    ] {
        assert_eq!(kind_of(cell), CellErrorKind::WithNumber, "{cell}");
    }
    for cell in ["0 1 2 5 5", "0,1,2,5,9", "0258 17"] {
        assert!(matches!(kind_of(cell), CellErrorKind::Pattern(_)), "{cell}");
    }
}

#[test]
fn the_numbering_is_inferred_only_where_the_rows_show_it() {
    let from_one = NumberingError::CountsFromOne {
        index: 1,
        number: 9,
    };
    for (rows, expected) in [
        (["1247", "01247"], Ok(FROM_ZERO)),
        (["'1247", "'10247"], Ok(FROM_ZERO)),
        (["bcfe", "NA"], Ok(FROM_ZERO)),
        (["1-0-3-6", "3-6-9-8"], Ok(FROM_ZERO)),
        (["1247", "10247"], Err(NumberingError::NoLeadingZero)),
        (["1247.0", "10247.0"], Err(NumberingError::NoLeadingZero)),
        (["1254", "2-1-4-5"], Err(NumberingError::NoDotZero)),
        (["1254", "15963.0"], Err(from_one)),
    ] {
        assert_eq!(Reader::infer(Lock::ANDROID, rows), expected, "{rows:?}");
    }
}

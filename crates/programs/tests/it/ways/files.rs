//! Studies as people and spreadsheets save them.

use super::{fed, ways};

/// The cells of `--table --column pattern` up to the first score, and what it says besides.
pub(super) fn table(input: &str) -> (Vec<String>, String) {
    let ended = fed(&["--table", "--column", "pattern"], input.as_bytes());
    let mut reader = csv::ReaderBuilder::new();
    let rows = reader
        .has_headers(false)
        .from_reader(ended.out.as_bytes())
        .into_records();
    let rows = rows.map(|row| {
        let row = row.unwrap();
        Vec::from_iter(row.iter().take(row.len() - 19)).join("|")
    });
    assert_eq!(ended.code, i32::from(ended.err.contains("error")));
    (rows.collect(), ended.err)
}

/// How many patterns `--study --column pattern` finds, or else its refusal.
pub(super) fn study(flags: &[&str], input: &[u8]) -> Result<String, String> {
    let flags = [
        &["--study", "--column", "pattern", "--max-guesses=10"],
        flags,
    ]
    .concat();
    let ended = fed(&flags, input);
    let count = ended
        .out
        .lines()
        .find_map(|line| line.strip_prefix("Patterns on the 3×3 lock: "));
    assert_eq!(ended.code, i32::from(count.is_none()));
    count.map(str::to_owned).ok_or(ended.err)
}

#[test]
fn the_table_names_each_bad_line_and_goes_on() {
    let ended = fed(
        &["--table"],
        b"pattern\r\n0347\r\n\r\n0258\r\ngfeh\r\n,,\r\nADEH\r\n",
    );
    let rows: Vec<_> = ended.out.lines().collect();
    assert_eq!(
        rows[1],
        "2,0.3.4.7,1,weak,6.339850,0.188667,4,1,2,0,0,3.000000,3,0,0,0,2,weak,very weak,weak,89"
    );
    assert!(
        rows.len() == 4 && rows[2].starts_with("5,6.5.4.7,") && rows[3].starts_with("7,0.3.4.7,")
    );
    assert_eq!(rows[0].split(',').count(), rows[1].split(',').count());
    assert!(ended.err.contains("(line 1, column 1)") && ended.err.contains("(line 4, column 2)"));
    assert!(ended.code == 1);
}

#[test]
fn a_column_is_read_with_any_delimiter_and_the_others_are_kept() {
    let input = "id|Pattern|note\r\n7|\"0,1,2,5\"|\"a; \"\"b\"\",\nc\"\r\n\r\n||\r\n8|0367\r\n";
    for delimiter in [",", ";", "\t"] {
        let (rows, remarks) = table(&input.replace('|', delimiter));
        let expected = [
            "id|Pattern|note|line|ways_pattern",
            "7|0,1,2,5|a; \"b\",\nc|2|0.1.2.5",
            "8|0367||6|0.3.6.7",
        ];
        assert!(
            rows == expected && !remarks.contains("error"),
            "{rows:?} {remarks}"
        );
    }
    assert_eq!(table("pattern\n0,1,2,5\n").0[1], "0,1,2,5|2|0.1.2.5");
    let (rows, remarks) = table("A study, 2nd wave\n\nid;pattern\n1;0125\n");
    assert!(rows[1] == "1|0125|4|0.1.2.5" && remarks.contains("the header is line 3"));
}

#[test]
fn a_formula_stays_text_and_a_number_stays_a_number() {
    let (rows, _) = table("pattern;@a;b;c;d;e;f;g\n0125;=1+1; +A1;-2+3;-2.5;-2,5;-inf;\x1b[2J\n");
    assert!(rows[0].starts_with("pattern|'@a|b"));
    assert!(rows[1].starts_with("0125|'=1+1|' +A1|'-2+3|-2.5|-2,5|'-inf|\u{fffd}[2J|"));

    for (cell, written) in [
        ("x;=1+1", "x;'=1+1"),
        ("y\t=1+1", "y\t'=1+1"),
        ("z\n @a; -b", "z\n' @a;' -b"),
        ("x;\"=1+1\"", "x;'\"=1+1\""),
        ("＝1+1", "'＝1+1"),
        ("-5%+A1", "'-5%+A1"),
        ("-", "-"),
        ("-5%", "-5%"),
        ("-1,200.50", "-1,200.50"),
        ("a-b; c=d", "a-b; c=d"),
    ] {
        let (rows, _) = table(&format!(
            "pattern,note\n0125,\"{}\"\n",
            cell.replace('"', "\"\"")
        ));
        assert_eq!(rows[1], format!("0125|{written}|2|0.1.2.5"));
    }
}

#[test]
fn a_bad_row_or_header_is_named() {
    for (input, cause) in [
        (
            "id,pattern\n0258,0258\n",
            "not yet taken (line 2, column 7)",
        ),
        ("id,pattern\n\"a\"\"\nb\",0129\n", "(line 3, column 7)"),
        ("id,pattern\n1,012\n", "too short"),
        ("id,pattern\n1,0,1,2,5\n", "more cells than the header"),
        ("pattern,note\n0125,\"a\n0124,b\n", "a quote is not closed"),
        (
            "id,dots\n1,0125\n",
            "no column is named `pattern`; the input starts `id,dots`",
        ),
        ("pattern,Pattern\n0125,0124\n", "two columns are named"),
    ] {
        let (rows, remarks) = table(input);
        assert!(
            rows.len() <= 1 && remarks.contains(cause),
            "{input:?}: {remarks}"
        );
    }
}

#[test]
fn a_stray_quote_loses_no_row() {
    for input in [
        "pattern,note\n0125,\"5 inch\n0124,b\n0367,a 7\" screen\n0147,c\n",
        "pattern,note\n0125,\"5 inch\n0124,b\n0367,a 7\"\n0147,c\n",
        "note;pattern\n\"5 inch;0125\nb;0124\n7\";0367\n",
        "pattern,note\n0125,\"5 inch\n0124,\"b\"\n",
        "pattern,note\n0125,\"5 inch\nNA,7\"\n",
        "pattern,note\n0125,\"5 inch\n0124,b\n",
    ] {
        let refusal = study(&[], input.as_bytes()).unwrap_err();
        assert!(
            refusal.contains("quote") && refusal.contains("(line 2, "),
            "{input:?}: {refusal}"
        );
    }
    let in_header = study(&[], b"pattern,\"note\n0125,7\"\n0124,b\n").unwrap_err();
    assert!(in_header.contains("(line 1, "), "{in_header}");

    for whole in [
        "pattern,note\n0125,a 7\" screen\n0124,5\"\n",
        "pattern,note\n0125,\"two, or\nthree, \"\"lines\"\"\n\"\n0124,b\n",
        "id,note,pattern\n1,\"a\nb, c\",0125\n2,5\" wide,0124\n",
    ] {
        assert_eq!(
            study(&[], whole.as_bytes()).unwrap(),
            "2 (2 distinct)",
            "{whole:?}"
        );
    }
}

#[test]
fn a_numbering_in_doubt_must_be_stated() {
    for (input, cause) in [
        (
            "1247\n10247\n48763\n34567\n",
            "no run of digits starts with 0",
        ),
        ("0-1-2-4\n\"1247\"\n", "no run of digits starts with 0"),
        ("1254\n2145\n", "no pattern uses dot 0"),
        ("1-2-5-4\n", "no pattern uses dot 0"),
    ] {
        for job in [
            &["--table"][..],
            &["--study"],
            &["--guesses=1", "--train=-"],
            &["--guesses=1", "--blocklist=-"],
        ] {
            let ended = fed(job, input.as_bytes());
            assert_eq!((ended.code, &*ended.out), (1, ""), "{job:?}");
            assert!(
                ended.err.contains(cause) && ended.err.contains("--from-zero"),
                "{}",
                ended.err
            );
        }
        let stated = fed(&["--table", "--from-zero"], input.as_bytes());
        assert_eq!((stated.code, &*stated.err), (0, ""));
    }
    for clear in [
        "01247\n10247\n",
        "1.2.4.7\n1.0.2.4.7\n",
        "'1247\n'10247\n",
        "bcfe\n",
    ] {
        assert_eq!(fed(&["--table"], clear.as_bytes()).err, "", "{clear:?}");
    }
    let keypad = fed(&["--table", "--keypad"], b"2365\n");
    assert!(keypad.err.is_empty() && keypad.out.contains("\n1,2.3.6.5,"));
    assert!(
        fed(&["--table"], b"1254\n3698\n")
            .err
            .contains("there is no 9")
    );
}

#[test]
fn a_zero_that_a_spreadsheet_was_made_to_keep_is_read() {
    let cells = [
        "=\"03678\"",
        "\"=\"\"03678\"\"\"",
        "'03678",
        "’03678",
        " '03678 ",
        "'03678'",
        "\t03678",
    ];
    let lines = cells.join("\n");
    assert_eq!(
        study(
            &[],
            format!("id,pattern\n1,{}", cells.join("\n2,")).as_bytes()
        )
        .unwrap(),
        "7 (1 distinct)"
    );
    assert_eq!(
        fed(&["--table"], lines.as_bytes())
            .out
            .matches(",0.3.6.7.8,")
            .count(),
        7
    );
    assert!(
        fed(&["--table"], b"=\"0258\"")
            .err
            .contains("(line 1, column 4)")
    );
    assert_eq!(fed(&["--table"], b"'0','1','2','5'").code, 0);
}

#[test]
fn a_row_with_no_pattern_is_left_out_and_counted() {
    let input = "id,pattern\n1,0125\n2,\n3,NA\n4\n5, n/a \n6,#N/A\n7,0124\n";
    assert_eq!(study(&[], input.as_bytes()).unwrap(), "2 (2 distinct)");
    let (rows, remarks) = table(input);
    assert!(
        rows.len() == 3 && remarks.ends_with("blank or NA: 5\n"),
        "{remarks}"
    );
}

#[test]
fn another_columns_encoding_is_no_obstacle_to_a_study() {
    let input = b"name,pattern\nL\xf8ge,0125\nb,0124\n";
    assert_eq!(study(&[], input).unwrap(), "2 (2 distinct)");
    assert!(
        study(&[], b"name,pattern\na,01\xf825\n")
            .unwrap_err()
            .contains("(line 2, column 5)")
    );
    // A table would have to write the name out again.
    assert!(
        fed(&["--table", "--column=pattern"], input)
            .err
            .contains("save it as UTF-8")
    );
}

#[test]
fn a_column_of_counts_is_chosen_or_ignored() {
    let input = b"pattern;Count\n0124678;1.7e+01\n03678;30.0\n0125; 4\n0124;0\n";
    assert_eq!(
        study(&["--counts", "count"], input).unwrap(),
        "51 (3 distinct)"
    );
    assert_eq!(study(&["--no-counts"], input).unwrap(), "4 (4 distinct)");
    for name in ["count", "Frequency"] {
        let refusal = study(&[], format!("pattern,{name}\n0125,3\n").as_bytes()).unwrap_err();
        assert!(
            refusal.contains("--counts") && refusal.contains("--no-counts"),
            "{refusal}"
        );
    }
    for bad in ["", "-1", "2.5", "1.000", "\"1,000\"", "many", "NaN", "inf"] {
        let refusal = study(
            &["--counts=n"],
            format!("pattern,n\n0125,{bad}\n").as_bytes(),
        );
        assert!(refusal.unwrap_err().contains("whole number"), "{bad}");
    }
    assert!(
        study(&["--counts=n"], input)
            .unwrap_err()
            .contains("is named `n`")
    );
    assert!(
        study(&["--counts=n"], b"pattern,n\n0125,18446744073709551615\n")
            .unwrap_err()
            .contains("holds up to")
    );

    let written_out = [
        "0124678\n".repeat(17),
        "03678\n".repeat(30),
        "0125\n".repeat(4),
    ]
    .concat();
    let counted = fed(&["--study", "--column=pattern", "--counts=count"], input);
    assert_eq!(counted.out, fed(&["--study"], written_out.as_bytes()).out);
    assert!(
        ways(&["--study", "--counts=count"])
            .err
            .contains("it needs --column")
    );
}

#[test]
fn a_row_of_too_many_cells_is_refused() {
    let row = |cell: &str| format!("pattern\n0125{}\n", cell.repeat(100_000));
    for cell in [",", ";5\"", ",\"\n\""] {
        assert!(
            study(&[], row(cell).as_bytes())
                .unwrap_err()
                .contains("up to 100,000 cells"),
            "{cell:?}"
        );
    }
}

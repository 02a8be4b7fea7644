//! Studies as R, pandas and Qualtrics write them.

use super::fed;
use super::files::{study, table};

#[test]
fn no_usual_column_of_counts_is_overlooked() {
    for name in [
        "n",
        "N",
        "Freq",
        "_freq",
        "counts",
        "size",
        "total",
        "times",
        "weight",
        "0",
        "n_users",
        "numPeople",
        "pattern_count",
        "Count of pattern",
        "count(*)",
        "Times chosen",
    ] {
        let input = format!("pattern,{name}\n0124678,61\n03678,30\n");
        let refusal = study(&[], input.as_bytes()).unwrap_err();
        assert!(
            refusal.contains(&format!("is named `{name}` (line 1); add --counts")),
            "{refusal}"
        );
        let counted = study(&["--counts", name], input.as_bytes());
        assert_eq!(counted.unwrap(), "91 (2 distinct)");
    }
    let others = b"pattern,dot_count,Q2_Click Count,participant,size\n0125,4,7,1,3x3\n";
    assert_eq!(study(&[], others).unwrap(), "1 (1 distinct)");
}

#[test]
fn a_qualtrics_export_is_read() {
    let (names, rows) = ("ResponseId,pattern\n", "R_1,0125\nR_2,\nR_3,03678\n");
    let questions = "Response ID,\"Draw a pattern,\nlike \"\"this\"\":\n0125\"\n";
    let ids = "\"{\"\"ImportId\"\":\"\"_recordId\"\"}\",\"{\"\"ImportId\"\":\"\"QID1\"\"}\"\n";
    let input = [names, questions, ids, rows].concat();
    assert_eq!(
        table(&input).0[1..],
        ["R_1|0125|6|0.1.2.5", "R_3|03678|8|0.3.6.7.8"]
    );
    for input in [
        input.clone(),
        input.replace(',', "\t"),
        [names, ids, rows].concat(),
    ] {
        assert_eq!(study(&[], input.as_bytes()).unwrap(), "2 (2 distinct)");
    }
    // An answer is never taken for the row of questions.
    let sorted = [names, "R_0,0124\n", ids, rows].concat();
    assert!(
        study(&[], sorted.as_bytes())
            .unwrap_err()
            .contains("(line 3, ")
    );
}

#[test]
fn a_table_from_r_or_pandas_is_read() {
    for input in [
        "\"pattern\"\n\"2\" \"0125\"\n\"1\" \"03678\"\n",
        "pattern\n1 0125\n2 03678\n",
        "pattern\tage\n7\t0125\t20\n3\t03678\tNA\n",
        "\"pattern\",\"age\"\n\"1\",\"0125\",20\n\"2\",\"03678\",21\n",
        "\"note\" \"pattern\"\n\"1\" \"a \\\"b c\\\" d\" \"0 1 2 5\"\n\"2\" \"\" \"0 3 6 7 8\"\n",
        "id  pattern\n 9     0125\n10    03678\n",
    ] {
        assert_eq!(
            study(&[], input.as_bytes()).unwrap(),
            "2 (2 distinct)",
            "{input}"
        );
    }
    let (rows, _) = table("\"id\" \"pattern\"\n\"1\" 1247 \"0125\"\n");
    assert_eq!(
        rows,
        ["|id|pattern|line|ways_pattern", "1|1247|0125|2|0.1.2.5"]
    );

    let floats = b",pattern\n0,15963.0\n1,\n2,15963.0\n";
    assert_eq!(study(&["--keypad"], floats).unwrap(), "2 (1 distinct)");
    assert!(
        study(&[], floats)
            .unwrap_err()
            .contains("--keypad (line 2, ")
    );
}

#[test]
fn a_layout_in_doubt_is_not_guessed() {
    for (input, cause) in [
        ("pattern\n17 03678\n11 0125\n", "a pattern and a number"),
        (
            "pattern,id\n0125,1247,a\n0124,1254,b\n",
            "more cells than the header",
        ),
        (
            "id pattern age\n1 0125 20\n1247 21\n",
            "fewer cells than the header",
        ),
        ("n pattern\n17  03678\n11  0125\n", "add --counts n"),
        ("first,pattern\n1,0124,0125\n", "row names too"),
        ("unlock pattern\n0125\n", "no column is named"),
    ] {
        let refusal = study(&[], input.as_bytes()).unwrap_err();
        assert!(refusal.contains(cause), "{input}: {refusal}");
    }
}

#[test]
fn lines_with_counts_get_one_message_whose_advice_works() {
    for (header, line) in [
        ("pattern count\n", "03678 3\n"),
        ("count pattern\n", "      3 03678\n"),
    ] {
        let lines = line.repeat(100);
        let refusal = fed(&["--study"], lines.as_bytes()).err;
        assert_eq!(refusal.matches("a pattern and a number").count(), 1);
        assert!(
            refusal.lines().count() == 4 && refusal.ends_with(": 100\n"),
            "{refusal}"
        );
        let mended = study(&["--counts", "count"], [header, &lines].concat().as_bytes());
        assert_eq!(mended.unwrap(), "300 (1 distinct)");
    }
    let unchosen = fed(
        &["--study"],
        ["id,pattern\n", &"1,0125\n".repeat(50)].concat().as_bytes(),
    );
    assert!(unchosen.err.lines().count() == 4 && unchosen.err.contains("use --column NAME"));
}

#[test]
fn errors_take_at_most_twenty_lines_and_are_then_counted() {
    for (bad, lines) in [(6, 18), (7, 7), (500, 20)] {
        for job in ["--study", "--table"] {
            let said = fed(&[job], "0125\n0121\n".repeat(bad).as_bytes()).err;
            assert_eq!(said.lines().count(), lines + 1, "{said}");
            assert!(said.contains("(line 12, column 4)") && said.ends_with(&format!(": {bad}\n")));
        }
    }
}

//! Reads a study that has a column of groups.

use std::collections::BTreeMap;

use programs::console::{self, Failure};
use serde_json::json;
use unlock_pattern::{Corpus, Lock, Pattern};

use crate::args::Args;
use crate::corpus::{self, in_file};
use crate::responses::Responses;

/// More would not fit side by side, and are more likely a column of participants.
const MAX_GROUPS: usize = 12;

/// About two in five people start at dot 0, so of this many nearly always one does.
const ROWS_TO_SHOW_A_ZERO: usize = 20;

struct Group {
    first_line: usize,
    counts: Vec<(Pattern, u64)>,
}

/// Each group's name and patterns, in the order of their names. There is at least one.
pub(crate) fn read(
    args: &Args,
    lock: Lock,
    column_name: &str,
) -> Result<Vec<(String, Corpus)>, Failure> {
    let path = args.file();
    let text = corpus::study_text(path)?;
    let responses = Responses::new(args, lock, &text)?;
    let header =
        (responses.header.as_ref()).ok_or_else(|| Failure::new("--groups needs --column"))?;
    let column = header.other_column(column_name)?;

    let (mut groups, mut ungrouped) = (BTreeMap::<String, Group>::new(), 0);
    let responses = responses.with_counts()?;
    corpus::for_each(&responses, path, |response| {
        let name = response.cells.get(column).unwrap_or_default().trim();
        // Other marks for no value, such as `none`, may well name a group.
        if matches!(name, "" | "NA") {
            ungrouped += 1;
        } else if response.count > 0 {
            let first_line = response.line;
            if !groups.contains_key(name)
                && let Some(cause) = fault_of_new_name(name, &groups)
            {
                return Err(in_file(path, Failure::new(cause).on_line(first_line)));
            }
            let new = Group {
                first_line,
                counts: Vec::new(),
            };
            let group = groups.entry(name.into()).or_insert(new);
            group.counts.push((response.pattern, response.count));
        }
        Ok(())
    })?;
    if ungrouped > 0 {
        console::remark(format_args!(
            "note: rows left out, since their group is blank or NA: {ungrouped}"
        ));
    }
    if groups.is_empty() {
        return Err(in_file(
            path,
            Failure::new("no row has both a pattern and a group"),
        ));
    }

    for (name, group) in &groups {
        if group.counts.len() >= ROWS_TO_SHOW_A_ZERO {
            let doubt = responses.check_numbering_of(|row| row.cell(column).trim() == name);
            doubt.map_err(|doubt| in_file(path, doubt.about(format!("the group `{name}`"))))?;
        }
    }

    let collect = |(name, Group { first_line, counts })| {
        match Corpus::from_counts(lock, counts) {
        // It is most likely a slip, and every other group would be cut to its size.
        Ok(corpus) if corpus.count() == 1 => Err(Failure::new(format_args!(
            "the group `{name}` has one pattern (line {first_line}); mend its name, or remove the row"
        )).caused_by(&json!({ "line": first_line }))),
        Ok(corpus) => Ok((name, corpus)),
        Err(error) => Err(Failure::new(error)),
    }
    };
    let groups: Result<_, _> = groups.into_iter().map(collect).collect();
    groups.map_err(|failure| in_file(path, failure))
}

fn fault_of_new_name(name: &str, groups: &BTreeMap<String, Group>) -> Option<String> {
    let plain = |name: &str| name.trim_end_matches('.').to_lowercase();
    if name.contains(char::REPLACEMENT_CHARACTER) {
        // Names that differ only in the letters that were lost would become one group.
        Some("save the file as UTF-8, since a group's name is not".into())
    } else if groups.len() == MAX_GROUPS {
        Some(format!("there are over {MAX_GROUPS} groups"))
    } else {
        let twin = groups.keys().find(|known| plain(known) == plain(name))?;
        Some(format!(
            "`{twin}` and `{name}` may be one group or two; spell them alike, or rename one"
        ))
    }
}

//! Prints each cube's results, as text or as a line of JSON.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use clap::Args;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::console::{self, Failure, Outputs};

#[derive(Args, Clone, Copy)]
pub(crate) struct Form {
    /// Print JSON Lines: one object for each cube or scramble, and nothing else
    #[arg(long)]
    json: bool,
}

/// All that is printed of one cube. Each result is added in both forms, so that neither lacks any.
#[derive(Default)]
pub(crate) struct Record {
    is_json: bool,
    fields: Map<String, Value>,
    heading: Option<String>,
    /// The net, the lesson or the table.
    body: Option<String>,
    facts: Vec<String>,
    /// Why results are missing. Those that were found are printed all the same.
    pub(crate) shortfall: Option<Failure>,
}

impl Record {
    pub(crate) fn is_json(&self) -> bool {
        self.is_json
    }

    /// A field of the JSON, or else these lines of `label: value`.
    pub(crate) fn add(
        &mut self,
        name: &str,
        value: impl Serialize,
        lines: impl IntoIterator<Item = (&'static str, String)>,
    ) {
        if self.is_json {
            self.fields.insert(name.to_owned(), json!(value));
        } else {
            let line = |(label, value)| console::printable(format!("{label}: {value}").trim_end());
            self.facts.extend(lines.into_iter().map(line));
        }
    }

    /// A result that has the same name in both forms.
    pub(crate) fn add_fact(&mut self, name: &'static str, value: impl Serialize + Display) {
        self.add(name, &value, [(name, value.to_string())]);
    }

    pub(crate) fn set_heading(&mut self, name: &str, text: &str) {
        self.add(name, text, []);
        self.heading = Some(console::printable(text.trim()));
    }

    pub(crate) fn set_body(
        &mut self,
        name: &str,
        value: impl Serialize,
        text: impl FnOnce() -> String,
    ) {
        self.add(name, value, []);
        self.body = (!self.is_json).then(text);
    }

    /// Says which line of a file of cubes it is about. A failure is then printed too, to hold that
    /// line's place.
    pub(crate) fn set_line(&mut self, number: usize, text: &str) {
        self.add("line", number, []);
        self.set_heading("input", text);
        self.shortfall = self.shortfall.take().map(|failure| failure.on_line(number));
        if let Some(Failure::Message(message)) = &self.shortfall {
            let (value, text) = (json!(message), message.to_string());
            let first_line = text.lines().next().unwrap_or_default().to_owned();
            self.add("error", value, [("error", first_line)]);
        }
    }
}

/// Where a run's records and files go.
pub(crate) struct Output {
    pub(crate) files: Outputs,
    is_json: bool,
    /// Whether the last record had a body, if any has been printed.
    had_body: Option<bool>,
}

impl Output {
    pub(crate) fn new<'a>(
        form: Form,
        inputs: impl IntoIterator<Item = &'a Path>,
        files: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, Failure> {
        Ok(Self {
            files: Outputs::new(inputs, files)?.with_json(form.json)?,
            is_json: form.json,
            had_body: None,
        })
    }

    pub(crate) fn record(&self) -> Record {
        Record {
            is_json: self.is_json,
            ..Record::default()
        }
    }

    /// The record of a cube that has no results.
    pub(crate) fn failed(&self, failure: Failure) -> Record {
        Record {
            shortfall: Some(failure),
            ..self.record()
        }
    }

    /// Where a file has taken standard output, this prints on standard error.
    pub(crate) fn print(&mut self, record: &Record) -> Result<(), Failure> {
        let mut out = self.files.text();
        if self.is_json {
            console::write_json(&mut out, &record.fields)?;
            return Ok(out.flush()?);
        }
        let has_body = record.body.is_some();
        let had_body = self.had_body.replace(has_body);
        let gap_before = had_body
            .is_some_and(|had_body| had_body || has_body)
            .then_some("");
        let gap_within = (has_body && !record.facts.is_empty()).then_some("");
        let lines = [
            gap_before,
            record.heading.as_deref(),
            record.body.as_deref(),
            gap_within,
        ];
        for line in lines
            .into_iter()
            .flatten()
            .chain(record.facts.iter().map(String::as_str))
        {
            writeln!(out, "{line}")?;
        }
        Ok(out.flush()?)
    }
}

//! Finds the stickers in JSON.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use nojson::{JsonParseError, RawJson, RawJsonValue};

use super::error::{ParseScanError, ParseScanErrorKind};
use super::keys::{Key, Keying};
use super::words::Word;
use crate::names::characters::{is_line_end, is_space};

/// The words of `body`, which is a part of `text`, if it has JSON's objects or escapes. Plain lists read
/// as any other text does.
pub(super) fn read<'a>(text: &str, body: &'a str) -> Result<Option<Vec<Word<'a>>>, ParseScanError> {
    let mut lines = body
        .split(is_line_end)
        .map(|line| line.trim_start_matches(is_space));
    let Some(first) = lines.find(|line| line.starts_with(['{', '['])) else {
        return Ok(None);
    };
    let mut rest = body[Word::within(body, first).span.start..].trim_end_matches(is_space);
    let has_object = rest
        .split('{')
        .skip(1)
        .any(|after| after.trim_start().starts_with('"'));
    if !has_object && !rest.contains("\\u") {
        return Ok(None);
    }
    // There may be a value on each line, and a comment at the end.
    let mut words = Vec::new();
    while !rest.is_empty() && !rest.starts_with('#') {
        let (parsed, end) = match RawJson::parse_jsonc(rest) {
            Err(JsonParseError::UnexpectedTrailingChar { position, .. }) => {
                (RawJson::parse_jsonc(&rest[..position]), position)
            }
            whole => (whole, rest.len()),
        };
        let (json, _) = parsed.map_err(|error| invalid(text, rest, &error))?;
        words.extend(words_of(text, json.value())?);
        rest = &rest[end..];
    }
    Ok(Some(words))
}

fn words_of<'a>(text: &str, value: RawJsonValue<'a, '_>) -> Result<Vec<Word<'a>>, ParseScanError> {
    if let Ok(mut items) = value.to_array() {
        return items.try_fold(Vec::new(), |mut words, item| {
            words.extend(words_of(text, item)?);
            Ok(words)
        });
    }
    let Ok(members) = value.to_object() else {
        return Ok(unquoted(text, value).split().collect());
    };
    let members: Vec<_> = members
        .map(|(key, value)| (Key::of(&unquoted(text, key)), value))
        .collect();
    if let Some(keying) = Keying::of(members.iter().map(|(key, _)| key)) {
        // Any other member is a note, such as the time of the scan.
        let known = members.into_iter().filter(|(key, _)| keying.knows(key));
        let entries = known.map(|(key, value)| Ok((key, words_of(text, value)?)));
        return keying.arrange(entries.collect::<Result<_, ParseScanError>>()?);
    }

    // In an object such as `{"size": 3, "colors": […]}`, the colours take more room than all the rest.
    let total: usize = members
        .iter()
        .map(|(_, value)| value.as_raw_str().len())
        .sum();
    let main = members
        .iter()
        .find(|(_, value)| 2 * value.as_raw_str().len() > total);
    match (main, members.first()) {
        (Some(&(_, value)), _) => words_of(text, value),
        (None, Some((key, _))) => Err(key.error(ParseScanErrorKind::UnknownKey)),
        (None, None) => Ok(Vec::new()),
    }
}

/// A string's own characters, or any other value as it is written.
fn unquoted<'a>(text: &str, value: RawJsonValue<'a, '_>) -> Word<'a> {
    let mut word = Word::within(text, value.as_raw_str().trim_matches('"'));
    if let Ok(decoded @ Cow::Owned(_)) = value.to_unquoted_string_str() {
        word.text = decoded;
    }
    word
}

/// `json` is the part of `text` that gave the error.
fn invalid(text: &str, json: &str, error: &JsonParseError) -> ParseScanError {
    let kind = match error {
        JsonParseError::UnexpectedEos { .. } => ParseScanErrorKind::UnfinishedJson,
        _ => ParseScanErrorKind::InvalidJson,
    };
    let rest = json.get(error.position()..).unwrap_or(json);
    let at = Word::within(text, rest).span.start;
    ParseScanError::new(at..at, kind)
}

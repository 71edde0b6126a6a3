//! The answer that a reply marks as such. All that stands round it is reasoning, whatever boards that has.

use crate::format::notation::json_value::Json;
use crate::support::source::Source;

const TAG: &str = "<answer>";
const BOX: &str = r"\boxed{";

/// What the last mark holds, or else the whole text. If that is a JSON object with an `answer`, it is that value.
pub(super) fn answer(reply: &Source) -> Source {
    let marked = last_mark(&reply.text).unwrap_or(&reply.text);
    match answer_key(marked) {
        Some(value) => {
            let place = reply.part(value.0);
            value.string().map_or(place.clone(), |text| Source { text, ..place })
        }
        None => reply.part(marked),
    }
}

/// Of marks inside each other, the inner one opens last.
///
/// One that is never closed runs to the end, since a model is often stopped at the closing tag or cut off before it.
/// But if nothing in it could be a cell, it is only a mention of the mark.
fn last_mark(text: &str) -> Option<&str> {
    let lower = text.to_ascii_lowercase();
    let mut end = text.len();
    for (start, _) in lower.rmatch_indices(['<', '\\']) {
        let Some(opening) = [TAG, BOX].into_iter().find(|opening| lower[start..].starts_with(opening)) else {
            continue;
        };
        let inside = start + opening.len()..end;
        let length =
            if opening == TAG { lower[inside.clone()].find("</answer>") } else { closing_brace(&text[inside.clone()]) };
        let inside = &text[inside];
        match length {
            Some(length) => return Some(&inside[..length]),
            None if inside.contains(|mark: char| mark.is_ascii_digit() || mark == 'Q') => return Some(inside),
            None => end = start,
        }
    }
    None
}

fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.find(|mark| {
        match mark {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}

/// An object that also has a puzzle is a copy of that, with its own rules for reading.
fn answer_key(text: &str) -> Option<Json<'_>> {
    let object = Json::new(text.get(text.find('{')?..=text.rfind('}')?)?).ok()?;
    let mut answer = None;
    let mut has_puzzle = false;
    let members = object.members(|key, value| {
        match key.string()?.as_str() {
            "answer" => answer = Some(value),
            "givens" | "entries" | "placed" | "regions" => has_puzzle = true,
            _ => {}
        }
        Ok(())
    });
    members.ok().and(answer).filter(|_| !has_puzzle)
}
